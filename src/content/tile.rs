//! What a glyph means, and questions about a map of tiles.

use crate::base::{Grid, TilePos};

/// Everything that affects movement.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Air,
    Solid,
    Platform,
    Ladder,
    Spikes,
}

impl Tile {
    /// A marker's glyph reads as air.
    pub fn from_glyph(glyph: char) -> Option<Tile> {
        match glyph {
            '#' => Some(Tile::Solid),
            '.' | ' ' => Some(Tile::Air),
            '-' => Some(Tile::Platform),
            'H' => Some(Tile::Ladder),
            '^' => Some(Tile::Spikes),
            _ => Marker::from_glyph(glyph).map(|_| Tile::Air),
        }
    }

    pub const fn glyph(self) -> char {
        match self {
            Tile::Air => '.',
            Tile::Solid => '#',
            Tile::Platform => '-',
            Tile::Ladder => 'H',
            Tile::Spikes => '^',
        }
    }
}

/// A place that an author offers for something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marker {
    /// The start, the exit, a shrine or a waystone.
    Landmark,
    Walker,
    Flier,
    Chest,
    Resource,
    Light,
    /// A chest that may need more than base moves.
    SecretChest,
}

impl Marker {
    const ALL: [Marker; 7] = [
        Self::Landmark,
        Self::Walker,
        Self::Flier,
        Self::Chest,
        Self::Resource,
        Self::Light,
        Self::SecretChest,
    ];

    pub fn from_glyph(glyph: char) -> Option<Marker> {
        Marker::ALL.into_iter().find(|marker| marker.glyph() == glyph)
    }

    pub const fn glyph(self) -> char {
        match self {
            Self::Landmark => '@',
            Self::Walker => 'e',
            Self::Flier => 'f',
            Self::Chest => '$',
            Self::Resource => '*',
            Self::Light => 'i',
            Self::SecretChest => '?',
        }
    }

    pub const fn must_be_reachable(self) -> bool {
        matches!(self, Self::Landmark | Self::Chest | Self::Resource)
    }
}

/// Every glyph but air's, with its name. Tiled's tileset is in this order, so only add to the end.
pub const GLYPHS: [(char, &str); 11] = [
    ('#', "Solid"),
    ('-', "Platform"),
    ('H', "Ladder"),
    ('^', "Spikes"),
    ('@', "Landmark"),
    ('e', "Walking enemy"),
    ('f', "Flying enemy"),
    ('$', "Chest"),
    ('*', "Resource"),
    ('i', "Light"),
    ('?', "Secret chest"),
];

/// The tiles of a section or a floor. All around them is rock.
pub type Terrain = Grid<Tile>;

impl Terrain {
    /// Reads a map drawn in glyphs. Anything unknown or missing is rock.
    pub fn from_rows(rows: &[impl AsRef<str>]) -> Terrain {
        let rows: Vec<Vec<char>> = rows.iter().map(|row| row.as_ref().chars().collect()).collect();
        let width = rows.iter().map(Vec::len).max().unwrap_or(0);
        Grid::from_fn(width as i32, rows.len() as i32, |at| {
            let glyph = rows[at.y as usize].get(at.x as usize);
            glyph.copied().and_then(Tile::from_glyph).unwrap_or(Tile::Solid)
        })
    }

    pub fn glyphs(&self) -> Grid<char> {
        Grid::from_fn(self.width(), self.height(), |at| self[at].glyph())
    }

    #[inline]
    pub fn tile(&self, at: TilePos) -> Tile {
        self.get(at).copied().unwrap_or(Tile::Solid)
    }

    #[inline]
    pub fn is_solid(&self, at: TilePos) -> bool {
        self.tile(at) == Tile::Solid
    }

    /// Whether feet that come down on this tile's top edge stop there.
    #[inline]
    pub fn bears_weight(&self, at: TilePos) -> bool {
        match self.tile(at) {
            Tile::Solid | Tile::Platform => true,
            Tile::Ladder => self.tile(at.above()) != Tile::Ladder,
            Tile::Air | Tile::Spikes => false,
        }
    }

    /// A ladder carries on through a platform that rests on it, so a hatch needs no jump.
    #[inline]
    pub fn is_climbable(&self, at: TilePos) -> bool {
        match self.tile(at) {
            Tile::Ladder => true,
            Tile::Platform => self.tile(at.below()) == Tile::Ladder,
            _ => false,
        }
    }

    /// Whether a body 1 tile wide and 2 tall, with its feet here, touches no rock and no spikes.
    pub fn has_room(&self, feet: TilePos) -> bool {
        let is_clear = |at| !matches!(self.tile(at), Tile::Solid | Tile::Spikes);
        is_clear(feet) && is_clear(feet.above())
    }

    pub fn is_standing_place(&self, feet: TilePos) -> bool {
        self.bears_weight(feet.below()) && self.has_room(feet)
    }

    /// Where something let go at `at` ends: on the ground, or in spikes.
    pub fn ground_below(&self, mut at: TilePos) -> TilePos {
        while self.tile(at) != Tile::Spikes && !self.bears_weight(at.below()) {
            at = at.below();
        }
        at
    }

    /// The steps from `sources` to each tile that a body could pass to, gravity aside.
    pub fn open_space(&self, sources: impl IntoIterator<Item = TilePos>) -> Grid<Option<u16>> {
        let size = (self.width(), self.height());
        Grid::distances(size, sources, |at, direction| self.has_room(at.step(direction)))
    }
}
