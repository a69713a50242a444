//! Every action, with its button and its key, in one table.

use egui::{Context, Event, Key, Modifiers};
use twisted_tower::{
    app::Wanted,
    base::Area,
    content::{GLYPHS, PartKind},
};

use super::View;
use crate::{
    core::{edit::Axis, source::share_code_of, tools::Tool, verdict::problems_of},
    ui::editor::{Dialog, Editor, Play, Switch},
};

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    New,
    Open,
    Back,
    Save,
    SaveAs,
    Share,
    Pack,
    Stamps,
    Undo,
    Redo,
    Use(Tool),
    SelectAll,
    Copy,
    Cut,
    Paste,
    Clear,
    Flip(Axis),
    NextForm,
    Fit,
    Play(Play),
    Keys,
    /// Of all the panels, in steps. None is the display's own size.
    Enlarge(Option<i32>),
}

pub struct Entry {
    pub action: Action,
    pub label: &'static str,
    pub keys: &'static [(Modifiers, Key)],
    pub help: &'static str,
}

const PLAIN: Modifiers = Modifiers::NONE;
const CTRL: Modifiers = Modifiers::COMMAND;
const CTRL_SHIFT: Modifiers = CTRL.plus(Modifiers::SHIFT);
pub const GLYPH_KEYS: [Key; GLYPHS.len()] = [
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
        entry(Action::Open, "Open", &[(CTRL, Key::O)], "Open a section, a share code's .txt, a Tiled map, a pack's zip or an LDtk world"),
        entry(Action::Back, "Back", &[(CTRL, Key::B)], "Return to the room that was last left or discarded"),
        entry(Action::Save, "Save", &[(CTRL, Key::S)], "Save the room, finished or not"),
        entry(Action::SaveAs, "Save as", &[(CTRL_SHIFT, Key::S)], "Save to a new file"),
        entry(Action::Share, "Share", &[(PLAIN, Key::F2)], "Give the room to a friend, as a code or a file. Paste a code to open one"),
        entry(Action::Pack, "Pack", &[(PLAIN, Key::F3)], "See what the folder's rooms lack as a pack, and zip them"),
        entry(Action::Undo, "Undo", &[(CTRL, Key::Z)], "Take back the last change"),
        entry(Action::Redo, "Redo", &[(CTRL, Key::Y), (CTRL_SHIFT, Key::Z)], "Make it again"),
        entry(Action::SelectAll, "All", &[(CTRL, Key::A)], "Select the whole room"),
        entry(Action::Copy, "Copy", &[(CTRL, Key::C)], "Copy the selection, for this room or another"),
        entry(Action::Cut, "Cut", &[(CTRL, Key::X)], "Copy the selection, and clear it"),
        entry(Action::Paste, "Paste", &[(CTRL, Key::V)], "Carry the copy on the pointer; click to put it down"),
        entry(Action::Stamps, "Stamps", &[(PLAIN, Key::A)], "Keep the selection to use again, or take up a piece that is kept"),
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

#[rustfmt::skip]
const WITHOUT_BUTTONS: &[Entry] = &[
    entry(Action::NextForm, "Next form", &[(PLAIN, Key::N)], "Show the next form of the part under the pointer, or the chosen one"),
    entry(Action::Use(Tool::Part(PartKind::CLOCKWISE_WHEEL)), "Wheel", &[(PLAIN, Key::O)], "Drag out a wheel"),
    entry(Action::Use(Tool::Lever), "Levers", &[(PLAIN, Key::V)], "Link and unlink the levers of the chosen part"),
    entry(Action::Enlarge(Some(1)), "Larger", &[(CTRL, Key::Plus), (CTRL, Key::Equals), (CTRL_SHIFT, Key::Equals)], "Make the panels and their text larger"),
    entry(Action::Enlarge(Some(-1)), "Smaller", &[(CTRL, Key::Minus)], "Make them smaller"),
    entry(Action::Enlarge(None), "Usual size", &[(CTRL, Key::Num0)], "Follow the display's scale"),
];

pub fn entries() -> impl Iterator<Item = &'static Entry> {
    ROWS.into_iter().flatten().chain(WITHOUT_BUTTONS)
}

impl Entry {
    pub fn key_names(&self, context: &Context) -> String {
        let name = |&(modifiers, key)| {
            context.format_shortcut(&egui::KeyboardShortcut::new(modifiers, key))
        };
        Vec::from_iter(self.keys.iter().map(name)).join(" or ")
    }
}

/// Keys are for a text field while it has the focus, but for saving.
pub fn obey_key(
    event: Event,
    is_typing: bool,
    context: &Context,
    editor: &mut Editor,
    view: &mut View,
) {
    let action = match event {
        Event::Key { key, modifiers, pressed: true, repeat, .. } => {
            let found = entries().find(|entry| {
                entry.keys.iter().any(|&(held, own)| own == key && modifiers.matches_exact(held))
            });
            if !is_typing
                && let Some(index) =
                    GLYPH_KEYS.iter().position(|&own| own == key && !modifiers.command)
            {
                editor.tools.choose_glyph(GLYPHS[index].0);
            } else if !is_typing && key == Key::Escape && !repeat {
                editor.tools.cancel(&mut editor.document);
            }
            let action = found.map(|entry| entry.action);
            action.filter(|action| !repeat || matches!(action, Action::Undo | Action::Redo))
        }
        Event::Copy => Some(Action::Copy),
        Event::Cut => Some(Action::Cut),
        Event::Paste(text) if !is_typing => {
            editor.paste(&text);
            None
        }
        _ => None,
    };
    if let Some(action) =
        action.filter(|&action| !editor.tools.is_busy() && (!is_typing || action == Action::Save))
    {
        perform(action, context, editor, view);
    }
}

pub fn perform(action: Action, context: &Context, editor: &mut Editor, view: &mut View) {
    let Editor { document, tools, dialogs, .. } = editor;
    document.settle();
    match action {
        Action::New => dialogs.push(Dialog::New(document.draft.kit, document.draft.openings)),
        Action::Open => editor.wanted = Some(Wanted::File),
        Action::Share => dialogs.push(Dialog::Share {
            code: share_code_of(&document.draft),
            is_sound: problems_of(&document.draft).is_empty(),
        }),
        Action::Pack => dialogs.push(Dialog::Pack("My rooms".to_owned())),
        Action::Stamps => super::stamps::open(editor),
        Action::Back if editor.put_away.is_some() => editor.request(Switch::Back),
        Action::Back => {}
        Action::Enlarge(step) => {
            view.enlargement = step.map_or(0, |step| (view.enlargement + step).clamp(-2, 12))
        }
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
            tools.cut(document);
        }
        Action::Paste => tools.floating = tools.copied.clone(),
        Action::Clear => tools.clear(document),
        Action::Flip(axis) => tools.flip(document, axis),
        Action::NextForm => {
            let (parts, cursor) = (&document.draft.parts, view.stage.cursor);
            let pointed = parts.iter().position(|part| {
                part.forms() > 1 && cursor.is_some_and(|at| part.area.contains(at))
            });
            tools.part = pointed.unwrap_or(tools.part);
            if let Some(part) = parts.get(tools.part) {
                let next = (usize::from(document.state()[tools.part]) + 1) % part.forms();
                document.show_form(tools.part, next as u8);
            }
        }
        Action::Fit => view.stage.fit(),
        Action::Play(how) => editor.play(how, view.stage.cursor),
        Action::Keys => dialogs.push(Dialog::Keys),
    }
}
