//! What a blow does to an enemy, and to the hero.

use rand::RngExt;

use serde::{Deserialize, Serialize};

use super::{Act, Event, Harm, Mind, Outcome, World, hero::MERCY_TICKS};
use crate::{
    base::{Point, Side, Sub, Ticks, px},
    content::{Ailment, Element, EnemyKind, Id, Matchup, RULES, Stat, Trigger},
    motion::Stance,
};

/// A blow with this much knockback gets past a shield.
const GUARD_BREAK: Sub = Sub(900);
const HERO_STUN_TICKS: Ticks = 12;
const HERO_TOSS: Sub = px(3);
const HURT_FREEZE_TICKS: Ticks = 6;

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
    /// The serial number of the enemy, if it is one.
    pub owner: Option<u32>,
    pub feet: Point,
    pub facing: Side,
    pub power: i32,
}

#[derive(Clone, Copy)]
pub(super) struct Blow {
    /// Its `facing` is the way that the blow travels.
    pub cause: Cause,
    pub damage_percent: i32,
    pub element: Option<Element>,
    pub knockback: Sub,
    pub ailment: Option<Id<Ailment>>,
}

impl World {
    pub fn hero_cause(&self, source: Source) -> Cause {
        let power = if source == Source::Spell {
            self.character.spell_power()
        } else {
            self.character.weapon_power()
        };
        Cause {
            source,
            owner: None,
            feet: self.hero.body.feet,
            facing: self.hero.body.facing,
            power,
        }
    }

    pub(super) fn hit_enemy(&mut self, index: usize, blow: Blow) {
        let (enemy, source) = (&mut self.horde.awake[index], blow.cause.source);
        if enemy.hp <= 0 || blow.damage_percent == 0 {
            return;
        }
        self.is_disturbed |= source != Source::Spikes;
        let (at, is_weapon) = (enemy.bounds().centre(), source == Source::Weapon);
        if is_weapon && blow.knockback < GUARD_BREAK && enemy.blocks(blow.cause.facing) {
            enemy.block();
            return self.events.push(Event::Blocked { at });
        }
        let element = blow.element.or(self.character.weapon.element.filter(|_| is_weapon));
        let matchup = Element::matchup(element, enemy.kind.element);
        let is_critical = is_weapon
            && self.random.combat.random_range(0..100) < self.character.stat(Stat::CritChance);
        let percentages = [
            blow.damage_percent,
            match matchup {
                Matchup::Weak => RULES.weak_percent,
                Matchup::Even => 100,
                Matchup::Strong => RULES.strong_percent,
            },
            if is_critical { RULES.crit_percent } else { 100 },
            if enemy.is_elite { self.character.raised(100, Stat::EliteDamage) } else { 100 },
        ];
        let hundredths = percentages
            .iter()
            .fold(blow.cause.power * 100, |damage, percent| damage * percent / 100);
        let amount = ((hundredths + 50) / 100).max(1);
        let knockback = if is_weapon {
            Sub(self.character.raised(blow.knockback.0, Stat::Knockback))
        } else {
            blow.knockback
        };
        enemy.wound(amount, knockback * blow.cause.facing.sign(), knockback >= GUARD_BREAK);
        if let Some(ailment) = blow.ailment {
            enemy.ailments.add(ailment, blow.cause.power);
        }
        self.events
            .push(Event::EnemyHurt { at, harm: Harm { amount, matchup, is_critical, source } });
        if is_weapon {
            let is_heavy = is_critical || enemy.hp <= 0 || knockback >= GUARD_BREAK;
            self.freeze = self.freeze.max(if is_heavy { 5 } else { 2 });
            self.reward_weapon_hit(index, is_critical);
        }
    }

    fn reward_weapon_hit(&mut self, index: usize, is_critical: bool) {
        self.character.restore_mp(self.character.stat(Stat::MpOnHit));
        self.hero.weapon_hits += 1;
        let triggers = [
            (Trigger::Hit, true),
            (Trigger::Crit, is_critical),
            (Trigger::ThirdHit, self.hero.weapon_hits.is_multiple_of(3)),
            (Trigger::AirHit, self.hero.body.stance == Stance::Air),
        ];
        for (trigger, _) in triggers.into_iter().filter(|&(_, happened)| happened) {
            self.trigger(trigger, Some(index));
        }
    }

    pub(super) fn hit_hero(&mut self, blow: Blow) {
        self.hero.mercy = MERCY_TICKS;
        let wards = |gives: &[(Stat, i32)]| gives.iter().any(|&(stat, _)| stat == Stat::Wards);
        if let Some(ward) = self.character.boons.iter().position(|(boon, _)| wards(&boon.gives)) {
            self.character.boons.remove(ward);
            return self.events.push(Event::Blocked { at: self.hero.chest() });
        }
        let harm_percent = self.character.difficulty.penalties().harm_percent;
        let unarmoured = blow.cause.power * blow.damage_percent * (100 + harm_percent) / 10_000;
        self.lose_hp(
            ((unarmoured * (100 - self.character.armour_percent()) + 50) / 100).max(1),
            blow.cause.source,
        );
        self.hero.body.knock(Point::new(blow.knockback * blow.cause.facing.sign(), -HERO_TOSS));
        (self.hero.stunned, self.hero.act) = (HERO_STUN_TICKS, Act::Free);
        if let Some(ailment) = blow.ailment {
            self.hero.ailments.add(ailment, blow.cause.power);
        }
        self.freeze = HURT_FREEZE_TICKS;
        self.trigger(Trigger::Hurt, None);
    }

    pub(super) fn lose_hp(&mut self, amount: i32, by: Source) {
        let amount = (amount * (100 - self.spared_percent) + 99) / 100;
        if amount <= 0 || self.outcome.is_some() {
            return;
        }
        self.character.hp = (self.character.hp - amount).max(0);
        self.events.push(Event::HeroHurt { amount, by });
        if self.character.hp == 0 {
            self.outcome = Some(Outcome::Died(by));
            self.events.push(Event::Died);
        }
    }

    pub(super) fn heal_hero(&mut self, amount: i32) {
        if self.character.hp > 0 {
            let restored = self.character.heal(amount);
            self.events.extend((restored > 0).then_some(Event::Healed(restored)));
        }
    }

    /// Takes away the dead. It waits until the tick's blows are over, so that indexes stay good.
    pub(super) fn reap(&mut self) {
        while let Some(index) = self.horde.awake.iter().position(|enemy| enemy.hp <= 0) {
            if self.horde.awake[index].mind != Mind::Gone {
                self.trigger(Trigger::Kill, Some(index));
                let enemy = self.horde.awake[index].clone();
                let (kind, feet, facing) = (enemy.kind, enemy.feet, enemy.facing);
                self.events.push(Event::Slain { kind, feet, facing });
                self.drop_spoils(&enemy);
                self.avenge(&enemy);
                self.note_fight(feet.feet_tile());
            }
            self.horde.awake.remove(index);
        }
    }
}
