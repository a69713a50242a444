//! Where the hero can be at rest: the nodes of the graph.

use serde::{Deserialize, Serialize};

use crate::{
    base::{Area, Grid, Point, Sub, TilePos, px},
    content::{Terrain, Tile},
    motion::{Body, Stance, feel::BODY, slide_x, slide_y},
};

/// A move counts only if it also works when begun this far to either side.
pub const MARGIN: Sub = px(4);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Grip {
    Stand,
    /// On a ladder.
    Hang,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Place {
    /// The tile that holds the feet.
    pub tile: TilePos,
    pub grip: Grip,
}

impl Place {
    /// From which the lever at this tile is worked.
    pub fn at_lever(tile: TilePos, terrain: &Terrain) -> Place {
        Place { tile, grip: if terrain.tile(tile) == Tile::Hub { Grip::Hang } else { Grip::Stand } }
    }

    pub const fn standing(tile: TilePos) -> Place {
        Place { tile, grip: Grip::Stand }
    }

    pub fn feet(self) -> Point {
        match self.grip {
            Grip::Stand => self.tile.floor(),
            Grip::Hang => self.tile.centre(),
        }
    }

    /// A body at rest here, shifted along its ledge or ladder as far toward `shift` as it fits.
    pub fn pose(self, terrain: &Terrain, shift: Sub) -> Body {
        let mut feet = self.feet();
        match self.grip {
            Grip::Stand => {
                slide_x(terrain, &mut feet, BODY, shift);
                Body::at_rest(feet, Stance::Ground)
            }
            Grip::Hang => {
                slide_y(terrain, &mut feet, BODY, shift);
                Body::at_rest(feet, Stance::Ladder)
            }
        }
    }

    /// The two places next to this one along its ledge or ladder, if they exist.
    fn neighbours(self) -> [Place; 2] {
        let tiles = match self.grip {
            Grip::Stand => [self.tile.offset(-1, 0), self.tile.offset(1, 0)],
            Grip::Hang => [self.tile.above(), self.tile.below()],
        };
        tiles.map(|tile| Place { tile, ..self })
    }
}

/// The number of an unbroken ledge or stretch of ladder.
pub type Footing = u16;

/// The places of one footing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    pub tiles: Area,
    pub grip: Grip,
}

impl Span {
    /// The leftmost, or the highest.
    pub fn first(self) -> Place {
        Place { tile: self.tiles.first, grip: self.grip }
    }

    pub fn last(self) -> Place {
        Place { tile: self.tiles.last, grip: self.grip }
    }

    pub fn places(self) -> impl Iterator<Item = Place> {
        self.tiles.tiles().map(move |tile| Place { tile, grip: self.grip })
    }
}

/// The places of a map, numbered by footing.
/// Two landings on one footing are the same for the proof, since a walk or a climb joins them.
#[derive(Clone, Debug)]
pub struct Footings {
    numbers: Grid<[Option<Footing>; 2]>,
    spans: Vec<Span>,
}

impl Footings {
    pub fn of(terrain: &Terrain) -> Footings {
        let numbers = Grid::filled(terrain.width(), terrain.height(), [None; 2]);
        let mut footings = Footings { numbers, spans: Vec::new() };
        for tile in terrain.positions().filter(|&tile| terrain.has_room(tile)) {
            if terrain.bears_weight(tile.below()) {
                footings.add(Place::standing(tile), Some(tile.offset(-1, 0)));
            }
            if terrain.is_climbable(tile) {
                let above = Some(tile.above()).filter(|_| !terrain.bears_weight(tile));
                footings.add(Place { tile, grip: Grip::Hang }, above);
            }
        }
        footings
    }

    fn add(&mut self, Place { tile, grip }: Place, after: Option<TilePos>) {
        let number =
            after.and_then(|tile| self.number(Place { tile, grip })).unwrap_or_else(|| {
                self.spans.push(Span { tiles: Area::between(tile, tile), grip });
                self.spans.len() as Footing - 1
            });
        self.spans[usize::from(number)].tiles.last = tile;
        self.numbers[tile][grip as usize] = Some(number);
    }

    pub fn spans(&self) -> impl Iterator<Item = (Footing, Span)> {
        (0..).zip(self.spans.iter().copied())
    }

    /// `None` if there is no such place.
    #[inline]
    pub fn number(&self, place: Place) -> Option<Footing> {
        self.numbers.get(place.tile)?[place.grip as usize]
    }

    pub fn joins(&self, one: Place, other: Place) -> bool {
        self.number(one).is_some() && self.number(one) == self.number(other)
    }

    pub fn is_end(&self, place: Place) -> bool {
        !place.neighbours().iter().all(|&next| self.joins(place, next))
    }

    /// Every place, in reading order.
    pub fn places(&self) -> impl Iterator<Item = Place> {
        let both = |tile| [Grip::Stand, Grip::Hang].map(|grip| Place { tile, grip });
        self.numbers.positions().flat_map(both).filter(|&place| self.number(place).is_some())
    }

    #[inline]
    pub fn place_of(&self, body: &Body, terrain: &Terrain) -> Option<Place> {
        match body.stance {
            Stance::Air => None,
            Stance::Ground => body.standing_place(terrain).map(Place::standing),
            Stance::Ladder => Some(Place { tile: body.feet.feet_tile(), grip: Grip::Hang })
                .filter(|&place| self.number(place).is_some()),
        }
    }
}
