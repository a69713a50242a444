//! At the tower's door: what to set out with, and on which seed.

use crate::{
    app::menus::{MenuInput, MenuView, Next, Overlay},
    base::{Px, Rect, Seed, Ticks},
    campaign::{Profile, Records, Town},
    content::sprite,
    input::{Button, Control, Controls},
    render::{
        Canvas, ink,
        text::{BODY, HEADING},
    },
    sim::Item,
    ui::{Card, Choices, Menu, Response, widgets},
};

const LONGEST_SEED: usize = 200;

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Begin,
    Weapon,
    Spell,
    Tier,
    Tower,
    Seed,
}

/// A choice that has only one answer yet is left out.
fn rows(town: &Town, records: &Records) -> Vec<Row> {
    let rows = [Row::Begin, Row::Weapon, Row::Spell, Row::Tier, Row::Tower, Row::Seed].into_iter();
    rows.filter(|&row| {
        (row != Row::Spell || town.spell.is_some())
            && (row != Row::Tier || records.tiers_open() > 0)
    })
    .collect()
}

pub(in crate::app) struct Departure {
    menu: Menu,
    daily: String,
    /// Empty for a fresh seed.
    seed: String,
    is_typing: bool,
    was_too_long: bool,
}

impl Departure {
    /// `today` counts days since 1970 in UTC, so that the whole world has the same daily tower.
    pub fn new(today: u32) -> Departure {
        Departure {
            menu: Menu::default(),
            daily: format!("Day {today}"),
            seed: String::new(),
            is_typing: false,
            was_too_long: false,
        }
    }

    fn type_on(&mut self, controls: &Controls) {
        let devices = controls.devices();
        if !devices.typed.is_empty() {
            let mut seed = self.seed.clone();
            for letter in devices.typed.chars() {
                match letter {
                    '\u{8}' => _ = seed.pop(),
                    _ => seed.extend(Some(letter).filter(|letter| !letter.is_control())),
                }
            }
            // Part of a seed would be another tower, so a long paste is refused whole.
            self.was_too_long = seed.chars().count() > LONGEST_SEED;
            self.seed = if self.was_too_long { std::mem::take(&mut self.seed) } else { seed };
        }
        let ends_it = |button: &Button| {
            [Button::Enter, Button::KpEnter, Button::Escape, Button::MouseLeft].contains(button)
                || button.is_pad()
        };
        if devices.pressed.iter().any(ends_it) || controls.has_clicked_prompt() {
            (self.is_typing, self.was_too_long, self.menu.chosen) = (false, false, 0);
        }
    }

    fn seed_label(&self, tick: Ticks) -> String {
        // The end of it, which is where the typing goes.
        let tail: String =
            BODY.fitted(&self.seed.chars().rev().collect::<String>(), 190).chars().rev().collect();
        match self.is_typing {
            _ if self.was_too_long => format!("At most {LONGEST_SEED} letters"),
            true => tail + if (tick / 20).is_multiple_of(2) { "|" } else { " " },
            false if tail.is_empty() => "Random".to_owned(),
            false => tail,
        }
    }
}

