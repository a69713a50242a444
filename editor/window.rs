//! The editor's window: its panels, or the game while a room is being tried.

use std::time::Duration;

use egui_macroquad::egui::{Event, Key, Modifiers};
use macroquad::prelude as mq;
use twisted_tower::app::window::{Pacer, open, show_frame};

use crate::{
    editor::{Dialog, Editor, Switch},
    panels::Panels,
};

const WATCH_EVERY_SECONDS: f64 = 1.0;
/// Panels need no more than 60 frames a second, even with no vsync.
const PANEL_FRAME: Duration = Duration::from_millis(16);

pub fn run(mut editor: Editor) -> Result<(), String> {
    let opened = open("Twisted Tower section editor", async move |mut gpu| {
        mq::prevent_quit();
        let (mut panels, mut pacer, mut watched_at) = (Panels::default(), Pacer::default(), 0.0);
        egui_macroquad::cfg(Panels::style);
        while !editor.has_quit {
            let elapsed = pacer.wait();
            if mq::is_quit_requested()
                && !editor.dialogs.iter().any(|dialog| matches!(dialog, Dialog::Unsaved(_)))
            {
                editor.trial = None;
                editor.request(Switch::Quit);
            }
            if let Some(trial) = &mut editor.trial {
                let goes_on =
                    show_frame(&mut gpu, |devices, canvas| trial.frame(devices, elapsed, canvas));
                editor.trial.take_if(|_| !goes_on);
                // The keys of the game must not wait for the panels.
                egui_macroquad::ui(|_| {});
            } else {
                mq::clear_background(mq::BLACK);
                egui_macroquad::ui(|context| {
                    context.input_mut(|input| input.events.extend(function_keys()));
                    panels.show(context, &mut editor);
                });
                mq::clear_input_queue();
                std::thread::sleep(PANEL_FRAME.saturating_sub(elapsed));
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

/// egui-macroquad does not pass these on.
fn function_keys() -> impl Iterator<Item = Event> {
    let names = mq::get_keys_pressed().into_iter().map(|code| format!("{code:?}"));
    let keys = names
        .filter(|name| name.len() > 1 && name.starts_with('F'))
        .filter_map(|name| Key::from_name(&name));
    keys.map(|key| Event::Key {
        key,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers: Modifiers::NONE,
    })
}
