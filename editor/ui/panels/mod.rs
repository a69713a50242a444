//! Everything that is drawn with egui.

mod actions;
mod browser;
mod dialogs;
mod inspector;
mod overlay;
mod stage;

use egui_macroquad::egui::{self, Color32, Context, TextureHandle};
use image::RgbaImage;
use twisted_tower::render::Color;

use crate::ui::editor::Editor;

#[derive(Default)]
pub struct Panels {
    stage: stage::Stage,
    browser: browser::Browser,
    glyph_icons: Vec<TextureHandle>,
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
        // egui-macroquad divides the wheel by 90, and X11 reports a notch as 1, not as 120.
        let speed = if cfg!(target_os = "linux") { 3600.0 } else { 40.0 };
        context.options_mut(|options| options.line_scroll_speed = speed);
    }

    pub fn show(&mut self, context: &Context, editor: &mut Editor) {
        // In turn, so that nothing is lost or reordered when many fall in one frame.
        for event in context.input(|input| input.events.clone()) {
            self.stage.follow_pointer(&event, context, editor);
            if editor.dialogs.is_empty() {
                actions::obey_key(event, context, editor, &mut self.stage);
            }
        }
        egui::TopBottomPanel::top("tools").show(context, |ui| {
            actions::toolbar(ui, editor, &mut self.stage, &mut self.glyph_icons)
        });
        egui::TopBottomPanel::bottom("status")
            .show(context, |ui| self.stage.status_bar(ui, editor));
        let has_room_for_browser = context.screen_rect().width() >= 860.0;
        egui::SidePanel::left("browser").exact_width(196.0).resizable(false).show_animated(
            context,
            has_room_for_browser,
            |ui| self.browser.show(ui, editor),
        );
        egui::SidePanel::right("inspector").exact_width(250.0).resizable(false).show(
            context,
            |ui| {
                egui::ScrollArea::vertical()
                    .show(ui, |ui| inspector::show(ui, editor, &mut self.stage));
            },
        );
        let backdrop = egui::Frame::NONE.fill(color('2'));
        egui::CentralPanel::default()
            .frame(backdrop)
            .show(context, |ui| self.stage.show(ui, editor));
        dialogs::show(context, editor);
        // Typing in a field, or dragging a number, is one gesture too.
        if !editor.tools.is_busy()
            && !context.wants_keyboard_input()
            && !context.input(|input| input.pointer.any_down())
        {
            editor.document.settle();
        }
    }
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
