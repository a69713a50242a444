//! The side panel: the verdict, and the room's fields.

use egui::{ComboBox, DragValue, RichText, Sense, TextEdit, Ui, vec2};
use twisted_tower::{
    base::{Direction, Side, TilePos},
    content::{DEPTHS, Draft, Encounter, EnemyKind, Gait, Id, Role, SpawnWish, Theme},
    proof::Standing,
};

use super::{color, is_low, overlay::sign, parts, stage::Stage};
use crate::{
    core::{document::Document, edit::Edit},
    ui::editor::Editor,
};

pub fn show(ui: &mut Ui, editor: &mut Editor, stage: &mut Stage) {
    ui.add_space(6.0);
    // In a low window, the foot of the panel is out of sight.
    let is_low = is_low(ui.ctx());
    if is_low {
        verdict(ui, stage, &mut editor.document);
        ui.separator();
    }
    fields(ui, &mut editor.document.draft);
    ui.separator();
    ui.scope(|ui| parts::show(ui, editor));
    ui.separator();
    let shown = editor.document.shown().glyphs;
    let is_enemy =
        |at: &TilePos| editor.document.draft.has_enemy(*at) && matches!(shown[*at], 'e' | 'f');
    match editor.tools.focus.filter(is_enemy) {
        Some(at) => enemy(ui, &mut editor.document.draft, at, shown[at] == 'e'),
        None => _ = ui.weak("Pick (I) an enemy to choose its kind."),
    }
    ui.separator();
    view(ui, editor, stage);
    if !is_low {
        ui.separator();
        verdict(ui, stage, &mut editor.document);
    }
}

fn fields(ui: &mut Ui, draft: &mut Draft) {
    ui.add(TextEdit::singleline(&mut draft.name).hint_text("Name").font(egui::TextStyle::Heading));
    ui.horizontal(|ui| {
        for way in Direction::ALL {
            if ui
                .checkbox(&mut draft.openings.has(way), way.to_string())
                .on_hover_text("Cut or seal this door")
                .changed()
            {
                Edit::ToggleOpening(way).apply(draft);
            }
        }
    });
    // A value that is out of range is the proof's to report, and is not changed by being looked at.
    let number = |value, range| {
        DragValue::new::<u32>(value).range::<u32>(range).clamp_existing_to_range(false).speed(0.1)
    };
    ui.horizontal(|ui| {
        ui.label("Weight").on_hover_text("How often it is chosen. 10 is usual");
        ui.add(number(&mut draft.weight, 1..=1000));
        ui.label("Role");
ComboBox::from_id_salt("role")
            .width(64.0)
            .selected_text(format!("{:?}", draft.role))
            .show_ui(ui, |ui| {
                for role in Role::ALL {
                    ui.selectable_value(&mut draft.role, role, format!("{role:?}"));
                }
            })
            .response
            .on_hover_text(
                "A room is one cell of a floor. An arena or a camp is a floor by itself: F6 shows it furnished",
            );
    });
    ui.horizontal(|ui| {
        ui.label("Depths");
        ui.add(number(&mut draft.depths.0, DEPTHS));
        ui.label("to");
        ui.add(number(&mut draft.depths.1, DEPTHS));
        ui.add_enabled(draft.role == Role::Room, egui::Checkbox::new(&mut draft.mirror, "Mirror"));
    });
    ui.horizontal_wrapped(|ui| {
        ui.label("Only in").on_hover_text("With none ticked, every theme of the kit may use it");
        let kit = draft.kit;
        for theme in Theme::all().iter().filter(|theme| theme.kit == kit) {
            let mut is_listed = draft.themes.iter().any(|name| theme.is_named(name));
            if ui.checkbox(&mut is_listed, &theme.name).changed() {
                draft.themes.retain(|name| !theme.is_named(name));
                draft.themes.extend(is_listed.then(|| theme.name.clone()));
            }
        }
    });
    ui.add(
        TextEdit::multiline(&mut draft.notes).hint_text("Notes: the room's idea").desired_rows(2),
    );
}

