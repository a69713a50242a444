//! Giving a control another key or button.

use crate::{
    app::menus::{MenuInput, MenuView, Next, Overlay},
    base::{Px, Rect},
    content::sprite,
    input::{Bindings, Button, Control, Controls},
    render::{Canvas, ink, text::BODY},
    ui::{Choices, Menu, Prompts, widgets},
};

const ROW_PX: i32 = 14;

#[derive(Default)]
pub(in crate::app) struct Rebinding {
    menu: Menu,
    is_for_second_player: bool,
    /// The chosen row has been picked: it waits for a key or, if it resets, to be picked again.
    is_picked: bool,
    refusal: Option<&'static str>,
    /// What the last change did to another control, until the choice moves on.
    side_effect: Option<String>,
}

enum Deed {
    Pick,
    Reset,
    OtherPlayer,
    Back,
}

impl Rebinding {
    fn listening_for(&self) -> Option<Control> {
        let chosen = Bindings::rebindable().nth(self.menu.chosen);
        chosen.filter(|_| self.is_picked).map(|(control, _)| control)
    }

    fn prompts(&self) -> Prompts<Deed> {
        let prompts = Prompts::default();
        if self.listening_for().is_some() {
            let prompts = self.refusal.into_iter().fold(prompts, Prompts::note);
            return prompts.button(Control::Pause, "Cancel", Deed::Back);
        }
        let prompts = self.side_effect.iter().fold(prompts, |prompts, words| prompts.note(words));
        match (self.is_picked, self.menu.chosen < Bindings::rebindable().len()) {
            (true, _) => {
                prompts.pick("Yes, reset them all", "Click it again to reset", Deed::Reset)
            }
            (false, true) => prompts.pick("Change", "Click a control", Deed::Pick),
            (false, false) => prompts.pick("Reset", "Click a control", Deed::Pick),
        }
        .button(
            Control::Advance,
            if self.is_for_second_player { "Player 1" } else { "Player 2" },
            Deed::OtherPlayer,
        )
        .button(Control::Back, "Back", Deed::Back)
    }

    /// Any key may be the new one, so only those that can never be bound cancel.
    fn listen(&mut self, control: Control, controls: &Controls, bindings: &mut Bindings) -> Next {
        self.refusal = match controls.devices().pressed.first() {
            None if controls.clicked_prompt().is_none() => return Next::Stay,
            Some(_) if controls.is_by_touch => None,
            None | Some(Button::Escape | Button::PadStart) => None,
            Some(Button::Unknown) => Some("The game cannot tell which key that is."),
            Some(&button) => {
                let mut others = Bindings::rebindable().filter(|&(other, _)| other != control);
                let robbed = others.find(|&(other, _)| bindings.buttons(other).contains(&button));
                self.side_effect = robbed
                    .map(|(_, name)| format!("{name} lost {}.", controls.layout.label(button)));
                (!bindings.bind(control, button)).then_some("The menus need that one.")
            }
        };
        self.is_picked = self.refusal.is_some();
        if self.is_picked { Next::Refused } else { Next::Page }
    }
}

impl Overlay for Rebinding {
    fn update(&mut self, MenuInput { controls, settings, screen, .. }: MenuInput) -> Next {
        let (bindings, usual) = match self.is_for_second_player {
            true => (&mut settings.second_bindings, Bindings::for_second_player()),
            false => (&mut settings.bindings, Bindings::default()),
        };
        if let Some(control) = self.listening_for() {
            return self.listen(control, controls, bindings);
        }
        let (rows, was_on) = (Bindings::rebindable().len() + 1, self.menu.chosen);
        let is_clicked = self.menu.follow(controls, Choices::column(first_row(screen), rows));
        self.is_picked &= self.menu.chosen == was_on;
        self.side_effect.take_if(|_| self.menu.chosen != was_on || self.is_picked);
        match self.prompts().answer(controls, is_clicked) {
            Some(Deed::Pick) => self.is_picked = true,
            Some(Deed::Reset) => (*bindings, self.is_picked) = (usual, false),
            Some(Deed::OtherPlayer) => {
                *self = Rebinding {
                    is_for_second_player: !self.is_for_second_player,
                    menu: self.menu.clone(),
                    ..Rebinding::default()
                }
            }
            Some(Deed::Back) => return Next::Close,
            None => return Next::Stay,
        }
        Next::Page
    }

    fn draw(&self, canvas: &mut Canvas, MenuView { controls, settings, tick, .. }: MenuView) {
        let (bindings, title) = match self.is_for_second_player {
            true => (&settings.second_bindings, "Player 2"),
            false => (&settings.bindings, "Controls"),
        };
        widgets::veil(canvas, 0.7);
        let first_row = first_row(canvas.area());
        widgets::frame(
            canvas,
            sprite!("ui/panel"),
            Rect::new(first_row.x - 20, first_row.y - 18, first_row.w + 36, 219),
        );
        let labels = |control: Control, on_pad: bool| {
            let buttons = bindings.buttons(control).into_iter().filter(|it| it.is_pad() == on_pad);
            Vec::from_iter(buttons.map(|button| controls.layout.label(button))).join(", ")
        };
        let is_listening = |control: Control| self.listening_for() == Some(control);
        let row = |(control, name)| match is_listening(control) {
            true => (name, "Press a key or button".to_owned()),
            false => (name, labels(control, true)),
        };
        let is_resetting = self.is_picked && self.listening_for().is_none();
        let reset =
            (if is_resetting { "Lose all your changes?" } else { "Reset all" }, String::new());
        let rows = Vec::from_iter(Bindings::rebindable().map(row).chain([reset]));
        self.menu.draw_values(canvas, first_row, &rows, tick);
        let keys = Bindings::rebindable().enumerate().filter(|&(_, (it, _))| !is_listening(it));
        for (number, (control, _)) in keys {
            BODY.draw(
                canvas,
                &labels(control, false),
                Menu::row(first_row, number).corner().offset(90, 2),
                ink::TEXT,
            );
        }
        BODY.draw(canvas, title, first_row.corner().offset(8, -12), ink::BRIGHT);
        BODY.draw(canvas, "Keys", first_row.corner().offset(90, -12), ink::QUIET);
        BODY.right_aligned(
            canvas,
            "Pad",
            Px::new(first_row.right() - 8, first_row.y - 12),
            ink::QUIET,
        );
        self.prompts().draw_footer(canvas, controls);
    }
}

fn first_row(screen: Rect) -> Rect {
    Rect::at(screen.centre().offset(-128, -99), 260, ROW_PX)
}
