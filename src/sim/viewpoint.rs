//! A floor as one of its players has it: what menus, hints and the pilot read.

use std::ops::Deref;

use super::{
    Enemy, Event, Find, Pick, Player, PlayerId, PropKind, Strike, World, combat::Strikes,
    world::Clock,
};
use crate::{
    base::{Sub, TilePos, px},
    content::Tile,
    motion::Stance,
};

const USE_RANGE: Sub = px(18);

#[derive(Clone, Copy)]
pub struct Viewpoint<'a> {
    pub world: &'a World,
    pub hero: &'a Player,
}

/// What the use key would act on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Usable {
    Exit,
    Prop(usize),
    /// A lever or a hub, by its tile.
    Lever(TilePos),
    Winch(usize),
    Find(usize),
    /// By its index among the props. It would temper the weapon.
    Merchant(usize),
    /// Who is down, and is raised by holding the key.
    Partner,
}

impl World {
    pub fn seen_by(&self, id: PlayerId) -> Viewpoint<'_> {
        Viewpoint { world: self, hero: &self.players[id] }
    }
}

impl Deref for Viewpoint<'_> {
    type Target = World;

    fn deref(&self) -> &World {
        self.world
    }
}

impl<'a> Viewpoint<'a> {
    /// Those of the last tick that befell this player.
    pub fn own_events(self) -> impl Iterator<Item = &'a Event> {
        let events = self.world.events_by_actor().iter();
        events.filter(move |(actor, _)| *actor == Some(self.hero.id.into())).map(|(_, event)| event)
    }

    pub fn partner(self) -> Option<&'a Player> {
        self.world.players.partner_of(self.hero.id)
    }

    /// What is meant for one who is away is anybody's.
    pub fn may_take(self, find: &Find) -> bool {
        find.owner.is_none_or(|owner| owner == self.hero.id) || self.partner().is_none()
    }

    pub fn usable(self) -> Option<Usable> {
        let (body, row) = (&self.hero.body, self.hero.tile().y);
        let machine = self.level.machine_of(self.hero.tile());
        let levers = machine.into_iter().flat_map(|machine| machine.free_levers(self.tick()));
        let (hubs, levers): (Vec<_>, Vec<_>) =
            levers.partition(|&at| self.terrain().tile(at) == Tile::Hub);
        if body.stance == Stance::Ladder && hubs.contains(&self.hero.tile()) {
            return Some(Usable::Lever(self.hero.tile()));
        }
        let levers = levers.into_iter().map(|at| (at, Usable::Lever(at)));
        let props = self.props().iter().enumerate().filter(|(_, prop)| prop.is_usable());
        let props = props.map(|(index, prop)| (prop.place, Usable::Prop(index)));
        let finds = self.finds().iter().enumerate().filter(|(_, find)| self.may_take(find));
        let finds = finds.map(|(index, find)| (find.place, Usable::Find(index)));
        let fallen = self
            .partner()
            .filter(|it| it.is_down() && self.hero.can_raise())
            .map(|it| (it.tile(), Usable::Partner));
        // Last, since in a cramped camp it shares its place with a ware.
        let merchant = self.props().iter().position(|prop| prop.kind == PropKind::Merchant);
        let merchant = merchant
            .filter(|_| self.hero.character.tempering(self.level.depth).is_some())
            .map(|index| (self.props()[index].place, Usable::Merchant(index)));
        let winches = self.level.winches().iter().enumerate();
        let winches = winches.map(|(index, winch)| (winch.place, Usable::Winch(index)));
        let distance = |place: TilePos| (place.floor().x - body.feet.x).abs();
        let is_near =
            |&(place, _): &(TilePos, Usable)| place.y == row && distance(place) <= USE_RANGE;
        // The exit wins a tie, so that nothing can keep a player in.
        let near = [(self.level.exit, Usable::Exit)]
            .into_iter()
            .chain(fallen)
            .chain(props)
            .chain(levers)
            .chain(winches)
            .chain(finds)
            .chain(merchant)
            .filter(is_near);
        near.min_by_key(|&(place, _)| distance(place))
            .map(|(_, usable)| usable)
            .filter(|_| body.stance == Stance::Ground)
    }

    /// The one that the use key would grip.
    pub fn winch(self) -> Option<usize> {
        if let Some(Usable::Winch(index)) = self.usable() { Some(index) } else { None }
    }

    /// No fight has been going on for a moment, and the player is on firm ground.
    pub fn is_calm(self) -> bool {
        let is_settled = self.hero.body.stance == Stance::Ground && self.hero.spiked == 0;
        self.enemies.is_quiet(self.tick()) && is_settled && !self.hero.is_down() && !self.has_left()
    }

    /// Empty unless a pick is owed and the fight is over.
    pub fn picks_on_offer(self) -> Vec<Pick> {
        let character = &self.hero.character;
        if self.is_calm() {
            character.offer(&self.level.seed.plus(self.hero.id.0.into()), self.level.depth)
        } else {
            Vec::new()
        }
    }

    /// Makes `forecast`, a copy of this floor, hold the players as now and only these threats, so that
    /// a pilot can think ahead with no knowledge that a person would lack.
    pub fn imagine(self, forecast: &mut World, enemies: Vec<Enemy>, strikes: Vec<Strike>) {
        forecast.level.match_traps(&self.level);
        forecast.players.clone_from(&self.players);
        for player in forecast.players.iter_mut() {
            (player.character.difficulty.rule, player.spared_percent) = (None, 0);
        }
        forecast.enemies.hold_only(enemies, &self.enemies);
        forecast.strikes = Strikes::of(strikes);
        forecast.clock = Clock { tick: self.tick(), freeze: 0 };
        (forecast.props, forecast.spoils, forecast.bout) = Default::default();
    }
}
