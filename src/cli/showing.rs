//! The flags of the commands that show what a seed makes: `map`, `route` and `island`.

use std::{
    io::{self, IsTerminal, Write},
    path::PathBuf,
};

use image::{ImageEncoder, RgbaImage, codecs::png::PngEncoder};

use super::{CliError, Outcome, out_file};
use crate::base::Seed;

#[derive(clap::Args)]
pub struct Showing {
    /// A number, or any text
    #[arg(long, allow_hyphen_values = true)]
    seed: Seed,
    /// Show this many consecutive seeds
    #[arg(long, value_parser = clap::value_parser!(u64).range(1..))]
    count: Option<u64>,
    /// [default: by the ending of --out; else json with --count, and text without]
    #[arg(long, value_enum, ignore_case = true)]
    format: Option<Format>,
    /// Write to this file. A section, save, settings file or Tiled map is never replaced
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Format {
    Text,
    Json,
    Png,
}

impl Showing {
    /// Refuses flags that do not go together.
    pub fn format(&self) -> Result<Format, CliError> {
        let ending =
            self.out.as_ref().and_then(|out| out.extension()?.to_str()).map(str::to_lowercase);
        let format = match (self.format, ending.as_deref()) {
            (Some(format), _) => format,
            (_, Some("txt")) => Format::Text,
            (_, Some("json" | "jsonl")) => Format::Json,
            (_, Some("png")) => Format::Png,
            (_, Some(_)) => {
                return Err(CliError::Unusable(
                    "--out ends in none of .txt, .json and .png: change that, or give --format",
                ));
            }
            (_, None) if self.count.is_some() => Format::Json,
            (_, None) => Format::Text,
        };
        if format == Format::Png && self.count > Some(1) {
            Err(CliError::Unusable("a picture shows one seed: leave out --count"))
        } else if format == Format::Png && self.out.is_none() && io::stdout().is_terminal() {
            Err(CliError::Unusable("a picture needs a file: add --out picture.png"))
        } else {
            Ok(format)
        }
    }

    /// Has `show` write each seed, to the file if there is one.
    pub fn each(
        &self,
        stdout: &mut dyn Write,
        mut show: impl FnMut(&Seed, &mut dyn Write) -> Result<(), CliError>,
    ) -> Result<Outcome, CliError> {
        let mut write = |out: &mut dyn Write| {
            (0..self.count.unwrap_or(1))
                .try_for_each(|offset| show(&self.seed.plus(offset), out))?;
            Ok(out.flush()?)
        };
        match &self.out {
            Some(path) => out_file::write(path, write),
            None => write(stdout),
        }?;
        Ok(Outcome::Fine)
    }
}

pub fn write_png(picture: &RgbaImage, out: &mut dyn Write) -> io::Result<()> {
    // Whole before it is written, so that a closed pipe is reported as one.
    let mut bytes = Vec::new();
    PngEncoder::new(&mut bytes)
        .write_image(picture, picture.width(), picture.height(), image::ColorType::Rgba8)
        .map_err(io::Error::other)?;
    out.write_all(&bytes)
}
