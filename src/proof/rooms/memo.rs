//! Searches that one proof has run, so that one which meets the same tiles in another state is not run again.

use rustc_hash::FxHashMap;

use super::{Aim, Effort, Footings, Move, Place, Wanted, extend};
use crate::{
    base::{Area, TilePos},
    content::Terrain,
};

#[derive(Clone, Debug, Default)]
pub(super) struct Memo {
    /// Each that searches have been run on.
    terrains: Vec<Terrain>,
    /// Only ever looked up, never iterated.
    searches: FxHashMap<(Place, Effort), Vec<Searched>>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct TerrainId(usize);

#[derive(Clone, Debug)]
struct Searched {
    terrain: TerrainId,
    /// All the tiles that had a say.
    met: Area,
    aims: Option<[Vec<Aim>; 2]>,
    ends: Vec<Place>,
}

impl Memo {
    pub fn add(&mut self, terrain: Terrain) -> TerrainId {
        self.terrains.push(terrain);
        TerrainId(self.terrains.len() - 1)
    }

    pub fn terrain(&self, id: TerrainId) -> &Terrain {
        &self.terrains[id.0]
    }

    /// Where the moves of one level of effort end, and whether those are all.
    pub fn ends(
        &mut self,
        (id, footings): (TerrainId, &Footings),
        from: Place,
        effort: Effort,
        wanted: Wanted,
    ) -> (Vec<Place>, bool) {
        let (terrains, known) = (&self.terrains, self.searches.entry((from, effort)).or_default());
        let terrain = &terrains[id.0];
        let serves = |old: &&Searched| {
            let is_as_wide = old.aims.is_none() || old.aims.as_ref() == wanted.aims;
            is_as_wide && terrain.is_alike_in(old.met, &terrains[old.terrain.0])
        };
        if let Some(same) = known.iter().find(serves) {
            return (same.ends.clone(), same.aims.is_none());
        }
        let search = |wanted| {
            let mut moves = Vec::new();
            let met =
                extend(&mut moves, from, effort, TilePos::default(), (terrain, footings), wanted);
            (moves, met)
        };
        let (mut moves, mut met) = search(wanted);
        if wanted.aims.is_some() {
            // An aimed search has room for more of these than the pilot's, which must find each move again.
            let is_extra = |found: &Move| found.script.has_most_turns();
            if moves
                .extract_if(.., |found| is_extra(found))
                .any(|found| (wanted.is_enough)(found.to))
            {
                (moves, met) = search(Wanted { aims: None, ..wanted });
            }
        }
        let ends = Vec::from_iter(moves.iter().map(|found| found.to));
        known.extend(met.map(|met| Searched {
            terrain: id,
            met,
            aims: wanted.aims.cloned(),
            ends: ends.clone(),
        }));
        (ends, met.is_some() && wanted.aims.is_none())
    }
}
