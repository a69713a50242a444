//! The choice of a perk.

use crate::{
    app::menus::Next,
    base::{Px, Rect, Ticks},
    content::{Id, Perk, sprite},
    input::{Control, Controls},
    motion::Action,
    render::{
        Canvas, Color, Paint, ink,
        text::{BODY, HEADING},
    },
    sim::{Character, Command, Viewpoint},
    ui::widgets,
};

const CARD: Px = Px::new(124, 108);
/// It comes up unasked, so a button meant for the floor must not answer it.
const DEAF_TICKS: Ticks = 30;

pub(in crate::app) struct LevelUp {
    perks: Vec<Id<Perk>>,
    chosen: usize,
    deaf_for: Ticks,
}

impl LevelUp {
    pub fn new(perks: Vec<Id<Perk>>) -> LevelUp {
        LevelUp { chosen: perks.len() / 2, perks, deaf_for: DEAF_TICKS }
    }

    pub fn update(
        &mut self,
        controls: &Controls,
        world: Viewpoint,
        screen: Rect,
        ticks: Ticks,
    ) -> Next {
        self.deaf_for = self.deaf_for.saturating_sub(ticks);
        let pointed =
            controls.pointing_at((0..self.perks.len()).map(|card| self.card(screen, card)));
        let stepped =
            (self.chosen as i32 + controls.menu_step().x).rem_euclid(self.perks.len() as i32);
        self.chosen = pointed.unwrap_or(stepped as usize);
        let is_jump = !controls.is_on_pad() && controls.pressed(Control::Play(Action::Jump));
        let is_picked = controls.pressed(Control::Confirm) && !is_jump
            || controls.pressed(Control::Click) && pointed.is_some();
        if !is_picked || self.deaf_for > 0 {
            return Next::Stay;
        }
        Next::command(world, Command::Choose(self.perks[self.chosen])).then(Next::Close)
    }

    pub fn draw(&self, canvas: &mut Canvas, character: &Character, controls: &Controls) {
        widgets::veil(canvas, 0.75 - self.deaf_for as f32 / 50.0);
        let top = canvas.area().centre().offset(0, -86);
        HEADING.centred(canvas, &format!("Level {}", character.perks.len() + 2), top, ink::BRIGHT);
        canvas.icon(sprite!("ui/divider"), top.offset(0, 20));
        for (number, perk) in self.perks.iter().enumerate() {
            let is_chosen = number == self.chosen;
            let card =
                self.card(canvas.area(), number).moved(Px::new(0, -4 * i32::from(is_chosen)));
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

    fn card(&self, screen: Rect, number: usize) -> Rect {
        let from_middle = (2 * number as i32 + 1 - self.perks.len() as i32) * (CARD.x + 6) / 2;
        Rect::around(screen.centre().offset(from_middle, 4), CARD.x, CARD.y)
    }
}
