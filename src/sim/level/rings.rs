//! A level that turns: where its rings rest now, and where its winches stand.

use super::{Ambush, Level};
use crate::{
    base::{Direction, Grid, Point, Px, Side, TILE, TILE_PX, TilePos},
    content::{Kit, Tile},
    dungeon::{COLUMNS, CellSet, Drum, FeatureKind, Floor, Setting},
};

#[derive(Clone, Debug)]
pub struct Rings {
    pub drum: Drum,
    pub setting: Setting,
    /// One for each of the drum's winches.
    pub stands: Vec<WinchStand>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WinchStand {
    pub place: TilePos,
    /// It has been used, and is a waystone.
    pub is_lit: bool,
}

/// Where one turn takes things. All that lies outside its ring stays put.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shift {
    pub kit: Kit,
    pub row: i32,
    /// To the right. A turn to the left has a negative number.
    pub columns: i32,
}

impl Rings {
    /// As the floor begins, if it turns.
    pub(in crate::sim) fn of(floor: &Floor) -> Option<Rings> {
        let drum = floor.drum()?.clone();
        let stand = |index| {
            let feature = floor.features.iter().find(|it| it.kind == FeatureKind::Winch(index))?;
            Some(WinchStand { place: feature.at, is_lit: false })
        };
        let stands = (0..drum.winches.len()).map(stand).collect::<Option<_>>()?;
        Some(Rings { drum, setting: Setting::default(), stands })
    }
}

impl Shift {
    pub fn cell(self, cell: TilePos) -> TilePos {
        let columns = if cell.y == self.row { self.columns } else { 0 };
        TilePos::new((cell.x + columns).rem_euclid(COLUMNS), cell.y)
    }

    pub fn tile(self, at: TilePos) -> TilePos {
        at.offset(self.tiles_for(at), 0)
    }

    /// A point goes as the tile that `holds` it does.
    pub fn point(self, point: Point, holds: fn(Point) -> TilePos) -> Point {
        Point::new(point.x + TILE * self.tiles_for(holds(point)), point.y)
    }

    pub fn pixel(self, at: Px) -> Px {
        at.offset(TILE_PX * self.tiles_for(at.tile()), 0)
    }

    /// For a grid of tiles.
    fn grid<T>(self, grid: &mut Grid<T>) {
        let (width, height) = self.kit.size();
        (0..height).for_each(|y| grid.rotate_row(self.row * height + y, self.columns * width));
    }

    fn tiles_for(self, at: TilePos) -> i32 {
        let (width, height) = self.kit.size();
        let cell = TilePos::new(at.x.div_euclid(width), at.y.div_euclid(height));
        (self.cell(cell).x - cell.x) * width
    }
}

impl Level {
    pub fn rings(&self) -> Option<&Rings> {
        self.rings.as_ref()
    }

    pub fn winches(&self) -> &[WinchStand] {
        self.rings.as_ref().map_or(&[], |rings| &rings.stands)
    }

    /// The room that holds a tile, by the name that the drum has for it.
    pub fn room_of(&self, tile: TilePos) -> TilePos {
        self.setting().room_in(self.cell_of(tile))
    }

    /// By the names that the drum has for them.
    pub fn explored_rooms(&self) -> CellSet {
        let explored = self.explored.iter().filter(|&(_, &is_seen)| is_seen);
        explored.map(|(cell, _)| self.setting().room_in(cell)).collect()
    }

    /// Whether the room in a cell has an opening that way which meets rock.
    pub fn is_shut(&self, cell: TilePos, way: Direction) -> bool {
        self.rings.as_ref().is_some_and(|Rings { drum, setting, .. }| {
            let room = setting.room_in(cell);
            drum.openings(room).has(way) && drum.beyond(*setting, room, way).is_none()
        })
    }

    pub fn setting(&self) -> Setting {
        self.rings.as_ref().map(|rings| rings.setting).unwrap_or_default()
    }

    /// Where a tile lies if the rings go from one setting to another.
    pub fn carried(&self, at: TilePos, from: Setting, to: Setting) -> TilePos {
        let row = self.cell_of(at).y;
        Shift { kit: self.theme.kit, row, columns: to.stop(row) - from.stop(row) }.tile(at)
    }

    /// What a turn of a winch would do.
    pub fn shift(&self, winch: usize, side: Side) -> Option<Shift> {
        let Rings { drum, setting, .. } = self.rings.as_ref()?;
        let row = drum.winches.get(winch)?.ring;
        let gap = drum.turned(*setting, row, side).stop(row) - setting.stop(row);
        let columns = (gap * side.sign()).rem_euclid(COLUMNS) * side.sign();
        Some(Shift { kit: self.theme.kit, row, columns })
    }

    pub(in crate::sim) fn turn(&mut self, winch: usize, shift: Shift) {
        let Some(Rings { setting, stands, .. }) = &mut self.rings else { return };
        *setting = setting.with(shift.row, setting.stop(shift.row) + shift.columns);
        stands[winch].is_lit = true;
        let plan = &mut self.plan;
        let places = ([&mut plan.start, &mut plan.exit].into_iter())
            .chain(plan.torches.iter_mut().chain(&mut plan.reachable).chain(&mut self.fights))
            .chain(stands.iter_mut().map(|stand| &mut stand.place))
            .chain(self.trodden.iter_mut().map(|trodden| &mut trodden.at));
        places.for_each(|at| *at = shift.tile(*at));
        for machine in &mut self.machines {
            let places = machine.secret.iter_mut().chain([&mut machine.corner]);
            places.for_each(|at| *at = shift.tile(*at));
            if let Ambush::Set(wave) = &mut machine.ambush {
                wave.iter_mut().for_each(|enemy| enemy.go_round(shift));
            }
        }
        shift.grid(&mut self.terrain);
        self.explored.rotate_row(shift.row, shift.columns);
        self.foreseen.rotate_row(shift.row, shift.columns);
        self.fit_doors();
    }

    /// Shuts the hatches that meet rock, and the doors of each ambush that is sprung.
    pub(super) fn fit_doors(&mut self) {
        if let Some(Rings { drum, setting, .. }) = &self.rings {
            drum.fit_hatches(*setting, self.plan.theme.kit, &mut self.terrain);
        }
        let barred = self.machines.iter().filter(|machine| machine.is_barred());
        barred.flat_map(|machine| machine.doorways()).for_each(|at| self.terrain[at] = Tile::Solid);
        self.changes += 1;
    }
}
