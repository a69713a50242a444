//! Draws the screen that is up, and what covers it.

use super::{Game, Screen};
use crate::{
    app::{autosave::Autosave, climb::hud, menus::MenuView},
    base::Px,
    content::sprite,
    input::Control,
    render::{Canvas, Color, ink, text::BODY},
};

impl Game {
    pub(super) fn draw(&self, canvas: &mut Canvas) {
        let (Autosave { profile, settings, .. }, controls, tick) =
            (&self.autosave, &self.controls, self.tick);
        let (overlay, fraction, mut climbing) = (self.overlays.last(), self.clock.fraction(), None);
        match &self.screen {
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
                return hud::draw(canvas, climb, controls, profile.records.climbs == 0, fraction);
            }
            Screen::Climbing(climb) => {
                climbing.insert(&**climb).draw_still(canvas, canvas.area().centre(), 1.0)
            }
            Screen::Closed => {}
        }
        overlay.into_iter().for_each(|overlay| {
            overlay.draw(canvas, MenuView { controls, profile, settings, climb: climbing, tick })
        });
        if self.autosave.is_practice {
            BODY.outlined(
                canvas,
                "Practice: nothing is saved",
                Px::new(canvas.area().w / 2, 1),
                Color::of(ink::GOLD),
            );
        }
        if let Some(mouse) = controls.mouse() {
            let is_dragging = controls.held(Control::Click)
                && overlay.is_some_and(|overlay| overlay.can_be_dragged());
            canvas.icon(
                if is_dragging { sprite!("ui/cursor_grab") } else { sprite!("ui/cursor") },
                mouse,
            );
        }
    }
}
