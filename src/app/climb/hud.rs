//! What is drawn over the floor during play.

use super::{
    ClimbScreen, banner::draw_banner, hands::draw_hands, interruptions::demo_prompts,
    offer::draw_offer, pair, touch_pad::draw_touch_pad,
};
use crate::{
    base::{Px, Rect, TICKS_PER_SECOND},
    content::{GuardianKind, Stat, sprite},
    dungeon::FloorKind,
    input::{Control, Controls},
    motion::Action,
    render::{Canvas, Color, ink, text::BODY},
    sim::{Enemy, Player},
    ui::{Prompts, widgets},
    view::map,
};

pub fn draw(
    canvas: &mut Canvas,
    climb: &ClimbScreen,
    controls: &Controls,
    second_controls: Option<&Controls>,
    is_first_climb: bool,
    fraction: f32,
) {
    let world = climb.world();
    let in_first_room = is_first_climb
        && world.level().depth == 1
        && world.level().cell_of(world.hero.tile()) == world.level().cell_of(world.level().start);
    if world.has_left() {
        return;
    }
    draw_status(canvas, climb, controls, fraction, true);
    if in_first_room && !climb.is_piloted() && !controls.is_by_touch && world.partner().is_none() {
        // The rest is taught by hints, each when it first matters.
        Prompts::legend(&Control::SIDEWAYS, "Run")
            .keys(&[Control::Play(Action::Jump)], "Jump")
            .keys(&[Control::Pause], "All keys")
            .draw_footer(canvas, controls);
    }
    let has_no_prompt = |player: &Player| world.seen_by(player.id).usable().is_none();
    if world.players().iter().all(has_no_prompt) && !world.hero.is_down() {
        draw_banner(canvas, world, climb.age, is_first_climb);
        let hero =
            Px::from(world.hero.body.feet) - climb.scene.corner(canvas.area().centre(), fraction);
        let players = Vec::from_iter([controls].into_iter().chain(second_controls));
        climb.hints.draw(canvas, &players, Px::new(canvas.area().w / 2, hero.y));
    }
    if let Some(second) = second_controls.filter(|_| world.partner().is_some()) {
        pair::draw(canvas, climb, [controls, second], fraction);
    }
}

/// `has_menus` unless a room is being played by itself.
pub fn draw_status(
    canvas: &mut Canvas,
    climb: &ClimbScreen,
    controls: &Controls,
    fraction: f32,
    has_menus: bool,
) {
    let (world, screen) = (climb.world(), canvas.area());
    let has_pad = controls.is_by_touch && !climb.is_piloted();
    let notices_corner = match (world.partner(), world.level().kind) {
        (None, _) => Px::new(screen.w - if has_pad { 138 } else { 3 }, screen.h - 2),
        // Above the second player's hands is the floor of an arena.
        (Some(_), FloorKind::Guardian) => Px::new(screen.w - 3, screen.h / 2),
        (Some(_), _) => Px::new(screen.w - 3, screen.h - 56),
    };
    draw_readings(canvas, climb, notices_corner, screen.h);
    for (column, found) in
        (0..).zip(&world.hero.character.moves).filter(|_| world.partner().is_none())
    {
        canvas.icon(
            found.icon(),
            Px::new(if has_pad { 96 } else { 112 } + column * 18, screen.h - 12),
        );
    }
    if has_pad {
        draw_touch_pad(canvas, world, controls, has_menus);
    } else {
        draw_hands(canvas, world, controls);
    }
    if climb.is_piloted() {
        let is_in_a_bout = world.enemies().guardian().is_some() && world.enemies().is_disturbed();
        demo_prompts().draw(
            canvas,
            controls,
            Px::new(screen.w / 2, if is_in_a_bout { 30 } else { 13 }),
        );
    } else if world.outcome().is_none() && !world.hero.is_down() {
        draw_offer(canvas, world, controls, climb.scene.corner(screen.centre(), fraction), true);
    }
}

/// What one who only watches is shown too. The notices rise from `notices_corner`, at their right, and all keeps above `foot`.
pub fn draw_readings(canvas: &mut Canvas, climb: &ClimbScreen, notices_corner: Px, foot: i32) {
    let world = climb.world();
    let (width, is_pair) = (canvas.area().w, world.partner().is_some());
    let has_map = !matches!(world.level().kind, FloorKind::Guardian | FloorKind::Camp);
    for player in world.players() {
        let corner = Px::new([0, width - if has_map { 222 } else { 136 }][player.id.index()], 0);
        canvas.moved(corner, |canvas| draw_vitals(canvas, player, is_pair));
    }
    if has_map {
        map::draw_corner(canvas, world, &climb.graves);
    }
    if let Some(rule) = world.difficulty().rule {
        canvas.icon(
            rule.icon,
            if is_pair { Px::new(width - 13, 80) } else { Px::new(width - 92, 13) },
        );
    }
    let guardian = world.enemies().guardian().filter(|_| world.enemies().is_disturbed());
    let corner =
        if is_pair { Px::new(width / 2 - 70, foot - 13) } else { Px::new(width - 156, 17) };
    guardian.into_iter().for_each(|guardian| draw_guardian(canvas, guardian, corner));
    climb.rival.iter().for_each(|rival| rival.draw_times(canvas, climb.run()));
    climb.notices.draw(canvas, notices_corner);
}

