//! `twisted-tower survey`: tests many floors, and reports their shapes.

use std::{
    collections::{BTreeMap, BTreeSet},
    io::Write,
};

use indicatif::ParallelProgressIterator;
use rayon::prelude::*;
use serde_json::{Value, json};

use super::{
    CliError, Outcome,
    floors::{Sort, Sources, Which},
    report::{printable, progress_bar},
};
use crate::{
    base::{Seed, TICKS_PER_SECOND},
    content::DEPTHS,
    dungeon::{Floor, Library},
    pilot::walk,
    sim::{Event, Source, World},
};

#[derive(clap::Args)]
pub struct Survey {
    /// How many seeds to try, one floor each. With no --depth, they take depths 1 to 12 in turn
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    seeds: u32,
    /// The first seed
    #[arg(long, value_name = "SEED", default_value = "0", allow_hyphen_values = true)]
    first: Seed,
    #[command(flatten)]
    which: Which,
    #[command(flatten)]
    sort: Sort,
    /// Also have the pilot walk each floor from start to exit, through the real simulation
    #[arg(long)]
    walk: bool,
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
}

/// How many floors had each value.
type Spread = BTreeMap<usize, u64>;

#[derive(Default)]
struct Tally {
    /// The depth and cause of each failure, by its seed's offset from the first.
    failures: BTreeMap<u32, (u32, String)>,
    spreads: BTreeMap<&'static str, Spread>,
    /// By each section's number in the library.
    uses: Spread,
}

impl Survey {
    pub(super) fn run(&self, sources: &Sources, out: &mut impl Write) -> Result<Outcome, CliError> {
        let library = sources.load()?;
        for depth in self.depths_with_sections() {
            library.covers(self.which.theme(), depth, self.sort.turning)?;
        }
        let bar = progress_bar(self.seeds, "floors");
        let tally = (0..self.seeds)
            .into_par_iter()
            .progress_with(bar.clone())
            .fold(Tally::default, |mut tally, offset| {
                if let Err(why) = self.test(&library, offset, &mut tally) {
                    tally.failures.insert(offset, (self.depth(offset), why));
                }
                tally
            })
            .reduce(Tally::default, Tally::merged);
        bar.finish_and_clear();
        if self.json {
            writeln!(out, "{}", self.to_json(&tally, &library))?;
        } else {
            self.write_text(&tally, &library, out)?;
        }
        Ok(if tally.failures.is_empty() { Outcome::Fine } else { Outcome::AtFault })
    }

    fn depth(&self, offset: u32) -> u32 {
        self.which.depth.unwrap_or(1 + offset % DEPTHS.end())
    }

    fn depths_with_sections(&self) -> impl Iterator<Item = u32> {
        let offsets = (0..self.seeds.min(*DEPTHS.end())).filter(|_| !self.sort.hollow);
        offsets.map(|offset| self.depth(offset))
    }

