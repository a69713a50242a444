//! Pieces of rooms that are kept to be used again.

use std::{
    io,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};
use twisted_tower::{
    base::{Area, TilePos},
    content::{Draft, MAX_FILE_BYTES, Part, PartKind},
    store::files,
};

use crate::core::{edit::Clip, source::Source};

const BUILT_IN: [(&str, &[&str]); 4] = [
    (
        "Steps",
        &["......--", "........", "........", "...--...", "........", "........", "--......"],
    ),
    ("Ladder", &["--H--", "..H..", "..H..", "..H..", "..H..", "..H..", "..H.."]),
    ("Spike pit", &[".....", "#^^^#"]),
    ("Alcove", &["######", "#.i...", "#.....", "#.$...", "####--"]),
];
const WHEEL: [&str; 7] =
    ["##---##", "#.....#", ".......", ".......", ".......", "#......", "###...."];

pub struct Stamp {
    pub name: String,
    pub clip: Clip,
    /// `None` if it is built in.
    pub path: Option<PathBuf>,
}

/// A whole section is kept, so that a stamp holds whatever one can.
#[derive(Serialize, Deserialize)]
struct Kept {
    version: u32,
    first: (u8, u8),
    last: (u8, u8),
    section: String,
}

/// The built-in ones, and then those in the folder that can be read.
pub fn all(folder: &Path) -> Vec<Stamp> {
    let clip = |rows: &[&str]| Clip::from_text(&rows.join("\n")).expect("they are rows of glyphs");
    let mut wheel = clip(&WHEEL);
    let area = Area::all_of(&wheel.glyphs);
    wheel.parts.push(Part {
        kind: PartKind::CLOCKWISE_WHEEL,
        area,
        drawn: Vec::new(),
        levers: vec![area.middle()],
    });
    let built_in =
        BUILT_IN.into_iter().map(|(name, rows)| (name, clip(rows))).chain([("Hub wheel", wheel)]);
    let built_in = built_in.map(|(name, clip)| Stamp { name: name.to_owned(), clip, path: None });
    built_in.chain(files::within(folder).into_iter().filter_map(read)).collect()
}

pub fn keep(folder: &Path, name: &str, draft: &Draft, area: Area) -> io::Result<()> {
    let room = Area::all_of(&draft.glyphs);
    let [first, last] =
        [area.first, area.last].map(|at| room.nearest(at)).map(|at| (at.x as u8, at.y as u8));
    let section = String::from_utf8_lossy(&Source::fresh(draft).bytes).into_owned();
    let text =
        ron::to_string(&Kept { version: 1, first, last, section }).map_err(io::Error::other)?;
    files::write(&files::place_for(folder, (name, "ron"), text.as_bytes()), text.as_bytes())
}

fn read(path: PathBuf) -> Option<Stamp> {
    let bytes = files::read(&path, 2 * MAX_FILE_BYTES).ok()?;
    let Kept { version: 1, first, last, section } = ron::de::from_bytes(&bytes).ok()? else {
        return None;
    };
    let draft = Draft::read(section.as_bytes()).ok()?;
    let [first, last] = [first, last].map(|(x, y)| TilePos::new(x.into(), y.into()));
    let area = Area::between(first, last).overlap(Area::all_of(&draft.glyphs))?;
    let name = path.file_stem()?.to_string_lossy().into_owned();
    Some(Stamp { name, clip: Clip::with_parts(&draft, area), path: Some(path) })
}

#[test]
fn a_stamp_brings_its_wheel_and_hub_to_another_room() {
    use crate::core::edit::{Axis, Edit, new_room};
    use twisted_tower::{base::Openings, content::Kit};
    let folder = tempfile::tempdir().unwrap();
    let [mut first, mut second] =
        [Kit::Halls, Kit::Shafts].map(|kit| new_room(kit, Openings::NONE));
    Edit::Paste(all(folder.path()).pop().unwrap().clip, TilePos::new(4, 3)).apply(&mut first);
    keep(folder.path(), "a/b", &first, Area::between(TilePos::new(2, 3), TilePos::new(10, 9)))
        .unwrap();
    let own = all(folder.path()).pop().unwrap();
    Edit::Paste(own.clip.flipped(Axis::X), TilePos::new(1, 5)).apply(&mut second);
    assert_eq!((own.name.as_str(), second.parts[0].hub()), ("a_b", Some(TilePos::new(4, 8))));
    assert_eq!(&second.rows()[11][..9], "#....###.");
}

#[test]
fn a_stamp_in_format_1_is_read() {
    let Stamp { clip, .. } = read("tests/formats/stamp-v1.ron".into()).unwrap();
    assert_eq!((clip.glyphs.width(), clip.glyphs.height(), clip.parts.len()), (9, 9, 1));
}
