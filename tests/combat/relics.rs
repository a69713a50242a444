//! A scene for each relic, and what holds for all of them.

use std::collections::BTreeSet;

use rand::{RngExt, seq::IteratorRandom};
use twisted_tower::{
    Seed,
    base::px,
    campaign::{Profile, Run},
    content::{Family, Id, RULES, Relic, RelicCondition, Row, Stat, Trigger},
    motion::{Action::*, Input, Stance},
    sim::{Case, Character, EnemyState, Event, Pick, PlayerId, PropKind, Source, Team},
    store::{decode_save, encode_save},
};

use super::scene::{DUMMY_HP, Scene, id, scene_for_each};
use crate::common::{MOVES, mash};

fn hero(scene: &mut Scene) -> &mut Character {
    &mut scene.world.first_player_mut().character
}

/// With dummies 1 and 2 tiles ahead, of which the first has the ailment that the relic asks for if `is_met`.
fn holding(name: &str, is_met: bool) -> Scene {
    let (mut scene, relic) = (Scene::hall().dummies("rattler", &[1, 2]), id::<Relic>(name));
    hero(&mut scene).take(Pick::Relic(relic));
    match relic.when {
        Some(RelicCondition::FoeHas(kind)) if is_met => {
            scene.world.awake_mut()[0].ailments =
                [Case { kind, power: 0, left: 6000 }].into_iter().collect();
        }
        Some(RelicCondition::HealthUnder(_)) if !is_met => return scene,
        _ => {}
    }
    hero(&mut scene).hp = 34;
    hero(&mut scene).mp = 0;
    scene
}

fn lift(scene: &mut Scene, right_px: i32, up_px: i32) {
    let body = &mut scene.world.first_player_mut().body;
    (body.feet, body.stance) = (body.feet.beside(px(right_px)).above(px(up_px)), Stance::Air);
}

/// Does what sets off a trigger, by inputs, until the relic has stirred or it plainly will not.
fn set_off(mut scene: Scene, trigger: Trigger) -> Scene {
    let has_stirred =
        |scene: &Scene| scene.count(|event| matches!(event, Event::RelicStirred(_))) > 0;
    match trigger {
        Trigger::Kill => {
            for _ in 0..12 {
                if !has_stirred(&scene) {
                    let mut victim = scene.enemy().clone();
                    victim.hp = 0;
                    scene.world.add_enemy(victim);
                    scene.wait(1).world.clear_spoils();
                }
            }
        }
        Trigger::Special => _ = scene.hold(&[Attack], 60).wait(8),
        Trigger::RollStart | Trigger::Rolling => _ = scene.tap(Roll, 18),
        Trigger::Drink => _ = scene.tap(Drink, 40),
        Trigger::HardLanding => lift(&mut scene, 0, 100),
        Trigger::AirHit => {
            lift(&mut scene, 0, 14);
            scene.tap(Attack, 12);
        }
        Trigger::Bounce => {
            lift(&mut scene, 16, 48);
            scene.hold(&[Down, Attack], 1).wait(12);
        }
        Trigger::Hurt | Trigger::LateRoll => {
            scene = scene.foe("rattler", -1, 0);
            scene.wait_until(|scene| {
                let foe = &scene.world.enemies().awake()[2];
                foe.state == EnemyState::WindingUp && foe.step_ticks() - foe.elapsed == 2
            });
            scene.hold(if trigger == Trigger::Hurt { &[] } else { &[Left, Roll] }, 1).wait(4);
        }
        _ => {
            for _ in 0..3000 {
                if !has_stirred(&scene) {
                    scene.world.put_hero(scene.world.level().start);
                    scene.tap(Attack, 1);
                }
            }
        }
    }
    scene
}

/// Once its trigger has come. If it has a condition, it is seen to do nothing without that.
fn stirred(name: &str) -> Scene {
    let relic = id::<Relic>(name);
    let count = |scene: &Scene| scene.count(|event| *event == Event::RelicStirred(relic));
    if relic.when.is_some() {
        assert_eq!(count(&set_off(holding(name, false), relic.trigger)), 0);
    }
    set_off(holding(name, true), relic.trigger)
}

