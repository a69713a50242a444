//! The pause menu, which also lists the controls.

use super::{
    inventory::Inventory,
    map_screen::MapScreen,
    overlay::{Next, Overlay},
};
use crate::{
    base::Ticks,
    motion::Action,
    sim::World,
    view::{
        Canvas, Control, Controls, Px, Rect, ink,
        text::{BODY, HEADING},
        widgets::{self, Menu},
    },
};

const CHOICES: [&str; 5] = ["Resume", "Inventory", "Map", "Give up this climb", "Quit"];

const CONTROLS: [(&[Control], &str); 11] = [
    (&Control::SIDEWAYS, "Run"),
    (&Control::UPRIGHT, "Climb, look"),
    (&[Control::Play(Action::Jump)], "Jump"),
    (&[Control::Play(Action::Down), Control::Play(Action::Jump)], "Drop through"),
    (&[Control::Play(Action::Roll)], "Roll"),
    (&[Control::Play(Action::Interact)], "Use"),
    (&[Control::Play(Action::Attack)], "Attack"),
    (&[Control::Play(Action::FirstSpell), Control::Play(Action::SecondSpell)], "Spells"),
    (&[Control::Play(Action::Drink)], "Drink the flask"),
    (&[Control::Inventory], "Inventory"),
    (&[Control::Map], "Map"),
];

#[derive(Default)]
pub(super) struct Pause {
    menu: Menu,
    /// It has been picked once, and waits to be picked again.
    is_giving_up: bool,
}

impl Pause {
    pub fn update(&mut self, controls: &Controls, world: &World, screen: Rect) -> Next {
        self.is_giving_up &= self.menu.chosen == 3;
        match self.menu.update(controls, first_row(screen), CHOICES.len()) {
            Some(0) => Next::Close,
            Some(1) => Next::Open(Overlay::Inventory(Inventory::on_pack())),
            Some(2) => Next::Open(Overlay::Map(MapScreen::new(world))),
            Some(3) if std::mem::replace(&mut self.is_giving_up, true) => Next::Title,
            Some(3) => Next::Stay,
            Some(_) => Next::Quit,
            None if controls.pressed(Control::Pause) || controls.pressed(Control::Back) => {
                Next::Close
            }
            None => Next::Stay,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, world: &World, controls: &Controls, tick: Ticks) {
        widgets::veil(canvas, 0.6);
        let (panel, first_row) = (panel(canvas.area()), first_row(canvas.area()));
        widgets::frame(canvas, "ui/panel", panel);
        let top = Px::new(first_row.centre().x, panel.y + 14);
        HEADING.centred(canvas, "Paused", top, ink::BRIGHT);
        canvas.icon("ui/divider", top.offset(0, 20));
        let mut labels = CHOICES;
        if self.is_giving_up {
            labels[3] = "Really give up?";
        }
        self.menu.draw(canvas, first_row, &labels, tick);
        let seed = BODY.fitted(&format!("Seed {}", world.seed), 140);
        BODY.centred(canvas, &seed, Px::new(top.x, panel.bottom() - 22), ink::QUIET);
        for (row, (keys, verb)) in (0..).zip(CONTROLS) {
            let mut at = Px::new(panel.centre().x + 60, panel.y + 14 + row * 15);
            BODY.draw(canvas, verb, at.offset(4, 2), '7');
            for label in keys.iter().rev().map(|&key| controls.label(key)) {
                at.x -= widgets::key_width(&label) + 1;
                widgets::key(canvas, &label, at);
            }
        }
    }
}

fn panel(screen: Rect) -> Rect {
    Rect::around(screen.centre(), 330, 28 + CONTROLS.len() as i32 * 15)
}

fn first_row(screen: Rect) -> Rect {
    Rect::at(panel(screen).corner().offset(24, 44), 116, Menu::ROW_PX)
}
