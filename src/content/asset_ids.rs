//! Sprites, sounds and music by id. A name in code is checked when compiling, and one in a table
//! when that is loaded.

use crate::base::named_id;

named_id!(SpriteId, "sprite", include!(concat!(env!("OUT_DIR"), "/sprites.rs")));
named_id!(SoundId, "sound", include!(concat!(env!("OUT_DIR"), "/sounds.rs")));
named_id!(
    /// A place's music, and its soundscape.
    MusicId,
    "music",
    include!(concat!(env!("OUT_DIR"), "/music.rs"))
);

macro_rules! sprite {
    ($name:literal) => {
        const { $crate::content::SpriteId::find($name).expect("art/ has no sprite of this name") }
    };
}

macro_rules! sound {
    ($name:literal) => {
        const { $crate::content::SoundId::find($name).expect("effects.ron has no such sound") }
    };
}

macro_rules! music {
    ($name:literal) => {
        const { $crate::content::MusicId::find($name).expect("assets/sound has no such music") }
    };
}

pub(crate) use {music, sound, sprite};
