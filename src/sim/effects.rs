//! Carrying out the effects that the tables name.

use rand::RngExt;

use super::{Cause, Event, Mind, Source, World};
use crate::{
    base::{Bounds, Point, Side, Size, Sub, px},
    content::{Effect, EnemyKind, Gift, Id, SpriteId, Stat, StrikeKind, Trigger, sprite},
    motion::{feel::BODY, slide_x, touches_spikes},
};

const LINE_SPACING: Sub = px(18);
const LINE_DELAY_TICKS: u32 = 4;
const BOUNCE_SPEED: Sub = Sub(1250);
const BLINK_STEP_PX: i32 = 2;
const BLINK_MERCY_TICKS: u32 = 30;

impl World {
    /// Sets off the weapon's bonuses. With a `target`, they happen where that enemy is.
    pub(super) fn trigger(&mut self, happened: Trigger, target: Option<usize>) {
        for bonus in self.character.weapon.bonuses.clone() {
            if let Gift::On { trigger, chance_percent, effects, .. } = &bonus.row().gives
                && *trigger == happened
                && self.random.combat.random_ratio(*chance_percent, 100)
            {
                let mut cause = self.hero_cause(Source::Bonus);
                cause.feet = target.map_or(cause.feet, |index| self.horde.awake[index].feet);
                self.apply(effects, cause, target);
            }
        }
    }

    /// `target` is the index of the enemy that was hit, if one was.
    pub fn apply(&mut self, effects: &'static [Effect], mut cause: Cause, target: Option<usize>) {
        for effect in effects {
            match *effect {
                Effect::Launch(strike) => self.launch(strike, cause, 0),
                Effect::BothWays(strike) => {
                    Side::BOTH
                        .into_iter()
                        .for_each(|facing| self.launch(strike, Cause { facing, ..cause }, 0));
                }
                Effect::Volley(strike, count) => self.volley(strike, cause, count),
                Effect::Line(strike, count) => self.line(strike, cause, count),
                Effect::Stream { range_px, forks, damage_percent } => {
                    self.stream(cause, px(range_px), forks, damage_percent)
                }
                Effect::Chain { jumps, damage_percent } => {
                    self.chain(cause, Vec::from_iter(target), jumps, damage_percent)
                }
                Effect::Afflict(ailment) => {
                    target.into_iter().for_each(|index| {
                        self.horde.awake[index].ailments.add(ailment, cause.power)
                    });
                }
                Effect::Execute(percent) => {
                    target.into_iter().for_each(|index| self.execute(index, percent))
                }
                Effect::Heal(amount) => self.heal_hero(amount),
                Effect::HealPercent(percent) => {
                    self.heal_hero(self.character.stat(Stat::MaxHp) * percent / 100)
                }
                Effect::Mana(amount) => self.character.restore_mp(amount),
                Effect::Grant(boon) => self.character.grant(boon),
                Effect::Deflect(reach_px) => {
                    let middle = cause.feet.beside(px(reach_px) / 2 * cause.facing.sign());
                    self.deflect(Bounds::of(middle, Size::from_px(reach_px, 32)));
                }
                Effect::Bounce => {
                    self.hero.body.knock(Point::new(self.hero.body.velocity.x, -BOUNCE_SPEED));
                    self.show(sprite!("fx/gust"), self.hero.body.feet.above(px(-10)), cause.facing);
                }
                Effect::Blink(distance_px) => cause.feet = self.blink(distance_px),
                Effect::RevealMap => self.reveal_map(),
                Effect::Summon(kind, most) => self.summon(kind, most, cause),
                Effect::Perish => {
                    let owner =
                        self.horde.awake.iter_mut().find(|enemy| Some(enemy.serial) == cause.owner);
                    owner.into_iter().for_each(|enemy| (enemy.hp, enemy.mind) = (0, Mind::Gone));
                }
                Effect::Show(sprite) => self.show(sprite, cause.feet, cause.facing),
            }
        }
    }

    pub(super) fn show(&mut self, sprite: SpriteId, feet: Point, facing: Side) {
        self.events.push(Event::Shown { sprite, feet, facing });
    }

    fn line(&mut self, strike: Id<StrikeKind>, cause: Cause, count: i32) {
        let mut feet =
            Point::new(cause.feet.x, self.terrain.ground_below(cause.feet.feet_tile()).floor().y);
        for number in 0..count as u32 {
            feet = feet.beside(LINE_SPACING * cause.facing.sign());
            let tile = feet.feet_tile();
            if self.terrain.is_solid(tile) || !self.terrain.bears_weight(tile.below()) {
                return;
            }
            self.launch(strike, Cause { feet, ..cause }, number * LINE_DELAY_TICKS);
        }
    }

    fn execute(&mut self, index: usize, percent: i32) {
        let enemy = &mut self.horde.awake[index];
        if enemy.hp > 0 && enemy.hp * 100 < enemy.max_hp * percent {
            enemy.hp = 0;
            let (feet, facing) = (enemy.feet, self.hero.body.facing);
            self.show(sprite!("fx/execute"), feet, facing);
        }
    }

    /// It goes only where the body could have gone, so it never leaves the proved open space.
    fn blink(&mut self, distance_px: i32) -> Point {
        let body = &mut self.hero.body;
        for _ in 0..distance_px / BLINK_STEP_PX {
            let mut ahead = body.feet;
            slide_x(&self.terrain, &mut ahead, BODY, px(BLINK_STEP_PX) * body.facing.sign());
            if touches_spikes(&self.terrain, ahead) {
                break;
            }
            body.feet = ahead;
        }
        body.knock(Point::new(body.velocity.x, body.velocity.y.min(Sub::ZERO)));
        self.hero.mercy = self.hero.mercy.max(BLINK_MERCY_TICKS);
        self.events.push(Event::Moved);
        body.feet
    }

    fn summon(&mut self, kind: Id<EnemyKind>, most: usize, cause: Cause) {
        if self.horde.awake.iter().filter(|enemy| enemy.kind == kind).count() < most {
            // Inside the summoner, which is the one place known to have room.
            let mut servant = self.new_enemy(kind, cause.feet, cause.facing, false);
            servant.mind = Mind::Recovering;
            self.horde.add_awake(servant);
            self.show(sprite!("fx/summon"), cause.feet, cause.facing);
        }
    }
}
