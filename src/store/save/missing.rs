//! Looking up a save's ids, and noting those that the tables no longer have.

use std::{cell::RefCell, collections::BTreeSet};

use serde::de::DeserializeOwned;

use super::shared::Keyword;
use crate::content::{Id, Row};

#[derive(Default)]
pub struct Missing(RefCell<BTreeSet<String>>);

impl Missing {
    pub fn find<T: Row>(&self, id: &str) -> Option<Id<T>> {
        self.noted(id, Id::find(id))
    }

    pub fn find_each<T: Row>(&self, ids: &[String]) -> Vec<Id<T>> {
        ids.iter().filter_map(|id| self.find(id)).collect()
    }

    pub fn find_any<T: Row>(&self, id: &Option<String>) -> Option<Id<T>> {
        self.find(id.as_ref()?)
    }

    pub fn keyword<T: DeserializeOwned>(&self, word: &Keyword) -> Option<T> {
        self.noted(word.get_ron().trim(), word.into_rust().ok())
    }

    pub fn noted<T>(&self, id: &str, found: Option<T>) -> Option<T> {
        if found.is_none() {
            self.0.borrow_mut().insert(format!("{:.30}", id.replace('_', " ")));
        }
        found
    }

    pub fn into_names(self) -> Vec<String> {
        self.0.into_inner().into_iter().collect()
    }
}
