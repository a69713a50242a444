//! Small scenes of joining, sharing, keeping together and raising.

use twisted_tower::{
    Floor, Section,
    base::{Side, TilePos},
    campaign::{Profile, Run, Step, Town, practice_hero},
    content::{Id, RULES, Stat, Theme},
    dungeon::Library,
    motion::{Action, Input},
    sim::{Character, Command, Enemy, Event, Item, PlayerId, PropKind, Source, Usable, World},
    store::{decode_save, encode_save, without_snapshot},
};

use super::{FIRST, SECOND, apply, join, leave};

const USE: Input = Input::NONE.pressing(Action::Interact);
const HOLD_USE: Input = Input::NONE.holding(Action::Interact);

/// With no foes or props, and both at the start.
pub fn pair() -> Run {
    let mut run = Run::on(World::deserted(Floor::build(7, 1).unwrap()));
    run.stage().clear_props();
    join(&mut run);
    run
}

fn hold(run: &mut Run, inputs: [Input; 2], ticks: u32) -> Vec<Event> {
    let tick = |_| {
        apply(run, Step::Tick(inputs));
        Vec::from_iter(run.world().events().cloned())
    };
    (0..ticks).flat_map(tick).collect()
}

fn hero(run: &Run, id: PlayerId) -> &Character {
    &run.world().players_here_or_away()[id.index()].character
}

pub fn fell(run: &mut Run, id: PlayerId) {
    let player = run.stage().player_mut(id);
    (player.character.hp, player.felled_by) = (0, Some(Source::Trap));
}

fn far_place(run: &Run) -> TilePos {
    let level = run.world().level();
    *level.reachable.iter().max_by_key(|at| at.steps_to(level.start)).unwrap()
}

#[test]
fn one_who_leaves_and_comes_back_has_what_they_had_through_a_save_and_a_floor() {
    let mut run =
        Run::new(Library::built_in(), &7.into(), 1, Theme::first(), [Town::default().outfit(1)])
            .unwrap();
    join(&mut run);
    let second = &mut run.stage().player_mut(SECOND).character;
    (second.hp, second.pack) = (33, vec![Item::Potion(Id::first())]);
    let had = hero(&run, SECOND).clone();
    leave(&mut run);
    assert_eq!(run.world().players().len(), 1);
    run.stage().leave();
    apply(&mut run, Step::Ascend(1));
    let text = encode_save(&Profile { run: Some(run.clone()), ..Profile::default() });
    for mut run in
        [decode_save(text.as_bytes()).unwrap().profile.run.unwrap(), without_snapshot(&run)]
    {
        assert_eq!(run.world().players().len(), 1);
        apply(&mut run, Step::Command(SECOND, Command::Join(Id::find("bow").unwrap())));
        assert_eq!(Character { difficulty: had.difficulty, ..hero(&run, SECOND).clone() }, had);
    }
}

#[test]
fn one_who_joins_late_is_fit_for_the_floor_and_has_few_picks_to_make() {
    let mut run =
        Run::new(Library::built_in(), &7.into(), 9, Theme::first(), [practice_hero(9)]).unwrap();
    join(&mut run);
    let (first, second) = (hero(&run, FIRST), hero(&run, SECOND));
    assert_eq!(
        (second.level, second.weapon.level, second.picks_owed(), second.gold),
        (first.level, 9, 2, first.gold)
    );
    assert!(second.is_unhurt() && second.is_plausible() && second.move_finds == first.move_finds);
}

#[test]
fn foes_are_tougher_for_two_and_keep_their_share_of_health_as_one_comes_and_goes() {
    let mut run = Run::on(World::new(Floor::build(7, 5).unwrap(), [practice_hero(5)]));
    let health =
        |run: &Run| Vec::from_iter(run.world().enemies().all().map(|it| (it.hp, it.max_hp)));
    run.stage().awake_mut()[0].hp = 1;
    let alone = health(&run);
    join(&mut run);
    assert!(health(&run).iter().zip(&alone).all(|(two, one)| two.1 > one.1 && two.0 >= one.0));
    for _ in 0..20 {
        leave(&mut run);
        assert_eq!(health(&run), alone);
        join(&mut run);
    }
}

