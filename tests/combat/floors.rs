//! Promises about whole floors, and about loot.

use rand::{
    RngExt,
    seq::{IndexedRandom, IteratorRandom},
};
use rayon::prelude::*;
use twisted_tower::{
    Floor, Seed,
    base::{Side, TilePos, px},
    campaign::{Bag, Ending, Run, Step},
    content::{FoundMove, Id, Stat, Theme},
    dungeon::{FeatureKind, Library},
    motion::{
        Action::{self, *},
        Input,
        feel::BODY,
        overlaps_solid,
    },
    pilot::{Navigator, walk},
    sim::{
        Character, Command, Enemy, Event, Item, Pick, PlayerId, PropKind, Refused, Source, World,
    },
};

use super::scene::{Scene, id};
use crate::common::{MOVES, mash};

fn world(seed: u64, depth: u32) -> World {
    World::new(Floor::build(seed, depth).unwrap(), [Character::new(id("sword"), depth)])
}

/// The seed also picks the theme, so that each terrain feature is met.
fn floor_of_any_theme(seed: u64, depth: u32) -> Floor {
    let theme = &Theme::all()[seed as usize / 2 % Theme::all().len()];
    Floor::build_from(Library::built_in(), &seed.into(), depth, theme).unwrap()
}

fn world_of_any_theme(seed: u64, depth: u32) -> World {
    World::new(floor_of_any_theme(seed, depth), [Character::new(id("sword"), depth)])
}

#[test]
fn every_floor_pays_for_its_dead_ends_and_has_an_enemy_next_door_and_a_seal() {
    (0..2000).into_par_iter().for_each(|seed| {
        let depth = 1 + seed as u32 % 12;
        let floor = Floor::build(seed, depth).unwrap();
        let (layout, from_start) = (
            floor.layout().unwrap(),
            floor.layout().unwrap().distances(floor.layout().unwrap().start),
        );
        let cells_of = |wanted: fn(FeatureKind) -> bool| {
            Vec::from_iter(
                floor
                    .features()
                    .iter()
                    .filter(|it| wanted(it.kind))
                    .map(|it| TilePos::new(it.at.x / 24, it.at.y / 16)),
            )
        };
        let chests = cells_of(|kind| kind == FeatureKind::Chest { is_secret: false });
        assert!(layout.dead_ends().all(|cell| chests.contains(&cell)), "seed {seed}");
        let enemies = cells_of(|kind| matches!(kind, FeatureKind::Enemy(_)));
        assert!(
            layout.carved().all(|(cell, _)| from_start[cell] > Some(1)
                || enemies.contains(&cell) == (cell != layout.start)),
            "seed {seed}"
        );
        let seals = cells_of(|kind| kind == FeatureKind::Seal);
        assert!(
            seals.len() == usize::from(depth > 1)
                && seals.iter().all(|seal| layout.dead_ends().any(|end| end == *seal)),
            "seed {seed}"
        );
    });
}

#[test]
fn nothing_hurts_a_hero_who_stands_at_the_start_and_far_enemies_sleep() {
    (0..60).into_par_iter().for_each(|seed| {
        let mut world = world_of_any_theme(seed, 12);
        (0..1800).for_each(|_| world.step(&[Input::NONE]));
        assert!(world.first_player().character.is_unhurt(), "seed {seed}");
        assert!(world.enemies().awake().len() < world.enemies().all().count());
    });
}

