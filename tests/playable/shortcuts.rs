//! The prover skips work in several ways. None may change a verdict.

use rayon::prelude::*;
use twisted_tower::{
    Section, Seed,
    content::Marker,
    proof::{Effort, Envelope, Grip, MoveGraph, Place, Stage, prove_form},
};

use super::{seeds, unproved::unproved_file};
use crate::common::random_terrain;

/// By every search from every place, with nothing skipped.
fn is_sound_the_long_way(section: &Section) -> bool {
    let Stage { mut graph, doors, places } = Stage::of(section);
    let ground = |at| Place::standing(Stage::onto(section.terrain().ground_below(at)));
    let glyphs = section.glyphs();
    let markers = glyphs
        .iter()
        .filter(|(_, glyph)| Marker::from_glyph(**glyph).is_some_and(Marker::must_be_reachable));
    let mut goals = doors.iter().map(|&(_, place)| place).chain(markers.map(|(at, _)| ground(at)));
    let reached = graph.explore(doors[0].1, Effort::Thorough);
    let mut standing = places.into_iter().filter(|place| place.grip == Grip::Stand);
    goals.all(|goal| reached.contains(&goal))
        && standing.all(|place| graph.explore(place, Effort::Thorough).contains(&doors[0].1))
}

#[test]
fn a_verdict_is_that_of_a_search_from_every_place() {
    use twisted_tower::ProblemKind::{Trap, Unreachable};
    let judge = |seed| {
        let section = Section::read(unproved_file(seed)).unwrap();
        let verdict = prove_form(&section);
        let is_about_moves = |it: &twisted_tower::Problem| {
            [Trap, Unreachable].contains(&it.kind()) && it.at().is_some()
        };
        verdict
            .as_ref()
            .err()
            .is_none_or(|it| it.problems().iter().all(is_about_moves))
            .then_some(())?;
        assert_eq!(verdict.is_ok(), is_sound_the_long_way(&section), "seed {seed}: {verdict:?}");
        Some(verdict.is_ok())
    };
    let verdicts: Vec<bool> = seeds().into_par_iter().filter_map(judge).collect();
    assert!(verdicts.contains(&true) && verdicts.contains(&false));
}

#[test]
fn every_move_keeps_within_the_envelope_and_every_footing_can_be_walked() {
    // These two have a long jump that ends in the highest row that it reaches.
    let ruled_out = seeds().into_par_iter().chain([152, 167]).map(|seed| {
        let terrain = random_terrain(&mut Seed::from(seed).stream(0, "envelope"));
        let mut graph = MoveGraph::new(terrain.clone());
        let footings = graph.footings().clone();
        let (envelope, mut ruled_out) = (Envelope::of(&terrain, &footings), 0);
        for (_, span) in footings.spans() {
            let whole = envelope.range(&terrain, &footings, span.first(), span.last());
            for from in span.places() {
                let own = envelope.range(&terrain, &footings, from, from);
                ruled_out += footings.spans().count() - own.len();
                let moves = graph.moves(from, Effort::Thorough);
                for found in moves {
                    let end = footings.number(found.to).unwrap();
                    assert!(own.contains(&end) && whole.contains(&end), "seed {seed}: {found:?}");
                }
                for next in span.places().filter(|next| next.tile.steps_to(from.tile) == 1) {
                    let way = |place: Place| {
                        (place.feet() - from.feet()).x.signum()
                            + (place.feet().y - from.feet().y).signum()
                    };
                    let leads_on = |to: Place| footings.joins(to, next) && way(to) == way(next);
                    assert!(
                        moves.iter().any(|found| leads_on(found.to)),
                        "seed {seed}: {from:?} to {next:?}"
                    );
                }
            }
        }
        ruled_out
    });
    assert!(ruled_out.sum::<usize>() > 1000, "an envelope that rules nothing out is no use");
}
