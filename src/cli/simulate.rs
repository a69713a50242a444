//! `twisted-tower simulate`: has the pilot play whole runs, and reports how they went.

use std::{
    collections::BTreeMap,
    fs,
    io::Write,
    path::{Path, PathBuf},
};

use indicatif::ParallelProgressIterator;
use rayon::prelude::*;
use serde_json::{Value, json};

use super::{
    CliError, Outcome,
    floors::Sources,
    out_file,
    report::{printable, progress_bar, tell},
};
use crate::{
    base::{Seed, TICKS_PER_SECOND},
    campaign::{Run, Town, replay::Replay},
    content::{DEPTHS, Family, Hero, Id, Theme, WeaponClass},
    dungeon::FloorKind,
    pilot::{Draft, Fate, Leg, Party, PlayStyle, RunLog, play_run},
    sim::Source,
    store::{REPLAY_ENDING, encode_replay, files::safe_name},
};

#[derive(clap::Args)]
pub struct Simulate {
    /// How many seeds to play, one run each
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    runs: u32,
    /// The first seed
    #[arg(long, value_name = "SEED", default_value = "0", allow_hyphen_values = true)]
    first: Seed,
    /// Take no harm, so that every run must be won
    #[arg(long)]
    invincible: bool,
    /// Fight only what bars the exit
    #[arg(long)]
    timid: bool,
    /// How the pilot takes relics
    #[arg(long, value_enum, default_value = "build")]
    draft: DraftFlag,
    /// With 2, two pilots climb together. Weapons, spells, relics and harm are the first's
    #[arg(long, value_name = "N", default_value = "1", value_parser = clap::value_parser!(u8).range(1..=2))]
    players: u8,
    /// Who climbs, or with two who leads: climber (the default) or automaton
    #[arg(long, value_parser = hero)]
    hero: Option<Id<Hero>>,
    /// Write a replay of each run there, named for its seed
    #[arg(long, value_name = "FOLDER")]
    record: Option<PathBuf>,
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum DraftFlag {
    /// To suit its build
    Build,
    /// By lot
    Random,
}

impl Simulate {
    pub(super) fn run(&self, sources: &Sources, out: &mut impl Write) -> Result<Outcome, CliError> {
        let library = sources.load()?;
        library.covers_all()?;
        let draft = match self.draft {
            DraftFlag::Build => Draft::Build,
            DraftFlag::Random => Draft::Random,
        };
        let style = PlayStyle { draft, seeks_fights: !self.timid, ..PlayStyle::HUMAN };
        if let Some(path) = &self.record {
            fs::create_dir_all(path)
                .map_err(|cause| CliError::File { path: path.clone(), cause })?;
        }
        let party =
            Party { is_invincible: self.invincible, is_pair: self.players == 2, hero: self.hero };
        let bar = progress_bar(self.runs, "runs");
        let play = |offset: u32| {
            let (log, run) = play_run(&library, &self.first.plus(offset.into()), style, party)?;
            self.record.iter().try_for_each(|folder| write_replay(&run, folder)).map(|()| log)
        };
        let logs = (0..self.runs)
            .into_par_iter()
            .progress_with(bar.clone())
            .map(play)
            .collect::<Result<Vec<_>, _>>();
        bar.finish_and_clear();
        let report = self.report(&logs?);
        if let Some(folder) = &self.record {
            tell(format_args!("The replays are in {}", folder.display()));
        }
        if self.json { writeln!(out, "{report}") } else { write_text(&report, out) }?;
        Ok(if report["stuck"] == 0 { Outcome::Fine } else { Outcome::AtFault })
    }

