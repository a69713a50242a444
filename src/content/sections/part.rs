//! Parts: rectangles of a room that have several forms.

use super::{Marker, Section, Terrain, Tile, door_tiles};
use crate::base::{Area, Grid, Side, TilePos};

/// A room whose parts have more states than this is refused.
pub const MAX_STATES: usize = 64;

/// The form of each part of a room, in the file's order, counted from 0.
pub type State = Vec<u8>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PartKind {
    /// A pull changes it to its other form.
    Swap { once: bool },
    /// A pull gives it a quarter turn, which takes its top toward this side.
    Wheel { toward: Side },
    /// The seed picks its form.
    Chance,
    /// A blow clears its rock.
    Brittle,
    /// It changes no tile of its own. A hero who stands in it is shut in with the room's foes.
    Ambush,
}

impl PartKind {
    pub const CLOCKWISE_WHEEL: PartKind = PartKind::Wheel { toward: Side::Right };

    pub const fn id(self) -> &'static str {
        match self {
            PartKind::Swap { .. } => "swap",
            PartKind::Wheel { .. } => "wheel",
            PartKind::Chance => "chance",
            PartKind::Brittle => "brittle",
            PartKind::Ambush => "ambush",
        }
    }

    pub const fn is_pulled(self) -> bool {
        matches!(self, PartKind::Swap { .. } | PartKind::Wheel { .. })
    }

    pub const fn is_wheel(self) -> bool {
        matches!(self, PartKind::Wheel { .. })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Part {
    pub kind: PartKind,
    /// It lies within the room, and so do the levers.
    pub area: Area,
    /// The forms after the first, of a swap or a chance part. The others' follow from the first.
    pub drawn: Vec<Grid<char>>,
    pub levers: Vec<TilePos>,
}

impl Part {
    pub fn forms(&self) -> usize {
        match self.kind {
            PartKind::Wheel { .. } => 4,
            PartKind::Brittle => 2,
            PartKind::Swap { .. } | PartKind::Chance | PartKind::Ambush => 1 + self.drawn.len(),
        }
    }

    /// The lever at the middle of a wheel of odd size.
    pub fn hub(&self) -> Option<TilePos> {
        let has_middle = self.kind.is_wheel() && self.area.size().0 % 2 == 1;
        Some(self.area.middle()).filter(|middle| has_middle && self.levers.contains(middle))
    }

    /// Its form after a pull of one of its levers.
    pub fn pulled(&self, form: u8) -> u8 {
        match self.kind {
            PartKind::Swap { once: true } => 1,
            _ => (form + 1) % self.forms() as u8,
        }
    }

    /// Its tiles in one form, given those of the room in its first state.
    pub fn tiles(&self, room: &Terrain, form: u8) -> Terrain {
        let first = room.cropped(self.area);
        match (self.kind, form) {
            (_, 0) => first,
            (PartKind::Wheel { toward }, _) => {
                (0..form).fold(first, |it, _| turned(&it, toward).map(upended))
            }
            (PartKind::Brittle, _) => {
                first.map(|&tile| if tile == Tile::Solid { Tile::Air } else { tile })
            }
            _ => Terrain::from_glyphs(&self.drawn[usize::from(form) - 1]),
        }
    }

    /// Where a tile of the room lies after so many quarter turns, which may be back. Only a wheel moves any.
    pub fn carried(&self, at: TilePos, turns: i32) -> TilePos {
        let PartKind::Wheel { toward } = self.kind else { return at };
        let last = self.area.size().0 - 1;
        let turns = if self.area.contains(at) { (turns * toward.sign()).rem_euclid(4) } else { 0 };
        self.area.first
            + (0..turns).fold(at - self.area.first, |at, _| TilePos::new(last - at.y, at.x))
    }

    /// In a room of this width.
    pub fn mirrored(&self, width: i32) -> Part {
        let mirror = |at: TilePos| TilePos::new(width - 1 - at.x, at.y);
        Part {
            kind: match self.kind {
                PartKind::Wheel { toward } => PartKind::Wheel { toward: toward.opposite() },
                kind => kind,
            },
            area: Area::between(mirror(self.area.first), mirror(self.area.last)),
            drawn: self.drawn.iter().map(Grid::mirrored).collect(),
            levers: self.levers.iter().copied().map(mirror).collect(),
        }
    }

    /// As messages speak of it.
    pub fn name(&self) -> String {
        let noun = match self.kind {
            PartKind::Chance => "chance part",
            PartKind::Brittle => "brittle wall",
            kind => kind.id(),
        };
        format!("{noun} at {}", self.area.first)
    }

    /// In words that follow its name.
    pub fn form_name(&self, form: u8) -> String {
        match (self.kind, form) {
            (_, 0) => "as drawn".to_owned(),
            (PartKind::Wheel { .. }, 1) => "turned once".to_owned(),
            (PartKind::Wheel { .. }, 2) => "turned twice".to_owned(),
            (PartKind::Wheel { .. }, _) => "turned three times".to_owned(),
            (PartKind::Brittle, _) => "broken".to_owned(),
            (PartKind::Swap { .. }, _) => "changed".to_owned(),
            _ => format!("in form {form}"),
        }
    }
}

/// A square after a quarter turn that takes its top toward this side.
pub fn turned<T: Copy>(square: &Grid<T>, toward: Side) -> Grid<T> {
    let last = square.width() - 1;
    Grid::from_fn(square.width(), square.height(), |at| {
        let from = match toward {
            Side::Right => TilePos::new(at.y, last - at.x),
            Side::Left => TilePos::new(last - at.y, at.x),
        };
        square[from]
    })
}

fn upended(tile: &Tile) -> Tile {
    match *tile {
        Tile::Platform => Tile::Ladder,
        Tile::Ladder => Tile::Platform,
        tile => tile,
    }
}

impl Section {
    #[doc(hidden)]
    pub fn parts(&self) -> &[Part] {
        &self.parts
    }

    #[doc(hidden)]
    pub fn first_state(&self) -> State {
        vec![0; self.parts.len()]
    }

    /// Each only once, in the file's order.
    #[doc(hidden)]
    pub fn levers(&self) -> Vec<TilePos> {
        let mut levers = Vec::new();
        for &lever in self.parts.iter().flat_map(|part| &part.levers) {
            if !levers.contains(&lever) {
                levers.push(lever);
            }
        }
        levers
    }

    /// Whether a lever changes it.
    #[doc(hidden)]
    pub fn moves(&self) -> bool {
        self.parts.iter().any(|part| part.kind.is_pulled())
    }

    #[doc(hidden)]
    pub fn has_wheel(&self) -> bool {
        self.parts.iter().any(|part| part.kind.is_wheel())
    }

    /// Whether a pull or a blow could change this place's ground, or its headroom.
    pub(crate) fn is_changed_at(&self, place: TilePos) -> bool {
        let column = Area::between(place.above(), place.below());
        let changes = |part: &&Part| part.kind.is_pulled() || part.kind == PartKind::Brittle;
        self.parts.iter().filter(changes).any(|part| part.area.overlap(column).is_some())
    }

    #[doc(hidden)]
    pub fn after_pull(&self, state: &[u8], lever: TilePos) -> State {
        let next = |(part, &form): (&Part, &u8)| {
            if part.levers.contains(&lever) { part.pulled(form) } else { form }
        };
        self.parts.iter().zip(state).map(next).collect()
    }

    /// Each way in which the seed may pick the forms of its chance parts, with the others in their first.
    #[doc(hidden)]
    pub fn choices(&self) -> Vec<State> {
        self.parts.iter().fold(vec![State::new()], |choices, part| {
            let forms = if part.kind == PartKind::Chance { part.forms() as u8 } else { 1 };
            let longer =
                |choice: State| (0..forms).map(move |form| [&choice[..], &[form]].concat());
            choices.into_iter().flat_map(longer).collect()
        })
    }

    /// The room once the seed has picked: each chance part is left with that one form.
    #[doc(hidden)]
    pub fn chosen(&self, choice: &[u8]) -> Section {
        let (mut glyphs, mut section) = (self.glyphs(), self.clone());
        for (part, &form) in section.parts.iter_mut().zip(choice) {
            if part.kind == PartKind::Chance {
                let drawn = std::mem::take(&mut part.drawn);
                if form > 0 {
                    glyphs.paste(&drawn[usize::from(form) - 1], part.area.first);
                }
            }
        }
        section.draw(&glyphs);
        section
    }

    /// The tiles of a room that has been [chosen](Section::chosen).
    #[doc(hidden)]
    pub fn terrain_in(&self, state: &[u8]) -> Terrain {
        let mut terrain = self.terrain.clone();
        for (part, &form) in self.parts.iter().zip(state) {
            if form > 0 && part.kind != PartKind::Chance {
                terrain.paste(&part.tiles(&self.terrain, form), part.area.first);
            }
        }
        terrain
    }

    /// The room as it looks in a state, to be drawn.
    #[doc(hidden)]
    pub fn in_state(&self, state: &[u8]) -> Section {
        let mut section = self.chosen(state);
        section.terrain = section.terrain_in(state);
        let has_moved = |at: TilePos| {
            let mut parts = self.parts.iter().zip(state);
            parts.any(|(part, &form)| form > 0 && part.kind.is_pulled() && part.area.contains(at))
        };
        section.markers.retain(|&(at, _)| !has_moved(at));
        section
    }

    /// Every tile of a wheel or a swap.
    pub(crate) fn moving_tiles(&self) -> impl Iterator<Item = TilePos> {
        self.parts.iter().filter(|part| part.kind.is_pulled()).flat_map(|part| part.area.tiles())
    }

    /// The tiles that are not rock, and that only a brittle wall keeps from being seen.
    #[doc(hidden)]
    pub fn secret_tiles(&self, state: &[u8]) -> Vec<TilePos> {
        if self.parts.iter().all(|part| part.kind != PartKind::Brittle) {
            return Vec::new();
        }
        let terrain = self.terrain_in(state);
        let flood = |is_cleared: fn(PartKind) -> bool| {
            let is_in_part =
                |at| self.parts.iter().any(|it| is_cleared(it.kind) && it.area.contains(at));
            let doors = self.openings.iter().flat_map(|door| door_tiles(self.kit, door));
            Grid::distances(self.kit.size(), doors, |at, way| {
                !terrain.is_solid(at.step(way)) || is_in_part(at.step(way))
            })
        };
        let (seen, all) = (
            flood(PartKind::is_pulled),
            flood(|kind| kind.is_pulled() || kind == PartKind::Brittle),
        );
        terrain
            .positions()
            .filter(|&at| !terrain.is_solid(at) && seen[at].is_none() && all[at].is_some())
            .collect()
    }

    /// Sets its tiles and markers.
    pub(super) fn draw(&mut self, glyphs: &Grid<char>) {
        self.terrain = Terrain::from_glyphs(glyphs);
        self.markers = glyphs
            .iter()
            .filter_map(|(at, &glyph)| Some((at, Marker::from_glyph(glyph)?)))
            .collect();
        for hub in self.parts.iter().filter_map(Part::hub) {
            if !matches!(self.terrain[hub], Tile::Solid | Tile::Spikes) {
                self.terrain[hub] = Tile::Hub;
            }
        }
    }
}
