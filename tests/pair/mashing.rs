//! Two players mash keys, levers and winches, and one comes and goes. `FLOORS=N` tries more.

use rand::{RngExt, seq::IndexedRandom};
use twisted_tower::{
    Floor, Seed,
    base::{Px, Rect, Side, Stream, TilePos},
    campaign::{Run, Step, practice_hero},
    content::{Id, Theme},
    dungeon::{FloorSpec, Library},
    motion::{Action, Input, feel::BODY, overlaps_solid},
    render::SMALLEST_CANVAS,
    sim::{Command, Event, Item, Player, World},
    view::Scene,
};

use super::{FIRST, SECOND, apply, join, leave};
use crate::common::{MOVES, mash};

const TICKS: u32 = 2500;
const TWO_SECONDS: u32 = 120;

/// Worn, packed and lying about, whoever is here.
fn items(world: &World) -> Vec<String> {
    let held = world.players_here_or_away().iter().flat_map(|Player { character, .. }| {
        let worn = [Item::Weapon(character.weapon.clone())]
            .into_iter()
            .chain(character.armour.clone().map(Item::Armour));
        worn.chain(character.spells.into_iter().flatten().map(Item::Tome))
            .chain(character.pack.clone())
    });
    let lying = world.finds().iter().map(|find| find.item.clone());
    let mut all = Vec::from_iter(held.chain(lying).map(|item| format!("{item:?}")));
    all.sort();
    all
}

/// By a flood that shares no code with the game's: from the player to the border of the room, or to a lever in it.
fn is_in_open_space(world: &World, player: &Player) -> bool {
    let (terrain, at) = (world.terrain(), player.tile());
    let Some(machine) = world.level().machine_of(at) else {
        return !overlaps_solid(terrain, player.body.feet, BODY);
    };
    let levers = Vec::from_iter(
        machine.parts().flat_map(|(part, ..)| part.levers.iter().map(|&it| machine.corner + it)),
    );
    let (mut seen, mut next) = (vec![at], 0);
    while let Some(&tile) = seen.get(next) {
        if !machine.area().contains(tile)
            || levers.contains(&tile)
            || machine.is_barred() && seen.len() > 8
        {
            return !overlaps_solid(terrain, player.body.feet, BODY);
        }
        let beside = [(1, 0), (-1, 0), (0, 1), (0, -1)].map(|(x, y)| tile.offset(x, y));
        let fresh = Vec::from_iter(
            beside.into_iter().filter(|it| !terrain.is_solid(*it) && !seen.contains(it)),
        );
        (seen, next) = ([seen, fresh].concat(), next + 1);
    }
    false
}

/// Chance alone would seldom come to a lever or a winch, or into a room as it turns.
fn send_somewhere(run: &mut Run, random: &mut Stream) {
    let level = run.world().level();
    let levers = level.machines().iter().flat_map(|it| it.free_levers(run.world().tick()));
    let places = Vec::from_iter(levers.chain(level.winches().iter().map(|it| it.place)));
    let is_fit = |at: &TilePos| {
        (level.reachable.contains(at)
            || level.machine_of(*at).is_some_and(|it| it.state().iter().all(|&form| form == 0)))
            && run.world().terrain().is_firm(*at)
            && level.machines().iter().all(|it| !it.is_barred())
    };
    let levers_only = random.random_ratio(2, 3);
    let is_fit = |at: &TilePos| {
        is_fit(at) && levers_only == level.winches().iter().all(|it| it.place != *at)
    };
    let Some(&place) = Vec::from_iter(places.into_iter().filter(is_fit)).choose(random) else {
        return;
    };
    let near = Vec::from_iter(
        level.reachable.iter().copied().filter(|at| level.cell_of(*at) == level.cell_of(place)),
    );
    let (ids, other) = (
        Vec::from_iter(run.world().players().iter().map(|it| it.id)),
        *near.choose(random).unwrap(),
    );
    let puller = *ids.choose(random).unwrap();
    ids.into_iter()
        .for_each(|id| run.stage().put_player(id, if id == puller { place } else { other }));
}

