//! The island's numbers and news, laid over the view.

use crate::{
    base::{Px, Rect, TilePos},
    campaign::island::{Ground, Island, News},
    content::{ISLAND, Purpose, SpriteId, Stock, sprite},
    render::{Canvas, Color, ink, text::BODY},
    ui::widgets,
};

const REPORT_WIDTH_PX: i32 = 164;
const MOST_REPORT_LINES: usize = 13;

/// Each store, with what the next turn will do to it.
pub(super) fn draw_stock(canvas: &mut Canvas, island: &Island) {
    canvas.fill(Rect { h: 17, ..canvas.area() }, Color::of('1'));
    let mut at = Px::new(5, 4);
    let mut entry = |icon: SpriteId, text: String, note: String, color: char| {
        canvas.icon(icon, at.offset(4, 4));
        let end = BODY.draw(canvas, &text, at.offset(11, 0), ink::TEXT);
        at = BODY.draw(canvas, &note, end.offset(3, 0), color).offset(10, 0);
    };
    for (((name, held), (_, change)), icon) in
        island.stock.parts().into_iter().zip(island.balance().parts()).zip(Stock::ICONS)
    {
        let color = if held + change < 0 {
            'q'
        } else {
            ['r', ink::QUIET, 'w'][(change.signum() + 1) as usize]
        };
        entry(icon, format!("{held} {name}"), format!("{change:+}"), color);
    }
    let spare = island.hands() - island.workplaces().count() as i32;
    let note = if spare < 0 { format!("{} short", -spare) } else { format!("{spare} free") };
    entry(
        sprite!("island/people"),
        format!("{} hands", island.hands()),
        note,
        if spare < 0 { 'r' } else { ink::QUIET },
    );
}

pub(super) fn draw_countdowns(canvas: &mut Canvas, island: &Island) {
    let (twist, raid) =
        (island.turns_until(ISLAND.twist_every), island.turns_until(ISLAND.raid_every));
    let urgent = |is_so: bool| if is_so { 'r' } else { ink::TEXT };
    let camps = match island.camps.len() {
        0 if island.is_won => "Won".to_owned(),
        0 => "No camps".to_owned(),
        _ => format!("Raid in {raid}"),
    };
    let rows = [
        (sprite!("island/twist"), format!("Twist in {twist}"), urgent(twist <= 2)),
        (sprite!("island/raid"), camps, urgent(raid == 1 && !island.camps.is_empty())),
        (
            sprite!("island/turn"),
            format!("Turns: {}", island.turns_left),
            urgent(island.turns_left == 0),
        ),
    ];
    let area = Rect::new(canvas.area().w - 74, 0, 74, 42);
    canvas.fill(Rect { y: 17, h: 25, ..area }, Color::of('1'));
    for (row, (icon, text, color)) in (0..).zip(rows) {
        canvas.icon(icon, area.corner().offset(8, 8 + row * 12));
        BODY.draw(canvas, &text, area.corner().offset(16, 4 + row * 12), color);
    }
}

pub(super) fn draw_report(canvas: &mut Canvas, report: &[News], advice: Option<&str>) {
    let told = report.chunk_by(PartialEq::eq).map(|same| {
        let times = if same.len() > 1 { format!(" ({} times)", same.len()) } else { String::new() };
        (format!("{}{times}", same[0]), if same[0].is_bad() { 'r' } else { '7' })
    });
    let paragraphs = told.chain(advice.map(|advice| (advice.to_owned(), ink::BRIGHT)));
    let wrapped = |(text, color): (String, char)| {
        BODY.wrapped(&text, REPORT_WIDTH_PX - 10).into_iter().map(move |line| (line, color))
    };
    let mut lines = Vec::from_iter(paragraphs.flat_map(wrapped));
    // The end of a report is what needs an answer.
    lines.drain(..lines.len().saturating_sub(MOST_REPORT_LINES));
    let area = Rect::new(2, 19, REPORT_WIDTH_PX, lines.len() as i32 * BODY.line_px + 7);
    if !lines.is_empty() {
        canvas.fill(area, Color::of(ink::BLACK).faded(0.72));
    }
    for (row, (line, color)) in (0..).zip(lines) {
        BODY.draw(canvas, &line, area.corner().offset(5, 4 + row * BODY.line_px), color);
    }
}

pub(super) fn draw_caption(canvas: &mut Canvas, line: &str, color: char) {
    if line.is_empty() {
        return;
    }
    let middle = Px::new(canvas.area().w / 2, canvas.area().h - 27);
    widgets::frame(
        canvas,
        sprite!("ui/panel_plain"),
        Rect::around(middle, BODY.width(line) + 14, 17),
    );
    BODY.centred(canvas, line, middle.offset(0, -4), color);
}

pub(super) fn describe_tile(island: &Island, at: TilePos) -> String {
    if let Some(band) = island.bands.iter().find(|band| band.at == at) {
        return format!("{} raiders. They march {} tiles a turn", band.raiders, ISLAND.march_tiles);
    } else if let Some(building) = island.building_at(at) {
        let (name, output) = (&building.kind.name, island.output(building));
        return match building.falls_in {
            Some(turns) => format!("{name}, damaged. Turns until it falls: {turns}"),
            None if !island.is_working(building) => format!("{name}, idle for lack of hands"),
            None if building.kind.purpose == Purpose::Village => {
                format!("{name} of {0}: eats {0}, gives {1} prayer", building.people, output.prayer)
            }
            None if output != Stock::NONE => format!("{name}: {output} a turn"),
            None => format!("{name}. {}", building.kind.description),
        };
    }

    match island.land.at(at) {
        _ if at == island.land.town => {
            format!("The town: {} a turn. Choose it to hold a feast", ISLAND.town_gives)
        }
        _ if at == island.land.tower() => {
            format!("The tower. It turns every {} turns", ISLAND.twist_every)
        }
        _ if island.camp_at(at).is_some() => {
            "A camp of the Coil. Storm it, and its raids stop".to_owned()
        }
        Ground::Plain if island.is_beyond_frontier(at) => {
            "Beyond the frontier. Build nearer, to push it back".to_owned()
        }
        _ => String::new(),
    }
}
