//! Turning markers into the start, the exit and what else stands on a floor.

mod encounters;
mod foes;
mod winches;

use rand::{RngExt, seq::IndexedRandom};

use super::{CellSet, Feature, FeatureKind, Layout, Room};
use crate::{
    base::{Side, Stream, TilePos},
    content::{EnemyKind, Gait, Id, Marker, NodeKind, SpawnWish, Theme, Tile},
};

const FIRST_SEALED_DEPTH: u32 = 2;
const SPARE_CHEST_PERCENT: u32 = 40;
const NODE_PERCENT: u32 = 70;
const POT_TRIES: u32 = 3;
const WAYSTONE_SPACING_CELLS: i32 = 3;

pub(super) struct Populator {
    depth: u32,
    random: Stream,
    walkers: Vec<Id<EnemyKind>>,
    fliers: Vec<Id<EnemyKind>>,
    swimmers: Vec<Id<EnemyKind>>,
    nodes: Vec<Id<NodeKind>>,
    /// The places of the room in hand that have something on them.
    taken: Vec<TilePos>,
    pub is_den: bool,
    pub features: Vec<Feature>,
}

impl Populator {
    pub fn new(theme: &Theme, depth: u32, random: Stream) -> Populator {
        let natives = Id::<EnemyKind>::all().filter(|kind| kind.lives_in(&theme.name, depth));
        let (swimmers, others): (Vec<_>, Vec<_>) =
            natives.partition(|kind| kind.gait == Gait::Swims);
        let (walkers, fliers) = others.into_iter().partition(|kind| kind.gait == Gait::Walks);
        let nodes =
            Id::<NodeKind>::all().filter(|node| node.themes.contains(&theme.name)).collect();
        Populator {
            depth,
            random,
            walkers,
            fliers,
            swimmers,
            nodes,
            taken: Vec::new(),
            is_den: false,
            features: Vec::new(),
        }
    }

    /// Returns the start and the exit.
    pub fn fill(&mut self, layout: &Layout, rooms: &[Room]) -> (TilePos, TilePos) {
        let (from_start, drum) = (layout.distances(layout.start), layout.drum.as_ref());
        let seal = layout.seal_room().filter(|_| self.wants_seal());
        // Travel to any other room could set a player down where no winch is in reach.
        let anchored = drum.map_or(CellSet::ALL, |it| it.reached_ever_and_always(layout.start).1);
        let (mut start, mut exit) = (TilePos::default(), TilePos::default());
        let winches = drum.into_iter().flat_map(|drum| &drum.winches).map(|winch| winch.room);
        let mut waystones = Vec::from_iter(winches.chain([layout.start]));
        for room in rooms {
            let (cell, doors) = (room.cell, room.section().openings.count());
            self.taken.clear();
            drum.into_iter().for_each(|drum| self.add_winch_or_hoard(room, drum));
            if cell == layout.start {
                start = room.corner + self.claim(room, Marker::Landmark);
            } else if cell == layout.exit {
                exit = room.corner + self.claim(room, Marker::Landmark);
            } else if Some(cell) == seal {
                let at = self.claim(room, Marker::Landmark);
                self.put_seal(&room.section().terrain, room.corner, at);
            } else if doors >= 3
                && anchored.has(cell)
                && waystones.iter().all(|other| other.steps_to(cell) >= WAYSTONE_SPACING_CELLS)
            {
                waystones.push(cell);
                let at = self.claim(room, Marker::Landmark);
                self.add(room, at, FeatureKind::Waystone);
            }
            let is_dead_end = doors == 1 && ![layout.start, layout.exit].contains(&cell);
            self.furnish(room, is_dead_end);
            match from_start[cell] {
                Some(0) => {}
                Some(1) => self.add_first_enemies(room),
                _ => self.add_enemies(room, self.is_den),
            }
        }
        (start, exit)
    }

