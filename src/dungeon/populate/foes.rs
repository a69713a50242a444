//! Which enemies stand where.

use rand::{RngExt, seq::IndexedRandom};

use super::Populator;
use crate::{
    base::{Side, TilePos},
    content::{EnemyKind, Gait, Id, Marker, Part, PartKind, RULES, Terrain, Trait},
    dungeon::{FeatureKind, Room, Spawn},
};

const DEN_ELITE_PERCENT: u32 = 20;

impl Populator {
    /// With `is_full`, every marker is used.
    pub fn add_enemies(&mut self, room: &Room, is_full: bool) {
        let section = room.section();
        // A room is drawn round the foes in its moving parts, and an ambush round them all.
        let is_meant = |at| {
            let holds = |part: &Part| {
                part.kind == PartKind::Ambush || part.kind.is_pulled() && part.area.contains(at)
            };
            section.parts.iter().any(holds)
        };
        let filled_percent =
            RULES.marker_filled_percent.0 + RULES.marker_filled_percent.1 * (self.depth - 1);
        for &(at, marker) in section
            .markers
            .iter()
            .filter(|(_, marker)| matches!(marker, Marker::Walker | Marker::Flier))
        {
            let wish = section.spawns.iter().find(|wish| wish.at == at);
            let natives = if marker == Marker::Walker { &self.walkers } else { &self.fliers };
            let any = natives.choose_weighted(&mut self.random, |kind| kind.weight).ok().copied();
            let Some(kind) =
                wish.and_then(|wish| EnemyKind::placeable(wish.kind.as_ref()?)).or(any)
            else {
                continue;
            };
            let ground = section.terrain.ground_below(at);
            let place =
                if kind.gait != Gait::Walks && section.terrain.has_room(at) { at } else { ground };
            if (wish.is_some() || is_full || is_meant(at) || self.chance(filled_percent))
                && section.terrain.has_room(place)
            {
                let is_elite = self.roll_elite();
                let facing = wish
                    .and_then(|wish| wish.facing)
                    .unwrap_or(Side::BOTH[self.random.random_range(0..2)]);
                self.add(
                    room,
                    place,
                    FeatureKind::Enemy(Spawn { kind, facing, is_elite, post: None }),
                );
            }
        }
    }

    /// The first enemy is never more than a room away.
    pub(super) fn add_first_enemies(&mut self, room: &Room) {
        let before = self.features.len();
        self.add_enemies(room, true);
        if let Some(&kind) = self.walkers.first().filter(|_| self.features.len() == before) {
            let at = self.claim(room, Marker::Landmark);
            self.add(
                room,
                at,
                FeatureKind::Enemy(Spawn { kind, facing: Side::Left, is_elite: false, post: None }),
            );
        }
    }

    /// `at` is a place of `terrain`, whose top left lies at `corner` of the floor.
    pub fn put_seal(&mut self, terrain: &Terrain, corner: TilePos, at: TilePos) {
        self.put(corner + at, FeatureKind::Seal);
        for facing in Side::BOTH {
            let fit = |kind: &Id<EnemyKind>| if kind.is(Trait::Lurking) { 0 } else { kind.weight };
            let Ok(&kind) = self.walkers.choose_weighted(&mut self.random, fit) else { return };
            let along = (0..=2).map(|steps| at.offset(facing.sign() * steps, 0));
            let beside = along.take_while(|&place| terrain.is_firm(place)).last().unwrap_or(at);
            let guard =
                Spawn { kind, facing, is_elite: facing == Side::Left, post: Some(corner + at) };
            self.put(corner + beside, FeatureKind::Enemy(guard));
        }
    }

    pub fn put_any_enemy(&mut self, at: TilePos) {
        let natives = [&self.walkers[..], &self.fliers].concat();
        if let Ok(&kind) = natives.choose_weighted(&mut self.random, |kind| kind.weight) {
            let is_elite = self.roll_elite();
            self.put(
                at,
                FeatureKind::Enemy(Spawn { kind, facing: Side::Left, is_elite, post: None }),
            );
        }
    }

    fn roll_elite(&mut self) -> bool {
        self.chance(
            RULES.elite_percent_per_depth * (self.depth - 1)
                + DEN_ELITE_PERCENT * u32::from(self.is_den),
        )
    }
}
