//! Twisted rules, tiers and camps.

use twisted_tower::{
    Floor, Section,
    base::{Px, Side, TilePos},
    campaign::{Run, Town},
    content::{Id, Stat, Theme, TwistedRule},
    dungeon::{FloorKind, FloorSpec, Library},
    motion::{Action::*, Input},
    pilot::{PlayStyle, play_floor},
    render::{Canvas, rasterize},
    sim::{Difficulty, Enemy, EnemyState, Event, Item, PlayerId, PropKind, Refused, Source, World},
    view,
};

use super::scene::{Scene, id, scene_for_each};

fn under(rule: &str) -> Scene {
    let mut scene = Scene::hall();
    scene.world.first_player_mut().character.difficulty.rule = Some(id(rule));
    scene
}

fn floor(kind: FloorKind, theme: &'static Theme, difficulty: Difficulty) -> World {
    let mut hero = Town::default().outfit(3);
    hero.difficulty = difficulty;
    World::new(Floor::build_as(kind, Library::built_in(), &5.into(), 3, theme).unwrap(), [hero])
}

fn twisted(rule: Option<&str>) -> World {
    floor(
        FloorKind::Floor,
        Theme::first(),
        Difficulty { tiers: 0, rule: rule.map(id), is_for_two: false },
    )
}

fn brightness(draw: impl Fn(&mut Canvas, &World), rule: Option<&str>) -> u64 {
    let mut canvas = Canvas::new(Px::new(427, 240));
    draw(&mut canvas, &twisted(rule));
    rasterize(&canvas).pixels().map(|pixel| u64::from(pixel[1])).sum()
}

fn first_wound(scene: Scene) -> i32 {
    let mut scene = scene.foe("rattler", 1, 0);
    scene.wait_until(|scene| !scene.hero_wounds().is_empty());
    scene.hero_wounds()[0]
}

fn after_a_kill(rule: &str) -> Scene {
    let mut scene = under(rule).foe("rattler", 1, 0);
    scene.world.awake_mut()[0].hp = 1;
    scene.tap(Attack, 8);
    scene
}

fn total_hp(world: &World) -> i32 {
    world.enemies().all().map(|enemy| enemy.hp).sum()
}

/// On the first floor of that rule which has a lever by firm ground, and at that lever.
pub fn at_a_lever(rule: Option<&str>) -> (World, TilePos) {
    let spec = FloorSpec { favours_moving_rooms: true, ..FloorSpec::default() };
    let mut hero = Town::default().outfit(3);
    hero.difficulty.rule = rule.map(id);
    let found = (0..).find_map(|seed: u64| {
        let floor = Floor::build_as(spec, Library::built_in(), &seed.into(), 3, Theme::first());
        let mut world = World::new(floor.unwrap(), [hero.clone()]);
        let mut levers =
            Vec::from_iter(world.level().machines().iter().flat_map(|it| it.free_levers(0)));
        levers.retain(|&at| world.terrain().is_firm(at) && world.clone().pull_lever(at));
        world.dismiss_awake();
        world.put_hero(*levers.first()?);
        Some((world, levers[0]))
    });
    found.unwrap()
}

