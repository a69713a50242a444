//! Whether a section is sound.

use std::borrow::Cow;

use super::{
    Effort, Grip, Place, Stage,
    faults::{Target, no_way_back, out_of_reach, where_drawn},
    goal::Goal,
    markers::Markers,
    memo::Memo,
    states::{Arisen, arising},
    steady::steady_places,
    ways::Ways,
};
use crate::{
    base::Direction,
    content::{Marker, PartKind, Problem, ProblemKind, Refusal, Section, State},
};

/// Proves, by running the game's own movement code, that a section is sound: its doors are in
/// order, each opening leads to every other and to every `@`, `$` and `*`, and no place in it is
/// a trap. That must hold in every state that its parts can come to. A section that may be mirrored
/// is proved both ways round.
///
/// # Errors
/// With every fault found, if it is not sound. Of a room with parts, they are those of one state.
pub fn prove(section: &Section) -> Result<(), Refusal> {
    both_ways(section, prove_form)
}

/// Proves a section the way round that it is.
pub fn prove_form(section: &Section) -> Result<(), Refusal> {
    Proof::of(section, false).map(drop)
}

/// The verdict of [`prove`] and, for a sound section, what goes wrong when its Up door is shut.
pub fn prove_open_and_shut(section: &Section) -> Result<Option<Problem>, Refusal> {
    let mut shut = Vec::new();
    both_ways(section, |form| {
        shut.push(Proof::of(form, form.openings.has(Direction::Up))?);
        Ok(())
    })?;
    let mut shut = shut.into_iter();
    let verdict = both_ways(section, |_| Refusal::if_any(Vec::from_iter(shut.next().flatten())));
    Ok(verdict.err().and_then(|refusal| refusal.0.into_iter().next()))
}

fn both_ways(
    section: &Section,
    mut judge: impl FnMut(&Section) -> Result<(), Refusal>,
) -> Result<(), Refusal> {
    judge(section)?;
    if !section.may_mirror {
        return Ok(());
    }
    judge(&section.mirrored()).map_err(|Refusal(problems)| {
        let as_drawn = |problem: Problem| Problem {
            cause: format!(
                "Only when mirrored, with columns counted from the right: {}",
                problem.cause
            ),
            remedy: format!("{}. Or set `mirror: false`", problem.remedy),
            tiles: problem.tiles.iter().map(|&at| section.terrain.mirror(at)).collect(),
            ..problem
        };
        Refusal(problems.into_iter().map(as_drawn).collect())
    })
}

/// That of one choice of a section's chance forms.
struct Proof<'a> {
    section: &'a Section,
    choice: State,
    room: Cow<'a, Section>,
    states: Vec<Arisen>,
}

