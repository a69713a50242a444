//! What happened in a tick. Pictures and sound read these, and never write to the rules.

use crate::base::{Point, Sub};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Jumped,
    Landed { speed: Sub },
    Rolled,
    Spiked { at: Point },
    Returned,
    LeftFloor,
}
