//! A player's tick of time and of movement.

use super::{Act, Player};
use crate::{
    base::{Ticks, TilePos},
    content::{FoundMove, RULES, Stat, Terrain, Trigger},
    motion::{
        Agility, Body, Flourish, Input, Medium, Stance,
        feel::{FALL_SPEED, LATE_ROLL_TICKS, RUN_SPEED},
        spring_under,
    },
    sim::{Event, Source, event::Events},
};

/// Long enough to see what went wrong and to let go of the keys.
const SPIKED_TICKS: Ticks = 24;
/// So that a key held toward spikes does not drain a whole life in seconds.
const SPIKES_HURT_EVERY: Ticks = 120;
const ROLLING_TRIGGER_TICKS: u8 = 5;

impl Player {
    /// Lets a tick pass. Returns whether the player can move in it.
    pub(in crate::sim) fn count_down(&mut self, events: &mut Events) -> bool {
        let Player { stunned, mercy, spike_mercy, combo_window, .. } = self;
        for left in [stunned, mercy, spike_mercy, combo_window] {
            *left = left.saturating_sub(1);
        }
        self.presses.note(self.input.pressed);
        self.cooldowns.count_down();
        self.character.boons.count_down();
        let is_free = self.spiked == 0;
        self.spiked = self.spiked.saturating_sub(1);
        if !is_free && self.spiked == 0 {
            self.put(self.safe_ground, events);
            self.begin_mercy();
        }
        is_free
    }

    /// Returns the triggers that the move sets off.
    pub(in crate::sim) fn run(
        &mut self,
        input: Input,
        terrain: &Terrain,
        events: &mut Events,
    ) -> [Option<Trigger>; 4] {
        let body = &mut self.body;
        let (before, facing) = (body.feet, self.act.is_busy().then_some(body.facing));
        body.top_speed = RUN_SPEED * (100 + self.character.stat(Stat::RunSpeed)) / 100;
        let keys = (input, self.input.y() > 0);
        let (moved, flourish) = self.agility.step(body, keys, &self.character.moves, terrain);
        let began = if let Some(Flourish::Began(found)) = flourish { Some(found) } else { None };
        let has_rolled = moved.rolled || began == Some(FoundMove::AirDash);
        self.has_evaded &= !has_rolled;
        let is_slamming = matches!(self.agility.latest(), Some((FoundMove::Slam, _)));
        if has_rolled || is_slamming || body.stance == Stance::Ladder {
            self.act = Act::Free;
        } else {
            body.facing = facing.unwrap_or(body.facing);
        }
        let launched_from =
            if moved.jumped { Some(before) } else { moved.bounced.then_some(body.feet) };
        let [was_in, is_in] = [before, body.feet].map(|feet| Medium::at(terrain, feet));
        let happened = [
            launched_from.and_then(|feet| spring_under(terrain, feet)).map(Event::Sprang),
            (was_in != is_in).then_some(Event::Splashed),
            moved.jumped.then_some(Event::Jumped),
            moved.rolled.then_some(Event::Rolled),
            began.map(Event::Performed),
            moved.landed.map(|speed| Event::Landed { speed }),
        ];
        happened.into_iter().flatten().for_each(|event| events.push_for(self.id, event));
        if moved.spiked {
            (self.spiked, self.act) = (SPIKED_TICKS, Act::Free);
            if self.spike_mercy == 0 {
                self.spike_mercy = SPIKES_HURT_EVERY;
                self.lose_hp(self.share_of_health(RULES.spikes_percent), Source::Spikes, events);
            }
            return [None; 4];
        }
        let firm_place = body.standing_place(terrain).filter(|&at| terrain.is_firm(at));
        self.safe_ground = firm_place.unwrap_or(self.safe_ground);
        let is_rolling =
            body.roll_progress().is_some_and(|ticks| ticks.is_multiple_of(ROLLING_TRIGGER_TICKS));
        [
            (flourish == Some(Flourish::SlamLanded)).then_some(Trigger::Slam),
            has_rolled.then_some(Trigger::RollStart),
            (is_rolling && body.stance == Stance::Ground).then_some(Trigger::Rolling),
            moved.landed.filter(|&speed| speed >= FALL_SPEED).map(|_| Trigger::HardLanding),
        ]
    }

    /// For a blow that has just been spared the player. It is `true` once a roll at most.
    pub(in crate::sim) fn claim_late_roll(&mut self) -> bool {
        let is_late = self.body.roll_progress().is_some_and(|ticks| ticks < LATE_ROLL_TICKS);
        is_late && self.mercy == 0 && !std::mem::replace(&mut self.has_evaded, true)
    }

    /// A body that is struck down still falls, unless spikes hold it.
    pub(in crate::sim) fn fall(&mut self, terrain: &Terrain) {
        if self.spiked == 0 {
            self.body.step(Input::NONE, terrain);
        }
    }

    pub(in crate::sim) fn put(&mut self, place: TilePos, events: &mut Events) {
        (self.body, self.safe_ground) = (Body::standing(place), place);
        self.agility = Agility::default();
        events.push_for(self.id, Event::Moved);
    }
}
