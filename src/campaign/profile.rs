//! All that a save holds. It is one value, so the bag and the run can never disagree.

use std::collections::BTreeSet;

use serde::Serialize;

use super::{Bag, Chronicle, Ending, Run, Tally, Town, island::Island};
use crate::{
    base::{Seed, Ticks, TilePos},
    content::{Brings, Favour, ISLAND, RULES, Theme},
    dungeon::{BuildError, Floor, FloorKind, Library, Setting},
    sim::{Character, LevelPlan, World},
};

const MOST_GRAVES: usize = 200;
/// The first at which a seal bars the exit.
const FIRST_STORM_DEPTH: u32 = 2;
const STORM_THEMES: [&str; 3] = ["forest", "swamp", "mountains"];

#[derive(Clone, Debug)]
pub struct Profile {
    pub bag: Bag,
    pub town: Town,
    pub records: Records,
    pub chronicle: Chronicle,
    pub hints_shown: BTreeSet<String>,
    pub graves: Vec<Grave>,
    pub run: Option<Run>,
    /// The history's id for the climb that `run` is racing.
    pub rival: Option<u32>,
    /// It is made on the first visit.
    pub island: Option<Island>,
    /// The turns that wait for that visit.
    pub turns_before_visit: u32,
    /// Apart from `run`, since a camp may be stormed in the middle of a climb.
    pub storm: Option<Run>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Records {
    /// Those that have ended.
    pub climbs: u32,
    pub wins: u32,
    pub highest_floor: u32,
    pub kills: u32,
    pub fastest_win: Option<Ticks>,
    /// The highest that was won, counted from 1.
    pub highest_tier: u32,
}

impl Records {
    /// How many tiers above the first may be chosen. A win from before there were tiers counts.
    pub fn tiers_open(&self) -> u32 {
        self.highest_tier.max(self.wins.min(1)).min(RULES.tiers.count() - 1)
    }
}

#[derive(Clone, Debug)]
pub struct Grave {
    pub seed: String,
    pub depth: u32,
    /// Counted from the left of its leg.
    pub lane: usize,
    /// As the floor begins, if it turns.
    pub at: TilePos,
}

impl Default for Profile {
    fn default() -> Profile {
        Profile {
            bag: Bag::default(),
            town: Town::default(),
            records: Records::default(),
            chronicle: Chronicle::default(),
            hints_shown: BTreeSet::new(),
            graves: Vec::new(),
            run: None,
            rival: None,
            island: None,
            turns_before_visit: ISLAND.first_turns,
            storm: None,
        }
    }
}

impl Profile {
    /// The first visit makes the player an island of their own, from `seed`.
    pub fn visit_island(&mut self, seed: &Seed) -> &mut Island {
        self.island.get_or_insert_with(|| Island {
            turns_left: self.turns_before_visit,
            ..Island::new(seed)
        })
    }

    pub fn island_turns(&self) -> u32 {
        self.island.as_ref().map_or(self.turns_before_visit, |island| island.turns_left)
    }

    /// A hero with all that the town has made, and the island gives.
    pub fn outfit(&self, depth: u32) -> Character {
        let mut character = self.town.outfit(depth);
        let gifts =
            self.island.iter().flat_map(Island::gifts).map(|(_, stat, amount)| (stat, amount));
        character
            .grow(|character| character.gifts = gifts.filter(|&(_, amount)| amount > 0).collect());
        let brought = self
            .chronicle
            .gifts()
            .filter_map(|it| if let Brings::Favour(favour) = it { Some(favour) } else { None });
        character.favours = self.island.iter().flat_map(Island::favours).chain(brought).collect();
        character.rare_finds += usize::from(character.has(Favour::Blessing));
        character
    }

    /// Each camp is a floor deeper than the last.
    pub fn storm_camp(
        &self,
        library: &Library,
        island: &Island,
        camp: TilePos,
    ) -> Result<Run, BuildError> {
        let razed = island.camps_razed;
        let (depth, theme) = (
            FIRST_STORM_DEPTH + razed,
            Theme::named(STORM_THEMES[razed as usize % STORM_THEMES.len()]),
        );
        let floor = Floor::build_as(
            FloorKind::Storm,
            library,
            &island.storm_seed(),
            depth,
            theme.unwrap_or(Theme::first()),
        )?;
        let mut hero = self.outfit(depth);
        hero.difficulty.tiers = 0;
        Ok(Run::resume(World::new(floor, [hero]), Tally::default(), None, Some(camp)))
    }

    /// What Continue goes on with.
    pub fn in_progress(&self) -> Option<&Run> {
        self.storm.as_ref().or(self.run.as_ref())
    }

    pub fn keep(&mut self, run: &Run) {
        *if run.storming().is_some() { &mut self.storm } else { &mut self.run } = Some(run.clone());
    }

    /// Ends a run, whether it was won, lost or given up. Its gold goes to the town.
    pub fn finish(&mut self, run: &Run) {
        let (LevelPlan { seed, depth, .. }, records) = (&**run.world().level(), &mut self.records);
        self.town.gold = self.town.gold.saturating_add_signed(run.gold());
        if let Some(camp) = run.storming() {
            self.storm = None;
            if let (Some(island), Some(Ending::Razed)) = (&mut self.island, run.ending()) {
                island.raze(camp);
            }
            return;
        }
        (self.run, self.rival) = (None, None);
        let turns = self
            .island
            .as_mut()
            .map_or(&mut self.turns_before_visit, |island| &mut island.turns_left);
        *turns = turns.saturating_add(Island::turns_for(run.legs_cleared()));
        self.chronicle.note_end(run);
        records.climbs += 1;
        records.kills += run.tally().kills;
        records.highest_floor = records.highest_floor.max(*depth);
        match run.ending() {
            Some(Ending::Summit) => {
                records.wins += 1;
                records.highest_tier = records.highest_tier.max(run.world().difficulty().tiers + 1);
                records.fastest_win =
                    Some(records.fastest_win.unwrap_or(Ticks::MAX).min(run.tally().ticks));
            }
            Some(Ending::Death(_)) => {
                let level = run.world().level();
                self.graves.push(Grave {
                    seed: seed.to_string(),
                    depth: *depth,
                    lane: lane_of(run),
                    at: level.carried(
                        run.world().first_player().tile(),
                        level.setting(),
                        Setting::default(),
                    ),
                });
                self.graves.drain(..self.graves.len().saturating_sub(MOST_GRAVES));
            }
            Some(Ending::Razed) | None => {}
        }
    }

    /// Where earlier climbs of this seed ended on this floor.
    pub fn graves_on(&self, run: &Run) -> Vec<TilePos> {
        let (world, lane) = (run.world(), lane_of(run));
        let seed = world.level().seed.to_string();
        self.graves
            .iter()
            .filter(|grave| {
                (grave.depth, grave.lane) == (world.level().depth, lane) && grave.seed == seed
            })
            .map(|grave| {
                world.level().carried(grave.at, Setting::default(), world.level().setting())
            })
            .collect()
    }
}

fn lane_of(run: &Run) -> usize {
    let (route, here) = run.whereabouts();
    here - route.leg(run.world().level().depth).start
}
