//! Plays a run from the tower's door to its end, and keeps a log of it.

use rand::{RngExt, seq::IteratorRandom};

use super::{Pilot, PlayStyle};
use crate::{
    base::{Seed, Ticks},
    campaign::{Bag, Ending, Run, Town},
    content::{Element, Id, Matchup, RULES, Spell, Stat, Theme, WeaponClass},
    dungeon::{BuildError, FloorKind, Library},
    sim::{Event, Loot, Source},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Won,
    Died(Source),
    Stuck,
}

#[derive(Clone, Debug)]
pub struct Leg {
    pub kind: FloorKind,
    pub theme: &'static Theme,
    /// In hand at its end.
    pub class: Id<WeaponClass>,
    /// The health that was lost, in percent of the most that the hero could have.
    pub harm_percent: i32,
    pub ticks: Ticks,
}

#[derive(Clone, Debug)]
pub struct RunLog {
    // What the hero set out with.
    pub class: Id<WeaponClass>,
    pub spell: Option<Id<Spell>>,
    pub legs: Vec<Leg>,
    pub fate: Fate,
    pub bag: Bag,
    pub gold: i32,
    pub level: i32,
}

/// The seed also picks the weapon and the second spell, or none, to set out with.
pub fn play_run(
    library: &Library,
    seed: &Seed,
    style: PlayStyle,
    is_invincible: bool,
) -> Result<RunLog, BuildError> {
    let (mut town, mut random) = (Town::default(), seed.stream(0, "outfit"));
    town.weapon = Id::all().choose(&mut random);
    town.spell = Id::all().choose(&mut random).filter(|&spell| spell != RULES.first_spell);
    let mut run = Run::new(library, seed, 1, Theme::first(), town.outfit(1))?;
    let (class, mut legs, mut bag) = (run.world.character.weapon.class, Vec::new(), Bag::default());
    let fate = loop {
        run.world.spared_percent = if is_invincible { 100 } else { 0 };
        let mut harm = 0;
        let has_left = Pilot::new(&run.world, style).play(&mut run.world, |world, input| {
            world.step(input);
            for event in &world.events {
                match *event {
                    Event::HeroHurt { amount, .. } => harm += amount,
                    Event::Gained(Loot::Resource(resource)) => bag.add(resource, 1),
                    _ => {}
                }
            }
        });
        let world = &run.world;
        let harm_percent = 100 * harm / world.character.stat(Stat::MaxHp);
        legs.push(Leg {
            kind: world.kind,
            theme: world.theme,
            class: world.character.weapon.class,
            harm_percent,
            ticks: world.tick,
        });
        match run.ending() {
            Some(Ending::Summit | Ending::Razed) => break Fate::Won,
            Some(Ending::Death(source)) => break Fate::Died(source),
            None if has_left => run.ascend(library, choose_way(&run))?,
            None => break Fate::Stuck,
        }
    };
    let character = &run.world.character;
    Ok(RunLog {
        class,
        spell: town.spell,
        legs,
        fate,
        bag,
        gold: character.gold,
        level: character.level,
    })
}

/// A camp when it is worn down, and otherwise by elements, risk and whim.
pub fn choose_way(run: &Run) -> usize {
    let ((route, here), character) = (run.whereabouts(), &run.world.character);
    let mut random = run.world.seed.stream(run.world.depth, "way");
    let is_worn = character.draughts < 2;
    let appeal = |&id: &usize| {
        let node = &route.nodes[id];
        let is_risky = node.kind == FloorKind::Den || node.rule.is_some();
        let elements = match Element::matchup(character.weapon.element, node.theme().element) {
            Matchup::Strong => 20,
            Matchup::Even => 0,
            Matchup::Weak => -20,
        };
        let safety = if node.kind == FloorKind::Camp { 30 } else { -10 * i32::from(is_risky) };
        elements + safety * if is_worn { 4 } else { 1 } + random.random_range(0..60)
    };
    route.onward(here).into_iter().max_by_key(appeal).expect("every node below the summit leads on")
}
