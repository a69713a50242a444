//! The choice of a relic, a perk or a move.

use super::{ClimbScreen, relics::relic_lines};
use crate::{
    app::menus::{MenuInput, MenuView, Next, Overlay},
    base::{Px, Rect, Ticks},
    content::{Stat, sprite},
    input::Control,
    render::{
        Canvas, Color, Paint, ink,
        text::{BODY, HEADING},
    },
    sim::{Character, Command, Pick, Viewpoint},
    ui::{Arrangement, Choices, Menu, Prompts, widgets},
};

const CARD: Px = Px::new(134, 138);
const TEXT_PX: i32 = CARD.x - 14;
const TEXT_TOP_PX: i32 = 52;
const FADE_TICKS: Ticks = 30;

pub(in crate::app) struct LevelUp {
    picks: Vec<Pick>,
    menu: Menu,
    age: Ticks,
}

impl LevelUp {
    pub fn new(picks: Vec<Pick>) -> LevelUp {
        LevelUp { menu: Menu { chosen: picks.len() / 2 }, picks, age: 0 }
    }

    fn prompts(&self, world: Viewpoint) -> Prompts<Next> {
        let pick = self.picks[self.menu.chosen];
        let take = Next::command(world, Command::Choose(pick)).then(Next::Close);
        Prompts::default().keys(&Control::MENU_SIDEWAYS, "Choose").pick(
            &format!("Take {}", pick.name()),
            "Click one to take it",
            take,
        )
    }

    fn cards(&self, screen: Rect) -> Choices {
        let (count, gap_px) = (self.picks.len(), 6);
        let from_middle = (1 - count as i32) * (CARD.x + gap_px) / 2;
        let first = Rect::around(screen.centre().offset(from_middle, 6), CARD.x, CARD.y);
        Choices { first, count, gap_px, arrangement: Arrangement::Row }
    }
}

impl Overlay for LevelUp {
    fn update(&mut self, MenuInput { controls, climb, screen, ticks, .. }: MenuInput) -> Next {
        let Some(world) = climb.map(ClimbScreen::world) else { return Next::Close };
        self.age = (self.age + ticks).min(FADE_TICKS);
        let is_clicked = self.menu.follow(controls, self.cards(screen));
        self.prompts(world).answer(controls, is_clicked).unwrap_or(Next::Stay)
    }

    fn draw(&self, canvas: &mut Canvas, MenuView { controls, climb, .. }: MenuView) {
        let Some(world) = climb.map(ClimbScreen::world) else { return };
        let character = &world.hero.character;
        widgets::veil(canvas, 0.75 - (FADE_TICKS - self.age) as f32 / 50.0);
        let top = canvas.area().centre().offset(0, -100);
        HEADING.centred(
            canvas,
            if matches!(self.picks[0], Pick::Move(_)) { "Learn a move" } else { "Choose one" },
            top,
            ink::BRIGHT,
        );
        canvas.icon(sprite!("ui/divider"), top.offset(0, 20));
        for (number, &pick) in self.picks.iter().enumerate() {
            let is_chosen = number == self.menu.chosen;
            let card =
                self.cards(canvas.area()).area(number).moved(Px::new(0, -4 * i32::from(is_chosen)));
            widgets::frame(
                canvas,
                if is_chosen { sprite!("ui/panel") } else { sprite!("ui/panel_plain") },
                card,
            );
            let middle = Px::new(card.centre().x, card.y);
            if is_chosen {
                canvas.blob(
                    middle.offset(0, 21),
                    44,
                    Paint::glowing(Color::of(ink::GOLD).faded(0.4)),
                );
            }
            canvas.icon(
                if is_chosen { sprite!("ui/slot_chosen") } else { sprite!("ui/slot") },
                middle.offset(-11, 10),
            );
            canvas.icon(pick.icon(), middle.offset(0, 21));
            let color = if is_chosen { ink::BRIGHT } else { ink::TEXT };
            HEADING.centred(canvas, pick.name(), middle.offset(0, 35), color);
            let mut at = middle.offset(0, TEXT_TOP_PX);
            for (words, color) in lines(character, pick) {
                for line in BODY.wrapped(&words, TEXT_PX) {
                    BODY.centred(canvas, &line, at, color);
                    at.y += BODY.line_px;
                }
            }
        }
        self.prompts(world).draw_footer(canvas, controls);
    }
}

/// With the numbers that would hold once it is taken.
pub(super) fn lines(character: &Character, pick: Pick) -> Vec<(String, char)> {
    let mut after = character.clone();
    after.take(pick);
    match pick {
        Pick::Relic(relic) => relic_lines(&after, relic),
        Pick::Move(found) => {
            vec![
                ("For the rest of this climb".to_owned(), 'A'),
                (found.description().to_owned(), '7'),
            ]
        }
        Pick::Perk(perk) => {
            let change = |&(stat, amount): &(Stat, i32)| {
                let unit = if stat.is_percentage() { "%" } else { "" };
                let [now, then] = [character, &after].map(|it| it.stat(stat));
                [(stat.describe(amount), '7'), (format!("{now}{unit} → {then}{unit}"), 'w')]
            };
            perk.gives.iter().flat_map(change).collect()
        }
    }
}

#[test]
fn every_relic_fits_its_card_with_the_largest_numbers() {
    use crate::content::{Id, Relic};
    let mut character = crate::campaign::practice_hero(12);
    for relic in Id::<Relic>::all() {
        character.relics = vec![relic; usize::from(relic.stacks())];
        let lines = lines(&character, Pick::Relic(relic));
        let count: usize = lines.iter().map(|(words, _)| BODY.wrapped(words, TEXT_PX).len()).sum();
        assert!(
            TEXT_TOP_PX + count as i32 * BODY.line_px <= CARD.y - 4,
            "{}: {count} lines",
            relic.name
        );
    }
}
