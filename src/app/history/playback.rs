//! A replay as it goes along: played by its steps, or where that cannot be, shown from its track.

use crate::{
    app::climb::{ClimbScreen, Stakes, hud},
    base::{Px, Ticks},
    campaign::{
        Profile, Step,
        replay::{FloorRecord, Play, Replay},
    },
    content::{MusicId, Theme},
    dungeon::Library,
    render::Canvas,
    sim::Command,
    store::Settings,
    view::{Figure, TrackView},
};

pub(super) struct Playback {
    pub replay: Replay,
    /// Among the replay's.
    floor: usize,
    /// Of that floor, so far.
    ticks: usize,
    showing: Showing,
    /// For the screen of a climb, which wants one. It stays empty.
    nobody: Profile,
}

enum Showing {
    Played(Box<ClimbScreen>, Cursor),
    Tracked(Box<TrackView>),
}

/// The next of a floor's steps.
#[derive(Default)]
struct Cursor {
    repeat: usize,
    done: u32,
}

impl Cursor {
    fn next(&mut self, play: &Play) -> Option<Step> {
        let (step, count) = play.repeats.get(self.repeat)?;
        *self = match self.done + 1 {
            done if done < *count => Cursor { done, ..*self },
            _ => Cursor { repeat: self.repeat + 1, done: 0 },
        };
        Some(*step)
    }
}

impl Showing {
    fn of(replay: &Replay, floor: &FloorRecord, ticks: usize, nobody: &Profile) -> Showing {
        let (Ok(mut run), Some(play)) = (replay.arrival(floor), &floor.play) else {
            return Showing::Tracked(Box::new(TrackView::new(floor, ticks)));
        };
        let (mut cursor, mut left) = (Cursor::default(), ticks);
        while left > 0
            && let Some(step) = cursor.next(play)
        {
            left -= usize::from(matches!(step, Step::Tick(_)));
            run.apply(step, play.rooms()).expect("a floor's steps build no other");
        }
        Showing::Played(
            Box::new(ClimbScreen::new(run, Library::default(), Stakes::Practice, nobody)),
            cursor,
        )
    }
}

impl Playback {
    pub fn new(replay: Replay) -> Playback {
        let (nobody, first) = (Profile::default(), record(&replay, 0));
        Playback {
            showing: Showing::of(&replay, first, 0, &nobody),
            replay,
            floor: 0,
            ticks: 0,
            nobody,
        }
    }

    pub fn floor(&self) -> (usize, &FloorRecord) {
        (self.floor, record(&self.replay, self.floor))
    }

    /// `None` if it is shown from its track.
    pub fn climb(&self) -> Option<&ClimbScreen> {
        if let Showing::Played(climb, _) = &self.showing { Some(climb) } else { None }
    }

    /// How many ticks come before a floor, or with the number after the last, how many there are.
    pub fn start_of(&self, floor: usize) -> usize {
        self.replay.recording.floors().take(floor).map(|it| it.track.len()).sum()
    }

    pub fn position(&self) -> usize {
        self.start_of(self.floor) + self.ticks
    }

    pub fn length(&self) -> usize {
        self.start_of(usize::MAX)
    }

    /// By the climb's own clock, which stops between floors.
    pub fn time(&self) -> Ticks {
        let (_, floor) = self.floor();
        (floor.began_at + self.ticks as Ticks)
            .min(self.replay.split(floor.depth).unwrap_or(self.replay.climb.ticks))
    }

    pub fn go_to_floor(&mut self, floor: usize, ticks: usize) {
        self.floor = floor.min(self.replay.recording.past().len());
        let record = record(&self.replay, self.floor);
        self.ticks = ticks.min(record.track.len());
        self.showing = Showing::of(&self.replay, record, self.ticks, &self.nobody);
    }

    pub fn go_to(&mut self, position: usize) {
        let floors = 0..=self.replay.recording.past().len();
        let floor = floors.rev().find(|&floor| self.start_of(floor) <= position).unwrap_or(0);
        self.go_to_floor(floor, position - self.start_of(floor));
    }

    /// Returns false at the end.
    pub fn tick(&mut self, settings: &Settings) -> bool {
        if self.ticks == self.floor().1.track.len() {
            let has_more = self.floor < self.replay.recording.past().len();
            if has_more {
                self.go_to_floor(self.floor + 1, 0);
            }
            return has_more;
        }
        let floor = record(&self.replay, self.floor);
        self.ticks += 1;
        match &mut self.showing {
            Showing::Tracked(view) => view.follow(floor, self.ticks),
            Showing::Played(climb, cursor) => {
                while let Some(step) = floor.play.as_ref().and_then(|play| cursor.next(play)) {
                    let is_tick = matches!(step, Step::Tick(_));
                    if let Step::Command(_, Command::Choose(pick)) = step {
                        climb.notices.add(pick.icon(), &format!("Chose {}", pick.name()), 0);
                    }
                    climb.apply(step, &self.nobody);
                    if is_tick {
                        climb.observe(settings);
                        break;
                    }
                }
            }
        }
        true
    }

    pub fn music(&self) -> MusicId {
        let of_theme = || Theme::named(&self.floor().1.theme).unwrap_or(Theme::first()).music;
        self.climb().map_or_else(of_theme, ClimbScreen::music)
    }

    /// The notices keep above `foot`.
    pub fn draw(&self, canvas: &mut Canvas, fraction: f32, foot: i32) {
        match &self.showing {
            Showing::Played(climb, _) => {
                climb.draw_still(canvas, canvas.area().centre(), fraction);
                hud::draw_readings(canvas, climb, Px::new(canvas.area().w - 3, foot), foot);
            }
            Showing::Tracked(view) => view.draw(
                canvas,
                self.floor().1,
                (self.ticks, fraction),
                Figure::all_of(&self.replay.climb),
            ),
        }
    }
}

fn record(replay: &Replay, floor: usize) -> &FloorRecord {
    replay.recording.floors().nth(floor).unwrap_or(replay.recording.present())
}
