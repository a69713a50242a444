//! Draws the screen that is up, and what covers it.

use super::{Game, Screen};
use crate::{
    app::{
        autosave::Autosave,
        climb::{ClimbScreen, hud},
        menus::MenuView,
    },
    base::{Px, Rect},
    content::sprite,
    input::Control,
    render::{Canvas, Color, SMALLEST_CANVAS, ink, text::BODY},
};

impl Game {
    pub(super) fn draw(&self, canvas: &mut Canvas) {
        let (Autosave { profile, settings, .. }, controls, tick) =
            (&self.autosave, &self.controls, self.tick);
        let (overlay, fraction, mut climbing) =
            (self.overlays.last(), self.clock.fraction(), None::<&ClimbScreen>);
        match &self.screen {
            _ if overlay.is_some_and(|it| it.hides_all()) => {
                climbing =
                    if let Screen::Climbing(climb) = &self.screen { Some(climb) } else { None }
            }
            Screen::Title(title) => {
                title.draw_backdrop(canvas, fraction);
                if overlay.is_none() {
                    title.draw_menu(canvas, profile.in_progress().is_some(), tick);
                }
            }
            Screen::Town(town) => town.draw(
                canvas,
                profile,
                Some(controls).filter(|_| overlay.is_none()),
                tick,
                fraction,
            ),
            Screen::Island(island) => island.draw(
                canvas,
                profile,
                Some(controls).filter(|_| overlay.is_none()),
                tick,
                settings.shake,
            ),
            Screen::Climbing(climb) if overlay.is_none() => {
                climb.draw(canvas, canvas.area().centre(), fraction);
                let seats = self.seating.as_ref().filter(|_| climb.world().partner().is_some());
                let (first, second) = seats.map_or((controls, None), |it| {
                    (&it.seats.controls[0], Some(&it.seats.controls[1]))
                });
                hud::draw(canvas, climb, first, second, profile.records.climbs == 0, fraction);
                return self.draw_saving_sign(canvas);
            }
            Screen::Climbing(climb) => {
                climbing.insert(&**climb).draw_still(canvas, canvas.area().centre(), 1.0)
            }
            Screen::Closed => {}
        }
        overlay.into_iter().for_each(|overlay| {
            let (collection, history, today) =
                (self.sections.collection(), self.history(), self.today);
            overlay.draw(
                canvas,
                MenuView {
                    seats: self.seating.as_ref().map(|it| &it.seats),
                    controls,
                    profile,
                    settings,
                    collection,
                    history,
                    climb: climbing,
                    tick,
                    fraction,
                    today,
                },
            )
        });
        self.draw_saving_sign(canvas);
        if let Some(mouse) = controls.mouse().filter(|_| !controls.is_by_touch) {
            let is_dragging = controls.held(Control::Click)
                && overlay.is_some_and(|overlay| overlay.can_be_dragged());
            canvas.icon(
                if is_dragging { sprite!("ui/cursor_grab") } else { sprite!("ui/cursor") },
                mouse,
            );
        }
    }

    fn draw_saving_sign(&self, canvas: &mut Canvas) {
        let is_in_play = matches!(self.screen, Screen::Climbing(_)) && self.overlays.is_empty();
        let (words, color) = match self.autosave.fault() {
            Some(_) => ("Not saving", 'r'),
            // These use the top of the screen.
            None if matches!(self.screen_name(), "Inventory" | "Map" | "Winch" | "Replay") => {
                return;
            }
            None if self.autosave.is_practice && !is_in_play => {
                ("Practice: nothing is saved", ink::GOLD)
            }
            None => return,
        };
        // The town and the island have their numbers along the top.
        let is_under_bar =
            matches!(self.screen, Screen::Town(_) | Screen::Island(_)) && self.overlays.is_empty();
        let is_under_buttons = is_in_play && self.controls.is_by_touch;
        let top = Px::new(
            canvas.area().w / 2,
            if is_under_buttons {
                26
            } else if is_under_bar {
                20
            } else {
                1
            },
        );
        let strip = Rect::around(top.offset(0, 5), BODY.width(words) + 8, 12);
        canvas.fill(strip, Color::of(ink::BLACK).faded(0.72));
        BODY.outlined(canvas, words, top, Color::of(color));
    }
}

pub(super) fn ask_for_room(canvas: &mut Canvas) {
    let area = canvas.area().inset(4);
    let words = format!(
        "Make the window larger. The game needs {} by {} pixels.",
        SMALLEST_CANVAS.x, SMALLEST_CANVAS.y
    );
    BODY.paragraph(canvas, &words, area.corner(), area.w, ink::TEXT);
}
