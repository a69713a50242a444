//! Sticks and throttles that do not rest in the middle.

use twisted_tower::input::{
    Button::{self, PadDown, PadLeft, PadRight},
    Devices, PadEvent, Pads, Stick,
};

const A_WHILE: usize = 60;

/// What is down after each tilt has lasted so many frames.
fn held(pads: &mut Pads, stick: Stick, tilts: &[(f32, usize)]) -> Vec<Option<Button>> {
    let lasting = |&(tilt, frames): &(f32, usize)| {
        pads.take(0, PadEvent::Tilt(stick, tilt));
        let downs = Vec::from_iter((0..frames).map(|_| frame(pads).down));
        downs[frames - 1].first().copied()
    };
    tilts.iter().map(lasting).collect()
}

fn sideways(tilts: &[(f32, usize)]) -> Vec<Option<Button>> {
    held(&mut Pads::default(), Stick::Sideways, tilts)
}

fn frame(pads: &mut Pads) -> Devices {
    let mut devices = Devices::default();
    pads.add_to(&mut devices);
    devices
}

#[test]
fn a_throttle_at_rest_holds_nothing_even_after_it_has_been_used() {
    for stick in [Stick::Sideways, Stick::Upright] {
        let used = [(-1.0, A_WHILE), (-0.97, 1), (0.0, 5), (0.9, A_WHILE), (0.0, 5), (-1.0, 1)];
        let is_held = held(&mut Pads::default(), stick, &used).into_iter().map(|it| it.is_some());
        assert_eq!(Vec::from_iter(is_held), [false, false, false, true, false, false]);
    }
}

#[test]
fn a_stick_that_rests_off_centre_holds_nothing_and_still_works_both_ways() {
    let tilts = [(0.5, A_WHILE), (0.55, 1), (1.0, 1), (0.5, 1), (-0.6, 1), (0.0, 2), (0.5, 1)];
    assert_eq!(sideways(&tilts), [None, None, Some(PadRight), None, Some(PadLeft), None, None]);
}

#[test]
fn a_stick_that_springs_back_short_of_the_middle_is_let_go() {
    let tilts = [(0.3, 1), (1.0, 1), (0.3, A_WHILE), (0.31, 1), (0.4, A_WHILE)];
    assert_eq!(sideways(&tilts), [None, Some(PadRight), None, None, Some(PadRight)]);
}

#[test]
fn a_stick_that_was_held_as_it_was_found_works_once_it_has_been_let_go() {
    assert_eq!(sideways(&[(-1.0, 1), (0.0, A_WHILE), (-1.0, 1)]), [None, None, Some(PadLeft)]);
}

#[test]
fn a_reading_that_is_no_number_is_not_taken_for_the_middle() {
    assert_eq!(sideways(&[(f32::NAN, A_WHILE), (-1.0, 1), (1.0, 1)]), [None, None, Some(PadRight)]);
}

#[test]
fn what_is_plugged_in_next_is_measured_afresh_and_an_empty_slot_interrupts_nothing() {
    let mut pads = Pads::default();
    assert_eq!(held(&mut pads, Stick::Upright, &[(0.0, 1), (-1.0, 1)]), [None, Some(PadDown)]);
    let unplug = |_| {
        pads.take(0, PadEvent::Unplugged);
        frame(&mut pads).was_interrupted
    };
    assert_eq!([(); 2].map(unplug), [true, false]);
    assert_eq!(held(&mut pads, Stick::Upright, &[(-1.0, 1)]), [None]);
}
