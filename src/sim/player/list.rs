//! All the players of a floor.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::Player;
use crate::{
    base::Point,
    motion::Input,
    sim::{Enemy, PlayerId},
};

/// Never empty.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(in crate::sim) struct Players(Vec<Player>);

impl Players {
    pub fn new(players: impl IntoIterator<Item = Player>) -> Players {
        let numbered = (0..).zip(players).map(|(number, it)| Player { id: PlayerId(number), ..it });
        let players = Vec::from_iter(numbered);
        assert!(!players.is_empty(), "a floor needs a player");
        Players(players)
    }

    pub fn ids(&self) -> impl Iterator<Item = PlayerId> + use<> {
        (0..self.0.len() as u8).map(PlayerId)
    }

    pub fn all(&self) -> &[Player] {
        &self.0
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Player> {
        self.0.iter_mut()
    }

    /// Those who are not down.
    pub fn standing(&self) -> impl Iterator<Item = &Player> {
        self.0.iter().filter(|player| !player.is_down())
    }

    /// One who is down only if all are.
    pub fn nearest(&self, to: Point) -> PlayerId {
        let remoteness = |player: &&Player| (player.is_down(), (player.chest() - to).steps());
        self.0.iter().min_by_key(remoteness).map_or(PlayerId::FIRST, |player| player.id)
    }

    /// Who has the credit for what harms an enemy next: the last to wound it, or else the nearest.
    pub fn credited_with(&self, enemy: &Enemy) -> PlayerId {
        enemy.wounded_by.unwrap_or_else(|| self.nearest(enemy.feet))
    }

    /// A tap counts as held for the tick that it comes to.
    pub fn take_inputs(&mut self, inputs: &[Input]) {
        for (number, player) in self.0.iter_mut().enumerate() {
            let input = inputs.get(number).copied().unwrap_or_default();
            let pressed = player.input.pressed.union(input.pressed);
            player.input = Input { held: input.held.union(pressed), pressed };
        }
    }
}

impl Index<PlayerId> for Players {
    type Output = Player;

    fn index(&self, id: PlayerId) -> &Player {
        &self.0[usize::from(id.0)]
    }
}

impl IndexMut<PlayerId> for Players {
    fn index_mut(&mut self, id: PlayerId) -> &mut Player {
        &mut self.0[usize::from(id.0)]
    }
}
