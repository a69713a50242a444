//! A room with the hero in it, and a record of what happens there.

use twisted_tower::{
    Floor, Section,
    base::{Side, TilePos},
    content::{EnemyKind, Id, Row, Theme},
    motion::{Action, Input},
    sim::{ActorId, Character, Enemy, EnemyState, Event, Harm, Source, World},
};

pub const DUMMY_HP: i32 = 10_000;

pub fn id<T: Row>(name: &str) -> Id<T> {
    Id::find(name).unwrap_or_else(|| panic!("no {name} in {}", T::table().file))
}

#[derive(Clone)]
pub struct Scene {
    pub world: World,
    pub events: Vec<Event>,
    /// Held still, where they were put.
    dummies: Vec<(u32, TilePos)>,
    /// Once for each hit.
    struck: Vec<ActorId>,
    last: Input,
}

impl Scene {
    /// An empty hall, with the hero six tiles from its left wall, facing right.
    pub fn hall() -> Scene {
        Scene::drawn(&["......@..............."])
    }

    /// The lowest rows of a hall 22 tiles wide. `@` is the hero.
    pub fn drawn(lowest: &[&str]) -> Scene {
        Scene::for_players(lowest, [Character::new(id("sword"), 1)])
    }

    /// All stand at the `@`, and the keys are the first one's.
    pub fn for_players(lowest: &[&str], characters: impl IntoIterator<Item = Character>) -> Scene {
        Scene::of(lowest, "", characters)
    }

    /// The last of `lowest` is row 14, and the first of a row's glyphs is in column 1.
    pub fn with_parts(lowest: &[&str], parts: &str) -> Scene {
        Scene::of(lowest, parts, [Character::new(id("sword"), 1)])
    }

    /// A lever 4 tiles ahead of the hero, for a bridge from 7 tiles ahead to 9.
    pub fn with_lever() -> Scene {
        Scene::with_parts(
            &["@.....................", "#######---############"],
            r#"Swap(at: (8, 14), rows: ["..."], levers: [(5, 13)])"#,
        )
    }

    fn of(lowest: &[&str], parts: &str, characters: impl IntoIterator<Item = Character>) -> Scene {
        let mut rows = vec!["#".repeat(24)];
        rows.extend(vec![format!("#{}#", ".".repeat(22)); 14 - lowest.len()]);
        rows.extend(lowest.iter().map(|row| format!("#{row}#")));
        rows.push("#".repeat(24));
        let start = (0..)
            .zip(&rows)
            .find_map(|(y, row)| Some(TilePos::new(row.find('@')? as i32, y)))
            .unwrap();
        let section = Section::read(format!(
            "(version: 2, name: \"\", openings: [Left], rows: {rows:?}, parts: [{parts}])"
        ))
        .unwrap();
        let mut world =
            World::new(Floor::of_one(&section, Theme::first(), &1.into(), 1, start), characters);
        world.clear_props();
        world.disturb();
        Scene {
            world,
            events: Vec::new(),
            dummies: Vec::new(),
            struck: Vec::new(),
            last: Input::NONE,
        }
    }

    pub fn armed(mut self, class: &str) -> Scene {
        self.world.first_player_mut().character.weapon.class = id(class);
        self
    }

    pub fn with_bonus(mut self, bonus: &str) -> Scene {
        self.world.first_player_mut().character.weapon.bonuses.push(id(bonus));
        self
    }

    pub fn knowing(mut self, spell: &str) -> Scene {
        self.world.first_player_mut().character.spells[0] = Some(id(spell));
        self
    }

    /// An enemy this many tiles right of and above the start, facing it.
    pub fn foe(mut self, kind: &str, right: i32, up: i32) -> Scene {
        let facing = Side::of(-right).unwrap_or(Side::Left);
        self.world.add_enemy(Enemy::new(
            id::<EnemyKind>(kind),
            self.world.level().start.offset(right, -up).floor(),
            facing,
            1,
            false,
        ));
        self
    }

    /// Enemies that can be staggered, but neither move, fight nor die, this many tiles right of the start.
    pub fn dummies(mut self, kind: &str, columns: &[i32]) -> Scene {
        for &right in columns {
            self = self.foe(kind, right, 0);
            let dummy = self.world.awake_mut().last_mut().unwrap();
            (dummy.hp, dummy.max_hp) = (DUMMY_HP, DUMMY_HP);
            self.dummies.push((dummy.serial, dummy.feet.feet_tile()));
        }
        self
    }

    /// One that hangs this many tiles over the start.
    pub fn dummy_over(mut self, kind: &str, up: i32) -> Scene {
        self = self.dummies(kind, &[0]);
        self.dummies.last_mut().unwrap().1.y -= up;
        self
    }