/// Its first blow is for the damage that it says, and leaves this ailment on some foe.
fn strikes(name: &str, ailment: Option<&str>) {
    let mut scene = stirred(name);
    scene.wait_until(|scene| !scene.harms(Source::Bonus).is_empty());
    let (harm, power) = (scene.harms(Source::Bonus)[0], hero(&mut scene).relic_power(id(name)));
    let said = id::<Relic>(name).describe(Some(power));
    let factors = [100, RULES.strong_percent, RULES.weak_percent, 130, 195, 78];
    let is_said = |word: &str| {
        word.parse::<i32>()
            .is_ok_and(|it| factors.iter().any(|by| (it * by / 100 - harm.amount).abs() <= 1))
    };
    assert!(said.split(' ').any(is_said), "{} for {said:?}", harm.amount);
    let mut kinds = scene.world.enemies().all().flat_map(|foe| foe.ailments.kinds());
    assert!(ailment.is_none_or(|ailment| kinds.any(|kind| kind == id(ailment))));
}

fn afflicts(name: &str, ailment: &str) {
    let scene = stirred(name);
    assert!(
        scene
            .world
            .enemies()
            .all()
            .flat_map(|foe| foe.ailments.kinds())
            .any(|kind| kind == id(ailment))
    );
}

fn raises(name: &str, stat: Stat, by: i32) {
    assert_eq!(hero(&mut stirred(name)).boons.stat(stat), by);
}

fn healing(name: &str) -> i32 {
    hero(&mut stirred(name)).hp - 34
}

