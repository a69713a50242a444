//! All the players of a floor.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::Player;
use crate::{
    base::Point,
    motion::Input,
    sim::{Enemy, Loot, MOST_PLAYERS, PlayerId, event::Events, pair::Tether},
};

/// The first is always there. A second who is away can still be indexed, since what they set off goes on.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(in crate::sim) struct Players {
    list: Vec<Player>,
    /// Each character has a copy, and this tells what each has gained or spent since.
    purse: i32,
    pub tether: Tether,
}

impl Players {
    pub fn new(players: impl IntoIterator<Item = Player>) -> Players {
        let numbered = (0..).zip(players).map(|(number, it)| Player { id: PlayerId(number), ..it });
        let mut list = Vec::from_iter(numbered);
        assert!((1..=MOST_PLAYERS).contains(&list.len()), "a floor needs one player or two");
        list[0].character.is_away = false;
        let mut players = Players { purse: 0, list, tether: Tether::default() };
        players.take_stock();
        players
    }

    /// After one has joined or left.
    pub fn take_stock(&mut self) {
        let (is_for_two, purse) = (self.all().len() > 1, self.list[0].character.gold);
        for Player { character, .. } in &mut self.list {
            (character.difficulty.is_for_two, character.gold) = (is_for_two, purse);
        }
        self.purse = purse;
    }

    pub fn pool_gold(&mut self) {
        if let [first, second] = &mut self.list[..] {
            self.purse = (first.character.gold + second.character.gold - self.purse).max(0);
            (first.character.gold, second.character.gold) = (self.purse, self.purse);
        }
    }

    /// In the place of any that there was.
    pub fn put_second(&mut self, second: Player) {
        self.list.truncate(1);
        self.list.push(Player { id: PlayerId::SECOND, ..second });
    }

    pub fn ids(&self) -> impl Iterator<Item = PlayerId> + use<> {
        (0..self.all().len() as u8).map(PlayerId)
    }

    /// Those who are here.
    #[inline]
    pub fn all(&self) -> &[Player] {
        match &self.list[..] {
            [here @ .., last] if last.character.is_away => here,
            all => all,
        }
    }

    pub fn here_or_away(&self) -> &[Player] {
        &self.list
    }

    pub fn partner_of(&self, id: PlayerId) -> Option<&Player> {
        self.all().get(id.other().index())
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Player> {
        self.list.iter_mut().filter(|player| !player.character.is_away)
    }

    /// What one picks up, both learn from.
    pub fn gain(&mut self, id: PlayerId, loot: Loot, events: &mut Events) {
        let is_for_both = matches!(loot, Loot::Exp(_) | Loot::Mana(_));
        self.iter_mut()
            .filter(|it| it.id == id || is_for_both)
            .for_each(|it| it.gain(loot, events));
    }

    /// Those who are not down.
    pub fn standing(&self) -> impl Iterator<Item = &Player> {
        self.all().iter().filter(|player| !player.is_down())
    }

    /// One who is down only if all are.
    pub fn nearest(&self, to: Point) -> PlayerId {
        let remoteness = |player: &&Player| (player.is_down(), (player.chest() - to).steps());
        self.all().iter().min_by_key(remoteness).map_or(PlayerId::FIRST, |player| player.id)
    }

    /// Who has the credit for what harms an enemy next: the last to wound it, or else the nearest.
    pub fn credited_with(&self, enemy: &Enemy) -> PlayerId {
        enemy
            .wounded_by
            .filter(|id| id.index() < self.all().len())
            .unwrap_or_else(|| self.nearest(enemy.feet))
    }

    /// A tap counts as held for the tick that it comes to.
    pub fn take_inputs(&mut self, inputs: &[Input]) {
        for (number, player) in self.iter_mut().enumerate() {
            let input = inputs.get(number).copied().unwrap_or_default();
            let pressed = player.input.pressed.union(input.pressed);
            player.input = Input { held: input.held.union(pressed), pressed };
        }
    }
}

impl Index<PlayerId> for Players {
    type Output = Player;

    fn index(&self, id: PlayerId) -> &Player {
        &self.list[id.index()]
    }
}

impl IndexMut<PlayerId> for Players {
    fn index_mut(&mut self, id: PlayerId) -> &mut Player {
        &mut self.list[id.index()]
    }
}
