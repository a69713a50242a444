//! The pilot's fighting: it stands its ground against what is on its own ledge.

use crate::{
    base::{Bounds, Side, Sub, px},
    content::{Flight, Stat},
    motion::{Action, Input, Stance},
    sim::{Enemy, Mind, World, can_see},
};

const NOTICE_RANGE: Sub = px(110);
const LEVEL_RANGE: Sub = px(24);
const DRINK_BELOW_PERCENT: i32 = 40;
/// It rolls this many ticks before a blow lands.
const DODGE_LEAD: u32 = 5;

/// `None` if there is nothing to fight from here.
pub(super) fn input(world: &World) -> Option<Input> {
    let (body, character) = (&world.hero.body, &world.character);
    if body.stance != Stance::Ground {
        return None;
    }
    let has_ground = |side: Side, tiles| {
        (1..=tiles)
            .all(|n| world.terrain.is_standing_place(world.hero_tile().offset(side.sign() * n, 0)))
    };
    let threat = world.strikes.iter().filter(|strike| strike.is_hostile()).find_map(|strike| {
        let velocity = world
            .horde
            .awake
            .iter()
            .find(|enemy| {
                Some(enemy.serial) == strike.cause.owner && strike.kind.flight == Flight::Held
            })
            .map_or(strike.velocity, |holder| holder.velocity);
        let Bounds { left, right, top, bottom } = strike.bounds();
        let ahead = velocity * DODGE_LEAD as i32;
        let soon = Bounds {
            left: left + ahead.x,
            right: right + ahead.x,
            top: top + ahead.y,
            bottom: bottom + ahead.y,
        };
        Side::of(-velocity.x.signum())
            .filter(|&way| soon.overlaps(world.hero.hurt_box()) && has_ground(way, 2))
    });
    if let Some(way) = threat {
        return Some(Input::toward(way.sign(), 0).pressing(Action::Roll));
    }
    let offset = |enemy: &Enemy| enemy.bounds().centre() - world.hero.chest();
    let is_near = |enemy: &&Enemy| {
        let off = offset(enemy);
        enemy.is_exposed()
            && off.x.abs() < NOTICE_RANGE
            && off.y.abs() < LEVEL_RANGE
            && can_see(&world.terrain, world.hero.chest(), enemy.bounds().centre())
    };
    let is_low = character.hp * 100 < character.stat(Stat::MaxHp) * DRINK_BELOW_PERCENT;
    let drink = (is_low && character.draughts > 0).then_some(Input::NONE.pressing(Action::Drink));
    let Some(foe) =
        world.horde.awake.iter().filter(is_near).min_by_key(|enemy| offset(enemy).x.abs())
    else {
        return drink;
    };
    let (distance, side) = (
        offset(foe).x.abs() - foe.kind.size().half_width + px(7),
        Side::of(offset(foe).x.signum()).unwrap_or(body.facing),
    );
    let is_about_to_strike =
        foe.mind == Mind::WindingUp && foe.elapsed + DODGE_LEAD >= foe.attack().windup;
    let escape = [side, side.opposite()].into_iter().find(|&way| has_ground(way, 4));
    if let Some(way) = escape.filter(|_| is_about_to_strike && distance < px(56)) {
        return Some(Input::toward(way.sign(), 0).pressing(Action::Roll));
    }
    if drink.is_some() && foe.mind == Mind::Recovering {
        return drink;
    }
    let turn = Input::toward(if side == body.facing { 0 } else { side.sign() }, 0);
    let strike = character.weapon.class.combo[0].strike;
    let reach = if strike.flight == Flight::Held {
        px(strike.offset_px.0 + strike.size_px.0 / 2 + 4)
    } else {
        NOTICE_RANGE
    };
    let has_mana =
        character.spells[0].is_some_and(|spell| spell.is_offensive && character.mp >= spell.mp);
    if distance <= reach && !(has_mana && foe.blocks(side)) {
        Some(turn.holding(Action::Attack))
    } else if has_mana {
        Some(turn.holding(Action::FirstSpell))
    } else {
        has_ground(side, 1).then_some(Input::toward(side.sign(), 0))
    }
}
