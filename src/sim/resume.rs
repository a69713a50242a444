//! Taking up a floor again from a save.

use serde::{Deserialize, Serialize};

use super::{
    Character, Enemy, Find, Hero, Outcome, Pickup, Prop, Strike, Trodden, World, horde::Horde,
    world::Streams,
};
use crate::{
    base::{Grid, Seed, Ticks, TilePos},
    content::{Terrain, Theme},
    dungeon::{COLUMNS, FloorKind, ROWS},
    motion::Actions,
};

/// What lasts from one version of the game to the next.
pub struct SavedFloor {
    pub seed: Seed,
    pub depth: u32,
    pub kind: FloorKind,
    pub theme: &'static Theme,
    pub terrain: Terrain,
    pub start: TilePos,
    pub exit: TilePos,
    pub torches: Vec<TilePos>,
    pub reachable: Vec<TilePos>,
    pub explored: Vec<TilePos>,
    pub fights: Vec<TilePos>,
    pub trodden: Vec<Trodden>,
    pub tick: Ticks,
    pub is_disturbed: bool,
    pub has_left: bool,
    pub heroes: Vec<(Hero, Character)>,
    pub enemies: Vec<Enemy>,
    pub props: Vec<Prop>,
    pub pickups: Vec<Pickup>,
    pub finds: Vec<Find>,
}

/// All that moves, to the tick. Only the same build reads it, so its types may change freely.
#[derive(Serialize, Deserialize)]
pub struct Snapshot {
    hero: Hero,
    character: Character,
    horde: Horde,
    strikes: Vec<Strike>,
    pickups: Vec<Pickup>,
    finds: Vec<Find>,
    freeze: Ticks,
    last_fight: Option<Ticks>,
    random: Streams,
    held_over: Actions,
}

impl World {
    /// With no blows in flight.
    pub fn resume(mut saved: SavedFloor) -> World {
        let (hero, character) = saved.heroes.remove(0);
        let stream = |purpose| saved.seed.plus(saved.tick.into()).stream(saved.depth, purpose);
        let mut horde = Horde::new();
        saved.enemies.into_iter().for_each(|enemy| horde.add_awake(enemy));
        World {
            random: Streams {
                combat: stream("combat"),
                loot: stream("loot"),
                minds: stream("minds"),
            },
            seed: saved.seed,
            depth: saved.depth,
            kind: saved.kind,
            theme: saved.theme,
            terrain: saved.terrain,
            start: saved.start,
            exit: saved.exit,
            torches: saved.torches,
            reachable: saved.reachable,
            hero,
            character,
            horde,
            strikes: Vec::new(),
            props: saved.props,
            pickups: saved.pickups,
            finds: saved.finds,
            trodden: saved.trodden,
            explored: Grid::from_fn(COLUMNS, ROWS, |cell| saved.explored.contains(&cell)),
            fights: saved.fights,
            spared_percent: 0,
            tick: saved.tick,
            freeze: 0,
            outcome: saved.has_left.then_some(Outcome::Left),
            is_disturbed: saved.is_disturbed,
            last_fight: None,
            held_over: Actions::NONE,
            events: Vec::new(),
            pending: Vec::new(),
        }
    }

    pub fn snapshot(&self) -> Snapshot {
        let World {
            hero,
            character,
            horde,
            strikes,
            pickups,
            finds,
            freeze,
            last_fight,
            random,
            held_over,
            ..
        } = self.clone();
        Snapshot {
            hero,
            character,
            horde,
            strikes,
            pickups,
            finds,
            freeze,
            last_fight,
            random,
            held_over,
        }
    }

    pub fn with_snapshot(self, snapshot: Snapshot) -> World {
        let Snapshot {
            hero,
            character,
            horde,
            strikes,
            pickups,
            finds,
            freeze,
            last_fight,
            random,
            held_over,
        } = snapshot;
        World {
            hero,
            character,
            horde,
            strikes,
            pickups,
            finds,
            freeze,
            last_fight,
            random,
            held_over,
            ..self
        }
    }
}
