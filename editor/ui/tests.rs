//! The panels with no window, given events as miniquad gives them.

use std::cmp::Ordering;

use egui::{Context, Pos2, RawInput, Rect, Shape, Vec2, vec2};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton};
use tempfile::TempDir;
use twisted_tower::input::reader::WHEEL_NOTCH;
use twisted_tower::{
    base::{Direction, Openings},
    content::{Draft, Kit},
};

use crate::{
    core::{document::Document, edit::new_room, shelf::Shelf, source::Source, tiled, tools::Tool},
    ui::{
        editor::{Dialog, Editor, Switch},
        events::Events,
        panels::Panels,
    },
};

const PLAIN: KeyMods = KeyMods { shift: false, ctrl: false, alt: false, logo: false };
const CTRL: KeyMods = KeyMods { ctrl: true, ..PLAIN };
const ON_THE_ROOM: Pos2 = Pos2::new(600.0, 350.0);

struct Desk {
    editor: Editor,
    events: Events,
    panels: Panels,
    context: Context,
    size: Vec2,
    /// Each piece of text in the last frame, and how much of it can be seen.
    texts: Vec<(String, Rect, Rect)>,
    folder: TempDir,
}

impl Desk {
    fn of_size(size: Vec2) -> Desk {
        let (folder, context) = (TempDir::new().unwrap(), Context::default());
        let document = Document::new(Source::fresh(&new_room(Kit::Halls, Openings::NONE)), None);
        let editor = Editor::new(document, Shelf::new(folder.path().to_owned(), false));
        let (events, panels) = (Events::default(), Panels::default());
        Panels::style(&context);
        let mut desk = Desk { editor, events, panels, context, size, texts: Vec::new(), folder };
        desk.wait();
        desk
    }

    fn new() -> Desk {
        Desk::of_size(vec2(1280.0, 720.0))
    }

    fn frames(&mut self, count: usize) {
        for _ in 0..count {
            self.events.seconds += 1.0 / 60.0;
            let input = RawInput {
                events: self.events.queue.next(&self.context, &self.editor),
                screen_rect: Some(Rect::from_min_size(Pos2::ZERO, self.size)),
                time: Some(self.events.seconds),
                ..RawInput::default()
            };
            let output =
                self.context.run(input, |context| self.panels.show(context, &mut self.editor));
            let texts = output.shapes.into_iter().filter_map(|clipped| match clipped.shape {
                Shape::Text(text) => {
                    let whole = text.visual_bounding_rect();
                    Some((text.galley.text().to_owned(), whole, clipped.clip_rect))
                }
                _ => None,
            });
            self.texts = texts.collect();
        }
    }

    fn wait(&mut self) {
        self.frames(40);
    }

    fn tap(&mut self, code: KeyCode, held: KeyMods) {
        self.events.key_down_event(code, held, false);
        self.events.key_up_event(code, held);
    }

    /// Types "fl", which as shortcuts are Fill and Line.
    fn type_letters(&mut self) {
        for (code, letter) in [(KeyCode::F, 'f'), (KeyCode::L, 'l')] {
            self.tap(code, PLAIN);
            self.events.char_event(letter, PLAIN, false);
        }
    }

    fn click_at(&mut self, at: Pos2) {
        self.events.mouse_motion_event(at.x, at.y);
        self.events.mouse_button_down_event(MouseButton::Left, at.x, at.y);
        self.events.mouse_button_up_event(MouseButton::Left, at.x, at.y);
    }

    /// Where the topmost such text is, if all of it can be seen.
    fn find(&self, wanted: &str) -> Option<Pos2> {
        let screen = Rect::from_min_size(Pos2::ZERO, self.size);
        let (_, whole, clip) = self.texts.iter().rfind(|(text, ..)| text == wanted)?;
        clip.intersect(screen).contains_rect(*whole).then(|| whole.center())
    }

    fn click(&mut self, text: &str) {
        self.click_at(self.find(text).unwrap_or_else(|| panic!("{text} cannot be seen")));
        self.wait();
    }

    fn files(&self) -> Vec<String> {
        let entries = std::fs::read_dir(self.folder.path()).unwrap();
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
    }
}

