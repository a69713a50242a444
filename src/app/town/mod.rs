//! Walking in the town.

mod book;
pub(super) mod book_layout;
mod departure;
mod seed_field;
mod seed_keys;
mod shop;

use self::book::Book;
pub(super) use self::{departure::Departure, shop::ShopScreen};
use super::menus::{BagScreen, Next, Pause, Speech, speech::STORY_IS_KEPT};
use crate::{
    base::{Point, Px, Rect, Sub, TILE_PX, Ticks, TilePos, px},
    campaign::{Chronicle, Profile},
    content::{Folk, Haunt, Id, Shop, Terrain, Tile, sprite},
    input::{Button, Control, Controls},
    motion::{Action, Body, Input, Stance},
    render::{Canvas, Color, Paint, ink, text::BODY},
    ui::Prompts,
    view::{Street, TownView},
};

const USE: Control = Control::Play(Action::Interact);
const DOOR_RANGE_PX: i32 = 34;
const TALK_RANGE_PX: i32 = 22;
/// Quicker than in the tower, since the town must not stand between a player and a climb.
const STREET_SPEED: Sub = Sub(760);

pub(super) struct TownScreen {
    street: Terrain,
    hero: Body,
    was_at: Point,
    /// Where a click has sent the hero, in pixels along the street.
    heading: Option<i32>,
    /// Once for each time, on this visit.
    spoken_to: Vec<Id<Folk>>,
}

#[derive(Clone, Copy)]
enum Door {
    Tower,
    Lookout,
    Book,
    Shop(Shop),
}

impl TownScreen {
    /// The hero comes out of the tower's door, so the next climb is a key away.
    pub fn new() -> TownScreen {
        TownScreen::at(Street::TOWER_PX)
    }

    pub fn at_lookout() -> TownScreen {
        TownScreen::at(Street::LOOKOUT_PX)
    }

    fn at(x_px: i32) -> TownScreen {
        let feet = Point::new(px(x_px), px(Street::GROUND_PX));
        let (width, height) = (Street::WIDTH_PX / TILE_PX, Street::GROUND_PX / TILE_PX);
        let mut street = Terrain::filled(width, height, Tile::Air);
        // The hero's picture is wider than the body, and must stay on the screen.
        for y in 0..height {
            street[TilePos::new(0, y)] = Tile::Solid;
            street[TilePos::new(width - 1, y)] = Tile::Solid;
        }
        TownScreen {
            street,
            hero: Body::at_rest(feet, Stance::Ground),
            was_at: feet,
            heading: None,
            spoken_to: Vec::new(),
        }
    }

    pub fn update(
        &mut self,
        controls: &mut Controls,
        profile: &mut Profile,
        screen: Rect,
        (now, ticks): (Ticks, Ticks),
    ) -> Next {
        if controls.pressed(Control::Click) {
            let x = Street::corner(self.hero.feet.into(), screen).x + controls.devices().mouse.x;
            self.heading = Some(door_near(x).map_or(x.clamp(8, Street::WIDTH_PX - 8), |(_, x)| x));
        }
        for _ in 0..ticks {
            let input = controls.take_input();
            self.heading.take_if(|_| input.x() != 0);
            self.was_at = self.hero.feet;
            self.hero.top_speed = STREET_SPEED;
            self.hero.step(
                self.heading.map_or(input, |x| Input::toward(x - self.hero.feet.x.pixel(), 0)),
                &self.street,
            );
        }
        let has_arrived = self
            .heading
            .take_if(|x| (*x - self.hero.feet.x.pixel()).abs() < DOOR_RANGE_PX / 2)
            .and_then(door_near)
            .is_some();
        let is_asked = controls.pressed(USE) || controls.devices().pressed.contains(&Button::Enter);
        if let Some((folk, _)) = self.listener(profile, now).filter(|_| is_asked) {
            return Next::open(self.talk_to(folk, profile));
        }
        let door = self.door_prompt(profile);
        // Enter confirms on every other screen, and is bound to nothing here.
        if has_arrived || controls.devices().pressed.contains(&Button::Enter) {
            let entered =
                door_near(self.hero.feet.x.pixel()).map(|(door, _)| door.way_in(profile).1);
            return entered
                .map_or(Next::Stay, |next| if has_arrived { next.unasked() } else { next });
        }
        let asked = door.answer(controls, false);
        asked.or_else(|| footer(profile).answer(controls, false)).unwrap_or(Next::Stay)
    }

    /// The story comes first, then a word on the last climb, and then small talk.
    fn talk_to(
        &mut self,
        folk: Id<Folk>,
        Profile { chronicle, records, .. }: &mut Profile,
    ) -> Speech {
        if let Some(line) = chronicle.hear_story(folk) {
            return Speech::new(folk, &line.text, STORY_IS_KEPT);
        }
        let times = self.spoken_to.iter().filter(|&&it| it == folk).count() as u32;
        self.spoken_to.push(folk);
        let memory = if times == 0 { &*chronicle } else { &Chronicle::default() };
        Speech::new(folk, &memory.remark(folk, records.climbs + times), "")
    }

