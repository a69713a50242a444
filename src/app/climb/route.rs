//! Between floors: choosing the way on.

use super::{ClimbScreen, Rival};
use crate::{
    app::menus::{MenuInput, MenuView, Next, Overlay, Pause},
    base::{Px, Rect},
    campaign::{Run, Step},
    content::{Burden, DEPTHS, Element, EnemyKind, Matchup, NodeKind, Row, sprite},
    dungeon::{FloorKind, Node, Route},
    input::Control,
    render::{
        Canvas, Color, ink,
        text::{BODY, HEADING},
    },
    sim::Character,
    ui::{Prompts, widgets},
    view::route::{STOREY_PX, TOWER_WIDTH_PX, draw_tower, node_spot},
};

const SCROLL_PX_PER_TICK: i32 = 6;

pub(in crate::app) struct RouteScreen {
    /// A way up from the hero. The first node is the choice, and the last is being looked at.
    plan: Vec<usize>,
    /// How far up the view is, and is going.
    looking_up_px: [i32; 2],
}

impl RouteScreen {
    pub fn new(run: &Run) -> RouteScreen {
        let (route, here) = run.whereabouts();
        RouteScreen { plan: vec![route.onward(here)[0]], looking_up_px: [0; 2] }
    }

    /// Up and down lengthen and shorten the plan. Left and right move its end along the leg, and
    /// while looking ahead they keep to what the choice leads to.
    fn stepped(&self, route: &Route, here: usize, step: Px) -> Vec<usize> {
        let (mut plan, last) = (self.plan.clone(), self.plan[self.plan.len() - 1]);
        match (step.x, step.y) {
            (0, 0) => {}
            (_, 1) => plan.truncate((plan.len() - 1).max(1)),
            (_, -1) => plan.extend(route.onward(last).first()),
            (way, _) => {
                let leg = route.leg(route.nodes[last].leg);
                let along =
                    |id: &usize| id.checked_add_signed(way as isize).filter(|id| leg.contains(id));
                let mut beside = std::iter::successors(along(&last), along);
                let is_looking_ahead = plan.len() > 1;
                let way_there = |id| {
                    if is_looking_ahead {
                        self.way_on_to(route, id)
                    } else {
                        way_to(route, here, id)
                    }
                };
                plan = beside.find_map(way_there).unwrap_or(plan);
            }
        }
        plan
    }

    /// A plan that keeps the choice.
    fn way_on_to(&self, route: &Route, to: usize) -> Option<Vec<usize>> {
        Some([vec![self.plan[0]], way_to(route, self.plan[0], to)?].concat())
    }

    fn prompts(&self, route: &Route) -> Prompts<Next> {
        let words = format!("Climb to the {}", route.nodes[self.plan[0]].theme().name);
        let climb = Next::Apply(Step::Ascend(self.plan[0])).then(Next::CloseAll);
        Prompts::default()
            .keys(&Control::MENU_SIDEWAYS, "Choose")
            .keys(&Control::MENU_UPRIGHT, "Look ahead")
            .pick(&words, "Click one of the next floors", climb)
            .button(Control::Pause, "Menu", Next::open(Pause::in_tower()))
    }

    /// The point of the tower at the screen's top left.
    fn corner(&self, run: &Run, screen: Rect) -> Px {
        let storey_floor = -(run.world().level().depth as i32 - 1) * STOREY_PX;
        Px::new(TOWER_WIDTH_PX / 2 + 83, storey_floor - 96 - self.looking_up_px[0])
            - screen.centre()
    }
}

impl Overlay for RouteScreen {
    fn update(&mut self, MenuInput { controls, climb, screen, ticks, .. }: MenuInput) -> Next {
        let Some(run) = climb.map(ClimbScreen::run) else { return Next::Close };
        let ((route, here), corner, step) =
            (run.whereabouts(), self.corner(run, screen), controls.menu_step());
        let areas = route.nodes.iter().map(|node| Rect::around(node_spot(node) - corner, 26, 26));
        let pointed = controls
            .pointing_at(areas)
            .and_then(|id| self.way_on_to(&route, id).or_else(|| way_to(&route, here, id)))
            .filter(|way| !way.is_empty());
        let is_on_next_leg = pointed.as_ref().is_some_and(|way| way.len() == 1);
        self.plan = pointed.unwrap_or_else(|| self.stepped(&route, here, step));

        let ([now, mut wanted], above) =
            (self.looking_up_px, (DEPTHS.end() - run.world().level().depth) as i32);
        wanted = if step.y == 0 {
            wanted + controls.devices().wheel * STOREY_PX
        } else {
            (self.plan.len() as i32 - 2) * STOREY_PX
        };
        wanted = wanted.clamp(0, (above - 2).max(0) * STOREY_PX);
        let reach = SCROLL_PX_PER_TICK * ticks as i32;
        self.looking_up_px = [wanted.clamp(now - reach, now + reach), wanted];

        let is_clicked = is_on_next_leg && controls.pressed(Control::Click);
        self.prompts(&route).answer(controls, is_clicked).unwrap_or(Next::Stay)
    }

