//! Random rooms with parts. In a sound one, nothing that anyone does leaves the hero short of a door.

use rand::{
    RngExt,
    seq::{IndexedRandom, IteratorRandom},
};
use twisted_tower::{
    Floor, Section, Seed,
    base::{Area, Point, Stream, TilePos, px},
    campaign::{Profile, Run},
    content::{Draft, Kit, Part, PartKind, Role, Theme, threshold},
    motion::{Action, Input},
    pilot::Navigator,
    prove,
    sim::{Event, PlayerId, World},
    store::{decode_save, encode_save},
};

use super::{
    random_room::{RandomRoom, Shape},
    trials::Outcome,
};
use crate::common::{MOVES, built_in_sections, mash};

const TRIES: usize = 60;
const KINDS: [PartKind; 7] = [
    PartKind::CLOCKWISE_WHEEL,
    PartKind::CLOCKWISE_WHEEL,
    PartKind::Swap { once: false },
    PartKind::Swap { once: false },
    PartKind::Swap { once: true },
    PartKind::Chance,
    PartKind::Brittle,
];

/// A random sound room, and then each random part that the prover lets pass. One at least has a lever.
pub fn room_with_parts(seed: u64) -> Section {
    let random = &mut Seed::from(seed).stream(0, "parts");
    let attempt = |seed| {
        let mut draft =
            Draft::read(RandomRoom::new(seed, Role::Room, Shape::WithEveryHazard).file.as_bytes())
                .unwrap();
        for _ in 0..TRIES {
            let changed = with_part(draft.clone(), random).filter(|_| draft.parts.len() < 3);
            draft = changed.filter(|it| prove(&it.to_section()).is_ok()).unwrap_or(draft);
        }
        Some(draft.to_section()).filter(Section::moves)
    };
    (0..).map(|again| seed + (again << 32)).find_map(attempt).unwrap()
}

fn with_part(mut draft: Draft, random: &mut Stream) -> Option<Draft> {
    let (kind, terrain) = (*KINDS.choose(random)?, draft.to_section().terrain().clone());
    let (width, height) = (random.random_range(1..=7), random.random_range(1..=5));
    let size = if kind.is_wheel() { (width + 1, width + 1) } else { (width, height) };
    let middle = terrain.positions().filter(|&at| terrain.has_room(at)).choose(random)?;
    let area = Area::at(middle.offset(-size.0 / 2, -size.1 / 2), size);
    (area.overlap(Area::all_of(&terrain)) == Some(area)).then_some(())?;
    let glyphs = if kind.is_wheel() { "###.-H^" } else { "###...-H^~T=" };
    let mut scribbled = || {
        let mut form =
            draft.glyphs.cropped(area).map(|&it| if glyphs.contains(it) { it } else { '.' });
        for _ in 0..random.random_range(1..=3) {
            let [from, to] = [(); 2].map(|()| form.positions().choose(random).unwrap());
            let glyph = glyphs.chars().choose(random).unwrap();
            Area::between(from, to).tiles().for_each(|at| form[at] = glyph);
        }
        form
    };
    let (first, second) = (scribbled(), scribbled());
    let has_second = matches!(kind, PartKind::Swap { .. } | PartKind::Chance);
    let mut part = Part {
        kind,
        area,
        drawn: Vec::from_iter(has_second.then_some(second)),
        levers: Vec::new(),
    };
    draft.glyphs.paste(&first, area.first);
    if kind.is_pulled() {
        let places =
            terrain.positions().filter(|&at| terrain.is_firm(at) && !area.grown(1).contains(at));
        let count = random.random_range(1..=3);
        part.levers = places.sample(random, count);
    }
    if kind.is_wheel() && size.0 % 2 == 1 && random.random() {
        Area::between(area.middle(), area.middle())
            .grown(1)
            .tiles()
            .for_each(|at| draft.glyphs[at] = '.');
        part.levers.push(area.middle());
    }
    draft.parts.push(part);
    Some(draft)
}

/// Returns how many pulls there were.
pub fn mash_and_leave(section: &Section, seed: u64) -> Result<usize, String> {
    let random = &mut Seed::from(seed).stream(0, "mashing");
    let kit = Kit::ALL.into_iter().find(|kit| kit.size().0 == section.terrain().width()).unwrap();
    let room = section.chosen(section.choices().choose(random).unwrap());
    let doors = Vec::from_iter(room.openings().iter().map(|door| threshold(kit, door)));
    let start = *doors.choose(random).unwrap();
    let mut world =
        World::deserted(Floor::of_one(&room, Theme::for_kit(kit), &seed.into(), 1, start));
    let (corner, levers) = (world.level().start - start, room.levers());
    let (keys, mut input, mut pulls) =
        ([&MOVES[..], &[Action::Interact, Action::Attack]].concat(), Input::NONE, 0);
    for &door in doors.iter().cycle().take(4) {
        // By way of a lever, or mashing would seldom meet one.
        _ = levers.choose(random).map(|&lever| walk(&mut world, corner + lever, 600));
        for _ in 0..random.random_range(30..400) {
            world.first_player_mut().spared_percent = 100;
            let has_pulled = match (random.random_range(0..40), levers.choose(random)) {
                (0, Some(&lever)) => world.pull_lever(corner + lever),
                (1, _) => {
                    world
                        .first_player_mut()
                        .body
                        .knock(Point::new(px(random.random_range(-4..=4)), px(-4)));
                    false
                }
                _ => false,
            };
            input = mash(input, &keys, random);
            world.step(&[input]);
            pulls += world.events().filter(|event| matches!(event, Event::Pulled(_))).count();
            if has_pulled && random.random_ratio(1, 8) {
                let save =
                    encode_save(&Profile { run: Some(Run::on(world)), ..Profile::default() });
                world = decode_save(save.as_bytes()).unwrap().profile.run.unwrap().into_world();
            }
        }
        for &door in &doors {
            walk(&mut world.clone(), corner + door, 6000)?;
        }
        walk(&mut world, corner + door, 6000)?;
    }
    Ok(pulls)
}

fn walk(world: &mut World, goal: TilePos, most_ticks: u32) -> Outcome {
    let (mut navigator, from) = (Navigator::new(world.level()), world.first_player().tile());
    let state = world.level().machines().first().map(|it| it.state().to_vec());
    for _ in 0..most_ticks {
        world.first_player_mut().spared_percent = 100;
        if world.first_player().body.standing_place(world.terrain()) == Some(goal) {
            return Ok(());
        }
        // Spikes hold the body where it fell, and then give it back.
        let is_held = world.first_player().spiked > 0;
        let Some(input) = navigator
            .input(world.seen_by(PlayerId::FIRST), goal)
            .or(is_held.then_some(Input::NONE))
        else {
            break;
        };
        world.step(&[input]);
    }
    Err(format!(
        "no way from {from} to {goal} in {state:?}: it ends at {}",
        world.first_player().tile()
    ))
}

#[test]
fn no_mashing_strands_the_hero_in_a_built_in_room_that_moves() {
    use rayon::prelude::*;
    let sections = Vec::from_iter(built_in_sections().into_iter().filter(Section::moves));
    sections.par_iter().enumerate().for_each(|(seed, section)| {
        let pulls = mash_and_leave(section, seed as u64);
        assert!(matches!(pulls, Ok(1..)), "{}: {pulls:?}", section.name());
    });
}
