//! Making a choice at an event: paying for it, fighting for it, and gaining by it.

use rand::{
    RngExt,
    seq::{IndexedRandom, IteratorRandom},
};
use serde::{Deserialize, Serialize};

use super::{
    Character, Enemy, EnemyState, Event, Loot, Player, PlayerId, PropKind, Source, Usable,
    Viewpoint, World,
};
use crate::{
    base::{Point, Side, TilePos},
    content::{
        Bonus, Choice, Cost, Effect, Encounter, EnemyKind, Foes, Gain, Gait, Id, RULES, Relic,
        Stat, Trait, price_at, sprite,
    },
};

/// Foes appear this far from every hero, if the ledge is so long.
const FOE_SPACING_TILES: i32 = 3;
/// No choice leaves a hero with less of a pool than this.
const LEAST_POOL: i32 = 20;
const MOST_BONUSES: usize = 4;

/// The choice whose gains wait on a foe's death, and on that of its fellows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stake {
    pub encounter: Id<Encounter>,
    pub choice: usize,
}

impl Viewpoint<'_> {
    /// The one that the use key would open, with its index among the props.
    pub fn encounter(self) -> Option<(usize, Id<Encounter>)> {
        let Usable::Prop(index) = self.usable()? else { return None };
        if let PropKind::Encounter(it) = self.props()[index].kind {
            Some((index, it))
        } else {
            None
        }
    }

    /// Why the hero cannot make this choice, if they cannot.
    pub fn objection(self, choice: &Choice) -> Option<&'static str> {
        let (character, depth) = (&self.hero.character, self.level.depth);
        let to_cost = |cost: &Cost| match *cost {
            Cost::Gold(gold) if character.gold < price_at(gold, depth) => {
                Some("You have too little gold")
            }
            Cost::Health(percent) if character.hp <= self.hero.share_of_health(percent) => {
                Some("You are too weak")
            }
            Cost::Lasting(stat, amount) if character.stat(stat) - amount < LEAST_POOL => {
                Some("You have no more to give")
            }
            Cost::Draught if !character.hero.has_flask => Some("You have no flask"),
            Cost::Draught if character.draughts == 0 => Some("You have no draught"),
            Cost::Relic if character.relics.is_empty() => Some("You have no relic"),
            Cost::Armour if character.armour.is_none() => Some("You wear no armour"),
            _ => None,
        };
        let to_gain = |gain: &Gain| match gain {
            Gain::Cast(_, effects)
                if matches!(effects[0], Effect::HealPercent(_)) && character.is_unhurt() =>
            {
                Some("You are unhurt")
            }
            Gain::FullFlask if !character.hero.has_flask => Some("You have no flask"),
            Gain::Copy if character.relics.is_empty() => Some("You have no relic"),
            Gain::FullFlask if character.draughts >= character.stat(Stat::Draughts) => {
                Some("Your flask is full")
            }
            Gain::Bonus if character.weapon.bonuses.len() >= MOST_BONUSES => {
                Some("Your weapon can hold no more")
            }
            Gain::Copy if relic_to_copy(character).is_none() => {
                Some("Your newest relic cannot be copied")
            }
            _ => None,
        };
        choice.costs.iter().find_map(to_cost).or_else(|| choice.gains.iter().find_map(to_gain))
    }

    pub(super) fn may_answer(self, choice: usize) -> bool {
        let choice =
            self.encounter().and_then(|(_, encounter)| encounter.row().choices.get(choice));
        choice.is_some_and(|choice| self.objection(choice).is_none()) && !self.has_left()
    }
}

fn relic_to_copy(character: &Character) -> Option<Id<Relic>> {
    let has_room = |relic: &Id<Relic>| {
        relic.stacks() && character.copies_of(*relic) < RULES.relics.most_copies
    };
    character.relics.last().copied().filter(has_room)
}

impl World {
    /// The event is spent at once, so that nothing can make it pay twice.
    pub(super) fn answer(&mut self, id: PlayerId, number: usize) {
        let Some((index, encounter)) = self.seen_by(id).encounter() else { return };
        let (place, choice) = (self.props.all()[index].place, &encounter.row().choices[number]);
        self.props.use_up(index, self.clock.tick, false);
        self.events.push_for(id, Event::Answered(encounter));
        if choice.fight().is_none() {
            choice.gains.iter().for_each(|gain| self.give(id, gain, place.centre()));
        }
        for cost in &choice.costs {
            self.exact(id, cost, place, Stake { encounter, choice: number });
        }
    }

    /// For a foe that is about to be taken away, however it ended.
    pub(super) fn settle_stake(&mut self, foe: &Enemy) {
        let Some(stake) = foe.stake else { return };
        if self.enemies.all().all(|other| other.stake != foe.stake || other.serial == foe.serial) {
            let (id, gains) = (
                self.players.credited_with(foe),
                &stake.encounter.row().choices[stake.choice].gains,
            );
            gains.iter().for_each(|gain| self.give(id, gain, foe.bounds().centre()));
        }
    }

