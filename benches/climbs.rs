//! Every frame of whole climbs, with their menus, changes of floor and saves: `cargo bench --bench climbs`.
//! Each frame is timed once, by the clock on the wall, so run it on a quiet machine.

pub mod common;

use std::{collections::BTreeMap, thread::sleep, time::Duration};

use common::{FRAME, pressing, time_frame, type_in};
use twisted_tower::{
    app::{Game, Host, Launch, prove_first_rooms},
    base::Side,
    campaign::{Ending, Step},
    content::load_tables,
    dungeon::Library,
    input::{Bindings, Button, Devices},
    pilot::{Pilot, PlayStyle},
    sim::{Command, PlayerId},
    store::PlayerFiles,
};

const CLIMBS: u64 = 8;
const DEMOS: u64 = 2;
/// A demo's pilot has only this share of its usual time to plan in.
const DEMO_HASTE: u32 = 10;
const FRAMES_BETWEEN_PRESSES: usize = 40;

/// By the screen that a frame began on, and the one that it ended on.
#[derive(Default)]
struct Times(BTreeMap<[&'static str; 2], Vec<Duration>>);

impl Times {
    fn frame(&mut self, game: &mut Game, devices: Devices) {
        let (from, time) = (game.screen_name(), time_frame(game, devices));
        self.0.entry([from, game.screen_name()]).or_default().push(time);
    }

    fn wait(&mut self, game: &mut Game, frames: usize, each: Duration) {
        for _ in 0..frames {
            self.frame(game, Devices::default());
            sleep(each);
        }
    }

    fn report(self, name: &str) {
        println!("{name:<28}{:>9}{:>11}{:>11}{:>11}", "frames", "median", "99%", "worst");
        let all = ("all".to_owned(), Vec::from_iter(self.0.values().flatten().copied()));
        let rows = self.0.into_iter().map(|(screens, times)| (screens.join(" to "), times));
        for (name, mut times) in rows.chain([all]) {
            times.sort();
            let [median, high, worst] = [50, 99, 100].map(|it| times[(times.len() - 1) * it / 100]);
            println!("  {name:<26}{:>9}{median:>11.2?}{high:>11.2?}{worst:>11.2?}", times.len());
        }
    }
}

fn main() {
    load_tables().unwrap();
    let (mut climbs, mut demos) = (Times::default(), Times::default());
    let home = tempfile::tempdir().unwrap();
    for entropy in 0..CLIMBS {
        let mut game = Game::new(
            launch(),
            Host { files: PlayerFiles::in_background_at(home.path()), entropy },
        );
        prove_first_rooms();
        climb(&mut game, &mut climbs);
    }
    climbs.report("Climbs");
    for seed in 0..DEMOS {
        let launch = Launch { seed: Some(seed.into()), autoplay: true, ..launch() };
        let mut game = Game::new(launch, Host::default());
        while ["Climb", "Winch"].contains(&game.screen_name()) {
            let is_fading = game.world().is_some_and(|it| it.has_left() || it.tick() < 30);
            demos.wait(&mut game, 1, if is_fading { FRAME } else { FRAME / DEMO_HASTE });
        }
    }
    demos.report("Demos");
}

fn launch() -> Launch {
    Launch { library: Library::built_in().clone(), ..Launch::default() }
}

/// From the title to the summary of a win. The pilot stands in for a person, so it is not timed.
fn climb(game: &mut Game, times: &mut Times) {
    game.settings_mut().invincible = true;
    times.wait(game, 3 * 60, FRAME);
    let (mut pilot, mut depth, mut way) = (None, 0, Button::Right);
    while game.screen_name() != "Summary" {
        if game.screen_name() != "Climb" {
            times.wait(game, FRAMES_BETWEEN_PRESSES, Duration::ZERO);
            let key = if game.screen_name() == "Winch" { way } else { Button::Enter };
            times.frame(game, pressing(key));
            continue;
        }
        let (run, mut devices) = (game.run().unwrap(), Devices::default());
        assert!(run.world().tick() < 200_000, "the pilot is stuck");
        if std::mem::replace(&mut depth, run.world().level().depth) != depth {
            pilot = Some(Pilot::new(run.world().seen_by(PlayerId::FIRST), PlayStyle::HUMAN));
        }
        let pilot = pilot.as_mut().unwrap();
        match pilot.command(run.world()) {
            // These two have screens of their own.
            Some(Step::Command(_, Command::Choose(_))) | None => {}
            Some(Step::Command(_, Command::Turn(side))) => {
                way = if side == Side::Left { Button::Left } else { Button::Right };
                devices = pressing(Button::E);
            }
            Some(step) => run.apply(step, Library::built_in()).unwrap(),
        }
        type_in(&mut devices, &Bindings::default(), pilot.input(run.world()).unwrap_or_default());
        // The next floor is built during the fade, which is given its real time.
        sleep(if run.world().has_left() { FRAME } else { Duration::ZERO });
        times.frame(game, devices);
    }
    assert_eq!(game.run().unwrap().ending(), Some(Ending::Summit));
}
