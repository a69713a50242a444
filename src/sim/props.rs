//! What stands on a floor to be opened, broken or used.

use super::{Enemy, Event, Item, Outcome, Refused, Weapon, World};
use crate::{
    base::{Bounds, Size, Sub, Ticks, TilePos, px},
    content::{Id, NodeKind, RULES, Stat},
    motion::{Action, Input, Stance},
};

const SIZE: Size = Size::from_px(14, 16);
const USE_RANGE: Sub = px(18);
const WAYSTONE_RANGE_TILES: i32 = 4;
pub const NODE_BLOWS: u8 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PropKind {
    Chest { is_secret: bool },
    Node(Id<NodeKind>),
    Pot,
    Waystone,
    Seal,
    Campfire,
    Shrine,
    Merchant,
    Pedestal,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prop {
    pub kind: PropKind,
    pub place: TilePos,
    pub blows: u8,
    /// When it was opened, used up, broken or lit.
    pub used_at: Option<Ticks>,
}

/// What the use key would act on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Usable {
    Exit,
    Prop(usize),
    Find(usize),
}

impl World {
    pub fn usable(&self) -> Option<Usable> {
        let body = &self.hero.body;
        let finds =
            self.finds.iter().enumerate().map(|(index, find)| (find.place, Usable::Find(index)));
        let is_usable = |(_, prop): &(usize, &Prop)| {
            prop.used_at.is_none()
                && matches!(
                    prop.kind,
                    PropKind::Chest { .. } | PropKind::Seal | PropKind::Campfire | PropKind::Shrine
                )
        };
        let props = self
            .props
            .iter()
            .enumerate()
            .filter(is_usable)
            .map(|(index, prop)| (prop.place, Usable::Prop(index)));
        let distance = |place: TilePos| (place.floor().x - body.feet.x).abs();
        let is_near = |&(place, _): &(TilePos, Usable)| {
            place.y == self.hero_tile().y && distance(place) <= USE_RANGE
        };
        let near = props.chain([(self.exit, Usable::Exit)]).chain(finds).filter(is_near);
        near.min_by_key(|&(place, _)| distance(place))
            .map(|(_, usable)| usable)
            .filter(|_| body.stance == Stance::Ground)
    }

    /// The seal that keeps the exit shut.
    pub fn seal(&self) -> Option<TilePos> {
        self.props
            .iter()
            .find(|prop| prop.kind == PropKind::Seal && prop.used_at.is_none())
            .map(|prop| prop.place)
    }

    pub fn guardian(&self) -> Option<&Enemy> {
        self.horde.awake.iter().find(|enemy| enemy.kind.is_guardian())
    }

    pub fn is_exit_barred(&self) -> bool {
        self.seal().is_some() || self.guardian().is_some()
    }

    pub fn guards_left(&self) -> usize {
        self.horde.all().filter(|enemy| enemy.post.is_some()).count()
    }

    /// Where the map can take the hero: the start, and each waystone that has been found.
    pub fn waystones(&self) -> Vec<TilePos> {
        let lit = self
            .props
            .iter()
            .filter(|prop| prop.kind == PropKind::Waystone && prop.used_at.is_some());
        [self.start].into_iter().chain(lit.map(|prop| prop.place)).collect()
    }

    pub(super) fn use_things(&mut self, input: Input) {
        let here = self.hero_tile();
        for prop in &mut self.props {
            if prop.kind == PropKind::Waystone
                && prop.used_at.is_none()
                && prop.place.steps_to(here) <= WAYSTONE_RANGE_TILES
            {
                prop.used_at = Some(self.tick);
                self.events.push(Event::WaystoneLit { at: prop.place.floor() });
            }
        }
        if self.hero.body.is_dodging() {
            self.break_pots(self.hero.hurt_box());
        }
        let wear = input.pressed.has(Action::Up);
        if !wear && !input.pressed.has(Action::Interact) {
            return;
        }
        match self.usable() {
            Some(Usable::Exit) if self.seal().is_some() => {
                self.events.push(Event::Refused(Refused::ExitSealed))
            }
            Some(Usable::Exit) if self.guardian().is_some() => {
                self.events.push(Event::Refused(Refused::ExitGuarded))
            }
            Some(Usable::Exit) => self.leave(),
            Some(Usable::Find(index)) => self.take(index, wear),
            Some(Usable::Prop(index)) => self.open(index),
            None => {}
        }
    }