    fn exact(&mut self, id: PlayerId, cost: &Cost, place: TilePos, stake: Stake) {
        let (depth, player) = (self.level.depth, &mut self.players[id]);
        match *cost {
            Cost::Gold(gold) => player.character.gold -= price_at(gold, depth),
            Cost::Health(percent) => {
                player.lose_hp(player.share_of_health(percent), Source::Trap, &mut self.events)
            }
            Cost::Lasting(stat, amount) => {
                player.character.grow(|it| it.gifts.push((stat, -amount)))
            }
            Cost::Draught => player.character.draughts -= 1,
            Cost::Relic => player.character.grow(|it| {
                it.relics.pop();
                it.rare_finds -= 1;
            }),
            Cost::Armour => player.character.grow(|it| it.armour = None),
            Cost::Curse(curse) => player.character.boons.grant(curse),
            Cost::Fight(foes) => self.call_up(foes, place, Some(stake)),
            Cost::Wakes(foes) => self.call_up(foes, place, None),
        }
    }

    fn give(&mut self, id: PlayerId, gain: &'static Gain, at: Point) {
        let (depth, player) = (self.level.depth, &mut self.players[id]);
        let character = &mut player.character;
        match gain {
            Gain::Pick => character.rare_finds += 1,
            Gain::RareWeapon => self.dropper(id).drop_weapon(2, at),
            Gain::Gold(gold) => {
                self.dropper(id).scatter_in_pieces(Loot::Gold, price_at(*gold, depth), at)
            }
            Gain::Resources(drops) => self.dropper(id).drop_resources(drops, at),
            Gain::Level => player.gain(Loot::Exp(player.character.exp_needed()), &mut self.events),
            Gain::Cast(_, effects) => self.combat().cast(id.into(), effects),
            Gain::FullFlask => character.draughts = character.stat(Stat::Draughts),
            Gain::Bonus => {
                let weapon = &character.weapon;
                let suits = |it: &Id<Bonus>| {
                    (weapon.class.is_melee || !it.melee_only) && !weapon.bonuses.contains(it)
                };
                let bonus = Id::all().filter(suits).choose(&mut self.random.loot);
                character.grow(|it| it.weapon.bonuses.extend(bonus));
                self.events.push_for(id, Event::Reforged);
            }
            Gain::Tempering(floors) => {
                character.weapon.level += floors;
                self.events.push_for(id, Event::Reforged);
            }
            Gain::Copy => character.grow(|it| {
                let copy = relic_to_copy(it);
                it.rare_finds += copy.iter().count();
                it.relics.extend(copy);
            }),
            // By the floor's seed, so that a reload cannot change it.
            Gain::Maybe(percent, gain) => {
                match self.level.seed.stream(depth, "luck").random_ratio(*percent, 100) {
                    true => self.give(id, gain, at),
                    false => self.events.push_for(id, Event::Unlucky),
                }
            }
            Gain::Prisoner => self.events.push_for(id, Event::Freed),
            Gain::StoryLine => self.events.push_for(id, Event::Read),
        }
    }

    fn call_up(&mut self, foes: Foes, place: TilePos, stake: Option<Stake>) {
        let (depth, theme, ledge) =
            (self.level.depth, self.level.theme, self.terrain().ledge_through(place));
        let is_native = |kind: &Id<EnemyKind>| {
            kind.lives_in(&theme.name, depth)
                && kind.gait == Gait::Walks
                && !kind.is(Trait::Lurking)
                && !kind.is(Trait::Thief)
        };
        let natives = Vec::from_iter(Id::<EnemyKind>::all().filter(is_native));
        let heroes = Vec::from_iter(self.players.all().iter().map(Player::tile));
        let nearness = |at: TilePos| {
            heroes.iter().map(|hero| (FOE_SPACING_TILES - hero.steps_to(at)).max(0)).max()
        };
        let mut taken = Vec::new();
        for number in 0..foes.count() as usize {
            let native =
                natives.choose_weighted(&mut self.random.minds, |kind| kind.weight).copied();
            let kind =
                if let Foes::Named(kind, _) = foes { kind } else { native.unwrap_or(Id::first()) };
            let wanted = place.offset(Side::BOTH[number % 2].sign() * FOE_SPACING_TILES, 0);
            let flaws = |at: &TilePos| (nearness(*at), taken.contains(at), at.steps_to(wanted));
            let at = ledge.tiles().min_by_key(flaws).unwrap_or(place);
            taken.push(at);
            let foe = Enemy::new(
                kind,
                at.floor(),
                Side::of((place.x - at.x).signum()).unwrap_or(Side::Left),
                depth,
                matches!(foes, Foes::Elites(_)),
            );
            let mut foe = foe.under(self.difficulty());
            (foe.stake, foe.home, foe.state) = (stake, place, EnemyState::Chasing);
            // So that none strikes before it has been seen.
            foe.daze();
            self.events.show(sprite!("fx/summon"), foe.feet, foe.facing);
            self.enemies.place(foe);
        }
        self.enemies.disturb();
    }
}
