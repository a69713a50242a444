//! Every action, with its button and its key, in one table.

use egui_macroquad::egui::{self, Context, Event, Key, Modifiers, TextureHandle, Ui};
use twisted_tower::{content::GLYPHS, view::glyph_picture};

use super::{stage::Stage, texture};
use crate::{
    core::{
        edit::{Area, Axis},
        tools::Tool,
    },
    ui::editor::{Dialog, Editor, Play},
};

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    New,
    Save,
    SaveAs,
    Undo,
    Redo,
    Use(Tool),
    SelectAll,
    Copy,
    Cut,
    Paste,
    Clear,
    Flip(Axis),
    Fit,
    Play(Play),
    Keys,
}

pub struct Entry {
    action: Action,
    pub label: &'static str,
    pub keys: &'static [(Modifiers, Key)],
    pub help: &'static str,
}

const PLAIN: Modifiers = Modifiers::NONE;
const CTRL: Modifiers = Modifiers::COMMAND;
const CTRL_SHIFT: Modifiers = CTRL.plus(Modifiers::SHIFT);
const GLYPH_KEYS: [Key; GLYPHS.len()] = [
    Key::Num1,
    Key::Num2,
    Key::Num3,
    Key::Num4,
    Key::Num5,
    Key::Num6,
    Key::Num7,
    Key::Num8,
    Key::Num9,
    Key::Num0,
    Key::T,
    Key::W,
    Key::U,
    Key::J,
    Key::K,
    Key::G,
    Key::D,
];

const fn entry(
    action: Action,
    label: &'static str,
    keys: &'static [(Modifiers, Key)],
    help: &'static str,
) -> Entry {
    Entry { action, label, keys, help }
}

/// The two rows of the toolbar. The tiles follow the second.
#[rustfmt::skip]
pub const ROWS: [&[Entry]; 2] = [
    &[
        entry(Action::New, "New", &[(CTRL, Key::N)], "Start a room from a kit and a set of openings"),
        entry(Action::Save, "Save", &[(CTRL, Key::S)], "Save the room, finished or not"),
        entry(Action::SaveAs, "Save as", &[(CTRL_SHIFT, Key::S)], "Save to a new file"),
        entry(Action::Undo, "Undo", &[(CTRL, Key::Z)], "Take back the last change"),
        entry(Action::Redo, "Redo", &[(CTRL, Key::Y), (CTRL_SHIFT, Key::Z)], "Make it again"),
        entry(Action::SelectAll, "All", &[(CTRL, Key::A)], "Select the whole room"),
        entry(Action::Copy, "Copy", &[(CTRL, Key::C)], "Copy the selection, for this room or another"),
        entry(Action::Cut, "Cut", &[(CTRL, Key::X)], "Copy the selection, and clear it"),
        entry(Action::Paste, "Paste", &[(CTRL, Key::V)], "Carry the copy on the pointer; click to put it down"),
        entry(Action::Clear, "Clear", &[(PLAIN, Key::Delete), (PLAIN, Key::Backspace)], "Fill the selection with air"),
        entry(Action::Flip(Axis::X), "Flip X", &[(PLAIN, Key::X)], "Flip the paste, the selection or the room, left to right"),
        entry(Action::Flip(Axis::Y), "Flip Y", &[(PLAIN, Key::Y)], "Flip it top to bottom"),
        entry(Action::Fit, "Fit", &[(PLAIN, Key::Home)], "Show the whole room"),
        entry(Action::Play(Play::Room), "▶ Room", &[(PLAIN, Key::P), (PLAIN, Key::F5)], "Play from the pointer, enemies and all; Esc or P returns"),
        entry(Action::Play(Play::Floor), "▶ Floor", &[(PLAIN, Key::F6)], "Play a whole floor with this room in it"),
        entry(Action::Play(Play::Pilot), "▶ Pilot", &[(PLAIN, Key::F7)], "Watch the pilot go between the doors chosen on the right"),
        entry(Action::Keys, "Keys", &[(PLAIN, Key::F1)], "List every key"),
    ],
    &[
        entry(Action::Use(Tool::Brush), "Brush", &[(PLAIN, Key::B)], "Draw the chosen tile"),
        entry(Action::Use(Tool::Eraser), "Eraser", &[(PLAIN, Key::E)], "Draw air. The right button does so with any tool"),
        entry(Action::Use(Tool::Line), "Line", &[(PLAIN, Key::L)], "Drag a straight line"),
        entry(Action::Use(Tool::Rectangle), "Rectangle", &[(PLAIN, Key::R)], "Drag a filled rectangle"),
        entry(Action::Use(Tool::Fill), "Fill", &[(PLAIN, Key::F)], "Fill joined tiles of one kind"),
        entry(Action::Use(Tool::Pick), "Pick", &[(PLAIN, Key::I)], "Choose the tile under the pointer. So does Alt-click"),
        entry(Action::Use(Tool::Select), "Select", &[(PLAIN, Key::S), (PLAIN, Key::M)], "Drag to select, and drag a selection to move it"),
    ],
];

