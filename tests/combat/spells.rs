use twisted_tower::{
    Floor,
    content::{Spell, Stat},
    motion::{Action::*, Input},
    sim::{Command, Event, Item, PlayerId, Refused, Source, World},
    store::decode_save,
};

use super::scene::{Scene, id, scene_for_each};

fn cast(spell: &str, columns: &[i32], then_wait: u32) -> Scene {
    let mut scene = Scene::hall().knowing(spell).dummies("rattler", columns);
    scene.tap(FirstSpell, then_wait);
    scene
}

scene_for_each! { Spell;
    fn thunderstream() {
        // Behind, in its path, in its path, a fork away, and too far.
        let mut scene = Scene::hall().dummies("rattler", &[-4, 3, 6, 9, 15]);
        assert_eq!(scene.hold(&[FirstSpell], 60).wounds(), [0, 40, 40, 40, 0]);
        assert_eq!(scene.world.first_player().character.mp, 30);
        assert_eq!(scene.wait(60).world.first_player().character.mp, 30);
        assert_eq!((scene.hold(&[FirstSpell], 600).wounds()[1], scene.world.first_player().character.mp), (160, 0));
        assert_eq!(scene.wait(1).tap(FirstSpell, 1).count(|event| *event == Event::Refused(Refused::NoMana)), 1);
        let mut walled = Scene::drawn(&["..#...................", "@.#..................."]).dummies("rattler", &[4]);
        assert_eq!(walled.hold(&[FirstSpell], 30).wounds(), [0]);
    }
    fn fireball() {
        let mut scene = cast("fireball", &[5, 6, 10], 40);
        assert_eq!((scene.hits(Source::Spell), scene.has_ailment("burning")), (vec![26, 26], true));
        assert_eq!(scene.wait(300).wounds(), [38, 38, 0]);
    }
    fn frost_lance() {
        assert_eq!(cast("frost_lance", &[3, 6, 9], 40).wounds(), [13; 3]);
        let approach = |spell| {
            let mut scene = Scene::hall().knowing(spell).foe("rattler", 8, 0);
            let from = scene.tap(FirstSpell, 40).enemy().feet.x;
            (from - scene.wait(60).enemy().feet.x).pixel()
        };
        assert_eq!(approach("frost_lance"), approach("farsight") / 2);
    }
    fn quake() {
        let mut scene = Scene::drawn(&["@.....................", "####..################"]).knowing("quake").dummies("rattler", &[2, 6]);
        let wounds = scene.tap(FirstSpell, 60).wounds();
        assert!(wounds[0] >= 21 && wounds[1] == 0, "it stops at the gap: {wounds:?}");
    }
    fn briar_ring() {
        let mut scene = cast("briar_ring", &[-2, 2, 5], 430);
        let wounds = scene.wounds();
        assert!(wounds[0] > 60 && wounds[1] > 60 && wounds[2] == 0, "{wounds:?}");
        assert_eq!(scene.wait(100).wounds(), wounds);
    }
    fn miasma() {
        let scene = cast("miasma", &[2, 6], 310);
        assert_eq!((scene.hits(Source::Spell), scene.has_ailment("poison")), (vec![11; 10], true));
        assert_eq!(scene.wounds()[1], 0);
    }
    fn starfall() {
        assert_eq!(cast("starfall", &[-5], 100).hits(Source::Spell), [11; 5]);
    }
    fn tide() {
        assert_eq!(cast("tide", &[-4, 4], 60).wounds(), [24, 24]);
        let mut scene = Scene::hall().knowing("tide").foe("rattler", 2, 0);
        scene.world.awake_mut()[0].hp = 100;
        assert!(scene.tap(FirstSpell, 30).enemy().feet.feet_tile().x >= scene.world.level().start.x + 6);
        assert!(scene.has_ailment("chill"));
    }
    fn turnkey() {
        let mut scene = Scene::with_lever().knowing("turnkey").dummies("rattler", &[2, 5]);
        scene.world.first_player_mut().character.relics.push(id("lightning_rod"));
        assert_eq!((scene.tap(FirstSpell, 30).hits(Source::Spell), scene.pulls()), (vec![34, 34], 1));
        assert_eq!(scene.count(|event| matches!(event, Event::RelicStirred(_))), 1, "it counts as a pull");
        scene.world.put_hero(scene.world.level().start.offset(15, 0));
        assert_eq!(scene.wait(30).tap(FirstSpell, 30).pulls(), 1, "out of range");
    }
    fn live_wire() {
        let mut scene = Scene::with_lever().knowing("live_wire").dummies("rattler", &[1, 5, 12]);
        assert_eq!(scene.tap(FirstSpell, 320).wounds(), [130, 130, 0]);
        let mut scene = Scene::hall().knowing("live_wire").foe("rattler", 1, 0);
        scene.world.awake_mut()[0].hp = 100;
        assert!(scene.tap(FirstSpell, 25).enemy().feet.feet_tile().x >= scene.world.level().start.x + 3);
    }
    fn grind() {
        let mut scene = Scene::with_lever().knowing("grind").dummies("rattler", &[3, 8, 16]);
        assert_eq!(scene.tap(FirstSpell, 30).wounds(), [36, 48, 0]);
        assert!(scene.has_ailment("cracked"));
    }
    fn mend() {
        let mut scene = Scene::hall().knowing("mend");
        scene.world.first_player_mut().character.hp = 20;
        assert_eq!(scene.tap(FirstSpell, 5).world.first_player().character.hp, 27);
    }
    fn ward() {
        let mut scene = Scene::hall().knowing("ward").foe("rattler", 1, 0);
        scene.tap(FirstSpell, 0).wait_until(|scene| !scene.hero_wounds().is_empty());
        assert_eq!(scene.count(|event| matches!(event, Event::Blocked { .. })), 1);
    }
    fn haste() {
        let run = |spell, wait| cast(spell, &[], wait).hold(&[Right], 60).hero_x();
        assert!((130..=135).contains(&(run("haste", 20) * 100 / run("farsight", 20))));
        assert_eq!(run("haste", 920), run("farsight", 920));
    }
    fn blink() {
        assert_eq!(cast("blink", &[2], 1).hero_x(), 80);
        assert_eq!(cast("blink", &[2, 5], 20).wounds(), [24, 0]);
        let stopped_at = |rows| Scene::drawn(rows).knowing("blink").tap(FirstSpell, 5).hero_x();
        assert_eq!(stopped_at(&["...#..................", "@..#.................."]), 35);
        assert_eq!(stopped_at(&["@..^.................."]), 36);
    }
    fn farsight() {
        let mut world = World::deserted(Floor::build(7, 1).unwrap());
        world.first_player_mut().character.spells[1] = Some(id("farsight"));
        let mapped = |world: &World| world.level().explored().iter().filter(|(_, seen)| **seen).count();
        assert_eq!(mapped(&world), 1);
        world.step(&[Input::NONE.pressing(SecondSpell)]);
        assert_eq!((mapped(&world), world.first_player().character.stat(Stat::CritChance)), (14, 55));
    }
}

