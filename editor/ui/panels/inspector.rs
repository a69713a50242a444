//! The side panel: the verdict, and the room's fields.

use egui::{ComboBox, DragValue, Sense, TextEdit, Ui, vec2};
use twisted_tower::{
    base::{Direction, Side, TilePos},
    content::{DEPTHS, Draft, Encounter, EnemyKind, Gait, Id, Kit, Marker, Role, SpawnWish, Theme},
    proof::Standing,
};

use super::{dialogs::select_all, is_low, overlay::sign, parts, stage::Stage, verdict};
use crate::{
    core::{
        edit::{Edit, NEW_NAME},
        resize::resized,
    },
    ui::editor::Editor,
};

pub fn show(ui: &mut Ui, editor: &mut Editor, stage: &mut Stage) {
    ui.add_space(6.0);
    // In a low window, the foot of the panel is out of sight.
    let is_low = is_low(ui.ctx());
    if is_low {
        verdict::show(ui, stage, &mut editor.document);
        ui.separator();
    }
    fields(ui, &mut editor.document.draft);
    size(ui, editor);
    ui.separator();
    ui.scope(|ui| parts::show(ui, editor));
    ui.separator();
    let shown = editor.document.shown().glyphs;
    let is_marker =
        |at: &TilePos| editor.document.draft.can_spawn_at(*at) && "ef$*".contains(shown[*at]);
    match editor.tools.focus.filter(is_marker) {
        Some(at) => marker(ui, &mut editor.document.draft, at, shown[at]),
        None => _ = ui.weak("Pick (I) an enemy, a chest or a resource to have it always there."),
    }
    ui.separator();
    view(ui, editor, stage);
    if !is_low {
        ui.separator();
        verdict::show(ui, stage, &mut editor.document);
    }
}

fn fields(ui: &mut Ui, draft: &mut Draft) {
    // What is typed first replaces the name that every room begins with.
    let is_unnamed = draft.name == NEW_NAME;
    let mut field = TextEdit::singleline(&mut draft.name)
        .hint_text("Name")
        .font(egui::TextStyle::Heading)
        .show(ui);
    if is_unnamed && (field.response.gained_focus() || field.response.clicked()) {
        select_all(ui, &mut field, NEW_NAME);
    }
    ui.add(TextEdit::singleline(&mut draft.author).hint_text("Author"));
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

fn size(ui: &mut Ui, editor: &mut Editor) {
    let draft = &mut editor.document.draft;
    let mut kit = draft.kit;
    ui.horizontal(|ui| {
        ui.label("Size").on_hover_text("Its plainest columns and rows are repeated or dropped");
        ComboBox::from_id_salt("kit").selected_text(kit.to_string()).show_ui(ui, |ui| {
            Kit::ALL
                .into_iter()
                .for_each(|each| _ = ui.selectable_value(&mut kit, each, each.to_string()))
        });
    });
    if kit != draft.kit {
        let contents = |draft: &Draft| {
            draft.parts.len()
                + draft.glyphs.iter().filter_map(|(_, &glyph)| Marker::from_glyph(glyph)).count()
        };
        let before = contents(draft);
        *draft = resized(draft, kit);
        editor.status = match before - contents(draft) {
            0 => format!("Resized to {kit}, whose biomes it now belongs to."),
            lost => {
                format!("Markers and parts that found no room: {lost}. Ctrl+Z brings them back.")
            }
        };
    }
}

fn marker(ui: &mut Ui, draft: &mut Draft, at: TilePos, glyph: char) {
    let before = draft.spawns.iter().find(|wish| wish.at == at).cloned();
    let mut wish = before.clone().unwrap_or(SpawnWish { at, kind: None, facing: None });
    if "ef".contains(glyph) {
        enemy(ui, &mut wish, glyph == 'e');
    }
    // Any entry of `spawns` is filled.
    let is_named = wish.kind.is_some() || wish.facing.is_some();
    let mut is_always = before.is_some() || is_named;
    let words = match glyph {
        '$' => format!("Always a chest, at {at}"),
        '*' => format!("Always a resource, at {at}"),
        _ => "Always there".to_owned(),
    };
    ui.add_enabled(!is_named, egui::Checkbox::new(&mut is_always, words))
        .on_hover_text("Otherwise the seed decides");
    let after = is_always.then_some(wish);
    if after != before {
        draft.spawns.retain(|other| other.at != at);
        draft.spawns.extend(after);
    }
}

fn enemy(ui: &mut Ui, wish: &mut SpawnWish, walks: bool) {
    ui.horizontal(|ui| {
        ui.label(format!("Enemy at {}", wish.at));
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
