//! The controls that fingers play by. What is drawn here is also what answers them.

use super::hands::Hand;
use crate::{
    base::{Px, Rect},
    content::sprite,
    input::{Control, Controls, TouchControl, TouchTarget, TouchZone},
    motion::Action,
    render::{Canvas, Color, Paint, ink, text::BODY},
    sim::Viewpoint,
};

const KNOB_PX: i32 = 11;

/// With none of the hero's empty hands, and `has_menus` for the buttons that open a screen.
pub(super) fn draw_touch_pad(
    canvas: &mut Canvas,
    world: Viewpoint,
    controls: &Controls,
    has_menus: bool,
) {
    let hands = Hand::all(world);
    for control in TouchControl::ALL {
        let (area, target) = (controls.touch_layout.area(control, canvas.area()), control.target());
        let hand =
            hands.iter().find(|(action, _)| target == TouchTarget::Button(Control::Play(*action)));
        let is_for_play =
            matches!(target, TouchTarget::Stick | TouchTarget::Button(Control::Play(_)));
        if hand.is_some_and(|(_, held)| held.is_none()) || !(is_for_play || has_menus) {
            continue;
        }
        let is_called_for = control == TouchControl::Use && world.usable().is_some();
        draw_control(canvas, control, area, controls, is_called_for);
        match hand {
            Some((_, Some(hand))) => hand.draw(canvas, area.centre()),
            _ => draw_label(canvas, control, area),
        }
        canvas.touch_zones.push(TouchZone { area, target });
    }
}

/// See-through, but for its rim.
pub(in crate::app) fn draw_control(
    canvas: &mut Canvas,
    control: TouchControl,
    area: Rect,
    controls: &Controls,
    is_lit: bool,
) {
    let (middle, radius) = (area.centre(), area.w / 2);
    let tint = |color: char, opacity: f32| Paint::PLAIN.tinted(Color::of(color).faded(opacity));
    let is_held = matches!(control.target(), TouchTarget::Button(it) if controls.held(it));
    canvas.ring(
        middle,
        0..radius - 1,
        if is_held { tint('7', 0.4) } else { tint(ink::BLACK, 0.3) },
    );
    canvas.ring(
        middle,
        radius - 1..radius + 1,
        if is_lit { tint(ink::GOLD, 0.95) } else { tint('7', 0.45) },
    );
    if control == TouchControl::Stick {
        let mut knob = middle;
        for (action, [x, y]) in [
            (Action::Left, [-1, 0]),
            (Action::Right, [1, 0]),
            (Action::Up, [0, -1]),
            (Action::Down, [0, 1]),
        ] {
            let (way, reach) = (Control::Play(action), radius - 9);
            BODY.outlined(
                canvas,
                way.touch_label(),
                middle.offset(x * reach, y * reach - 5),
                Color::of('7').faded(0.8),
            );
            knob = if controls.held(way) { knob.offset(x * KNOB_PX, y * KNOB_PX) } else { knob };
        }
        canvas.ring(knob, 0..KNOB_PX, tint('7', 0.35));
    }
}

pub(in crate::app) fn draw_label(canvas: &mut Canvas, control: TouchControl, area: Rect) {
    match control.target() {
        TouchTarget::Button(Control::Inventory) => {
            canvas.draw(sprite!("icon/bag"), 0, area.centre(), Paint::PLAIN.faded(0.85))
        }
        TouchTarget::Button(it) => BODY.outlined(
            canvas,
            it.touch_label(),
            area.centre() + Px::new(0, -5),
            Color::of('7').faded(0.9),
        ),
        TouchTarget::Stick | TouchTarget::Prompt(_) => {}
    }
}
