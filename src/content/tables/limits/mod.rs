//! What a table may hold. Within these limits nothing in play divides by zero, overflows, or loops
//! without end.

use std::{fmt::Display, ops::RangeInclusive};

use super::{Drops, Glow, Stat, Theme};
use crate::{base::Ticks, content::PALETTE};

/// Returns a refusal from the function unless each field lies in the range.
macro_rules! within {
    ($range:expr => $($value:expr),+) => {
        $($crate::content::tables::limits::in_range(stringify!($value), $value, $range)?;)+
    };
}

mod effects;
mod enemies;
mod gear;
mod rules;
mod story;

/// The cause, if it is refused.
type Checked = Result<(), String>;

pub trait Check: Sized {
    fn check(&self) -> Result<(), String>;

    /// What the game needs of a whole table.
    fn check_together(_rows: &[Self]) -> Result<(), String> {
        Ok(())
    }
}

const CHANCE: RangeInclusive<u32> = 0..=100;
/// A share of damage or health, or what is added to one.
const PERCENT: RangeInclusive<i32> = 0..=500;
const DURATION: RangeInclusive<Ticks> = 1..=36_000;
/// In 256ths of a pixel a tick. Anything faster could pass through a wall.
const SPEED: RangeInclusive<i32> = 0..=2048;
const DISTANCE_PX: RangeInclusive<i32> = 0..=640;
const SIZE_PX: RangeInclusive<i32> = 1..=128;
const COST: RangeInclusive<u32> = 0..=10_000;

fn in_range<T: PartialOrd + Display>(code: &str, value: T, range: RangeInclusive<T>) -> Checked {
    // The name in the file, from code such as `self.speed.0`.
    let names = code.trim_start_matches('*').split('.');
    let name = names.rev().find(|name| name.parse::<usize>().is_err()).unwrap_or(code);
    let (least, most) = (range.start(), range.end());
    require(
        range.contains(&value),
        format!("`{name}` is {value}, and must be from {least} to {most}"),
    )
}

fn require(holds: bool, cause: impl Into<String>) -> Checked {
    if holds { Ok(()) } else { Err(cause.into()) }
}

fn each<'a, T: Check + 'a>(parts: impl IntoIterator<Item = &'a T>) -> Checked {
    parts.into_iter().try_for_each(Check::check)
}

fn some<T: Check>(name: &str, parts: &[T]) -> Checked {
    require(!parts.is_empty(), format!("`{name}` is empty"))?;
    each(parts)
}

fn color(letter: char) -> Checked {
    require(PALETTE.contains_key(&letter), format!("there is no {letter:?} in palette.ron"))
}

fn themes(names: &[String]) -> Checked {
    let is_known = |name: &String| Theme::all().iter().any(|theme| theme.name == *name);
    let check =
        |name| require(is_known(name), format!("there is no {name:?} in themes/themes.ron"));
    names.iter().try_for_each(check)
}

/// Over 100%, each whole hundred is one for certain.
fn drops(drops: &Drops) -> Checked {
    drops.iter().try_for_each(|&(resource, percent)| in_range(resource.as_str(), percent, 1..=1000))
}

impl Check for (Stat, i32) {
    fn check(&self) -> Checked {
        let most = match self.0 {
            Stat::Draughts | Stat::Wards => 9,
            Stat::RunSpeed => 50,
            _ => 200,
        };
        in_range(&format!("{:?}", self.0), self.1, 1..=most)
    }
}

impl Check for Glow {
    fn check(&self) -> Checked {
        in_range("radius", self.radius_px, 1..=320)?;
        color(self.color)
    }
}
