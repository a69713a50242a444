//! Which winch to turn, and which way. One that explores knows what its map shows, and no more.

use super::errands::{Deed, Errand};
use crate::{
    base::TilePos,
    dungeon::{CellSet, Turn},
    sim::{Rings, Viewpoint},
};

pub(super) struct TurnPlanner<'a> {
    rings: &'a Rings,
    world: Viewpoint<'a>,
    here: TilePos,
    /// The rooms to which it knows a walk.
    region: CellSet,
    known: CellSet,
}

impl<'a> TurnPlanner<'a> {
    /// `None` on a floor that does not turn.
    pub fn of(world: Viewpoint<'a>, explores: bool) -> Option<TurnPlanner<'a>> {
        let level = world.world.level();
        let rings = level.rings()?;
        let known = if explores { level.explored_rooms() } else { CellSet::ALL };
        let here = level.room_of(world.hero.safe_ground);
        let region = rings.drum.region(rings.setting, here, known);
        Some(TurnPlanner { rings, world, here, region, known })
    }

    /// Whether it knows a walk to the room of a place.
    pub fn is_joined(&self, place: TilePos) -> bool {
        self.region.has(self.world.level().room_of(place))
    }

    /// The first turn on the way to a place that walking does not lead to.
    pub fn toward(&self, place: TilePos) -> Option<Errand> {
        self.first_turn(CellSet::of(self.world.level().room_of(place)))
            .map(|turn| self.errand(turn))
    }

    /// The first turn on the way to rooms that it has not seen, and cannot walk to. With `only_untried`, that
    /// must be of a ring that has never moved: the exit lies beyond such a turn, so it is worth making at once.
    pub fn toward_the_unknown(&self, only_untried: bool) -> Option<Errand> {
        let Rings { drum, stands, .. } = self.rings;
        let vault = CellSet::from_iter(drum.vault);
        let turn = self.first_turn(CellSet::ALL - self.known - self.region - vault)?;
        let mut winches = drum.winches.iter().zip(stands);
        let is_tried =
            winches.any(|(it, stand)| it.ring == drum.winches[turn.winch].ring && stand.is_lit);
        (!only_untried || !is_tried).then(|| self.errand(turn))
    }

    fn first_turn(&self, goals: CellSet) -> Option<Turn> {
        self.rings.drum.turns_to(self.rings.setting, self.here, self.known, goals)?.first().copied()
    }

    fn errand(&self, Turn { winch, side }: Turn) -> Errand {
        Errand { place: self.rings.stands[winch].place, deed: Deed::Turn(side) }
    }
}
