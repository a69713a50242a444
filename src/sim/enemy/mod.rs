//! One creature of the tower's tables. It is an enemy of the players unless one of them summoned it.

mod affix;
mod attack;
mod body;
mod brain;
mod gait;
mod held;
mod post;
mod roster;
mod senses;
mod trail;

use serde::{Deserialize, Serialize};

use super::{
    Actor, ActorId, Ailments, Boons, Cause, Difficulty, PlayerId, Shift, Source, Stake, Team,
};
use crate::{
    base::{Bounds, Point, Side, Size, Sub, Ticks, TilePos, px},
    content::{Affix, EnemyKind, Gait, Id, RULES, Rank, Stat, Trait, raised},
};

pub use self::roster::Enemies;

/// It can be hit this far outside its body, so that a near miss by a player lands.
const HIT_MARGIN: Sub = px(2);
/// A lighter blow than this hurts, but does not stagger.
const STAGGERING: Sub = Sub(300);
/// After a stagger it cannot be staggered for this long, so that it gets to strike back.
const POISE_TICKS: Ticks = 80;
const FLASH_TICKS: Ticks = 5;
const BLOCK_TICKS: Ticks = 12;
const FASTEST_SHOVE: Sub = px(7);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum EnemyState {
    Hidden,
    Resting,
    Roaming,
    Chasing,
    WindingUp,
    Attacking,
    Recovering,
    Staggered,
    /// A guardian that its bout is moving, or keeping still.
    Held,
    /// It ended itself, and leaves no body or loot.
    Gone,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Enemy {
    pub serial: u32,
    pub kind: Id<EnemyKind>,
    pub rank: Rank,
    /// Its kind's, but for a guardian that has water to swim in.
    pub gait: Gait,
    /// Only an elite has one.
    pub affix: Option<Id<Affix>>,
    /// The gold that it has taken.
    pub stolen: i32,
    pub team: Team,
    pub feet: Point,
    pub velocity: Point,
    pub facing: Side,
    pub hp: i32,
    pub max_hp: i32,
    /// The damage of a blow that does 100%, before boons.
    pub power: i32,
    /// The share of each blow that it takes.
    pub exposure_percent: i32,
    /// It is a guardian in its second phase, whatever its health is now.
    pub is_enraged: bool,
    pub state: EnemyState,
    /// How long it has been in this state.
    pub elapsed: Ticks,
    /// Which of its attacks is next, or under way.
    pub attack_number: usize,
    step_number: usize,
    pub ailments: Ailments,
    pub boons: Boons,
    // The ticks that are left of each.
    pub flash: Ticks,
    pub blocking: Ticks,
    poise: Ticks,
    affix_rest: Ticks,
    /// It is going round with a wheel, and does nothing.
    pub riding: Ticks,
    /// The seal that it guards.
    pub post: Option<TilePos>,
    pub stake: Option<Stake>,
    pub home: TilePos,
    pub target: Option<ActorId>,
    pub(super) wounded_by: Option<PlayerId>,
    is_grounded: bool,
    /// Its wings, the water or its grip bears it, so it does not fall.
    is_borne: bool,
    /// Its bout sets its place, and neither rock nor weight acts on it.
    is_carried: bool,
    levers_pulled: u8,
    sees_target: bool,
    unseen_for: Ticks,
    /// How long it has faced away from its target.
    outflanked_for: Ticks,
    strayed_for: Ticks,
    /// Where its target was when it last took aim.
    aim: Point,
    /// The next tile last.
    path: Vec<TilePos>,
    trail: Option<Box<trail::Trail>>,
}

impl Enemy {
    /// It gets its serial number on joining a world.
    pub fn new(
        kind: Id<EnemyKind>,
        feet: Point,
        facing: Side,
        depth: u32,
        is_elite: bool,
    ) -> Enemy {
        let rank = match is_elite {
            _ if kind.is_guardian() => Rank::Guardian,
            true => Rank::Elite,
            false => Rank::Common,
        };
        let promoted =
            |value, percent| if rank == Rank::Elite { value * percent / 100 } else { value };
        let hp = promoted(RULES.enemy_hp_percent.of(kind.hp, depth), RULES.elite.hp_percent);
        Enemy {
            serial: 0,
            kind,
            rank,
            gait: kind.gait,
            exposure_percent: 100,
            is_carried: false,
            affix: None,
            stolen: 0,
            team: Team::Tower,
            feet,
            velocity: Point::ZERO,
            facing,
            hp,
            max_hp: hp,
            power: promoted(
                RULES.enemy_damage_percent.of(kind.damage, depth),
                RULES.elite.damage_percent,
            ),
            state: if kind.is(Trait::Lurking) { EnemyState::Hidden } else { EnemyState::Resting },
            elapsed: 0,
            attack_number: 0,
            step_number: 0,
            ailments: Ailments::default(),
            boons: Boons::default(),
            flash: 0,
            blocking: 0,
            poise: 0,
            affix_rest: 0,
            riding: 0,
            post: None,
            stake: None,
            is_enraged: false,
            home: feet.feet_tile(),
            target: None,
            wounded_by: None,
            is_grounded: false,
            is_borne: kind.gait != Gait::Walks,
            levers_pulled: 0,
            sees_target: false,
            unseen_for: 0,
            outflanked_for: 0,
            strayed_for: 0,
            aim: feet,
            path: Vec::new(),
            trail: None,
        }
    }

    pub(super) fn go_round(&mut self, shift: Shift) {
        [self.feet, self.aim] = [self.feet, self.aim].map(|it| shift.point(it, Point::feet_tile));
        (self.home, self.post) = (shift.tile(self.home), self.post.map(|post| shift.tile(post)));
        self.path.clear();
    }

    /// With the health that a tier and a twisted rule add.
    pub(super) fn under(self, difficulty: Difficulty) -> Enemy {
        let hp = self.hp * (100 + difficulty.penalties().enemy_hp_percent) / 100;
        Enemy { hp, max_hp: hp, ..self }
    }

    pub fn id(&self) -> ActorId {
        ActorId::Enemy(self.serial)
    }

    pub fn actor(&self) -> Actor {
        Actor {
            id: self.id(),
            feet: self.feet,
            bounds: self.bounds(),
            is_exposed: self.is_exposed(),
        }
    }

    pub fn cause(&self) -> Cause {
        let Enemy { kind, team, feet, facing, .. } = *self;
        let power = raised(self.power, self.boons.stat(Stat::Damage));
        Cause { source: Source::Enemy(kind), caster: Some(self.id()), team, feet, facing, power }
    }

    pub fn bounds(&self) -> Bounds {
        let Size { half_width, height } = self.kind.size();
        Bounds::of(
            self.feet,
            Size { half_width: half_width + HIT_MARGIN, height: height + HIT_MARGIN },
        )
    }

    pub fn is_elite(&self) -> bool {
        self.rank == Rank::Elite
    }

    /// Whether seekers and lightning go for it.
    pub fn is_exposed(&self) -> bool {
        self.hp > 0 && self.state != EnemyState::Hidden
    }

    pub fn is_fighting(&self) -> bool {
        !matches!(self.state, EnemyState::Hidden | EnemyState::Resting | EnemyState::Roaming)
    }

    pub(super) fn is_attacking(&self) -> bool {
        self.hp > 0 && self.state == EnemyState::Attacking
    }

    /// It is there at once, and is held for as long as it is seen to be on its way.
    pub(super) fn ride_to(&mut self, feet: Point, ticks: Ticks) {
        (self.feet, self.velocity, self.riding) = (feet, Point::ZERO, ticks);
        if self.stake.is_none() {
            self.home = feet.feet_tile();
        }
        self.path.clear();
        self.daze();
    }

    /// One that is slowed does nothing on every other tick, or a guardian on every fourth. A blow
    /// itself is never slowed, since it would outlast a roll.
    pub(super) fn sits_out(&self, tick: Ticks) -> bool {
        let is_off_beat = tick % if self.rank == Rank::Guardian { 4 } else { 2 } == 1;
        let is_slowed = || self.ailments.kinds().any(|ailment| ailment.slows);
        let is_busy = matches!(self.state, EnemyState::Attacking | EnemyState::Held);
        self.riding > 0 || self.is_carried || is_off_beat && !is_busy && is_slowed()
    }

    fn turn_to(&mut self, state: EnemyState) {
        (self.state, self.elapsed) = (state, 0);
    }

    /// Whether its shield or shell meets a blow that travels this way.
    pub fn blocks(&self, heading: Side) -> bool {
        let is_open = matches!(
            self.state,
            EnemyState::WindingUp
                | EnemyState::Attacking
                | EnemyState::Recovering
                | EnemyState::Staggered
        );
        self.kind.is(Trait::Shielded) && heading != self.facing && !is_open
            || self.kind.is(Trait::Shelled) && self.state != EnemyState::Staggered
    }

    pub(super) fn block(&mut self) {
        self.blocking = BLOCK_TICKS;
        self.rouse();
    }

    pub(super) fn wound(&mut self, amount: i32, shove: Sub, is_crushing: bool) {
        self.hp -= amount;
        self.flash = FLASH_TICKS;
        self.rouse();
        if self.rank == Rank::Guardian {
            return;
        }
        let is_steady = self.is_elite() || self.kind.is(Trait::Steady);
        let staggers =
            self.poise == 0 && if is_steady { is_crushing } else { shove.abs() >= STAGGERING };
        if staggers {
            self.turn_to(EnemyState::Staggered);
            self.poise = POISE_TICKS;
            self.velocity.y =
                if !self.is_borne { -shove.abs().min(px(4)) * 2 / 3 } else { Sub::ZERO };
        }
        if shove != Sub::ZERO && self.state != EnemyState::Attacking {
            self.velocity.x = (if is_steady && !staggers { shove / 3 } else { shove })
                .clamp(-FASTEST_SHOVE, FASTEST_SHOVE);
        }
    }

    /// Returns how much was restored.
    pub(super) fn heal(&mut self, amount: i32) -> i32 {
        let restored = if self.hp > 0 { amount.min(self.max_hp - self.hp).max(0) } else { 0 };
        self.hp += restored;
        restored
    }

    /// It leaves no body or loot.
    pub(super) fn perish(&mut self) {
        (self.hp, self.state) = (0, EnemyState::Gone);
    }

    pub(super) fn rouse(&mut self) {
        self.unseen_for = 0;
        if !self.is_fighting() {
            self.turn_to(EnemyState::Chasing);
        }
    }
}
