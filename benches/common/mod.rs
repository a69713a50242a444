//! Playing the real screens with a pilot's keys, and timing each frame.

use std::time::{Duration, Instant};

use twisted_tower::{
    app::Game,
    base::Px,
    input::{Bindings, Button, Control, Devices},
    motion::{Actions, Input},
    render::Canvas,
};

pub const FRAME: Duration = Duration::from_nanos(16_666_667);

/// Everything but the GPU and sound, for a window of 1920×1080.
pub fn time_frame(game: &mut Game, devices: Devices) -> Duration {
    let start = Instant::now();
    game.frame(devices, FRAME, &mut Canvas::new(Px::new(480, 270)));
    start.elapsed()
}

pub fn pressing(key: Button) -> Devices {
    Devices { pressed: vec![key], ..Devices::default() }
}

/// Adds the keys that make this input.
pub fn type_in(devices: &mut Devices, bindings: &Bindings, input: Input) {
    let keys = |actions: Actions| {
        let is_on = move |control| matches!(control, Control::Play(action) if actions.has(action));
        Bindings::rebindable()
            .filter(move |&(control, _)| is_on(control))
            .map(|(control, _)| bindings.buttons(control)[0])
    };
    devices.down.extend(keys(input.held));
    devices.pressed.extend(keys(input.pressed));
}
