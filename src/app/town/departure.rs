//! At the tower's door: what to set out with, and on which seed.

use super::{seed_field::SeedField, seed_keys::SeedKeys};
use crate::{
    app::{
        menus::{MenuInput, MenuView, Next, Overlay},
        packs,
    },
    base::{Px, Rect, Seed, Ticks},
    campaign::Profile,
    content::{RULES, sprite},
    input::{Button, Control, Controls},
    render::{
        Canvas, ink,
        text::{BODY, HEADING},
    },
    sim::Item,
    store::Collection,
    ui::{Card, Choices, Menu, Prompts, widgets},
};

const CARD_PX: i32 = 380;
const PASTE: &str = if cfg!(target_os = "macos") {
    "Type, or paste with Cmd+V"
} else {
    "Type, or paste with Ctrl+V"
};

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Begin,
    Hero,
    Weapon,
    Spell,
    Tier,
    Packs,
    Tower,
    Seed,
}

/// A choice that has only one answer yet is left out.
fn rows(Profile { town, records, chronicle, .. }: &Profile) -> Vec<Row> {
    let rows = [
        Row::Begin,
        Row::Hero,
        Row::Weapon,
        Row::Spell,
        Row::Tier,
        Row::Packs,
        Row::Tower,
        Row::Seed,
    ]
    .into_iter();
    rows.filter(|&row| {
        (row != Row::Hero || chronicle.heroes().len() > 1)
            && (row != Row::Spell || town.spell.is_some())
            && (row != Row::Tier || records.tiers_open() > 0)
    })
    .collect()
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Tower {
    #[default]
    New,
    Todays,
    FromSeed,
}

enum Deed {
    Begin,
    Step,
    Type,
    Packs,
    Back,
}

#[derive(Default)]
pub(in crate::app) struct Departure {
    menu: Menu,
    tower: Tower,
    /// It is kept while another tower is chosen.
    seed: SeedField,
    keys: SeedKeys,
}

impl Departure {
    fn prompts(&self, row: Row) -> Prompts<Deed> {
        let prompts = Prompts::default();
        match row {
            // Left and right change the weapon from the first row too, as that is the usual choice.
            Row::Begin => prompts.keys(&Control::MENU_SIDEWAYS, "Weapon").pick_at_a_tap(
                "Begin",
                "Click a row",
                Deed::Begin,
            ),
            Row::Packs => {
                prompts.pick_at_a_tap("See the packs", "Click it to see them", Deed::Packs)
            }
            Row::Seed => prompts.pick_at_a_tap("Type a seed", "Click it to type", Deed::Type),
            _ => prompts.keys(&Control::MENU_SIDEWAYS, "Change").pick_at_a_tap(
                "Next",
                "Click an arrow",
                Deed::Step,
            ),
        }
        .button(Control::Back, "Back", Deed::Back)
    }

    /// Every key that types is the field's, so this is not by controls.
    fn type_on(&mut self, controls: &Controls, screen: Rect) -> Next {
        self.seed.type_in(&controls.devices().typed);
        let ends_it = |button: &Button| {
            [Button::Enter, Button::KpEnter, Button::Escape, Button::MouseLeft].contains(button)
                || button.is_pad()
        };
        let is_done = if controls.is_by_touch {
            self.seed.type_in(&String::from_iter(self.keys.typed(controls, screen)));
            controls.pressed(Control::Confirm)
        } else {
            controls.devices().pressed.iter().any(ends_it)
        };
        if !is_done {
            return Next::Stay;
        }
        self.tower = match self.seed.text() {
            Some(_) => Tower::FromSeed,
            None if self.tower == Tower::Todays => Tower::Todays,
            None => Tower::New,
        };
        (self.seed.is_typing, self.menu.chosen) = (false, 0);
        Next::Page
    }

    fn step(
        &mut self,
        row: Row,
        step: i32,
        Profile { town, records, chronicle, .. }: &mut Profile,
    ) {
        match row {
            _ if step == 0 => {}
            Row::Begin | Row::Weapon => town.weapon = cycled(&town.weapons(), town.weapon, step),
            Row::Hero => town.hero = cycled(&chronicle.heroes(), town.hero, step),
            Row::Spell => town.spell = cycled(&town.spells(), town.spell, step),
            Row::Tier => {
                town.tiers =
                    (town.tiers as i32 + step).rem_euclid(records.tiers_open() as i32 + 1) as u32
            }
            Row::Tower => {
                let towers = [Tower::New, Tower::Todays, Tower::FromSeed];
                let towers = &towers[..2 + usize::from(self.seed.text().is_some())];
                self.tower = cycled(towers, Some(self.tower), step).unwrap_or_default();
            }
            Row::Packs | Row::Seed => {}
        }
    }

    fn name_and_value(
        &self,
        row: Row,
        (profile, collection): (&Profile, &Collection),
        tick: Ticks,
    ) -> (&'static str, String) {
        let Profile { town, records, .. } = profile;
        let (name, value) = match row {
            Row::Begin => return ("Begin the climb", String::new()),
            Row::Seed => return ("Seed", self.seed.label(tick)),
            Row::Packs => return ("Packs", self.packs_in_use(collection)),
            Row::Hero => ("Hero", town.outfit(1).hero.name.clone()),
            Row::Weapon => ("Weapon", town.outfit(1).weapon.class.name.clone()),
            Row::Spell => {
                ("Second spell", town.spell.map(|it| it.name.clone()).unwrap_or_default())
            }
            Row::Tier => ("Tier", format!("{} of {}", town.tiers + 1, records.tiers_open() + 1)),
            Row::Tower => (
                "Tower",
                match self.tower {
                    Tower::New => "A new one",
                    Tower::Todays => "Today's",
                    Tower::FromSeed => "From the seed",
                }
                .to_owned(),
            ),
        };
        (name, widgets::with_arrows(&value))
    }

    fn packs_in_use(&self, collection: &Collection) -> String {
        match Vec::from_iter(collection.packs().iter().filter(|pack| pack.is_on))[..] {
            [] => "None".to_owned(),
            _ if self.tower == Tower::Todays => "Not in today's tower".to_owned(),
            [pack] => BODY.fitted(&packs::in_one_line(&pack.name()), 190),
            ref several => format!("{} are on", several.len()),
        }
    }
}

impl Overlay for Departure {
    fn update(
        &mut self,
        MenuInput { controls, profile, collection, screen, today, .. }: MenuInput,
    ) -> Next {
        if self.seed.is_typing {
            return self.type_on(controls, screen);
        }
        let rows = rows(profile);
        let choices = Choices::column(first_row(screen, rows.len()), rows.len());
        let is_clicked = self.menu.follow(controls, choices);
        let row = rows[self.menu.chosen];
        let step = match self.prompts(row).answer(controls, is_clicked) {
            Some(Deed::Back) => return Next::Close,
            Some(Deed::Begin) => {
                return Next::Depart(match self.tower {
                    Tower::New => None,
                    Tower::Todays => Some(Seed::of_day(today)),
                    Tower::FromSeed => self.seed.text().map(Seed::from),
                });
            }
            Some(Deed::Packs) => return Next::Share(packs::Deed::Open),
            Some(Deed::Type) => {
                self.seed.is_typing = true;
                return Next::Page;
            }
            Some(Deed::Step) if is_clicked => {
                let (_, value) = self.name_and_value(row, (profile, collection), 0);
                widgets::arrow_under_mouse(controls, choices.area(self.menu.chosen), &value)
                    .unwrap_or(0)
            }
            Some(Deed::Step) => 1,
            None => controls.menu_step().x,
        };
        self.step(row, step, profile);
        Next::Stay
    }

    fn draw(
        &self,
        canvas: &mut Canvas,
        MenuView { controls, profile, collection, tick, .. }: MenuView,
    ) {
        let town = &profile.town;
        widgets::veil(canvas, 0.7);
        if self.seed.is_typing && controls.is_by_touch {
            self.keys.draw(canvas, &self.seed.label(tick));
            return Prompts::legend(&[Control::Confirm], "Done").draw_footer(canvas, controls);
        }
        let (rows, character) = (rows(profile), town.outfit(1));
        let (panel, chosen) = (panel(canvas.area(), rows.len()), rows[self.menu.chosen]);
        widgets::frame(canvas, sprite!("ui/panel_stone"), panel);
        if heading_px(rows.len()) > 0 {
            HEADING.centred(
                canvas,
                "The tower's door",
                Px::new(panel.centre().x, panel.y + 9),
                ink::BRIGHT,
            );
        }
        let rows =
            rows.into_iter().map(|row| self.name_and_value(row, (profile, collection), tick));
        self.menu.draw_values(
            canvas,
            first_row(canvas.area(), rows.len()),
            &Vec::from_iter(rows),
            tick,
        );
        let spell = town.spell.filter(|_| chosen == Row::Spell);
        let card = match chosen {
            Row::Hero => {
                let hero = character.hero;
                Card::new(hero.twin_of(sprite!("hero/icon")), &hero.name, "Hero", &hero.describe())
            }
            Row::Tier => Card::new(
                sprite!("route/guardian"),
                &format!("Tier {}", town.tiers + 1),
                if town.tiers + 1 < RULES.tiers.count() {
                    "A win opens the next"
                } else {
                    "The highest"
                },
                &character.difficulty.describe_tier(),
            ),
            _ => Card::of(&spell.map_or(Item::Weapon(character.weapon), Item::Tome), None),
        };
        card.draw(canvas, Px::new(panel.centre().x - CARD_PX / 2, panel.bottom() + 2), CARD_PX);
        if self.seed.is_typing {
            Prompts::legend(&[], PASTE)
                .keys(&[Control::Confirm], "Done")
                .draw_footer(canvas, controls);
        } else {
            self.prompts(chosen).draw_footer(canvas, controls);
        }
    }
}

fn cycled<T: Copy + PartialEq>(choices: &[T], chosen: Option<T>, step: i32) -> Option<T> {
    let at = choices.iter().position(|&choice| Some(choice) == chosen).unwrap_or(0) as i32;
    choices.get((at + step).rem_euclid(choices.len().max(1) as i32) as usize).copied()
}

/// With every row there, the heading gives way, or the card would cover the prompts.
fn heading_px(rows: usize) -> i32 {
    if rows > 7 { 0 } else { Menu::ROW_PX }
}

fn panel(screen: Rect, rows: usize) -> Rect {
    let corner = screen.centre().offset(-150, -70 - rows as i32 * Menu::ROW_PX / 2);
    Rect::at(
        Px::new(corner.x, corner.y.max(2)),
        300,
        22 + heading_px(rows) + rows as i32 * Menu::ROW_PX,
    )
}

fn first_row(screen: Rect, rows: usize) -> Rect {
    Rect::at(panel(screen, rows).corner().offset(20, 12 + heading_px(rows)), 262, Menu::ROW_PX)
}
