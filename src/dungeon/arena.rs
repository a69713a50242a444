//! A guardian's floor: one authored room.

use super::{Feature, FeatureKind, Floor, FloorKind, Spawn};
use crate::{
    base::{Seed, Side},
    content::{EnemyKind, Id, Marker, Section, Theme, asset},
};

/// The guardian of a leg, if it has one.
pub fn guardian_at(leg: u32) -> Option<Id<EnemyKind>> {
    Id::<EnemyKind>::all().find(|kind| kind.is_guardian() && kind.first_depth == leg)
}

pub fn arena_of(guardian: Id<EnemyKind>) -> Section {
    let path = format!("arenas/{}.ron", guardian.as_str());
    Section::read(asset(&path)).unwrap_or_else(|why| panic!("assets/{path}: {why}"))
}

pub(super) fn build(
    guardian: Id<EnemyKind>,
    seed: &Seed,
    depth: u32,
    theme: &'static Theme,
) -> Floor {
    let arena = arena_of(guardian);
    let start = arena.marked(Marker::Landmark).next().expect("an arena has a start");
    let mut floor = Floor::of_one(&arena, theme, seed, depth, start);
    let corner = floor.start - start;
    floor.kind = FloorKind::Guardian;
    floor.exit = corner + arena.marked(Marker::Landmark).last().unwrap_or(start);
    floor.features.retain(|feature| feature.kind == FeatureKind::Torch);
    let kind = FeatureKind::Enemy(Spawn {
        kind: guardian,
        facing: Side::Left,
        is_elite: false,
        post: None,
    });
    floor.features.extend(arena.marked(Marker::Walker).map(|at| Feature { at: corner + at, kind }));
    floor
}
