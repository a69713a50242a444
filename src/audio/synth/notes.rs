//! Note text, such as `D4:2 F#4 . | D4+A4:4`.

#[derive(Debug, PartialEq)]
pub(super) struct Note {
    pub start_step: u32,
    pub steps: u32,
    /// Above A4.
    pub semitones: i32,
}

pub(super) struct Pattern {
    pub notes: Vec<Note>,
    pub steps: u32,
}

impl Pattern {
    pub fn parse(text: &str, steps_per_bar: u32) -> Result<Pattern, String> {
        let (mut notes, mut start_step) = (Vec::new(), 0);
        for (number, bar) in (1..).zip(text.split('|')) {
            for word in bar.split_whitespace() {
                let unreadable = || format!("cannot read `{word}` in bar {number}");
                let (chord, steps) = word.split_once(':').unwrap_or((word, "1"));
                let steps = steps.parse().map_err(|_| unreadable())?;
                for name in chord.split('+').filter(|&name| name != ".") {
                    let semitones = semitones_of(name).ok_or_else(unreadable)?;
                    notes.push(Note { start_step, steps, semitones });
                }
                start_step += steps;
            }
            if start_step != number * steps_per_bar {
                return Err(format!("bar {number} is not {steps_per_bar} steps long"));
            }
        }
        Ok(Pattern { notes, steps: start_step })
    }
}

fn semitones_of(name: &str) -> Option<i32> {
    let (letter, accidental, octave) = match *name.as_bytes() {
        [b'x'] => return Some(0),
        [letter, octave] => (letter, 0, octave),
        [letter, b'#', octave] => (letter, 1, octave),
        [letter, b'b', octave] => (letter, -1, octave),
        _ => return None,
    };
    let above_c = b"C D EF G A B".iter().position(|&key| key == letter)? as i32;
    let octave = char::from(octave).to_digit(10)? as i32;
    Some(above_c + accidental - 9 + (octave - 4) * 12)
}
