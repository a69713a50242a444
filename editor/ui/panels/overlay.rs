//! What is drawn over the room: the grid, markers and the proof.

use egui::{Align2, Color32, FontId, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, vec2};
use twisted_tower::{
    base::{Area, Point, TILE, TilePos},
    content::{Draft, Marker, Problem},
    proof::Standing,
};

use super::color;
use crate::core::{parts::kind_name, verdict::Verdict};

/// Between tiles and points on the screen.
pub struct Overlay {
    room: Rect,
    tile: f32,
    is_mirrored: bool,
}

impl Overlay {
    pub fn new(room: Rect, draft: &Draft, is_mirrored: bool) -> Overlay {
        Overlay { room, tile: room.width() / draft.glyphs.width() as f32, is_mirrored }
    }

    pub fn tile_at(&self, at: Pos2) -> TilePos {
        let across =
            if self.is_mirrored { self.room.right() - at.x } else { at.x - self.room.left() };
        TilePos::new(
            (across / self.tile).floor() as i32,
            ((at.y - self.room.top()) / self.tile).floor() as i32,
        )
    }

    fn spot(&self, point: Point) -> Pos2 {
        let [across, down] =
            [point.x, point.y].map(|length| length.0 as f32 / TILE.0 as f32 * self.tile);
        Pos2::new(
            if self.is_mirrored { self.room.right() - across } else { self.room.left() + across },
            self.room.top() + down,
        )
    }

    fn square(&self, at: TilePos) -> Rect {
        Rect::from_center_size(self.spot(at.centre()), vec2(self.tile, self.tile))
    }

    pub fn outline(&self, painter: &Painter, area: Area, width: f32, color: Color32) {
        painter.rect_stroke(
            self.square(area.first).union(self.square(area.last)),
            0.0,
            (width, color),
            StrokeKind::Inside,
        );
    }

    pub fn grid_and_markers(&self, painter: &Painter, draft: &Draft) {
        let faint = Stroke::new(1.0, Color32::from_white_alpha(3));
        for (at, &glyph) in draft.glyphs.iter() {
            let square = self.square(at);
            painter.line(vec![square.left_bottom(), square.left_top(), square.right_top()], faint);
            if Marker::from_glyph(glyph).is_some() {
                let badge = Rect::from_min_size(square.min, vec2(12.0, 13.0));
                painter.rect_filled(badge, 2.0, color('0'));
                painter.text(
                    badge.center(),
                    Align2::CENTER_CENTER,
                    glyph,
                    FontId::monospace(11.0),
                    color('n'),
                );
            }
        }
    }

    /// The outline of each, with its name and form, and for the chosen one a line from each lever.
    pub fn parts(&self, painter: &Painter, draft: &Draft, state: &[u8], chosen: usize) {
        for (index, (part, form)) in draft.parts.iter().zip(state).enumerate() {
            let ink = color(if index == chosen { 'K' } else { 'J' });
            self.outline(painter, part.area, if index == chosen { 2.0 } else { 1.0 }, ink);
            let whole = self.square(part.area.first).union(self.square(part.area.last));
            let form = if part.forms() > 1 { format!(" {form}") } else { String::new() };
            let label = painter.layout_no_wrap(
                format!("{}{form}", kind_name(part.kind)),
                FontId::proportional(11.0),
                ink,
            );
            let tab =
                Align2::LEFT_TOP.anchor_size(whole.left_bottom() + vec2(1.0, 1.0), label.size());
            painter.rect_filled(tab.expand(1.0), 2.0, color('0'));
            painter.galley(tab.min, label, ink);
            for lever in part.levers.iter().filter(|_| index == chosen).map(|&at| self.square(at)) {
                painter.rect_stroke(lever, 3.0, (2.0, ink), StrokeKind::Inside);
                painter.extend(Shape::dashed_line(
                    &[lever.center(), whole.center()],
                    (1.5, ink),
                    5.0,
                    4.0,
                ));
            }
        }
    }

    pub fn proof(
        &self,
        painter: &Painter,
        verdict: &mut Verdict,
        (draft, state): (&Draft, &[u8]),
        cursor: Option<TilePos>,
    ) {
        let shown = verdict
            .problems
            .iter()
            .filter(|problem| problem.state().is_none_or(|own| own == state));
        // A problem with no state names its tiles as they are drawn.
        let as_shown = |problem: &Problem, at: TilePos| {
            let parts = draft.parts.iter().zip(state).filter(|_| problem.state().is_none());
            parts.fold(at, |at, (part, &form)| part.carried(at, form.into()))
        };
        for at in shown.flat_map(|problem| problem.tiles().iter().map(|&at| as_shown(problem, at)))
        {
            painter.rect(
                self.square(at),
                0.0,
                Color32::TRANSPARENT,
                (1.5, color('q')),
                StrokeKind::Inside,
            );
        }
        let Some(chart) = &mut verdict.chart else { return };
        for &(at, standing) in &chart.places {
            sign(painter, self.square(at).center_bottom() - vec2(0.0, 6.0), standing);
        }
        for arc in cursor.map(|at| chart.arcs(at)).unwrap_or_default() {
            let points: Vec<Pos2> =
                arc.iter().map(|&feet| self.spot(feet) - vec2(0.0, 6.0)).collect();
            painter.extend(points.last().map(|&end| Shape::circle_filled(end, 3.5, color('F'))));
            painter.add(Shape::line(points, (1.5, color('F'))));
        }
    }
}

/// A dot, a ring or a cross, so that colour is not the only signal.
pub fn sign(painter: &Painter, at: Pos2, standing: Standing) {
    painter.circle_filled(at, if standing == Standing::Reachable { 5.5 } else { 7.0 }, color('0'));
    match standing {
        Standing::Reachable => _ = painter.circle_filled(at, 4.0, color('w')),
        Standing::OutOfReach => _ = painter.circle_stroke(at, 4.0, (1.5, color('m'))),
        Standing::Trap => {
            for arm in [vec2(4.0, 4.0), vec2(4.0, -4.0)] {
                painter.line_segment([at - arm, at + arm], (2.5, color('r')));
            }
        }
    }
}