impl Overlay for Departure {
    fn update(&mut self, MenuInput { controls, profile, screen, .. }: MenuInput) -> Next {
        let Profile { town, records, .. } = profile;
        if self.is_typing {
            self.type_on(controls);
            // A click ends the typing, and is a click too.
            if !controls.pressed(Control::Click) {
                return Next::Stay;
            }
        }
        let rows = rows(town, records);
        let response =
            self.menu.update(controls, Choices::column(first_row(screen, rows.len()), rows.len()));
        if response == Response::Back {
            return Next::Close;
        }
        let is_picked = response.is_picked();
        let step = if is_picked { 1 } else { controls.menu_step().x };
        match rows[self.menu.chosen] {
            Row::Begin if is_picked => {
                return Next::Depart(
                    Some(self.seed.trim()).filter(|text| !text.is_empty()).map(Seed::from),
                );
            }
            // Left and right change the weapon from the first row too, as that is the usual choice.
            Row::Begin | Row::Weapon if step != 0 => {
                town.weapon = cycled(&town.weapons(), town.weapon, step)
            }
            Row::Spell if step != 0 => town.spell = cycled(&town.spells(), town.spell, step),
            Row::Tier => {
                town.tiers =
                    (town.tiers as i32 + step).rem_euclid(records.tiers_open() as i32 + 1) as u32
            }
            Row::Tower if step != 0 => {
                self.seed = if self.seed == self.daily { String::new() } else { self.daily.clone() }
            }
            Row::Seed => self.is_typing = is_picked,
            _ => {}
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, MenuView { controls, profile, tick, .. }: MenuView) {
        let Profile { town, records, .. } = profile;
        widgets::veil(canvas, 0.7);
        let (rows, character) = (rows(town, records), town.outfit(1));
        let (panel, chosen) = (panel(canvas.area(), rows.len()), rows[self.menu.chosen]);
        widgets::frame(canvas, sprite!("ui/panel"), panel);
        HEADING.centred(
            canvas,
            "The tower's door",
            Px::new(panel.centre().x, panel.y + 9),
            ink::BRIGHT,
        );
        let tower = if self.seed.is_empty() {
            "A new one"
        } else if self.seed == self.daily {
            "Today's"
        } else {
            "From the seed"
        };
        let rows = rows.into_iter().map(|row| match row {
            Row::Begin => ("Begin the climb", String::new()),
            Row::Weapon => ("Weapon", format!("← {} →", character.weapon.class.name)),
            Row::Spell => (
                "Second spell",
                format!("← {} →", town.spell.map_or("", |spell| &spell.row().name)),
            ),

            Row::Tier => {
                ("Tier", format!("← {} of {} →", town.tiers + 1, records.tiers_open() + 1))
            }
            Row::Tower => ("Tower", format!("← {tower} →")),
            Row::Seed => ("Seed", self.seed_label(tick)),
        });
        self.menu.draw_values(
            canvas,
            first_row(canvas.area(), rows.len()),
            &Vec::from_iter(rows),
            tick,
        );
        let spell = town.spell.filter(|_| chosen == Row::Spell);
        let card = match chosen {
            Row::Tier => Card::new(
                sprite!("route/guardian"),
                &format!("Tier {}", town.tiers + 1),
                "A win opens the next",
                &character.difficulty.describe_tier(),
            ),
            _ => Card::of(&spell.map_or(Item::Weapon(character.weapon), Item::Tome), None),
        };
        card.draw(canvas, Px::new(panel.x, panel.bottom() + 2), panel.w);
        if self.is_typing {
            widgets::footer(
                canvas,
                controls,
                &[(&[], "Type, or paste with Ctrl+V"), (&[Control::Confirm], "Done")],
            );
        } else {
            widgets::footer(
                canvas,
                controls,
                &[
                    (&Control::MENU_SIDEWAYS, "Change"),
                    (&[Control::Confirm], "Choose"),
                    (&[Control::Back], "Back"),
                ],
            );
        }
    }
}

fn cycled<T: Copy + PartialEq>(choices: &[T], chosen: Option<T>, step: i32) -> Option<T> {
    let at = choices.iter().position(|&choice| Some(choice) == chosen).unwrap_or(0) as i32;
    choices.get((at + step).rem_euclid(choices.len().max(1) as i32) as usize).copied()
}

fn panel(screen: Rect, rows: usize) -> Rect {
    Rect::at(
        screen.centre().offset(-150, -70 - rows as i32 * Menu::ROW_PX / 2),
        300,
        36 + rows as i32 * Menu::ROW_PX,
    )
}

fn first_row(screen: Rect, rows: usize) -> Rect {
    Rect::at(panel(screen, rows).corner().offset(20, 28), 262, Menu::ROW_PX)
}
