//! The choice of a perk.

use super::ClimbScreen;
use crate::{
    app::menus::{MenuInput, MenuView, Next, Overlay},
    base::{Px, Rect, Ticks},
    content::{Id, Perk, sprite},
    input::Control,
    render::{
        Canvas, Color, Paint, ink,
        text::{BODY, HEADING},
    },
    sim::{Command, Viewpoint},
    ui::{Arrangement, Choices, Menu, Prompts, widgets},
};

const CARD: Px = Px::new(124, 108);
const FADE_TICKS: Ticks = 30;

pub(in crate::app) struct LevelUp {
    perks: Vec<Id<Perk>>,
    menu: Menu,
    age: Ticks,
}

impl LevelUp {
    pub fn new(perks: Vec<Id<Perk>>) -> LevelUp {
        LevelUp { menu: Menu { chosen: perks.len() / 2 }, perks, age: 0 }
    }

    fn prompts(&self, world: Viewpoint) -> Prompts<Next> {
        let perk = self.perks[self.menu.chosen];
        let take = Next::command(world, Command::Choose(perk)).then(Next::Close);
        Prompts::default().keys(&Control::MENU_SIDEWAYS, "Choose").pick(
            &format!("Take {}", perk.name),
            "Click a perk to take it",
            take,
        )
    }

    fn cards(&self, screen: Rect) -> Choices {
        let (count, gap_px) = (self.perks.len(), 6);
        let from_middle = (1 - count as i32) * (CARD.x + gap_px) / 2;
        let first = Rect::around(screen.centre().offset(from_middle, 4), CARD.x, CARD.y);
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
        let top = canvas.area().centre().offset(0, -86);
        HEADING.centred(canvas, &format!("Level {}", character.perks.len() + 2), top, ink::BRIGHT);
        canvas.icon(sprite!("ui/divider"), top.offset(0, 20));
        for (number, perk) in self.perks.iter().enumerate() {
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
            canvas.icon(perk.icon, middle.offset(0, 21));
            HEADING.centred(
                canvas,
                &perk.name,
                middle.offset(0, 37),
                if is_chosen { ink::BRIGHT } else { ink::TEXT },
            );
            for (row, &(stat, amount)) in (0..).zip(&perk.gives) {
                BODY.centred(
                    canvas,
                    &stat.describe(amount),
                    middle.offset(0, 55 + row * 2 * BODY.line_px),
                    '7',
                );
                let (now, unit) =
                    (character.stat(stat), if stat.is_percentage() { "%" } else { "" });
                BODY.centred(
                    canvas,
                    &format!("{now}{unit} → {}{unit}", now + amount),
                    middle.offset(0, 55 + (row * 2 + 1) * BODY.line_px),
                    'w',
                );
            }
        }
        self.prompts(world).draw_footer(canvas, controls);
    }
}
