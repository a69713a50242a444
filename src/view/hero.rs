//! Which picture of the hero to show.

use super::{Sprite, sprite};
use crate::{
    base::{Sub, Ticks},
    motion::{
        Input, Stance,
        feel::{APEX_SPEED, ROLL_TICKS},
    },
    sim::{Event, World},
};

const LANDING_TICKS: Ticks = 8;
/// A slower landing than this does not bend the knees.
const HARD_LANDING: Sub = Sub(900);

#[derive(Clone, Debug, Default)]
pub(super) struct HeroPose {
    landing_left: Ticks,
    running_for: Ticks,
    looking: i32,
}

impl HeroPose {
    pub fn observe(&mut self, world: &World, input: Input) {
        let landed_hard =
            |event: &Event| matches!(event, Event::Landed { speed } if *speed > HARD_LANDING);
        self.landing_left = match world.events.iter().any(landed_hard) {
            true => LANDING_TICKS,
            false => self.landing_left.saturating_sub(1),
        };
        let is_moving = world.hero.body.velocity.x != Sub::ZERO;
        self.running_for = if is_moving { self.running_for + 1 } else { 0 };
        self.looking = input.y();
    }

    pub fn frame(&self, world: &World) -> (&'static Sprite, usize) {
        let (hero, body) = (&world.hero, &world.hero.body);
        let looped = |name, tick| (sprite(name), sprite(name).looped(tick));
        let once = |name, elapsed, duration| (sprite(name), sprite(name).once(elapsed, duration));
        if world.has_left {
            return looped("hero/enter", world.tick);
        } else if hero.spiked > 0 {
            return (sprite("hero/hurt"), (hero.spiked / 6) as usize);
        } else if let Some(elapsed) = body.roll_progress() {
            return once("hero/roll", elapsed.into(), ROLL_TICKS.into());
        }
        let forward_speed = body.velocity.x * body.facing.sign();
        match body.stance {
            Stance::Ladder => (sprite("hero/climb"), (body.feet.y.pixel() / 8) as usize),
            Stance::Air if body.velocity.y < -APEX_SPEED => looped("hero/jump", world.tick),
            Stance::Air if body.velocity.y < APEX_SPEED * 2 => looped("hero/apex", 0),
            Stance::Air => looped("hero/fall", world.tick),
            Stance::Ground
                if self.landing_left > 0
                    && (forward_speed == Sub::ZERO || self.landing_left > 5) =>
            {
                once("hero/land", LANDING_TICKS - self.landing_left, LANDING_TICKS)
            }
            Stance::Ground if forward_speed < Sub::ZERO => looped("hero/turn", 0),
            Stance::Ground if forward_speed > Sub::ZERO => looped("hero/run", self.running_for),
            Stance::Ground if self.looking > 0 => looped("hero/crouch", 0),
            Stance::Ground if self.looking < 0 => looped("hero/look_up", 0),
            Stance::Ground => looped("hero/idle", world.tick),
        }
    }
}
