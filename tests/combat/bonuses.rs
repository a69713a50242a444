use twisted_tower::{
    base::Side,
    content::{Bonus, Rank},
    motion::Action::*,
    sim::{Enemy, Event, Loot, Source},
};

use super::scene::{Scene, id, scene_for_each};

/// The result of a scene with a plain sword, and with the bonus.
fn without_and_with<T>(bonus: &str, play: impl Fn(Scene) -> T) -> [T; 2] {
    [play(Scene::hall()), play(Scene::hall().with_bonus(bonus))]
}

/// What 6,000 kills drop with the bonus, in percent of what they drop without.
fn drops_percent(bonus: &str, worth: fn(Loot) -> i32) -> i32 {
    let [plain, raised] = without_and_with(bonus, |mut scene| {
        for _ in 0..600 {
            for _ in 0..10 {
                let mut slain = Enemy::new(
                    id("warden"),
                    scene.world.level().start.floor(),
                    Side::Left,
                    3,
                    false,
                );
                slain.hp = 0;
                scene.world.add_enemy(slain);
            }
            scene.wait(1).world.clear_spoils();
        }
        scene
            .events
            .iter()
            .map(|event| if let Event::Dropped(loot) = event { worth(*loot) } else { 0 })
            .sum::<i32>()
    });
    raised * 100 / plain
}

/// Attacks, from the same spot each time, the dummies at these columns.
fn flurry(scene: Scene, columns: &[i32], attacks: u32) -> Scene {
    let mut scene = scene.dummies("rattler", columns);
    for _ in 0..attacks {
        scene.world.put_hero(scene.world.level().start);
        scene.tap(Attack, 50);
    }
    scene
}

/// Kills an enemy next to the hero, with a dummy beyond the sword's reach.
fn one_kill(scene: Scene) -> Scene {
    let mut scene = scene.dummies("rattler", &[3]).foe("rattler", 1, 0);
    scene.world.awake_mut()[1].hp = 1;
    scene.tap(Attack, 120);
    scene
}

fn shown(scene: &Scene, name: &str) -> usize {
    scene.count(|event| matches!(event, Event::Shown { sprite, .. } if sprite.name() == name))
}

