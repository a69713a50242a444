//! What a thorough search is looking for, so that it can give up a flight that has missed.

use std::sync::LazyLock;

use super::{Grip, Span, envelope::highest_arc};
use crate::{
    base::{Area, Sub, TILE, px},
    motion::{Body, feel::*},
};

/// For a speed that falls between two of the arc's, and a stop that ends on a whole pixel.
const SLACK_TICKS: i32 = 2;
/// A jump can clip a corner in each row that it rises through, and be nudged round it.
const NUDGES: Sub = px(3 * CORNER_NUDGE_PX);
/// How far a body in the air goes on after the key is let go, up to the whole pixel on which it stops.
const DRIFT: Sub = {
    let braking_ticks = RUN_SPEED.0 / (RUN_BRAKING.0 * AIR_CONTROL_PERCENT / 100) + 1;
    Sub(RUN_SPEED.0 * braking_ticks / 2 + px(1).0)
};

/// The speed and height on each tick of the highest flight there is, until it can fall no faster.
static ARC: LazyLock<Vec<(Sub, Sub)>> = LazyLock::new(|| {
    let arc = [(-SPRING_SPEED, Sub::ZERO)].into_iter().chain(highest_arc(SPRING_SPEED));
    arc.take_while(|&(speed, _)| speed < FALL_SPEED).collect()
});

/// A stretch that the feet must come to, at this height or above.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Aim {
    left: Sub,
    right: Sub,
    lowest: Sub,
}

impl Aim {
    pub fn at_footing(Span { tiles, grip }: Span) -> Aim {
        Aim::at(tiles, if grip == Grip::Hang { HAND_HEIGHT } else { Sub::ZERO })
    }

    /// At tiles that the feet may hang below by so much.
    pub(super) fn at(tiles: Area, below: Sub) -> Aim {
        Aim {
            left: TILE * tiles.first.x - BODY.half_width,
            right: TILE * (tiles.last.x + 1) + BODY.half_width,
            lowest: TILE * (tiles.last.y + 1) + below,
        }
    }

    /// `false` only if no keys could bring this body, which is in the air, to any of them.
    /// It knows nothing of walls, water or spring caps. `last_steer` is the direction that will be
    /// held to the end, if no turn is left.
    pub(super) fn is_any_in_reach(aims: &[Aim], body: &Body, last_steer: Option<i32>) -> bool {
        let arc = ARC.as_slice();
        let now = match body.velocity.y {
            FALL_SPEED => arc.len() - 1,
            own => arc.partition_point(|&(speed, _)| speed <= own).saturating_sub(1),
        };
        let is_rising = arc[now].0 < Sub::ZERO;
        let apex =
            if is_rising { arc.partition_point(|&(speed, _)| speed < Sub::ZERO) - 1 } else { now };
        aims.iter().any(|aim| {
            let gap = (aim.left - body.feet.x).max(body.feet.x - aim.right);
            let gap = if is_rising { gap - NUDGES } else { gap };
            let toward = (aim.left - body.feet.x).signum();
            if gap > DRIFT && last_steer.is_some_and(|x| x != toward) {
                return false;
            }
            let then = apex.max(now + (gap.0 / RUN_SPEED.0 - SLACK_TICKS).max(0) as usize);
            let last = then.min(arc.len() - 1);
            body.feet.y + arc[last].1 - arc[now].1 + FALL_SPEED * (then - last) as i32 <= aim.lowest
        })
    }
}
