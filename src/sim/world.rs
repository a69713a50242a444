//! The state of a floor, and the tick.

use serde::{Deserialize, Serialize};

use super::{
    Character, Enemy, Event, Find, Hero, Pickup, Prop, PropKind, Source, Strike, Trodden,
    horde::Horde,
};
use crate::{
    base::{Grid, Seed, Stream, Ticks, TilePos},
    content::{RULES, Terrain, Theme},
    dungeon::{COLUMNS, FeatureKind, Floor, FloorKind, ROWS},
    motion::{Actions, Input},
};

/// Fights nearer to each other than this share one mark on the map.
const FIGHT_SPACING_TILES: i32 = 14;
/// An enemy that has not seen the hero for this long is no part of a fight.
const DISENGAGED_AFTER: Ticks = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Left,
    Died(Source),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Streams {
    pub combat: Stream,
    pub loot: Stream,
    pub minds: Stream,
}

#[derive(Clone, Debug)]
pub struct World {
    pub seed: Seed,
    pub depth: u32,
    pub kind: FloorKind,
    pub theme: &'static Theme,
    pub terrain: Terrain,
    pub start: TilePos,
    pub exit: TilePos,
    pub torches: Vec<TilePos>,
    /// Standing places that the proof reaches.
    pub reachable: Vec<TilePos>,

    pub hero: Hero,
    pub character: Character,
    pub horde: Horde,
    pub strikes: Vec<Strike>,
    pub props: Vec<Prop>,
    pub pickups: Vec<Pickup>,
    pub finds: Vec<Find>,
    pub trodden: Vec<Trodden>,
    /// The cells that are on the map.
    pub explored: Grid<bool>,
    pub fights: Vec<TilePos>,

    /// An assist: the share of harm that the hero is spared.
    pub spared_percent: i32,
    pub tick: Ticks,
    /// The ticks for which a hit stops everything.
    pub freeze: Ticks,
    pub outcome: Option<Outcome>,
    /// The hero has left the first room, stepped into an arena, or drawn blood.
    pub is_disturbed: bool,
    pub(super) last_fight: Option<Ticks>,
    pub(super) random: Streams,
    /// Pressed during a freeze.
    pub(super) held_over: Actions,
    /// Those of the last tick.
    pub events: Vec<Event>,
    /// Those of commands since the last tick.
    pub(super) pending: Vec<Event>,
}

impl World {
    pub fn new(floor: Floor, character: Character) -> World {
        let reachable = floor.reachable_places();
        let Floor { seed, depth, kind, theme, terrain, start, exit, features, .. } = floor;
        let stream = |purpose| seed.stream(depth, purpose);
        let mut world = World {
            random: Streams {
                combat: stream("combat"),
                loot: stream("loot"),
                minds: stream("minds"),
            },
            seed,
            depth,
            kind,
            theme,
            terrain,
            start,
            exit,
            torches: Vec::new(),
            reachable,
            hero: Hero::at(start),
            character,
            horde: Horde::new(),
            strikes: Vec::new(),
            props: Vec::new(),
            pickups: Vec::new(),
            finds: Vec::new(),
            trodden: Vec::new(),
            explored: Grid::filled(COLUMNS, ROWS, false),
            fights: Vec::new(),
            spared_percent: 0,
            tick: 0,
            freeze: 0,
            outcome: None,
            is_disturbed: false,
            last_fight: None,
            held_over: Actions::NONE,
            events: Vec::new(),
            pending: Vec::new(),
        };
        features.into_iter().for_each(|feature| world.add(feature.kind, feature.at));
        world.explore();
        world
    }

    /// The floor with its terrain, hazards and seal, but no creatures.
    pub fn deserted(mut floor: Floor) -> World {
        floor.features.retain(|feature| !matches!(feature.kind, FeatureKind::Enemy(_)));
        World::new(floor, Character::new(RULES.first_weapons[0], 1))
    }

