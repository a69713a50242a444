//! A choice among a few cards: a weapon to set out with, or a perk at a level-up.

use crate::{
    base::Ticks,
    content::{Id, Perk, RULES},
    motion::Action,
    view::{
        Canvas, Control, Controls, Px, Rect, ink,
        text::{BODY, HEADING},
        widgets,
    },
};

const CARD: Px = Px::new(124, 92);
const LEVEL_UP_GUARD_TICKS: Ticks = 30;

struct Offer {
    icon: &'static str,
    name: &'static str,
    lines: Vec<String>,
}

pub(super) struct Choice {
    heading: String,
    offers: Vec<Offer>,
    chosen: usize,
    deaf_for: Ticks,
    /// It comes up unasked, so a key meant for the floor must not answer it.
    opens_in_play: bool,
}

impl Choice {
    pub fn of_weapons() -> Choice {
        let offer = |class: &'static Id<crate::content::WeaponClass>| Offer {
            icon: &class.icon,
            name: &class.name,
            lines: vec![class.description.clone()],
        };
        Choice {
            heading: "Choose a weapon".to_owned(),
            offers: RULES.first_weapons.iter().map(offer).collect(),
            chosen: 0,
            deaf_for: 0,
            opens_in_play: false,
        }
    }

    pub fn of_perks(perks: &[Id<Perk>], level: usize) -> Choice {
        let offer = |perk: &Id<Perk>| {
            let Perk { icon, name, gives, .. } = perk.row();
            Offer {
                icon,
                name,
                lines: gives.iter().map(|&(stat, amount)| stat.describe(amount)).collect(),
            }
        };
        Choice {
            heading: format!("Level {level}"),
            offers: perks.iter().map(offer).collect(),
            chosen: 1,
            deaf_for: LEVEL_UP_GUARD_TICKS,
            opens_in_play: true,
        }
    }

    /// Returns the card that was picked, if one was.
    pub fn update(&mut self, controls: &Controls, screen: Rect, ticks: Ticks) -> Option<usize> {
        self.deaf_for = self.deaf_for.saturating_sub(ticks);
        let pointed =
            controls.pointing_at((0..self.offers.len()).map(|card| self.card(screen, card)));
        let stepped =
            (self.chosen as i32 + controls.menu_step().x).rem_euclid(self.offers.len() as i32);
        self.chosen = pointed.unwrap_or(stepped as usize);
        let is_jump = self.opens_in_play && controls.pressed(Control::Play(Action::Jump));
        let is_picked = controls.pressed(Control::Confirm) && !is_jump
            || controls.pressed(Control::Click) && pointed.is_some();
        (is_picked && self.deaf_for == 0).then_some(self.chosen)
    }

    pub fn draw(&self, canvas: &mut Canvas, controls: &Controls) {
        widgets::veil(canvas, 0.75 - self.deaf_for as f32 / 50.0);
        let top = canvas.area().centre().offset(0, -78);
        HEADING.centred(canvas, &self.heading, top, ink::BRIGHT);
        canvas.icon("ui/divider", top.offset(0, 20));
        for (number, Offer { icon, name, lines }) in self.offers.iter().enumerate() {
            let is_chosen = number == self.chosen;
            let card =
                self.card(canvas.area(), number).moved(Px::new(0, -4 * i32::from(is_chosen)));
            widgets::frame(canvas, if is_chosen { "ui/panel" } else { "ui/panel_plain" }, card);
            let middle = Px::new(card.centre().x, card.y);
            canvas
                .icon(if is_chosen { "ui/slot_chosen" } else { "ui/slot" }, middle.offset(-11, 10));
            canvas.icon(icon, middle.offset(0, 21));
            HEADING.centred(
                canvas,
                name,
                middle.offset(0, 37),
                if is_chosen { ink::BRIGHT } else { ink::QUIET },
            );
            for (row, line) in
                (0..).zip(lines.iter().flat_map(|line| BODY.wrapped(line, card.w - 16)))
            {
                BODY.centred(canvas, &line, middle.offset(0, 55 + row * BODY.line_px), '7');
            }
        }
        widgets::footer(
            canvas,
            controls,
            &[(&Control::SIDEWAYS, "Choose"), (&[Control::Confirm], "Take")],
        );
    }

    fn card(&self, screen: Rect, number: usize) -> Rect {
        let from_middle = (2 * number as i32 + 1 - self.offers.len() as i32) * (CARD.x + 6) / 2;
        Rect::around(screen.centre().offset(from_middle, 4), CARD.x, CARD.y)
    }
}
