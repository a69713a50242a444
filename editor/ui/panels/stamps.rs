//! The dialog of stamps: taking one up, and keeping the selection as one.

use egui::{Rect, Sense, Ui, vec2};
use twisted_tower::content::Marker;

use super::{
    color,
    dialogs::{answer, scrolled},
};
use crate::{
    core::stamps::{self, Stamp},
    ui::editor::{Dialog, Editor},
};

/// In the player's folder.
const FOLDER: &str = "stamps";
const SIDE: f32 = 88.0;

pub fn open(editor: &mut Editor) {
    editor.dialogs.push(Dialog::Stamps(stamps::all(&editor.home.join(FOLDER)), String::new()));
}

/// Returns the dialog if it is still open.
pub fn show(ui: &mut Ui, editor: &mut Editor, all: Vec<Stamp>, mut name: String) -> Option<Dialog> {
    ui.heading("Stamps");
    ui.label("Click one, and then click the room to put it down. X and Y flip it.");
    let (mut taken, mut deleted) = (None, None);
    scrolled(ui, 60.0, |ui| {
        egui::Grid::new("stamps").max_col_width(SIDE).show(ui, |ui| {
            for (number, stamp) in (1..).zip(&all) {
                ui.vertical(|ui| {
                    taken = picture(ui, stamp).then_some(stamp).or(taken);
                    ui.add(egui::Label::new(&stamp.name).truncate());
                    if stamp.path.is_some() && ui.small_button("Delete").clicked() {
                        deleted = stamp.path.as_ref();
                    }
                });
                if number % 4 == 0 {
                    ui.end_row();
                }
            }
        });
    });
    if let Some(stamp) = taken {
        editor.tools.floating = Some(editor.tools.copied.insert(stamp.clip.clone()).clone());
        return None;
    } else if let Some(path) = deleted {
        editor.delete(path);
        return None;
    }
    let Some(area) = editor.tools.selection else {
        ui.weak(
            "To make one, select (S) a piece of the room first. It keeps its parts and enemies.",
        );
        return answer(ui, &["Close"]).is_none().then_some(Dialog::Stamps(all, name));
    };
    ui.add(egui::TextEdit::singleline(&mut name).hint_text("A name for the selection"))
        .request_focus();
    match answer(ui, &["Keep the selection", "Close"]) {
        None => return Some(Dialog::Stamps(all, name)),
        Some("Close") => {}
        Some(_) => {
            let name = Some(name.trim()).filter(|name| !name.is_empty()).unwrap_or("Stamp");
            match stamps::keep(&editor.home.join(FOLDER), name, &editor.document.shown(), area) {
                Ok(()) => editor.status = format!("Kept the stamp “{name}”. A lists the stamps."),
                Err(why) => editor.tell(format!("The stamp could not be kept: {why}.")),
            }
        }
    }
    None
}

/// Returns whether it was clicked.
fn picture(ui: &mut Ui, Stamp { clip, .. }: &Stamp) -> bool {
    let (mount, response) = ui.allocate_exact_size(vec2(SIDE, SIDE), Sense::click());
    ui.painter().rect_filled(mount, 2.0, color(if response.hovered() { '3' } else { '0' }));
    let size = vec2(clip.glyphs.width() as f32, clip.glyphs.height() as f32);
    let tile = ((SIDE - 8.0) / size.max_elem()).floor().min(12.0);
    let corner = (mount.center() - size * tile / 2.0).round();
    for (at, &glyph) in clip.glyphs.iter() {
        let square =
            Rect::from_min_size(corner + vec2(at.x as f32, at.y as f32) * tile, vec2(tile, tile));
        let (area, ink) = match glyph {
            '.' | ' ' => continue,
            '#' => (square, '5'),
            '-' | '=' | 'T' => (square.with_max_y(square.min.y + tile / 3.0), 'j'),
            'H' => (square.shrink2(vec2(tile / 4.0, 0.5)), 'i'),
            '~' | '%' => (square, 'C'),
            _ if Marker::from_glyph(glyph).is_some() => (square.shrink(tile / 4.0), 'n'),
            _ => (square.with_min_y(square.center().y), 'q'),
        };
        ui.painter().rect_filled(area, 0.0, color(ink));
    }
    for part in &clip.parts {
        let [first, last] = [part.area.first, part.area.last.offset(1, 1)]
            .map(|at| corner + vec2(at.x as f32, at.y as f32) * tile);
        ui.painter().rect_stroke(
            Rect::from_min_max(first, last),
            2.0,
            (1.0, color('A')),
            egui::StrokeKind::Outside,
        );
    }
    response.clicked()
}
