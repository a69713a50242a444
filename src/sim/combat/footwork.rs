//! What good timing earns: a bounce from a strike downward, and a counter from a roll at the last moment.

use super::{Combat, Source, Strike};
use crate::{
    base::{Point, Ticks, px},
    content::{Hits, RULES, Trigger},
    motion::{feel::STRIKE_BOUNCE_SPEED, touches_spikes},
    sim::{ActorId, Event, PlayerId},
};

const BOUNCE_FREEZE_TICKS: Ticks = 3;
const LATE_ROLL_FREEZE_TICKS: Ticks = 7;
const PROBE_STEP_PX: usize = 4;

impl Combat<'_> {
    /// A missile that is bounced off is gone.
    pub(super) fn bounce_off_missiles_and_spikes(&mut self, strikes: &mut Vec<Strike>) {
        let mut spent = Vec::new();
        for index in 0..strikes.len() {
            let own = &strikes[index];
            let Some(player) = self.bouncer(own) else { continue };
            let is_met = |other: &Strike| {
                other.cause.team != own.cause.team
                    && other.velocity != Point::ZERO
                    && other.bounds().overlaps(own.bounds())
            };
            let missile = strikes.iter().position(is_met);
            if missile.is_some() || self.reaches_spikes(player, own) {
                spent.extend(missile);
                self.rebound(&mut strikes[index], None);
            }
        }
        spent.sort_unstable();
        spent.dedup();
        spent.into_iter().rev().for_each(|index| drop(strikes.remove(index)));
    }

    /// The player whom a strike would throw up, if it met something now.
    fn bouncer(&self, strike: &Strike) -> Option<PlayerId> {
        let may_bounce = strike.kind.bounces && !strike.has_bounced && !self.is_cut_short(strike);
        strike.cause.caster.filter(|_| may_bounce)?.player()
    }

    fn reaches_spikes(&self, player: PlayerId, strike: &Strike) -> bool {
        let (terrain, feet) = (self.level.terrain(), self.players[player].body.feet);
        let below =
            (0..=-strike.kind.offset_px.1).step_by(PROBE_STEP_PX).map(|it| feet.above(px(-it)));
        below
            .take_while(|at| !terrain.is_solid(at.feet_tile()))
            .any(|at| touches_spikes(terrain, at))
    }

    /// Does nothing unless the strike is one that bounces, and has yet to.
    pub(super) fn rebound(&mut self, strike: &mut Strike, off: Option<ActorId>) {
        let Some(id) = self.bouncer(strike) else { return };
        strike.has_bounced = true;
        let player = &mut self.players[id];
        player.throw(Point::new(player.body.velocity.x, -STRIKE_BOUNCE_SPEED));
        self.clock.freeze = self.clock.freeze.max(BOUNCE_FREEZE_TICKS);
        self.events.push_for(id, Event::Bounced { at: strike.feet });
        self.trigger(id, Trigger::Bounce, off);
    }

    /// A cloud does not count, since it can be rolled into at leisure.
    pub(super) fn reward_late_roll(&mut self, spared: ActorId, strike: &Strike) {
        let is_blow =
            strike.kind.damage_percent > 0 && !matches!(strike.kind.hits, Hits::EachEvery(_));
        let Some(id) = spared.player().filter(|_| is_blow) else { return };
        if self.players[id].claim_late_roll() {
            self.clock.freeze = self.clock.freeze.max(LATE_ROLL_FREEZE_TICKS);
            self.events.push_for(id, Event::Evaded);
            self.apply(&RULES.late_roll, self.players[id].cause(Source::Bonus), None);
            self.trigger(id, Trigger::LateRoll, strike.cause.caster);
        }
    }
}
