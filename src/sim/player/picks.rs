//! What a level, a rare find or a seal lets a hero pick, and how strong relics make each other.

use rand::seq::{IndexedRandom, IteratorRandom};
use serde::{Deserialize, Serialize};

use super::Character;
use crate::{
    base::{Seed, Stream},
    content::{Family, FoundMove, Gift, Id, Perk, RULES, Relic, RelicCondition, SpriteId, raised},
};

const OFFERED: usize = 3;
const MOST_OWED_ON_JOINING: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pick {
    Perk(Id<Perk>),
    Relic(Id<Relic>),
    Move(FoundMove),
}

impl Pick {
    pub fn name(self) -> &'static str {
        match self {
            Pick::Perk(perk) => &perk.row().name,
            Pick::Relic(relic) => &relic.row().name,
            Pick::Move(found) => found.name(),
        }
    }

    pub fn icon(self) -> SpriteId {
        match self {
            Pick::Perk(perk) => perk.icon,
            Pick::Relic(relic) => relic.icon,
            Pick::Move(found) => found.icon(),
        }
    }
}

impl Character {
    /// There is one for each level after the first, and for each rare find.
    pub fn picks_owed(&self) -> usize {
        (self.level as usize - 1 + self.rare_finds).saturating_sub(self.picks_made())
    }

    /// Of perks and relics.
    pub fn picks_made(&self) -> usize {
        self.perks.len() + self.relics.len()
    }

    /// For a seal that is broken or a guardian that is slain.
    pub(in crate::sim) fn find_move_if_due(&mut self, depth: u32) {
        let is_due = RULES.move_depths.get(self.move_finds).is_some_and(|&due| due <= depth);
        self.move_finds += usize::from(is_due);
    }

    /// Empty if nothing is owed.
    pub(in crate::sim) fn offer(&self, seed: &Seed, depth: u32) -> Vec<Pick> {
        if self.moves.len() < self.move_finds {
            let unknown = FoundMove::ALL.into_iter().filter(|it| !self.moves.contains(it));
            unknown.map(Pick::Move).sample(&mut seed.stream(depth, "moves"), OFFERED)
        } else if self.picks_owed() > 0 {
            self.relics_and_perk(seed, depth)
        } else {
            Vec::new()
        }
    }

    /// The first relic is a great one that has been earned, or else of the main family and can be set off.
    /// The last pick is a perk.
    fn relics_and_perk(&self, seed: &Seed, depth: u32) -> Vec<Pick> {
        let random: &mut Stream = &mut seed.stream(self.picks_made() as u32, "perks");
        let mut open = Vec::from_iter(Id::<Relic>::all().filter(|&relic| {
            let most = if relic.stacks() { RULES.relics.most_copies } else { 1 };
            depth >= RULES.relics.first_depth && self.copies_of(relic) < most
        }));
        let great = open.iter().copied().filter(|&it| it.is_great && self.kin_lacking(it) == 0);
        let great = great.choose(random);
        open.retain(|relic| !relic.is_great);
        let suits = |relic: &Id<Relic>| {
            self.main_family().is_some_and(|it| relic.families.contains(&it))
                && self.can_set_off(*relic)
        };
        let kindred = great.or_else(|| open.iter().copied().filter(suits).choose(random));
        open.retain(|&relic| Some(relic) != kindred);
        let others = open.sample(random, OFFERED - 1 - kindred.iter().count()).copied();
        let mut picks = Vec::from_iter(kindred.into_iter().chain(others).map(Pick::Relic));
        picks.extend(
            Vec::from_iter(Id::all())
                .sample(random, OFFERED - picks.len())
                .copied()
                .map(Pick::Perk),
        );
        picks
    }

    /// So that one who joins late has no long row of choices, all but the last few are made for them.
    pub(in crate::sim) fn take_missed_picks(&mut self, seed: &Seed, depth: u32) {
        while self.picks_owed() > MOST_OWED_ON_JOINING {
            self.take(self.relics_and_perk(seed, depth)[0]);
        }
    }

    pub fn take(&mut self, pick: Pick) {
        self.grow(|character| match pick {
            Pick::Perk(perk) => character.perks.push(perk),
            Pick::Relic(relic) => character.relics.push(relic),
            Pick::Move(found) => character.moves.push(found),
        });
    }

    /// Whether some relic, bonus or spell of the hero's gives the ailment that it waits for.
    pub fn can_set_off(&self, relic: Id<Relic>) -> bool {
        let Some(RelicCondition::FoeHas(ailment)) = relic.when else { return true };
        let bonuses = self.weapon.bonuses.iter().flat_map(|bonus| match &bonus.row().gives {
            Gift::On { effects, .. } => &effects[..],
            Gift::Stat(..) => &[],
        });
        let spells = self.spells.iter().flatten().flat_map(|spell| &spell.row().effects);
        let relics = self.relics.iter().flat_map(|held| &held.row().effects);
        relics.chain(bonuses).chain(spells).any(|effect| effect.afflicts(ailment))
    }

    pub fn copies_of(&self, relic: Id<Relic>) -> usize {
        self.relics.iter().filter(|&&held| held == relic).count()
    }

    /// The other relics that are held of its families. Copies count once.
    pub fn kin_of(&self, relic: Id<Relic>) -> usize {
        self.different_relics().filter(|held| held.is_kin_of(&relic)).count()
    }

    /// How many more of its family a great relic asks for.
    pub fn kin_lacking(&self, great: Id<Relic>) -> usize {
        RULES.relics.kin_for_great.saturating_sub(self.kin_of(great))
    }

    /// In the order in which they were first taken.
    pub fn different_relics(&self) -> impl Iterator<Item = Id<Relic>> {
        let firsts = self
            .relics
            .iter()
            .enumerate()
            .filter(|&(index, it)| !self.relics[..index].contains(it));
        firsts.map(|(_, &relic)| relic)
    }

    pub fn relics_of(&self, family: Family) -> usize {
        self.relics.iter().filter(|relic| relic.families.contains(&family)).count()
    }

    /// Of two with as many relics, the one that was begun first.
    pub fn main_family(&self) -> Option<Family> {
        let families = self.relics.iter().rev().flat_map(|relic| relic.row().families.iter().rev());
        families.copied().max_by_key(|&family| self.relics_of(family))
    }

    /// It follows the weapon's level and rarity, and is the same with any class.
    pub fn classless_power(&self) -> i32 {
        self.weapon_power() * RULES.relics.damage / self.weapon.class.damage
    }

    /// The damage of a blow of a relic's that does 100%.
    pub fn relic_power(&self, relic: Id<Relic>) -> i32 {
        let rules = &RULES.relics;
        let more = rules.copy_percent * (self.copies_of(relic).max(1) - 1) as i32
            + rules.kin_percent * self.kin_of(relic) as i32;
        raised(self.classless_power(), more)
    }
}
