//! The island's cursor, and the view that follows it or is dragged.

use crate::{
    base::{Px, Rect, Ticks, TilePos},
    campaign::island::{ISLAND_TILES, Island},
    input::{Control, Controls},
    view::island::{spot, thing_at, tile_at},
};

/// A press that moves less than this is a click.
const DRAG_PX: i32 = 4;
/// So that the island cannot be dragged out of sight.
const FARTHEST_FROM_LAND_PX: i32 = 100;
const REPEAT_AFTER: Ticks = 16;
const REPEAT_EVERY: Ticks = 5;
/// With keys, the view keeps the cursor this near its middle.
const LEASH: Px = Px::new(70, 36);

pub(super) struct Cursor {
    pub tile: TilePos,
    centre: Px,
    /// While the button is down, how far the mouse has moved.
    dragged_px: Option<i32>,
    held_for: Ticks,
    /// What the view is gliding to, whatever the mouse points at.
    attraction: Option<TilePos>,
}

impl Cursor {
    pub fn on(tile: TilePos) -> Cursor {
        Cursor {
            tile,
            centre: spot(tile).offset(0, -34),
            dragged_px: None,
            held_for: 0,
            attraction: None,
        }
    }

    pub fn look_at(&mut self, tile: TilePos) {
        (self.tile, self.attraction) = (tile, Some(tile));
    }

    /// The point of the island at the screen's top left.
    pub fn corner(&self, screen: Rect) -> Px {
        self.centre - screen.centre()
    }

    pub fn on_screen(&self, screen: Rect) -> Px {
        spot(self.tile) - self.corner(screen)
    }

    /// Returns whether the tile under the cursor was clicked.
    pub fn update(
        &mut self,
        controls: &Controls,
        island: &Island,
        screen: Rect,
        ticks: Ticks,
    ) -> bool {
        let is_clicked = match controls.mouse() {
            Some(mouse) => self.follow_mouse(controls, mouse, island, screen),
            None => self.follow_keys(controls, ticks),
        };
        let before = self.centre;
        self.attraction
            .or(controls.mouse().is_none().then_some(self.tile))
            .into_iter()
            .for_each(|tile| self.glide_toward(tile, ticks));
        self.attraction.take_if(|_| {
            ticks > 0 && self.centre == before
                || self.dragged_px.is_some()
                || controls.menu_step() != Px::ZERO
        });

        self.tile = TilePos::new(
            self.tile.x.clamp(0, ISLAND_TILES - 1),
            self.tile.y.clamp(0, ISLAND_TILES - 1),
        );
        is_clicked
    }

    /// Eases toward the point midway between two, given as their sum.
    pub fn drift_to(&mut self, sum: Px, ticks: Ticks) {
        for _ in 0..ticks {
            self.centre = self
                .centre
                .offset((sum.x / 2 - self.centre.x).signum(), (sum.y / 2 - self.centre.y).signum());
        }
        self.tile = tile_at(self.centre);
    }

    fn follow_mouse(
        &mut self,
        controls: &Controls,
        mouse: Px,
        island: &Island,
        screen: Rect,
    ) -> bool {
        let motion = controls.mouse_motion();
        // A finger that drags has made no click first.
        if controls.is_by_touch && controls.held(Control::Click) {
            self.dragged_px.get_or_insert(DRAG_PX + 1);
        }
        if controls.pressed(Control::Click) && !controls.is_over_prompt() {
            self.dragged_px = Some(0);
        } else if let Some(dragged_px) = &mut self.dragged_px {
            *dragged_px += motion.x.abs() + motion.y.abs();
            let dragged_to = self.centre - motion;
            let gap_px = |centre: Px| {
                let gaps = island.land.dry().map(|tile| spot(tile) - centre);
                gaps.map(|gap| gap.x.abs() + 2 * gap.y.abs()).min()
            };
            if *dragged_px > DRAG_PX
                && gap_px(dragged_to) <= gap_px(self.centre).max(Some(FARTHEST_FROM_LAND_PX))
            {
                self.centre = dragged_to;
            }
        }
        // A finger that has been lifted points at nothing.
        let is_pointing = !controls.is_by_touch || controls.pressed(Control::Click);
        if is_pointing && !controls.is_over_prompt() {
            self.tile = thing_at(island, mouse + self.corner(screen));
        }
        // A click counts as it is let go, since it may turn out to be a drag.
        self.dragged_px
            .take_if(|_| !controls.held(Control::Click))
            .is_some_and(|dragged_px| dragged_px <= DRAG_PX)
    }

    fn follow_keys(&mut self, controls: &Controls, ticks: Ticks) -> bool {
        let (held, before) = (controls.held_direction(), self.held_for);
        self.held_for = if held == Px::ZERO { 0 } else { before + ticks };
        let repeats =
            self.held_for >= REPEAT_AFTER && self.held_for / REPEAT_EVERY != before / REPEAT_EVERY;
        let step = if repeats { held } else { controls.menu_step() };
        self.tile = self.tile.offset(step.x, step.y);
        false
    }

    fn glide_toward(&mut self, tile: TilePos, ticks: Ticks) {
        for _ in 0..ticks {
            let off = spot(tile) - self.centre;
            let pull = |off: i32, leash: i32| (off - off.clamp(-leash, leash)) / 6;
            self.centre = self.centre.offset(pull(off.x, LEASH.x), pull(off.y, LEASH.y));
        }
    }
}
