//! Working a guardian's levers, by the cue that a player is shown.

use rand::RngExt;

use super::{PlayStyle, Walker};
use crate::{
    base::{Stream, Ticks, TilePos},
    motion::{Action, Input},
    proof::Place,
    sim::{Bout, Crown, Event, Ploy, Throne, Usable, Viewpoint},
};

/// How long one that pulls blindly fights between two pulls.
const BLIND_TICKS: std::ops::Range<Ticks> = 30..150;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pulling {
    OnCue,
    Never,
    /// Every second or two, whatever the guardian is doing.
    Blindly,
}

#[derive(Clone, Debug)]
pub(super) struct Duel {
    style: PlayStyle,
    random: Stream,
    /// How long the cue has said "now".
    cued_for: Ticks,
    next_blind_pull: Ticks,
}

impl Duel {
    pub fn new(world: Viewpoint, style: PlayStyle) -> Duel {
        let random = world.level().seed.stream(world.level().depth, "duel");
        Duel { style, random, cued_for: 0, next_blind_pull: BLIND_TICKS.end }
    }

    pub fn watch(&mut self, world: Viewpoint) {
        let is_now = world.bout().is_some_and(Bout::is_open);
        self.cued_for = if is_now { self.cued_for + 1 } else { 0 };
        if world.events().any(|event| matches!(event, Event::Pulled(_))) {
            self.next_blind_pull = world.tick() + self.random.random_range(BLIND_TICKS);
        }
    }

    /// `None` while there is nothing to do but fight.
    pub fn input(&self, world: Viewpoint, walker: &mut Walker) -> Option<Input> {
        let (tile, pulls) = self.goal(world)?;
        let walking = walker.input(&world.hero.body, Place::at_lever(tile, world.terrain()))?;
        let pulls = pulls && world.usable() == Some(Usable::Lever(tile));
        Some(if pulls { walking.pressing(Action::Interact) } else { walking })
    }

    /// With whether to pull there.
    fn goal(&self, world: Viewpoint) -> Option<(TilePos, bool)> {
        let bout = world.bout().filter(|bout| bout.is_on())?;
        let nearest = |levers: &[TilePos]| {
            levers.iter().copied().min_by_key(|at| at.steps_to(world.hero.tile()))
        };
        match (self.style.pulling, bout.ploy()?) {
            (Pulling::Never, _) => None,
            (_, Ploy::Throne(Throne::Bare(Crown::Lying { at, .. }))) => Some((at, false)),
            (Pulling::Blindly, _) if world.tick() < self.next_blind_pull => None,
            (Pulling::Blindly, _) => Some((nearest(&bout.works(world.level())?.levers)?, true)),
            (Pulling::OnCue, _) => {
                Some((nearest(&bout.cue.as_ref()?.levers)?, self.cued_for > self.style.reaction))
            }
        }
    }
}