impl Proof<'_> {
    /// Returns the first problem with Up shut, if that is asked for.
    fn of(section: &Section, tries_shut: bool) -> Result<Option<Problem>, Refusal> {
        Refusal::if_any([section.shape_problems(), section.part_problems()].concat())?;
        let (mut memo, mut markers, mut shut_problem) = (Memo::default(), Markers::default(), None);
        for choice in section.choices() {
            let is_plain = section.parts.is_empty();
            let room =
                if is_plain { Cow::Borrowed(section) } else { Cow::Owned(section.chosen(&choice)) };
            let mut proof = Proof { section, choice, states: arising(&room), room };
            let (mut problems, targets) =
                markers.check(&proof.room, &proof.states, |it, index| proof.placed(it, index))?;
            let mut ways = Ways::new(&proof.states, memo);
            let doors = Vec::from_iter(Stage::doors(&proof.room).into_iter().map(Target::door));
            problems.extend(proof.faults(&mut ways, &doors, &targets));
            problems.extend(problems.is_empty().then(|| proof.lacks_ground(&mut ways)).flatten());
            Refusal::if_any(problems)?;
            memo = ways.memo;
            if tries_shut && shut_problem.is_none() {
                (shut_problem, memo) = proof.with_up_shut(memo, doors, targets);
            }
        }
        Ok(shut_problem)
    }

    /// Those of the first state that has any. If in every state the first door leads to all else, and
    /// every place leads to that door, then every place leads to all.
    fn faults(&self, ways: &mut Ways, doors: &[Target], markers: &[Target]) -> Vec<Problem> {
        let Some((first, others)) = doors.split_first() else { return Vec::new() };
        let targets = Vec::from_iter(others.iter().chain(markers));
        let mut goals = Vec::from_iter(targets.iter().map(|it| Goal::new(ways, it.place)));
        let mut home = Goal::new(ways, first.place);
        for (scene, state) in self.states.iter().enumerate() {
            let Some(door) = ways.node(scene, first.place) else { continue };
            let mut is_missed =
                |&(index, _): &(usize, _)| !goals[index].is_reached(ways, door, Effort::Thorough);
            let missed = Vec::from_iter(targets.iter().copied().enumerate().filter(&mut is_missed));
            let mut stuck = Vec::from_iter(ways.nodes_in(scene).rev());
            stuck.retain(|&node| {
                let place = ways.span(node).first();
                place.grip == Grip::Stand
                    && state.open_space[place.tile].is_some()
                    && !home.is_reached(ways, node, Effort::Thorough)
            });
            if missed.len() + stuck.len() > 0 {
                ways.try_every_lead(scene);
                let missed = missed
                    .into_iter()
                    .map(|(_, it)| out_of_reach(&self.room, ways, door, first, it));
                let problems = missed.chain(no_way_back(&self.room, ways, doors, &stuck));
                return problems.map(|problem| self.placed(problem, scene)).collect();
            }
        }
        Vec::new()
    }

    /// The other doorways are firm ground themselves.
    fn lacks_ground(&self, ways: &mut Ways) -> Option<Problem> {
        let is_in_doubt = self.room.openings.iter().eq([Direction::Up])
            && self.room.marked(Marker::Landmark).next().is_none();
        let remedy = "Leave a place with no spring cap, crumbling ledge, vent or plate, which no part changes";
        (is_in_doubt && steady_places(&self.room, &self.states, ways).is_empty()).then(|| {
            self.placed(
                Problem::new(ProblemKind::Unreachable, "No firm ground can be reached", remedy),
                0,
            )
        })
    }

    fn with_up_shut(
        &mut self,
        memo: Memo,
        mut doors: Vec<Target>,
        mut markers: Vec<Target>,
    ) -> (Option<Problem>, Memo) {
        self.states.iter_mut().for_each(|state| Stage::shut_up(&mut state.terrain));
        doors.retain(|door| Stage::is_in_section(door.place.tile));
        if doors.is_empty() {
            markers.retain(|it| it.marker == Some(Marker::Landmark));
            std::mem::swap(&mut doors, &mut markers);
        }
        let mut ways = Ways::new(&self.states, memo);
        let lost = |it: &&Target| ways.nodes_of(Place::standing(it.place.tile)).is_empty();
        let problem = match doors.first().filter(lost) {
            Some(first) => Some(first.without_headroom(&self.room)),
            None => self.faults(&mut ways, &doors, &markers).into_iter().next(),
        };
        let as_warning = |problem: Problem| Problem {
            cause: format!("Only with its Up door shut by rock: {}", problem.cause),
            remedy: format!(
                "{}. The room is sound as it is, but unfit for floors that turn",
                problem.remedy
            ),
            ..problem
        };
        (problem.map(as_warning), ways.memo)
    }

    /// Has a problem of a room with parts say in which state it lies, and which pulls lead there.
    fn placed(&self, problem: Problem, scene: usize) -> Problem {
        let (parts, Arisen { state, history, .. }) = (&self.section.parts, &self.states[scene]);
        if parts.is_empty() {
            return problem;
        }
        let state =
            State::from_iter(state.iter().zip(&self.choice).map(|(form, chosen)| form + chosen));
        let named = parts.iter().zip(&state).filter(|(part, _)| part.kind != PartKind::Ambush);
        let forms = Vec::from_iter(
            named.map(|(part, &form)| format!("the {} {}", part.name(), part.form_name(form))),
        );
        let pulls = Vec::from_iter(history.iter().map(ToString::to_string)).join(", then ");
        let cause = match (forms.join(" and "), pulls.as_str()) {
            (forms, _) if forms.is_empty() => problem.cause.clone(),
            (forms, "") => format!("With {forms}: {}", problem.cause),
            (forms, _) => format!("With {forms}, after pulling {pulls}: {}", problem.cause),
        };
        let remedy = problem.remedy.clone() + &where_drawn(&self.room, &state, &problem);
        Problem { cause, remedy, state: Some(state), ..problem }
    }
}
