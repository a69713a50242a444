//! The choice of a perk.

use super::ClimbScreen;
use crate::{
    app::menus::{MenuInput, MenuView, Next, Overlay},
    base::{Px, Rect, Ticks},
    content::{Id, Perk, sprite},
    input::Control,
    motion::Action,
    render::{
        Canvas, Color, Paint, ink,
        text::{BODY, HEADING},
    },
    sim::Command,
    ui::{Arrangement, Choices, Menu, widgets},
};

const CARD: Px = Px::new(124, 108);
/// It comes up unasked, so a button meant for the floor must not answer it.
const DEAF_TICKS: Ticks = 30;

pub(in crate::app) struct LevelUp {
    perks: Vec<Id<Perk>>,
    menu: Menu,
    deaf_for: Ticks,
}

impl LevelUp {
    pub fn new(perks: Vec<Id<Perk>>) -> LevelUp {
        LevelUp { menu: Menu { chosen: perks.len() / 2 }, perks, deaf_for: DEAF_TICKS }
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
        self.deaf_for = self.deaf_for.saturating_sub(ticks);
        let response = self.menu.update(controls, self.cards(screen));
        let is_key = !controls.is_on_pad() && !controls.pressed(Control::Click);
        let is_jump = is_key && controls.pressed(Control::Play(Action::Jump));
        if !response.is_picked() || is_jump || self.deaf_for > 0 {
            return Next::Stay;
        }
        Next::command(world, Command::Choose(self.perks[self.menu.chosen])).then(Next::Close)
    }

    fn draw(&self, canvas: &mut Canvas, MenuView { controls, climb, .. }: MenuView) {
        let Some(character) = climb.map(|climb| &climb.world().hero.character) else { return };
        widgets::veil(canvas, 0.75 - self.deaf_for as f32 / 50.0);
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
        widgets::footer(
            canvas,
            controls,
            &[(&Control::MENU_SIDEWAYS, "Choose"), (&[Control::Confirm], "Take")],
        );
    }
}
