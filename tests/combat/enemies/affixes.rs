//! What each affix adds to an elite.

use twisted_tower::{
    Floor,
    campaign::{Profile, Run},
    content::Affix,
    motion::Action::*,
    sim::{Character, Enemy, EnemyState, World},
    store::{decode_save, encode_save},
};

use super::is_hurt;
use crate::combat::scene::{Scene, id, scene_for_each};

fn given(mut scene: Scene, affix: &str) -> Scene {
    scene.world.awake_mut()[0].affix = Some(id(affix));
    scene
}

fn dummy(affix: &str, tiles: i32) -> Scene {
    given(Scene::hall().dummies("rattler", &[tiles]), affix)
}

scene_for_each! { Affix;
    fn blazing() {
        let mut scene = dummy("blazing", 2);
        assert!(!is_hurt(scene.wait(60)), "it does not reach one who fights it");
        assert!(is_hurt(scene.hold(&[Right], 25)));
    }
    fn warded() {
        let mut scene = dummy("warded", 1);
        assert_eq!(scene.wait(2).tap(Attack, 50).wounds(), [0]);
        assert_eq!(scene.tap(Attack, 120).wounds(), [10]);
        assert_eq!(scene.tap(Attack, 50).wounds(), [10]);
    }
    fn volatile() {
        let is_hurt_after = |escape: fn(&mut Scene) -> &mut Scene| {
            let mut scene = dummy("volatile", 1);
            scene.world.awake_mut()[0].hp = 0;
            is_hurt(escape(scene.wait(20)).wait(100))
        };
        assert!(is_hurt_after(|it| it) && is_hurt_after(|it| it.hold(&[Left], 20)));
        assert!(!is_hurt_after(|it| it.hold(&[Left], 20).wait(30).hold(&[Jump], 30)));
    }
    fn haunted() {
        let mut scene = dummy("haunted", 1);
        assert_eq!(scene.wait(60).wounds().len(), 1);
        scene.tap(Attack, 0).wait_until(|scene| scene.wounds().len() == 2);
        assert_eq!(scene.world.enemies().awake()[1].kind, id("skull"));
    }
    fn shifting() {
        let mut scene = given(Scene::hall().foe("golem", 1, 0), "shifting");
        scene.tap(Attack, 12);
        assert!(scene.enemy().feet.x < scene.world.first_player().body.feet.x);
    }
    fn mirrored() {
        let mut scene = dummy("mirrored", 5).armed("bow");
        assert!(scene.tap(Attack, 60).wounds() == [0] && is_hurt(&scene));
        let mut open = given(Scene::hall().armed("bow").foe("golem", 5, 0), "mirrored");
        open.wait_until(|scene| scene.enemy().state == EnemyState::WindingUp);
        assert!(open.tap(Attack, 30).wounds()[0] > 0);
    }
    fn thundering() {
        let bolts_suffered = |keys| {
            let mut scene = given(Scene::hall().foe("archer", 8, 0), "thundering");
            scene.wait_until(|scene| scene.launches("thunder_warning") == 1);
            scene.world.dismiss_awake();
            scene.world.first_player_mut().mercy = 42;
            scene.wait(15).hold(keys, 20).wait(30).hero_wounds()
        };
        assert_eq!([&[][..], &[Right]].map(bolts_suffered), [vec![5], vec![]]);
    }
}

#[test]
fn elites_have_affixes_from_floor_5_and_keep_them_in_a_save() {
    let affixes = |world: &World| {
        let elites = world.enemies().all().filter(|it| it.is_elite());
        let mut found = Vec::from_iter(elites.map(|it| it.affix));
        assert!(world.enemies().all().all(|it: &Enemy| it.is_elite() || it.affix.is_none()));
        found.sort();
        found
    };
    let [low, high] = [3, 5]
        .map(|depth| World::new(Floor::build(1, depth).unwrap(), [Character::new(id("sword"), 1)]));
    assert!(affixes(&low).last() == Some(&None) && affixes(&high)[0].is_some());
    let profile = Profile { run: Some(Run::on(high.clone())), ..Profile::default() };
    let loaded = decode_save(encode_save(&profile).as_bytes()).unwrap().profile.run.unwrap();
    assert_eq!(affixes(loaded.world()), affixes(&high));
}

#[test]
fn a_spell_that_is_sent_back_hurts_no_more_than_the_elites_own_blow() {
    for spell in ["fireball", "frost_lance", "starfall", "tide", "turnkey", "grind"] {
        let mut scene = dummy("mirrored", 4).knowing(spell);
        let blow = scene.tap(FirstSpell, 60).enemy().kind.damage;
        let first = scene.hero_wounds()[0];
        assert!((blow * 2 / 3..=blow).contains(&first), "{spell}: {first}, and a blow is {blow}");
    }
}
