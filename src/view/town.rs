//! The town's street, as it is seen.

use super::stars::draw_stars;
use crate::{
    base::{Px, Rect, Side, Sub, Ticks},
    campaign::Profile,
    content::{Haunt, Id, Shop, SpriteId, sprite},
    motion::{Body, Stance},
    render::{Canvas, Color, Paint},
};

/// Where things stand, in pixels from the street's left end and top.
pub struct Street;

impl Street {
    pub const WIDTH_PX: i32 = 912;
    pub const GROUND_PX: i32 = 192;
    pub const TOWER_PX: i32 = 440;
    pub const BOOK_PX: i32 = 350;
    pub const LOOKOUT_PX: i32 = 860;

    /// The point of the street at the canvas's top left.
    pub fn corner(hero_at: Px, screen: Rect) -> Px {
        let spare = Street::WIDTH_PX - screen.w;
        let x = if spare < 0 { spare / 2 } else { (hero_at.x - screen.w / 2).clamp(0, spare) };
        Px::new(x, Street::GROUND_PX + 44 - screen.h)
    }

    pub fn shop_px(shop: Shop) -> i32 {
        [280, 110, 600, 760][shop as usize]
    }

    /// Where one who keeps to this haunt is now.
    pub fn spot(haunt: Haunt, tick: Ticks) -> Spot {
        let still = |x| Spot { x, heading: None, is_resting: false };
        match haunt {
            Haunt::Keeps(shop) => still(Street::shop_px(shop) + 4),
            Haunt::Stands(x) => still(x),
            Haunt::Walks(left, right, ticks_per_px) => {
                let (walk, time) =
                    ((right - left) as Ticks * ticks_per_px, tick + left as Ticks * 7);
                let (is_returning, elapsed) =
                    (time / (walk + REST_TICKS) % 2 == 1, time % (walk + REST_TICKS));
                let gone = (elapsed.min(walk) / ticks_per_px) as i32;
                let (x, side) = if is_returning {
                    (right - gone, Side::Left)
                } else {
                    (left + gone, Side::Right)
                };
                Spot { x, heading: Some(side), is_resting: elapsed >= walk }
            }
        }
    }
}

pub struct Spot {
    pub x: i32,
    /// One who goes nowhere faces the hero.
    heading: Option<Side>,
    is_resting: bool,
}

const FLOWERS_PX: [i32; 9] = [30, 44, 208, 330, 380, 504, 520, 712, 826];
const FIXTURES: [(SpriteId, i32); 9] = [
    (sprite!("town/lectern"), Street::BOOK_PX),
    (sprite!("town/tree"), 16),
    (sprite!("town/tree"), 200),
    (sprite!("town/tree"), 904),
    (sprite!("town/fence"), 40),
    (sprite!("town/lookout"), Street::LOOKOUT_PX),
    (sprite!("town/well"), 686),
    (sprite!("town/lamp"), 372),
    (sprite!("town/lamp"), 512),
];
const CAT: (SpriteId, Haunt) = (sprite!("folk/cat"), Haunt::Walks(660, 830, 4));
const REST_TICKS: Ticks = 150;

pub struct TownView<'a> {
    pub profile: &'a Profile,
    pub hero: &'a Body,
    pub hero_at: Px,
    pub tick: Ticks,
}

impl TownView<'_> {
    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.seen_from(Street::corner(self.hero_at, canvas.area()), |canvas| {
            self.draw_distance(canvas);
            self.draw_street(canvas);
            self.draw_life(canvas);
        });
    }

    fn draw_distance(&self, canvas: &mut Canvas) {
        let view = canvas.view();
        canvas.fill(view, Color::of('2'));
        draw_stars(canvas, self.tick);
        let drift = (self.tick / 24 % 320) as i32;
        // Each with its top, its height, and the percentage of the camera's motion that it makes.
        let layers = [
            (sprite!("town/sky"), 2, 200, 0),
            (sprite!("town/clouds"), 22, 70, 8),
            (sprite!("town/sea"), 112, 70, 20),
            (sprite!("town/hills"), 102, 90, 50),
            (sprite!("town/ground"), Street::GROUND_PX, 64, 100),
        ];
        for (sprite, top, height, percent) in layers {
            let anchor = Px::new(
                view.x * (100 - percent) / 100
                    + if sprite == sprite!("town/clouds") { drift } else { 0 },
                top,
            );
            canvas.tile(sprite, Rect { y: top, h: height, ..view }, anchor, Paint::PLAIN);
        }
    }

    fn draw_street(&self, canvas: &mut Canvas) {
        canvas.icon(sprite!("town/tower"), on_ground(Street::TOWER_PX));
        let glow = Color::of('m').faded(0.2 + 0.05 * ((self.tick % 6283) as f32 * 0.06).sin());
        canvas.blob(on_ground(Street::TOWER_PX).offset(0, -20), 46, Paint::glowing(glow));
        for (variant, (sprite, x)) in
            FIXTURES.into_iter().chain(FLOWERS_PX.map(|x| (sprite!("town/flowers"), x))).enumerate()
        {
            canvas.draw(sprite, sprite.looped(self.tick) + variant, on_ground(x), Paint::PLAIN);
        }
        for shop in Shop::ALL {
            let at = on_ground(Street::shop_px(shop));
            canvas.draw(
                shop.building(),
                self.profile.town.tier(shop) as usize - 1,
                at,
                Paint::PLAIN,
            );
        }
    }

    fn draw_life(&self, canvas: &mut Canvas) {
        let folk = self.profile.chronicle.townsfolk().map(|it| (it.sprite, it.haunt));
        for (sprite, haunt) in folk.chain([CAT]) {
            let Spot { x, heading, is_resting } = Street::spot(haunt, self.tick);
            let is_flipped = heading.map_or(self.hero_at.x < x, |side| side == Side::Left);
            let frame = if is_resting { 0 } else { sprite.looped(self.tick) };
            canvas.draw(sprite, frame, on_ground(x), Paint::PLAIN.flipped(is_flipped));
        }
        let hero = match self.hero.stance {
            _ if self.hero.roll_progress().is_some() => sprite!("hero/roll"),
            Stance::Air if self.hero.velocity.y < Sub::ZERO => sprite!("hero/jump"),
            Stance::Air => sprite!("hero/fall"),
            _ if self.hero.velocity.x != Sub::ZERO => sprite!("hero/run"),
            _ => sprite!("hero/idle"),
        };
        let hero = self.profile.town.hero.unwrap_or(Id::first()).twin_of(hero);
        let frame = self
            .hero
            .roll_progress()
            .map_or(hero.looped(self.tick), |ticks| usize::from(ticks / 3));
        canvas.draw(
            hero,
            frame,
            self.hero_at,
            Paint::PLAIN.flipped(self.hero.facing == Side::Left),
        );
        let butterfly = sprite!("life/butterfly");
        for (x, color) in FLOWERS_PX.into_iter().zip(['n', 'K', 'F'].into_iter().cycle()) {
            let time = (self.tick % 62_830) as f32 + x as f32 * 3.0;
            let flutter = Px::rounded([
                (time * 0.021).sin() * 16.0,
                (time * 0.047).sin() * 6.0 + (time * 0.23).sin() * 1.5 - 20.0,
            ]);
            canvas.draw(
                butterfly,
                butterfly.looped(self.tick + x as Ticks),
                on_ground(x) + flutter,
                Paint::PLAIN.tinted(Color::of(color)),
            );
        }
    }
}

fn on_ground(x: i32) -> Px {
    Px::new(x, Street::GROUND_PX)
}
