//! Giving a control another key or button.

use crate::{
    app::menus::Next,
    base::{Px, Rect, Ticks},
    content::sprite,
    input::{Bindings, Button, Control, Controls},
    render::{Canvas, ink, text::BODY},
    ui::widgets::{self, Menu},
};

const ROW_PX: i32 = 14;

#[derive(Default)]
pub(in crate::app) struct Rebinding {
    menu: Menu,
    is_listening: bool,
    was_refused: bool,
}

impl Rebinding {
    pub fn update(&mut self, controls: &Controls, bindings: &mut Bindings, screen: Rect) -> Next {
        let chosen = Bindings::rebindable().nth(self.menu.chosen).filter(|_| self.is_listening);
        if let Some((control, _)) = chosen {
            if let Some(&button) = controls.devices().pressed.first() {
                let cancels = [Button::Escape, Button::PadStart].contains(&button);
                self.was_refused = !cancels && !bindings.bind(control, button);
                self.is_listening = self.was_refused;
            }
            self.is_listening &= !controls.has_clicked_prompt();
            return Next::Stay;
        }
        match self.menu.update(controls, first_row(screen), Bindings::rebindable().len() + 1) {
            Some(row) if row == Bindings::rebindable().len() => *bindings = Bindings::default(),
            Some(_) => self.is_listening = true,
            None if controls.pressed(Control::Back) => return Next::Close,
            None => {}
        }
        Next::Stay
    }

    pub fn draw(&self, canvas: &mut Canvas, controls: &Controls, tick: Ticks) {
        widgets::veil(canvas, 0.7);
        let first_row = first_row(canvas.area());
        widgets::frame(
            canvas,
            sprite!("ui/panel"),
            Rect::new(first_row.x - 20, first_row.y - 18, first_row.w + 36, 219),
        );
        let row = |(number, (control, name))| match self.is_listening && number == self.menu.chosen
        {
            true => (name, "Press a key or button".to_owned()),
            false => (name, controls.bindings.label(control, true)),
        };
        let rows = Vec::from_iter(
            Bindings::rebindable().enumerate().map(row).chain([("Reset all", String::new())]),
        );
        self.menu.draw_values(canvas, first_row, &rows, tick);
        let keys = Bindings::rebindable()
            .enumerate()
            .filter(|&(number, _)| !self.is_listening || number != self.menu.chosen);
        for (number, (control, _)) in keys {
            BODY.draw(
                canvas,
                &controls.bindings.labels(control, false).join(", "),
                Menu::row(first_row, number).corner().offset(90, 2),
                ink::TEXT,
            );
        }
        BODY.draw(canvas, "Controls", first_row.corner().offset(8, -12), ink::BRIGHT);
        BODY.draw(canvas, "Keys", first_row.corner().offset(90, -12), ink::QUIET);
        BODY.right_aligned(
            canvas,
            "Pad",
            Px::new(first_row.right() - 8, first_row.y - 12),
            ink::QUIET,
        );
        match (self.is_listening, self.was_refused) {
            (true, true) => widgets::footer(
                canvas,
                controls,
                &[(&[], "The menus need that one."), (&[Control::Pause], "Cancel")],
            ),
            (true, false) => widgets::footer(canvas, controls, &[(&[Control::Pause], "Cancel")]),
            (false, _) => widgets::footer(
                canvas,
                controls,
                &[(&[Control::Confirm], "Change"), (&[Control::Back], "Back")],
            ),
        }
    }
}

fn first_row(screen: Rect) -> Rect {
    Rect::at(screen.centre().offset(-128, -99), 260, ROW_PX)
}
