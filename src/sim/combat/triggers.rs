//! Weapon bonuses and relics. Only a weapon's own hits are triggers, and each foe dies once, so no chain of them is endless.

use rand::RngExt;

use super::{Cause, Combat, Source};
use crate::{
    content::{Gift, Id, Relic, RelicCondition, Trigger},
    sim::{ActorId, Event, PlayerId},
};

impl Combat<'_> {
    /// With a `target`, their effects happen where that actor is.
    pub fn trigger(&mut self, id: PlayerId, happened: Trigger, target: Option<ActorId>) {
        for bonus in self.players[id].character.weapon.bonuses.clone() {
            if let Gift::On { trigger, chance_percent, effects, .. } = &bonus.row().gives
                && *trigger == happened
                && self.random.random_ratio(*chance_percent, 100)
            {
                self.apply(effects, self.cause_at(id, target), target);
            }
        }
        let rules = &self.players[id].character.hero.row().rules;
        for (_, effects, _) in rules.iter().filter(|(trigger, ..)| *trigger == happened) {
            self.apply(effects, self.cause_at(id, target), target);
        }
        let relics = self.players[id].character.different_relics();
        // All are judged first, so that the order in which they were taken does not matter.
        let due =
            relics.filter(|&relic| relic.trigger == happened && self.holds(relic, id, target));
        for relic in Vec::from_iter(due) {
            if self.random.random_ratio(relic.chance_percent, 100) {
                let power = self.players[id].character.relic_power(relic);
                self.events.push_for(id, Event::RelicStirred(relic));
                self.apply(
                    &relic.row().effects,
                    Cause { power, ..self.cause_at(id, target) },
                    target,
                );
            }
        }
    }

    fn cause_at(&self, id: PlayerId, target: Option<ActorId>) -> Cause {
        let cause = self.players[id].cause(Source::Bonus);
        Cause {
            feet: target.and_then(|it| self.actor(it)).map_or(cause.feet, |it| it.feet),
            ..cause
        }
    }

    fn holds(&self, relic: Id<Relic>, id: PlayerId, target: Option<ActorId>) -> bool {
        let character = &self.players[id].character;
        match (relic.when, target) {
            (None, _) => true,
            (Some(RelicCondition::HealthUnder(percent)), _) => character.has_health_under(percent),
            (Some(RelicCondition::FoeHas(ailment)), Some(ActorId::Enemy(serial))) => self
                .enemies
                .get(serial)
                .is_some_and(|foe| foe.ailments.kinds().any(|it| it == ailment)),
            (Some(RelicCondition::FoeHas(_)), _) => false,
        }
    }
}
