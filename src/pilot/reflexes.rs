//! Dodging, with a person's limits: a blow is seen late, may be missed, and is answered a little off.

use rand::RngExt;

use super::{PlayStyle, fighter};
use crate::{
    base::{Stream, Sub, Ticks, px},
    content::FoundMove,
    motion::{Action, Input, Stance},
    sim::{ActorId, Enemy, EnemyState, Event, Source, Strike, Viewpoint, World},
};

/// It moves when a blow is this near.
const LEAD_TICKS: Ticks = 11;
/// A slow missile or a cloud is seen by then, even if its wind-up was missed.
const OBVIOUS_AFTER: Ticks = 45;
const APEX_TICKS: Ticks = 14;
const AFTERMATH_TICKS: Ticks = 10;
const MISSILE_RANGE: Sub = px(110);
/// Each other foe in the fight takes this much of its attention.
const DISTRACTION_PERCENT: u32 = 6;
/// A dodge that ends this far down costs as much as a point of health.
const FALL_PER_POINT: Sub = px(24);

#[derive(Clone, Copy, Debug)]
struct Dodge {
    way: i32,
    action: Option<Action>,
    /// Pressed near the top of a jump, for a found move.
    in_the_air: Option<Action>,
    ticks: Ticks,
}

impl Dodge {
    /// `ahead` is the way that the hero faces. Through the foe comes first, since that ends behind it.
    fn all(ahead: i32) -> [Dodge; 7] {
        let (roll, jump) = (Some(Action::Roll), Some(Action::Jump));
        [
            (ahead, roll, 16),
            (-ahead, roll, 16),
            (0, jump, 30),
            (-ahead, None, 18),
            (ahead, jump, 30),
            (-ahead, jump, 30),
            (ahead, None, 18),
        ]
        .map(|(way, action, ticks)| Dodge { way, action, in_the_air: None, ticks })
    }

    fn by_found_moves(ahead: i32, known: &[FoundMove]) -> impl Iterator<Item = Dodge> {
        let keys = known.iter().filter_map(|found| match found {
            FoundMove::AirDash => Some(Action::Roll),
            FoundMove::SecondJump => Some(Action::Jump),
            FoundMove::WallJump | FoundMove::Slam => None,
        });
        keys.flat_map(move |key| {
            [ahead, -ahead].map(|way| Dodge {
                way,
                action: Some(Action::Jump),
                in_the_air: Some(key),
                ticks: 44,
            })
        })
    }

