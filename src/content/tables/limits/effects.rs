//! The limits of effects, and of what they launch, afflict and grant.

use super::{
    Check, Checked, DISTANCE_PX, DURATION, PERCENT, SIZE_PX, SPEED, color, each, in_range, require,
    some,
};
use crate::content::{Ailment, Boon, Effect, Flight, Hits, StrikeKind};

/// With all that their endings launch in turn.
const MOST_STRIKES_AT_ONCE: i32 = 64;

impl Check for Effect {
    fn check(&self) -> Checked {
        match *self {
            Effect::Volley(_, count) | Effect::Line(_, count) => in_range("count", count, 1..=12),
            Effect::Stream { range_px, forks, damage_percent } => {
                within!(DISTANCE_PX => range_px);
                within!(PERCENT => damage_percent);
                in_range("forks", forks, 0..=12)
            }
            Effect::Chain { jumps, damage_percent } => {
                within!(PERCENT => damage_percent);
                in_range("jumps", jumps, 1..=12)
            }
            Effect::Execute(percent)
            | Effect::HealPercent(percent)
            | Effect::HealFriendsPercent(percent) => in_range("percent", percent, 1..=100),
            Effect::Heal(amount) | Effect::Mana(amount) => in_range("amount", amount, 1..=1000),
            Effect::Deflect(pixels) | Effect::Blink(pixels) | Effect::Pull(pixels) => {
                in_range("pixels", pixels, 1..=320)
            }
            Effect::Summon(kind, most) => {
                require(!kind.is_guardian(), "a guardian cannot be summoned")?;
                in_range("most", most, 1..=12)
            }
            _ => Ok(()),
        }
    }
}

/// A list that must do something, with words whose blanks it can fill.
pub(super) fn described(effects: &[Effect], description: &str) -> Checked {
    some("effects", effects)?;
    let text = Effect::describe(effects, description);
    require(!text.contains('{'), format!("its effects cannot fill the blank in {text:?}"))
}

impl Check for StrikeKind {
    fn check(&self) -> Checked {
        within!(SIZE_PX => self.size_px.0, self.size_px.1);
        within!(-160..=160 => self.offset_px.0, self.offset_px.1);
        within!(DURATION => self.ticks);
        within!(PERCENT => self.damage_percent);
        within!(-SPEED.end()..=*SPEED.end() => self.knockback.0);
        match self.flight {
            Flight::Held | Flight::Still => {}
            Flight::Orbit(pixels) => in_range("Orbit", pixels, SIZE_PX)?,
            Flight::Lobbed(ticks) => in_range("Lobbed", ticks, 30..=90)?,
            Flight::Angled(ahead, up) => {
                in_range("speed", ahead.0.abs().max(up.0.abs()), 1..=*SPEED.end())?
            }
            Flight::Straight(speed)
            | Flight::Aimed(speed)
            | Flight::Direct(speed)
            | Flight::Homing(speed)
            | Flight::Ground(speed)
            | Flight::Falling(speed) => in_range("speed", speed.0, 1..=*SPEED.end())?,
        }
        if let Hits::EachEvery(ticks) = self.hits {
            in_range("EachEvery", ticks, DURATION)?;
        }
        each(&self.glow)?;
        self.tether.map_or(Ok(()), color)?;
        each(self.on_end.iter().chain(&self.if_lit))?;
        let mut room = MOST_STRIKES_AT_ONCE;
        require(
            fits(&self.on_end, &mut room),
            format!(
                "`on_end` goes round in a ring, or leads to over {MOST_STRIKES_AT_ONCE} strikes"
            ),
        )
    }
}

/// Counts the strikes that follow from `effects`, until there is no room left.
fn fits(effects: &[Effect], room: &mut i32) -> bool {
    effects.iter().filter_map(Effect::launched).all(|(strike, count)| {
        (0..count).all(|_| {
            *room -= 1;
            *room >= 0 && fits(&strike.on_end, room)
        })
    })
}

impl Check for Ailment {
    fn check(&self) -> Checked {
        within!(DURATION => self.ticks);
        within!(1..=self.ticks => self.pulse_ticks);
        within!(PERCENT => self.damage_percent, self.weakens_percent);
        color(self.color)
    }
}

impl Check for Boon {
    fn check(&self) -> Checked {
        within!(DURATION => self.ticks);
        within!(PERCENT => self.harm_percent);
        require(
            !self.gives.is_empty() || self.harm_percent > 0 || self.is_wager,
            "it does nothing",
        )?;
        each(&self.gives)?;
        color(self.color)
    }
}
