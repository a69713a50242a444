//! `twisted-tower script`: the real screens at one's own pace. Time passes only as stdin asks.

mod line;

use std::{
    fs::File,
    io::{self, BufRead, Write},
    path::{Path, PathBuf},
    time::Duration,
};

use image::imageops;

pub(super) use self::line::LINES;
use self::line::Line;
use super::{CliError, Outcome, floors::Sources, play::Play, showing::write_png};
use crate::{
    app::{Game, Host},
    base::{Px, TICKS_PER_SECOND, Ticks},
    content::{SoundId, Stat},
    input::{Button, Devices, Pad, Touch, TouchPhase},
    render::{Canvas, rasterize},
    store::{Memory, PlayerFiles, files::ends_in},
};

/// As in a window of 1280 by 720.
const CANVAS: Px = Px::new(427, 240);
const PICTURE_SCALE: i32 = 2;
const ONE_TICK: Duration = Duration::from_nanos(1_000_000_000u64.div_ceil(TICKS_PER_SECOND as u64));

#[derive(clap::Args)]
pub struct Script {
    /// The picture, written anew after each line
    #[arg(long, value_name = "FILE", value_parser = png_path)]
    out: PathBuf,
    /// Load and keep saves and settings in this folder [default: a new player, of whom nothing is kept]
    #[arg(long, value_name = "DIR")]
    home: Option<PathBuf>,
    #[command(flatten)]
    play: Play,
}

impl Script {
    /// Answers each line with one line, once the picture is written.
    pub(super) fn run(self, sources: &Sources, out: &mut dyn Write) -> Result<Outcome, CliError> {
        let Some(launch) = self.play.launch(sources, self.home.clone())? else {
            return Ok(Outcome::AtFault);
        };
        super::floors::tell_left_out(&launch.collection);
        let files = self.home.map_or_else(|| PlayerFiles::on(Memory::default()), PlayerFiles::at);
        // With no entropy, the same lines play the same game.
        let game = Game::new(launch, Host { files, entropy: 0 });
        let mut runner = Runner {
            game,
            canvas: Canvas::new(CANVAS),
            devices: Devices::default(),
            heard: Vec::new(),
        };
        runner.frame(Devices::default(), Duration::ZERO);
        let played = runner.follow(io::stdin().lock(), &self.out, out);
        runner.game.close();
        played.map(|()| Outcome::Fine)
    }
}

struct Runner {
    game: Game,
    /// Of the last frame.
    canvas: Canvas,
    devices: Devices,
    /// Since the last answer.
    heard: Vec<SoundId>,
}

impl Runner {
    fn follow(
        &mut self,
        script: impl BufRead,
        picture: &Path,
        out: &mut dyn Write,
    ) -> Result<(), CliError> {
        let mut result = Ok(());
        self.write_picture(picture)?;
        for bytes in script.split(b'\n') {
            let bytes = bytes.map_err(|_| CliError::Unusable("cannot read stdin"))?;
            let text = String::from_utf8_lossy(&bytes);
            let text = text.trim_start_matches('\u{feff}').trim();

            let line = Line::read(text, &self.game.settings().bindings);
            match line.and_then(|line| self.obey(line).map_err(|error| error.to_string())) {
                Ok(()) => {
                    self.write_picture(picture)?;
                    writeln!(out, "{}", self.report())?;
                }
                Err(cause) => {
                    writeln!(out, "refused: {cause}")?;
                    result = Err(CliError::Unusable("a line was refused"));
                }
            }
            out.flush()?;
            if self.game.is_closed() {
                break;
            }
        }
        result
    }

