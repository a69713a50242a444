//! A past climb that is being raced: its ghost, and the split times.

use std::sync::Arc;

use crate::{
    base::{Px, Rect, Ticks, clock_time},
    campaign::{
        Ending, Run,
        replay::{Footprint, Pose, Replay},
    },
    content::sprite,
    render::{Canvas, Color, Paint, ink, text::BODY},
    view::Figure,
};

pub(in crate::app) struct Rival(pub Arc<Replay>);

/// At the last floor that both have left.
pub(super) struct Split {
    pub depth: u32,
    pub own: Ticks,
    pub rivals: Ticks,
}

impl Split {
    fn gap(&self) -> String {
        clock_time(self.own.abs_diff(self.rivals))
    }

    pub fn describe(&self) -> String {
        let standing = if self.own <= self.rivals { "ahead of" } else { "behind" };
        format!(
            "You left floor {} at {}, {} {standing} the ghost",
            self.depth,
            clock_time(self.own),
            self.gap()
        )
    }
}

impl Rival {
    /// The ghost sets out anew with the player on each floor that they share.
    fn tracks(&self, run: &Run) -> Option<[&[Footprint]; 2]> {
        let own = run.recording()?.present();
        let floor = self
            .0
            .recording
            .floors()
            .find(|it| it.node == own.node && it.looks[0].rows == own.looks[0].rows)?;
        Some([&floor.track, &floor.partners_track].map(|track| {
            let has_fallen = track.last().is_some_and(|last| last.pose == Pose::Down);
            track.get(..own.track.len()).unwrap_or(if has_fallen { track } else { &[] })
        }))
    }

    /// In the floor's own pixels.
    pub fn draw_ghost(&self, canvas: &mut Canvas, run: &Run, fraction: f32) {
        for (figure, track) in
            Figure::all_of(&self.0.climb).into_iter().zip(self.tracks(run).unwrap_or_default())
        {
            figure.draw_ghost(canvas, track, fraction);
            Figure::feet(track, fraction)
                .into_iter()
                .for_each(|feet| Rival::draw_sign(canvas, feet.offset(0, -31)));
        }
    }

    pub fn node_at(&self, depth: u32) -> Option<usize> {
        self.0.recording.floors().find(|floor| floor.depth == depth).map(|floor| floor.node)
    }

    pub(super) fn split(&self, run: &Run) -> Option<Split> {
        let depth = run.world().level().depth;
        let earlier =
            run.recording()?.floors().skip(1).map(|floor| (floor.depth - 1, floor.began_at));
        let has_left = run.world().has_left() || run.ending() == Some(Ending::Summit);
        let splits = earlier.chain(has_left.then_some((depth, run.tally().ticks)));
        splits
            .filter_map(|(depth, own)| Some(Split { depth, own, rivals: self.0.split(depth)? }))
            .last()
    }

    /// Under the hero's own numbers: the clock, the time to beat on this floor, and the last gap.
    pub(super) fn draw_times(&self, canvas: &mut Canvas, run: &Run) {
        let to_beat =
            self.0.split(run.world().level().depth).map(|it| format!(" / {}", clock_time(it)));
        let clock = clock_time(run.tally().ticks) + &to_beat.unwrap_or_default();
        let gap = self.split(run).map(|it| match it.own <= it.rivals {
            true => (format!("  -{}", it.gap()), 'w'),
            false => (format!("  +{}", it.gap()), 'r'),
        });
        let (gap, color) = gap.unwrap_or((String::new(), ink::TEXT));
        let has_boons = run.world().first_player().character.boons.iter().next().is_some();
        let strip = Rect::new(
            0,
            if has_boons { 70 } else { 39 },
            22 + BODY.width(&clock) + BODY.width(&gap),
            13,
        );
        canvas.fill(strip, Color::of(ink::BLACK).faded(0.62));
        Rival::draw_sign(canvas, strip.corner().offset(8, 6));
        let end = BODY.draw(canvas, &clock, strip.corner().offset(16, 2), ink::TEXT);
        BODY.draw(canvas, &gap, end, color);
    }

    pub fn draw_sign(canvas: &mut Canvas, middle: Px) {
        canvas.draw(sprite!("map/hero"), 0, middle, Paint::flat(Color::of('A')));
    }
}
