//! The route, drawn as the inside of the tower: a storey for each leg, a room for each node.

use image::RgbaImage;

use super::stars::draw_stars;
use crate::{
    base::{Px, Rect, TILE_PX, Ticks},
    content::{DEPTHS, Hero, Id, SpriteId, Theme, sprite},
    dungeon::{FloorKind, Node, ROUTE_UNIT, Route},
    render::{Canvas, Color, Paint, ink, rasterize, text::BODY},
};

pub const TOWER_WIDTH_PX: i32 = 224;
pub const STOREY_PX: i32 = 56;

/// From the left end of the tower's foot.
pub fn node_spot(node: &Node) -> Px {
    Px::new(node.place.0 * TOWER_WIDTH_PX / ROUTE_UNIT, -node.place.1 * STOREY_PX / ROUTE_UNIT - 4)
}

/// The hero is at node `here`, and is thinking of the nodes of `plan`.
pub fn draw_tower(
    canvas: &mut Canvas,
    route: &Route,
    (here, hero): (usize, Id<Hero>),
    plan: &[usize],
    tick: Ticks,
) {
    let (view, stone) = (canvas.view(), Theme::first());
    canvas.fill(view, Color::of(ink::BLACK));
    draw_stars(canvas, tick);
    let mut in_reach = vec![here];
    for (id, node) in route.nodes.iter().enumerate() {
        let [left, right] =
            [node.span.0, node.span.1].map(|edge| edge * TOWER_WIDTH_PX / ROUTE_UNIT);
        let (room, theme) = (
            Rect::new(left, -(node.leg as i32) * STOREY_PX, right - left, STOREY_PX),
            node.theme(),
        );
        canvas.fill(room, Color::of(ink::BLACK));
        let anchor = Px::new(id as i32 * 67 + (tick / 12 % 256) as i32, room.y - 70);
        canvas.tile(
            theme.sprites.far,
            room,
            anchor,
            Paint::PLAIN.tinted(Color([115, 115, 135, 255])),
        );
        canvas.tile(
            theme.sprites.rock_facing("n"),
            Rect { y: room.bottom() - 10, h: 10, ..room },
            Px::new(0, room.bottom() - 10),
            Paint::PLAIN,
        );
        canvas.tile(
            stone.sprites.pillar_middle,
            Rect::new(left - 3, room.y, 6, STOREY_PX - 10),
            Px::new(left - 8, room.y),
            Paint::PLAIN,
        );
        if in_reach.contains(&id) {
            in_reach.extend(route.onward(id));
        } else {
            canvas.fill(room, Color::of(ink::BLACK).faded(0.62));
        }
    }
    let summit = -STOREY_PX * route.nodes.last().map_or(0, |node| node.leg as i32);
    for x in [-TILE_PX, TOWER_WIDTH_PX] {
        canvas.tile(
            stone.sprites.rock_facing("ew"),
            Rect::new(x, summit, TILE_PX, -summit),
            Px::new(x, 0),
            Paint::PLAIN,
        );
    }
    for y in [summit - TILE_PX, 0] {
        canvas.tile(
            stone.sprites.rock_facing("ns"),
            Rect::new(-TILE_PX, y, TOWER_WIDTH_PX + 2 * TILE_PX, TILE_PX),
            Px::new(0, y),
            Paint::PLAIN,
        );
    }
    for &(from, to) in route.edges.iter().filter(|(from, _)| in_reach.contains(from)) {
        let [start, end] = [from, to].map(|id| node_spot(&route.nodes[id]));
        let is_planned = (from == here || plan.contains(&from)) && plan.contains(&to);
        let (thickness, color) = if is_planned { (2, ink::BRIGHT) } else { (1, '7') };
        canvas.line(start, end, thickness + 2, Color::of(ink::BLACK));
        canvas.line(start, end, thickness, Color::of(color));
    }
    for (id, node) in route.nodes.iter().enumerate().filter(|(id, _)| in_reach.contains(id)) {
        let at = node_spot(node);
        if id == here {
            canvas.draw(
                hero.twin_of(sprite!("hero/idle")),
                sprite!("hero/idle").looped(tick),
                Px::new(at.x, -(node.leg as i32 - 1) * STOREY_PX - 10),
                Paint::PLAIN,
            );
            continue;
        }
        if plan.contains(&id) {
            canvas.blob(at, 34, Paint::glowing(Color::of(ink::GOLD).faded(0.7)));
        }
        canvas.icon(
            if plan.contains(&id) { sprite!("ui/slot_chosen") } else { sprite!("ui/slot") },
            at.offset(-11, -11),
        );
        if plan.last() == Some(&id) {
            let pointer = sprite!("ui/pointer");
            canvas.draw(pointer, pointer.looped(tick), at.offset(-12, 3), Paint::PLAIN);
        }
        canvas.icon(icon_of(node), at);
        if node.is_turning {
            canvas.icon(sprite!("map/winch"), at.offset(10, 10));
        }
        if node.rule.is_some() {
            let spiral = sprite!("route/twisted");
            canvas.draw(spiral, spiral.looped(tick), at.offset(-10, -9), Paint::PLAIN);
        }
        node.theme()
            .element
            .into_iter()
            .for_each(|element| canvas.icon(element.icon(), at.offset(10, -9)));
    }
    for node in route.nodes.iter().filter(|node| node.span.0 == 0) {
        BODY.outlined(
            canvas,
            &node.leg.to_string(),
            Px::new(-8, -(node.leg as i32) * STOREY_PX + 20),
            Color::of(ink::TEXT),
        );
    }
}

fn icon_of(node: &Node) -> SpriteId {
    match node.kind {
        FloorKind::Floor if node.is_turning => sprite!("route/turning"),
        FloorKind::Floor => sprite!("route/floor"),
        FloorKind::Hollow => sprite!("route/hollow"),
        FloorKind::Den | FloorKind::Storm => sprite!("route/den"),
        FloorKind::Guardian => sprite!("route/guardian"),
        FloorKind::Camp => sprite!("route/camp"),
    }
}

/// The whole tower, as one sets out.
pub fn route_picture(route: &Route) -> RgbaImage {
    let height = STOREY_PX * *DEPTHS.end() as i32 + 2 * TILE_PX;
    let mut canvas = Canvas::new(Px::new(TOWER_WIDTH_PX + 2 * TILE_PX, height));
    canvas.seen_from(Px::new(-TILE_PX, TILE_PX - height), |canvas| {
        draw_tower(canvas, route, (0, Id::first()), &[], 0)
    });
    rasterize(&canvas)
}