    fn report(&self, logs: &[RunLog]) -> Value {
        let count = |is_so: fn(&RunLog) -> bool| logs.iter().filter(|log| is_so(log)).count();
        let stuck = (0..).zip(logs).filter(|(_, log)| log.fate == Fate::Stuck);
        let minutes = |log: &RunLog| {
            log.legs.iter().map(|leg| leg.ticks).sum::<u32>() / (60 * TICKS_PER_SECOND)
        };
        let median_minutes = |fate: fn(&RunLog) -> bool| {
            let mut all = Vec::from_iter(logs.iter().filter(|log| fate(log)).map(minutes));
            all.sort_unstable();
            all.get(all.len() / 2).copied()
        };
        let leg = |depth: u32| {
            let played =
                Vec::from_iter(logs.iter().filter_map(|log| log.legs.get(depth as usize - 1)));
            let deaths =
                logs.iter().filter(|log| has_died(log) && log.legs.len() == depth as usize).count();
            json!({
            "leg": depth,
            "reached": played.len(),
            "died": deaths,
            "died_percent": (1000 * deaths).checked_div(played.len()).map(|tenths| tenths as f64 / 10.0),
            "harm_percent": mean_harm(played),
            })
        };
        let mut causes: BTreeMap<&str, u32> = BTreeMap::new();
        logs.iter()
            .filter_map(cause_of_death)
            .for_each(|cause| *causes.entry(cause).or_default() += 1);
        json!({
            "runs": logs.len(), "won": count(has_won), "died": count(has_died), "stuck": stuck.clone().count(),
            "stuck_at": Value::from_iter(stuck.map(|(offset, log)| json!({"seed": self.first.plus(offset).to_string(), "leg": log.legs.len()}))),
            "median_minutes": {"won": median_minutes(has_won), "died": median_minutes(has_died)},
            "could_craft": count(could_craft),
            "legs": Value::from_iter(DEPTHS.map(leg)),
            "causes": causes,
            "weapons": results_by(logs, |log| vec![log.class.as_str()]),
            "spells": results_by(logs, |log| vec![log.spell.map_or("none", Id::as_str)]),
            "families": results_by(logs, |log| vec![log.family.map_or("none", Family::id)]),
            "relics": results_by(logs, |log| log.relics.iter().map(|it| it.as_str()).collect()),
            "harm_by_weapon": harm_by_weapon(logs),
        })
    }
}

fn hero(id: &str) -> Result<Id<Hero>, String> {
    let all = || Vec::from_iter(Id::<Hero>::all().map(Id::as_str)).join(", ");
    Id::find(id).ok_or_else(|| format!("there is no such hero. The heroes are: {}", all()))
}

fn write_replay(run: &Run, folder: &Path) -> Result<(), CliError> {
    let Some(replay) = Replay::of(run) else { return Ok(()) };
    let name = format!("{}.{REPLAY_ENDING}", safe_name(&format!("seed-{}", replay.climb.seed)));
    out_file::write(&folder.join(name), |to| Ok(to.write_all(&encode_replay(&replay))?))
}

fn has_won(log: &RunLog) -> bool {
    log.fate == Fate::Won
}

fn has_died(log: &RunLog) -> bool {
    cause_of_death(log).is_some()
}

fn cause_of_death(log: &RunLog) -> Option<&'static str> {
    match log.fate {
        Fate::Died(Source::Enemy(kind)) => Some(kind.as_str()),
        Fate::Died(Source::Rule) => Some("rule"),
        Fate::Died(Source::Trap) => Some("trap"),
        Fate::Died(_) => Some("spikes"),
        Fate::Won | Fate::Stuck => None,
    }
}

/// Whether a new town could make something lasting from what the run brought home.
fn could_craft(log: &RunLog) -> bool {
    let town = Town { gold: log.gold as u32, ..Town::default() };
    town.ready(&log.bag).next().is_some()
}

/// Camps are left out, as nothing in them does harm.
fn mean_harm(mut legs: Vec<&Leg>) -> Option<i32> {
    legs.retain(|leg| leg.kind != FloorKind::Camp);
    legs.iter().map(|leg| leg.harm_percent).sum::<i32>().checked_div(legs.len() as i32)
}

