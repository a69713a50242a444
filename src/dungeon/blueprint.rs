//! Which rooms a floor took, so that it can be built again without the library that they came from.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    BuildError, FloorSpec, Layout, RoomSource,
    library::Variant,
    paste::{Laid, Pick, carvings},
};
use crate::{
    base::Seed,
    content::{Role, Section, Theme, built_in_section_files},
    proof::prove_open_and_shut,
};

/// It may be a stranger's, so its rooms are proved as they are used.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Blueprint {
    pub(super) is_turning: bool,
    /// How many of the seed's layouts were passed over.
    pub(super) carving: u8,
    /// In the order of their cells.
    pub(super) rooms: Vec<PlannedRoom>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct PlannedRoom {
    file: Arc<[u8]>,
    is_mirrored: bool,
    choice: usize,
}

impl PlannedRoom {
    pub fn of(&Pick { ref variant, choice }: &Pick) -> PlannedRoom {
        PlannedRoom {
            file: variant.section.origin.file.clone(),
            is_mirrored: variant.is_mirrored,
            choice,
        }
    }

    fn proved(&self, is_turning: bool, fits: impl Fn(&Section) -> bool) -> Option<Pick> {
        let drawn = Section::read(&self.file).ok()?;
        let is_built_in = built_in_section_files().iter().any(|(_, file)| **file == *self.file);
        let is_sound = is_built_in
            || prove_open_and_shut(&drawn).is_ok_and(|warning| warning.is_none() || !is_turning);
        let section =
            if self.is_mirrored { drawn.may_mirror.then(|| drawn.mirrored())? } else { drawn };
        let variant =
            (is_sound && fits(&section)).then(|| Variant::new(section, 0, self.is_mirrored))?;
        (self.choice < variant.choices())
            .then(|| Pick { variant: variant.into(), choice: self.choice })
    }
}

impl Blueprint {
    /// A hollow has none.
    pub fn has_rooms(&self) -> bool {
        !self.rooms.is_empty()
    }

    fn fill(&self, layout: &Layout, depth: u32, theme: &Theme) -> Option<Vec<Pick>> {
        let pick = |((_, openings), room): ((_, _), &PlannedRoom)| {
            room.proved(self.is_turning, |it| {
                (it.role, it.openings) == (Role::Room, openings) && it.suits(theme, depth)
            })
        };
        let is_whole = layout.carved().count() == self.rooms.len();
        is_whole.then(|| layout.carved().zip(&self.rooms).map(pick).collect())?
    }
}

impl RoomSource for Blueprint {
    fn can_turn(&self, _: u32, _: &Theme) -> bool {
        self.is_turning
    }

    fn lay_out(
        &self,
        spec: FloorSpec,
        seed: &Seed,
        depth: u32,
        theme: &Theme,
    ) -> Result<Laid, BuildError> {
        let layout = carvings(spec, seed, depth).nth(self.carving.into());
        let layout = layout.ok_or(BuildError::NoLayout)?;
        let picks = self.fill(&layout, depth, theme).ok_or(BuildError::UnfitRoom)?;
        Ok(Laid { layout, carving: self.carving, picks })
    }

    fn lone_room(
        &self,
        role: Role,
        _: &Seed,
        depth: u32,
        theme: &Theme,
    ) -> Result<Pick, BuildError> {
        let fits = |it: &Section| it.role == role && it.suits(theme, depth);
        self.rooms.first().and_then(|room| room.proved(false, fits)).ok_or(BuildError::UnfitRoom)
    }
}
