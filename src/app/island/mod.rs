//! Governing the island from the town's island.

mod build_panel;
mod cursor;
mod draw;
mod report;
mod tutorial;

use self::{build_panel::BuildPanel, cursor::Cursor};
use super::menus::{Epilogue, Next, Question};
use crate::{
    base::{Rect, Ticks, TilePos},
    campaign::{
        Bag, Profile,
        island::{Island, Land, News, Order, OrderRefusal},
    },
    content::sound,
    input::{Control, Controls},
    ui::Response,
    view::island::spot,
};

const END_TURN: Control = Control::Advance;
const LET_GO: Control = Control::Discard;
const TWIST_TICKS: Ticks = 220;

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
        }
        let (at, was_won) = (self.cursor.tile, island.is_won);
        if self.old_land.is_some() {
            self.cursor.drift_to(spot(island.land.origin) + spot(island.land.town), ticks);
            return Next::Stay;
        }
        let order = if let Some(panel) = &mut self.panel {
            match panel.update(controls, screen) {
                Response::Picked(order) => order,
                Response::Nothing => return Next::Stay,
                Response::Back => {
                    self.panel = None;
                    return Next::Stay;
                }
            }
        } else {
            let is_picked = self.cursor.update(controls, island, screen, ticks);
            self.refusal.take_if(|_| self.cursor.tile != at);
            match is_picked {
                true if !island.adrift.is_empty() => Order::Rescue,
                true => {
                    let is_on_left = self.cursor.on_screen(screen).x > screen.centre().x;
                    (self.panel, self.refusal) =
                        (Some(BuildPanel::new(island, self.cursor.tile, is_on_left)), None);
                    return Next::Stay;
                }
                false => return self.obey_keys(controls, island),
            }
        };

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

    fn obey_keys(&mut self, controls: &Controls, island: &mut Island) -> Next {
        if controls.pressed(LET_GO) && !island.adrift.is_empty() {
            island.let_go();
            self.refusal = None;
            Next::Changed(sound!("splash"))
        } else if controls.pressed(END_TURN) {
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
            let is_grim = self.report.iter().any(|news| news.is_bad());
            Next::Changed(if self.old_land.is_some() {
                sound!("twist")
            } else if is_grim {
                sound!("noticed")
            } else {
                sound!("waystone")
            })
        } else if controls.pressed(Control::Inventory) {
            Next::Open(Question::tell(&report::gifts(island)))
        } else if controls.pressed(Control::Back) {
            Next::Town
        } else {
            Next::Stay
        }
    }
}

fn rescue_sites(island: &Island) -> Vec<TilePos> {
    island
        .land
        .dry()
        .filter(|&at| island.check(Order::Rescue, at, &Bag::default()).is_ok())
        .collect()
}