#[test]
fn gold_is_one_purse_and_both_learn_from_a_kill() {
    let mut run = pair();
    let start = run.world().level().start;
    run.stage().add_enemy(Enemy::new(
        Id::find("rattler").unwrap(),
        start.floor(),
        Side::Left,
        1,
        true,
    ));
    run.stage().awake_mut()[0].hp = 0;
    let events = hold(&mut run, [Input::NONE; 2], 120);
    let gold = events
        .iter()
        .map(|it| if let Event::Gained(twisted_tower::sim::Loot::Gold(it)) = it { *it } else { 0 });
    let [first, second] = [FIRST, SECOND].map(|id| hero(&run, id));
    assert_eq!([first.gold, second.gold, run.gold()], [gold.sum::<i32>(); 3]);
    assert!(run.gold() > 0 && first.exp > 0 && first.exp == second.exp);
}

#[test]
fn a_chest_gives_each_an_item_that_only_they_can_take() {
    let mut run = pair();
    let start = run.world().level().start;
    run.stage().add_prop(PropKind::Chest { is_secret: true }, start);
    hold(&mut run, [USE, Input::NONE], 1);
    let finds = run.world().finds().to_vec();
    assert_eq!(Vec::from_iter(finds.iter().map(|it| it.owner)), [Some(FIRST), Some(SECOND)]);
    assert_eq!([FIRST, SECOND].map(|id| hero(&run, id).picks_owed()), [1, 1]);
    run.stage().put_player(FIRST, finds[1].place);
    assert_ne!(run.world().seen_by(FIRST).usable(), Some(Usable::Find(1)));
    leave(&mut run);
    assert_eq!(run.world().seen_by(FIRST).usable(), Some(Usable::Find(1)));
}

#[test]
fn the_one_who_is_left_behind_is_drawn_to_the_one_who_pressed_on() {
    for leader in [FIRST, SECOND] {
        let mut run = pair();
        let (mut inputs, far) = ([Input::NONE; 2], far_place(&run));
        hold(&mut run, inputs, 300);
        inputs[leader.index()] = Input::toward(1, 0);
        hold(&mut run, inputs, 12);
        run.stage().put_player(leader, far);
        assert!(!hold(&mut run, [Input::NONE; 2], 45).contains(&Event::Drawn));
        assert!(hold(&mut run, [Input::NONE; 2], 15).contains(&Event::Drawn));
        assert_eq!(Vec::from_iter(run.world().players().iter().map(|it| it.tile())), [far; 2]);
    }
}

#[test]
fn one_who_slips_is_drawn_back_but_takes_the_other_along_by_going_there_again() {
    for (pause, is_meant) in [(60, true), (1500, false)] {
        let mut run = pair();
        let (start, far) = (run.world().level().start, far_place(&run));
        let mut drop_far = || {
            run.stage().put_player(SECOND, far);
            hold(&mut run, [Input::NONE; 2], pause);
            Vec::from_iter(run.world().players().iter().map(|it| it.tile()))
        };
        assert_eq!(drop_far(), [start; 2]);
        assert_eq!(drop_far(), [if is_meant { far } else { start }; 2]);
    }
}

#[test]
fn one_who_slips_twice_does_not_drag_back_one_who_presses_on() {
    let mut run = pair();
    let far = far_place(&run);
    for _ in 0..2 {
        run.stage().put_player(SECOND, far);
        hold(&mut run, [Input::toward(0, -1), Input::NONE], 60);
        assert!(run.world().players().iter().all(|it| it.tile().steps_to(far) > 20));
    }
}

