//! The found moves. Each begins only in the air, and all move by the body's own collision, so
//! every proved move stays open to a hero who has them, and none leaves the open space.

use serde::{Deserialize, Serialize};

use super::{Action, Actions, Body, Input, Medium, Moved, Stance, feel::*, slide_x, slide_y};
use crate::{
    base::{Point, Side, Sub},
    content::{FoundMove, Terrain},
};

/// What a found move did in a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flourish {
    Began(FoundMove),
    SlamLanded,
}

/// What has been used since the body last had footing. The default has all still to use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Agility {
    has_dashed: bool,
    has_jumped: bool,
    /// A wall on this side gives no jump, so one wall alone cannot be climbed.
    kicked_off: Option<Side>,
    /// With its age.
    latest: Option<(FoundMove, u8)>,
    slam_held_for: u8,
    slam_jump_left: u8,
}

impl Agility {
    /// The move that was last begun in this flight, and its age.
    pub fn latest(&self) -> Option<(FoundMove, u8)> {
        self.latest
    }

    /// The move that these keys would begin, a slam aside.
    pub fn answer(
        &self,
        body: &Body,
        input: Input,
        known: &[FoundMove],
        terrain: &Terrain,
    ) -> Option<FoundMove> {
        let is_free =
            is_airborne(body, terrain) && !matches!(self.latest, Some((FoundMove::Slam, _)));
        let jumps =
            || input.pressed.has(Action::Jump) && !body.has_footing() && !is_landing(body, terrain);
        let applies = |found: &FoundMove| match found {
            FoundMove::AirDash => {
                input.pressed.has(Action::Roll) && !self.has_dashed && !is_landing(body, terrain)
            }
            FoundMove::WallJump => jumps() && self.wall_to_kick(body, terrain).is_some(),
            FoundMove::SecondJump => jumps() && !self.has_jumped,
            FoundMove::Slam => false,
        };
        // A wall comes first, since it leaves the second jump in hand.
        let order = [FoundMove::AirDash, FoundMove::WallJump, FoundMove::SecondJump];
        order.into_iter().filter(|it| is_free && known.contains(it)).find(applies)
    }

    /// In place of the body's own step. `aims_down` is apart from `input`, since a strike takes that key from the legs.
    pub fn step(
        &mut self,
        body: &mut Body,
        (mut input, aims_down): (Input, bool),
        known: &[FoundMove],
        terrain: &Terrain,
    ) -> (Moved, Option<Flourish>) {
        if !is_airborne(body, terrain) {
            *self = Agility { slam_jump_left: self.slam_jump_left, ..Agility::default() };
        }
        self.latest.iter_mut().for_each(|(_, age)| *age = age.saturating_add(1));
        self.slam_jump_left = self.slam_jump_left.saturating_sub(1);
        let slams = self.hold_for_slam(input, aims_down) && known.contains(&FoundMove::Slam);
        let began =
            slams.then_some(FoundMove::Slam).or_else(|| self.answer(body, input, known, terrain));
        if let Some(found) = began {
            self.begin(found, body, input, terrain);
            input.pressed = Actions::NONE;
        }
        let input = self.carry_on(body, input, terrain);
        let moved = body.step(input, terrain);
        if moved.jumped && self.slam_jump_left > 0 {
            body.spring(SLAM_JUMP_SPEED);
        }
        let has_slammed = matches!(self.latest, Some((FoundMove::Slam, _)))
            && (moved.landed.is_some() || moved.bounced);
        if has_slammed {
            *self = Agility { slam_jump_left: SLAM_JUMP_TICKS, ..Agility::default() };
        }
        (moved, has_slammed.then_some(Flourish::SlamLanded).or(began.map(Flourish::Began)))
    }

    /// Returns whether the keys have now been held for long enough. Only a fresh press starts the count.
    fn hold_for_slam(&mut self, input: Input, aims_down: bool) -> bool {
        self.slam_held_for = match self.slam_held_for {
            _ if !aims_down || !input.held.has(Action::Attack) => 0,
            _ if input.pressed.has(Action::Attack) => 1,
            0 => 0,
            ticks => ticks.saturating_add(1),
        };
        self.slam_held_for == SLAM_HOLD_TICKS
    }

    fn begin(&mut self, found: FoundMove, body: &mut Body, input: Input, terrain: &Terrain) {
        self.latest = Some((found, 0));
        match found {
            FoundMove::AirDash => {
                self.has_dashed = true;
                body.dash(input);
            }
            FoundMove::SecondJump => {
                self.has_jumped = true;
                body.spring(SECOND_JUMP_SPEED);
            }
            FoundMove::WallJump => {
                self.kicked_off = self.wall_to_kick(body, terrain);
                body.velocity.x = -body.top_speed * self.kicked_off.map_or(0, Side::sign);
                body.spring(WALL_JUMP_SPEED);
            }
            FoundMove::Slam => body.knock(Point::ZERO),
        }
    }

    /// Returns the keys that the move leaves to the body.
    fn carry_on(&mut self, body: &mut Body, input: Input, terrain: &Terrain) -> Input {
        let steered = |x| {
            let arrows =
                [Action::Left, Action::Right, Action::Up, Action::Down].into_iter().collect();
            Input { held: input.held.without(arrows).union(Input::toward(x, 0).held), ..input }
        };
        match (self.latest, self.kicked_off) {
            (Some((FoundMove::AirDash, _)), _) if body.is_rolling() => body.velocity.y = -GRAVITY,
            (Some((FoundMove::WallJump, ..WALL_KICK_TICKS)), Some(wall)) => {
                return steered(-wall.sign());
            }
            (Some((FoundMove::Slam, _)), _) => {
                slide_y(terrain, &mut body.feet, BODY, SLAM_SPEED);
                body.velocity = Point::new(Sub::ZERO, FALL_SPEED);
                return steered(0);
            }
            // Down is still held, and would take a ladder, or turn the jump into a drop.
            _ if self.slam_jump_left > 0 => return steered(input.x()),
            _ => {}
        }
        input
    }

    fn wall_to_kick(&self, body: &Body, terrain: &Terrain) -> Option<Side> {
        let is_walled =
            |side: Side| slide_x(terrain, &mut { body.feet }, BODY, WALL_REACH * side.sign());
        Side::BOTH.into_iter().find(|&side| Some(side) != self.kicked_off && is_walled(side))
    }
}

fn is_airborne(body: &Body, terrain: &Terrain) -> bool {
    body.stance == Stance::Air && Medium::at(terrain, body.feet) != Medium::Water
}

fn is_landing(body: &Body, terrain: &Terrain) -> bool {
    body.velocity.y > Sub::ZERO && slide_y(terrain, &mut { body.feet }, BODY, LANDING_REACH)
}
