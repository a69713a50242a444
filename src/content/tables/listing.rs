//! A table's text, entry by entry, so that a fault can be laid at the right one.

use std::fmt;

use ron::{extensions::Extensions, value::RawValue};
use serde::{Deserialize, de::DeserializeOwned};

use super::limits::Check;

#[derive(Clone, Debug, thiserror::Error)]
pub struct TableError {
    /// Below `assets`.
    file: String,
    line: Option<usize>,
    entry: Option<String>,
    cause: String,
}

impl fmt::Display for TableError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "assets/{}", self.file)?;
        self.line.iter().try_for_each(|line| write!(f, ":{line}"))?;
        self.entry.iter().try_for_each(|entry| write!(f, ": {entry:?}"))?;
        write!(f, ": {}", self.cause)
    }
}

pub(super) struct Listing<'a> {
    file: &'a str,
    text: &'a str,
    entries: Vec<&'a str>,
}

/// What an entry is called. A theme has a name for its id, and a dressing rule only its sprite.
#[derive(Deserialize)]
struct Names {
    id: Option<String>,
    name: Option<String>,
    sprite: Option<String>,
}

impl<'a> Listing<'a> {
    pub fn read(file: &'a str, text: &'a str) -> Result<Listing<'a>, TableError> {
        let whole = Listing { file, text, entries: Vec::new() };
        let entries: Vec<&RawValue> = parse(text)
            .map_err(|(line, cause)| TableError { line: Some(line), ..whole.refuse_all(cause) })?;
        if entries.is_empty() {
            return Err(whole.refuse_all("it needs at least one entry".to_owned()));
        }
        Ok(Listing {
            entries: entries.iter().map(|entry| entry.trim().get_ron()).collect(),
            ..whole
        })
    }

    pub fn ids(&self) -> Result<Vec<String>, TableError> {
        let mut ids = Vec::new();
        for (entry, names) in self.entries.iter().zip(self.rows::<Names>()?) {
            match names.id {
                Some(id) if !ids.contains(&id) => ids.push(id),
                Some(_) => {
                    return Err(self.refuse(entry, 1, "an earlier entry has this id".into()));
                }
                None => return Err(self.refuse(entry, 1, "it needs an `id`".into())),
            }
        }
        Ok(ids)
    }

    pub fn rows<T: DeserializeOwned>(&self) -> Result<Vec<T>, TableError> {
        let read = |&entry| parse(entry).map_err(|(line, cause)| self.refuse(entry, line, cause));
        self.entries.iter().map(read).collect()
    }

    pub fn check<T: Check>(&self, rows: &[T]) -> Result<(), TableError> {
        for (entry, row) in self.entries.iter().zip(rows) {
            row.check().map_err(|cause| self.refuse(entry, 1, cause))?;
        }
        T::check_together(rows).map_err(|cause| self.refuse_all(cause))
    }

    pub fn checked_rows<T: DeserializeOwned + Check>(&self) -> Result<Vec<T>, TableError> {
        let rows = self.rows()?;
        self.check(&rows).map(|()| rows)
    }

    fn refuse(&self, entry: &str, line_in_entry: usize, cause: String) -> TableError {
        let before = &self.text[..entry.as_ptr().addr() - self.text.as_ptr().addr()];
        let names = parse::<Names>(entry).ok();
        TableError {
            line: Some(before.matches('\n').count() + line_in_entry),
            entry: names.and_then(|names| names.id.or(names.name).or(names.sprite)),
            ..self.refuse_all(cause)
        }
    }

    fn refuse_all(&self, cause: String) -> TableError {
        TableError { file: self.file.to_owned(), line: None, entry: None, cause }
    }
}

/// For a file that holds one value, whose fields are its entries.
pub(super) fn read_single<T: DeserializeOwned + Check>(
    file: &str,
    text: &str,
) -> Result<T, TableError> {
    let refuse = |line, cause| TableError { file: file.to_owned(), line, entry: None, cause };
    let value: T = parse(text).map_err(|(line, cause)| refuse(Some(line), cause))?;
    value.check().map_err(|cause| refuse(None, cause))?;
    Ok(value)
}

/// A fault comes with its line.
fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, (usize, String)> {
    let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
    options.from_str(text).map_err(|error| (error.span.end.line, error.code.to_string()))
}
