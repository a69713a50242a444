//! Where walking and winches lead.

use std::collections::VecDeque;

use super::{CellSet, Drum, Setting};
use crate::base::{Direction, Side, TilePos};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    /// An index of the drum's winches.
    pub winch: usize,
    pub side: Side,
}

impl Drum {
    /// The rooms that walking leads to: those of `from`, then those one door further, and so on.
    /// It goes on only from rooms that are `known`.
    pub fn ripples(
        &self,
        setting: Setting,
        from: TilePos,
        known: CellSet,
    ) -> impl Iterator<Item = CellSet> + use<> {
        let placed = |set| setting.moved(set, Side::Right);
        let opening = |way: Direction| placed(self.flags[way as usize]);
        let shafts = opening(Direction::Down) & opening(Direction::Up).one_row_up();
        let (side_doors, known) = (opening(Direction::Right), placed(known));
        let mut seen = placed(CellSet::of(from));
        let further = move |&last: &CellSet| {
            let new = (last & known).spread(side_doors, shafts) - seen;
            seen = seen | new;
            (new != CellSet::NONE).then_some(new)
        };
        let first = placed(CellSet::of(from));
        std::iter::successors(Some(first), further).map(move |it| setting.moved(it, Side::Left))
    }

    /// All of the [`ripples`](Drum::ripples).
    pub fn region(&self, setting: Setting, from: TilePos, known: CellSet) -> CellSet {
        self.ripples(setting, from, known).fold(CellSet::NONE, |all, some| all | some)
    }

    /// The shortest walk, in doors.
    pub fn distance(&self, setting: Setting, from: TilePos, to: TilePos) -> Option<usize> {
        self.ripples(setting, from, CellSet::ALL).position(|ripple| ripple.has(to))
    }

    /// Each region that walking and winches lead to, with its setting and the fewest turns that give it.
    /// The nearest come first.
    pub fn outcomes(
        &self,
        setting: Setting,
        from: TilePos,
        known: CellSet,
    ) -> Vec<(Setting, CellSet, Vec<Turn>)> {
        let mut found: Vec<(Setting, CellSet, Vec<Turn>)> = Vec::new();
        let mut queue = VecDeque::from([(setting, from, Vec::new())]);
        while let Some((setting, room, turns)) = queue.pop_front() {
            if found.iter().any(|(own, region, _)| *own == setting && region.has(room)) {
                continue;
            }
            let region = self.region(setting, room, known);
            for (index, winch) in self.winches.iter().enumerate() {
                for side in Side::BOTH.into_iter().filter(|_| (region & known).has(winch.room)) {
                    let turns = [&turns[..], &[Turn { winch: index, side }]].concat();
                    queue.push_back((self.turned(setting, winch.ring, side), winch.room, turns));
                }
            }
            found.push((setting, region, turns));
        }
        found
    }

    /// The fewest turns after which walking leads to one of `goals`.
    pub fn turns_to(
        &self,
        setting: Setting,
        from: TilePos,
        known: CellSet,
        goals: CellSet,
    ) -> Option<Vec<Turn>> {
        let mut outcomes = self.outcomes(setting, from, known).into_iter();
        outcomes.find(|(_, region, _)| region.meets(goals)).map(|(.., turns)| turns)
    }

    /// The rooms that walking and winches reach from the start: with any setting, and with every one.
    ///
    /// Each step and turn can be undone, so from any state that is reached, all are. Travel by map to a room
    /// of the second set keeps to those states.
    pub fn reached_ever_and_always(&self, start: TilePos) -> (CellSet, CellSet) {
        let outcomes = self.outcomes(Setting::default(), start, CellSet::ALL);
        let with = |setting: Setting| {
            let regions = outcomes.iter().filter(|(own, ..)| *own == setting);
            regions.fold(CellSet::NONE, |all, (_, region, _)| all | *region)
        };
        let each = outcomes.iter().map(|(setting, ..)| with(*setting));
        each.fold((CellSet::NONE, CellSet::ALL), |(ever, always), it| (ever | it, always & it))
    }

    /// No state that walking, winches or travel to the start or a winch can give is cut off from any room.
    pub fn never_traps(&self, start: TilePos) -> bool {
        let (ever, always) = self.reached_ever_and_always(start);
        let waystones = self.winches.iter().map(|winch| winch.room).chain([start]);
        ever == self.rooms() && always.covers(waystones.collect())
    }
}
