//! A piece made as it is heard, for the desktop's speakers.

use std::collections::VecDeque;

use super::{Frame, Piece, Room, mix};

/// Short, so that few sounds begin in one and it is soon made.
const BLOCK_FRAMES: usize = 1024;

impl Piece {
    /// Turn after turn, without end. It holds only the sounds that are ringing, where a whole
    /// turn takes up to 14 MB.
    pub(in crate::audio) fn blocks(mut self) -> impl Iterator<Item = Vec<Frame>> + Send {
        let mut strikes = std::mem::take(&mut self.strikes);
        strikes.sort_by_key(|strike| self.start_of(strike));
        let (mut ringing, mut room) = (VecDeque::<Frame>::new(), Room::new());
        (0..self.length_frames()).step_by(BLOCK_FRAMES).cycle().map(move |from| {
            let to = (from + BLOCK_FRAMES).min(self.length_frames());
            let before = |frame| strikes.partition_point(|strike| self.start_of(strike) < frame);
            for strike in &strikes[before(from)..before(to)] {
                let (frames, start) = (self.render(strike.voice), self.start_of(strike) - from);
                let length = ringing.len().max(start + frames.len());
                // Or it would double, and a long sound takes megabytes.
                ringing.reserve_exact(length - ringing.len());
                ringing.resize(length, [0.0; 2]);
                mix::add(ringing.range_mut(start..), &frames, strike.gains());
            }
            let mut block =
                Vec::from_iter((from..to).map(|_| ringing.pop_front().unwrap_or_default()));
            self.finish(&mut block, &mut room);
            block
        })
    }
}
