//! Where the pilot goes next. One that explores knows only the cells that it has been in.

use super::{PlayStyle, events, outfitter, turns::TurnPlanner};
use crate::{
    base::{Area, Grid, Side, TICKS_PER_SECOND, Ticks, TilePos},
    content::{Stat, Terrain},
    dungeon::Setting,
    sim::{Enemy, Find, Prop, PropKind, Viewpoint},
};

/// Once the way out is known and open, it goes no farther than this for anything else.
const DETOUR_TILES: u16 = 45;
const HUNT_TILES: u16 = 16;
const NODE_TILES: u16 = 14;
const GIVE_UP_AFTER: Ticks = 60 * TICKS_PER_SECOND;
const RETHINK_EVERY: Ticks = 90;
const REST_BELOW_PERCENT: i32 = 70;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Deed {
    Visit,
    Use,
    Strike,
    Turn(Side),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Errand {
    pub place: TilePos,
    pub deed: Deed,
}

#[derive(Clone, Debug)]
pub(super) struct Errands {
    style: PlayStyle,
    /// That of the rings, for which all its places hold.
    setting: Setting,
    is_proved: Grid<bool>,
    /// To judge distances on, since a gate is no reason to give up.
    terrain: Terrain,
    /// With the tick on which it was taken up.
    current: Option<(Errand, Ticks)>,
    given_up: Vec<TilePos>,
    hunted: Vec<u32>,
}

impl Errands {
    pub fn new(world: Viewpoint, style: PlayStyle) -> Errands {
        let mut is_proved = Grid::filled(world.terrain().width(), world.terrain().height(), false);
        world.level().reachable.iter().for_each(|&at| is_proved[at] = true);
        let terrain = world.level().loosest_terrain();
        Errands {
            style,
            setting: world.level().setting(),
            is_proved,
            terrain,
            current: None,
            given_up: Vec::new(),
            hunted: Vec::new(),
        }
    }

    /// Returns whether a ring had turned.
    pub fn keep_up(&mut self, world: Viewpoint) -> bool {
        let (level, old) = (world.level(), self.setting);
        if level.setting() != old {
            let given_up = self.given_up.iter().map(|&at| level.carried(at, old, level.setting()));
            *self = Errands {
                given_up: given_up.collect(),
                hunted: self.hunted.clone(),
                ..Errands::new(world, self.style)
            };
        }
        level.setting() != old
    }

    /// Which way to turn the winch that is at hand, if that is the errand.
    pub fn turn_due(&self, world: Viewpoint) -> Option<Side> {
        let (Errand { place, deed: Deed::Turn(side) }, _) = self.current? else { return None };
        let is_due = world.level().winches()[world.winch()?].place == place;
        (is_due && world.level().setting() == self.setting).then_some(side)
    }

    pub fn next(&mut self, world: Viewpoint) -> Errand {
        let way_out = way_out(world);
        if let Some(place) = barred_room(world).and_then(|room| place_to_fight(world, room)) {
            return Errand { place, deed: Deed::Visit };
        } else if !self.style.explores {
            let turn = TurnPlanner::of(world, false).and_then(|turns| turns.toward(way_out.place));
            self.current = turn.map(|turn| (turn, world.tick()));
            return turn.unwrap_or(way_out);
        }
        if let Some((errand, since)) = self.current {
            let age = world.tick() - since;
            let is_there = errand.place == world.hero.tile();
            let is_over = match errand.deed {
                Deed::Turn(_) => false,
                _ if age > GIVE_UP_AFTER => true,
                Deed::Visit => is_there,
                Deed::Use | Deed::Strike => {
                    errand != way_out && !things(world).any(|thing| thing == errand)
                }
            };
            if is_over {
                self.given_up.push(errand.place);
            } else if !age.is_multiple_of(RETHINK_EVERY)
                || matches!(errand.deed, Deed::Use | Deed::Strike) && errand != way_out
            {
                return errand;
            }
        }
        let errand = self.choose(world, way_out);
        let since = self
            .current
            .filter(|&(old, _)| old == errand && errand != way_out)
            .map_or(world.tick(), |(_, since)| since);
        self.current = Some((errand, since));
        errand
    }

    fn choose(&mut self, world: Viewpoint, way_out: Errand) -> Errand {
        let steps = self.terrain.open_space([world.hero.safe_ground]);
        let is_known = |at: TilePos| world.level().explored()[world.level().cell_of(at)];
        let within = |at: TilePos, most: u16| steps[at].is_some_and(|steps| steps <= most);
        let is_prey = |enemy: &&Enemy| {
            let at = enemy.feet.feet_tile();
            self.style.seeks_fights
                && enemy.is_exposed()
                && !self.hunted.contains(&enemy.serial)
                && self.is_proved[at]
                && within(at, HUNT_TILES)
        };
        if let Some(prey) = world
            .enemies()
            .hostile()
            .filter(is_prey)
            .min_by_key(|enemy| steps[enemy.feet.feet_tile()])
        {
            self.hunted.push(prey.serial);
            return Errand { place: prey.feet.feet_tile(), deed: Deed::Visit };
        } else if let Some((hunt, _)) = self.current.filter(|(errand, _)| {
            errand.deed == Deed::Visit
                && is_known(errand.place)
                && !self.given_up.contains(&errand.place)
                && within(errand.place, HUNT_TILES)
        }) {
            return hunt;
        }
        let turns = TurnPlanner::of(world, true);
        let is_joined = |at| turns.as_ref().is_none_or(|turns| turns.is_joined(at));
        let turn_to_way_out = turns.as_ref().and_then(|turns| turns.toward(way_out.place));
        let knows_way =
            is_known(way_out.place) && (is_joined(way_out.place) || turn_to_way_out.is_some());
        let turn_to_unknown =
            |only_untried| turns.as_ref().filter(|_| !knows_way)?.toward_the_unknown(only_untried);
        let is_worth_it = |thing: &Errand| {
            let most = if thing.deed == Deed::Strike { NODE_TILES } else { DETOUR_TILES };
            is_known(thing.place)
                && within(thing.place, most)
                && !self.given_up.contains(&thing.place)
        };
        let is_to_explore = |at: TilePos| {
            !knows_way && !is_known(at) && !self.given_up.contains(&at) && is_joined(at)
        };
        let unknown = world.level().reachable.iter().filter(|&&at| is_to_explore(at));
        // It keeps to its choice, since the way to one cell may lead nearer to another, and back.
        let begun = self
            .current
            .map(|(errand, _)| errand)
            .filter(|errand| errand.deed == Deed::Visit && is_to_explore(errand.place));
        let nearest = |errands: &mut dyn Iterator<Item = Errand>| {
            errands.min_by_key(|errand| steps[errand.place].unwrap_or(u16::MAX))
        };
        nearest(&mut things(world).filter(is_worth_it))
            .or_else(|| turn_to_unknown(true))
            .or(begun)
            .or_else(|| nearest(&mut unknown.map(|&place| Errand { place, deed: Deed::Visit })))
            .or_else(|| turn_to_unknown(false))
            .or(turn_to_way_out)
            .unwrap_or(way_out)
    }
}

/// The room that an ambush has shut the hero in.
pub(super) fn barred_room(world: Viewpoint) -> Option<Area> {
    let machine = world.level().machine_of(world.hero.tile())?;
    machine.is_barred().then(|| machine.area())
}

/// The proved place nearest to the first foe in a room.
fn place_to_fight(world: Viewpoint, room: Area) -> Option<TilePos> {
    let foe =
        world.enemies().hostile().map(|foe| foe.feet.feet_tile()).find(|&at| room.contains(at))?;
    let places = world.level().reachable.iter().filter(|&&at| room.grown(-1).contains(at));
    places.copied().min_by_key(|at| at.steps_to(foe))
}

/// The seal, the guardian or the exit.
fn way_out(world: Viewpoint) -> Errand {
    match world.enemies().guardian() {
        Some(guardian) => Errand { place: place_to_meet(world, guardian), deed: Deed::Visit },
        None => Errand { place: world.seal().unwrap_or(world.level().exit), deed: Deed::Use },
    }
}

/// The firm place nearest to a guardian on the ledge of its lair, to which it always comes back.
fn place_to_meet(world: Viewpoint, guardian: &Enemy) -> TilePos {
    let (terrain, lair) = (world.terrain(), guardian.home);
    let places = terrain.ledge_through(lair).tiles().filter(|&at| terrain.is_firm(at));
    places.min_by_key(|at| at.steps_to(guardian.feet.feet_tile())).unwrap_or(lair)
}

/// All on the floor that it would like to open, take, buy, answer or mine.
pub(super) fn things(world: Viewpoint) -> impl Iterator<Item = Errand> {
    let character = &world.hero.character;
    let is_weary = || {
        character.has_health_under(REST_BELOW_PERCENT)
            || character.draughts < character.stat(Stat::Draughts) - 1
    };
    let for_prop = move |&Prop { kind, place, used_at, .. }: &Prop| {
        let deed = match kind {
            _ if used_at.is_some() => return None,
            PropKind::Node(_) => Deed::Strike,
            PropKind::Chest { is_secret: false } => Deed::Use,
            PropKind::Merchant if outfitter::wants_tempering(world) => Deed::Use,
            PropKind::Campfire if is_weary() => Deed::Use,
            PropKind::Shrine if !is_weary() => Deed::Use,
            PropKind::Encounter(it) if events::choice_at(world, it, place).is_some() => Deed::Use,
            _ => return None,
        };
        Some(Errand { place, deed })
    };
    let is_wanted = move |find: &&Find| {
        world.may_take(find)
            && find.price <= character.gold
            && outfitter::has_room(character)
            && outfitter::is_wanted(character, &find.item)
    };
    let finds = world
        .world
        .finds()
        .iter()
        .filter(is_wanted)
        .map(|find| Errand { place: find.place, deed: Deed::Use });
    world.world.props().iter().filter_map(for_prop).chain(finds)
}
