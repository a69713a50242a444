//! Enemies, and what is shown over their heads.

use std::f32::consts::{FRAC_PI_2, PI};

use super::{
    actors::{draw_ailments, draw_auras, trailing},
    guardians,
    parts::Parts,
    scenery::shine,
};
use crate::{
    base::{Px, Rect, Side, Ticks},
    content::{Gait, Glow, Rank, SpriteId, Terrain, Trait, sprite},
    render::{Canvas, Color, Paint, Rotation, ink, text::BODY},
    sim::{Act, Enemy, EnemyState, World},
};

/// A wind-up ends in a red flash this long.
const WARNING_TICKS: Ticks = 12;

pub(super) fn draw_enemies(
    canvas: &mut Canvas,
    world: &World,
    parts: Parts,
    fraction: f32,
    flashes: bool,
) {
    let near = canvas.view().inset(-48);
    for enemy in world.enemies().awake().iter().filter(|enemy| {
        near.contains(enemy.feet.into()) && !world.level().is_secret(enemy.feet.feet_tile())
    }) {
        let time = world.tick() + enemy.serial * 7;
        let bob = if matches!(enemy.gait, Gait::Walks | Gait::Crawls) {
            0.0
        } else {
            ((time % 6283) as f32 * 0.09).sin() * 2.0
        };
        let at = trailing(world, enemy.feet, enemy.velocity, fraction).offset(0, bob as i32);
        let (usual, flipped) = (enemy_frame(enemy, time), enemy.facing == Side::Left);
        let bout = world.bout().filter(|_| enemy.rank == Rank::Guardian);
        let (sprite, frame) = bout.map_or(usual, |bout| guardians::pose(bout, enemy, usual, time));
        if let Some((axle, radians)) = parts.turn_left_at(enemy.feet).filter(|_| enemy.riding > 0) {
            // It goes round with its wheel, and tumbles as it goes.
            let rise = enemy.kind.size_px.1 / 2;
            let middle =
                Px::rounded(Rotation::about(axle, radians).of(at.offset(0, -rise).exact()));
            canvas.turned(middle, 4.0 * radians, Rect::around(middle, 256, 256), |canvas| {
                canvas.draw(sprite, frame, middle.offset(0, rise), Paint::ACTOR.flipped(flipped));
            });
            continue;
        }
        if enemy.rank == Rank::Guardian {
            shine(
                canvas,
                at.offset(0, -enemy.kind.size_px.1 / 2),
                Glow { color: if enemy.is_enraged { 'q' } else { 'I' }, radius_px: 120 },
                0,
                time,
            );
        }
        let (radians, middle) =
            (tilt(enemy, world.terrain()), at.offset(0, -enemy.kind.size_px.1 / 2));
        canvas.turned(middle, radians, canvas.view(), |canvas| {
            draw_body(canvas, world, enemy, at, (sprite, frame), flashes)
        });
        draw_ailments(canvas, enemy.ailments.kinds(), at, time);
        draw_auras(canvas, &enemy.boons, at, time);
        if enemy.is_exposed() && enemy.rank != Rank::Guardian {
            draw_badges(canvas, enemy, at.offset(0, -enemy.kind.size_px.1 - 7), time);
        }
    }
}

fn draw_body(
    canvas: &mut Canvas,
    world: &World,
    enemy: &Enemy,
    at: Px,
    (sprite, frame): (SpriteId, usize),
    flashes: bool,
) {
    // Upside down, its own left is the floor's right.
    let flipped = (enemy.facing == Side::Left) != (tilt(enemy, world.terrain()) == PI);
    let is_warning =
        enemy.state == EnemyState::WindingUp && enemy.elapsed + WARNING_TICKS > enemy.step_ticks();
    let rim = if is_warning {
        Some(ink::DANGER)
    } else if enemy.rank == Rank::Guardian {
        // It has the colours of its lair.
        enemy.is_exposed().then_some('f')
    } else {
        (enemy.is_elite() && enemy.is_exposed()).then_some(ink::GOLD)
    };
    for (color, (dx, dy)) in
        rim.into_iter().flat_map(|color| [(-1, 0), (1, 0), (0, -1)].map(|step| (color, step)))
    {
        canvas.draw(
            sprite,
            frame,
            at.offset(dx, dy),
            Paint::flat(Color::of(color)).flipped(flipped),
        );
    }
    let paint = if enemy.state == EnemyState::Hidden { Paint::SCENERY } else { Paint::ACTOR };
    canvas.draw(sprite, frame, at, paint.flipped(flipped));
    let wash = match enemy.flash * Ticks::from(flashes) {
        0 => enemy.ailments.kinds().last().map(|ailment| {
            Color::of(ailment.color).faded(if enemy.rank == Rank::Guardian { 0.08 } else { 0.3 })
        }),
        // Under a stream of hits, a full flash would hide its wind-up, and one so large would hide the hero.
        flash if enemy.rank == Rank::Guardian => Some(Color::WHITE.faded(flash as f32 / 18.0)),
        flash if world.players().iter().any(|it| matches!(it.act, Act::Casting { .. })) => {
            Some(Color::WHITE.faded(flash as f32 / 12.0))
        }
        flash => Some(Color::WHITE.faded(flash as f32 / 5.0)),
    };
    wash.into_iter()
        .for_each(|color| canvas.draw(sprite, frame, at, Paint::flat(color).flipped(flipped)));
}

