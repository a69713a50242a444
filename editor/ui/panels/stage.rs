//! The room itself: its picture, zooming and panning, and the pointer on it.

use egui::{
    Color32, Context, Event, Key, PointerButton, Pos2, Rect, TextureHandle, Ui, Vec2, pos2, vec2,
};
use twisted_tower::{
    base::{Area, TILE_PX, TilePos},
    content::{Draft, GLYPHS, State},
    proof::Effort,
    view::section_picture,
};

use super::{color, overlay::Overlay, texture};
use crate::{
    core::{
        edit::Edit,
        parts::{change_shown, shown},
        tools::Tool,
        verdict::Verdict,
    },
    ui::editor::Editor,
};

const ZOOMS: std::ops::RangeInclusive<f32> = 0.25..=8.0;
const ZOOM_PER_NOTCH: f32 = 1.25;
const MARGIN: f32 = 10.0;

#[derive(Default)]
pub struct Stage {
    pub cursor: Option<TilePos>,
    pub verdict: Option<Verdict>,
    pub is_mirrored: bool,
    pub hides_proof: bool,
    /// The tiles of the problem that was clicked.
    pub shown_tiles: Vec<TilePos>,
    /// What the picture and the verdict are of.
    drawn: Option<(Draft, State, &'static str, bool, Effort)>,
    picture: Option<TextureHandle>,
    /// With none, the room fits the panel.
    zoom: Option<f32>,
    pan: Vec2,
    panning_from: Option<Pos2>,
    panel: Option<Rect>,
    /// Where the room was last drawn.
    pub room: Option<Rect>,
}

impl Stage {
    pub fn fit(&mut self) {
        (self.zoom, self.pan) = (None, Vec2::ZERO);
    }

    pub fn follow_pointer(&mut self, event: &Event, context: &Context, editor: &mut Editor) {
        let (Some(panel), Some(room)) = (self.panel, self.room) else { return };
        let is_free = editor.dialogs.is_empty();
        let Editor { document, tools, .. } = editor;
        let overlay = Overlay::new(room, &document.draft, self.is_mirrored);
        let is_on_panel = |at: Pos2| {
            let is_covered = context.layer_id_at(at).is_some_and(|layer| {
                ![egui::Order::Background, egui::Order::Tooltip].contains(&layer.order)
            });
            is_free
                && panel.contains(at)
                && !is_covered
                && !context.memory(|memory| memory.any_popup_open())
        };
        let pans =
            context.input(|input| input.key_down(Key::Space)) && !context.wants_keyboard_input();

        match *event {
            Event::PointerButton { pos, button, pressed: true, modifiers } if is_on_panel(pos) => {
                if button == PointerButton::Middle || pans {
                    self.panning_from = Some(pos);
                } else {
                    let tool = if modifiers.alt { Tool::Pick } else { tools.tool };
                    tools.press(
                        document,
                        overlay.tile_at(pos),
                        tool,
                        button == PointerButton::Secondary,
                    );
                }
            }
            Event::PointerButton { pressed: false, .. } => {
                self.panning_from = None;
                tools.release(document);
            }
            Event::PointerMoved(pos) => {
                if let Some(from) = &mut self.panning_from {
                    self.pan += pos - std::mem::replace(from, pos);
                }
                tools.drag(document, overlay.tile_at(pos));
                self.cursor = Some(overlay.tile_at(pos))
                    .filter(|&at| is_on_panel(pos) && document.draft.glyphs.contains(at));
            }
            Event::MouseWheel { delta, .. } if delta.y != 0.0 => {
                if let Some(at) = context.pointer_latest_pos().filter(|&at| is_on_panel(at)) {
                    let old = self
                        .zoom
                        .unwrap_or(room.width() / (document.draft.glyphs.width() * TILE_PX) as f32);
                    let new = (old * ZOOM_PER_NOTCH.powf(delta.y.clamp(-2.0, 2.0)))
                        .clamp(*ZOOMS.start(), *ZOOMS.end());
                    // What is under the pointer stays there.
                    (self.zoom, self.pan) = (
                        Some(new),
                        at - panel.center() + (panel.center() + self.pan - at) * new / old,
                    );
                }
            }
            _ => {}
        }
    }

