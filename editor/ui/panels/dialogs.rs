//! Questions and notices that hold up the work until they are answered.

use egui::{
    Context, Key, RichText, Ui,
    text::{CCursor, CCursorRange},
};
use twisted_tower::{
    base::{Direction, Openings},
    content::Kit,
};

use super::{actions::entries, color, sharing, stamps};
use crate::{
    core::{edit::new_room, filing::Change},
    ui::editor::{Dialog, Editor, Switch},
};

pub fn show(context: &Context, editor: &mut Editor) {
    let Some(dialog) = editor.dialogs.pop() else { return };
    let below = editor.dialogs.len();
    let id = egui::Id::new(std::mem::discriminant(&dialog));
    let unanswered = egui::Modal::new(id).show(context, |ui| {
        let width: f32 = if matches!(dialog, Dialog::Keys) { 700.0 } else { 420.0 };
        ui.set_max_width(width.min(context.screen_rect().width() - 30.0));
        ui.spacing_mut().item_spacing.y = 8.0;
        ask(ui, dialog, editor)
    });
    editor.dialogs.splice(below..below, unanswered.inner);
}

/// A row of buttons. Enter gives the first, and Esc the one named Cancel or Close.
pub fn answer(ui: &mut Ui, labels: &[&'static str]) -> Option<&'static str> {
    let clicked = ui.horizontal_wrapped(|ui| {
        Vec::from_iter(labels.iter().copied().filter(|label| ui.button(*label).clicked())).pop()
    });
    let pressed = |key| ui.input(|input| input.key_pressed(key));
    let way_out = labels.iter().copied().find(|label| ["Cancel", "Close"].contains(label));
    clicked
        .inner
        .or(pressed(Key::Enter).then_some(labels[0]))
        .or(way_out.filter(|_| pressed(Key::Escape)))
}

/// Returns the dialog if it is still open.
fn ask(ui: &mut Ui, dialog: Dialog, editor: &mut Editor) -> Option<Dialog> {
    match dialog {
        Dialog::Unsaved(switch) => {
            ui.heading("Save your changes?");
            ui.label(format!("“{}” has changes that are not saved.", editor.document.draft.name));
            match answer(ui, &["Save", "Discard", "Cancel"]) {
                None => return Some(Dialog::Unsaved(switch)),
                Some("Save") => editor.save(Some(switch)),
                Some("Discard") => editor.switch(switch),
                Some(_) => {}
            }
        }
        Dialog::SaveAs { mut name, then } => {
            ui.heading("Save as");
            ui.label(match cfg!(target_family = "wasm") {
                true => "It is kept in this browser. Share downloads it as a file.".to_owned(),
                false => {
                    let folder = &editor.shelf.folder;
                    let whole = std::path::absolute(folder).unwrap_or_else(|_| folder.clone());
                    format!("A file below {}", whole.display())
                }
            });
            name_field(ui, &mut name);
            match answer(ui, &["Save", "Cancel"]) {
                Some("Cancel") => {}
                Some(_) if !name.trim().is_empty() => {
                    editor.save_to(&editor.shelf.path_for(&name), then)
                }
                _ => return Some(Dialog::SaveAs { name, then }),
            }
        }
        Dialog::ChangedOnDisk => {
            ui.heading("The file has changed on disk");
            ui.label("Another program has written to it since it was opened.");
            match answer(ui, &["Save as a new file", "Load theirs", "Replace theirs", "Cancel"]) {
                None => return Some(dialog),
                Some("Save as a new file") => editor.ask_name(None),
                Some("Load theirs") => {
                    editor.dialogs.extend(editor.document.reload().err().map(Dialog::Error))
                }
                Some("Replace theirs") => editor.overwrite(),
                Some(_) => {}
            }
        }
        Dialog::Recovered(work) => {
            ui.heading("Unsaved work was found");
            ui.label(format!(
                "The editor was stopped while “{}” had changes that were not saved.",
                work.draft.name
            ));
            match answer(ui, &["Restore it", "Discard it"]) {
                None => return Some(Dialog::Recovered(work)),
                Some("Restore it") => editor.take_up(*work),
                Some(_) => editor.put_away = Some(*work),
            }
        }
        Dialog::New(kit, openings) => return new(ui, editor, kit, openings),
        Dialog::Error(ref text) => {
            let scroll = egui::ScrollArea::vertical().max_height(room_for_contents(ui));
            scroll.show(ui, |ui| ui.label(text));
            return answer(ui, &["Close"]).is_none().then_some(dialog);
        }
        Dialog::Keys => {
            keys(ui);
            return answer(ui, &["Close"]).is_none().then_some(dialog);
        }
        Dialog::Pack(name) => return sharing::pack(ui, editor, name),
        Dialog::Share { code, is_sound } => return sharing::share(ui, editor, code, is_sound),
        Dialog::Stamps(all, name) => return stamps::show(ui, editor, all, name),
        Dialog::Rename { path, mut name } => {
            ui.heading("Rename");
            ui.label("The room's file is named after it, too.");
            name_field(ui, &mut name);
            match answer(ui, &["Rename", "Cancel"]) {
                Some("Cancel") => {}
                Some(_) if !name.trim().is_empty() => {
                    editor.file(Change::rename(&path, name.trim()))
                }
                _ => return Some(Dialog::Rename { path, name }),
            }
        }
    }
    None
}

/// It keeps the focus, and what is typed first replaces the name that is offered.
fn name_field(ui: &mut Ui, name: &mut String) {
    let mut field = egui::TextEdit::singleline(name).desired_width(400.0).show(ui);
    if !field.response.has_focus() {
        select_all(ui, &mut field, name);
        field.response.request_focus();
    }
}

pub fn select_all(ui: &Ui, field: &mut egui::text_edit::TextEditOutput, text: &str) {
    let (start, end) = (CCursor::new(0), CCursor::new(text.chars().count()));
    field.state.cursor.set_char_range(Some(CCursorRange::two(start, end)));
    field.state.clone().store(ui.ctx(), field.response.id);
}

fn new(ui: &mut Ui, editor: &mut Editor, mut kit: Kit, mut openings: Openings) -> Option<Dialog> {
    ui.heading("New room");
    ui.horizontal(|ui| {
        Kit::ALL
            .into_iter()
            .for_each(|each| _ = ui.selectable_value(&mut kit, each, each.to_string()))
    });
    ui.horizontal(|ui| {
        for way in Direction::ALL {
            if ui.checkbox(&mut openings.has(way), way.to_string()).changed() {
                openings = openings.toggled(way);
            }
        }
    });
    match answer(ui, &["Start", "Cancel"]) {
        None => return Some(Dialog::New(kit, openings)),
        Some("Start") => editor.request(Switch::Start(new_room(kit, openings))),
        Some(_) => {}
    }
    None
}

fn keys(ui: &mut Ui) {
    ui.heading("Keys");
    let others = [
        ("1 to 0, T", "Choose a tile or a marker"),
        ("W, U, J, K, G, D", "Water, mire, spring cap, crumbling ledge, vent, plate"),
        ("Wheel", "Zoom"),
        ("Space or middle button, and drag", "Pan"),
        ("Esc", "Drop the stroke, the paste or the selection"),
    ];
    scrolled(ui, 0.0, |ui| {
        egui::Grid::new("keys").spacing([16.0, 1.0]).show(ui, |ui| {
            let listed = Vec::from_iter(entries().map(|entry| {
                (entry.key_names(ui.ctx()), format!("{}: {}", entry.label, entry.help))
            }));
            for (keys, help) in listed
                .into_iter()
                .chain(others.map(|(keys, help)| (keys.to_owned(), help.to_owned())))
            {
                ui.label(RichText::new(keys).color(color('n')));
                ui.label(help);
                ui.end_row();
            }
        });
    });
}

/// Leaves room for a dialog's heading and buttons, however small the window.
fn room_for_contents(ui: &Ui) -> f32 {
    (ui.ctx().screen_rect().height() - 150.0).max(60.0)
}

/// `more_points` is the height of what else the dialog holds.
pub fn scrolled(ui: &mut Ui, more_points: f32, contents: impl FnOnce(&mut Ui)) {
    let room = (room_for_contents(ui) - more_points).max(40.0);
    egui::ScrollArea::both().max_height(room).min_scrolled_height(room).show(ui, contents);
}
