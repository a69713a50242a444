//! A player's tick, and the weapon's bonuses that it sets off.

use rand::RngExt;

use super::{Combat, Source};
use crate::{
    content::{Gift, Trigger},
    motion::Input,
    sim::{ActorId, PlayerId, player::SPELL_SLOTS},
};

impl Combat<'_> {
    pub fn take_turn(&mut self, id: PlayerId) {
        let player = &mut self.players[id];
        if player.is_down() {
            return player.fall(self.level.terrain());
        } else if !player.count_down(self.events) {
            return;
        }
        let input = if player.stunned > 0 { Input::NONE } else { self.use_arms(id) };
        let triggers = self.players[id].run(input, self.level.terrain(), self.events);
        triggers.into_iter().flatten().for_each(|trigger| self.trigger(id, trigger, None));
    }

    /// Returns the input that is left for the legs.
    fn use_arms(&mut self, id: PlayerId) -> Input {
        if let Some(swing) = self.players[id].carry_on(self.level.terrain(), self.events) {
            let cause = self.players[id].cause(Source::Weapon);
            self.launch(swing.strike, cause, 0);
            self.apply(&swing.also, cause, None);
            self.trigger(id, Trigger::Swing, None);
            if self.players[id].character.is_unhurt() {
                self.trigger(id, Trigger::SwingUnhurt, None);
            }
        }
        if self.players[id].body.roll_progress().is_none() {
            for slot in 0..SPELL_SLOTS {
                if let Some(spell) = self.players[id].begin_spell(slot, self.events) {
                    self.cast(id.into(), &spell.row().effects);
                }
            }
            self.players[id].begin_swing_or_drink(self.events);
        }
        self.players[id].input_for_legs()
    }

    /// Sets off a player's bonuses. With a `target`, they happen where that actor is.
    pub fn trigger(&mut self, id: PlayerId, happened: Trigger, target: Option<ActorId>) {
        for bonus in self.players[id].character.weapon.bonuses.clone() {
            if let Gift::On { trigger, chance_percent, effects, .. } = &bonus.row().gives
                && *trigger == happened
                && self.random.random_ratio(*chance_percent, 100)
            {
                let mut cause = self.players[id].cause(Source::Bonus);
                cause.feet = target.and_then(|it| self.actor(it)).map_or(cause.feet, |it| it.feet);
                self.apply(effects, cause, target);
            }
        }
    }
}
