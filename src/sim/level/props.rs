//! What stands on a floor to be opened, broken or used.

use crate::{
    base::{Bounds, Size, Ticks, TilePos},
    content::{Encounter, Id, NodeKind},
    sim::{Event, Shift, event::Events},
};

const SIZE: Size = Size::from_px(14, 16);
const WAYSTONE_RANGE_TILES: i32 = 4;
const NODE_BLOWS: u8 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PropKind {
    Chest { is_secret: bool },
    Node(Id<NodeKind>),
    Pot,
    Waystone,
    Seal,
    Campfire,
    Shrine,
    Merchant,
    Pedestal,
    Encounter(Id<Encounter>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prop {
    pub kind: PropKind,
    pub place: TilePos,
    pub blows: u8,
    /// When it was opened, used up, broken or lit.
    pub used_at: Option<Ticks>,
}

impl Prop {
    /// By the use key.
    pub(in crate::sim) fn is_usable(&self) -> bool {
        self.used_at.is_none()
            && matches!(
                self.kind,
                PropKind::Chest { .. }
                    | PropKind::Seal
                    | PropKind::Campfire
                    | PropKind::Shrine
                    | PropKind::Encounter(_)
            )
    }

    /// A save holds events apart, so they must not depend on their order among the rest.
    fn order(&self) -> (i32, bool) {
        (self.place.x, matches!(self.kind, PropKind::Encounter(_)))
    }
}

#[derive(Clone, Debug, Default)]
pub(in crate::sim) struct Props {
    /// In order of column.
    list: Vec<Prop>,
    /// The pots and nodes that have yet to give up what a blow knocked out of them.
    struck: Vec<(PropKind, TilePos)>,
}

impl Props {
    pub fn of(mut list: Vec<Prop>) -> Props {
        list.sort_by_key(Prop::order);
        Props { list, struck: Vec::new() }
    }

    pub fn add(&mut self, kind: PropKind, place: TilePos) {
        let new = Prop { kind, place, blows: 0, used_at: None };
        self.list.insert(self.list.partition_point(|prop| prop.order() <= new.order()), new);
    }

    pub fn go_round(&mut self, shift: Shift) {
        self.list.iter_mut().for_each(|prop| prop.place = shift.tile(prop.place));
        self.list.sort_by_key(Prop::order);
    }

    pub fn all(&self) -> &[Prop] {
        &self.list
    }

    pub fn seal(&self) -> Option<TilePos> {
        let is_whole = |prop: &&Prop| prop.kind == PropKind::Seal && prop.used_at.is_none();
        self.list.iter().find(is_whole).map(|prop| prop.place)
    }

    pub fn has_open_chest(&self) -> bool {
        self.list
            .iter()
            .any(|prop| matches!(prop.kind, PropKind::Chest { .. }) && prop.used_at.is_some())
    }

    pub fn lit_waystones(&self) -> impl Iterator<Item = TilePos> {
        let is_lit = |prop: &&Prop| prop.kind == PropKind::Waystone && prop.used_at.is_some();
        self.list.iter().filter(is_lit).map(|prop| prop.place)
    }

    /// Returns whether it lit any.
    pub fn light_waystones(&mut self, near: TilePos, tick: Ticks, events: &mut Events) -> bool {
        let mut is_any_lit = false;
        for prop in &mut self.list {
            if prop.kind == PropKind::Waystone
                && prop.used_at.is_none()
                && prop.place.steps_to(near) <= WAYSTONE_RANGE_TILES
            {
                prop.used_at = Some(tick);
                events.push(Event::WaystoneLit { at: prop.place.floor() });
                is_any_lit = true;
            }
        }
        is_any_lit
    }

    /// In a camp there is time for the fire or for the shrine, and not for both, but with provisions.
    pub fn use_up(&mut self, index: usize, tick: Ticks, has_provisions: bool) {
        let takes_the_night = |kind| matches!(kind, PropKind::Campfire | PropKind::Shrine);
        let is_night_over = takes_the_night(self.list[index].kind) && !has_provisions;
        for (other, prop) in self.list.iter_mut().enumerate() {
            if other == index || is_night_over && takes_the_night(prop.kind) {
                prop.used_at = Some(tick);
            }
        }
    }

    /// Strikes each pot and node in an area that `may_strike`, which is given its index.
    pub fn strike(
        &mut self,
        area: Bounds,
        tick: Ticks,
        events: &mut Events,
        mut may_strike: impl FnMut(usize, PropKind) -> bool,
    ) {
        let first = self.list.partition_point(|prop| prop.place.x < area.left.tile());
        let near = (first..)
            .zip(&mut self.list[first..])
            .take_while(|(_, prop)| prop.place.x <= area.right.tile());
        for (index, prop) in near {
            let at = prop.place.centre();
            let (most_blows, event) = match prop.kind {
                PropKind::Pot => (1, Event::PotBroken { at }),
                PropKind::Node(_) => (NODE_BLOWS, Event::NodeStruck { at }),
                _ => continue,
            };
            if prop.used_at.is_none()
                && Bounds::of(prop.place.floor(), SIZE).overlaps(area)
                && may_strike(index, prop.kind)
            {
                prop.blows += 1;
                prop.used_at = (prop.blows >= most_blows).then_some(tick);
                self.struck.push((prop.kind, prop.place));
                events.push(event);
            }
        }
    }

    pub fn break_pots(&mut self, area: Bounds, tick: Ticks, events: &mut Events) {
        self.strike(area, tick, events, |_, kind| kind == PropKind::Pot);
    }

    pub fn take_struck(&mut self) -> Vec<(PropKind, TilePos)> {
        std::mem::take(&mut self.struck)
    }
}
