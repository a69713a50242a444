//! All the enemies of a floor. Only those in and next to a player's cell cost anything.

use std::collections::BTreeMap;

use rand::{RngExt, seq::IteratorRandom};
use serde::{Deserialize, Serialize};

use super::{Enemy, brain::Deed, senses::Senses, trail::Moves};
use crate::{
    base::{Stream, Ticks, TilePos},
    content::{Effect, EnemyKind, Gait, Id, RULES, Rank, sprite},
    dungeon::Spawn,
    sim::{
        Difficulty, Event, Level, Shift, Strike, Team, actor::opponents_of, event::Events,
        player::Players,
    },
};

/// Of one team, winding up or striking. A second player draws one more.
const MOST_ATTACKERS: u32 = 2;
const SEARCHES_PER_TICK: u32 = 2;
/// A hunter on the trail stays awake this far from a player.
const TRAIL_CELLS: i32 = 3;
/// An enemy that has not seen its target for this long is no part of a fight.
const DISENGAGED_AFTER: Ticks = 60;
const QUIET_AFTER: Ticks = 70;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Enemies {
    /// In order of serial number.
    awake: Vec<Enemy>,
    /// By cell.
    asleep: BTreeMap<TilePos, Vec<Enemy>>,
    /// The players' cells when they were last sorted.
    centres: Vec<TilePos>,
    serials: u32,
    /// A player has left the first room, stirred a guardian, or drawn blood.
    is_disturbed: bool,
    last_fight: Option<Ticks>,
    #[serde(skip)]
    moves: Moves,
}

impl Enemies {
    pub fn awake(&self) -> &[Enemy] {
        &self.awake
    }

    /// Those that are awake and on the tower's team.
    pub fn hostile(&self) -> impl Iterator<Item = &Enemy> {
        self.awake.iter().filter(|enemy| enemy.team == Team::Tower)
    }

    pub fn all(&self) -> impl Iterator<Item = &Enemy> {
        self.awake.iter().chain(self.asleep.values().flatten())
    }

    pub fn guardian(&self) -> Option<&Enemy> {
        self.awake.iter().find(|enemy| enemy.rank == Rank::Guardian)
    }

    pub fn guards_left(&self) -> usize {
        self.all().filter(|enemy| enemy.post.is_some()).count()
    }

    pub fn is_disturbed(&self) -> bool {
        self.is_disturbed
    }

    pub(in crate::sim) fn disturb(&mut self) {
        self.is_disturbed = true;
    }

    /// No fight has been going on for a moment.
    pub(in crate::sim) fn is_quiet(&self, now: Ticks) -> bool {
        self.last_fight.is_none_or(|tick| now >= tick + QUIET_AFTER)
    }

    /// There is something to watch, so the floor does not fall quiet before then.
    pub(in crate::sim) fn stay_loud_until(&mut self, tick: Ticks) {
        self.last_fight = self.last_fight.max(Some(tick));
    }

    pub(in crate::sim) fn note_danger(&mut self, strikes: &[Strike], now: Ticks) {
        let is_threat = |enemy: &Enemy| enemy.is_fighting() && enemy.unseen_for < DISENGAGED_AFTER;
        if self.hostile().any(is_threat) || strikes.iter().any(Strike::is_hostile) {
            self.stay_loud_until(now);
        }
    }

    pub(in crate::sim) fn count_awake(&self, kind: Id<EnemyKind>, team: Team) -> usize {
        self.awake.iter().filter(|enemy| enemy.kind == kind && enemy.team == team).count()
    }

    pub(in crate::sim) fn get(&self, serial: u32) -> Option<&Enemy> {
        Some(&self.awake[self.index_of(serial)?])
    }

    pub(in crate::sim) fn get_mut(&mut self, serial: u32) -> Option<&mut Enemy> {
        self.index_of(serial).map(|index| &mut self.awake[index])
    }

