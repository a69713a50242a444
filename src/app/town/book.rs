//! The town's book, which fills with past climbs and what has been met.

use super::book_layout::{self, SHOWN_ROWS, panel};
use crate::{
    app::{
        history::ClimbsChapter,
        menus::{MenuInput, MenuView, Next, Overlay},
    },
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

const CHAPTERS: [&str; 6] = ["Climbs", "Foes", "Guardians", "Relics", "Events", "Story"];
const CLIMBS: usize = 0;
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
    climbs: ClimbsChapter,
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
        1 => creatures(false),
        2 => creatures(true),
        3 => Id::<Relic>::all()
            .map(|it| {
                entry(
                    &it.name,
                    it.icon,
                    format!("{}.", it.describe(None)),
                    chronicle.relics.contains(&it),
                )
            })
            .collect(),
        4 => Id::<Encounter>::all()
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

impl Overlay for Book {
    fn update(&mut self, input: MenuInput) -> Next {
        let MenuInput { controls, screen, .. } = input;
        // A tab changes at a click, and not as the mouse passes over it on its way down.
        let mut chapters = self.chapters.clone();
        let is_clicked = chapters.follow(controls, tabs(screen));
        if (is_clicked || controls.menu_step().x != 0) && chapters.chosen != self.chapters.chosen {
            (self.chapters, self.entry) = (chapters, 0);
        }
        if self.chapters.chosen == CLIMBS {
            return self.climbs.update(input);
        }
        let count = entries(self.chapters.chosen, &input.profile.chronicle).len();
        book_layout::follow(&mut self.entry, count, controls, screen);
        match prompts(count).answer(controls, false) {
            Some(Deed::Close) => return Next::Close,
            Some(Deed::TurnLeaf) => {
                self.entry = Some((self.entry / SHOWN_ROWS + 1) * SHOWN_ROWS)
                    .filter(|&it| it < count)
                    .unwrap_or(0)
            }
            None => {}
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, view @ MenuView { controls, profile, tick, .. }: MenuView) {
        let screen = canvas.area();
        widgets::veil(canvas, 0.7);
        widgets::frame(canvas, sprite!("ui/panel_book"), panel(screen));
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
        if self.chapters.chosen == CLIMBS {
            return self.climbs.draw(canvas, view);
        }
        let entries = entries(self.chapters.chosen, &profile.chronicle);
        for (number, area) in book_layout::draw_rows(canvas, self.entry, entries.len()) {
            let Entry { name, is_met, .. } = &entries[number];
            let (name, color) = if *is_met { (name.as_str(), ink::TEXT) } else { ("???", 'd') };
            BODY.draw(canvas, name, area.corner().offset(8, 3), color);
        }
        let met = entries.iter().filter(|it| it.is_met).count();
        book_layout::draw_count(
            canvas,
            &format!("{met} of {}", entries.len()),
            self.entry,
            entries.len(),
        );
        draw_entry(canvas, &entries[self.entry], tick);
        prompts(entries.len()).draw_footer(canvas, controls);
    }
}

fn draw_entry(canvas: &mut Canvas, Entry { name, picture, text, is_met }: &Entry, tick: u32) {
    let (inner, drawn) = (book_layout::draw_page(canvas), picture.area(0, Px::ZERO, false));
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

fn tabs(screen: Rect) -> Choices {
    let first = Rect::at(panel(screen).corner().offset(14, 11), 61, 16);
    Choices { first, count: CHAPTERS.len(), gap_px: 3, arrangement: Arrangement::Row }
}
