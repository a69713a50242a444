//! The settings screen.

mod rebinding;

pub(super) use self::rebinding::Rebinding;
use crate::{
    app::menus::{MenuInput, MenuView, Next, Overlay},
    base::{Px, Rect},
    content::sprite,
    input::Control,
    render::{Canvas, Color, ink, text::HEADING},
    store::Settings,
    ui::{Choices, Menu, Response, widgets},
};

const VALUE_MIDDLE_PX: i32 = 28;

enum Field<'a> {
    /// With its least value, and its step.
    Percent(&'a mut u32, u32, u32),
    Switch(&'a mut bool),
    Keys,
}

fn fields(settings: &mut Settings) -> [(&'static str, Field<'_>); 9] {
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
        ("Keys and buttons", Field::Keys),
    ]
}

#[derive(Default)]
pub(in crate::app) struct SettingsScreen {
    menu: Menu,
}

impl Overlay for SettingsScreen {
    fn update(&mut self, MenuInput { controls, settings, screen, .. }: MenuInput) -> Next {
        let mut fields = fields(settings);
        let response = self.menu.update(controls, Choices::column(first_row(screen), fields.len()));
        let is_picked = response.is_picked();
        // A click on the left of a percentage lowers it, and one on its right raises it.
        let from_value = controls.devices().mouse.x - (first_row(screen).right() - VALUE_MIDDLE_PX);
        let is_clicked = is_picked && controls.pressed(Control::Click);
        let clicked_step = if is_clicked && from_value > -2 * VALUE_MIDDLE_PX {
            if from_value < 0 { -1 } else { 1 }
        } else {
            0
        };
        let step = controls.menu_step().x + controls.devices().wheel + clicked_step;
        match &mut fields[self.menu.chosen].1 {
            // A press goes round, since it has only one direction.
            Field::Percent(value, least, by) if is_picked && !is_clicked => {
                **value =
                    if **value <= *least { 100 } else { value.saturating_sub(*by).max(*least) }
            }
            Field::Percent(value, least, by) => {
                **value = value.saturating_add_signed(step * *by as i32).clamp(*least, 100)
            }
            Field::Switch(is_on) => **is_on ^= is_picked || step != 0,
            Field::Keys if is_picked => {
                return Next::open(Rebinding::default());
            }
            Field::Keys => {}
        }
        if response == Response::Back { Next::Close } else { Next::Stay }
    }

    fn draw(&self, canvas: &mut Canvas, MenuView { controls, settings, tick, .. }: MenuView) {
        widgets::veil(canvas, 0.7);
        let panel = panel(canvas.area());
        widgets::frame(canvas, sprite!("ui/panel"), panel);
        HEADING.centred(canvas, "Settings", Px::new(panel.centre().x, panel.y + 10), ink::BRIGHT);
        let rows = fields(&mut settings.clone()).map(|(name, field)| match field {
            Field::Percent(value, ..) => (name, format!("← {value}% →")),
            Field::Switch(is_on) => (name, if *is_on { "On" } else { "Off" }.to_owned()),
            Field::Keys => (name, "Change".to_owned()),
        });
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
        widgets::footer(
            canvas,
            controls,
            &[(&Control::MENU_SIDEWAYS, "Change"), (&[Control::Back], "Back")],
        );
    }
}

fn panel(screen: Rect) -> Rect {
    Rect::around(screen.centre().offset(0, -8), 250, 188)
}

fn first_row(screen: Rect) -> Rect {
    Rect::at(panel(screen).corner().offset(22, 31), 210, Menu::ROW_PX)
}
