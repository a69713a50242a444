//! What there is to say of some rooms, once they are proved.

use super::{in_one_line, in_plain_words};
use crate::{proof::never_chosen, store::Checked};

const MOST_AUTHORS_NAMED: usize = 6;

#[derive(Default)]
pub struct Report {
    pub used: usize,
    authors: Vec<String>,
    /// Each file's name, and why.
    pub left_out: Vec<(String, String)>,
}

impl Report {
    pub fn of<'a>(rooms: impl Iterator<Item = &'a Checked>) -> Report {
        let mut report = Report::default();
        for checked in rooms {
            let fault =
                checked.problems.first().cloned().or_else(|| never_chosen(checked.sound()?));
            let author = checked.section.as_ref().map(|section| in_one_line(&section.author));
            report.authors.extend(author.filter(|it| !it.is_empty()));
            match fault {
                None => report.used += 1,
                Some(fault) => {
                    let file = checked.path.file_name().unwrap_or_default().to_string_lossy();
                    report.left_out.push((in_one_line(&file), in_plain_words(&fault)));
                }
            }
        }
        report.authors.sort();
        report.authors.dedup();
        report
    }

    /// As in "3 rooms, by Ada and Bo".
    pub fn credit(&self) -> String {
        let rooms = match self.used {
            0 => return "None of its rooms can be used.".to_owned(),
            1 => "1 room".to_owned(),
            count => format!("{count} rooms"),
        };
        match &self.authors[..] {
            [] => rooms,
            [author] => format!("{rooms}, by {author}"),
            all if all.len() > MOST_AUTHORS_NAMED => {
                let (named, more) = all.split_at(MOST_AUTHORS_NAMED);
                format!("{rooms}, by {} and {} more", named.join(", "), more.len())
            }
            [first @ .., last] => format!("{rooms}, by {} and {last}", first.join(", ")),
        }
    }
}
