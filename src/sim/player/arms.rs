//! Attacking, casting and drinking: when each begins and ends. What a swing or a spell does is for `combat`.

use serde::{Deserialize, Serialize};

use super::Player;
use crate::{
    base::{Side, Ticks},
    content::{Burden, Id, RULES, Spell, Stat, StrikeKind, Terrain, Trigger, sprite},
    motion::{Action, Input, Stance},
    sim::{Event, Refused, event::Events},
};

const ATTACK_BUFFER_TICKS: Ticks = 10;
const COMBO_WINDOW_TICKS: Ticks = 24;
const CAST_TICKS: Ticks = 12;
const DRINK_TICKS: Ticks = 30;
pub(in crate::sim) const SPELL_SLOTS: usize = 2;
const SPELL_ACTIONS: [Action; SPELL_SLOTS] = [Action::FirstSpell, Action::SecondSpell];

/// What a player's hands are doing. A roll ends any of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Act {
    Free,
    /// `progress` is in hundredths of a tick, since attack speed is a percentage.
    Swinging {
        swing: usize,
        progress: u32,
    },
    Casting {
        spell: Id<Spell>,
        elapsed: Ticks,
    },
    Drinking {
        elapsed: Ticks,
    },
}

impl Player {
    /// Goes on with what the hands are doing. Returns the strike of a swing that lands now.
    pub(in crate::sim) fn carry_on(
        &mut self,
        terrain: &Terrain,
        events: &mut Events,
    ) -> Option<Id<StrikeKind>> {
        if self.input.pressed.has(Action::Attack) {
            self.attack_buffer = ATTACK_BUFFER_TICKS;
        }
        self.act = match self.act {
            Act::Swinging { swing, progress } => return self.swing_on(swing, progress, terrain),
            Act::Casting { spell, elapsed } if elapsed < CAST_TICKS => {
                Act::Casting { spell, elapsed: elapsed + 1 }
            }
            Act::Drinking { elapsed } if elapsed < DRINK_TICKS => {
                Act::Drinking { elapsed: elapsed + 1 }
            }
            // Only now is the draught spent, so a blow that spills it costs nothing.
            Act::Drinking { .. } => {
                self.character.draughts -= 1;
                self.heal(self.share_of_health(RULES.flask_percent), events);
                events.show(sprite!("fx/heal"), self.body.feet, Side::Right);
                Act::Free
            }
            Act::Casting { .. } | Act::Free => Act::Free,
        };
        None
    }

    fn swing_on(
        &mut self,
        number: usize,
        before: u32,
        terrain: &Terrain,
    ) -> Option<Id<StrikeKind>> {
        let combo = &self.character.weapon.class.row().combo;
        let swing = &combo[number % combo.len()];
        let progress = before + self.character.raised(100, Stat::AttackSpeed) as u32;
        let lands = (before + 1..=progress).contains(&(swing.windup * 100));
        // A lunge never carries the player off a ledge.
        let ahead = self.tile().offset(self.body.facing.sign(), 0);
        if lands && self.body.stance == Stance::Ground && terrain.is_standing_place(ahead) {
            self.body.velocity.x = swing.lunge * self.body.facing.sign();
        }
        (self.next_swing, self.combo_window) = ((number + 1) % combo.len(), COMBO_WINDOW_TICKS);
        let is_over = progress >= (swing.windup + swing.recovery) * 100;
        self.act = if is_over { Act::Free } else { Act::Swinging { swing: number, progress } };
        lands.then_some(swing.strike)
    }

    /// Returns the spell in a slot, paid for, if its key is down and it can be cast.
    pub(in crate::sim) fn begin_spell(
        &mut self,
        slot: usize,
        events: &mut Events,
    ) -> Option<Id<Spell>> {
        let action = SPELL_ACTIONS[slot];
        let is_free = matches!(self.act, Act::Free | Act::Casting { .. });
        let spell = self.character.spells[slot].filter(|&spell| {
            is_free && self.cooldowns.of(spell) == 0 && self.input.held.has(action)
        })?;
        let refusal = if self.character.difficulty.has(Burden::NoSpells) {
            Some(Refused::Forbidden)
        } else {
            (self.character.mp < spell.mp).then_some(Refused::NoMana)
        };
        if let Some(why) = refusal {
            if self.input.pressed.has(action) {
                events.push_for(self.id, Event::Refused(why));
            }
            return None;
        }
        self.character.mp -= spell.mp;
        self.cooldowns.begin(spell, spell.cooldown);
        // A sustained spell holds the pose from one pulse to the next.
        let elapsed =
            if spell.is_sustained { CAST_TICKS - spell.cooldown.min(CAST_TICKS) } else { 0 };
        self.begin(Act::Casting { spell, elapsed });
        events.push_for(self.id, Event::Cast(spell));
        Some(spell)
    }

    pub(in crate::sim) fn begin_swing_or_drink(&mut self, events: &mut Events) {
        if self.act != Act::Free {
            return;
        }
        if self.attack_buffer > 0 || self.input.held.has(Action::Attack) {
            let swing = if self.combo_window > 0 { self.next_swing } else { 0 };
            self.attack_buffer = 0;
            self.begin(Act::Swinging { swing, progress: 0 });
        } else if self.input.pressed.has(Action::Drink) {
            let why = match &self.character {
                own if own.difficulty.has(Burden::NoFlask) => Refused::Forbidden,
                own if own.draughts == 0 => Refused::FlaskEmpty,
                own if own.is_unhurt() => Refused::Unhurt,
                _ => return self.begin(Act::Drinking { elapsed: 0 }),
            };
            events.push_for(self.id, Event::Refused(why));
        }
    }

    fn begin(&mut self, act: Act) {
        self.body.facing = Side::of(self.input.x()).unwrap_or(self.body.facing);
        self.body.let_go();
        self.act = act;
    }

    /// The input that the hands leave for the legs.
    pub(in crate::sim) fn input_for_legs(&self) -> Input {
        let is_rooted = self.act != Act::Free && self.body.stance == Stance::Ground;
        if is_rooted && !self.input.pressed.has(Action::Roll) {
            let sideways = [Action::Left, Action::Right].into_iter().collect();
            return Input { held: self.input.held.without(sideways), ..self.input };
        }
        self.input
    }

    /// Gives the mana for a hit with the weapon, and returns the triggers that it sets off.
    pub(in crate::sim) fn count_hit(&mut self, is_critical: bool) -> [Option<Trigger>; 4] {
        self.character.restore_mp(self.character.stat(Stat::MpOnHit));
        self.weapon_hits += 1;
        [
            Some(Trigger::Hit),
            is_critical.then_some(Trigger::Crit),
            self.weapon_hits.is_multiple_of(3).then_some(Trigger::ThirdHit),
            (self.body.stance == Stance::Air).then_some(Trigger::AirHit),
        ]
    }
}
