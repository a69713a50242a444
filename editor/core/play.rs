//! The three ways to try a room in the real game.

use twisted_tower::{
    Floor, Section, Seed,
    app::Playtest,
    base::{Direction, TilePos},
    campaign::practice_hero,
    content::{DEPTHS, Draft, Role, Theme},
    dungeon::Library,
    sim::World,
};

use crate::core::verdict::problems_of;

/// Time to find the keys, since the hero may be put down among enemies.
const GRACE_TICKS: u32 = 120;
const MOST_TRIES: u64 = 2000;

/// The room alone, with the hero on the standing place nearest to `near`. Its parts are as in `state`.
pub fn room(
    (draft, state): (&Draft, &[u8]),
    theme: &'static Theme,
    seed: &Seed,
    near: TilePos,
) -> Result<Playtest, String> {
    let section = playable(draft, state)?;
    if draft.openings.count() == 0 {
        return Err("Give the room an opening first.".to_owned());
    }
    let terrain = section.terrain_in(state);
    let below = terrain.ground_below(near);
    let places = terrain.positions().filter(|&at| terrain.is_standing_place(at));
    let start =
        places.min_by_key(|at| at.steps_to(below)).ok_or("The room has no place to stand.")?;
    let mut world =
        with_hero(Floor::of_one(&section, theme, seed, depth_of(draft), start), depth_of(draft));
    world.set_forms(state);
    world.disturb();
    Ok(Playtest::new(world, None))
}

/// A whole floor of built-in sections with this one among them, and the hero in it.
pub fn floor(draft: &Draft, theme: &'static Theme, seed: &Seed) -> Result<Playtest, String> {
    if !problems_of(draft).is_empty() {
        return Err("Only a sound room can go into a floor. Mend its problems first.".to_owned());
    } else if draft.role != Role::Room {
        return Ok(Playtest::alone(&draft.to_section(), theme, seed));
    }
    let mut library = Library::built_in().clone();
    let number = library.names().len();
    library.add(
        Draft { weight: 1000, mirror: false, themes: Vec::new(), ..draft.clone() }.to_section(),
    );
    for attempt in 0..MOST_TRIES {
        let floor = Floor::build_from(&library, &seed.plus(attempt), depth_of(draft), theme)
            .map_err(|why| why.to_string())?;
        if let Some(corner) =
            floor.rooms().iter().find(|room| room.number() == number).map(|room| room.corner)
        {
            let mut world = with_hero(floor, depth_of(draft));
            world.put_hero(corner + threshold(draft, None).unwrap_or_default());
            world.first_player_mut().mercy = GRACE_TICKS;
            return Ok(Playtest::new(world, None));
        }
    }
    Err(format!("The {} do not build from {}.", theme.name, draft.kit))
}

/// The pilot, from one door to another, with no enemies.
pub fn pilot(
    (draft, state): (&Draft, &[u8]),
    theme: &'static Theme,
    [from, to]: [Direction; 2],
) -> Result<Playtest, String> {
    let (Some(start), Some(goal)) = (threshold(draft, Some(from)), threshold(draft, Some(to)))
    else {
        return Err("The pilot needs two openings to go between.".to_owned());
    };
    let mut world =
        World::deserted(Floor::of_one(&playable(draft, state)?, theme, &0.into(), 1, start));
    world.set_forms(state);
    if !world.terrain().is_standing_place(world.level().start) {
        return Err(format!("The {from} door is blocked."));
    }
    let goal = world.level().start + (goal - start);
    Ok(Playtest::new(world, Some(goal)))
}

/// The standing place of a door, or of the first one. Up's lies above the room.
fn threshold(draft: &Draft, door: Option<Direction>) -> Option<TilePos> {
    let way = draft.openings.iter().find(|&way| door.is_none_or(|door| door == way))?;
    Some(twisted_tower::content::threshold(draft.kit, way))
}

