//! What every chapter of the book has: a list on the left, a leaf at a time, and a page on the right.

use crate::{
    base::Rect,
    content::sprite,
    input::{Control, Controls},
    render::{Canvas, text::BODY},
    ui::{Choices, Menu, widgets},
};

pub const SHOWN_ROWS: usize = 10;

pub fn panel(screen: Rect) -> Rect {
    Rect::around(screen.centre().offset(0, -9), 410, 214)
}

/// The first row of the chosen one's leaf, and where that leaf's rows lie.
fn leaf(screen: Rect, chosen: usize, count: usize) -> (usize, Choices) {
    let (top, first) = (chosen / SHOWN_ROWS * SHOWN_ROWS, panel(screen).corner().offset(12, 34));
    (top, Choices::column(Rect::at(first, 150, Menu::ROW_PX - 1), (count - top).min(SHOWN_ROWS)))
}

/// The choice follows the keys and the mouse. Returns whether it was clicked.
pub fn follow(chosen: &mut usize, count: usize, controls: &Controls, screen: Rect) -> bool {
    let was_on = (*chosen).min(count - 1);
    let (top, rows) = leaf(screen, was_on, count);
    let pointed = controls.pointing_at((0..rows.count).map(|row| rows.area(row)));
    let stepped = (was_on as i32 + controls.menu_step().y).rem_euclid(count as i32) as usize;
    *chosen = pointed.map_or(stepped, |row| top + row);
    pointed.is_some() && controls.pressed(Control::Click)
}

/// Lights the chosen row, and returns those that are shown, each with its area.
pub fn draw_rows(canvas: &mut Canvas, chosen: usize, count: usize) -> Vec<(usize, Rect)> {
    let (top, rows) = leaf(canvas.area(), chosen, count);
    let lit = Rect::around(rows.area(chosen - top).centre(), rows.first.w, Menu::ROW_PX);
    widgets::frame(canvas, sprite!("ui/highlight"), lit);
    (0..rows.count).map(|row| (top + row, rows.area(row))).collect()
}

pub fn draw_count(canvas: &mut Canvas, words: &str, chosen: usize, count: usize) {
    let leaf = match count.div_ceil(SHOWN_ROWS) {
        1 => String::new(),
        leaves @ ..100 => format!(" · Leaf {} of {leaves}", chosen / SHOWN_ROWS + 1),
        _ => format!(" · Leaf {}", chosen / SHOWN_ROWS + 1),
    };
    BODY.draw(
        canvas,
        &format!("{words}{leaf}"),
        panel(canvas.area()).corner().offset(20, 189),
        'e',
    );
}

/// Returns the room within it.
pub fn draw_page(canvas: &mut Canvas) -> Rect {
    let panel = panel(canvas.area());
    let page = Rect::new(panel.x + 168, panel.y + 32, panel.w - 180, panel.h - 44);
    widgets::frame(canvas, sprite!("ui/panel_plain"), page);
    page.inset(6)
}
