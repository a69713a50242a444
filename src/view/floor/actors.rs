//! Enemies, props, loot and strikes.

use super::{parts::Parts, scenery::shine};
use crate::{
    base::{Point, Px, Rect, Side, Ticks},
    content::{Ailment, Flight, Gait, Glow, Id, Rank, SpriteId, sprite},
    render::{Canvas, Color, Paint, Turn, ink, text::TINY},
    sim::{Act, Boons, Enemy, EnemyState, Find, Loot, Prop, PropKind, Viewpoint, World},
};

const OPENING_TICKS: Ticks = 16;
const TOSS_TICKS: Ticks = 22;
/// A wind-up ends in a red flash this long.
const WARNING_TICKS: Ticks = 12;

/// Where something that moves at `velocity` was, a fraction of the way through the last tick.
fn trailing(world: &World, at: Point, velocity: Point, fraction: f32) -> Px {
    if world.is_frozen() || world.outcome().is_some() {
        at.into()
    } else {
        Px::between(at - velocity, at, fraction)
    }
}

pub(super) fn draw_props(canvas: &mut Canvas, world: &World) {
    let near = canvas.view().inset(-80);
    for &Prop { kind, place, blows, used_at } in world.props().iter().filter(|prop| {
        near.contains(Px::corner_of(prop.place)) && !world.level().is_secret(prop.place)
    }) {
        let at = Px::from(place.floor());
        let (sprite, glow) = match (kind, used_at.is_some()) {
            (PropKind::Chest { is_secret }, is_open) => (
                if is_secret { sprite!("prop/chest_rare") } else { sprite!("prop/chest") },
                (!is_open).then_some(('m', 34)),
            ),
            (PropKind::Node(node), _) => (node.sprite, None),
            (PropKind::Pot, false) => (sprite!("prop/pot"), None),
            (PropKind::Pot, true) => continue,
            (PropKind::Waystone, false) => (sprite!("prop/waystone"), None),
            (PropKind::Waystone, true) => (sprite!("prop/waystone_lit"), Some(('D', 64))),
            (PropKind::Seal, false) => (sprite!("prop/seal"), Some(('I', 96))),
            (PropKind::Seal, true) => (sprite!("prop/seal_broken"), None),
            (PropKind::Campfire, false) => (sprite!("prop/campfire"), Some(('m', 120))),
            (PropKind::Campfire, true) => (sprite!("prop/campfire_out"), None),
            (PropKind::Shrine, false) => (sprite!("prop/shrine"), Some(('E', 80))),
            (PropKind::Shrine, true) => (sprite!("prop/shrine_spent"), None),
            (PropKind::Merchant, _) => (sprite!("prop/merchant"), Some(('m', 60))),
            (PropKind::Pedestal, _) => (sprite!("prop/pedestal"), None),
        };
        let frame = match kind {
            PropKind::Chest { .. } => {
                used_at.map_or(0, |tick| sprite.once(world.tick() - tick + 4, OPENING_TICKS))
            }
            PropKind::Node(_) => blows.into(),
            PropKind::Pot => place.x as usize,
            _ => sprite.looped(world.tick()),
        };
        if let Some((color, radius_px)) = glow {
            shine(
                canvas,
                at.offset(0, -14),
                Glow { color, radius_px },
                place.x as usize,
                world.tick(),
            );
        }
        canvas.draw(sprite, frame, at, Paint::ACTOR);
        let glint = (world.tick() + place.x as Ticks * 37) % 110;
        if matches!(kind, PropKind::Node(_)) && used_at.is_none() && glint < 20 {
            let twinkle = sprite!("fx/twinkle");
            canvas.draw(twinkle, twinkle.once(glint, 20), at.offset(3, -11), Paint::PLAIN);
        }
    }
}

