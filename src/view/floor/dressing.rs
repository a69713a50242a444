//! Shares out the wall among breaches and landmarks, then scatters a theme's dressing by its rules.

use super::{
    backdrops::{Backdrops, wall_color},
    breaches::{Breach, Breacher, first_view},
    tileset::variant,
    wall_space::{Tally, places},
};
use crate::{
    base::{Grid, Px, Rect, TILE_PX, TilePos, scramble},
    content::{Dressing, Glow, Placement, SpriteId, Terrain, Theme, Tile},
    sim::LevelPlan,
};

const PILLAR_PER_MILLE: u64 = 110;
const BACKDROP_SPACING_PX: i32 = 130;
const BREACH_SPACING_PX: i32 = 56;
const CLUTTER_SPACING_PX: i32 = 24;
const PILLAR_HEIGHTS: std::ops::RangeInclusive<i32> = 4..=10;
const LANDMARKS_PER_FLOOR: usize = 4;
/// Rock may hide this much of a landmark's edge, and none of its middle.
const LANDMARK_HIDDEN_PERCENT: i32 = 15;

/// From back to front.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Layer {
    Window,
    Wall,
    Clutter,
    Foreground,
}

pub(super) struct Piece {
    pub sprite: SpriteId,
    pub at: Px,
    pub flipped: bool,
    pub layer: Layer,
    pub glow: Option<Glow>,
    /// Picks its variant, or where in its loop it starts.
    pub phase: usize,
}

impl Piece {
    pub fn area(&self) -> Rect {
        self.sprite.area(0, self.at, self.flipped)
    }
}

/// Each roll is a hash of its tile, so a change in one place leaves the rest as it was.
pub(super) fn dress(
    terrain: &Terrain,
    theme: &Theme,
    backdrops: &Backdrops,
    salt: u64,
    keep_clear: &[Rect],
    plan: Option<&LevelPlan>,
) -> (Vec<Piece>, Vec<Breach>) {
    let mut taken = Grid::filled(terrain.width(), terrain.height(), [false; 2]);
    for at in keep_clear.iter().flat_map(|area| area.tiles()).filter(|&at| terrain.contains(at)) {
        taken[at] = [true; 2];
    }
    let mut dresser =
        Dresser { terrain, backdrops, taken, pieces: Vec::new(), breaches: Vec::new() };
    // What shows at the start has first choice of the wall, and the few landmarks have the next.
    let breacher = plan.map(|plan| Breacher { terrain, plan, wall: wall_color(theme), salt });
    let mut cells = Vec::from_iter(backdrops.frames.positions());
    if let Some(breacher) = &breacher {
        let (start, view) = (breacher.plan.start, first_view(breacher.plan.start));
        cells.sort_by_key(|&cell| cell.steps_to(backdrops.cell_of(start)));
        let is_seen = |cell: &mut TilePos| backdrops.area_of(*cell).overlap(view).is_some();
        cells.extract_if(.., is_seen).for_each(|cell| dresser.try_breach(breacher, cell));
    }
    // A section that is shown alone has none, or it would be in every one.
    for rule in
        theme.dressing.iter().filter(|rule| rule.place == Placement::Landmark && plan.is_some())
    {
        dresser.place_landmarks(rule, salt);
    }
    if let Some(breacher) = &breacher {
        cells.into_iter().for_each(|cell| dresser.try_breach(breacher, cell));
    }
    let air: Vec<TilePos> = terrain.positions().filter(|&at| terrain[at] == Tile::Air).collect();
    let chosen = |rule: usize, per_mille: u64| {
        let salt = scramble(salt ^ rule as u64);
        air.iter()
            .copied()
            .filter(move |&at| scramble(salt ^ variant(at) as u64) % 1000 < per_mille)
    };
    for (number, rule) in theme.dressing.iter().enumerate() {
        chosen(number, rule.per_mille.into()).for_each(|at| dresser.try_piece(rule, at));
    }
    chosen(theme.dressing.len(), PILLAR_PER_MILLE).for_each(|at| dresser.try_pillar(theme, at));
    (dresser.pieces, dresser.breaches)
}

