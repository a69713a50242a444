//! What a frame does: it reads the devices, moves the screen on, draws, and says what there is to hear.

use std::time::Duration;

use super::{Game, Screen, draw, seating::Seating};
use crate::{
    app::{
        autosave::Autosave,
        climb::interruption,
        menus::{MenuInput, Next},
    },
    audio::Audio,
    base::{Px, Rect, Ticks},
    content::{MusicId, SoundId, music, sound},
    input::{Arrival, Controls, Devices},
    motion::Input,
    render::{Canvas, SMALLEST_CANVAS},
    sim::PlayerId,
    store::Settings,
    ui::widgets,
};

impl Game {
    /// Moves on by `elapsed`, draws, and returns what there is to hear.
    pub fn frame(
        &mut self,
        mut devices: Devices,
        mut elapsed: Duration,
        canvas: &mut Canvas,
    ) -> Audio {
        let fits = canvas.area().w >= SMALLEST_CANVAS.x && canvas.area().h >= SMALLEST_CANVAS.y;
        if !fits {
            // Nothing happens unseen.
            let was_interrupted = !self.was_too_small;
            (devices, elapsed) = (
                Devices { layout: devices.layout, was_interrupted, ..Devices::default() },
                Duration::ZERO,
            );
        }
        self.was_too_small = !fits;
        if self.go_on_importing() {
            (devices, elapsed) =
                (Devices { layout: devices.layout, ..Devices::default() }, Duration::ZERO);
        }
        self.take_what_is_shared(&mut devices);
        if fits && let Some(trial) = &mut self.trial {
            let goes_on = trial.frame(devices, elapsed, canvas);
            let (cues, place) = trial.sounds();
            if !goes_on {
                self.trial = None;
                self.controls.begin_screen(Arrival::Unasked);
            }
            return self.audio(cues, place);
        }
        self.take_in(devices, elapsed);
        let is_playing = self.overlays.is_empty()
            && !matches!(self.screen, Screen::Title(_) | Screen::Island(_));
        let ticks = self.clock.ticks_in(
            elapsed * if is_playing { self.autosave.settings.speed_percent } else { 100 } / 100,
        );
        self.tick += ticks;
        self.idle_for =
            if self.controls.is_being_used() { 0 } else { self.idle_for.saturating_add(ticks) };
        self.run_backdrop(ticks);
        let next = self.update(ticks, canvas.area());
        if !is_playing {
            let has_moved = self.controls.menu_step() != Px::ZERO;
            self.cues.extend(next.cue().or(has_moved.then_some(sound!("menu_move"))));
        }
        next.arrival().into_iter().for_each(|arrival| self.controls.begin_screen(arrival));
        if !is_playing || next.arrival().is_some() {
            self.controls.swallow_presses();
            self.seating.iter_mut().for_each(|it| it.seats.swallow_presses());
        }
        self.act(next);
        if self.overlays.is_empty() {
            self.act(Next::Focus(PlayerId::FIRST));
        }
        // A tab may be closed with any menu open, and that is the last that a page hears.
        if self.controls.devices().was_interrupted && self.screen.climb().is_some() && !is_playing {
            self.save();
        }
        self.end_practice_at_title();
        self.take_up_asked_seed();
        self.autosave.save_settings();
        if fits {
            self.draw(canvas)
        } else {
            draw::ask_for_room(canvas)
        }
        self.controls.prompts.clone_from(&canvas.prompts);
        self.controls.touch_zones.clone_from(&canvas.touch_zones);
        let mut place = match &self.screen {
            Screen::Climbing(climb) => climb.music(),
            Screen::Town(_) | Screen::Island(_) => music!("town"),
            Screen::Title(_) | Screen::Closed => music!("title"),
        };
        let mut cues = std::mem::take(&mut self.cues);
        if let Some((own_cues, own_place)) = self.overlay_sounds() {
            cues.extend(own_cues);
            place = own_place;
        }
        self.audio(cues, place)
    }

    pub(super) fn overlay_sounds(&self) -> Option<(&[SoundId], MusicId)> {
        self.overlays.last()?.sounds()
    }

    fn audio(&self, cues: Vec<SoundId>, place: MusicId) -> Audio {
        let Settings { music_percent, effects_percent, .. } = self.autosave.settings;
        Audio { cues, place, music_percent, effects_percent }
    }

