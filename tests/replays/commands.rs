//! `simulate --record` and `replay --verify`.

use serde_json::{Value, json};
use twisted_tower::store::encode_replay;

use super::{SAMPLE, SHORT, put, run, short_file};

#[test]
fn simulate_writes_a_replay_of_each_run_under_a_safe_name() {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join("new/runs");
    let simulate = ["simulate", "--runs", "1", "--timid", "--first", "../a<b>", "--json"];
    let (code, report) =
        run(home.path(), &[&simulate[..], &["--record", folder.to_str().unwrap()]].concat());
    assert_eq!((code, &report), (0, &run(home.path(), &simulate).1));
    let file = std::fs::read_dir(&folder).unwrap().next().unwrap().unwrap().path();
    let (code, verdict) =
        run(home.path(), &["replay", file.to_str().unwrap(), "--verify", "--json"]);
    let [report, verdict] = [report, verdict].map(|it| serde_json::from_str::<Value>(&it).unwrap());
    let reached =
        report["legs"].as_array().unwrap().iter().filter(|leg| leg["reached"] == 1).count();
    assert_eq!(
        json!([code, verdict["ok"], verdict["seed"], verdict["depth"], verdict["won"]]),
        json!([0, true, "../a<b>", reached, report["won"] == 1])
    );
}

#[test]
fn verify_exits_0_1_or_2_and_says_why() {
    let (home, mut boast) = (tempfile::tempdir().unwrap(), SHORT.clone());
    boast.climb.ticks -= 60;
    for (file, code, words) in [
        (short_file(), 0, "given up on floor 3"),
        (short_file(), 0, "Assists: invincible"),
        (encode_replay(&boast), 1, "do not end as it says"),
        (short_file()[..999].to_vec(), 2, "cut short"),
        (Vec::new(), 2, "empty"),
        (b"(version: 2,".to_vec(), 2, "not a replay"),
        (std::fs::read(SAMPLE).unwrap(), 2, "other rules"),
    ] {
        let ran = run(
            home.path(),
            &["replay", put(home.path(), "a", file).to_str().unwrap(), "--verify"],
        );
        assert!(ran.0 == code && ran.1.contains(words), "{ran:?}");
    }
    assert_eq!(run(home.path(), &["replay", "missing", "--verify"]).0, 2);
}
