//! What a second player adds to a frame: `cargo bench --bench pair`. Pilots press the keys, outside the time that is taken.

pub mod common;

use std::time::Duration;

use common::{pressing, time_frame, type_in};
use twisted_tower::{
    app::{Game, Launch},
    content::{Theme, load_tables},
    dungeon::Library,
    input::{Bindings, Button, Devices},
    pilot::{Pilot, PlayStyle},
};

const FRAMES: usize = 2000;

fn main() {
    load_tables().unwrap();
    let mut times = [Vec::new(), Vec::new()];
    for seed in 0..24 {
        // In turn, and the best of three for each frame, to leave out the rest of the machine.
        let turns = [(); 3].map(|()| [false, true].map(|is_pair| play(seed, is_pair)));
        for (players, times) in times.iter_mut().enumerate() {
            let best = |frame: usize| turns.iter().map(|turn| turn[players][frame]).min().unwrap();
            times.extend((0..turns[0][players].len()).map(best));
        }
    }
    let [one, two] = times.map(|mut times| {
        times.sort();
        let mean = times.iter().sum::<Duration>() / times.len() as u32;
        println!("{} frames: median {:.1?}, mean {mean:.1?}", times.len(), times[times.len() / 2]);
        [times[times.len() / 2], mean]
    });
    let [median, mean] = [0, 1].map(|which| two[which].div_duration_f64(one[which]));
    println!(
        "Two players take {median:.2} times as long at the median, and {mean:.2} times on average."
    );
}

fn play(seed: u64, is_pair: bool) -> Vec<Duration> {
    let (depth, theme) =
        (Some([2, 5, 7, 10][seed as usize % 4]), Some(&Theme::all()[seed as usize / 4]));
    let launch = Launch {
        library: Library::built_in().clone(),
        seed: Some(seed.into()),
        depth,
        theme,
        ..Launch::default()
    };
    let mut game = Game::new(launch, Default::default());
    game.settings_mut().invincible = true;
    for key in [Button::Escape, Button::E, Button::Enter].into_iter().filter(|_| is_pair) {
        time_frame(&mut game, pressing(key));
    }
    let world = game.world().unwrap();
    let mut pilots = Vec::from_iter(
        world.players().iter().map(|it| Pilot::new(world.seen_by(it.id), PlayStyle::HUMAN)),
    );
    assert_eq!(pilots.len(), 1 + usize::from(is_pair));
    let second = Bindings::for_second_player();
    let (bindings, mut times) = ([Bindings::default().without(&second.keys()), second], Vec::new());
    while times.len() < FRAMES && game.world().unwrap().outcome().is_none() {
        let mut devices = Devices::default();
        for (pilot, bindings) in pilots.iter_mut().zip(&bindings) {
            let run = game.run().unwrap();
            while let Some(step) = pilot.command(run.world()) {
                run.apply(step, Library::built_in()).unwrap();
            }
            type_in(&mut devices, bindings, pilot.input(run.world()).unwrap_or_default());
        }
        if game.screen_name() == "Climb" {
            times.push(time_frame(&mut game, devices));
        } else {
            (0..40).for_each(|_| _ = time_frame(&mut game, Devices::default()));
            time_frame(&mut game, pressing(Button::Enter));
        }
    }
    times
}
