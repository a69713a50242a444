//! What is recorded makes the same climb again.

use std::sync::Arc;

use rand::RngExt;
use twisted_tower::{
    Section, Seed,
    campaign::{
        Profile, Run, Step, Town,
        replay::{FloorRecord, Look, MOST_STEPS, Recording, Replay, Unverified},
    },
    content::built_in_section_files,
    dungeon::Library,
    motion::Input,
    pilot::{Party, Pilot, PlayStyle, choose_way, play_run},
    sim::{Command, PlayerId},
    store::{decode_replay, decode_save, encode_replay, encode_save, without_snapshot},
};

use super::{SAMPLE, SHORT, climb, of_other_rules, short_file};

fn through_a_file(run: &Run) -> Replay {
    decode_replay(&encode_replay(&Replay::of(run).unwrap())).unwrap()
}

fn reloaded(run: Run) -> Run {
    let text = encode_save(&Profile { run: Some(run), ..Profile::default() });
    decode_save(text.as_bytes()).unwrap().profile.run.unwrap()
}

#[test]
fn whole_climbs_verify_whether_won_or_lost() {
    for (seed, is_invincible) in [(0, true), (1, false), (2, false)] {
        let (_, run) = play_run(
            Library::built_in(),
            &seed.into(),
            PlayStyle::HUMAN,
            Party { is_invincible, is_pair: seed == 2, hero: None },
        )
        .unwrap();
        let replay = through_a_file(&run);
        assert!(replay == Replay::of(&run).unwrap());
        assert_eq!(
            (replay.verify(), replay.climb.assists.describe().is_some()),
            (Ok(()), is_invincible)
        );
    }
}

/// `RELOADED=N` tries more seeds.
#[test]
fn a_climb_with_saves_and_reloads_at_any_step_verifies() {
    let library = Library::built_in();
    for seed in 0..std::env::var("RELOADED").map_or(2, |it| it.parse().unwrap()) {
        let mut run =
            Run::recorded(library, &seed.into(), vec![Town::default().outfit(1)]).unwrap();
        let (mut random, mut reloads) = (Seed::from(seed).stream(0, "reloads"), 0);
        while run.ending().is_none() && run.world().level().depth <= 5 {
            let mut pilot = Pilot::new(run.world().seen_by(PlayerId::FIRST), PlayStyle::HUMAN);
            run.apply(
                Step::Command(PlayerId::FIRST, Command::Assist { spared_percent: 100 }),
                library,
            )
            .unwrap();
            while run.world().outcome().is_none() {
                let command = pilot.command(run.world());
                // A menu is where a player quits, so a command is often followed by one.
                let is_due = random.random_ratio(1, if command.is_some() { 3 } else { 1500 });
                command.into_iter().for_each(|step| run.apply(step, library).unwrap());
                if is_due {
                    (run, reloads) = (reloaded(run), reloads + 1);
                }
                let input = pilot.input(run.world()).unwrap();
                run.apply(Step::alone(input), library).unwrap();
            }
            run = reloaded(run);
            run.apply(Step::Ascend(choose_way(&run)), library).unwrap();
        }
        assert_eq!((through_a_file(&run).verify(), reloads >= 10), (Ok(()), true), "seed {seed}");
    }
}

#[test]
fn a_replay_carries_the_rooms_of_its_pack() {
    let mut library = Library::built_in().clone();
    for (_, file) in built_in_section_files().into_iter().step_by(3) {
        let own = String::from_utf8_lossy(file).replacen("name: \"", "name: \"Our ", 1);
        library.add_from_pack(Section::read(own).unwrap(), true);
    }
    let (replay, usual) =
        (through_a_file(&climb(&library, 5, 4)), through_a_file(&climb(Library::built_in(), 5, 1)));
    assert_eq!((replay.climb.has_added_rooms, usual.climb.has_added_rooms), (true, false));
    assert_ne!(
        replay.recording.floors().next().unwrap().looks[0],
        usual.recording.present().looks[0]
    );
    assert_eq!(replay.verify(), Ok(()));
}

#[test]
fn each_floor_is_reached_at_once_and_its_looks_follow_its_tiles() {
    for floor in SHORT.recording.floors() {
        let (mut run, play) = (SHORT.arrival(floor).unwrap(), floor.play.as_ref().unwrap());
        play.steps().for_each(|step| run.apply(step, play.rooms()).unwrap());
        assert_eq!(floor.track.last().unwrap().feet(), run.world().first_player().body.feet.into());
        let rock = |rows: Vec<String>| rows.concat().replace(|glyph| glyph != '#', ".");
        let shown = Look::rows_after(&floor.looks).into_iter().map(String::from).collect();
        assert_eq!(rock(shown), rock(run.world().terrain().glyphs().lines()));
    }
}

#[test]
fn one_from_other_rules_keeps_all_but_its_steps() {
    let other = decode_replay(&of_other_rules(short_file())).unwrap();
    let shown = SHORT.recording.floors().map(|floor| FloorRecord { play: None, ..floor.clone() });
    assert!(other.climb == SHORT.climb && other.recording.floors().cloned().eq(shown));
    assert_eq!(other.verify(), Err(Unverified::OtherRules));
}

#[test]
fn the_sample_of_format_1_opens() {
    let Replay { climb, recording } = decode_replay(&std::fs::read(SAMPLE).unwrap()).unwrap();
    assert_eq!((climb.seed.as_str(), climb.depth as usize), ("3", recording.floors().count()));
    assert_eq!(recording.floors().map(|it| it.track.len() as u32).sum::<u32>(), climb.ticks);
}

#[test]
fn a_climb_whose_save_has_no_recording_is_shown_from_there_and_never_verified() {
    let mut run = without_snapshot(&climb(Library::built_in(), 1, 1));
    run.record_from_here();
    run.apply(Step::Ascend(choose_way(&run)), Library::built_in()).unwrap();
    run.apply(Step::alone(Input::NONE), Library::built_in()).unwrap();
    let replay = through_a_file(&reloaded(run));
    assert_eq!(Vec::from_iter(replay.recording.floors().map(|it| it.track.len())), [0, 1]);
    assert_eq!(replay.verify(), Err(Unverified::OtherRules));
}

#[test]
fn a_climb_past_the_limit_goes_on_unrecorded() {
    let run =
        Run::recorded(Library::built_in(), &1.into(), vec![Town::default().outfit(1)]).unwrap();
    let mut floor = run.recording().unwrap().present().clone();
    floor.play.as_mut().unwrap().repeats = vec![(Step::Slow { by_percent: 0 }, MOST_STEPS - 1)];
    let mut run = run.with_recording(Some(Recording::of(Vec::<Arc<_>>::new(), floor)));
    let has_room = [(); 2].map(|()| {
        run.apply(Step::alone(Input::NONE), Library::built_in()).unwrap();
        run = reloaded(run.clone());
        run.recording().is_some()
    });
    assert_eq!((has_room, run.tally().ticks), ([true, false], 2));
}
