//! The proof of the room as it is now.

use twisted_tower::{
    Problem, Section,
    content::Draft,
    proof::{Chart, Effort, oddities},
    prove,
};

use crate::core::source::Source;

pub struct Verdict {
    pub problems: Vec<Problem>,
    pub warnings: Vec<Problem>,
    pub chart: Option<Chart>,
}

impl Verdict {
    pub fn of(draft: &Draft, effort: Effort) -> Verdict {
        let section = draft.to_section();
        Verdict {
            problems: problems_of(draft),
            warnings: oddities(&section),
            chart: Chart::of(&section, effort),
        }
    }
}

/// By way of a file's text, so that they are just what `twisted-tower check` will say.
pub fn problems_of(draft: &Draft) -> Vec<Problem> {
    let verdict = Section::read(Source::fresh(draft).bytes).and_then(|section| prove(&section));
    verdict.err().map(|refusal| refusal.problems().to_vec()).unwrap_or_default()
}

#[test]
fn the_chart_tells_traps_from_places_out_of_reach_and_shows_jumps() {
    use twisted_tower::{base::TilePos, proof::Standing};
    let chart_of = |path: &str| {
        Verdict::of(&Draft::read(&std::fs::read(path).unwrap()).unwrap(), Effort::Thorough)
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