pub(super) fn draw_loot(canvas: &mut Canvas, world: Viewpoint, fraction: f32) {
    for Find { item, place, from, dropped_at, price } in world.finds() {
        let flown = ((world.tick() - dropped_at) as f32 / TOSS_TICKS as f32).min(1.0);
        let height = (flown * std::f32::consts::PI).sin() * 24.0
            + 2.0
            + ((world.tick() % 6283) as f32 * 0.08).sin() * 1.5;
        let at = Px::between(*from, place.centre(), flown).offset(0, -height as i32);
        let color = Color::of(item.rarity().map_or('f', |rarity| rarity.color));
        canvas.light(at, 40, color.faded(0.5));
        canvas.blob(at, 16, Paint::glowing(color.faded(0.45)));
        canvas.icon(item.icon(), at.offset(0, if *price > 0 { -8 } else { 0 }));
        if *price > 0 {
            let color =
                Color::of(if *price <= world.hero.character.gold { ink::GOLD } else { ink::QUIET });
            TINY.outlined(
                canvas,
                &price.to_string(),
                Px::from(place.floor()).offset(0, -36),
                color,
            );
        }
    }
    for pickup in world.pickups() {
        let sprite = match pickup.loot {
            Loot::Gold(_) => sprite!("pickup/coin"),
            Loot::Exp(_) => sprite!("pickup/exp"),
            Loot::Mana(_) => sprite!("pickup/mana"),
            Loot::Resource(resource) => resource.icon,
        };
        canvas.draw(
            sprite,
            sprite.looped(pickup.age),
            trailing(&world, pickup.at, pickup.velocity, fraction),
            Paint::PLAIN,
        );
    }
}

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
        let bob = if enemy.kind.gait == Gait::Walks {
            0.0
        } else {
            ((time % 6283) as f32 * 0.09).sin() * 2.0
        };
        let at = trailing(world, enemy.feet, enemy.velocity, fraction).offset(0, bob as i32);
        let ((sprite, frame), flipped) = (enemy_frame(enemy, time), enemy.facing == Side::Left);
        if let Some((axle, radians)) = parts.turn_left_at(enemy.feet).filter(|_| enemy.riding > 0) {
            // It goes round with its wheel, and tumbles as it goes.
            let rise = enemy.kind.size_px.1 / 2;
            let middle = Px::rounded(Turn::about(axle, radians).of(at.offset(0, -rise).exact()));
            canvas.turned(middle, 4.0 * radians, Rect::around(middle, 256, 256), |canvas| {
                canvas.draw(sprite, frame, middle.offset(0, rise), Paint::ACTOR.flipped(flipped));
            });
            continue;
        }
        let is_warning = enemy.state == EnemyState::WindingUp
            && enemy.elapsed + WARNING_TICKS > enemy.step_ticks();
        if enemy.rank == Rank::Guardian {
            shine(
                canvas,
                at.offset(0, -enemy.kind.size_px.1 / 2),
                Glow { color: if enemy.is_in_last_phase() { 'q' } else { 'I' }, radius_px: 120 },
                0,
                time,
            );
        }
        let rim = if is_warning {
            Some(ink::DANGER)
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
            0 => enemy.ailments.kinds().last().map(|ailment| Color::of(ailment.color).faded(0.3)),
            // Under a stream of hits, a full flash would hide its wind-up.
            flash if world.players().iter().any(|it| matches!(it.act, Act::Casting { .. })) => {
                Some(Color::WHITE.faded(flash as f32 / 12.0))
            }
            flash => Some(Color::WHITE.faded(flash as f32 / 5.0)),
        };
        wash.into_iter()
            .for_each(|color| canvas.draw(sprite, frame, at, Paint::flat(color).flipped(flipped)));
        draw_ailments(canvas, enemy.ailments.kinds(), at, time);
        draw_auras(canvas, &enemy.boons, at, time);
        if enemy.is_exposed() && enemy.rank != Rank::Guardian {
            draw_badges(canvas, enemy, at.offset(0, -enemy.kind.size_px.1 - 7), time);
        }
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
        EnemyState::Attacking => (blow, Some((elapsed, enemy.step_ticks()))),
        EnemyState::Staggered => (sprites.idle, Some((0, 1))),
        _ if enemy.velocity.x.0.abs() > 20 => (sprites.moving, None),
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
}

pub(super) fn draw_auras(canvas: &mut Canvas, boons: &Boons, feet: Px, time: Ticks) {
    for aura in boons.iter().filter_map(|(boon, _)| boon.aura) {
        canvas.draw(aura, aura.looped(time), feet.offset(0, -12), Paint::PLAIN);
    }
}

pub(super) fn draw_ailments(
    canvas: &mut Canvas,
    ailments: impl Iterator<Item = Id<Ailment>>,
    feet: Px,
    time: Ticks,
) {
    for sprite in ailments.map(|ailment| ailment.sprite) {
        canvas.draw(
            sprite,
            sprite.looped(time),
            sprite.placed_on(feet.offset(0, -4), 16),
            Paint::PLAIN,
        );
    }
}

pub(super) fn draw_strikes(canvas: &mut Canvas, world: &World, fraction: f32) {
    for strike in world.strikes().iter().filter(|strike| strike.delay == 0) {
        let (kind, feet) =
            (strike.kind.row(), trailing(world, strike.feet, strike.velocity, fraction));
        let Some(sprite) = kind.sprite else { continue };
        let frame = if sprite.is_loop() {
            sprite.looped(strike.age)
        } else {
            sprite.once(strike.age, kind.ticks)
        };
        let heading = Side::of(strike.velocity.x.signum()).unwrap_or(strike.cause.facing);
        let left = ((kind.ticks - strike.age) as f32 / 8.0).min(1.0);
        let paint = Paint::PLAIN.flipped(heading == Side::Left).faded(if sprite.is_loop() {
            left
        } else {
            1.0
        });
        let at = sprite.placed_on(feet, kind.size_px.1);
        if let Flight::Angled(ahead, up) = kind.flight {
            let tilt = (-up.0 as f32).atan2(ahead.0 as f32) * heading.sign() as f32;
            canvas
                .turned(at, tilt, Rect::around(at, 64, 64), |it| it.draw(sprite, frame, at, paint));
        } else {
            canvas.draw(sprite, frame, at, paint);
        }
        if let Some(glow) = kind.glow {
            canvas.light(
                feet.offset(0, -kind.size_px.1 / 2),
                glow.radius_px,
                Color::of(glow.color).faded(0.6 * left),
            );
        }
    }
}
