//! Watching a replay.

use super::{Deed, page, playback::Playback, timeline};
use crate::{
    app::{
        climb::WinchScreen,
        menus::{MenuInput, MenuView, Next, Overlay, Question},
        packs::in_one_line,
    },
    base::{Px, Rect, TICKS_PER_SECOND, Ticks},
    campaign::replay::{End, Replay},
    content::{MusicId, SoundId},
    input::Control,
    render::{
        Canvas, Color, ink,
        text::{BODY, HEADING},
    },
    ui::{Prompts, widgets},
};

/// Each with the half ticks that it shows in a tick.
const SPEEDS: [(&str, Ticks); 5] = [("½", 1), ("1", 2), ("2", 4), ("4", 8), ("8", 16)];
const USUAL_SPEED: usize = 1;
const SKIP_TICKS: usize = 10 * TICKS_PER_SECOND as usize;
/// Later than this in a floor, going back goes to its own start.
const RESTART_AFTER: usize = 2 * TICKS_PER_SECOND as usize;

enum Answer {
    Pause,
    Then(Next),
}

pub(in crate::app) struct ReplayScreen {
    /// In the history.
    id: u32,
    playback: Playback,
    speed: usize,
    is_paused: bool,
    half_ticks: Ticks,
    /// While a ring is shown turning.
    turn: Option<WinchScreen>,
    /// Of the last frame.
    cues: Vec<SoundId>,
}

impl ReplayScreen {
    pub fn new(id: u32, replay: Replay) -> ReplayScreen {
        let playback = Playback::new(replay);
        ReplayScreen {
            id,
            playback,
            speed: USUAL_SPEED,
            is_paused: false,
            half_ticks: 0,
            turn: None,
            cues: Vec::new(),
        }
    }

    fn is_over(&self) -> bool {
        self.playback.position() == self.playback.length()
    }

    fn prompts(&self) -> Prompts<Answer> {
        let pause = match (self.is_over(), self.is_paused) {
            (true, _) => "Again",
            (false, true) => "Play",
            (false, false) => "Pause",
        };
        Prompts::default()
            .button(Control::Confirm, pause, Answer::Pause)
            .keys(&Control::MENU_SIDEWAYS, "Floor")
            .keys(&[Control::Discard, Control::Advance], "10 s")
            .keys(&Control::MENU_UPRIGHT, &format!("Speed ×{}", SPEEDS[self.speed].0))
            .button(Control::Map, "Race", Answer::Then(self.ask_to_race()))
            .button(Control::Back, "Close", Answer::Then(Next::Close))
    }

    fn ask_to_race(&self) -> Next {
        let answers =
            vec![("Race its ghost", Next::History(Deed::Race(self.id))), ("Back", Next::Close)];
        Next::Open(Question::ask("A race is a climb of your own, on this seed.", answers))
    }

    fn seek(&mut self, MenuInput { controls, screen, .. }: &MenuInput) {
        let (playback, step) = (&mut self.playback, controls.menu_step());
        let ((floor, _), position) = (playback.floor(), playback.position());
        let is_dragged = controls.held(Control::Click) && controls.mouse_motion() != Px::ZERO;
        let clicked = controls.mouse().filter(|_| controls.pressed(Control::Click) || is_dragged);
        if let Some((floor, ticks)) =
            clicked.and_then(|at| timeline::place_at(playback, *screen, at))
        {
            playback.go_to_floor(floor, ticks);
        } else if step.x > 0 && floor < playback.replay.recording.past().len() {
            playback.go_to_floor(floor + 1, 0);
        } else if step.x < 0 {
            let is_at_start = position - playback.start_of(floor) < RESTART_AFTER;
            playback.go_to_floor(floor.saturating_sub(is_at_start.into()), 0);
        } else if controls.pressed(Control::Advance) {
            playback.go_to(position + SKIP_TICKS);
        } else if controls.pressed(Control::Discard) {
            playback.go_to(position.saturating_sub(SKIP_TICKS));
        }
    }

    fn play(&mut self, input: &MenuInput) {
        self.half_ticks += input.ticks * SPEEDS[self.speed].1;
        let is_heard = self.speed <= USUAL_SPEED + 1;
        while self.half_ticks >= 2 && self.turn.is_none() && self.playback.tick(input.settings) {
            self.half_ticks -= 2;
            let Some(climb) = self.playback.climb().filter(|_| is_heard) else { continue };
            self.cues.extend(climb.cues());
            self.turn = climb.ring_turn();
        }
        self.half_ticks %= 2;
    }

    fn draw_notes(&self, canvas: &mut Canvas, foot: i32) {
        let (Replay { climb, .. }, is_tracked) =
            (&self.playback.replay, self.playback.climb().is_none());
        let notes = [
            climb.assists.describe().map(|it| format!("Assists: {it}")),
            is_tracked.then(|| "From other rules: only the hero's way is shown".to_owned()),
        ];
        for (row, note) in (1..).zip(notes.into_iter().flatten()) {
            let strip = Rect::new(0, foot - 13 * row, BODY.width(&note) + 8, 13);
            canvas.fill(strip, Color::of(ink::BLACK).faded(0.72));
            BODY.draw(canvas, &note, strip.corner().offset(4, 2), ink::GOLD);
        }
        if self.is_over() {
            let top = Px::new(canvas.area().w / 2, 58);
            HEADING.outlined(canvas, &page::ending(climb), top, Color::of(ink::BRIGHT));
            if let End::Fell(cause) = &climb.end {
                BODY.outlined(canvas, &in_one_line(cause), top.offset(0, 18), Color::of(ink::TEXT));
            }
        }
    }
}

impl Overlay for ReplayScreen {
    fn update(&mut self, input: MenuInput) -> Next {
        self.cues.clear();
        if let Some(turn) = &mut self.turn {
            return match turn.update(MenuInput { climb: self.playback.climb(), ..input }) {
                next @ (Next::Stay | Next::Sound(_)) => next,
                _ => {
                    self.turn = None;
                    Next::Stay
                }
            };
        }
        match self.prompts().answer(input.controls, false) {
            Some(Answer::Then(next)) => return next,
            Some(Answer::Pause) if self.is_over() => {
                self.playback.go_to(0);
                self.is_paused = false;
            }
            Some(Answer::Pause) => self.is_paused ^= true,
            None => self.seek(&input),
        }
        let faster = input.controls.devices().wheel - input.controls.menu_step().y;
        self.speed = self.speed.saturating_add_signed(faster as isize).min(SPEEDS.len() - 1);
        if !self.is_paused {
            self.play(&input);
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, view: MenuView) {
        if let Some(turn) = &self.turn {
            return turn.draw(canvas, MenuView { climb: self.playback.climb(), ..view });
        }
        let fraction = match self.speed {
            _ if self.is_paused || self.is_over() => 1.0,
            0 => (self.half_ticks as f32 + view.fraction) / 2.0,
            USUAL_SPEED => view.fraction,
            _ => 1.0,
        };
        let foot = timeline::area(canvas.area()).y - 3;
        self.playback.draw(canvas, fraction, foot);
        if self.is_over() {
            widgets::veil(canvas, 0.4);
        }
        self.draw_notes(canvas, foot);
        timeline::draw(canvas, &self.playback);
        self.prompts().draw_footer(canvas, view.controls);
    }

    fn hides_all(&self) -> bool {
        true
    }

    fn sounds(&self) -> Option<(&[SoundId], MusicId)> {
        Some((&self.cues, self.playback.music()))
    }
}
