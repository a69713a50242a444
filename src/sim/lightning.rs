//! Thunderstream, and lightning that leaps from foe to foe.

use super::{
    Cause, Event, World,
    damage::Blow,
    sight::{can_see, ray_end},
};
use crate::base::{Bounds, Point, Size, Sub, px};

const HAND: Point = Point::new(px(10), px(13));
const STREAM_THICKNESS_PX: i32 = 18;
const LEAP: Sub = px(72);

impl World {
    pub(super) fn stream(&mut self, cause: Cause, range: Sub, forks: usize, damage_percent: i32) {
        let chest = cause.feet.above(HAND.y);
        let end = ray_end(&self.terrain, chest, chest.beside(range * cause.facing.sign()));
        self.events
            .push(Event::Lightning { from: chest.beside(HAND.x * cause.facing.sign()), to: end });
        let size =
            Size { half_width: (end.x - chest.x).abs() / 2, height: px(STREAM_THICKNESS_PX) };
        let path = Bounds::of(((chest + end) / 2).above(-size.height / 2), size);
        let awake = &self.horde.awake;
        let struck: Vec<usize> =
            (0..awake.len()).filter(|&index| awake[index].bounds().overlaps(path)).collect();
        for &index in &struck {
            self.shock(index, cause, damage_percent);
        }
        self.break_pots(path);
        // With nothing in its path, it forks from its own middle to what is close by.
        let fork =
            struck.last().map_or(path.centre(), |&last| self.horde.awake[last].bounds().centre());
        self.leap(fork, cause, struck, forks, damage_percent);
    }

    pub(super) fn chain(
        &mut self,
        cause: Cause,
        struck: Vec<usize>,
        jumps: usize,
        damage_percent: i32,
    ) {
        self.leap(cause.feet.above(HAND.y), cause, struck, jumps, damage_percent);
    }

    fn leap(
        &mut self,
        mut from: Point,
        cause: Cause,
        mut struck: Vec<usize>,
        jumps: usize,
        damage_percent: i32,
    ) {
        for _ in 0..jumps {
            let fresh = self
                .horde
                .awake
                .iter()
                .enumerate()
                .filter(|(index, enemy)| !struck.contains(index) && enemy.is_exposed());
            let near = fresh.map(|(index, enemy)| (index, enemy.bounds().centre()));
            let near = near.filter(|&(_, to)| {
                (to - from).length() <= LEAP && can_see(&self.terrain, from, to)
            });
            let Some((index, to)) = near.min_by_key(|&(_, to)| (to - from).length()) else {
                return;
            };
            self.events.push(Event::Lightning { from, to });
            self.shock(index, cause, damage_percent);
            struck.push(index);
            from = to;
        }
    }

    fn shock(&mut self, index: usize, cause: Cause, damage_percent: i32) {
        self.hit_enemy(
            index,
            Blow { cause, damage_percent, element: None, knockback: Sub::ZERO, ailment: None },
        );
    }
}
