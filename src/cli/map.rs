//! `twisted-tower map`: shows a floor.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::{
    CliError, Outcome,
    floors::{Sources, Which},
    report::printable,
    showing::{Format, Showing, write_png},
};
use crate::{
    dungeon::{Floor, FloorKind, Room},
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
    /// Make hollows: caves, with no sections
    #[arg(long)]
    hollow: bool,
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
        let (library, _) = sources.load()?;
        // Before the file is opened, so that a refusal does not empty it.
        if !self.hollow {
            library.covers(theme, depth)?;
        }
        let kind = if self.hollow { FloorKind::Hollow } else { FloorKind::Floor };
        self.showing.each(out, |seed, out| {
            let floor = Floor::build_as(kind, &library, seed, depth, theme)?;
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
    Ok(())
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
    json!({
        "seed": floor.seed.to_string(),
        "depth": floor.depth,
        "theme": floor.theme.name,
        "section_size": floor.theme.kit.size(),
        "cells": Value::from_iter(floor.rooms.iter().map(cell)),
        "start": floor.start(),
        "exit": floor.exit(),
        "rows": floor.rows(),
    })
}
