//! All the enemies of a floor. Only those in and next to the hero's cell cost anything.

use serde::{Deserialize, Serialize};

use super::{
    Cause, Enemy, Event, Mind, Source, World,
    brain::{Deed, Senses},
    damage::Blow,
};
use crate::{
    base::{Grid, Point, Sub, Ticks, TilePos},
    content::{EnemyKind, Gait, Id, Tile, sprite},
    dungeon::{COLUMNS, ROWS},
};

const SEARCHES_PER_TICK: u32 = 2;
const SPIKE_EVERY: Ticks = 20;
const SPIKE_PERCENT: i32 = 35;
const POST_RANGE_TILES: i32 = 5;
const STRAY_TICKS: Ticks = 300;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Horde {
    /// In order of serial number.
    pub awake: Vec<Enemy>,
    /// By cell.
    asleep: Grid<Vec<Enemy>>,
    /// The cell round which they were last sorted.
    centre: Option<TilePos>,
    serials: u32,
}

impl Horde {
    pub(super) fn new() -> Horde {
        Horde {
            awake: Vec::new(),
            asleep: Grid::filled(COLUMNS, ROWS, Vec::new()),
            centre: None,
            serials: 0,
        }
    }

    pub fn all(&self) -> impl Iterator<Item = &Enemy> {
        self.awake.iter().chain(self.asleep.iter().flat_map(|(_, sleepers)| sleepers))
    }

    pub(super) fn add_awake(&mut self, enemy: Enemy) {
        self.serials += 1;
        self.awake.push(Enemy { serial: self.serials, ..enemy });
    }

    pub(super) fn dismiss_sleeping(&mut self, kind: Id<EnemyKind>) {
        for cell in self.asleep.positions() {
            self.asleep[cell].retain(|enemy| enemy.kind != kind);
        }
    }

    pub(super) fn find(&self, serial: u32) -> Option<&Enemy> {
        self.awake
            .binary_search_by_key(&serial, |enemy| enemy.serial)
            .ok()
            .map(|index| &self.awake[index])
    }
}

impl World {
    /// It falls asleep on the next tick if it is far from the hero.
    pub fn add_enemy(&mut self, enemy: Enemy) {
        self.horde.add_awake(enemy);
        self.horde.centre = None;
    }

    pub(super) fn wake_and_sleep(&mut self) {
        let centre = self.cell_of(self.hero_tile());
        if self.horde.centre.replace(centre) == Some(centre) {
            return;
        }
        let is_near =
            |cell: TilePos| (cell.x - centre.x).abs() <= 1 && (cell.y - centre.y).abs() <= 1;
        for enemy in std::mem::take(&mut self.horde.awake) {
            let cell = self.cell_of(enemy.feet.feet_tile());
            let is_on_the_trail =
                enemy.kind.gait == Gait::Hunts && enemy.is_fighting() && cell.steps_to(centre) <= 3;
            // A guard wakes with its seal, wherever it has fallen to, or it would never be recalled.
            let bed = enemy.post.map_or(cell, |post| self.cell_of(post));
            if is_near(cell) || is_near(bed) || is_on_the_trail {
                &mut self.horde.awake
            } else {
                &mut self.horde.asleep[bed]
            }
            .push(enemy);
        }
        for cell in self.horde.asleep.positions().filter(|&cell| is_near(cell)) {
            self.horde.awake.append(&mut self.horde.asleep[cell]);
        }
        self.horde.awake.sort_by_key(|enemy| enemy.serial);
    }

    pub(super) fn move_enemies(&mut self) {
        let mut senses = Senses {
            terrain: &self.terrain,
            hero_feet: self.hero.body.feet,
            may_notice: self.is_disturbed,
            tick: self.tick,
            searches_left: SEARCHES_PER_TICK,
            random: &mut self.random.minds,
        };
        let mut attackers = Vec::new();
        for (index, enemy) in self.horde.awake.iter_mut().enumerate() {
            for left in [&mut enemy.flash, &mut enemy.blocking, &mut enemy.poise] {
                *left = left.saturating_sub(1);
            }
            if self.tick % 2 == 1 && enemy.ailments.kinds().any(|ailment| ailment.slows) {
                continue;
            }
            let at = enemy.bounds().centre();
            match enemy.think(&mut senses) {
                Some(Deed::Noticed) => self.events.push(Event::Noticed { at }),
                Some(Deed::WoundUp) => self.events.push(Event::WoundUp),
                Some(Deed::Attacked) => attackers.push(index),
                None => {}
            }
            enemy.slide(&self.terrain);
        }
        for index in attackers {
            let &Enemy { kind, serial, feet, facing, power, .. } = &self.horde.awake[index];
            let cause =
                Cause { source: Source::Enemy(kind), owner: Some(serial), feet, facing, power };
            self.apply(&self.horde.awake[index].attack().effects, cause, None);
        }
        for index in 0..self.horde.awake.len() {
            self.prick(index);
            self.recall_guard(index);
        }
    }

    fn prick(&mut self, index: usize) {
        let enemy = &self.horde.awake[index];
        if self.tick.is_multiple_of(SPIKE_EVERY)
            && enemy.kind.gait == Gait::Walks
            && (self.terrain.tile(enemy.feet.feet_tile()) == Tile::Spikes
                || enemy.is_fighting()
                    && !enemy.kind.is_guardian()
                    && self.is_in_trap(enemy.feet, enemy.kind.size(), self.tick))
        {
            let cause = Cause { power: enemy.max_hp, ..self.hero_cause(Source::Spikes) };
            self.hit_enemy(
                index,
                Blow {
                    cause,
                    damage_percent: SPIKE_PERCENT,
                    element: None,
                    knockback: Sub::ZERO,
                    ailment: None,
                },
            );
        }
    }

    /// A guard that stays away is drawn back to its seal, and a guardian to its lair: proved places.
    /// Otherwise one on a ledge out of reach would keep the exit shut for good.
    fn recall_guard(&mut self, index: usize) {
        let enemy = &mut self.horde.awake[index];
        let is_guardian = enemy.kind.is_guardian();
        let Some(post) = enemy.post.or(is_guardian.then_some(enemy.home)) else { return };
        let tile = enemy.feet.feet_tile();
        let mut between =
            (tile.x.min(post.x)..=tile.x.max(post.x)).map(|x| TilePos::new(x, post.y));
        let is_at_post = tile.y == post.y
            && (is_guardian || tile.steps_to(post) <= POST_RANGE_TILES)
            && between.all(|at| self.terrain.is_standing_place(at));
        enemy.strayed_for = if is_at_post { 0 } else { enemy.strayed_for + 1 };
        if enemy.strayed_for > STRAY_TICKS {
            let (from, facing) = (enemy.feet, enemy.facing);
            (enemy.feet, enemy.velocity) = (post.floor(), Point::ZERO);
            enemy.turn_to(Mind::Recovering);
            self.show(sprite!("fx/blink"), from, facing);
            self.show(sprite!("fx/summon"), post.floor(), facing);
        }
    }
}