#[test]
fn an_ambush_draws_in_one_who_is_outside() {
    let room = Section::read(include_str!("../formats/section-v2.ron")).unwrap();
    let floor = Floor::of_one(&room, Theme::first(), &1.into(), 1, TilePos::new(1, 13));
    let mut run = Run::on(World::new(floor, [Character::new(Id::first(), 1)]));
    join(&mut run);
    let machine = run.world().level().machines()[0].clone();
    let trigger = machine
        .parts()
        .find(|(part, ..)| part.kind == twisted_tower::content::PartKind::Ambush)
        .unwrap()
        .0
        .area;
    let inside = trigger
        .moved(machine.corner)
        .tiles()
        .find(|&at| run.world().terrain().is_firm(at))
        .unwrap();
    run.stage().put_player(FIRST, machine.corner.offset(-2, 13));
    run.stage().put_player(SECOND, inside);
    assert!(hold(&mut run, [Input::NONE; 2], 1).contains(&Event::Ambushed));
    assert_eq!(run.world().first_player().tile(), inside);
}

#[test]
fn raising_takes_a_while_and_half_the_raisers_health_and_letting_go_starts_it_again() {
    let mut run = pair();
    let (most, ticks) = (hero(&run, FIRST).stat(Stat::MaxHp), RULES.pair.raising_ticks);
    fell(&mut run, SECOND);
    for input in [HOLD_USE, Input::NONE, HOLD_USE] {
        hold(&mut run, [input, Input::NONE], ticks - 1);
    }
    assert_eq!([FIRST, SECOND].map(|id| hero(&run, id).hp), [most, 0]);
    assert!(hold(&mut run, [HOLD_USE, Input::NONE], 1).contains(&Event::Raised));
    assert_eq!([FIRST, SECOND].map(|id| hero(&run, id).hp), [most / 2; 2]);
}

#[test]
fn raising_makes_no_health_even_from_the_last_points() {
    for (hp, after) in [(1, [1, 0]), (2, [1, 1])] {
        let mut run = pair();
        fell(&mut run, SECOND);
        run.stage().player_mut(FIRST).character.hp = hp;
        hold(&mut run, [HOLD_USE, Input::NONE], RULES.pair.raising_ticks + 10);
        assert_eq!([FIRST, SECOND].map(|id| hero(&run, id).hp), after);
    }
}

#[test]
fn a_blow_undoes_a_raising() {
    let mut run = pair();
    let start = run.world().level().start;
    fell(&mut run, SECOND);
    run.stage().add_enemy(Enemy::new(
        Id::find("rattler").unwrap(),
        start.offset(1, 0).floor(),
        Side::Left,
        1,
        false,
    ));
    run.stage().disturb();
    let events = hold(&mut run, [HOLD_USE, Input::NONE], RULES.pair.raising_ticks + 10);
    assert!(
        events.iter().any(|it| matches!(it, Event::HeroHurt { .. }))
            && !events.contains(&Event::Raised)
    );
}

#[test]
fn one_who_is_down_rises_at_the_exit_and_gains_nothing_by_leaving_and_joining() {
    let mut run = pair();
    fell(&mut run, SECOND);
    leave(&mut run);
    join(&mut run);
    assert!(run.world().players()[1].is_down());
    let exit = run.world().level().exit;
    run.stage().put_player(FIRST, exit);
    hold(&mut run, [USE, Input::NONE], 1);
    assert!(run.world().has_left() && [FIRST, SECOND].map(|id| hero(&run, id).hp) == [35; 2]);
}

#[test]
fn if_the_second_leaves_while_the_first_is_down_the_first_goes_on_in_their_place() {
    let mut run = pair();
    fell(&mut run, FIRST);
    run.stage().player_mut(SECOND).character.hp = 14;
    leave(&mut run);
    assert_eq!(([FIRST, SECOND].map(|id| hero(&run, id).hp), run.ending()), ([14, 0], None));
}
