//! `twisted-tower route`: shows the ways up the tower.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::{
    CliError, Outcome,
    report::printable,
    showing::{Format, Showing, write_png},
};
use crate::{
    base::Seed,
    content::Id,
    dungeon::{ROUTE_UNIT, Route},
    view::route::route_picture,
};

pub(super) fn run(showing: &Showing, out: &mut impl Write) -> Result<Outcome, CliError> {
    let format = showing.format()?;
    showing.each(out, |seed, out| {
        let route = Route::of(seed);
        Ok(match format {
            Format::Text => write_text(&route, seed, out),
            Format::Json => writeln!(out, "{}", to_json(&route, seed)),
            Format::Png => write_png(&route_picture(&route), out),
        }?)
    })
}

fn write_text(route: &Route, seed: &Seed, out: &mut dyn Write) -> io::Result<()> {
    writeln!(
        out,
        "Seed {}\nleg  id  biome      kind      turning  rule        leads to",
        printable(&seed.to_string())
    )?;
    for (id, node) in route.nodes.iter().enumerate() {
        let (kind, rule) = (node.kind.id(), node.rule.map_or("", Id::as_str));
        let turning = if node.is_turning { "yes" } else { "" };
        writeln!(
            out,
            "{:>3} {id:>3}  {:<11}{kind:<10}{turning:<9}{rule:<12}{:?}",
            node.leg,
            node.biome,
            route.onward(id)
        )?;
    }
    Ok(())
}

fn to_json(route: &Route, seed: &Seed) -> Value {
    let nodes = route.nodes.iter().enumerate().map(|(id, node)| {
        let span = [node.span.0, node.span.1].map(|edge| f64::from(edge) / f64::from(ROUTE_UNIT));
        json!({"id": id, "leg": node.leg, "span": span, "biome": node.biome, "kind": node.kind.id(), "turning": node.is_turning, "rule": node.rule})
    });
    json!({"seed": seed.to_string(), "nodes": Value::from_iter(nodes), "edges": route.edges})
}
