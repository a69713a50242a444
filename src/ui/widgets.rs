//! Panels, key prompts and menus.

use super::{Choices, Menu};
use crate::{
    base::{Px, Rect, Ticks},
    content::{SpriteId, sprite},
    input::{Control, Controls},
    render::{Canvas, Color, Paint, ink, text::BODY},
};

const KEY_HEIGHT_PX: i32 = 13;
const PROMPT_GAP_PX: i32 = 10;

/// Stretches a framed sprite over `area` by keeping its corners and tiling the rest.
pub fn frame(canvas: &mut Canvas, sprite: SpriteId, area: Rect) {
    let source = sprite.source(0);
    let corner = Px::new(source.w / 3, if area.h == source.h { 0 } else { source.h / 3 });
    let thirds = |start: i32, length: i32, edge: i32| {
        [(start, edge), (start + edge, length - 2 * edge), (start + length - edge, edge)]
    };
    let rows =
        thirds(source.y, source.h, corner.y).into_iter().zip(thirds(area.y, area.h, corner.y));
    for ((from_y, from_h), (y, h)) in rows {
        let columns =
            thirds(source.x, source.w, corner.x).into_iter().zip(thirds(area.x, area.w, corner.x));
        for ((from_x, from_w), (x, w)) in columns {
            let piece = Rect::new(from_x, from_y, from_w, from_h);
            canvas.tile_source(piece, Rect::new(x, y, w, h), Px::new(x, y), Paint::PLAIN);
        }
    }
}

/// Darkens all that is drawn so far.
pub fn veil(canvas: &mut Canvas, opacity: f32) {
    canvas.fill(canvas.area(), Color::of(ink::BLACK).faded(opacity));
}

pub fn key_width(label: &str) -> i32 {
    (BODY.width(label) + 6).max(11)
}

pub fn key(canvas: &mut Canvas, label: &str, at: Px) {
    let width = key_width(label);
    frame(canvas, sprite!("ui/key"), Rect::at(at, width, KEY_HEIGHT_PX));
    BODY.stamp(canvas, label, at.offset((width - BODY.width(label)) / 2, 1), Color::of('1'));
}

/// The keys for some controls, and what they do.
pub type Prompt<'a> = (&'a [Control], &'a str);

fn prompts_width(controls: &Controls, prompts: &[Prompt]) -> i32 {
    let keys =
        |keys: &[Control]| keys.iter().map(|&c| key_width(&controls.label(c)) + 1).sum::<i32>();
    let one = |(controls, verb): &Prompt| keys(controls) + 2 + BODY.width(verb) + PROMPT_GAP_PX;
    prompts.iter().map(one).sum::<i32>() - PROMPT_GAP_PX
}

/// A row of prompts on a dark strip, centred under `top_middle`.
pub fn prompts(canvas: &mut Canvas, controls: &Controls, prompts: &[Prompt], top_middle: Px) {
    let width = prompts_width(controls, prompts);
    let mut at = top_middle.offset(-width / 2, 0);
    let strip = Rect::at(at, width + 1, KEY_HEIGHT_PX).inset(-2);
    canvas.fill(strip, Color::of(ink::BLACK).faded(0.72));
    for &(keys, verb) in prompts {
        let area = Rect::at(at, prompts_width(controls, &[(keys, verb)]), KEY_HEIGHT_PX).inset(-1);
        if let &[control] = keys {
            canvas.buttons.push((area, control));
        }
        let is_pointed =
            keys.len() == 1 && controls.is_over_button() && area.contains(controls.devices().mouse);
        for label in keys.iter().map(|&control| controls.label(control)) {
            key(canvas, &label, at);
            at.x += key_width(&label) + 1;
        }
        at.x = BODY
            .draw(canvas, verb, at.offset(2, 2), if is_pointed { ink::GOLD } else { ink::TEXT })
            .x
            + PROMPT_GAP_PX;
    }
}

/// Prompts along the bottom of the screen.
pub fn footer(canvas: &mut Canvas, controls: &Controls, row: &[Prompt]) {
    let area = canvas.area();
    prompts(canvas, controls, row, Px::new(area.w / 2, area.h - 17));
}

/// The look of a column of words.
impl Menu {
    pub fn draw(&self, canvas: &mut Canvas, first_row: Rect, labels: &[&str], tick: Ticks) {
        self.draw_values(
            canvas,
            first_row,
            &Vec::from_iter(labels.iter().map(|&label| (label, String::new()))),
            tick,
        );
    }

    /// Names on the left and values on the right. A name with no value is centred.
    pub fn draw_values(
        &self,
        canvas: &mut Canvas,
        first_row: Rect,
        rows: &[(&str, String)],
        tick: Ticks,
    ) {
        for (row, (name, value)) in rows.iter().enumerate() {
            let area = Menu::row(first_row, row);
            if row == self.chosen {
                frame(
                    canvas,
                    sprite!("ui/highlight"),
                    Rect::around(area.centre(), area.w, Menu::ROW_PX),
                );
                let pointer = sprite!("ui/pointer");
                canvas.draw(
                    pointer,
                    pointer.looped(tick),
                    Px::new(area.x + 2, area.centre().y),
                    Paint::PLAIN,
                );
            }
            let (color, y) =
                (if row == self.chosen { ink::BRIGHT } else { '7' }, area.centre().y - 5);
            if value.is_empty() {
                BODY.centred(canvas, name, Px::new(area.centre().x, y), color);
            } else {
                BODY.draw(canvas, name, Px::new(area.x + 8, y), color);
                BODY.right_aligned(canvas, value, Px::new(area.right() - 8, y), ink::TEXT);
            }
        }
    }

    pub fn row(first_row: Rect, row: usize) -> Rect {
        Choices::column(first_row, row + 1).area(row)
    }
}

/// Names on the left of `area` and values on its right, a row each.
pub fn table(canvas: &mut Canvas, area: Rect, rows: &[(&str, String)]) {
    for (row, (name, value)) in (0..).zip(rows) {
        let y = area.y + row * BODY.line_px;
        BODY.draw(canvas, name, Px::new(area.x, y), ink::QUIET);
        BODY.right_aligned(canvas, value, Px::new(area.right(), y), ink::TEXT);
    }
}

pub fn slot(canvas: &mut Canvas, area: Rect, is_chosen: bool, icon: Option<SpriteId>) {
    canvas.icon(
        if is_chosen { sprite!("ui/slot_chosen") } else { sprite!("ui/slot") },
        area.corner(),
    );
    icon.into_iter().for_each(|icon| canvas.icon(icon, area.centre()));
}
