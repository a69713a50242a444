//! What a tile or an object means in a room.

use std::rc::Rc;

use twisted_tower::{
    base::Side,
    content::{Encounter, EnemyKind, GLYPHS, Gait, Id, Tile},
};

use super::{
    element::Properties,
    remarks::Remark,
    tilesets::{FLIPPED_OVER, FLIPPED_SIDEWAYS, Tileset},
};

const OF_ENEMIES: [&str; 3] = ["kind", "facing", "always"];
const LONGEST_KIND: usize = 200;
/// These work only from above, or upward.
const UPRIGHT: &str = "-^T=!x";

#[derive(Default)]
pub struct Meaning {
    /// With none, it leaves the room as it is.
    pub glyph: Option<char>,
    /// An enemy's kind and facing, if it is to be named in `spawns`.
    pub wish: Option<(Option<Rc<str>>, Option<Side>)>,
    /// To be made wherever it is put.
    pub remarks: Vec<Remark>,
}

impl Meaning {
    /// The first of `properties` overrides the rest. `labels` are an object's class and name.
    pub fn of(properties: &[&Properties], labels: &[&str]) -> Meaning {
        let value = |name: &str| properties.iter().find_map(|each| each.get(name))?.as_ref();
        let given = |name| value(name).filter(|text| !text.is_empty());
        let kind = given("kind").cloned().or_else(|| {
            let is_enemy = |label: &&&str| EnemyKind::placeable(label).is_some();
            labels.iter().find(is_enemy).map(|&label| label.into())
        });
        let named = |label: &&str| GLYPHS.iter().find(|(_, name)| name.eq_ignore_ascii_case(label));
        let glyph = given("glyph")
            .and_then(|text| text.parse().ok())
            .filter(|&glyph| Tile::from_glyph(glyph).is_some())
            .or_else(|| labels.iter().find_map(named).map(|&(glyph, _)| glyph))
            .or_else(|| marker_for(kind.as_deref()?));
        let mut meaning = Meaning { glyph, ..Meaning::default() };
        let is_enemy = matches!(glyph, Some('e' | 'f'));
        if is_enemy {
            let facing = given("facing").and_then(|text| meaning.side(text));
            // One tile's kind may be copied to every place in the room.
            let kind = kind.filter(|kind| kind.len() <= LONGEST_KIND);
            if kind.is_none() && given("kind").is_some() {
                meaning
                    .remark("a `kind` is too long, and left out".to_owned(), "give an enemy's id");
            }
            let is_always = value("always").is_some_and(|text| &**text == "true");
            meaning.wish =
                (kind.is_some() || facing.is_some() || is_always).then_some((kind, facing));
        }
        let is_used = |name: &str| name == "glyph" || is_enemy && OF_ENEMIES.contains(&name);
        let mut unused =
            properties.iter().flat_map(|each| each.keys()).filter(|name| !is_used(name));
        let named = Vec::from_iter(unused.by_ref().take(4).map(|name| format!("`{name:.40}`")));
        if glyph.is_some() && !named.is_empty() {
            let more = if unused.next().is_some() { " and more" } else { "" };
            let remedy = "only `glyph` is read, and an enemy's `kind`, `facing` and `always`";
            meaning.remark(format!("properties are left out ({}{more})", named.join(", ")), remedy);
        }
        meaning
    }

    /// Remarks on whatever makes Tiled show a tile otherwise than the room will have it.
    pub fn drawn_as(mut self, id: u32, tileset: &Tileset, cell: [f64; 2]) -> Meaning {
        let glyph = self.glyph.unwrap_or('#');
        if id & FLIPPED_OVER != 0 && UPRIGHT.contains(glyph) {
            let cause = format!("`{glyph}` is turned or upside down, and was set upright");
            self.remark(cause, "it works only that way, so see that it is where you want it");
        } else if id & FLIPPED_SIDEWAYS != 0 && matches!(glyph, 'e' | 'f') {
            let remedy = "place it as an object, and set its `facing` to Left or Right";
            self.remark("a flip does not turn an enemy".to_owned(), remedy);
        }
        if (0..2).any(|axis| tileset.drawing_offset[axis].abs() >= cell[axis] / 2.0) {
            let remedy = "set it to 0 in the tileset's properties, to see where the tiles are";
            self.remark("a tileset's Drawing Offset is left out".to_owned(), remedy);
        }
        self
    }

    pub fn remark(&mut self, cause: String, remedy: &str) {
        self.remarks.push((cause, remedy.to_owned()));
    }

    fn side(&mut self, text: &str) -> Option<Side> {
        let is_named = |side: &Side| format!("{side:?}").eq_ignore_ascii_case(text);
        let side = [Side::Left, Side::Right].into_iter().find(is_named);
        if side.is_none() {
            self.remark(format!("the facing \"{text:.40}\" is left out"), "write Left or Right");
        }
        side
    }
}

/// The glyph that an enemy or an event of this kind waits at.
pub fn marker_for(kind: &str) -> Option<char> {
    let enemy =
        EnemyKind::placeable(kind).map(|kind| if kind.gait == Gait::Walks { 'e' } else { 'f' });
    enemy.or(Id::<Encounter>::find(kind).map(|_| 'e'))
}
