//! The town's book, which fills with what has been met.

use crate::{
    app::menus::{MenuInput, MenuView, Next, Overlay},
    base::{Px, Rect},
    campaign::Chronicle,
    content::{Choice, Encounter, EnemyKind, Id, Relic, SpriteId, StoryLine, sprite},
    input::Control,
    render::{
        Canvas, Color, Paint, ink,
        text::{BODY, HEADING},
    },
    ui::{Arrangement, Choices, Menu, Prompts, widgets},
};

const CHAPTERS: [&str; 5] = ["Foes", "Guardians", "Relics", "Events", "Story"];
const SHOWN_ROWS: usize = 10;
const PICTURE_PX: i32 = 104;

struct Entry {
    name: String,
    picture: SpriteId,
    text: String,
    is_met: bool,
}

#[derive(Default)]
pub(in crate::app) struct Book {
    chapters: Menu,
    /// Among all of the chapter's entries. They are shown a page at a time.
    entry: usize,
}

fn with_deeds(encounter: Id<Encounter>) -> String {
    let deed = |it: &Choice| format!(" {}, for {}.", it.deed, it.describe_gains(1));
    encounter.text.clone() + &String::from_iter(encounter.choices.iter().map(deed))
}

fn entries(chapter: usize, chronicle: &Chronicle) -> Vec<Entry> {
    let entry = |name: &str, picture, text: String, is_met| Entry {
        name: name.to_owned(),
        picture,
        text,
        is_met,
    };
    let creatures = |are_guardians: bool| {
        let kinds = Id::<EnemyKind>::all().filter(|kind| kind.is_guardian() == are_guardians);
        kinds
            .map(|it| {
                entry(
                    &it.name,
                    it.sprites.idle,
                    it.description.clone(),
                    chronicle.foes.contains(&it),
                )
            })
            .collect()
    };
    match chapter {
        0 => creatures(false),
        1 => creatures(true),
        2 => Id::<Relic>::all()
            .map(|it| {
                entry(
                    &it.name,
                    it.icon,
                    format!("{}.", it.describe(None)),
                    chronicle.relics.contains(&it),
                )
            })
            .collect(),
        3 => Id::<Encounter>::all()
            .map(|it| {
                entry(&it.name, it.sprites.0, with_deeds(it), chronicle.encounters.contains(&it))
            })
            .collect(),
        _ => (1..)
            .zip(Id::<StoryLine>::all())
            .map(|(page, it)| {
                entry(
                    &format!("Page {page}"),
                    sprite!("ui/book"),
                    it.text.clone(),
                    chronicle.story.contains(&it),
                )
            })
            .collect(),
    }
}

enum Deed {
    TurnLeaf,
    Close,
}

fn prompts(entries: usize) -> Prompts<Deed> {
    let prompts = Prompts::default().keys(&Control::MENU_SIDEWAYS, "Chapter");
    let prompts = if entries > SHOWN_ROWS {
        prompts.button(Control::Confirm, "Turn the leaf", Deed::TurnLeaf)
    } else {
        prompts
    };
    prompts.button(Control::Back, "Close", Deed::Close)
}

impl Book {
    fn first_shown(&self) -> usize {
        self.entry / SHOWN_ROWS * SHOWN_ROWS
    }

    fn rows(&self, screen: Rect, count: usize) -> Choices {
        let first = Rect::at(panel(screen).corner().offset(12, 34), 150, Menu::ROW_PX - 1);
        Choices::column(first, (count - self.first_shown()).min(SHOWN_ROWS))
    }
}

