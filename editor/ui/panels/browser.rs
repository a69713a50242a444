//! The list of sections, with thumbnails and verdicts.

use std::{collections::BTreeMap, path::PathBuf};

use egui::{RichText, TextureHandle, Ui, vec2};
use image::imageops;
use twisted_tower::{
    content::{Draft, Theme},
    view::section_picture,
};

use super::{color, texture};
use crate::{
    core::shelf::Entry,
    ui::editor::{Dialog, Editor, Switch},
};

const THUMBNAIL: egui::Vec2 = vec2(144.0, 96.0);
const ROW_HEIGHT: f32 = 130.0;

#[derive(Default)]
pub struct Browser {
    search: String,
    has_scrolled: bool,
    thumbnails: BTreeMap<(PathBuf, bool), (Draft, TextureHandle)>,
}

impl Browser {
    pub fn show(&mut self, ui: &mut Ui, editor: &mut Editor) {
        ui.add_space(6.0);
        let folder = editor.shelf.folder.display().to_string();
        ui.add(egui::Label::new(RichText::new(&folder).strong()).truncate());
        ui.horizontal(|ui| {
            if ui
                .button("Coverage")
                .on_hover_text("How many rooms each kit has for each set of openings")
                .clicked()
            {
                editor.dialogs.push(Dialog::Coverage);
            }
            if ui.button("Refresh").on_hover_text("Read the folder again").clicked() {
                editor.shelf.refresh();
            }
        });
        if let count @ 1.. = editor.shelf.unproved() {
            ui.weak(format!("{count} still to prove"));
        }
        ui.add(egui::TextEdit::singleline(&mut self.search).hint_text("Search: name, up, unsound"));
        let words = self.search.to_lowercase();
        let is_found = |entry: &&Entry| {
            let about = entry
                .draft
                .as_ref()
                .map(|draft| format!("{} {} {}", draft.name, draft.openings, draft.kit))
                .unwrap_or_default();
            let file = entry.path.file_name().unwrap_or_default().to_string_lossy();
            let about =
                format!("{about} {file} {}", if entry.fault().is_some() { "unsound" } else { "" })
                    .to_lowercase();
            words.split_whitespace().all(|word| about.contains(word))
        };
        let found: Vec<&Entry> = editor.shelf.entries.iter().filter(is_found).collect();
        let mut picked = None;
        let mut list = egui::ScrollArea::vertical().auto_shrink(false);
        if !std::mem::replace(&mut self.has_scrolled, true) {
            let open =
                found.iter().position(|entry| editor.document.path.as_ref() == Some(&entry.path));
            list = list.vertical_scroll_offset(
                open.unwrap_or(0) as f32 * (ROW_HEIGHT + ui.spacing().item_spacing.y),
            );
        }
        list.show_rows(ui, ROW_HEIGHT, found.len(), |ui, rows| {
            for entry in &found[rows] {
                let is_open =
                    !entry.is_template && editor.document.path.as_ref() == Some(&entry.path);
                if ui
                    .allocate_ui(vec2(THUMBNAIL.x, ROW_HEIGHT), |ui| self.row(ui, entry, is_open))
                    .inner
                {
                    picked = Some(match entry.draft.clone().filter(|_| entry.is_template) {
                        Some(template) => Switch::Start(Draft {
                            name: format!("{} (copy)", template.name),
                            ..template
                        }),
                        None => Switch::Open(entry.path.clone()),
                    });
                }
            }
        });
        picked.into_iter().for_each(|switch| editor.request(switch));
    }

    /// Returns whether it was clicked.
    fn row(&mut self, ui: &mut Ui, entry: &Entry, is_open: bool) -> bool {
        ui.set_min_height(ROW_HEIGHT);
        ui.spacing_mut().item_spacing.y = 1.0;
        let file = entry.path.file_name().unwrap_or_default().to_string_lossy();
        let response = match &entry.draft {
            Some(draft) => {
                let thumbnail = self.thumbnail(ui, entry, draft);
                // Kits differ in shape, so each sits in a mount of one size.
                let (mount, response) = ui.allocate_exact_size(THUMBNAIL, egui::Sense::click());
                ui.painter().rect_filled(mount, 0.0, color('0'));
                egui::Image::new(thumbnail).paint_at(
                    ui,
                    egui::Rect::from_center_size(mount.center(), thumbnail.size_vec2()),
                );
                let edge = color(if is_open {
                    'n'
                } else if response.hovered() {
                    '6'
                } else {
                    '3'
                });
                ui.painter().rect_stroke(mount, 0.0, (1.0, edge), egui::StrokeKind::Inside);
                response
            }
            None => ui.add_sized(THUMBNAIL, egui::Button::new("Cannot be read")),
        };
        let (mark, tint) = if entry.fault().is_some() {
            ('✖', 'q')
        } else if !entry.is_proved() {
            ('…', '6')
        } else {
            ('✔', if is_open { 'n' } else { '7' })
        };
        let name = entry.draft.as_ref().map_or(&*file, |draft| &draft.name).replace('\n', " ");
        ui.add(
            egui::Label::new(RichText::new(format!("{mark} {name}")).color(color(tint))).truncate(),
        );
        let openings =
            entry.draft.as_ref().map(|draft| draft.openings.to_string()).unwrap_or_default();
        ui.small(if entry.is_template { format!("Template {openings}") } else { openings });
        response.on_hover_text(entry.fault().unwrap_or(&file)).clicked()
    }

    fn thumbnail(&mut self, ui: &Ui, entry: &Entry, draft: &Draft) -> &TextureHandle {
        let key = (entry.path.clone(), entry.is_template);
        if self.thumbnails.get(&key).is_none_or(|(drawn, _)| drawn != draft) {
            let picture = section_picture(&draft.to_section(), &[], Theme::for_kit(draft.kit));
            let size = vec2(picture.width() as f32, picture.height() as f32);
            let size = size * (THUMBNAIL / size).min_elem();
            let small = imageops::thumbnail(&picture, size.x as u32, size.y as u32);
            self.thumbnails.insert(key.clone(), (draft.clone(), texture(ui.ctx(), &small)));
        }
        &self.thumbnails[&key].1
    }
}
