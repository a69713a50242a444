//! The buttons of the actions, tools and tiles.

use egui::{TextureHandle, Ui};
use twisted_tower::{content::GLYPHS, view::glyph_picture};

use super::{
    View,
    actions::{Action, Entry, GLYPH_KEYS, ROWS, perform},
    is_low, is_wide, texture,
};
use crate::{
    core::edit::Axis,
    ui::editor::{Editor, Play},
};

pub fn show(
    ui: &mut Ui,
    editor: &mut Editor,
    view: &mut View,
    (theme, icons): &mut (&'static str, Vec<TextureHandle>),
) {
    if *theme != editor.theme.name {
        *theme = &editor.theme.name;
        *icons =
            GLYPHS.map(|(glyph, _)| texture(ui.ctx(), &glyph_picture(glyph, editor.theme))).into();
    }
    ui.add_space(4.0);
    let is_small = is_low(ui.ctx()) || !is_wide(ui.ctx());
    let side = if is_small { 16.0 } else { 32.0 };
    if is_small {
        ui.spacing_mut().item_spacing.x = 3.0;
    }
    ui.horizontal_wrapped(|ui| {
        if !is_wide(ui.ctx()) {
            ui.toggle_value(&mut view.shows_list, "List")
                .on_hover_text("Show the list of sections in place of the room's fields");
        }
        buttons(ui, ROWS[0], editor, view)
    });
    ui.horizontal_wrapped(|ui| {
        ui.set_min_height(side + 4.0);
        ui.spacing_mut().interact_size.y = side + 2.0;
        buttons(ui, ROWS[1], editor, view);
        ui.separator();
        for (((glyph, name), key), icon) in GLYPHS.into_iter().zip(GLYPH_KEYS).zip(icons) {
            let picture = (icon.id(), egui::Vec2::splat(side));
            let button = match is_small {
                true => egui::Button::image_and_text(picture, ""),
                false => egui::Button::image(picture),
            };
            let response = ui.add(button.selected(editor.tools.glyph == glyph));
            let (font, ink) = (egui::FontId::monospace(11.0), egui::Color32::WHITE);
            // The key goes beside a small picture, which it would hide.
            let badge = egui::vec2(11.0, 13.0);
            let corner = response.rect.right_top() - egui::vec2(badge.x, 0.0);
            let corner = if is_small { corner } else { response.rect.left_top() };
            ui.painter().rect_filled(
                egui::Rect::from_min_size(corner, badge),
                2.0,
                egui::Color32::BLACK,
            );
            let at = corner + egui::vec2(2.0, 0.0);
            ui.painter().text(at, egui::Align2::LEFT_TOP, key.name(), font, ink);
            if response
                .on_hover_text(format!("{name}, {glyph} in the file ({})", key.name()))
                .clicked()
            {
                editor.tools.choose_glyph(glyph);
            }
        }
    });
    ui.add_space(2.0);
}

fn buttons(ui: &mut Ui, entries: &[Entry], editor: &mut Editor, view: &mut View) {
    for entry in entries {
        if matches!(
            entry.action,
            Action::Undo
                | Action::Share
                | Action::SelectAll
                | Action::Flip(Axis::X)
                | Action::Play(Play::Room)
                | Action::Keys
        ) {
            ui.separator();
        }
        let is_enabled = match entry.action {
            Action::Back => editor.put_away.is_some(),
            Action::Undo => editor.document.can_undo(),
            Action::Redo => editor.document.can_redo(),
            Action::Cut | Action::Clear => editor.tools.selection.is_some(),
            Action::Paste => editor.tools.copied.is_some(),
            _ => true,
        };
        let button =
            egui::Button::new(entry.label).selected(entry.action == Action::Use(editor.tools.tool));
        let tip = format!("{} ({})", entry.help, entry.key_names(ui.ctx()));
        if ui
            .add_enabled(is_enabled, button)
            .on_disabled_hover_text(&tip)
            .on_hover_text(&tip)
            .clicked()
        {
            perform(entry.action, ui.ctx(), editor, view);
        }
    }
}
