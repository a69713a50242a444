//! The hero's body on a floor.

use serde::{Deserialize, Serialize};

use super::{Act, Event, Source, World, ailments::Ailments};
use crate::{
    base::{Bounds, Point, Ticks, TilePos},
    content::{RULES, Stat, Trigger},
    motion::{
        Body, Input, Medium, Stance,
        feel::{FALL_SPEED, HURT_BOX, RUN_SPEED},
        spring_under,
    },
};

/// Long enough to see what went wrong and to let go of the keys.
const SPIKED_TICKS: Ticks = 24;
pub(super) const MERCY_TICKS: Ticks = 50;
const ROLLING_TRIGGER_TICKS: u8 = 5;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hero {
    pub body: Body,
    /// The last firm place, to which spikes return the hero.
    pub safe_ground: TilePos,
    pub act: Act,
    pub ailments: Ailments,
    // The ticks that are left of each.
    pub spiked: Ticks,
    pub stunned: Ticks,
    pub mercy: Ticks,
    pub cooldowns: [Ticks; 2],
    pub(super) attack_buffer: Ticks,
    pub(super) combo_window: Ticks,
    pub(super) next_swing: usize,
    pub(super) weapon_hits: u32,
}

impl Hero {
    pub fn at(start: TilePos) -> Hero {
        Hero {
            body: Body::standing(start),
            safe_ground: start,
            act: Act::Free,
            ailments: Ailments::default(),
            spiked: 0,
            stunned: 0,
            mercy: 0,
            cooldowns: [0; 2],
            attack_buffer: 0,
            combo_window: 0,
            next_swing: 0,
            weapon_hits: 0,
        }
    }

    pub fn hurt_box(&self) -> Bounds {
        Bounds::of(self.body.feet, HURT_BOX)
    }

    pub fn chest(&self) -> Point {
        self.hurt_box().centre()
    }

    pub(super) fn can_be_hit(&self) -> bool {
        self.mercy == 0 && self.spiked == 0 && !self.body.is_dodging()
    }

    fn count_down(&mut self) {
        let [first, second] = &mut self.cooldowns;
        for left in [
            first,
            second,
            &mut self.stunned,
            &mut self.mercy,
            &mut self.attack_buffer,
            &mut self.combo_window,
        ] {
            *left = left.saturating_sub(1);
        }
    }
}

impl World {
    pub(super) fn move_hero(&mut self, input: Input) {
        self.hero.count_down();
        self.character.boons.retain_mut(|(_, left)| {
            *left -= 1;
            *left > 0
        });
        if self.hero.spiked > 0 {
            self.hero.spiked -= 1;
            if self.hero.spiked == 0 {
                self.put_hero(self.hero.safe_ground);
                self.hero.mercy = MERCY_TICKS;
            }
            return;
        }
        let input = if self.hero.stunned > 0 { Input::NONE } else { self.use_arms(input) };
        let body = &mut self.hero.body;
        let facing = (self.hero.act != Act::Free).then_some(body.facing);
        body.top_speed = RUN_SPEED * (100 + self.character.stat(Stat::RunSpeed)) / 100;
        let before = body.feet;
        let moved = body.step(input, &self.terrain);
        let launched_from =
            if moved.jumped { Some(before) } else { moved.bounced.then_some(body.feet) };
        self.events.extend(
            launched_from.and_then(|feet| spring_under(&self.terrain, feet)).map(Event::Sprang),
        );
        let [was_in, is_in] = [before, body.feet].map(|feet| Medium::at(&self.terrain, feet));
        self.events.extend((was_in != is_in).then_some(Event::Splashed));
        if moved.rolled || body.stance == Stance::Ladder {
            self.hero.act = Act::Free;
        } else {
            body.facing = facing.unwrap_or(body.facing);
        }
        self.events.extend(moved.jumped.then_some(Event::Jumped));
        self.events.extend(moved.rolled.then_some(Event::Rolled));
        self.events.extend(moved.landed.map(|speed| Event::Landed { speed }));
        if moved.spiked {
            (self.hero.spiked, self.hero.act) = (SPIKED_TICKS, Act::Free);
            self.lose_hp(
                self.character.stat(Stat::MaxHp) * RULES.spikes_percent / 100,
                Source::Spikes,
            );
            return;
        }
        self.hero.safe_ground = body
            .standing_place(&self.terrain)
            .filter(|&at| self.terrain.is_firm(at))
            .unwrap_or(self.hero.safe_ground);
        let is_rolling =
            body.roll_progress().is_some_and(|ticks| ticks.is_multiple_of(ROLLING_TRIGGER_TICKS));
        let triggers = [
            (Trigger::RollStart, moved.rolled),
            (Trigger::Rolling, is_rolling && body.stance == Stance::Ground),
            (Trigger::HardLanding, moved.landed.is_some_and(|speed| speed >= FALL_SPEED)),
        ];
        for (trigger, _) in triggers.into_iter().filter(|&(_, happened)| happened) {
            self.trigger(trigger, None);
        }
    }

    pub fn put_hero(&mut self, place: TilePos) {
        (self.hero.body, self.hero.safe_ground) = (Body::standing(place), place);
        self.events.push(Event::Moved);
    }
}