    /// Reads the devices, and brings up any news before they can answer what it covers.
    fn take_in(&mut self, devices: Devices, elapsed: Duration) {
        if let Some(layout) = &devices.layout {
            self.autosave.fit_keys_to(layout);
            self.controls.layout = widgets::printable(layout);
        }
        if self.controls.bindings != self.autosave.settings.bindings {
            self.controls.bindings = self.autosave.settings.bindings.clone();
        }
        self.controls.touch_layout.clone_from(&self.autosave.settings.touch);
        self.autosave.hear_of_last_save();
        if self.autosave.is_retry_due(elapsed) {
            self.retry_saving();
        }
        self.tell_of_left_out();
        if !self.autosave.news.is_empty() {
            self.overlays.append(&mut self.autosave.news);
            self.controls.begin_screen(Arrival::Unasked);
        }
        if let Some(Seating { seats, .. }) = &mut self.seating {
            let Settings { bindings, second_bindings, .. } = &self.autosave.settings;
            seats.update(&self.controls, &devices, [bindings, second_bindings], elapsed);
        }
        self.controls.update(devices, elapsed);
    }

    fn run_backdrop(&mut self, ticks: Ticks) {
        let is_hidden = self.overlays.last().is_some_and(|overlay| overlay.hides_all());
        let (Screen::Title(title), false) = (&mut self.screen, is_hidden) else { return };
        (0..ticks).for_each(|_| {
            title.backdrop.tick(
                [Input::NONE; 2],
                &mut self.autosave.profile,
                &self.autosave.settings,
            )
        });
        title.backdrop.move_on(&self.autosave.profile);
        if title.backdrop.ending().is_some() {
            let backdrop = self.piloted_climb();
            if let Screen::Title(title) = &mut self.screen {
                title.backdrop = backdrop;
            }
        }
    }

    fn update(&mut self, ticks: Ticks, screen: Rect) -> Next {
        let Autosave { profile, settings, files, .. } = &mut self.autosave;
        if let Some(overlay) = self.overlays.last_mut() {
            let next = overlay.update(MenuInput {
                controls: &self.controls,
                seats: self.seating.as_ref().map(|it| &it.seats),
                profile,
                settings,
                collection: self.sections.collection(),
                history: &files.history,
                climb: self.screen.climb().map(|climb| &*climb),
                screen,
                ticks,
                today: self.today,
            });

            if !matches!(next, Next::Stay | Next::Close) {
                self.overlays.pop_if(|overlay| overlay.closes_once_answered());
            }
            return next;
        }
        match &mut self.screen {
            Screen::Title(title) => {
                title.update(&self.controls, profile.in_progress().is_some(), screen)
            }
            Screen::Town(town) => {
                town.update(&mut self.controls, profile, screen, (self.tick, ticks))
            }
            Screen::Island(island) => island.update(&self.controls, profile, screen, ticks),
            Screen::Climbing(_) => self.climb_on(ticks),
            Screen::Closed => Next::Stay,
        }
    }

    fn climb_on(&mut self, ticks: Ticks) -> Next {
        let Autosave { profile, settings, .. } = &mut self.autosave;
        let Some(climb) = self.screen.climb() else { return Next::Stay };
        let was_on = climb.run().ending().is_none();
        let is_pair = climb.world().partner().is_some();
        let mut seats = self.seating.as_mut().map(|it| &mut it.seats).filter(|_| is_pair);
        for (id, controls) in
            PlayerId::BOTH.into_iter().zip(seats.iter_mut().flat_map(|it| &mut it.controls))
        {
            self.cues.extend(climb.work_panel(id, controls, profile));
        }
        // A saved pair waits until the second player has a seat.
        for _ in 0..if is_pair && seats.is_none() { 0 } else { ticks } {
            let alone = [self.controls.take_input(), Input::NONE];
            let inputs =
                seats.as_mut().map_or(alone, |it| it.controls.each_mut().map(Controls::take_input));
            climb.tick(inputs, profile, settings);
            self.cues.extend(climb.cues());
            if let Some(next) = climb.call() {
                return next;
            }
        }
        climb.move_on(profile);
        // At once, so that no way of quitting can undo a death.
        if was_on && climb.run().ending().is_some() && !climb.is_piloted() {
            let run = climb.run().clone();
            self.finish(&run);
            return Next::Stay;
        }
        interruption(climb, profile, &self.controls, seats.as_deref())
    }
}
