//! The proof of the room as it is now.

use twisted_tower::{
    Problem, Refusal, Section,
    content::Draft,
    proof::{Chart, Effort, oddities, prove_open_and_shut},
    prove,
};

use crate::core::source::Source;

pub struct Verdict {
    pub problems: Vec<Problem>,
    pub warnings: Vec<Problem>,
    pub chart: Option<Chart>,
}

impl Verdict {
    /// The chart is of one state, and the rest of them all.
    pub fn of(draft: &Draft, state: &[u8], effort: Effort) -> Verdict {
        let (section, verdict) =
            (draft.to_section(), as_read(draft).and_then(|it| prove_open_and_shut(&it)));
        Verdict {
            warnings: oddities(&section)
                .into_iter()
                .chain(verdict.clone().ok().flatten())
                .collect(),
            problems: problems_in(verdict),
            chart: Chart::of(&section, state, effort),
        }
    }
}

pub fn problems_of(draft: &Draft) -> Vec<Problem> {
    problems_in(as_read(draft).and_then(|section| prove(&section)))
}

/// By way of a file's text, so that the problems are just what `twisted-tower check` will say.
fn as_read(draft: &Draft) -> Result<Section, Refusal> {
    Section::read(Source::fresh(draft).bytes)
}

fn problems_in<T>(verdict: Result<T, Refusal>) -> Vec<Problem> {
    verdict.err().map(|refusal| refusal.problems().to_vec()).unwrap_or_default()
}

#[test]
fn the_chart_tells_traps_from_places_out_of_reach_and_shows_jumps() {
    use twisted_tower::{base::TilePos, proof::Standing};
    let chart_of = |path: &str| {
        Verdict::of(&Draft::read(&std::fs::read(path).unwrap()).unwrap(), &[], Effort::Thorough)
            .chart
            .unwrap()
    };
    let mut sound = chart_of("tests/formats/section-v1.ron");
    assert!(sound.places.contains(&(TilePos::new(21, 2), Standing::OutOfReach)));
    assert!(sound.places.contains(&(TilePos::new(10, 7), Standing::Reachable)));
    assert!(sound.places.iter().all(|&(_, standing)| standing != Standing::Trap));
    assert!(
        sound.arcs(TilePos::new(17, 12)).iter().any(|arc| arc.last().unwrap().feet_tile().x >= 20)
    );
    assert!(
        chart_of("tests/rooms/unsound/oubliette.ron")
            .places
            .iter()
            .any(|&(_, standing)| standing == Standing::Trap)
    );
}