    pub fn furnish(&mut self, room: &Room, must_pay: bool) {
        let section = room.section();
        if must_pay {
            let at = self.claim(room, Marker::Chest);
            self.add(room, at, FeatureKind::Chest { is_secret: false });
        }
        for &(at, marker) in &section.markers {
            let wish = section.spawns.iter().find(|wish| wish.at == at);
            let kind = match marker {
                Marker::Walker | Marker::Flier => {
                    wish.and_then(SpawnWish::encounter).map(FeatureKind::Encounter)
                }
                Marker::Light => {
                    self.add(room, at, FeatureKind::Torch);
                    continue;
                }
                Marker::SecretChest => Some(FeatureKind::Chest { is_secret: true }),
                Marker::Chest if wish.is_some() || self.chance(SPARE_CHEST_PERCENT) => {
                    Some(FeatureKind::Chest { is_secret: false })
                }
                // An author's detour still ends in something.
                Marker::Chest => {
                    self.nodes.choose(&mut self.random).copied().map(FeatureKind::Node)
                }
                Marker::Resource if wish.is_some() || self.chance(NODE_PERCENT) => {
                    self.nodes.choose(&mut self.random).copied().map(FeatureKind::Node)
                }
                _ => None,
            };
            kind.into_iter()
                .for_each(|kind| self.add_if_free(room, section.terrain.ground_below(at), kind));
        }
        for _ in 0..POT_TRIES {
            let (width, height) = section.kit.size();
            let at = TilePos::new(
                self.random.random_range(2..width - 2),
                self.random.random_range(2..height - 2),
            );
            let ground = section.terrain.ground_below(at);
            if section.terrain.is_solid(ground.below())
                && ground.y < height - 1
                && section.terrain[ground] == Tile::Air
            {
                self.add_if_free(room, ground, FeatureKind::Pot);
            }
        }
    }

    pub fn wants_seal(&self) -> bool {
        self.depth >= FIRST_SEALED_DEPTH
    }

    pub fn put_any_node(&mut self, at: TilePos) {
        if let Some(&node) = self.nodes.choose(&mut self.random) {
            self.put(at, FeatureKind::Node(node));
        }
    }

    pub fn put(&mut self, at: TilePos, kind: FeatureKind) {
        self.features.push(Feature { at, kind });
    }

    /// In a room with no place left, it shares one.
    fn claim(&mut self, room: &Room, marker: Marker) -> TilePos {
        let free = self.free_places(room, marker);
        let places = if free.is_empty() { room.reachable_places() } else { &free };
        let place = *places.choose(&mut self.random).expect("a sound section has a place to stand");
        self.taken.push(place);
        place
    }

    /// The free place that is nearest to one side, if any is left.
    pub fn claim_outermost(&mut self, room: &Room, marker: Marker, side: Side) -> Option<TilePos> {
        let outermost =
            self.free_places(room, marker).into_iter().max_by_key(|at| at.x * side.sign());
        self.taken.extend(outermost);
        outermost
    }

    /// Below the room's markers or, with none free, any that the proof reaches: with elbow room, if it can.
    fn free_places(&self, room: &Room, marker: Marker) -> Vec<TilePos> {
        let section = room.section();
        let marked = section.marked(marker).map(|at| section.terrain.ground_below(at));
        let levers = section.levers();
        let free =
            Vec::from_iter(marked.filter(|it| !self.taken.contains(it) && !levers.contains(it)));
        if !free.is_empty() {
            return free;
        }
        let spaced = |steps| {
            let is_clear =
                |place: &TilePos| self.taken.iter().all(|it| it.steps_to(*place) >= steps);
            Vec::from_iter(room.reachable_places().iter().copied().filter(is_clear))
        };
        [2, 1].into_iter().map(spaced).find(|places| !places.is_empty()).unwrap_or_default()
    }

    fn add_if_free(&mut self, room: &Room, place: TilePos, kind: FeatureKind) {
        let spacing = if kind == FeatureKind::Pot { 2 } else { 1 };
        let section = room.section();
        // The proof vouches for the ground under the other markers.
        let may_lose_ground = matches!(
            kind,
            FeatureKind::Pot | FeatureKind::Encounter(_) | FeatureKind::Chest { is_secret: true }
        ) && section.is_changed_at(place);
        let is_by_lever = || section.levers().iter().any(|lever| lever.steps_to(place) < spacing);
        if section.terrain.is_firm(place)
            && !may_lose_ground
            && !is_by_lever()
            && self.taken.iter().all(|other| other.steps_to(place) >= spacing)
        {
            self.taken.push(place);
            self.add(room, place, kind);
        }
    }

    fn add(&mut self, room: &Room, at: TilePos, kind: FeatureKind) {
        self.put(room.corner + at, kind);
    }

    fn chance(&mut self, percent: u32) -> bool {
        self.random.random_range(0..100) < percent
    }
}
