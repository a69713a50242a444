//! A floor's owners, and what may be read of them.

use serde::{Deserialize, Serialize};

use super::{
    Actor, ActorId, Bout, Character, Difficulty, Enemies, Event, Find, Level, LevelPlan, Machine,
    Pickup, Player, PlayerId, Prop, PropKind, Rings, Source, Strike,
    actor::find_actor,
    combat::{Combat, Strikes},
    event::Events,
    items::{Dropper, Spoils},
    level::Props,
    player::Players,
};
use crate::{
    base::{Seed, Stream, Ticks, TilePos},
    content::{Burden, RULES, Terrain},
    dungeon::{FeatureKind, Floor},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Left,
    /// Every player is down. This is what felled the first of the list.
    Died(Source),
}

/// One for each purpose, so that a change to one leaves the others be.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Streams {
    pub combat: Stream,
    pub loot: Stream,
    pub minds: Stream,
}

impl Streams {
    pub fn new(seed: &Seed, depth: u32) -> Streams {
        let [combat, loot, minds] = ["combat", "loot", "minds"].map(|it| seed.stream(depth, it));
        Streams { combat, loot, minds }
    }
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Clock {
    pub tick: Ticks,
    /// The ticks for which a hit stops everything.
    pub freeze: Ticks,
}

/// In play it changes only by [`World::step`] and [`World::obey`].
#[derive(Clone, Debug)]
pub struct World {
    pub(super) level: Level,
    pub(super) props: Props,
    pub(super) players: Players,
    pub(super) enemies: Enemies,
    /// Only in an arena.
    pub(super) bout: Option<Bout>,
    pub(super) strikes: Strikes,
    pub(super) spoils: Spoils,
    pub(super) clock: Clock,
    pub(super) random: Streams,
    pub(super) events: Events,
}

impl World {
    /// With a player for each character, of which there must be one or two.
    pub fn new(floor: Floor, characters: impl IntoIterator<Item = Character>) -> World {
        let reachable = floor.reachable_places();
        let players = Vec::from_iter(characters.into_iter().map(|it| Player::new(it, floor.start)));
        let forks_ambush = players[0].character.difficulty.has(Burden::Portcullis);
        let (machines, rings) = (Machine::all_of(&floor, forks_ambush), Rings::of(&floor));
        let Floor { seed, depth, kind, theme, terrain, start, exit, features, .. } = floor;
        let torches =
            features.iter().filter(|it| it.kind == FeatureKind::Torch).map(|it| it.at).collect();
        let plan = LevelPlan { seed, depth, kind, theme, start, exit, torches, reachable };
        let mut world = World::empty(Level::new(plan, terrain, machines, rings), players);
        features.into_iter().for_each(|feature| world.add(feature.kind, feature.at));
        world.set_ambushes();
        world.begin_bout();
        world.explore();
        world.grant_favours();
        world
    }

    /// The floor with its terrain, hazards and seal, but no creatures.
    pub fn deserted(mut floor: Floor) -> World {
        floor.features.retain(|feature| !matches!(feature.kind, FeatureKind::Enemy(_)));
        World::new(floor, [Character::new(RULES.first_weapons[0], 1)])
    }

    pub(super) fn empty(level: Level, players: impl IntoIterator<Item = Player>) -> World {
        World {
            random: Streams::new(&level.seed, level.depth),
            level,
            props: Props::default(),
            players: Players::new(players),
            enemies: Enemies::default(),
            bout: None,
            strikes: Strikes::default(),
            spoils: Spoils::default(),
            clock: Clock::default(),
            events: Events::default(),
        }
    }

