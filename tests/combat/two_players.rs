//! Two players in one world.

use twisted_tower::{
    Floor,
    base::Side,
    campaign::{Profile, Run, Step},
    content::Theme,
    dungeon::Library,
    motion::{Action::*, Input},
    sim::{ActorId, Character, Enemy, EnemyState, Outcome, PlayerId, Source, World},
    store::{decode_save, encode_save},
};

use super::scene::{Scene, id};

const BOTH: [PlayerId; 2] = [PlayerId(0), PlayerId(1)];

fn pair() -> [Character; 2] {
    ["sword", "spear"].map(|class| Character::new(id(class), 1))
}

/// The first player is at the start, and the second this many tiles to its right.
fn hall_with(rows: &[&str], apart: i32) -> Scene {
    let mut scene = Scene::for_players(rows, pair());
    scene.world.put_player(BOTH[1], scene.world.level().start.offset(apart, 0));
    scene
}

fn hall(apart: i32) -> Scene {
    hall_with(&["....@................."], apart)
}

fn health(world: &World) -> [i32; 2] {
    [0, 1].map(|number| world.players()[number].character.hp)
}

#[test]
fn each_moves_by_its_own_input_and_neither_harms_the_other() {
    let mut world = hall(1).world;
    (0..40).for_each(|_| world.step(&[Input::NONE.holding(Attack).holding(FirstSpell)]));
    let before = [0, 1].map(|number| world.players()[number].body.feet.x);
    (0..40).for_each(|_| world.step(&[Input::toward(-1, 0), Input::toward(1, 0)]));
    let [first, second] = world.players() else { panic!("there are two") };
    assert!(first.body.feet.x < before[0] && second.body.feet.x > before[1]);
    assert_eq!(health(&world), [70, 70]);
}

#[test]
fn each_foe_goes_for_the_nearer_player() {
    let mut scene = hall(10).foe("rattler", 3, 0).foe("warden", 7, 0);
    let targets = scene.wait(20).world.enemies().awake().iter().map(|enemy| enemy.target);
    assert!(targets.eq(BOTH.map(|id| Some(ActorId::Player(id)))));
    scene.wait_until(|scene| scene.hero_wounds().len() == 2);
    // Blows of 9 and 15, and a tenth more for two.
    assert_eq!(health(&scene.world), [70 - 9, 70 - 16]);
}

#[test]
fn a_foe_prefers_one_it_can_see_to_one_who_is_nearer() {
    let walled = ["......#...............", "......#...............", "....@.#..............."];
    let mut scene = hall_with(&walled, 10).foe("rattler", 4, 0);
    scene.wait_until(|scene| !scene.hero_wounds().is_empty());
    assert_eq!(health(&scene.world), [70, 61]);
}

#[test]
fn a_foe_turns_to_one_who_comes_nearer_but_not_in_the_middle_of_a_blow() {
    let mut scene = hall(12).foe("archer", 6, 0);
    scene.world.put_player(BOTH[1], scene.world.level().start.offset(14, 0));
    scene.wait_until(|scene| scene.enemy().state == EnemyState::WindingUp);
    scene.world.put_player(BOTH[1], scene.enemy().feet.feet_tile().offset(1, 0));
    assert_eq!(scene.wait(30).enemy().target, Some(BOTH[0].into()));
    assert_eq!(scene.wait(60).enemy().target, Some(BOTH[1].into()));
}

#[test]
fn one_who_is_down_is_left_alone_and_the_floor_is_lost_only_with_both() {
    let mut scene = hall(6).foe("rattler", 1, 0);
    BOTH.into_iter().for_each(|id| scene.world.player_mut(id).character.hp = 1);
    scene.wait_until(|scene| scene.world.first_player().is_down());
    assert_eq!(scene.world.outcome(), None);
    scene.wait_until(|scene| scene.world.outcome().is_some());
    assert_eq!(scene.world.outcome(), Some(Outcome::Died(Source::Enemy(id("rattler")))));
    assert_eq!(scene.hero_wounds().len(), 2);
}

#[test]
fn a_kill_sets_off_the_bonuses_of_the_one_who_made_it() {
    let mut world = hall(8).dummies("rattler", &[10]).world;
    for id in BOTH {
        let character = &mut world.player_mut(id).character;
        (character.hp, character.weapon.bonuses) = (30, vec![super::scene::id("vampiric")]);
    }
    world.awake_mut()[0].hp = 1;
    (0..120).for_each(|_| world.step(&[Input::NONE, Input::NONE.pressing(Attack)]));
    assert_eq!(health(&world), [30, 32]);
    assert_eq!([0, 1].map(|number| world.players()[number].character.exp), [5, 5]);
}

#[test]
fn enemies_are_awake_near_either() {
    let mut world = World::new(Floor::build(7, 12).unwrap(), pair());
    let start = world.level().start;
    let far = *world.level().reachable.iter().max_by_key(|at| at.steps_to(start)).unwrap();
    world.add_enemy(Enemy::new(id("reaper"), far.floor(), Side::Left, 1, false));
    let is_awake = |world: &mut World| {
        world.step(&[]);
        world.enemies().awake().iter().any(|enemy| enemy.kind == id("reaper"))
    };
    assert!(!is_awake(&mut world));
    world.put_player(BOTH[1], far);
    assert!(is_awake(&mut world));
}

#[test]
fn both_go_up_to_the_next_floor_and_into_the_save() {
    let library = Library::built_in();
    let mut run = Run::new(library, &7.into(), 1, Theme::first(), pair()).unwrap();
    let exit = run.world().level().exit;
    run.stage().put_player(BOTH[1], exit);
    run.apply(Step::Tick([Input::NONE, Input::NONE.pressing(Interact)]), library).unwrap();
    run.apply(Step::Ascend(1), library).unwrap();
    let text = encode_save(&Profile { run: Some(run), ..Profile::default() });
    let world = decode_save(text.as_bytes()).unwrap().profile.run.unwrap().into_world();
    let classes = world.players().iter().map(|player| player.character.weapon.class.as_str());
    assert_eq!((world.level().depth, Vec::from_iter(classes)), (2, vec!["sword", "spear"]));
}
