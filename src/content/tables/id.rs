//! A checked reference to a row of a table.

use std::{cmp::Ordering, fmt, marker::PhantomData, ops::Deref};

use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{DeserializeOwned, Error},
};

use super::{limits::Check, loading::Table};

pub trait Row: DeserializeOwned + Check + 'static {
    fn table() -> &'static Table<Self>;

    fn rows() -> &'static [Self] {
        Self::table().rows()
    }
}

/// Makes a type the rows of a file in `assets`. `load_tables` must list it too.
macro_rules! rows_of {
    ($row:ty, $file:literal) => {
        impl $crate::content::Row for $row {
            #[inline]
            fn table() -> &'static $crate::content::Table<Self> {
                static TABLE: $crate::content::Table<$row> = $crate::content::Table::in_file($file);
                &TABLE
            }
        }
    };
}
pub(super) use rows_of;

/// Written as the row's `id`, so that a file does not depend on the order of a table.
pub struct Id<T>(u16, PhantomData<fn() -> T>);

impl<T: Row> Id<T> {
    pub fn all() -> impl Iterator<Item = Id<T>> + Clone {
        (0..T::table().ids().len() as u16).map(|index| Id(index, PhantomData))
    }

    /// No table is empty.
    pub fn first() -> Id<T> {
        Id(0, PhantomData)
    }

    pub fn find(id: &str) -> Option<Id<T>> {
        Self::all().find(|row| row.as_str() == id)
    }

    pub fn as_str(self) -> &'static str {
        &T::table().ids()[usize::from(self.0)]
    }

    pub fn row(self) -> &'static T {
        &T::rows()[usize::from(self.0)]
    }
}

impl<T: Row> Deref for Id<T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.row()
    }
}

impl<'de, T: Row> Deserialize<'de> for Id<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let id = String::deserialize(deserializer)?;
        Id::find(&id)
            .ok_or_else(|| D::Error::custom(format!("there is no {id:?} in {}", T::table().file)))
    }
}

impl<T: Row> Serialize for Id<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}

impl<T: Row> fmt::Debug for Id<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

// Deriving these would ask the same of `T`.
impl<T> Clone for Id<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Id<T> {}

impl<T> PartialEq for Id<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<T> Eq for Id<T> {}

impl<T> PartialOrd for Id<T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<T> Ord for Id<T> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.cmp(&other.0)
    }
}
