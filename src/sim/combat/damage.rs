//! What a blow does to an enemy, and to a player.

use rand::RngExt;

use super::{Cause, Combat, Source};
use crate::{
    base::{Sub, Ticks},
    content::{
        Ailment, Element, Gait, Id, Matchup, RULES, Rank, Stat, Tile, Trait, Trigger, raised,
    },
    sim::{ActorId, Enemy, Event, Harm, PlayerId, Team},
};

/// A blow with this much knockback, bonuses included, gets past a shield.
const GUARD_BREAK: Sub = Sub(900);
const HURT_FREEZE_TICKS: Ticks = 6;
const SPIKE_EVERY: Ticks = 20;
const SPIKE_PERCENT: i32 = 35;

#[derive(Clone, Copy)]
pub(super) struct Blow {
    /// Its `facing` is the way that the blow travels.
    pub cause: Cause,
    pub damage_percent: i32,
    pub element: Option<Element>,
    pub knockback: Sub,
    pub ailment: Option<Id<Ailment>>,
    pub is_from_above: bool,
}

impl Blow {
    pub fn plain(cause: Cause, damage_percent: i32) -> Blow {
        Blow {
            cause,
            damage_percent,
            element: None,
            knockback: Sub::ZERO,
            ailment: None,
            is_from_above: false,
        }
    }
}

