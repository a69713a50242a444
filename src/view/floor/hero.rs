//! Which picture of the hero to show.

use super::actors::{draw_ailments, draw_auras, draw_player_number};
use crate::{
    base::{Point, Px, Rect, Side, Sub, Ticks, px},
    content::{FoundMove, SpriteId, Swing, Tile, sprite},
    motion::{
        Stance,
        feel::{APEX_SPEED, ROLL_TICKS},
    },
    render::{Canvas, Color, Paint},
    sim::{Act, CHARGE_TICKS, Character, Event, Player, PlayerId, Viewpoint},
};

const MOST_MOTES: usize = 12;
const LANDING_TICKS: Ticks = 8;
const FLIP_TICKS: u8 = 22;
const KICK_TICKS: u8 = 12;
pub(super) const DYING_TICKS: Ticks = 56;
/// A slower landing than this does not bend the knees.
const HARD_LANDING: Sub = Sub(900);
/// Two who stand so near are each drawn a little aside, or one would hide the other.
const CROWDED: Sub = px(8);
const ASIDE_PX: i32 = 4;
const HUB_SAG_PX: i32 = 14;
const LIGHT_RADIUS_PX: i32 = 92;

#[derive(Clone, Debug)]
pub(super) struct HeroPose {
    landing_left: Ticks,
    running_for: Ticks,
    dead_for: Ticks,
    /// The body hangs with its feet at a hub, and is drawn lower, with its hands there.
    sag_px: i32,
    aside_px: i32,
    /// At the last tick and the one before, to draw between them.
    feet: [Point; 2],
}

impl HeroPose {
    pub fn new(player: &Player) -> HeroPose {
        HeroPose {
            landing_left: 0,
            running_for: 0,
            dead_for: 0,
            sag_px: 0,
            aside_px: 0,
            feet: [player.body.feet; 2],
        }
    }

    /// Where the feet are, a fraction of the way toward the next tick.
    pub fn at(&self, fraction: f32) -> Px {
        Px::between(self.feet[1], self.feet[0], fraction).offset(self.aside_px, self.sag_px)
    }

    pub fn observe(&mut self, world: Viewpoint) {
        let (feet, was_put) =
            (world.hero.body.feet, world.own_events().any(|it| *it == Event::Moved));
        self.feet = [feet, if was_put { feet } else { self.feet[0] }];
        let landed_hard =
            |event: &Event| matches!(event, Event::Landed { speed } if *speed > HARD_LANDING);
        self.landing_left = match world.own_events().any(landed_hard) {
            true => LANDING_TICKS,
            false => self.landing_left.saturating_sub(1),
        };
        let is_moving = world.hero.body.velocity.x != Sub::ZERO;
        self.running_for = if is_moving { self.running_for + 1 } else { 0 };
        let hangs = world.hero.body.stance == Stance::Ladder
            && world.terrain().tile(world.hero.tile()) == Tile::Hub;
        self.sag_px = (self.sag_px + if hangs { 2 } else { -3 }).clamp(0, HUB_SAG_PX);
        let from_partner = world.partner().map(|partner| feet - partner.body.feet);
        let aside =
            from_partner.filter(|gap| gap.length() < CROWDED && !is_moving).map_or(0, |gap| {
                Side::of(gap.x.signum()).unwrap_or(Side::BOTH[world.hero.id.index()]).sign()
            });
        self.aside_px += (aside * ASIDE_PX - self.aside_px).signum();
        self.dead_for = if world.hero.is_down() { self.dead_for + 1 } else { 0 };
    }