    fn draw(&self, canvas: &mut Canvas, MenuView { controls, climb, tick, .. }: MenuView) {
        let Some(run) = climb.map(ClimbScreen::run) else { return };
        let (route, here) = run.whereabouts();
        canvas.seen_from(self.corner(run, canvas.area()), |canvas| {
            draw_tower(
                canvas,
                &route,
                (here, run.world().first_player().character.hero),
                &self.plan,
                tick,
            )
        });
        if let Some(rival) = climb.and_then(|climb| climb.rival.as_ref()) {
            let nodes = DEPTHS.filter_map(|depth| route.nodes.get(rival.node_at(depth)?));
            for node in nodes {
                Rival::draw_sign(
                    canvas,
                    node_spot(node).offset(-15, -9) - self.corner(run, canvas.area()),
                );
            }
            rival.draw_times(canvas, run);
        }
        let panel = Rect::at(canvas.area().centre().offset(48, -116), 162, 214);
        draw_panel(
            canvas,
            &route.nodes[self.plan[self.plan.len() - 1]],
            &run.world().first_player().character,
            panel,
        );
        canvas
            .fill(Rect { y: canvas.area().h - 21, h: 21, ..canvas.area() }, Color::of(ink::BLACK));
        self.prompts(&route).draw_footer(canvas, controls);
    }

    fn saves_as_it_opens(&self) -> bool {
        true
    }
}

/// The nodes after `from`, up to `to`, if there is a way.
fn way_to(route: &Route, from: usize, to: usize) -> Option<Vec<usize>> {
    if route.nodes[from].leg >= route.nodes[to].leg {
        return (from == to).then(Vec::new);
    }
    route
        .onward(from)
        .into_iter()
        .find_map(|next| Some([vec![next], way_to(route, next, to)?].concat()))
}

fn draw_panel(canvas: &mut Canvas, node: &Node, character: &Character, panel: Rect) {
    widgets::frame(canvas, sprite!("ui/panel"), panel);
    let (theme, inner) = (node.theme(), panel.inset(11));
    let (kind, about) = match node.kind {
        FloorKind::Floor if node.is_turning => {
            ("A floor that turns", "Its winch opens the way on.")
        }
        FloorKind::Den if node.is_turning => {
            ("An elite den that turns", "Elites, and a winch to find.")
        }
        FloorKind::Floor => ("A floor", "Rooms, foes and chests."),
        FloorKind::Hollow => ("A hollow", "A cave, rich in resources."),
        FloorKind::Guardian if node.leg == *DEPTHS.end() => {
            ("The last guardian", "Beat it, and the tower is still.")
        }
        FloorKind::Guardian if character.difficulty.has(Burden::NoRefill) => {
            ("A guardian", "Beat it for a pick and a weapon.")
        }
        FloorKind::Guardian if !character.hero.has_flask => {
            ("A guardian", "Beat it, and you are mended.")
        }
        FloorKind::Guardian => ("A guardian", "Beat it, and your flask refills."),
        FloorKind::Camp => ("A camp", "A fire, a shrine and a merchant. No foes."),
        FloorKind::Den | FloorKind::Storm => {
            ("An elite den", "Crowded with elites, who drop gear.")
        }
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
    draw_natives(canvas, node, inner);
    if let Some(rule) = node.rule {
        canvas.icon(rule.icon, at.offset(8, 7));
        BODY.draw(canvas, &rule.name, at.offset(19, 3), 'K');
        at = BODY.paragraph(canvas, &rule.description, at.offset(0, 16), inner.w, 'J');
        at = BODY.paragraph(canvas, &rule.reward(), at, inner.w, 'w').offset(0, 4);
    }
    let element = node.guardian().map_or(theme.element, |guardian| guardian.element);
    let Some(element) = element.filter(|_| node.kind != FloorKind::Camp) else { return };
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

/// Along the foot of the panel: who lives there, and what can be gathered.
fn draw_natives(canvas: &mut Canvas, node: &Node, inner: Rect) {
    let foot = Px::new(inner.x, inner.bottom());
    let is_native = |kind: &&EnemyKind| kind.lives_in(&node.biome, node.leg) && kind.weight > 0;
    if let Some(guardian) = node.guardian() {
        return canvas.icon(guardian.sprites.idle, foot.offset(inner.w / 2, 0));
    } else if node.kind == FloorKind::Camp {
        return [
            (sprite!("prop/campfire"), 24),
            (sprite!("prop/merchant"), 70),
            (sprite!("prop/shrine"), 116),
        ]
        .into_iter()
        .for_each(|(sprite, x)| canvas.icon(sprite, foot.offset(x, 0)));
    }
    let mut natives = Vec::from_iter(EnemyKind::rows().iter().filter(is_native));
    natives.sort_by_key(|kind| kind.themes.len());
    for (column, kind) in (0..3).zip(natives) {
        canvas.icon(kind.sprites.idle, foot.offset(12 + column * 27, 0));
    }
    let own = NodeKind::rows()
        .iter()
        .filter(|kind| kind.themes.contains(&node.biome))
        .min_by_key(|kind| kind.themes.len());
    for (column, (resource, _)) in (0..).zip(own.into_iter().flat_map(|kind| &kind.drops)) {
        canvas.icon(resource.icon, foot.offset(inner.w - 8 - column * 18, -9));
    }
}