    fn add(&mut self, feature: FeatureKind, at: TilePos) {
        match feature {
            FeatureKind::Torch => self.torches.push(at),
            FeatureKind::Chest { is_secret } => self.add_prop(PropKind::Chest { is_secret }, at),
            FeatureKind::Node(kind) => self.add_prop(PropKind::Node(kind), at),
            FeatureKind::Pot => self.add_prop(PropKind::Pot, at),
            FeatureKind::Waystone => self.add_prop(PropKind::Waystone, at),
            FeatureKind::Seal => self.add_prop(PropKind::Seal, at),
            FeatureKind::Campfire => self.add_prop(PropKind::Campfire, at),
            FeatureKind::Shrine => self.add_prop(PropKind::Shrine, at),
            FeatureKind::Merchant => self.add_prop(PropKind::Merchant, at),
            FeatureKind::Ware(number) => self.offer_ware(number, at),
            FeatureKind::Enemy(spawn) => self.spawn(spawn, at),
        }
    }

    pub fn step(&mut self, input: Input) {
        self.events.clear();
        self.events.append(&mut self.pending);
        self.held_over = self.held_over.union(input.pressed);
        if self.freeze > 0 {
            self.freeze -= 1;
            return;
        }
        self.tick += 1;
        let pressed = std::mem::take(&mut self.held_over);
        let input = Input { held: input.held.union(pressed), pressed };
        if self.outcome.is_some() {
            // A body that is struck down still falls.
            if self.hero.spiked == 0 {
                self.hero.body.step(Input::NONE, &self.terrain);
            }
            return self.strikes.clear();
        }
        self.move_hero(input);
        self.explore();
        self.wake_and_sleep();
        self.move_enemies();
        self.work_traps();
        self.enforce_rule();
        self.move_strikes();
        self.suffer_ailments();
        self.reap();
        self.move_pickups();
        self.note_danger();
        if self.outcome.is_none() {
            self.use_things(input);
        }
    }

    /// Makes `dream`, a copy of this floor, hold the hero as now and only these threats, so that a
    /// player can think ahead with no knowledge that a person would lack.
    pub fn imagine(&self, dream: &mut World, enemies: Vec<Enemy>, strikes: Vec<Strike>) {
        if !self.trodden.is_empty() || !dream.trodden.is_empty() {
            (dream.terrain, dream.trodden) = (self.terrain.clone(), self.trodden.clone());
        }
        (dream.hero, dream.horde, dream.strikes) = (self.hero.clone(), Horde::new(), strikes);
        dream.horde.awake = enemies;
        dream.character.clone_from(&self.character);
        dream.character.difficulty.rule = None;
        (dream.tick, dream.freeze, dream.outcome, dream.is_disturbed) = (self.tick, 0, None, true);
        dream.props.clear();
        dream.pickups.clear();
    }

    pub fn cell_of(&self, tile: TilePos) -> TilePos {
        let (width, height) = self.theme.kit.size();
        TilePos::new(tile.x / width, tile.y / height)
    }

    pub fn name(&self) -> String {
        if self.kind == FloorKind::Storm {
            "Coil camp".to_owned()
        } else {
            format!("Floor {}", self.depth)
        }
    }

    pub fn hero_tile(&self) -> TilePos {
        self.hero.body.feet.feet_tile()
    }

    pub fn has_left(&self) -> bool {
        self.outcome == Some(Outcome::Left)
    }

    fn explore(&mut self) {
        let cell = self.cell_of(self.hero_tile());
        self.explored[cell] = true;
        let has_stepped_in = self.hero_tile().steps_to(self.start) > 3 && self.guardian().is_some();
        self.is_disturbed |= cell != self.cell_of(self.start) || has_stepped_in;
    }

    pub(super) fn reveal_map(&mut self) {
        for cell in self.reachable.iter().map(|&place| self.cell_of(place)).collect::<Vec<_>>() {
            self.explored[cell] = true;
        }
    }

    fn note_danger(&mut self) {
        let is_threat = |enemy: &Enemy| enemy.is_fighting() && enemy.unseen_for < DISENGAGED_AFTER;
        if self.horde.awake.iter().any(is_threat) || self.strikes.iter().any(Strike::is_hostile) {
            self.last_fight = Some(self.tick);
        }
    }

    pub(super) fn note_fight(&mut self, at: TilePos) {
        if self.fights.iter().all(|fight| fight.steps_to(at) > FIGHT_SPACING_TILES) {
            self.fights.push(at);
        }
    }
}
