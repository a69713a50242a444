//! Input waits its turn, so that a press meant for one dialog or field never answers the next.
//!
//! egui shows all of a frame's events to every widget. So a press that may change who is listening
//! gets a frame to itself, and a slow frame gives the same result as many quick ones.

use std::{collections::VecDeque, mem::Discriminant};

use egui::{Context, Event, Key};

use crate::ui::editor::{Dialog, Editor};

/// A press that comes again this soon is one double tap or double click.
const DOUBLE_SECONDS: f64 = 0.5;
const DOUBLE_CLICK_POINTS: f32 = 8.0;

pub struct Input {
    pub event: Event,
    /// Sent because a key is still held.
    pub is_repeat: bool,
    pub seconds: f64,
}

/// What fills the window: the dialogs that are open, and whether a room is being played.
#[derive(Default, PartialEq)]
struct Screen(Vec<Discriminant<Dialog>>, bool);

#[derive(Default)]
pub struct InputQueue {
    waiting: VecDeque<Input>,
    screen: Screen,
    last_press: Option<(Event, f64)>,
    /// The last press was made on an earlier screen.
    is_spent: bool,
    /// A new dialog or focus takes egui a frame to settle.
    must_rest: bool,
}

impl InputQueue {
    pub fn push(&mut self, input: Input) {
        // Or a held key would go on working after it is let go.
        let is_behind = || self.waiting.iter().any(|other| other.event == input.event);
        if !(input.is_repeat && is_behind()) {
            self.waiting.push_back(input);
        }
    }

    /// The events of the next frame.
    pub fn next(&mut self, context: &Context, editor: &Editor) -> Vec<Event> {
        let is_playing = editor.trial.is_some();
        let screen =
            Screen(editor.dialogs.iter().map(std::mem::discriminant).collect(), is_playing);
        if screen != self.screen {
            (self.screen, self.is_spent, self.must_rest) = (screen, true, true);
        }
        let mut turn = Vec::new();
        if std::mem::take(&mut self.must_rest) && !is_playing {
            return turn;
        }
        let is_typing = context.wants_keyboard_input();
        let is_decisive = |event: &Event| !is_playing && is_decisive(event, is_typing);
        let is_typed = |event: &Event| !matches!(event, Event::PointerMoved(_));
        while let Some(input) = self.waiting.pop_front_if(|input| {
            !(is_typing && is_decisive(&input.event) && turn.iter().any(is_typed))
        }) {
            if self.is_left_over(&input) {
                continue;
            }
            self.must_rest = is_decisive(&input.event);
            turn.push(input.event);
            if self.must_rest {
                break;
            }
        }
        turn
    }

    /// Whether it only continues the press that brought this screen: held, or made twice.
    fn is_left_over(&mut self, input: &Input) -> bool {
        if input.is_repeat {
            return self.is_spent;
        }
        match input.event {
            Event::Key { pressed: true, .. } | Event::PointerButton { pressed: true, .. } => {
                let last = self.last_press.replace((input.event.clone(), input.seconds));
                self.is_spent &= last.is_some_and(|(event, seconds)| {
                    is_same_press(&event, &input.event) && input.seconds - seconds < DOUBLE_SECONDS
                });
                self.is_spent
            }
            _ => false,
        }
    }
}

/// Whether it may move the focus, or open or close something.
fn is_decisive(event: &Event, is_typing: bool) -> bool {
    match *event {
        Event::Key { key, modifiers, pressed: true, .. } => {
            !is_typing
                || modifiers.command
                || matches!(key, Key::Enter | Key::Escape | Key::Tab | Key::Space)
        }
        Event::PointerButton { .. } => true,
        _ => false,
    }
}

fn is_same_press(first: &Event, second: &Event) -> bool {
    match (first, second) {
        (Event::PointerButton { pos: one, .. }, Event::PointerButton { pos: other, .. }) => {
            one.distance(*other) < DOUBLE_CLICK_POINTS
        }
        _ => first == second,
    }
}
