//! Every number in the hero's movement. Speeds are per tick, and accelerations per tick squared.
//!
//! A change here can change the verdict on a section. `tests/movement.rs` holds what must not.

use crate::base::{Size, Sub, px};

pub const BODY: Size = Size::from_px(10, 22);
/// Smaller than the body, so that a near miss is a miss.
pub const HURT_BOX: Size = Size::from_px(6, 18);
/// Spikes fill this much of their tile, from the bottom. Any less, and the body could slip over
/// them through a gap 2 tiles high, out of the space that the proof covers.
pub const SPIKE_HEIGHT: Sub = px(11);

pub const RUN_SPEED: Sub = Sub(544);
pub const RUN_ACCELERATION: Sub = Sub(100);
pub const RUN_BRAKING: Sub = Sub(150);
pub const AIR_CONTROL_PERCENT: i32 = 65;

pub const JUMP_SPEED: Sub = Sub(1585);
pub const GRAVITY: Sub = Sub(88);
/// Cuts the rise short once the button is let go.
pub const RELEASED_GRAVITY: Sub = Sub(380);
/// Slower than this, with the button held, gravity is halved.
pub const APEX_SPEED: Sub = Sub(200);
pub const FALL_SPEED: Sub = Sub(1400);
pub const COYOTE_TICKS: u8 = 6;
/// A press that cannot be acted on yet is remembered for this long.
pub const BUFFER_TICKS: u8 = 8;
/// Less, since verdicts turn on it: a longer one would make jumps of some proved landings.
pub const JUMP_BUFFER_TICKS: u8 = 5;
pub const CORNER_NUDGE_PX: i32 = 8;

pub const CLIMB_SPEED: Sub = Sub(400);
pub const CLIMB_DOWN_SPEED: Sub = Sub(560);
pub const LADDER_CENTRING_SPEED: Sub = px(2);
/// How far above the feet the hands can take a ladder.
pub const HAND_HEIGHT: Sub = px(14);
/// Pushing sideways lets go only after this long, so that a catch survives a late finger.
pub const LADDER_LEAN_TICKS: u8 = 6;
/// After jumping off a ladder, holding up does not catch one again for this long.
pub const LADDER_RELEASE_TICKS: u8 = 12;

pub const ROLL_SPEED: Sub = Sub(860);
pub const ROLL_TICKS: u8 = 18;
/// The roll's last ticks are open to blows.
pub const ROLL_EXPOSED_TICKS: u8 = 3;
pub const ROLL_REST_TICKS: u8 = 14;
/// A roll that a blow meets within its first ticks is a late one, and pays.
pub const LATE_ROLL_TICKS: u8 = 7;

/// From a strike downward. It rises 3 tiles.
pub const STRIKE_BOUNCE_SPEED: Sub = Sub(1520);

/// Running and rolling, in percent of their speed on dry ground.
pub const WATER_PACE_PERCENT: i32 = 75;
pub const MIRE_PACE_PERCENT: i32 = 55;
/// It clears 2 tiles, and not 3.
pub const MIRE_JUMP_SPEED: Sub = Sub(1290);

/// The hero swims when the water is this deep.
pub const WAIST_HEIGHT: Sub = px(8);
pub const SWIM_SPEED: Sub = Sub(480);
pub const SINK_SPEED: Sub = Sub(300);
pub const WATER_DRAG: Sub = Sub(110);
/// Out of the water and onto a bank a tile above it.
pub const BREACH_SPEED: Sub = Sub(1330);

/// It clears 6 tiles.
pub const SPRING_SPEED: Sub = Sub(2240);
/// A slower landing on a spring cap stays there.
pub const LEAST_BOUNCE_SPEED: Sub = Sub(900);
/// Each bounce with jump let go keeps this much of its speed, so that bouncing ends.
pub const BOUNCE_PERCENT: i32 = 75;

// Found moves, which no proof counts on.
/// It rises over 2 tiles.
pub const SECOND_JUMP_SPEED: Sub = Sub(1380);
/// This near to a landing, a press of jump is kept for the ground.
pub const LANDING_REACH: Sub = px(6);
pub const WALL_JUMP_SPEED: Sub = Sub(1520);
/// How far from the body a wall can be jumped off.
pub const WALL_REACH: Sub = px(5);
/// The kick steers for this long, so that a key still held toward the wall does not spoil it.
pub const WALL_KICK_TICKS: u8 = 8;
/// A strike downward that is held this long is a slam. By then the strike itself is over.
pub const SLAM_HOLD_TICKS: u8 = 14;
/// On top of the speed of a fall.
pub const SLAM_SPEED: Sub = px(3);
/// A jump this soon after a slam lands is a high one.
pub const SLAM_JUMP_TICKS: u8 = 14;
/// It clears 7 tiles.
pub const SLAM_JUMP_SPEED: Sub = Sub(2360);
