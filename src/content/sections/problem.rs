//! What can be wrong with a section, in words that its author can act on.

use std::fmt;

use serde::Serialize;

use super::State;
use crate::base::TilePos;

/// The kind of a [`Problem`]. More may be added.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ProblemKind {
    /// The file could not be opened, or is not text.
    Unreadable,
    /// The file is over 1 MiB.
    TooLarge,
    /// The text is not RON of a section's form.
    Syntax,
    /// The file is of a version that this one does not know.
    Version,
    /// A field has a value that cannot be used.
    Field,
    /// A row is longer or shorter than the others.
    RaggedRow,
    /// A character in a row is no glyph.
    UnknownGlyph,
    /// The rows are not the size of any kit.
    Size,
    /// The border has a hole.
    Border,
    /// A door is blocked or misshapen.
    Door,
    /// A marker is over spikes.
    Marker,
    /// An opening or a marker cannot be reached.
    Unreachable,
    /// There is a place that the hero could not leave.
    Trap,
    /// A part or a lever breaks a rule.
    Part,
    /// The parts' numbers of forms multiply to over 64.
    TooManyStates,
    /// A warning only: something is allowed, but probably not meant.
    #[doc(hidden)]
    Oddity,
}

/// One fault in a section. It displays as its cause and its remedy.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub(crate) kind: ProblemKind,
    pub(crate) cause: String,
    pub(crate) remedy: String,
    pub(crate) line: Option<usize>,
    /// The tiles at fault. The first is the one that the cause speaks of.
    pub(crate) tiles: Vec<TilePos>,
    /// That in which a room with parts is at fault.
    pub(crate) state: Option<State>,
}

impl Problem {
    pub(crate) fn new(
        kind: ProblemKind,
        cause: impl Into<String>,
        remedy: impl Into<String>,
    ) -> Problem {
        let (cause, remedy) = (cause.into(), remedy.into());
        Problem { kind, cause, remedy, line: None, tiles: Vec::new(), state: None }
    }

    pub(crate) fn on_line(self, line: usize) -> Problem {
        Problem { line: Some(line), ..self }
    }

    /// What sort of fault this is.
    pub fn kind(&self) -> ProblemKind {
        self.kind
    }

    /// The line of the file, counted from 1, if the fault has one.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    #[doc(hidden)]
    pub fn tiles(&self) -> &[TilePos] {
        &self.tiles
    }

    #[doc(hidden)]
    pub fn state(&self) -> Option<&[u8]> {
        self.state.as_deref()
    }

    /// The tile at fault, as `[x, y]` from the top left, if the fault has one.
    pub fn at(&self) -> Option<[i32; 2]> {
        self.tiles.first().map(|at| at.pair())
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}. {}.", self.cause, self.remedy)
    }
}

/// Why a section could not be read, or is not sound: one or more problems.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal(pub(crate) Vec<Problem>);

impl Refusal {
    /// The problems found. There is at least one.
    pub fn problems(&self) -> &[Problem] {
        &self.0
    }

    pub(crate) fn if_any(problems: Vec<Problem>) -> Result<(), Refusal> {
        if problems.is_empty() { Ok(()) } else { Err(Refusal(problems)) }
    }
}

#[doc(hidden)]
impl From<Problem> for Refusal {
    fn from(problem: Problem) -> Refusal {
        Refusal(vec![problem])
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines = self.0.iter().map(|problem| match problem.line {
            Some(line) => format!("line {line}: {problem}"),
            None => problem.to_string(),
        });
        f.write_str(&lines.collect::<Vec<_>>().join("\n"))
    }
}

impl std::error::Error for Refusal {}