    fn input(self, tick: Ticks) -> Input {
        let steering = Input::toward(self.way, 0);
        match self.action {
            _ if tick >= self.ticks => Input::NONE,
            Some(action)
                if tick == APEX_TICKS
                    && let Some(key) = self.in_the_air =>
            {
                steering.holding(action).pressing(key)
            }
            Some(action) if tick == 0 => steering.pressing(action),
            Some(action) => steering.holding(action),
            None => steering,
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Reflexes {
    style: PlayStyle,
    random: Stream,
    forecast: World,
    /// The serials of the enemies whose latest attack it has seen.
    seen: Vec<u32>,
    /// With the tick on which it starts.
    dodge: Option<(Dodge, Ticks)>,
}

impl Reflexes {
    pub fn new(world: Viewpoint, style: PlayStyle) -> Reflexes {
        let random = world.level().seed.stream(world.level().depth, "reflexes");
        Reflexes { style, random, forecast: world.world.clone(), seen: Vec::new(), dodge: None }
    }

    /// Takes note of wind-ups, once they have lasted as long as it takes to see one.
    pub fn watch(&mut self, world: Viewpoint) {
        let foes = || world.enemies().hostile();
        for enemy in foes().filter(|enemy| enemy.state == EnemyState::WindingUp) {
            if enemy.elapsed < self.style.reaction {
                self.seen.retain(|&serial| serial != enemy.serial);
            } else if enemy.elapsed == self.style.reaction {
                let others = foes()
                    .filter(|foe| {
                        foe.is_fighting() && (foe.feet - enemy.feet).length() < MISSILE_RANGE
                    })
                    .count() as u32
                    - 1;
                let lapse_percent = self.style.lapse_percent
                    + if self.style.lapse_percent > 0 { others * DISTRACTION_PERCENT } else { 0 };
                self.seen.extend(
                    (self.random.random_range(0..100) >= lapse_percent).then_some(enemy.serial),
                );
            }
        }
    }

    /// The keys of the dodge that is under way.
    pub fn under_way(&mut self, world: Viewpoint) -> Option<Input> {
        self.dodge.take_if(|&mut (dodge, start)| {
            world.tick() >= start + dodge.ticks || world.hero.stunned > 0
        });
        let (dodge, start) = self.dodge?;
        Some(dodge.input(world.tick().checked_sub(start)?))
    }

    /// Plans a dodge if going on with `intent` would end in a blow.
    pub fn consider(&mut self, world: Viewpoint, intent: Input) {
        let body = &world.hero.body;
        let is_due = |enemy: &Enemy| {
            enemy.state == EnemyState::Attacking || enemy.elapsed + LEAD_TICKS >= enemy.step_ticks()
        };
        let is_near = |strike: &Strike| (strike.feet - body.feet).length() < MISSILE_RANGE;
        let is_threatened = self.attackers(world).any(is_due) || self.strikes(world).any(is_near);
        if self.dodge.is_some()
            || world.tick() % 2 == 1
            || body.stance != Stance::Ground
            || !is_threatened
        {
            return;
        }
        let going_on = Input::toward(intent.x(), 0);
        let harm = self.cost(world, LEAD_TICKS, |_| going_on, false);
        if harm == 0 {
            return;
        }
        let mut best = (harm, None);
        // A blink also strikes, so it comes first.
        let blinks = fighter::ready_spell(world, |spell| fighter::blink_tiles(spell).is_some());
        let blink = blinks.map(|action| Dodge {
            way: body.facing.sign(),
            action: Some(action),
            in_the_air: None,
            ticks: 4,
        });
        let found = Dodge::by_found_moves(body.facing.sign(), &world.hero.character.moves);
        for dodge in blink.into_iter().chain(Dodge::all(body.facing.sign())).chain(found) {
            let cost =
                self.cost(world, dodge.ticks + AFTERMATH_TICKS, |tick| dodge.input(tick), true);
            best = if cost < best.0 { (cost, Some(dodge)) } else { best };
            if cost == 0 {
                break;
            }
        }
        self.dodge = best
            .1
            .map(|dodge| (dodge, world.tick() + self.random.random_range(0..=self.style.slop)));
    }

    fn attackers<'a>(&self, world: Viewpoint<'a>) -> impl Iterator<Item = &'a Enemy> {
        let is_attacking =
            |enemy: &&Enemy| matches!(enemy.state, EnemyState::WindingUp | EnemyState::Attacking);
        world
            .world
            .enemies()
            .hostile()
            .filter(is_attacking)
            .filter(|enemy| self.seen.contains(&enemy.serial))
    }

    fn strikes<'a>(&self, world: Viewpoint<'a>) -> impl Iterator<Item = &'a Strike> {
        let is_seen = |strike: &&Strike| match strike.cause.caster {
            // A mark on the ground is its own warning, whatever made it.
            Some(ActorId::Enemy(serial)) if strike.kind.damage_percent > 0 => {
                self.seen.contains(&serial) || strike.age >= OBVIOUS_AFTER
            }
            _ => strike.age >= self.style.reaction,
        };
        world.world.strikes().iter().filter(|strike| strike.is_hostile()).filter(is_seen)
    }

    /// The health that these keys would cost, by what it has seen. Terrain counts only against a
    /// dodge: on its way, the pilot has timed the traps, and will jump the pits.
    fn cost(
        &mut self,
        world: Viewpoint,
        ticks: Ticks,
        keys: impl Fn(Ticks) -> Input,
        is_dodge: bool,
    ) -> i32 {
        let (enemies, strikes) =
            (self.attackers(world).cloned().collect(), self.strikes(world).cloned().collect());
        world.imagine(&mut self.forecast, enemies, strikes);
        let id = world.hero.id;
        let mut inputs = vec![Input::NONE; world.players().len()];
        for tick in 0..ticks {
            inputs[usize::from(id.0)] = keys(tick);
            self.forecast.step(&inputs);
            let blow = |event: &Event| match *event {
                Event::HeroHurt { by: Source::Ailment, .. } => None,
                Event::HeroHurt { by: Source::Spikes | Source::Trap, .. } if !is_dodge => None,
                Event::HeroHurt { amount, .. } => Some(amount),
                _ => None,
            };
            if let Some(amount) = self.forecast.seen_by(id).own_events().find_map(blow) {
                return amount;
            }
        }
        let ground = world.terrain().ground_below(self.forecast.seen_by(id).hero.tile());
        match is_dodge {
            true if !world.terrain().has_room(ground) => world.hero.character.hp / 8,
            true => (ground.floor().y - world.hero.body.feet.y).0.max(0) / FALL_PER_POINT.0,
            false => 0,
        }
    }
}
