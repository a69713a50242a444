//! Moving the controls that fingers play by.

use crate::{
    app::{
        climb::touch_pad::{draw_control, draw_label},
        menus::{MenuInput, MenuView, Next, Overlay},
    },
    base::Px,
    input::{Control, TouchControl, TouchLayout},
    render::{Canvas, Color, ink, text::BODY},
    ui::{Prompts, widgets},
};

const REACH_PX: i32 = 8;

enum Deed {
    Reset,
    Done,
}

#[derive(Default)]
pub(super) struct TouchLayoutScreen {
    /// With the way from the finger to its middle.
    held: Option<(TouchControl, Px)>,
}

fn prompts() -> Prompts<Deed> {
    Prompts::default().button(Control::Discard, "Put them back", Deed::Reset).button(
        Control::Back,
        "Done",
        Deed::Done,
    )
}

impl Overlay for TouchLayoutScreen {
    fn update(&mut self, MenuInput { controls, settings, screen, .. }: MenuInput) -> Next {
        let (layout, finger) =
            (&mut settings.touch, controls.mouse().filter(|_| controls.held(Control::Click)));
        self.held = finger.and_then(|finger| {
            let landed = finger - controls.mouse_motion();
            let areas = TouchControl::ALL.into_iter().map(|it| (it, layout.area(it, screen)));
            let under = areas
                .filter(|(_, area)| area.inset(-REACH_PX).contains(landed))
                .map(|(it, area)| (it, area.centre() - landed));
            let (control, way) =
                self.held.or(under.min_by_key(|(_, way)| way.x.pow(2) + way.y.pow(2)))?;
            layout.put(control, finger + way, screen);
            Some((control, way))
        });
        match prompts().answer(controls, false) {
            Some(Deed::Reset) => *layout = TouchLayout::default(),
            Some(Deed::Done) => return Next::Close,
            None => {}
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, MenuView { controls, settings, .. }: MenuView) {
        widgets::veil(canvas, 0.6);
        for control in TouchControl::ALL {
            let area = settings.touch.area(control, canvas.area());
            draw_control(
                canvas,
                control,
                area,
                controls,
                self.held.is_some_and(|(it, _)| it == control),
            );
            draw_label(canvas, control, area);
        }
        let middle = canvas.area().centre();
        BODY.outlined(
            canvas,
            "Drag each control to where you want it",
            middle.offset(0, -40),
            Color::of(ink::BRIGHT),
        );
        prompts().draw(canvas, controls, middle.offset(0, -22));
    }
}
