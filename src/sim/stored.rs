//! The parts of a world that a save holds as text that a person can read.

use serde::{Deserialize, Deserializer, Serializer, de::Error};

/// As a string, since many readers of data cannot hold a number of 64 bits.
pub mod seed {
    use super::*;
    use crate::base::Seed;

    pub fn serialize<S: Serializer>(seed: &Seed, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(seed)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Seed, D::Error> {
        Ok(String::deserialize(from)?.as_str().into())
    }
}

pub mod theme {
    use super::*;
    use crate::content::Theme;

    pub fn serialize<S: Serializer>(theme: &&Theme, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(&theme.name)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<&'static Theme, D::Error> {
        let name = String::deserialize(from)?;
        Theme::named(&name).ok_or_else(|| D::Error::custom(format!("there is no theme {name:?}")))
    }
}

/// Whole, so that a save never needs the generator, or the sections that it was made from.
pub mod terrain {
    use super::*;
    use crate::content::Terrain;

    pub fn serialize<S: Serializer>(terrain: &Terrain, to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(terrain.glyphs().rows().map(String::from_iter))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Terrain, D::Error> {
        Ok(Terrain::from_rows(&Vec::<String>::deserialize(from)?))
    }
}
