//! The Resource Bag: a catalogue, with a page for each resource.

use super::{MenuInput, MenuView, Next, Overlay};
use crate::{
    base::{Px, Rect},
    campaign::{Bag, biomes_of, sources_of, uses_of},
    content::{Id, Resource, Theme, sprite},
    input::Control,
    render::{
        Canvas, Color, Paint, ink,
        text::{BODY, HEADING, TINY},
    },
    ui::{Choices, Menu, Prompts, widgets},
};

pub(in crate::app) struct BagScreen {
    menu: Menu,
}

impl BagScreen {
    /// Open at the first thing that is held.
    pub fn new(bag: &Bag) -> BagScreen {
        let chosen = Id::all().position(|resource| bag.count(resource) > 0).unwrap_or(0);
        BagScreen { menu: Menu { chosen } }
    }
}

impl Overlay for BagScreen {
    fn update(&mut self, MenuInput { controls, screen, .. }: MenuInput) -> Next {
        self.menu.follow(controls, slots(screen));
        prompts().answer(controls, false).unwrap_or(Next::Stay)
    }

    fn draw(&self, canvas: &mut Canvas, MenuView { controls, profile, .. }: MenuView) {
        let bag = &profile.bag;
        widgets::veil(canvas, 0.7);
        let (panel, slots) = (panel(canvas.area()), slots(canvas.area()));
        widgets::frame(canvas, sprite!("ui/panel_book"), panel);
        HEADING.draw(canvas, "Resource Bag", panel.corner().offset(14, 11), ink::BRIGHT);
        for (slot, resource) in Id::<Resource>::all().enumerate() {
            let (area, count) = (slots.area(slot), bag.count(resource));
            widgets::slot(
                canvas,
                area,
                slot == self.menu.chosen,
                (count > 0).then_some(resource.icon),
            );
            if count == 0 {
                canvas.draw(resource.icon, 0, area.centre(), Paint::flat(Color::of('4')));
            } else {
                TINY.outlined(
                    canvas,
                    &count.min(999).to_string(),
                    area.corner().offset(16, 16),
                    Color::WHITE,
                );
            }
            if slot == self.menu.chosen {
                draw_page(
                    canvas,
                    resource,
                    count,
                    Rect::new(panel.x + 142, panel.y + 10, panel.w - 152, panel.h - 20),
                );
            }
        }
        let found = format!("{} of {} kinds held", bag.contents().count(), slots.count);
        BODY.draw(canvas, &found, Px::new(panel.x + 14, panel.bottom() - 21), '7');
        prompts().draw_footer(canvas, controls);
    }
}

fn prompts() -> Prompts<Next> {
    Prompts::default().also(Control::Inventory, Next::CloseAll).button(
        Control::Back,
        "Back",
        Next::Close,
    )
}

fn draw_page(canvas: &mut Canvas, resource: Id<Resource>, count: u32, page: Rect) {
    widgets::frame(canvas, sprite!("ui/panel_plain"), page);
    let inner = page.inset(8);
    canvas.icon(resource.icon, inner.corner().offset(8, 7));
    HEADING.draw(canvas, &resource.name, inner.corner().offset(22, 1), resource.rarity.color);
    BODY.paragraph(canvas, &resource.description, inner.corner().offset(0, 21), inner.w, '7');
    let rows = [
        ("Held", count.to_string()),
        ("Rarity", resource.rarity.name.clone()),
        ("Element", resource.element.map_or("None".to_owned(), |element| format!("{element:?}"))),
        ("Biomes", biomes(resource)),
    ];
    widgets::table(canvas, Rect { y: inner.y + 46, ..inner }, &rows);
    let at = BODY.paragraph(canvas, "Found in", inner.corner().offset(0, 93), inner.w, ink::QUIET);
    let at = BODY.paragraph(canvas, &sources_of(resource).join(", "), at, inner.w, ink::TEXT);
    let at = BODY.paragraph(canvas, "Used for", at.offset(0, 3), inner.w, ink::QUIET);
    BODY.paragraph(canvas, &uses_of(resource).join(", "), at, inner.w, ink::TEXT);
}

fn biomes(resource: Id<Resource>) -> String {
    match biomes_of(resource) {
        biomes if biomes.len() == Theme::all().len() => "All".to_owned(),
        biomes => biomes.join(", "),
    }
}

fn panel(screen: Rect) -> Rect {
    Rect::around(screen.centre().offset(0, -9), 380, 204)
}

fn slots(screen: Rect) -> Choices {
    Choices::slots(panel(screen).corner().offset(14, 32), Id::<Resource>::all().count(), 5, 0)
}
