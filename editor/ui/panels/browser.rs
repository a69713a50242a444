//! The list of sections, with thumbnails and verdicts.

use std::{collections::BTreeMap, path::PathBuf};

use egui::{ComboBox, RichText, TextureHandle, Ui, vec2};
use image::imageops;
use twisted_tower::{
    app::Wanted,
    content::{Draft, Kit, Theme},
    view::section_picture,
};

use super::{color, is_first_click, texture};
use crate::{
    core::{
        filing::Change,
        shelf::{Entry, Origin, Soundness},
        source::Source,
    },
    ui::editor::{Dialog, Editor, Switch},
};

const THUMBNAIL: egui::Vec2 = vec2(168.0, 96.0);
const ROW_HEIGHT: f32 = 134.0;

type Filter = (&'static str, fn(&Entry) -> bool);

const FILTERS: [Filter; 5] = [
    ("All", |_| true),
    ("Mine", |entry| entry.origin != Origin::BuiltIn),
    ("Templates", |entry| entry.origin == Origin::BuiltIn),
    ("To mend", |entry| entry.soundness().is_some_and(|it| *it != Soundness::Sound)),
    ("With parts", |entry| entry.draft.as_ref().is_some_and(|it| !it.parts.is_empty())),
];

#[derive(Clone, Copy)]
enum Deed {
    Open,
    Rename,
    Copy,
    Delete,
}

#[derive(Default)]
pub struct Browser {
    search: String,
    /// Of `FILTERS`.
    filter: usize,
    kit: Option<Kit>,
    has_scrolled: bool,
    thumbnails: BTreeMap<(PathBuf, Origin), (Draft, TextureHandle)>,
}

impl Browser {
    pub fn show(&mut self, ui: &mut Ui, editor: &mut Editor) {
        ui.add_space(6.0);
        head(ui, editor);
        self.filters(ui);
        let words = self.search.to_lowercase();
        let found =
            Vec::from_iter(editor.shelf.entries.iter().filter(|it| self.lets_by(it, &words)));
        if found.is_empty() {
            ui.weak("No room is found.");
        }
        let is_open = |entry: &Entry| {
            entry.origin == Origin::Folder && editor.document.path.as_ref() == Some(&entry.path)
        };
        let mut list = egui::ScrollArea::vertical().auto_shrink(false);
        if !std::mem::replace(&mut self.has_scrolled, true) {
            let open = found.iter().position(|entry| is_open(entry)).unwrap_or(0);
            list = list
                .vertical_scroll_offset(open as f32 * (ROW_HEIGHT + ui.spacing().item_spacing.y));
        }
        let mut asked = None;
        list.show_rows(ui, ROW_HEIGHT, found.len(), |ui, rows| {
            for &entry in &found[rows] {
                let row = ui.allocate_ui(vec2(THUMBNAIL.x, ROW_HEIGHT), |ui| {
                    self.row(ui, entry, is_open(entry))
                });
                asked = row.inner.map(|deed| (deed, entry)).or(asked);
            }
        });
        let Some((deed, Entry { path, origin, draft, .. })) = asked else { return };
        let path = path.clone();
        match (deed, origin, draft.clone()) {
            (Deed::Open, Origin::BuiltIn, Some(draft)) => editor
                .request(Switch::Start(Draft { name: format!("{} (copy)", draft.name), ..draft })),
            (Deed::Open, Origin::Guest, Some(draft)) => {
                editor.request(Switch::Shared(Source::fresh(&draft)))
            }
            (Deed::Open, ..) => editor.request(Switch::Open(path)),
            (Deed::Rename, _, draft) => editor
                .dialogs
                .push(Dialog::Rename { path, name: draft.map(|it| it.name).unwrap_or_default() }),
            (Deed::Copy, ..) => editor.file(Change::copy(&path)),
            (Deed::Delete, ..) => editor.delete(&path),
        }
    }

    fn filters(&mut self, ui: &mut Ui) {
        ui.add(egui::TextEdit::singleline(&mut self.search).hint_text("Search: name, author, up"));
        ui.horizontal(|ui| {
            let filters = ComboBox::from_id_salt("filter").width(82.0);
            filters.show_index(ui, &mut self.filter, FILTERS.len(), |index| FILTERS[index].0);
            let name =
                |kit: Option<Kit>| kit.map_or("Any kit".to_owned(), |kit| format!("{kit:?}"));
            ComboBox::from_id_salt("kits").width(82.0).selected_text(name(self.kit)).show_ui(
                ui,
                |ui| {
                    for kit in [None].into_iter().chain(Kit::ALL.map(Some)) {
                        ui.selectable_value(&mut self.kit, kit, name(kit));
                    }
                },
            );
        });
    }

    fn lets_by(&self, entry: &Entry, words: &str) -> bool {
        let is_found = || {
            let about = entry.draft.iter().map(
                |Draft { name, author, notes, openings, kit, role, themes, .. }| {
                    format!(
                        "{name} {author} {notes} {openings} {kit} {role:?} {}",
                        themes.join(" ")
                    )
                },
            );
            let file = entry.path.file_name().unwrap_or_default().to_string_lossy();
            let soundness = if matches!(entry.soundness(), Some(Soundness::Unsound(_))) {
                "unsound"
            } else {
                ""
            };
            let about = format!("{} {file} {soundness}", String::from_iter(about)).to_lowercase();
            words.split_whitespace().all(|word| about.contains(word))
        };
        FILTERS[self.filter].1(entry)
            && self.kit.is_none_or(|kit| entry.draft.as_ref().is_some_and(|draft| draft.kit == kit))
            && (words.is_empty() || is_found())
    }

    fn row(&mut self, ui: &mut Ui, entry: &Entry, is_open: bool) -> Option<Deed> {
        ui.set_min_height(ROW_HEIGHT);
        ui.spacing_mut().item_spacing.y = 1.0;
        let file = entry.path.file_name().unwrap_or_default().to_string_lossy();
        let response = match &entry.draft {
            Some(draft) => self.picture(ui, (entry, draft), is_open),
            None => ui.add_sized(THUMBNAIL, egui::Button::new("Cannot be read")),
        };
        let (mark, tint, tip) = match entry.soundness() {
            None => ('…', '6', &*file),
            Some(Soundness::Sound) => ('✔', if is_open { 'n' } else { '7' }, &*file),
            Some(Soundness::NeverChosen(why)) => ('⚠', 'm', why.as_str()),
            Some(Soundness::Unsound(why)) => ('✖', 'q', why.as_str()),
        };
        let name = format!("{:.80}", entry.draft.as_ref().map_or(&*file, |draft| &draft.name))
            .replace('\n', " ");
        ui.add(
            egui::Label::new(RichText::new(format!("{mark} {name}")).color(color(tint))).truncate(),
        );
        let mut deed = response.on_hover_text(tip).clicked().then_some(Deed::Open);
        let openings =
            entry.draft.as_ref().map(|draft| draft.openings.to_string()).unwrap_or_default();
        ui.horizontal(|ui| match entry.origin {
            Origin::BuiltIn => _ = ui.small(format!("Template {openings}")),
            Origin::Guest => _ = ui.small(format!("Not saved {openings}")),
            Origin::Folder => {
                ui.menu_button(RichText::new("File").small(), |ui| {
                    for (words, own) in [
                        ("Rename", Deed::Rename),
                        ("Make a copy", Deed::Copy),
                        ("Delete", Deed::Delete),
                    ] {
                        if ui.button(words).clicked() {
                            deed = Some(own);
                            ui.close_menu();
                        }
                    }
                });
                ui.small(if mark == '⚠' { "Never chosen" } else { &openings });
            }
        });
        deed
    }

    fn picture(
        &mut self,
        ui: &mut Ui,
        (entry, draft): (&Entry, &Draft),
        is_open: bool,
    ) -> egui::Response {
        let thumbnail = self.thumbnail(ui, entry, draft);
        // Kits differ in shape, so each sits in a mount of one size.
        let (mount, response) = ui.allocate_exact_size(THUMBNAIL, egui::Sense::click());
        ui.painter().rect_filled(mount, 0.0, color('0'));
        egui::Image::new(thumbnail)
            .paint_at(ui, egui::Rect::from_center_size(mount.center(), thumbnail.size_vec2()));
        let edge = match is_open {
            true => 'n',
            false if response.hovered() => '6',
            false => '3',
        };
        ui.painter().rect_stroke(mount, 0.0, (1.0, color(edge)), egui::StrokeKind::Inside);
        response
    }

    fn thumbnail(&mut self, ui: &Ui, entry: &Entry, draft: &Draft) -> &TextureHandle {
        let key = (entry.path.clone(), entry.origin);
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

/// The folder, and what can be done to the list as a whole.
fn head(ui: &mut Ui, editor: &mut Editor) {
    ui.horizontal(|ui| {
        if ui.small_button("Folder").on_hover_text("List the rooms of another folder").clicked() {
            editor.wanted = Some(Wanted::Folder);
        }
        let folder = match cfg!(target_family = "wasm") {
            true => "In this browser".to_owned(),
            false => editor.shelf.folder.display().to_string(),
        };
        ui.add(egui::Label::new(RichText::new(folder).strong()).truncate());
    });
    // It is always there, so that the list does not move under the pointer.
    let words = editor
        .filed
        .last()
        .map_or("Nothing to undo in the list".to_owned(), |it| format!("Undo {it}"));
    let undo = ui.add_enabled(!editor.filed.is_empty(), egui::Button::new(&words).truncate());
    if undo.on_hover_text(words).clicked() && is_first_click(ui) {
        editor.undo_filing();
    }
    if let count @ 1.. = editor.shelf.guests.len() {
        ui.horizontal(|ui| {
            if ui.button(format!("Save all {count} here")).clicked() {
                editor.keep_guests();
            } else if ui.button("Dismiss").clicked() {
                editor.shelf.take_in(Vec::new());
            }
        });
    }
    if let count @ 1.. = editor.shelf.unproved() {
        ui.weak(format!("{count} still to prove"));
    }
}
