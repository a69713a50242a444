//! The rooms of a floor whose parts can change in play.

use serde::{Deserialize, Serialize};

use super::Level;
use crate::{
    base::{Area, Bounds, Grid, Point, TICKS_PER_SECOND, Ticks, TilePos},
    content::{Draft, Kit, Part, PartKind, Section, State, Terrain, Tile, door_tiles},
    dungeon::{Floor, Room},
    sim::{Enemy, Event, event::Events},
};

/// The tiles change at the pull, all at once. For this long they are seen to move, and the lever is busy.
pub const TURN_TICKS: Ticks = TICKS_PER_SECOND / 2;

/// From the border of a room to where a twisted rule's ambush is sprung, so that the bars miss whoever springs it.
const AMBUSH_MARGIN_TILES: i32 = 2;

#[derive(Clone, Debug)]
pub struct Machine {
    /// The floor's tile at the room's top left.
    pub corner: TilePos,
    /// Only its tiles, markers and parts, with its chance forms chosen.
    pub room: Section,
    state: State,
    /// For each part.
    changed_at: Vec<Option<Ticks>>,
    /// The tiles of the floor behind its brittle walls, which look like rock until those are broken.
    pub secret: Vec<TilePos>,
    pub ambush: Ambush,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub enum Ambush {
    /// It is over, or the room has none.
    #[default]
    Spent,
    /// With the foes that will appear.
    Set(Vec<Enemy>),
    Sprung {
        since: Ticks,
        /// When a foe of the room was last wounded.
        last_blood: Ticks,
    },
}

/// What a save's snapshot holds of a level's machines.
#[derive(Serialize, Deserialize)]
pub(in crate::sim) struct Motion {
    changes: u32,
    machines: Vec<(Vec<Option<Ticks>>, Ambush)>,
}

impl Machine {
    /// With `forks_ambush`, each room with three doors or more that has no part to change is an ambush.
    pub(in crate::sim) fn all_of(floor: &Floor, forks_ambush: bool) -> Vec<Machine> {
        let machine = |room: &Room| {
            let section = room.section();
            if section.parts().iter().any(|part| part.kind != PartKind::Chance) {
                return Some(Machine::of(room.corner, section));
            }
            let is_trapped = forks_ambush && section.openings().count() >= 3;
            is_trapped.then(|| {
                let area = Area::all_of(section.terrain()).grown(-AMBUSH_MARGIN_TILES);
                let ambush =
                    Part { kind: PartKind::Ambush, area, drawn: Vec::new(), levers: Vec::new() };
                Machine::new(room.corner, section.kit, section.glyphs(), vec![ambush], vec![0])
            })
        };
        floor.rooms().iter().filter_map(machine).collect()
    }

    /// In its first state.
    pub fn of(corner: TilePos, room: &Section) -> Machine {
        Machine::new(corner, room.kit, room.glyphs(), room.parts.clone(), room.first_state())
    }

    pub fn new(
        corner: TilePos,
        kit: Kit,
        glyphs: Grid<char>,
        parts: Vec<Part>,
        state: State,
    ) -> Machine {
        let room =
            Draft { openings: kit.openings_in(&glyphs), glyphs, parts, ..Draft::of_rock(kit) }
                .to_section();
        let secret = room.secret_tiles(&state).into_iter().map(|at| corner + at).collect();
        Machine {
            corner,
            secret,
            changed_at: vec![None; state.len()],
            state,
            room,
            ambush: Ambush::Spent,
        }
    }

    pub fn state(&self) -> &[u8] {
        &self.state
    }

    pub fn area(&self) -> Area {
        Area::all_of(self.room.terrain()).moved(self.corner)
    }

    /// Each with its form, and when it took that, if that is known.
    pub fn parts(&self) -> impl Iterator<Item = (&Part, u8, Option<Ticks>)> {
        let forms = self.state.iter().zip(&self.changed_at);
        self.room.parts().iter().zip(forms).map(|(part, (&form, &since))| (part, form, since))
    }

    /// Those that would change something if they were pulled now, as tiles of the floor.
    pub fn free_levers(&self, now: Ticks) -> impl Iterator<Item = TilePos> {
        let is_free = move |&lever: &TilePos| {
            let mut worked = self.parts().filter(|(part, ..)| part.levers.contains(&lever));
            worked.all(|(.., since)| since.is_none_or(|since| now - since >= TURN_TICKS))
                && self.room.after_pull(&self.state, lever) != self.state
        };
        self.room.levers().into_iter().filter(is_free).map(|lever| self.corner + lever)
    }

    /// The tiles of its doors, as the floor has them.
    pub fn doorways(&self) -> impl Iterator<Item = TilePos> {
        let tiles = self.room.openings().iter().flat_map(|door| door_tiles(self.room.kit, door));
        tiles.map(|at| self.corner + at)
    }

