//! The pause menu, which also lists the controls.

use super::{
    BagScreen, MenuInput, MenuView, Next, Overlay, Question, key_list, without_quit_on_the_web,
};
use crate::{
    app::{
        climb::{ClimbScreen, Inventory, JoinScreen, MapScreen, SeatChange, Stakes},
        settings::SettingsScreen,
    },
    base::{Px, Rect},
    content::sprite,
    input::Control,
    render::{
        Canvas, ink,
        text::{BODY, HEADING},
    },
    ui::{Choices, Menu, Prompts, Response, widgets},
};

#[derive(Clone, Copy)]
enum Choice {
    Resume,
    Inventory,
    Bag,
    Map,
    Settings,
    GiveUp,
    Title,
    Quit,
}

const IN_TOWER: &[(Choice, &str)] = &[
    (Choice::Resume, "Resume"),
    (Choice::Inventory, "Inventory"),
    (Choice::Map, "Map"),
    (Choice::Settings, "Settings"),
    (Choice::GiveUp, "Give up"),
    (Choice::Title, "Title screen"),
    (Choice::Quit, "Save and quit"),
];
const IN_TOWN: &[(Choice, &str)] = &[
    (Choice::Resume, "Resume"),
    (Choice::Bag, "Resource Bag"),
    (Choice::Settings, "Settings"),
    (Choice::Title, "Title screen"),
    (Choice::Quit, "Quit"),
];

pub(in crate::app) struct Pause {
    menu: Menu,
    choices: &'static [(Choice, &'static str)],
}

impl Pause {
    pub fn in_tower() -> Pause {
        Pause { menu: Menu::default(), choices: without_quit_on_the_web(IN_TOWER) }
    }

    pub fn in_town() -> Pause {
        Pause { menu: Menu::default(), choices: without_quit_on_the_web(IN_TOWN) }
    }
}

impl Overlay for Pause {
    fn update(&mut self, MenuInput { controls, profile, climb, screen, .. }: MenuInput) -> Next {
        let (world, bag) = (climb.map(ClimbScreen::world), &profile.bag);
        let choice = match self
            .menu
            .update(controls, Choices::column(first_row(screen), self.choices.len()))
        {
            Response::Picked(row) => self.choices[row].0,
            Response::Nothing if !controls.pressed(Control::Pause) => {
                return prompts(climb).answer(controls, false).unwrap_or(Next::Stay);
            }
            Response::Nothing | Response::Back => Choice::Resume,
        };
        match choice {
            Choice::Resume => Next::Close,
            Choice::Inventory => {
                world.map_or(Next::Stay, |world| Next::open(Inventory::new(&world.hero.character)))
            }
            Choice::Bag => Next::open(BagScreen::new(bag)),
            Choice::Map => world.map_or(Next::Stay, |world| Next::open(MapScreen::new(world))),
            Choice::Settings => Next::open(SettingsScreen::default()),

            Choice::GiveUp => {
                let (text, then) = match climb.map(|climb| climb.stakes) {
                    Some(Stakes::Practice) => ("Give up this practice?", Next::Title),
                    _ => ("Give up here? You keep your gold and resources.", Next::Town),
                };
                let answers =
                    vec![("Keep climbing", Next::Close), ("Give up", Next::GiveUp(Box::new(then)))];
                Next::Open(Question::ask(text, answers))
            }
            Choice::Title => Next::Title,
            Choice::Quit => Next::Quit,
        }
    }

    fn draw(
        &self,
        canvas: &mut Canvas,
        MenuView { controls, seats, profile, climb, tick, .. }: MenuView,
    ) {
        let world = climb.map(ClimbScreen::world);
        widgets::veil(canvas, 0.6);
        let (panel, first_row) = (panel(canvas.area()), first_row(canvas.area()));
        widgets::frame(canvas, sprite!("ui/panel"), panel);
        let top = Px::new(first_row.centre().x, panel.y + 14);
        HEADING.centred(canvas, "Paused", top, ink::BRIGHT);
        canvas.icon(sprite!("ui/divider"), top.offset(0, 20));
        let is_practice = climb.is_some_and(|climb| climb.stakes == Stakes::Practice);
        let words = self.choices.iter().map(|&(choice, words)| match choice {
            Choice::Quit if is_practice => "Quit",
            _ => words,
        });
        self.menu.draw(canvas, first_row, &Vec::from_iter(words), tick);
        let seed = world
            .map(|world| BODY.fitted(&format!("Seed {}", world.level().seed), 146))
            .unwrap_or_default();
        BODY.centred(canvas, &seed, Px::new(top.x, panel.bottom() - 22), ink::QUIET);
        if let Some(rule) = world.and_then(|world| world.difficulty().rule) {
            Prompts::legend(&[], &rule.summary()).draw(
                canvas,
                controls,
                Px::new(canvas.area().w / 2, 6),
            );
        }
        prompts(climb).draw_footer(canvas, controls);
        let hero = world.map(|world| world.hero.character.hero).or(profile.town.hero);
        let has_flask = hero.is_none_or(|hero| hero.has_flask);
        let seats = seats.filter(|_| world.is_some_and(|it| it.partner().is_some()));
        let players = seats.map_or(std::slice::from_ref(controls), |it| &it.controls);
        key_list::draw(
            canvas,
            Px::new(panel.centre().x + 60, panel.y + 14),
            players,
            has_flask,
            climb.is_none(),
        );
    }

    fn saves_as_it_opens(&self) -> bool {
        true
    }
}

fn prompts(climb: Option<&ClimbScreen>) -> Prompts<Next> {
    let prompts = Prompts::default();
    match climb.map(|climb| climb.world().partner()) {
        Some(Some(_)) => {
            let answers = vec![("Stay", Next::Close), ("Leave", Next::Seat(SeatChange::Leave))];
            let text =
                "Does the second player leave? They keep what they have, in case they come back.";
            let asks = Next::Open(Question::ask(text, answers));
            prompts.button(Control::Advance, "The second player leaves", asks)
        }
        Some(None) => prompts.button(
            Control::Advance,
            "Add a second player",
            Next::open(JoinScreen::default()),
        ),
        None => prompts,
    }
}

fn panel(screen: Rect) -> Rect {
    Rect::around(screen.centre(), 330, 28 + key_list::HEIGHT_PX)
}

fn first_row(screen: Rect) -> Rect {
    Rect::at(panel(screen).corner().offset(24, 44), 116, Menu::ROW_PX)
}
