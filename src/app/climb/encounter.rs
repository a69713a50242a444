//! The choice at an event.

use super::ClimbScreen;
use crate::{
    app::menus::{MenuInput, MenuView, Next, Overlay},
    base::{Px, Rect},
    content::{Choice, Cost, Encounter, Id, sprite},
    input::Control,
    render::{
        Canvas, Color, Paint, ink,
        text::{BODY, HEADING},
    },
    sim::{Command, Item, Viewpoint},
    ui::{Choices, Menu, Prompts, widgets},
};

const WIDTH_PX: i32 = 392;
const ROW_PX: i32 = 42;
const HEAD_PX: i32 = 62;
const LABEL_PX: i32 = 36;

pub(in crate::app) struct EncounterScreen {
    encounter: Id<Encounter>,
    /// The last row walks away.
    menu: Menu,
}

impl EncounterScreen {
    /// A second tap of the key that opened it costs nothing.
    pub fn new(encounter: Id<Encounter>) -> EncounterScreen {
        EncounterScreen { encounter, menu: Menu { chosen: encounter.choices.len() } }
    }

    fn prompts(&self, world: Viewpoint) -> Prompts<Next> {
        let prompts = match self.encounter.choices.get(self.menu.chosen) {
            None => Prompts::default().pick("Walk away", "Click a choice", Next::Close),
            Some(choice) if world.objection(choice).is_some() => {
                Prompts::default().also(Control::Confirm, Next::Refused)
            }
            Some(choice) => {
                let answer =
                    Next::command(world, Command::Answer(self.menu.chosen)).then(Next::Close);
                Prompts::default().pick(&choice.deed, "Click a choice", answer)
            }
        };
        prompts.button(Control::Back, "Leave", Next::Close)
    }

    fn panel(&self, screen: Rect) -> Rect {
        let height = HEAD_PX + self.encounter.choices.len() as i32 * ROW_PX + 34;
        Rect::around(screen.centre().offset(0, -9), WIDTH_PX, height)
    }

    fn rows(&self, screen: Rect) -> Choices {
        let first =
            Rect::at(self.panel(screen).corner().offset(12, HEAD_PX), WIDTH_PX - 24, ROW_PX);
        Choices::column(first, self.encounter.choices.len() + 1)
    }
}

impl Overlay for EncounterScreen {
    fn update(&mut self, MenuInput { controls, climb, screen, .. }: MenuInput) -> Next {
        let Some(world) = climb.map(ClimbScreen::world) else { return Next::Close };
        let is_clicked = self.menu.follow(controls, self.rows(screen));
        self.prompts(world).answer(controls, is_clicked).unwrap_or(Next::Stay)
    }

    fn draw(&self, canvas: &mut Canvas, MenuView { controls, climb, tick, .. }: MenuView) {
        let Some(world) = climb.map(ClimbScreen::world) else { return };
        let (encounter, panel, rows) =
            (self.encounter, self.panel(canvas.area()), self.rows(canvas.area()));
        widgets::veil(canvas, 0.6);
        widgets::frame(canvas, sprite!("ui/panel_stone"), panel);
        let (picture, foot) = (encounter.sprites.0, panel.corner().offset(36, 50));
        canvas.blob(foot.offset(0, -14), 30, Paint::glowing(Color::of('J').faded(0.3)));
        canvas.draw(picture, picture.looped(tick), foot, Paint::PLAIN);
        HEADING.draw(canvas, &encounter.name, panel.corner().offset(64, 13), ink::BRIGHT);
        BODY.paragraph(canvas, &encounter.text, panel.corner().offset(64, 31), WIDTH_PX - 78, '7');
        let character = &world.hero.character;
        let purse = format!("{} HP · {} gold", character.hp, character.gold);
        BODY.right_aligned(canvas, &purse, Px::new(panel.right() - 14, panel.y + 15), '7');
        for row in 0..rows.count {
            let (choice, is_chosen) = (encounter.choices.get(row), row == self.menu.chosen);
            let area = Rect { h: if choice.is_some() { ROW_PX - 2 } else { 20 }, ..rows.area(row) };
            canvas.fill(area, Color::of(ink::BLACK).faded(if is_chosen { 0.7 } else { 0.35 }));
            if is_chosen {
                canvas.frame_of(area, Color::of(ink::GOLD));
            }
            let color = if is_chosen { ink::BRIGHT } else { ink::TEXT };
            match choice {
                Some(choice) => draw_choice(canvas, world, choice, area.inset(4), color),
                None => _ = BODY.draw(canvas, "Walk away", area.corner().offset(6, 5), color),
            }
        }
        self.prompts(world).draw_footer(canvas, controls);
    }
}

/// In the hero's own terms, where the table's are general.
fn cost_in_words(world: Viewpoint, cost: &Cost) -> String {
    let character = &world.hero.character;
    match *cost {
        Cost::Health(percent) => format!("{} HP", world.hero.share_of_health(percent)),
        Cost::Relic if let Some(relic) = character.relics.last() => format!("your {}", relic.name),
        Cost::Armour if let Some(armour) = character.armour.clone() => {
            format!("your {}", Item::Armour(armour).name())
        }
        _ => cost.describe(world.level().depth),
    }
}

fn draw_choice(canvas: &mut Canvas, world: Viewpoint, choice: &Choice, area: Rect, color: char) {
    let (depth, at) = (world.level().depth, area.corner().offset(2, 0));
    let objection = world.objection(choice);
    BODY.draw(canvas, &choice.deed, at, if objection.is_some() { '6' } else { color });
    objection
        .inspect(|words| BODY.right_aligned(canvas, words, Px::new(area.right() - 2, at.y), 'r'));
    let costs =
        Vec::from_iter(choice.costs.iter().map(|cost| cost_in_words(world, cost))).join(", and ");
    let newest =
        world.hero.character.relics.last().map_or("newest relic", |relic| &relic.row().name);
    let gains = choice.describe_gains(depth).replace("newest relic", newest);
    let terms = [("Costs", costs, 'j'), ("Gives", gains, 'w')];
    for (row, (label, words, color)) in (1..).zip(terms) {
        BODY.draw(canvas, label, at.offset(8, row * BODY.line_px), '6');
        BODY.draw(
            canvas,
            &words,
            at.offset(8 + LABEL_PX, row * BODY.line_px),
            if objection.is_some() { '6' } else { color },
        );
    }
}