#[test]
fn presses_within_one_frame_each_go_where_they_were_meant() {
    let mut desk = Desk::new();
    desk.click("New room");
    desk.tap(KeyCode::Enter, PLAIN);
    desk.tap(KeyCode::S, CTRL);
    desk.type_letters();
    desk.wait();
    assert!(matches!(&desk.editor.dialogs[..], [Dialog::SaveAs { name, .. }] if name == "fl"));
    desk.tap(KeyCode::Enter, PLAIN);
    desk.tap(KeyCode::R, PLAIN);
    desk.wait();
    assert_eq!((desk.files(), desk.editor.tools.tool), (vec!["fl.ron".into()], Tool::Rectangle));
}

#[test]
fn letters_between_a_click_on_a_field_and_esc_are_no_shortcuts() {
    let mut desk = Desk::new();
    desk.click_at(desk.find("Notes: the room's idea").unwrap());
    desk.type_letters();
    desk.tap(KeyCode::Escape, PLAIN);
    desk.wait();
    assert_eq!((&*desk.editor.document.draft.notes, desk.editor.tools.tool), ("fl", Tool::Brush));
}

#[test]
fn enter_held_or_tapped_twice_answers_one_dialog() {
    for is_held in [true, false] {
        let mut desk = Desk::new();
        desk.editor.document.draft.weight = 3;
        desk.tap(KeyCode::N, CTRL);
        desk.wait();
        for press in 0..if is_held { 20 } else { 2 } {
            desk.events.key_down_event(KeyCode::Enter, PLAIN, is_held && press > 0);
            if !is_held {
                desk.events.key_up_event(KeyCode::Enter, PLAIN);
            }
            desk.frames(8);
        }
        desk.events.key_up_event(KeyCode::Enter, PLAIN);
        desk.wait();
        assert!(matches!(desk.editor.dialogs[..], [Dialog::Unsaved(_)]));
        desk.tap(KeyCode::Enter, PLAIN);
        desk.wait();
        assert!(matches!(desk.editor.dialogs[..], [Dialog::SaveAs { .. }]));
    }
}

#[test]
fn a_double_click_on_a_dialog_draws_nothing_beneath_it() {
    let mut desk = Desk::new();
    desk.tap(KeyCode::N, CTRL);
    desk.wait();
    let cancel = desk.find("Cancel").unwrap();
    for _ in 0..2 {
        desk.click_at(cancel);
        desk.frames(10);
    }
    desk.wait();
    assert!(desk.editor.dialogs.is_empty() && !desk.editor.document.is_changed());
    desk.click_at(cancel);
    desk.wait();
    assert!(desk.editor.document.is_changed());
}

#[test]
fn a_held_key_flips_once() {
    let mut desk = Desk::new();
    desk.click_at(ON_THE_ROOM);
    desk.wait();
    let before = desk.editor.document.draft.clone();
    for is_repeat in [false, true] {
        desk.events.key_down_event(KeyCode::X, PLAIN, is_repeat);
        desk.wait();
        assert!(desk.editor.document.draft != before);
    }
}

#[test]
fn a_stroke_ends_when_its_button_is_let_go_elsewhere() {
    let ways: [fn(&mut Events); 3] = [
        // What macroquad sends on X11 as the pointer comes back with no button down.
        |events| events.mouse_button_up_event(MouseButton::Unknown, 0.0, 0.0),
        Events::window_minimized_event,
        Events::release_buttons,
    ];
    for let_go in ways {
        let mut desk = Desk::new();
        desk.events.mouse_button_down_event(MouseButton::Left, ON_THE_ROOM.x, ON_THE_ROOM.y);
        desk.wait();
        let drawn = desk.editor.document.draft.clone();
        assert!(desk.editor.tools.is_busy());
        let_go(&mut desk.events);
        desk.events.mouse_motion_event(400.0, 300.0);
        desk.wait();
        assert!(!desk.editor.tools.is_busy() && desk.editor.document.draft == drawn);
        assert!(!desk.context.input(|input| input.pointer.any_down()));
    }
}

#[test]
fn every_plus_and_minus_key_sizes_the_panels() {
    let (mut desk, shifted) = (Desk::new(), KeyMods { shift: true, ..CTRL });
    let larger = [(KeyCode::Equal, CTRL), (KeyCode::Equal, shifted), (KeyCode::KpAdd, CTRL)];
    let smaller = [(KeyCode::Minus, CTRL), (KeyCode::KpSubtract, CTRL)];
    for (keys, change) in [(&larger[..], Ordering::Greater), (&smaller, Ordering::Less)] {
        for &(code, held) in keys {
            let before = desk.panels.magnification();
            desk.tap(code, held);
            desk.wait();
            assert_eq!(desk.panels.magnification().total_cmp(&before), change, "{code:?}");
        }
    }
}

