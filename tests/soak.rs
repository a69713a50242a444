//! Seeded random input through every screen, by one player and by two, with restarts. For a long soak:
//! `SOAK_MINUTES=1200 cargo test --test soak -- --nocapture`.

pub mod common;

use std::{
    alloc::{GlobalAlloc, Layout, System},
    collections::BTreeSet,
    path::Path,
    sync::atomic::{AtomicIsize, Ordering::Relaxed},
};

use common::driver::{FRAME, named, start_on, tap};
use rand::{
    RngExt,
    seq::{IndexedRandom, IteratorRandom},
};
use twisted_tower::{
    app::Game,
    base::{Px, Seed, Stream},
    campaign::Run,
    content::{DEPTHS, Id, Stat, Theme, built_in_section_files, share_code},
    dungeon::Library,
    input::{
        Devices, Touch,
        TouchPhase::{Landed, Lifted, Lost, Moved},
    },
    render::Canvas,
    store::{PlayerFiles, encode_save},
};

const FRAMES_PER_MINUTE: u32 = 3600;
/// Some are there twice, to be pressed more often. The last nine are for two on one keyboard.
const BUTTONS: &str = "Left Left Right Right Up Down Down Space Space LeftShift X X X C V Q E E I M \
    Enter Enter Escape MouseLeft MouseRight Equal Minus PadSouth PadEast PadStart A D Tab J K L U Y N";
const SCREENS: [Px; 4] =
    [Px::new(427, 240), Px::new(480, 270), Px::new(853, 240), Px::new(200, 120)];
/// Room for one floor to be larger than another.
const MOST_GROWTH_BYTES: isize = 2 << 20;
/// Room for vectors that have grown by doubling, and for what is loaded at its first use.
const MOST_SLACK_BYTES: isize = 512 << 10;

struct Counting;

static LIVE_BYTES: AtomicIsize = AtomicIsize::new(0);

