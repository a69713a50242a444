//! Where in a room a found move is worth having: a chest that needs one, or a long way round that one saves.

use super::{Effort, Feat, MoveGraph, Place};
use crate::{
    base::{TICKS_PER_SECOND, Ticks, TilePos},
    content::{Terrain, Tile},
};

const LEAST_SAVING: Ticks = 9 * TICKS_PER_SECOND / 4;
/// Flights are tried from the ends of each ledge, and from every so many places along it.
const SPACING_TILES: i32 = 2;
/// No feat goes farther across or up, or is over sooner.
const FLIGHT_TILES: TilePos = TilePos::new(10, 8);
const SHORTEST_FEAT: Ticks = 40;
const PLAIN_WAY_PLACES: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shortcut {
    /// The one that it leads to, which base moves do not.
    pub chest: Option<TilePos>,
    /// The quickest for each move that will do. There is at least one.
    pub feats: Vec<Feat>,
}

impl Shortcut {
    /// `reached` are the places that base moves lead to. There is one for each of `chests` that needs a move and
    /// that one will reach.
    pub fn to_chests(room: &Terrain, reached: &[TilePos], chests: &[TilePos]) -> Vec<Shortcut> {
        let graph = MoveGraph::new(room.clone());
        let footings = graph.footings();
        let to_chest = |&chest: &TilePos| {
            let is_by_chest = |place| footings.joins(place, Place::standing(chest));
            let is_out_of_reach = !reached.iter().any(|&at| is_by_chest(Place::standing(at)));
            let starts = take_offs(&graph, reached).filter(|_| is_out_of_reach);
            Shortcut::of(
                Some(chest),
                starts.flat_map(|from| Feat::all_from(from, (room, footings), is_by_chest)),
            )
        };
        chests.iter().filter_map(to_chest).collect()
    }

    /// The one that saves most time, if any saves enough to be worth a sign.
    pub fn best_in(room: &Terrain, reached: &[TilePos]) -> Option<Shortcut> {
        let mut graph = MoveGraph::new(room.clone());
        let footings = graph.footings().clone();
        let (mut best, mut most) = (Vec::<Feat>::new(), LEAST_SAVING);
        for from in Vec::from_iter(take_offs(&graph, reached)) {
            let walks = graph.ticks_from(from, Effort::Hops);
            // A way down is only a drop.
            let is_promising = |to: Place| {
                let off = to.tile - from.tile;
                (-FLIGHT_TILES.y..=0).contains(&off.y)
                    && off.x.abs() <= FLIGHT_TILES.x
                    && !footings.joins(from, to)
                    && reached.contains(&to.tile)
                    && walks.get(&to).is_some_and(|&walk| walk > most + SHORTEST_FEAT)
            };
            if !reached.iter().any(|&at| is_promising(Place::standing(at))) {
                continue;
            }
            let mut feats = Vec::from_iter(Feat::all_from(from, (room, &footings), is_promising));
            let saving = |feat: &Feat| walks[&feat.to].saturating_sub(feat.track.len() as Ticks);
            if let Some((saved, to)) =
                feats.iter().map(|it| (saving(it), it.to)).max().filter(|it| it.0 > most)
            {
                feats.retain(|feat| footings.joins(feat.to, to));
                (best, most) = (feats, saved);
            }
        }
        // A jump with a turn in it may do as well.
        let Feat { from, to, .. } = *best.first()?;
        let is_needless = graph
            .short_path((from, to), |_, _| Effort::Common, PLAIN_WAY_PLACES, |_| true)
            .is_some();
        Shortcut::of(None, best.into_iter()).filter(|_| !is_needless)
    }

    fn of(chest: Option<TilePos>, feats: impl Iterator<Item = Feat>) -> Option<Shortcut> {
        let mut feats = Vec::from_iter(feats);
        feats.sort_by_key(|feat| (feat.needs, feat.track.len()));
        feats.dedup_by_key(|feat| feat.needs);
        (!feats.is_empty()).then_some(Shortcut { chest, feats })
    }

    pub fn moved(mut self, by: TilePos) -> Shortcut {
        self.chest = self.chest.map(|chest| chest + by);
        for feat in &mut self.feats {
            (feat.from.tile, feat.to.tile) = (feat.from.tile + by, feat.to.tile + by);
            let offset = by.floor() - TilePos::default().floor();
            feat.track.iter_mut().for_each(|feet| *feet += offset);
        }
        self
    }
}

fn take_offs(graph: &MoveGraph, reached: &[TilePos]) -> impl Iterator<Item = Place> {
    let places = reached.iter().map(|&tile| Place::standing(tile));
    let is_dry = |place: &Place| graph.terrain().tile(place.tile) == Tile::Air;
    places.filter(move |place| {
        is_dry(place) && (place.tile.x % SPACING_TILES == 0 || graph.footings().is_end(*place))
    })
}
