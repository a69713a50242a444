//! Props, loot and strikes.

use super::scenery::shine;
use crate::{
    base::{Point, Px, Rect, Side, Ticks},
    content::{Ailment, Flight, Glow, Id, sprite},
    render::{Canvas, Color, Paint, ink, text::TINY},
    sim::{Boons, Find, Loot, PlayerId, Prop, PropKind, Strike, Viewpoint, World},
};

const OPENING_TICKS: Ticks = 16;
const TOSS_TICKS: Ticks = 22;

/// Where something that moves at `velocity` was, a fraction of the way through the last tick.
pub(super) fn trailing(world: &World, at: Point, velocity: Point, fraction: f32) -> Px {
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
            (PropKind::Encounter(it), false) => (it.sprites.0, Some(('J', 56))),
            (PropKind::Encounter(it), true) => (it.sprites.1, None),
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

pub(super) fn draw_player_number(canvas: &mut Canvas, id: PlayerId, top_middle: Px) {
    TINY.outlined(canvas, id.number(), top_middle, Color::of(ink::PLAYERS[id.index()]));
}

pub(super) fn draw_loot(canvas: &mut Canvas, world: Viewpoint, fraction: f32) {
    for Find { item, place, from, dropped_at, price, owner } in world.finds() {
        let flown = ((world.tick() - dropped_at) as f32 / TOSS_TICKS as f32).min(1.0);
        let height = (flown * std::f32::consts::PI).sin() * 24.0
            + 2.0
            + ((world.tick() % 6283) as f32 * 0.08).sin() * 1.5;
        let at = Px::between(*from, place.centre(), flown).offset(0, -height as i32);
        let color = Color::of(item.rarity().map_or('f', |rarity| rarity.color));
        canvas.light(at, 40, color.faded(0.5));
        canvas.blob(at, 16, Paint::glowing(color.faded(0.45)));
        canvas.icon(item.icon(), at.offset(0, if *price > 0 { -8 } else { 0 }));
        if let Some(owner) = owner.filter(|_| world.partner().is_some()) {
            draw_player_number(canvas, owner, at.offset(0, -15));
        }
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

/// A cloud or a blast would hide a hero who stands in it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum StrikeLayer {
    BehindHeroes,
    InFront,
}

/// A mark on the ground would be lost under the feet of the one that it is meant for.
fn draw_warning_beam(canvas: &mut Canvas, feet: Px, width: i32, due: f32) {
    const BANDS: i32 = 8;
    for band in 0..BANDS {
        let color =
            Color::of(ink::DANGER).faded((0.6 + 0.4 * due) * (BANDS - band) as f32 / BANDS as f32);
        let area = Rect::around(feet.offset(0, -4 - 8 * band), width, 8);
        canvas.fill(area, color.faded(0.3));
        [area.x, area.right() - 1]
            .into_iter()
            .for_each(|x| canvas.fill(Rect { x, w: 1, ..area }, color));
    }
}

pub(super) fn draw_cord(canvas: &mut Canvas, from: Px, to: Px, color: char) {
    canvas.line(from, to, 5, Color::of(ink::BLACK));
    canvas.line(from, to, 3, Color::of(color));
}

pub(super) fn draw_strikes(canvas: &mut Canvas, world: &World, fraction: f32, layer: StrikeLayer) {
    let is_due = |strike: &&Strike| {
        let is_behind = strike.kind.flight == Flight::Still && strike.kind.damage_percent > 0;
        strike.delay == 0 && is_behind == (layer == StrikeLayer::BehindHeroes)
    };
    for strike in world.strikes().iter().filter(is_due) {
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
        if sprite == sprite!("fx/warning") {
            draw_warning_beam(canvas, feet, kind.size_px.0, strike.age as f32 / kind.ticks as f32);
        }
        if let Some(color) = kind.tether {
            let root = Px::from(strike.anchored(strike.cause.feet));
            draw_cord(canvas, sprite.placed_on(root, kind.size_px.1), at, color);
        }
        if kind.is_tiled {
            let area =
                Rect::around(feet.offset(0, -kind.size_px.1 / 2), kind.size_px.0, kind.size_px.1);
            let source = sprite.source(frame + feet.x as usize / 32);
            canvas.tile_source(source, area, area.corner(), paint.faded(0.85));
        } else if let Flight::Angled(ahead, up) = kind.flight {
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