scene_for_each! { TwistedRule;
    fn darkness() {
        let draw = |canvas: &mut Canvas, world: &World| {
            let scene = view::Scene::new(world);
            canvas.seen_from(scene.corner(canvas.area().centre(), 0.0), |canvas| scene.draw(canvas, world, 0.0));
        };
        assert!(brightness(draw, Some("darkness")) * 4 < brightness(draw, None) * 3);
    }
    fn pursuer() {
        let mut world = twisted(Some("pursuer"));
        let reapers = |world: &World| world.enemies().all().filter(|enemy| enemy.kind == id("reaper")).count();
        let wait = |world: &mut World| (0..2000).for_each(|_| world.step(&[Input::NONE]));
        wait(&mut world);
        assert_eq!(reapers(&world), 0, "it waits for the hero to set out");
        world.disturb();
        world.first_player_mut().spared_percent = 100;
        for _ in 0..2 {
            wait(&mut world);
            assert_eq!(reapers(&world), 1);
            let ground = world.first_player().safe_ground;
            let reaper = world.awake_mut().iter_mut().find(|enemy| enemy.kind == id("reaper")).unwrap();
            assert!(reaper.feet.feet_tile().steps_to(ground) < 8);
            (reaper.hp, reaper.state) = (0, EnemyState::Chasing);
        }
    }
    fn bursting() {
        assert_eq!(after_a_kill("bursting").wait(70).count(|event| matches!(event, Event::HeroHurt { by: Source::Rule, .. })), 1);
        assert!(after_a_kill("bursting").wait(15).hold(&[Left], 55).world.first_player().character.is_unhurt());
    }
    fn haunted() {
        let mut scene = after_a_kill("haunted");
        assert_eq!(scene.wait(45).enemy().kind, id("skull"));
        scene.world.awake_mut()[0].hp = 0;
        assert!(scene.wait(60).world.enemies().awake().is_empty());
    }
    fn glass() {
        assert_eq!([first_wound(Scene::hall()), first_wound(under("glass"))], [9, 14]);
        assert_eq!(under("glass").world.first_player().character.weapon_power(), 15);
    }
    fn drought() {
        let mut scene = under("drought");
        scene.world.first_player_mut().character.hp = 5;
        assert!(scene.tap(Drink, 60).events.contains(&Event::Refused(Refused::Forbidden)));
        assert_eq!((scene.world.first_player().character.hp, scene.world.first_player().character.draughts), (5, 3));
    }
    fn silence() {
        let casts = |scene: Scene| {
            let mut scene = scene.dummies("rattler", &[3]);
            let wound = scene.hold(&[FirstSpell], 30).wounds()[0];
            (wound, scene.world.first_player().character.mp, scene.events.contains(&Event::Refused(Refused::Forbidden)))
        };
        assert_eq!([casts(Scene::hall()), casts(under("silence"))], [(20, 35, false), (0, 40, true)]);
    }
    fn champions() {
        assert!((145..=150).contains(&(100 * total_hp(&twisted(Some("champions"))) / total_hp(&twisted(None)))));
    }
    fn brimstone() {
        assert!(!under("brimstone").wait(380).world.first_player().character.is_unhurt());
        assert!(under("brimstone").wait(320).hold(&[Right], 60).world.first_player().character.is_unhurt());
    }
    fn lost() {
        let draw = |canvas: &mut Canvas, world: &World| view::map::draw(canvas, world.seen_by(PlayerId::FIRST), &[], canvas.area(), view::map::spot(world.level().start, 6), 6);
        assert!(brightness(draw, Some("lost")) < brightness(draw, None) * 2 / 3);
    }

    fn clockwork() {
        let pulls = |rule| {
            let (mut world, lever) = at_a_lever(rule);
            world.add_enemy(Enemy::new(id("rattler"), lever.floor(), Side::Left, 1, false));
            world.awake_mut()[0].hp = 0;
            world.step(&[]);
            world.events().any(|event| *event == Event::Pulled(lever))
        };
        assert_eq!([None, Some("clockwork")].map(pulls), [false, true]);
    }

    fn portcullis() {
        let ambushes = |rule| {
            let (mut run, mut count) = (Run::on(twisted(rule)), 0);
            run.stage().first_player_mut().spared_percent = 100;
            assert!(play_floor(&mut run, PlayStyle::HUMAN, |world| {
                count += world.events().filter(|event| **event == Event::Ambushed).count();
            }));
            count
        };
        assert!(ambushes(Some("portcullis")) >= ambushes(None) + 2);
    }

    fn alarm() {
        let woken = |rule| {
            let (mut world, _) = at_a_lever(rule);
            world.step(&[Input::NONE.pressing(Interact)]);
            world.enemies().hostile().count()
        };
        assert_eq!([None, Some("alarm")].map(woken), [0, 2]);
    }
}

#[test]
fn every_rule_pays_and_leaves_terrain_and_movement_alone() {
    for rule in Id::<TwistedRule>::all() {
        let world = twisted(Some(rule.as_str()));
        assert!(
            world.terrain() == twisted(None).terrain()
                && world.first_player().character.stat(Stat::RunSpeed) == 0
        );
        let stat = |world: &World, stat| world.first_player().character.stat(stat);
        let is_paid = |&(paid, amount): &(Stat, i32)| {
            stat(&world, paid) - stat(&twisted(None), paid) == amount
        };
        assert!(!rule.gives.is_empty() && rule.gives.iter().all(is_paid), "{rule:?}");
    }
}

