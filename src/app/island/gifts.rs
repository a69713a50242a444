//! What the island gives to every climb, and what it has yet to give.

use crate::{
    app::menus::{MenuInput, MenuView, Next, Overlay},
    base::{Px, Rect},
    content::{BuildingKind, Id, sprite},
    input::Control,
    render::{
        Canvas, Paint, ink,
        text::{BODY, HEADING},
    },
    ui::{Prompts, widgets},
};

const ROW_PX: i32 = 26;

pub(super) struct Gifts;

fn prompts() -> Prompts<Next> {
    Prompts::default()
        .button(Control::Back, "Close", Next::Close)
        .also(Control::Inventory, Next::Close)
        .also(Control::Confirm, Next::Close)
}

impl Overlay for Gifts {
    fn update(&mut self, MenuInput { controls, .. }: MenuInput) -> Next {
        prompts().answer(controls, false).unwrap_or(Next::Stay)
    }

    fn draw(&self, canvas: &mut Canvas, MenuView { controls, profile, .. }: MenuView) {
        let Some(island) = &profile.island else { return };
        let panel = Rect::around(canvas.area().centre().offset(0, -9), 380, 212);
        let centred = |y| Px::new(panel.centre().x, y);
        widgets::veil(canvas, 0.7);
        widgets::frame(canvas, sprite!("ui/panel"), panel);
        HEADING.centred(canvas, "Gifts to every climb", centred(panel.y + 9), ink::BRIGHT);
        for (row, (giver, stat, amount)) in (0..).zip(island.gifts()) {
            let kind = Id::<BuildingKind>::all().find(|kind| kind.giver == giver);
            let at = panel.corner().offset(40, 32 + row * ROW_PX);
            let icon = kind.map_or(sprite!("icon/sword"), |kind| kind.icon);
            let (gift, opacity, [name_ink, gift_ink]) = match amount {
                0 => ("Nothing yet".to_owned(), 0.4, [ink::QUIET, ink::FAINT]),
                _ => (stat.describe(amount), 1.0, [ink::TEXT, ink::GOLD]),
            };
            canvas.draw(icon, 0, at.offset(-16, 10), Paint::PLAIN.faded(opacity));
            BODY.draw(canvas, giver, at, name_ink);
            BODY.right_aligned(canvas, &gift, Px::new(panel.right() - 18, at.y), gift_ink);
            if let Some(favour) = kind.map(|kind| kind.opens) {
                let (words, color) = if island.favours().any(|held| held == favour) {
                    (favour.description().to_owned(), ink::GOLD)
                } else {
                    (format!("Locked: {}", favour.description()), ink::FAINT)
                };
                BODY.draw(canvas, &words, at.offset(0, 11), color);
            }
        }
        let goal = if island.is_won {
            "The island is won."
        } else {
            "Raze every camp and raise the Beacon to win."
        };
        BODY.centred(canvas, goal, centred(panel.bottom() - 22), ink::TEXT);
        prompts().draw_footer(canvas, controls);
    }
}
