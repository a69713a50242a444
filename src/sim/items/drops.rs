//! What enemies, chests, pots and nodes drop, and what a merchant offers.

use rand::RngExt;

use super::{Find, Item, Loot, Pickup, Spoils, Weapon};
use crate::{
    base::{Point, Stream, Sub, Ticks, TilePos},
    content::{Drops, Id, RULES, Stat, at_depth, price_at},
    sim::{
        Character, Enemy, Event, Level, PlayerId, PropKind, event::Events, level::Props,
        world::Streams,
    },
};

const MOST_PIECES: i32 = 5;

/// What dropping anything takes.
pub(in crate::sim) struct Dropper<'a> {
    pub spoils: &'a mut Spoils,
    pub level: &'a Level,
    pub props: &'a Props,
    pub finder: &'a Character,
    pub tick: Ticks,
    pub random: &'a mut Streams,
    pub events: &'a mut Events,
}

impl Dropper<'_> {
    pub fn open_chest(&mut self, is_secret: bool, at: Point) {
        // Each floor's first chest keeps the hero's weapon abreast of the tower.
        if is_secret || !self.props.has_open_chest() {
            self.drop_weapon(1 + usize::from(is_secret), at);
        } else {
            self.drop_any_item(at);
        }
        self.drop_gold(RULES.chest_gold, at);
        self.drop_resources(&RULES.chest_drops, at);
    }

    pub fn drop_weapon(&mut self, fewest_bonuses: usize, at: Point) {
        let depth = self.level.depth;
        self.drop_for_each(at, |random| Item::Weapon(Weapon::roll(depth, fewest_bonuses, random)));
    }

    fn drop_for_each(&mut self, at: Point, roll: impl Fn(&mut Stream) -> Item) {
        let both = [Some(PlayerId::FIRST), Some(PlayerId::SECOND)];
        for &owner in if self.finder.difficulty.is_for_two { &both[..] } else { &[None] } {
            let item = roll(&mut self.random.loot);
            self.drop_item(item, at);
            self.spoils.finds.last_mut().into_iter().for_each(|find| find.owner = owner);
        }
    }

    /// What a blow knocks out of a node or a pot.
    pub fn spill(&mut self, kind: PropKind, at: Point) {
        if let PropKind::Node(node) = kind {
            self.drop_resources(&node.row().drops, at);
        } else {
            self.drop_gold(1, at);
            self.drop_mana(at);
            self.drop_resources(&RULES.pot_drops, at);
        }
    }

    pub fn offer_ware(&mut self, number: u8, place: TilePos) {
        let item = match number {
            0 => Item::Weapon(Weapon::roll(self.level.depth + 1, 2, &mut self.random.loot)),
            1 => {
                Item::roll(self.level.depth + 1, &self.finder.known_spells(), &mut self.random.loot)
            }
            _ => Item::Potion(Id::first()),
        };
        let gold = RULES.ware_gold[if matches!(item, Item::Potion(_)) { 2 } else { number.into() }];
        let price = price_at(gold, self.level.depth);
        self.spoils.finds.push(Find::lying(item, place, price));
    }

    pub fn drop_spoils(&mut self, enemy: &Enemy) {
        let at = enemy.bounds().centre();
        self.scatter_in_pieces(Loot::Gold, enemy.stolen, at);
        // What can be summoned without end must pay nothing.
        if enemy.kind.exp == 0 {
            return;
        }
        let worth =
            enemy.kind.exp * if enemy.is_elite() { RULES.elite.reward_percent } else { 100 } / 100;
        let exp = self
            .finder
            .raised(at_depth(worth, RULES.reward_percent_per_depth, self.level.depth), Stat::Exp);
        self.scatter_in_pieces(Loot::Exp, exp, at);
        let gold = self.random.loot.random_range(worth / 3..=worth);
        self.drop_gold(gold, at);
        self.drop_mana(at);
        self.drop_resources(&enemy.kind.row().drops, at);
        if enemy.kind.is_guardian() {
            let depth = self.level.depth + 1;
            self.drop_for_each(at, |random| Item::Weapon(Weapon::roll(depth, 2, random)));
        }
        let item_percent =
            if enemy.is_elite() { RULES.elite.item_drop_percent } else { RULES.item_drop_percent };
        if self.random.loot.random_ratio(item_percent, 100) {
            self.drop_any_item(at);
        }
    }

    fn drop_gold(&mut self, on_first_floor: i32, at: Point) {
        let gold = at_depth(on_first_floor, RULES.reward_percent_per_depth, self.level.depth);
        self.scatter_in_pieces(Loot::Gold, self.finder.raised(gold, Stat::Gold), at);
    }

    fn drop_mana(&mut self, at: Point) {
        self.scatter_by_chance(Loot::Mana(RULES.mp_orb), RULES.mp_drop_percent, Stat::MpDrops, at);
    }

    pub fn drop_resources(&mut self, drops: &Drops, at: Point) {
        for &(resource, percent) in drops {
            self.scatter_by_chance(Loot::Resource(resource), percent, Stat::ResourceDrops, at);
        }
    }

    fn drop_any_item(&mut self, from: Point) {
        let (depth, known) = (self.level.depth, self.finder.known_spells());
        self.drop_for_each(from, |random| Item::roll(depth, &known, random));
    }

    pub fn drop_item(&mut self, item: Item, from: Point) {
        let below = self.level.terrain().ground_below(from.tile());
        // Beside what stands there already, so that each thing has its own prompt.
        let is_taken = |place| {
            self.spoils.finds.iter().any(|find| find.place == place)
                || self.props.all().iter().any(|prop| prop.place == place)
        };
        // There, the use key would never come to it.
        let is_hidden = |place| {
            place == self.level.exit
                || self.level.winches().iter().any(|winch| winch.place == place)
                || self.props.all().iter().any(|prop| prop.place == place && prop.is_usable())
        };
        let cost = |&&place: &&TilePos| {
            let distance = place.steps_to(below) + (place.y - below.y).abs() * 2;
            (
                is_hidden(place),
                distance + 6 * i32::from(place.steps_to(below) < 6 && is_taken(place)),
            )
        };
        let place = *self.level.reachable.iter().min_by_key(cost).unwrap_or(&self.level.start);
        self.spoils.finds.push(Find {
            item,
            place,
            from,
            dropped_at: self.tick,
            price: 0,
            owner: None,
        });
    }

    /// A rate of 150% is one for sure and an even chance of a second.
    fn scatter_by_chance(&mut self, loot: Loot, percent: u32, raised_by: Stat, at: Point) {
        let rate = self.finder.raised(percent as i32, raised_by);
        for _ in 0..(rate + self.random.loot.random_range(0..100)) / 100 {
            self.scatter(loot, at);
        }
    }

    pub fn scatter_in_pieces(&mut self, loot: fn(i32) -> Loot, total: i32, at: Point) {
        let pieces = ((total + 1) / 2).min(MOST_PIECES);
        for piece in 0..pieces {
            self.scatter(loot((total + piece) / pieces), at);
        }
    }

    fn scatter(&mut self, loot: Loot, at: Point) {
        let random = &mut self.random.minds;
        let velocity =
            Point::new(Sub(random.random_range(-380..=380)), Sub(random.random_range(-800..-350)));
        self.spoils.pickups.push(Pickup { loot, at, velocity, age: 0 });
        self.events.push(Event::Dropped(loot));
    }
}
