//! Governing the island from the town's lookout.

mod build_panel;
mod cursor;
mod draw;
mod gifts;
mod report;
mod tutorial;

use self::{build_panel::BuildPanel, cursor::Cursor, gifts::Gifts};
use super::menus::{Epilogue, Next, Question};
use crate::{
    base::{Rect, Ticks, TilePos},
    campaign::{
        Bag, Profile,
        island::{Building, Island, Land, News, Order, OrderRefusal},
    },
    content::sound,
    input::{Control, Controls},
    ui::Prompts,
    view::island::spot,
};

const END_TURN: Control = Control::Advance;

const TWIST_TICKS: Ticks = 220;

enum Deed {
    Order(Order),
    OpenPanel,
    ClosePanel,
    NextAdrift,
    LetGo,
    EndTurn,
    Gifts,
    Town,
}

pub(super) struct IslandScreen {
    cursor: Cursor,
    panel: Option<BuildPanel>,
    report: Vec<News>,
    /// Since the last turn ended.
    age: Ticks,
    /// The land that the last turn's Twist undid.
    old_land: Option<Land>,
    refusal: Option<OrderRefusal>,
}

impl IslandScreen {
    pub fn new(island: &Island) -> IslandScreen {
        let cursor =
            tutorial::suggested(island).first().copied().unwrap_or(island.land.town.offset(1, 1));
        IslandScreen {
            cursor: Cursor::on(cursor),
            panel: None,
            report: Vec::new(),
            age: TWIST_TICKS,
            old_land: None,
            refusal: None,
        }
    }

    pub fn update(
        &mut self,
        controls: &Controls,
        Profile { island, bag, .. }: &mut Profile,
        screen: Rect,
        ticks: Ticks,
    ) -> Next {
        let Some(island) = island else { return Next::Town };
        self.age = self.age.saturating_add(ticks);
        if self.old_land.take_if(|_| self.age >= TWIST_TICKS).is_some() {
            self.point_at_trouble(island);
            self.report.retain(|news| news.is_bad());
            return Next::Page.unasked();
        } else if self.old_land.is_some() {
            self.cursor.drift_to(spot(island.land.origin) + spot(island.land.town), ticks);
            return Next::Stay;
        }
        let at = self.cursor.tile;
        let deed = if let Some(panel) = &mut self.panel {
            panel.update(controls, island, at, screen)
        } else {
            let is_clicked = self.cursor.update(controls, island, screen, ticks);
            self.refusal.take_if(|_| self.cursor.tile != at);
            self.prompts(island).answer(controls, is_clicked)
        };
        match deed {
            None => Next::Stay,
            Some(Deed::Order(order)) => self.carry_out(order, island, bag),
            Some(Deed::OpenPanel) => {
                let is_on_left = self.cursor.on_screen(screen).x > screen.centre().x;
                (self.panel, self.refusal) =
                    (Some(BuildPanel::new(island, self.cursor.tile, is_on_left)), None);
                Next::Page
            }
            Some(Deed::ClosePanel) => {
                self.panel = None;
                Next::Page
            }
            Some(Deed::NextAdrift) => {
                island.put_off_rescue();
                self.refusal = None;
                Next::Changed(sound!("menu_move"))
            }
            Some(Deed::LetGo) => {
                self.refusal = None;
                ask_to_let_go(&island.adrift[0])
            }
            Some(Deed::EndTurn) => self.end_turn(island),
            Some(Deed::Gifts) => Next::open(Gifts),
            Some(Deed::Town) => Next::Town,
        }
    }

    /// With no panel open.
    fn prompts(&self, island: &Island) -> Prompts<Deed> {
        let (at, mut prompts) = (self.cursor.tile, Prompts::default());
        // A feast may be what pays for the rescue.
        prompts = if island.adrift.is_empty() || at == island.land.town {
            prompts.pick_at_a_tap("Choose tile", "Click a tile", Deed::OpenPanel)
        } else {
            let words = format!("Rescue here: {}", island.cost(Order::Rescue, at).0);
            prompts.pick(&words, "Click a lit tile", Deed::Order(Order::Rescue))
        };
        if island.adrift.len() > 1 {
            prompts = prompts.button(Control::Advance, "Another first", Deed::NextAdrift);
        }
        if island.adrift.is_empty() {
            prompts.button(END_TURN, "End turn", Deed::EndTurn).button(
                Control::Inventory,
                "Gifts",
                Deed::Gifts,
            )
        } else {
            prompts.button(Control::Discard, "Let it go", Deed::LetGo)
        }
        .button(Control::Back, "Town", Deed::Town)
    }

    fn carry_out(&mut self, order: Order, island: &mut Island, bag: &mut Bag) -> Next {
        let was_won = island.is_won;
        if let Err(refusal) = island.carry_out(order, self.cursor.tile, bag) {
            self.refusal = Some(refusal).filter(|_| self.panel.is_none());
            return Next::Refused;
        }
        (self.panel, self.refusal) = (None, None);
        self.report.clear();
        if order == Order::Rescue {
            self.point_at_trouble(island);
        }
        match order {
            Order::BreakWard => Next::Storm(self.cursor.tile),
            _ if island.is_won && !was_won => {
                Next::Changed(sound!("level_up")).then(Next::open(Epilogue::of_island()))
            }
            _ => Next::Changed(sound!("craft")),
        }
    }

    fn end_turn(&mut self, island: &mut Island) -> Next {
        let land = island.land.clone();
        match island.end_turn() {
            Ok(report) => (self.report, self.age, self.refusal) = (report, 0, None),
            Err(refusal) => {
                self.refusal = Some(refusal);
                return Next::Refused;
            }
        }
        self.old_land = Some(land).filter(|land| land.twist != island.land.twist);
        self.point_at_trouble(island);
        Next::Changed(if self.old_land.is_some() {
            sound!("twist")
        } else if self.report.iter().any(|news| news.is_bad()) {
            sound!("noticed")
        } else {
            sound!("waystone")
        })
    }

    /// Takes the cursor and the view to what most needs the player, if anything does.
    fn point_at_trouble(&mut self, island: &Island) {
        let site = rescue_sites(island)
            .into_iter()
            .min_by_key(|&at| (island.land.is_hidden(at), at.steps_to(self.cursor.tile)));
        let damaged = island
            .buildings
            .iter()
            .filter(|building| building.falls_in.is_some())
            .min_by_key(|building| building.falls_in);
        let others =
            damaged.map(|building| building.at).or(island.bands.first().map(|band| band.at));
        site.or(others)
            .or(tutorial::suggested(island).first().copied())
            .into_iter()
            .for_each(|at| self.cursor.look_at(at));
    }
}

fn ask_to_let_go(building: &Building) -> Next {
    let let_go = Next::Amend(|profile| profile.island.iter_mut().for_each(Island::let_go));
    let answers =
        vec![("Keep it", Next::Close), ("Let it go", let_go.then(Next::Changed(sound!("splash"))))];
    Next::Open(Question::ask(
        &format!("Let the {} go? It is lost for good.", building.kind.as_str()),
        answers,
    ))
}

fn rescue_sites(island: &Island) -> Vec<TilePos> {
    island
        .land
        .dry()
        .filter(|&at| island.check(Order::Rescue, at, &Bag::default()).is_ok())
        .collect()
}
