//! Reads every table, and refuses one that the game could not be played with.

use std::sync::OnceLock;

use serde::de::DeserializeOwned;

use super::{
    Ailment, ArmourKind, Bonus, Boon, BuildingKind, Dressing, EnemyKind, ISLAND, NodeKind, Perk,
    Potion, RULES, Rarity, Recipe, Resource, Row, Spell, StrikeKind, Theme, TwistedRule,
    WeaponClass,
    limits::Check,
    listing::{Listing, TableError, read_single},
};
use crate::content::asset_text;

/// Every program calls this first. After it, no table can fail.
pub fn load_tables() -> Result<(), TableError> {
    macro_rules! in_three_passes {
        ($($row:ty),+) => {
            // Rows name each other, and a check follows those names.
            $(<$row>::table().ids()?;)+
            $(<$row>::table().rows()?;)+
            load_themes()?;
            RULES.get()?;
            ISLAND.get()?;
            $(<$row>::table().check()?;)+
        };
    }
    // The first three come first, since descriptions are worked out from them.
    in_three_passes!(
        Ailment,
        Boon,
        StrikeKind,
        ArmourKind,
        Bonus,
        BuildingKind,
        EnemyKind,
        NodeKind,
        Perk,
        Potion,
        Rarity,
        Recipe,
        Resource,
        Spell,
        TwistedRule,
        WeaponClass
    );
    Ok(())
}

/// A file in `assets` that lists rows, read on first use.
pub struct Table<T> {
    pub file: &'static str,
    ids: OnceLock<Result<Vec<String>, TableError>>,
    rows: OnceLock<Result<Vec<T>, TableError>>,
}

impl<T: Row> Table<T> {
    pub(super) const fn in_file(file: &'static str) -> Table<T> {
        Table { file, ids: OnceLock::new(), rows: OnceLock::new() }
    }

    /// Read apart from the rows, so that rows can name each other while they are being read.
    pub(super) fn ids(&self) -> Result<&[String], TableError> {
        let read = || Listing::read(self.file, asset_text(self.file))?.ids();
        self.ids.get_or_init(read).as_deref().map_err(Clone::clone)
    }

    pub(super) fn rows(&self) -> Result<&[T], TableError> {
        let read = || Listing::read(self.file, asset_text(self.file))?.rows();
        self.rows.get_or_init(read).as_deref().map_err(Clone::clone)
    }

    fn check(&self) -> Result<(), TableError> {
        Listing::read(self.file, asset_text(self.file))?.check(self.rows()?)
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
    value: OnceLock<Result<T, TableError>>,
}

impl<T: DeserializeOwned + Check> Single<T> {
    pub(super) const fn in_file(file: &'static str) -> Single<T> {
        Single { file, value: OnceLock::new() }
    }

    fn get(&self) -> Result<&T, TableError> {
        self.value
            .get_or_init(|| self.try_text(asset_text(self.file)))
            .as_ref()
            .map_err(Clone::clone)
    }

    /// What loading would give if the file held `text`.
    pub fn try_text(&self, text: &str) -> Result<T, TableError> {
        read_single(self.file, text)
    }
}

impl<T: DeserializeOwned + Check> std::ops::Deref for Single<T> {
    type Target = T;

    fn deref(&self) -> &T {
        loaded(self.get())
    }
}

pub(super) fn load_themes() -> Result<&'static [Theme], TableError> {
    static THEMES: OnceLock<Result<Vec<Theme>, TableError>> = OnceLock::new();
    fn checked_rows<T: DeserializeOwned + Check>(file: &str) -> Result<Vec<T>, TableError> {
        Listing::read(file, asset_text(file))?.checked_rows()
    }
    let read = || {
        let mut themes: Vec<Theme> = checked_rows("themes/themes.ron")?;
        for theme in &mut themes {
            theme.dressing = checked_rows::<Dressing>(&theme.dressing_file())?;
        }
        Ok(themes)
    };
    THEMES.get_or_init(read).as_deref().map_err(Clone::clone)
}

/// # Panics
/// Only in a program that has not called [`load_tables`], with what that would have said.
pub(super) fn loaded<T>(table: Result<T, TableError>) -> T {
    table.unwrap_or_else(|error| panic!("{error}"))
}
