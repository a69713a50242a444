//! What actors do to each other. Every effect has a caster and a team, so any works for anyone.

mod ailments;
mod boons;
mod damage;
mod effects;
mod flight;
mod footwork;
mod lightning;
mod parts;
mod strike;
mod targets;
mod terrain;
mod triggers;
mod turn;

use serde::{Deserialize, Serialize};

use super::{
    Actor, ActorId, Enemies, Enemy, Level, Player, Team,
    actor::{find_actor, opponents_of},
    event::Events,
    level::Props,
    player::Players,
    world::Clock,
};
use crate::{
    base::{Point, Side, Stream},
    content::{EnemyKind, Id, Stat},
};

pub(super) use self::strike::Strikes;
pub use self::{
    ailments::{Ailments, Case},
    boons::Boons,
    strike::Strike,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Source {
    /// Only these hits give MP, can be critical, and set off bonuses.
    Weapon,
    Spell,
    Bonus,
    Ailment,
    Spikes,
    Enemy(Id<EnemyKind>),
    /// A vent or a plate.
    Trap,
    /// The floor's twisted rule.
    Rule,
}

/// Who sets off an effect, from where, and how hard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cause {
    pub source: Source,
    /// A twisted rule has none.
    pub caster: Option<ActorId>,
    /// It outlasts the caster.
    pub team: Team,
    pub feet: Point,
    pub facing: Side,
    pub power: i32,
}

/// What a blow or an effect may touch.
pub(super) struct Combat<'a> {
    pub level: &'a mut Level,
    pub props: &'a mut Props,
    pub players: &'a mut Players,
    pub enemies: &'a mut Enemies,
    pub strikes: &'a mut Strikes,
    pub clock: &'a mut Clock,
    pub random: &'a mut Stream,
    pub events: &'a mut Events,
}

/// An actor, to be changed.
enum Fighter<'a> {
    Player(&'a mut Player),
    Enemy(&'a mut Enemy),
}

impl Combat<'_> {
    fn actor(&self, id: ActorId) -> Option<Actor> {
        find_actor(id, self.players, self.enemies)
    }

    fn opponents(&self, team: Team) -> impl Iterator<Item = Actor> {
        opponents_of(team, self.players, self.enemies)
    }

    /// With the level and the events, which most changes to it need.
    fn fighter(&mut self, id: Option<ActorId>) -> Option<(Fighter<'_>, &Level, &mut Events)> {
        let fighter = match id? {
            ActorId::Player(id) => Fighter::Player(&mut self.players[id]),
            ActorId::Enemy(serial) => Fighter::Enemy(self.enemies.get_mut(serial)?),
        };
        Some((fighter, self.level, self.events))
    }

    /// An enemy has only what its boons give.
    fn stat_of(&self, id: Option<ActorId>, stat: Stat) -> i32 {
        match id {
            Some(ActorId::Player(id)) => self.players[id].character.stat(stat),
            Some(ActorId::Enemy(serial)) => {
                self.enemies.get(serial).map_or(0, |it| it.boons.stat(stat))
            }
            None => 0,
        }
    }
}

impl Fighter<'_> {
    fn ailments(&mut self) -> &mut Ailments {
        match self {
            Fighter::Player(player) => &mut player.ailments,
            Fighter::Enemy(enemy) => &mut enemy.ailments,
        }
    }

    fn boons(&mut self) -> &mut Boons {
        match self {
            Fighter::Player(player) => &mut player.character.boons,
            Fighter::Enemy(enemy) => &mut enemy.boons,
        }
    }

    /// What it has, and the most that it can have.
    fn health(&self) -> (i32, i32) {
        match self {
            Fighter::Player(player) => (player.character.hp, player.character.stat(Stat::MaxHp)),
            Fighter::Enemy(enemy) => (enemy.hp, enemy.max_hp),
        }
    }
}
