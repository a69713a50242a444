//! The figures for replays in `docs/performance.md`: `cargo bench --bench replays`.

use std::{
    hint::black_box,
    time::{Duration, Instant},
};

use twisted_tower::{
    Section,
    app::{Game, Host, Launch},
    base::{Px, TICKS_PER_SECOND},
    campaign::{
        Profile, Run, Step,
        replay::{PastClimb, Replay},
    },
    content::{built_in_section_files, load_tables},
    dungeon::Library,
    input::{Button, Devices},
    pilot::{Fate, Party, PlayStyle, play_run},
    render::Canvas,
    store::{PlayerFiles, decode_replay, encode_replay, encode_save},
};

const FRAME: Duration = Duration::from_nanos(16_666_667);

fn main() {
    load_tables().unwrap();
    let mut packed = Library::default();
    for (_, file) in built_in_section_files() {
        // With a space more, each is a stranger's, and must be proved.
        packed.add_from_pack(Section::read([file, b" "].concat()).unwrap(), true);
    }
    let wins = won_climbs(Library::built_in(), 20);
    measure("Built-in rooms", &wins);
    cost_of_recording(&wins);
    measure("Every room from a pack", &won_climbs(&packed, 5));
    long_history(&wins[0].climb);
}

fn won_climbs(library: &Library, count: usize) -> Vec<Replay> {
    let played = (0..)
        .map(|seed| play_run(library, &seed.into(), PlayStyle::HUMAN, Party::default()).unwrap());
    played
        .filter(|(log, _)| log.fate == Fate::Won)
        .filter_map(|(_, run)| Replay::of(&run))
        .take(count)
        .collect()
}

fn timed<T>(work: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    black_box(work());
    start.elapsed()
}

fn report(name: &str, values: impl Iterator<Item = f64>) {
    let mut values = Vec::from_iter(values);
    values.sort_by(f64::total_cmp);
    let [least, median, most] = [0, values.len() / 2, values.len() - 1].map(|at| values[at]);
    println!("  {name:<40} least {least:>8.2}  median {median:>8.2}  most {most:>8.2}");
}

fn frame(game: &mut Game, pressed: &[Button]) -> Duration {
    let devices =
        Devices { down: pressed.to_vec(), pressed: pressed.to_vec(), ..Devices::default() };
    timed(|| game.frame(devices, FRAME, &mut Canvas::new(Px::new(427, 240))))
}

fn tap(game: &mut Game, button: Button) -> f64 {
    while game.ignores(button) {
        frame(game, &[]);
    }
    frame(game, &[button]).as_secs_f64() * 1e3
}

fn measure(name: &str, wins: &[Replay]) {
    println!("{name}, {} won climbs", wins.len());
    let files = Vec::from_iter(wins.iter().map(encode_replay));
    report("file, kB", files.iter().map(|file| file.len() as f64 / 1e3));
    let speed = |(file, replay): (&Vec<u8>, &Replay)| {
        let time = timed(|| decode_replay(file).unwrap().verify().unwrap());
        f64::from(replay.climb.ticks) / f64::from(TICKS_PER_SECOND) / time.as_secs_f64()
    };
    report("read and verified, times real speed", files.iter().zip(wins).map(speed));
    let seeks = |file: &Vec<u8>| {
        let launch = Launch {
            library: Library::built_in().clone(),
            replay: Some(file.clone()),
            ..Launch::default()
        };
        let mut game = Game::new(launch, Host::default());
        tap(&mut game, Button::Enter);
        // Each floor's start, and then ten seconds back from there, which is near the end of the one before.
        Vec::from_iter(
            (1..12).map(|_| [Button::Right, Button::Q, Button::Right].map(|it| tap(&mut game, it))),
        )
    };
    let seeks = Vec::from_iter(files.iter().flat_map(seeks));
    report("jump to a floor, ms", seeks.iter().map(|it| it[0]));
    report("jump to the end of one, ms", seeks.iter().map(|it| it[1]));
    let save = |replay: &Replay| {
        let run = replay.arrival(replay.recording.present()).unwrap();
        let profile = Profile {
            run: Some(run.with_recording(Some(replay.recording.clone()))),
            ..Profile::default()
        };
        timed(|| encode_save(&profile)).as_secs_f64() * 1e3
    };
    report("a save's text on the top floor, ms", wins.iter().map(save));
}

/// Each floor's steps, in turn with a recording and with none. The best of seven leaves out the rest of the machine.
fn cost_of_recording(wins: &[Replay]) {
    let mut sums = [Duration::ZERO; 2];
    for (replay, floor) in
        wins.iter().flat_map(|it| it.recording.floors().map(move |floor| (it, floor)))
    {
        let (arrival, play) = (replay.arrival(floor).unwrap(), floor.play.as_ref().unwrap());
        let mut begun = floor.clone();
        (begun.looks, begun.track) = (floor.looks[..1].to_vec(), Vec::new());
        begun.play.as_mut().unwrap().repeats = Vec::new();
        let time = |is_recorded: bool| {
            let recording = is_recorded
                .then(|| twisted_tower::campaign::replay::Recording::of(Vec::new(), begun.clone()));
            let mut run: Run = arrival.clone().with_recording(recording);
            timed(|| play.steps().for_each(|step: Step| run.apply(step, play.rooms()).unwrap()))
        };
        let turns = [(); 7].map(|()| [false, true].map(time));
        (0..2).for_each(|which| sums[which] += turns.iter().map(|turn| turn[which]).min().unwrap());
    }
    let ticks: u32 = wins.iter().map(|it| it.climb.ticks).sum();
    let [plain, recorded] = sums.map(|sum| sum.as_secs_f64() * 1e9 / f64::from(ticks));
    println!(
        "  a tick takes {plain:.0} ns, and {recorded:.0} ns if it is recorded: {:+.2}%",
        100.0 * (recorded / plain - 1.0)
    );
}

fn long_history(climb: &PastClimb) {
    let home = tempfile::tempdir().unwrap();
    let mut files = PlayerFiles::at(home.path());
    files.open();
    for number in 1..=10_000 {
        files.history.add(
            PastClimb { seed: number.to_string(), ..climb.clone() },
            Some(number),
            0,
            None,
            None,
        );
    }
    let saving = timed(|| files.save(&Profile::default()).unwrap());
    drop(files);
    let reading = timed(|| PlayerFiles::at(home.path()).open());
    let launch = Launch { library: Library::built_in().clone(), ..Launch::default() };
    let mut game = Game::new(launch, Host { files: PlayerFiles::at(home.path()), entropy: 0 });
    [Button::Down, Button::Enter].into_iter().for_each(|button| _ = tap(&mut game, button));
    (0..28).for_each(|_| _ = frame(&mut game, &[Button::Left]));
    let opening = tap(&mut game, Button::E);
    assert_eq!((game.screen_name(), game.history().entries().len()), ("Book", 10_000));
    println!(
        "A history of 10,000 won climbs: read at the start in {reading:.0?}, written after a climb in {saving:.0?}"
    );
    println!("  the frame in which the book opens: {opening:.2} ms");
    report("later frames, ms", (0..100).map(|_| tap(&mut game, Button::Down)));
}