    pub fn draw(&self, canvas: &mut Canvas, world: Viewpoint, fraction: f32, flashes: bool) {
        let at = self.at(fraction);
        let ((picture, frame), flipped) = (self.frame(world), world.hero.body.facing == Side::Left);
        canvas.light(at.offset(0, -12), LIGHT_RADIUS_PX, Color::of('7').faded(0.26));
        // A boon with no aura of its own leaves an after-image in its colour.
        let lag = -world.hero.body.velocity.x.pixel() * 2;
        for (boon, _) in world
            .hero
            .character
            .boons
            .iter()
            .filter(|(boon, _)| boon.aura.is_none() && !boon.is_wager)
        {
            for (dx, dy) in [(lag - 1, 0), (lag + 1, 0), (lag * 2, -1)] {
                canvas.draw(
                    picture,
                    frame,
                    at.offset(dx, dy),
                    Paint::flat(Color::of(boon.color).faded(0.5)).flipped(flipped),
                );
            }
        }
        let is_blinking = world.outcome().is_none()
            && !world.hero.is_down()
            && if flashes { world.hero.mercy / 4 % 2 == 1 } else { world.hero.mercy > 0 };
        canvas.draw(
            picture,
            frame,
            at,
            paint_of(world.hero).faded(if is_blinking { 0.5 } else { 1.0 }),
        );
        if let Act::Charging { elapsed } = world.hero.act {
            draw_charge(canvas, at.offset(0, -12), elapsed, world.tick());
        }
        if world.partner().is_some() {
            draw_player_number(
                canvas,
                world.hero.id,
                // Side by side, for two who stand in one place.
                at.offset(
                    [-3, 3][world.hero.id.index()],
                    if world.hero.is_down() { -22 } else { -39 },
                ),
            );
        }
        draw_motes(canvas, &world.hero.character, at, world.tick());
        draw_auras(canvas, &world.hero.character.boons, at, world.tick());
        draw_ailments(canvas, world.hero.ailments.kinds(), at, world.tick());
    }

    /// Again, over whatever bursts in a fight.
    pub fn draw_through_blasts(&self, canvas: &mut Canvas, world: Viewpoint, fraction: f32) {
        if !world.is_calm() {
            // Faint enough that a blink still shows.
            let opacity = if world.hero.mercy > 0 { 0.4 } else { 0.7 };
            let ((picture, frame), paint) = (self.frame(world), paint_of(world.hero));
            canvas.draw(picture, frame, self.at(fraction), paint.faded(opacity));
        }
    }

    /// Whatever part of the hero the foreground covers, as a silhouette.
    pub fn draw_hidden(&self, canvas: &mut Canvas, world: Viewpoint, fraction: f32) {
        let (picture, frame) = self.frame(world);
        let paint = Paint { masked: true, ..Paint::flat(Color::of('E')) };
        canvas.draw(
            picture,
            frame,
            self.at(fraction),
            paint.flipped(world.hero.body.facing == Side::Left),
        );
    }

    fn frame(&self, world: Viewpoint) -> (SpriteId, usize) {
        let (sprite, frame) = self.first_heros_frame(world);
        (world.hero.character.hero.twin_of(sprite), frame)
    }

    fn first_heros_frame(&self, world: Viewpoint) -> (SpriteId, usize) {
        let (hero, body) = (world.hero, &world.hero.body);
        let looped = |sprite: SpriteId, tick| (sprite, sprite.looped(tick));
        let once = |sprite: SpriteId, elapsed, duration| (sprite, sprite.once(elapsed, duration));
        match hero.act {
            _ if hero.is_down() => return once(sprite!("hero/death"), self.dead_for, DYING_TICKS),
            _ if world.has_left() => return looped(sprite!("hero/enter"), world.tick()),
            _ if hero.spiked + hero.stunned > 0 => {
                return (sprite!("hero/hurt"), (world.tick() / 6) as usize);
            }
            Act::Swinging { stroke, progress } => {
                return swing_frame(hero.character.weapon.class.swing(stroke), progress / 100);
            }
            Act::Casting { elapsed: 0..2, .. } => return (sprite!("hero/cast"), 1),
            Act::Casting { .. } => {
                return (sprite!("hero/cast"), 2 + world.tick() as usize / 4 % 2);
            }
            Act::Drinking { elapsed } => return once(sprite!("hero/drink"), elapsed, 24),
            Act::Charging { .. }
                if body.stance == Stance::Ground && body.velocity.x == Sub::ZERO =>
            {
                return (hero.character.weapon.class.special.sprite, 0);
            }
            Act::Charging { .. } | Act::Free => {}
        }
        match hero.agility.latest().filter(|_| body.stance == Stance::Air) {
            Some((FoundMove::AirDash, age)) if body.roll_progress().is_some() => {
                return looped(sprite!("hero/dash"), age.into());
            }
            Some((FoundMove::SecondJump, age @ ..FLIP_TICKS)) => {
                return once(sprite!("hero/flip"), age.into(), FLIP_TICKS.into());
            }
            Some((FoundMove::WallJump, age @ ..KICK_TICKS)) => {
                return once(sprite!("hero/wall_kick"), age.into(), KICK_TICKS.into());
            }
            Some((FoundMove::Slam, age)) => return looped(sprite!("hero/slam"), age.into()),
            _ => {}
        }
        if let Some(elapsed) = body.roll_progress() {
            return once(sprite!("hero/roll"), elapsed.into(), ROLL_TICKS.into());
        }
        let forward_speed = body.velocity.x * body.facing.sign();
        match body.stance {
            Stance::Ladder => (sprite!("hero/climb"), (body.feet.y.pixel() / 8) as usize),
            Stance::Air if body.velocity.y < -APEX_SPEED => {
                looped(sprite!("hero/jump"), world.tick())
            }
            Stance::Air if body.velocity.y < APEX_SPEED * 2 => looped(sprite!("hero/apex"), 0),
            Stance::Air => looped(sprite!("hero/fall"), world.tick()),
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
            Stance::Ground if hero.input.y() > 0 => looped(sprite!("hero/crouch"), 0),
            Stance::Ground if hero.input.y() < 0 => looped(sprite!("hero/look_up"), 0),
            Stance::Ground => looped(sprite!("hero/idle"), world.tick()),
        }
    }
}

