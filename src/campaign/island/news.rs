//! The report after a turn: what happened, and why.

use std::fmt;

use crate::content::{BuildingKind, ISLAND, Id, Stock};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    Produced { made: Stock, eaten: i32 },
    Idle(i32),
    Starved(i32),
    Born(i32),
    Tottering(Id<BuildingKind>),
    Fell(Id<BuildingKind>),
    TurnedBack,
    Raid { bands: usize, raiders: i32 },
    Intercepted { slain: i32, left: i32 },
    Sacked { kind: Id<BuildingKind>, killed: i32 },
    Robbed(i32),
    Twisted { adrift: usize, resettled: usize },
}

impl News {
    pub fn is_bad(self) -> bool {
        !matches!(
            self,
            News::Produced { .. } | News::Born(_) | News::Intercepted { .. } | News::TurnedBack
        )
    }
}

impl fmt::Display for News {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            News::Produced { made, eaten: 0 } => write!(f, "Gained {made}."),
            News::Produced { made, eaten } => write!(f, "Gained {made}. Villagers ate {eaten}."),
            News::Idle(count) => {
                write!(f, "{count} stood idle for lack of hands. Villages bring more.")
            }
            News::Starved(count) => write!(f, "{count} starved. Build farms."),
            News::Born(count) => write!(f, "Food to spare: {count} born."),
            News::Tottering(kind) => {
                write!(f, "A {} falls next turn, unless you repair it.", kind.as_str())
            }
            News::TurnedBack => write!(f, "A band found no way past the mountains, and went home."),
            News::Fell(kind) => write!(f, "A {} fell, for lack of repair.", kind.as_str()),
            News::Raid { bands: 1, raiders } => {
                write!(f, "{raiders} raiders set out. Only watchtowers can stop them.")
            }
            News::Raid { bands, raiders } => {
                write!(f, "{bands} bands of {raiders} raiders set out.")
            }
            News::Intercepted { left: 0, .. } => write!(f, "Watchtowers wiped out a band."),
            News::Intercepted { slain, left } => {
                write!(f, "A watchtower cut a band from {} to {left}.", slain + left)
            }
            News::Sacked { kind, killed: 0 } => write!(
                f,
                "Raiders fired a {}. Repair it within {} turns.",
                kind.as_str(),
                ISLAND.turns_to_fall
            ),
            News::Sacked { kind, killed } => {
                write!(f, "Raiders fired a {} and killed {killed}. Repair it.", kind.as_str())
            }
            News::Robbed(food) => write!(f, "Raiders took {food} food from the town."),
            News::Twisted { adrift, resettled } => {
                write!(f, "The Twist! Buildings adrift: {adrift}. Camps moved: {resettled}.")
            }
        }
    }
}
