//! A scene for each idea, and for each way of getting it wrong.

use twisted_tower::{
    base::{Side, TilePos},
    motion::Input,
    sim::{
        Antlers, Crown, Event, Hourglass, Pace, Ploy, Reel, Stage, TURN_TICKS, Tail, Throne, Works,
    },
};

use super::*;

/// A fight that has begun, with a hero who keeps to one place. Unless told, nothing hurts them.
struct Scene {
    world: World,
    events: Vec<Event>,
    place: TilePos,
    is_untouchable: bool,
}

impl Scene {
    /// At the leftmost lever or the rightmost.
    fn at_lever(id: &str, side: Side) -> Scene {
        let mut world = arena(named(id));
        let hero = &mut world.first_player_mut().character;
        (hero.relics, hero.perks) = (Vec::new(), Vec::new());
        hero.hp = 70;
        world.disturb();
        let mut scene =
            Scene { place: world.level().start, world, events: Vec::new(), is_untouchable: true };
        scene.place = scene.works().levers.into_iter().max_by_key(|at| at.x * side.sign()).unwrap();
        scene.wait_until(|it| it.stage() == Stage::Fighting);
        scene
    }

    fn wait(&mut self, ticks: u32) -> &mut Scene {
        for _ in 0..ticks {
            self.world.put_hero(self.place);
            if self.is_untouchable {
                self.world.first_player_mut().mercy = 2;
            }
            self.world.thaw();
            self.world.step(&[Input::NONE]);
            self.events.extend(self.world.events().cloned());
        }
        self
    }

    fn wait_until(&mut self, holds: impl Fn(&Scene) -> bool) -> &mut Scene {
        assert!((0..2000).any(|_| holds(self) || holds(self.wait(1))), "it never happened");
        self
    }

    fn wait_for_cue(&mut self) -> &mut Scene {
        self.wait_until(|it| it.world.bout().unwrap().is_open())
    }

    fn pull(&mut self) -> &mut Scene {
        assert!(self.world.pull_lever(self.works().levers[0]));
        self.wait(1 + self.world.bout().unwrap().table().lag_ticks)
    }

    fn works(&self) -> Works {
        self.world.bout().unwrap().works(self.world.level()).unwrap()
    }

    fn stage(&self) -> Stage {
        self.world.bout().unwrap().pace.stage
    }

    fn ploy(&self) -> Ploy {
        self.world.bout().unwrap().ploy().unwrap()
    }

    fn guardian(&self) -> &twisted_tower::sim::Enemy {
        self.world.enemies().guardian().unwrap()
    }

    fn count(&self, wanted: Event) -> usize {
        self.events.iter().filter(|&event| *event == wanted).count()
    }

    fn assert_toppled(&self) {
        let (guardian, table) = (self.guardian(), self.world.bout().unwrap().table());
        assert_eq!(
            (self.stage(), self.count(Event::Toppled), self.count(Event::Backfired)),
            (Stage::Downed, 1, 0)
        );
        assert_eq!(
            guardian.max_hp - guardian.hp,
            (guardian.max_hp * table.fall_percent + 50) / 100
        );
    }
}

#[test]
fn a_pull_with_no_cue_mends_the_guardian_and_spoils_the_part_for_a_while() {
    for kind in guardians() {
        let mut scene = Scene::at_lever(kind.as_str(), Side::Left);
        scene.world.awake_mut()[0].hp -= 200;
        let hp = scene.guardian().hp;
        scene.pull();
        assert_eq!(
            (scene.count(Event::Backfired), scene.stage()),
            (1, Stage::Fighting),
            "{kind:?}"
        );
        assert!(scene.guardian().hp > hp);
        for _ in 0..12 {
            scene
                .wait_until(|it| it.world.bout().unwrap().pace.since_pull == Pace::REST_TICKS - 10)
                .pull();
        }
        assert_eq!(scene.count(Event::Opened) + scene.count(Event::Toppled), 0, "{kind:?}");
    }
}

#[test]
fn the_king_is_tipped_from_his_throne_and_is_bare_until_the_thief_is_hit() {
    let mut scene = Scene::at_lever("king", Side::Left);
    assert_eq!(scene.guardian().exposure_percent, 45);
    scene.wait_for_cue();
    assert_eq!(scene.guardian().feet, scene.works().seat(scene.world.level()).floor());
    scene.pull().assert_toppled();
    let Ploy::Throne(Throne::Bare(Crown::Lying { at, .. })) = scene.ploy() else { panic!() };
    scene.place = at;
    scene.wait(900);
    assert_eq!((scene.count(Event::Crowned), scene.guardian().exposure_percent), (1, 125));
    assert_eq!(scene.guardian().feet.feet_tile().y, at.y);
    scene.is_untouchable = false;
    scene.wait_until(|it| it.world.first_player().character.hp < 70).wait(3);
    assert_eq!(scene.guardian().exposure_percent, 45);
}

