//! What the pointer does to the room. From press to release is one gesture, and one undo.

use twisted_tower::{
    base::{Area, TilePos},
    content::PartKind,
};

use crate::core::{
    document::Document,
    edit::{AIR, Axis, Clip, Edit, line},
    parts::{add_part, keeping_parts_in, toggle_lever},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Brush,
    Eraser,
    Line,
    Rectangle,
    Fill,
    Pick,
    Select,
    /// Drags out a new part.
    Part(PartKind),
    /// Links a lever to the chosen part, or unlinks it.
    Lever,
}

#[derive(Clone, Copy)]
struct Gesture {
    tool: Tool,
    glyph: char,
    from: TilePos,
    last: TilePos,
    /// The selection that is being dragged.
    carried: Option<Area>,
}

pub struct Tools {
    pub tool: Tool,
    pub glyph: char,
    pub selection: Option<Area>,
    pub copied: Option<Clip>,
    /// A paste that follows the pointer until it is put down.
    pub floating: Option<Clip>,
    /// The tile last pressed. If an enemy is there, the side panel is about it.
    pub focus: Option<TilePos>,
    /// The index of the part that levers are linked to.
    pub part: usize,
    gesture: Option<Gesture>,
}

impl Tools {
    pub fn new() -> Tools {
        Tools {
            tool: Tool::Brush,
            glyph: '#',
            selection: None,
            copied: None,
            floating: None,
            focus: None,
            part: 0,
            gesture: None,
        }
    }

    pub fn is_busy(&self) -> bool {
        self.gesture.is_some()
    }

    pub fn choose_tool(&mut self, tool: Tool) {
        (self.tool, self.floating) = (tool, None);
        self.selection = self.selection.filter(|_| tool == Tool::Select);
    }

    pub fn choose_glyph(&mut self, glyph: char) {
        self.glyph = glyph;
        if matches!(
            self.tool,
            Tool::Eraser | Tool::Pick | Tool::Select | Tool::Part(_) | Tool::Lever
        ) {
            self.choose_tool(Tool::Brush);
        }
    }

    /// With `erases`, the tool works with air, as it does under the right button.
    pub fn press(&mut self, document: &mut Document, at: TilePos, tool: Tool, erases: bool) {
        document.settle();
        if let Some(clip) = self.floating.take() {
            if !erases {
                (self.tool, self.selection) =
                    (Tool::Select, Some(Area::all_of(&clip.glyphs).moved(at)));
                document.apply(Edit::Paste(clip, at));
            }
            return document.settle();
        }
        let tool =
            if erases && matches!(tool, Tool::Pick | Tool::Select | Tool::Part(_) | Tool::Lever) {
                Tool::Eraser
            } else {
                tool
            };
        let glyph = if erases || tool == Tool::Eraser { AIR } else { self.glyph };
        let carried = self.selection.filter(|area| tool == Tool::Select && area.contains(at));
        (self.gesture, self.focus) =
            (Some(Gesture { tool, glyph, from: at, last: at, carried }), Some(at));
        self.drag(document, at);
    }

    pub fn drag(&mut self, document: &mut Document, at: TilePos) {
        let Some(gesture) = &mut self.gesture else { return };
        let Gesture { tool, glyph, from, last, carried } =
            std::mem::replace(gesture, Gesture { last: at, ..*gesture });
        if !matches!(tool, Tool::Brush | Tool::Eraser) {
            document.revert();
        }
        match (tool, carried) {
            (Tool::Brush | Tool::Eraser, _) => document.apply(Edit::Paint(line(last, at), glyph)),
            (Tool::Line, _) => document.apply(Edit::Paint(line(from, at), glyph)),
            (Tool::Rectangle, _) => {
                document.apply(Edit::Paint(Area::between(from, at).tiles().collect(), glyph))
            }
            (Tool::Fill, _) => document.apply(Edit::Fill(from, glyph)),
            (Tool::Part(kind), _) => add_part(&mut document.draft, kind, from, at),
            (Tool::Lever, _) => toggle_lever(&mut document.draft, self.part, at),
            (Tool::Pick, _) => {
                let found = document.shown().glyphs.get(at).copied();
                self.glyph =
                    found.map_or(self.glyph, |found| if found == ' ' { AIR } else { found })
            }
            (Tool::Select, Some(area)) => {
                let by = keeping_parts_in(&document.draft, area, at - from);
                document.apply(Edit::Move(area, by));
                self.selection = Some(area.moved(by));
            }
            (Tool::Select, None) => {
                let room = Area::all_of(&document.draft.glyphs);
                self.selection = Some(Area::between(room.nearest(from), room.nearest(at)));
            }
        }
    }

