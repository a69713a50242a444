//! `twisted-tower map`: shows a floor.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::{
    CliError, Outcome,
    floors::{Sort, Sources, Which},
    report::printable,
    showing::{Format, Showing, write_png},
};
use crate::{
    dungeon::{Floor, Ring, Room, Winch},
    pilot::walk,
    sim::World,
    view::floor_picture,
};

#[derive(clap::Args)]
pub struct Map {
    #[command(flatten)]
    showing: Showing,
    #[command(flatten)]
    which: Which,
    #[command(flatten)]
    sort: Sort,
    /// In a picture, draw the proved path as the pilot walks it
    #[arg(long)]
    path: bool,
}

impl Map {
    pub(super) fn run(&self, sources: &Sources, out: &mut impl Write) -> Result<Outcome, CliError> {
        let (format, theme, depth) =
            (self.showing.format()?, self.which.theme(), self.which.depth.unwrap_or(1));
        if self.path && format != Format::Png {
            return Err(CliError::Unusable("--path draws on a picture: add --out floor.png"));
        }
        let library = sources.load()?;
        // Before the file is opened, so that a refusal does not empty it.
        if !self.sort.hollow {
            library.covers(theme, depth, self.sort.turning)?;
        }
        self.showing.each(out, |seed, out| {
            let floor = Floor::build_as(self.sort.spec(), &library, seed, depth, theme)?;
            Ok(match format {
                Format::Text => write_text(&floor, out),
                Format::Json => writeln!(out, "{}", floor_json(&floor)),
                Format::Png => {
                    let mut path = Vec::new();
                    if self.path {
                        walk(World::deserted(floor.clone()), |world| {
                            path.push(world.first_player().body.feet)
                        });
                    }
                    write_png(&floor_picture(floor, &path), out)
                }
            }?)
        })
    }
}

fn write_text(floor: &Floor, out: &mut dyn Write) -> io::Result<()> {
    let Floor { seed, depth, theme, start, exit, .. } = floor;
    let seed = printable(&seed.to_string());
    writeln!(out, "Seed {seed}, depth {depth}, {}. Start S {start}, exit X {exit}.", theme.name)?;
    let mut glyphs = floor.glyphs();
    (glyphs[*start], glyphs[*exit]) = ('S', 'X');
    for row in glyphs.rows() {
        writeln!(out, "{}", String::from_iter(row))?;
    }
    for room in &floor.rooms {
        let (section, mirrored) =
            (room.section(), if room.is_mirrored() { " (mirrored)" } else { "" });
        writeln!(
            out,
            "{} {:<24}{}{mirrored}",
            room.cell,
            section.openings,
            printable(&section.name)
        )?;
    }
    let Some(drum) = floor.drum() else { return Ok(()) };
    for Ring { row, stops } in &drum.rings {
        let winches = drum.winches.iter().filter(|winch| winch.ring == *row);
        let winches = Vec::from_iter(winches.map(|winch| winch.room.to_string())).join(" and ");
        writeln!(out, "Ring {row} has the stops {stops:?}, and is turned from {winches}.")?;
    }
    drum.vault.map_or(Ok(()), |vault| writeln!(out, "The vault is {vault}."))
}

fn floor_json(floor: &Floor) -> Value {
    let cell = |room: &Room| {
        json!({
            "col": room.cell.x,
            "row": room.cell.y,
            "openings": Vec::from_iter(room.section().openings.iter()),
            "section": room.section().name(),
            "mirrored": room.is_mirrored(),
            "parts": Vec::from_iter(room.section().parts.iter().map(|part| part.kind.id())),
        })
    };
    let mut json = json!({
        "seed": floor.seed.to_string(),
        "depth": floor.depth,
        "theme": floor.theme.name,
        "section_size": floor.theme.kit.size(),
        "cells": Value::from_iter(floor.rooms.iter().map(cell)),
        "start": floor.start(),
        "exit": floor.exit(),
        "rows": floor.rows(),
    });
    if let Some(drum) = floor.drum() {
        let ring = |Ring { row, stops }: &Ring| json!({"row": row, "stops": stops});
        let winch =
            |Winch { room, ring }: &Winch| json!({"col": room.x, "row": room.y, "ring": ring});
        json["rings"] = drum.rings.iter().map(ring).collect();
        json["winches"] = drum.winches.iter().map(winch).collect();
    }
    json
}
