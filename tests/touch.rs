//! The game by fingers alone, on a phone that is held sideways.

use std::{collections::BTreeSet, fs, path::Path};

use rand::{RngExt, seq::IndexedRandom};
use twisted_tower::{
    Seed,
    app::Game,
    base::{Px, Rect, Sub},
    content::{Id, PartKind, Stock},
    input::{
        Button, Devices, Touch, TouchControl, TouchLayout,
        TouchPhase::{self, Landed, Lifted, Lost, Moved},
        TouchTarget,
    },
    motion::Stance,
    render::Canvas,
    sim::{Act, Item, Player, Weapon},
    store::encode_save,
};

use crate::common::driver::{FRAME, stage, start};

/// As a window of 844 by 390 gives.
const SCREEN: Rect = Rect::new(0, 0, 520, 240);
/// `web/test/touch.mjs` begins from it. `WRITE_SAMPLE=1` writes it anew.
const AT_A_WHEEL: &str = "tests/formats/save-v2-at-a-wheel.ron";

struct Phone {
    game: Game,
    /// Of the last frame.
    canvas: Canvas,
}

impl Phone {
    fn new(home: &Path, seed: Option<&str>) -> Phone {
        let mut phone = Phone { game: start(home, seed), canvas: Canvas::new(Px::ZERO) };
        phone.touch(9, Landed, Px::ZERO);
        phone.touch(9, Lost, Px::ZERO);
        phone
    }

    fn frame(&mut self, devices: Devices) {
        self.canvas = Canvas::new(Px::new(SCREEN.w, SCREEN.h));
        self.canvas.words = Some(Vec::new());
        self.game.frame(devices, FRAME, &mut self.canvas);
    }

    fn touch(&mut self, finger: u64, phase: TouchPhase, at: Px) {
        self.frame(Devices { touches: vec![Touch { finger, phase, at }], ..Devices::default() });
    }

    fn wait(&mut self, frames: u32) {
        (0..frames).for_each(|_| self.frame(Devices::default()));
    }

    fn tap(&mut self, at: Px) {
        while self.game.ignores(Button::MouseLeft) {
            self.wait(1);
        }
        [Landed, Lifted].into_iter().for_each(|phase| self.touch(0, phase, at));
        self.wait(1);
    }

    fn tap_prompt(&mut self, words: &str) {
        let prompt = self.canvas.prompts.iter().find(|it| it.words.starts_with(words));
        self.tap(
            prompt.unwrap_or_else(|| panic!("no {words} in {:?}", self.canvas.words)).area.centre(),
        );
    }

    fn drag(&mut self, from: Px, to: Px) {
        [(Landed, from), (Moved, to), (Moved, to), (Lifted, to)]
            .into_iter()
            .for_each(|(phase, at)| self.touch(0, phase, at));
    }

    fn place_of(&self, control: TouchControl) -> Px {
        self.game.settings().touch.area(control, SCREEN).centre()
    }

    fn hero(&self) -> &Player {
        self.game.world().unwrap().first_player()
    }
}

fn spare_weapon() -> Item {
    Item::Weapon(Weapon::plain(Id::find("hammer").unwrap(), 1))
}

fn write_sample() {
    let mut game = start(tempfile::tempdir().unwrap().keep().as_path(), Some("7"));
    let world = stage(&mut game);
    let levers = world.level().machines().iter().flat_map(|machine| {
        let wheels =
            machine.parts().filter(|(part, ..)| matches!(part.kind, PartKind::Wheel { .. }));
        wheels.flat_map(|(part, ..)| part.levers.iter().map(|&at| machine.corner + at))
    });
    let lever = Vec::from_iter(levers).into_iter().find(|&at| world.terrain().is_firm(at)).unwrap();
    world.put_hero(lever);
    world.first_player_mut().character.pack.push(spare_weapon());
    game.settings_mut().invincible = true;
    game.close();
    fs::write(AT_A_WHEEL, encode_save(game.profile())).unwrap();
}

