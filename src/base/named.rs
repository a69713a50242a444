//! Ids for things that are known by name when the game is built: sprites, sounds and buttons.

/// Defines an id for each of a sorted list of names. Files hold the name.
macro_rules! named_id {
    ($(#[$doc:meta])* $id:ident, $what:literal, $names:expr) => {
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
        pub struct $id(u16);

        impl $id {
            const NAMES: &[&str] = $names;

            pub fn all() -> impl Iterator<Item = $id> {
                (0..Self::NAMES.len() as u16).map($id)
            }

            pub const fn find(name: &str) -> Option<$id> {
                match $crate::base::position_of(name, Self::NAMES) {
                    Some(index) => Some($id(index as u16)),
                    None => None,
                }
            }

            pub const fn name(self) -> &'static str {
                Self::NAMES[self.index()]
            }

            /// Its place in [`Self::all`].
            pub const fn index(self) -> usize {
                self.0 as usize
            }
        }

        impl TryFrom<String> for $id {
            type Error = String;

            fn try_from(name: String) -> Result<$id, String> {
                $id::find(&name).ok_or_else(|| format!("there is no {} {name:?}", $what))
            }
        }

        impl<'de> serde::Deserialize<'de> for $id {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<$id, D::Error> {
                String::deserialize(from)?.try_into().map_err(serde::de::Error::custom)
            }
        }

        impl std::fmt::Debug for $id {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(self.name())
            }
        }
    };
}
pub(crate) use named_id;

/// A binary search, written out because the standard one cannot run while compiling.
pub(crate) const fn position_of(name: &str, sorted: &[&str]) -> Option<usize> {
    let (name, mut low, mut high) = (name.as_bytes(), 0, sorted.len());
    while low < high {
        let middle = (low + high) / 2;
        let (other, mut at) = (sorted[middle].as_bytes(), 0);
        while at < name.len() && at < other.len() && name[at] == other[at] {
            at += 1;
        }
        match (at == name.len(), at == other.len()) {
            (true, true) => return Some(middle),
            (true, false) => high = middle,
            (false, false) if name[at] < other[at] => high = middle,
            (false, _) => low = middle + 1,
        }
    }
    None
}

#[test]
fn a_name_is_found_only_if_it_is_listed_whole() {
    let names = ["a", "ab", "abc", "b", "é"];
    assert!((0..names.len()).all(|index| position_of(names[index], &names) == Some(index)));
    assert!(["", "aa", "abcd", "c", "ê"].iter().all(|name| position_of(name, &names).is_none()));
}