struct Dresser<'a> {
    terrain: &'a Terrain,
    backdrops: &'a Backdrops,
    /// On the back wall, and in front of it.
    taken: Grid<[bool; 2]>,
    pieces: Vec<Piece>,
    breaches: Vec<Breach>,
}

impl Dresser<'_> {
    fn try_breach(&mut self, breacher: &Breacher, cell: TilePos) {
        let (room, terrain) = (self.backdrops.area_of(cell), self.terrain);
        let is_taken = |at| self.taken.get(at).is_none_or(|taken| taken[0]);
        let has_room = |area: Rect| {
            let others = self.breaches.iter().map(|it| it.area.inset(-BREACH_SPACING_PX));
            others.chain(self.pieces.iter().map(Piece::area)).all(|it| it.overlap(area).is_none())
        };
        if let Some(breach) = breacher.best_in(room, has_room, is_taken) {
            // Clutter keeps out of the view too.
            for (plane, area) in [breach.area, breach.opening()].into_iter().enumerate() {
                let tiles = area.tiles().filter(|&at| terrain.contains(at));
                tiles.for_each(|at| self.taken[at][plane] = true);
            }
            self.breaches.push(breach);
        }
    }

    /// In rooms that do not touch, so that each is met by itself.
    fn place_landmarks(&mut self, rule: &Dressing, salt: u64) {
        let frames = &self.backdrops.frames;
        let mut cells = Vec::from_iter(frames.positions().filter(|&cell| rule.suits(frames[cell])));
        cells.sort_by_key(|&cell| scramble(!salt ^ variant(cell) as u64));
        let mut marked: Vec<TilePos> = Vec::new();
        for cell in cells {
            let is_apart = marked.iter().all(|other| other.steps_to(cell) > 1);
            if marked.len() < LANDMARKS_PER_FLOOR && is_apart && self.try_landmark(rule, cell) {
                marked.push(cell);
            }
        }
    }

    /// Where least of it is hidden, and for choice where it stands on rock.
    fn try_landmark(&mut self, rule: &Dressing, cell: TilePos) -> bool {
        let (terrain, room) = (self.terrain, self.backdrops.area_of(cell));
        let rock = Tally::of(room, |at| terrain.is_solid(at));
        let crossed = Tally::of(room, |at| terrain.tile(at) != Tile::Air);
        let taken = Tally::of(room, |at| self.taken.get(at).is_none_or(|taken| taken[0]));
        let Rect { w, h, .. } = rule.sprite.source(0);
        let fits = |area: &Rect| {
            let middle =
                Rect::around(area.centre(), (w - 2 * TILE_PX).max(1), (h - 2 * TILE_PX).max(1));
            rock.within(middle) + taken.within(middle) == 0
                && rock.percent_of(*area) + taken.percent_of(*area) <= LANDMARK_HIDDEN_PERCENT
        };
        let flaws = |area: &Rect| {
            let footing = Rect { y: area.bottom(), h: 1, ..*area };
            let overhang = footing.tiles().filter(|&at| !terrain.is_solid(at)).count() as i32;
            2 * (rock.within(*area) + overhang) + crossed.within(*area) + 4 * taken.within(*area)
        };
        let Some(area) = places(room, Px::new(w, h)).filter(fits).min_by_key(flaws) else {
            return false;
        };
        area.tiles().filter(|&at| terrain.contains(at)).for_each(|at| self.taken[at][0] = true);
        self.pieces.push(Piece {
            sprite: rule.sprite,
            at: area.corner() - rule.sprite.area(0, Px::ZERO, false).corner(),
            flipped: false,
            layer: Layer::Wall,
            glow: rule.light,
            phase: variant(cell),
        });
        true
    }

    fn try_piece(&mut self, rule: &Dressing, tile: TilePos) {
        if !rule.suits(self.backdrops.frames[self.backdrops.cell_of(tile)]) {
            return;
        }
        let (terrain, corner, phase) = (self.terrain, Px::corner_of(tile), variant(tile));
        let wall_on_right = !terrain.is_solid(tile.offset(-1, 0));
        let (at, flipped) = match rule.place {
            Placement::Landmark => return,
            Placement::Window | Placement::Wall => (corner, false),
            Placement::Floor => (tile.floor().into(), phase % 2 == 0),
            Placement::Ceiling => (corner.offset(TILE_PX / 2, 0), phase % 2 == 0),
            Placement::Corner | Placement::Side => {
                (corner.offset(TILE_PX * i32::from(wall_on_right), 0), wall_on_right)
            }
        };
        let layer = match rule.place {
            _ if rule.foreground => Layer::Foreground,
            Placement::Window => Layer::Window,
            Placement::Wall => Layer::Wall,
            _ => Layer::Clutter,
        };
        let piece = Piece { sprite: rule.sprite, at, flipped, layer, glow: rule.light, phase };
        let area = piece.area();
        let rests_on = |dx, dy| {
            let edge =
                area.tiles().filter(|at| if dx == 0 { at.y == tile.y } else { at.x == tile.x });
            edge.into_iter().all(|at| terrain.is_solid(at.offset(dx, dy)))
        };
        let wall = if wall_on_right { 1 } else { -1 };
        let is_held = match rule.place {
            Placement::Window | Placement::Wall | Placement::Landmark => true,
            Placement::Floor => rests_on(0, 1),
            Placement::Ceiling => rests_on(0, -1),
            Placement::Corner => rests_on(0, -1) && rests_on(wall, 0),
            Placement::Side => rests_on(wall, 0),
        };
        // What hangs must not be taken for something to bump into.
        let clearance = if rule.place == Placement::Ceiling { TILE_PX } else { 0 };
        if is_held
            && !self.repeats(&piece)
            && self.claim(Rect { h: area.h + clearance, ..area }, layer)
        {
            self.pieces.push(piece);
        }
    }

    /// Two of a kind on one wall give the dice away.
    fn repeats(&self, piece: &Piece) -> bool {
        let reach =
            if piece.layer == Layer::Clutter { CLUTTER_SPACING_PX } else { BACKDROP_SPACING_PX };
        let near = Rect::around(piece.at, reach * 2, reach * 2);
        let is_alike = |other: &Piece| {
            other.sprite == piece.sprite || [other.layer, piece.layer] == [Layer::Window; 2]
        };
        self.pieces.iter().any(|other| near.contains(other.at) && is_alike(other))
    }

    fn try_pillar(&mut self, theme: &Theme, top: TilePos) {
        let base = self.terrain.ground_below(top);
        let height = base.y - top.y + 1;
        let spans = self.terrain.is_solid(top.above()) && self.terrain.is_solid(base.below());
        let area = Rect::at(Px::corner_of(top), TILE_PX, height * TILE_PX);
        let has_neighbour = [-1, 1]
            .iter()
            .any(|&dx| self.taken.get(base.offset(dx, 0)).is_some_and(|taken| taken[0]));
        if !spans
            || has_neighbour
            || !PILLAR_HEIGHTS.contains(&height)
            || !self.claim(area, Layer::Wall)
        {
            return;
        }
        for tile in area.tiles() {
            let sprite = match tile {
                _ if tile == top => theme.sprites.pillar_top,
                _ if tile == base => theme.sprites.pillar_base,
                _ => theme.sprites.pillar_middle,
            };
            let at = Px::corner_of(tile);
            self.pieces.push(Piece {
                sprite,
                at,
                flipped: false,
                layer: Layer::Wall,
                glow: None,
                phase: variant(tile),
            });
        }
    }

    fn claim(&mut self, area: Rect, layer: Layer) -> bool {
        let is_backdrop = matches!(layer, Layer::Window | Layer::Wall);
        let plane = usize::from(!is_backdrop);
        let is_free = |at: TilePos| match self.terrain.tile(at) {
            Tile::Air => !self.taken[at][plane],
            Tile::Platform | Tile::Ladder => layer == Layer::Window && !self.taken[at][plane],
            _ => false,
        };
        let room = self.backdrops.area_of(self.backdrops.cell_of(area.corner().tile()));
        let fits = room.overlap(area) == Some(area) && area.tiles().all(is_free);
        if fits {
            area.tiles().for_each(|at| self.taken[at][plane] = true);
        }
        fits
    }
}
