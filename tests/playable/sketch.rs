//! A room in the drawing, and the random strokes that go into it. Nothing here makes it sound.

use rand::{
    RngExt,
    seq::{IndexedRandom, IteratorRandom},
};
use twisted_tower::{
    base::{Direction, Grid, Openings, Stream, TilePos},
    content::{HATCH_HEADROOM, Kit, door_tiles},
};

#[derive(Clone)]
pub struct Sketch {
    kit: Kit,
    openings: Openings,
    pub glyphs: Grid<char>,
}

impl Sketch {
    pub fn of_rock(kit: Kit, openings: Openings) -> Sketch {
        let (width, height) = kit.size();
        let mut sketch = Sketch { kit, openings, glyphs: Grid::filled(width, height, '#') };
        sketch.clear_doors();
        sketch
    }

    fn is_inside(&self, at: TilePos) -> bool {
        (1..self.glyphs.width() - 1).contains(&at.x)
            && (1..self.glyphs.height() - 1).contains(&at.y)
    }

    /// Draws over those tiles of a box that hold one of `over`. The box grows up and to the right.
    pub fn fill(&mut self, foot: TilePos, (width, height): (i32, i32), glyph: char, over: &str) {
        for at in (0..width).flat_map(|dx| (0..height).map(move |dy| foot.offset(dx, -dy))) {
            if self.is_inside(at) && over.contains(self.glyphs[at]) {
                self.glyphs[at] = glyph;
            }
        }
    }

    pub fn clear_doors(&mut self) {
        for door in self.openings.iter() {
            for at in door_tiles(self.kit, door) {
                match door {
                    Direction::Down => {
                        self.glyphs[at] = '-';
                        self.fill(at.above(), (1, HATCH_HEADROOM), '.', "#^~%T=!x");
                    }
                    _ if self.glyphs[at] == 'H' => {}
                    _ => self.glyphs[at] = '.',
                }
            }
        }
    }

    /// The lowest tile of each doorway that the hero's feet pass through.
    pub fn thresholds(&self) -> Vec<TilePos> {
        let threshold = |door| match (door, door_tiles(self.kit, door)[2]) {
            (Direction::Down, hatch) => hatch.above(),
            (_, at) => at,
        };
        self.openings.iter().map(threshold).collect()
    }

    /// Across at the height of the lower end, and then up a shaft with some way to climb it.
    pub fn dig(&mut self, one: TilePos, other: TilePos, random: &mut Stream) {
        let (high, low) = if one.y < other.y { (one, other) } else { (other, one) };
        let size = ((low.x - high.x).abs() + 1, random.random_range(2..=6));
        self.fill(TilePos::new(low.x.min(high.x), low.y), size, '.', "#");
        let (foot, rise) = (TilePos::new(high.x, low.y), low.y - high.y);
        if rise == 0 {
            return;
        }
        let width = random.random_range(1..=4);
        self.fill(foot.offset(1 - width, 0), (width, rise + 2), '.', "#");
        let (rung, apart) = *[('H', 1), ('H', 1), ('-', 3), ('-', 2), ('=', 3), ('=', 2), ('T', 5)]
            .choose(random)
            .unwrap();
        for y in (high.y + 1..=low.y).step_by(apart) {
            self.fill(TilePos::new(high.x, y), (1, 1), rung, ".");
        }
    }

    pub fn any_inside(&self, random: &mut Stream) -> TilePos {
        let (width, height) = self.kit.size();
        TilePos::new(random.random_range(1..width - 1), random.random_range(3..height - 1))
    }

    pub fn any_air(&self, random: &mut Stream) -> Option<TilePos> {
        let places = self.glyphs.positions();
        places.filter(|&at| self.is_inside(at) && self.glyphs[at] == '.').choose(random)
    }

    pub fn any_ground(&self, random: &mut Stream) -> Option<TilePos> {
        let is_ground = |&at: &TilePos| {
            self.is_inside(at) && self.glyphs[at] == '.' && "#-".contains(self.glyphs[at.below()])
        };
        self.glyphs.positions().filter(is_ground).choose(random)
    }

    /// One stroke that is mostly of this glyph, laid as an author would, or as none would.
    pub fn add(&mut self, glyph: char, random: &mut Stream) {
        let (Some(air), Some(ground)) = (self.any_air(random), self.any_ground(random)) else {
            return;
        };
        let longest = *[2, 4, 4, 10].choose(random).unwrap();
        let (width, depth) = (random.random_range(1..=longest), random.random_range(1..=4));
        let ground = ground.offset(-random.random_range(0..width), 0);
        match (glyph, random.random_range(0..8)) {
            (_, 0) => self.fill(air, (width, 1), glyph, ".#-"),
            ('.', _) => self.fill(air.offset(-2, depth - 2), (width + 2, depth + 2), '.', "#"),
            ('#', _) => self.fill(air, (width, depth), '#', "."),
            ('H', _) => self.fill(ground, (1, 2 * depth + 1), 'H', ".-="),
            ('~', 1..=2) => self.fill(ground, (width, depth), '~', "."),
            ('~', _) => self.fill(ground.offset(0, depth), (width, depth), '~', "#"),
            ('^' | '%', 1..=4) => self.fill(ground.below(), (width, 1), glyph, "#"),
            ('=' | 'T', 1..=3) => {
                self.fill(ground.offset(0, 2), (width, 1), '^', "#.");
                self.fill(ground.below(), (width, 1), glyph, "#-");
            }
            ('-' | '=' | 'T', _) => self.fill(air, (width, 1), glyph, "."),
            ('!' | 'x', 1..=3) => {
                self.fill(ground, (width + 3, 1), glyph, ".");
                self.fill(ground.offset(width / 2 + 1, 0), (depth.min(2), 1), '^', "!x");
            }
            _ => self.fill(ground, (width, 1), glyph, "."),
        }
        self.clear_doors();
    }

    pub fn has(&self, glyph: char) -> bool {
        self.glyphs.iter().any(|(_, &own)| own == glyph)
    }

    /// `fields` go before the openings.
    pub fn file(&self, fields: &str) -> String {
        let row = |row: &[char]| format!("        \"{}\",\n", String::from_iter(row));
        format!(
            "Section(\n    version: 1, name: \"Random\", weight: 1000, {fields}\n    openings: {:?},\n    rows: [\n{}    ],\n)\n",
            Vec::from_iter(self.openings.iter()),
            String::from_iter(self.glyphs.rows().map(row)),
        )
    }
}
