//! The sections that floors are made from.

use std::{
    collections::BTreeMap,
    sync::{Arc, LazyLock, OnceLock},
};

use rand::seq::IndexedRandom;

use super::BuildError;
use crate::{
    base::{Openings, Seed, Stream, TilePos},
    content::{DEPTHS, Kit, Role, Section, Theme, built_in_section_files},
    proof::{also_with_up_shut, reachable_places},
};

/// Each use of a section on a floor divides its chance of another by 2 to this power.
const REPEAT_HALVINGS: u32 = 8;

static BUILT_IN: LazyLock<Library> = LazyLock::new(|| {
    let mut library = Library::default();
    for (path, bytes) in built_in_section_files() {
        library.add(Section::read(bytes).unwrap_or_else(|why| panic!("{}: {why}", path.display())));
    }
    library
});

#[derive(Clone, Debug, Default)]
pub struct Library {
    shelves: BTreeMap<(Kit, Openings), Vec<Arc<Variant>>>,
    names: Vec<String>,
    /// Arenas and camps.
    lone: Vec<Arc<Variant>>,
    has_pack: bool,
}

/// A section, one way round.
#[derive(Debug)]
pub(super) struct Variant {
    pub section: Section,
    /// The same for a section and its mirror image.
    pub number: usize,
    pub is_mirrored: bool,
    /// It is sound with its Up door shut too.
    pub fits_turning: bool,
    /// It is chosen before any that is not.
    pub is_of_pack: bool,
    /// One for each choice of its chance forms, made when it is first met.
    chosen: Vec<OnceLock<Chosen>>,
}

#[derive(Debug)]
struct Chosen {
    room: Section,
    reachable: OnceLock<Vec<TilePos>>,
    reachable_with_up_shut: OnceLock<Vec<TilePos>>,
}

impl Variant {
    pub fn new(section: Section, number: usize, is_mirrored: bool) -> Variant {
        let chosen = section.choices().iter().map(|_| OnceLock::new()).collect();
        Variant { section, number, is_mirrored, fits_turning: true, is_of_pack: false, chosen }
    }

    pub fn choices(&self) -> usize {
        self.chosen.len()
    }

    fn chosen(&self, choice: usize) -> &Chosen {
        self.chosen[choice].get_or_init(|| {
            let room = self.section.chosen(&self.section.choices()[choice]);
            Chosen { room, reachable: OnceLock::new(), reachable_with_up_shut: OnceLock::new() }
        })
    }

    pub fn room(&self, choice: usize) -> &Section {
        &self.chosen(choice).room
    }

    /// For what the section has no marker for. It takes a proof, so it waits until it is needed.
    pub fn reachable_places(&self, choice: usize, may_be_shut: bool) -> &[TilePos] {
        let Chosen { room, reachable, reachable_with_up_shut } = self.chosen(choice);
        let open = reachable.get_or_init(|| reachable_places(room));
        if may_be_shut {
            reachable_with_up_shut.get_or_init(|| also_with_up_shut(room, open))
        } else {
            open
        }
    }
}

