//! A player's tick, and the triggers that it sets off.

use super::{Cause, Combat, Source};
use crate::{
    content::{RULES, Stroke, Trigger},
    motion::Input,
    sim::{Act, PlayerId, player::SPELL_SLOTS},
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
        if triggers.contains(&Some(Trigger::Slam)) {
            let player = &self.players[id];
            let power = player.character.classless_power();
            self.apply(&RULES.slam, Cause { power, ..player.cause(Source::Bonus) }, None);
        }
        triggers.into_iter().flatten().for_each(|trigger| self.trigger(id, trigger, None));
    }

    /// Returns the input that is left for the legs.
    fn use_arms(&mut self, id: PlayerId) -> Input {
        let (act, draughts) = (self.players[id].act, self.players[id].character.draughts);
        if let Some(swing) = self.players[id].carry_on(self.level.terrain(), self.events) {
            let cause = self.players[id].cause(Source::Weapon);
            self.launch(swing.strike, cause, 0);
            self.apply(&swing.also, cause, None);
            self.trigger(id, Trigger::Swing, None);
            if self.players[id].character.is_unhurt() {
                self.trigger(id, Trigger::SwingUnhurt, None);
            }
            let last = Stroke::Combo(self.players[id].character.weapon.class.combo.len() - 1);
            match act {
                Act::Swinging { stroke: Stroke::Special, .. } => {
                    self.trigger(id, Trigger::Special, None)
                }
                Act::Swinging { stroke, .. } if stroke == last => {
                    self.trigger(id, Trigger::Finisher, None)
                }
                _ => {}
            }
        }
        if self.players[id].character.draughts < draughts {
            self.trigger(id, Trigger::Drink, None);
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
}
