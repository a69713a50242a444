//! What the proof says of the room, in the side panel.

use egui::{RichText, Ui};
use twisted_tower::proof::{Effort, HardestMove};

use super::{color, stage::Stage};
use crate::core::{document::Document, verdict::Verdict};

/// With its colour.
pub fn heading(verdict: &Verdict) -> (String, char) {
    match verdict.problems.len() {
        0 if verdict.unused.is_some() => ("⚠ Sound, but never chosen".to_owned(), 'm'),
        0 => ("✔ The room is sound".to_owned(), 'w'),
        1 => ("✖ 1 problem".to_owned(), 'q'),
        count => (format!("✖ {count} problems"), 'q'),
    }
}

pub fn show(ui: &mut Ui, stage: &mut Stage, document: &mut Document) {
    let Some(verdict) = &stage.verdict else { return };
    let (words, ink) = heading(verdict);
    ui.heading(RichText::new(words).color(color(ink)));
    if verdict.chart.is_none() && verdict.problems.is_empty() {
        ui.weak("No pulls lead to the state that is shown.");
    }
    let button = |ui: &mut Ui, text: String| {
        ui.add(egui::Button::new(text).wrap()).on_hover_text("Show where").clicked()
    };
    let problems = verdict.problems.iter().map(|problem| (problem, problem.to_string()));
    let warnings = verdict.unused.iter().chain(&verdict.warnings).map(|it| (it, format!("⚠ {it}")));
    let mut shown = None;
    for (problem, text) in problems.chain(warnings) {
        if button(ui, text) {
            problem.state().into_iter().for_each(|state| document.show_state(state));
            shown = Some(problem.tiles().to_vec());
        }
    }
    match verdict.hardest {
        Some(hardest @ HardestMove { between: Some((from, to)), .. }) => {
            shown = button(ui, in_words(hardest)).then(|| vec![from, to]).or(shown)
        }
        Some(hardest) => _ = ui.label(in_words(hardest)),
        None => {}
    }
    if let Some(tiles) = shown {
        stage.shown_tiles = tiles;
        stage.fit();
    }
}

fn in_words(HardestMove { effort, between }: HardestMove) -> String {
    let how = match effort {
        Effort::Steps => return "It needs no jump.".to_owned(),
        Effort::Hops => "easy, with one direction held",
        Effort::Common => "fair, with a run-up or some steering in the air",
        Effort::Swims => "a swim",
        Effort::Thorough => "tight, with exact timing or a turn in the air",
    };
    let place = between.map_or(String::new(), |(from, to)| {
        let (across, up) = ((to.x - from.x).abs(), from.y - to.y);
        let rise = match up {
            0 => String::new(),
            1.. => format!(" and {up} up"),
            _ => format!(" and {} down", -up),
        };
        format!(" It goes {across} across{rise}, from {from}.")
    });
    format!("Its hardest needed jump is {how}.{place}")
}
