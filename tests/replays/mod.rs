//! Replays, the history of climbs, and exports.

mod commands;
mod damage;
mod history;
mod playing;
mod screens;
mod transfer;

use std::{fs, path::Path, process::Command, sync::LazyLock};

use twisted_tower::{
    campaign::{Run, Step, Town, replay::Replay},
    dungeon::Library,
    pilot::{PlayStyle, choose_way, play_floor},
    sim::{self, PlayerId},
    store::encode_replay,
};

/// From rules that no later build has.
const SAMPLE: &str = "tests/formats/replay-v1.replay";

/// Three floors, of which one turns.
static SHORT: LazyLock<Replay> = LazyLock::new(|| {
    let turns = |replay: &Replay| {
        replay.recording.floors().any(|it| it.looks.iter().skip(1).any(|look| look.rows.len() > 12))
    };
    (0..).map(|seed| Replay::of(&climb(Library::built_in(), seed, 3)).unwrap()).find(turns).unwrap()
});

fn short_file() -> Vec<u8> {
    encode_replay(&SHORT)
}

/// Played by an invincible pilot until it has left the floor of that depth.
fn climb(library: &Library, seed: u64, depth: u32) -> Run {
    let mut run = Run::recorded(library, &seed.into(), vec![Town::default().outfit(1)]).unwrap();
    loop {
        let assist = sim::Command::Assist { spared_percent: 100 };
        run.apply(Step::Command(PlayerId::FIRST, assist), library).unwrap();
        assert!(play_floor(&mut run, PlayStyle::HUMAN, |_| {}));
        if run.world().level().depth == depth {
            return run;
        }
        run.apply(Step::Ascend(choose_way(&run)), library).unwrap();
    }
}

/// With its checksum made right again, as one who alters it on purpose would.
fn resealed(mut file: Vec<u8>) -> Vec<u8> {
    let mut crc = flate2::Crc::new();
    crc.update(&file[13..]);
    file[9..13].copy_from_slice(&crc.sum().to_le_bytes());
    file
}

/// As a build with other tables would have written it.
fn of_other_rules(mut file: Vec<u8>) -> Vec<u8> {
    file[13] ^= 1;
    resealed(file)
}

fn put(folder: &Path, name: &str, bytes: impl AsRef<[u8]>) -> std::path::PathBuf {
    let path = folder.join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, bytes).unwrap();
    path
}

fn program(home: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_twisted-tower"));
    command.env("TWISTED_TOWER_HOME", home).env_remove("DISPLAY");
    command
}

/// The exit code, and what it printed: its result, or with none its message.
fn run(home: &Path, words: &[&str]) -> (i32, String) {
    let output = program(home).args(words).output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(if output.stdout.is_empty() { output.stderr } else { output.stdout })
            .unwrap(),
    )
}