#[test]
fn nothing_ends_in_rock_and_the_hero_never_leaves_the_open_space() {
    let actions: Vec<Action> = MOVES.into_iter().chain([Attack, FirstSpell, SecondSpell]).collect();
    let blows = (0..80).into_par_iter().map(|seed| {
        let (mut world, mut input, mut blows) = (world_of_any_theme(seed, 8), Input::NONE, 0);
        // A gate may part the floor for now, and a blow may open a secret.
        let open_space =
            |world: &World| world.terrain().open_space(world.level().reachable.iter().copied());
        let (mut open, mut changes) = (open_space(&world), 0);
        let mut random = Seed::from(seed).stream(0, "mashing");
        world.first_player_mut().character.spells =
            [Some(id("blink")), Some(id(["tide", "haste"][seed as usize % 2]))];
        world.first_player_mut().character.weapon.bonuses = vec![id("hurling"), id("soaring")];
        if seed % 4 > 0 {
            let character = &mut world.first_player_mut().character;
            character.moves = FoundMove::ALL.to_vec();
            character.relics = Id::all().sample(&mut random, 12);
        }
        for tick in 0..8000 {
            (world.first_player_mut().character.hp, world.first_player_mut().character.mp) =
                (70, 40);
            if tick % 400 == 0 {
                let mut places = std::iter::repeat_with(|| {
                    *world.level().reachable.choose(&mut random).unwrap()
                });
                world.put_hero(places.find(|&at| world.terrain().has_room(at)).unwrap());
            }
            // Spells of standing still let the enemies get their blows in.
            input = if tick % 400 < 240 { Input::NONE } else { mash(input, &actions, &mut random) };
            world.step(&[input]);
            blows += world
                .events()
                .filter(|event| matches!(event, Event::HeroHurt { by: Source::Enemy(_), .. }))
                .count();
            if std::mem::replace(&mut changes, world.level().changes()) != changes {
                open = open_space(&world);
            }
            let feet = world.first_player().tile();
            assert!(
                !overlaps_solid(world.terrain(), world.first_player().body.feet, BODY),
                "seed {seed}, tick {tick}"
            );
            assert!(
                open[feet].or(open[feet.above()]).is_some() || world.first_player().spiked > 0,
                "seed {seed}, tick {tick}"
            );
            assert!(open[world.first_player().safe_ground].is_some());
            for enemy in world.enemies().awake() {
                assert!(
                    !overlaps_solid(world.terrain(), enemy.feet, enemy.kind.size()),
                    "seed {seed}: {enemy:?}"
                );
            }
        }
        blows
    });
    assert!(blows.sum::<usize>() > 200);
}

#[test]
fn an_item_dropped_anywhere_can_be_walked_to() {
    (0..16).into_par_iter().for_each(|seed| {
        let mut world = World::deserted(Floor::build(seed, 1).unwrap());
        let (mut random, mut navigator) =
            (Seed::from(seed).stream(0, "drops"), Navigator::new(world.level()));
        let hollows: Vec<TilePos> =
            world.terrain().positions().filter(|&at| !world.terrain().is_solid(at)).collect();
        for _ in 0..6 {
            world.drop_item(
                Item::Potion(id("mana")),
                hollows[random.random_range(0..hollows.len())].centre(),
            );
            let goal = world.finds()[0].place;
            for _ in 0..9000 {
                let input = navigator.input(world.seen_by(PlayerId::FIRST), goal).unwrap();
                let is_there = world.first_player().tile() == goal;
                world.step(&[if is_there { input.pressing(Interact) } else { input }]);
                if world.finds().is_empty() {
                    break;
                }
            }
            assert!(world.finds().is_empty(), "seed {seed}: {goal}");
        }
    });
}

#[test]
fn an_item_dropped_at_the_exit_or_among_chests_can_be_taken() {
    let mut scene = Scene::hall();
    let start = scene.world.level().start;
    scene.world.level_mut().exit = start;
    for right in (-6..=6).filter(|&right| right != 0) {
        scene.world.add_prop(PropKind::Chest { is_secret: false }, start.offset(right, 0));
    }
    for _ in 0..4 {
        scene.world.drop_item(Item::Potion(id("mana")), start.centre());
        scene.world.put_hero(scene.world.finds()[0].place);
        assert!(scene.tap(Interact, 1).world.finds().is_empty() && !scene.world.has_left());
    }
    let mut bare = Scene::hall();
    bare.world.level_mut().exit = start;
    bare.world.drop_item(Item::Potion(id("mana")), start.centre());
    assert_eq!(bare.world.finds()[0].place.steps_to(start), 1);
}

#[test]
fn nothing_that_a_saved_floor_has_on_its_exit_keeps_the_hero_in() {
    let mut scene = Scene::hall();
    let start = scene.world.level().start;
    scene.world.level_mut().exit = start;
    scene.world.add_prop(PropKind::Campfire, start);
    assert!(scene.tap(Interact, 1).world.has_left());
}

