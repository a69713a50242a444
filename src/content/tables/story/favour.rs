//! What a building on the island, or a freed prisoner, opens in every climb.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Favour {
    Provisions,
    Pilgrims,
    Charges,
    Lookouts,
    Blessing,
    Lamps,
    Cordial,
}

impl Favour {
    pub fn description(self) -> &'static str {
        match self {
            Favour::Provisions => "A camp gives both its fire and its shrine",
            Favour::Pilgrims => "Each waystone that you light mends you a little",
            Favour::Charges => "A roll breaks through cracked walls",
            Favour::Lookouts => "Each floor's exit is on the map",
            Favour::Blessing => "You set out with a pick",
            Favour::Lamps => "Each floor's event is on the map",
            Favour::Cordial => "An empty flask gains a draught on each new floor",
        }
    }
}
