//! The proof of the room as it is now.

use twisted_tower::{
    Problem, Refusal, Section,
    content::Draft,
    proof::{Chart, Effort, HardestMove, never_chosen, oddities, prove_open_and_shut},
    prove,
};

use crate::core::source::Source;

pub struct Verdict {
    pub problems: Vec<Problem>,
    pub warnings: Vec<Problem>,
    pub chart: Option<Chart>,
    /// Of a sound room, once the stroke has ended.
    pub hardest: Option<HardestMove>,
    /// Why the game will never choose it.
    pub unused: Option<Problem>,
}

impl Verdict {
    /// The chart is of one state, and the rest of them all.
    pub fn of(draft: &Draft, state: &[u8], effort: Effort) -> Verdict {
        let (section, verdict) =
            (draft.to_section(), as_read(draft).and_then(|it| prove_open_and_shut(&it)));
        let unused = never_chosen(&section);
        Verdict {
            hardest: (verdict.is_ok() && effort == Effort::Thorough)
                .then(|| HardestMove::of(&section)),
            warnings: oddities(&section)
                .into_iter()
                .filter(|warning| Some(warning) != unused.as_ref())
                .chain(verdict.clone().ok().flatten())
                .collect(),
            unused,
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

#[test]
fn the_hardest_needed_jump_is_graded_and_placed() {
    use crate::core::edit::{Edit, line, new_room};
    use twisted_tower::{
        base::{Direction, TilePos},
        content::Kit,
    };
    let with_pit = |width: i32| {
        let mut draft =
            new_room(Kit::Halls, [Direction::Left, Direction::Right].into_iter().collect());
        Edit::Paint(
            line(TilePos::new(8, 14), TilePos::new(30, 14))
                .into_iter()
                .take(width as usize)
                .collect(),
            '^',
        )
        .apply(&mut draft);
        // A ledge that nothing needs.
        draft.glyphs[TilePos::new(3, 10)] = '-';
        Verdict::of(&draft, &[], Effort::Thorough).hardest
    };
    assert_eq!(with_pit(0), Some(HardestMove { effort: Effort::Steps, between: None }));
    let across = Some((TilePos::new(7, 13), TilePos::new(10, 13)));
    assert_eq!(with_pit(2), Some(HardestMove { effort: Effort::Hops, between: across }));
    let efforts = Vec::from_iter((1..12).map_while(with_pit).map(|hardest| hardest.effort));
    assert!(
        efforts.is_sorted() && efforts.last() > Some(&Effort::Hops) && efforts.len() < 11,
        "{efforts:?}"
    );
}

#[test]
fn each_built_in_room_that_needs_a_jump_is_told_where() {
    let mut graded = std::collections::BTreeMap::new();
    for (path, bytes) in twisted_tower::content::built_in_section_files() {
        let hardest = HardestMove::of(&Section::read(bytes).unwrap());
        assert_eq!(hardest.between.is_some(), hardest.effort > Effort::Steps, "{path:?}");
        *graded.entry(hardest.effort).or_insert(0) += 1;
    }
    println!("{graded:?}");
}
