//! The list of a room's parts: adding one, showing each form, and linking levers.

use egui::{Button, Ui};
use twisted_tower::content::{MAX_STATES, PartKind};

use super::is_first_click;
use crate::{
    core::{
        parts::{KINDS, first_form_unmarked, kind_name},
        tools::Tool,
    },
    ui::editor::Editor,
};

pub fn show(ui: &mut Ui, editor: &mut Editor) {
    ui.spacing_mut().item_spacing.x = 3.0;
    ui.horizontal_wrapped(|ui| {
        for (kind, name, about) in KINDS {
            let button = Button::new(name).selected(editor.tools.tool == Tool::Part(kind));
            if ui.add(button).on_hover_text(format!("{about}. Drag one on the room")).clicked() {
                editor.tools.choose_tool(Tool::Part(kind));
            }
        }
    });
    let mut removed = None;
    for index in 0..editor.document.draft.parts.len() {
        ui.horizontal_wrapped(|ui| removed = row(ui, editor, index).then_some(index).or(removed));
    }
    if let Some(index) = removed {
        let name = editor.document.draft.parts[index].name();
        editor.status = format!("Removed the {name}. Undo brings it back.");
        editor.document.remove_part(index);
        editor.tools.choose_tool(Tool::Brush);
    }
    if matches!(editor.tools.tool, Tool::Part(_)) {
        ui.weak("Drag on the room to add the part.");
    } else if editor.tools.tool == Tool::Lever {
        ui.weak("Click where the hero should stand, or a wheel's middle for a hub. Click a lever to unlink it.");
    } else if editor.document.state().iter().any(|&form| form > 0) {
        ui.weak("What you draw on a part goes to the form that is shown.");
    }
}

/// Returns whether the part is to be removed.
fn row(ui: &mut Ui, Editor { document, tools, .. }: &mut Editor, index: usize) -> bool {
    let (part, shown) = (document.draft.parts[index].clone(), document.state()[index]);
    let label = format!("{} {}", kind_name(part.kind), part.area.first);
    let mut is_chosen = ui
        .selectable_label(tools.part == index, label)
        .on_hover_text("N shows its next form")
        .clicked();
    for form in (0..part.forms() as u8).filter(|_| part.forms() > 1) {
        if ui
            .add(Button::new(form.to_string()).selected(form == shown))
            .on_hover_text(format!("Show it {}", part.form_name(form)))
            .clicked()
        {
            document.show_form(index, form);
            is_chosen = true;
        }
    }
    if part.kind == PartKind::Chance {
        if ui
            .add_enabled(part.forms() < MAX_STATES, Button::new("+"))
            .on_hover_text("Add a form")
            .clicked()
        {
            let form = first_form_unmarked(&document.draft, part.area);
            document.draft.parts[index].drawn.push(form);
            document.show_form(index, part.forms() as u8);
        }
        if ui
            .add_enabled(shown > 0 && part.forms() > 2, Button::new("−"))
            .on_hover_text("Remove the form that is shown")
            .clicked()
            && is_first_click(ui)
        {
            document.draft.parts[index].drawn.remove(usize::from(shown) - 1);
        }
    }
    if let PartKind::Swap { once } = &mut document.draft.parts[index].kind {
        ui.checkbox(once, "Once").on_hover_text("It changes once, and stays");
    }
    if part.kind.is_pulled() {
        let button =
            Button::new("Levers").selected((tools.tool, tools.part) == (Tool::Lever, index));
        if ui.add(button).on_hover_text("Link and unlink its levers (V)").clicked() {
            tools.choose_tool(Tool::Lever);
            is_chosen = true;
        }
    }
    if is_chosen {
        tools.part = index;
    }
    ui.button("✖").on_hover_text("Remove the part. Its first form stays").clicked()
        && is_first_click(ui)
}
