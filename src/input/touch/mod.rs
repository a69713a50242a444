//! Fingers on a screen. One that lands on a control works it; any other taps or drags, as a mouse would.

mod layout;

pub use self::layout::{TouchControl, TouchLayout};
use super::Control;
use crate::{
    base::{Px, Rect},
    motion::Action,
};

/// A finger that moves less than this is tapping.
const DRAG_PX: i32 = 7;
/// A finger is blunt, so what it misses by this little it hits.
const SLOP_PX: i32 = 8;
const STICK_SLOP_PX: i32 = 40;
const STICK_REST_PX: i32 = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Touch {
    pub finger: u64,
    pub phase: TouchPhase,
    /// On the canvas.
    pub at: Px,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TouchPhase {
    Landed,
    Moved,
    Lifted,
    /// The system has taken the finger for a gesture of its own.
    Lost,
}

/// What is drawn for a finger to work.
#[derive(Clone, Copy, Debug)]
pub struct TouchZone {
    pub area: Rect,
    pub target: TouchTarget,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TouchTarget {
    Stick,
    /// Down for as long as a finger is on it.
    Button(Control),
    /// Worked by a tap.
    Prompt(Control),
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Role {
    /// It keeps the stick however far it slides.
    Steers,
    /// It may slide from one button to the next.
    Presses,
    Taps,
    Drags,
}

#[derive(Clone, Debug)]
struct Finger {
    id: u64,
    role: Role,
    at: Px,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Fingers {
    fingers: Vec<Finger>,
    /// Where the last tap or drag was.
    pub pointer: Px,
    pub held: Vec<Control>,
    // The rest are of the last frame.
    pub pressed: Vec<Control>,
    pub dragged: Px,
    /// With the prompt that it was on, if any.
    pub tap: Option<Option<Control>>,
}

impl Fingers {
    pub fn take(&mut self, touches: &[Touch], zones: &[TouchZone]) {
        (self.pressed, self.dragged, self.tap) = (Vec::new(), Px::ZERO, None);
        self.held = self.holding(zones);
        for &touch in touches {
            self.follow(touch, zones);
            let held = self.holding(zones);
            self.pressed.extend(held.iter().filter(|it| !self.held.contains(it)));
            self.held = held;
        }
    }

    pub fn let_go(&mut self) {
        self.fingers.clear();
    }

    pub fn is_dragging(&self) -> bool {
        self.fingers.iter().any(|finger| finger.role == Role::Drags)
    }

    fn follow(&mut self, Touch { finger: id, phase, at }: Touch, zones: &[TouchZone]) {
        let known = self.fingers.extract_if(.., |finger| finger.id == id).next();
        let role = match (phase, known) {
            (TouchPhase::Landed, _) => match nearest(zones, at, |_| true) {
                Some(TouchTarget::Stick) => Role::Steers,
                Some(TouchTarget::Button(_)) => Role::Presses,
                Some(TouchTarget::Prompt(_)) | None => Role::Taps,
            },
            (
                TouchPhase::Moved,
                Some(Finger { role: role @ (Role::Taps | Role::Drags), at: from, .. }),
            ) => {
                let way = at - from;
                if role == Role::Taps && way.x.abs().max(way.y.abs()) < DRAG_PX {
                    return self.fingers.push(Finger { id, role, at: from });
                } else if self.is_dragging() {
                    // One finger drags at a time, and another that slides does nothing.
                    return;
                }
                (self.pointer, self.dragged) = (at, self.dragged + way);
                Role::Drags
            }
            (TouchPhase::Moved, Some(finger)) => finger.role,
            (TouchPhase::Lifted, Some(Finger { role: Role::Taps, at, .. })) => {
                return self.tap_at(at, zones);
            }
            _ => return,
        };
        self.fingers.push(Finger { id, role, at });
    }

    /// One on a prompt leaves the pointer, and so the choice, where it was.
    fn tap_at(&mut self, at: Px, zones: &[TouchZone]) {
        self.tap = Some(match nearest(zones, at, |it| matches!(it, TouchTarget::Prompt(_))) {
            Some(TouchTarget::Prompt(control)) => Some(control),
            _ => {
                self.pointer = at;
                None
            }
        });
    }

    fn holding(&self, zones: &[TouchZone]) -> Vec<Control> {
        let stick = zones.iter().find(|zone| zone.target == TouchTarget::Stick);
        let of_finger = |finger: &Finger| match (finger.role, stick) {
            (Role::Steers, Some(stick)) => steered(finger.at - stick.area.centre()),
            (Role::Presses, _) => {
                match nearest(zones, finger.at, |it| matches!(it, TouchTarget::Button(_))) {
                    Some(TouchTarget::Button(control)) => vec![control],
                    _ => Vec::new(),
                }
            }
            _ => Vec::new(),
        };
        self.fingers.iter().flat_map(of_finger).collect()
    }
}

/// Sideways has the wider share, so that a thumb which drifts as it runs does not drop through a ledge.
fn steered(off: Px) -> Vec<Control> {
    let (across, upright) = (off.x.abs(), off.y.abs());
    let ways = [
        (across >= STICK_REST_PX && 2 * across >= upright).then_some(if off.x < 0 {
            Action::Left
        } else {
            Action::Right
        }),
        (upright >= STICK_REST_PX + 3 && 4 * upright >= 3 * across).then_some(if off.y < 0 {
            Action::Up
        } else {
            Action::Down
        }),
    ];
    ways.into_iter().flatten().map(Control::Play).collect()
}

fn nearest(
    zones: &[TouchZone],
    at: Px,
    is_wanted: impl Fn(TouchTarget) -> bool,
) -> Option<TouchTarget> {
    let miss_px = |&TouchZone { area, target }: &TouchZone| {
        let (off, slop) = (
            at - area.centre(),
            if target == TouchTarget::Stick { STICK_SLOP_PX } else { SLOP_PX },
        );
        let miss = match target {
            TouchTarget::Prompt(_) => (off.x.abs() - area.w / 2).max(off.y.abs() - area.h / 2),
            TouchTarget::Stick | TouchTarget::Button(_) => {
                (off.x.pow(2) + off.y.pow(2)).isqrt() - area.w / 2
            }
        };
        (miss <= slop && is_wanted(target)).then_some((miss, target))
    };
    zones.iter().filter_map(miss_px).min_by_key(|&(miss, _)| miss).map(|(_, target)| target)
}

#[test]
fn a_second_finger_that_slides_during_a_drag_neither_drags_nor_taps() {
    use TouchPhase::{Landed, Lifted, Moved};

    let mut fingers = Fingers::default();
    let touches =
        [(0, Landed, 0), (0, Moved, 20), (1, Landed, 90), (1, Moved, 140), (1, Lifted, 140)]
            .map(|(finger, phase, x)| Touch { finger, phase, at: Px::new(x, 0) });
    fingers.take(&touches, &[]);
    assert_eq!((fingers.dragged, fingers.tap), (Px::new(20, 0), None));
}