#[test]
fn from_the_title_fingers_turn_a_wheel_equip_strike_and_run_and_jump_at_once() {
    if std::env::var_os("WRITE_SAMPLE").is_some() {
        write_sample();
    }
    let home = tempfile::tempdir().unwrap();
    fs::copy(AT_A_WHEEL, home.path().join("save.ron")).unwrap();
    let mut phone = Phone::new(home.path(), None);
    [Px::new(174, 122), Px::new(177, 76)].into_iter().for_each(|at| phone.tap(at));
    let tiles = phone.game.world().unwrap().terrain().clone();
    phone.tap(phone.place_of(TouchControl::Use));
    assert!(*phone.game.world().unwrap().terrain() != tiles);
    phone.tap(phone.place_of(TouchControl::Inventory));
    (0..2).for_each(|_| phone.tap(Px::new(73, 66)));
    assert_eq!(phone.hero().character.pack, [spare_weapon()], "a tap only shows it");
    phone.tap_prompt("Equip");
    phone.tap_prompt("Close");
    assert_eq!(Item::Weapon(phone.hero().character.weapon.clone()), spare_weapon());
    phone.tap(SCREEN.centre());
    assert_eq!(phone.hero().act, Act::Free, "a stray tap is no blow");
    phone.tap(phone.place_of(TouchControl::Attack));
    assert!(matches!(phone.hero().act, Act::Swinging { .. }));
    phone.wait(60);
    phone.touch(1, Landed, phone.place_of(TouchControl::Stick).offset(20, 6));
    phone.touch(2, Landed, phone.place_of(TouchControl::Jump));
    phone.wait(6);
    let body = phone.hero().body;
    assert!(
        body.velocity.x > Sub::ZERO && body.velocity.y < Sub::ZERO && body.stance == Stance::Air
    );
    phone.touch(1, Moved, Px::new(0, 200));
    assert_eq!((phone.hero().input.x(), phone.hero().input.y()), (-1, 0));
    phone.frame(Devices { was_interrupted: true, ..Devices::default() });
    phone.tap(Px::new(177, 76));
    assert_eq!((phone.game.screen_name(), phone.hero().input.x()), ("Climb", 0));
}

#[test]
fn the_controls_appear_at_the_first_touch_go_at_a_key_and_can_be_moved() {
    let home = tempfile::tempdir().unwrap();
    let mut phone = Phone::new(home.path(), Some("7"));
    assert!(phone.canvas.touch_zones.iter().any(|zone| zone.target == TouchTarget::Stick));
    phone.frame(Devices { pressed: vec![Button::Right], ..Devices::default() });
    assert!(phone.canvas.touch_zones.is_empty());
    phone.tap(SCREEN.centre());
    phone.tap(phone.place_of(TouchControl::Pause));
    [Px::new(177, 124), Px::new(260, 176)].into_iter().for_each(|at| phone.tap(at));
    let (from, to) = (phone.place_of(TouchControl::Jump), Px::new(150, 150));
    phone.drag(from, to);
    ["Done", "Back"].into_iter().for_each(|words| phone.tap_prompt(words));
    drop(phone);
    let mut phone = Phone::new(home.path(), None);
    [Px::new(174, 122), Px::new(177, 76), to].into_iter().for_each(|at| phone.tap(at));
    assert_eq!((phone.place_of(TouchControl::Jump), phone.hero().body.stance), (to, Stance::Air));
}

#[test]
fn the_usual_controls_keep_off_each_other_the_hero_and_the_numbers() {
    for screen in [Rect::new(0, 0, 427, 240), SCREEN, Rect::new(0, 0, 427, 320)] {
        let vitals = Rect::new(0, 0, 176, 84);
        let (map, guardians_bar) =
            (Rect::new(screen.w - 100, 0, 100, 80), Rect::new(screen.w - 172, 0, 172, 30));
        let round_the_hero = Rect::around(screen.centre(), 180, 140);
        let areas = TouchControl::ALL.map(|it| TouchLayout::default().area(it, screen));
        for (number, area) in areas.iter().enumerate() {
            assert_eq!(
                [vitals, map, guardians_bar, round_the_hero]
                    .iter()
                    .find(|it| it.overlap(*area).is_some()),
                None,
                "{number}"
            );
            let gap = |other: &Rect| area.centre() - other.centre();
            assert!(
                areas[..number]
                    .iter()
                    .all(|it| (gap(it).x.pow(2) + gap(it).y.pow(2)).isqrt() >= (area.w + it.w) / 2),
                "{number}"
            );
        }
    }
}

