//! Taking up a floor again from a save.

use serde::{Deserialize, Serialize};

use super::{
    Bout, Enemies, Enemy, Find, Level, LevelPlan, Machine, Pickup, Player, Prop, Rings, Trodden,
    World,
    combat::Strikes,
    items::Spoils,
    level::{Motion, Props},
    player::Players,
    world::{Clock, Streams},
};
use crate::{
    base::{Ticks, TilePos},
    content::Terrain,
};

/// What lasts from one version of the game to the next.
pub struct SavedFloor {
    pub plan: LevelPlan,
    pub terrain: Terrain,
    pub machines: Vec<Machine>,
    pub rings: Option<Rings>,
    /// Cells.
    pub explored: Vec<TilePos>,
    pub foreseen: Vec<TilePos>,
    pub fights: Vec<TilePos>,
    pub trodden: Vec<Trodden>,
    pub tick: Ticks,
    pub is_disturbed: bool,
    pub has_left: bool,
    pub players: Vec<Player>,
    pub enemies: Vec<Enemy>,
    pub props: Vec<Prop>,
    pub pickups: Vec<Pickup>,
    pub finds: Vec<Find>,
}

/// All that moves, to the tick. Only the same build reads it, so its types may change freely.
#[derive(Serialize, Deserialize)]
pub struct Snapshot {
    players: Players,
    enemies: Enemies,
    bout: Option<Bout>,
    strikes: Strikes,
    spoils: Spoils,
    clock: Clock,
    random: Streams,
    parts: Motion,
}

impl World {
    /// With no blows in flight.
    pub fn resume(saved: SavedFloor) -> World {
        let SavedFloor { plan, terrain, explored, foreseen, fights, trodden, tick, .. } = saved;
        // From the tick too, or the rolls would be those that began the floor.
        let random = Streams::new(&plan.seed.plus(tick.into()), plan.depth);
        let level = Level::new(plan, terrain, saved.machines, saved.rings).resumed(
            &explored,
            &foreseen,
            fights,
            trodden,
            saved.has_left,
        );
        let mut world = World {
            props: Props::of(saved.props),
            spoils: Spoils::of(saved.pickups, saved.finds),
            clock: Clock { tick, freeze: 0 },
            random,
            ..World::empty(level, saved.players)
        };
        saved.enemies.into_iter().for_each(|enemy| world.enemies.place(enemy));
        if saved.is_disturbed {
            world.enemies.disturb();
        }
        world.enemies.note_danger(&[], tick);
        world.bout = Bout::of(&world.level, &world.enemies);
        world
    }

    pub fn snapshot(&self) -> Snapshot {
        Snapshot {
            players: self.players.clone(),
            enemies: self.enemies.clone(),
            bout: self.bout.clone(),
            strikes: self.strikes.clone(),
            spoils: self.spoils.clone(),
            clock: self.clock,
            random: self.random.clone(),
            parts: self.level.motion(),
        }
    }

    pub fn with_snapshot(mut self, snapshot: Snapshot) -> World {
        let Snapshot { players, enemies, bout, strikes, spoils, clock, random, parts } = snapshot;
        self.level.set_motion(parts);
        World { players, enemies, bout, strikes, spoils, clock, random, ..self }
    }
}