#[test]
fn a_trackpad_zooms_as_far_as_a_wheel_that_turns_as_much() {
    let width_after = |steps: usize| {
        let mut desk = Desk::new();
        desk.events.mouse_motion_event(ON_THE_ROOM.x, ON_THE_ROOM.y);
        (0..steps).for_each(|_| desk.events.mouse_wheel_event(0.0, WHEEL_NOTCH / steps as f32));
        desk.wait();
        desk.panels.room().unwrap().width()
    };
    let [unzoomed, wheel, trackpad] = [0, 1, 30].map(width_after);
    assert!(wheel > unzoomed * 1.1 && (wheel - trackpad).abs() < 1.0, "{wheel} {trackpad}");
}

#[test]
fn discarded_work_can_be_brought_back() {
    let mut desk = Desk::new();
    desk.editor.document.draft.name = "Mine".to_owned();
    desk.editor.request(Switch::Start(new_room(Kit::Halls, Openings::NONE)));
    desk.wait();
    desk.click("Discard");
    desk.click("Back");
    assert_eq!(desk.editor.document.draft.name, "Mine");

    let mut found = Document::new(Source::fresh(&desk.editor.document.draft), None);
    found.draft.name = "Found".to_owned();
    let mut desk = Desk::new();
    desk.editor.dialogs.push(Dialog::Recovered(Box::new(found)));
    desk.wait();
    desk.click("Discard it");
    desk.click("Back");
    assert_eq!(desk.editor.document.draft.name, "Found");
}

#[test]
fn a_tiled_map_is_saved_as_a_section_beside_it() {
    let mut desk = Desk::new();
    let (draft, map) = (desk.editor.document.draft.clone(), desk.folder.path().join("well.tmx"));
    let text = tiled::write(&draft).unwrap().0;
    std::fs::write(&map, &text).unwrap();
    desk.editor.read(&map).unwrap();
    desk.tap(KeyCode::S, CTRL);
    desk.tap(KeyCode::Enter, PLAIN);
    desk.wait();
    assert_eq!(Document::open(&map.with_extension("ron")).unwrap().draft, draft);
    assert_eq!(std::fs::read_to_string(map).unwrap(), text);
}

#[test]
fn a_small_window_shows_the_room_the_list_and_every_answer() {
    for size in [vec2(480.0, 320.0), vec2(640.0, 360.0), vec2(800.0, 600.0)] {
        let mut desk = Desk::of_size(size);
        let room = desk.panels.room().unwrap();
        assert!(room.width() > 200.0 && room.height() > 130.0, "{room} in {size}");
        desk.click("List");
        desk.click("Pack");
        desk.click("Close");
        desk.click("Keys");
        desk.click("Close");
        for (dialog, way_out) in [
            (Dialog::ChangedOnDisk, "Cancel"),
            (Dialog::SaveAs { name: String::new(), then: None }, "Cancel"),
            (Dialog::Error("A long story.\n".repeat(60)), "Close"),
        ] {
            desk.editor.dialogs.push(dialog);
            desk.wait();
            desk.click(way_out);
        }
        assert!(desk.editor.dialogs.is_empty());
    }
}

#[test]
fn a_part_is_dragged_out_and_linked_and_a_click_on_its_problem_shows_the_state() {
    let mut desk = Desk::new();
    let file = include_bytes!("../../tests/rooms/parts/wheel-trap.ron");
    desk.editor.document.draft = Draft { parts: Vec::new(), ..Draft::read(file).unwrap() };
    desk.click("Wheel");
    let room = desk.panels.room().unwrap();
    let tile = |x: f32, y: f32| room.min + vec2(x + 0.5, y + 0.5) * room.width() / 24.0;
    let [from, to] = [tile(7.0, 5.0), tile(15.0, 11.0)];
    desk.events.mouse_motion_event(from.x, from.y);
    desk.events.mouse_button_down_event(MouseButton::Left, from.x, from.y);
    desk.events.mouse_motion_event(to.x, to.y);
    desk.events.mouse_button_up_event(MouseButton::Left, to.x, to.y);
    desk.wait();
    desk.click_at(tile(3.0, 12.0));
    desk.wait();
    assert_eq!(desk.editor.document.draft, Draft::read(file).unwrap());
    let (problem, ..) = desk.texts.iter().find(|(text, ..)| text.contains("turned once")).unwrap();
    assert_eq!(desk.editor.document.state(), [0]);
    desk.click(&problem.clone());
    assert_eq!(desk.editor.document.state(), [1]);
}

