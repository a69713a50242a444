//! `twisted-tower map`: shows a floor.

use std::{
    fs::File,
    io::{self, BufWriter, IsTerminal, Write},
    path::PathBuf,
};

use image::{ImageEncoder, codecs::png::PngEncoder};
use serde_json::{Value, json};

use super::{
    CliError, Outcome,
    floors::{Sources, Which},
    report::printable,
};
use crate::{
    base::Seed,
    dungeon::{Floor, FloorKind, Library, Room},
    pilot::walk,
    sim::World,
    view::floor_picture,
};

#[derive(clap::Args)]
pub struct Map {
    /// A number, or any text
    #[arg(long, allow_hyphen_values = true)]
    seed: Seed,
    /// Show this many consecutive seeds
    #[arg(long, value_parser = clap::value_parser!(u64).range(1..))]
    count: Option<u64>,
    #[command(flatten)]
    which: Which,
    /// Make hollows: caves, with no sections
    #[arg(long)]
    hollow: bool,
    /// [default: by the ending of --out; else json with --count, and text without]
    #[arg(long, value_enum, ignore_case = true)]
    format: Option<Format>,
    /// Write to this file
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// In a picture, draw the proved path as the pilot walks it
    #[arg(long)]
    path: bool,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    Text,
    Json,
    Png,
}

impl Format {
    fn of(ending: &str) -> Option<Format> {
        match ending.to_lowercase().as_str() {
            "txt" => Some(Format::Text),
            "json" | "jsonl" => Some(Format::Json),
            "png" => Some(Format::Png),
            _ => None,
        }
    }
}

impl Map {
    pub(super) fn run(&self, sources: &Sources, out: &mut impl Write) -> Result<Outcome, CliError> {
        let is_picture = self.format() == Format::Png;
        let has_other_ending = self.ending().is_some_and(|ending| Format::of(ending).is_none());
        if has_other_ending && self.format.is_none() {
            return Err(CliError::Unusable(
                "--out ends in none of .txt, .json and .png: change that, or give --format",
            ));
        }
        if is_picture && self.count > Some(1) {
            return Err(CliError::Unusable("a picture shows one floor: leave out --count"));
        } else if is_picture && self.out.is_none() && io::stdout().is_terminal() {
            return Err(CliError::Unusable("a picture needs a file: add --out floor.png"));
        } else if self.path && !is_picture {
            return Err(CliError::Unusable("--path draws on a picture: add --out floor.png"));
        }
        let (library, _) = sources.load()?;
        // Before the file is opened, so that a refusal does not empty it.
        library.covers(self.which.theme(), self.depth())?;
        let Some(path) = &self.out else { return self.write(&library, out) };
        let written = File::create(path).map_err(CliError::Output).and_then(|file| {
            let mut file = BufWriter::new(file);
            let outcome = self.write(&library, &mut file)?;
            file.flush()?;
            Ok(outcome)
        });
        written.map_err(|error| match error {
            CliError::Output(cause) => CliError::File { path: path.clone(), cause },
            other => other,
        })
    }

    fn depth(&self) -> u32 {
        self.which.depth.unwrap_or(1)
    }

    fn ending(&self) -> Option<&str> {
        self.out.as_ref()?.extension()?.to_str()
    }

    fn format(&self) -> Format {
        let by_ending = self.ending().and_then(Format::of);
        let usual = if self.count.is_some() { Format::Json } else { Format::Text };
        self.format.or(by_ending).unwrap_or(usual)
    }

    fn write(&self, library: &Library, out: &mut impl Write) -> Result<Outcome, CliError> {
        for offset in 0..self.count.unwrap_or(1) {
            let seed = self.seed.plus(offset);
            let floor = Floor::build_as(
                if self.hollow { FloorKind::Hollow } else { FloorKind::Floor },
                library,
                &seed,
                self.depth(),
                self.which.theme(),
            )?;
            match self.format() {
                Format::Text => write_text(&floor, out)?,
                Format::Json => writeln!(out, "{}", floor_json(&floor))?,
                Format::Png => out.write_all(&self.png(floor)?)?,
            }
        }
        Ok(Outcome::Fine)
    }

    fn png(&self, floor: Floor) -> io::Result<Vec<u8>> {
        let mut path = Vec::new();
        if self.path {
            walk(&mut World::deserted(floor.clone()), |world| path.push(world.hero.body.feet));
        }
        let picture = floor_picture(floor, &path);
        let mut bytes = Vec::new();
        PngEncoder::new(&mut bytes)
            .write_image(&picture, picture.width(), picture.height(), image::ColorType::Rgba8)
            .map_err(io::Error::other)?;
        Ok(bytes)
    }
}

fn write_text(floor: &Floor, out: &mut impl Write) -> io::Result<()> {
    let Floor { seed, depth, theme, start, exit, .. } = floor;
    let seed = printable(&seed.to_string());
    writeln!(out, "Seed {seed}, depth {depth}, {}. Start S {start}, exit X {exit}.", theme.name)?;
    let mut glyphs = floor.terrain.glyphs();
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
            "openings": Vec::from_iter(floor.layout.cells[room.cell].iter()),
            "section": room.section().name(),
            "mirrored": room.is_mirrored(),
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
