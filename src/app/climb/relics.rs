//! The relics that the hero holds, with their true numbers.

use super::ClimbScreen;
use crate::{
    app::menus::{MenuInput, MenuView, Next, Overlay},
    base::{Px, Rect},
    content::{Id, RULES, Relic, sprite},
    input::Control,
    render::{
        Canvas, Color, ink,
        text::{BODY, HEADING},
    },
    sim::Character,
    ui::{Choices, Menu, Prompts, widgets},
};

const COLUMNS: usize = 6;
const PANEL: Px = Px::new(400, 206);

#[derive(Default)]
pub(in crate::app) struct RelicsScreen {
    menu: Menu,
}

impl Overlay for RelicsScreen {
    fn update(&mut self, MenuInput { controls, climb, screen, .. }: MenuInput) -> Next {
        let Some(world) = climb.map(ClimbScreen::world) else { return Next::Close };
        self.menu.follow(controls, slots(screen, &world.hero.character));
        prompts().answer(controls, false).unwrap_or(Next::Stay)
    }

    fn draw(&self, canvas: &mut Canvas, MenuView { controls, climb, .. }: MenuView) {
        let Some(world) = climb.map(ClimbScreen::world) else { return };
        let (character, panel) = (&world.hero.character, panel(canvas.area()));
        widgets::veil(canvas, 0.7);
        widgets::frame(canvas, sprite!("ui/panel"), panel);
        let heading = character
            .main_family()
            .map_or("Relics".to_owned(), |it| format!("Relics: mostly {it:?}"));
        HEADING.centred(canvas, &heading, Px::new(panel.centre().x, panel.y + 8), ink::BRIGHT);
        let (slots, text) = (
            slots(canvas.area(), character),
            Rect::new(panel.x + 172, panel.y + 30, panel.w - 186, 0),
        );
        for (slot, relic) in character.different_relics().enumerate() {
            let area = slots.area(slot);
            widgets::slot(canvas, area, slot == self.menu.chosen, Some(relic.icon));
            if let copies @ 2.. = character.copies_of(relic) {
                BODY.outlined(
                    canvas,
                    &copies.to_string(),
                    area.corner().offset(18, 13),
                    Color::of(ink::TEXT),
                );
            }
            if slot == self.menu.chosen {
                HEADING.draw(canvas, &relic.name, text.corner(), ink::TEXT);
                let lines = relic_lines(character, relic).into_iter();
                lines.fold(text.corner().offset(0, 18), |at, (words, color)| {
                    BODY.paragraph(canvas, &words, at, text.w, color).offset(0, 3)
                });
            }
        }
        let rule = format!(
            "A relic's damage follows your weapon's. Each other relic of its family adds {}%, and each further copy {}%.",
            RULES.relics.kin_percent, RULES.relics.copy_percent
        );
        BODY.paragraph(canvas, &rule, Px::new(text.x, panel.bottom() - 48), text.w, ink::QUIET);
        prompts().draw_footer(canvas, controls);
    }
}

fn prompts() -> Prompts<Next> {
    Prompts::default().button(Control::Back, "Close", Next::Close)
}

fn panel(screen: Rect) -> Rect {
    Rect::around(screen.centre().offset(0, -10), PANEL.x, PANEL.y)
}

fn slots(screen: Rect, character: &Character) -> Choices {
    Choices::slots(
        panel(screen).corner().offset(14, 30),
        character.different_relics().count(),
        COLUMNS,
        3,
    )
}

/// Each with its colour, for a hero who holds it.
pub(super) fn relic_lines(character: &Character, relic: Id<Relic>) -> Vec<(String, char)> {
    let families = Vec::from_iter(
        relic.families.iter().map(|&it| format!("{it:?} ×{}", character.relics_of(it))),
    );
    let copies = character.copies_of(relic);
    let lines = [
        Some((families.join(" · "), relic.families[0].color())),
        Some((relic.describe(Some(character.relic_power(relic))), '7')),
        (copies > 1).then(|| (format!("Held {copies} times"), 'w')),
        great_relic_news(character, relic).map(|news| (news, 'm')),
        relic.curse().map(|curse| (curse, 'r')),
    ];
    lines.into_iter().flatten().collect()
}

/// That it is a great relic, or how near its family's is.
fn great_relic_news(character: &Character, relic: Id<Relic>) -> Option<String> {
    if relic.is_great {
        return Some("A great relic".to_owned());
    }
    let unheld = Id::<Relic>::all()
        .filter(|&it| it.is_great && it.is_kin_of(&relic) && character.copies_of(it) == 0);
    let nearest = unheld.min_by_key(|&it| character.kin_lacking(it))?;
    Some(match character.kin_lacking(nearest) {
        0 => format!("Next: {}", nearest.name),
        lacking => format!("{lacking} more to a great relic"),
    })
}
