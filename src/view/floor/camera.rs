//! Follows the hero, and looks ahead.

use crate::{
    base::{Point, Px, Rect, Sub, Ticks},
    motion::{Body, Stance, feel::FALL_SPEED},
    render::SMALLEST_CANVAS,
};

/// The hero may move this far without the view moving.
const SLACK_PX: i32 = 10;
const LEAD_PX: f32 = 34.0;
const EYE_HEIGHT_PX: f32 = 36.0;
/// A jump of full height leaves the view where it is.
const JUMP_SLACK_PX: f32 = 56.0;
const FALL_LEAD_PX: f32 = 116.0;
/// If the hero is put farther away than this, the view cuts rather than glides.
const CUT_PX: i32 = 240;
const PEEK_PX: f32 = 70.0;
/// The most that the view leans toward what a lever works, across and up or down.
const GLANCE_PX: [f32; 2] = [120.0, 50.0];
const PEEK_AFTER: Ticks = 18;

/// Sideways the view is tied to the hero's own pixel, so that the two never shiver against each
/// other. Only the lead is eased.
#[derive(Clone, Debug)]
pub(super) struct Camera {
    anchor_x: i32,
    ground_y: f32,
    /// The lead and the height of the view's centre, at the last tick and the one before.
    eased: [[f32; 2]; 2],
    /// How far it leans, at those two ticks.
    glance: [[f32; 2]; 2],
    peeking: Ticks,
    shake_px: f32,
    tick: Ticks,
}

impl Camera {
    pub fn on(feet: Point) -> Camera {
        let feet = Px::from(feet);
        let eased = [[0.0, feet.y as f32 - EYE_HEIGHT_PX]; 2];
        Camera {
            anchor_x: feet.x,
            ground_y: feet.y as f32,
            eased,
            glance: [[0.0; 2]; 2],
            peeking: 0,
            shake_px: 0.0,
            tick: 0,
        }
    }

    /// `looking` is the sign of the up or down that is held.
    pub fn follow(&mut self, body: &Body, looking: i32) {
        let feet = Px::from(body.feet);
        if (feet.x - self.anchor_x).abs() + (feet.y - self.ground_y as i32).abs() > CUT_PX {
            *self = Camera::on(body.feet);
        }
        let [mut lead, mut y] = self.eased[0];
        let anchor_x = self.anchor_for(feet.x);
        if (anchor_x - self.anchor_x).abs() > SLACK_PX {
            // The hero was put somewhere else: glide there.
            lead -= (anchor_x - self.anchor_x) as f32;
        }
        self.anchor_x = anchor_x;
        self.eased[1] = [lead, y];

        let is_still = body.stance == Stance::Ground && body.velocity.x == Sub::ZERO;
        self.peeking = if is_still && looking != 0 { self.peeking + 1 } else { 0 };
        self.ground_y = match body.stance {
            Stance::Air => self.ground_y.clamp(feet.y as f32, feet.y as f32 + JUMP_SLACK_PX),
            Stance::Ground | Stance::Ladder => feet.y as f32,
        };
        let is_plunging = body.velocity.y == FALL_SPEED && self.ground_y <= feet.y as f32;
        let ahead = match body.stance {
            Stance::Air if is_plunging => FALL_LEAD_PX,
            Stance::Ladder => looking as f32 * 36.0,
            _ if self.peeking > PEEK_AFTER => looking as f32 * PEEK_PX,
            _ => 0.0,
        };
        y += (self.ground_y - EYE_HEIGHT_PX + ahead - y) * 0.085;
        if lead.abs() > LEAD_PX + 1.0 {
            lead += (lead.clamp(-LEAD_PX, LEAD_PX) - lead) * 0.14;
        } else if body.velocity.x != Sub::ZERO {
            lead += (body.facing.sign() as f32 * LEAD_PX - lead) * 0.03;
        }
        self.eased[0] = [lead, y];
        self.shake_px *= 0.84;
        self.tick += 1;
    }

    /// Leans the view until as much of `area` is in it as can be, or with none comes back.
    pub fn glance_at(&mut self, area: Option<Rect>) {
        let usual = [self.anchor_x as f32 + self.eased[0][0], self.eased[0][1]];
        let lean = |axis: usize| {
            let wanted = area.map_or(0.0, |area| {
                let (length, view) = ([area.w, area.h][axis], SMALLEST_CANVAS.exact()[axis]);
                let (off, slack) = (
                    area.centre().exact()[axis] - usual[axis],
                    (view - length as f32).max(0.0) / 2.0,
                );
                (off - off.clamp(-slack, slack)).clamp(-GLANCE_PX[axis], GLANCE_PX[axis])
            });
            self.glance[0][axis] + (wanted - self.glance[0][axis]) * 0.06
        };
        self.glance = [[0, 1].map(lean), self.glance[0]];
    }

    /// With a ring.
    pub fn carry(&mut self, right_px: i32) {
        self.anchor_x += right_px;
    }

    pub fn shake(&mut self, strength_px: f32) {
        self.shake_px = self.shake_px.max(strength_px);
    }

    /// The middle of the view, with the hero drawn at `hero_x`, a fraction of the way into a tick.
    pub fn centre(&self, hero_x: i32, fraction: f32) -> Px {
        let [now, before] =
            [0, 1].map(|tick| [0, 1].map(|axis| self.eased[tick][axis] + self.glance[tick][axis]));
        let eased =
            Px::rounded([0, 1].map(|axis| before[axis] + (now[axis] - before[axis]) * fraction));
        eased.offset(self.anchor_for(hero_x), 0)
    }

    pub fn tremor(&self) -> Px {
        let time = (self.tick % 1000) as f32;
        Px::rounded([(time * 2.1).sin(), (time * 2.9).cos()].map(|wave| wave * self.shake_px))
    }

    fn anchor_for(&self, hero_x: i32) -> i32 {
        self.anchor_x.clamp(hero_x - SLACK_PX, hero_x + SLACK_PX)
    }
}
