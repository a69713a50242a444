//! A quick outer bound on where a flight can end, so that hopeless searches are not run.
//!
//! It only ever rules moves out, and proves none. The bound is a body with no momentum, which may be
//! anywhere below the arc of the highest jump. `tests/playable` holds that every real move keeps within it.

use std::cell::OnceCell;

use super::{Aim, Footing, Footings, Grip, Place};
use crate::{
    base::{Area, Sub, TILE, TilePos},
    content::{Terrain, Tile},
    motion::feel::*,
};

/// A bit for each strip of a row of tiles. The widest kit has 121.
type Strips = u128;

/// By row. The tallest stage has 26, and one more lies below it.
type Region = [Strips; MOST_ROWS];
const MOST_ROWS: usize = 27;

const TICKS_PER_STRIP: i32 = 2;
/// As wide as the body runs in that time.
const STRIP: Sub = Sub(RUN_SPEED.0 * TICKS_PER_STRIP);
/// The longest run-up, from rest, covers no more.
const RUN_UP_STRIPS: usize = 5;
const NUDGE_STRIPS: usize = 2;

/// A stretch of water or of spring caps, with the footings that it might bring a body to.
type Relay = (Aim, Vec<Footing>);

/// Each by the row that holds the feet.
#[derive(Clone, Debug)]
pub struct Envelope {
    rows: Vec<Row>,
    /// Where the feet may be on landing there.
    targets: Vec<(usize, Strips, Footing)>,
    /// By [`JumpKey`].
    relays: [OnceCell<Vec<Relay>>; 2],
}

#[derive(Clone, Copy, Debug, Default)]
struct Row {
    free: Strips,
    /// Where nothing stops a fall to the next row.
    open_below: Strips,
    water: Strips,
    on_spring: Strips,
}

/// Water and spring caps throw a body high only while it is held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JumpKey {
    LetGo,
    Held,
}

struct Launch {
    row: usize,
    strips: Strips,
    feet_y: Sub,
    speed: Sub,
    run_up: usize,
}

impl Envelope {
    pub fn of(terrain: &Terrain, footings: &Footings) -> Envelope {
        let row = |y| {
            let tile = |x, dy| terrain.tile(TilePos::new(x, y + dy));
            let fits = |half_width, is_clear: &dyn Fn(i32) -> bool| {
                strips_of_runs(terrain.width(), half_width, is_clear)
            };
            // Feet can skim the top of a tile of spikes, if the head has room.
            let is_deadly = |x| {
                tile(x, -1) == Tile::Spikes
                    || [tile(x, 0), tile(x, -2)] == [Tile::Spikes, Tile::Solid]
            };
            Row {
                free: fits(BODY.half_width, &|x| ![tile(x, 0), tile(x, -1)].contains(&Tile::Solid))
                    & fits(HURT_BOX.half_width, &|x| !is_deadly(x)),
                open_below: fits(BODY.half_width, &|x| {
                    !terrain.bears_weight(TilePos::new(x, y + 1))
                }),
                water: fits(Sub::ZERO, &|x| tile(x, 0) == Tile::Water),
                on_spring: fits(-BODY.half_width, &|x| tile(x, 1) == Tile::Spring),
            }
        };
        let mut rows = Vec::from_iter((0..terrain.height()).map(row));
        rows.push(Row::default());
        let mut targets = Vec::new();
        for (footing, span) in footings.spans() {
            let (first, last) = (span.tiles.first, span.tiles.last);
            let (overhang, last_row) = match span.grip {
                Grip::Stand => (BODY.half_width, last.y),
                // The hands can take a ladder from the row below.
                Grip::Hang => (Sub::ZERO, last.y + 1),
            };
            let strips = strips_between(TILE * first.x - overhang, TILE * (last.x + 1) + overhang);
            targets.extend((first.y..=last_row).map(|y| (y as usize, strips, footing)));
        }
        Envelope { rows, targets, relays: Default::default() }
    }