    /// Of the sections that these floors could have held, least used first.
    fn uses_by_name<'a>(&self, tally: &Tally, library: &'a Library) -> Vec<(u64, &'a str)> {
        let suited = |depth| library.numbers_for(self.which.theme(), depth);
        let numbers = BTreeSet::from_iter(self.depths_with_sections().flat_map(suited));
        let named = |number| (*tally.uses.get(&number).unwrap_or(&0), &*library.names()[number]);
        let mut uses = Vec::from_iter(numbers.into_iter().map(named));
        uses.sort_unstable();
        uses
    }

    /// The flags that make a floor again, with `map`.
    fn flags(&self, offset: u32, depth: u32) -> String {
        let seed = printable(&self.seed(offset).to_string());
        let theme = self.which.theme.map(|theme| format!(" --theme {}", theme.name));
        format!("--seed {seed} --depth {depth}{}{}", theme.unwrap_or_default(), self.sort.flag())
    }

    fn seed(&self, offset: u32) -> Seed {
        self.first.plus(offset.into())
    }

    fn test(&self, library: &Library, offset: u32, tally: &mut Tally) -> Result<(), String> {
        let floor = Floor::build_as(
            self.sort.spec(),
            library,
            &self.seed(offset),
            self.depth(offset),
            self.which.theme(),
        )
        .map_err(|error| error.to_string())?;
        floor.broken_rule().map_or(Ok(()), Err)?;
        if let Some(layout) = floor.layout() {
            tally.count("cells", layout.carved().count());
            tally.count("forks", layout.forks());
            tally.count("dead_ends", layout.dead_ends().count());
            if let Some(drum) = &layout.drum {
                tally.count("turns", layout.turns_to_exit().unwrap_or(0));
                tally.count("winches", drum.winches.len());
                tally.count("vaults", drum.vault.iter().count());
            } else {
                let path = layout.distances(layout.start)[layout.exit];
                tally.count("loops", layout.loops());
                tally.count("path_cells", path.unwrap_or(0).into());
            }
        }
        for room in floor.rooms() {
            *tally.uses.entry(room.number()).or_default() += 1;
        }
        if self.walk {
            let mut spiked = 0;
            let is_spiked =
                |event: &&Event| matches!(event, Event::HeroHurt { by: Source::Spikes, .. });
            let world = walk(World::deserted(floor), |world| {
                spiked += world.events().filter(is_spiked).count()
            });
            if !world.has_left() {
                return Err(format!(
                    "the pilot got no further than {}",
                    world.first_player().tile()
                ));
            }
            tally.count("walk_seconds", (world.tick() / TICKS_PER_SECOND) as usize);
            tally.count("spike_touches", spiked);
        }
        Ok(())
    }

    fn to_json(&self, tally: &Tally, library: &Library) -> Value {
        let seed = |offset: &u32| self.seed(*offset).to_string();
        let failure = |(offset, (depth, why)): (&u32, &(u32, String))| json!({"seed": seed(offset), "depth": depth, "why": why});
        let uses = self.uses_by_name(tally, library).into_iter();
        json!({
            "floors": self.seeds,
            "failed": Value::from_iter(tally.failures.keys().map(seed)),
            "failures": Value::from_iter(tally.failures.iter().map(failure)),
            "spreads": tally.spreads,
            "sections": Value::from_iter(uses.map(|(uses, name)| json!({"name": name, "uses": uses}))),
        })
    }

    fn write_text(
        &self,
        tally: &Tally,
        library: &Library,
        out: &mut impl Write,
    ) -> std::io::Result<()> {
        writeln!(
            out,
            "{:<14}{:>8}{:>8}{:>8}{:>8}{:>8}",
            "", "least", "10%", "median", "90%", "most"
        )?;
        for (name, spread) in &tally.spreads {
            let columns =
                [0, 10, 50, 90, 100].map(|percent| format!("{:>8}", percentile(spread, percent)));
            writeln!(out, "{:<14}{}", name.replace('_', " "), columns.concat())?;
        }
        let uses = self.uses_by_name(tally, library);
        let listed = |uses: &mut dyn Iterator<Item = &(u64, &str)>| {
            Vec::from_iter(uses.take(3).map(|(uses, name)| format!("{} ({uses})", printable(name))))
                .join(", ")
        };
        if !self.sort.hollow {
            writeln!(
                out,
                "\n{} of the {} sections that suit these floors were used.",
                tally.uses.len(),
                uses.len()
            )?;
            writeln!(out, "Most:  {}", listed(&mut uses.iter().rev()))?;
            writeln!(out, "Least: {}\n", listed(&mut uses.iter()))?;
        }
        for (&offset, (depth, why)) in &tally.failures {
            writeln!(out, "Failed: {}: {why}", self.flags(offset, *depth))?;
        }
        let verb = if self.walk { "were walked from start to exit" } else { "are connected" };
        writeln!(
            out,
            "{} of {} floors {verb}.",
            self.seeds as usize - tally.failures.len(),
            self.seeds
        )
    }
}

impl Tally {
    fn count(&mut self, name: &'static str, value: usize) {
        *self.spreads.entry(name).or_default().entry(value).or_default() += 1;
    }

    fn merged(mut self, other: Tally) -> Tally {
        let add = |into: &mut Spread, from: Spread| {
            from.into_iter().for_each(|(value, count)| *into.entry(value).or_default() += count);
        };
        self.failures.extend(other.failures);
        add(&mut self.uses, other.uses);
        for (name, spread) in other.spreads {
            add(self.spreads.entry(name).or_default(), spread);
        }
        self
    }
}

fn percentile(spread: &Spread, percent: u64) -> usize {
    let rank = (spread.values().sum::<u64>() * percent).div_ceil(100);
    let mut passed = 0;
    let reaches_rank = |(_, count): &(&usize, &u64)| {
        passed += **count;
        passed >= rank
    };
    spread.iter().find(reaches_rank).map_or(0, |(&value, _)| value)
}