    fn leave(&mut self) {
        for pickup in std::mem::take(&mut self.pickups) {
            self.gain(pickup.loot);
        }
        self.outcome.get_or_insert(Outcome::Left);
        self.events.push(Event::LeftFloor);
    }

    fn open(&mut self, index: usize) {
        let (kind, at) = (self.props[index].kind, self.props[index].place.centre());
        if let PropKind::Chest { is_secret } = kind {
            let is_first = !self
                .props
                .iter()
                .any(|prop| matches!(prop.kind, PropKind::Chest { .. }) && prop.used_at.is_some());
            // Each floor's first chest keeps the hero's weapon abreast of the tower.
            if is_first || is_secret {
                let weapon =
                    Weapon::roll(self.depth, 1 + usize::from(is_secret), &mut self.random.loot);
                self.drop_item(Item::Weapon(weapon), at);
            } else {
                self.drop_any_item(at);
            }
            self.drop_gold(RULES.chest_gold, at);
            self.drop_resources(&RULES.chest_drops, at);
            self.events.push(Event::ChestOpened { at });
        } else if kind == PropKind::Campfire
            && self.character.is_unhurt()
            && self.character.draughts >= self.character.stat(Stat::Draughts)
        {
            return self.events.push(Event::Refused(Refused::Unhurt));
        } else if kind != PropKind::Seal {
            self.spend_the_night(kind);
        } else if self.guards_left() > 0 {
            return self.events.push(Event::Refused(Refused::SealGuarded));
        } else {
            self.drop_resources(&RULES.seal_drops, at);
            self.events.push(Event::SealBroken { at });
        }
        self.props[index].used_at = Some(self.tick);
    }

    /// The indexes of the pots and nodes that an area touches.
    pub(super) fn breakables_in(&self, area: Bounds) -> Vec<usize> {
        // The props are in order of column, so only a few need a look.
        let first = self.props.partition_point(|prop| prop.place.x < area.left.tile());
        let near = self
            .props
            .iter()
            .enumerate()
            .skip(first)
            .take_while(|(_, prop)| prop.place.x <= area.right.tile());
        let breaks = |prop: &Prop| {
            matches!(prop.kind, PropKind::Pot | PropKind::Node(_)) && prop.used_at.is_none()
        };
        near.filter(|(_, prop)| breaks(prop) && Bounds::of(prop.place.floor(), SIZE).overlaps(area))
            .map(|(index, _)| index)
            .collect()
    }

    pub(super) fn break_pots(&mut self, area: Bounds) {
        for index in self.breakables_in(area) {
            if self.props[index].kind == PropKind::Pot {
                self.strike_prop(index);
            }
        }
    }

    pub(super) fn strike_prop(&mut self, index: usize) {
        let prop = &mut self.props[index];
        let at = prop.place.centre();
        prop.blows += 1;
        if let PropKind::Node(node) = prop.kind {
            prop.used_at = (prop.blows >= NODE_BLOWS).then_some(self.tick);
            self.drop_resources(&node.row().drops, at);
            self.events.push(Event::NodeStruck { at });
        } else {
            prop.used_at = Some(self.tick);
            self.drop_gold(1, at);
            self.drop_mana(at);
            self.drop_resources(&RULES.pot_drops, at);
            self.events.push(Event::PotBroken { at });
        }
    }

    pub fn add_prop(&mut self, kind: PropKind, place: TilePos) {
        let index = self.props.partition_point(|prop| prop.place.x <= place.x);
        self.props.insert(index, Prop { kind, place, blows: 0, used_at: None });
    }
}