    pub(in crate::sim) fn at_mut(&mut self, index: usize) -> &mut Enemy {
        &mut self.awake[index]
    }

    /// Among those that are awake. It holds until one is removed, wakes or falls asleep.
    pub(in crate::sim) fn index_of(&self, serial: u32) -> Option<usize> {
        // In a crowd that was placed together the numbers run on, and no search is needed.
        let guess = serial.checked_sub(self.awake.first()?.serial)? as usize;
        if self.awake.get(guess).is_some_and(|enemy| enemy.serial == serial) {
            return Some(guess);
        }
        self.awake.binary_search_by_key(&serial, |enemy| enemy.serial).ok()
    }

    /// Those that are awake.
    pub(in crate::sim) fn iter_mut(&mut self) -> std::slice::IterMut<'_, Enemy> {
        self.awake.iter_mut()
    }

    pub(in crate::sim) fn all_mut(&mut self) -> impl Iterator<Item = &mut Enemy> {
        self.awake.iter_mut().chain(self.asleep.values_mut().flatten())
    }

    pub(in crate::sim) fn spawn(
        &mut self,
        Spawn { kind, facing, is_elite, post }: Spawn,
        at: TilePos,
        depth: u32,
        difficulty: Difficulty,
        random: &mut Stream,
    ) {
        let elite_percent = difficulty.penalties().elite_percent;
        let is_promoted =
            elite_percent > 0 && !kind.is_guardian() && random.random_range(0..100) < elite_percent;
        let enemy = Enemy::new(kind, at.floor(), facing, depth, is_elite || is_promoted);
        let has_affix = enemy.is_elite() && depth >= RULES.elite.first_affix_depth;
        let affix = has_affix.then(|| Id::all().choose(random)).flatten();
        self.place(Enemy { post, affix, ..enemy.under(difficulty) });
    }

    /// It falls asleep on the next tick if it is far from every player.
    pub(in crate::sim) fn place(&mut self, enemy: Enemy) {
        self.add_awake(enemy);
        self.centres.clear();
    }

    pub(in crate::sim) fn add_awake(&mut self, enemy: Enemy) {
        self.serials += 1;
        self.awake.push(Enemy { serial: self.serials, ..enemy });
    }

    pub(in crate::sim) fn remove(&mut self, serial: u32) {
        self.awake.retain(|enemy| enemy.serial != serial);
    }

    /// From those that are awake.
    pub(in crate::sim) fn take(&mut self, is_wanted: impl Fn(&Enemy) -> bool) -> Vec<Enemy> {
        self.awake.extract_if(.., |enemy| is_wanted(enemy)).collect()
    }

    pub(in crate::sim) fn dismiss_sleeping(&mut self, kind: Id<EnemyKind>) {
        self.asleep.values_mut().for_each(|sleepers| sleepers.retain(|enemy| enemy.kind != kind));
    }

    /// It leaves them all awake, until they are next sorted.
    pub(in crate::sim) fn go_round(&mut self, shift: Shift) {
        self.awake.extend(std::mem::take(&mut self.asleep).into_values().flatten());
        self.awake.iter_mut().for_each(|enemy| enemy.go_round(shift));
        self.centres.clear();
    }

    /// Becomes a disturbed floor that holds only these of another's enemies, which must be in their order.
    pub(in crate::sim) fn hold_only(&mut self, awake: Vec<Enemy>, of: &Enemies) {
        let (serials, moves) = (of.serials, std::mem::take(&mut self.moves));
        *self = Enemies { awake, serials, moves, is_disturbed: true, ..Enemies::default() };
    }

    pub(in crate::sim) fn wake_and_sleep(&mut self, level: &Level, players: &Players) {
        let centres = players.all().iter().map(|player| level.cell_of(player.tile()));
        if centres.clone().eq(self.centres.iter().copied()) {
            return;
        }
        self.centres = centres.collect();
        let centres = || self.centres.iter();
        let is_near = |cell: TilePos| {
            centres().any(|it| (cell.x - it.x).abs() <= 1 && (cell.y - it.y).abs() <= 1)
        };
        for enemy in std::mem::take(&mut self.awake) {
            let cell = level.cell_of(enemy.feet.feet_tile());
            let is_on_the_trail = enemy.gait == Gait::Hunts
                && enemy.is_fighting()
                && centres().any(|&centre| cell.steps_to(centre) <= TRAIL_CELLS);
            // A guard wakes with its seal, wherever it has fallen to, or it would never be recalled.
            let bed = enemy.post.map_or(cell, |post| level.cell_of(post));
            if is_near(cell) || is_near(bed) || is_on_the_trail {
                self.awake.push(enemy);
            } else {
                self.asleep.entry(bed).or_default().push(enemy);
            }
        }
        let woken = self.asleep.extract_if(.., |&cell, _| is_near(cell));
        self.awake.extend(woken.flat_map(|(_, sleepers)| sleepers));
        self.awake.sort_by_key(|enemy| enemy.serial);
    }

    /// Each that is awake thinks and moves. Returns the serial number and effects of each that strikes.
    pub(in crate::sim) fn act(
        &mut self,
        level: &Level,
        players: &Players,
        tick: Ticks,
        random: &mut Stream,
        events: &mut Events,
    ) -> Vec<(u32, &'static [Effect])> {
        let [against_tower, against_heroes] = [Team::Tower, Team::Heroes].map(|team| {
            let is_needed = self.awake.iter().any(|enemy| enemy.team == team);
            let exposed =
                || opponents_of(team, players, self).filter(|other| other.is_exposed).collect();
            if is_needed { exposed() } else { Vec::new() }
        });
        let mut attacks_left = [Team::Tower, Team::Heroes].map(|team| {
            let holding = self.awake.iter().filter(|it| it.team == team && it.holds_a_turn());
            (MOST_ATTACKERS + players.standing().skip(1).count() as u32)
                .saturating_sub(holding.count() as u32)
        });
        let terrain = level.terrain();
        let mut senses = Senses {
            level,
            terrain,
            moves: &mut self.moves,
            opponents: &[],
            may_notice: self.is_disturbed,
            tick,
            searches_left: SEARCHES_PER_TICK,
            attacks_left: 0,
            random,
        };
        let mut blows = Vec::new();
        for enemy in &mut self.awake {
            for left in [&mut enemy.flash, &mut enemy.blocking, &mut enemy.poise, &mut enemy.riding]
            {
                *left = left.saturating_sub(1);
            }
            enemy.boons.count_down();
            // Lightning kills earlier in the tick, and the dead are taken away only at its end.
            if enemy.hp <= 0 || enemy.sits_out(tick) {
                continue;
            }
            senses.opponents =
                if enemy.team == Team::Tower { &against_tower } else { &against_heroes };
            let attacks_left = &mut attacks_left[usize::from(enemy.team != Team::Tower)];
            senses.attacks_left = *attacks_left;
            let deed = enemy.think(&enemy.kind.row().attacks, &mut senses);
            *attacks_left = senses.attacks_left;
            let stirred = enemy.stir_affix(matches!(deed, Some(Deed::Struck(_))));
            blows.extend(stirred.map(|effects| (enemy.serial, effects)));
            match deed {
                Some(Deed::Escaped) => events.show(sprite!("fx/blink"), enemy.feet, enemy.facing),
                Some(Deed::Noticed) => {
                    events.push_for(enemy.id(), Event::Noticed { at: enemy.bounds().centre() })
                }
                Some(Deed::WoundUp) => events.push_for(enemy.id(), Event::WoundUp),
                Some(Deed::Struck(effects)) => blows.push((enemy.serial, effects)),
                None => {}
            }
            enemy.slide(terrain);
        }
        blows
    }
}