/// An unsound room can be tried, but not one whose parts make no sense.
fn playable(draft: &Draft, state: &[u8]) -> Result<Section, String> {
    let section = draft.to_section();
    section
        .part_problems()
        .first()
        .map_or_else(|| Ok(section.chosen(state)), |problem| Err(problem.to_string()))
}

fn depth_of(draft: &Draft) -> u32 {
    draft.depths.0.clamp(*DEPTHS.start(), *DEPTHS.end())
}

fn with_hero(floor: Floor, depth: u32) -> World {
    World::new(floor, [practice_hero(depth)])
}

#[cfg(test)]
mod tests {
    use twisted_tower::{base::Px, input::Devices, render::Canvas};

    use super::*;

    fn steps() -> Draft {
        Draft::read(include_bytes!("../../tests/formats/section-v1.ron")).unwrap()
    }

    #[test]
    fn the_room_is_played_from_the_cursor_with_its_enemies() {
        let trial = room((&steps(), &[]), Theme::first(), &1.into(), TilePos::new(11, 3)).unwrap();
        assert_eq!(trial.world().first_player().tile(), TilePos::new(24 + 11, 16 + 7));
        assert!(trial.world().enemies().all().any(|enemy| enemy.kind.as_str() == "archer"));
    }

    #[test]
    fn a_whole_floor_starts_in_the_room() {
        let trial = floor(&steps(), Theme::first(), &1.into()).unwrap();
        let (terrain, corner) =
            (trial.world().terrain(), trial.world().first_player().tile().offset(0, -13));
        assert!(
            steps().to_section().terrain().iter().all(|(at, &tile)| terrain[corner + at] == tile)
        );
    }

    #[test]
    fn an_arena_is_tried_with_a_guardian_that_would_use_it_and_a_hero_of_that_depth() {
        let file = include_bytes!("../../tests/rooms/arenas/court-of-the-sun.ron");
        let met = |themes: &[&str], depths, shown| {
            let themes = themes.iter().map(|name| name.to_string()).collect();
            let draft = Draft { themes, depths, ..Draft::read(file).unwrap() };
            let trial = floor(&draft, Theme::named(shown).unwrap(), &1.into()).unwrap();
            let (world, guardian) = (trial.world(), trial.world().enemies().guardian().unwrap());
            assert_eq!(world.first_player().character, practice_hero(guardian.kind.first_depth));
            (guardian.kind.as_str(), world.level().theme.name.as_str())
        };
        let (king, sphinx) = (("king", "catacombs"), ("sphinx", "desert"));
        assert_eq!(met(&["desert"], (1, 12), "desert"), sphinx);
        assert_eq!(met(&["desert"], (1, 12), "catacombs"), sphinx);
        assert_eq!([met(&[], (1, 12), "catacombs"), met(&[], (1, 12), "desert")], [king, sphinx]);
        assert_eq!([met(&[], (1, 7), "desert"), met(&[], (5, 12), "catacombs")], [king, sphinx]);
        assert_eq!(met(&["desert"], (1, 3), "desert"), sphinx, "none can use it");
    }

    #[test]
    fn the_pilot_goes_from_door_to_door() {
        let mut trial =
            pilot((&steps(), &[]), Theme::first(), [Direction::Right, Direction::Left]).unwrap();
        for _ in 0..100 {
            assert!(trial.frame(
                Devices::default(),
                std::time::Duration::from_millis(100),
                &mut Canvas::new(Px::new(1, 1))
            ));
        }
        assert_eq!(trial.world().first_player().tile(), TilePos::new(24, 16 + 13));
    }
}

#[test]
fn a_room_is_played_with_its_wheel_as_it_is_shown() {
    let draft = crate::core::document::Document::open("tests/formats/section-v2.ron".as_ref())
        .unwrap()
        .draft;
    let state = Vec::from_iter(draft.parts.iter().map(|part| 3 * u8::from(part.kind.is_wheel())));
    let trial = room((&draft, &state), Theme::first(), &1.into(), TilePos::new(2, 13)).unwrap();
    assert_eq!(trial.world().level().machines()[0].state(), state);
}