fn enemy(ui: &mut Ui, draft: &mut Draft, at: TilePos, walks: bool) {
    let before = draft.spawns.iter().find(|wish| wish.at == at).cloned().unwrap_or(SpawnWish {
        at,
        kind: None,
        facing: None,
    });
    let mut wish = before.clone();
    ui.horizontal(|ui| {
        ui.label(format!("Enemy at {at}"));
        let enemy = |id| Id::<EnemyKind>::find(id).map_or(id, |kind| &kind.row().name);
        let event = wish.encounter().map(|event| event.row().name.as_str());
        let name = event.or(wish.kind.as_deref().map(enemy)).unwrap_or("Any").to_owned();
        ComboBox::from_id_salt("kind").selected_text(name).height(400.0).show_ui(ui, |ui| {
            ui.selectable_value(&mut wish.kind, None, "Any");
            for kind in Id::<EnemyKind>::all()
                .filter(|kind| !kind.is_guardian() && (kind.gait == Gait::Walks) == walks)
            {
                ui.selectable_value(&mut wish.kind, Some(kind.id.clone()), &kind.name)
                    .on_hover_text(&kind.description);
            }
            ui.separator();
            for event in Id::<Encounter>::all().filter(|_| walks) {
                ui.selectable_value(
                    &mut wish.kind,
                    Some(event.id.clone()),
                    format!("Event: {}", event.name),
                )
                .on_hover_text(&event.text);
            }
        });
    });
    ui.horizontal(|ui| {
        ui.label("Facing");
        for (facing, label) in
            [(Some(Side::Left), "Left"), (None, "Either"), (Some(Side::Right), "Right")]
        {
            ui.selectable_value(&mut wish.facing, facing, label);
        }
    });
    if wish != before {
        draft.spawns.retain(|other| other.at != at);
        draft.spawns.extend(Some(wish).filter(|wish| wish.kind.is_some() || wish.facing.is_some()));
    }
}

fn view(ui: &mut Ui, editor: &mut Editor, stage: &mut Stage) {
    ui.horizontal_wrapped(|ui| {
        ui.label("Preview");
        for theme in Theme::all().iter().filter(|theme| theme.kit == editor.document.draft.kit) {
            if ui.selectable_label(theme.name == editor.theme.name, &theme.name).clicked() {
                editor.theme = theme;
            }
        }
        ui.checkbox(&mut stage.is_mirrored, "Mirrored");
    });
    let doors: Vec<Direction> = editor.document.draft.openings.iter().collect();
    if let (Some(&first), Some(&last)) = (doors.first(), doors.last())
        && (editor.pilot_doors[0] == editor.pilot_doors[1]
            || !editor.pilot_doors.iter().all(|door| doors.contains(door)))
    {
        editor.pilot_doors = [first, last];
    }
    let [from, to] = editor.pilot_doors;
    ui.horizontal(|ui| {
        for (word, chosen) in ["Pilot from", "to"].into_iter().zip(&mut editor.pilot_doors) {
            ui.label(word);
            ComboBox::from_id_salt(word).width(56.0).selected_text(chosen.to_string()).show_ui(
                ui,
                |ui| {
                    doors
                        .iter()
                        .for_each(|&door| _ = ui.selectable_value(chosen, door, door.to_string()));
                },
            );
        }
    });
    if editor.pilot_doors[0] == editor.pilot_doors[1] {
        editor.pilot_doors = [to, from];
    }
    ui.checkbox(&mut stage.hides_proof, "Hide the proof");
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        for (standing, meaning) in [
            (Standing::Reachable, "Reachable "),
            (Standing::OutOfReach, "Out of reach "),
            (Standing::Trap, "Trap"),
        ] {
            let (square, _) = ui.allocate_exact_size(vec2(13.0, 13.0), Sense::hover());
            sign(ui.painter(), square.center(), standing);
            ui.label(meaning);
        }
    });
}

fn verdict(ui: &mut Ui, stage: &mut Stage, document: &mut Document) {
    let Some(verdict) = &stage.verdict else { return };
    ui.heading(match verdict.problems.len() {
        0 => RichText::new("✔ The room is sound").color(color('w')),
        1 => RichText::new("✖ 1 problem").color(color('q')),
        count => RichText::new(format!("✖ {count} problems")).color(color('q')),
    });
    if verdict.chart.is_none() && verdict.problems.is_empty() {
        ui.weak("No pulls lead to the state that is shown.");
    }
    let problems = verdict.problems.iter().map(|problem| (problem, problem.to_string()));
    let mut clicked = None;
    for (problem, text) in
        problems.chain(verdict.warnings.iter().map(|warning| (warning, format!("⚠ {warning}"))))
    {
        if ui.add(egui::Button::new(text).wrap()).on_hover_text("Show where").clicked() {
            clicked = Some(problem.clone());
        }
    }
    if let Some(problem) = clicked {
        problem.state().into_iter().for_each(|state| document.show_state(state));
        stage.shown_tiles = problem.tiles().to_vec();
        stage.fit();
    }
}
