//! What is shown in the terminal: a section's problems for its author, and progress.

use std::{
    fmt::{Display, Write},
    io::{self, Write as _},
};

use indicatif::{ProgressBar, ProgressStyle};

use crate::{
    content::{Problem, Section},
    store::Checked,
};

/// A line on stderr. If that is closed, nobody is there to be told.
pub fn tell(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

/// Every problem and warning of a file, each with the room drawn and the fault marked.
pub fn describe(checked: &Checked) -> String {
    let problems = checked.problems.iter().map(|problem| ("error", problem));
    let warnings = checked.warnings.iter().map(|warning| ("warning", warning));
    let mut text = String::new();
    for (severity, problem) in problems.chain(warnings) {
        let _ = writeln!(
            text,
            "{}: {severity}: {}.",
            location(checked, problem),
            printable(&problem.cause)
        );
        if let Some(section) = checked.section.as_ref().filter(|_| !problem.tiles.is_empty()) {
            text += &draw(section, problem);
        }
        let _ = writeln!(text, "  To mend it: {}.\n", problem.remedy);
    }
    text
}

/// As `file:line`, which editors and terminals can follow.
pub fn location(checked: &Checked, problem: &Problem) -> String {
    let path = printable(&checked.path.to_string_lossy());
    problem.line.map_or(path.clone(), |line| format!("{path}:{line}"))
}

/// Names come from strangers' files, and must not steer the terminal.
pub fn printable(text: &str) -> String {
    text.chars()
        .map(|c| if c.is_control() { c.escape_default().collect() } else { c.to_string() })
        .collect()
}

fn draw(section: &Section, problem: &Problem) -> String {
    let mut glyphs = problem.state().map_or(section.glyphs(), |it| section.in_state(it).glyphs());
    let levers = section.levers();
    levers.iter().for_each(|&lever| glyphs[lever] = 'L');
    for &at in &problem.tiles {
        glyphs[at] = 'X';
    }
    let ruler: String = (0..glyphs.width()).step_by(5).map(|x| format!("{x:<5}")).collect();
    let mut text = format!("   line   y  {}\n", ruler.trim_end());
    for (y, (row, line)) in glyphs.rows().zip(&section.origin.rows).enumerate() {
        let pointer = if row.contains(&'X') { " <" } else { "" };
        let _ = writeln!(text, "  {line:>5} {y:>3}  {}{pointer}", String::from_iter(row));
    }
    if !levers.is_empty() {
        text += "  L is a lever.\n";
    }
    text
}

pub fn progress_bar(count: u32, what: &str) -> ProgressBar {
    let style =
        ProgressStyle::with_template(&format!("{{wide_bar}} {{pos}}/{{len}} {what}, {{eta}} left"));
    ProgressBar::new(count.into()).with_style(style.expect("a valid template"))
}
