//! Walking in the town.

use super::menus::{BagScreen, Departure, Next, Overlay, Pause, ShopScreen};
use crate::{
    base::{Point, TILE_PX, Ticks, px},
    campaign::{Availability, Profile},
    content::{Id, Recipe, Shop, Terrain, Tile},
    motion::{Action, Body, Stance},
    view::{Canvas, Color, Control, Controls, Px, Street, TownView, ink, text::BODY, widgets},
};

const USE: Control = Control::Play(Action::Interact);
const DOOR_RANGE_PX: i32 = 34;

pub(super) struct Stroll {
    street: Terrain,
    hero: Body,
    was_at: Point,
}

#[derive(Clone, Copy)]
enum Door {
    Tower,
    Shop(Shop),
}

impl Stroll {
    /// The hero comes out of the tower's door, so the next climb is a key away.
    pub fn new() -> Stroll {
        let feet = Point::new(px(Street::TOWER_PX), px(Street::GROUND_PX));
        let street =
            Terrain::filled(Street::WIDTH_PX / TILE_PX, Street::GROUND_PX / TILE_PX, Tile::Air);
        Stroll { street, hero: Body::at_rest(feet, Stance::Ground), was_at: feet }
    }

    pub fn update(
        &mut self,
        controls: &mut Controls,
        profile: &Profile,
        ticks: Ticks,
        today: u32,
    ) -> Next {
        for _ in 0..ticks {
            self.was_at = self.hero.feet;
            self.hero.step(controls.take_input(), &self.street);
        }
        let uses = controls.pressed(USE)
            || controls.pressed(Control::Play(Action::Up))
            || controls.devices().pressed.iter().any(|key| key == "Enter");
        match self.door().filter(|_| uses) {
            Some((Door::Tower, _)) if profile.run.is_some() => Next::Continue,
            Some((Door::Tower, _)) => Next::Open(Overlay::Departure(Departure::new(today))),
            Some((Door::Shop(shop), _)) => Next::Open(Overlay::Shop(ShopScreen::new(shop))),
            None if controls.pressed(Control::Pause) => {
                Next::Open(Overlay::Pause(Pause::in_town()))
            }
            None if controls.pressed(Control::Inventory) => {
                Next::Open(Overlay::Bag(BagScreen::new(&profile.bag)))
            }
            None => Next::Stay,
        }
    }

    fn door(&self) -> Option<(Door, i32)> {
        let doors = Shop::ALL.map(|shop| (Door::Shop(shop), Street::shop_px(shop)));
        doors
            .into_iter()
            .chain([(Door::Tower, Street::TOWER_PX)])
            .find(|(_, x)| (x - self.hero.feet.x.pixel()).abs() <= DOOR_RANGE_PX)
    }

    /// With `controls`, it also shows what can be done.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        profile: &Profile,
        controls: Option<&Controls>,
        tick: Ticks,
        fraction: f32,
    ) {
        let hero_at = Px::between(
            self.was_at,
            self.hero.feet,
            if controls.is_some() { fraction } else { 1.0 },
        );
        let view = TownView { town: &profile.town, hero: &self.hero, hero_at, tick };
        view.draw(canvas);
        let Some(controls) = controls else { return };
        let corner = view.corner(canvas.area());
        let over = |x: i32, height: i32| Px::new(x, Street::GROUND_PX - height) - corner;
        for shop in Shop::ALL {
            if Id::<Recipe>::all().any(|it| {
                it.shop == shop
                    && it.gives.lasts()
                    && profile.town.availability(it, &profile.bag) == Availability::Ready
            }) {
                canvas.icon(
                    "icon/level",
                    over(Street::shop_px(shop) + 4, 42 + (tick / 20 % 2) as i32),
                );
            }
        }
        if let Some((door, x)) = self.door() {
            let verb = match door {
                Door::Tower => {
                    if profile.run.is_some() { "Go on with your climb" } else { "Enter the tower" }
                        .to_owned()
                }
                Door::Shop(shop) => format!("{shop:?}"),
            };
            widgets::prompts(canvas, controls, &[(&[USE], &verb)], over(x, 68));
        }
        let (gold, records) = (profile.town.gold.to_string(), &profile.records);
        canvas.icon("ui/gold", Px::new(5, 5));
        BODY.outlined(canvas, &gold, Px::new(17 + BODY.width(&gold) / 2, 5), Color::of(ink::TEXT));
        let tally = format!(
            "Climbs {} · Wins {} · Highest floor {}",
            records.climbs, records.wins, records.highest_floor
        );
        widgets::footer(
            canvas,
            controls,
            &[(&[Control::Inventory], "Resource Bag"), (&[Control::Pause], "Menu"), (&[], &tally)],
        );
    }
}