scene_for_each! { Relic;
    fn tinderbox() { afflicts("tinderbox", "burning") }
    fn powder_keg() { strikes("powder_keg", Some("burning")) }
    fn cinder_boots() { strikes("cinder_boots", Some("burning")) }
    fn dragon_tooth() { strikes("dragon_tooth", Some("burning")) }
    fn bellows() { strikes("bellows", None) }
    fn pyre_oath() {
        strikes("pyre_oath", Some("burning"));
        assert_eq!(hero(&mut holding("pyre_oath", true)).stat(Stat::MaxHp), 60);
    }
    fn censer() { raises("censer", Stat::Wards, 1) }
    fn frost_nail() { afflicts("frost_nail", "chill") }
    fn icebreaker() { strikes("icebreaker", None) }
    fn tide_bell() { strikes("tide_bell", Some("chill")) }
    fn mirror_pearl() { raises("mirror_pearl", Stat::Wards, 1) }
    fn wellspring() { assert_eq!((healing("wellspring"), hero(&mut stirred("wellspring")).mp), (1, 8)) }
    fn storm_glass() { strikes("storm_glass", None) }
    fn bramble_seed() { afflicts("bramble_seed", "tangled") }
    fn briar_crown() { strikes("briar_crown", None) }
    fn thorn_mail() { strikes("thorn_mail", Some("tangled")) }
    fn sap_vial() { assert_eq!(healing("sap_vial"), 1) }
    fn creeper() { strikes("creeper", Some("tangled")) }
    fn spring_heel() { strikes("spring_heel", Some("tangled")) }
    fn chisel() {
        let hits = stirred("chisel").drum(Attack, 120).hits(Source::Weapon);
        assert!(hits.contains(&10) && hits.contains(&14), "{hits:?}");
    }
    fn millstone() { strikes("millstone", Some("cracked")) }
    fn fault_line() { strikes("fault_line", None) }
    fn cairn() { raises("cairn", Stat::Armour, 40) }
    fn anvil() { strikes("anvil", Some("cracked")) }
    fn knuckle() { raises("knuckle", Stat::Armour, 30) }
    fn plague_fang() { afflicts("plague_fang", "poison") }
    fn spore_sac() { strikes("spore_sac", Some("poison")) }
    fn carrion_bloom() { strikes("carrion_bloom", Some("poison")) }
    fn bone_whistle() {
        assert!(stirred("bone_whistle").world.enemies().all().any(|it| it.team == Team::Heroes));
    }
    fn reapers_due() {
        let slays = |percent| {
            let mut scene = holding("reapers_due", true);
            scene.world.awake_mut()[0].hp = DUMMY_HP * percent / 100;
            scene.tap(Attack, 10).count(|event| matches!(event, Event::Slain { .. }))
        };
        assert_eq!([29, 32].map(slays), [1, 0]);
    }
    fn leech_jar() { assert_eq!(healing("leech_jar"), 1) }
    fn lightning_rod() {
        let (mut world, _) = super::twisted::at_a_lever(None);
        world.first_player_mut().character.relics.push(id("lightning_rod"));
        world.step(&[Input::NONE.pressing(Interact)]);
        assert_eq!(world.strikes().len(), 4);
    }
    fn mainspring() {
        let (mut world, _) = super::twisted::at_a_lever(None);
        let haste = |world: &mut twisted_tower::sim::World, at| {
            world.first_player_mut().character.boons = Default::default();
            world.put_hero(at);
            world.step(&[]);
            world.first_player().character.stat(Stat::AttackSpeed)
        };
        world.first_player_mut().character.relics.push(id("mainspring"));
        let (start, exit) = (world.level().start, world.level().exit);
        assert_eq!([exit, start, exit].map(|at| haste(&mut world, at)), [40, 0, 0]);
    }
    fn escapement() { strikes("escapement", None) }
    fn loose_cog() { strikes("loose_cog", None) }
    fn ratchet() { raises("ratchet", Stat::CritChance, 100) }
    fn flywheel() { strikes("flywheel", Some("burning")) }
    fn phoenix_quill() {
        strikes("phoenix_quill", Some("burning"));
        assert_eq!(healing("phoenix_quill") - healing("knuckle"), 5);
    }
    fn glacier_heart() {
        strikes("glacier_heart", Some("chill"));
        raises("glacier_heart", Stat::Wards, 1);
    }
    fn heartwood() {
        strikes("heartwood", Some("tangled"));
        assert_eq!(healing("heartwood"), 1);
    }
    fn keystone() {
        strikes("keystone", None);
        raises("keystone", Stat::Armour, 35);
    }
    fn lich_lantern() {
        strikes("lich_lantern", Some("poison"));
        assert_eq!(healing("lich_lantern"), 2);
    }
    fn orrery() {
        strikes("orrery", None);
        raises("orrery", Stat::Wards, 1);
    }
}

#[test]
fn no_two_share_trigger_and_effect_and_each_family_has_five_or_more() {
    let rules = BTreeSet::from_iter(
        Relic::rows().iter().map(|it| format!("{:?} {:?}", it.trigger, it.effects[0])),
    );
    assert_eq!(rules.len(), Relic::rows().len());
    for family in Family::ALL {
        assert!(
            Relic::rows().iter().filter(|it| it.families[0] == family).count() >= 5,
            "{family:?}"
        );
    }
}

#[test]
fn kin_and_copies_add_to_a_relics_power_and_strangers_do_not() {
    let power = |others: &[&str]| {
        let mut character = Character::new(id("sword"), 12);
        character.relics = ["tinderbox"].iter().chain(others).map(|name| id(name)).collect();
        character.relic_power(id("tinderbox"))
    };
    let (alone, rules) = (power(&[]), &RULES.relics);
    assert_eq!(power(&["chisel"]), alone);
    assert_eq!(
        power(&["bellows", "bellows"]),
        twisted_tower::content::raised(alone, rules.kin_percent)
    );
    assert_eq!(power(&["tinderbox"]), twisted_tower::content::raised(alone, rules.copy_percent));
}

