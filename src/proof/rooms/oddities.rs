//! Warnings about a section.

use super::odd_parts::odd_parts;
use crate::{
    base::TilePos,
    content::{
        CAMP_DEPTHS, DEPTHS, Encounter, EnemyKind, Id, Marker, Problem, ProblemKind, Role, Section,
        Theme, Tile, guardians_of,
    },
};

const UNDER: &str = "Put rock or a platform under it";
const ROUND: &str = "Put rock under the pool and at its sides";

/// What is allowed, but probably not meant.
pub fn oddities(section: &Section) -> Vec<Problem> {
    let mut warnings = Vec::new();
    let keeps_rules = section.part_problems().is_empty();
    let choices = if keeps_rules { section.choices() } else { vec![section.first_state()] };
    let rooms = Vec::from_iter(choices.iter().map(|choice| section.chosen(choice)));
    for (room, choice) in rooms.iter().zip(choices) {
        for odd in odd_tiles(room)
            .into_iter()
            .chain(keeps_rules.then(|| odd_parts(room)).into_iter().flatten())
        {
            if warnings.iter().all(|known: &Problem| known.cause != odd.cause) {
                warnings.push(Problem {
                    state: Some(choice.clone()).filter(|it| !it.is_empty()),
                    ..odd
                });
            }
        }
    }
    warnings.extend(odd_fields(section, &rooms));
    warnings
}

fn warning(section: &Section, cause: String, remedy: &str, tiles: Vec<TilePos>) -> Problem {
    section.locate(Problem::new(ProblemKind::Oddity, cause, remedy), tiles)
}

fn odd_tiles(section: &Section) -> Vec<Problem> {
    let terrain = &section.terrain;
    let odd = |cause, remedy: &str, tiles| warning(section, cause, remedy, tiles);
    let mut warnings = Vec::new();
    // Those of a wheel may be on any side of its rock.
    let turns =
        |at| section.parts.iter().any(|part| part.kind.is_wheel() && part.area.contains(at));
    let floats = |&at: &TilePos| {
        terrain[at] == Tile::Spikes && !terrain.bears_weight(at.below()) && !turns(at)
    };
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
    for (tile, remedy) in
        [(Tile::Vent, UNDER), (Tile::Plate, UNDER), (Tile::Water, ROUND), (Tile::Mire, ROUND)]
    {
        let loose =
            Vec::from_iter(terrain.positions().filter(|&at| terrain[at] == tile).filter(is_loose));
        if let Some(at) = loose.first() {
            warnings.push(odd(
                format!("Nothing holds the `{}` at {at}", tile.glyph()),
                remedy,
                loose,
            ));
        }
    }
    let count = |marker| section.marked(marker).count();
    if section.role == Role::Camp
        && (count(Marker::Landmark) < 5
            || count(Marker::Chest) < 3
            || count(Marker::Walker) + count(Marker::Flier) > 0)
    {
        let cause = "A camp has a start, an exit, a merchant, a fire, a shrine and three wares, and no enemies";
        warnings.push(odd(
            cause.to_owned(),
            "Give it five `@` and three `$`, and no `e` or `f`. What finds no place is left out",
            Vec::new(),
        ));
    }
    for at in section.marked(Marker::Walker).chain(section.marked(Marker::SecretChest)) {
        if !terrain.is_standing_place(terrain.ground_below(at)) {
            let cause = format!("The marker at {at} has no safe ground below, and is not used");
            warnings.push(odd(cause, "Move it over a place 2 tiles high with no spikes", vec![at]));
        }
    }
    warnings
}

/// `rooms` are the section with each choice of its chance forms.
fn odd_fields(section: &Section, rooms: &[Section]) -> Vec<Problem> {
    let odd = |cause, remedy: &str, tiles| warning(section, cause, remedy, tiles);
    let can_be_named = |at: TilePos| {
        let markers = [Marker::Walker, Marker::Flier, Marker::Chest, Marker::Resource];
        rooms.iter().any(|room| markers.iter().any(|&it| room.markers.contains(&(at, it))))
    };
    let mut warnings = Vec::new();
    for wish in &section.spawns {
        if !can_be_named(wish.at) {
            let cause =
                format!("`spawns` names {}, where there is no `e`, `f`, `$` or `*`", wish.at);
            warnings.push(odd(
                cause,
                "Give the marker's column and row, counted from 0",
                Vec::new(),
            ));
        } else if let Some(kind) = wish.unknown_kind() {
            let enemies = Id::<EnemyKind>::all().filter(|kind| !kind.is_guardian()).map(Id::as_str);
            let [enemies, events] =
                [Vec::from_iter(enemies), Id::<Encounter>::all().map(Id::as_str).collect()]
                    .map(|ids| ids.join(", "));
            let remedy = format!("The enemies are: {enemies}. The events are: {events}");
            warnings.push(odd(format!("There is no enemy {kind:?}"), &remedy, vec![wish.at]));
        }
    }
    for name in section.themes.iter().filter(|name| Theme::named(name).is_none()) {
        let remedy = format!("The themes are: {}", Theme::names());
        warnings.push(odd(format!("There is no theme {name:?}"), &remedy, Vec::new()));
    }
    // A name that is no theme at all has a warning of its own.
    let is_misspelt = section.themes.iter().any(|name| Theme::named(name).is_none());
    warnings.extend(never_chosen(section).filter(|_| !is_misspelt || section.role == Role::Arena));
    warnings
}

/// A section whose kit, `themes` and `depths` together suit no floor.
pub fn never_chosen(section: &Section) -> Option<Problem> {
    let kit = section.kit;
    let natives = || Theme::all().iter().filter(|theme| theme.kit == kit);
    let (cause, remedy) = if section.role == Role::Arena {
        let guardians = Id::<EnemyKind>::all().filter(|kind| kind.is_guardian());
        let homes = guardians.map(|kind| {
            let Theme { name, kit, .. } = kind.home_theme();
            format!("{kit} in the {name} at depth {}", kind.first_depth)
        });
        let homes = Vec::from_iter(homes).join(", or ");
        let remedy = format!("Let its size, `themes` and `depths` allow {homes}");
        section
            .guardians()
            .next()
            .is_none()
            .then_some(("No guardian can use this arena", remedy))?
    } else if !natives().any(|theme| DEPTHS.into_iter().any(|it| section.suits(theme, it))) {
        let names = Vec::from_iter(natives().map(|theme| theme.name.as_str())).join(" or ");
        let remedy = format!("{kit} are for the {names}: put one in `themes`, or leave it empty");
        ("No floor can use this section", remedy)
    } else {
        let is_used =
            |theme: &Theme| depths_for(section.role, theme).any(|it| section.suits(theme, it));
        let theme = natives().find(|theme| section.suits(theme, *section.depths.start()))?;
        let depths = Vec::from_iter(depths_for(section.role, theme).map(|it| it.to_string()));
        let remedy = format!("Let its `depths` allow one of {}", depths.join(", "));
        (!natives().any(is_used)).then_some(("No floor of a climb can use this section", remedy))?
    };
    Some(Problem::new(ProblemKind::Oddity, cause, remedy))
}

/// Those at which a climb may meet a room, or a camp, in this theme.
fn depths_for(role: Role, theme: &Theme) -> impl Iterator<Item = u32> {
    DEPTHS.filter(move |&depth| match role {
        Role::Camp => CAMP_DEPTHS.iter().any(|depths| depths.contains(&depth)),
        _ if depth == 1 => theme.name == Theme::first().name,
        _ => guardians_of(depth).next().is_none(),
    })
}
