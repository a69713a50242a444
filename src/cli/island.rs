//! `twisted-tower island`: shows an island, and what the Twists make of it.

use std::io::Write;

use serde_json::json;

use super::{
    CliError, Outcome,
    report::printable,
    showing::{Format, Showing, write_png},
};
use crate::{campaign::island::Land, view::island::land_picture};

#[derive(clap::Args)]
pub struct ShowIsland {
    #[command(flatten)]
    showing: Showing,
    /// Also show the land after each of this many Twists. A picture shows the last
    #[arg(long, value_name = "K", default_value_t = 0, value_parser = clap::value_parser!(u32).range(..=100_000))]
    twists: u32,
}

impl ShowIsland {
    pub(super) fn run(&self, out: &mut impl Write) -> Result<Outcome, CliError> {
        let format = self.showing.format()?;
        self.showing.each(out, |seed, out| {
            let lands = std::iter::successors(Some(Land::first(seed)), |land| Some(land.twisted(seed)));
            for land in lands.take(self.twists as usize + 1) {
                let (Land { twist, origin, town, .. }, rows) = (&land, land.rows());
                match format {
                    Format::Text => {
                        let seed = printable(&seed.to_string());
                        writeln!(out, "Seed {seed}, twist {twist}. Origin {origin}, town {town}.\n{}", rows.join("\n"))
                    }
                    Format::Json => {
                        writeln!(out, "{}", json!({"seed": seed.to_string(), "twist": twist, "origin": origin, "town": town, "rows": rows}))
                    }
                    Format::Png if *twist == self.twists => write_png(&land_picture(seed, &land), out),
                    Format::Png => Ok(()),
                }?;
            }
            Ok(())
        })
    }
}
