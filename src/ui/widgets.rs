//! Panels, keys and the look of menus.

use super::{Choices, Menu};
use crate::{
    base::{Px, Rect, Ticks},
    content::{SpriteId, sprite},
    input::{Controls, Layout},
    render::{Canvas, Color, Paint, ink, text::BODY},
};

pub(super) const KEY_HEIGHT_PX: i32 = 13;
const VALUE_MARGIN_PX: i32 = 8;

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

/// The layout as prompts can show it.
pub fn printable(layout: &Layout) -> Layout {
    layout.with_only(|letter| BODY.can_draw(&letter.to_string()))
}

pub fn key_width(label: &str) -> i32 {
    (BODY.width(label) + 6).max(11)
}

pub fn key(canvas: &mut Canvas, label: &str, at: Px) {
    let width = key_width(label);
    frame(canvas, sprite!("ui/key"), Rect::at(at, width, KEY_HEIGHT_PX));
    BODY.stamp(canvas, label, at.offset((width - BODY.width(label)) / 2, 1), Color::of('1'));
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
                BODY.right_aligned(
                    canvas,
                    value,
                    Px::new(area.right() - VALUE_MARGIN_PX, y),
                    ink::TEXT,
                );
            }
        }
    }

    pub fn row(first_row: Rect, row: usize) -> Rect {
        Choices::column(first_row, row + 1).area(row)
    }
}

/// A value that steps both ways.
pub fn with_arrows(value: &str) -> String {
    format!("← {value} →")
}

/// Which half of a row's value the mouse is on: -1 for its ←, and 1 for its →. The row's name is neither.
pub fn arrow_under_mouse(controls: &Controls, row: Rect, value: &str) -> Option<i32> {
    let width = BODY.width(value) + 2 * VALUE_MARGIN_PX;
    let area = Rect { x: row.right() - width, w: width, ..row };
    let mouse = Some(controls.devices().mouse).filter(|&mouse| area.contains(mouse))?;
    Some(if mouse.x < area.centre().x { -1 } else { 1 })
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
