//! What the book says of one past climb, and of them all.

use std::collections::BTreeMap;

use crate::{
    app::packs::in_one_line,
    base::{Px, Rect, clock_time},
    campaign::{
        Records,
        replay::{Build, End, PastClimb},
    },
    content::{Family, Hero, Id, Relic, Spell, WeaponClass},
    render::{
        Canvas, Color, ink,
        text::{BODY, HEADING, TINY},
    },
    store::{History, HistoryEntry, REPLAYS_KEPT},
    ui::widgets,
};

const VALUE_PX: i32 = 160;
const ICON_PX: i32 = 18;
const ICON_ROWS: i32 = 3;

pub(super) fn ending(climb: &PastClimb) -> String {
    match &climb.end {
        End::Won => "Won".to_owned(),
        End::GaveUp => format!("Given up on floor {}", climb.depth),
        End::Fell(_) => format!("Fell on floor {}", climb.depth),
    }
}

pub(super) fn draw_climb(canvas: &mut Canvas, area: Rect, entry: &HistoryEntry, today: u32) {
    let climb = &entry.climb;
    let age = match today.saturating_sub(entry.day) {
        0 => "today".to_owned(),
        1 => "yesterday".to_owned(),
        days => format!("{days} days ago"),
    };
    let hero = Id::<Hero>::find(&climb.build.hero)
        .map_or(climb.build.hero.as_str(), |hero| &hero.row().name);
    let family = Family::ALL.into_iter().find(|it| Some(it.id()) == climb.build.family.as_deref());
    let rooms = if climb.has_added_rooms { ", with added rooms" } else { "" };
    let tier = if climb.tier > 1 { format!(", tier {}", climb.tier) } else { String::new() };
    let rows = [
        ("Slain by", if let End::Fell(cause) = &climb.end { Some(cause.clone()) } else { None }),
        ("Time", Some(format!("{}, {age}", clock_time(climb.ticks)))),
        ("Seed", Some(format!("{}{tier}{rooms}", climb.seed))),
        ("Hero", Some(format!("{hero}, level {}, {} slain", climb.build.level, climb.kills))),
        ("Weapon", Some(climb.build.weapon.clone())),
        ("Build", family.map(|family| format!("{family:?}"))),
        (
            "Second player",
            climb.partner.as_ref().map(|it| format!("Level {}, {}", it.level, it.weapon)),
        ),
        ("Assists", climb.assists.describe()),
    ];
    let below = draw_table(canvas, area, &ending(climb), rows);
    draw_build(
        canvas,
        Rect { y: below + 3, ..area },
        &climb.build,
        if climb.partner.is_some() { 1 } else { ICON_ROWS },
    );
    climb
        .partner
        .iter()
        .for_each(|it| draw_build(canvas, Rect { y: below + 3 + ICON_PX, ..area }, it, 1));
}

/// The weapon, the spells, and each relic with how often it was taken.
fn draw_build(canvas: &mut Canvas, area: Rect, build: &Build, rows: i32) {
    let weapon = Id::<WeaponClass>::find(&build.weapon_class).map(|class| (class.icon, 1));
    let spells = build.spells.iter().filter_map(|id| Some((Id::<Spell>::find(id)?.icon, 1)));
    let relics = Id::<Relic>::all()
        .map(|relic| (relic.icon, build.relics.iter().filter(|id| *id == relic.as_str()).count()));
    let (icons, columns) =
        (weapon.into_iter().chain(spells).chain(relics.filter(|it| it.1 > 0)), area.w / ICON_PX);
    for (number, (icon, count)) in (0..columns * rows).zip(icons) {
        let at =
            area.corner().offset(9 + number % columns * ICON_PX, 9 + number / columns * ICON_PX);
        canvas.icon(icon, at);
        if count > 1 {
            TINY.outlined(canvas, &count.to_string(), at.offset(6, 4), Color::WHITE);
        }
    }
}

