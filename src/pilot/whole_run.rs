//! Plays a run from the tower's door to its end, and keeps a log of it.

use rand::{RngExt, seq::IteratorRandom};

use super::{PlayStyle, play_floor};
use crate::{
    base::{Seed, Ticks},
    campaign::{Bag, Ending, Run, Step, Town},
    content::{Element, Family, Hero, Id, Matchup, RULES, Relic, Spell, Stat, Theme, WeaponClass},
    dungeon::{BuildError, FloorKind, Library},
    sim::{Command, Event, PlayerId, Source},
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
    // What the first hero set out with.
    pub class: Id<WeaponClass>,
    pub spell: Option<Id<Spell>>,
    pub legs: Vec<Leg>,
    pub fate: Fate,
    pub bag: Bag,
    pub gold: i32,
    // What the hero ended with.
    pub family: Option<Family>,
    pub relics: Vec<Id<Relic>>,
}

/// Who climbs.
#[derive(Clone, Copy, Debug, Default)]
pub struct Party {
    pub is_invincible: bool,
    pub is_pair: bool,
    /// The first player's, if it is not the usual one.
    pub hero: Option<Id<Hero>>,
}

/// The seed also picks the weapon and the second spell, or none, to set out with. The run comes back recorded.
pub fn play_run(
    library: &Library,
    seed: &Seed,
    style: PlayStyle,
    Party { is_invincible, is_pair, hero }: Party,
) -> Result<(RunLog, Run), BuildError> {
    let (mut town, mut random) = (Town { hero, ..Town::default() }, seed.stream(0, "outfit"));
    town.weapon = Id::all().choose(&mut random);
    town.spell = Id::all().choose(&mut random).filter(|&spell| spell != RULES.first_spell);
    let mut run = Run::recorded(library, seed, vec![town.outfit(1)])?;
    let (class, mut legs) = (run.world().first_player().character.weapon.class, Vec::new());
    let assist = Command::Assist { spared_percent: if is_invincible { 100 } else { 0 } };
    if let Some(class) = Id::all().choose(&mut random).filter(|_| is_pair) {
        run.apply(Step::Command(PlayerId::SECOND, Command::Join(class)), library)?;
    }
    let fate = loop {
        for id in Vec::from_iter(run.world().players().iter().map(|player| player.id)) {
            run.apply(Step::Command(id, assist), library)?;
        }
        let mut harm = 0;
        let has_left = play_floor(&mut run, style, |world| {
            for event in world.seen_by(PlayerId::FIRST).own_events() {
                if let Event::HeroHurt { amount, .. } = event {
                    harm += amount;
                }
            }
        });
        let world = run.world().seen_by(PlayerId::FIRST);
        let harm_percent = 100 * harm / world.hero.character.stat(Stat::MaxHp);
        legs.push(Leg {
            kind: world.level().kind,
            theme: world.level().theme,
            class: world.hero.character.weapon.class,
            harm_percent,
            ticks: world.tick(),
        });
        match run.ending() {
            Some(Ending::Summit | Ending::Razed) => break Fate::Won,
            Some(Ending::Death(source)) => break Fate::Died(source),
            None if has_left => run.apply(Step::Ascend(choose_way(&run)), library)?,
            None => break Fate::Stuck,
        }
    };
    let character = &run.world().first_player().character;
    let log = RunLog {
        class,
        spell: town.spell,
        legs,
        fate,
        bag: run.tally().gathered.clone(),
        gold: character.gold,
        family: character.main_family(),
        relics: character.different_relics().collect(),
    };
    Ok((log, run))
}

/// A camp when it is worn down, and otherwise by elements, risk and whim.
pub fn choose_way(run: &Run) -> usize {
    let ((route, here), character) = (run.whereabouts(), &run.world().first_player().character);
    let mut random = run.world().level().seed.stream(run.world().level().depth, "way");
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