    fn obey(&mut self, line: Line) -> Result<(), CliError> {
        let idle = Devices { mouse: self.devices.mouse, ..Devices::default() };
        let on_canvas = |at: Px| Px::new(at.x / PICTURE_SCALE, at.y / PICTURE_SCALE);
        match line {
            Line::Hold(buttons, ticks) => self.hold(&buttons, ticks),
            Line::Tap(buttons) => {
                while buttons.iter().any(|&button| self.game.ignores(button)) {
                    self.hold(&[], 1);
                }
                self.frame(Devices { down: buttons.clone(), pressed: buttons, ..idle }, ONE_TICK);
                self.hold(&[], 1);
            }
            Line::Move(to) => {
                let down = self.devices.down.clone();
                self.frame(Devices { mouse: on_canvas(to), down, ..idle }, ONE_TICK);
            }
            Line::Click(at) => {
                self.frame(Devices { mouse: on_canvas(at), ..idle }, ONE_TICK);
                self.obey(Line::Tap(vec![Button::MouseLeft]))?;
            }
            Line::Touch(at) => {
                while self.game.ignores(Button::MouseLeft) {
                    self.hold(&[], 1);
                }
                let touch = |phase| Touch { finger: 0, phase, at: on_canvas(at) };
                self.frame(
                    Devices {
                        touches: [TouchPhase::Landed, TouchPhase::Lifted].map(touch).into(),
                        ..idle
                    },
                    ONE_TICK,
                );
                self.hold(&[], 1);
            }
            Line::Wheel(wheel) => self.frame(Devices { wheel, ..idle }, ONE_TICK),
            Line::Type(typed) => self.frame(Devices { typed, ..idle }, ONE_TICK),
            Line::Drop(path) => self.frame(Devices { dropped: vec![path], ..idle }, ONE_TICK),
            Line::Shot(path) => self.write_picture(&path)?,
            Line::Quit => self.game.close(),
        }
        Ok(())
    }

    fn hold(&mut self, buttons: &[Button], ticks: Ticks) {
        for _ in 0..ticks {
            let pressed =
                buttons.iter().copied().filter(|it| !self.devices.down.contains(it)).collect();
            let (down, mouse) = (buttons.to_vec(), self.devices.mouse);
            self.frame(Devices { down, pressed, mouse, ..Devices::default() }, ONE_TICK);
        }
    }

    fn frame(&mut self, mut devices: Devices, elapsed: Duration) {
        let [down, pressed] = [&devices.down, &devices.pressed]
            .map(|buttons| buttons.iter().copied().filter(|it| it.is_pad()).collect());
        devices.pads = vec![Pad { number: 0, down, pressed }];
        (self.canvas, self.devices) = (Canvas::new(CANVAS), devices.clone());
        for cue in self.game.frame(devices, elapsed, &mut self.canvas).cues {
            if !self.heard.contains(&cue) {
                self.heard.push(cue);
            }
        }
    }

    fn write_picture(&self, path: &Path) -> Result<(), CliError> {
        let [width, height] = [CANVAS.x, CANVAS.y].map(|side| (side * PICTURE_SCALE) as u32);
        let picture = imageops::resize(&rasterize(&self.canvas), width, height, imageops::Nearest);
        File::create(path)
            .and_then(|mut file| write_png(&picture, &mut file))
            .map_err(|cause| CliError::File { path: path.to_owned(), cause })
    }

    /// What a picture does not show.
    fn report(&mut self) -> String {
        let mut report = self.game.screen_name().to_owned();
        if let Some(world) = self.game.world() {
            let (hero, depth) = (world.first_player(), world.level().depth);
            let (hp, max_hp) = (hero.character.hp, hero.character.stat(Stat::MaxHp));
            report += &format!(
                "; floor {depth}, tick {}, at {}, HP {hp}/{max_hp}",
                world.tick(),
                hero.tile()
            );
        }
        if !self.heard.is_empty() {
            report += &format!("; heard {:?}", std::mem::take(&mut self.heard));
        }
        report
    }
}

/// So that a slip cannot put a picture in place of a save or a section.
fn png_path(text: &str) -> Result<PathBuf, String> {
    Some(PathBuf::from(text))
        .filter(|path| ends_in(path, "png"))
        .ok_or_else(|| "a picture's name must end in .png".to_owned())
}
