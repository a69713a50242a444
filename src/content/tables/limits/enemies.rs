//! The limits of enemies and their attacks.

use super::{
    Check, Checked, DISTANCE_PX, DURATION, PERCENT, SIZE_PX, SPEED, drops, each,
    effects::described, in_range, require, some, themes,
};
use crate::{
    base::{TILE_PX, Ticks},
    content::{
        Affix, Attack, AttackStep, Condition, DEPTHS, EnemyKind, Gait, GuardianKind, Idea, Pair,
        Rush, Trait,
    },
};

/// Time enough to see a blow coming, and to answer it.
const SHORTEST_WINDUP: Ticks = 24;
/// It would hardly leave the ground.
const SLOWEST_LEAP: i32 = 256;

impl Check for EnemyKind {
    fn check(&self) -> Checked {
        within!(DEPTHS => self.first_depth);
        within!(0..=1000 => self.weight, self.exp);
        within!(1..=10_000 => self.hp);
        within!(0..=200 => self.damage);
        within!(SPEED => self.speed.0);
        within!(DISTANCE_PX => self.sight_px, self.keeps_off_px);
        within!(SIZE_PX => self.size_px.0, self.size_px.1);
        if let Some(guardian) = &self.guardian {
            guardian.check()?;
            let needs_bait = !matches!(guardian.idea, Idea::Throne | Idea::Hourglass);
            require(
                self.attacks.iter().skip(1).any(|it| it.is_bait) || !needs_bait,
                "its idea needs an attack, after the first, with `is_bait`",
            )?;
            require(!self.themes.is_empty(), "a guardian needs a theme for its arena")?;
        } else {
            require(
                self.size_px.0 <= TILE_PX && self.size_px.1 <= 2 * TILE_PX,
                "`size_px` is over (16, 32), so it would not fit every standing place",
            )?;
        }
        require(
            self.sprites.hidden.is_some() || !self.is(Trait::Lurking),
            "one that lurks needs a sprite named `hidden`",
        )?;
        require(
            self.sprites.block.is_some() || !self.is(Trait::Shielded) && !self.is(Trait::Shelled),
            "one with a shield needs a sprite named `block`",
        )?;
        require(
            !self.follows_trails() || self.gait == Gait::Walks && !self.is_guardian(),
            "only a walker that is no guardian can leap or climb",
        )?;
        require(
            self.gait != Gait::Crawls || self.size_px.1 < TILE_PX,
            "one that crawls must be under a tile high",
        )?;
        each(&self.on_death)?;
        themes(&self.themes)?;
        drops(&self.drops)?;
        some("attacks", &self.attacks)?;
        require(!self.attacks[0].at_lever, "the first attack must need no lever")?;
        require(!self.attacks[0].is_bait, "the first attack must not be bait")?;
        require(self.attacks[0].when.is_empty(), "the first attack must have no `when`")
    }

    fn check_together(kinds: &[EnemyKind]) -> Checked {
        DEPTHS.into_iter().try_for_each(|leg| {
            let guardians =
                kinds.iter().filter(|kind| kind.is_guardian() && kind.first_depth == leg);
            let homes = Vec::from_iter(guardians.flat_map(|kind| &kind.themes));
            let is_shared = (1..homes.len()).any(|it| homes[..it].contains(&homes[it]));
            require(!is_shared, format!("leg {leg} has two guardians in one theme"))
        })
    }
}

impl Check for GuardianKind {
    fn check(&self) -> Checked {
        // With less, one that kept away from the levers could hardly win.
        within!(40..=100 => self.guard_percent);
        within!(100..=*PERCENT.end() => self.downed_percent);
        within!(1..=50 => self.fall_percent);
        within!(0..=24 => self.lag_ticks);
        within!(DURATION => self.downed_ticks, self.ploy_every);
        each(&self.ploy)?;
        some("backfire", &self.backfire)
    }
}

impl Check for Pair {
    fn check(&self) -> Checked {
        within!(DEPTHS => self.first_depth);
        require(self.front.gait == Gait::Walks, "the one in `front` must walk")?;
        require(!self.behind.is_guardian(), "a guardian fits only its arena")?;
        let share_a_theme = self.front.themes.iter().any(|it| self.behind.themes.contains(it));
        require(share_a_theme, "they have no theme in common")
    }
}

impl Check for Affix {
    fn check(&self) -> Checked {
        within!(0..=*DURATION.end() => self.rest_ticks);
        described(&self.effects, &self.description)
    }
}

impl Check for Attack {
    fn check(&self) -> Checked {
        within!(DISTANCE_PX => self.range_px.0, self.range_px.1);
        each(&self.when)?;
        each(&self.steps)?;
        let [AttackStep::WindUp(windup), .., AttackStep::Recover(_)] = self.steps[..] else {
            return Err("`steps` must begin with a WindUp and end with a Recover".to_owned());
        };
        in_range("WindUp", windup, SHORTEST_WINDUP..=*DURATION.end())
    }
}

impl Check for Condition {
    fn check(&self) -> Checked {
        match *self {
            Condition::HealthAtMost(percent) => in_range("HealthAtMost", percent, 1..=100),
            Condition::Nearer(pixels) | Condition::Farther(pixels) => {
                in_range("pixels", pixels, DISTANCE_PX)
            }
        }
    }
}

impl Check for AttackStep {
    fn check(&self) -> Checked {
        in_range("ticks", self.ticks(), DURATION)?;
        let AttackStep::Strike { rush, effects, .. } = self else { return Ok(()) };
        each(rush)?;
        each(effects)
    }
}

impl Check for Rush {
    fn check(&self) -> Checked {
        match *self {
            Rush::Leap(speed) => in_range("Leap", speed.0, SLOWEST_LEAP..=*SPEED.end()),
            Rush::Dive(speed) | Rush::Breach(speed) | Rush::Lunge(speed) | Rush::Retreat(speed) => {
                in_range("speed", speed.0, SPEED)
            }
        }
    }
}
