//! Bakes the text grids in `art` into the PNG sheets and indexes in `assets/sprites`.
//!
//! `cargo run --example bake_art [SHEET…]`, from the top of the checkout. The format of the grids
//! is in `docs/art.md`.

use std::{collections::BTreeMap, error::Error, fmt::Write, fs, path::Path, process::ExitCode};

use image::{GrayImage, Luma, imageops};

type Result<T> = std::result::Result<T, Box<dyn Error>>;
type Palette = BTreeMap<char, u32>;

const GRIDS: &str = "art";
const SHEETS: &str = "assets/sprites";
/// Sprites are shelved left to right up to this width, unless one is wider.
const SHEET_WIDTH_PX: u32 = 256;

struct Sprite {
    name: String,
    origin: (i32, i32),
    ticks: u32,
    frames: Vec<GrayImage>,
}

fn main() -> ExitCode {
    match bake_to_disk(std::env::args().skip(1).collect()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

fn bake_to_disk(chosen: Vec<String>) -> Result<()> {
    for sheet in if chosen.is_empty() { stems(GRIDS, "txt")? } else { chosen } {
        let (picture, index) = bake(&sheet)?;
        let file = fs::File::create(format!("{SHEETS}/{sheet}.png"))?;
        let mut encoder = png::Encoder::new(file, picture.width(), picture.height());
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(png_palette()?);
        encoder.set_trns(vec![0]);
        // A filter only hides the repeats in pixel art, and the web build carries every byte.
        encoder.set_filter(png::FilterType::NoFilter);
        encoder.set_compression(png::Compression::Best);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&picture)?;
        writer.finish()?;
        fs::write(format!("{SHEETS}/{sheet}.ron"), index)?;
    }
    Ok(())
}

fn stems(folder: &str, extension: &str) -> Result<Vec<String>> {
    let mut stems = Vec::new();
    for entry in fs::read_dir(Path::new(folder))? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        stems.extend(name.strip_suffix(&format!(".{extension}")).map(str::to_owned));
    }
    stems.sort();
    Ok(stems)
}

fn palette() -> Result<Palette> {
    Ok(ron::from_str(&fs::read_to_string("assets/palette.ron")?)?)
}

/// Index 0 is clear, and the colours follow in the order of their letters.
fn png_palette() -> Result<Vec<u8>> {
    let colors = [0].into_iter().chain(palette()?.into_values());
    Ok(colors.flat_map(|rgb| rgb.to_be_bytes().into_iter().skip(1)).collect())
}

/// The picture holds indexes.
fn bake(sheet: &str) -> Result<(GrayImage, String)> {
    let palette = palette()?;
    let path = format!("{GRIDS}/{sheet}.txt");
    let text = fs::read_to_string(&path).map_err(|error| format!("{path}: {error}"))?;
    let lines: Vec<(usize, &str)> = (1..)
        .zip(text.lines())
        .filter(|(_, line)| !line.trim().is_empty() && !line.starts_with("//"))
        .collect();
    let mut sprites = Vec::new();
    for block in lines.chunk_by(|_, (_, next)| !next.starts_with('=')) {
        let (line, header) = block[0];
        let rows: Vec<&str> = block[1..].iter().map(|&(_, row)| row).collect();
        let sprite = read_sprite(header, &rows, &palette);
        sprites.push(sprite.map_err(|error| format!("{path}:{line}: {header}: {error}"))?);
    }
    shelve(&sprites)
}

fn read_sprite(header: &str, rows: &[&str], palette: &Palette) -> Result<Sprite> {
    let mut words = header.strip_prefix("= ").ok_or("expected `= name`")?.split_whitespace();
    let name = words.next().ok_or("expected a name")?.to_owned();
    let mut sprite = Sprite { name, origin: (0, 0), ticks: 0, frames: Vec::new() };
    for word in words {
        match word.split_once('=') {
            Some(("origin", pair)) => sprite.origin = ron::from_str(&format!("({pair})"))?,
            Some(("ticks", count)) => sprite.ticks = count.parse()?,
            _ => return Err(format!("unknown setting `{word}`").into()),
        }
    }
    let widths = |row: &str| row.split_whitespace().map(str::len).collect::<Vec<_>>();
    let expected = widths(rows.first().ok_or("no rows")?);
    sprite.frames = expected.iter().map(|&w| GrayImage::new(w as u32, rows.len() as u32)).collect();
    for (y, row) in (0..).zip(rows) {
        if widths(row) != expected {
            return Err(format!("row {y} has widths {:?}, not {expected:?}", widths(row)).into());
        }
        for (frame, letters) in sprite.frames.iter_mut().zip(row.split_whitespace()) {
            for (x, letter) in (0..).zip(letters.chars()).filter(|&(_, letter)| letter != '.') {
                let found = (1..).zip(palette.keys()).find(|&(_, &known)| known == letter);
                let (index, _) = found.ok_or_else(|| format!("`{letter}` is no colour"))?;
                frame.put_pixel(x, y, Luma([index]));
            }
        }
    }
    Ok(sprite)
}

/// Lays the frames out in reading order, a pixel apart, keeping each animation on one shelf.
fn shelve(sprites: &[Sprite]) -> Result<(GrayImage, String)> {
    let strip_width = |sprite: &Sprite| sprite.frames.iter().map(|f| f.width() + 1).sum::<u32>();
    let width = sprites.iter().map(strip_width).fold(SHEET_WIDTH_PX, u32::max);
    let (mut x, mut y, mut bottom) = (0, 0, 1);
    let mut placed = Vec::new();
    let mut index = String::from("// Baked from art by the bake_art example.\n{\n");
    for sprite in sprites {
        if x + strip_width(sprite) > width {
            (x, y) = (0, bottom);
        }
        let mut rects = Vec::new();
        for frame in &sprite.frames {
            placed.push((frame, x, y));
            rects.push((x, y, frame.width(), frame.height()));
            x += frame.width() + 1;
            bottom = bottom.max(y + frame.height() + 1);
        }
        let Sprite { name, origin, ticks, .. } = sprite;
        writeln!(index, "    {name:?}: (origin: {origin:?}, ticks: {ticks}, frames: {rects:?}),")?;
    }
    let mut picture = GrayImage::new(width, bottom);
    for (frame, x, y) in placed {
        imageops::replace(&mut picture, frame, x.into(), y.into());
    }
    Ok((picture, index + "}\n"))
}

#[test]
fn sheets_agree_with_their_grids() -> Result<()> {
    let sheets = stems(GRIDS, "txt")?;
    assert_eq!(sheets, stems(SHEETS, "png")?, "a sheet and its grids come as a pair");
    for sheet in sheets {
        let (picture, index) = bake(&sheet)?;
        let file = fs::File::open(format!("{SHEETS}/{sheet}.png"))?;
        let mut stored = png::Decoder::new(file).read_info()?;
        let mut indexes = vec![0; stored.output_buffer_size()];
        stored.next_frame(&mut indexes)?;
        let is_fresh = stored.info().size() == picture.dimensions()
            && indexes == *picture
            && stored.info().palette.as_deref() == Some(&png_palette()?);
        assert!(is_fresh, "{sheet}.png is stale: run `cargo run --example bake_art`");
        assert_eq!(index, fs::read_to_string(format!("{SHEETS}/{sheet}.ron"))?);
    }
    Ok(())
}
