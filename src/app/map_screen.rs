//! The full map, which can be dragged and zoomed.

use crate::{
    base::Ticks,
    sim::World,
    view::{Canvas, Control, Controls, Px, Rect, ink, map, text::HEADING, widgets},
};

const ZOOMS: std::ops::RangeInclusive<i32> = 1..=6;
const PAN_PX_PER_TICK: i32 = 3;

pub(super) struct MapScreen {
    /// The point of the map that is in the middle of the panel.
    centre: Px,
    zoom: i32,
}

impl MapScreen {
    pub fn new(world: &World) -> MapScreen {
        MapScreen { centre: map::spot(world.hero_tile(), 3), zoom: 3 }
    }

    /// Returns whether it stays open.
    pub fn update(&mut self, controls: &Controls, world: &World, ticks: Ticks) -> bool {
        let (pan, reach) = (controls.held_direction(), PAN_PX_PER_TICK * ticks as i32);
        let mut centre = self.centre.offset(pan.x * reach, pan.y * reach);
        if controls.held(Control::Click) && !controls.pressed(Control::Click) {
            centre = centre - controls.mouse_motion();
        }
        let keys = i32::from(controls.pressed(Control::ZoomIn))
            - i32::from(controls.pressed(Control::ZoomOut));
        let zoom = (self.zoom + keys + controls.wheel()).clamp(*ZOOMS.start(), *ZOOMS.end());
        self.centre = Px::new(
            (centre.x * zoom / self.zoom).clamp(0, world.terrain.width() * zoom),
            (centre.y * zoom / self.zoom).clamp(0, world.terrain.height() * zoom),
        );
        self.zoom = zoom;
        !controls.pressed(Control::Map) && !controls.pressed(Control::Back)
    }

    pub fn draw(&self, canvas: &mut Canvas, world: &World, controls: &Controls) {
        widgets::veil(canvas, 0.7);
        let panel = Rect { h: canvas.area().h - 26, ..canvas.area().inset(4) };
        widgets::frame(canvas, "ui/panel", panel);
        let heading = format!("Floor {}: {}", world.depth, world.theme.title);
        HEADING.centred(canvas, &heading, Px::new(panel.centre().x, panel.y + 7), ink::BRIGHT);
        let sheet = Rect::new(panel.x + 8, panel.y + 23, panel.w - 16, panel.h - 43);
        map::draw(canvas, world, sheet, self.centre, self.zoom);
        map::draw_legend(canvas, Px::new(sheet.x + 2, sheet.bottom() + 3));
        let arrows = [Control::SIDEWAYS, Control::UPRIGHT].concat();
        let zoom = [Control::ZoomIn, Control::ZoomOut];
        widgets::footer(
            canvas,
            controls,
            &[(&arrows, "or drag: Move"), (&zoom, "Zoom"), (&[Control::Map], "Close")],
        );
    }
}
