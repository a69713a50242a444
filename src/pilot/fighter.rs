//! Attacking, casting and drinking.

use crate::{
    base::{Bounds, Point, Side, Size, Sub, TILE, TILE_PX, px},
    content::{Burden, Effect, Flight, FoundMove, Id, Spell, StrikeKind},
    motion::{Action, Input, Stance},
    sim::{Act, CHARGE_TICKS, Enemy, EnemyState, Viewpoint, can_see},
};

const NOTICE_RANGE: Point = Point::new(px(130), px(64));
const LEVEL_RANGE: Sub = px(20);
const SPELL_RANGE: Sub = px(100);
const SPECIAL_RANGE: Sub = px(32);
const SLAM_RANGE: Sub = px(64);
const SLAM_HEIGHT: Sub = px(36);
const BLINK_REACH: Sub = px(32);
const SAFE_TO_DRINK: Sub = px(70);
const DRINK_BELOW_PERCENT: i32 = 45;
const MEND_BELOW_PERCENT: i32 = 75;

/// From the hero's chest to the enemy's middle.
pub(super) fn offset(world: Viewpoint, enemy: &Enemy) -> Point {
    enemy.bounds().centre() - world.hero.chest()
}

/// Those in sight, nearest first.
pub(super) fn foes(world: Viewpoint<'_>) -> Vec<&Enemy> {
    let is_in_sight = |enemy: &&Enemy| {
        let off = offset(world, enemy);
        // Nobody overlooks a guardian on a high perch.
        let most_y = if enemy.kind.is_guardian() { NOTICE_RANGE.x } else { NOTICE_RANGE.y };
        off.x.abs() < NOTICE_RANGE.x
            && off.y.abs() < most_y
            && enemy.is_exposed()
            && can_see(world.terrain(), world.hero.chest(), enemy.bounds().centre())
    };
    let mut foes = Vec::from_iter(world.world.enemies().hostile().filter(is_in_sight));
    foes.sort_by_key(|enemy| offset(world, enemy).x.abs() + offset(world, enemy).y.abs() * 2);
    foes
}

pub(super) fn drew_blood(world: Viewpoint) -> bool {
    world.enemies().hostile().any(|enemy| enemy.flash > 0)
}

pub(super) fn tend_wounds(world: Viewpoint, foes: &[&Enemy]) -> Option<Input> {
    let character = &world.hero.character;
    let percent = world.hero.health_percent();
    let is_harmless = |foe: &&Enemy| {
        matches!(foe.state, EnemyState::Recovering | EnemyState::Held)
            || foe.state != EnemyState::WindingUp && offset(world, foe).length() > SAFE_TO_DRINK
    };
    let mends = |spell: Id<Spell>| matches!(spell.effects[0], Effect::HealPercent(_));
    if percent >= MEND_BELOW_PERCENT
        || world.hero.act != Act::Free
        || world.hero.body.stance != Stance::Ground
    {
        None
    } else if let Some(action) = ready_spell(world, mends) {
        Some(Input::NONE.pressing(action))
    } else {
        let may_drink = character.draughts > 0
            && !character.difficulty.has(Burden::NoFlask)
            && world.hero.body.roll_progress().is_none();
        (percent < DRINK_BELOW_PERCENT && may_drink && foes.iter().all(is_harmless))
            .then_some(Input::NONE.pressing(Action::Drink))
    }
}

/// Once a floor, so that it need not search for the way out.
pub(super) fn scout(world: Viewpoint) -> Option<Input> {
    let is_blind = !world.level().explored()[world.level().cell_of(world.level().exit)]
        && world.hero.act == Act::Free;
    ready_spell(world, reveals_map).filter(|_| is_blind).map(|action| Input::NONE.pressing(action))
}

fn would_backfire(world: Viewpoint, spell: Id<Spell>) -> bool {
    spell.effects.iter().any(|effect| matches!(effect, Effect::Pull(_)))
        && world.bout().is_some_and(|bout| bout.ploy().is_some() && !bout.is_open())
}

fn reveals_map(spell: Id<Spell>) -> bool {
    spell.effects.iter().any(|effect| matches!(effect, Effect::RevealMap))
}

pub(super) fn blink_tiles(spell: Id<Spell>) -> Option<i32> {
    spell.effects.iter().find_map(|effect| match effect {
        Effect::Blink(pixels) => Some(pixels / TILE_PX),
        _ => None,
    })
}

pub(super) fn ready_spell(world: Viewpoint, suits: impl Fn(Id<Spell>) -> bool) -> Option<Action> {
    let character = &world.hero.character;
    let is_ready = |&slot: &usize| {
        character.spells[slot].is_some_and(|spell| {
            suits(spell)
                && character.mp >= spell.mp
                && (spell.is_sustained || world.hero.cooldowns.of(spell) == 0)
        })
    };
    (0..2)
        .rev()
        .find(is_ready)
        .filter(|_| !character.difficulty.has(Burden::NoSpells))
        .map(|slot| Action::SPELLS[slot])
}

/// Every special gets past a shield, so against one it keeps the key down, and lets go when the special is ready.
fn go_on_charging(world: Viewpoint, foe: &Enemy, turn: Input) -> Option<Input> {
    let off = offset(world, foe);
    let is_walled = foe.blocks(Side::of(off.x.signum())?) && off.x.abs() < SPECIAL_RANGE * 2;
    match world.hero.act {
        Act::Charging { elapsed: CHARGE_TICKS } => Some(turn),
        Act::Charging { .. } | Act::Swinging { .. } if is_walled => {
            Some(turn.holding(Action::Attack))
        }
        _ => None,
    }
}

