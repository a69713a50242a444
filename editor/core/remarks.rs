//! What could not be carried over as it was, each with its remedy.

use std::collections::BTreeMap;

use twisted_tower::base::TilePos;

const MOST_PLACES_NAMED: usize = 6;

/// A cause and its remedy.
pub type Remark = (String, String);

/// Each is made once, with all of its places.
#[derive(Default)]
pub struct Remarks(BTreeMap<Remark, Vec<TilePos>>);

impl Remarks {
    pub fn add(&mut self, cause: String, remedy: &str) {
        self.0.entry((cause, remedy.to_owned())).or_default();
    }

    pub fn add_at(&mut self, at: TilePos, cause: &str, remedy: &str) {
        let places = self.0.entry((cause.to_owned(), remedy.to_owned())).or_default();
        if !places.iter().take(MOST_PLACES_NAMED).any(|&named| named == at) {
            places.push(at);
        }
    }

    pub fn into_lines(self) -> Vec<String> {
        let line = |((cause, remedy), places): (Remark, Vec<TilePos>)| {
            let named =
                Vec::from_iter(places.iter().take(MOST_PLACES_NAMED).map(TilePos::to_string));
            match (named.join(", "), places.len() - named.len()) {
                _ if places.is_empty() => format!("{cause}: {remedy}"),
                (named, 0) => format!("{cause}, at {named}: {remedy}"),
                (named, more) => format!("{cause}, at {named} and {more} more: {remedy}"),
            }
        };
        self.0.into_iter().map(line).collect()
    }
}
