//! A row of prompts. It is both what is drawn and what answers the keys, so the two cannot disagree.

mod for_touch;

use super::widgets::{KEY_HEIGHT_PX, key, key_width};
use crate::{
    base::{Px, Rect},
    input::{Button, Control, Controls, ShownPrompt},
    render::{Canvas, Color, ink, text::BODY},
};

const GAP_PX: i32 = 10;

/// Where two prompts share a button, the later one has it, and the earlier shows another of its own.
pub struct Prompts<A = ()>(Vec<Prompt<A>>);

struct Prompt<A> {
    keys: Vec<Control>,
    words: String,
    kind: Kind,
    action: Option<A>,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Legend,
    Button,
    /// The choice follows the mouse, so a click on the prompt would act on whatever was crossed last.
    OnChoice,
    /// The same, with what to say to one who is using the mouse.
    Pick {
        by_mouse: &'static str,
        /// A finger cannot hover, so most choices are only shown by a tap, and are picked by their prompt.
        at_a_tap: bool,
    },
    /// The key that opened the screen.
    Hidden,
}

impl<A> Default for Prompts<A> {
    fn default() -> Self {
        Prompts(Vec::new())
    }
}

impl Prompts {
    /// For keys that something else answers.
    pub fn legend(keys: &[Control], words: &str) -> Prompts {
        Prompts::default().keys(keys, words)
    }
}

impl<A> Prompts<A> {
    fn with(mut self, keys: &[Control], words: &str, kind: Kind, action: Option<A>) -> Self {
        self.0.push(Prompt { keys: keys.to_vec(), words: words.to_owned(), kind, action });
        self
    }

    pub fn note(self, words: &str) -> Self {
        self.keys(&[], words)
    }

    /// Names keys that the screen answers itself, such as those that move its choice.
    pub fn keys(self, keys: &[Control], words: &str) -> Self {
        self.with(keys, words, Kind::Legend, None)
    }

    /// By its key, or a click on it.
    pub fn button(self, control: Control, words: &str, action: A) -> Self {
        self.with(&[control], words, Kind::Button, Some(action))
    }

    /// By its key alone.
    pub fn on_choice(self, control: Control, words: &str, action: A) -> Self {
        self.with(&[control], words, Kind::OnChoice, Some(action))
    }

    /// By Confirm, or a click on the choice itself.
    pub fn pick(self, words: &str, by_mouse: &'static str, action: A) -> Self {
        self.with(
            &[Control::Confirm],
            words,
            Kind::Pick { by_mouse, at_a_tap: false },
            Some(action),
        )
    }

    /// The same, for a choice that costs nothing, and so need not be looked at first.
    pub fn pick_at_a_tap(self, words: &str, by_mouse: &'static str, action: A) -> Self {
        self.with(&[Control::Confirm], words, Kind::Pick { by_mouse, at_a_tap: true }, Some(action))
    }

    /// With no prompt of its own, as when the key that opened a screen closes it.
    pub fn also(self, control: Control, action: A) -> Self {
        self.with(&[control], "", Kind::Hidden, Some(action))
    }

    /// What the player has asked for in this frame.
    pub fn answer(mut self, controls: &Controls, is_choice_clicked: bool) -> Option<A> {
        let is_asked = |(index, prompt): (usize, &Prompt<A>)| match (prompt.kind, &prompt.keys[..])
        {
            (Kind::Legend, _) => false,
            (Kind::Pick { at_a_tap, .. }, _) if is_choice_clicked => {
                at_a_tap || !controls.is_by_touch
            }
            (_, keys) => controls.pressed_by(keys[0], &self.buttons(index, keys[0], controls)),
        };
        let index = self.0.iter().enumerate().rposition(is_asked)?;
        self.0.swap_remove(index).action
    }

    /// A click belongs to what is under the mouse, whatever it is bound to.
    fn buttons(&self, index: usize, control: Control, controls: &Controls) -> Vec<Button> {
        let mut buttons = controls.buttons(control);
        if self.0[index].kind != Kind::Legend {
            let later = self.0[index + 1..].iter().filter(|later| later.kind != Kind::Legend);
            let taken = Vec::from_iter(later.flat_map(|later| controls.buttons(later.keys[0])));
            buttons.retain(|button| !taken.contains(button) && *button != Button::MouseLeft);
        }
        buttons
    }

    /// In a row from the origin.
    fn laid_out(&self, controls: &Controls) -> Vec<ShownPrompt> {
        let (is_on_mouse, mut x) = (controls.mouse().is_some(), 0);
        let lay_out = |(index, prompt): (usize, &Prompt<A>)| {
            let shown = |&control: &Control| {
                let buttons = self.buttons(index, control, controls);
                let by_mouse =
                    |it: &Button| is_on_mouse && control == Control::Back && it.is_mouse();
                buttons.iter().copied().find(by_mouse).or(controls.shown(&buttons))
            };
            let (buttons, words) = match prompt.kind {
                Kind::Pick { by_mouse, .. } if is_on_mouse => (Vec::new(), by_mouse.to_owned()),
                _ => (Vec::from_iter(prompt.keys.iter().filter_map(shown)), prompt.words.clone()),
            };
            let keys_px: i32 = buttons.iter().map(|&it| key_width(&label(controls, it)) + 1).sum();
            let area = Rect::new(x, 0, keys_px + 2 + BODY.width(&words), KEY_HEIGHT_PX);
            x = area.right() + GAP_PX;
            let on_click = (prompt.kind == Kind::Button).then(|| prompt.keys[0]);
            ShownPrompt { area, buttons, words, on_click }
        };
        let shown = self.0.iter().enumerate().filter(|(_, prompt)| prompt.kind != Kind::Hidden);
        shown.map(lay_out).collect()
    }

    /// On a dark strip, centred under `top_middle`.
    pub fn draw(&self, canvas: &mut Canvas, controls: &Controls, top_middle: Px) {
        if controls.is_by_touch {
            return self.draw_for_touch(canvas, top_middle);
        }
        let row = self.laid_out(controls);
        let Some(width) = row.last().map(|last| last.area.right()) else { return };
        let corner = top_middle.offset(-width / 2, 0);
        let strip = Rect::at(corner, width + 1, KEY_HEIGHT_PX).inset(-2);
        canvas.fill(strip, Color::of(ink::BLACK).faded(0.72));
        for prompt in row {
            let (mut at, area) =
                (corner + prompt.area.corner(), prompt.area.moved(corner).inset(-1));
            for label in prompt.buttons.iter().map(|&button| label(controls, button)) {
                key(canvas, &label, at);
                at.x += key_width(&label) + 1;
            }
            let is_lit =
                prompt.on_click.is_some() && controls.mouse().is_some_and(|it| area.contains(it));
            BODY.draw(
                canvas,
                &prompt.words,
                at.offset(2, 2),
                if is_lit { ink::GOLD } else { ink::TEXT },
            );
            canvas.prompts.push(ShownPrompt { area, ..prompt });
        }
    }

    /// Along the bottom of the screen.
    pub fn draw_footer(&self, canvas: &mut Canvas, controls: &Controls) {
        let area = canvas.area();
        self.draw(canvas, controls, Px::new(area.w / 2, area.h - 17));
    }
}

/// The key that has both = and + on it is shown by the sign that zooms.
fn label(controls: &Controls, button: Button) -> String {
    controls.layout.label(button).replace('=', "+")
}
