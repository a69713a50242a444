//! Damage that often gets past a parser, and the loop that tries it. The editor's tests share this.

use std::{
    collections::BTreeMap,
    ops::Range,
    panic::{self, AssertUnwindSafe},
    time::{Duration, Instant},
};

use rand::{RngExt, seq::IndexedRandom};
use twisted_tower::{Seed, base::Stream};

const NUMBERS: &str = "0 1 -1 2 3 13 -7 99 255 256 1000 65535 100000 -100000 9999999 999999999 \
    2147483647 -2147483648 4294967295 18446744073709551615 0.5 1e308 NaN";
const SCRAPS: [&str; 14] =
    ["\"", "(", ")", "[", "]", ",", "\n", "/*", "\\", "<", "&", "é", "\u{feff}", "None"];

/// A file, and where its words and numbers are.
pub struct Sample {
    text: String,
    tokens: Vec<Range<usize>>,
    /// For each word, the tokens that are it. A field that occurs once is then tried as often as
    /// one that occurs a thousand times.
    words: Vec<Vec<usize>>,
}

impl Sample {
    pub fn new(text: &str) -> Sample {
        let (mut tokens, mut at) = (Vec::new(), 0);
        let is_part = |byte: &u8| byte.is_ascii_alphanumeric() || b"_-".contains(byte);
        for run in text.as_bytes().chunk_by(|a, b| is_part(a) == is_part(b)) {
            tokens.extend(is_part(&run[0]).then_some(at..at + run.len()));
            at += run.len();
        }
        let mut words: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
        for (index, token) in tokens.iter().enumerate() {
            let word = &text[token.clone()];
            words.entry(if is_number(word) { "" } else { word }).or_default().push(index);
        }
        Sample { words: words.into_values().collect(), tokens, text: text.to_owned() }
    }

    pub fn mutated(&self, random: &mut Stream) -> Vec<u8> {
        let count = *[1, 1, 1, 2, 2, 4].choose(random).unwrap();
        let mut changes = Vec::from_iter((0..count).flat_map(|_| self.change(random)));
        changes.sort_by_key(|(place, _)| place.start);
        let (mut bytes, mut done) = (Vec::new(), 0);
        for (place, new) in changes {
            if place.start >= done {
                bytes.extend(&self.text.as_bytes()[done..place.start]);
                bytes.extend(new);
                done = place.end;
            }
        }
        bytes.extend(&self.text.as_bytes()[done..]);
        bytes
    }

    fn change(&self, random: &mut Stream) -> Vec<(Range<usize>, Vec<u8>)> {
        let [index, other] =
            [(); 2].map(|()| *self.words.choose(random).unwrap().choose(random).unwrap());
        let (token, other) = (self.tokens[index].clone(), self.tokens[other].clone());
        let of = |place: &Range<usize>| self.text.as_bytes()[place.clone()].to_vec();
        let swap = |a: Range<usize>, b: Range<usize>| vec![(a.clone(), of(&b)), (b, of(&a))];
        let byte = random.random_range(0..self.text.len());
        let (place, new) = match random.random_range(0..20) {
            0..8 => {
                let numbers =
                    self.tokens[index..].iter().filter(|it| is_number(&self.text[(*it).clone()]));
                let number = numbers.take(random.random_range(1..=3)).last().unwrap_or(&token);
                let extremes = Vec::from_iter(NUMBERS.split(' '));
                (number.clone(), extremes.choose(random).unwrap().as_bytes().to_vec())
            }
            8 => (token, of(&other)),
            9 => return swap(token, other),
            10 => return swap(self.line(byte), self.line(other.start)),
            11 => (
                self.line(token.start),
                of(&self.line(token.start)).repeat(random.random_range(0..3)),
            ),
            12 | 13 => {
                let item = self.bracketed(token.start, b'(', b')').unwrap_or(token);
                let comma = usize::from(self.text[item.end..].starts_with(','));
                let item = item.start..item.end + comma;
                let times = *[0, 0, 2, 2, 50].choose(random).unwrap();
                (item.clone(), of(&item).repeat(times.min(2 + 20_000 / item.len())))
            }
            14 => (self.bracketed(token.start, b'[', b']').unwrap_or(token), b"[]".to_vec()),
            15 => (
                byte..byte + 1,
                vec![self.text.as_bytes()[random.random_range(0..self.text.len())]],
            ),
            16 => (byte..byte + 1, vec![random.random()]),
            17 => (token.end..token.end, SCRAPS.choose(random).unwrap().as_bytes().to_vec()),
            18 => (token.clone(), of(&token).repeat(*[0, 2, 300].choose(random).unwrap())),
            _ => {
                (byte..(byte + (1 << random.random_range(0..16))).min(self.text.len()), Vec::new())
            }
        };
        vec![(place, new)]
    }

