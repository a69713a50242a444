//! What is drawn over the floor during play.

use super::climb::Climb;
use crate::{
    base::Ticks,
    content::{Burden, Stat},
    dungeon::FloorKind,
    motion::Action,
    sim::{Character, Enemy, Item, Prop, PropKind, Usable, World},
    view::{
        Canvas, Card, Color, Control, Controls, Paint, Px, Rect, ink, map, sprite,
        text::{BODY, HEADING, TINY},
        widgets::{self, Prompt},
    },
};

pub(super) const BANNER_TICKS: Ticks = 190;
const CARD_WIDTH_PX: i32 = 250;
const USE: [Control; 1] = [Control::Play(Action::Interact)];

pub(super) fn draw(
    canvas: &mut Canvas,
    climb: &Climb,
    controls: &Controls,
    is_first_climb: bool,
    fraction: f32,
) {
    let world = climb.world();
    let in_first_room = is_first_climb
        && world.depth == 1
        && world.cell_of(world.hero_tile()) == world.cell_of(world.start);
    if world.has_left() {
        return;
    }
    draw_status(canvas, climb, controls, fraction);
    if in_first_room && !climb.is_piloted() {
        // The rest is taught by hints, each when it first matters.
        let first_steps: [Prompt; 3] = [
            (&Control::SIDEWAYS, "Run"),
            (&[Control::Play(Action::Jump)], "Jump"),
            (&[Control::Pause], "All keys"),
        ];
        widgets::footer(canvas, controls, &first_steps);
    }
    if world.usable().is_none() {
        draw_banner(canvas, world, climb.age, is_first_climb);
        let hero =
            Px::from(world.hero.body.feet) - climb.scene.corner(canvas.area().centre(), fraction);
        climb.hints.draw(canvas, controls, Px::new(canvas.area().w / 2, hero.y));
    }
}

pub(super) fn draw_status(canvas: &mut Canvas, climb: &Climb, controls: &Controls, fraction: f32) {
    let (world, screen) = (climb.world(), canvas.area());
    draw_vitals(canvas, &world.character);
    map::draw_corner(canvas, world, &climb.graves);
    draw_hands(canvas, world, controls);
    if let Some(rule) = world.character.terms.rule {
        canvas.icon(&rule.icon, Px::new(screen.w - 92, 13));
    }
    world.guardian().into_iter().for_each(|guardian| draw_guardian(canvas, guardian));
    climb.notices.draw(canvas, Px::new(screen.w - 3, screen.h - 2));
    if climb.is_piloted() {
        widgets::prompts(canvas, controls, &[(&[], "Demo")], Px::new(screen.w / 2, 5));
    } else if let Some(usable) = world.usable().filter(|_| world.outcome.is_none()) {
        draw_offer(canvas, world, controls, usable, climb.scene.corner(screen.centre(), fraction));
    }
}

