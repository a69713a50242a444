//! Whether a section is sound, and if not, why.

use rustc_hash::FxHashSet;

use super::{Effort, Grip, Place, Stage};
use crate::{
    base::{Direction, TilePos},
    content::{Problem, ProblemKind, Refusal, Role, Section, Tile},
};

const REACH: &str = "a jump climbs 3 tiles and clears a pit of 4";

/// Proves, by running the game's own movement code, that a section is sound: its doors are in
/// order, each opening leads to every other and to every `@`, `$` and `*`, and no place in it is
/// a trap. A section that may be mirrored is proved both ways round.
///
/// # Errors
/// With every fault found, if it is not sound.
pub fn prove(section: &Section) -> Result<(), Refusal> {
    prove_form(section)?;
    if !section.may_mirror {
        return Ok(());
    }
    prove_form(&section.mirrored()).map_err(|Refusal(problems)| {
        let as_drawn = |problem: Problem| Problem {
            cause: format!(
                "Only when mirrored, with columns counted from the right: {}",
                problem.cause
            ),
            remedy: format!("{}. Or set `mirror: false`", problem.remedy),
            tiles: problem.tiles.iter().map(|&at| section.terrain.mirror(at)).collect(),
            ..problem
        };
        Refusal(problems.into_iter().map(as_drawn).collect())
    })
}

/// Proves a section the way round that it is.
pub fn prove_form(section: &Section) -> Result<(), Refusal> {
    Refusal::if_any(section.shape_problems())?;
    let mut stage = Stage::of(section);
    let (mut problems, mut goals) = (Vec::new(), Vec::new());
    for &(door, place) in &stage.doors {
        goals.push(Goal {
            place,
            shown_at: Stage::off(place.tile),
            name: format!("The {door} door"),
        });
    }
    for &(at, marker) in section.markers.iter().filter(|(_, marker)| marker.must_be_reachable()) {
        let ground = section.terrain.ground_below(at);
        let name = format!("The `{}` at {at}", marker.glyph());
        if section.terrain.tile(ground) == Tile::Spikes {
            let cause = format!("{name} is over spikes");
            let problem = Problem::new(ProblemKind::Marker, cause, "Move it over safe ground");
            problems.push(section.locate(problem, vec![at, ground]));
        } else if section.terrain.has_room(ground) && !section.terrain.is_firm(ground) {
            let cause =
                format!("{name} is over a spring cap, a crumbling ledge, a vent or a plate");
            let problem = Problem::new(ProblemKind::Marker, cause, "Move it over firm ground");
            problems.push(section.locate(problem, vec![at, ground]));
        } else {
            goals.push(Goal { place: Place::standing(Stage::onto(ground)), shown_at: at, name });
        }
    }
    if section.role == Role::Arena {
        match section.lair() {
            Some(at) => goals.push(Goal {
                place: Place::standing(Stage::onto(at)),
                shown_at: at,
                name: "The guardian".to_owned(),
            }),
            None => {
                let remedy = "Put an `e` over firm ground, with air 3 tiles wide and 6 high";
                problems.push(Problem::new(
                    ProblemKind::Marker,
                    "The arena has no place for its guardian",
                    remedy,
                ));
            }
        }
    }
    let reach = search(&mut stage, &goals);
    problems.extend(out_of_reach(section, &stage, &goals, &reach));
    problems.extend(no_way_back(section, &stage, &reach));
    // The other doorways are firm ground themselves.
    let has_only_up = section.openings.iter().eq([Direction::Up]);
    if problems.is_empty() && has_only_up && reachable_places(section).is_empty() {
        let remedy = "Leave a place with no spring cap, crumbling ledge, vent or plate";
        problems.push(Problem::new(
            ProblemKind::Unreachable,
            "No firm ground can be reached",
            remedy,
        ));
    }
    Refusal::if_any(problems)
}

/// Firm places that a sound section's doors lead to. It may miss those that are hard to reach.
pub fn reachable_places(section: &Section) -> Vec<TilePos> {
    let mut stage = Stage::of(section);
    let firm_places = |effort| {
        let mut places = stage.graph.explore(stage.doors[0].1, effort);
        places.retain(|place| place.grip == Grip::Stand && Stage::is_in_section(place.tile));
        places.sort_unstable();
        let tiles = places.into_iter().map(|place| Stage::off(place.tile));
        Vec::from_iter(tiles.filter(|&at| section.terrain.is_firm(at)))
    };
    let mut tries = [Effort::Common, Effort::Thorough].into_iter().map(firm_places);
    tries.find(|places| !places.is_empty()).unwrap_or_default()
}

pub(super) struct Goal {
    place: Place,
    shown_at: TilePos,
    name: String,
}

/// If the first door leads to every goal and every place leads to it, all lead to all.
pub(super) struct Reach {
    from_first_door: FxHashSet<Place>,
    pub to_first_door: FxHashSet<Place>,
}