    pub fn is_barred(&self) -> bool {
        matches!(self.ambush, Ambush::Sprung { .. })
    }

    /// The point about which a wheel of this room turns.
    pub fn axle(&self, wheel: &Part) -> Point {
        let Area { first, last } = wheel.area.moved(self.corner);
        (first.centre() + last.centre()) / 2
    }

    /// Hubs have no glyph, so a terrain that was read from glyphs lacks them.
    pub(super) fn mark_hubs(&self, terrain: &mut Terrain) {
        let hubs = self.room.parts().iter().filter_map(Part::hub);
        hubs.for_each(|hub| terrain[self.corner + hub] = Tile::Hub);
    }
}

impl Level {
    pub fn machines(&self) -> &[Machine] {
        &self.machines
    }

    /// The index of the one whose room has this tile.
    pub fn machine_at(&self, tile: TilePos) -> Option<usize> {
        self.machines.iter().position(|machine| machine.area().contains(tile))
    }

    pub fn machine_of(&self, tile: TilePos) -> Option<&Machine> {
        self.machine_at(tile).map(|index| &self.machines[index])
    }

    pub fn is_secret(&self, tile: TilePos) -> bool {
        self.machines.iter().any(|machine| machine.secret.contains(&tile))
    }

    /// It goes up whenever a part, an ambush or a ring changes the terrain.
    pub fn changes(&self) -> u32 {
        self.changes
    }

    /// The terrain with air wherever a pull could put it.
    pub fn loosest_terrain(&self) -> Terrain {
        let mut terrain = self.terrain.clone();
        for machine in &self.machines {
            machine.room.moving_tiles().for_each(|at| terrain[machine.corner + at] = Tile::Air);
        }
        terrain
    }

    pub(in crate::sim) fn motion(&self) -> Motion {
        let machines = self.machines.iter().map(|it| (it.changed_at.clone(), it.ambush.clone()));
        Motion { changes: self.changes, machines: machines.collect() }
    }

    pub(in crate::sim) fn set_motion(&mut self, motion: Motion) {
        self.changes = motion.changes;
        for (machine, own) in self.machines.iter_mut().zip(motion.machines) {
            (machine.changed_at, machine.ambush) = own;
        }
    }

    /// Returns the parts that it changed.
    pub(in crate::sim) fn set_state(
        &mut self,
        index: usize,
        state: State,
        now: Ticks,
        events: &mut Events,
    ) -> Vec<Part> {
        let Machine { corner, room, state: old, changed_at, secret, .. } =
            &mut self.machines[index];
        let mut changed = Vec::new();
        for (number, part) in
            room.parts().iter().enumerate().filter(|&(number, _)| old[number] != state[number])
        {
            let area = part.area.moved(*corner);
            self.terrain.paste(&part.tiles(room.terrain(), state[number]), area.first);
            self.trodden.retain(|trodden| !area.contains(trodden.at));
            changed_at[number] = Some(now);
            changed.push(part.clone());
            events.push(Event::PartChanged { kind: part.kind, area });
        }
        *secret = room.secret_tiles(&state).into_iter().map(|at| *corner + at).collect();
        *old = state;
        self.changes += 1;
        changed
    }

    /// It only clears rock, so nobody needs to be moved.
    pub(in crate::sim) fn break_brittle(&mut self, blow: Bounds, now: Ticks, events: &mut Events) {
        let struck = Area::between(
            Point::new(blow.left, blow.top).tile(),
            Point::new(blow.right, blow.bottom).tile(),
        );
        let Some(index) = self.machine_at(struck.middle()) else { return };
        let machine = &self.machines[index];
        let is_struck = |(part, form, _): (&Part, u8, _)| {
            let mut touched =
                part.area.moved(machine.corner).overlap(struck).into_iter().flat_map(Area::tiles);
            (part.kind, form) == (PartKind::Brittle, 0)
                && touched.any(|at| self.terrain.is_solid(at))
        };
        let wall = machine.parts().position(is_struck);
        if let Some(wall) = wall {
            let mut state = machine.state.clone();
            state[wall] = 1;
            self.set_state(index, state, now, events);
        }
    }

    /// Bars the doors or frees them, as the ambush asks. Returns the old one.
    pub(in crate::sim) fn set_ambush(&mut self, index: usize, ambush: Ambush) -> Ambush {
        let machine = &mut self.machines[index];
        let (was_barred, old) =
            (machine.is_barred(), std::mem::replace(&mut machine.ambush, ambush));
        if machine.is_barred() != was_barred {
            for at in machine.doorways() {
                self.terrain[at] = machine.room.terrain()[at - machine.corner];
            }
            self.fit_doors();
        }
        old
    }
}
