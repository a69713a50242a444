//! Seeds, and the separate random streams drawn from them.

use std::fmt;

use rand::SeedableRng;

/// PCG gives the same numbers on every platform and in every version of its crate.
pub type Stream = rand_pcg::Pcg32;

/// What a tower is made from: a number, or any text, which stands for a number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seed {
    number: u64,
    text: Option<String>,
}

impl Seed {
    /// The seed `count` after this one. The seed after the largest is 0.
    #[doc(hidden)]
    pub fn plus(&self, count: u64) -> Seed {
        if count == 0 { self.clone() } else { self.number.wrapping_add(count).into() }
    }

    /// Today's tower. Days are counted from 1970 in UTC, so that the whole world has the same one.
    #[doc(hidden)]
    pub fn of_day(day: u32) -> Seed {
        format!("Day {day}").as_str().into()
    }

    #[doc(hidden)]
    pub fn is_of_a_day(&self) -> bool {
        let day = self.text.as_deref().and_then(|text| text.strip_prefix("Day "));
        day.is_some_and(|day| day.parse::<u32>().is_ok())
    }

    /// One stream for each floor and purpose, so that a change to one step leaves the others be.
    #[doc(hidden)]
    pub fn stream(&self, depth: u32, purpose: &str) -> Stream {
        let floor = scramble(scramble(self.number) ^ u64::from(depth));
        Stream::seed_from_u64(floor ^ hash_text(purpose))
    }
}

impl From<u64> for Seed {
    fn from(number: u64) -> Seed {
        Seed { number, text: None }
    }
}

/// Digits mean that number, up to 2^64-1. Space around the text is ignored.
impl From<&str> for Seed {
    fn from(text: &str) -> Seed {
        let text = text.trim();
        match text.parse::<u64>() {
            Ok(number) if !text.starts_with('+') => number.into(),
            _ => Seed { number: hash_text(text), text: Some(text.to_owned()) },
        }
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.text {
            Some(text) => text.fmt(f),
            None => self.number.fmt(f),
        }
    }
}

/// SplitMix64's mixing step. The standard library's hashers may change between Rust versions.
pub const fn scramble(value: u64) -> u64 {
    let value = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let value = (value ^ value >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ value >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ value >> 31
}

pub fn hash_text(text: &str) -> u64 {
    text.bytes().fold(scramble(0), |hash, byte| scramble(hash ^ u64::from(byte)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn digits_mean_their_number_and_other_text_keeps_its_spelling() {
        assert_eq!(Seed::from(" 007\n"), Seed::from(7));
        assert_eq!(Seed::from("18446744073709551615"), Seed::from(u64::MAX));
        for text in ["18446744073709551616", "+7", "-7", "tower ✓"] {
            assert_eq!(Seed::from(text).to_string(), text);
        }
    }

    #[test]
    fn seeds_wrap_after_the_largest() {
        assert_eq!(Seed::from(u64::MAX).plus(2), Seed::from(1));
    }

    #[test]
    fn each_floor_and_purpose_has_its_own_stream() {
        let seed = Seed::from(7);
        assert_eq!(seed.stream(1, "walk"), seed.stream(1, "walk"));
        assert_ne!(seed.stream(1, "walk"), seed.stream(2, "walk"));
        assert_ne!(seed.stream(1, "walk"), seed.stream(1, "paste"));
    }
}