/// Spends more effort, only where it could change the verdict, until the room is sound or nothing
/// is left to try. So sound rooms are quick, and every refusal has had a thorough search.
pub(super) fn search(stage: &mut Stage, goals: &[Goal]) -> Reach {
    let Stage { graph, doors, places } = stage;
    for &place in places.iter() {
        graph.moves(place, Effort::Steps);
    }
    loop {
        let from_first_door = graph.known_from(doors[0].1);
        let to_first_door = graph.known_to(doors[0].1, places);
        let misses_goal = goals.iter().any(|goal| !from_first_door.contains(&goal.place));
        let is_trap = |place: &Place| place.grip == Grip::Stand && !to_first_door.contains(place);
        let has_trap = places.iter().any(is_trap);
        let matters = |place: &&Place| {
            misses_goal && from_first_door.contains(place)
                || has_trap && !to_first_door.contains(place)
        };
        // Most ways on begin at the end of a ledge, so the ends go first.
        let rank = |place: Place| (graph.effort_spent(place), !graph.footings().is_end(place));
        let mut next: Vec<_> = places.iter().filter(matters).map(|&p| (rank(p), p)).collect();
        let lowest = next.iter().map(|&(rank, _)| rank).min();
        next.retain(|&(rank, _)| Some(rank) == lowest);
        let effort = match lowest {
            Some((Some(Effort::Steps), _)) => Effort::Common,
            Some((Some(Effort::Common), _)) => Effort::Thorough,
            _ => return Reach { from_first_door, to_first_door },
        };
        let is_news = |from: Place, to: Place| {
            from_first_door.contains(&from) && !from_first_door.contains(&to)
                || !to_first_door.contains(&from) && to_first_door.contains(&to)
        };
        if effort == Effort::Thorough {
            // These are slow and stop at the first find, so those nearest to a find go first.
            let gap = |place: Place| {
                places
                    .iter()
                    .filter(|&&other| is_news(place, other))
                    .map(|other| other.tile.steps_to(place.tile))
                    .min()
            };
            next.sort_by_cached_key(|&(_, place)| gap(place));
        }
        for (_, place) in next {
            let mut leads_to = graph.moves(place, effort).iter().map(|found| found.to);
            if effort == Effort::Thorough && leads_to.any(|to| is_news(place, to)) {
                break;
            }
        }
    }
}

fn out_of_reach(section: &Section, stage: &Stage, goals: &[Goal], reach: &Reach) -> Vec<Problem> {
    let missed = goals.iter().filter(|goal| !reach.from_first_door.contains(&goal.place));
    let explain = |goal: &Goal| {
        let cause = format!("{} cannot be reached from the {} door", goal.name, stage.doors[0].0);
        let remedy = if stage.places.contains(&goal.place) {
            bridge(stage, &reach.from_first_door, goal.place)
        } else {
            "Open a way to it 1 tile wide and 2 high, clear of spikes".to_owned()
        };
        section.locate(Problem::new(ProblemKind::Unreachable, cause, remedy), vec![goal.shown_at])
    };
    missed.map(explain).collect()
}

fn no_way_back(section: &Section, stage: &Stage, reach: &Reach) -> Vec<Problem> {
    let (first_door, threshold) = stage.doors[0];
    let mut problems = Vec::new();
    let mut explained = reach.to_first_door.clone();
    let doors = stage.doors.iter().map(|&(door, place)| (Some(door), place));
    // Lowest first, since ledges that only lead down into a pit are mended with the pit.
    let rest = stage.places.iter().rev().filter(|place| place.grip == Grip::Stand);
    for (door, place) in doors.chain(rest.map(|&place| (None::<Direction>, place))) {
        if explained.contains(&place) {
            continue;
        }
        explained.extend(stage.graph.known_to(place, &stage.places));
        let confined = stage.graph.known_from(place);
        let at = Stage::off(place.tile);
        let mut tiles = vec![at];
        let (kind, cause) = if let Some(door) = door {
            let cause = format!("The {first_door} door cannot be reached from the {door} door");
            (ProblemKind::Unreachable, cause)
        } else {
            let others =
                stage.places.iter().filter(|&&other| other != place && confined.contains(&other));
            tiles.extend(others.map(|other| Stage::off(other.tile)));
            (ProblemKind::Trap, format!("The place at {at} is a trap: no move leads out of it"))
        };
        let remedy = bridge(stage, &confined, threshold);
        explained.extend(confined);
        problems.push(section.locate(Problem::new(kind, cause, remedy), tiles));
    }
    problems
}

/// Names the shortest gap between the places in reach and those that lead to `goal`.
fn bridge(stage: &Stage, in_reach: &FxHashSet<Place>, goal: Place) -> String {
    let leading = stage.graph.known_to(goal, &stage.places);
    let open = |place: &Place| stage.graph.terrain().open_space([place.tile]);
    let near = stage.places.iter().filter(|place| in_reach.contains(place));
    let gaps = near.filter_map(|from| {
        let steps = open(from);
        let far = stage.places.iter().filter(|place| leading.contains(place));
        far.filter_map(|to| Some((steps[to.tile]?, from.tile, to.tile))).min()
    });
    match gaps.min() {
        Some((_, from, to)) => {
            let (from, to) = (Stage::off(from), Stage::off(to));
            format!("Add a ladder or platforms between {from} and {to}: {REACH}")
        }
        None => "Open a way between them 1 tile wide and 2 high, clear of spikes".to_owned(),
    }
}
