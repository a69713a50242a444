//! The rules for where parts and levers lie, and what they hold.

use super::{
    HATCH_HEADROOM, MAX_STATES, Marker, Part, PartKind, Problem, ProblemKind, Section, Tile,
    door_tiles,
};
use crate::base::{Area, Direction, TilePos};

/// A cause, in words that follow the part's name, with its remedy and its tiles.
type Breach = (String, &'static str, Vec<TilePos>);

impl Section {
    /// The first rule that each part breaks.
    #[doc(hidden)]
    pub fn part_problems(&self) -> Vec<Problem> {
        let states =
            self.parts.iter().fold(1, |states: usize, it| states.saturating_mul(it.forms()));
        if states > MAX_STATES {
            let cause = format!("The parts' numbers of forms multiply to over {MAX_STATES}");
            let remedy =
                "Leave out a part or some forms. A wheel has 4, and a swap or a brittle wall 2";
            let problem = Problem::new(ProblemKind::TooManyStates, cause, remedy);
            return vec![self.locate_part(0, problem, Vec::new())];
        }
        let problem = |(index, part): (usize, &Part)| {
            let (cause, remedy, tiles) = (self.misplaced(part, &self.parts[..index]))
                .or_else(|| self.misfilled(part))
                .or_else(|| self.misworked(part))?;
            let problem =
                Problem::new(ProblemKind::Part, format!("The {} {cause}", part.name()), remedy);
            Some(self.locate_part(index, problem, tiles))
        };
        // A file of ambushes has any number of parts, and one state.
        self.parts
            .iter()
            .enumerate()
            .filter_map(problem)
            .take(MAX_STATES.ilog2() as usize)
            .collect()
    }

    /// Ties a problem to tiles of this room, and to the line of a part.
    pub(crate) fn locate_part(
        &self,
        index: usize,
        problem: Problem,
        tiles: Vec<TilePos>,
    ) -> Problem {
        Problem { line: self.origin.parts.get(index).copied(), tiles, ..problem }
    }

    fn misplaced(&self, part: &Part, earlier: &[Part]) -> Option<Breach> {
        let inside = Area::all_of(&self.terrain).grown(-1);
        if let Some(tiles) = some(part.area.tiles().filter(|&at| !inside.contains(at))) {
            return Some(("lies on the border".into(), "Move it further in, or shrink it", tiles));
        }
        let is_ambush = |part: &Part| part.kind == PartKind::Ambush;
        if is_ambush(part) {
            let tiles = earlier.iter().any(is_ambush).then(|| part.area.tiles().collect())?;
            return Some(("is the room's second".into(), "Keep one ambush in a room", tiles));
        }
        for other in earlier.iter().filter(|other| !is_ambush(other)) {
            if let Some(shared) = part.area.overlap(other.area) {
                let cause = format!("overlaps the {}", other.name());
                return Some((cause, "Move one of them", shared.tiles().collect()));
            }
        }
        let hatch = door_tiles(self.kit, Direction::Down);
        let headroom = Area::between(hatch[0].offset(0, -HATCH_HEADROOM), *hatch.last()?);
        let shared = part.area.overlap(headroom).filter(|_| self.openings.has(Direction::Down))?;
        let remedy = "Keep it off the three rows above the hatch";
        Some(("lies over the hatch".into(), remedy, shared.tiles().collect()))
    }

    fn misfilled(&self, part: &Part) -> Option<Breach> {
        let first = self.glyphs().cropped(part.area);
        let refuse = |is_barred: &dyn Fn(usize, char) -> bool, remedy| {
            [&first].into_iter().chain(&part.drawn).enumerate().find_map(|(number, form)| {
                let (at, glyph) = form.iter().find(|&(_, &glyph)| is_barred(number, glyph))?;
                let at = part.area.first + at;
                Some((format!("holds `{glyph}` at {at}, in form {number}"), remedy, vec![at]))
            })
        };
        match part.kind {
            PartKind::Swap { .. } => refuse(
                &|form, glyph| {
                    Marker::from_glyph(glyph).is_some() && (form > 0 || !"ef".contains(glyph))
                },
                "Of the markers, a swap may hold only `e` and `f`, in its first form",
            ),
            PartKind::Wheel { .. } => refuse(
                &|_, glyph| !"#.-H^ef".contains(glyph),
                "A wheel may hold `#`, `.`, `-`, `H`, `^`, `e` and `f`",
            ),
            PartKind::Chance => refuse(&|_, glyph| glyph == '@', "Put the `@` outside it"),
            PartKind::Brittle => {
                part.area.tiles().all(|at| !self.terrain.is_solid(at)).then(|| {
                    ("holds no rock".into(), "Lay it over `#`", part.area.tiles().collect())
                })
            }
            PartKind::Ambush => None,
        }
    }

    /// Whether a lever's ground is firm depends on the state, so the proof asks that.
    fn misworked(&self, part: &Part) -> Option<Breach> {
        if part.kind.is_pulled() && part.levers.is_empty() {
            let remedy = "Name a standing place in its `levers`, as in `levers: [(3, 13)]`, or click one with the editor's Levers tool";
            return Some(("has no lever".into(), remedy, part.area.tiles().collect()));
        } else if let Some(hub) = part.hub() {
            let round = Area::between(hub, hub).grown(1);
            let is_clear = |at: TilePos| {
                part.area.contains(at)
                    && self.terrain[at] == if at == hub { Tile::Hub } else { Tile::Air }
            };
            if let Some(tiles) =
                some(round.tiles().filter(|&at| !is_clear(at) && self.terrain.contains(at)))
            {
                let remedy = "Make the hub and the eight tiles round it air, all within the wheel";
                return Some((format!("has no room round its hub at {hub}"), remedy, tiles));
            }
        }
        part.levers.iter().filter(|&&lever| !self.is_hub(lever)).find_map(|&lever| {
            let column = Area::between(lever.above(), lever.below());
            let covers = |other: &&Part| other.kind != PartKind::Ambush && other.area.overlap(column).is_some();
            let cause = format!("has a lever at {lever}, which the {} covers", self.parts.iter().find(covers)?.name());
            let remedy = "Keep parts off a lever and the tiles above and below it. A hub is the middle tile of a wheel of odd size";
            Some((cause, remedy, vec![lever]))
        })
    }

    pub(crate) fn is_hub(&self, lever: TilePos) -> bool {
        self.parts.iter().any(|part| part.hub() == Some(lever))
    }
}

fn some(tiles: impl Iterator<Item = TilePos>) -> Option<Vec<TilePos>> {
    Some(Vec::from_iter(tiles)).filter(|tiles| !tiles.is_empty())
}
