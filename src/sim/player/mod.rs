//! One player on a floor: a body, and the character that it carries.

mod arms;
mod character;
mod cooldowns;
mod legs;
mod list;
mod picks;
mod plausible;
mod presses;
mod swing;

use serde::{Deserialize, Serialize};

use super::{Actor, Ailments, Cause, Event, Loot, PlayerId, Refused, Source, Team, event::Events};
use crate::{
    base::{Bounds, Point, Side, Sub, Ticks, TilePos, px},
    content::{RULES, Stat, sprite},
    motion::{Actions, Agility, Body, Input, feel::HURT_BOX},
};

pub use self::{
    arms::Act,
    character::{Character, Tempering},
    cooldowns::Cooldowns,
    picks::Pick,
    swing::CHARGE_TICKS,
};
pub(super) use self::{arms::SPELL_SLOTS, list::Players};

pub const MERCY_TICKS: Ticks = 50;
const STUN_TICKS: Ticks = 12;
const TOSS_SPEED: Sub = px(3);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub id: PlayerId,
    pub character: Character,
    pub body: Body,
    pub agility: Agility,
    /// The last firm place, to which spikes return the player.
    pub safe_ground: TilePos,
    pub act: Act,
    pub ailments: Ailments,
    pub cooldowns: Cooldowns,
    /// A press waits here through a freeze.
    pub input: Input,
    /// An assist: the share of all harm that is not suffered.
    pub spared_percent: u32,
    pub felled_by: Option<Source>,
    // The ticks that are left of each.
    pub spiked: Ticks,
    pub stunned: Ticks,
    pub mercy: Ticks,
    spike_mercy: Ticks,
    combo_window: Ticks,
    presses: presses::Presses,
    /// The present roll has been paid for being late.
    has_evaded: bool,
    /// The place of the find over which the use key went down, and for how long it has been held.
    pub reaching: Option<(TilePos, Ticks)>,
    /// For how long the use key has been held over a partner who is down.
    pub raising: Ticks,
    next_swing: usize,
    weapon_hits: u32,
}

impl Player {
    /// It gets its id on joining a world.
    pub fn new(character: Character, start: TilePos) -> Player {
        Player {
            id: PlayerId::FIRST,
            // One who is carried in is down for a cause that is no longer known.
            felled_by: (character.hp <= 0).then_some(Source::Ailment),
            character,
            body: Body::standing(start),
            agility: Agility::default(),
            safe_ground: start,
            act: Act::Free,
            ailments: Ailments::default(),
            input: Input::NONE,
            spared_percent: 0,
            spiked: 0,
            stunned: 0,
            mercy: 0,
            spike_mercy: 0,
            cooldowns: Cooldowns::default(),
            presses: Default::default(),
            has_evaded: false,
            reaching: None,
            raising: 0,
            combo_window: 0,
            next_swing: 0,
            weapon_hits: 0,
        }
    }

    pub fn tile(&self) -> TilePos {
        self.body.feet.feet_tile()
    }

    pub fn hurt_box(&self) -> Bounds {
        Bounds::of(self.body.feet, HURT_BOX)
    }

    pub fn chest(&self) -> Point {
        self.hurt_box().centre()
    }

    pub fn is_down(&self) -> bool {
        self.felled_by.is_some()
    }

    pub fn actor(&self) -> Actor {
        let feet = self.body.feet;
        Actor { id: self.id.into(), feet, bounds: self.hurt_box(), is_exposed: !self.is_down() }
    }

    pub fn cause(&self, source: Source) -> Cause {
        let Body { feet, facing, .. } = self.body;
        let power = if source == Source::Spell {
            self.character.spell_power()
        } else {
            self.character.weapon_power()
        };
        Cause { source, caster: Some(self.id.into()), team: Team::Heroes, feet, facing, power }
    }

    pub(super) fn can_be_hit(&self) -> bool {
        self.mercy == 0 && self.spiked == 0 && !self.body.is_dodging() && !self.is_down()
    }

    /// A roll, a blow or spikes have ended what the hands were doing.
    pub(super) fn is_interrupted(&self) -> bool {
        self.stunned + self.spiked > 0 || self.body.roll_progress().is_some() || self.is_down()
    }

    pub(super) fn forget_presses(&mut self) {
        self.input.pressed = Actions::NONE;
    }

    /// For a while after a blow, no other lands.
    pub(super) fn begin_mercy(&mut self) {
        self.mercy = MERCY_TICKS;
    }

    pub(super) fn reel(&mut self, shove: Sub) {
        self.throw(Point::new(shove, -TOSS_SPEED));
        (self.stunned, self.act) = (STUN_TICKS, Act::Free);
    }

    /// It ends any found move, and gives them all back.
    pub(super) fn throw(&mut self, velocity: Point) {
        self.body.knock(velocity);
        self.agility = Agility::default();
    }

    pub(super) fn suffer_trap(&mut self, events: &mut Events) {
        self.begin_mercy();
        self.lose_hp(self.share_of_health(RULES.trap_percent), Source::Trap, events);
    }

    pub fn share_of_health(&self, percent: i32) -> i32 {
        self.character.stat(Stat::MaxHp) * percent / 100
    }

    pub(super) fn lose_hp(&mut self, amount: i32, by: Source, events: &mut Events) {
        let amount = (amount * (100 - self.spared_percent as i32) + 99) / 100;
        if amount <= 0 || self.is_down() {
            return;
        }
        (self.character.hp, self.raising) = ((self.character.hp - amount).max(0), 0);
        events.push_for(self.id, Event::HeroHurt { amount, by });
        if self.character.hp == 0 {
            self.felled_by = Some(by);
            events.push_for(self.id, Event::Died);
        }
    }

    pub(super) fn heal(&mut self, amount: i32, events: &mut Events) {
        if !self.is_down()
            && let restored @ 1.. = self.character.heal(amount)
        {
            events.push_for(self.id, Event::Healed(restored));
        }
    }

    /// At a camp's fire.
    pub(super) fn rest(&mut self, events: &mut Events) -> Result<(), Refused> {
        if !self.character.needs_rest() {
            return Err(Refused::Unhurt);
        }
        self.heal(self.share_of_health(100), events);
        self.character.restore_mp(self.character.stat(Stat::MaxMp));
        self.character.draughts = self.character.stat(Stat::Draughts);
        events.show(sprite!("fx/heal"), self.body.feet, Side::Right);
        Ok(())
    }

    /// At a camp's merchant.
    pub(super) fn temper(&mut self, depth: u32, events: &mut Events) -> Result<(), Refused> {
        let Some(Tempering { weapon, price }) = self.character.tempering(depth) else {
            return Ok(());
        };
        if price > self.character.gold {
            return Err(Refused::TooDear);
        }
        (self.character.weapon, self.character.gold) = (weapon, self.character.gold - price);
        events.push_for(self.id, Event::Tempered);
        Ok(())
    }

    pub(super) fn gain(&mut self, loot: Loot, events: &mut Events) {
        match loot {
            Loot::Gold(amount) => self.character.gold += amount,
            Loot::Mana(amount) => self.character.restore_mp(amount),
            Loot::Exp(amount) => {
                if self.character.gain_exp(amount) {
                    events.push_for(self.id, Event::LevelledUp);
                }
                // A level fills what it adds, but raises nobody.
                self.character.hp *= i32::from(!self.is_down());
            }
            // The bag outlasts the floor, so it is filled from the event.
            Loot::Resource(_) => {}
        }
        events.push_for(self.id, Event::Gained(loot));
    }
}
