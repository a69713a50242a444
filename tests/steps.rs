//! A run changes only by its steps, so its steps make it again.

use rand::{RngExt, seq::IndexedRandom};
use twisted_tower::{
    Seed,
    app::Game,
    campaign::{Run, Step},
    content::Id,
    dungeon::Library,
    input::{Bindings, Control, Devices},
    motion::Actions,
    pilot::{Pilot, PlayStyle, choose_way, play_floor},
    sim::{Character, Command, Pick, PlayerId},
};

use crate::common::driver::*;

fn begin(seed: u64, character: Character) -> Run {
    Run::recorded(Library::built_in(), &seed.into(), vec![character]).unwrap()
}

fn recorded_steps(run: &Run) -> Vec<Step> {
    let floors = run.recording().unwrap().floors().map(|floor| {
        let ascent = (floor.depth > 1).then_some(Step::Ascend(floor.node));
        ascent.into_iter().chain(floor.play.as_ref().unwrap().steps())
    });
    floors.flatten().collect()
}

/// All of it. A save leaves packed bytes in a recording, which are no part of the run.
fn described(run: &Run) -> String {
    let floors = Vec::from_iter(run.recording().unwrap().floors());
    format!("{:?}{floors:?}", run.clone().with_recording(None))
}

fn replayed(mut run: Run, steps: &[Step]) -> String {
    steps.iter().for_each(|step| run.apply(*step, Library::built_in()).unwrap());
    described(&run)
}

#[test]
fn the_pilots_steps_make_its_run_again_and_other_steps_do_not() {
    let new_run = || begin(3, Character::new(Id::first(), 1));
    let mut run = new_run();
    for _ in 1..5 {
        let assist = Step::Command(PlayerId::FIRST, Command::Assist { spared_percent: 50 });
        run.apply(assist, Library::built_in()).unwrap();
        assert!(play_floor(&mut run, PlayStyle::HUMAN, |_| {}));
        run.apply(Step::Ascend(choose_way(&run)), Library::built_in()).unwrap();
    }
    let steps = &recorded_steps(&run);
    assert!(run.world().level().depth == 5 && replayed(new_run(), steps) == described(&run));
    let mut astray = new_run();
    for step in steps.iter().filter(|step| !matches!(step, Step::Command(..))) {
        astray.apply(*step, Library::built_in()).unwrap();
    }
    assert_ne!(astray.tally(), run.tally());
}

/// Works the keys as the pilot would, for one frame.
fn follow(game: &mut Game, pilot: &mut Pilot) {
    let (input, bindings) = (pilot.input(game.world().unwrap()).unwrap(), Bindings::default());
    let keys = |actions: Actions| {
        let is_on = |control| matches!(control, Control::Play(action) if actions.has(action));
        let controls = Bindings::rebindable().filter(|&(control, _)| is_on(control));
        controls.map(|(control, _)| bindings.buttons(control)[0]).collect()
    };
    frame(
        game,
        Devices { down: keys(input.held), pressed: keys(input.pressed), ..Devices::default() },
        FRAME,
    );
}

#[test]
fn a_run_played_through_every_menu_and_the_assists_is_made_again_by_its_steps() {
    let home = tempfile::tempdir().unwrap();
    let mut game = start(home.path(), Some("3"));
    let character = game.profile().outfit(1);
    // Half the damage, and then none.
    tap(&mut game, "Escape Down Down Down Enter Up Up Up Up Left Left Escape Escape F9");
    tap(&mut game, "Escape Down Down Down Enter Up Up Up Enter Escape Escape");
    let mut random = Seed::from(1).stream(0, "menus");
    for depth in 1..=2 {
        let mut pilot =
            Pilot::new(game.world().unwrap().seen_by(PlayerId::FIRST), PlayStyle::HUMAN);
        let mut has_travelled = false;
        for round in 0.. {
            assert!(round < 40_000, "stuck on floor {depth}, at {}", game.screen_name());
            let world = game.world().unwrap().seen_by(PlayerId::FIRST);
            if world.has_left() {
                break;
            }
            if !world.picks_on_offer().is_empty() || game.screen_name() == "Speech" {
                hold(&mut game, &[], 40);
                tap(&mut game, "Enter");
            } else if !world.hero.character.pack.is_empty() && random.random_ratio(1, 200) {
                tap(&mut game, ["I Enter I", "I Q I"].choose(&mut random).unwrap());
            } else if world.tick() > 600
                && world.is_calm()
                && !std::mem::replace(&mut has_travelled, true)
            {
                tap(&mut game, "M E Enter");
            } else if let Some(Step::Command(_, Command::Turn(side))) = pilot.command(&world) {
                tap(&mut game, "E");
                hold(&mut game, &[], 40);
                tap(&mut game, &format!("{side:?} Enter"));
            } else if let Some(Step::Command(_, Command::Answer(choice))) = pilot.command(&world) {
                tap(&mut game, "E");
                hold(&mut game, &[], 40);
                tap(&mut game, &format!("{}Enter", "Down ".repeat(choice + 1)));
            } else {
                follow(&mut game, &mut pilot);
            }
        }
        hold(&mut game, &[], 60);
        tap(&mut game, "Enter");
    }
    let run = game.run().unwrap();
    let steps = recorded_steps(run);
    let commands = steps.iter().filter_map(|step| match step {
        Step::Command(_, command) => Some(std::mem::discriminant::<Command>(command)),
        _ => None,
    });
    let kinds = std::collections::HashSet::<_>::from_iter(commands);
    assert_eq!((run.world().level().depth, kinds.len()), (3, 7));
    assert!(replayed(begin(3, character), &steps) == described(run));
}

#[test]
fn a_step_that_does_not_apply_changes_nothing() {
    let mut run = begin(7, Character::new(Id::first(), 1));
    let (before, exit) = (format!("{:?}", run.world()), run.world().level().exit);
    let commands = [
        Command::Use { index: 0, spell_slot: 9 },
        Command::Drop { index: usize::MAX },
        Command::Choose(Pick::Perk(Id::first())),
        Command::Travel(exit),
        Command::Assist { spared_percent: 101 },
    ];
    let stranger = Step::Command(PlayerId(1), Command::Assist { spared_percent: 50 });
    for step in commands
        .map(|it| Step::Command(PlayerId::FIRST, it))
        .into_iter()
        .chain([stranger, Step::Ascend(1)])
    {
        run.apply(step, Library::built_in()).unwrap();
    }
    assert!(format!("{:?}", run.world()) == before);
    run.stage().leave();
    for node in [0, 20, usize::MAX] {
        run.apply(Step::Ascend(node), Library::built_in()).unwrap();
    }
    assert_eq!(run.world().level().depth, 1);
}