    /// The footings on which a move might end, if it begins from `first` to `last` of one footing.
    pub fn range(
        &self,
        terrain: &Terrain,
        footings: &Footings,
        first: Place,
        last: Place,
    ) -> Vec<Footing> {
        let (row, feet) = (first.tile.y as usize, first.feet());
        let runs_up =
            first.grip == Grip::Stand && (footings.is_end(first) || footings.is_end(last));
        let is_mired = !runs_up && first == last && terrain.tile(first.tile) == Tile::Mire;
        let start = Launch {
            row,
            strips: strips_between(feet.x, last.feet().x),
            feet_y: feet.y,
            speed: if is_mired { MIRE_JUMP_SPEED } else { JUMP_SPEED },
            run_up: if runs_up { RUN_UP_STRIPS } else { 0 },
        };
        // Down and jump drops through all but rock.
        let dropped = Launch { row: row + 1, speed: Sub::ZERO, run_up: 0, ..start };
        let mut touched = [0; MOST_ROWS];
        [start, dropped].iter().for_each(|launch| self.fly(launch, &mut touched));
        self.range_from(touched, JumpKey::Held)
    }

    /// The water and spring caps by way of which a flight might come to a footing that is `wanted`.
    pub fn relays(
        &self,
        terrain: &Terrain,
        key: JumpKey,
        wanted: impl Fn(Footing) -> bool,
    ) -> impl Iterator<Item = Aim> {
        let relay = |tiles: Area, is_water| {
            let mut touched = [0; MOST_ROWS];
            let (tiles, below) = if is_water {
                (tiles, WAIST_HEIGHT)
            } else {
                (tiles.moved(TilePos::new(0, -1)), Sub::ZERO)
            };
            let strips = strips_between(
                TILE * tiles.first.x - BODY.half_width,
                TILE * (tiles.last.x + 1) + BODY.half_width,
            );
            (0..=usize::from(is_water))
                .for_each(|down| touched[tiles.first.y as usize + down] = strips);
            (Aim::at(tiles, below), self.range_from(touched, key))
        };
        let relays = self.relays[key as usize].get_or_init(|| {
            let mut relays = Vec::new();
            for (y, row) in (0..).zip(terrain.rows()).skip(1) {
                let mut first = TilePos::new(0, y);
                for run in row.chunk_by(|one, next| one == next) {
                    if matches!(run[0], Tile::Water | Tile::Spring) {
                        relays.push(relay(
                            Area::at(first, (run.len() as i32, 1)),
                            run[0] == Tile::Water,
                        ));
                    }
                    first.x += run.len() as i32;
                }
            }
            relays
        });
        relays
            .iter()
            .filter(move |(_, range)| range.iter().any(|&it| wanted(it)))
            .map(|&(aim, _)| aim)
    }

    /// Adds what the water and spring caps among `touched` throw a body to, and gives the footings.
    fn range_from(&self, mut touched: Region, key: JumpKey) -> Vec<Footing> {
        let (bounce, breach) = match key {
            JumpKey::Held => (SPRING_SPEED, BREACH_SPEED + GRAVITY),
            JumpKey::LetGo => (FALL_SPEED * BOUNCE_PERCENT / 100, Sub::ZERO),
        };
        let (mut launched, mut launches) = ([[0; 3]; MOST_ROWS], Vec::new());
        loop {
            for (row, (own, launched)) in self.rows.iter().zip(&mut launched).enumerate() {
                let floor_y = TILE * (row as i32 + 1);
                // The waist may be in the feet's row, or in the one above.
                let water_above = row.checked_sub(1).map_or(0, |above| self.rows[above].water);
                let ways_on = [
                    (own.on_spring, floor_y, bounce),
                    (own.water, floor_y - TILE + WAIST_HEIGHT, breach),
                    (water_above & !own.water, floor_y - TILE + Sub::HAIR, breach),
                ];
                for ((strips, feet_y, speed), launched) in ways_on.into_iter().zip(launched) {
                    let strips = strips & touched[row] & !*launched;
                    *launched |= strips;
                    launches.extend((strips != 0).then_some(Launch {
                        row,
                        strips,
                        feet_y,
                        speed,
                        run_up: 0,
                    }));
                }
            }
            if launches.is_empty() {
                break;
            }
            launches.drain(..).for_each(|launch| self.fly(&launch, &mut touched));
        }
        let hit = self.targets.iter().filter(|&&(row, strips, _)| touched[row] & strips != 0);
        let mut range = Vec::from_iter(hit.map(|&(.., footing)| footing));
        range.dedup();
        range
    }

