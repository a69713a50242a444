//! What players and enemies have in common: an id, a team and a body.

use serde::{Deserialize, Serialize};

use super::{Enemies, Enemy, Player, player::Players};
use crate::base::{Bounds, Point};

pub const MOST_PLAYERS: usize = 2;

/// A player's place in the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PlayerId(pub u8);

impl PlayerId {
    pub const FIRST: PlayerId = PlayerId(0);
    pub const SECOND: PlayerId = PlayerId(1);
    pub const BOTH: [PlayerId; 2] = [PlayerId::FIRST, PlayerId::SECOND];

    /// As the screen shows it.
    pub const fn number(self) -> &'static str {
        ["1", "2"][self.index()]
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn other(self) -> PlayerId {
        PlayerId(self.0 ^ 1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum ActorId {
    Player(PlayerId),
    /// By its serial number, which a floor never uses twice.
    Enemy(u32),
}

impl ActorId {
    pub fn player(self) -> Option<PlayerId> {
        if let ActorId::Player(id) = self { Some(id) } else { None }
    }
}

impl From<PlayerId> for ActorId {
    fn from(id: PlayerId) -> ActorId {
        ActorId::Player(id)
    }
}

/// Nothing harms its own team.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Team {
    /// The players, and what they summon.
    Heroes,
    /// Its creatures, and its twisted rules.
    Tower,
}

impl Team {
    pub fn other(self) -> Team {
        if self == Team::Heroes { Team::Tower } else { Team::Heroes }
    }
}

/// A player or an enemy, as any other sees it just now.
#[derive(Clone, Copy, Debug)]
pub struct Actor {
    pub id: ActorId,
    pub feet: Point,
    /// Where it can be hit.
    pub bounds: Bounds,
    /// Whether enemies, seekers and lightning go for it.
    pub is_exposed: bool,
}

/// The players first, and then by serial number.
pub(super) fn opponents_of<'a>(
    team: Team,
    players: &'a Players,
    enemies: &'a Enemies,
) -> impl Iterator<Item = Actor> + 'a {
    let players = players.standing().filter(move |_| team == Team::Tower);
    let enemies = enemies.awake().iter().filter(move |enemy| enemy.team != team);
    players.map(Player::actor).chain(enemies.map(Enemy::actor))
}

/// `None` for an enemy that is gone or asleep.
pub(super) fn find_actor(id: ActorId, players: &Players, enemies: &Enemies) -> Option<Actor> {
    match id {
        ActorId::Player(id) => Some(players[id].actor()),
        ActorId::Enemy(serial) => enemies.get(serial).map(Enemy::actor),
    }
}
