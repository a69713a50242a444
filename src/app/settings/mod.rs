//! The settings screen.

mod rebinding;
mod touch_layout;
mod transfer;

use self::touch_layout::TouchLayoutScreen;
pub(super) use self::{
    rebinding::Rebinding,
    transfer::{Transfer, TransferScreen},
};
use crate::{
    app::menus::{MenuInput, MenuView, Next, Overlay},
    base::{Px, Rect},
    content::sprite,
    input::Control,
    render::{Canvas, Color, ink, text::HEADING},
    store::Settings,
    ui::{Choices, Menu, Prompts, widgets},
};

enum Field<'a> {
    /// With its least value, and its step.
    Percent(&'a mut u32, u32, u32),
    Switch(&'a mut bool),
    /// With what is done there, whose first word is the row's value, and the way to it.
    Screen(&'static str, fn() -> Next),
}

fn fields(settings: &mut Settings, is_by_touch: bool) -> [(&'static str, Field<'_>); 10] {
    [
        ("Music", Field::Percent(&mut settings.music_percent, 0, 10)),
        ("Effects", Field::Percent(&mut settings.effects_percent, 0, 10)),
        ("Full screen", Field::Switch(&mut settings.full_screen)),
        ("Screen shake", Field::Switch(&mut settings.shake)),
        ("Flashes", Field::Switch(&mut settings.flashes)),
        (
            "Assist: game speed",
            Field::Percent(&mut settings.speed_percent, Settings::SLOWEST_PERCENT, 10),
        ),
        (
            "Assist: damage taken",
            Field::Percent(&mut settings.damage_percent, Settings::LEAST_DAMAGE_PERCENT, 25),
        ),
        ("Assist: invincible", Field::Switch(&mut settings.invincible)),
        match is_by_touch {
            true => (
                "Touch controls",
                Field::Screen("Move them", || Next::open(TouchLayoutScreen::default())),
            ),
            false => (
                "Keys and buttons",
                Field::Screen("Change keys", || Next::open(Rebinding::default())),
            ),
        },
        ("Export or import", Field::Screen("Choose which", || Next::Transfer(Transfer::Open))),
    ]
}

enum Deed {
    Switch,
    Open(Next),
    Back,
}

impl Field<'_> {
    fn value(&self) -> String {
        match self {
            Field::Percent(value, ..) => widgets::with_arrows(&format!("{value}%")),
            Field::Switch(is_on) => if **is_on { "On" } else { "Off" }.to_owned(),
            Field::Screen(deed, _) => deed.split(' ').take(1).collect(),
        }
    }

    fn prompts(&self) -> Prompts<Deed> {
        let prompts = Prompts::default();
        match self {
            Field::Percent(..) => prompts.keys(&Control::MENU_SIDEWAYS, "Change"),
            Field::Switch(_) => prompts.pick_at_a_tap("Switch", "Click On or Off", Deed::Switch),
            Field::Screen(deed, open) => {
                prompts.pick_at_a_tap(deed, "Click to open", Deed::Open(open()))
            }
        }
        .button(Control::Back, "Back", Deed::Back)
    }
}

#[derive(Default)]
pub(in crate::app) struct SettingsScreen {
    menu: Menu,
}

impl Overlay for SettingsScreen {
    fn update(&mut self, MenuInput { controls, settings, screen, .. }: MenuInput) -> Next {
        let mut fields = fields(settings, controls.is_by_touch);
        let choices = Choices::column(first_row(screen), fields.len());
        let is_clicked = self.menu.follow(controls, choices);
        let field = &mut fields[self.menu.chosen].1;
        let arrow =
            widgets::arrow_under_mouse(controls, choices.area(self.menu.chosen), &field.value());
        // The mouse changes a setting only by its value, since its name is where people point to read.
        let is_picked = is_clicked && (arrow.is_some() || matches!(field, Field::Screen(..)));
        let by_mouse =
            arrow.map_or(0, |arrow| if is_clicked { arrow } else { controls.devices().wheel });
        match (field.prompts().answer(controls, is_picked), field) {
            (Some(Deed::Back), _) => return Next::Close,
            (Some(Deed::Open(next)), _) => return next,
            (asked, Field::Switch(is_on)) => {
                **is_on ^= asked.is_some() || controls.menu_step().x != 0
            }
            (_, Field::Percent(value, least, by)) => {
                let step = controls.menu_step().x + by_mouse;
                **value = value.saturating_add_signed(step * *by as i32).clamp(*least, 100)
            }
            (_, Field::Screen(..)) => {}
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, MenuView { controls, settings, tick, .. }: MenuView) {
        widgets::veil(canvas, 0.7);
        let panel = panel(canvas.area());
        widgets::frame(canvas, sprite!("ui/panel"), panel);
        HEADING.centred(canvas, "Settings", Px::new(panel.centre().x, panel.y + 10), ink::BRIGHT);
        let mut shown = settings.clone();
        let fields = fields(&mut shown, controls.is_by_touch);
        let rows = fields.each_ref().map(|(name, field)| (*name, field.value()));
        self.menu.draw_values(canvas, first_row(canvas.area()), &rows, tick);
        for (row, percent) in
            [settings.music_percent, settings.effects_percent].into_iter().enumerate()
        {
            for step in 0..10 {
                let bar = Menu::row(first_row(canvas.area()), row)
                    .corner()
                    .offset(92 + step * 5, 10 - step * 2 / 3);
                canvas.fill(
                    Rect::at(bar, 3, 2 + step * 2 / 3),
                    Color::of(if step < percent as i32 / 10 { ink::GOLD } else { '3' }),
                );
            }
        }
        fields[self.menu.chosen].1.prompts().draw_footer(canvas, controls);
    }
}

fn panel(screen: Rect) -> Rect {
    Rect::around(screen.centre().offset(0, -9), 250, 204)
}

fn first_row(screen: Rect) -> Rect {
    Rect::at(panel(screen).corner().offset(22, 31), 210, Menu::ROW_PX)
}