/// Of the player's own. `whole` is given when no filter is on.
pub(super) fn draw_totals(
    canvas: &mut Canvas,
    area: Rect,
    entries: &[&HistoryEntry],
    whole: Option<(&Records, &History)>,
) {
    let own = || entries.iter().filter(|it| it.number.is_some()).map(|it| &it.climb);
    let sum = |value: fn(&PastClimb) -> u32| own().map(|it| u64::from(value(it))).sum::<u64>();
    let wins = || own().filter(|it| it.end == End::Won);
    let (count, won) = (own().count(), wins().count());
    let fastest = wins().filter(|it| it.assists.describe().is_none()).map(|it| it.ticks).min();
    let causes = own()
        .filter_map(|it| if let End::Fell(cause) = &it.end { Some(cause.as_str()) } else { None });
    let weapon = commonest(own().map(|it| it.build.weapon_class.as_str()));
    let earlier = whole.map(|(records, _)| (records.climbs as usize).saturating_sub(count));
    let rows = [
        ("Climbs", Some(count.to_string())),
        ("Won", (count > 0).then(|| format!("{won}, or {}%", (200 * won + count) / (2 * count)))),
        ("Time in the tower", Some(clock_time(sum(|it| it.ticks)))),
        ("Foes slain", Some(sum(|it| it.kills).to_string())),
        ("Highest floor", own().map(|it| it.depth).max().map(|it| it.to_string())),
        ("Fastest win, unassisted", fastest.map(clock_time)),
        ("Most slain by", commonest(causes).map(|(cause, times)| format!("{cause:.18} ×{times}"))),
        (
            "Usual weapon",
            weapon.and_then(|(id, _)| Some(Id::<WeaponClass>::find(id)?.name.clone())),
        ),
        ("Climbs from before the book", earlier.filter(|&it| it > 0).map(|it| it.to_string())),
        (
            "Lines that are damaged",
            whole.map(|(_, it)| it.count_unread()).filter(|&it| it > 0).map(|it| it.to_string()),
        ),
    ];
    let below = draw_table(canvas, area, "Your own climbs", rows);
    if below + 3 * BODY.line_px <= area.bottom() {
        let words = format!(
            "The last {REPLAYS_KEPT} climbs keep their replays, and so does any that you mark."
        );
        BODY.paragraph(
            canvas,
            &words,
            Px::new(area.x, area.bottom() - 2 * BODY.line_px),
            area.w,
            ink::QUIET,
        );
    }
}

pub(super) fn draw_help(canvas: &mut Canvas, area: Rect) {
    let below = draw_table(canvas, area, "A friend's climb", []);
    let words = "Any climb here can be saved as a file and sent to a friend. Open one that you were sent, or drop it on the game. \
        It joins this list, to be watched or raced, and is left out of your totals.";
    BODY.paragraph(canvas, words, Px::new(area.x, below), area.w, '7');
}

fn commonest<'a>(names: impl Iterator<Item = &'a str>) -> Option<(&'a str, usize)> {
    let mut counts = BTreeMap::new();
    names.for_each(|name| *counts.entry(name).or_default() += 1);
    counts.into_iter().max_by_key(|&(_, count)| count)
}

/// A row with no value is left out. Returns where it ends.
fn draw_table<const ROWS: usize>(
    canvas: &mut Canvas,
    area: Rect,
    heading: &str,
    rows: [(&str, Option<String>); ROWS],
) -> i32 {
    HEADING.centred(canvas, heading, Px::new(area.centre().x, area.y), ink::BRIGHT);
    let rows =
        Vec::from_iter(rows.into_iter().filter_map(|(name, value)| {
            Some((name, BODY.fitted(&in_one_line(&value?), VALUE_PX)))
        }));
    widgets::table(canvas, Rect { y: area.y + 20, ..area }, &rows);
    area.y + 20 + rows.len() as i32 * BODY.line_px
}
