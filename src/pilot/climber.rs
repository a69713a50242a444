//! Using found moves to reach the chests that want them.

use crate::{
    base::{Sub, TICKS_PER_SECOND, Ticks, TilePos},
    motion::{Input, Stance},
    proof::{Attempt, Feat, MARGIN},
    sim::Viewpoint,
};

/// A blow may spoil a try, and so may a boon that changes its speed.
const TRIES: usize = 3;
const PATIENCE: Ticks = 40 * TICKS_PER_SECOND;

#[derive(Clone, Debug, Default)]
pub(super) struct Climber {
    /// The cell that it has looked over, and how many moves it knew then.
    surveyed: Option<(TilePos, usize)>,
    /// With the chest that it leads to.
    feat: Option<(Feat, TilePos)>,
    attempt: Option<Attempt>,
    /// When it set out for it.
    since: Ticks,
    /// The chest of each try.
    tried: Vec<TilePos>,
}

impl Climber {
    /// The keys of the feat that is under way.
    pub fn under_way(&mut self, world: Viewpoint) -> Option<Input> {
        let hero = world.hero;
        let input = self.attempt.as_mut()?.next_input(&hero.body, &hero.agility, world.terrain());
        let input = input.filter(|_| hero.stunned + hero.spiked == 0);
        self.attempt.take_if(|_| input.is_none());
        input
    }

    /// Where to go for a chest of this room: to the take-off, or from the landing to the chest itself.
    pub fn next_place(&mut self, world: Viewpoint) -> Option<TilePos> {
        let (hero, level) = (world.hero, world.level());
        let known = &hero.character.moves;
        let cell = level.cell_of(hero.safe_ground);
        if self.feat.is_none()
            && !known.is_empty()
            && self.surveyed.replace((cell, known.len())) != Some((cell, known.len()))
        {
            self.since = world.tick();
            self.feat = world.ways_to_chests(cell).into_iter().find_map(|way| {
                Some((way.feats.into_iter().find(|feat| known.contains(&feat.needs))?, way.chest?))
            });
        }
        let (feat, chest) = self.feat.as_ref()?;
        let is_shut = world.props().iter().any(|it| it.place == *chest && it.used_at.is_none());
        let row = |x| TilePos::new(x, chest.y);
        let here = hero.safe_ground;
        let is_up = here.y == chest.y
            && (here.x.min(chest.x)..here.x.max(chest.x))
                .all(|x| world.terrain().is_standing_place(row(x)));
        if world.tick() - self.since > PATIENCE {
            self.tried.extend([*chest; TRIES]);
        } else if is_shut && is_up {
            return Some(*chest);
        }
        if !is_shut || self.tried.iter().filter(|&it| it == chest).count() >= TRIES {
            self.feat = None;
            return None;
        }
        let body = &hero.body;
        if body.stance == Stance::Ground
            && body.velocity.x == Sub::ZERO
            && (body.feet - feat.from.feet()).steps() <= MARGIN
        {
            self.tried.push(*chest);
            self.attempt = Some(feat.attempt());
        }
        Some(feat.from.tile)
    }

    pub fn wants(&self, place: TilePos) -> bool {
        self.feat.as_ref().is_some_and(|&(_, chest)| chest == place)
    }
}
