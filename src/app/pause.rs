//! The pause menu, which also lists the controls.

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

#[derive(Clone, Copy, PartialEq)]
pub(super) enum PauseChoice {
    Resume,
    Map,
    Title,
    Quit,
}

const CHOICES: [(PauseChoice, &str); 4] = [
    (PauseChoice::Resume, "Resume"),
    (PauseChoice::Map, "Map"),
    (PauseChoice::Title, "Leave the tower"),
    (PauseChoice::Quit, "Quit"),
];

const CONTROLS: [(&[Control], &str); 7] = [
    (&Control::SIDEWAYS, "Run"),
    (&Control::UPRIGHT, "Climb, look"),
    (&[Control::Play(Action::Jump)], "Jump"),
    (&[Control::Play(Action::Down), Control::Play(Action::Jump)], "Drop through"),
    (&[Control::Play(Action::Roll)], "Roll"),
    (&[Control::Play(Action::Interact)], "Use"),
    (&[Control::Map], "Map"),
];

#[derive(Default)]
pub(super) struct Pause {
    menu: Menu,
}

impl Pause {
    pub fn update(&mut self, controls: &Controls, screen: Rect) -> Option<PauseChoice> {
        if controls.pressed(Control::Pause) || controls.pressed(Control::Back) {
            return Some(PauseChoice::Resume);
        }
        self.menu.update(controls, first_row(screen), CHOICES.len()).map(|row| CHOICES[row].0)
    }

    pub fn draw(&self, canvas: &mut Canvas, world: &World, controls: &Controls, tick: Ticks) {
        widgets::veil(canvas, 0.6);
        let (panel, first_row) = (panel(canvas.area()), first_row(canvas.area()));
        widgets::frame(canvas, "ui/panel", panel);
        let top = Px::new(first_row.centre().x, panel.y + 14);
        HEADING.centred(canvas, "Paused", top, ink::BRIGHT);
        canvas.icon("ui/divider", top.offset(0, 20));
        self.menu.draw(canvas, first_row, &CHOICES.map(|(_, label)| label), tick);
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
    Rect::around(screen.centre(), 310, 28 + CONTROLS.len() as i32 * 15 + 10)
}

fn first_row(screen: Rect) -> Rect {
    Rect::at(panel(screen).corner().offset(24, 44), 116, Menu::ROW_PX)
}
