//! Two pilots climb together.

use twisted_tower::{
    campaign::replay::{Pose, Replay},
    dungeon::Library,
    pilot::{Fate, Party, PlayStyle, play_run},
    store::{decode_replay, encode_replay},
};

#[test]
fn two_invincible_pilots_win_and_their_replay_holds_both_and_verifies() {
    for seed in 0..2 {
        let party = Party { is_invincible: true, is_pair: true };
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
