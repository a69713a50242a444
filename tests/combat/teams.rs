//! An effect works for whoever casts it. Here an enemy casts each of the hero's spells.

use twisted_tower::{
    content::{Effect, Id, Spell, Stat},
    motion::Action::*,
    sim::{ActorId, EnemyState, Event, PlayerId, Source, Team},
};

use super::scene::{DUMMY_HP, Scene, id, scene_for_each};

/// Has the first enemy cast it.
fn cast<'a>(scene: &'a mut Scene, spell: &str) -> &'a mut Scene {
    scene.world.cast(scene.enemy().id(), &id::<Spell>(spell).row().effects);
    scene
}

/// The caster stands this far from the hero, with one fellow before it, one behind, and one beside the hero.
fn duel(tiles: i32) -> Scene {
    Scene::hall().dummies("rattler", &[tiles, tiles - 1, tiles + 1, 0])
}

/// The hero's first wound from the spell, which harms none of the caster's fellows.
fn harm_from(spell: &str, tiles: i32) -> (i32, Vec<&'static str>) {
    let mut scene = duel(tiles);
    cast(&mut scene, spell).wait_until(|scene| !scene.hero_wounds().is_empty());
    let ailments = scene.world.first_player().ailments.kinds().map(Id::as_str).collect();
    let by_caster = |event: &Event| matches!(event, Event::HeroHurt { by, .. } if *by == Source::Enemy(id("rattler")));
    assert!(
        scene.wait(500).count(by_caster) > 0 && scene.wounds() == [0; 4],
        "{:?}",
        scene.wounds()
    );
    (scene.hero_wounds()[0], ailments)
}

// A rattler's power is 9.
scene_for_each! { Spell;
    fn thunderstream() {
        assert_eq!(harm_from("thunderstream", 5), (3, vec![]));
    }
    fn fireball() {
        assert_eq!(harm_from("fireball", 5), (23, vec!["burning"]));
    }
    fn frost_lance() {
        assert_eq!(harm_from("frost_lance", 5), (11, vec!["chill"]));
    }
    fn quake() {
        assert_eq!(harm_from("quake", 4), (25, vec![]));
    }
    fn briar_ring() {
        assert_eq!(harm_from("briar_ring", 2), (4, vec![]));
        let mut far = duel(8);
        assert!(cast(&mut far, "briar_ring").wait(100).hero_wounds().is_empty(), "it circles its caster");
        far.world.dismiss_awake();
        assert!(far.wait(1).world.strikes().is_empty(), "and ends with it");
    }
    fn miasma() {
        assert_eq!(harm_from("miasma", 2), (9, vec!["poison"]));
    }
    fn starfall() {
        assert_eq!(harm_from("starfall", 5), (9, vec![]));
    }
    fn tide() {
        assert_eq!(harm_from("tide", 5), (21, vec!["chill"]));
    }
    fn turnkey() {
        assert_eq!(harm_from("turnkey", 5), (30, vec![]));
        assert_eq!(cast(&mut Scene::with_lever().dummies("rattler", &[12]), "turnkey").wait(1).pulls(), 1);
    }
    fn live_wire() {
        assert_eq!(harm_from("live_wire", 2), (11, vec![]));
    }
    fn grind() {
        assert_eq!(harm_from("grind", 5), (32, vec!["cracked"]));
    }
    fn mend() {
        let mut scene = duel(5);
        scene.world.first_player_mut().character.hp = 20;
        scene.world.awake_mut().iter_mut().for_each(|enemy| enemy.hp = DUMMY_HP / 2);
        assert_eq!(cast(&mut scene, "mend").wait(1).wounds(), [4000, 5000, 5000, 5000]);
        assert_eq!(scene.world.first_player().character.hp, 20);
    }
    fn ward() {
        let mut scene = Scene::hall().dummies("rattler", &[1]);
        assert_eq!(cast(&mut scene, "ward").world.first_player().character.stat(Stat::Wards), 0);
        assert_eq!(scene.tap(Attack, 50).wounds(), [0]);
        assert_eq!(scene.tap(Attack, 50).wounds(), [10]);
    }
    fn haste() {
        let approach = |spell| {
            let mut scene = Scene::hall().foe("rattler", 8, 0);
            let from = cast(&mut scene, spell).wait(30).enemy().feet.x;
            assert_eq!(scene.world.first_player().character.stat(Stat::RunSpeed), 0);
            (from - scene.wait(40).enemy().feet.x).0
        };
        assert_eq!(approach("haste") * 100 / approach("ward"), 134);
    }
    fn blink() {
        let mut scene = Scene::hall().foe("rattler", 2, 0);
        let start = scene.world.level().start;
        assert_eq!((cast(&mut scene, "blink").enemy().feet.feet_tile().x - start.x, scene.hero_x()), (-3, 0));
        assert_eq!(scene.wait(5).hero_wounds(), [21]);
    }
    fn farsight() {
        let mut scene = Scene::hall().foe("rattler", 1, 0).foe("maw", 14, 0);
        let mapped = scene.world.level().explored().clone();
        assert_eq!(cast(&mut scene, "farsight").world.enemies().awake()[1].state, EnemyState::Chasing);
        assert_eq!((scene.world.level().explored(), scene.world.first_player().character.stat(Stat::CritChance)), (&mapped, 5));
        scene.world.awake_mut()[1].hp = 0;
        for _ in 0..1500 {
            scene.wait(1).world.first_player_mut().character.hp = 70;
        }
        assert!(scene.hero_wounds().contains(&9) && scene.hero_wounds().iter().any(|&it| it >= 18));
    }
}

#[test]
fn what_a_player_summons_fights_for_the_players_and_pays_nothing() {
    let mut scene = Scene::hall().dummies("rattler", &[5]);
    let summon = ron::from_str::<Vec<Effect>>(r#"[Summon("bat", 1)]"#).unwrap().leak();
    scene.world.cast(PlayerId::FIRST.into(), summon);
    scene.wait(600);
    let [rattler, bat] = scene.world.enemies().awake() else { panic!("there are two") };
    assert_eq!((bat.team, bat.target), (Team::Heroes, Some(ActorId::Enemy(rattler.serial))));
    assert!(rattler.hp < DUMMY_HP && scene.hero_wounds().is_empty());
    scene.world.awake_mut()[1].hp = 0;
    assert_eq!(scene.wait(5).count(|event| matches!(event, Event::Dropped(_))), 0);
}