#[test]
fn the_pilot_fights_its_way_to_the_exit_by_way_of_the_seal() {
    (0..40).into_par_iter().for_each(|seed| {
        let mut world = world_of_any_theme(seed, 2 + seed as u32 % 6);
        world.first_player_mut().character.hp = 1_000_000;
        world.first_player_mut().character.perks = vec![id("vigour"); 1000];
        assert_eq!(world.enemies().guards_left(), 2);
        let world = walk(world, |_| {});
        assert!(world.has_left(), "seed {seed}: stuck at {}", world.first_player().tile());
        assert!(world.seal().is_none() && !world.level().fights().is_empty());
    });
}

#[test]
fn the_exit_waits_for_the_seal_and_the_seal_for_its_guards() {
    let mut world = world(7, 2);
    for (place, why) in
        [(world.level().exit, Refused::ExitSealed), (world.seal().unwrap(), Refused::SealGuarded)]
    {
        world.put_hero(place);
        world.step(&[Input::NONE.pressing(Interact)]);
        assert!(
            world.events().any(|event| *event == Event::Refused(why)) && world.outcome().is_none()
        );
    }
}

#[test]
fn a_guard_out_of_reach_is_drawn_back_to_its_seal() {
    let mut scene = Scene::drawn(&[
        "..................####",
        "...................###",
        "...................###",
        "...................###",
        "...................###",
        "@..................###",
    ]);
    let (post, mut guard) = (
        scene.world.level().start.offset(8, 0),
        Enemy::new(
            id("warden"),
            scene.world.level().start.offset(20, -6).floor(),
            Side::Left,
            1,
            true,
        ),
    );
    guard.post = Some(post);
    scene.world.add_enemy(guard);
    assert!(scene.wait_until(|scene| scene.enemy().feet.feet_tile() == post) >= 200);
}

#[test]
fn a_guard_that_fell_asleep_far_away_comes_back_when_the_hero_does() {
    let mut world = world(7, 2);
    let seal = world.seal().unwrap();
    let far = *world.level().reachable.iter().max_by_key(|at| at.steps_to(seal)).unwrap();
    let mut stray = Enemy::new(id("warden"), far.floor(), Side::Left, 2, false);
    stray.post = Some(seal);
    world.add_enemy(stray);
    world.first_player_mut().spared_percent = 100;
    world.step(&[Input::NONE]);
    world.put_hero(seal);
    (0..600).for_each(|_| world.step(&[Input::NONE]));
    let guards = world.enemies().all().filter(|enemy| enemy.post.is_some());
    assert_eq!(guards.filter(|guard| guard.feet.feet_tile().steps_to(seal) < 24).count(), 3);
}

#[test]
fn the_first_chest_holds_a_weapon_with_a_bonus_and_holding_use_equips_it() {
    let mut scene = Scene::hall();
    scene.world.add_prop(PropKind::Chest { is_secret: false }, scene.world.level().start);
    let place = scene.tap(Interact, 90).world.finds()[0].place;
    scene.world.put_hero(place);
    let character = &scene.hold(&[Interact], 22).world.first_player().character;
    assert!(!character.weapon.bonuses.is_empty() && character.gold == 20);
    assert_eq!(character.pack[0].name(), "Sword");
}

#[test]
fn a_full_pack_leaves_a_find_where_it_lies() {
    let mut scene = Scene::hall();
    scene.world.first_player_mut().character.pack =
        vec![Item::Potion(id("health")); twisted_tower::content::RULES.pack_slots];
    scene.world.drop_item(Item::Potion(id("fury")), scene.world.first_player().chest());
    assert_eq!(scene.tap(Interact, 1).world.finds().len(), 1);
    scene.world.first_player_mut().character.hp = 10;
    scene.world.obey(PlayerId::FIRST, Command::Use { index: 0, spell_slot: 0 });
    assert_eq!(
        (scene.tap(Interact, 1).world.finds().len(), scene.world.first_player().character.hp),
        (0, 34)
    );
}

#[test]
fn pots_break_and_nodes_run_out() {
    let mut scene = Scene::hall();
    scene.world.add_prop(PropKind::Node(id("fungus")), scene.world.level().start.offset(2, 0));
    scene.world.add_prop(PropKind::Pot, scene.world.level().start.offset(1, 0));
    scene.drum(Attack, 200).wait(60);
    assert_eq!(
        scene.count(
            |event| *event == Event::Gained(twisted_tower::sim::Loot::Resource(id("glowcap")))
        ),
        2
    );
    assert_eq!(scene.count(|event| matches!(event, Event::PotBroken { .. })), 1);
}

