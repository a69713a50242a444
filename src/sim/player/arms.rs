//! What the hands are doing, and when a spell or a drink begins and ends. What a swing or a spell does is for `combat`.

use serde::{Deserialize, Serialize};

use super::Player;
use crate::{
    base::{Side, Ticks},
    content::{Burden, Id, RULES, Spell, Stat, Stroke, Swing, Terrain, Trigger, sprite},
    motion::{Action, Actions, Input, Stance},
    sim::{Event, Refused, event::Events},
};

const CAST_TICKS: Ticks = 12;
const DRINK_TICKS: Ticks = 30;
pub(in crate::sim) const SPELL_SLOTS: usize = 2;

/// What a player's hands are doing. A roll ends any of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Act {
    Free,
    /// `progress` is in hundredths of a tick, since attack speed is a percentage.
    Swinging {
        stroke: Stroke,
        progress: u32,
    },
    /// The key of the last attack is still down. The legs are free.
    Charging {
        elapsed: Ticks,
    },
    Casting {
        spell: Id<Spell>,
        elapsed: Ticks,
    },
    Drinking {
        elapsed: Ticks,
    },
}

impl Act {
    /// The player cannot turn, or run on the ground, until it is over.
    pub fn is_busy(self) -> bool {
        !matches!(self, Act::Free | Act::Charging { .. })
    }
}

impl Player {
    /// Goes on with what the hands are doing. Returns a swing that lands now.
    pub(in crate::sim) fn carry_on(
        &mut self,
        terrain: &Terrain,
        events: &mut Events,
    ) -> Option<&'static Swing> {
        self.act = match self.act {
            Act::Swinging { stroke, progress } => return self.swing_on(stroke, progress, terrain),
            Act::Charging { elapsed } => {
                self.charge_on(elapsed, events);
                return None;
            }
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

    /// Returns the spell in a slot, paid for, if its key is down and it can be cast.
    pub(in crate::sim) fn begin_spell(
        &mut self,
        slot: usize,
        events: &mut Events,
    ) -> Option<Id<Spell>> {
        let action = Action::SPELLS[slot];
        let is_free = !self.act.is_busy() || matches!(self.act, Act::Casting { .. });
        let spell =
            self.character.spells[slot].filter(|&it| is_free && self.cooldowns.of(it) == 0)?;
        let was_pressed = self.presses.take(action);
        (was_pressed || self.input.held.has(action)).then_some(())?;
        let refusal = if self.character.difficulty.has(Burden::NoSpells) {
            Some(Refused::Forbidden)
        } else {
            (self.character.mp < spell.mp).then_some(Refused::NoMana)
        };
        if let Some(why) = refusal {
            if was_pressed {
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
        if !self.act.is_busy() && !self.begin_swing() && self.presses.take(Action::Drink) {
            let why = match &self.character {
                own if own.difficulty.has(Burden::NoFlask) => Refused::Forbidden,
                own if own.draughts == 0 => Refused::FlaskEmpty,
                own if own.is_unhurt() => Refused::Unhurt,
                _ => return self.begin(Act::Drinking { elapsed: 0 }),
            };
            events.push_for(self.id, Event::Refused(why));
        }
    }

    pub(super) fn begin(&mut self, act: Act) {
        self.body.facing = Side::of(self.input.x()).unwrap_or(self.body.facing);
        self.body.let_go();
        self.act = act;
    }

    /// The input that the hands leave for the legs.
    pub(in crate::sim) fn input_for_legs(&self) -> Input {
        let is_rooted = self.act.is_busy()
            && self.body.stance == Stance::Ground
            && !self.input.pressed.has(Action::Roll);
        // The key that aims a strike would also catch a ladder, and so end it.
        let is_aiming = matches!(self.act, Act::Swinging { stroke: Stroke::Up | Stroke::Down, .. });
        let taken = [
            (Action::Left, is_rooted),
            (Action::Right, is_rooted),
            (Action::Up, is_aiming),
            (Action::Down, is_aiming),
        ];
        let taken = taken
            .into_iter()
            .fold(Actions::NONE, |all, (key, is_taken)| all.with_if(key, is_taken));
        Input { held: self.input.held.without(taken), ..self.input }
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
