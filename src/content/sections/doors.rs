//! Where a section's doors are, and whether its border keeps to them.

use super::{Kit, Problem, ProblemKind, Section, Terrain, Tile};
use crate::base::{Direction, Grid, Openings, TilePos};

/// The rows over a hatch that hold only air, platforms and ladders.
pub const HATCH_HEADROOM: i32 = 3;

/// The tiles of the border that an opening takes, in reading order.
pub fn door_tiles(kit: Kit, door: Direction) -> Vec<TilePos> {
    let (width, height) = kit.size();
    let side = |x| (height - 5..=height - 3).map(|y| TilePos::new(x, y)).collect();
    let hatch = |y| (width / 2 - 2..=width / 2 + 1).map(|x| TilePos::new(x, y)).collect();
    match door {
        Direction::Left => side(0),
        Direction::Right => side(width - 1),
        Direction::Up => hatch(0),
        Direction::Down => hatch(height - 1),
    }
}

/// Where one stands in a doorway. For Up, that is on the hatch of the room above.
pub fn threshold(kit: Kit, door: Direction) -> TilePos {
    let (width, height) = kit.size();
    match door {
        Direction::Left => TilePos::new(0, height - 3),
        Direction::Right => TilePos::new(width - 1, height - 3),
        Direction::Up => TilePos::new(width / 2 + 1, -2),
        Direction::Down => TilePos::new(width / 2 + 1, height - 2),
    }
}

impl Kit {
    /// The doors that a room of these glyphs has cut in its border.
    pub fn openings_in(self, glyphs: &Grid<char>) -> Openings {
        let is_cut = |&door: &Direction| door_tiles(self, door).iter().any(|&at| glyphs[at] != '#');
        Direction::ALL.into_iter().filter(is_cut).collect()
    }
}

impl Section {
    /// Every way in which the border and doors break the rules.
    pub(crate) fn shape_problems(&self) -> Vec<Problem> {
        let doors = self.openings.iter().filter_map(|door| self.misshapen(door));
        doors.chain(self.blocked_hatch()).chain(self.holes()).collect()
    }

    fn misshapen(&self, door: Direction) -> Option<Problem> {
        let (allowed, wanted): (&[Tile], _) = match door {
            Direction::Left | Direction::Right => (&[Tile::Air], "air (.)"),
            Direction::Up => (&[Tile::Air, Tile::Ladder], "air (.) or ladder (H)"),
            Direction::Down => (&[Tile::Platform], "platforms (-)"),
        };
        let mut tiles = door_tiles(self.kit, door);
        let span = format!("{} to {}", tiles[0], tiles[tiles.len() - 1]);
        tiles.retain(|&at| !allowed.contains(&self.terrain[at]));
        let at = *tiles.first()?;
        let cause = format!("The {door} door has `{}` at {at}", self.terrain[at].glyph());
        let remedy = format!("Make {span} {wanted}, or take {door} out of `openings`");
        Some(self.locate(Problem::new(ProblemKind::Door, cause, remedy), tiles))
    }

    fn blocked_hatch(&self) -> Option<Problem> {
        if !self.openings.has(Direction::Down) {
            return None;
        }
        let tiles: Vec<TilePos> = door_tiles(self.kit, Direction::Down)
            .into_iter()
            .flat_map(|at| (1..=HATCH_HEADROOM).map(move |rise| at.offset(0, -rise)))
            .filter(|&at| !matches!(self.terrain[at], Tile::Air | Tile::Platform | Tile::Ladder))
            .collect();
        let cause = format!("The hatch is blocked at {}", tiles.first()?);
        let remedy = "Keep the three rows above it to air, platforms and ladders";
        Some(self.locate(Problem::new(ProblemKind::Door, cause, remedy), tiles))
    }

    fn holes(&self) -> Option<Problem> {
        let (width, height) = self.kit.size();
        let doors: Vec<_> = self.openings.iter().flat_map(|d| door_tiles(self.kit, d)).collect();
        let on_border =
            |at: TilePos| [0, width - 1].contains(&at.x) || [0, height - 1].contains(&at.y);
        let is_hole =
            |&at: &TilePos| on_border(at) && !self.terrain.is_solid(at) && !doors.contains(&at);
        let tiles: Vec<TilePos> = self.terrain.positions().filter(is_hole).collect();
        let at = tiles.first()?;
        let remedy = match Direction::ALL.iter().find(|&&d| door_tiles(self.kit, d).contains(at)) {
            Some(door) => format!("Make it solid (#), or add {door} to `openings`"),
            None => "Make it solid (#)".to_owned(),
        };
        let cause = format!("The border has a hole at {at}");
        Some(self.locate(Problem::new(ProblemKind::Border, cause, remedy), tiles))
    }
}

impl Terrain {
    /// Sets a section in solid rock, with the hatch of the section above and its headroom over an Up
    /// door. The proof, arenas, camps and playtests all use this, so what is proved is what is played.
    pub fn in_rock(section: &Section, corner: TilePos, (width, height): (i32, i32)) -> Terrain {
        let mut terrain = Terrain::filled(width, height, Tile::Solid);
        terrain.paste(&section.terrain, corner);
        if section.openings.has(Direction::Up) {
            for door in door_tiles(section.kit, Direction::Up).into_iter().map(|at| corner + at) {
                terrain[door.above()] = Tile::Platform;
                (1..=HATCH_HEADROOM)
                    .for_each(|rise| terrain[door.offset(0, -1 - rise)] = Tile::Air);
            }
        }
        terrain
    }
}