fn draw_vitals(canvas: &mut Canvas, character: &Character) {
    let pools = [
        ("ui/heart", character.hp, Stat::MaxHp, ['q', 'p']),
        ("ui/mana", character.mp, Stat::MaxMp, ['E', 'D']),
    ];
    canvas.fill(
        Rect::new(0, 0, 66 + (character.stat(Stat::MaxHp) * 2 / 3).min(110), 38),
        Color::of(ink::BLACK).faded(0.62),
    );
    for (row, (icon, value, most, [light, dark])) in (0..).zip(pools) {
        let most = character.stat(most);
        let bar = Rect::new(15, 5 + row * 10, 24 + (most * 2 / 3).min(110), 8);
        let filled = Rect { w: ((bar.w - 4) * value + most - 1) / most, ..bar.inset(2) };
        canvas.fill(bar.inset(1), Color::of('1'));
        canvas.fill(filled, Color::of(dark));
        canvas.fill(Rect { h: 2, ..filled }, Color::of(light));
        widgets::frame(canvas, "ui/bar", bar);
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
    for (icon, value) in [("ui/exp", character.level), ("ui/gold", character.gold)] {
        let text = value.to_string();
        canvas.icon(icon, at);
        BODY.outlined(
            canvas,
            &text,
            at.offset(11 + BODY.width(&text) / 2, 0),
            Color::of(ink::TEXT),
        );
        at.x += 14 + BODY.width(&text);
        if icon == "ui/exp" {
            canvas.fill(Rect::at(at.offset(0, 2), 26, 4), Color::of(ink::BLACK));
            canvas.fill(Rect::at(at.offset(1, 3), 24, 2), Color::of('3'));
            canvas.fill(
                Rect::at(at.offset(1, 3), 24 * character.exp / character.exp_needed(), 2),
                Color::of('w'),
            );
            at.x += 30;
        }
    }
    for (column, &(boon, left)) in (0..).zip(&character.boons) {
        let at = Px::new(12 + column * 19, 47);
        canvas.icon(&boon.icon, at);
        canvas.fill(
            Rect::at(at.offset(-8, 9), (16 * left / boon.ticks) as i32 + 1, 1),
            Color::of(boon.color),
        );
    }
}

fn draw_guardian(canvas: &mut Canvas, guardian: &Enemy) {
    let bar = Rect::around(Px::new(canvas.area().w / 2, canvas.area().h - 10), 180, 8);
    canvas.fill(bar.inset(1), Color::of('1'));
    canvas.fill(
        Rect { w: (bar.w - 4) * guardian.hp / guardian.max_hp, ..bar.inset(2) },
        Color::of(ink::DANGER),
    );
    for &(percent, _) in guardian.kind.phases.iter().filter(|(percent, _)| *percent < 100) {
        canvas.fill(
            Rect { x: bar.x + 2 + (bar.w - 4) * percent / 100, w: 1, ..bar.inset(2) },
            Color::of(ink::BRIGHT),
        );
    }
    widgets::frame(canvas, "ui/bar", bar);
    canvas.icon("route/guardian", Px::new(bar.x - 8, bar.centre().y - 1));
    BODY.outlined(
        canvas,
        &guardian.kind.name,
        Px::new(bar.centre().x, bar.y - 11),
        Color::of(ink::BRIGHT),
    );
}

/// The weapon, the spells and the flask, each under its key.
fn draw_hands(canvas: &mut Canvas, world: &World, controls: &Controls) {
    let character = &world.character;
    let spell = |slot: usize| {
        character.spells[slot].map(|spell| {
            let waiting = if spell.is_sustained {
                0
            } else {
                18 * world.hero.cooldowns[slot] / spell.cooldown
            };
            (
                spell.row().icon.as_str(),
                Some(spell.mp),
                if character.mp < spell.mp || character.terms.has(Burden::NoSpells) {
                    18
                } else {
                    waiting.min(18) as i32
                },
            )
        })
    };
    let slots = [
        (Action::Attack, Some((character.weapon.class.row().icon.as_str(), None, 0))),
        (Action::FirstSpell, spell(0)),
        (Action::SecondSpell, spell(1)),
        (
            Action::Drink,
            Some((
                "icon/flask",
                Some(character.draughts),
                if character.draughts == 0 || character.terms.has(Burden::NoFlask) {
                    18
                } else {
                    0
                },
            )),
        ),
    ];
    for (column, (action, held)) in (0..).zip(slots) {
        let slot = Rect::new(4 + column * 24, canvas.area().h - 26, 22, 22);
        canvas.icon("ui/slot", slot.corner());
        let Some((icon, number, shaded_px)) = held else { continue };
        canvas.icon(icon, slot.centre());
        canvas.fill(Rect { h: shaded_px, ..slot.inset(2) }, Color::of(ink::BLACK).faded(0.7));
        if let Some(number) = number {
            let color = if action == Action::Drink { ink::TEXT } else { 'E' };
            TINY.outlined(
                canvas,
                &number.to_string(),
                slot.corner().offset(17, 15),
                Color::of(color),
            );
        }
        let key = BODY.fitted(&controls.label(Control::Play(action)), 23);
        BODY.outlined(canvas, &key, slot.corner().offset(11, -9), Color::of('7'));
    }
}

fn draw_offer(canvas: &mut Canvas, world: &World, controls: &Controls, usable: Usable, corner: Px) {
    let (place, rise_px, verb) = match usable {
        Usable::Exit => {
            (world.exit, 72, if world.is_exit_barred() { "Barred" } else { "Climb on" })
        }
        Usable::Prop(index) => {
            let Prop { kind, place, .. } = world.props[index];
            match kind {
                PropKind::Seal if world.guards_left() > 0 => (place, 54, "Guarded"),
                PropKind::Seal => (place, 54, "Break the seal"),
                PropKind::Campfire => {
                    (place, 54, "Heal and fill the flask, but give up the shrine's two levels")
                }
                PropKind::Shrine => (place, 60, "Gain two levels, but give up resting at the fire"),
                _ => (place, 46, "Open"),
            }
        }
        // In a fight, a card would hide too much.
        Usable::Find(index) if !world.is_calm() => (world.finds[index].place, 46, "Take"),
        Usable::Find(index) => {
            let item = &world.finds[index].item;
            let worn = world.character.worn_in_place_of(item);
            let card = Card::of(item, worn.as_ref());
            let top =
                (Px::from(world.hero.body.feet).y - corner.y - 52 - card.height(CARD_WIDTH_PX))
                    .max(2);
            let area = card.draw(
                canvas,
                Px::new((canvas.area().w - CARD_WIDTH_PX) / 2, top),
                CARD_WIDTH_PX,
            );
            let (take, equip) = match world.finds[index].price {
                0 => ("Take".to_owned(), "Equip"),
                price => (format!("Buy for {price} gold"), "Buy and equip"),
            };
            let choices: [Prompt; 2] = [(&USE, &take), (&[Control::Play(Action::Up)], equip)];
            let shown = if worn.is_some()
                || matches!(item, Item::Tome(_)) && world.character.spells[1].is_some()
            {
                2
            } else {
                1
            };
            return widgets::prompts(
                canvas,
                controls,
                &choices[..shown],
                Px::new(area.centre().x, area.bottom() + 3),
            );
        }
    };
    let (over, margin) =
        ((Px::from(place.floor()) - corner).offset(0, -rise_px), BODY.width(verb) / 2 + 12);
    widgets::prompts(
        canvas,
        controls,
        &[(&USE, verb)],
        Px::new(over.x.min(canvas.area().w - margin).max(margin), over.y),
    );
}

fn draw_banner(canvas: &mut Canvas, world: &World, age: Ticks, is_first_climb: bool) {
    // In a camp it would hide the wares, and in a fight the foes.
    let age = if world.kind == FloorKind::Camp {
        age * 2
    } else if world.is_calm() || !world.is_disturbed {
        age
    } else {
        BANNER_TICKS
    };
    let opacity = BANNER_TICKS.saturating_sub(age).min(age) as f32 / 24.0;
    if opacity > 0.0 {
        let top = Px::new(canvas.area().w / 2, 22);
        for dx in [-50, 0, 50] {
            canvas.blob(
                top.offset(dx, 18),
                56,
                Paint::PLAIN.tinted(Color::of(ink::BLACK).faded(0.85).faded(opacity)),
            );
        }
        BODY.outlined(canvas, &world.name(), top, Color::of('7').faded(opacity));
        HEADING.outlined(
            canvas,
            world.guardian().map_or(&world.theme.title, |guardian| &guardian.kind.row().name),
            top.offset(0, 12),
            Color::of(ink::BRIGHT).faded(opacity),
        );
        canvas.draw(sprite("ui/divider"), 0, top.offset(0, 31), Paint::PLAIN.faded(opacity));
        let rule = world.character.terms.rule.map(|rule| rule.summary());
        let seal = world.seal().map(|_| "A seal bars the exit".to_owned());
        let premise = (is_first_climb && world.depth == 1)
            .then(|| "Twelve floors up, the Coil turns the tower. Climb, and stop it.".to_owned());
        for (row, line) in (0..).zip(rule.iter().chain(&seal).chain(&premise)) {
            BODY.outlined(
                canvas,
                line,
                top.offset(0, 38 + row * BODY.line_px),
                Color::of('K').faded(opacity),
            );
        }
    }
}
