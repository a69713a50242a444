//! Terrain that changes with time: crumbling ledges, flame vents and spear plates.

use super::Level;
use crate::{
    base::{Point, Size, Ticks, TilePos, px},
    content::{Terrain, Tile},
    motion::{Body, Stance, columns, feel::BODY},
    sim::{Event, event::Events},
};

/// The proof takes a crumbling ledge for a platform. It holds for well over the time that it takes
/// to land, stop, step back and run up, and whoever falls from it lands on a proved place.
pub const LEDGE_HOLD_TICKS: Ticks = 70;
const LEDGE_RETURN_TICKS: Ticks = LEDGE_HOLD_TICKS + 150;
/// Long enough to run across.
pub const PLATE_WARNING_TICKS: Ticks = 26;
pub const SPEAR_TICKS: Ticks = 20;
const PLATE_RESET_TICKS: Ticks = 80;

const VENT_CYCLE_TICKS: Ticks = 200;
const VENT_WARNING_TICKS: Ticks = 40;
const VENT_BURN_TICKS: Ticks = 55;
/// Each column fires this much after the one to its left, so a row of vents makes a wave.
const VENT_LAG_TICKS: Ticks = 8;

/// A ledge or a plate that has been trodden on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trodden {
    pub at: TilePos,
    pub is_ledge: bool,
    pub since: Ticks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flame {
    Cold,
    Warning,
    Burning,
}

/// By then every trap that is left alone has been through all that it does.
pub const TRAP_CYCLE_TICKS: Ticks =
    if LEDGE_RETURN_TICKS > VENT_CYCLE_TICKS { LEDGE_RETURN_TICKS } else { VENT_CYCLE_TICKS };

impl Flame {
    pub fn of(vent: TilePos, tick: Ticks) -> Flame {
        let lag = vent.x as Ticks * VENT_LAG_TICKS % VENT_CYCLE_TICKS;
        match (tick + VENT_CYCLE_TICKS - lag) % VENT_CYCLE_TICKS {
            phase if phase < VENT_WARNING_TICKS => Flame::Warning,
            phase if phase < VENT_WARNING_TICKS + VENT_BURN_TICKS => Flame::Burning,
            _ => Flame::Cold,
        }
    }
}

impl Level {
    pub fn trodden(&self) -> &[Trodden] {
        &self.trodden
    }

    /// Only a player's weight breaks a ledge.
    pub(in crate::sim) fn bear_player(&mut self, body: &Body, tick: Ticks, events: &mut Events) {
        if body.stance == Stance::Ground {
            for at in columns(body.feet, BODY).map(|x| TilePos::new(x, body.feet.y.tile())) {
                self.tread(at, Tile::Crumbling, tick, events);
            }
            self.tread(body.feet.feet_tile(), Tile::Plate, tick, events);
        }
    }

    pub(in crate::sim) fn work_traps(&mut self, tick: Ticks, events: &mut Events) {
        self.trodden.retain(|&Trodden { at, is_ledge, since }| {
            match (is_ledge, tick - since) {
                (true, LEDGE_HOLD_TICKS) => {
                    self.terrain[at] = Tile::Air;
                    events.push(Event::Crumbled { at: at.centre() });
                }
                (true, LEDGE_RETURN_TICKS..) => self.terrain[at] = Tile::Crumbling,
                (false, PLATE_WARNING_TICKS) => events.push(Event::SpearsShot),
                _ => {}
            }
            tick - since < if is_ledge { LEDGE_RETURN_TICKS } else { PLATE_RESET_TICKS }
        });
    }

    /// Plays the traps' part of a tick with only this body on them, for one who thinks ahead on a copy.
    pub fn rehearse_traps(&mut self, body: &Body, tick: Ticks) {
        let unheard = &mut Events::default();
        self.bear_player(body, tick, unheard);
        self.work_traps(tick, unheard);
    }

    /// The terrain with every fallen ledge back, as the proof has it.
    pub fn whole_terrain(&self) -> Terrain {
        let mut terrain = self.terrain.clone();
        let ledges = self.trodden.iter().filter(|trodden| trodden.is_ledge);
        ledges.for_each(|ledge| terrain[ledge.at] = Tile::Crumbling);
        terrain
    }

    /// Takes on the terrain and traps of another copy of this level. To one who thinks ahead, no part
    /// moves by itself and no ambush is known, so the copy has none.
    pub fn match_traps(&mut self, other: &Level) {
        self.machines.clear();
        if !self.trodden.is_empty() || !other.trodden.is_empty() || self.changes != other.changes {
            self.terrain.clone_from(&other.terrain);
            self.trodden.clone_from(&other.trodden);
            self.changes = other.changes;
        }
    }

    pub(in crate::sim) fn tread(
        &mut self,
        at: TilePos,
        tile: Tile,
        tick: Ticks,
        events: &mut Events,
    ) {
        if self.terrain.tile(at) == tile && self.trodden.iter().all(|trodden| trodden.at != at) {
            self.trodden.push(Trodden { at, is_ledge: tile == Tile::Crumbling, since: tick });
            events.push(Event::Trod);
        }
    }

    /// Whether flame or spears touch a body at that time, if nothing more is trodden on.
    pub fn is_in_trap(&self, feet: Point, size: Size, tick: Ticks) -> bool {
        // Flame and spears are narrower than their tile.
        let core = Size { half_width: (size.half_width - px(2)).max(px(1)), ..size };
        columns(feet, core).map(|x| TilePos::new(x, feet.feet_tile().y)).any(|at| {
            let spears = |plate: &Trodden| {
                !plate.is_ledge
                    && plate.at == at
                    && (tick - plate.since).wrapping_sub(PLATE_WARNING_TICKS) < SPEAR_TICKS
            };
            let burns = |vent| Flame::of(vent, tick) == Flame::Burning;
            self.terrain.vent_under(at).is_some_and(burns) || self.trodden.iter().any(spears)
        })
    }
}
