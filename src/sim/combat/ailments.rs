//! Burning, poison and other lasting harm, on players and on enemies, and how two of them react.

use serde::{Deserialize, Serialize};

use super::{Cause, Combat, Source};
use crate::{
    base::{Point, Side, Ticks},
    content::{Ailment, Id, Reaction, Terrain, Tile, sprite},
    sim::{Event, Team, event::Events},
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ailments(Vec<Case>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Case {
    pub kind: Id<Ailment>,
    pub power: i32,
    pub left: Ticks,
}

impl FromIterator<Case> for Ailments {
    fn from_iter<I: IntoIterator<Item = Case>>(cases: I) -> Ailments {
        Ailments(cases.into_iter().collect())
    }
}

impl Ailments {
    pub fn cases(&self) -> &[Case] {
        &self.0
    }

    pub fn kinds(&self) -> impl Iterator<Item = Id<Ailment>> {
        self.0.iter().map(|case| case.kind)
    }

    /// A second dose lengthens the first, and keeps its beat, so quick hits cannot stall it.
    pub(super) fn add(&mut self, kind: Id<Ailment>, power: i32) {
        match self.0.iter_mut().find(|case| case.kind == kind) {
            Some(case) => {
                case.left +=
                    kind.ticks.saturating_sub(case.left) / kind.pulse_ticks * kind.pulse_ticks;
                case.power = case.power.max(power);
            }
            None => self.0.push(Case { kind, power, left: kind.ticks }),
        }
    }

    /// Uses up a pair that reacts. Returns the reaction, and the greater power of the two.
    fn react(&mut self) -> Option<(Id<Reaction>, i32)> {
        let has = |kind| self.kinds().any(|it| it == kind);
        let reaction = Id::<Reaction>::all().find(|it| has(it.between.0) && has(it.between.1))?;
        let used = self
            .0
            .extract_if(.., |case| [reaction.between.0, reaction.between.1].contains(&case.kind));
        Some((reaction, used.map(|case| case.power).max()?))
    }

    fn douse(&mut self, feet: Point, terrain: &Terrain, events: &mut Events) {
        if terrain.tile(feet.feet_tile()) == Tile::Water
            && self.0.extract_if(.., |case| case.kind.ends_in_water).count() > 0
        {
            events.show(sprite!("fx/steam"), feet, Side::Right);
        }
    }

    /// Returns those that hurt on this tick.
    fn tick(&mut self) -> Vec<Case> {
        self.0.iter_mut().for_each(|case| case.left -= 1);
        let pulses = |case: &&Case| {
            case.kind.damage_percent > 0 && case.left.is_multiple_of(case.kind.pulse_ticks)
        };
        let pulsing = self.0.iter().filter(pulses).copied().collect();
        self.0.retain(|case| case.left > 0);
        pulsing
    }
}

impl Combat<'_> {
    /// One a foe in a tick, so what a reaction afflicts can only react in the next.
    fn set_off_reactions(&mut self) {
        let mixed =
            self.enemies.iter_mut().filter(|it| it.ailments.0.len() > 1 && it.team == Team::Tower);
        for (serial, (reaction, power)) in
            Vec::from_iter(mixed.filter_map(|it| Some((it.serial, it.ailments.react()?))))
        {
            let Some(enemy) = self.enemies.get(serial) else { continue };
            let own = self.players[self.players.credited_with(enemy)].cause(Source::Bonus);
            let (cause, target) = (Cause { feet: enemy.feet, power, ..own }, enemy.id());
            self.events.push_for(target, Event::Reacted(reaction));
            self.apply(&reaction.row().effects, cause, Some(target));
        }
    }

    pub fn suffer_ailments(&mut self) {
        for player in self.players.iter_mut() {
            player.ailments.douse(player.body.feet, self.level.terrain(), self.events);
            for case in player.ailments.tick() {
                // It never takes the last point, so that a death always has a blow to learn from.
                let amount = (case.power * case.kind.damage_percent / 200)
                    .max(1)
                    .min(player.character.hp - 1);
                player.lose_hp(amount, Source::Ailment, self.events);
            }
        }
        self.set_off_reactions();
        let mut pulses = Vec::new();
        for enemy in self.enemies.iter_mut().filter(|enemy| !enemy.ailments.0.is_empty()) {
            enemy.ailments.douse(enemy.feet, self.level.terrain(), self.events);
            pulses.extend(enemy.ailments.tick().into_iter().map(|case| (enemy.serial, case)));
        }
        for (serial, Case { kind, power, .. }) in pulses {
            self.hit_indirectly(serial, Source::Ailment, power, kind.damage_percent, kind.element);
        }
    }
}
