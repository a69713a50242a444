//! A scene for each choice of each event.

use rayon::prelude::*;
use twisted_tower::{
    campaign::{Profile, Run},
    content::{Cost, Encounter, Gain, Id, Stat},
    motion::{Action::Interact, Input},
    sim::{Armour, Character, Command, Event, Item, Loot, PlayerId, PropKind, World},
    store::{decode_save, encode_save, without_snapshot},
};

use crate::combat::scene::{Scene, id, scene_for_each};

const GOLD: i32 = 500;
const HP: i32 = 50;

/// By the event, with something of all that one can pay with. The mail brings max HP to 78.
fn before(event: &str) -> Scene {
    let mut scene = Scene::hall();
    scene.world.add_prop(PropKind::Encounter(id(event)), scene.world.level().start);
    let hero = &mut scene.world.first_player_mut().character;
    (hero.gold, hero.hp, hero.draughts, hero.rare_finds) = (GOLD, HP, 2, 1);
    hero.relics = vec![id("tinderbox")];
    hero.armour = Some(Armour { kind: id("mail"), rarity: Id::first(), level: 1 });
    scene
}

fn after(event: &str, choice: usize) -> Scene {
    let mut scene = before(event);
    scene.tap(Interact, 1).world.obey(PlayerId::FIRST, Command::Answer(choice));
    scene.wait(1);
    assert_eq!(
        [Event::Met(id(event)), Event::Answered(id(event))].map(|it| scene.count(|own| *own == it)),
        [1, 1]
    );
    scene
}

/// All its foes die in one tick.
fn won(mut scene: Scene) -> Scene {
    scene.world.awake_mut().iter_mut().for_each(|foe| foe.hp = 0);
    scene.wait(2);
    scene
}

fn hero(scene: &Scene) -> &Character {
    &scene.world.first_player().character
}

fn foes(scene: &Scene) -> Vec<&'static str> {
    scene.world.enemies().awake().iter().map(|foe| foe.kind.as_str()).collect()
}

fn elites(scene: &Scene) -> usize {
    scene.world.enemies().awake().iter().filter(|foe| foe.is_elite()).count()
}

fn has_boon(scene: &Scene, boon: &str) -> bool {
    hero(scene).boons.iter().any(|&(held, _)| held == id(boon))
}

fn has_rare_weapon(scene: &Scene) -> bool {
    scene
        .world
        .finds()
        .iter()
        .any(|find| matches!(&find.item, Item::Weapon(it) if it.bonuses.len() >= 2))
}

fn gold_dropped(scene: &Scene) -> i32 {
    scene
        .events
        .iter()
        .map(|it| if let Event::Dropped(Loot::Gold(gold)) = it { *gold } else { 0 })
        .sum()
}

fn picks(scene: &Scene) -> usize {
    hero(scene).picks_owed()
}

