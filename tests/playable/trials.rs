//! What it takes for a sound section to count as played, in each role.

use twisted_tower::{
    Floor, Section,
    base::TilePos,
    campaign::{Run, practice_hero},
    content::{EnemyKind, Id, Role, Theme, WeaponClass},
    dungeon::{FloorKind, Library},
    pilot::{PlayStyle, play_floor},
    proof::Stage,
    sim::{Character, PlayerId, PropKind, Usable, World},
};

/// Why not, if it could not be played.
pub type Outcome = Result<(), String>;

pub fn play(section: &Section, role: Role, seed: u64) -> Outcome {
    let mut library =
        if role == Role::Room { Library::built_in().clone() } else { Library::default() };
    library.add(section.clone());
    let fits = |theme: &&Theme| theme.kit.size().0 == section.terrain().width();
    let themes = Vec::from_iter(Theme::all().iter().filter(fits));
    let theme = themes[seed as usize / 12 % themes.len()];
    match role {
        Role::Room => room(&library, theme, seed),
        Role::Camp => camp(&library, theme, seed),
        Role::Arena => arena(&library, &themes, seed),
    }
}

fn leaves(world: World, style: PlayStyle, what: &str) -> Outcome {
    let mut run = Run::on(world);
    if play_floor(&mut run, style, |_| {}) {
        return Ok(());
    }
    let (world, (width, height)) = (run.world(), run.world().level().theme.kit.size());
    let (hero, at) = (world.first_player(), world.first_player().tile());
    let (own, tick) = (TilePos::new(at.x % width, at.y % height), world.tick());
    Err(format!("{what}: at {own} of a room on tick {tick}, with {} HP", hero.character.hp))
}

/// With any class of weapon, and unable to die, since the proof knows nothing of foes.
/// It has the level and relics of one who has come so far, and no found moves.
fn with_fighter(floor: Floor, depth: u32, seed: u64) -> World {
    let classes = Vec::from_iter(Id::<WeaponClass>::all());
    let typical = practice_hero(depth);
    let mut hero = Character::new(classes[seed as usize % classes.len()], depth);
    (hero.level, hero.perks, hero.relics) = (typical.level, typical.perks, typical.relics);
    let mut world = World::new(floor, [hero]);
    world.first_player_mut().spared_percent = 100;
    world
}

/// In a floor of built-in rooms: from each door to each other, to its remotest place and back,
/// and then the whole floor, empty and with its foes.
fn room(library: &Library, theme: &'static Theme, seed: u64) -> Outcome {
    let (own, depth) = (library.names().len() - 1, 1 + seed as u32 % 12);
    let with_room = |attempt: u64| {
        let floor = Floor::build_from(library, &(1000 * seed + attempt).into(), depth, theme);
        let floor = floor.unwrap();
        let room = floor.rooms().iter().find(|room| room.number() == own)?.clone();
        Some((floor, room))
    };
    let (floor, room) = (0..1000).find_map(with_room).expect("some floor has such a cell");
    let mut empty = World::deserted(floor.clone());
    empty.clear_props();
    let shift = room.corner - Stage::onto(TilePos::default());
    let doors = Stage::of(room.section()).doors;
    let mut stops = Vec::from_iter(doors.iter().map(|(_, place)| place.tile + shift));
    let level = empty.level();
    let inside = level.reachable.iter().filter(|&&at| level.cell_of(at) == room.cell);
    stops.extend(inside.max_by_key(|at| stops.iter().map(|door| door.steps_to(**at)).min()));
    for (&from, &to) in stops.iter().flat_map(|from| stops.iter().map(move |to| (from, to))) {
        let mut world = empty.clone();
        world.put_hero(from);
        world.level_mut().exit = to;
        let (from, to, is_mirrored) = (from - room.corner, to - room.corner, room.is_mirrored());
        leaves(world, PlayStyle::DIRECT, &format!("{from} to {to}, mirrored: {is_mirrored}"))?;
    }
    leaves(World::deserted(floor.clone()), PlayStyle::DIRECT, "the empty floor")?;
    leaves(with_fighter(floor, depth, seed), PlayStyle::DIRECT, "the floor with its foes")
}

/// The use key finds each thing at its own place, and a pilot leaves, straight or by way of them.
fn camp(library: &Library, theme: &'static Theme, seed: u64) -> Outcome {
    let floor = Floor::build_as(FloorKind::Camp, library, &seed.into(), 3, theme).unwrap();
    let mut world = World::deserted(floor);
    let props = world.props().iter().enumerate();
    let things = props
        .filter(|(_, prop)| matches!(prop.kind, PropKind::Campfire | PropKind::Shrine))
        .map(|(index, prop)| (prop.place, Usable::Prop(index)))
        .chain(world.finds().iter().enumerate().map(|(index, it)| (it.place, Usable::Find(index))))
        .chain([(world.level().exit, Usable::Exit)]);
    for (place, thing) in things {
        let mut there = world.clone();
        there.put_hero(place);
        if there.seen_by(PlayerId::FIRST).usable() != Some(thing) {
            return Err(format!("something takes the use key from {thing:?}"));
        }
    }
    leaves(world.clone(), PlayStyle::DIRECT, "going straight")?;
    let hero = &mut world.first_player_mut().character;
    (hero.gold, hero.draughts) = (1000, 1 + 2 * (seed as i32 % 2));
    leaves(world, PlayStyle::HUMAN, "resting and shopping")
}

/// Each guardian that lives in its kit is slain.
fn arena(library: &Library, themes: &[&'static Theme], seed: u64) -> Outcome {
    let mut fights = 0;
    for guardian in Id::<EnemyKind>::all().filter(|kind| kind.is_guardian()) {
        let depth = guardian.first_depth;
        if let Some(theme) = themes.iter().find(|theme| guardian.themes.contains(&theme.name)) {
            let floor = Floor::build_as(FloorKind::Guardian, library, &seed.into(), depth, theme);
            let world = with_fighter(floor.unwrap(), depth, seed);
            assert!(world.is_exit_barred());
            let class = world.first_player().character.weapon.class;
            leaves(world, PlayStyle::HUMAN, &format!("{guardian:?} with {class:?}"))?;
            fights += 1;
        }
    }
    if fights > 0 { Ok(()) } else { Err("no guardian lives in its kit".to_owned()) }
}