#[test]
fn neither_is_shut_away_or_off_the_screen_for_two_seconds_and_no_item_is_doubled_or_lost() {
    let mut met = [0; 5];
    for seed in 0..std::env::var("FLOORS").map_or(24, |it| it.parse().unwrap()) {
        let (random, depth) = (&mut Seed::from(seed).stream(0, "mashing"), 2 + seed as u32 % 9);
        let (spec, theme) = (
            FloorSpec { is_turning: seed % 2 == 0, ..FloorSpec::default() },
            &Theme::all()[seed as usize / 2 % 6],
        );
        let floor = Floor::build_as(spec, Library::built_in(), &seed.into(), depth, theme).unwrap();
        let mut hero = practice_hero(depth);
        hero.pack = vec![
            Item::Tome(Id::find("fireball").unwrap()),
            Item::Weapon(twisted_tower::sim::Weapon::plain(Id::first(), 3)),
        ];
        hero.hp = 30;
        let mut run = Run::on(World::new(floor, [hero]));
        join(&mut run);
        let (mut scene, mut inputs, mut astray_for) =
            (Scene::new(run.world()), [Input::NONE; 2], [0; 2]);
        let mut known = items(run.world());
        for tick in 0..TICKS {
            let id = *[FIRST, SECOND].choose(random).unwrap();
            match random.random_range(0..400) {
                0 => leave(&mut run),
                1..=4 => join(&mut run),
                5..=7 => send_somewhere(&mut run, random),
                8..=11 => apply(&mut run, Step::Command(id, Command::Drop { index: 0 })),
                12..=15 => {
                    apply(&mut run, Step::Command(id, Command::Use { index: 0, spell_slot: 1 }))
                }
                16 => run
                    .world()
                    .waystones()
                    .choose(random)
                    .into_iter()
                    .for_each(|&to| apply(&mut run, Step::Command(id, Command::Travel(to)))),
                17..=60 => {
                    let side = *Side::BOTH.choose(random).unwrap();
                    let winch = run
                        .world()
                        .players()
                        .get(id.index())
                        .and_then(|_| run.world().seen_by(id).winch());
                    let shift = winch
                        .and_then(|it| run.world().level().shift(it, side))
                        .filter(|_| !run.world().seen_by(id).hero.is_down());
                    apply(&mut run, Step::Command(id, Command::Turn(side)));
                    shift.into_iter().for_each(|shift| scene.go_round(run.world(), shift));
                }
                _ => {}
            }
            let potions = |all: &[String]| {
                Vec::from_iter(all.iter().filter(|it| !it.starts_with("Potion")).cloned())
            };
            assert_eq!(potions(&items(run.world())), potions(&known), "seed {seed}, tick {tick}");
            known = items(run.world());
            inputs = inputs.map(|last| {
                mash(last, &[&MOVES[..], &[Action::Interact, Action::Attack]].concat(), random)
            });
            apply(&mut run, Step::Tick(inputs));
            let world = run.world();
            if world.outcome().is_some() {
                break;
            }
            scene.observe(world);
            let is_dropped = |it: &Event| {
                matches!(
                    it,
                    Event::Slain { .. } | Event::ChestOpened { .. } | Event::BarsRose { .. }
                )
            };
            let now = items(world);
            assert!(
                now == known
                    || world.events().any(is_dropped) && known.iter().all(|it| now.contains(it)),
                "seed {seed}, tick {tick}"
            );
            known = now;
            let view = Rect::at(
                scene.corner(Px::new(SMALLEST_CANVAS.x / 2, SMALLEST_CANVAS.y / 2), 1.0),
                SMALLEST_CANVAS.x,
                SMALLEST_CANVAS.y,
            );
            for (player, astray_for) in world.players().iter().zip(&mut astray_for) {
                let is_seen = [0, -20]
                    .into_iter()
                    .all(|up| view.contains(Px::from(player.body.feet).offset(0, up)));
                *astray_for = if is_seen { 0 } else { *astray_for + 1 };
                assert!(*astray_for <= TWO_SECONDS, "seed {seed}, tick {tick}: off the screen");
                assert!(
                    player.spiked > 0 || is_in_open_space(world, player),
                    "seed {seed}, tick {tick}: shut away"
                );
            }
            assert!(world.players().iter().all(|it| it.character.gold == run.gold()));
            for event in world.events() {
                let kinds = [
                    matches!(event, Event::Pulled(_)),
                    matches!(event, Event::RingTurned(_)),
                    *event == Event::Drawn,
                    matches!(event, Event::Took(_)),
                    *event == Event::Died,
                ];
                met.iter_mut().zip(kinds).for_each(|(count, is_it)| *count += u32::from(is_it));
            }
        }
    }
    println!("pulls, turns, drawings, items taken and falls: {met:?}");
    assert!(met.iter().all(|&count| count >= 5), "{met:?}");
}