    pub fn show(&mut self, ui: &mut Ui, editor: &Editor) {
        let (draft, panel) = (self.refresh(ui.ctx(), editor), ui.max_rect());
        let size = vec2(draft.glyphs.width() as f32, draft.glyphs.height() as f32) * TILE_PX as f32;
        let fitting = ((panel.size() - Vec2::splat(2.0 * MARGIN)) / size).min_elem().max(0.25);
        // Whole pixels of the display, where that costs little room.
        let scale = ui.ctx().pixels_per_point();
        let whole = (fitting * scale).floor();
        let size = size * self.zoom.unwrap_or(if whole >= 2.0 { whole / scale } else { fitting });
        self.pan = self.pan.clamp(-size / 2.0, size / 2.0);
        let room = Rect::from_min_size((panel.center() + self.pan - size / 2.0).round(), size);
        (self.panel, self.room) = (Some(panel), Some(room));

        let (painter, overlay) =
            (ui.painter_at(panel), Overlay::new(room, &draft, self.is_mirrored));
        if let Some(picture) = &self.picture {
            painter.image(
                picture.id(),
                room,
                Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)),
                Color32::WHITE,
            );
        }
        let state = editor.document.state();
        overlay.grid_and_markers(&painter, &shown(&draft, &state));
        overlay.parts(&painter, &draft, &state, editor.tools.part);
        if let Some(verdict) = self.verdict.as_mut().filter(|_| !self.hides_proof) {
            overlay.proof(
                &painter,
                verdict,
                (&draft, &state),
                self.cursor.filter(|_| !editor.tools.is_busy()),
            );
        }
        let pulse = color('n')
            .gamma_multiply(0.6 + 0.4 * (ui.input(|input| input.time) * 6.0).sin() as f32);
        self.shown_tiles
            .iter()
            .for_each(|&at| overlay.outline(&painter, Area::between(at, at), 3.0, pulse));
        let floating = editor
            .tools
            .floating
            .as_ref()
            .zip(self.cursor)
            .map(|(clip, at)| Area::all_of(&clip.glyphs).moved(at));
        floating
            .or(editor.tools.selection)
            .into_iter()
            .for_each(|area| overlay.outline(&painter, area, 2.0, color('E')));
        self.cursor
            .into_iter()
            .for_each(|at| overlay.outline(&painter, Area::between(at, at), 1.0, color('8')));
    }

    /// Draws and proves the room anew if it has changed. Returns it, with any paste in place.
    fn refresh(&mut self, context: &Context, editor: &Editor) -> Draft {
        let (mut draft, state) = (editor.document.draft.clone(), editor.document.state());
        if let Some((clip, at)) = editor.tools.floating.clone().zip(self.cursor) {
            change_shown(&mut draft, &state, |shown| Edit::Paste(clip, at).apply(shown));
        }
        // In mid-stroke, places that are hard to reach can wait.
        let effort = if editor.tools.is_busy() || editor.tools.floating.is_some() {
            Effort::Common
        } else {
            Effort::Thorough
        };
        let wanted =
            (draft.clone(), state.clone(), editor.theme.name.as_str(), self.is_mirrored, effort);
        if self.drawn.as_ref() != Some(&wanted) {
            let section =
                if self.is_mirrored { draft.to_section().mirrored() } else { draft.to_section() };
            self.picture = Some(texture(context, &section_picture(&section, &state, editor.theme)));
            if self.drawn.as_ref().is_none_or(|(old, ..)| *old != draft) {
                self.shown_tiles.clear();
            }
            (self.verdict, self.drawn) = (Some(Verdict::of(&draft, &state, effort)), Some(wanted));
        }
        draft
    }

    pub fn status_bar(&self, ui: &mut Ui, editor: &Editor) {
        let document = &editor.document;
        ui.horizontal(|ui| {
            let file = document
                .path
                .as_ref()
                .and_then(|path| path.file_name())
                .map_or("Not saved yet".into(), |name| name.to_string_lossy());
            ui.strong(format!("{file}{}", if document.is_changed() { " (changed)" } else { "" }));
            ui.separator();
            ui.add(egui::Label::new(&editor.status).truncate());
            if let Some((at, glyph)) =
                self.cursor.and_then(|at| Some((at, *document.shown().glyphs.get(at)?)))
            {
                let name = GLYPHS
                    .iter()
                    .find(|(known, _)| *known == glyph)
                    .map_or("Air", |(_, name)| name);
                ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                    ui.label(format!("{name} {at}"))
                });
            }
        });
    }
}