scene_for_each! { Bonus;
    fn wise() {
        assert_eq!(drops_percent("wise", |loot| if let Loot::Exp(amount) = loot { amount } else { 0 }), 14 * 100 / 11);
    }
    fn siphoning() {
        assert!((145..=155).contains(&drops_percent("siphoning", |loot| matches!(loot, Loot::Mana(_)).into())));
    }
    fn gilded() {
        assert!((147..=157).contains(&drops_percent("gilded", |loot| if let Loot::Gold(amount) = loot { amount } else { 0 })));
    }
    fn brutal() {
        assert_eq!(without_and_with("brutal", |scene| flurry(scene, &[1], 2).hits(Source::Weapon)[0]), [10, 13]);
    }
    fn keen() {
        let [plain, keen] = without_and_with("keen", |scene| 500 - flurry(scene, &[1], 500).hits(Source::Weapon).len());
        assert!((12..40).contains(&plain) && (78..125).contains(&keen), "{plain}, {keen}");
    }
    fn swift() {
        let swings = |mut scene: Scene| scene.drum(Attack, 1240).count(|event| matches!(event, Event::Launched { .. }));
        let [plain, swift] = without_and_with("swift", swings);
        assert!((118..=126).contains(&(swift * 100 / plain)), "{plain}, {swift}");
    }
    fn arcane() {
        let lance = |scene: Scene| scene.knowing("frost_lance").dummies("rattler", &[3]).tap(FirstSpell, 30).wounds()[0];
        assert_eq!(without_and_with("arcane", lance), [13, 18]);
    }
    fn thirsting() {
        let mana = |mut scene: Scene| {
            scene.world.first_player_mut().character.mp = 0;
            flurry(scene, &[1], 3).world.first_player().character.mp
        };
        assert_eq!(without_and_with("thirsting", mana), [3, 6]);
    }
    fn foraging() {
        assert!((154..=166).contains(&drops_percent("foraging", |loot| matches!(loot, Loot::Resource(_)).into())));
    }
    fn hurling() {
        let thrown = |scene: Scene| (scene.foe("rattler", 1, 0).tap(Attack, 22).enemy().feet.x).pixel();
        let [plain, hurled] = without_and_with("hurling", thrown);
        assert!(hurled > plain + 16, "{plain}, {hurled}");
    }
    fn regicidal() {
        let mut scene = Scene::hall().with_bonus("regicidal").dummies("rattler", &[1, 2]);
        scene.world.awake_mut()[1].rank = Rank::Elite;
        assert_eq!(scene.tap(Attack, 20).hits(Source::Weapon), [10, 15]);
    }
    fn guarding() {
        assert_eq!(without_and_with("guarding", |scene| scene.foe("warden", 1, 0).wait(100).hero_wounds()[0]), [15, 13]);
    }
    fn storm() {
        let leaps = without_and_with("storm", |scene| flurry(scene, &[1, 4, 7, 10, 13], 800).wounds());
        assert_eq!(leaps[0][1..], [0; 4]);
        assert!((31 * 8 * 6..39 * 8 * 6).contains(&leaps[1][1]) && leaps[1][1..] == [leaps[1][1], leaps[1][1], leaps[1][1], 0], "{leaps:?}");
    }
    fn quaking() {
        let after_jump = |hold| Scene::hall().with_bonus("quaking").dummies("rattler", &[-3, 3]).hold(&[Jump], hold).wait(80).wounds();
        assert_eq!([after_jump(30), after_jump(1)], [[12, 12], [0, 0]]);
    }
    fn ambushing() {
        let is_critical = |wait| Scene::hall().with_bonus("ambushing").dummies("rattler", &[5]).tap(Roll, wait).tap(Attack, 20).harms(Source::Weapon)[0].is_critical;
        assert_eq!([25, 70].map(is_critical), [true, false]);
    }
    fn blazing() {
        let [plain, burns] = without_and_with("blazing", |scene| flurry(scene, &[1], 6).hits(Source::Ailment));
        assert!(plain.is_empty() && burns.len() >= 4 && burns.iter().all(|&burn| burn == 2));
    }
    fn venomous() {
        assert_eq!(flurry(Scene::hall().with_bonus("venomous"), &[1], 1).wait(500).hits(Source::Ailment).len(), 6);
    }
    fn freezing() {
        assert_eq!(without_and_with("freezing", |scene| flurry(scene, &[1], 8).has_ailment("chill")), [false, true]);
    }
    fn volatile() {
        assert_eq!(without_and_with("volatile", |scene| one_kill(scene).wounds()[0]), [0, 15]);
    }
    fn vampiric() {
        let health = |mut scene: Scene| {
            scene.world.first_player_mut().character.hp = 30;
            one_kill(scene).world.first_player().character.hp
        };
        assert_eq!(without_and_with("vampiric", health), [30, 32]);
    }
    fn radiant() {
        let far_wound = |hp| {
            let mut scene = Scene::hall().with_bonus("radiant");
            scene.world.first_player_mut().character.hp = hp;
            flurry(scene, &[6], 1).wounds()[0]
        };
        assert_eq!([70, 69].map(far_wound), [6, 0]);
    }
    fn parrying() {
        let outcome = |scene: Scene| {
            let mut scene = scene.foe("archer", 8, 0);
            scene.wait_until(|scene| scene.world.strikes().iter().any(|arrow| arrow.feet.feet_tile().x <= scene.world.level().start.x + 3));
            (scene.tap(Attack, 40).hero_wounds().len(), scene.hits(Source::Bonus).len())
        };
        assert_eq!(without_and_with("parrying", outcome), [(1, 0), (0, 1)]);
    }
    fn soaring() {
        let air_ticks = |scene: Scene| {
            let mut scene = scene.dummies("rattler", &[1]);
            scene.hold(&[Jump, Attack], 1).wait_until(|scene| scene.count(|event| matches!(event, Event::Landed { .. })) > 0)
        };
        let [plain, bounced] = without_and_with("soaring", air_ticks);
        assert!(bounced > plain + 15, "{plain}, {bounced}");
    }
    fn scorching() {
        let burnt = |scene: Scene| scene.dummies("rattler", &[2]).tap(Roll, 40).has_ailment("burning");
        assert_eq!(without_and_with("scorching", burnt), [false, true]);
    }
    fn haunted() {
        assert_eq!(without_and_with("haunted", |scene| one_kill(scene).hits(Source::Bonus)), [vec![], vec![9, 9]]);
    }
    fn echoing() {
        let echoes = |attacks| flurry(Scene::hall().with_bonus("echoing"), &[1], attacks).hits(Source::Bonus);
        assert_eq!([2, 3, 6].map(echoes), [vec![], vec![13], vec![13, 13]]);
    }
    fn reaping() {
        let is_slain_at = |hp| {
            let mut scene = Scene::hall().with_bonus("reaping").dummies("rattler", &[1]);
            scene.world.awake_mut()[0].hp = hp;
            scene.tap(Attack, 20).wounds().is_empty() && shown(&scene, "fx/execute") == 1
        };
        assert_eq!([2500, 2600].map(is_slain_at), [true, false]);
    }
    fn starstruck() {
        let scene = flurry(Scene::hall().with_bonus("starstruck"), &[1], 100);
        let crits = 100 - scene.hits(Source::Weapon).len();
        assert!(crits > 0 && scene.hits(Source::Bonus) == vec![15; crits]);
    }
    fn thorny() {
        assert_eq!(without_and_with("thorny", |scene| scene.foe("rattler", 1, 0).wait(70).wounds()[0]), [0, 20]);
    }
    fn frenzied() {
        let speed = |scene| one_kill(scene).world.first_player().character.stat(twisted_tower::content::Stat::AttackSpeed);
        assert_eq!(without_and_with("frenzied", speed), [0, 45]);
    }
}

#[test]
fn bonuses_combine_and_name_the_weapon() {
    let scene = flurry(
        Scene::hall().with_bonus("venomous").with_bonus("echoing").with_bonus("brutal"),
        &[1],
        3,
    );
    assert_eq!(
        scene.world.first_player().character.weapon.name(),
        "Brutal Venomous Sword of Echoes"
    );
    assert_eq!((scene.hits(Source::Bonus), scene.has_ailment("poison")), (vec![17], true));
}
