//! What can be done on a tile: each order with its cost, what it needs from the bag, and any refusal.

use super::{Deed, report::describe_tile, tutorial};
use crate::{
    base::{Px, Rect, TilePos},
    campaign::{
        Bag,
        island::{Building, Island, Order},
    },
    content::{BuildingKind, Id, Purpose, SpriteId, Stock, sprite},
    input::{Control, Controls},
    render::{Canvas, Paint, ink, text::BODY},
    ui::{Choices, Menu, Prompts, widgets},
};

const WIDTH_PX: i32 = 190;
const ROW_PX: i32 = 18;
const PAGE_PX: i32 = 86;

pub(super) struct BuildPanel {
    orders: Vec<Order>,
    menu: Menu,
    /// It keeps to the side where the tile is not.
    is_on_left: bool,
}

impl BuildPanel {
    pub fn new(island: &Island, at: TilePos, is_on_left: bool) -> BuildPanel {
        let orders = island.orders_at(at);
        let chosen = orders
            .iter()
            .position(|&order| Some(order) == tutorial::lesson(island).map(Order::Build));
        // A second press must not pull a building down.
        let usual = usize::from(orders == [Order::PullDown]);
        BuildPanel { orders, menu: Menu { chosen: chosen.unwrap_or(usual) }, is_on_left }
    }

    /// A building's panel ends with a row that leaves it be.
    fn rows(&self) -> usize {
        self.orders.len() + usize::from(self.orders.contains(&Order::PullDown))
    }

    pub fn planned(&self) -> Option<Id<BuildingKind>> {
        if let Some(&Order::Build(kind)) = self.orders.get(self.menu.chosen) {
            Some(kind)
        } else {
            None
        }
    }

    pub fn prompts(&self, island: &Island, at: TilePos) -> Prompts<Deed> {
        let (words, deed) = match self.orders.get(self.menu.chosen) {
            Some(&order @ Order::Build(kind)) => {
                (format!("Build: {}", kind.name), Deed::Order(order))
            }
            Some(&order) => (words(island, order, at).1.to_owned(), Deed::Order(order)),
            None => ("Leave it".to_owned(), Deed::ClosePanel),
        };
        Prompts::default().pick(&words, "Click an order", deed).button(
            Control::Back,
            "Back",
            Deed::ClosePanel,
        )
    }

    pub fn update(
        &mut self,
        controls: &Controls,
        island: &Island,
        at: TilePos,
        screen: Rect,
    ) -> Option<Deed> {
        let is_outside = controls.pressed(Control::Click)
            && !self.area(screen).contains(controls.devices().mouse);
        let is_clicked =
            self.menu.follow(controls, Choices::column(self.first_row(screen), self.rows()));
        self.prompts(island, at)
            .answer(controls, is_clicked)
            .or(is_outside.then_some(Deed::ClosePanel))
    }