    fn add(&mut self, feature: FeatureKind, at: TilePos) {
        let prop = match feature {
            FeatureKind::Torch | FeatureKind::Winch(_) => return,
            FeatureKind::Enemy(spawn) => {
                let (depth, difficulty) = (self.level.depth, self.difficulty());
                return self.enemies.spawn(spawn, at, depth, difficulty, &mut self.random.minds);
            }
            FeatureKind::Ware(number) => {
                self.dropper(PlayerId::FIRST).offer_ware(number, at);
                PropKind::Pedestal
            }
            FeatureKind::Chest { is_secret } => PropKind::Chest { is_secret },
            FeatureKind::Node(kind) => PropKind::Node(kind),
            FeatureKind::Encounter(encounter) => PropKind::Encounter(encounter),
            FeatureKind::Pot => PropKind::Pot,
            FeatureKind::Waystone => PropKind::Waystone,
            FeatureKind::Seal => PropKind::Seal,
            FeatureKind::Campfire => PropKind::Campfire,
            FeatureKind::Shrine => PropKind::Shrine,
            FeatureKind::Merchant => PropKind::Merchant,
        };
        self.props.add(prop, at);
    }

    pub(super) fn combat(&mut self) -> Combat<'_> {
        let World { level, props, players, enemies, strikes, clock, random, events, .. } = self;
        Combat {
            level,
            props,
            players,
            enemies,
            strikes,
            clock,
            random: &mut random.combat,
            events,
        }
    }

    /// What is dropped depends on the luck of its `finder`.
    pub(super) fn dropper(&mut self, finder: PlayerId) -> Dropper<'_> {
        let World { level, props, players, spoils, clock, random, events, .. } = self;
        Dropper {
            spoils,
            level,
            props,
            finder: &players[finder].character,
            tick: clock.tick,
            random,
            events,
        }
    }

    pub fn level(&self) -> &Level {
        &self.level
    }

    pub fn terrain(&self) -> &Terrain {
        self.level.terrain()
    }

    pub fn props(&self) -> &[Prop] {
        self.props.all()
    }

    /// With a second who has left.
    pub fn players_here_or_away(&self) -> &[Player] {
        self.players.here_or_away()
    }

    /// Those who are here.
    pub fn players(&self) -> &[Player] {
        self.players.all()
    }

    pub fn first_player(&self) -> &Player {
        &self.players[PlayerId::FIRST]
    }

    pub fn enemies(&self) -> &Enemies {
        &self.enemies
    }

    pub fn bout(&self) -> Option<&Bout> {
        self.bout.as_ref()
    }

    pub fn actor(&self, id: ActorId) -> Option<Actor> {
        find_actor(id, &self.players, &self.enemies)
    }

    pub fn strikes(&self) -> &[Strike] {
        self.strikes.all()
    }

    pub fn pickups(&self) -> &[Pickup] {
        self.spoils.pickups()
    }

    pub fn finds(&self) -> &[Find] {
        self.spoils.finds()
    }

    pub fn tick(&self) -> Ticks {
        self.clock.tick
    }

    /// A hit has stopped everything for a moment.
    pub fn is_frozen(&self) -> bool {
        self.clock.freeze > 0
    }

    /// Those of the last tick, and of the commands just before it.
    pub fn events(&self) -> impl Iterator<Item = &Event> + Clone {
        self.events_by_actor().iter().map(|(_, event)| event)
    }

    pub fn events_by_actor(&self) -> &[(Option<ActorId>, Event)] {
        self.events.of_last_tick()
    }

    /// All players climb under the same.
    pub fn difficulty(&self) -> Difficulty {
        self.first_player().character.difficulty
    }

    pub fn outcome(&self) -> Option<Outcome> {
        if self.has_left() {
            return Some(Outcome::Left);
        }
        let is_over = self.players.standing().next().is_none();
        self.first_player().felled_by.filter(|_| is_over).map(Outcome::Died)
    }

    pub fn has_left(&self) -> bool {
        self.level.is_left()
    }

    /// The seal that keeps the exit shut.
    pub fn seal(&self) -> Option<TilePos> {
        self.props.seal()
    }

    pub fn is_exit_barred(&self) -> bool {
        self.seal().is_some() || self.enemies.guardian().is_some()
    }

    /// Where the map can take a player: the start, each waystone that has been found, and each winch that has been used.
    pub fn waystones(&self) -> Vec<TilePos> {
        let winches = self.level.winches().iter().filter(|it| it.is_lit).map(|it| it.place);
        [self.level.start].into_iter().chain(self.props.lit_waystones()).chain(winches).collect()
    }
}