#[test]
fn the_king_calls_back_a_crown_that_is_left_lying_and_mends_if_left_sitting() {
    let mut scene = Scene::at_lever("king", Side::Left);
    scene.wait_for_cue().pull().wait_until(|it| it.ploy() == Ploy::Throne(Throne::Afoot));
    let hp = scene.wait_for_cue().guardian().hp;
    scene.wait_until(|it| it.ploy() == Ploy::Throne(Throne::Afoot));
    assert!(scene.guardian().hp > hp && scene.count(Event::Crowned) == 0);
}

#[test]
fn the_stag_is_caught_only_by_a_hero_who_draws_it_to_the_wheel() {
    let mut scene = Scene::at_lever("stag", Side::Right);
    assert_eq!(scene.wait_for_cue().ploy(), Ploy::Antlers(Antlers::Charging));
    scene.pull().assert_toppled();

    let mut scene = Scene::at_lever("stag", Side::Right);
    scene
        .wait_until(|it| it.ploy() == Ploy::Antlers(Antlers::Caught))
        .wait(100)
        .pull()
        .assert_toppled();

    let mut scene = Scene::at_lever("stag", Side::Right);
    scene.place = scene.works().ledge.first.offset(3, 0);
    scene.wait_until(|it| it.ploy() == Ploy::Antlers(Antlers::Charging)).wait(600);
    assert_eq!(scene.count(Event::Opened), 0);
}

#[test]
fn the_toad_is_reeled_in_by_three_turns_and_tears_free_after_fewer() {
    let mut scene = Scene::at_lever("great_toad", Side::Left);
    let from_axle = |it: &Scene| (it.guardian().feet.x - it.works().middle.x).abs().pixel();
    let far = from_axle(scene.wait_for_cue());
    scene.pull().wait(TURN_TICKS).pull().wait(TURN_TICKS);
    assert!(from_axle(&scene) < far / 2 && scene.stage() == Stage::Fighting);
    let mut slack = Scene { world: scene.world.clone(), events: Vec::new(), ..scene };
    scene.pull().assert_toppled();
    scene.wait(60);
    assert!(scene.guardian().feet.y < scene.works().lair.floor().y, "she hangs");
    assert_eq!(slack.wait(120).ploy(), Ploy::Reel(Reel::Waddling));
}

#[test]
fn the_sand_buries_the_bare_half_and_a_hero_who_stands_on_it() {
    for (side, is_hurt) in [(Side::Left, false), (Side::Right, true)] {
        let mut scene = Scene::at_lever("sphinx", side);
        assert_eq!(Hourglass::bare_side(&scene.wait_for_cue().works()), Side::Right);
        scene.is_untouchable = false;
        scene.pull().assert_toppled();
        assert_eq!(scene.wait(90).world.first_player().character.hp < 70, is_hurt);
        assert_eq!(Hourglass::bare_side(&scene.works()), Side::Left);
    }
}

#[test]
fn a_glass_that_has_not_run_through_pours_nothing() {
    let mut scene = Scene::at_lever("sphinx", Side::Right);
    assert_eq!(scene.pull().wait(60).count(Event::Launched { kind: Id::find("sand").unwrap() }), 0);
}

#[test]
fn the_angler_is_stranded_away_from_its_drain_and_floods_the_hall_again() {
    let mut scene = Scene::at_lever("angler", Side::Left);
    let is_flooded = |it: &Scene| it.works().form == 0;
    scene.wait_for_cue().pull().assert_toppled();
    assert!(!is_flooded(scene.wait(200)));
    scene.wait_until(is_flooded);
    assert_eq!((scene.stage(), scene.count(Event::Backfired)), (Stage::Fighting, 0));
}

#[test]
fn the_coil_turns_its_tail_away_and_bites_it_if_it_is_turned_back_in_time() {
    let mut scene = Scene::at_lever("coil", Side::Right);
    assert_eq!(Tail::side(&scene.works()), Side::Right);
    assert_eq!(Tail::side(&scene.wait_for_cue().works()), Side::Left);
    scene.pull().wait_until(|it| it.stage() == Stage::Downed).assert_toppled();

    let mut scene = Scene::at_lever("coil", Side::Left);
    scene.wait_until(|it| it.ploy() == Ploy::Tail(Tail::Biting)).wait(5).pull().wait(200);
    assert_eq!(
        (scene.count(Event::Backfired), scene.count(Event::Toppled)),
        (0, 0),
        "it was a little early"
    );
}