/// High over a foe's ledge, it holds a strike downward for a slam.
fn slam(world: Viewpoint, foe: &Enemy) -> Option<Input> {
    let (hero, terrain) = (world.hero, world.terrain());
    let ground = terrain.ground_below(hero.tile());
    let is_worth_it = hero.character.moves.contains(&FoundMove::Slam)
        && hero.body.stance == Stance::Air
        && terrain.is_firm(ground)
        && foe.feet.feet_tile().y == ground.y
        && offset(world, foe).x.abs() < SLAM_RANGE;
    let keys = Input::toward(0, 1);
    match hero.act {
        _ if !is_worth_it => None,
        Act::Free if ground.floor().y - hero.body.feet.y > SLAM_HEIGHT => {
            Some(keys.pressing(Action::Attack))
        }
        _ if hero.input.y() > 0 => Some(keys.holding(Action::Attack)),
        _ => None,
    }
}

/// The sign of the up or down with which a strike would hit.
fn aim_upright(world: Viewpoint, foe: &Enemy) -> Option<i32> {
    let (class, body) = (world.hero.character.weapon.class, &world.hero.body);
    let would_hit = |strike: Id<StrikeKind>| {
        let (width, height) = strike.size_px;
        let height = if strike.flight == Flight::Held { height } else { NOTICE_RANGE.y.pixel() };
        Bounds::of(body.feet.above(px(strike.offset_px.1)), Size::from_px(width, height))
            .overlaps(foe.bounds())
    };
    let is_below = body.stance == Stance::Air && would_hit(class.down.strike);
    is_below.then_some(1).or(would_hit(class.up.strike).then_some(-1))
}

/// `None` if the foe cannot be got at from this ledge.
pub(super) fn attack(world: Viewpoint, foe: &Enemy) -> Option<Input> {
    let (body, character, off) = (&world.hero.body, &world.hero.character, offset(world, foe));
    let (bounds, side) = (foe.bounds(), Side::of(off.x.signum()).unwrap_or(body.facing));
    let gap = off.x.abs() - foe.kind.size().half_width;
    let turn = Input::toward(if side == body.facing { 0 } else { side.sign() }, 0);
    let strike = character.weapon.class.combo[0].strike;
    let is_level = bounds.top < world.hero.chest().y + LEVEL_RANGE / 2
        && bounds.bottom > world.hero.chest().y - LEVEL_RANGE / 2;
    let (reach, top) =
        (px(strike.offset_px.0 + strike.size_px.0 / 2), px(strike.offset_px.1 + strike.size_px.1));
    let is_above = bounds.bottom <= body.feet.y - top;
    let can_hit = match strike.flight {
        Flight::Held => {
            gap <= reach && !is_above && bounds.top < body.feet.y - px(strike.offset_px.1)
        }
        Flight::Homing(_) => is_level || off.x.abs() > off.y.abs() || foe.kind.is_guardian(),
        _ => is_level && !is_above || off.x.abs() > off.y.abs() * 3,
    } && !foe.blocks(side);

    let is_in_line = is_level && gap < SPELL_RANGE;
    let is_firm_for = |tiles| {
        (1..=tiles)
            .all(|step| world.terrain().is_firm(world.hero.tile().offset(side.sign() * step, 0)))
    };
    // The stream is for what the weapon cannot reach, and leaves the other spell its mana.
    let reserve = character.spells[1].map_or(0, |spell| spell.mp);
    let suits = |spell: Id<Spell>| match spell.effects[0] {
        _ if would_backfire(world, spell) => false,
        _ if spell.is_sustained => {
            !can_hit && gap < SPELL_RANGE && (character.mp > reserve || foe.blocks(side))
        }
        Effect::Grant(boon) => {
            foe.is_fighting() && character.boons.iter().all(|&(held, _)| held != boon)
        }
        Effect::Launch(cloud) if cloud.flight == Flight::Still => {
            is_level
                && gap < px(cloud.offset_px.0 + cloud.size_px.0 / 2)
                && foe.hp > character.weapon_power()
        }
        _ if let Some(tiles) = blink_tiles(spell) => {
            is_level && gap < BLINK_REACH && foe.hp > character.weapon_power() && is_firm_for(tiles)
        }
        Effect::Line(..) if !is_firm_for(gap.0 / TILE.0) => false,
        _ => spell.is_offensive && is_in_line && (foe.hp > character.weapon_power() || !can_hit),
    };
    if let Some(input) = slam(world, foe).or_else(|| go_on_charging(world, foe, turn)) {
        return Some(input);
    } else if let Some(action) = ready_spell(world, suits) {
        return Some(turn.holding(action));
    } else if can_hit || is_level && foe.blocks(side) && gap <= reach.min(SPECIAL_RANGE) {
        return Some(turn.pressing(Action::Attack));
    } else if let Some(aim) = aim_upright(world, foe) {
        return Some(Input::toward(0, aim).pressing(Action::Attack));
    }

    // An arrow passes under a foe that stands one step up.
    let is_overhead =
        is_above && if strike.flight == Flight::Held { gap <= reach } else { is_level };
    let ahead = world.hero.tile().offset(side.sign(), 0);
    match body.stance {
        Stance::Air if is_overhead && body.velocity.y < Sub::ZERO => {
            Some(turn.holding(Action::Jump))
        }
        Stance::Ground if is_overhead && world.terrain().is_firm(world.hero.tile()) => {
            Some(turn.pressing(Action::Jump))
        }
        Stance::Ground if is_level && gap <= px(16) => Some(turn),
        Stance::Ground
            if (is_level || off.y < Sub::ZERO && foe.is_fighting() && gap > reach)
                && world.terrain().is_firm(ahead) =>
        {
            Some(Input::toward(side.sign(), 0))
        }
        _ => None,
    }
}
