//! Seeded random input through every screen, with restarts. For a long soak:
//! `SOAK_MINUTES=600 cargo test --release --test soak -- --nocapture`.

pub mod common;

use std::{
    alloc::{GlobalAlloc, Layout, System},
    sync::atomic::{AtomicIsize, Ordering::Relaxed},
};

use common::driver::{FRAME, named, start};
use rand::{
    RngExt,
    seq::{IndexedRandom, IteratorRandom},
};
use twisted_tower::{
    app::Game,
    base::{Px, Seed, Stream},
    campaign::Run,
    content::Id,
    input::{
        Devices, Touch,
        TouchPhase::{Landed, Lifted, Lost, Moved},
    },
    render::Canvas,
    store::encode_save,
};

const FRAMES_PER_MINUTE: u32 = 3600;
const BUTTONS: [&str; 30] = [
    "Left",
    "Left",
    "Right",
    "Right",
    "Up",
    "Down",
    "Down",
    "Space",
    "Space",
    "LeftShift",
    "X",
    "X",
    "X",
    "C",
    "V",
    "Q",
    "E",
    "E",
    "I",
    "M",
    "Enter",
    "Enter",
    "Escape",
    "MouseLeft",
    "MouseRight",
    "Equal",
    "Minus",
    "PadSouth",
    "PadEast",
    "PadStart",
];
const SCREENS: [Px; 4] =
    [Px::new(427, 240), Px::new(480, 270), Px::new(853, 240), Px::new(200, 120)];
/// Room for one floor to be larger than another.
const MOST_GROWTH_BYTES: isize = 2 << 20;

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

fn mash(last: &Devices, screen: Px, has_fingers: bool, random: &mut Stream) -> Devices {
    let pressed = named(&Vec::from_iter(
        BUTTONS.choose(random).copied().filter(|_| random.random_ratio(1, 5)),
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

/// Chance alone would seldom meet a foe, leave floor 1 or earn a turn on the island.
fn help_along(game: &mut Game, random: &mut Stream) {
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
    if random.random_ratio(5, 6) {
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

#[test]
fn random_input_never_panics_loses_a_save_or_grows_memory() {
    let minutes = std::env::var("SOAK_MINUTES").map_or(8, |minutes| minutes.parse().unwrap());
    let (home, mut random) = (tempfile::tempdir().unwrap(), Seed::from(1).stream(0, "soak"));
    let (mut game, mut devices, mut screen) =
        (start(home.path(), None), Devices::default(), SCREENS[0]);
    let (mut restarts, mut live) = (0, Vec::new());
    for frame in 1..=minutes * FRAMES_PER_MINUTE {
        devices = mash(&devices, screen, frame / FRAMES_PER_MINUTE % 4 == 3, &mut random);
        game.frame(devices.clone(), FRAME, &mut Canvas::new(screen));
        if frame % 120 == 0 {
            help_along(&mut game, &mut random);
        }
        if game.is_closed() || frame % (3 * FRAMES_PER_MINUTE) == 0 {
            game.close();
            let before = encode_save(game.profile());
            drop(game);
            // Without them, the keys would soon all be bound to something else.
            let _ = std::fs::remove_file(home.path().join("settings.ron"));
            (game, screen, restarts) =
                (start(home.path(), None), *SCREENS.choose(&mut random).unwrap(), restarts + 1);
            assert!(encode_save(game.profile()) == before, "frame {frame}");
        }
        live.extend((frame % FRAMES_PER_MINUTE == 0).then(|| LIVE_BYTES.load(Relaxed)));
    }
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
    assert!(restarts >= 2 && profile.records.climbs > 0 && late - early < MOST_GROWTH_BYTES);
}
