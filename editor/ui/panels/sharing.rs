//! The dialogs that give one room, or a pack of them, to a friend.

use egui::{RichText, Ui};
use twisted_tower::{base::Openings, content::Kit};

use super::{
    color,
    dialogs::{answer, scrolled},
};
use crate::{
    core::{edit::new_room, filing::file_stem_for, shelf::Soundness},
    ui::editor::{Dialog, Editor, Switch},
};

const IS_PAGE: bool = cfg!(target_family = "wasm");
const SHARE_ANSWERS: &[&str] = match IS_PAGE {
    true => &["Copy the link", "Copy the code", "Open in the game", "Download the file", "Close"],
    false => &["Copy the code", "Write the file to Downloads", "Close"],
};
const WRITE_ZIP: &str = if IS_PAGE { "Download the zip" } else { "Write the zip to Downloads" };

/// Each returns its dialog if that is still open.
pub fn share(ui: &mut Ui, editor: &mut Editor, code: String, is_sound: bool) -> Option<Dialog> {
    ui.heading("Share this room");
    ui.label("The code is the whole room. A friend pastes it into the game, or into the editor.");
    if IS_PAGE {
        ui.label("The link opens this site's game, with the room ready to play.");
    }
    if !is_sound {
        ui.colored_label(
            color('q'),
            "The room is not sound, so the game will refuse it. The editor will open it.",
        );
    } else if editor.document.draft.author.trim().is_empty() {
        ui.colored_label(
            color('m'),
            "It names no author. To be credited, fill in the field under its name.",
        );
    }
    scrolled(ui, 110.0, |ui| {
        ui.add(
            egui::TextEdit::multiline(&mut code.as_str())
                .font(egui::FontId::monospace(10.0))
                .desired_width(400.0),
        );
    });
    match answer(ui, SHARE_ANSWERS) {
        None => return Some(Dialog::Share { code, is_sound }),
        Some("Close") => {}
        Some("Copy the code") => copy_text(ui, editor, "code", code),
        #[cfg(target_family = "wasm")]
        Some("Copy the link") => copy_text(ui, editor, "link", crate::ui::page::link_to(&code)),
        #[cfg(target_family = "wasm")]
        Some("Open in the game") => crate::ui::page::open_tab(&crate::ui::page::link_to(&code)),
        Some(_) => {
            let file = editor.document.saved().holding(&editor.document.draft);
            let written = editor.hand_over(&file_stem_for(&file.draft.name), "ron", &file.bytes);
            written.unwrap_or_else(|why| editor.tell(why));
        }
    }
    None
}

fn copy_text(ui: &Ui, editor: &mut Editor, what: &str, text: String) {
    editor.status = format!("Copied the {what}");
    ui.ctx().copy_text(text);
}

pub fn pack(ui: &mut Ui, editor: &mut Editor, mut name: String) -> Option<Dialog> {
    ui.heading("Your rooms as a pack");
    let mut clicked = None;
    let sound = editor.shelf.own_sound().count();
    let is_proved = editor.shelf.own().all(|entry| entry.soundness().is_some());
    scrolled(ui, 40.0, |ui| {
        ui.set_max_width(400f32.min(ui.ctx().screen_rect().width() - 50.0));
        ui.label(format!(
            "Saved rooms that are sound: {sound}{}",
            if is_proved { "" } else { ", and more to prove" }
        ));
        if editor.document.is_changed() {
            ui.colored_label(color('m'), "The open room's unsaved changes will not be in it.");
        }
        left_out(ui, editor);
        ui.label("How many fit each kind of cell, mirrored too. Where it has none, the game uses its own. Click to start such a room.");
        clicked = coverage(ui, editor);
    });
    if let Some((kit, openings)) = clicked {
        editor.request(Switch::Start(new_room(kit, openings)));
        return None;
    }
    ui.horizontal(|ui| (ui.label("Name"), ui.text_edit_singleline(&mut name)));
    match answer(ui, if sound > 0 && is_proved { &[WRITE_ZIP, "Close"] } else { &["Close"] }) {
        None => return Some(Dialog::Pack(name)),
        Some("Close") => {}
        Some(_) => editor.write_pack(&name).unwrap_or_else(|why| editor.tell(why)),
    }
    None
}

fn left_out(ui: &mut Ui, editor: &Editor) {
    const MOST_NAMED: usize = 20;
    let mut lines = editor.shelf.own().filter_map(|entry| match entry.soundness()? {
        Soundness::Sound => None,
        Soundness::NeverChosen(why) | Soundness::Unsound(why) => {
            Some((entry.path.file_name()?, why))
        }
    });
    for (file, why) in lines.by_ref().take(MOST_NAMED) {
        let line =
            RichText::new(format!("Left out: {}. {why}", file.to_string_lossy())).color(color('r'));
        ui.add(egui::Label::new(line).truncate());
    }
    if let more @ 1.. = lines.count() {
        ui.colored_label(color('r'), format!("And {more} more."));
    }
    let uncredited =
        editor.shelf.own().filter_map(|it| it.draft.as_ref()).filter(|it| it.author.is_empty());
    if let count @ 1.. = uncredited.count() {
        ui.weak(format!("Rooms that name no author: {count}"));
    }
}

/// Returns the spot that was clicked.
fn coverage(ui: &mut Ui, editor: &Editor) -> Option<(Kit, Openings)> {
    let mut clicked = None;
    egui::Grid::new("coverage").spacing([12.0, 3.0]).show(ui, |ui| {
        ui.label("");
        Kit::ALL.into_iter().for_each(|kit| _ = ui.strong(format!("{kit:?}")));
        ui.end_row();
        for openings in Openings::every_set() {
            ui.label(openings.to_string());
            for kit in Kit::ALL {
                let text = match editor.shelf.count(kit, openings) {
                    0 => RichText::new("none").color(color('5')),
                    count => RichText::new(count.to_string()).color(color('w')),
                };
                let is_clicked = ui.add_sized([48.0, 18.0], egui::Button::new(text)).clicked();
                clicked = is_clicked.then_some((kit, openings)).or(clicked);
            }
            ui.end_row();
        }
    });
    clicked
}