impl Library {
    /// These are proved by the tests, and not again here, so that the game starts quickly.
    pub fn built_in() -> &'static Library {
        &BUILT_IN
    }

    /// Today's tower is the same for everyone, so it has only the built-in sections.
    pub fn for_seed(&self, seed: &Seed) -> &Library {
        if seed.is_of_a_day() { Library::built_in() } else { self }
    }

    /// Adds a section, which must be sound with Up open or shut, and its mirror image if it allows one.
    pub fn add(&mut self, section: Section) {
        self.add_proved(section, true);
    }

    /// One that is sound only with its Up door open is kept off floors that turn.
    pub fn add_proved(&mut self, section: Section, fits_turning: bool) {
        self.shelve(section, fits_turning, false);
    }

    /// A cell takes such a room whenever one fits it.
    pub fn add_from_pack(&mut self, section: Section, fits_turning: bool) {
        self.has_pack = true;
        self.shelve(section, fits_turning, true);
    }

    pub(super) fn has_pack(&self) -> bool {
        self.has_pack
    }

    fn shelve(&mut self, section: Section, fits_turning: bool, is_of_pack: bool) {
        if section.role != Role::Room {
            return self
                .lone
                .push(Variant { is_of_pack, ..Variant::new(section, 0, false) }.into());
        }
        let number = self.names.len();
        self.names.push(section.name.clone());
        let mirrored = section.may_mirror.then(|| (section.mirrored(), true));
        for (section, is_mirrored) in [(section, false)].into_iter().chain(mirrored) {
            let shelf = self.shelves.entry((section.kit, section.openings)).or_default();
            shelf.push(
                Variant { fits_turning, is_of_pack, ..Variant::new(section, number, is_mirrored) }
                    .into(),
            );
        }
    }

    /// By the number that [`Room::number`](super::Room::number) gives.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// The number of each section that such a floor may hold, once for each way round.
    pub fn numbers_for(&self, theme: &Theme, depth: u32) -> impl Iterator<Item = usize> {
        let variants = self.shelves.values().flatten();
        variants
            .filter(move |variant| variant.section.suits(theme, depth))
            .map(|variant| variant.number)
    }

    /// Finds the reachable places of every room that such a floor may hold, so that building one is quick.
    pub fn prove_places(&self, theme: &Theme, depth: u32, is_turning: bool) {
        for form in self.shelves.values().flatten().filter(|it| it.section.suits(theme, depth)) {
            let may_be_shut = is_turning && form.fits_turning;
            (0..form.choices()).for_each(|choice| _ = form.reachable_places(choice, may_be_shut));
        }
    }

    /// Refuses a library with any gap, so that no seed works where another would not.
    pub fn covers(&self, theme: &Theme, depth: u32, is_turning: bool) -> Result<(), BuildError> {
        let suits =
            |it: &Arc<Variant>| it.section.suits(theme, depth) && (it.fits_turning || !is_turning);
        let has = |openings| self.shelf(theme, openings).iter().any(suits);
        let missing: Vec<String> =
            Openings::every_set().filter(|&set| !has(set)).map(|set| set.to_string()).collect();
        if missing.is_empty() {
            return Ok(());
        }
        let shut = if is_turning { ", fit for floors that turn," } else { "" };
        let wanted = format!("{} section for the {} at depth {depth}{shut}", theme.kit, theme.name);
        Err(BuildError::MissingSections { wanted, openings: missing.join(", ") })
    }

    pub fn covers_all(&self) -> Result<(), BuildError> {
        Theme::all().iter().try_for_each(|theme| {
            DEPTHS.into_iter().try_for_each(|depth| self.covers(theme, depth, false))
        })
    }

    pub(super) fn has_wheel(&self, (theme, depth): (&Theme, u32), openings: Openings) -> bool {
        self.shelf(theme, openings)
            .iter()
            .any(|it| it.section.has_wheel() && it.section.suits(theme, depth))
    }

    /// `used` holds the number of each section that is on the floor already.
    pub(super) fn choose(
        &self,
        (theme, depth): (&Theme, u32),
        openings: Openings,
        used: &[usize],
        suits: impl Fn(&Variant) -> bool,
        random: &mut Stream,
    ) -> Option<&Arc<Variant>> {
        let chance = |variant: &Arc<Variant>| {
            let repeats =
                used.iter().filter(|&&number| number == variant.number).count().min(4) as u32;
            // One that cannot be mirrored has a single variant to share its weight.
            let weight =
                u64::from(variant.section.weight) << u32::from(!variant.section.may_mirror);
            u64::from(variant.section.suits(theme, depth) && suits(variant))
                * (weight << (REPEAT_HALVINGS * (4 - repeats)))
        };
        self.shelf(theme, openings).choose_weighted(random, chance).ok()
    }

    /// An arena or a camp. A library that has none borrows a built-in one.
    pub(super) fn choose_lone(
        &self,
        role: Role,
        theme: &Theme,
        depth: u32,
        random: &mut Stream,
    ) -> Result<&Arc<Variant>, BuildError> {
        let chance = |Variant { section, .. }: &Variant| {
            section.weight * u32::from(section.role == role && section.suits(theme, depth))
        };
        let mut choices = [(self, true), (self, false), (Library::built_in(), false)].into_iter();
        choices
            .find_map(|(library, of_pack)| {
                let chance = |variant: &Arc<Variant>| {
                    chance(variant) * u32::from(variant.is_of_pack == of_pack)
                };
                library.lone.choose_weighted(random, chance).ok()
            })
            .ok_or_else(|| {
                let wanted = format!("{role:?} section for the {} at depth {depth}", theme.name);
                BuildError::MissingSections { wanted, openings: "any".to_owned() }
            })
    }

    fn shelf(&self, theme: &Theme, openings: Openings) -> &[Arc<Variant>] {
        self.shelves.get(&(theme.kit, openings)).map_or(&[], Vec::as_slice)
    }
}
