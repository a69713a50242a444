//! A pull of a lever, and the game's half of the proof: nothing is left in rock, or shut away.

use super::{Enemy, Event, Machine, PlayerId, TURN_TICKS, combat::Combat};
use crate::{
    base::{Area, Grid, Point, TilePos},
    content::{Part, PartKind, Terrain, Trigger},
    motion::{feel::BODY, overlaps_solid},
    proof::open_space,
};

impl Combat<'_> {
    /// All that follows when a player has worked the lever or winch at this place.
    pub(super) fn answer_pull(&mut self, id: PlayerId, at: TilePos) {
        self.raise_alarm(at);
        self.trigger(id, Trigger::Pull, None);
    }

    /// Of those in the room that can be pulled. Returns the one that was.
    pub(super) fn pull_nearest(&mut self, to: TilePos, within_tiles: i32) -> Option<TilePos> {
        let machine = self.level.machine_of(to)?;
        let mut levers = Vec::from_iter(machine.free_levers(self.clock.tick));
        levers.retain(|lever| (lever.x - to.x).abs().max((lever.y - to.y).abs()) <= within_tiles);
        levers.sort_by_key(|lever| lever.steps_to(to));
        levers.into_iter().find(|&lever| self.pull(lever))
    }

    /// One whole pull, by anyone. Returns `false`, and does nothing, unless the lever is free and lies in
    /// the present open space: only then has the state that it gives been proved.
    pub(super) fn pull(&mut self, lever: TilePos) -> bool {
        let Some(index) = self.level.machine_at(lever) else { return false };
        let (machine, now) = (&self.level.machines()[index], self.clock.tick);
        // Players are never outside the open space, though only a past pull may have brought them there.
        let players = self.players.standing().filter(|it| it.spiked == 0).map(|it| it.tile());
        let is_open = Space::of(machine, players).holds(lever);
        if !is_open || !machine.free_levers(now).any(|free| free == lever) {
            return false;
        }
        let state = machine.room.after_pull(machine.state(), lever - machine.corner);
        self.events.push(Event::Pulled(lever));
        for part in self.level.set_state(index, state, now, self.events) {
            let machine = &self.level.machines()[index];
            let riders = self.enemies.iter_mut().filter(|enemy| enemy.lair().is_none());
            riders.for_each(|enemy| carry(enemy, machine, &part));
        }
        self.settle(index, [lever]);
        true
    }

    /// Moves whatever a change has left in rock or outside the open space, which is also measured from `sources`.
    pub(super) fn settle(&mut self, index: usize, sources: impl IntoIterator<Item = TilePos>) {
        let (machine, terrain) = (&self.level.machines()[index], self.level.terrain());
        let (area, space) = (machine.area(), Space::of(machine, sources));
        let nearest_firm = |to: TilePos| {
            let places = area.tiles().filter(|&at| terrain.is_firm(at) && space.holds(at));
            places.min_by_key(|at| at.steps_to(to)).unwrap_or(self.level.start)
        };
        let mut moved = Vec::new();
        for id in Vec::<PlayerId>::from_iter(self.players.ids()) {
            let player = &mut self.players[id];
            let (at, ground) = (player.tile(), player.safe_ground);
            let is_shut_away = area.contains(at) && !space.holds(at)
                || overlaps_solid(terrain, player.body.feet, BODY);
            if is_shut_away && player.spiked == 0 {
                player.put(nearest_firm(at), self.events);
                moved.push(id);
            } else if area.contains(ground) && !(terrain.is_firm(ground) && space.holds(ground)) {
                player.safe_ground = nearest_firm(ground);
            }
        }
        if let [id] = moved[..]
            && self.players.partner_of(id).is_some_and(|it| !it.is_down())
        {
            self.players.draw_to_partner(id, self.events);
        }
        for enemy in
            self.enemies.iter_mut().filter(|enemy| area.grown(1).contains(enemy.feet.feet_tile()))
        {
            let at = enemy.feet.feet_tile();
            // Any other foe may be caged, but these bar the exit.
            if enemy.post.or(enemy.lair()).is_some() && area.contains(at) && !space.holds(at) {
                enemy.feet = nearest_firm(at).floor();
            }
            make_room_for(enemy, terrain, area);
        }
    }
}

/// The open space of a room as it is now.
struct Space {
    corner: TilePos,
    is_open: Grid<bool>,
}

impl Space {
    fn of(machine: &Machine, sources: impl IntoIterator<Item = TilePos>) -> Space {
        let inside = sources.into_iter().filter(|&at| machine.area().contains(at));
        let is_open =
            open_space(&machine.room, machine.state(), inside.map(|at| at - machine.corner));
        Space { corner: machine.corner, is_open }
    }

    fn holds(&self, at: TilePos) -> bool {
        self.is_open.get(at - self.corner) == Some(&true)
    }
}

/// One that is in a wheel goes round with it, and is let go when the turn ends.
fn carry(enemy: &mut Enemy, machine: &Machine, part: &Part) {
    let half_height = enemy.kind.size().height / 2;
    let middle = enemy.feet.above(half_height);
    if let PartKind::Wheel { toward } = part.kind
        && part.area.moved(machine.corner).contains(middle.tile())
    {
        let (axle, sign) = (machine.axle(part), toward.sign());
        let spoke = middle - axle;
        enemy.ride_to(
            (axle + Point::new(-spoke.y * sign, spoke.x * sign)).above(-half_height),
            TURN_TICKS,
        );
    }
}

pub(super) fn make_room_for(enemy: &mut Enemy, terrain: &Terrain, room: Area) {
    let (feet, fits) =
        (enemy.feet, |&feet: &Point| !overlaps_solid(terrain, feet, enemy.kind.size()));
    if !fits(&feet) {
        let spots = room.tiles().map(TilePos::floor).filter(fits);
        enemy.feet = spots.min_by_key(|&spot| (spot - feet).steps()).unwrap_or(feet);
    }
}
