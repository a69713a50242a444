//! One view for two players. It holds both for as long as the tether does, and then the one who leads.

use crate::{
    base::{Px, Rect},
    render::SMALLEST_CANVAS,
    sim::{Player, TETHER_PX, World},
};

/// From the feet, what must be in view of a hero: to each side, above, and below.
const ROOM_PX: [i32; 3] = [20, 40, 16];
const EYE_HEIGHT_PX: i32 = 22;
const EASING: [f32; 2] = [0.14, 0.09];

#[derive(Clone, Debug)]
pub(super) struct PairCamera {
    /// At the last tick and the one before.
    centres: [[f32; 2]; 2],
}

impl PairCamera {
    pub fn at(centre: Px) -> PairCamera {
        PairCamera { centres: [centre.exact(); 2] }
    }

    /// On a floor of one `room`, it shows as little of the rock round that as it can.
    pub fn follow(&mut self, world: &World, room: Option<Rect>) {
        let feet = |player: &Player| Px::from(player.body.feet);
        let leader = feet(world.leader());
        let gap = feet(&world.players()[world.leader().id.other().index()]) - leader;
        // Where the other is or, past the tether's end, where that would be.
        let other = leader
            .offset(gap.x.clamp(-TETHER_PX.x, TETHER_PX.x), gap.y.clamp(-TETHER_PX.y, TETHER_PX.y));
        let mut wanted =
            Px::new((leader.x + other.x) / 2, (leader.y + other.y) / 2 - EYE_HEIGHT_PX);
        if let Some(room) = room {
            let play = |length: i32, view: i32| ((length - view) / 2 + ROOM_PX[0]).max(0);
            let (middle, x, y) =
                (room.centre(), play(room.w, SMALLEST_CANVAS.x), play(room.h, SMALLEST_CANVAS.y));
            wanted = Px::new(
                wanted.x.clamp(middle.x - x, middle.x + x),
                wanted.y.clamp(middle.y - y, middle.y + y),
            );
        }
        let ([side, above, below], half) = (ROOM_PX, SMALLEST_CANVAS.exact().map(|it| it / 2.0));
        let along = |axis: usize| {
            let (now, [one, two]) =
                (self.centres[0][axis], [leader, other].map(|it| it.exact()[axis]));
            let [before, after] = [[side, side], [above, below]][axis].map(|it| it as f32);
            let eased = now + (wanted.exact()[axis] - now) * EASING[axis];
            eased.clamp(one.max(two) + after - half[axis], one.min(two) - before + half[axis])
        };
        self.centres = [[0, 1].map(along), self.centres[0]];
    }

    /// With a ring.
    pub fn carry(&mut self, right_px: i32) {
        self.centres.iter_mut().for_each(|centre| centre[0] += right_px as f32);
    }

    pub fn centre(&self, fraction: f32) -> Px {
        let [now, before] = self.centres;
        Px::rounded([0, 1].map(|axis| before[axis] + (now[axis] - before[axis]) * fraction))
    }
}