/// One that crawls has its feet on what it holds, and one that is overturned has them in the air.
fn tilt(enemy: &Enemy, terrain: &Terrain) -> f32 {
    let at = enemy.feet.feet_tile();
    match enemy.state {
        EnemyState::Staggered if enemy.kind.is(Trait::Shelled) => PI,
        EnemyState::Attacking | EnemyState::Staggered => 0.0,
        _ if enemy.gait != Gait::Crawls || terrain.bears_weight(at.below()) => 0.0,
        _ if terrain.bears_weight(at.above()) => PI,
        _ if terrain.is_solid(at.offset(-1, 0)) => FRAC_PI_2,
        _ if terrain.is_solid(at.offset(1, 0)) => -FRAC_PI_2,
        _ => 0.0,
    }
}

fn enemy_frame(enemy: &Enemy, time: Ticks) -> (SpriteId, usize) {
    let (attack, elapsed) = (enemy.attack(), enemy.elapsed);
    let sprites = &enemy.kind.sprites;
    let (windup, blow) = attack.pose.unwrap_or((sprites.windup, sprites.attack));
    let (sprite, played_once) = match enemy.state {
        _ if let Some(block) = sprites.block.filter(|_| enemy.blocking > 0) => {
            (block, Some((Ticks::from(enemy.blocking < 8), 2)))
        }
        EnemyState::Hidden => (sprites.hidden.unwrap_or(sprites.idle), None),
        EnemyState::WindingUp => (windup, Some((elapsed, enemy.step_ticks() * 2 / 3))),
        EnemyState::Attacking => (blow, (!blow.is_loop()).then(|| (elapsed, enemy.step_ticks()))),
        EnemyState::Staggered => (sprites.idle, Some((0, 1))),
        _ if enemy.velocity.steps().0 > 20 => (sprites.moving, None),
        _ => (sprites.idle, None),
    };
    (
        sprite,
        played_once
            .map_or(sprite.looped(time), |(elapsed, duration)| sprite.once(elapsed, duration)),
    )
}

/// Health, element and rank, over its head.
fn draw_badges(canvas: &mut Canvas, enemy: &Enemy, at: Px, time: Ticks) {
    let is_wounded = enemy.hp < enemy.max_hp;
    if is_wounded {
        let bar = Rect::around(at, 20, 4);
        canvas.fill(bar, Color::of(ink::BLACK));
        canvas.fill(
            Rect { w: (18 * enemy.hp / enemy.max_hp).max(1), ..bar.inset(1) },
            Color::of(ink::DANGER),
        );
        enemy
            .kind
            .element
            .into_iter()
            .for_each(|element| canvas.icon(element.icon(), at.offset(-15, 0)));
    }
    if enemy.is_elite() {
        let crown = sprite!("fx/elite_crown");
        canvas.draw(
            crown,
            crown.looped(time),
            at.offset(0, if is_wounded { -3 } else { 3 }),
            Paint::PLAIN,
        );
    }
    if let Some(affix) = enemy.affix {
        canvas.icon(affix.icon, at.offset(if is_wounded { 16 } else { 12 }, -1));
        // Once the fight is on, the name would be lost among the numbers.
        if !is_wounded {
            BODY.outlined(canvas, &affix.name, at.offset(0, -18), Color::of(ink::GOLD));
        }
    }
    if enemy.stolen > 0 {
        let coin = sprite!("pickup/coin");
        canvas.draw(coin, coin.looped(time), at.offset(0, -10), Paint::PLAIN);
    }
}
