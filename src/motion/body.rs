//! One tick of the hero's movement, from top to bottom.

use serde::{Deserialize, Serialize};

use super::{
    Action, Input,
    collision::{columns, overlaps_solid, slide_x, slide_y, touches_spikes},
    feel::*,
    medium::{Medium, jump_speed, rebound, swum},
};
use crate::{
    base::{Point, Side, Sub, TILE, TilePos, px},
    content::{Terrain, Tile},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stance {
    Ground,
    Air,
    Ladder,
}

/// What happened in a tick of movement.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Moved {
    pub jumped: bool,
    pub rolled: bool,
    /// The speed of the fall that ended.
    pub landed: Option<Sub>,
    pub bounced: bool,
    pub spiked: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Body {
    pub feet: Point,
    pub velocity: Point,
    pub stance: Stance,
    pub facing: Side,
    /// Never under `RUN_SPEED`, at which floors are proved.
    pub top_speed: Sub,
    /// The rise comes from a jump, so letting go cuts it short.
    jumping: bool,
    ticks: Countdowns,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Countdowns {
    coyote: u8,
    jump_buffer: u8,
    roll_buffer: u8,
    /// Runs through the roll and then through the rest after it.
    roll: u8,
    ladder_release: u8,
    ladder_lean: u8,
}

impl Body {
    pub fn at_rest(feet: Point, stance: Stance) -> Body {
        let ticks = Countdowns { ladder_lean: LADDER_LEAN_TICKS, ..Countdowns::default() };
        Body {
            feet,
            velocity: Point::ZERO,
            stance,
            facing: Side::Right,
            top_speed: RUN_SPEED,
            jumping: false,
            ticks,
        }
    }

    pub fn standing(at: TilePos) -> Body {
        Body::at_rest(at.floor(), Stance::Ground)
    }

    /// How many ticks of the roll have passed, while one lasts.
    pub fn roll_progress(&self) -> Option<u8> {
        self.is_rolling().then(|| ROLL_TICKS + ROLL_REST_TICKS - self.ticks.roll)
    }

    pub(super) fn is_rolling(&self) -> bool {
        self.ticks.roll > ROLL_REST_TICKS
    }

    pub fn is_dodging(&self) -> bool {
        self.ticks.roll > ROLL_REST_TICKS + ROLL_EXPOSED_TICKS
    }

    /// The standing place that bears the body, which may hang over its edge.
    pub fn standing_place(&self, terrain: &Terrain) -> Option<TilePos> {
        if self.stance != Stance::Ground {
            return None;
        }
        let middle = self.feet.feet_tile();
        let overlapped = columns(self.feet, BODY).map(|x| TilePos::new(x, middle.y));
        [middle].into_iter().chain(overlapped).find(|&at| terrain.is_standing_place(at))
    }

    /// Throws the body, as a blow does.
    pub fn knock(&mut self, velocity: Point) {
        *self = Body { velocity, facing: self.facing, ..Body::at_rest(self.feet, Stance::Air) };
    }

    /// Frees the hands from a ladder.
    pub fn let_go(&mut self) {
        if self.stance == Stance::Ladder {
            (self.stance, self.ticks.ladder_release) = (Stance::Air, LADDER_RELEASE_TICKS * 2);
        }
    }

    /// Whether a press of jump in the next tick would still find footing.
    pub(super) fn has_footing(&self) -> bool {
        self.stance != Stance::Air || self.ticks.coyote > 1
    }

    /// A jump from nothing. Letting go cuts it short, as it does any other.
    pub(super) fn spring(&mut self, speed: Sub) {
        self.ticks.roll = self.ticks.roll.min(ROLL_REST_TICKS);
        self.velocity = Point::new(self.velocity.x.clamp(-self.top_speed, self.top_speed), -speed);
        self.jumping = true;
    }

    /// A roll with no ground under it.
    pub(super) fn dash(&mut self, input: Input) {
        self.facing = Side::of(input.x()).unwrap_or(self.facing);
        (self.ticks.roll, self.jumping) = (ROLL_TICKS + ROLL_REST_TICKS + 1, false);
    }

    #[inline]
    pub fn step(&mut self, input: Input, terrain: &Terrain) -> Moved {
        let mut moved = Moved::default();
        self.count_down(input);
        self.catch_ladder(input, terrain);
        moved.rolled = self.start_roll(input);
        let medium = Medium::at(terrain, self.feet);
        moved.jumped = self.start_jump(input, terrain, medium);
        if self.stance == Stance::Ladder {
            self.climb(input, terrain);
        } else {
            self.run(input, terrain, medium);
            moved.landed = self.fall(input, terrain, medium);
            moved.bounced =
                moved.landed.take_if(|&mut fall| self.bounce(input, terrain, fall)).is_some();
        }
        moved.spiked = touches_spikes(terrain, self.feet);
        moved
    }

    #[inline]
    fn count_down(&mut self, input: Input) {
        let ticks = &mut self.ticks;
        // One more than the grace, since each is counted down before it is next looked at.
        let renew = |left: u8, again: bool, grace: u8| match again {
            true => grace + 1,
            false => left.saturating_sub(1),
        };
        ticks.coyote = renew(ticks.coyote, self.stance != Stance::Air, COYOTE_TICKS);
        ticks.jump_buffer =
            renew(ticks.jump_buffer, input.pressed.has(Action::Jump), JUMP_BUFFER_TICKS);
        ticks.roll_buffer = renew(ticks.roll_buffer, input.pressed.has(Action::Roll), BUFFER_TICKS);
        ticks.roll = ticks.roll.saturating_sub(1);
        ticks.ladder_release = ticks.ladder_release.saturating_sub(1);
    }

    #[inline]
    fn catch_ladder(&mut self, input: Input, terrain: &Terrain) {
        if input.y() == 0
            || self.stance == Stance::Ladder
            || self.ticks.ladder_release > 0
            || self.roll_progress().is_some()
        {
            return;
        }
        let steps_down = input.y() > 0 && self.stance == Stance::Ground;
        let mut feet = self.feet;
        if steps_down {
            if !terrain.is_climbable(feet.tile()) {
                return;
            }
            // Rock may flank the ladder's top, so the body lines up before it goes down.
            feet = Point::new(feet.tile().centre().x, feet.y + Sub::HAIR);
        }
        if holds_ladder(terrain, feet) {
            (self.feet, self.velocity, self.stance) = (feet, Point::ZERO, Stance::Ladder);
            self.jumping = false;
            self.ticks.ladder_lean = LADDER_LEAN_TICKS;
        }
    }

    #[inline]
    fn start_roll(&mut self, input: Input) -> bool {
        let starts =
            self.ticks.roll_buffer > 0 && self.ticks.roll == 0 && self.stance == Stance::Ground;
        if starts {
            self.facing = Side::of(input.x()).unwrap_or(self.facing);
            self.ticks.roll_buffer = 0;
            self.ticks.roll = ROLL_TICKS + ROLL_REST_TICKS;
        }
        starts
    }

    #[inline]
    fn start_jump(&mut self, input: Input, terrain: &Terrain, medium: Medium) -> bool {
        if self.ticks.jump_buffer == 0 || self.ticks.coyote == 0 {
            return false;
        }
        (self.ticks.jump_buffer, self.ticks.coyote) = (0, 0);
        if self.stance == Stance::Ladder {
            self.ticks.ladder_release = LADDER_RELEASE_TICKS;
        }
        let had_footing = self.stance != Stance::Air;
        self.stance = Stance::Air;
        if input.y() > 0
            && had_footing
            && let Some(sunk) = self.sunk(terrain)
        {
            self.feet = sunk;
            return false;
        }
        // A roll's speed stays out of the jump, or pits meant to be too wide could be cleared.
        self.ticks.roll = self.ticks.roll.min(ROLL_REST_TICKS);
        self.velocity = Point::new(
            self.velocity.x.clamp(-self.top_speed, self.top_speed),
            -jump_speed(terrain, self.feet, medium),
        );
        self.jumping = true;
        true
    }

    /// The feet just inside what they stand on, if it lets them through. A heel on the rock beside
    /// a platform slips off it, so that the drop does not turn into a jump.
    fn sunk(&self, terrain: &Terrain) -> Option<Point> {
        let left = TILE * self.feet.x.tile();
        let within_column =
            self.feet.x.clamp(left + BODY.half_width, left + TILE - BODY.half_width);
        let sunk = [self.feet.x, within_column].map(|x| Point::new(x, self.feet.y + Sub::HAIR));
        sunk.into_iter().find(|&feet| !overlaps_solid(terrain, feet, BODY))
    }

    fn climb(&mut self, input: Input, terrain: &Terrain) {
        let x = self.feet.x.approach(self.feet.tile().centre().x, LADDER_CENTRING_SPEED);
        let centring = x - self.feet.x;
        slide_x(terrain, &mut self.feet, BODY, centring);
        self.facing = Side::of(input.x()).unwrap_or(self.facing);
        let leans = input.x() != 0 && input.y() == 0;
        self.ticks.ladder_lean = if leans { self.ticks.ladder_lean - 1 } else { LADDER_LEAN_TICKS };

        if let Some(hub) = hub_in_reach(terrain, self.feet) {
            return self.hang_from(hub, input, terrain);
        }
        let from = self.feet.feet_tile();
        let speed = if input.y() > 0 { CLIMB_DOWN_SPEED } else { CLIMB_SPEED } * input.y();
        let blocked = slide_y(terrain, &mut self.feet, BODY, speed);
        let holds = holds_ladder(terrain, self.feet);
        if blocked && input.y() > 0 {
            self.stance = Stance::Ground;
        } else if !holds && input.y() < 0 {
            self.feet.y = TILE * from.y;
            self.stance = Stance::Ground;
        } else if !holds || self.ticks.ladder_lean == 0 {
            self.stance = Stance::Air;
        }
    }

    /// A hub leads nowhere, so up only holds on, and down lets go.
    fn hang_from(&mut self, hub: TilePos, input: Input, terrain: &Terrain) {
        let rise = self.feet.y.approach(hub.centre().y, LADDER_CENTRING_SPEED) - self.feet.y;
        slide_y(terrain, &mut self.feet, BODY, rise);
        if input.y() > 0 {
            self.let_go();
        } else if self.ticks.ladder_lean == 0 {
            self.stance = Stance::Air;
        }
    }

    #[inline]
    fn run(&mut self, input: Input, terrain: &Terrain, medium: Medium) {
        let (speed, top_speed) = (self.velocity.x, medium.slowed(self.top_speed));
        if self.roll_progress().is_some() {
            self.velocity.x = medium.slowed(ROLL_SPEED) * self.facing.sign();
        } else {
            self.facing = Side::of(input.x()).unwrap_or(self.facing);
            let gaining =
                input.x() != 0 && Sub::ZERO <= speed * input.x() && speed.abs() <= top_speed;
            let grip = if gaining { RUN_ACCELERATION } else { RUN_BRAKING };
            let grip =
                if self.stance == Stance::Air { grip * AIR_CONTROL_PERCENT / 100 } else { grip };
            self.velocity.x = speed.approach(top_speed * input.x(), grip);
        }
        let mut distance = self.velocity.x;
        if distance == Sub::ZERO && speed != Sub::ZERO {
            // A stop ends on a whole pixel, so that taps can line the body up exactly.
            let ahead = if speed > Sub::ZERO { px(1) - Sub::HAIR } else { Sub::ZERO };
            distance = px((self.feet.x + ahead).pixel()) - self.feet.x;
        }
        if slide_x(terrain, &mut self.feet, BODY, distance) {
            self.velocity.x = Sub::ZERO;
        }
    }

    #[inline]
    fn fall(&mut self, input: Input, terrain: &Terrain, medium: Medium) -> Option<Sub> {
        let speed = self.velocity.y;
        let gravity = match (self.jumping, input.held.has(Action::Jump)) {
            (true, true) if speed.abs() < APEX_SPEED => GRAVITY / 2,
            (true, false) if speed < Sub::ZERO => RELEASED_GRAVITY.min(GRAVITY - speed),
            _ => GRAVITY,
        };
        let speed = match medium {
            Medium::Water => swum(terrain, self.feet, speed, input),
            _ => (speed + gravity).min(FALL_SPEED),
        };
        let blocked = slide_y(terrain, &mut self.feet, BODY, speed);
        let stopped = blocked && (speed > Sub::ZERO || !self.round_corner(input, terrain));
        let grounded = stopped && speed > Sub::ZERO;
        let landed = (grounded && self.stance == Stance::Air).then_some(speed);
        self.velocity.y = if stopped { Sub::ZERO } else { speed };
        self.stance = if grounded { Stance::Ground } else { Stance::Air };
        self.jumping &= !stopped;
        landed
    }

    /// Returns whether a spring cap threw the landing back.
    fn bounce(&mut self, input: Input, terrain: &Terrain, fall: Sub) -> bool {
        let Some(speed) = rebound(terrain, self.feet, fall, input) else { return false };
        (self.velocity.y, self.stance, self.jumping) =
            (-speed, Stance::Air, input.held.has(Action::Jump));
        true
    }

    /// Slips a head that only clipped a ceiling round its corner, unless steered the other way.
    fn round_corner(&mut self, input: Input, terrain: &Terrain) -> bool {
        let column = self.feet.x.tile();
        let beside_corners = [
            TILE * column + BODY.half_width,
            TILE * (column + 1) - BODY.half_width,
            TILE * column - BODY.half_width,
            TILE * (column + 1) + BODY.half_width,
        ];
        let clear = beside_corners.into_iter().find(|&x| {
            let nudge = x - self.feet.x;
            let nudged = self.feet.beside(nudge);
            nudge.abs() <= px(CORNER_NUDGE_PX)
                && nudge.signum() != -input.x()
                && !overlaps_solid(terrain, nudged, BODY)
                && !overlaps_solid(terrain, nudged.above(Sub::HAIR), BODY)
        });
        self.feet.x = clear.unwrap_or(self.feet.x);
        clear.is_some()
    }
}

#[inline]
fn holds_ladder(terrain: &Terrain, feet: Point) -> bool {
    terrain.is_climbable(feet.feet_tile()) || terrain.is_climbable(feet.above(HAND_HEIGHT).tile())
}

/// The tiles round a hub are air, so it is never in reach together with a ladder.
fn hub_in_reach(terrain: &Terrain, feet: Point) -> Option<TilePos> {
    let held = [feet.feet_tile(), feet.above(HAND_HEIGHT).tile()];
    held.into_iter().find(|&at| terrain.tile(at) == Tile::Hub)
}
