//! Which event a floor has, and where.

use rand::{
    RngExt,
    seq::{IndexedRandom, IteratorRandom},
};

use crate::{
    content::{Encounter, Id, RULES, Tile},
    dungeon::{Feature, FeatureKind, Floor},
};

/// A thing that is met at once is no find.
const FROM_START_TILES: i32 = 20;

impl Floor {
    /// In the place of a resource node, since that is proved to be in reach. An author's own event is the floor's.
    pub(in crate::dungeon) fn with_encounter(mut self) -> Floor {
        let random = &mut self.seed.stream(self.depth, "event");
        let has_one = self.features.iter().any(|it| matches!(it.kind, FeatureKind::Encounter(_)));
        if has_one || !random.random_ratio(RULES.event_percent, 100) {
            return self;
        }
        let open = Vec::from_iter(Id::<Encounter>::all().filter(|it| it.first_depth <= self.depth));
        let is_fit = |feature: &&mut Feature| {
            matches!(feature.kind, FeatureKind::Node(_))
                && self.terrain[feature.at] == Tile::Air
                && feature.at.steps_to(self.start) >= FROM_START_TILES
        };
        if let Ok(&encounter) = open.choose_weighted(random, |it| it.weight)
            && let Some(feature) = self.features.iter_mut().filter(is_fit).choose(random)
        {
            feature.kind = FeatureKind::Encounter(encounter);
        }
        self
    }
}
