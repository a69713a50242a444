//! The full map, which can be dragged and zoomed, and takes the hero to waystones.

use super::ClimbScreen;
use crate::{
    app::menus::{MenuInput, MenuView, Next, Overlay},
    base::{Px, Rect, Ticks, TilePos},
    content::sprite,
    input::{Control, Controls},
    render::{Canvas, Color, ink, text::HEADING},
    sim::{Command, Viewpoint},
    ui::{Prompts, widgets},
    view::map,
};

const ZOOMS: std::ops::RangeInclusive<i32> = 1..=6;
const LEAST_FIRST_ZOOM: i32 = 2;
/// It opens as near as shows all that is explored in this much.
const FIRST_VIEW: Px = Px::new(400, 170);
const PAN_PX_PER_TICK: i32 = 3;
const PAN_PX_PER_TAP: i32 = 40;

enum Deed {
    NextWaystone,
    Travel(TilePos),
    Close,
}

pub(in crate::app) struct MapScreen {
    /// The point of the map that is in the middle of the panel.
    centre: Px,
    zoom: i32,
    waystone: Option<usize>,
}

impl MapScreen {
    pub fn new(world: Viewpoint) -> MapScreen {
        let fits = |&zoom: &i32| {
            let known = map::explored_area(world, zoom);
            known.w <= FIRST_VIEW.x && known.h <= FIRST_VIEW.y
        };
        match (LEAST_FIRST_ZOOM..=*ZOOMS.end()).rfind(fits) {
            Some(zoom) => {
                MapScreen { centre: map::explored_area(world, zoom).centre(), zoom, waystone: None }
            }
            None => MapScreen {
                centre: map::spot(world.hero.tile(), LEAST_FIRST_ZOOM),
                zoom: LEAST_FIRST_ZOOM,
                waystone: None,
            },
        }
    }

    fn pan_and_zoom(&mut self, controls: &Controls, world: Viewpoint, ticks: Ticks) {
        let (pan, reach) = (controls.held_direction(), PAN_PX_PER_TICK * ticks as i32);
        let mut centre = self.centre.offset(pan.x * reach, pan.y * reach);
        if controls.clicked_prompt().is_some() {
            centre = centre.offset(
                controls.menu_step().x * PAN_PX_PER_TAP,
                controls.menu_step().y * PAN_PX_PER_TAP,
            );
        } else if controls.held(Control::Click) && !controls.pressed(Control::Click) {
            centre = centre - controls.mouse_motion();
        }
        let keys = i32::from(controls.pressed(Control::ZoomIn))
            - i32::from(controls.pressed(Control::ZoomOut));
        let zoom =
            (self.zoom + keys + controls.devices().wheel).clamp(*ZOOMS.start(), *ZOOMS.end());
        // It stops at the edge of what is explored, so that the map cannot be dragged out of sight.
        let known = map::explored_area(world, zoom).inset(-30);
        self.centre = Px::new(
            (centre.x * zoom / self.zoom).clamp(known.x, known.right()),
            (centre.y * zoom / self.zoom).clamp(known.y, known.bottom()),
        );
        self.zoom = zoom;
    }

    fn chosen_waystone(&self, world: Viewpoint) -> Option<TilePos> {
        waystones(world).get(self.waystone?).copied()
    }

    fn prompts(&self, world: Viewpoint) -> Prompts<Deed> {
        let mut prompts = Prompts::default()
            .keys(&[Control::MENU_SIDEWAYS, Control::MENU_UPRIGHT].concat(), "Move")
            .keys(&[Control::ZoomIn, Control::ZoomOut], "Zoom");
        prompts = if waystones(world).is_empty() {
            prompts.note("No travel now")
        } else {
            prompts.button(Control::Advance, "Waystones", Deed::NextWaystone)
        };
        if let Some(place) = self.chosen_waystone(world) {
            prompts = prompts.pick_at_a_tap("Travel", "Click one to travel", Deed::Travel(place));
        }
        prompts.also(Control::Back, Deed::Close).button(Control::Map, "Close", Deed::Close)
    }

    fn icon_area(&self, place: TilePos, screen: Rect) -> Rect {
        Rect::around(
            map::icon_spot(place, self.zoom) - self.centre + sheet(screen).centre(),
            13,
            13,
        )
    }
}

impl Overlay for MapScreen {
    fn update(
        &mut self,
        MenuInput { controls, seats, climb, screen, ticks, .. }: MenuInput,
    ) -> Next {
        let Some(world) = climb.map(ClimbScreen::world) else { return Next::Close };
        if seats.is_some_and(|it| it.controls[1].pressed(Control::Map)) {
            return Next::Close;
        }
        let waystones = waystones(world);
        let pointed = controls.pointing_at(waystones.iter().map(|&at| self.icon_area(at, screen)));
        self.waystone = pointed.or(self.waystone);
        let is_clicked = pointed.is_some() && controls.pressed(Control::Click);
        match self.prompts(world).answer(controls, is_clicked) {
            Some(Deed::NextWaystone) => {
                let next =
                    self.waystone.map_or(waystones.len() - 1, |it| (it + 1) % waystones.len());
                (self.waystone, self.centre) = (Some(next), map::spot(waystones[next], self.zoom));
            }
            Some(Deed::Travel(place)) => {
                return Next::command(world, Command::Travel(place)).then(Next::CloseAll);
            }
            Some(Deed::Close) => return Next::Close,
            None => {}
        }
        self.pan_and_zoom(controls, world, ticks);
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, MenuView { controls, climb, .. }: MenuView) {
        let Some(climb) = climb else { return };
        let (world, graves) = (climb.world(), &climb.graves);
        widgets::veil(canvas, 0.7);
        let (screen, panel, sheet) = (canvas.area(), panel(canvas.area()), sheet(canvas.area()));
        widgets::frame(canvas, sprite!("ui/panel"), panel);
        let heading = format!("{}: {}", world.level().name(), world.level().theme.title);
        HEADING.centred(canvas, &heading, Px::new(panel.centre().x, panel.y + 7), ink::BRIGHT);
        canvas.fill(sheet, Color::of(ink::BLACK));
        map::draw(canvas, world, graves, sheet, self.centre, self.zoom);
        map::draw_legend(canvas, Px::new(sheet.x + 2, sheet.bottom() + 3));
        if world.level().rings().is_some() {
            let row = Rect { y: sheet.bottom() - 11, h: 11, ..sheet };
            canvas.fill(row, Color::of('1'));
            map::draw_turning_legend(canvas, row.corner().offset(2, 1));
        }
        if let Some(place) = self.chosen_waystone(world) {
            let icon = self.icon_area(place, screen);
            canvas.clipped(sheet, |canvas| {
                canvas.icon(sprite!("ui/pointer"), Px::new(icon.x + 1, icon.centre().y))
            });
        }
        self.prompts(world).draw_footer(canvas, controls);
    }

    fn can_be_dragged(&self) -> bool {
        true
    }
}

/// Those that can be travelled to now.
fn waystones(world: Viewpoint) -> Vec<TilePos> {
    if world.is_calm() { world.waystones() } else { Vec::new() }
}

fn panel(screen: Rect) -> Rect {
    Rect { h: screen.h - 26, ..screen.inset(4) }
}

fn sheet(screen: Rect) -> Rect {
    let panel = panel(screen);
    Rect::new(panel.x + 8, panel.y + 23, panel.w - 16, panel.h - 43)
}