scene_for_each! { Encounter;
    fn cursed_chest() {
        let (mut cursed, bled) = (after("cursed_chest", 0), after("cursed_chest", 1));
        assert!(has_rare_weapon(&cursed) && gold_dropped(&cursed) == 60 && has_boon(&cursed, "cursed"));
        assert!(has_rare_weapon(&bled) && hero(&bled).hp == HP - 27);
        let mut plain = before("cursed_chest");
        let [worse, usual] = [&mut cursed, &mut plain].map(|scene| {
            *scene = scene.clone().foe("rattler", 1, 0);
            scene.wait_until(|it| !it.hero_wounds().is_empty());
            scene.hero_wounds()[0]
        });
        assert!(2 * worse >= 3 * usual, "{worse} against {usual}");
        let mut waited = after("cursed_chest", 0);
        for _ in 0..10 {
            assert!(has_boon(waited.wait(400), "cursed"));
            waited = won(waited.foe("skull", 9, 0));
        }
        assert!(!has_boon(&waited, "cursed"));
    }
    fn altar() {
        let (bled, poured) = (after("altar", 0), after("altar", 1));
        let most = hero(&before("altar")).stat(Stat::MaxHp);
        assert_eq!((hero(&bled).stat(Stat::MaxHp), picks(&bled)), (most - 10, 1));
        assert_eq!((hero(&poured).draughts, hero(&poured).stat(Stat::Damage)), (1, 40));
    }
    fn sand_clock() {
        for (dawdle, prize) in [(3000, 1), (3700, 0)] {
            let mut staked = after("sand_clock", 0);
            staked.wait(dawdle).world.level_mut().exit = staked.world.level().start;
            staked.hold(&[Interact], 1);
            assert_eq!((hero(&staked).gold, staked.world.has_left(), picks(&staked)), (GOLD - 50, true, prize));
        }
        let smashed = after("sand_clock", 1);
        assert_eq!((foes(&smashed), gold_dropped(&smashed)), (vec!["reaper"], 110));
    }
    fn breathing_chest() {
        let (bitten, kicked) = (after("breathing_chest", 0), after("breathing_chest", 1));
        assert_eq!((foes(&bitten), hero(&bitten).hp, has_rare_weapon(&bitten)), (vec!["mimic"], HP - 11, false));
        assert_eq!((foes(&kicked), hero(&kicked).hp, gold_dropped(&kicked)), (vec!["mimic"], HP, 0));
        assert!(has_rare_weapon(&won(bitten)) && gold_dropped(&won(kicked)) >= 70);
    }
    fn gong() {
        let (once, mut thrice) = (after("gong", 0), after("gong", 1));
        assert_eq!((elites(&once), hero(&once).level, elites(&thrice)), (1, 1, 3));
        assert_eq!(hero(&won(once)).level, 2);
        thrice.world.awake_mut()[..2].iter_mut().for_each(|foe| foe.hp = 0);
        assert_eq!(hero(thrice.wait(2)).rare_finds, 1, "one is left");
        let thrice = won(thrice);
        assert!(hero(&thrice).rare_finds == 2 && has_rare_weapon(&thrice));
    }
    fn hoard() {
        let (robbed, bought) = (after("hoard", 0), after("hoard", 1));
        assert_eq!((gold_dropped(&robbed), foes(&robbed).len()), (130, 3));
        let resources = bought.count(|it| matches!(it, Event::Dropped(Loot::Resource(_))));
        assert_eq!((hero(&bought).gold, resources), (GOLD - 80, 3));
    }
    fn cage() {
        let freed = |scene: &Scene| scene.count(|it| *it == Event::Freed);
        let (forced, bribed) = (after("cage", 0), after("cage", 1));
        assert_eq!((foes(&forced).len(), freed(&forced), hero(&bribed).gold, freed(&bribed)), (3, 0, GOLD - 70, 1));
        assert_eq!(freed(&won(forced)), 1);
    }
    fn well() {
        for choice in [0, 1] {
            let is_lucky = |seed: u64| {
                let mut scene = before("well");
                scene.world.level_mut().seed = seed.into();
                scene.world.obey(PlayerId::FIRST, Command::Answer(choice));
                scene.wait(1);
                assert_eq!((hero(&scene).gold, hero(&scene).hp), [(GOLD - 60, HP), (GOLD, HP - 23)][choice]);
                let is_lucky = [has_rare_weapon(&scene), picks(&scene) == 1][choice];
                assert_eq!(scene.count(|it| *it == Event::Unlucky), usize::from(!is_lucky));
                is_lucky
            };
            assert!((45..75).contains(&(0..100).filter(|&seed| is_lucky(seed)).count()));
        }
    }
    fn peddler() {
        let (relic, armour) = (after("peddler", 0), after("peddler", 1));
        assert_eq!((hero(&relic).relics.len(), picks(&relic)), (0, 2));
        assert_eq!((hero(&armour).armour.is_none(), picks(&armour), gold_dropped(&armour)), (true, 1, 60));
    }
    fn anvil() {
        let (melted, paid) = (after("anvil", 0), after("anvil", 1));
        assert_eq!((hero(&melted).armour.is_none(), hero(&melted).weapon.bonuses.len()), (true, 1));
        assert_eq!((hero(&paid).gold, hero(&paid).weapon.level), (GOLD - 120, 3));
    }
    fn fountain() {
        let (bathed, filled) = (after("fountain", 0), after("fountain", 1));
        assert_eq!((hero(&bathed).is_unhurt(), hero(&bathed).stat(Stat::MaxMp)), (true, 30));
        assert_eq!((foes(&filled).len(), hero(&filled).draughts), (4, 2));
        assert_eq!(hero(&won(filled)).draughts, 3);
        let mut unhurt = before("fountain");
        unhurt.world.first_player_mut().character.hp = 78;
        unhurt.world.obey(PlayerId::FIRST, Command::Answer(0));
        assert_eq!(hero(&unhurt).stat(Stat::MaxMp), 40, "it takes nothing for nothing");
    }
    fn cartographer() {
        let mut robbed = before("cartographer");
        let far = robbed.world.level().start.offset(60, 0);
        robbed.world.level_mut().reachable.push(far);
        robbed.world.obey(PlayerId::FIRST, Command::Answer(0));
        let level = robbed.wait(1).world.level();
        assert!(level.explored()[level.cell_of(far)]);
        assert_eq!(foes(&robbed), ["skull"; 3]);
        let buried = after("cartographer", 1);
        assert_eq!((hero(&buried).level, buried.hero_wounds()), (2, vec![20]));
    }
    fn clock() {
        let (read, wound) = (after("clock", 0), after("clock", 1));
        assert_eq!((read.count(|it| *it == Event::Read), hero(&read).level, has_boon(&read, "cursed")), (1, 2, true));
        assert_eq!((foes(&wound), hero(&wound).stat(Stat::AttackSpeed)), (vec!["skull"; 4], 35));
    }
    fn mirror() {
        let (robbed, broken) = (after("mirror", 0), after("mirror", 1));
        assert_eq!((&hero(&robbed).relics[..], picks(&robbed)), (&[id("tinderbox"); 2][..], 0));
        assert_eq!((hero(&robbed).weapon.bonuses.len(), &hero(&robbed).gifts[..]), (1, &[(Stat::MaxHp, -8)][..]));
        assert_eq!((elites(&broken), hero(&broken).hp, picks(&broken)), (2, HP - 15, 0));
        assert_eq!(hero(&won(broken)).rare_finds, 3);
    }
}