fn results_by(logs: &[RunLog], keys: fn(&RunLog) -> Vec<&'static str>) -> Value {
    let mut results: BTreeMap<&str, [u32; 2]> = BTreeMap::new();
    for (log, key) in logs.iter().flat_map(|log| keys(log).into_iter().map(move |key| (log, key))) {
        let [runs, won] = results.entry(key).or_default();
        (*runs, *won) = (*runs + 1, *won + u32::from(has_won(log)));
    }
    results
        .into_iter()
        .map(|(name, [runs, won])| (name, json!({"runs": runs, "won": won})))
        .collect()
}

/// By the class in hand, in each biome and against guardians.
fn harm_by_weapon(logs: &[RunLog]) -> Value {
    let place = |leg: &Leg| {
        if leg.kind == FloorKind::Guardian { "guardians" } else { leg.theme.name.as_str() }
    };
    let places = || Theme::all().iter().map(|theme| theme.name.as_str()).chain(["guardians"]);
    let of_class =
        |class| {
            let legs = logs.iter().flat_map(|log| &log.legs).filter(|leg| leg.class == class);
            Value::from_iter(places().map(|name| {
                (name, mean_harm(legs.clone().filter(|leg| place(leg) == name).collect()))
            }))
        };
    Id::<WeaponClass>::all().map(|class| (class.as_str(), of_class(class))).collect()
}

fn write_text(report: &Value, out: &mut impl Write) -> std::io::Result<()> {
    let list = |name: &str| report[name].as_array().into_iter().flatten();
    let entries = |name: &str| report[name].as_object().into_iter().flatten();
    let cell = |value: &Value| if value.is_null() { "-".to_owned() } else { value.to_string() };
    writeln!(
        out,
        "Harm is health lost on a leg, in percent of the hero's most. Healing lets it pass 100."
    )?;
    writeln!(
        out,
        "Weapons and spells are those set out with, but harm goes by the weapon in hand.\n"
    )?;
    writeln!(out, "leg  reached   died   died %   harm %")?;
    for leg in list("legs") {
        let [number, reached, died, risk, harm] =
            ["leg", "reached", "died", "died_percent", "harm_percent"]
                .map(|field| cell(&leg[field]));
        writeln!(out, "{number:>3}{reached:>9}{died:>7}{risk:>9}{harm:>9}")?;
    }
    let mut causes = Vec::from_iter(entries("causes"));
    causes.sort_by_key(|(_, count)| std::cmp::Reverse(count.as_u64()));
    let causes = Vec::from_iter(causes.iter().map(|(cause, count)| format!("{cause} {count}")));
    writeln!(
        out,
        "\nDeaths: {}",
        if causes.is_empty() { "none".into() } else { causes.join(", ") }
    )?;
    for group in ["weapons", "spells", "families", "relics"] {
        writeln!(out, "\n{group:<14}  runs   won")?;
        for (name, result) in entries(group) {
            writeln!(out, "{name:<14}{:>6}{:>6}", cell(&result["runs"]), cell(&result["won"]))?;
        }
    }
    for (row, (class, harms)) in entries("harm_by_weapon").enumerate() {
        let harms = || harms.as_object().into_iter().flatten();
        if row == 0 {
            writeln!(
                out,
                "\nharm % {}",
                String::from_iter(harms().map(|(place, _)| format!("{place:>10}")))
            )?;
        }
        writeln!(
            out,
            "{class:<7}{}",
            String::from_iter(harms().map(|(_, harm)| format!("{:>10}", cell(harm))))
        )?;
    }
    writeln!(out)?;
    for run in list("stuck_at") {
        writeln!(
            out,
            "Stuck: seed {}, leg {}",
            printable(run["seed"].as_str().unwrap_or_default()),
            run["leg"]
        )?;
    }
    let [won_in, died_in] = ["won", "died"].map(|fate| cell(&report["median_minutes"][fate]));
    writeln!(
        out,
        "Median minutes: {won_in} to win, {died_in} to die. {} runs brought home enough to craft.",
        report["could_craft"]
    )?;
    writeln!(
        out,
        "{} runs: {} won, {} died, {} stuck.",
        report["runs"], report["won"], report["died"], report["stuck"]
    )
}
