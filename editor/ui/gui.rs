//! egui in the window: it gets its input from us, and is scaled to the display.

use egui::{Context, Event, Key, Modifiers, PointerButton, Vec2};
use egui_miniquad::EguiMq;
use macroquad::{
    miniquad::{self, KeyCode, KeyMods, MouseButton},
    window::get_internal_gl,
};

use crate::ui::panels::Panels;

/// The panels fit in this many points.
const SMALLEST_LAYOUT: Vec2 = Vec2::new(480.0, 320.0);

pub struct Gui(EguiMq);

impl Gui {
    pub fn start() -> Gui {
        // SAFETY: here and below, on macroquad's thread, and nothing else holds its context.
        let gui = Gui(EguiMq::new(unsafe { get_internal_gl() }.quad_context));
        Panels::style(gui.context());
        gui
    }

    pub fn context(&self) -> &Context {
        self.0.egui_ctx()
    }

    /// Has `show` draw a frame that sees these events and no others.
    pub fn frame(
        &mut self,
        mut events: Vec<Event>,
        modifiers: Modifiers,
        magnification: f32,
        mut show: impl FnMut(&Context),
    ) {
        events.iter().for_each(|event| self.announce(event));
        let (window, display) = (miniquad::window::screen_size(), miniquad::window::dpi_scale());
        let mut gl = unsafe { get_internal_gl() };
        gl.flush();
        self.0.run(gl.quad_context, |_, context| {
            context.input_mut(|input| {
                (input.events, input.modifiers) = (std::mem::take(&mut events), modifiers)
            });
            context.set_pixels_per_point(scale(display, magnification, window.into()));
            show(context);
        });
        self.0.draw(gl.quad_context);
    }

    /// egui follows the pointer, the focus and held keys before a frame begins, and egui-miniquad
    /// lets events in that early only in miniquad's terms.
    fn announce(&mut self, event: &Event) {
        let scale = self.context().pixels_per_point();
        match *event {
            Event::PointerMoved(at) => self.0.mouse_motion_event(at.x * scale, at.y * scale),
            Event::MouseWheel { delta, .. } => self.0.mouse_wheel_event(delta.x, delta.y),
            Event::PointerButton { pos, button, pressed, .. } => {
                let button = match button {
                    PointerButton::Secondary => MouseButton::Right,
                    PointerButton::Middle => MouseButton::Middle,
                    _ => MouseButton::Left,
                };
                let tell = match pressed {
                    true => EguiMq::mouse_button_down_event,
                    false => EguiMq::mouse_button_up_event,
                };
                tell(&mut self.0, button, pos.x * scale, pos.y * scale);
            }
            Event::Key { key, pressed, modifiers, .. } => {
                let code = match key {
                    Key::Tab => KeyCode::Tab,
                    Key::Escape => KeyCode::Escape,
                    Key::Space => KeyCode::Space,
                    Key::ArrowLeft => KeyCode::Left,
                    Key::ArrowRight => KeyCode::Right,
                    Key::ArrowUp => KeyCode::Up,
                    Key::ArrowDown => KeyCode::Down,
                    _ => return,
                };
                let tell = if pressed { EguiMq::key_down_event } else { EguiMq::key_up_event };
                tell(&mut self.0, code, KeyMods { shift: modifiers.shift, ..KeyMods::default() });
                // Or it would take Shift to be held until the next of these keys.
                self.0.key_up_event(KeyCode::Unknown, KeyMods::default());
            }
            _ => {}
        }
    }
}

/// Pixels to a point: what the display and the user ask for, or less if the panels would not fit.
fn scale(display: f32, magnification: f32, window: Vec2) -> f32 {
    // In steps, since each new scale draws the fonts again.
    let fitting = ((window / SMALLEST_LAYOUT).min_elem() * 8.0).floor() / 8.0;
    (display * magnification).min(fitting).max(0.75)
}

#[test]
fn the_panels_follow_the_display_as_far_as_they_fit() {
    let usual = Vec2::new(1280.0, 720.0);
    assert_eq!([1.0, 1.5, 2.0].map(|display| scale(display, 1.0, usual)), [1.0, 1.5, 2.0]);
    assert_eq!(scale(1.0, 1.25, usual), 1.25);
    assert_eq!(scale(3.0, 1.0, usual), 2.25);
    assert_eq!(scale(0.0, 1.0, Vec2::ZERO), 0.75);
}
