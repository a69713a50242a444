//! The tick: a short list of phases, each of which hands an owner what it needs.

use super::{ActorId, Enemy, EnemyState, Event, Player, Team, World};
use crate::{
    base::{TICKS_PER_SECOND, Ticks},
    content::{Gait, Tile, Trigger},
    motion::{Input, feel::HURT_BOX},
};

/// How long a guardian lets players be who have not left the spot where they came in.
const GUARDIAN_PATIENCE: Ticks = 10 * TICKS_PER_SECOND;

impl World {
    /// Takes an input for each player, in their order. One who has none does nothing.
    pub fn step(&mut self, inputs: &[Input]) {
        self.players.take_inputs(inputs);
        if self.clock.freeze > 0 {
            self.clock.freeze -= 1;
        } else {
            self.clock.tick += 1;
            if self.outcome().is_none() {
                self.play()
            } else {
                self.wind_down()
            }
            self.players.iter_mut().for_each(Player::forget_presses);
        }
        if self.players.all().len() > 1 && self.outcome().is_none() {
            self.keep_together();
        }
        self.events.end_tick();
    }

    fn play(&mut self) {
        self.move_players();
        self.explore();
        self.move_enemies();
        self.direct_guardian();
        self.work_traps();
        self.enforce_rule();
        self.combat().move_strikes();
        self.spill_props();
        self.combat().suffer_ailments();
        self.work_ambushes();
        self.take_away_the_dead();
        self.spoils.move_pickups(&mut self.players, &mut self.events);
        self.enemies.note_danger(self.strikes.all(), self.clock.tick);
        self.tend_the_fallen();
        self.interact();
    }

    fn wind_down(&mut self) {
        self.players.iter_mut().for_each(|player| player.fall(self.level.terrain()));
        self.strikes.clear();
    }

    fn move_players(&mut self) {
        for id in self.players.ids() {
            self.combat().take_turn(id);
        }
        self.spill_props();
    }

    pub(super) fn explore(&mut self) {
        let start = self.level.start;
        for id in self.players.ids() {
            let at = self.players[id].tile();
            if self.level.explore(at) && self.clock.tick > 0 {
                self.combat().trigger(id, Trigger::NewRoom, None);
            }
            let stirs_guardian = (at != start || self.clock.tick > GUARDIAN_PATIENCE)
                && self.enemies.guardian().is_some();
            if stirs_guardian || self.level.cell_of(at) != self.level.cell_of(start) {
                self.enemies.disturb();
            }
        }
    }

    fn move_enemies(&mut self) {
        let World { level, players, enemies, clock, random, events, .. } = self;
        enemies.wake_and_sleep(level, players);
        for (serial, effects) in enemies.act(level, players, clock.tick, &mut random.minds, events)
        {
            self.combat().cast(ActorId::Enemy(serial), effects);
        }
        self.combat().prick_enemies();
        self.enemies
            .iter_mut()
            .for_each(|enemy| enemy.keep_post(self.level.terrain(), &mut self.events));
    }

    fn work_traps(&mut self) {
        let World { level, players, enemies, clock, events, .. } = self;
        players.standing().for_each(|player| level.bear_player(&player.body, clock.tick, events));
        // One that only roams steps over plates, or a floor would empty itself.
        for enemy in enemies.awake().iter().filter(|it| it.is_fighting() && it.gait == Gait::Walks)
        {
            level.tread(enemy.feet.feet_tile(), Tile::Plate, clock.tick, events);
        }
        level.work_traps(clock.tick, events);
        for player in players.iter_mut() {
            if player.can_be_hit() && level.is_in_trap(player.body.feet, HURT_BOX, clock.tick) {
                player.suffer_trap(events);
            }
        }
    }

    pub(super) fn spill_props(&mut self) {
        for (kind, place) in self.props.take_struck() {
            let finder = self.players.nearest(place.floor());
            self.dropper(finder).spill(kind, place.centre());
        }
    }

    /// It waits until the tick's blows are over, so that effects still find whom they hit.
    fn take_away_the_dead(&mut self) {
        while let Some(enemy) = self.enemies.awake().iter().find(|enemy| enemy.hp <= 0).cloned() {
            if enemy.state != EnemyState::Gone {
                let Enemy { kind, feet, facing, .. } = enemy;
                self.events.push(Event::Slain { kind, feet, facing });
                if enemy.team == Team::Tower {
                    let slayer = self.players.credited_with(&enemy);
                    self.combat().trigger(slayer, Trigger::Kill, Some(enemy.id()));
                    self.players[slayer].character.boons.count_kill();
                    self.dropper(slayer).drop_spoils(&enemy);
                    if kind.is_guardian() {
                        self.end_bout();
                    }
                    enemy.dying_effects().for_each(|it| self.combat().cast(enemy.id(), it));
                    self.avenge(&enemy);
                    self.level.note_fight(feet.feet_tile());
                }
            }
            self.settle_stake(&enemy);
            self.enemies.remove(enemy.serial);
        }
    }
}