#[test]
fn each_tier_is_harder_and_richer() {
    let worlds = [0, 1, 4].map(|tiers| {
        floor(FloorKind::Floor, Theme::first(), Difficulty { tiers, rule: None, is_for_two: false })
    });
    assert!(worlds.each_ref().map(total_hp).is_sorted_by(|a, b| a < b));
    assert_eq!(
        worlds.map(|world| world.first_player().character.stat(Stat::ResourceDrops)),
        [0, 25, 100]
    );
    let mut scene = Scene::hall();
    scene.world.first_player_mut().character.difficulty.tiers = 4;
    assert_eq!(first_wound(scene), 14);
}

fn use_at(world: &mut World, place: TilePos) {
    world.put_hero(place);
    world.step(&[Input::NONE.pressing(Interact)]);
    // A find that could be equipped is taken as the key is let go.
    if world.first_player().reaching.is_some() {
        world.step(&[]);
    }
}

#[test]
fn a_camp_offers_the_fire_or_the_shrine_and_wares_for_gold() {
    for theme in Theme::all() {
        let mut camp = floor(FloorKind::Camp, theme, Difficulty::default());
        let place_of = |kind| camp.props().iter().find(|prop| prop.kind == kind).unwrap().place;
        let (fire, shrine) = (place_of(PropKind::Campfire), place_of(PropKind::Shrine));
        (camp.first_player_mut().character.hp, camp.first_player_mut().character.draughts) = (5, 0);
        assert!(camp.enemies().all().count() == 0 && !camp.is_exit_barred());
        let after = |places: [TilePos; 2]| {
            let mut world = camp.clone();
            places.into_iter().for_each(|place| use_at(&mut world, place));
            (
                world.first_player().character.is_unhurt(),
                world.first_player().character.draughts,
                world.first_player().character.level,
            )
        };
        assert_eq!([after([fire, shrine]), after([shrine, fire])], [(true, 3, 1), (false, 0, 2)]);

        let ware = camp.finds()[0].clone();
        camp.first_player_mut().character.gold = ware.price - 1;
        use_at(&mut camp, ware.place);
        assert!(
            camp.events().any(|event| *event == Event::Refused(Refused::TooDear))
                && camp.finds().len() == 3
        );
        camp.first_player_mut().character.gold += 2;
        use_at(&mut camp, ware.place);
        assert!(
            matches!(&camp.first_player().character.pack[..], [Item::Weapon(weapon)] if weapon.bonuses.len() >= 2)
        );
        assert_eq!((camp.first_player().character.gold, camp.finds().len()), (1, 2));
    }
}

#[test]
fn the_fire_takes_a_hero_who_lacks_anything_that_it_gives() {
    let rests = |hp, mp, draughts| {
        let mut camp = floor(FloorKind::Camp, Theme::first(), Difficulty::default());
        let whole = camp.first_player().character.clone();
        let hero = &mut camp.first_player_mut().character;
        (hero.hp, hero.mp, hero.draughts) = (hero.hp - hp, hero.mp - mp, hero.draughts - draughts);
        let fire = camp.props().iter().find(|prop| prop.kind == PropKind::Campfire).unwrap().place;
        use_at(&mut camp, fire);
        assert_eq!(camp.first_player().character, whole);
        camp.events().any(|event| *event == Event::Rested)
    };
    assert_eq!([rests(1, 0, 0), rests(0, 1, 0), rests(0, 0, 1)], [true; 3]);
    assert!(!rests(0, 0, 0));
}

#[test]
fn an_authors_camp_or_arena_is_used_and_needs_no_landmarks() {
    for (role, kind) in [("Camp", FloorKind::Camp), ("Arena", FloorKind::Guardian)] {
        let file = include_str!("../rooms/arenas/throne-of-bones.ron");
        let mut library = Library::default();
        library.add(
            Section::read(file.replace("Arena", role).replace("Throne", "Mine").replace('@', "."))
                .unwrap(),
        );
        let floor = Floor::build_as(kind, &library, &1.into(), 4, Theme::first()).unwrap();
        assert_eq!(floor.rooms()[0].section().name(), "Mine of bones");
        assert_eq!(Side::of(floor.exit()[0] - floor.start()[0]), Some(Side::Right));
    }
}
