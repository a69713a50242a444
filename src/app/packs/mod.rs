//! The screen of packs, and the offer of one room that a friend has sent.

mod report;
mod screen;

use std::{path::PathBuf, rc::Rc};

pub(super) use self::screen::PacksScreen;
use super::menus::{Next, Overlay, Question};
use crate::{
    content::{Problem, Section},
    proof::prove,
};

/// What the system's dialog is to choose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    File,
    Folder,
}

pub(super) enum Deed {
    /// The screen of packs.
    Open,
    /// The pack of this number, on or off.
    Turn(usize, bool),
    Remove(PathBuf),
    Choose(Wanted),
    Play(Rc<SharedRoom>),
    Keep(Rc<SharedRoom>),
}

/// It is sound.
pub(super) struct SharedRoom {
    pub section: Section,
    /// Empty if it is not to be kept.
    pub file: Vec<u8>,
}

impl SharedRoom {
    /// An error is for the player.
    pub fn proved(file: Vec<u8>) -> Result<SharedRoom, String> {
        let section = Section::read(&file)
            .map_err(|why| format!("That is no room. {}", in_plain_words(&why.problems()[0])))?;
        match prove(&section) {
            Ok(()) => Ok(SharedRoom { section, file }),
            Err(why) => Err(format!(
                "{}\nIt is not sound, so it cannot be played.\n\n{}",
                title(&section),
                in_plain_words(&why.problems()[0])
            )),
        }
    }

    pub fn offer(self: Rc<Self>) -> Box<dyn Overlay> {
        let mut answers = vec![("Play it", Next::Share(Deed::Play(self.clone())))];
        if !self.file.is_empty() {
            answers.push(("Keep it in my tower", Next::Share(Deed::Keep(self.clone()))));
        }
        answers.push(("Back", Next::Close));
        Question::ask(
            &format!("{}\n\nIt is proved: this room cannot trap you.", title(&self.section)),
            answers,
        )
    }
}

fn title(section: &Section) -> String {
    match (in_one_line(&section.name), in_one_line(&section.author)) {
        (name, author) if author.is_empty() => name,
        (name, author) => format!("{name}\nby {author}"),
    }
}

/// A stranger's text, cut short so that it cannot push the game's own words off the screen.
pub(super) fn in_one_line(text: &str) -> String {
    let mut letters = text.trim().chars();
    let short = String::from_iter(letters.by_ref().take(60));
    Vec::from_iter(short.split_whitespace()).join(" ") + letters.next().map_or("", |_| "…")
}

/// With no backticks, and no space at which a line could part a place's column from its row.
fn in_plain_words(problem: &Problem) -> String {
    let mut is_in_brackets = false;
    let is_kept = |&letter: &char| {
        is_in_brackets = letter == '[' || is_in_brackets && letter != ']';
        letter != '`' && !(is_in_brackets && letter == ' ')
    };
    problem.to_string().chars().filter(is_kept).take(400).collect()
}

#[test]
fn text_that_is_cut_short_says_so() {
    let longest = "é".repeat(60);
    assert_eq!(in_one_line(&format!(" {longest}\n")), longest);
    assert_eq!(in_one_line(&format!("{longest}e")), format!("{longest}…"));
}