fn choices() -> Vec<(&'static str, usize)> {
    Id::<Encounter>::all()
        .flat_map(|it| (0..it.choices.len()).map(move |choice| (it.as_str(), choice)))
        .collect()
}

#[test]
fn a_choice_that_cannot_be_paid_for_does_nothing_and_none_kills() {
    let mut refused = 0;
    for (event, choice) in choices() {
        let mut scene = before(event);
        let poor = &mut scene.world.first_player_mut().character;
        (poor.gold, poor.hp, poor.draughts, poor.armour, poor.relics) = (0, 1, 0, None, Vec::new());
        let (poor, terms) = (poor.clone(), &id::<Encounter>(event).row().choices[choice]);
        let is_refused = scene.world.seen_by(PlayerId::FIRST).objection(terms).is_some();
        scene.world.obey(PlayerId::FIRST, Command::Answer(choice));
        assert_eq!(scene.world.props()[0].used_at.is_none(), is_refused, "{event} {choice}");
        assert!(
            hero(&scene).hp > 0 && hero(&scene).gold >= 0 && (!is_refused || *hero(&scene) == poor)
        );
        refused += usize::from(is_refused);
    }
    assert!(refused >= 12, "{refused}");
}

/// All that an event may give or take, but for what its foes drop by chance.
fn holdings(world: &World, told: usize) -> String {
    let hero = &world.first_player().character;
    let rare = world
        .finds()
        .iter()
        .filter(|it| matches!(&it.item, Item::Weapon(it) if it.bonuses.len() >= 2));
    let weapon = (hero.weapon.level, hero.weapon.bonuses.len());
    format!(
        "{:?}",
        (
            hero.rare_finds,
            &hero.relics,
            &hero.gifts,
            weapon,
            hero.draughts,
            hero.armour.is_some(),
            rare.count().min(1),
            told
        )
    )
}

/// The hero asks for the choice at every tick, and from tick 20 its foes die, two at a time.
fn play_out(event: &str, choice: usize, reload: Option<(u32, bool)>) -> String {
    let (mut world, mut told) = (before(event).world, 0);
    for tick in 0..30 {
        world = match reload {
            Some((when, true)) if when == tick => {
                let save =
                    encode_save(&Profile { run: Some(Run::on(world)), ..Profile::default() });
                decode_save(save.as_bytes()).unwrap().profile.run.unwrap().into_world()
            }
            Some((when, false)) if when == tick => without_snapshot(&Run::on(world)).into_world(),
            _ => world,
        };
        if tick >= 3 {
            world.obey(PlayerId::FIRST, Command::Answer(choice));
        }
        // They are unlike elites in dropping no weapon of their own.
        world.awake_mut().iter_mut().filter(|_| tick >= 20).take(2).for_each(|foe| {
            (foe.hp, foe.kind, foe.attack_number) = (0, id("skull"), 0);
        });
        world.step(&[Input::NONE]);
        told += world
            .events()
            .filter(|it| matches!(it, Event::Freed | Event::Read | Event::Answered(_)))
            .count();
    }
    assert!(world.enemies().all().next().is_none() && world.outcome().is_none());
    holdings(&world, told)
}

#[test]
fn a_reload_at_any_tick_of_any_choice_pays_exactly_once() {
    choices().into_par_iter().for_each(|(event, choice)| {
        let unbroken = play_out(event, choice, None);
        for reload in (0..30).flat_map(|tick| [(tick, true), (tick, false)]) {
            assert_eq!(
                play_out(event, choice, Some(reload)),
                unbroken,
                "{event} {choice} {reload:?}"
            );
        }
    });
}

#[test]
fn a_relic_from_a_level_can_be_paid_and_is_not_owed_again() {
    let mut tried = 0;
    for event in Id::<Encounter>::all() {
        let choices = event.row().choices.iter().enumerate();
        for (number, choice) in
            choices.filter(|(_, it)| it.costs.iter().any(|it| matches!(it, Cost::Relic)))
        {
            let mut scene = before(event.as_str());
            let own = &mut scene.world.first_player_mut().character;
            (own.level, own.rare_finds) = (2, 0);
            scene.tap(Interact, 1).world.obey(PlayerId::FIRST, Command::Answer(number));
            let picks = choice.gains.iter().filter(|it| matches!(it, Gain::Pick)).count();
            assert_eq!((hero(&scene).relics.len(), hero(&scene).picks_owed()), (0, picks));
            tried += 1;
        }
    }
    assert!(tried > 0);
}

#[test]
fn foes_that_are_called_up_keep_clear_of_a_hero_at_the_end_of_a_ledge() {
    let mut scene = Scene::drawn(&["@....................."]);
    let start = scene.world.level().start;
    scene.world.add_prop(PropKind::Encounter(id("gong")), start);
    scene.world.obey(PlayerId::FIRST, Command::Answer(1));
    let away = scene.world.enemies().all().map(|foe| foe.feet.feet_tile().x - start.x);
    assert_eq!(Vec::from_iter(away), [3, 4, 5]);
}
