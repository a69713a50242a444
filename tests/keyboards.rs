//! Layouts, and the ways in which systems report keys, wheels and buttons, behind their seam.

use std::{cell::RefCell, rc::Rc, time::Duration};

use twisted_tower::{
    app::Game,
    input::{
        Button::{self, *},
        Chord, Control, Devices, KeysAndMouse, Layout, System, TypingKey, WindowEvent,
    },
    motion::Action,
};

use crate::common::driver::*;

/// What each key types, in the order of `TypingKey::all`.
const US: &str = "1234567890-=qwertyuiop[]asdfghjkl;'`\\zxcvbnm,./<";
const FRENCH: &str = "&é\"'(-è_çà)=azertyuiop^$qsdfghjklmù²*wxcvbn,;:!<";
const GERMAN: &str = "1234567890ß´qwertzuiopü+asdfghjklöä^#yxcvbnm,.-<";
const RUSSIAN: &str = "1234567890-=йцукенгшщзхъфывапролджэё\\ячсмитьбю./";

#[derive(Clone, Copy, Debug, PartialEq)]
enum Os {
    X11,
    Windows,
    Mac,
}

#[derive(Clone)]
struct Computer {
    os: Os,
    letters: &'static str,
    down: Rc<RefCell<Vec<Button>>>,
}

impl System for Computer {
    fn layout(&mut self) -> Option<Layout> {
        let mut layout = Layout::of(|key| vec![self.letter(key.place).unwrap()]);
        layout.names_keys_by_letter = self.os == Os::X11;
        (self.os != Os::Mac).then_some(layout)
    }

    fn is_down(&self, place: Button) -> Option<bool> {
        (self.os != Os::Mac).then(|| self.down.borrow().contains(&place))
    }

    fn clipboard(&mut self) -> String {
        "pasted".to_owned()
    }
}

impl Computer {
    fn new(os: Os, letters: &'static str) -> (Computer, KeysAndMouse) {
        let computer = Computer { os, letters, down: Rc::default() };
        (computer.clone(), KeysAndMouse::on(computer))
    }

    fn letter(&self, place: Button) -> Option<char> {
        self.letters.chars().nth(TypingKey::all().position(|key| key.place == place)?)
    }

    fn name(&self, place: Button) -> Button {
        let Some(letter) = self.letter(place).filter(|_| self.os == Os::X11) else { return place };
        TypingKey::all().find(|key| key.us_letter == letter).map_or(Unknown, |key| key.place)
    }

    fn press(&self, place: Button, chord: Chord) -> Vec<WindowEvent> {
        self.down.borrow_mut().push(place);
        let mut events =
            vec![WindowEvent::Down { named: self.name(place), chord, is_repeat: false }];
        events.extend(self.letter(place).map(|letter| WindowEvent::Letter(letter, chord)));
        if self.os == Os::X11 {
            events.reverse();
        }
        events
    }

    fn release(&self, place: Button) -> Vec<WindowEvent> {
        self.down.borrow_mut().retain(|&it| it != place);
        vec![WindowEvent::Up(self.name(place))]
    }

    fn tap(&self, place: Button, chord: Chord) -> Vec<WindowEvent> {
        [self.press(place, chord), self.release(place)].concat()
    }
}

fn every_computer() -> impl Iterator<Item = (Computer, KeysAndMouse)> {
    let layouts = |os| [US, FRENCH, GERMAN, RUSSIAN].map(|letters| Computer::new(os, letters));
    [Os::X11, Os::Windows, Os::Mac].into_iter().flat_map(layouts)
}

#[test]
fn every_key_is_known_by_its_place_while_another_is_held() {
    for (computer, mut keys) in every_computer() {
        assert_eq!(keys.read(&computer.press(D, Chord::Plain), FRAME).down, [D]);
        for place in TypingKey::all().map(|key| key.place).filter(|&place| place != D) {
            let tapped = keys.read(&computer.tap(place, Chord::Plain), FRAME);
            let typed = computer.letter(place).unwrap().to_string();
            assert_eq!((tapped.pressed, tapped.down, tapped.typed), (vec![place], vec![D], typed));
        }
        assert_eq!(keys.read(&computer.release(D), FRAME).down, []);
    }
}

#[test]
fn shortcuts_follow_the_letters_or_with_none_the_places() {
    for (computer, mut keys) in every_computer() {
        let z = match computer.letters {
            FRENCH => W,
            GERMAN => Y,
            _ => Z,
        };
        for (place, known_as, typed) in [(z, Z, ""), (Key2, Key2, ""), (V, V, "pasted")] {
            assert_eq!(keys.read(&computer.tap(place, Chord::Shortcut), FRAME).typed, typed);
            assert_eq!(
                keys.layout().shortcut_key(computer.name(place), computer.letter(place)),
                known_as
            );
        }
    }
}

