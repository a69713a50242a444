//! Giving a control another key or button.

use crate::{
    app::menus::{MenuInput, MenuView, Next, Overlay},
    base::{Px, Rect},
    content::sprite,
    input::{Bindings, Button, Control},
    render::{Canvas, ink, text::BODY},
    ui::{Choices, Menu, Response, widgets},
};

const ROW_PX: i32 = 14;

#[derive(Default)]
pub(in crate::app) struct Rebinding {
    menu: Menu,
    is_listening: bool,
    was_refused: bool,
}

impl Overlay for Rebinding {
    fn update(&mut self, MenuInput { controls, settings, screen, .. }: MenuInput) -> Next {
        let bindings = &mut settings.bindings;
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
        match self
            .menu
            .update(controls, Choices::column(first_row(screen), Bindings::rebindable().len() + 1))
        {
            Response::Picked(row) if row == Bindings::rebindable().len() => {
                *bindings = Bindings::default()
            }
            Response::Picked(_) => self.is_listening = true,
            Response::Back => return Next::Close,
            Response::Nothing => {}
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, MenuView { controls, tick, .. }: MenuView) {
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
