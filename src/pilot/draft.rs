//! Which perk, relic or move the pilot takes.

use rand::seq::IndexedRandom;

use super::outfitter::worth;
use crate::{
    content::{FoundMove, Id, Relic, Trigger},
    sim::{Character, Pick, Viewpoint},
};

/// What a relic of a new family is worth, on the scale of `worth`, and what each of its kin adds.
const RELIC_WORTH: i32 = 120;
const KIN_WORTH: i32 = 45;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Draft {
    /// Toward one family, and what its way of fighting sets off.
    #[default]
    Build,
    Random,
}

impl Draft {
    pub(super) fn pick(self, world: Viewpoint) -> Option<Pick> {
        let (picks, character) = (world.picks_on_offer(), &world.hero.character);
        match self {
            _ if picks.is_empty() => None,
            Draft::Build => picks.into_iter().max_by_key(|&pick| appeal(character, pick)),
            Draft::Random => {
                let made = character.picks_made();
                picks.choose(&mut world.level().seed.stream(made as u32, "draft")).copied()
            }
        }
    }
}

fn appeal(character: &Character, pick: Pick) -> i32 {
    match pick {
        Pick::Perk(perk) => {
            let copies = character.perks.iter().filter(|&&held| held == perk).count() as i32;
            worth(perk.gives.iter().copied()) * 4 / (4 + copies)
        }
        // In the order in which its dodges and attacks gain by them.
        Pick::Move(found) => match found {
            FoundMove::AirDash => 3,
            FoundMove::Slam => 2,
            FoundMove::SecondJump => 1,
            FoundMove::WallJump => 0,
        },
        Pick::Relic(relic) if relic.is_great => i32::MAX,
        Pick::Relic(relic) => {
            let own = RELIC_WORTH + KIN_WORTH * character.kin_of(relic) as i32;
            let halvings = character.copies_of(relic).min(1);
            ((own * use_percent(character, relic) / 100) >> halvings)
                - worth(relic.costs.iter().copied()) / 3
        }
    }
}

/// How often it would be set off, roughly.
fn use_percent(character: &Character, relic: Id<Relic>) -> i32 {
    match relic.trigger {
        _ if !character.can_set_off(relic) => 30,
        Trigger::HardLanding | Trigger::AirHit => 70,
        Trigger::Special | Trigger::Bounce | Trigger::Pull => 35,
        _ => 100,
    }
}