#[test]
fn prompts_show_what_is_printed_on_the_key() {
    let shown = [(US, "Q"), (FRENCH, "A"), (RUSSIAN, "Й")];
    for (os, (letters, label)) in
        [Os::X11, Os::Windows, Os::Mac].into_iter().flat_map(|os| shown.map(|it| (os, it)))
    {
        let ((computer, mut keys), home) =
            (Computer::new(os, letters), tempfile::tempdir().unwrap());
        let mut game = start(home.path(), Some("7"));
        frame(&mut game, keys.read(&computer.tap(Q, Chord::Plain), FRAME), FRAME);
        tap(&mut game, "Escape");
        let pause = words(&mut game);
        assert!(pause.contains(&format!("Drink the flask {label} ")), "{os:?}: {pause}");
    }
}

#[test]
fn signs_can_be_bound_and_are_shown_as_they_are_printed() {
    for (key, sign) in [("Slash", "/"), ("Apostrophe", "'"), ("GraveAccent", "`"), ("P", "P")] {
        let home = tempfile::tempdir().unwrap();
        let mut game = start(home.path(), None);
        tap(&mut game, &format!("Up Up Up Enter Up Up Enter Enter {key}"));
        assert!(words(&mut game).contains(&format!(" {sign} →, D ")), "{}", words(&mut game));
    }
}

#[test]
fn released_settings_mean_the_keys_that_they_meant() {
    let text = r#"(version: 1, bindings: {Play(Attack): ["A", "PadWest"], Play(Left): ["Left", "PadLeft"]})"#;
    let keys_of = |game: &Game, action| game.settings().bindings.buttons(Control::Play(action))[0];
    for (os, letters, attack, drink) in [
        (Os::X11, FRENCH, Q, A),
        (Os::X11, RUSSIAN, A, Q),
        (Os::X11, US, A, Q),
        (Os::Windows, FRENCH, A, Q),
    ] {
        let home = tempfile::tempdir().unwrap();
        std::fs::write(home.path().join("settings.ron"), text).unwrap();
        // The second start reads what the first has written, and must not move the keys again.
        for _ in 0..2 {
            let mut game = start(home.path(), None);
            frame(&mut game, Computer::new(os, letters).1.read(&[], FRAME), FRAME);
            assert_eq!(
                [Action::Attack, Action::Drink].map(|it| keys_of(&game, it)),
                [attack, drink]
            );
            tap(&mut game, "Up Up Up Enter Left");
        }
    }
}

#[test]
fn an_arrow_on_macos_types_nothing() {
    let arrow =
        [WindowEvent::Letter('\u{f702}', Chord::Plain), WindowEvent::Letter('é', Chord::Plain)];
    assert_eq!(Computer::new(Os::Mac, US).1.read(&arrow, FRAME).typed, "é");
}

#[test]
fn a_key_held_through_alt_tab_keeps_its_next_press() {
    let (computer, mut keys) = Computer::new(Os::X11, US);
    let repeat = [WindowEvent::Down { named: Space, chord: Chord::Plain, is_repeat: true }];
    keys.read(&computer.press(Space, Chord::Plain), FRAME);
    assert_eq!(keys.read(&repeat, FRAME).pressed, []);
    assert_eq!(keys.read(&[WindowEvent::LostFocus], FRAME).down, []);
    assert_eq!(keys.read(&repeat, FRAME).pressed, [Space]);
}

#[test]
fn a_button_let_go_outside_the_window_is_let_go() {
    let (computer, mut keys) = Computer::new(Os::Windows, US);
    assert_eq!(keys.read(&computer.press(MouseLeft, Chord::Plain), FRAME).down, [MouseLeft]);
    computer.release(MouseLeft);
    assert_eq!(keys.read(&[], FRAME).down, []);
}

#[test]
fn a_trackpad_turns_the_wheel_by_its_travel_and_a_wheel_by_its_notches() {
    let notches = |each: f32, every: Duration, count: usize| {
        let mut keys = Computer::new(Os::Mac, US).1;
        let turn = |_| keys.read(&[WindowEvent::Wheel(each)], every);
        (0..count).map(turn).map(|devices: Devices| devices.wheel).sum::<i32>()
    };
    assert_eq!(notches(0.04, FRAME, 40), 2);
    assert_eq!(notches(-1.0, FRAME * 3, 5), -5);
    assert_eq!(notches(0.1, FRAME * 30, 3), 3);
}
