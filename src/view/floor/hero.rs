//! Which picture of the hero to show.

use super::actors::draw_ailments;
use crate::{
    base::{Px, Side, Sub, Ticks},
    content::{SpriteId, sprite},
    motion::{
        Input, Stance,
        feel::{APEX_SPEED, ROLL_TICKS},
    },
    render::{Canvas, Color, Paint},
    sim::{Act, Event, Outcome, World},
};

const LANDING_TICKS: Ticks = 8;
const DYING_TICKS: Ticks = 56;
/// A slower landing than this does not bend the knees.
const HARD_LANDING: Sub = Sub(900);
const LIGHT_RADIUS_PX: i32 = 92;

#[derive(Clone, Debug, Default)]
pub(super) struct HeroPose {
    landing_left: Ticks,
    running_for: Ticks,
    dead_for: Ticks,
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
        self.dead_for += Ticks::from(matches!(world.outcome, Some(Outcome::Died(_))));
        self.looking = input.y();
    }

    pub fn draw(&self, canvas: &mut Canvas, world: &World, at: Px, flashes: bool) {
        let ((picture, frame), flipped) = (self.frame(world), world.hero.body.facing == Side::Left);
        canvas.light(at.offset(0, -12), LIGHT_RADIUS_PX, Color::of('7').faded(0.26));
        // A boon with no aura of its own leaves an after-image in its colour.
        let lag = -world.hero.body.velocity.x.pixel() * 2;
        for (boon, _) in world.character.boons.iter().filter(|(boon, _)| boon.aura.is_none()) {
            for (dx, dy) in [(lag - 1, 0), (lag + 1, 0), (lag * 2, -1)] {
                canvas.draw(
                    picture,
                    frame,
                    at.offset(dx, dy),
                    Paint::flat(Color::of(boon.color).faded(0.5)).flipped(flipped),
                );
            }
        }
        let is_blinking = world.outcome.is_none()
            && if flashes { world.hero.mercy / 4 % 2 == 1 } else { world.hero.mercy > 0 };
        canvas.draw(
            picture,
            frame,
            at,
            Paint::ACTOR.flipped(flipped).faded(if is_blinking { 0.5 } else { 1.0 }),
        );
        for aura in world.character.boons.iter().filter_map(|(boon, _)| boon.aura) {
            canvas.draw(aura, aura.looped(world.tick), at.offset(0, -12), Paint::PLAIN);
        }
        draw_ailments(canvas, world.hero.ailments.kinds(), at, world.tick);
    }

    /// Whatever part of the hero the foreground covers, as a silhouette.
    pub fn draw_hidden(&self, canvas: &mut Canvas, world: &World, at: Px) {
        let (picture, frame) = self.frame(world);
        let paint = Paint { masked: true, ..Paint::flat(Color::of('E')) };
        canvas.draw(picture, frame, at, paint.flipped(world.hero.body.facing == Side::Left));
    }

    fn frame(&self, world: &World) -> (SpriteId, usize) {
        let (hero, body) = (&world.hero, &world.hero.body);
        let looped = |sprite: SpriteId, tick| (sprite, sprite.looped(tick));
        let once = |sprite: SpriteId, elapsed, duration| (sprite, sprite.once(elapsed, duration));
        match (world.outcome, hero.act) {
            (Some(Outcome::Left), _) => return looped(sprite!("hero/enter"), world.tick),
            (Some(Outcome::Died(_)), _) => {
                return once(sprite!("hero/death"), self.dead_for, DYING_TICKS);
            }
            _ if hero.spiked + hero.stunned > 0 => {
                return (sprite!("hero/hurt"), (world.tick / 6) as usize);
            }
            (_, Act::Swinging { swing, progress }) => {
                return swing_frame(world, swing, progress / 100);
            }
            (_, Act::Casting { elapsed: 0..2, .. }) => return (sprite!("hero/cast"), 1),
            (_, Act::Casting { .. }) => {
                return (sprite!("hero/cast"), 2 + world.tick as usize / 4 % 2);
            }
            (_, Act::Drinking { elapsed }) => return once(sprite!("hero/drink"), elapsed, 24),
            (_, Act::Free) => {}
        }
        if let Some(elapsed) = body.roll_progress() {
            return once(sprite!("hero/roll"), elapsed.into(), ROLL_TICKS.into());
        }
        let forward_speed = body.velocity.x * body.facing.sign();
        match body.stance {
            Stance::Ladder => (sprite!("hero/climb"), (body.feet.y.pixel() / 8) as usize),
            Stance::Air if body.velocity.y < -APEX_SPEED => {
                looped(sprite!("hero/jump"), world.tick)
            }
            Stance::Air if body.velocity.y < APEX_SPEED * 2 => looped(sprite!("hero/apex"), 0),
            Stance::Air => looped(sprite!("hero/fall"), world.tick),
            Stance::Ground
                if self.landing_left > 0
                    && (forward_speed == Sub::ZERO || self.landing_left > 5) =>
            {
                once(sprite!("hero/land"), LANDING_TICKS - self.landing_left, LANDING_TICKS)
            }
            Stance::Ground if forward_speed < Sub::ZERO => looped(sprite!("hero/turn"), 0),
            Stance::Ground if forward_speed > Sub::ZERO => {
                looped(sprite!("hero/run"), self.running_for)
            }
            Stance::Ground if self.looking > 0 => looped(sprite!("hero/crouch"), 0),
            Stance::Ground if self.looking < 0 => looped(sprite!("hero/look_up"), 0),
            Stance::Ground => looped(sprite!("hero/idle"), world.tick),
        }
    }
}

/// Two frames of wind-up, then the blow, its follow-through and the recovery.
fn swing_frame(world: &World, swing: usize, elapsed: Ticks) -> (SpriteId, usize) {
    let class = world.character.weapon.class.row();
    let swing = &class.combo[swing % class.combo.len()];
    let frame = match elapsed.checked_sub(swing.windup) {
        None => elapsed * 2 / swing.windup,
        Some(after) => 2 + (after * 4 / swing.recovery).min(2),
    };
    (
        if world.hero.body.stance == Stance::Ground { swing.sprite } else { class.air_sprite },
        frame as usize,
    )
}