#[test]
fn a_cooldown_goes_with_its_spell_from_slot_to_slot() {
    let mut scene = Scene::hall().knowing("mend");
    scene.world.first_player_mut().character.pack = vec![Item::Tome(id("fireball"))];
    let casts = |scene: &mut Scene, key| {
        scene.events.clear();
        scene.world.first_player_mut().character.mp = 40;
        scene.tap(key, 15).count(|event| matches!(event, Event::Cast(_))) == 1
    };
    let read_tome = |scene: &mut Scene, spell_slot| {
        scene.world.obey(PlayerId::FIRST, Command::Use { index: 0, spell_slot })
    };
    assert!(casts(&mut scene, FirstSpell));
    read_tome(&mut scene, 0);
    assert!(casts(&mut scene, FirstSpell), "Fireball does not wait for Mend");
    read_tome(&mut scene, 1);
    assert_eq!(scene.world.first_player().character.spells[1], Some(id("mend")));
    assert!(!casts(&mut scene, SecondSpell), "Mend is no sooner ready in the other slot");
    assert!(casts(scene.wait(id::<Spell>("mend").cooldown), SecondSpell));
}

#[test]
fn a_spell_in_both_slots_has_one_cooldown() {
    let mut scene = Scene::hall();
    scene.world.first_player_mut().character.spells = [Some(id("fireball")); 2];
    scene.hold(&[FirstSpell, SecondSpell], 20);
    assert_eq!(scene.count(|event| matches!(event, Event::Cast(_))), 1);
}

#[test]
fn a_cooldown_in_a_released_save_goes_to_the_spell_of_its_slot() {
    let saved = decode_save(include_bytes!("../formats/save-v1.ron")).unwrap().profile;
    let hero = saved.run.as_ref().unwrap().world().first_player();
    assert_eq!(hero.character.spells.map(|spell| hero.cooldowns.of(spell.unwrap())), [0, 32]);
}
