//! The numbers of a layer's tiles, in any of Tiled's layer formats.

use std::io::{self, Read};

use base64::{
    Engine, alphabet,
    engine::{DecodePaddingMode, GeneralPurpose, general_purpose::PAD},
};
use flate2::read::{GzDecoder, ZlibDecoder};

use super::element::{Element, SAVE_AGAIN};

const USE_CSV: &str = "set Tile Layer Format to CSV, in Map Properties";
const BASE64: GeneralPurpose = GeneralPurpose::new(
    &alphabet::STANDARD,
    PAD.with_decode_padding_mode(DecodePaddingMode::Indifferent),
);

/// Just `count` of them, from `holder`: the `data` itself, or one of its chunks.
pub fn tile_ids(data: &Element, holder: &Element, count: usize) -> Result<Vec<u32>, String> {
    let ids: Vec<u32> = match data.attribute("encoding").unwrap_or_default() {
        "" => {
            let id = |tile: &Element| tile.whole("gid").map(Option::unwrap_or_default);
            holder.all("tile").map(id).collect::<Result<_, _>>()?
        }
        "csv" => {
            let id = |text: &str| {
                text.trim().parse().map_err(|_| format!("\"{text:.40}\" is no tile: {SAVE_AGAIN}"))
            };
            holder.text.trim().split_terminator(',').map(id).collect::<Result<_, _>>()?
        }
        "base64" => unpack(&holder.text, data.attribute("compression"), count)?,
        other => return Err(format!("its encoding, {other:.40}, is unknown: {USE_CSV}")),
    };
    match ids.len() {
        found if found < count => Err(format!("it has {found} tiles of {count}: {SAVE_AGAIN}")),
        found if found > count => Err(format!("it has more than its {count} tiles: {SAVE_AGAIN}")),
        _ => Ok(ids),
    }
}

/// No more than one past `count`, however far it would inflate.
fn unpack(text: &str, compression: Option<&str>, count: usize) -> Result<Vec<u32>, String> {
    let packed = BASE64.decode(text.split_ascii_whitespace().collect::<String>());
    let packed = packed.map_err(|_| format!("its Base64 is damaged: {SAVE_AGAIN}"))?;
    let damaged = |_: io::Error| format!("its compressed tiles are damaged: {SAVE_AGAIN}");
    let reader: Box<dyn Read> = match compression.unwrap_or_default() {
        "" => Box::new(&packed[..]),
        "zlib" => Box::new(ZlibDecoder::new(&packed[..])),
        "gzip" => Box::new(GzDecoder::new(&packed[..])),
        #[cfg(target_os = "linux")]
        "zstd" => Box::new(zstd::Decoder::new(&packed[..]).map_err(damaged)?),
        other => return Err(format!("{other:.40} compression cannot be read here: {USE_CSV}")),
    };
    let mut bytes = Vec::new();
    reader.take(4 * (count as u64 + 1)).read_to_end(&mut bytes).map_err(damaged)?;
    Ok(bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect())
}