/// Each of a pair has shorter bars, over a line of their colour, and only the first shows the purse.
fn draw_vitals(canvas: &mut Canvas, Player { id, character, .. }: &Player, is_pair: bool) {
    let growth_px = |most: i32| (most * 2 / 3).min(if is_pair { 70 } else { 110 });
    let back =
        Rect::new(0, 0, 66 + if is_pair { 70 } else { growth_px(character.stat(Stat::MaxHp)) }, 38);
    let pools = [
        (sprite!("ui/heart"), character.hp, Stat::MaxHp, ['q', 'p']),
        (sprite!("ui/mana"), character.mp, Stat::MaxMp, ['E', 'D']),
    ];
    canvas.fill(back, Color::of(ink::BLACK).faded(0.62));
    canvas.fill(
        Rect { y: back.bottom(), h: is_pair.into(), ..back },
        Color::of(ink::PLAYERS[id.index()]),
    );
    for (row, (icon, value, most, [light, dark])) in (0..).zip(pools) {
        let most = character.stat(most);
        let bar = Rect::new(15, 5 + row * 10, 24 + growth_px(most), 8);
        let filled = Rect { w: ((bar.w - 4) * value + most - 1) / most.max(1), ..bar.inset(2) };
        canvas.fill(bar.inset(1), Color::of('1'));
        canvas.fill(filled, Color::of(dark));
        canvas.fill(Rect { h: 2, ..filled }, Color::of(light));
        widgets::frame(canvas, sprite!("ui/bar"), bar);
        canvas.icon(icon, Px::new(4, bar.y));
        let text = value.to_string();
        BODY.outlined(
            canvas,
            &text,
            Px::new(bar.right() + 3 + BODY.width(&text) / 2, bar.y - 1),
            Color::of(ink::TEXT),
        );
    }
    let mut at = Px::new(4, 26);
    let numbers = [(sprite!("ui/exp"), character.level), (sprite!("ui/gold"), character.gold)];
    for (icon, value) in numbers.into_iter().take(2 - id.index()) {
        let text = value.to_string();
        canvas.icon(icon, at);
        BODY.outlined(
            canvas,
            &text,
            at.offset(11 + BODY.width(&text) / 2, 0),
            Color::of(ink::TEXT),
        );
        at.x += 14 + BODY.width(&text);
        if icon == sprite!("ui/exp") {
            canvas.fill(Rect::at(at.offset(0, 2), 26, 4), Color::of(ink::BLACK));
            canvas.fill(Rect::at(at.offset(1, 3), 24, 2), Color::of('3'));
            canvas.fill(
                Rect::at(at.offset(1, 3), 24 * character.exp / character.exp_needed(), 2),
                Color::of('w'),
            );
            at.x += 30;
        }
    }
    for (column, &(boon, left)) in (0..).zip(character.boons.iter()) {
        let at = Px::new(12 + column * 19, 47);
        canvas.icon(boon.icon, at);
        canvas.fill(
            Rect::at(at.offset(-8, 9), (16 * left / boon.ticks) as i32 + 1, 1),
            Color::of(boon.color),
        );
        if boon.is_wager || boon.counts_kills {
            let count = if boon.counts_kills { left } else { left.div_ceil(TICKS_PER_SECOND) };
            BODY.outlined(canvas, &count.to_string(), at.offset(0, 11), Color::of(ink::BRIGHT));
        }
    }
}

fn draw_guardian(canvas: &mut Canvas, guardian: &Enemy, corner: Px) {
    let bar = Rect::at(corner, 150, 8);
    canvas.fill(bar.inset(1), Color::of('1'));
    canvas.fill(
        Rect { w: (bar.w - 4) * guardian.hp / guardian.max_hp, ..bar.inset(2) },
        Color::of(match guardian.exposure_percent {
            ..100 => 'p',
            100 => ink::DANGER,
            _ => ink::GOLD,
        }),
    );
    let second_phase = bar.x + 2 + (bar.w - 4) * GuardianKind::SECOND_PHASE_PERCENT / 100;
    canvas.fill(Rect { x: second_phase, w: 1, ..bar.inset(2) }, Color::of(ink::BRIGHT));
    widgets::frame(canvas, sprite!("ui/bar"), bar);
    canvas.icon(sprite!("route/guardian"), Px::new(bar.x - 8, bar.centre().y - 1));
    BODY.outlined(
        canvas,
        &guardian.kind.name,
        Px::new(bar.centre().x, bar.y - 11),
        Color::of(ink::BRIGHT),
    );
}
