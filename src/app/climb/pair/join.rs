//! The second player takes a seat.

use crate::{
    app::{
        climb::ClimbScreen,
        menus::{MenuInput, MenuView, Next, Overlay},
    },
    base::{Px, Rect},
    campaign::Profile,
    content::{Id, WeaponClass, sprite},
    input::{Bindings, Button, Control, Seat},
    render::{
        Canvas, Paint, ink,
        text::{BODY, HEADING},
    },
    sim::{Character, PlayerId},
    ui::{Prompts, widgets},
};

const PANEL: Px = Px::new(400, 206);

#[derive(Clone, Copy)]
pub(in crate::app) enum SeatChange {
    /// With the weapon of one who is new to the climb.
    Join(Seat, Id<WeaponClass>),
    Leave,
}

#[derive(Default)]
pub(in crate::app) struct JoinScreen {
    /// Among the town's.
    weapon: usize,
}

impl JoinScreen {
    fn class(&self, profile: &Profile) -> Id<WeaponClass> {
        profile.town.weapons()[self.weapon]
    }
}

/// Each says whether the second player joins.
fn prompts(known: Option<&Character>) -> Prompts<bool> {
    let prompts = Prompts::default();
    let prompts =
        if known.is_some() { prompts } else { prompts.keys(&Control::MENU_SIDEWAYS, "Weapon") };
    prompts.button(Control::Confirm, "Join", true).button(Control::Back, "Go on alone", false)
}

fn second_of(climb: Option<&ClimbScreen>) -> Option<&Character> {
    Some(&climb?.run().world().players_here_or_away().get(1)?.character)
}

impl Overlay for JoinScreen {
    fn update(&mut self, MenuInput { controls, profile, climb, .. }: MenuInput) -> Next {
        let count = profile.town.weapons().len() as i32;
        self.weapon = (self.weapon as i32 + controls.menu_step().x).rem_euclid(count) as usize;
        let pad =
            controls.devices().pads.iter().find(|pad| pad.pressed.contains(&Button::PadSouth));
        let seat = pad.map_or(Seat::Keys, |pad| Seat::Pad(pad.number));
        match prompts(second_of(climb)).answer(controls, false) {
            Some(true) => {
                Next::Seat(SeatChange::Join(seat, self.class(profile))).then(Next::CloseAll)
            }
            Some(false) => Next::Seat(SeatChange::Leave).then(Next::Close),
            None => Next::Stay,
        }
    }

    fn draw(
        &self,
        canvas: &mut Canvas,
        MenuView { controls, profile, settings, climb, tick, .. }: MenuView,
    ) {
        let (panel, known) = (
            Rect::around(canvas.area().centre().offset(0, -10), PANEL.x, PANEL.y),
            second_of(climb),
        );
        widgets::veil(canvas, 0.7);
        widgets::frame(canvas, sprite!("ui/panel"), panel);
        let top = panel.corner().offset(102, 14);
        HEADING.centred(canvas, "A second player", top, ink::BRIGHT);
        let idle = sprite!("hero/idle");
        canvas.draw(idle, idle.looped(tick), top.offset(-12, 50), Paint::PLAIN.recoloured(true));
        let class = known.map_or(self.class(profile), |it| it.weapon.class);
        canvas.icon(class.icon, top.offset(14, 39));
        let weapon = known.map_or(widgets::with_arrows(&class.name), |it| {
            format!("Level {}, as they were", it.level)
        });
        BODY.centred(canvas, &weapon, top.offset(0, 56), ink::TEXT);
        let words = "Second player: press A on your own pad, or Enter to play on keys. The first player keeps all the rest.";
        let at = BODY.paragraph(canvas, words, top.offset(-86, 76), 172, ink::TEXT);
        let words = "You share the gold and the bag. Hold Use over one who has fallen, to raise them with half your health.";
        BODY.paragraph(canvas, words, at.offset(0, 6), 172, '7');
        let (corner, seconds) = (panel.corner().offset(208, 14), &settings.second_bindings);
        BODY.draw(canvas, "On one keyboard", corner, ink::QUIET);
        for (id, bindings) in
            PlayerId::BOTH.into_iter().zip([&settings.bindings.without(&seconds.keys()), seconds])
        {
            let column = corner.offset(104 + 48 * i32::from(id.0), 0);
            BODY.centred(canvas, id.number(), column, ink::PLAYERS[id.index()]);
            for (row, (control, name)) in (1..).zip(Bindings::rebindable()) {
                let key = bindings.buttons(control).into_iter().find(|it| !it.is_pad());
                let (label, color) = key
                    .map_or(("none".to_owned(), 'r'), |it| (controls.layout.label(it), ink::TEXT));
                BODY.centred(canvas, &BODY.fitted(&label, 46), column.offset(0, row * 13), color);
                if id == PlayerId::FIRST {
                    BODY.draw(canvas, name, corner.offset(0, row * 13), '7');
                }
            }
        }
        prompts(known).draw_footer(canvas, controls);
    }
}
