//! Making a carved layout turn: its rings are moved out of line, and winches put where that shows.

use rand::seq::{IteratorRandom, SliceRandom};

use super::{CellSet, Drum, Ring, Setting, Winch};
use crate::{
    base::{Direction, Stream, TilePos},
    dungeon::{
        COLUMNS, Layout, ROWS,
        layout::{MIN_EXIT_DISTANCE, MIN_SPARE_DEAD_ENDS},
    },
};

/// From here on, two rings turn.
const FIRST_DEPTH_OF_TWO_RINGS: u32 = 8;
/// One carving in two gives a floor within its tries, so all fail less often than once in 2^64 seeds.
const MAX_CARVINGS: usize = 200;
const TRIES_A_CARVING: usize = 40;
/// So that a player has seen something of the floor before it turns.
const MIN_WINCH_DISTANCE: usize = 2;
const VAULT_WITHIN_ROOMS: usize = 2;

impl Layout {
    /// The last of its winches stands in the seal's room.
    pub(in crate::dungeon) fn carve_turning(depth: u32, random: &mut Stream) -> Option<Layout> {
        let rings = if depth < FIRST_DEPTH_OF_TWO_RINGS { 1 } else { 2 };
        (0..MAX_CARVINGS).find_map(|_| {
            let carved = Drum::of(&Layout::carve(depth, random)?.cells);
            (0..TRIES_A_CARVING).find_map(|_| wind(carved.clone(), rings, random))
        })
    }
}

/// Each ring's winch has a shut shaft in its own room, which putting that ring back in line opens.
/// The next winch, or the exit, lies beyond that shaft.
fn wind(mut drum: Drum, rings: usize, random: &mut Stream) -> Option<Layout> {
    let lined_up = Vec::from_iter((0..rings).map_while(|_| drum.move_a_row(random)));
    (lined_up.len() == rings).then_some(())?;
    let start = drum.rooms().iter().choose(random)?;
    let (mut setting, mut from, mut walked) = (Setting::default(), start, 0);
    let mut behind = drum.region(setting, start, CellSet::ALL);
    let mut ahead = drum
        .ripples(setting, start, CellSet::ALL)
        .skip(MIN_WINCH_DISTANCE)
        .fold(CellSet::NONE, |all, some| all | some);
    for (ring, stop) in lined_up {
        let next = setting.with(ring, stop);
        let gates = drum.shut_shafts(setting, ahead).filter_map(|(room, way)| {
            drum.beyond(next, room, way).filter(|&far| !behind.has(far)).map(|far| (room, far))
        });
        let (room, far) = gates.choose(random)?;
        walked += drum.distance(setting, from, room)?;
        drum.add_way_back(room, random)?;
        drum.winches.push(Winch { room, ring });
        ahead = drum.nearer_by(next, room, far) - behind;
        behind = behind | drum.region(next, room, CellSet::ALL);
        (setting, from) = (next, room);
    }
    let ripples = drum.ripples(setting, from, CellSet::ALL).enumerate();
    let exits = ripples.flat_map(|(doors, it)| (it & ahead).iter().map(move |room| (doors, room)));
    let (doors, exit) = exits
        .filter(|(_, room)| room.y <= start.y)
        .max_by_key(|&(doors, room)| doors as i32 - room.y)?;
    let dead_ends = drum.rooms().iter().filter(|&room| drum.openings(room).count() == 1);
    let is_fair = walked + doors >= MIN_EXIT_DISTANCE.into()
        && dead_ends.filter(|room| ![start, exit].contains(room)).count() >= MIN_SPARE_DEAD_ENDS
        && drum.never_traps(start);
    is_fair.then(|| {
        let drum = drum.with_vault(start, setting, random).unwrap_or(drum);
        Layout { cells: drum.cells(), start, exit, drum: Some(drum) }
    })
}

impl Drum {
    /// Returns the row, and the stop that puts it back in line.
    fn move_a_row(&mut self, random: &mut Stream) -> Option<(i32, i32)> {
        let has_rooms = |&row: &i32| self.rooms().iter().any(|room| room.y == row);
        let row =
            (0..ROWS).filter(|&row| self.ring(row).is_none()).filter(has_rooms).choose(random)?;
        let columns = (1..COLUMNS).filter(|&stop| self.may_rest(row, stop)).choose(random)?;
        self.flags = self.flags.map(|rooms| rooms.with_row_moved(row, columns));
        self.rings.push(Ring { row, stops: vec![0, COLUMNS - columns] });
        Some((row, COLUMNS - columns))
    }

    /// The rooms to which a shortest walk from `room` goes through its neighbour `far`.
    fn nearer_by(&self, setting: Setting, room: TilePos, far: TilePos) -> CellSet {
        let from_room = self.ripples(setting, room, CellSet::ALL).skip(1);
        let both = from_room.zip(self.ripples(setting, far, CellSet::ALL));
        both.fold(CellSet::NONE, |all, (one, other)| all | one & other)
    }

    /// One who turns the first ring back, and travels by map to a later winch in `room`, needs a way to turn it again.
    fn add_way_back(&mut self, room: TilePos, random: &mut Stream) -> Option<()> {
        let Some(&first) = self.winches.first() else { return Some(()) };
        let cut_off = self.region(Setting::default(), room, CellSet::ALL) - CellSet::of(room);
        // The proof with Up shut has no door to start from in a room with no other.
        let has_other_door = |&it: &TilePos| self.openings(it).iter().ne([Direction::Up]);
        let spare = cut_off.iter().filter(has_other_door).choose(random)?;
        self.winches.push(Winch { room: spare, ..first });
        Some(())
    }

    /// Gives the last winch's ring a third stop, at which a shaft as near to that winch as can be meets a new room.
    fn with_vault(&self, start: TilePos, lined_up: Setting, random: &mut Stream) -> Option<Drum> {
        let Winch { room: winch, ring } = *self.winches.last()?;
        let mut sites = Vec::new();
        for stop in (1..COLUMNS).filter(|&it| it != lined_up.stop(ring) && self.may_rest(ring, it))
        {
            let setting = lined_up.with(ring, stop);
            for (doors, near) in
                (0..=VAULT_WITHIN_ROOMS).zip(self.ripples(setting, winch, CellSet::ALL))
            {
                let behind = |(room, way): (TilePos, Direction)| {
                    (doors, stop, setting.room_in(setting.cell_of(room).step(way)), way.opposite())
                };
                sites.extend(self.shut_shafts(setting, near).map(behind));
            }
        }
        sites.retain(|&(_, _, vault, _)| (CellSet::ALL - self.rooms()).has(vault));
        sites.shuffle(random);
        sites.sort_by_key(|&(doors, ..)| doors);
        sites.into_iter().find_map(|(_, stop, vault, way)| {
            let mut drum = Drum { vault: Some(vault), ..self.clone() };
            drum.flags[way as usize] = drum.flags[way as usize] | CellSet::of(vault);
            let stops = &mut drum.rings.iter_mut().find(|it| it.row == ring)?.stops;
            stops.insert(stops.partition_point(|&it| it < stop), stop);
            let outcomes = drum.outcomes(Setting::default(), start, CellSet::ALL);
            let is_hidden =
                outcomes.iter().all(|(it, region, _)| it.stop(ring) == stop || !region.has(vault));
            (is_hidden && drum.never_traps(start)).then_some(drum)
        })
    }
}