    fn fly(&self, launch: &Launch, touched: &mut Region) {
        let region = &mut [0; MOST_ROWS][..self.rows.len()];
        region[launch.row] = launch.strips & self.rows[launch.row].free;
        let mut arc =
            highest_arc(launch.speed).map(|(speed, y)| (speed < Sub::ZERO, launch.feet_y + y));
        let mut tick = || arc.next().expect("an arc has no end");
        // One strip more, since the start lies anywhere within its own.
        let (mut ticks_to_spend, mut apex_y) =
            (TICKS_PER_STRIP * (launch.run_up as i32 + 1), launch.feet_y);
        while let (true, y) = tick() {
            (ticks_to_spend, apex_y) = (ticks_to_spend + 1, y);
        }
        let mut top = (apex_y - Sub::HAIR).tile().max(0) as usize;
        self.rise_and_sink(region, top);
        while top < self.rows.len() - 1 {
            // The time until the highest feet have fallen out of this row.
            ticks_to_spend += 1;
            while tick().1 <= TILE * (top as i32 + 1) {
                ticks_to_spend += 1;
            }
            let mut is_growing = true;
            while ticks_to_spend > 0 && is_growing {
                is_growing = false;
                for (strips, row) in
                    region.iter_mut().zip(&self.rows).skip(top).filter(|(it, _)| **it != 0)
                {
                    let wider = widened(*strips) & row.free;
                    is_growing |= wider != *strips;
                    *strips = wider;
                }
                self.rise_and_sink(region, top);
                ticks_to_spend -= TICKS_PER_STRIP;
            }
            touched[top] |= region[top];
            if !is_growing {
                return (top..region.len()).for_each(|row| touched[row] |= region[row]);
            }
            top += 1;
        }
    }

    fn rise_and_sink(&self, region: &mut [Strips], top: usize) {
        for row in (top + 1..region.len()).rev() {
            if region[row] == 0 {
                continue;
            }
            let (free, free_above) = (self.rows[row].free, self.rows[row - 1].free);
            // A head that clips a corner slips round it.
            let mut risen = region[row];
            if free_above & !region[row - 1] != 0 {
                risen |= (0..NUDGE_STRIPS).fold(risen & !free_above, |it, _| widened(it) & free);
            }
            region[row - 1] |= risen & free_above;
        }
        for row in top..region.len() - 1 {
            region[row + 1] |= region[row] & self.rows[row].open_below & self.rows[row + 1].free;
        }
    }
}

/// The speed and the height on each tick after leaving the ground at `speed`, with jump held.
pub(super) fn highest_arc(speed: Sub) -> impl Iterator<Item = (Sub, Sub)> {
    let next = |&(speed, y): &(Sub, Sub)| {
        let gravity = if speed.abs() < APEX_SPEED { GRAVITY / 2 } else { GRAVITY };
        let speed = (speed + gravity).min(FALL_SPEED);
        Some((speed, y + speed))
    };
    std::iter::successors(Some((-speed, Sub::ZERO)), next).skip(1)
}

fn widened(strips: Strips) -> Strips {
    strips | strips << 1 | strips >> 1
}

/// Both ends included.
fn strips_between(left: Sub, right: Sub) -> Strips {
    let [first, last] = [left, right].map(|x| x.0.max(0) / STRIP.0);
    (Strips::MAX << first) & !(Strips::MAX << (last + 1))
}

/// Where the middle of a body can be, if all of its width is to lie in columns that are clear.
fn strips_of_runs(columns: i32, half_width: Sub, is_clear: &dyn Fn(i32) -> bool) -> Strips {
    let (mut strips, mut first) = (0, 0);
    for x in (0..=columns).filter(|&x| x == columns || !is_clear(x)) {
        if first < x {
            strips |= strips_between(TILE * first + half_width, TILE * x - half_width);
        }
        first = x + 1;
    }
    strips
}