impl Entry {
    pub fn key_names(&self, context: &Context) -> String {
        let name = |&(modifiers, key)| {
            context.format_shortcut(&egui::KeyboardShortcut::new(modifiers, key))
        };
        Vec::from_iter(self.keys.iter().map(name)).join(" or ")
    }
}

pub fn toolbar(
    ui: &mut Ui,
    editor: &mut Editor,
    stage: &mut Stage,
    icons: &mut Vec<TextureHandle>,
) {
    if icons.is_empty() {
        icons.extend(
            GLYPHS.map(|(glyph, _)| texture(ui.ctx(), &glyph_picture(glyph, editor.theme))),
        );
    }
    ui.add_space(4.0);
    ui.horizontal_wrapped(|ui| buttons(ui, ROWS[0], editor, stage));
    ui.horizontal_wrapped(|ui| {
        ui.set_min_height(36.0);
        ui.spacing_mut().interact_size.y = 34.0;
        buttons(ui, ROWS[1], editor, stage);
        ui.separator();
        for (((glyph, name), key), icon) in GLYPHS.into_iter().zip(GLYPH_KEYS).zip(icons) {
            let button = egui::Button::image((icon.id(), egui::vec2(32.0, 32.0)));
            let response = ui.add(button.selected(editor.tools.glyph == glyph));
            let (font, ink) = (egui::FontId::monospace(11.0), egui::Color32::WHITE);
            ui.painter().rect_filled(
                egui::Rect::from_min_size(response.rect.left_top(), egui::vec2(11.0, 13.0)),
                2.0,
                egui::Color32::BLACK,
            );
            ui.painter().text(
                response.rect.left_top() + egui::vec2(2.0, 0.0),
                egui::Align2::LEFT_TOP,
                key.name(),
                font,
                ink,
            );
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

fn buttons(ui: &mut Ui, entries: &[Entry], editor: &mut Editor, stage: &mut Stage) {
    for entry in entries {
        if matches!(
            entry.action,
            Action::Undo
                | Action::SelectAll
                | Action::Flip(Axis::X)
                | Action::Play(Play::Room)
                | Action::Keys
        ) {
            ui.separator();
        }
        let is_enabled = match entry.action {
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
            perform(entry.action, ui.ctx(), editor, stage);
        }
    }
}

/// Keys are for a text field while it has the focus, but for saving.
pub fn obey_key(event: Event, context: &Context, editor: &mut Editor, stage: &mut Stage) {
    let is_typing = context.wants_keyboard_input();

    let action = match event {
        Event::Key { key, modifiers, pressed: true, .. } => {
            let mut entries = ROWS.into_iter().flatten();
            let found = entries.find(|entry| {
                entry.keys.iter().any(|&(held, own)| own == key && modifiers.matches_exact(held))
            });
            if !is_typing
                && let Some(index) =
                    GLYPH_KEYS.iter().position(|&own| own == key && !modifiers.command)
            {
                editor.tools.choose_glyph(GLYPHS[index].0);
            } else if !is_typing && key == Key::Escape {
                editor.tools.cancel(&mut editor.document);
            }
            found.map(|entry| entry.action)
        }
        Event::Copy => Some(Action::Copy),
        Event::Cut => Some(Action::Cut),
        Event::Paste(text) if !is_typing => {
            editor.tools.paste(&text);
            None
        }
        _ => None,
    };
    if let Some(action) =
        action.filter(|&action| !editor.tools.is_busy() && (!is_typing || action == Action::Save))
    {
        perform(action, context, editor, stage);
    }
}

fn perform(action: Action, context: &Context, editor: &mut Editor, stage: &mut Stage) {
    let Editor { document, tools, dialogs, .. } = editor;
    document.settle();
    match action {
        Action::New => dialogs.push(Dialog::New(document.draft.kit, document.draft.openings)),
        Action::Save => editor.save(None),
        Action::SaveAs => editor.ask_name(None),
        Action::Undo => document.undo(),
        Action::Redo => document.redo(),
        Action::Use(tool) => tools.choose_tool(tool),
        Action::SelectAll => {
            (tools.tool, tools.selection) =
                (Tool::Select, Some(Area::all_of(&document.draft.glyphs)))
        }
        Action::Copy => context.copy_text(tools.copy(document)),
        Action::Cut => {
            context.copy_text(tools.copy(document));
            tools.clear(document);
        }
        Action::Paste => tools.floating = tools.copied.clone(),
        Action::Clear => tools.clear(document),
        Action::Flip(axis) => tools.flip(document, axis),
        Action::Fit => stage.fit(),
        Action::Play(how) => editor.play(how, stage.cursor),
        Action::Keys => dialogs.push(Dialog::Keys),
    }
}