    pub fn hits_on(&self, serial: u32) -> usize {
        self.struck.iter().filter(|&&id| id == ActorId::Enemy(serial)).count()
    }

    /// Holds these keys for this many ticks of the world, freezes aside.
    pub fn hold(&mut self, keys: &[Action], ticks: u32) -> &mut Scene {
        let end = self.world.tick() + ticks;
        while self.world.tick() < end {
            for enemy in self.world.awake_mut() {
                if let Some((_, place)) =
                    self.dummies.iter().find(|(serial, _)| *serial == enemy.serial)
                {
                    enemy.feet = place.floor();
                    // It never gets round to an attack, but a stagger runs its course.
                    if enemy.state != EnemyState::Staggered {
                        (enemy.state, enemy.elapsed) = (EnemyState::Chasing, 0);
                    }
                }
            }
            self.last = self.last.then(keys.iter().copied().collect());
            self.world.step(&[self.last]);
            self.events.extend(self.world.events().cloned());
            let hurts = self
                .world
                .events_by_actor()
                .iter()
                .filter(|it| matches!(it.1, Event::EnemyHurt { .. }));
            self.struck.extend(hurts.filter_map(|(actor, _)| *actor));
        }
        self
    }

    pub fn wait(&mut self, ticks: u32) -> &mut Scene {
        self.hold(&[], ticks)
    }

    pub fn tap(&mut self, key: Action, then_wait: u32) -> &mut Scene {
        self.hold(&[key], 1).wait(then_wait)
    }

    /// Taps it on every other tick.
    pub fn drum(&mut self, key: Action, ticks: u32) -> &mut Scene {
        (0..ticks / 2).fold(self, |scene, _| scene.tap(key, 1))
    }

    /// Returns the ticks that it took.
    pub fn wait_until(&mut self, holds: impl Fn(&Scene) -> bool) -> u32 {
        (0..1500).find(|_| holds(self) || holds(self.wait(1))).expect("it never happened")
    }

    pub fn enemy(&self) -> &Enemy {
        &self.world.enemies().awake()[0]
    }

    /// The health that each living enemy has lost.
    pub fn wounds(&self) -> Vec<i32> {
        self.world.enemies().awake().iter().map(|enemy| enemy.max_hp - enemy.hp).collect()
    }

    pub fn harms(&self, source: Source) -> Vec<Harm> {
        let harm = |event: &Event| {
            if let Event::EnemyHurt { harm, .. } = event { Some(*harm) } else { None }
        };
        self.events.iter().filter_map(harm).filter(|harm| harm.source == source).collect()
    }

    /// The damage of each hit from a source, with critical ones left out.
    pub fn hits(&self, source: Source) -> Vec<i32> {
        self.harms(source).iter().filter(|harm| !harm.is_critical).map(|harm| harm.amount).collect()
    }

    pub fn hero_wounds(&self) -> Vec<i32> {
        let wound = |event: &Event| {
            if let Event::HeroHurt { amount, .. } = event { Some(*amount) } else { None }
        };
        self.events.iter().filter_map(wound).collect()
    }

    pub fn count(&self, is_wanted: impl Fn(&Event) -> bool) -> usize {
        self.events.iter().filter(|event| is_wanted(event)).count()
    }

    pub fn launches(&self, strike: &str) -> usize {
        self.count(|event| *event == Event::Launched { kind: id(strike) })
    }

    pub fn pulls(&self) -> usize {
        self.count(|event| matches!(event, Event::Pulled(_)))
    }

    pub fn has_ailment(&self, ailment: &str) -> bool {
        self.enemy().ailments.kinds().any(|kind| kind == id(ailment))
    }

    /// Pixels right of the start.
    pub fn hero_x(&self) -> i32 {
        (self.world.first_player().body.feet.x - self.world.level().start.floor().x).pixel()
    }
}

/// One test for each row of a table, named for its id, and one that fails if a row has none.
macro_rules! scene_for_each {
    ($row:ty; $(fn $id:ident() $body:block)+) => {
        $(#[test] fn $id() $body)+

        #[test]
        fn every_row_has_a_scene() {
            let rows = Vec::from_iter(twisted_tower::content::Id::<$row>::all().map(|row| row.as_str()));
            // Guardians have a file of their own.
            let is_guardian = |id: &&str| twisted_tower::content::Id::<twisted_tower::content::EnemyKind>::find(id).is_some_and(|kind| kind.is_guardian());
            assert_eq!(Vec::from_iter(rows.into_iter().filter(|id| !is_guardian(id))), [$(stringify!($id)),+]);
        }
    };
}
pub(crate) use scene_for_each;
