//! Warnings about parts that do nothing, and markers that they keep from being used.

use super::{Stage, states::arising};
use crate::content::{Marker, PartKind, Problem, ProblemKind, Role, Section};

/// For a room that has been chosen, and whose parts keep the rules.
pub(super) fn odd_parts(room: &Section) -> Vec<Problem> {
    if room.parts.iter().all(|part| part.kind == PartKind::Chance) || room.openings.count() == 0 {
        return Vec::new();
    }
    let (states, terrain, mut warnings) = (arising(room), &room.terrain, Vec::new());
    let is_ever_open = |at| states.iter().any(|it| it.open_space[Stage::onto(at)].is_some());
    let odd = |cause: String, remedy| Problem::new(ProblemKind::Oddity, cause, remedy);
    for (index, part) in room.parts.iter().enumerate() {
        let can_be_stood_in =
            || part.area.tiles().any(|at| terrain.is_standing_place(at) && is_ever_open(at));
        let (cause, remedy) = match part.kind {
            PartKind::Ambush if !can_be_stood_in() => (
                "has no place to stand, so the room's foes never appear",
                "Lay it over the tiles that hold the hero's feet",
            ),
            PartKind::Ambush
                if !room
                    .markers
                    .iter()
                    .any(|(_, it)| matches!(it, Marker::Walker | Marker::Flier)) =>
            {
                ("has no foes, so it is never sprung", "Put an `e` or an `f` in the room")
            }
            // In an arena, a guardian may need no more of a wheel than that it turns.
            PartKind::Wheel { .. }
                if room.role == Role::Arena && part.levers.iter().any(|&at| is_ever_open(at)) =>
            {
                continue;
            }
            kind if kind.is_pulled() && part.tiles(terrain, 0) == part.tiles(terrain, 1) => {
                ("is the same after a pull", "Draw it so that its forms differ")
            }
            kind if kind.is_pulled() && !part.levers.iter().any(|&at| is_ever_open(at)) => {
                ("has only levers that are walled in", "Open a way to one")
            }
            _ => continue,
        };
        warnings.push(room.locate_part(
            index,
            odd(format!("The {} {cause}", part.name()), remedy),
            part.area.tiles().collect(),
        ));
    }
    let (levers, has_ambush) =
        (room.levers(), room.parts.iter().any(|part| part.kind == PartKind::Ambush));
    for &(at, marker) in &room.markers {
        let ground = terrain.ground_below(at);
        let (cause, remedy) = match marker {
            Marker::Light => continue,
            Marker::Walker | Marker::Flier
                if has_ambush && !is_ever_open(at) && !is_ever_open(ground) =>
            {
                ("is walled in, so the ambush cannot be won", "Open a way to it")
            }
            Marker::Walker | Marker::Flier => continue,
            _ if levers.contains(&ground) => {
                ("is on a lever, and is not used", "Move one of the two")
            }
            Marker::SecretChest if room.is_changed_at(ground) => (
                "has a place that a part changes, and is not used",
                "Move it off the part, and off the tiles above and below it",
            ),
            _ => continue,
        };
        warnings.push(
            room.locate(odd(format!("The `{}` at {at} {cause}", marker.glyph()), remedy), vec![at]),
        );
    }
    warnings
}