/// Two frames of wind-up and the blow. Two of follow-through go by quickly, and two of recovery take the rest.
fn swing_frame(swing: &Swing, elapsed: Ticks) -> (SpriteId, usize) {
    let frame = match elapsed.checked_sub(swing.windup) {
        None => elapsed * 2 / swing.windup,
        Some(after) => {
            let quick =
                (swing.strike.ticks.min(swing.recovery) / 3).max(2).min(swing.recovery / 4).max(1);
            match after.checked_sub(3 * quick) {
                None => 2 + after / quick,
                Some(late) => {
                    5 + (late * 2 / swing.recovery.saturating_sub(3 * quick).max(1)).min(1)
                }
            }
        }
    };
    (swing.sprite, frame as usize)
}

/// One for each relic, in its family's colour. They go round as a flat ring, and the main family gives a glow.
fn draw_motes(canvas: &mut Canvas, character: &Character, feet: Px, tick: Ticks) {
    let Some(main) = character.main_family() else { return };
    let glow = Color::of(main.color()).faded(0.04 * character.relics_of(main).min(7) as f32);
    canvas.blob(feet.offset(0, -11), 20, Paint::glowing(glow));
    let count = character.relics.len().min(MOST_MOTES);
    for (number, relic) in character.relics.iter().take(count).enumerate() {
        let share = (tick % 150) as f32 / 150.0 + number as f32 / count as f32;
        let (sin, cos) = (share * std::f32::consts::TAU).sin_cos();
        let (at, size) =
            (feet + Px::rounded([cos * 11.0, sin * 2.5 - 28.0]), 1 + i32::from(sin > 0.0));
        canvas.fill(Rect::around(at, size, size), Color::of(relic.families[0].color()));
    }
}

/// Sparks close in while the special is charged, and then circle.
fn draw_charge(canvas: &mut Canvas, chest: Px, elapsed: Ticks, tick: Ticks) {
    let share = elapsed as f32 / CHARGE_TICKS as f32;
    let color = Color::of(if elapsed == CHARGE_TICKS { 'n' } else { 'F' });
    canvas.blob(chest, 22, Paint::glowing(color.faded(0.4 * share * share)));
    for spark in 0..6 {
        let (sin, cos) =
            ((tick % 1000) as f32 * 0.16 + spark as f32 * std::f32::consts::TAU / 6.0).sin_cos();
        let at = chest + Px::rounded([cos, sin].map(|it| it * (34.0 - 19.0 * share)));
        canvas.fill(Rect::around(at, 2, 2), color.faded(share * 1.5));
    }
}

fn paint_of(player: &Player) -> Paint {
    Paint::ACTOR.flipped(player.body.facing == Side::Left).recoloured(player.id == PlayerId::SECOND)
}
