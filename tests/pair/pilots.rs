//! Two pilots climb together.

use twisted_tower::{
    campaign::{
        Step,
        replay::{Pose, Replay},
    },
    content::RULES,
    dungeon::Library,
    pilot::{Fate, Party, Pilot, PlayStyle, play_run},
    store::{decode_replay, encode_replay},
};

use super::{
    FIRST, SECOND, apply,
    rules::{fell, pair},
};

#[test]
fn two_invincible_pilots_win_and_their_replay_holds_both_and_verifies() {
    for seed in 0..2 {
        let party = Party { is_invincible: true, is_pair: true, hero: None };
        let (log, run) =
            play_run(Library::built_in(), &seed.into(), PlayStyle::HUMAN, party).unwrap();
        let replay = decode_replay(&encode_replay(&Replay::of(&run).unwrap())).unwrap();
        assert_eq!((log.fate, replay.verify()), (Fate::Won, Ok(())));
        let (first, second) = (&replay.climb.build, replay.climb.partner.as_ref().unwrap());
        assert!(
            second.level == first.level && second.relics.len() > 5 && second.relics != first.relics
        );
        let prints = replay.recording.floors().flat_map(|floor| &floor.partners_track);
        assert!(prints.filter(|print| print.pose == Pose::Striking).count() > 1000);
    }
}

#[test]
fn a_pilot_whose_raising_is_always_cut_short_goes_on_to_the_exit() {
    let (mut run, mut tries) = (pair(), 0);
    fell(&mut run, SECOND);
    let mut pilot = Pilot::new(run.world().seen_by(FIRST), PlayStyle::DIRECT);
    while !run.world().has_left() && run.world().tick() < 20_000 {
        let input = pilot.input(run.world()).unwrap();
        apply(&mut run, Step::alone(input));
        let raising = &mut run.stage().player_mut(FIRST).raising;
        if *raising == RULES.pair.raising_ticks - 10 {
            (*raising, tries) = (0, tries + 1);
        }
    }
    assert!(run.world().has_left() && tries > 3, "{tries}");
}
