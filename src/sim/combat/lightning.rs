//! Thunderstream, and lightning that leaps from one opponent to the next.

use super::{Cause, Combat, damage::Blow};
use crate::{
    base::{Area, Bounds, Point, Size, Sub, px},
    content::Tile,
    sim::{ActorId, Event, Team, can_see, level::ray_end},
};

const HAND: Point = Point::new(px(10), px(13));
const STREAM_THICKNESS_PX: i32 = 18;
const LEAP: Sub = px(72);

impl Combat<'_> {
    pub(super) fn stream(&mut self, blow: Blow, range: Sub, forks: usize) {
        let Cause { team, feet, facing, .. } = blow.cause;
        let chest = feet.above(HAND.y);
        let end = ray_end(self.level.terrain(), chest, chest.beside(range * facing.sign()));
        self.events.push(Event::Lightning { from: chest.beside(HAND.x * facing.sign()), to: end });
        let size =
            Size { half_width: (end.x - chest.x).abs() / 2, height: px(STREAM_THICKNESS_PX) };
        let path = Bounds::of(((chest + end) / 2).above(-size.height / 2), size);
        let struck = Vec::from_iter(self.opponents(team).filter(|it| it.bounds.overlaps(path)));
        struck.iter().for_each(|opponent| self.hit(opponent.id, blow));
        if team == Team::Heroes {
            self.props.break_pots(path, self.clock.tick, self.events);
        }
        // With nothing in its path, it forks from its own middle to what is close by.
        let fork = struck.last().map_or(path, |last| last.bounds).centre();
        let mut struck = Vec::from_iter(struck.iter().map(|opponent| opponent.id));
        // From a bank, it reaches the water that it passes over.
        let mut passed = Area::between(chest.tile(), end.tile().below()).tiles();
        if let Some(entry) = passed.find(|&at| self.level.terrain().tile(at) == Tile::Water) {
            self.conduct(entry, blow, &mut struck);
        }
        self.leap(fork, blow, struck, forks);
    }

    pub(super) fn chain(&mut self, blow: Blow, struck: Option<ActorId>, jumps: usize) {
        let mut struck = Vec::from_iter(struck);
        self.conduct(blow.cause.feet.feet_tile(), blow, &mut struck);
        self.leap(blow.cause.feet.above(HAND.y), blow, struck, jumps);
    }

    fn leap(&mut self, mut from: Point, blow: Blow, mut struck: Vec<ActorId>, jumps: usize) {
        for _ in 0..jumps {
            let fresh = self
                .opponents(blow.cause.team)
                .filter(|it| it.is_exposed && !struck.contains(&it.id));
            let near = fresh.map(|it| (it.id, it.bounds.centre())).filter(|&(_, to)| {
                (to - from).length() <= LEAP && can_see(self.level.terrain(), from, to)
            });
            let Some((id, to)) = near.min_by_key(|&(_, to)| (to - from).length()) else { return };
            self.events.push(Event::Lightning { from, to });
            self.hit(id, blow);
            struck.push(id);
            from = to;
        }
    }
}
