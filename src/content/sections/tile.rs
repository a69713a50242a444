//! What a glyph means, and questions about a map of tiles.

use crate::base::{Area, Grid, Side, TilePos};

/// Everything that affects movement, or hurts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Air,
    Solid,
    Platform,
    Ladder,
    Spikes,
    Water,
    Mire,
    /// A platform that throws a jump high.
    Spring,
    /// A platform that gives way, and comes back.
    Crumbling,
    /// Shoots flame upward, by the clock.
    Vent,
    /// Shoots spears up, once it is trodden on.
    Plate,
    /// The middle of a wheel, which is caught as a ladder is. A lever makes it, and no glyph.
    Hub,
}

/// How many tiles a vent's flame fills, its own among them.
pub const FLAME_TILES: i32 = 3;

impl Tile {
    /// A marker's glyph reads as air.
    pub fn from_glyph(glyph: char) -> Option<Tile> {
        match glyph {
            '#' => Some(Tile::Solid),
            '.' | ' ' => Some(Tile::Air),
            '-' => Some(Tile::Platform),
            'H' => Some(Tile::Ladder),
            '^' => Some(Tile::Spikes),
            '~' => Some(Tile::Water),
            '%' => Some(Tile::Mire),
            'T' => Some(Tile::Spring),
            '=' => Some(Tile::Crumbling),
            '!' => Some(Tile::Vent),
            'x' => Some(Tile::Plate),
            _ => Marker::from_glyph(glyph).map(|_| Tile::Air),
        }
    }

    pub const fn glyph(self) -> char {
        match self {
            Tile::Air | Tile::Hub => '.',
            Tile::Solid => '#',
            Tile::Platform => '-',
            Tile::Ladder => 'H',
            Tile::Spikes => '^',
            Tile::Water => '~',
            Tile::Mire => '%',
            Tile::Spring => 'T',
            Tile::Crumbling => '=',
            Tile::Vent => '!',
            Tile::Plate => 'x',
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
pub const GLYPHS: [(char, &str); 17] = [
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
    ('~', "Water"),
    ('%', "Mire"),
    ('T', "Spring cap"),
    ('=', "Crumbling ledge"),
    ('!', "Flame vent"),
    ('x', "Spear plate"),
];

/// The tiles of a section or a floor. All around them is rock.
pub type Terrain = Grid<Tile>;

impl Terrain {
    /// Reads a map drawn in glyphs. Anything unknown or missing is rock.
    pub fn from_rows(rows: &[impl AsRef<str>]) -> Terrain {
        Terrain::from_glyphs(&Grid::of_lines(rows, '#'))
    }

    pub fn from_glyphs(glyphs: &Grid<char>) -> Terrain {
        let mut terrain = glyphs.map(|&glyph| Tile::from_glyph(glyph).unwrap_or(Tile::Solid));
        // A marker under water leaves no bubble of air.
        for (at, _) in glyphs.iter().filter(|&(_, &glyph)| Marker::from_glyph(glyph).is_some()) {
            if terrain.tile(at.above()) == Tile::Water {
                terrain[at] = Tile::Water;
            }
        }
        terrain
    }

    pub fn glyphs(&self) -> Grid<char> {
        self.map(|tile| tile.glyph())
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
            Tile::Solid | Tile::Platform | Tile::Spring | Tile::Crumbling => true,
            Tile::Ladder => self.tile(at.above()) != Tile::Ladder,
            Tile::Air
            | Tile::Spikes
            | Tile::Water
            | Tile::Mire
            | Tile::Vent
            | Tile::Plate
            | Tile::Hub => false,
        }
    }

    /// A ladder carries on through a platform that rests on it, so a hatch needs no jump.
    #[inline]
    pub fn is_climbable(&self, at: TilePos) -> bool {
        match self.tile(at) {
            Tile::Ladder | Tile::Hub => true,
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

    /// A standing place that stays still and does no harm, however long one waits there.
    pub fn is_firm(&self, feet: TilePos) -> bool {
        self.is_standing_place(feet)
            && !matches!(self.tile(feet.below()), Tile::Crumbling | Tile::Spring)
            && [feet, feet.above()]
                .into_iter()
                .all(|at| self.tile(at) != Tile::Plate && self.vent_under(at).is_none())
    }

    /// The standing places that run level with this one.
    pub fn ledge_through(&self, place: TilePos) -> Area {
        let [left, right] = Side::BOTH.map(|side| {
            let row = (1..).map(|steps| place.offset(side.sign() * steps, 0));
            row.take_while(|&at| self.is_standing_place(at)).last().unwrap_or(place)
        });
        Area::between(left, right)
    }

    /// The vent whose flame reaches this tile.
    pub fn vent_under(&self, at: TilePos) -> Option<TilePos> {
        let column = (0..FLAME_TILES).map(|depth| at.offset(0, depth));
        column.take_while(|&at| !self.is_solid(at)).find(|&at| self.tile(at) == Tile::Vent)
    }

    pub fn count(&self, wanted: impl Fn(Tile) -> bool) -> usize {
        self.rows().flatten().filter(|&&tile| wanted(tile)).count()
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
