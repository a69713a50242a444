//! Between floors: choosing the way on.

use super::{Next, Overlay, Pause};
use crate::{
    base::Ticks,
    campaign::Run,
    content::{Element, Matchup},
    dungeon::{FloorKind, Node},
    sim::Character,
    view::{
        Canvas, Control, Controls, Px, Rect, ink,
        text::{BODY, HEADING},
        tower::{STOREY_PX, TOWER_WIDTH_PX, draw_tower, node_spot},
        widgets,
    },
};

const SCROLL_PX_PER_TICK: i32 = 4;

#[derive(Default)]
pub(in crate::app) struct RouteScreen {
    /// Among the ways on.
    chosen: usize,
    looking_up_px: i32,
}

impl RouteScreen {
    pub fn update(&mut self, controls: &Controls, run: &Run, screen: Rect, ticks: Ticks) -> Next {
        let ((route, here), corner) = (run.whereabouts(), self.corner(run, screen));
        let ways = route.onward(here);
        let pointed = controls.pointing_at(
            ways.iter().map(|&id| Rect::around(node_spot(&route.nodes[id]) - corner, 26, 26)),
        );
        self.chosen = pointed.unwrap_or(
            self.chosen.saturating_add_signed(controls.menu_step().x as isize).min(ways.len() - 1),
        );
        let scroll = controls.devices().wheel * STOREY_PX / 2
            - controls.held_direction().y * SCROLL_PX_PER_TICK * ticks as i32;
        let above = route.nodes.last().map_or(0, |top| top.leg - run.world.depth) as i32;
        self.looking_up_px = (self.looking_up_px + scroll).clamp(0, (above - 2).max(0) * STOREY_PX);
        if controls.pressed(Control::Confirm)
            || controls.pressed(Control::Click) && pointed.is_some()
        {
            Next::Ascend(ways[self.chosen])
        } else if controls.pressed(Control::Pause) {
            Next::Open(Overlay::Pause(Pause::in_tower()))
        } else {
            Next::Stay
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, run: &Run, controls: &Controls, tick: Ticks) {
        let (route, here) = run.whereabouts();
        let chosen = route.onward(here)[self.chosen];
        canvas.seen_from(self.corner(run, canvas.area()), |canvas| {
            draw_tower(canvas, &route, here, chosen, tick)
        });
        let panel = Rect::at(canvas.area().centre().offset(48, -116), 162, 214);
        draw_panel(canvas, &route.nodes[chosen], &run.world.character, panel);
        widgets::footer(
            canvas,
            controls,
            &[
                (&Control::MENU_SIDEWAYS, "Choose"),
                (&Control::MENU_UPRIGHT, "Look ahead"),
                (&[Control::Confirm], "Climb"),
            ],
        );
    }

    /// The point of the tower at the screen's top left.
    fn corner(&self, run: &Run, screen: Rect) -> Px {
        let storey_floor = -(run.world.depth as i32 - 1) * STOREY_PX;
        Px::new(TOWER_WIDTH_PX / 2 + 83, storey_floor - 96 - self.looking_up_px) - screen.centre()
    }
}

fn draw_panel(canvas: &mut Canvas, node: &Node, character: &Character, panel: Rect) {
    widgets::frame(canvas, "ui/panel", panel);
    let (theme, inner) = (node.theme(), panel.inset(11));
    let (kind, about) = match node.kind {
        FloorKind::Floor => ("A floor", "Rooms, foes and chests."),
        FloorKind::Hollow => ("A hollow", "A cave, rich in resources."),
        FloorKind::Guardian => ("A guardian", "Beat it, and your flask refills."),
        FloorKind::Camp => ("A camp", "A fire, a shrine and a merchant. No foes."),
        FloorKind::Den => ("An elite den", "Crowded with elites, who drop gear."),
    };
    BODY.draw(canvas, &format!("Floor {}", node.leg), inner.corner(), ink::QUIET);
    HEADING.draw(
        canvas,
        theme.title.trim_start_matches("The "),
        inner.corner().offset(0, 13),
        ink::BRIGHT,
    );
    let at = BODY.paragraph(canvas, kind, inner.corner().offset(0, 30), inner.w, ink::TEXT);
    let mut at = BODY.paragraph(canvas, about, at, inner.w, '7').offset(0, 4);
    if let Some(rule) = node.rule {
        canvas.icon(&rule.icon, at.offset(8, 7));
        BODY.draw(canvas, &rule.name, at.offset(19, 3), 'K');
        at = BODY.paragraph(canvas, &rule.description, at.offset(0, 16), inner.w, 'J');
        at = BODY.paragraph(canvas, &rule.reward(), at, inner.w, 'w').offset(0, 4);
    }
    let Some(element) = theme.element.filter(|_| node.kind != FloorKind::Camp) else { return };
    let weakness =
        Element::ALL.into_iter().find(|other| other.beats() == element).unwrap_or(element);
    at = BODY.paragraph(
        canvas,
        &format!("{element:?} foes: weak to {weakness:?}"),
        at,
        inner.w,
        '7',
    );
    let spells =
        character.spells.iter().flatten().map(|spell| (spell.name.as_str(), spell.element));
    for (name, own) in
        [(character.weapon.class.name.as_str(), character.weapon.element)].into_iter().chain(spells)
    {
        let (word, color) = match Element::matchup(own, Some(element)) {
            Matchup::Strong => ("strong ↑", 'A'),
            Matchup::Even => ("even", ink::QUIET),
            Matchup::Weak => ("weak ↓", 'j'),
        };
        BODY.draw(canvas, name, at, ink::TEXT);
        BODY.right_aligned(canvas, word, Px::new(inner.right(), at.y), color);
        at.y += BODY.line_px;
    }
}