#[test]
fn a_seed_is_typed_on_the_screen() {
    let home = tempfile::tempdir().unwrap();
    let mut phone = Phone::new(home.path(), None);
    let key = |column: i32, row: i32| Px::new(89 + 38 * column, 86 + 28 * row);
    [Px::new(174, 122), Px::new(260, 110)].into_iter().for_each(|at| phone.tap(at));
    [key(0, 4), key(4, 1), key(8, 1), key(1, 1), key(9, 4), key(4, 4), key(6, 0)]
        .into_iter()
        .for_each(|at| phone.tap(at));
    phone.tap_prompt("Done");
    [Landed, Lifted].into_iter().for_each(|phase| phone.touch(0, phase, Px::new(265, 229)));
    assert_eq!(phone.game.screen_name(), "Departure", "a double tap does not begin");
    phone.tap(Px::new(260, 46));
    assert_eq!(phone.game.world().unwrap().level().seed.to_string(), "To 7");
}

#[test]
fn a_thumb_that_is_still_striking_picks_nothing_from_a_level_up() {
    let home = tempfile::tempdir().unwrap();
    let mut phone = Phone::new(home.path(), Some("7"));
    stage(&mut phone.game).first_player_mut().character.level = 2;
    for at in [phone.place_of(TouchControl::Attack), SCREEN.centre(), SCREEN.centre()].repeat(8) {
        [Landed, Lifted].into_iter().for_each(|phase| phone.touch(0, phase, at));
        phone.wait(10);
    }
    assert_eq!((phone.game.screen_name(), phone.hero().character.picks_made()), ("LevelUp", 0));
}

/// A screen that is entered must also be left, or the tour would end there.
#[test]
fn seeded_taps_enter_and_leave_every_screen() {
    let mut left = BTreeSet::new();
    for seed in 0..30 {
        let (home, random) =
            (tempfile::tempdir().unwrap(), &mut Seed::from(seed).stream(0, "taps"));
        let mut phone = Phone::new(home.path(), None);
        let profile = phone.game.profile();
        profile.visit_island(&1.into()).stock = Stock { food: 500, stone: 500, prayer: 500 };
        let mut stayed_for = 0;
        for _ in 0..500 {
            let screen = phone.game.screen_name();
            if screen == "Closed" {
                break;
            }
            help_along(&mut phone, random);
            let zones = Vec::from_iter(phone.canvas.touch_zones.iter().map(|it| it.area.centre()));
            let anywhere = Px::new(random.random_range(100..420), random.random_range(10..215));
            phone.tap(
                zones
                    .choose(random)
                    .copied()
                    .filter(|_| random.random_ratio(1, 3))
                    .unwrap_or(anywhere),
            );
            phone.wait(if screen == "Town" { 40 } else { 0 });
            stayed_for = if phone.game.screen_name() == screen { stayed_for + 1 } else { 0 };
            left.extend((stayed_for == 0).then_some(screen));
            assert!(stayed_for < 150, "{screen}");
        }
    }
    let screens = "Title Departure Town Book Shop Bag Island Gifts Pause Settings TouchLayout Transfer Question \
        Climb Inventory Map LevelUp Route Summary Packs";
    assert_eq!(
        Vec::from_iter(screens.split(' ').filter(|it| !left.contains(it))),
        [""; 0],
        "{left:?}"
    );
}

/// Chance alone would never gain a level, leave a floor or fall.
fn help_along(phone: &mut Phone, random: &mut twisted_tower::base::Stream) {
    if phone.game.screen_name() != "Climb"
        || phone.game.world().is_some_and(|it| it.outcome().is_some())
    {
        return;
    }
    let world = stage(&mut phone.game);
    match random.random_range(0..16) {
        0 => world.first_player_mut().character.level += 1,
        1 => world.leave(),
        2 => world.first_player_mut().felled_by = Some(twisted_tower::sim::Source::Spikes),
        _ => return,
    }
    phone.wait(100);
}
