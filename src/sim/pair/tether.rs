//! Keeps two players on one screen: one who is left behind is drawn to the other.

use serde::{Deserialize, Serialize};

use crate::{
    base::{Point, Px, Sub, TICKS_PER_SECOND, Ticks, TilePos},
    content::sprite,
    motion::{Agility, Stance, feel::CLIMB_SPEED},
    sim::{Act, Event, Player, PlayerId, World, event::Events, player::Players},
};

/// Across, and up or down. The smallest canvas shows both at this distance, with room to spare.
pub const TETHER_PX: Px = Px::new(320, 164);
/// Time for a jump that goes too far to come back.
const SLACK_TICKS: Ticks = 50;
/// And for the leader to land, so that the other is not put in the air.
const LONGEST_SLACK_TICKS: Ticks = 90;
/// Effort fades to a third in about this long.
const EFFORT_TICKS: i32 = 64;
/// One who is back so soon and so near to where they were drawn from, while the other waits, did not slip.
const INSISTING_TICKS: Ticks = 20 * TICKS_PER_SECOND;
const INSISTING_TILES: i32 = 6;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(in crate::sim) struct Tether {
    /// The one who stays put, and whom the view follows, while the two are apart.
    leader: PlayerId,
    /// How much each has lately steered away from the other. One who has only slipped has none.
    effort: [Sub; 2],
    /// A tick ago. A body on a ladder has no velocity to go by.
    feet: [Point; 2],
    apart_for: Ticks,
    last_drawn: Option<Drawn>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Drawn {
    player: PlayerId,
    from: TilePos,
    at: Ticks,
}

impl Drawn {
    fn is_undone_by(self, player: &Player, now: Ticks) -> bool {
        player.id == self.player
            && now - self.at < INSISTING_TICKS
            && player.tile().steps_to(self.from) <= INSISTING_TILES
    }
}

impl Default for Tether {
    fn default() -> Tether {
        Tether {
            leader: PlayerId::FIRST,
            effort: [Sub::ZERO; 2],
            feet: [Point::ZERO; 2],
            apart_for: 0,
            last_drawn: None,
        }
    }
}

fn are_apart(one: &Player, other: &Player) -> bool {
    let gap = Px::from(one.body.feet) - Px::from(other.body.feet);
    gap.x.abs() > TETHER_PX.x || gap.y.abs() > TETHER_PX.y
}

fn is_steering(player: &Player) -> bool {
    (player.input.x(), player.input.y()) != (0, 0)
}

/// How fast one is going from the other, along the way in which the tether is tighter. It is 0 with no key held.
fn steering_away(one: &Player, was_at: Point, from: &Player) -> Sub {
    let (gap, velocity) =
        (Px::from(one.body.feet) - Px::from(from.body.feet), one.body.feet - was_at);
    let is_across = gap.x.abs() * TETHER_PX.y >= gap.y.abs() * TETHER_PX.x;
    let speed = if is_across { velocity.x * gap.x.signum() } else { velocity.y * gap.y.signum() };
    // A fall counts for no more than a climb.
    speed.clamp(-CLIMB_SPEED, CLIMB_SPEED) * i32::from(is_steering(one))
}

impl Players {
    /// To the partner's very place, for which all that is proved holds already.
    pub(in crate::sim) fn draw_to_partner(&mut self, id: PlayerId, events: &mut Events) {
        let Some(&Player { body, safe_ground, spiked, .. }) = self.partner_of(id) else { return };
        let player = &mut self[id];
        events.show(sprite!("fx/blink"), player.body.feet, player.body.facing);
        player.put(safe_ground, events);
        if spiked == 0 {
            player.body = body;
        }
        (player.spiked, player.act, player.agility) = (0, Act::Free, Agility::default());
        player.begin_mercy();
        events.push_for(id, Event::Drawn);
        events.show(sprite!("fx/blink"), player.body.feet, player.body.facing);
        self.tether = Tether { leader: id.other(), ..Tether::default() };
        // Or a slip from there would drag the leader back.
        self.tether.effort[id.other().index()] = CLIMB_SPEED * EFFORT_TICKS / 2;
    }

    /// For when one has been taken far by a ring.
    pub(in crate::sim) fn gather_round(&mut self, id: PlayerId, events: &mut Events) {
        if self.partner_of(id).is_some_and(|partner| are_apart(partner, &self[id])) {
            self.draw_to_partner(id.other(), events);
        }
    }
}

impl World {
    pub fn leader(&self) -> &Player {
        &self.players[self.players.tether.leader]
    }

    /// It goes by real ticks, hit-stops too, since it answers for how long a player is off the screen.
    pub(in crate::sim) fn keep_together(&mut self) {
        let [first, second] = self.players.all() else { return };
        let (mut tether, is_apart) = (self.players.tether.clone(), are_apart(first, second));
        for (one, other) in [(first, second), (second, first)] {
            let effort = &mut tether.effort[one.id.index()];
            let was_at = std::mem::replace(&mut tether.feet[one.id.index()], one.body.feet);
            *effort += steering_away(one, was_at, other) - *effort / EFFORT_TICKS;
            // Or one who keeps slipping would keep dragging back one who presses on.
            tether.last_drawn.take_if(|drawn| drawn.player == other.id && is_steering(one));
        }
        // It is settled as they part, so that the view does not swing from one to the other.
        let claim = |it: &&Player| {
            (
                !it.is_down(),
                is_apart
                    && tether.last_drawn.is_some_and(|drawn| drawn.is_undone_by(it, self.tick())),
                if is_apart { Sub::ZERO } else { tether.effort[it.id.index()] },
                it.id == tether.leader,
            )
        };
        tether.leader =
            [first, second].into_iter().max_by_key(claim).map_or(tether.leader, |it| it.id);
        tether.apart_for = if is_apart { tether.apart_for + 1 } else { 0 };
        let is_in_the_air = self.players[tether.leader].body.stance == Stance::Air;
        let straggler = (tether.apart_for
            >= if is_in_the_air { LONGEST_SLACK_TICKS } else { SLACK_TICKS })
        .then_some(tether.leader.other());
        self.players.tether = tether;
        if let Some(player) = straggler {
            let drawn = Drawn { player, from: self.players[player].tile(), at: self.tick() };
            self.players.draw_to_partner(player, &mut self.events);
            self.players.tether.last_drawn = Some(drawn);
        }
    }
}