    /// The nearest who is out in the street, with their place. A door comes first.
    fn listener(&self, profile: &Profile, now: Ticks) -> Option<(Id<Folk>, i32)> {
        let here = self.hero.feet.x.pixel();
        let folk = profile.chronicle.townsfolk().filter(|it| !matches!(it.haunt, Haunt::Keeps(_)));
        let places = folk.map(|it| (it, Street::spot(it.haunt, now).x));
        let nearest = places.min_by_key(|(_, x)| (x - here).abs());
        nearest.filter(|(_, x)| (x - here).abs() <= TALK_RANGE_PX && door_near(here).is_none())
    }

    fn door_prompt(&self, profile: &Profile) -> Prompts<Next> {
        let way_in = door_near(self.hero.feet.x.pixel()).map(|(door, _)| door.way_in(profile));
        way_in.map_or_else(Prompts::default, |(words, next)| {
            Prompts::default().button(USE, &words, next)
        })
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
        let view = TownView { profile, hero: &self.hero, hero_at, tick };
        view.draw(canvas);
        let Some(controls) = controls else { return };
        let corner = Street::corner(hero_at, canvas.area());
        let over = |x: i32, height: i32| Px::new(x, Street::GROUND_PX - height) - corner;
        let is_ready = |&shop: &Shop| profile.town.ready(&profile.bag).any(|it| it.shop == shop);
        for (row, shop) in (0..).zip(Shop::ALL.into_iter().filter(is_ready)) {
            let (at, width) = (over(Street::shop_px(shop) + 4, 42), canvas.area().w);
            if (0..width).contains(&at.x) {
                canvas.icon(sprite!("icon/level"), at.offset(0, -((tick / 20 % 2) as i32)));
                continue;
            }
            let sign = if at.x < 0 { format!("← {shop:?}") } else { format!("{shop:?} →") };
            let half_px = BODY.width(&sign) / 2 + 4;
            let middle = Px::new(at.x.clamp(half_px, width - half_px), at.y - 24 - row * 12);
            BODY.outlined(canvas, &sign, middle, Color::of(ink::GOLD));
        }
        for folk in
            profile.chronicle.townsfolk().filter(|&it| profile.chronicle.has_story_to_tell(it))
        {
            let bubble = sprite!("ui/speech");
            canvas.draw(
                bubble,
                bubble.looped(tick),
                over(Street::spot(folk.haunt, tick).x, 31),
                Paint::PLAIN,
            );
        }
        if let Some((_, x)) = self.listener(profile, tick) {
            Prompts::legend(&[USE], "Talk").draw(canvas, controls, over(x, 58));
        } else if let Some((_, x)) = door_near(self.hero.feet.x.pixel()) {
            self.door_prompt(profile).draw(canvas, controls, over(x, 68));
        }
        let (gold, records) = (profile.town.gold.to_string(), &profile.records);
        canvas.icon(sprite!("ui/gold"), Px::new(5, 5));
        BODY.outlined(canvas, &gold, Px::new(17 + BODY.width(&gold) / 2, 5), Color::of(ink::TEXT));
        let tally = format!(
            "Climbs {} · Wins {} · Highest floor {}",
            records.climbs, records.wins, records.highest_floor
        );
        BODY.outlined(
            canvas,
            &tally,
            Px::new(canvas.area().w - 5 - BODY.width(&tally) / 2, 5),
            Color::of('7'),
        );
        footer(profile).draw_footer(canvas, controls);
    }
}

impl Door {
    fn way_in(self, profile: &Profile) -> (String, Next) {
        let (words, next) = match self {
            Door::Tower if profile.storm.is_some() => ("Go on with your storm", Next::Continue),
            Door::Tower if profile.run.is_some() => ("Go on with your climb", Next::Continue),
            Door::Tower => ("Enter the tower", Next::open(Departure::default())),
            Door::Book => ("Read the book", Next::open(Book::default())),
            Door::Lookout => ("Lookout", Next::Island),
            Door::Shop(shop) => return (format!("{shop:?}"), Next::open(ShopScreen::new(shop))),
        };
        (words.to_owned(), next)
    }
}

fn footer(profile: &Profile) -> Prompts<Next> {
    Prompts::default()
        .button(Control::Map, &format!("Island: {} turns", profile.island_turns()), Next::Island)
        .button(Control::Inventory, "Resource Bag", Next::open(BagScreen::new(&profile.bag)))
        .button(Control::Pause, "Menu", Next::open(Pause::in_town()))
}

fn door_near(x_px: i32) -> Option<(Door, i32)> {
    let shops = Shop::ALL.map(|shop| (Door::Shop(shop), Street::shop_px(shop)));
    let mut doors = shops
        .into_iter()
        .chain([(Door::Tower, Street::TOWER_PX), (Door::Lookout, Street::LOOKOUT_PX)]);
    let book =
        ((Street::BOOK_PX - x_px).abs() <= TALK_RANGE_PX).then_some((Door::Book, Street::BOOK_PX));
    doors.find(|(_, x)| (x - x_px).abs() <= DOOR_RANGE_PX).or(book)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_hero_stops_a_tile_short_of_either_end_of_the_street() {
        for way in [-1, 1] {
            let TownScreen { street, mut hero, .. } = TownScreen::new();
            for _ in 0..1000 {
                hero.step(Input::toward(way, 0), &street);
            }
            let gap = hero.feet.x.pixel().min(Street::WIDTH_PX - hero.feet.x.pixel());
            assert!((TILE_PX..2 * TILE_PX).contains(&gap), "{gap}");
        }
    }
}
