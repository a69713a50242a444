//! What a floor's twisted rule sets off.

use rand::seq::IndexedRandom;

use super::{Cause, Enemy, EnemyState, PlayerId, Source, Team, World, combat::Combat};
use crate::{
    base::{Point, Side, Ticks, TilePos},
    content::{Burden, Effect, EnemyKind, Id, RULES},
    dungeon::FloorKind,
};

const PURSUER_EVERY: Ticks = 1200;
/// Out of sight, but not far.
const PURSUER_TILES: std::ops::RangeInclusive<i32> = 16..=26;
/// The damage on floor 1 of what a rule sets off.
const RULE_DAMAGE: i32 = 10;

impl World {
    /// A rule waits, as enemies do, until a player has left the first room.
    pub(super) fn enforce_rule(&mut self) {
        for burden in self.difficulty().burdens() {
            match burden {
                _ if !self.enemies.is_disturbed() => {}
                Burden::Every(ticks, effects) if self.tick().is_multiple_of(*ticks) => {
                    let places = Vec::from_iter(self.players.standing().map(|it| it.body.feet));
                    places.into_iter().for_each(|feet| self.combat().set_off(effects, feet));
                }
                Burden::Pursuer(_)
                    if matches!(self.level.kind, FloorKind::Guardian | FloorKind::Camp) => {}
                Burden::Pursuer(kind) if self.tick().is_multiple_of(PURSUER_EVERY) => {
                    self.send_pursuer(*kind)
                }
                _ => {}
            }
        }
    }

    /// What is summoned sets nothing off, or there would be no end to it.
    pub(super) fn avenge(&mut self, slain: &Enemy) {
        for burden in self.difficulty().burdens().filter(|_| slain.kind.exp > 0) {
            match burden {
                Burden::OnDeath(effects) => self.combat().set_off(effects, slain.feet),
                Burden::Clockwork => {
                    _ = self.combat().pull_nearest(slain.feet.feet_tile(), i32::MAX)
                }
                _ => {}
            }
        }
    }

    fn send_pursuer(&mut self, kind: Id<EnemyKind>) {
        if self.enemies.count_awake(kind, Team::Tower) > 0 {
            return;
        }
        self.enemies.dismiss_sleeping(kind);
        let steps = self.terrain().open_space(self.players.standing().map(|it| it.safe_ground));
        let is_behind =
            |at: &&TilePos| steps[**at].is_some_and(|steps| PURSUER_TILES.contains(&steps.into()));
        let places = Vec::from_iter(self.level.reachable.iter().filter(is_behind));
        if let Some(&&at) = places.choose(&mut self.random.minds) {
            let mut pursuer = Enemy::new(kind, at.floor(), Side::Right, self.level.depth, false)
                .under(self.difficulty());
            pursuer.state = EnemyState::Chasing;
            self.enemies.place(pursuer);
        }
    }
}

impl Combat<'_> {
    /// A player has used the lever or winch at this place.
    pub(super) fn raise_alarm(&mut self, at: TilePos) {
        for burden in self.players[PlayerId::FIRST].character.difficulty.burdens() {
            if let Burden::OnPull(effects) = burden {
                self.set_off(effects, at.floor());
            }
        }
    }

    fn set_off(&mut self, effects: &'static [Effect], feet: Point) {
        let power = RULES.enemy_damage_percent.of(RULE_DAMAGE, self.level.depth);
        let cause = Cause {
            source: Source::Rule,
            caster: None,
            team: Team::Tower,
            feet,
            facing: Side::Right,
            power,
        };
        self.apply(effects, cause, None);
    }
}
