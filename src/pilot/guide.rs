//! Takes the hero from the start of a floor, by way of its seal, out through its exit.

use super::{Walker, fighter};
use crate::{
    base::{TICKS_PER_SECOND, Ticks, TilePos},
    motion::{Action, Input},
    proof::Place,
    sim::{Act, Command, Item, Usable, World},
};

/// Over five times the longest walk that a survey has seen.
const TIME_LIMIT: Ticks = 15 * 60 * TICKS_PER_SECOND;
/// A fight that draws no blood for this long is walked away from, for as long again.
const STALEMATE: Ticks = 4 * TICKS_PER_SECOND;

#[derive(Clone, Debug)]
pub struct Pilot {
    walker: Walker,
    fruitless_for: Ticks,
}

impl Pilot {
    pub fn new(world: &World) -> Pilot {
        Pilot { walker: Walker::new(world.terrain.clone()), fruitless_for: 0 }
    }

    /// What it would do in a menu before the next tick.
    pub fn command(&self, world: &World) -> Option<Command> {
        let character = &world.character;
        let is_better = |item: &Item| matches!(item, Item::Weapon(found) if found.level > character.weapon.level || found.rarity > character.weapon.rarity && found.level == character.weapon.level);
        let upgrade = character
            .pack
            .iter()
            .position(is_better)
            .map(|index| Command::Use { index, spell_slot: 1 });
        world.perks_on_offer().first().copied().map(Command::Choose).or(upgrade)
    }

    /// The input for the next tick, or `None` if the pilot sees no way on.
    pub fn input(&mut self, world: &World) -> Option<Input> {
        if world.hero.spiked > 0 || world.freeze > 0 || world.outcome.is_some() {
            return Some(Input::NONE);
        }
        let drew_blood = world.horde.awake.iter().any(|enemy| enemy.flash > 0);
        let fight = fighter::input(world).filter(|_| !self.walker.is_mid_move());
        let is_counting = fight.is_some() || self.fruitless_for >= STALEMATE;
        self.fruitless_for = if drew_blood {
            0
        } else {
            (self.fruitless_for + Ticks::from(is_counting)) % (2 * STALEMATE)
        };
        if let Some(input) = fight.filter(|_| self.fruitless_for < STALEMATE) {
            return Some(input);
        } else if world.hero.act != Act::Free || world.hero.stunned > 0 {
            return Some(Input::NONE);
        }
        let lair =
            world.guardian().map(|guardian| TilePos::new(guardian.feet.x.tile(), world.exit.y));
        let goal = world.seal().or(lair).unwrap_or(world.exit);
        let has_room = world.character.pack.len() < crate::content::RULES.pack_slots;
        let uses = match world.usable() {
            Some(Usable::Exit) => !world.is_exit_barred(),
            Some(Usable::Prop(index)) => {
                world.props[index].place != goal || world.guards_left() == 0
            }
            Some(Usable::Find(_)) => has_room,
            None => false,
        };
        let input = self.walker.input(&world.hero.body, Place::standing(goal))?;
        Some(if uses { input.pressing(Action::Interact) } else { input })
    }
}

/// Plays the floor by inputs alone, and shows `watch` each tick. Returns whether the hero left it.
pub fn walk(world: &mut World, mut watch: impl FnMut(&World)) -> bool {
    let mut pilot = Pilot::new(world);
    let deadline = world.tick + TIME_LIMIT;
    while world.outcome.is_none() && world.tick < deadline {
        pilot.command(world).into_iter().for_each(|command| world.obey(command));
        let Some(input) = pilot.input(world) else { break };
        world.step(input);
        watch(world);
    }
    world.has_left()
}
