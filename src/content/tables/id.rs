//! A checked reference to a row of a table.

use std::{cmp::Ordering, fmt, marker::PhantomData, ops::Deref};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

pub trait Row: Sized + 'static {
    const FILE: &str;
    /// Read apart from the rows, so that rows can name each other while they are being read.
    fn ids() -> &'static [OnlyId];
    fn rows() -> &'static [Self];
}

#[derive(Deserialize)]
pub struct OnlyId {
    id: String,
}

/// Makes a type the rows of a file in `assets`.
macro_rules! rows_of {
    ($row:ty, $file:literal) => {
        impl $crate::content::Row for $row {
            const FILE: &str = $file;

            fn ids() -> &'static [$crate::content::tables::id::OnlyId] {
                static IDS: std::sync::OnceLock<Vec<$crate::content::tables::id::OnlyId>> =
                    std::sync::OnceLock::new();
                IDS.get_or_init(|| $crate::content::table($file))
            }

            fn rows() -> &'static [Self] {
                static ROWS: std::sync::OnceLock<Vec<$row>> = std::sync::OnceLock::new();
                ROWS.get_or_init(|| $crate::content::table($file))
            }
        }
    };
}
pub(super) use rows_of;

/// Written as the row's `id`, so that a file does not depend on the order of a table.
pub struct Id<T>(u16, PhantomData<fn() -> T>);

impl<T: Row> Id<T> {
    pub fn all() -> impl Iterator<Item = Id<T>> + Clone {
        (0..T::ids().len() as u16).map(|index| Id(index, PhantomData))
    }

    /// No table is empty.
    pub fn first() -> Id<T> {
        Id(0, PhantomData)
    }

    pub fn find(id: &str) -> Option<Id<T>> {
        Self::all().find(|row| row.as_str() == id)
    }

    pub fn as_str(self) -> &'static str {
        &T::ids()[usize::from(self.0)].id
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
        Id::find(&id).ok_or_else(|| D::Error::custom(format!("there is no {id:?} in {}", T::FILE)))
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