    pub fn release(&mut self, document: &mut Document) {
        let Some(gesture) = self.gesture.take() else { return };
        document.settle();
        // On to what the new part lacks: its levers, or a second form that differs.
        if let Tool::Part(kind) = gesture.tool {
            self.part = document.draft.parts.len() - 1;
            self.tool = if kind.is_pulled() { Tool::Lever } else { Tool::Brush };
            document
                .show_form(self.part, u8::from(!document.draft.parts[self.part].drawn.is_empty()));
        }
    }

    /// Drops the gesture in hand, or else the paste, or else the selection.
    pub fn cancel(&mut self, document: &mut Document) {
        if self.gesture.take().is_some() {
            document.revert();
        } else if self.floating.take().is_none() {
            self.selection = None;
        }
    }

    /// Returns the piece as text. With no selection, it is the whole room.
    pub fn copy(&mut self, document: &Document) -> String {
        let area = self.selection.unwrap_or(Area::all_of(&document.draft.glyphs));
        self.copied.insert(Clip::with_parts(&document.shown(), area)).to_text()
    }

    /// Text that is what was last copied here brings its parts and its enemies' kinds along.
    pub fn paste(&mut self, text: &str) {
        self.floating = self
            .copied
            .clone()
            .filter(|clip| clip.to_text() == text)
            .or_else(|| Clip::from_text(text));
    }

    pub fn clear(&self, document: &mut Document) {
        document
            .apply(Edit::Paint(self.selection.into_iter().flat_map(Area::tiles).collect(), AIR));
    }

    /// Clears the selection, and takes away the parts that a copy of it holds.
    pub fn cut(&self, document: &mut Document) {
        self.clear(document);
        for index in (0..document.draft.parts.len()).rev() {
            let own = document.draft.parts[index].area;
            if self.selection.is_some_and(|area| area.covers(own)) {
                document.remove_part(index);
            }
        }
    }

    /// Flips the paste, or else the selection, or else the room.
    pub fn flip(&mut self, document: &mut Document, axis: Axis) {
        match (&mut self.floating, self.selection) {
            (Some(clip), _) => *clip = clip.flipped(axis),
            (None, Some(area)) => document.apply(Edit::Flip(area, axis)),
            (None, None) => document.apply(Edit::FlipRoom(axis)),
        }
    }
}

#[cfg(test)]
mod tests {
    use twisted_tower::{base::Openings, content::Kit};

    use super::*;
    use crate::core::{edit::new_room, source::Source};

    fn gesture(tools: &mut Tools, document: &mut Document, tool: Tool, points: &[(i32, i32)]) {
        let mut points = points.iter().map(|&(x, y)| TilePos::new(x, y));
        tools.press(document, points.next().unwrap(), tool, false);
        points.for_each(|at| tools.drag(document, at));
        tools.release(document);
    }

    fn empty() -> (Tools, Document) {
        (Tools::new(), Document::new(Source::fresh(&new_room(Kit::Halls, Openings::NONE)), None))
    }

    #[test]
    fn a_fast_stroke_has_no_gaps_and_is_one_undo() {
        let (mut tools, mut document) = empty();
        gesture(&mut tools, &mut document, Tool::Brush, &[(2, 3), (9, 3), (9, 90)]);
        assert_eq!(&document.draft.rows()[3][..11], "#.########.");
        assert!(document.draft.rows()[3..].iter().all(|row| &row[9..10] == "#"));
        document.undo();
        assert!(!document.is_changed() && !document.can_undo());
    }

    #[test]
    fn shapes_leave_no_trail_and_a_selection_moves_and_pastes() {
        let (mut tools, mut document) = empty();
        gesture(&mut tools, &mut document, Tool::Rectangle, &[(2, 2), (20, 9), (3, 2)]);
        gesture(&mut tools, &mut document, Tool::Select, &[(2, 2), (4, 2)]);
        gesture(&mut tools, &mut document, Tool::Select, &[(2, 2), (12, 8), (6, 2)]);
        let text = tools.copy(&document);
        tools.paste(&text);
        tools.flip(&mut document, Axis::X);
        gesture(&mut tools, &mut document, Tool::Select, &[(12, 2)]);
        assert_eq!(document.draft.rows()[2], "#.....##.....##........#");
        assert_eq!(document.draft.rows()[8], "#......................#");
    }
}
