//! The editor's window: its panels, or the game while a room is being tried.

use std::time::Duration;

use macroquad::prelude as mq;
use twisted_tower::app::window::open;

use crate::ui::{
    editor::{Dialog, Editor, Switch},
    events::Events,
    panels::Panels,
};

const WATCH_EVERY_SECONDS: f64 = 1.0;
/// Panels need no more than 60 frames a second, even with no vsync.
const PANEL_FRAME: Duration = Duration::from_millis(16);

pub fn run(mut editor: Editor) -> Result<(), String> {
    let opened = open("Twisted Tower section editor", async move |mut window| {
        let (mut panels, mut events, mut watched_at) = (Panels::default(), Events::start(), 0.0);
        egui_macroquad::cfg(Panels::style);
        while !editor.has_quit {
            if mq::is_quit_requested()
                && !editor.dialogs.iter().any(|dialog| matches!(dialog, Dialog::Unsaved(_)))
            {
                editor.trial = None;
                editor.request(Switch::Quit);
            }
            if let Some(trial) = &mut editor.trial {
                let goes_on =
                    window.show(|devices, elapsed, canvas| trial.frame(devices, elapsed, canvas));
                editor.trial.take_if(|_| !goes_on);
                // The keys of the game must not wait for the panels.
                egui_macroquad::ui(|context| events.hand_to(context));
            } else {
                mq::clear_background(mq::BLACK);
                egui_macroquad::ui(|context| {
                    events.hand_to(context);
                    panels.show(context, &mut editor);
                });
                window.pass(PANEL_FRAME);
            }
            egui_macroquad::draw();
            if mq::get_time() > watched_at + WATCH_EVERY_SECONDS {
                watched_at = mq::get_time();
                editor.watch_file();
            }
            if !editor.tools.is_busy() {
                editor.keep_copy();
            }
            mq::next_frame().await;
        }
    });
    opened.map_err(str::to_owned)
}