impl Combat<'_> {
    pub(super) fn can_be_hit(&self, target: ActorId) -> bool {
        match target {
            ActorId::Player(id) => self.players[id].can_be_hit(),
            ActorId::Enemy(serial) => self.enemies.get(serial).is_some_and(|enemy| enemy.hp > 0),
        }
    }

    pub(super) fn hit(&mut self, target: ActorId, blow: Blow) {
        match target {
            _ if blow.damage_percent == 0 => {}
            ActorId::Player(id) if !self.players[id].can_be_hit() => {}
            ActorId::Player(id) => self.hit_player(id, blow),
            ActorId::Enemy(serial) => self.hit_enemy(serial, blow),
        }
    }

    /// By an ailment or by terrain. It counts as the doing of the player who has the credit for that enemy.
    pub fn hit_indirectly(
        &mut self,
        serial: u32,
        source: Source,
        power: i32,
        damage_percent: i32,
        element: Option<Element>,
    ) {
        let Some(enemy) = self.enemies.get(serial) else { return };
        let (caster, team) = match enemy.team {
            Team::Tower => (Some(self.players.credited_with(enemy).into()), Team::Heroes),
            Team::Heroes => (None, Team::Tower),
        };
        let cause = Cause { source, caster, team, feet: enemy.feet, facing: enemy.facing, power };
        self.hit(enemy.id(), Blow { element, ..Blow::plain(cause, damage_percent) });
    }

    /// Walkers that stand in spikes, or that a fight has led into a trap.
    pub fn prick_enemies(&mut self) {
        let (level, tick) = (&*self.level, self.clock.tick);
        if !tick.is_multiple_of(SPIKE_EVERY) {
            return;
        }
        let is_pricked = |enemy: &&Enemy| {
            let is_heedless = enemy.is_fighting() && enemy.rank != Rank::Guardian;
            enemy.gait == Gait::Walks
                && enemy.riding == 0
                && (level.terrain().tile(enemy.feet.feet_tile()) == Tile::Spikes
                    || is_heedless && level.is_in_trap(enemy.feet, enemy.kind.size(), tick))
        };
        let pricked = self.enemies.awake().iter().filter(is_pricked);
        for (serial, max_hp) in Vec::from_iter(pricked.map(|enemy| (enemy.serial, enemy.max_hp))) {
            self.hit_indirectly(serial, Source::Spikes, max_hp, SPIKE_PERCENT, None);
        }
    }

    /// Only a weapon's blows can be, and those of an enemy with a boon for it.
    fn roll_critical(&mut self, Cause { source, caster, .. }: Cause) -> bool {
        let chance = match source {
            Source::Weapon | Source::Enemy(_) => self.stat_of(caster, Stat::CritChance),
            _ => return false,
        };
        (source == Source::Weapon || chance > 0) && self.random.random_range(0..100) < chance
    }

    fn hit_enemy(&mut self, serial: u32, blow: Blow) {
        let Cause { source, caster, facing, power, .. } = blow.cause;
        let (player, is_weapon) = (caster.and_then(ActorId::player), source == Source::Weapon);
        let Some(index) =
            self.enemies.index_of(serial).filter(|&it| self.enemies.awake()[it].hp > 0)
        else {
            return;
        };
        if source != Source::Spikes {
            self.enemies.disturb();
        }
        let knockback = if is_weapon {
            Sub(raised(blow.knockback.0, self.stat_of(caster, Stat::Knockback)))
        } else {
            blow.knockback
        };
        let enemy = self.enemies.at_mut(index);
        let (id, at) = (enemy.id(), enemy.bounds().centre());
        let meets_shield =
            is_weapon && !blow.is_from_above && knockback < GUARD_BREAK && enemy.blocks(facing);
        let is_direct = !matches!(source, Source::Ailment | Source::Spikes);
        if meets_shield || is_direct && enemy.boons.spend_ward() {
            enemy.block();
            return self.events.push_for(id, Event::Blocked { at });
        }
        let (is_elite, armour) = (enemy.is_elite(), enemy.boons.stat(Stat::Armour));
        let exposure_percent = enemy.exposure_percent;
        let weakness: i32 = enemy.ailments.kinds().map(|ailment| ailment.weakens_percent).sum();
        let wielder = player.filter(|_| is_weapon);
        let element = blow.element.or_else(|| self.players[wielder?].character.weapon.element);
        let (matchup, is_critical) =
            (Element::matchup(element, enemy.kind.element), self.roll_critical(blow.cause));
        let percentages = [
            blow.damage_percent,
            match matchup {
                Matchup::Weak => RULES.weak_percent,
                Matchup::Even => 100,
                Matchup::Strong => RULES.strong_percent,
            },
            if is_critical { RULES.crit_percent } else { 100 },
            if is_elite { 100 + self.stat_of(caster, Stat::EliteDamage) } else { 100 },
            100 + weakness,
            exposure_percent,
            100 - armour.min(RULES.most_armour_percent),
        ];
        let amount = scaled(power, percentages);
        let enemy = self.enemies.at_mut(index);
        let overturns = blow.is_from_above && enemy.kind.is(Trait::Shelled);
        enemy.wound(amount, knockback * facing.sign(), knockback >= GUARD_BREAK || overturns);
        enemy.wounded_by = player.or(enemy.wounded_by);
        blow.ailment.into_iter().for_each(|ailment| enemy.ailments.add(ailment, power));
        self.events.push_for(
            id,
            Event::EnemyHurt {
                at,
                harm: Harm { amount, matchup, is_critical, exposure_percent, source },
            },
        );
        if let Some(wielder) = wielder {
            let is_heavy = is_critical || enemy.hp <= 0 || knockback >= GUARD_BREAK;
            self.clock.freeze = self.clock.freeze.max(if is_heavy { 5 } else { 2 });
            for trigger in self.players[wielder].count_hit(is_critical).into_iter().flatten() {
                self.trigger(wielder, trigger, Some(id));
            }
        }
    }

    fn hit_player(&mut self, id: PlayerId, blow: Blow) {
        let Cause { source, facing, power, .. } = blow.cause;
        let crit_percent = if self.roll_critical(blow.cause) { RULES.crit_percent } else { 100 };
        let player = &mut self.players[id];
        player.begin_mercy();
        if player.character.boons.spend_ward() {
            return self.events.push_for(id, Event::Blocked { at: player.chest() });
        }
        let harm_percent = 100
            + player.character.difficulty.penalties().harm_percent
            + player.character.boons.harm_percent();
        let unarmoured = [blow.damage_percent, harm_percent, crit_percent]
            .iter()
            .fold(i64::from(power), |harm, &percent| harm * i64::from(percent))
            / 1_000_000;
        player.lose_hp(
            scaled(unarmoured.min(MOST_DAMAGE) as i32, [100 - player.character.armour_percent()]),
            source,
            self.events,
        );
        player.reel(blow.knockback * facing.sign());
        blow.ailment.into_iter().for_each(|ailment| player.ailments.add(ailment, power));
        self.clock.freeze = HURT_FREEZE_TICKS;
        self.rob(id, blow.cause.caster);
        self.trigger(id, Trigger::Hurt, None);
    }

    fn rob(&mut self, victim: PlayerId, by: Option<ActorId>) {
        let Some(ActorId::Enemy(serial)) = by else { return };
        let thief = self.enemies.get_mut(serial).filter(|it| it.kind.is(Trait::Thief));
        let gold = &mut self.players[victim].character.gold;
        if let (Some(thief), taken @ 1..) = (thief, (*gold * RULES.stolen_percent + 99) / 100) {
            (*gold, thief.stolen) = (*gold - taken, thief.stolen + taken);
            self.events.push_for(victim, Event::Robbed(taken));
        }
    }
}

/// More than anything has health, and little enough to take a percentage of.
const MOST_DAMAGE: i64 = 10_000_000;

/// Rounded, and never under 1.
fn scaled<const N: usize>(power: i32, percentages: [i32; N]) -> i32 {
    let hundredths = percentages
        .iter()
        .filter(|&&percent| percent != 100)
        .fold(i64::from(power) * 100, |damage, &percent| damage * i64::from(percent) / 100);
    ((hundredths + 50) / 100).clamp(1, MOST_DAMAGE) as i32
}