    pub fn draw(&self, canvas: &mut Canvas, island: &Island, bag: &Bag, at: TilePos) {
        let (area, first_row) = (self.area(canvas.area()), self.first_row(canvas.area()));
        widgets::frame(canvas, sprite!("ui/panel_plain"), area);
        widgets::frame(canvas, sprite!("ui/highlight"), Menu::row(first_row, self.menu.chosen));
        for (row, &order) in self.orders.iter().enumerate() {
            let (line, is_possible) =
                (Menu::row(first_row, row), island.check(order, at, bag).is_ok());

            let (icon, name, _) = words(island, order, at);
            canvas.draw(
                icon,
                0,
                line.corner().offset(11, 9),
                Paint::PLAIN.faded(if is_possible { 1.0 } else { 0.45 }),
            );
            BODY.draw(
                canvas,
                name,
                line.corner().offset(23, 4),
                if is_possible { ink::TEXT } else { ink::QUIET },
            );
            draw_cost(
                canvas,
                island.cost(order, at).0,
                island.stock,
                Px::new(line.right() - 4, line.y + 4),
            );
        }
        let (mut top, width) =
            (Menu::row(first_row, self.rows()).corner().offset(4, 3), area.w - 16);
        if self.rows() > self.orders.len() {
            BODY.draw(
                canvas,
                "Leave it",
                Menu::row(first_row, self.orders.len()).corner().offset(23, 4),
                ink::TEXT,
            );
            top = BODY.paragraph(canvas, &describe_tile(island, at), top, width, ink::BRIGHT);
        }
        let Some(&order) = self.orders.get(self.menu.chosen) else { return };
        let mut next = BODY.paragraph(canvas, &words(island, order, at).2, top, width, '7');
        for &(resource, count) in island.cost(order, at).1 {
            let held = bag.count(resource);
            canvas.icon(resource.icon, next.offset(7, 7));
            BODY.draw(
                canvas,
                &format!("{} from your bag", resource.name),
                next.offset(17, 3),
                ink::TEXT,
            );
            BODY.right_aligned(
                canvas,
                &format!("{held} / {count}"),
                next.offset(width, 3),
                if held < count { 'r' } else { 'w' },
            );
            next.y += 15;
        }
        let (remark, color) = match (island.check(order, at, bag), order) {
            (Err(refusal), _) => (format!("{refusal}."), 'r'),
            (_, Order::Build(kind))
                if kind.needs_hands() && island.workplaces().count() as i32 >= island.hands() =>
            {
                ("It will stand idle until a village brings more hands.".to_owned(), ink::GOLD)
            }
            (_, Order::Build(kind)) if kind.bonus != Stock::NONE => {
                (format!("Here: {} a turn.", island.output(&Building::new(kind, at))), 'w')
            }
            _ => return,
        };
        BODY.paragraph(canvas, &remark, next.offset(0, 2), width, color);
    }

    fn area(&self, screen: Rect) -> Rect {
        let middle = screen.centre();
        let x = if self.is_on_left { middle.x - WIDTH_PX - 20 } else { middle.x + 20 };
        Rect::new(x, middle.y - 77, WIDTH_PX, self.rows() as i32 * ROW_PX + PAGE_PX)
    }

    fn first_row(&self, screen: Rect) -> Rect {
        Rect { h: ROW_PX, ..self.area(screen).inset(4) }
    }
}

/// An order's icon, name and description.
fn words(island: &Island, order: Order, at: TilePos) -> (SpriteId, &'static str, String) {
    let (icon, name, description) = match order {
        Order::Build(kind) => {
            let (stat, each, _) = kind.gift;
            let per = if kind.purpose == Purpose::Village { " a villager" } else { "" };
            let gift = format!("On every climb: {}{per}.", stat.describe(each));
            return (kind.icon, &kind.row().name, format!("{} {gift}", kind.description));
        }
        Order::Repair => (
            sprite!("island/icon_repair"),
            "Repair",
            "A damaged building does no work, and soon falls.",
        ),
        Order::Feast => {
            (sprite!("island/icon_village"), "Hold a feast", "Turns spare food into prayer.")
        }
        Order::PullDown => (
            sprite!("island/icon_repair"),
            "Pull down",
            "Clears the tile. A whole building gives back half its stone.",
        ),
        Order::BreakWard if island.camp_at(at).is_some_and(|camp| camp.is_open) => {
            (sprite!("icon/sword"), "Storm it", "Its ward is broken. Try as often as you like.")
        }
        Order::BreakWard | Order::Rescue => (
            sprite!("icon/sword"),
            "Storm it",
            "Prayer breaks its ward. Then you fight through it as through a short floor, and its raids stop.",
        ),
    };
    (icon, name, description.to_owned())
}

fn draw_cost(canvas: &mut Canvas, cost: Stock, held: Stock, mut right: Px) {
    let amounts = cost.parts().into_iter().zip(held.parts()).zip(Stock::ICONS);
    for (((_, amount), (_, held)), icon) in
        amounts.rev().filter(|(((_, amount), _), _)| *amount != 0)
    {
        let text = if amount < 0 { format!("+{}", -amount) } else { amount.to_string() };
        BODY.right_aligned(canvas, &text, right, if amount > held { 'r' } else { ink::TEXT });
        canvas.icon(icon, right.offset(-BODY.width(&text) - 7, 4));
        right.x -= BODY.width(&text) + 16;
    }
}
