//! What there is to find and to earn: events, townsfolk, their story, heroes and favours.

mod encounter;
mod favour;
mod folk;
mod hero;

pub use self::{
    encounter::{Choice, Cost, Encounter, Foes, Gain},
    favour::Favour,
    folk::{Brings, Folk, Haunt, Occasion, StoryLine},
    hero::Hero,
};
