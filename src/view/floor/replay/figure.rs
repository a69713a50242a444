//! The hero of a past climb, drawn from footprints.

use super::super::hero::DYING_TICKS;
use crate::{
    base::{Px, Side, Ticks},
    campaign::replay::{Build, Footprint, PastClimb, Pose},
    content::{Hero, Id, SpriteId, WeaponClass, sprite},
    motion::feel::ROLL_TICKS,
    render::{Canvas, Color, Paint},
};

/// A footprint farther than this from the last was put there, and did not go there.
const LONGEST_STRIDE_PX: i32 = 24;
const STRIKE_TICKS: Ticks = 24;

#[derive(Clone, Copy)]
pub struct Figure {
    hero: Id<Hero>,
    class: Id<WeaponClass>,
    is_second: bool,
}

impl Figure {
    /// The first player, and the second if there was one.
    pub fn all_of(climb: &PastClimb) -> [Figure; 2] {
        let figure = |build: &Build, is_second| Figure {
            hero: Id::find(&build.hero).unwrap_or(Id::first()),
            class: Id::find(&build.weapon_class).unwrap_or(Id::first()),
            is_second,
        };
        [figure(&climb.build, false), figure(climb.partner.as_ref().unwrap_or(&climb.build), true)]
    }

    /// Where the feet are, a fraction of the way from the last but one footprint to the last.
    pub fn feet(track: &[Footprint], fraction: f32) -> Option<Px> {
        let now = track.last().filter(|it| it.pose != Pose::Away)?.feet();
        let back = track[track.len().saturating_sub(2)].feet() - now;
        let has_walked = back.x.abs() + back.y.abs() <= LONGEST_STRIDE_PX;
        Some(
            now + Px::rounded(back.exact().map(|it| it * (1.0 - fraction) * f32::from(has_walked))),
        )
    }

    pub fn draw(self, canvas: &mut Canvas, track: &[Footprint], fraction: f32, paint: Paint) {
        let (Some(last), Some(feet)) = (track.last(), Figure::feet(track, fraction)) else {
            return;
        };
        let (picture, frame) = self.frame(track, *last);
        canvas.draw(
            self.hero.twin_of(picture),
            frame,
            feet,
            paint.flipped(last.facing == Side::Left).recoloured(self.is_second),
        );
    }

    /// Pale and see-through, so that it is never taken for the hero or a foe, and rimmed, to show against the sky.
    pub fn draw_ghost(self, canvas: &mut Canvas, track: &[Footprint], fraction: f32) {
        for (dx, dy) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
            let rim = Paint::flat(Color::of('x').faded(0.55));
            canvas.moved(Px::new(dx, dy), |canvas| self.draw(canvas, track, fraction, rim));
        }
        self.draw(canvas, track, fraction, Paint::PLAIN.faded(0.8));
        self.draw(canvas, track, fraction, Paint::flat(Color::of('A').faded(0.5)));
    }

    fn frame(self, track: &[Footprint], last: Footprint) -> (SpriteId, usize) {
        let recent = track.iter().rev().take(4 * DYING_TICKS as usize);
        let age = recent.take_while(|it| it.pose == last.pose).count() as Ticks - 1;
        let looped = |sprite: SpriteId| (sprite, sprite.looped(track.len() as Ticks));
        let once = |sprite: SpriteId, age, duration| (sprite, sprite.once(age, duration));
        match last.pose {
            Pose::Standing | Pose::Away => looped(sprite!("hero/idle")),
            Pose::Running => looped(sprite!("hero/run")),
            Pose::Rising => looped(sprite!("hero/jump")),
            Pose::Falling => looped(sprite!("hero/fall")),
            Pose::Climbing => (sprite!("hero/climb"), last.feet().y.unsigned_abs() as usize / 8),
            Pose::Rolling => once(sprite!("hero/roll"), age, ROLL_TICKS.into()),
            Pose::Striking => once(self.class.combo[0].sprite, age % STRIKE_TICKS, STRIKE_TICKS),
            Pose::Casting => once(sprite!("hero/cast"), age, 12),
            Pose::Hurt => (sprite!("hero/hurt"), age as usize / 6),
            Pose::Down => once(sprite!("hero/death"), age, DYING_TICKS),
            Pose::Leaving => looped(sprite!("hero/enter")),
        }
    }
}