impl Overlay for Book {
    fn update(&mut self, MenuInput { controls, profile, screen, .. }: MenuInput) -> Next {
        // A tab changes at a click, and not as the mouse passes over it on its way down.
        let mut chapters = self.chapters.clone();
        let is_clicked = chapters.follow(controls, tabs(screen));
        if (is_clicked || controls.menu_step().x != 0) && chapters.chosen != self.chapters.chosen {
            (self.chapters, self.entry) = (chapters, 0);
        }
        let count = entries(self.chapters.chosen, &profile.chronicle).len();
        let rows = self.rows(screen, count);
        self.entry = match controls.pointing_at((0..rows.count).map(|row| rows.area(row))) {
            Some(row) => self.first_shown() + row,
            None => (self.entry as i32 + controls.menu_step().y).rem_euclid(count as i32) as usize,
        };
        match prompts(count).answer(controls, false) {
            Some(Deed::Close) => return Next::Close,
            Some(Deed::TurnLeaf) => {
                self.entry =
                    Some(self.first_shown() + SHOWN_ROWS).filter(|&it| it < count).unwrap_or(0)
            }
            None => {}
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, MenuView { controls, profile, tick, .. }: MenuView) {
        let (screen, entries) = (canvas.area(), entries(self.chapters.chosen, &profile.chronicle));
        let (panel, rows) = (panel(screen), self.rows(screen, entries.len()));
        widgets::veil(canvas, 0.7);
        widgets::frame(canvas, sprite!("ui/panel_book"), panel);
        for (chapter, title) in CHAPTERS.into_iter().enumerate() {
            let (tab, is_open) = (tabs(screen).area(chapter), chapter == self.chapters.chosen);
            BODY.centred(
                canvas,
                title,
                Px::new(tab.centre().x, tab.y + 3),
                if is_open { ink::BRIGHT } else { 'e' },
            );
            canvas.fill(
                Rect { y: tab.bottom() - 1, h: 1, ..tab },
                Color::of(if is_open { ink::GOLD } else { 'h' }),
            );
        }
        for (row, (number, entry)) in
            entries.iter().enumerate().skip(self.first_shown()).take(SHOWN_ROWS).enumerate()
        {
            if number == self.entry {
                widgets::frame(
                    canvas,
                    sprite!("ui/highlight"),
                    Rect::around(rows.area(row).centre(), rows.first.w, Menu::ROW_PX),
                );
            }
            let (name, color) =
                if entry.is_met { (entry.name.as_str(), ink::TEXT) } else { ("???", 'd') };
            BODY.draw(canvas, name, rows.area(row).corner().offset(8, 3), color);
        }
        let (met, pages) =
            (entries.iter().filter(|it| it.is_met).count(), entries.len().div_ceil(SHOWN_ROWS));
        let turn = if pages > 1 {
            format!(" · Leaf {} of {pages}", self.entry / SHOWN_ROWS + 1)
        } else {
            String::new()
        };
        BODY.draw(
            canvas,
            &format!("{met} of {}{turn}", entries.len()),
            panel.corner().offset(20, 189),
            'e',
        );
        draw_entry(
            canvas,
            &entries[self.entry],
            Rect::new(panel.x + 168, panel.y + 32, panel.w - 180, panel.h - 44),
            tick,
        );
        prompts(entries.len()).draw_footer(canvas, controls);
    }
}

fn draw_entry(
    canvas: &mut Canvas,
    Entry { name, picture, text, is_met }: &Entry,
    page: Rect,
    tick: u32,
) {
    widgets::frame(canvas, sprite!("ui/panel_plain"), page);
    let (inner, drawn) = (page.inset(6), picture.area(0, Px::ZERO, false));
    let frame = Rect { h: drawn.h.clamp(48, PICTURE_PX), ..inner };
    let paint = if *is_met { Paint::PLAIN } else { Paint::flat(Color::of('3')) };
    canvas.draw(*picture, picture.looped(tick), frame.centre() - drawn.centre(), paint);
    let (name, text) = if *is_met { (name.as_str(), text.as_str()) } else { ("Not found yet", "") };
    HEADING.centred(
        canvas,
        name,
        Px::new(inner.centre().x, frame.bottom() + 2),
        if *is_met { ink::BRIGHT } else { ink::QUIET },
    );
    BODY.paragraph(canvas, text, Px::new(inner.x + 2, frame.bottom() + 20), inner.w - 4, '7');
}

fn panel(screen: Rect) -> Rect {
    Rect::around(screen.centre().offset(0, -9), 410, 214)
}

fn tabs(screen: Rect) -> Choices {
    let first = Rect::at(panel(screen).corner().offset(14, 11), 74, 16);
    Choices { first, count: CHAPTERS.len(), gap_px: 3, arrangement: Arrangement::Row }
}
