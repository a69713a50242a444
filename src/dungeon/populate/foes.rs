//! Which enemies stand where.

use rand::{
    RngExt,
    seq::{IndexedRandom, IteratorRandom},
};

use super::Populator;
use crate::{
    base::{Side, TilePos},
    content::{EnemyKind, Gait, Id, Marker, Pair, Part, PartKind, RULES, Terrain, Tile, Trait},
    dungeon::{FeatureKind, Room, Spawn},
};

const DEN_ELITE_PERCENT: u32 = 20;
/// Of the rooms with a pool that is deep enough.
const SWIMMER_PERCENT: u32 = 55;
/// How far behind its leader a partner stands, at best, or how far over it one flies or hangs.
const PARTNER_TILES: i32 = 3;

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
        // A partner takes the place of the next that chance would have put.
        let mut has_extra = false;
        for &(at, marker) in section
            .markers
            .iter()
            .filter(|(_, marker)| matches!(marker, Marker::Walker | Marker::Flier))
        {
            let wish = section.spawns.iter().find(|wish| wish.at == at);
            if wish.is_some_and(|wish| wish.encounter().is_some()) {
                continue;
            }
            let natives = if marker == Marker::Walker { &self.walkers } else { &self.fliers };
            let any = natives.choose_weighted(&mut self.random, |kind| kind.weight).ok().copied();
            let Some(kind) =
                wish.and_then(|wish| EnemyKind::placeable(wish.kind.as_ref()?)).or(any)
            else {
                continue;
            };
            let place = place_for(kind, &section.terrain, at);
            let is_wanted = wish.is_some()
                || is_meant(at)
                || (is_full || self.chance(filled_percent)) && !std::mem::take(&mut has_extra);
            if is_wanted && (kind.gait == Gait::Crawls || section.terrain.has_room(place)) {
                let is_elite = self.roll_elite();
                let mut facing = wish
                    .and_then(|wish| wish.facing)
                    .unwrap_or(Side::BOTH[self.random.random_range(0..2)]);
                if wish.is_none()
                    && let Some(way) = self.add_partner(room, kind, place)
                {
                    (facing, has_extra) = (way, true);
                }
                self.add(
                    room,
                    place,
                    FeatureKind::Enemy(Spawn { kind, facing, is_elite, post: None }),
                );
            }
        }
        self.add_swimmer(room);
    }

    /// Behind its leader, as seen from the nearer side of the room. Returns the way that both face.
    fn add_partner(&mut self, room: &Room, leader: Id<EnemyKind>, at: TilePos) -> Option<Side> {
        let is_native = |kind| self.walkers.contains(&kind) || self.fliers.contains(&kind);
        let pairs = Vec::from_iter(Id::<Pair>::all().filter(|pair| {
            pair.front == leader && pair.first_depth <= self.depth && is_native(pair.behind)
        }));
        let kind = pairs.choose(&mut self.random)?.behind;
        let terrain = &room.section().terrain;
        let facing = if at.x < terrain.width() / 2 { Side::Left } else { Side::Right };
        let behind = (1..=PARTNER_TILES).map(|steps| at.offset(-facing.sign() * steps, 0));
        let ground = behind.take_while(|&place| terrain.is_firm(place)).last()?;
        let over = (0..PARTNER_TILES).map(|up| ground.offset(0, -up));
        let place = place_for(kind, terrain, over.take_while(|&it| terrain.has_room(it)).last()?);
        self.chance(RULES.pair_percent).then(|| {
            let partner = Spawn { kind, facing, is_elite: false, post: None };
            self.add(room, place, FeatureKind::Enemy(partner));
            facing
        })
    }

    fn add_swimmer(&mut self, room: &Room) {
        let Some(&kind) = self.swimmers.choose(&mut self.random) else { return };
        let section = room.section();
        let is_deep = |&at: &TilePos| {
            let around = [at, at.above(), at.offset(-1, 0), at.offset(1, 0)];
            around.into_iter().all(|it| section.terrain.tile(it) == Tile::Water)
                && !section.is_changed_at(at)
        };
        let place = section.terrain.positions().filter(is_deep).choose(&mut self.random);
        if let Some(place) = place.filter(|_| self.chance(SWIMMER_PERCENT)) {
            let swimmer = Spawn { kind, facing: Side::Left, is_elite: false, post: None };
            self.add(room, place, FeatureKind::Enemy(swimmer));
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
            let stands_guard =
                |kind: &EnemyKind| !kind.is(Trait::Lurking) && !kind.is(Trait::Thief);
            let fit = |kind: &Id<EnemyKind>| if stands_guard(kind) { kind.weight } else { 0 };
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

/// Where one of this kind waits, for a marker at `at`.
fn place_for(kind: Id<EnemyKind>, terrain: &Terrain, at: TilePos) -> TilePos {
    let mut over = (0..=PARTNER_TILES).map(|up| at.offset(0, -up));
    let perch = match kind.gait {
        Gait::Walks => None,
        Gait::Crawls => over.find(|it| terrain.is_solid(it.above())),
        Gait::Flies | Gait::Hunts | Gait::Swims => Some(at).filter(|&at| terrain.has_room(at)),
    };
    perch.unwrap_or_else(|| terrain.ground_below(at))
}