#[test]
fn a_rare_chest_gives_a_pick_that_leans_to_the_build_and_is_kept_in_a_save() {
    let mut scene = Scene::hall();
    scene.world.level_mut().depth = 2;
    hero(&mut scene).relics.push(id("chisel"));
    hero(&mut scene).rare_finds = 1;
    scene.world.add_prop(PropKind::Chest { is_secret: true }, scene.world.level().start);
    assert!(scene.wait(1).world.seen_by(PlayerId::FIRST).picks_on_offer().is_empty());
    let profile =
        Profile { run: Some(Run::on(scene.tap(Interact, 1).world.clone())), ..Profile::default() };
    let run = decode_save(encode_save(&profile).as_bytes()).unwrap().profile.run.unwrap();
    let picks = run.world().seen_by(PlayerId::FIRST).picks_on_offer();
    assert!(
        matches!(picks[..], [Pick::Relic(kin), Pick::Relic(_), Pick::Perk(_)] if kin.families.contains(&Family::Earth))
    );
}

/// Overflow would panic, and an endless chain would hang.
#[test]
fn any_relics_stacked_to_the_limit_settle_within_each_tick() {
    for seed in 0..12u64 {
        let random = &mut Seed::from(seed).stream(0, "relics");
        let mut scene =
            (1..12).fold(Scene::hall(), |scene, column| scene.foe("rattler", column, 0));
        let count = if seed == 0 { Relic::rows().len() } else { random.random_range(5..30) };
        let character = hero(&mut scene);
        (character.level, character.weapon.level) = (50, 12);
        character.relics = Id::all().sample(random, count).repeat(RULES.relics.most_copies);
        character.relics.retain(|relic| relic.costs.is_empty());
        character.relics.extend(Id::<Relic>::all().filter(|relic| !relic.costs.is_empty()));
        scene.world.first_player_mut().spared_percent = 100;
        scene.world.awake_mut().iter_mut().for_each(|foe| (foe.hp, foe.max_hp) = (9000, 9000));
        let (actions, mut input) = ([&MOVES[..], &[Attack]].concat(), Input::NONE);
        for _ in 0..1500 {
            input = mash(input, &actions, random);
            scene.world.step(&[input]);
            assert!(scene.world.strikes().len() < 500, "seed {seed}");
        }
        assert!(
            scene.world.enemies().hostile().map(|foe| foe.hp).sum::<i32>() < 11 * 9000,
            "seed {seed}"
        );
    }
}

#[test]
fn the_first_relic_on_offer_is_of_the_main_family_and_can_be_set_off() {
    for seed in 0..40 {
        let mut scene = Scene::hall();
        (scene.world.level_mut().depth, scene.world.level_mut().seed) = (2, seed.into());
        hero(&mut scene).relics = ["tide_bell", "icebreaker"].map(id).to_vec();
        hero(&mut scene).rare_finds = 3;
        let picks = scene.wait(1).world.seen_by(PlayerId::FIRST).picks_on_offer();
        let suits = |it: Id<Relic>| it.families.contains(&Family::Water) && it != id("leech_jar");
        assert!(matches!(picks[0], Pick::Relic(first) if suits(first)), "{picks:?}");
    }
}

#[test]
fn a_great_relic_is_offered_to_one_who_holds_four_different_ones_of_its_family_and_only_once() {
    let great_on_offer = |seed: u64, held: &[&str]| {
        let mut scene = Scene::hall();
        (scene.world.level_mut().depth, scene.world.level_mut().seed) = (2, seed.into());
        hero(&mut scene).relics = held.iter().map(|name| id(name)).collect();
        hero(&mut scene).rare_finds = held.len() + 1;
        let picks = scene.wait(1).world.seen_by(PlayerId::FIRST).picks_on_offer();
        Vec::from_iter(picks.into_iter().filter(|it| matches!(it, Pick::Relic(it) if it.is_great)))
    };
    for seed in 0..20 {
        let four = ["chisel", "cairn", "knuckle", "icebreaker"];
        assert_eq!(great_on_offer(seed, &four), [Pick::Relic(id("keystone"))]);
        assert_eq!(great_on_offer(seed, &["chisel", "cairn", "anvil", "chisel", "censer"]), []);
        assert_eq!(great_on_offer(seed, &[&four[..], &["keystone"]].concat()), []);
    }
}
