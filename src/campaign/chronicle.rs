//! What the town remembers: whom the player has freed, what they have met, and how the last climb ended.

use std::collections::BTreeSet;

use super::{Ending, Run};
use crate::{
    content::{Brings, Encounter, EnemyKind, Folk, Hero, Id, Occasion, Relic, StoryLine},
    sim::{Event, Source, World},
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Chronicle {
    pub foes: BTreeSet<Id<EnemyKind>>,
    pub relics: BTreeSet<Id<Relic>>,
    pub encounters: BTreeSet<Id<Encounter>>,
    pub freed: BTreeSet<Id<Folk>>,
    pub story: BTreeSet<Id<StoryLine>>,
    /// A climb has ended since a line of it was last told in town.
    pub is_story_due: bool,
    pub last_climb: Option<LastClimb>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LastClimb {
    pub depth: u32,
    pub end: ClimbEnd,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClimbEnd {
    Won,
    GaveUp,
    /// With no enemy, to the tower's own traps.
    Fell(Option<Id<EnemyKind>>),
}

/// What has just been added, and is worth a word at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Discovery {
    Prisoner(Id<Folk>),
    StoryLine(Id<StoryLine>),
}

impl Chronicle {
    /// Takes in the tick that the world has just made.
    pub fn observe(&mut self, world: &World) -> Option<Discovery> {
        let in_a_fight = world.enemies().hostile().filter(|enemy| enemy.is_fighting());
        self.foes.extend(in_a_fight.map(|enemy| enemy.kind));
        self.relics.extend(world.players().iter().flat_map(|player| &player.character.relics));
        let mut discovery = None;
        for event in world.events() {
            match *event {
                Event::Slain { kind, .. } => _ = self.foes.insert(kind),
                Event::Met(encounter) => _ = self.encounters.insert(encounter),
                Event::Freed => discovery = self.free_prisoner().map(Discovery::Prisoner),
                Event::Read => discovery = self.learn_story_line().map(Discovery::StoryLine),
                _ => {}
            }
        }
        discovery
    }

    pub(super) fn note_end(&mut self, run: &Run) {
        let end = match run.ending() {
            Some(Ending::Death(Source::Enemy(kind))) => ClimbEnd::Fell(Some(kind)),
            Some(Ending::Death(_)) => ClimbEnd::Fell(None),
            Some(Ending::Summit | Ending::Razed) => ClimbEnd::Won,
            None => ClimbEnd::GaveUp,
        };
        self.last_climb = Some(LastClimb { depth: run.world().level().depth, end });
        self.is_story_due |= run.ending().is_some();
    }

    fn free_prisoner(&mut self) -> Option<Id<Folk>> {
        Id::<Folk>::all().filter(|folk| folk.freed.is_some()).find(|&folk| self.freed.insert(folk))
    }

    fn learn_story_line(&mut self) -> Option<Id<StoryLine>> {
        Id::all().find(|&line| self.story.insert(line))
    }

    pub fn townsfolk(&self) -> impl Iterator<Item = Id<Folk>> {
        Id::<Folk>::all().filter(|folk| folk.freed.is_none() || self.freed.contains(folk))
    }

    /// What the freed have brought.
    pub fn gifts(&self) -> impl Iterator<Item = Brings> {
        self.freed.iter().flat_map(|folk| &folk.freed).map(|&(_, brings)| brings)
    }

    pub fn heroes(&self) -> Vec<Id<Hero>> {
        let earned = self
            .gifts()
            .filter_map(|it| if let Brings::Hero(hero) = it { Some(hero) } else { None });
        [Id::first()].into_iter().chain(earned).collect()
    }

    pub fn has_story_to_tell(&self, folk: Id<Folk>) -> bool {
        folk.tells_story && self.is_story_due && self.story.len() < Id::<StoryLine>::all().count()
    }

    /// The next line of the story, if this one has it to tell.
    pub fn hear_story(&mut self, folk: Id<Folk>) -> Option<Id<StoryLine>> {
        let line = self.has_story_to_tell(folk).then(|| self.learn_story_line())?;
        self.is_story_due = false;
        line
    }

    /// What one has to say, after so many climbs.
    pub fn remark(&self, folk: Id<Folk>, climbs: u32) -> String {
        let fits = |&(occasion, _): &(Occasion, _)| {
            self.last_climb.map_or(occasion == Occasion::Any, |it| it.fits(occasion))
        };
        let occasion =
            folk.lines.iter().find(|line| fits(line)).map_or(Occasion::Any, |line| line.0);
        let lines = Vec::from_iter(folk.lines.iter().filter(|line| line.0 == occasion));
        let line = &lines[climbs as usize % lines.len()].1;
        let Some(last) = self.last_climb else { return line.clone() };
        let (killer, line) = (last.killer(), line.replace("{floor}", &last.depth.to_string()));
        let line = line
            .strip_prefix("{killer}")
            .map_or(line.clone(), |rest| format!("The {killer}{rest}"));
        line.replace("{killer}", &format!("the {killer}"))
    }
}

impl LastClimb {
    fn fits(self, occasion: Occasion) -> bool {
        match (occasion, self.end) {
            (Occasion::FellToGuardian, ClimbEnd::Fell(killer)) => {
                killer.is_some_and(|it| it.is_guardian())
            }
            (Occasion::FellBy(depth), ClimbEnd::Fell(_)) => self.depth <= depth,
            (Occasion::Any, _)
            | (Occasion::Won, ClimbEnd::Won)
            | (Occasion::GaveUp, ClimbEnd::GaveUp)
            | (Occasion::Fell, ClimbEnd::Fell(_)) => true,
            _ => false,
        }
    }

    /// With no article.
    fn killer(self) -> &'static str {
        let ClimbEnd::Fell(Some(kind)) = self.end else { return "tower itself" };
        kind.row().name.trim_start_matches("The ")
    }
}
