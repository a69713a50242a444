//! Short lines at the side of the screen: what was picked up, and what could not be done.

use crate::{
    base::{Direction, Px, Rect, Ticks},
    content::{SpriteId, sprite, threshold},
    render::{Canvas, Color, Paint, ink, text::BODY},
    sim::{ActorId, Ambush, Event, LULL_TICKS, Loot, Machine, Refused, Viewpoint},
};

const LIFE_TICKS: Ticks = 200;
const FADE_TICKS: Ticks = 20;
const MOST_SHOWN: usize = 6;
const SHUTTER_TILES: i32 = 6;
const ROW_PX: i32 = 17;

struct Notice {
    icon: SpriteId,
    text: String,
    count: u32,
    left: Ticks,
}

/// Until the player has turned one, and knows.
fn is_at_shutter(world: Viewpoint) -> bool {
    let (level, here) = (world.level(), world.hero.tile());
    let (cell, kit) = (level.cell_of(here), level.theme.kit);
    let is_near = |way| (kit.corner_of(cell) + threshold(kit, way)).steps_to(here) <= SHUTTER_TILES;
    level.winches().iter().all(|winch| !winch.is_lit)
        && [Direction::Up, Direction::Down]
            .into_iter()
            .any(|way| level.is_shut(cell, way) && is_near(way))
}

/// The last winch that is needed stands by the seal.
fn is_turn_due(world: Viewpoint) -> bool {
    world.seal().is_none() && world.level().winches().last().is_some_and(|it| !it.is_lit)
}

/// What must be done to get on, where that may not be plain.
fn task(world: Viewpoint) -> Option<(SpriteId, &'static str)> {
    // A hero who can reach no foe should know that waiting will do.
    let lulls = |it: &Machine| matches!(it.ambush, Ambush::Sprung { last_blood, .. } if world.tick() - last_blood > LULL_TICKS / 3);
    if world.level().machines().iter().any(lulls) {
        Some((sprite!("map/exit"), "Slay the foes, or wait for the bars to rise"))
    } else if is_turn_due(world) {
        Some((sprite!("map/winch"), "The seal is broken. Now turn the tower"))
    } else {
        is_at_shutter(world)
            .then_some((sprite!("map/winch"), "This shaft is shut: a winch turns the tower"))
    }
}

#[derive(Default)]
pub struct Notices {
    passing: Vec<Notice>,
    /// It has the lowest line, for just as long as it holds.
    task: Option<(SpriteId, &'static str)>,
}

impl Notices {
    pub fn observe(&mut self, world: Viewpoint) {
        self.passing.retain_mut(|notice| {
            notice.left -= 1;
            notice.left > 0
        });
        if world.hero.character.boons.iter().any(|&(boon, left)| boon.is_wager && left == 1) {
            self.add(sprite!("map/event"), "The sand has run out: your stake is lost", 0);
        }
        self.task = task(world);
        for (actor, event) in world.events_by_actor() {
            // One who has just left still has their place in the list.
            let player = actor.and_then(ActorId::player).unwrap_or(world.hero.id);
            let character = &world.players_here_or_away()[player.index()].character;
            match event {
                Event::Gained(Loot::Resource(resource)) => {
                    self.add(resource.icon, &resource.name, 1)
                }
                Event::Took(item) => self.add(item.icon(), &item.name(), 1),
                Event::SealBroken { .. } if !is_turn_due(world) => {
                    self.add(sprite!("map/exit"), "The exit is open", 0)
                }
                Event::Tempered => {
                    let weapon = &character.weapon;
                    self.add(weapon.class.icon, &format!("Tempered to level {}", weapon.level), 0)
                }
                Event::Reforged => {
                    let weapon = &character.weapon;
                    self.add(weapon.class.icon, &format!("Reforged: {}", weapon.name()), 0)
                }
                Event::Crowned => {
                    self.add(sprite!("map/skull"), "He is bare until a blow knocks it off you", 0)
                }
                Event::Backfired => {
                    self.add(sprite!("map/lever"), "Too soon: that pull mends the guardian", 0)
                }
                Event::Unlucky => self.add(sprite!("map/event"), "Nothing, this time", 0),
                Event::Freed => self.add(sprite!("map/event"), "The prisoner is free", 0),
                Event::Ambushed => {
                    self.add(sprite!("map/swords"), "Ambush: the doors are barred", 0)
                }
                Event::BarsRose { is_won } => {
                    let text = if *is_won { "The ambush is beaten" } else { "The bars rise" };
                    self.add(sprite!("map/exit"), text, 0)
                }
                Event::WaystoneLit { .. } => {
                    self.add(sprite!("map/waystone"), "Waystone lit: travel here from the map", 0)
                }
                Event::RingTurned(_) => {
                    self.add(sprite!("map/winch"), "The winch is a waystone now", 0)
                }
                Event::Refused(why) => {
                    let (icon, text) = match why {
                        Refused::NoMana => {
                            (sprite!("icon/potion_mana"), "Not enough MP. Weapon hits restore it")
                        }
                        Refused::FlaskEmpty if !character.hero.has_flask => {
                            (sprite!("icon/flask"), "This hero cannot drink")
                        }
                        Refused::FlaskEmpty => (sprite!("icon/flask"), "The flask is empty"),
                        Refused::TooDear => (sprite!("pickup/coin"), "You have too little gold"),
                        Refused::Forbidden => {
                            (sprite!("route/twisted"), "This floor's rule forbids it")
                        }
                        Refused::Unhurt => (sprite!("icon/flask"), "You are unhurt"),
                        Refused::PackFull => (sprite!("icon/bag"), "Your pack is full"),
                        Refused::ExitSealed => {
                            (sprite!("map/seal"), "Break this floor's seal first")
                        }
                        Refused::ExitGuarded => (sprite!("map/skull"), "Slay the guardian first"),
                        Refused::SealGuarded => {
                            (sprite!("map/swords"), "Slay the seal's guards first")
                        }
                    };
                    self.add(icon, text, 0);
                }
                _ => {}
            }
        }
    }

    /// The same notice again adds to the count of the first.
    pub fn add(&mut self, icon: SpriteId, text: &str, count: u32) {
        match self.passing.iter_mut().find(|notice| notice.text == text) {
            Some(notice) => (notice.count, notice.left) = (notice.count + count, LIFE_TICKS),
            None => {
                self.passing.push(Notice { icon, text: text.to_owned(), count, left: LIFE_TICKS })
            }
        }
        self.passing.drain(..self.passing.len().saturating_sub(MOST_SHOWN));
    }

    /// Upward from a bottom right corner.
    pub fn draw(&self, canvas: &mut Canvas, corner: Px) {
        let task = self.task.map(|(icon, text)| (icon, text.to_owned(), ink::GOLD, 1.0));
        let passing = self.passing.iter().rev().map(|Notice { icon, text, count, left }| {
            let text = if *count > 1 { format!("{text} ×{count}") } else { text.clone() };
            (*icon, text, ink::TEXT, *left as f32 / FADE_TICKS as f32)
        });
        for (row, (icon, text, color, opacity)) in (1..).zip(task.into_iter().chain(passing)) {
            let width = BODY.width(&text) + 24;
            let area = Rect::at(corner.offset(-width, -row * ROW_PX), width, ROW_PX - 1);
            canvas.fill(area, Color::of(ink::BLACK).faded(0.72).faded(opacity));
            canvas.draw(icon, 0, area.corner().offset(9, 8), Paint::PLAIN.faded(opacity));
            BODY.stamp(canvas, &text, area.corner().offset(20, 3), Color::of(color).faded(opacity));
        }
    }
}