// SAFETY: it hands every call on to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        LIVE_BYTES.fetch_add(layout.size() as isize, Relaxed);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        LIVE_BYTES.fetch_sub(layout.size() as isize, Relaxed);
        unsafe { System.dealloc(block, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

/// Once the threads that worked ahead have ended.
fn settled_bytes() -> isize {
    loop {
        let before = LIVE_BYTES.load(Relaxed);
        std::thread::sleep(6 * FRAME);
        if LIVE_BYTES.load(Relaxed) == before {
            return before;
        }
    }
}

fn start(home: &Path) -> Game {
    start_on(PlayerFiles::in_background_at(home), None)
}

/// The heap's bytes at a restart.
struct Weighing {
    with_no_game: isize,
    /// What a game takes once it has loaded the save: the book, the recording and the rest of the profile.
    loaded: isize,
    /// What the game that was played held beyond that.
    surplus: isize,
}

fn close_and_weigh(mut game: Game, home: &Path) -> Weighing {
    game.close();
    let (saved, played) = (encode_save(game.profile()), settled_bytes());
    drop(game);
    let with_no_game = settled_bytes();
    let mut game = start(home);
    assert!(encode_save(game.profile()) == saved);
    game.close();
    let loaded = settled_bytes();
    let with_no_game = with_no_game - saved.capacity() as isize;
    Weighing {
        with_no_game,
        loaded: loaded - saved.capacity() as isize - with_no_game,
        surplus: played - loaded,
    }
}

fn mash(last: &Devices, screen: Px, has_fingers: bool, random: &mut Stream) -> Devices {
    let pressed = named(&Vec::from_iter(
        BUTTONS.split(' ').choose(random).filter(|_| random.random_ratio(1, 5)),
    ));
    let held =
        last.down.iter().filter(|_| !random.random_ratio(1, 12)).chain(&pressed).cloned().collect();
    let anywhere =
        Px::new(random.random_range(-20..screen.x + 20), random.random_range(-20..screen.y + 20));
    Devices {
        dropped: Vec::new(),
        touches: Vec::from_iter((has_fingers && random.random_ratio(1, 6)).then(|| Touch {
            finger: random.random_range(0..2),
            phase: *[Landed, Landed, Moved, Lifted, Lifted, Lost].choose(random).unwrap(),
            at: anywhere,
        })),
        pads: Vec::new(),
        down: held,
        pressed,
        typed: ["", "", "7", "\u{8}", "é\"\n"].choose(random).unwrap().to_string(),
        mouse: if random.random_ratio(1, 40) { anywhere } else { last.mouse },
        wheel: random.random_range(-20..=20) / 20,
        was_interrupted: random.random_ratio(1, 2000),
        layout: None,
    }
}

/// Chance alone would seldom meet a foe, leave floor 1, die or earn a turn on the island.
/// Only a hero who `is_spared` gets to the top.
fn help_along(game: &mut Game, is_spared: bool, random: &mut Stream) {
    let profile = game.profile();
    Id::all().for_each(|resource| profile.bag.add(resource, 1));
    profile.town.gold = 500;
    if let Some(island) = &mut profile.island {
        island.turns_left = 20;
        island.stock.stone += 3;
        island.stock.prayer += 3;
    }
    let Some(world) = game.run().map(Run::stage).filter(|world| world.outcome().is_none()) else {
        return;
    };
    let hero = &mut world.first_player_mut().character;
    if is_spared && hero.hp > 0 {
        hero.hp = hero.stat(Stat::MaxHp);
    } else if random.random_ratio(1, 20) {
        hero.hp = hero.hp.min(1);
    }
    let winches = Vec::from_iter(world.level().winches().iter().map(|winch| winch.place));
    let things = world.props().iter().map(|prop| prop.place).chain(winches);
    if let Some(place) = things.choose(random).filter(|_| random.random_ratio(1, 4)) {
        world.put_hero(place);
    } else if random.random_ratio(if is_spared { 2 } else { 5 }, 6) {
        let foe = world
            .enemies()
            .all()
            .map(|enemy| enemy.feet.feet_tile())
            .choose(random)
            .unwrap_or(world.level().start);
        world.put_hero(*world.level().reachable.iter().min_by_key(|at| at.steps_to(foe)).unwrap());
    } else {
        world.clear_props();
        world.dismiss_awake();
        world.put_hero(world.level().exit);
    }
}

fn has_two(game: &Game) -> bool {
    game.world().is_some_and(|world| world.players().len() == 2)
}

/// A restart would hide a leak, so in every other hour the menus that can quit are left at once.
fn keep_from_quitting(game: &Game, devices: &mut Devices) {
    let key = match game.screen_name() {
        "Title" => "Enter",
        "Pause" => "Escape",
        _ => return,
    };
    let pressed = named(&[key]).into_iter().filter(|&key| !game.ignores(key)).collect();
    *devices = Devices { pressed, mouse: devices.mouse, ..Devices::default() };
}

#[test]
fn random_input_never_panics_loses_a_save_or_grows_memory() {
    let minutes = std::env::var("SOAK_MINUTES").map_or(8, |minutes| minutes.parse().unwrap());
    let (home, mut random) = (tempfile::tempdir().unwrap(), Seed::from(1).stream(0, "soak"));
    // A room keeps its proof, which would look like growth.
    for theme in Theme::all() {
        DEPTHS.for_each(|depth| Library::built_in().prove_places(theme, depth, true));
    }
    let (mut game, mut devices, mut screen) = (start(home.path()), Devices::default(), SCREENS[0]);
    let (rooms, mut weighings) = (built_in_section_files(), Vec::new());
    let (mut restarts, mut live, mut seen, mut frames_with_two) =
        (vec![0], Vec::new(), BTreeSet::new(), 0);
    for frame in 1..=minutes * FRAMES_PER_MINUTE {
        let minute = frame / FRAMES_PER_MINUTE;
        let may_quit = (minute / 60).is_multiple_of(2);
        devices = mash(&devices, screen, minute % 4 == 3, &mut random);
        if minute % 4 == 3 && ["Settings", "TouchLayout"].contains(&game.screen_name()) {
            // A key would take the touch controls out of the list.
            devices = Devices { touches: devices.touches, ..Devices::default() };
        }
        if frame % (7 * FRAMES_PER_MINUTE) == 0 {
            devices.typed = share_code::encode(rooms.choose(&mut random).unwrap().1);
        }
        if !may_quit {
            keep_from_quitting(&game, &mut devices);
        }
        game.frame(devices.clone(), FRAME, &mut Canvas::new(screen));
        seen.insert(game.screen_name());
        frames_with_two += u32::from(has_two(&game));
        if frame % 120 == 0 {
            help_along(&mut game, minute / 60 % 4 == 1, &mut random);
        }
        if frame % 600 == 0 && game.screen_name() == "Climb" && has_two(&game) != (minute % 10 >= 5)
        {
            let keys = if has_two(&game) { "Escape E Down Enter" } else { "Escape E Enter" };
            tap(&mut game, keys);
        }
        if game.is_closed() || may_quit && frame % (3 * FRAMES_PER_MINUTE) == 0 {
            weighings.push(close_and_weigh(game, home.path()));
            // Without them, the keys would soon all be bound to something else.
            let _ = std::fs::remove_file(home.path().join("settings.ron"));
            (game, screen) = (start(home.path()), *SCREENS.choose(&mut random).unwrap());
            restarts.push(minute);
        }
        live.extend((frame % FRAMES_PER_MINUTE == 0).then(|| LIVE_BYTES.load(Relaxed)));
    }
    let longest = restarts.windows(2).map(|pair| pair[1] - pair[0]).max().unwrap_or(0);
    let restarts = restarts.len() - 1;
    println!(
        "{} minutes with two, and at most {longest} with no restart. Screens: {seen:?}",
        frames_with_two / FRAMES_PER_MINUTE
    );
    let (early, late) = live.split_at(live.len() / 2);
    let [early, late] = [early, late].map(|half| *half.iter().max().unwrap());
    let profile = game.profile();
    println!(
        "{restarts} restarts, island turn {}, {:?}",
        profile.island.as_ref().map_or(0, |island| island.turn),
        profile.records
    );
    println!(
        "At most {} KiB live in the first half, and {} KiB in the second.",
        early >> 10,
        late >> 10
    );
    let (first, last) = (&weighings[0], &weighings[weighings.len() - 1]);
    let surplus = weighings.iter().map(|it| it.surplus).max().unwrap();
    for (name, it) in [("first", first), ("last", last)] {
        let [bare, loaded] = [it.with_no_game, it.loaded].map(|bytes| bytes >> 10);
        println!("At the {name} restart, {bare} KiB with no game, and {loaded} more to load it.");
    }
    println!("A game that was played held at most {} KiB more than that.", surplus >> 10);
    assert!(surplus.max(last.with_no_game - first.with_no_game) < MOST_SLACK_BYTES);
    assert!(
        frames_with_two > 0
            && restarts >= 2
            && profile.records.climbs > 0
            && late - early < MOST_GROWTH_BYTES
    );
}