    fn line(&self, at: usize) -> Range<usize> {
        let (before, after) = self.text.as_bytes().split_at(at);
        let start = before.iter().rposition(|&byte| byte == b'\n').map_or(0, |at| at + 1);
        start..at + after.iter().position(|&byte| byte == b'\n').map_or(after.len(), |at| at + 1)
    }

    /// The next such brackets, and all between them.
    fn bracketed(&self, from: usize, open: u8, close: u8) -> Option<Range<usize>> {
        let bytes = self.text.as_bytes();
        let (start, mut depth) = (from + bytes[from..].iter().position(|&it| it == open)?, 0);
        let length = bytes[start..].iter().position(|&byte| {
            depth += i32::from(byte == open) - i32::from(byte == close);
            depth == 0
        })?;
        Some(start..start + length + 1)
    }
}

fn is_number(word: &str) -> bool {
    word.parse::<i128>().is_ok()
}

/// Has `make` give files, and `read` read each. What is read goes on to `work`, which is not timed.
/// `MUTATIONS` replaces the `usual` count, and `FIRST_MUTATION` numbers the first.
pub fn try_many<T>(
    name: &str,
    usual: u64,
    make: impl Fn(&mut Stream) -> Vec<u8>,
    read: impl Fn(&[u8]) -> Option<T>,
    work: impl Fn(T, &mut Stream),
) {
    let setting = |name| std::env::var(name).ok().map(|text| text.parse::<u64>().unwrap());
    let (first, count) =
        (setting("FIRST_MUTATION").unwrap_or(0), setting("MUTATIONS").unwrap_or(usual));
    let (mut were_read, mut slowest, mut failed) = (0, (Duration::ZERO, first), Vec::new());
    for case in first..first + count {
        let mut random = Seed::from(case).stream(0, name);
        let bytes = make(&mut random);
        let timed = || {
            let start = Instant::now();
            (read(&bytes), start.elapsed())
        };
        let tried = panic::catch_unwind(AssertUnwindSafe(|| {
            let (value, time) = timed();
            // Once more, in case it was the machine that was busy.
            if time > slowest.0 {
                slowest = slowest.max((time.min(timed().1), case));
            }
            were_read += u64::from(value.is_some());
            value.into_iter().for_each(|value| work(value, &mut random));
        }));
        if tried.is_err() {
            let path = std::env::temp_dir().join(format!("mutation-{name}-{case}"));
            eprintln!("That was {name} {case}, which is kept as {}", path.display());
            std::fs::write(path, bytes).unwrap();
            failed.push(case);
        }
    }
    println!(
        "{name}: {count} from {first}, {were_read} read, slowest {:?} ({})",
        slowest.0, slowest.1
    );
    assert!(failed.is_empty(), "{name} that panicked: {failed:?}");
    // Or it would be only the parser, or only whole files, that were being tried.
    assert!(count < 100 || (count / 10..count * 19 / 20).contains(&were_read));
}
