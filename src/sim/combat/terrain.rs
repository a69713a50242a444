//! What the elements do with what lies about: lightning runs through water, and fire lights spores.

use super::{Cause, Combat, Source, Strike, damage::Blow};
use crate::{
    base::{Direction, Point, TilePos},
    content::{Element, Tile},
    sim::{Actor, ActorId, Event},
};

/// The most of a pool that lightning runs through.
const POOL_TILES: usize = 160;

impl Combat<'_> {
    /// Hits each opponent in the pool that has `entry`, and adds them to `struck`.
    pub(super) fn conduct(&mut self, entry: TilePos, blow: Blow, struck: &mut Vec<ActorId>) {
        let is_water = |at: &TilePos| self.level.terrain().tile(*at) == Tile::Water;
        let (mut pool, mut spread) = (Vec::from_iter(Some(entry).filter(is_water)), 0);
        while let Some(&at) = pool.get(spread).filter(|_| pool.len() < POOL_TILES) {
            for next in Direction::ALL.map(|way| at.step(way)).into_iter().filter(is_water) {
                pool.extend((!pool.contains(&next)).then_some(next));
            }
            spread += 1;
        }
        let Some(far_end) = pool.last() else { return };
        let from = entry.centre();
        self.events.push(Event::Lightning { from, to: Point::new(far_end.centre().x, from.y) });
        let is_wet =
            |foe: &Actor| pool.contains(&foe.feet.feet_tile()) && !struck.contains(&foe.id);
        for foe in Vec::from_iter(self.opponents(blow.cause.team).filter(is_wet)) {
            self.events.push(Event::Lightning { from, to: foe.bounds.centre() });
            self.hit(foe.id, blow);
            struck.push(foe.id);
        }
    }

    /// What comes of a cloud belongs to whoever lit it. The tower's fire lights none, since that would strike unannounced.
    pub(super) fn light_clouds(&mut self, strikes: &mut Vec<Strike>) {
        for index in (0..strikes.len()).rev() {
            let cloud = &strikes[index];
            let effects = &cloud.kind.row().if_lit;
            if effects.is_empty() {
                continue;
            }
            let lights =
                |it: &&Strike| it.bounds().overlaps(cloud.bounds()) && self.is_heros_fire(it);
            if let Some(fire) = strikes.iter().find(lights) {
                let cause = Cause { feet: cloud.feet, source: Source::Bonus, ..fire.cause };
                strikes.remove(index);
                self.apply(effects, cause, None);
            }
        }
    }

    fn is_heros_fire(&self, strike: &Strike) -> bool {
        let Cause { source, caster, .. } = strike.cause;
        let wielder = caster.and_then(ActorId::player).filter(|_| source == Source::Weapon);
        let element =
            strike.kind.element.or_else(|| self.players[wielder?].character.weapon.element);
        element == Some(Element::Fire) && !strike.is_hostile() && strike.delay == 0
    }
}
