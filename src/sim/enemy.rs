//! One enemy's state, and its body.

use serde::{Deserialize, Serialize};

use super::ailments::Ailments;
use crate::{
    base::{Bounds, Point, Side, Size, Sub, Ticks, TilePos, px},
    content::{Attack, EnemyKind, Gait, Id, RULES, Terrain, Trait},
    motion::{
        feel::{FALL_SPEED, GRAVITY},
        slide_x, slide_y,
    },
};

/// It can be hit this far outside its body, so that a near miss by the hero lands.
const HIT_MARGIN: Sub = px(2);
/// A lighter blow than this hurts, but does not stagger.
const STAGGERING: Sub = Sub(300);
/// After a stagger it cannot be staggered for this long, so that it gets to strike back.
const POISE_TICKS: Ticks = 80;
const FLASH_TICKS: Ticks = 5;
const BLOCK_TICKS: Ticks = 12;
const FASTEST_SHOVE: Sub = px(7);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mind {
    Hidden,
    Resting,
    Roaming,
    Chasing,
    WindingUp,
    Attacking,
    Recovering,
    Staggered,
    /// It ended itself, and leaves no body or loot.
    Gone,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Enemy {
    pub serial: u32,
    pub kind: Id<EnemyKind>,
    pub is_elite: bool,
    pub feet: Point,
    pub velocity: Point,
    pub facing: Side,
    pub hp: i32,
    pub max_hp: i32,
    pub mind: Mind,
    /// How long it has been of this mind.
    pub elapsed: Ticks,
    /// Which of a guardian's attacks is next, or under way.
    pub attack_number: usize,
    pub ailments: Ailments,
    // The ticks that are left of each.
    pub flash: Ticks,
    pub blocking: Ticks,
    pub(super) poise: Ticks,
    /// The seal that it guards.
    pub post: Option<TilePos>,
    pub home: TilePos,
    pub power: i32,
    pub(super) is_grounded: bool,
    pub(super) sees_hero: bool,
    pub(super) unseen_for: Ticks,
    /// How long a shield has faced away from the hero.
    pub(super) outflanked_for: Ticks,
    pub(super) strayed_for: Ticks,
    /// Where the hero was when it last took aim.
    pub(super) aim: Point,
    /// The next tile last.
    pub(super) path: Vec<TilePos>,
}

impl Enemy {
    pub fn new(
        kind: Id<EnemyKind>,
        feet: Point,
        facing: Side,
        depth: u32,
        is_elite: bool,
    ) -> Enemy {
        let promoted = |value, percent| if is_elite { value * percent / 100 } else { value };
        let hp = promoted(RULES.enemy_hp_percent.of(kind.hp, depth), RULES.elite.hp_percent);
        Enemy {
            serial: 0,
            kind,
            is_elite,
            feet,
            velocity: Point::ZERO,
            facing,
            hp,
            max_hp: hp,
            mind: if kind.is(Trait::Lurking) { Mind::Hidden } else { Mind::Resting },
            elapsed: 0,
            attack_number: 0,
            ailments: Ailments::default(),
            flash: 0,
            blocking: 0,
            poise: 0,
            post: None,
            home: feet.feet_tile(),
            power: promoted(
                RULES.enemy_damage_percent.of(kind.damage, depth),
                RULES.elite.damage_percent,
            ),
            is_grounded: false,
            sees_hero: false,
            unseen_for: 0,
            outflanked_for: 0,
            strayed_for: 0,
            aim: feet,
            path: Vec::new(),
        }
    }

    pub fn bounds(&self) -> Bounds {
        let Size { half_width, height } = self.kind.size();
        Bounds::of(
            self.feet,
            Size { half_width: half_width + HIT_MARGIN, height: height + HIT_MARGIN },
        )
    }

    pub fn attack(&self) -> &'static Attack {
        let kind = self.kind.row();
        self.attack_number
            .checked_sub(1)
            .and_then(|phase| kind.phases.get(phase))
            .map_or(&kind.attack, |(_, attack)| attack)
    }

    pub(super) fn choose_next_attack(&mut self) {
        let begun = self
            .kind
            .phases
            .iter()
            .filter(|(percent, _)| self.hp * 100 <= self.max_hp * percent)
            .count();
        self.attack_number = (self.attack_number + 1) % (begun + 1);
    }

    /// Whether seekers and lightning go for it.
    pub fn is_exposed(&self) -> bool {
        self.hp > 0 && self.mind != Mind::Hidden
    }

    pub fn is_fighting(&self) -> bool {
        !matches!(self.mind, Mind::Hidden | Mind::Resting | Mind::Roaming)
    }

    pub(super) fn is_attacking(&self) -> bool {
        self.hp > 0 && self.mind == Mind::Attacking
    }

    pub(super) fn turn_to(&mut self, mind: Mind) {
        (self.mind, self.elapsed) = (mind, 0);
    }

    /// Whether its shield meets a blow that travels this way.
    pub fn blocks(&self, heading: Side) -> bool {
        let is_open = matches!(
            self.mind,
            Mind::WindingUp | Mind::Attacking | Mind::Recovering | Mind::Staggered
        );
        self.kind.is(Trait::Shielded) && heading != self.facing && !is_open
    }

    pub(super) fn block(&mut self) {
        self.blocking = BLOCK_TICKS;
        self.rouse();
    }

    pub(super) fn wound(&mut self, amount: i32, shove: Sub, is_crushing: bool) {
        self.hp -= amount;
        self.flash = FLASH_TICKS;
        self.rouse();
        if self.kind.is_guardian() {
            return;
        }
        let is_steady = self.is_elite || self.kind.is(Trait::Steady);
        let staggers =
            self.poise == 0 && if is_steady { is_crushing } else { shove.abs() >= STAGGERING };
        if staggers {
            self.turn_to(Mind::Staggered);
            self.poise = POISE_TICKS;
            self.velocity.y = if self.kind.gait == Gait::Walks {
                -shove.abs().min(px(4)) * 2 / 3
            } else {
                Sub::ZERO
            };
        }
        if shove != Sub::ZERO && self.mind != Mind::Attacking {
            self.velocity.x = (if is_steady && !staggers { shove / 3 } else { shove })
                .clamp(-FASTEST_SHOVE, FASTEST_SHOVE);
        }
    }

    fn rouse(&mut self) {
        self.unseen_for = 0;
        if !self.is_fighting() {
            self.turn_to(Mind::Chasing);
        }
    }

    /// Whether a step this way keeps it on safe ground.
    pub(super) fn can_step(&self, terrain: &Terrain, side: Side) -> bool {
        let toe = self.feet.beside((self.kind.size().half_width + px(1)) * side.sign());
        terrain.is_standing_place(toe.feet_tile())
    }

    pub(super) fn slide(&mut self, terrain: &Terrain) {
        let size = self.kind.size();
        if self.kind.gait == Gait::Walks {
            self.velocity.y = (self.velocity.y + GRAVITY).min(FALL_SPEED);
        } else if self.velocity.y > Sub::ZERO && !terrain.is_solid(self.feet.tile()) {
            // A hair into a platform is enough to pass through it.
            let sunk = self.feet.above(-Sub::HAIR);
            self.feet =
                if crate::motion::overlaps_solid(terrain, sunk, size) { self.feet } else { sunk };
        }
        if slide_x(terrain, &mut self.feet, size, self.velocity.x) {
            self.velocity.x = Sub::ZERO;
        }
        let is_stopped = slide_y(terrain, &mut self.feet, size, self.velocity.y);
        self.is_grounded = is_stopped && self.velocity.y > Sub::ZERO;
        if is_stopped && (self.kind.gait == Gait::Walks || !self.is_grounded) {
            self.velocity.y = Sub::ZERO;
        }
    }
}
