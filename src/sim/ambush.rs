//! Rooms that shut until the fight is won. The bars never stay down on a fight that cannot be.

use super::{Ambush, Enemy, Event, Player, Team, World};
use crate::{
    base::{Area, TICKS_PER_SECOND, Ticks},
    content::{PartKind, sprite},
    motion::Stance,
};

/// With no foe wounded for this long, the bars rise, and there is no prize.
pub const LULL_TICKS: Ticks = 15 * TICKS_PER_SECOND;

impl World {
    /// Takes the foes of each ambush off the floor, until it is sprung.
    pub(super) fn set_ambushes(&mut self) {
        for index in 0..self.level.machines().len() {
            if self.trigger(index).is_some() {
                let room = self.level.machines()[index].area();
                let wave = self.enemies.take(|it| {
                    it.post.or(it.lair()).is_none() && room.contains(it.feet.feet_tile())
                });
                self.level.set_ambush(
                    index,
                    if wave.is_empty() { Ambush::Spent } else { Ambush::Set(wave) },
                );
            }
        }
    }

    fn trigger(&self, index: usize) -> Option<Area> {
        let machine = &self.level.machines()[index];
        let ambush = machine.room.parts().iter().find(|part| part.kind == PartKind::Ambush)?;
        Some(ambush.area.moved(machine.corner))
    }

    pub(super) fn work_ambushes(&mut self) {
        for index in 0..self.level.machines().len() {
            match self.level.machines()[index].ambush {
                Ambush::Spent => {}
                Ambush::Set(_) => self.spring_if_entered(index),
                Ambush::Sprung { since, last_blood } => self.watch_fight(index, since, last_blood),
            }
        }
    }

    fn spring_if_entered(&mut self, index: usize) {
        let (trigger, now) = (self.trigger(index), self.clock.tick);
        let is_in = |player: &Player| {
            player.body.stance == Stance::Ground
                && trigger.is_some_and(|it| it.contains(player.tile()))
        };
        let Some((id, at)) =
            self.players.standing().find(|it| is_in(it)).map(|it| (it.id, it.tile()))
        else {
            return;
        };
        if let Ambush::Set(wave) =
            self.level.set_ambush(index, Ambush::Sprung { since: now, last_blood: now })
        {
            for mut enemy in wave {
                self.events.show(sprite!("fx/summon"), enemy.feet, enemy.facing);
                // So that none strikes before it has been seen.
                enemy.daze();
                self.enemies.place(enemy);
            }
        }
        self.enemies.disturb();
        self.events.push(Event::Ambushed);
        self.combat().settle(index, [at]);
        let room = self.level.machines()[index].area();
        if self.players.partner_of(id).is_some_and(|it| !room.contains(it.tile())) {
            self.players.draw_to_partner(id.other(), &mut self.events);
        }
        // Or spikes would put them back outside the bars.
        if self.players.partner_of(id).is_some_and(|it| !room.contains(it.safe_ground)) {
            self.players[id.other()].safe_ground = self.players[id].safe_ground;
        }
    }

    fn watch_fight(&mut self, index: usize, since: Ticks, last_blood: Ticks) {
        let (room, now) = (self.level.machines()[index].area(), self.clock.tick);
        let is_inside =
            |enemy: &&Enemy| enemy.team == Team::Tower && room.contains(enemy.feet.feet_tile());
        let foes = || self.enemies.all().filter(is_inside);
        let last_blood = if foes().any(|foe| foe.flash > 0) { now } else { last_blood };
        let hero = self.players.standing().find(|player| room.contains(player.tile()));
        let victor = hero.filter(|_| foes().next().is_none()).map(|hero| (hero.id, hero.chest()));
        if victor.is_none() && hero.is_some() && now - last_blood < LULL_TICKS {
            self.level.set_ambush(index, Ambush::Sprung { since, last_blood });
            return;
        }
        self.level.set_ambush(index, Ambush::Spent);
        self.events.push(Event::BarsRose { is_won: victor.is_some() });
        if let Some((id, at)) = victor {
            self.dropper(id).open_chest(false, at);
        }
    }
}
