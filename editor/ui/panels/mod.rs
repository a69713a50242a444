//! Everything that is drawn with egui.

mod actions;
mod browser;
mod dialogs;
mod inspector;
mod overlay;
mod parts;
mod sharing;
mod stage;
mod stamps;
mod toolbar;
mod verdict;

use egui::{Color32, Context, TextureHandle};
use image::RgbaImage;
use twisted_tower::render::Color;

use crate::ui::editor::Editor;

/// In points. A narrower window has one side panel at a time.
const WIDE: f32 = 860.0;
/// In a lower one, the toolbar is smaller and the verdict comes first.
const HIGH: f32 = 560.0;

/// What the toolbar and the keys change, other than the room.
#[derive(Default)]
struct View {
    stage: stage::Stage,
    /// In a narrow window: the list of sections is in place of the fields.
    shows_list: bool,
    /// Steps by which everything is larger than the display asks for.
    enlargement: i32,
}

#[derive(Default)]
pub struct Panels {
    view: View,
    /// As the last frame left it: egui has dropped the focus by the time that Esc is seen.
    is_typing: bool,
    browser: browser::Browser,
    /// With the name of their theme.
    glyph_icons: (&'static str, Vec<TextureHandle>),
}

impl Panels {
    pub fn style(context: &Context) {
        let mut visuals = egui::Visuals::dark();
        (visuals.panel_fill, visuals.window_fill, visuals.extreme_bg_color) =
            (color('1'), color('1'), color('0'));
        visuals.selection.bg_fill = color('H');
        visuals.selection.stroke.color = color('n');
        visuals.widgets.noninteractive.fg_stroke.color = color('7');
        for (widget, fill) in
            [(&mut visuals.widgets.inactive, '3'), (&mut visuals.widgets.hovered, '4')]
        {
            (widget.bg_fill, widget.weak_bg_fill, widget.fg_stroke.color) =
                (color(fill), color(fill), color('8'));
        }
        context.set_visuals(visuals);
        context.style_mut(|style| style.spacing.scroll = egui::style::ScrollStyle::solid());
        // Its own keys would forget the display's scale.
        context.options_mut(|options| options.zoom_with_keyboard = false);
    }

    pub fn magnification(&self) -> f32 {
        1.0 + self.view.enlargement as f32 / 8.0
    }

    #[cfg(test)]
    pub fn room(&self) -> Option<egui::Rect> {
        self.view.stage.room
    }

    #[cfg(target_family = "wasm")]
    pub fn in_words(&self, editor: &Editor) -> String {
        let stage = &self.view.stage;
        match (&editor.trial, editor.dialogs.last()) {
            (Some(trial), _) => format!("Playing, at {}.", trial.world().first_player().tile()),
            (_, Some(crate::ui::editor::Dialog::Error(text))) => text.clone(),
            (_, Some(_)) => "A dialog is open.".to_owned(),
            _ => {
                let verdict = stage.verdict.iter().map(|verdict| {
                    let problem = verdict.problems.first().map(|it| format!(" {it}"));
                    format!("{}.{}", verdict::heading(verdict).0, problem.unwrap_or_default())
                });
                let pointer = stage.cursor.map(|at| format!("The pointer is at {at}."));
                Vec::from_iter(verdict.chain(pointer).chain([editor.status.clone()])).join(" ")
            }
        }
    }

    pub fn show(&mut self, context: &Context, editor: &mut Editor) {
        let (view, had_dialog) = (&mut self.view, !editor.dialogs.is_empty());
        // In turn, so that nothing is lost or reordered when many fall in one frame.
        for event in context.input(|input| input.events.clone()) {
            view.stage.follow_pointer(&event, context, editor);
            if editor.dialogs.is_empty() {
                actions::obey_key(event, self.is_typing, context, editor, view);
            }
        }
        egui::TopBottomPanel::top("tools")
            .show(context, |ui| toolbar::show(ui, editor, view, &mut self.glyph_icons));
        egui::TopBottomPanel::bottom("status")
            .show(context, |ui| view.stage.status_bar(ui, editor));
        if is_wide(context) || view.shows_list {
            egui::SidePanel::left("browser")
                .exact_width(196.0)
                .resizable(false)
                .show(context, |ui| self.browser.show(ui, editor));
        }
        if is_wide(context) || !view.shows_list {
            egui::SidePanel::right("inspector").exact_width(250.0).resizable(false).show(
                context,
                |ui| {
                    egui::ScrollArea::vertical()
                        .show(ui, |ui| inspector::show(ui, editor, &mut view.stage));
                },
            );
        }
        editor.follow_kit();
        let backdrop = egui::Frame::NONE.fill(color('2'));
        egui::CentralPanel::default()
            .frame(backdrop)
            .show(context, |ui| view.stage.show(ui, editor));
        // A new dialog does not see the press that opened it.
        if had_dialog {
            dialogs::show(context, editor);
        }
        if had_dialog == editor.dialogs.is_empty() {
            context.memory_mut(egui::Memory::stop_text_input);
        }
        self.is_typing = context.wants_keyboard_input();
        // Typing in a field, or dragging a number, is one gesture too.
        if !editor.tools.is_busy()
            && !self.is_typing
            && !context.input(|input| input.pointer.any_down())
        {
            editor.document.settle();
        }
    }
}

/// For a button after whose click another has its place, which the second click of a pair would work.
fn is_first_click(ui: &egui::Ui) -> bool {
    let button = egui::PointerButton::Primary;
    !ui.input(|it| {
        it.pointer.button_double_clicked(button) || it.pointer.button_triple_clicked(button)
    })
}

fn is_wide(context: &Context) -> bool {
    context.screen_rect().width() >= WIDE
}

fn is_low(context: &Context) -> bool {
    context.screen_rect().height() < HIGH
}

fn color(letter: char) -> Color32 {
    let [red, green, blue, _] = Color::of(letter).0;
    Color32::from_rgb(red, green, blue)
}

fn texture(context: &Context, picture: &RgbaImage) -> TextureHandle {
    let size = [picture.width() as usize, picture.height() as usize];
    context.load_texture(
        "picture",
        egui::ColorImage::from_rgba_unmultiplied(size, picture),
        egui::TextureOptions::NEAREST,
    )
}
