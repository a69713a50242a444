//! Two players on one floor: joining and leaving, keeping together, and raising one who is down.

mod raising;
mod tether;

pub use self::tether::TETHER_PX;
pub(super) use self::tether::Tether;
use super::{Ambush, Character, Enemy, Event, Outcome, Player, PlayerId, Source, Team, World};
use crate::content::{Id, WeaponClass};

impl World {
    /// One who was here before has what they had, and `class` is only for one who is new.
    pub(super) fn join(&mut self, class: Id<WeaponClass>) {
        if self.players.all().len() > 1 || matches!(self.outcome(), Some(Outcome::Died(_))) {
            return;
        }
        let (first, depth) = (self.first_player(), self.level.depth);
        let mut second = self.players.here_or_away().get(1).cloned().unwrap_or_else(|| {
            Player::new(newcomer(&first.character, class, depth), first.safe_ground)
        });
        let (character, was_down) = (&mut second.character, second.felled_by.is_some());
        (character.is_away, character.difficulty) = (false, first.character.difficulty);
        character.move_finds = character.move_finds.max(first.character.move_finds);
        if character.level < first.character.level {
            character.grow(|it| (it.level, it.exp) = (first.character.level, first.character.exp));
            character.take_missed_picks(&self.level.seed.plus(1), depth);
            character.hp *= i32::from(!was_down);
        }
        self.retune(|world| world.players.put_second(second));
        self.players.draw_to_partner(PlayerId::SECOND, &mut self.events);
        self.events.push_for(PlayerId::SECOND, Event::Joined);
    }

    /// If the first is down, the two change places, so that one person can always go on.
    pub(super) fn part(&mut self) {
        let [first, second] = self.players.all() else { return };
        if first.is_down() && second.is_down() {
            return;
        } else if first.is_down() {
            let percent = second.health_percent();
            self.players.draw_to_partner(PlayerId::FIRST, &mut self.events);
            self.players[PlayerId::FIRST].rise(percent, &mut self.events);
            let second = &mut self.players[PlayerId::SECOND];
            (second.character.hp, second.felled_by) = (0, Some(Source::Ailment));
        }
        let Player { body, .. } = self.players[PlayerId::SECOND];
        self.events.show(crate::content::sprite!("fx/blink"), body.feet, body.facing);
        self.strikes.call_off_those_of(PlayerId::SECOND.into());
        self.retune(|world| world.players[PlayerId::SECOND].character.is_away = true);
    }

    /// Foes keep their share of health across a change in the number of players.
    fn retune(&mut self, change: impl FnOnce(&mut World)) {
        let health_percent =
            |world: &World| i64::from(100 + world.difficulty().penalties().enemy_hp_percent);
        let before = health_percent(self);
        change(self);
        self.players.take_stock();
        self.players.tether = Tether::default();
        let after = health_percent(self);
        let scale = |enemy: &mut Enemy| {
            let scaled = |hp: i32| {
                ((i64::from(hp) * after + before / 2) / before).max(hp.min(1).into()) as i32
            };
            if enemy.team == Team::Tower {
                (enemy.hp, enemy.max_hp) = (scaled(enemy.hp), scaled(enemy.max_hp));
            }
        };
        self.enemies.all_mut().for_each(scale);
        for index in 0..self.level.machines().len() {
            if let Ambush::Set(mut wave) = self.level.machines()[index].ambush.clone() {
                wave.iter_mut().for_each(scale);
                self.level.set_ambush(index, Ambush::Set(wave));
            }
        }
    }
}

/// With what the town and the island give every hero, and a plain weapon of this floor.
fn newcomer(first: &Character, class: Id<WeaponClass>, depth: u32) -> Character {
    let mut character = Character::new(class, depth);
    character.grow(|it| {
        (it.crafted, it.favours, it.rare_finds) =
            (first.crafted.clone(), first.favours.clone(), first.rare_finds);
        it.gifts = first.gifts.iter().copied().filter(|&(_, amount)| amount > 0).collect();
    });
    character
}