#[test]
fn the_flask_has_three_draughts_and_wastes_none() {
    let mut scene = Scene::hall();
    assert_eq!(scene.tap(Drink, 40).world.first_player().character.draughts, 3);
    let health = [0; 4].map(|_| {
        scene.world.first_player_mut().character.hp = 1;
        scene.tap(Drink, 40).world.first_player().character.hp
    });
    assert_eq!(health, [32, 32, 32, 1]);
}

#[test]
fn a_level_is_offered_and_a_waystone_used_only_once_the_fight_is_over() {
    let mut scene = Scene::hall().foe("archer", 9, 0);
    let waystone = scene.world.level().start.offset(-3, 0);
    scene.world.add_prop(PropKind::Waystone, waystone);
    (scene.world.first_player_mut().character.level, scene.world.first_player_mut().mercy) =
        (2, 1000);
    assert!(scene.wait(30).world.seen_by(PlayerId::FIRST).picks_on_offer().is_empty());
    scene.world.obey(PlayerId::FIRST, Command::Travel(waystone));
    assert_eq!(scene.hero_x(), 0);

    scene.world.awake_mut()[0].hp = 0;
    let offer = scene.wait(100).world.seen_by(PlayerId::FIRST).picks_on_offer();
    let unoffered = Id::all().map(Pick::Perk).find(|perk| !offer.contains(perk)).unwrap();
    [unoffered, offer[2], offer[0]]
        .into_iter()
        .for_each(|perk| scene.world.obey(PlayerId::FIRST, Command::Choose(perk)));
    assert_eq!(
        (
            offer.len(),
            scene.world.first_player().character.perks.iter().map(|&it| Pick::Perk(it)).collect()
        ),
        (3, offer[2..].to_vec())
    );
    scene.world.obey(PlayerId::FIRST, Command::Travel(waystone));
    assert_eq!(scene.hero_x(), -48);
}

#[test]
fn spikes_hurt_and_return_even_a_rolling_hero() {
    let mut scene = Scene::drawn(&["@.^^.................."]);
    scene.tap(Roll, 60);
    assert_eq!((scene.hero_wounds(), scene.hero_x()), (vec![7], 16));
}

#[test]
fn a_key_held_toward_spikes_is_paid_for_once_in_two_seconds() {
    let mut scene = Scene::drawn(&["@.^^.................."]);
    assert_eq!(scene.hold(&[Right], 360).hero_wounds(), [7; 3]);
    assert!(scene.count(|event| matches!(event, Event::Moved)) > 6 && scene.hero_x() < 48);
}

#[test]
fn gear_goes_up_the_stairs_and_resources_outlive_the_hero() {
    let (library, mut bag) = (Library::built_in(), Bag::default());
    let mut run = Run::new(
        library,
        &7.into(),
        4,
        Theme::named("desert").unwrap(),
        [Character::new(id("spear"), 4)],
    )
    .unwrap();
    let character = &mut run.stage().first_player_mut().character;
    (character.gold, character.draughts) = (99, 0);
    run.stage().leave();
    run.apply(Step::Ascend(run.whereabouts().0.leg(5).start), library).unwrap();
    let character = &run.world().first_player().character;
    assert_eq!(
        (run.world().level().depth, character.gold, character.draughts),
        (5, 99, character.stat(Stat::Draughts))
    );

    let mut play = |run: &mut Run, input| {
        run.apply(Step::alone(input), library).unwrap();
        bag.gather(run.world());
    };
    let start = run.world().level().start;
    run.stage().add_prop(PropKind::Node(id("fungus")), start);
    (0..120).for_each(|_| play(&mut run, Input::NONE.pressing(Attack)));
    (0..60).for_each(|_| play(&mut run, Input::NONE));
    let world = run.stage();
    world.first_player_mut().character.hp = 1;
    world.disturb();
    let above = world.first_player().body.feet.above(px(8));
    world.add_enemy(Enemy::new(id("bat"), above, Side::Left, 1, false));
    (0..400).for_each(|_| play(&mut run, Input::NONE));
    assert!(matches!(run.ending(), Some(Ending::Death(Source::Enemy(_)))));
    assert_eq!((bag.count(id("glowcap")), &run.tally().gathered), (2, &bag));
}
