//! Warnings about a section.

use crate::{
    base::TilePos,
    content::{EnemyKind, Id, Marker, Problem, ProblemKind, Section, Theme, Tile},
};

/// What is allowed, but probably not meant.
pub fn oddities(section: &Section) -> Vec<Problem> {
    let terrain = &section.terrain;
    let odd = |cause: String, remedy: &str, tiles| {
        section.locate(Problem::new(ProblemKind::Oddity, cause, remedy), tiles)
    };
    let mut warnings = Vec::new();
    let floats = |&at: &TilePos| terrain[at] == Tile::Spikes && !terrain.bears_weight(at.below());
    let floating: Vec<TilePos> = terrain.positions().filter(floats).collect();
    if let Some(at) = floating.first() {
        let cause = format!("The spikes at {at} stand on nothing");
        warnings.push(odd(cause, "Spikes point up: put rock under them", floating));
    }
    let is_loose = |&at: &TilePos| match terrain[at] {
        Tile::Vent | Tile::Plate => !terrain.bears_weight(at.below()),
        Tile::Water | Tile::Mire => [at.below(), at.offset(-1, 0), at.offset(1, 0)]
            .into_iter()
            .any(|next| terrain.tile(next) == Tile::Air),
        _ => false,
    };
    let loose: Vec<TilePos> = terrain.positions().filter(is_loose).collect();
    if let Some(&at) = loose.first() {
        let cause = format!("Nothing holds the `{}` at {at}", terrain[at].glyph());
        warnings.push(odd(cause, "Put rock under it, and round a pool", loose));
    }
    for at in section.marked(Marker::Walker).chain(section.marked(Marker::SecretChest)) {
        if !terrain.is_standing_place(terrain.ground_below(at)) {
            let cause = format!("The marker at {at} has no safe ground below, and is not used");
            warnings.push(odd(cause, "Move it over a place 2 tiles high with no spikes", vec![at]));
        }
    }
    for wish in &section.spawns {
        if !section
            .marked(Marker::Walker)
            .chain(section.marked(Marker::Flier))
            .any(|at| at == wish.at)
        {
            let cause = format!("`spawns` names {}, where there is no `e` or `f`", wish.at);
            warnings.push(odd(
                cause,
                "Give the marker's column and row, counted from 0",
                Vec::new(),
            ));
        } else if let Some(kind) =
            wish.kind.as_ref().filter(|kind| EnemyKind::placeable(kind).is_none())
        {
            let remedy = format!(
                "The enemies are: {}",
                Vec::from_iter(
                    Id::<EnemyKind>::all().filter(|kind| !kind.is_guardian()).map(Id::as_str)
                )
                .join(", ")
            );
            warnings.push(odd(format!("There is no enemy {kind:?}"), &remedy, vec![wish.at]));
        }
    }
    for name in section.themes.iter().filter(|name| Theme::named(name).is_none()) {
        let remedy = format!("The themes are: {}", Theme::names());
        warnings.push(odd(format!("There is no theme {name:?}"), &remedy, Vec::new()));
    }
    warnings
}
