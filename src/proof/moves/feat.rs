//! Flights that take a found move. No verdict counts on one, so their keys may look at the body.

use super::{Footings, MARGIN, Place};
use crate::{
    base::{Point, Side, Sub, Ticks},
    content::{FoundMove, Terrain},
    motion::{Action, Agility, Body, Flourish, Input, Stance},
};

const LONGEST_FEAT: Ticks = 200;
/// A wall is kicked once the rise has slowed to this.
const KICK_BELOW: Sub = Sub(500);
/// For the hop before a slam.
const HOP_TICKS: Ticks = 24;

/// How the keys go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Keys {
    /// The direction that is held from the take-off, and the one that is held after the turn.
    steering: [i32; 2],
    /// The tick of a dash or a second jump.
    use_at: Ticks,
    /// From the move, or a slam's landing, until the turn.
    turn_after: Ticks,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Feat {
    pub needs: FoundMove,
    pub from: Place,
    pub to: Place,
    /// The feet on each tick.
    pub track: Vec<Point>,
    keys: Keys,
}

impl Feat {
    /// Those from a place that end on a footing that is wanted, as they do from 4 px to either side.
    pub(in crate::proof) fn all_from(
        from: Place,
        map: (&Terrain, &Footings),
        is_wanted: impl Fn(Place) -> bool,
    ) -> impl Iterator<Item = Feat> {
        let tries = FoundMove::ALL
            .into_iter()
            .flat_map(|needs| keys_to_try(needs).map(move |it| (needs, it)));
        tries.filter_map(move |(needs, keys)| {
            let fly = |shift| Attempt::of(needs, keys).rehearse(from.pose(map.0, shift), map);
            let (to, track) = fly(Sub::ZERO).filter(|&(to, _)| is_wanted(to))?;
            let agrees = |shift| fly(shift).is_some_and(|(end, _)| map.1.joins(end, to));
            [-MARGIN, MARGIN].into_iter().all(agrees).then_some(Feat {
                needs,
                from,
                to,
                track,
                keys,
            })
        })
    }

    pub fn attempt(&self) -> Attempt {
        Attempt::of(self.needs, self.keys)
    }
}

fn keys_to_try(needs: FoundMove) -> impl Iterator<Item = Keys> {
    // Directions are in multiples of the way of the flight.
    let patterns: &[([i32; 2], Ticks, Ticks)] = match needs {
        FoundMove::AirDash => &[([1, 1], 20, 0), ([1, 1], 32, 0), ([1, 1], 42, 0), ([0, 1], 20, 0)],
        FoundMove::SecondJump => {
            &[([1, 1], 22, 0), ([1, 1], 38, 0), ([0, 1], 20, 0), ([0, 1], 20, 10), ([1, 0], 22, 8)]
        }
        FoundMove::WallJump => &[([1, -1], 0, 0), ([1, 1], 0, 0)],
        FoundMove::Slam => &[([0, 1], 0, 2), ([0, 1], 0, 14), ([0, 1], 0, 24)],
    };
    Side::BOTH.into_iter().flat_map(move |side| {
        patterns.iter().map(move |&(ways, use_at, turn_after)| Keys {
            steering: ways.map(|way| way * side.sign()),
            use_at,
            turn_after,
        })
    })
}

/// A feat part of the way through.
#[derive(Clone, Debug)]
pub struct Attempt {
    needs: FoundMove,
    keys: Keys,
    tick: Ticks,
    used_at: Option<Ticks>,
}

impl Attempt {
    fn of(needs: FoundMove, keys: Keys) -> Attempt {
        Attempt { needs, keys, tick: 0, used_at: None }
    }

    /// `None` once it is over.
    pub fn next_input(
        &mut self,
        body: &Body,
        agility: &Agility,
        terrain: &Terrain,
    ) -> Option<Input> {
        let (tick, needs) = (self.tick, self.needs);
        self.tick += 1;
        let is_down = tick > 0 && body.stance != Stance::Air;
        let rebounds = needs == FoundMove::Slam && self.used_at.is_none() && is_down;
        if is_down && !rebounds || tick > LONGEST_FEAT {
            return None;
        }
        let jump = Input::NONE.pressing(Action::Jump);
        let uses = match needs {
            FoundMove::AirDash | FoundMove::SecondJump => tick == self.keys.use_at,
            FoundMove::WallJump => {
                body.velocity.y > -KICK_BELOW
                    && agility.answer(body, jump, &[needs], terrain).is_some()
            }
            FoundMove::Slam => rebounds,
        };
        if uses && needs == FoundMove::WallJump && self.used_at.is_some() {
            self.keys.steering[1] *= -1;
        }
        self.used_at = self.used_at.or(uses.then_some(tick));
        let has_turned = self.used_at.is_some_and(|at| tick >= at + self.keys.turn_after);
        let held =
            Input::toward(self.keys.steering[usize::from(has_turned)], 0).holding(Action::Jump);
        Some(match needs {
            FoundMove::AirDash if uses => held.pressing(Action::Roll),
            _ if uses || tick == 0 => held.pressing(Action::Jump),
            FoundMove::Slam if self.used_at.is_none() => match tick {
                1 => held,
                2 => held.holding(Action::Down).pressing(Action::Attack),
                ..HOP_TICKS => held.holding(Action::Down).holding(Action::Attack),
                _ => Input::NONE,
            },
            _ => held,
        })
    }

    /// Where it comes to rest, if it uses its move and meets no spikes, and its track.
    fn rehearse(
        mut self,
        mut body: Body,
        (terrain, footings): (&Terrain, &Footings),
    ) -> Option<(Place, Vec<Point>)> {
        let (mut agility, mut track, mut has_used) = (Agility::default(), Vec::new(), false);
        while let Some(input) = self.next_input(&body, &agility, terrain) {
            let (moved, flourish) =
                agility.step(&mut body, (input, input.y() > 0), &[self.needs], terrain);
            has_used |= flourish == Some(Flourish::Began(self.needs));
            (!moved.spiked).then(|| track.push(body.feet))?;
        }
        while body.velocity.x != Sub::ZERO && body.stance == Stance::Ground {
            (!body.step(Input::NONE, terrain).spiked).then_some(())?;
        }
        Some((footings.place_of(&body, terrain).filter(|_| has_used)?, track))
    }
}
