//! Which attack of the weapon's a press means, and how it runs its course.

use super::{Act, Player};
use crate::{
    base::{Sub, TILE, Ticks},
    content::{Stat, Stroke, Swing, Terrain},
    motion::{Action, Stance, feel::RUN_BRAKING},
    sim::{Event, event::Events},
};

const COMBO_WINDOW_TICKS: Ticks = 24;
/// From the end of an attack whose key is still down, until letting go gives the special.
pub const CHARGE_TICKS: Ticks = 26;

impl Player {
    /// Returns whether one was asked for.
    pub(super) fn begin_swing(&mut self) -> bool {
        let stroke = match (self.input.y(), self.body.stance) {
            (-1, _) => Stroke::Up,
            (1, Stance::Air | Stance::Ladder) => Stroke::Down,
            (_, Stance::Air | Stance::Ladder) => Stroke::Air,
            (_, Stance::Ground) if self.combo_window > 0 => Stroke::Combo(self.next_swing),
            (_, Stance::Ground) => Stroke::Combo(0),
        };
        let is_asked = self.presses.take(Action::Attack);
        if is_asked {
            self.begin(Act::Swinging { stroke, progress: 0 });
        }
        is_asked
    }

    /// Returns the swing, if it lands now.
    pub(super) fn swing_on(
        &mut self,
        stroke: Stroke,
        before: u32,
        terrain: &Terrain,
    ) -> Option<&'static Swing> {
        let class = self.character.weapon.class.row();
        let (swing, is_grounded) = (class.swing(stroke), self.body.stance == Stance::Ground);
        let progress = before + self.character.raised(100, Stat::AttackSpeed) as u32;
        let lands = (before + 1..=progress).contains(&(swing.windup * 100));
        if lands && is_grounded && swing.lunge != Sub::ZERO {
            self.lunge(swing.lunge * self.body.facing.sign(), terrain);
        }
        (self.next_swing, self.combo_window) = match stroke {
            Stroke::Combo(number) => ((number + 1) % class.combo.len(), COMBO_WINDOW_TICKS),
            _ => (0, 0),
        };
        // Coming down ends the recovery of one made in the air, so that the fight flows on.
        let has_landed = matches!(stroke, Stroke::Air | Stroke::Down)
            && is_grounded
            && before >= (swing.windup + swing.strike.ticks.min(swing.recovery) / 2) * 100;
        self.act = if progress < (swing.windup + swing.recovery) * 100 && !has_landed {
            Act::Swinging { stroke, progress }
        } else if self.input.held.has(Action::Attack) && !self.presses.has(Action::Attack) {
            Act::Charging { elapsed: 0 }
        } else {
            Act::Free
        };
        lands.then_some(swing)
    }

    /// It is cut down to the ground that there is, so it never carries the player off a ledge.
    fn lunge(&mut self, speed: Sub, terrain: &Terrain) {
        let (here, way) = (self.tile(), speed.signum());
        let ahead =
            (1..8).take_while(|&steps| terrain.is_standing_place(here.offset(way * steps, 0)));
        let room = TILE * ahead.count() as i32;
        // Braking stops it in the square of its speed, over twice the braking.
        self.body.velocity.x = Sub(speed.0.abs().min((2 * RUN_BRAKING.0 * room.0).isqrt())) * way;
    }

    pub(super) fn charge_on(&mut self, elapsed: Ticks, events: &mut Events) {
        if self.input.held.has(Action::Attack) && !self.input.pressed.has(Action::Attack) {
            self.act = Act::Charging { elapsed: (elapsed + 1).min(CHARGE_TICKS) };
            if elapsed + 1 == CHARGE_TICKS {
                events.push_for(self.id, Event::Charged);
            }
        } else if elapsed == CHARGE_TICKS {
            self.begin(Act::Swinging { stroke: Stroke::Special, progress: 0 });
        } else {
            self.act = Act::Free;
        }
    }
}
