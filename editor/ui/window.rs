//! The editor's window: its panels, or the game while a room is being tried.

use std::time::Duration;

use macroquad::{input::utils, prelude as mq};
use twisted_tower::{
    app::{dropped, window::open},
    input::reader::is_mouse_let_go,
};

use crate::ui::{
    editor::{Dialog, Editor, Switch},
    events::Events,
    gui::Gui,
    panels::Panels,
};

const WATCH_EVERY_SECONDS: f64 = 1.0;
/// Panels need no more than 60 frames a second, even with no vsync.
const PANEL_FRAME: Duration = Duration::from_millis(16);

pub fn run(mut editor: Editor) -> Result<(), String> {
    let opened = open("Twisted Tower section editor", async move |mut window| {
        let (mut panels, mut events, mut watched_at) = (Panels::default(), Events::default(), 0.0);
        let (mut gui, subscriber) = (Gui::start(), utils::register_input_subscriber());
        #[cfg(target_family = "wasm")]
        let mut page = super::page::Page::default();
        while !editor.has_quit {
            editor.wanted.take().into_iter().for_each(dropped::choose);
            editor.take_dropped(dropped::take());
            if mq::is_quit_requested()
                && !editor.dialogs.iter().any(|dialog| matches!(dialog, Dialog::Unsaved(_)))
            {
                editor.trial = None;
                editor.request(Switch::Quit);
            }
            if editor.trial.is_none() {
                events.layout.clone_from(window.pass(PANEL_FRAME));
            }
            (events.pixels_per_point, events.seconds) =
                (gui.context().pixels_per_point(), mq::get_time());
            utils::repeat_all_miniquad_input(&mut events, subscriber);
            if is_mouse_let_go() {
                events.release_buttons();
            }
            let turn = events.queue.next(gui.context(), &editor);
            if let Some(trial) = &mut editor.trial {
                let goes_on =
                    window.show(|devices, elapsed, canvas| trial.frame(devices, elapsed, canvas));
                editor.trial.take_if(|_| !goes_on);
                // The keys of the game must not wait for the panels.
                gui.frame(turn, events.modifiers, panels.magnification(), |_| {});
            } else {
                mq::clear_background(mq::BLACK);
                gui.frame(turn, events.modifiers, panels.magnification(), |context| {
                    panels.show(context, &mut editor)
                });
            }
            if mq::get_time() > watched_at + WATCH_EVERY_SECONDS {
                watched_at = mq::get_time();
                editor.watch_file();
                // A hitch would spoil a stroke or a jump.
                if !editor.tools.is_busy() && editor.trial.is_none() {
                    editor.shelf.refresh();
                }
            }
            #[cfg(target_family = "wasm")]
            page.follow(&editor, panels.in_words(&editor));
            if !editor.tools.is_busy() {
                editor.keep_copy();
            }
            mq::next_frame().await;
        }
    });
    opened.map_err(str::to_owned)
}
