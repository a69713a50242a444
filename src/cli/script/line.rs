//! One line of a script.

use std::path::PathBuf;

use crate::{
    base::{Px, TICKS_PER_SECOND, Ticks},
    input::{Bindings, Button, Control, Layout},
};

pub const LINES: &str = "\
Lines:
  Right+Jump 20   Hold these for 20 ticks. They stay down if the next line holds them too
  Enter           Tap: down for a tick, and up for a tick. It waits until a new screen will heed it
  wait 60         Hold nothing
  move 400 220    Put the mouse on this pixel of the picture
  click 400 220   Move, and tap the left button
  touch 400 220   Tap that pixel with a finger
  wheel 1         Turn the wheel away (1) or toward you (-1)
  type any text   Type it
  drop PATH       Drop a file or a folder on the window
  shot FILE.png   Keep a copy of the picture
  quit            Save and end, as the end of the input does

Names, in any case of letters:
  Controls   Left Right Up Down Jump Roll Attack FirstSpell SecondSpell Flask Use Inventory Map
             Pause Confirm Back
  Keys       As the game shows them (X, 1, Esc, Shift), or as settings.ron does (LeftShift, Equal)
  Mouse      MouseLeft MouseRight MouseMiddle
  Pad        PadSouth PadEast PadWest PadNorth PadUp PadStart, and the others of settings.ron

A # begins a comment, except after `type`.";

const LONGEST_HOLD: Ticks = 600 * TICKS_PER_SECOND;
const MENU_CONTROLS: [(Control, &str); 3] =
    [(Control::Pause, "Pause"), (Control::Confirm, "Confirm"), (Control::Back, "Back")];

#[derive(Debug, PartialEq)]
pub enum Line {
    Hold(Vec<Button>, Ticks),
    Tap(Vec<Button>),
    Move(Px),
    Click(Px),
    Touch(Px),
    Wheel(i32),
    Type(String),
    Drop(PathBuf),
    Shot(PathBuf),
    Quit,
}

impl Line {
    /// A control stands for the first button that it is bound to.
    pub fn read(text: &str, bindings: &Bindings) -> Result<Line, String> {
        let (verb, typed) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        if verb.eq_ignore_ascii_case("type") {
            return Ok(Line::Type(typed.trim().to_owned()));
        }
        let text = text.split('#').next().unwrap_or_default().trim();
        let (verb, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        let rest = rest.trim();
        match verb.to_lowercase().as_str() {
            "" => Ok(Line::Hold(Vec::new(), 0)),
            "quit" => Ok(Line::Quit),
            "wait" => Ok(Line::Hold(Vec::new(), ticks(rest)?)),
            "move" => pixel(rest).map(Line::Move),
            "click" => pixel(rest).map(Line::Click),
            "touch" => pixel(rest).map(Line::Touch),
            "wheel" if matches!(rest, "1" | "-1") => {
                Ok(Line::Wheel(if rest == "1" { 1 } else { -1 }))
            }
            "wheel" => Err("the wheel turns by 1 or -1".to_owned()),
            "drop" => Ok(Line::Drop(rest.trim_matches(['"', '\'']).into())),
            "shot" => super::png_path(rest.trim_matches(['"', '\''])).map(Line::Shot),
            _ => match text.rsplit_once(char::is_whitespace) {
                Some((names, count)) if !count.starts_with(char::is_alphabetic) => {
                    Ok(Line::Hold(buttons(names, bindings)?, ticks(count)?))
                }
                _ => buttons(text, bindings).map(Line::Tap),
            },
        }
    }
}

fn buttons(names: &str, bindings: &Bindings) -> Result<Vec<Button>, String> {
    let find = |name: &str| {
        let is_named = |it: &str| it.replace(' ', "").eq_ignore_ascii_case(&name.replace(' ', ""));
        match Bindings::rebindable().chain(MENU_CONTROLS).find(|(_, it)| is_named(it)) {
            Some((control, _)) => bindings.buttons(control).first().copied(),
            None => Button::find(name).or_else(|| {
                Button::ALL
                    .iter()
                    .copied()
                    .find(|button| is_named(&Layout::default().label(*button)))
            }),
        }
        .ok_or_else(|| format!("{:?} is not a control, a key or a button: see --help", name.trim()))
    };
    names.split('+').map(find).collect()
}

fn ticks(text: &str) -> Result<Ticks, String> {
    (text.parse().ok().filter(|ticks| (1..=LONGEST_HOLD).contains(ticks)))
        .ok_or_else(|| format!("it needs a number of ticks from 1 to {LONGEST_HOLD}"))
}

fn pixel(text: &str) -> Result<Px, String> {
    let numbers =
        text.split([' ', '\t', ',']).filter(|word| !word.is_empty()).map(str::parse::<u16>);
    match Vec::from_iter(numbers)[..] {
        [Ok(x), Ok(y)] => Ok(Px::new(x.into(), y.into())),
        _ => Err("it needs a pixel, such as 400 220".to_owned()),
    }
}

#[test]
fn lines_read_as_people_type_them() {
    let read = |text| Line::read(text, &Bindings::default());
    let running_jump = Ok(Line::Hold(vec![Button::Right, Button::Space], 20));
    assert_eq!(read("Right+Jump 20"), running_jump);
    assert_eq!(read("right + space\t20"), running_jump);
    assert_eq!(read("Right+Jump 20 # over the pit"), running_jump);
    assert_eq!(
        read("Esc+Shift+1"),
        Ok(Line::Tap(vec![Button::Escape, Button::LeftShift, Button::Key1]))
    );
    assert_eq!(read("First spell"), Ok(Line::Tap(vec![Button::C])));
    assert_eq!(read("Click 40, 22"), Ok(Line::Click(Px::new(40, 22))));
    assert_eq!(read("type two words #7"), Ok(Line::Type("two words #7".to_owned())));
    for (text, cause) in [
        ("Rihgt 5", "\"Rihgt\""),
        ("Right -1", "ticks"),
        ("wait 99999", "36000"),
        ("click 4", "pixel"),
        ("shot save.ron", ".png"),
    ] {
        assert!(read(text).unwrap_err().contains(cause), "{text}");
    }
}
