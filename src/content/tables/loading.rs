//! Reads every table, and refuses one that the game could not be played with.

use std::sync::OnceLock;

use serde::de::DeserializeOwned;

use super::{
    Affix, Ailment, ArmourKind, Bonus, Boon, BuildingKind, Dressing, Encounter, EnemyKind, Folk,
    Hero, ISLAND, NodeKind, Pair, Perk, Potion, RULES, Rarity, Reaction, Recipe, Relic, Resource,
    Row, Spell, StoryLine, StrikeKind, Theme, TwistedRule, WeaponClass,
    limits::Check,
    listing::{Listing, TableError, read_single},
};
use crate::content::asset_text;

static THEMES: OnceLock<Vec<Theme>> = OnceLock::new();

/// Every program calls this first. After it, no table can fail.
pub fn load_tables() -> Result<(), TableError> {
    macro_rules! in_three_passes {
        ($($row:ty),+) => {
            // Rows name each other, and a check follows those names.
            $(keep(&<$row>::table().ids, <$row>::table().read_ids()?);)+
            $(keep(&<$row>::table().rows, <$row>::table().read_rows()?);)+
            keep(&THEMES, read_themes()?);
            keep(&RULES.value, RULES.read()?);
            keep(&ISLAND.value, ISLAND.read()?);
            $(<$row>::table().check()?;)+
        };
    }
    // The first three come first, since descriptions are worked out from them.
    in_three_passes!(
        Ailment,
        Boon,
        StrikeKind,
        Affix,
        ArmourKind,
        Bonus,
        BuildingKind,
        Encounter,
        EnemyKind,
        Folk,
        Hero,
        NodeKind,
        Pair,
        Perk,
        Potion,
        Rarity,
        Reaction,
        Recipe,
        Relic,
        Resource,
        Spell,
        StoryLine,
        TwistedRule,
        WeaponClass
    );
    Ok(())
}

/// A file in `assets` that lists rows, read on first use.
pub struct Table<T> {
    pub file: &'static str,
    ids: OnceLock<Vec<String>>,
    rows: OnceLock<Vec<T>>,
}

impl<T: Row> Table<T> {
    pub(super) const fn in_file(file: &'static str) -> Table<T> {
        Table { file, ids: OnceLock::new(), rows: OnceLock::new() }
    }

    /// Read apart from the rows, so that rows can name each other while they are being read.
    pub(super) fn ids(&self) -> &[String] {
        self.ids.get_or_init(|| loaded(self.read_ids()))
    }

    pub(super) fn rows(&self) -> &[T] {
        self.rows.get_or_init(|| loaded(self.read_rows()))
    }

    fn read_ids(&self) -> Result<Vec<String>, TableError> {
        Listing::read(self.file, asset_text(self.file))?.ids()
    }

    fn read_rows(&self) -> Result<Vec<T>, TableError> {
        Listing::read(self.file, asset_text(self.file))?.rows()
    }

    fn check(&self) -> Result<(), TableError> {
        Listing::read(self.file, asset_text(self.file))?.check(self.rows())
    }

    /// What loading would say if the file held `text`.
    pub fn try_text(&self, text: &str) -> Result<(), TableError> {
        let listing = Listing::read(self.file, text)?;
        listing.ids()?;
        listing.checked_rows::<T>().map(drop)
    }
}

/// A file in `assets` that holds one value, read and checked on first use.
pub struct Single<T> {
    file: &'static str,
    value: OnceLock<T>,
}

impl<T: DeserializeOwned + Check> Single<T> {
    pub(super) const fn in_file(file: &'static str) -> Single<T> {
        Single { file, value: OnceLock::new() }
    }

    fn read(&self) -> Result<T, TableError> {
        self.try_text(asset_text(self.file))
    }

    /// What loading would give if the file held `text`.
    pub fn try_text(&self, text: &str) -> Result<T, TableError> {
        read_single(self.file, text)
    }
}

impl<T: DeserializeOwned + Check> std::ops::Deref for Single<T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.value.get_or_init(|| loaded(self.read()))
    }
}

pub(super) fn themes() -> &'static [Theme] {
    THEMES.get_or_init(|| loaded(read_themes()))
}

fn read_themes() -> Result<Vec<Theme>, TableError> {
    fn checked_rows<T: DeserializeOwned + Check>(file: &str) -> Result<Vec<T>, TableError> {
        Listing::read(file, asset_text(file))?.checked_rows()
    }
    let mut themes: Vec<Theme> = checked_rows("themes/themes.ron")?;
    for theme in &mut themes {
        theme.dressing = checked_rows::<Dressing>(&theme.dressing_file())?;
    }
    Ok(themes)
}

fn keep<T>(place: &OnceLock<T>, value: T) {
    place.get_or_init(|| value);
}

/// # Panics
/// Only in a program that has not called [`load_tables`], with what that would have said.
fn loaded<T>(table: Result<T, TableError>) -> T {
    table.unwrap_or_else(|error| panic!("{error}"))
}
