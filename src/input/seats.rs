//! Which devices are whose, while two play. The second has one pad or some keys, and the first has all else.

use std::time::Duration;

use super::{Bindings, Button, Controls, Devices, Pad};

/// The second player's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    Keys,
    /// By its number.
    Pad(usize),
}

pub struct Seats {
    seat: Seat,
    /// Those that have been seen beside the second player's, and so cannot be it.
    other_pads: Vec<usize>,
    /// As they were last given, with the keys that they take from the first player.
    bindings: Option<([Bindings; 2], Vec<Button>)>,
    pub controls: [Controls; 2],
}

impl Seats {
    pub fn new(seat: Seat, pads: &[Pad]) -> Seats {
        let mut controls = [Controls::default(), Controls::default()];
        controls[1].pad_in_use = seat != Seat::Keys;
        let other_pads =
            pads.iter().map(|pad| pad.number).filter(|&it| seat != Seat::Pad(it)).collect();
        Seats { seat, other_pads, bindings: None, controls }
    }

    /// `all` reads every device, and knows the layout and what is drawn for fingers.
    pub fn update(
        &mut self,
        all: &Controls,
        devices: &Devices,
        bindings: [&Bindings; 2],
        elapsed: Duration,
    ) {
        self.follow_pad(&devices.pads);
        if self.bindings.as_ref().is_none_or(|(known, _)| known.each_ref() != bindings)
            || devices.layout.is_some()
        {
            let taken = if self.seat == Seat::Keys { bindings[1].keys() } else { Vec::new() };
            (self.controls[0].bindings, self.controls[1].bindings) =
                (bindings[0].without(&taken), bindings[1].clone());
            self.controls.iter_mut().for_each(|it| it.layout = all.layout.clone());
            self.bindings = Some((bindings.map(Bindings::clone), taken));
        }
        let taken = self.bindings.iter().flat_map(|(_, taken)| taken);
        let split = |buttons: &[Button], of_pad: fn(&Pad) -> &Vec<Button>| {
            let keys = buttons.iter().copied().filter(|button| !button.is_pad());
            let (mut seconds, mut firsts): (Vec<_>, Vec<_>) =
                keys.partition(|key| taken.clone().any(|it| it == key));
            for pad in &devices.pads {
                if self.seat == Seat::Pad(pad.number) { &mut seconds } else { &mut firsts }
                    .extend(of_pad(pad));
            }
            [firsts, seconds]
        };
        let [down, seconds_down] = split(&devices.down, |pad| &pad.down);
        let [pressed, seconds_pressed] = split(&devices.pressed, |pad| &pad.pressed);
        let [first, second] = &mut self.controls;
        first.touch_zones.clone_from(&all.touch_zones);
        first.touch_layout.clone_from(&all.touch_layout);
        first.update(
            Devices {
                down,
                pressed,
                mouse: devices.mouse,
                touches: devices.touches.clone(),
                was_interrupted: devices.was_interrupted,
                ..Devices::default()
            },
            elapsed,
        );
        second.update(
            Devices { down: seconds_down, pressed: seconds_pressed, ..Devices::default() },
            elapsed,
        );
    }

    /// A pad that is plugged in again may have a new number.
    fn follow_pad(&mut self, pads: &[Pad]) {
        let Seat::Pad(own) = self.seat else { return };
        let mut strangers = pads
            .iter()
            .map(|pad| pad.number)
            .filter(|it| *it != own && !self.other_pads.contains(it));
        match strangers.next() {
            Some(number) if pads.iter().any(|pad| pad.number == own) => {
                self.other_pads.push(number)
            }
            Some(number) => self.seat = Seat::Pad(number),
            None => {}
        }
    }

    pub fn swallow_presses(&mut self) {
        self.controls.iter_mut().for_each(Controls::swallow_presses);
    }
}
