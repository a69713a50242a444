//! What can be shown of a floor with no rules: its tiles, and where the hero was.

use crate::{
    base::{Px, Side, Sub, Ticks, TilePos},
    content::{Terrain, Tile},
    motion::Stance,
    sim::{Act, Player, World},
};

/// The hero after one tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Footprint {
    pub feet_px: [i16; 2],
    pub pose: Pose,
    pub facing: Side,
}

/// Replays hold their numbers, so a new one goes last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pose {
    Standing,
    Running,
    Rising,
    Falling,
    Climbing,
    Rolling,
    Striking,
    Casting,
    Hurt,
    Down,
    Leaving,
    /// The second player is not there.
    Away,
}

/// The floor as it begins, or after a part or a ring has moved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Look {
    /// How many footprints came before it.
    pub from: Ticks,
    /// The level's count of them.
    pub changes: u32,
    /// Those that differ from before, each with its number.
    pub rows: Vec<(usize, String)>,
    pub start: TilePos,
    pub exit: TilePos,
    pub torches: Vec<TilePos>,
}

impl Pose {
    pub const ALL: [Pose; 12] = {
        use Pose::*;
        [
            Standing, Running, Rising, Falling, Climbing, Rolling, Striking, Casting, Hurt, Down,
            Leaving, Away,
        ]
    };
}

impl Footprint {
    pub(super) const AWAY: Footprint =
        Footprint { feet_px: [0; 2], pose: Pose::Away, facing: Side::Right };

    #[inline]
    pub(super) fn of(hero: &Player, has_left: bool) -> Footprint {
        let (body, feet) = (&hero.body, Px::from(hero.body.feet));
        let pose = match (hero.act, body.stance) {
            _ if hero.is_down() => Pose::Down,
            _ if has_left => Pose::Leaving,
            _ if hero.spiked + hero.stunned > 0 => Pose::Hurt,
            (Act::Swinging { .. }, _) => Pose::Striking,
            (Act::Casting { .. } | Act::Drinking { .. }, _) => Pose::Casting,
            _ if body.roll_progress().is_some() => Pose::Rolling,
            (_, Stance::Ladder) => Pose::Climbing,
            (_, Stance::Air) if body.velocity.y < Sub::ZERO => Pose::Rising,
            (_, Stance::Air) => Pose::Falling,
            (_, Stance::Ground) if body.velocity.x != Sub::ZERO => Pose::Running,
            (_, Stance::Ground) => Pose::Standing,
        };
        Footprint { feet_px: [feet.x as i16, feet.y as i16], pose, facing: body.facing }
    }

    pub fn feet(self) -> Px {
        Px::new(self.feet_px[0].into(), self.feet_px[1].into())
    }
}

impl Look {
    pub(super) fn of(
        world: &World,
        from: Ticks,
        earlier: &[Look],
        last_seen: Option<&Terrain>,
    ) -> Look {
        let (level, before) = (world.level(), Look::rows_after(earlier));
        let changed = world.terrain().rows().enumerate().filter(|&(number, row)| {
            let glyphs = row.iter().map(|tile| tile.glyph() as u8);
            // With no early way out, it is done many tiles at a time.
            let is_same = |seen: &[Tile]| {
                seen.iter().zip(row).fold(true, |all, (one, other)| all & (one == other))
            };
            !last_seen.and_then(|it| it.rows().nth(number)).is_some_and(is_same)
                && before.get(number).is_none_or(|before| !glyphs.eq(before.bytes()))
        });
        Look {
            from,
            changes: level.changes(),
            rows: changed
                .map(|(number, row)| (number, row.iter().map(|it| it.glyph()).collect()))
                .collect(),
            start: level.start,
            exit: level.exit,
            torches: level.torches.clone(),
        }
    }

    /// The whole floor. The first look has every row.
    pub fn rows_after(looks: &[Look]) -> Vec<&str> {
        let mut rows = vec![""; looks.first().map_or(0, |first| first.rows.len())];
        for (number, glyphs) in looks.iter().flat_map(|look| &look.rows) {
            rows.get_mut(*number).into_iter().for_each(|row| *row = glyphs);
        }
        rows
    }
}
