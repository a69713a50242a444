//! The part of an arena that a guardian's idea is made of.

use crate::{
    base::{Area, Point, Side, Ticks, TilePos},
    content::{Idea, Part, PartKind, Tile},
    sim::{Level, Machine},
};

/// A wheel that hangs higher than this is out of reach of antlers.
const ANTLER_TILES: i32 = 2;
/// The least room between a lever and the middle of the roof, for a lunge to fit.
const LUNGE_TILES: i32 = 4;

/// As it is now, in the floor's own tiles.
#[derive(Clone, Debug)]
pub struct Works {
    pub area: Area,
    pub middle: Point,
    pub form: u8,
    pub changed_at: Option<Ticks>,
    pub levers: Vec<TilePos>,
    /// The ground that the guardian keeps to.
    pub ledge: Area,
    pub lair: TilePos,
}

impl Works {
    /// The index of the first part that will serve.
    pub(super) fn find(level: &Level, idea: Idea, lair: TilePos) -> Option<usize> {
        let machine = level.machine_of(lair)?;
        let serves = |(index, part): (usize, &Part)| {
            Works::of(level, lair, index)
                .is_some_and(|works| works.serves(idea, part, machine, level))
        };
        machine.room.parts().iter().enumerate().position(serves)
    }

    pub(super) fn of(level: &Level, lair: TilePos, index: usize) -> Option<Works> {
        let machine = level.machine_of(lair)?;
        let (part, form, changed_at) = machine.parts().nth(index)?;
        Some(Works {
            area: part.area.moved(machine.corner),
            middle: machine.axle(part),
            form,
            changed_at,
            levers: part.levers.iter().map(|&at| machine.corner + at).collect(),
            ledge: level.terrain().ledge_through(lair),
            lair,
        })
    }

    fn serves(&self, idea: Idea, part: &Part, machine: &Machine, level: &Level) -> bool {
        let (is_wheel, is_swap) =
            (part.kind.is_wheel(), part.kind == PartKind::Swap { once: false });
        let is_over_ledge =
            (self.ledge.first.x..=self.ledge.last.x).contains(&self.middle.tile().x);
        let has_levers_beyond = |middle: TilePos, tiles: i32| {
            let is_beyond = |side: Side, at: &TilePos| {
                self.ledge.contains(*at) && (at.x - middle.x) * side.sign() >= tiles
            };
            Side::BOTH.into_iter().all(|side| self.levers.iter().any(|at| is_beyond(side, at)))
        };
        match idea {
            Idea::Throne => is_wheel && self.area.contains(self.seat(level).below()),
            Idea::Antlers => {
                is_wheel
                    && is_over_ledge
                    && (0..=ANTLER_TILES).contains(&(self.lair.y - self.area.last.y))
            }
            Idea::Reel => part.hub().is_some() && is_over_ledge && self.area.last.y < self.lair.y,
            Idea::Hourglass => is_wheel && has_levers_beyond(self.middle.tile(), 2),
            Idea::Sluice => {
                let den = self.lair.above() - machine.corner;
                is_swap && part.area.contains(den) && machine.room.terrain()[den] == Tile::Water
            }
            Idea::Tail => is_swap && has_levers_beyond(self.ledge.middle(), LUNGE_TILES),
        }
    }

    /// The top of whatever a wheel has over its axle.
    pub fn seat(&self, level: &Level) -> TilePos {
        level.terrain().ground_below(TilePos::new(self.middle.tile().x, self.area.first.y - 1))
    }

    /// As near to that end of the ledge as a guardian fits.
    pub fn end(&self, side: Side) -> Point {
        let Area { first, last } = self.ledge;
        if side == Side::Left { first.offset(1, 0) } else { last.offset(-1, 0) }.floor()
    }

    /// Of the middle of the part.
    pub fn side_of(&self, point: Point) -> Side {
        Side::of((point.x - self.middle.x).signum()).unwrap_or(Side::Right)
    }

    /// Those that lie further that way than a point.
    pub fn levers_beyond(&self, point: Point, side: Side) -> Vec<TilePos> {
        let is_beyond = |at: &TilePos| (at.floor().x - point.x).signum() == side.sign();
        self.levers.iter().copied().filter(is_beyond).collect()
    }
}