#[test]
fn a_room_is_renamed_and_deleted_from_the_list_and_both_are_undone() {
    let mut desk = Desk::new();
    let path = desk.folder.path().join("a.ron");
    desk.editor.save_to(&path, None);
    desk.editor.document.draft.weight = 77;
    desk.wait();
    desk.click("File");
    desk.click("Rename");
    desk.type_letters();
    desk.tap(KeyCode::Enter, PLAIN);
    desk.wait();
    let open =
        |desk: &Desk| (desk.editor.document.draft.name.clone(), desk.editor.document.path.clone());
    assert_eq!(open(&desk), ("fl".to_owned(), Some(path.with_file_name("fl.ron"))));
    desk.click("File");
    desk.click("Delete");
    assert!(desk.editor.shelf.entries.is_empty() && desk.editor.document.path.is_none());
    desk.click("Undo deleting fl");
    desk.click("Undo renaming a");
    assert_eq!(open(&desk), ("New room".to_owned(), Some(path.clone())));
    assert_eq!(
        (desk.editor.document.draft.weight, Document::open(&path).unwrap().draft.weight),
        (77, 10)
    );
}

#[test]
fn a_pack_holds_the_sound_rooms_and_its_zip_opens_without_being_unpacked() {
    let (mut desk, downloads) = (Desk::new(), TempDir::new().unwrap());
    desk.editor.downloads = downloads.path().to_owned();
    for (name, from) in [
        ("good.ron", "tests/formats/section-v2.ron"),
        ("pit.ron", "tests/rooms/unsound/oubliette.ron"),
    ] {
        std::fs::copy(from, desk.folder.path().join(name)).unwrap();
    }
    desk.editor.shelf.refresh();
    while desk.editor.shelf.unproved() > 0 {
        desk.wait();
    }
    desk.click("Pack");
    assert!(
        desk.texts.iter().any(|(text, ..)| text.starts_with("Left out: pit.ron"))
            && desk.find("none").is_some()
    );
    desk.click("Write the zip to Downloads");
    let mut friend = Desk::new();
    friend.editor.take_dropped(vec![downloads.path().join("My rooms.zip")]);
    friend.wait();
    assert!(friend.files().is_empty());
    friend.click("Save all 1 here");
    assert_eq!(
        std::fs::read(friend.folder.path().join("good.ron")).unwrap(),
        std::fs::read("tests/formats/section-v2.ron").unwrap()
    );
}

#[test]
fn a_pasted_code_asks_before_it_replaces_unsaved_work() {
    let mut desk = Desk::new();
    let theirs = Draft::read(include_bytes!("../../tests/formats/section-v2.ron")).unwrap();
    desk.editor.document.draft.weight = 77;
    desk.editor.paste(&crate::core::source::share_code_of(&theirs));
    desk.wait();
    desk.click("Discard");
    assert_eq!(desk.editor.document.draft, theirs);
}

#[test]
fn a_room_changes_size_in_one_step_and_says_when_it_will_never_be_chosen() {
    let mut desk = Desk::new();
    desk.editor.document.draft = new_room(Kit::Halls, [Direction::Left].into_iter().collect());
    desk.editor.document.draft.depths = (1, 1);
    desk.wait();
    assert!(desk.find("✔ The room is sound").is_some());
    desk.click("Halls (24x16)");
    desk.click("Galleries (32x14)");
    assert_eq!(
        (desk.editor.document.draft.kit, desk.editor.theme.kit),
        (Kit::Galleries, Kit::Galleries)
    );
    assert!(desk.find("⚠ Sound, but never chosen").is_some());
    desk.tap(KeyCode::Z, CTRL);
    desk.wait();
    assert_eq!((desk.editor.theme.kit, desk.editor.document.draft.depths), (Kit::Halls, (1, 1)));
}

#[test]
fn typing_replaces_a_new_rooms_name_and_a_double_click_undoes_one_change_of_the_list() {
    let mut desk = Desk::new();
    desk.click("New room");
    desk.type_letters();
    desk.wait();
    assert_eq!(desk.editor.document.draft.name, "fl");
    let path = desk.folder.path().join("a.ron");
    desk.editor.save_to(&path, None);
    (0..2).for_each(|_| desk.editor.file(crate::core::filing::Change::copy(&path)));
    desk.wait();
    let undo = desk.find("Undo copying fl-(copy) 2").unwrap();
    (0..2).for_each(|_| desk.click_at(undo));
    desk.wait();
    assert_eq!(desk.files().len(), 2);
}
