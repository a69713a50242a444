//! `twisted-tower route`: shows the ways up the tower.

use std::io::Write;

use serde_json::{Value, json};

use super::{CliError, Outcome, report::printable};
use crate::{
    base::Seed,
    dungeon::{ROUTE_UNIT, Route},
};

#[derive(clap::Args)]
pub struct ShowRoute {
    /// A number, or any text
    #[arg(long, allow_hyphen_values = true)]
    seed: Seed,
    /// Show this many consecutive seeds
    #[arg(long, value_parser = clap::value_parser!(u64).range(1..))]
    count: Option<u64>,
    /// [default: json with --count, and text without]
    #[arg(long, value_enum, ignore_case = true)]
    format: Option<Format>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
}

impl ShowRoute {
    pub(super) fn run(&self, out: &mut impl Write) -> Result<Outcome, CliError> {
        for seed in (0..self.count.unwrap_or(1)).map(|offset| self.seed.plus(offset)) {
            let route = Route::of(&seed);
            match self.format.unwrap_or(if self.count.is_some() {
                Format::Json
            } else {
                Format::Text
            }) {
                Format::Json => writeln!(out, "{}", to_json(&route, &seed))?,
                Format::Text => {
                    writeln!(
                        out,
                        "Seed {}\nleg  id  biome      kind    leads to",
                        printable(&seed.to_string())
                    )?;
                    for (id, node) in route.nodes.iter().enumerate() {
                        writeln!(
                            out,
                            "{:>3} {id:>3}  {:<11}{:<8}{:?}",
                            node.leg,
                            node.biome,
                            node.kind.id(),
                            route.onward(id)
                        )?;
                    }
                }
            }
        }
        Ok(Outcome::Fine)
    }
}

fn to_json(route: &Route, seed: &Seed) -> Value {
    let nodes = route.nodes.iter().enumerate().map(|(id, node)| {
        let span = [node.span.0, node.span.1].map(|edge| f64::from(edge) / f64::from(ROUTE_UNIT));
        json!({"id": id, "leg": node.leg, "span": span, "biome": node.biome, "kind": node.kind.id()})
    });
    json!({"seed": seed.to_string(), "nodes": Value::from_iter(nodes), "edges": route.edges})
}
