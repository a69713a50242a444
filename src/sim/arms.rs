//! Attacking, casting and drinking.

use serde::{Deserialize, Serialize};

use super::{Event, Refused, Source, World};
use crate::{
    base::{Side, Ticks},
    content::{Burden, Id, RULES, Spell, Stat, Trigger, sprite},
    motion::{Action, Input, Stance},
};

const ATTACK_BUFFER_TICKS: Ticks = 10;
const COMBO_WINDOW_TICKS: Ticks = 24;
const CAST_TICKS: Ticks = 12;
const DRINK_TICKS: Ticks = 30;
const SPELL_ACTIONS: [Action; 2] = [Action::FirstSpell, Action::SecondSpell];

/// What the hero's hands are doing. A roll ends any of it.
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

impl World {
    /// Returns the input that is left for the legs.
    pub(super) fn use_arms(&mut self, input: Input) -> Input {
        if input.pressed.has(Action::Attack) {
            self.hero.attack_buffer = ATTACK_BUFFER_TICKS;
        }
        self.carry_on();
        if self.hero.body.roll_progress().is_none() {
            self.begin(input);
        }
        let is_rooted = self.hero.act != Act::Free && self.hero.body.stance == Stance::Ground;
        if is_rooted && !input.pressed.has(Action::Roll) {
            let sideways = [Action::Left, Action::Right].into_iter().collect();
            return Input { held: input.held.without(sideways), ..input };
        }
        input
    }

    fn carry_on(&mut self) {
        self.hero.act = match self.hero.act {
            Act::Swinging { swing, progress } => self.swing_on(swing, progress),
            Act::Casting { spell, elapsed } if elapsed < CAST_TICKS => {
                Act::Casting { spell, elapsed: elapsed + 1 }
            }
            Act::Drinking { elapsed } if elapsed < DRINK_TICKS => {
                Act::Drinking { elapsed: elapsed + 1 }
            }
            // Only now is the draught spent, so a blow that spills it costs nothing.
            Act::Drinking { .. } => {
                self.character.draughts -= 1;
                self.heal_hero(self.character.stat(Stat::MaxHp) * RULES.flask_percent / 100);
                self.show(sprite!("fx/heal"), self.hero.body.feet, Side::Right);
                Act::Free
            }
            Act::Casting { .. } | Act::Free => Act::Free,
        };
    }

    fn swing_on(&mut self, number: usize, before: u32) -> Act {
        let combo = &self.character.weapon.class.row().combo;
        let swing = &combo[number % combo.len()];
        let progress = before + self.character.raised(100, Stat::AttackSpeed) as u32;
        if (before + 1..=progress).contains(&(swing.windup * 100)) {
            let body = &mut self.hero.body;
            // A lunge never carries the hero off a ledge.
            let ahead = body.feet.feet_tile().offset(body.facing.sign(), 0);
            if body.stance == Stance::Ground && self.terrain.is_standing_place(ahead) {
                body.velocity.x = swing.lunge * body.facing.sign();
            }
            self.launch(swing.strike, self.hero_cause(Source::Weapon), 0);
            self.trigger(Trigger::Swing, None);
            if self.character.is_unhurt() {
                self.trigger(Trigger::SwingUnhurt, None);
            }
        }
        (self.hero.next_swing, self.hero.combo_window) =
            ((number + 1) % combo.len(), COMBO_WINDOW_TICKS);
        if progress >= (swing.windup + swing.recovery) * 100 {
            Act::Free
        } else {
            Act::Swinging { swing: number, progress }
        }
    }

    fn begin(&mut self, input: Input) {
        for (slot, action) in SPELL_ACTIONS.into_iter().enumerate() {
            let may_cast = matches!(self.hero.act, Act::Free | Act::Casting { .. })
                && self.hero.cooldowns[slot] == 0;
            if let Some(spell) =
                self.character.spells[slot].filter(|_| may_cast && input.held.has(action))
            {
                if self.character.difficulty.has(Burden::NoSpells) {
                    self.events.extend(
                        input.pressed.has(action).then_some(Event::Refused(Refused::Forbidden)),
                    );
                } else if self.character.mp >= spell.mp {
                    self.ready_hands(input);
                    self.cast(spell, slot);
                } else if input.pressed.has(action) {
                    self.events.push(Event::Refused(Refused::NoMana));
                }
            }
        }
        if self.hero.act != Act::Free {
            return;
        }
        if self.hero.attack_buffer > 0 || input.held.has(Action::Attack) {
            self.ready_hands(input);
            let swing = if self.hero.combo_window > 0 { self.hero.next_swing } else { 0 };
            (self.hero.act, self.hero.attack_buffer) = (Act::Swinging { swing, progress: 0 }, 0);
        } else if input.pressed.has(Action::Drink) {
            if self.character.difficulty.has(Burden::NoFlask) {
                self.events.push(Event::Refused(Refused::Forbidden));
            } else if self.character.draughts == 0 {
                self.events.push(Event::Refused(Refused::FlaskEmpty));
            } else if self.character.is_unhurt() {
                self.events.push(Event::Refused(Refused::Unhurt));
            } else {
                self.ready_hands(input);
                self.hero.act = Act::Drinking { elapsed: 0 };
            }
        }
    }

    fn ready_hands(&mut self, input: Input) {
        let body = &mut self.hero.body;
        body.facing = Side::of(input.x()).unwrap_or(body.facing);
        body.let_go();
    }

    fn cast(&mut self, spell: Id<Spell>, slot: usize) {
        self.character.mp -= spell.mp;
        self.hero.cooldowns[slot] = spell.cooldown;
        // A sustained spell holds the pose from one pulse to the next.
        let elapsed =
            if spell.is_sustained { CAST_TICKS - spell.cooldown.min(CAST_TICKS) } else { 0 };
        self.hero.act = Act::Casting { spell, elapsed };
        self.events.push(Event::Cast(spell));
        self.apply(&spell.row().effects, self.hero_cause(Source::Spell), None);
    }
}
