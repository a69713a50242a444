//! The level: its terrain, traps and parts, what stands on it, and how much of it is on the map.

mod machine;
mod props;
mod rings;
mod sight;
mod traps;

use std::ops::Deref;

use crate::{
    base::{Grid, Seed, TilePos},
    content::{Terrain, Theme},
    dungeon::{COLUMNS, FloorKind, ROWS},
};

pub(super) use self::{machine::Motion, props::Props, sight::ray_end};
pub use self::{
    machine::{Ambush, Machine, TURN_TICKS},
    props::{Prop, PropKind},
    rings::{Rings, Shift, WinchStand},
    sight::can_see,
    traps::{Flame, LEDGE_HOLD_TICKS, PLATE_WARNING_TICKS, SPEAR_TICKS, TRAP_CYCLE_TICKS, Trodden},
};

/// Fights nearer to each other than this share one mark on the map.
const FIGHT_SPACING_TILES: i32 = 14;

/// What play never changes, except that a ring takes its places round with it.
#[derive(Clone, Debug)]
pub struct LevelPlan {
    pub seed: Seed,
    pub depth: u32,
    pub kind: FloorKind,
    pub theme: &'static Theme,
    pub start: TilePos,
    pub exit: TilePos,
    pub torches: Vec<TilePos>,
    /// Standing places that the proof reaches.
    pub reachable: Vec<TilePos>,
}

#[derive(Clone, Debug)]
pub struct Level {
    plan: LevelPlan,
    terrain: Terrain,
    trodden: Vec<Trodden>,
    machines: Vec<Machine>,
    rings: Option<Rings>,
    changes: u32,
    /// The cells that are on the map.
    explored: Grid<bool>,
    /// Those of them that nobody has entered yet.
    foreseen: Grid<bool>,
    fights: Vec<TilePos>,
    is_left: bool,
}

impl Deref for Level {
    type Target = LevelPlan;

    fn deref(&self) -> &LevelPlan {
        &self.plan
    }
}

impl Level {
    pub(super) fn new(
        plan: LevelPlan,
        mut terrain: Terrain,
        machines: Vec<Machine>,
        rings: Option<Rings>,
    ) -> Level {
        machines.iter().for_each(|machine| machine.mark_hubs(&mut terrain));
        Level {
            plan,
            terrain,
            trodden: Vec::new(),
            machines,
            rings,
            changes: 0,
            explored: Grid::filled(COLUMNS, ROWS, false),
            foreseen: Grid::filled(COLUMNS, ROWS, false),
            fights: Vec::new(),
            is_left: false,
        }
    }

    pub(super) fn resumed(
        self,
        explored: &[TilePos],
        foreseen: &[TilePos],
        fights: Vec<TilePos>,
        trodden: Vec<Trodden>,
        is_left: bool,
    ) -> Level {
        let [explored, foreseen] = [explored, foreseen]
            .map(|cells| Grid::from_fn(COLUMNS, ROWS, |cell| cells.contains(&cell)));
        Level { explored, foreseen, fights, trodden, is_left, ..self }
    }

    pub fn terrain(&self) -> &Terrain {
        &self.terrain
    }

    pub fn explored(&self) -> &Grid<bool> {
        &self.explored
    }

    pub fn foreseen(&self) -> &Grid<bool> {
        &self.foreseen
    }

    pub fn fights(&self) -> &[TilePos] {
        &self.fights
    }

    pub fn cell_of(&self, tile: TilePos) -> TilePos {
        let (width, height) = self.theme.kit.size();
        TilePos::new(tile.x / width, tile.y / height)
    }

    pub fn name(&self) -> String {
        if self.kind == FloorKind::Storm {
            "Coil camp".to_owned()
        } else {
            format!("Floor {}", self.depth)
        }
    }

    /// Returns whether nobody has been in that tile's cell before.
    pub(super) fn explore(&mut self, tile: TilePos) -> bool {
        let cell = self.cell_of(tile);
        let is_new = !self.explored[cell] || self.foreseen[cell];
        (self.explored[cell], self.foreseen[cell]) = (true, false);
        is_new
    }

    pub(super) fn reveal_map(&mut self) {
        for index in 0..self.reachable.len() {
            let cell = self.cell_of(self.reachable[index]);
            self.foreseen[cell] |= !self.explored[cell];
            self.explored[cell] = true;
        }
    }

    pub(super) fn note_fight(&mut self, at: TilePos) {
        if self.fights.iter().all(|fight| fight.steps_to(at) > FIGHT_SPACING_TILES) {
            self.fights.push(at);
        }
    }

    pub(super) fn is_left(&self) -> bool {
        self.is_left
    }

    pub(super) fn leave(&mut self) {
        self.is_left = true;
    }

    pub(super) fn plan_mut(&mut self) -> &mut LevelPlan {
        &mut self.plan
    }
}
