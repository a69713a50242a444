//! How a run ended, and what it brought home.

use super::{ClimbScreen, Stakes};
use crate::{
    app::{
        history::Deed,
        menus::{MenuInput, MenuView, Next, Overlay},
    },
    base::{Px, Rect, clock_time},
    campaign::{Ending, Profile, island::Island},
    content::{RULES, sprite},
    input::Control,
    render::{
        Canvas, Color, Paint, ink,
        text::{BODY, HEADING, TINY},
    },
    sim::{Character, PlayerId, Source},
    store::History,
    ui::{Choices, Menu, Prompts, Response, widgets},
};

const ICONS_PER_ROW: i32 = 8;

pub(in crate::app) struct Summary {
    ending: Ending,
    menu: Menu,
}

impl Summary {
    /// The next tier is chosen at the door, in town.
    pub fn of_win() -> Summary {
        Summary { ending: Ending::Summit, menu: Menu { chosen: 1 } }
    }

    pub fn new(ending: Ending, Profile { town, bag, .. }: &Profile) -> Summary {
        // One who has made nothing yet may not know of the shops.
        let is_town_due = town.crafted.is_empty() && town.ready(bag).next().is_some();
        Summary { ending, menu: Menu { chosen: usize::from(is_town_due) } }
    }
}

impl Overlay for Summary {
    fn update(&mut self, MenuInput { controls, climb, history, screen, .. }: MenuInput) -> Next {
        let Some(climb) = climb else { return Next::Close };
        let [(_, again), (_, away)] = choices(climb.stakes);
        match self.menu.update(controls, Choices::column(first_row(screen), 2)) {
            Response::Picked(0) => again,
            Response::Picked(_) | Response::Back => away,
            Response::Nothing => {
                prompts(climb, history).answer(controls, false).unwrap_or(Next::Stay)
            }
        }
    }

    fn draw(
        &self,
        canvas: &mut Canvas,
        MenuView { controls, climb, history, profile, tick, .. }: MenuView,
    ) {
        let Some((run, stakes)) = climb.map(|climb| (climb.run(), climb.stakes)) else { return };
        let counts = stakes == Stakes::Real;
        let (world, tally) = (run.world().seen_by(PlayerId::FIRST), run.tally());
        widgets::veil(canvas, 0.65);
        let panel = panel(canvas.area());
        widgets::frame(canvas, sprite!("ui/panel_stone"), panel);
        let (heading, cause) = match self.ending {
            Ending::Summit | Ending::Razed => (
                "The summit is yours".to_owned(),
                match world.difficulty().tiers + 1 {
                    _ if !counts => "Only a real climb opens a tier.".to_owned(),
                    tier if tier < RULES.tiers.count() => format!(
                        "Tier {} is open: harder, and richer. Choose it at the door.",
                        tier + 1
                    ),
                    _ => "You have won the highest tier of the tower.".to_owned(),
                },
            ),
            Ending::Death(Source::Enemy(kind)) => {
                let article = if kind.is_guardian() { "" } else { "the " };
                let portrait = kind.sprites.idle;
                // Of a guardian, only the head and shoulders fit.
                let niche = Rect::new(panel.x + 16, panel.bottom() - 52, 72, 42);
                let feet = Px::new(niche.centre().x, niche.y + (kind.size_px.1 + 4).max(38));
                widgets::frame(canvas, sprite!("ui/panel_plain"), niche.inset(-2));
                canvas.clipped(niche, |canvas| {
                    canvas.draw(portrait, portrait.looped(tick), feet, Paint::PLAIN)
                });
                (
                    format!("Slain by {article}{}", kind.name.replace("The ", "the ")),
                    kind.description.clone(),
                )
            }
            Ending::Death(Source::Trap) => (
                "You have fallen".to_owned(),
                "Vents and plates glow red before they strike.".to_owned(),
            ),
            Ending::Death(Source::Rule) => (
                "You have fallen".to_owned(),
                "An ember bursts a moment after it appears. Keep moving.".to_owned(),
            ),
            Ending::Death(_) => {
                ("You have fallen".to_owned(), "The spikes had the last word.".to_owned())
            }
        };
        let top = Px::new(panel.centre().x, panel.y + 11);
        HEADING.centred(canvas, &heading, top, ink::BRIGHT);
        for (row, line) in (0..).zip(BODY.wrapped(&cause, panel.w - 30)) {
            BODY.centred(canvas, &line, top.offset(0, 18 + row * BODY.line_px), '7');
        }
        draw_build(canvas, &world.hero.character, top.offset(0, 48), panel.w - 30);
        let mut rows = vec![
            ("Floor", world.level().depth.to_string()),
            ("Time", clock_time(tally.ticks)),
            ("Foes slain", tally.kills.to_string()),
            ("Seed", BODY.fitted(&world.level().seed.to_string(), 112)),
        ];
        if let Some(second) = world.players_here_or_away().get(1) {
            // In the place of the foes slain, or the last row would run into the portrait.
            rows[2] = ("Player 2", BODY.fitted(&second.character.weapon.name(), 112));
        }
        if counts {
            rows.push(("Gold for the town", run.gold().to_string()));
            rows.push((
                "Turns on the island",
                format!("+{}", Island::turns_for(run.legs_cleared())),
            ));
        }
        widgets::table(canvas, Rect::new(panel.x + 16, panel.y + 86, 156, 0), &rows);
        let corner = Px::new(panel.x + 186, panel.y + 86);
        let has_any = tally.gathered.contents().next().is_some();
        BODY.draw(
            canvas,
            match has_any {
                true if counts => "Kept in your bag",
                true => "Gathered, and not kept",
                false => "Nothing gathered",
            },
            corner,
            ink::QUIET,
        );
        for (number, (resource, count)) in (0..ICONS_PER_ROW * 4).zip(tally.gathered.contents()) {
            let at =
                corner.offset(8 + number % ICONS_PER_ROW * 19, 19 + number / ICONS_PER_ROW * 16);
            canvas.icon(resource.icon, at);
            TINY.outlined(canvas, &count.to_string(), at.offset(6, 4), Color::WHITE);
        }
        if let Some(recipe) = profile.town.ready(&profile.bag).next().filter(|_| counts) {
            let at = Px::new(first_row(canvas.area()).right() + 8, panel.bottom() - 38);
            BODY.draw(canvas, "Ready in town:", at, ink::QUIET);
            BODY.draw(canvas, &BODY.fitted(&recipe.name, 100), at.offset(0, BODY.line_px), 'w');
        }
        self.menu.draw(
            canvas,
            first_row(canvas.area()),
            &choices(stakes).map(|(words, _)| words),
            tick,
        );
        climb.into_iter().for_each(|climb| prompts(climb, history).draw_footer(canvas, controls));
    }
}

/// A row of relics round `middle`, and the weapon under it.
fn draw_build(canvas: &mut Canvas, character: &Character, middle: Px, width_px: i32) {
    let count = character.different_relics().count() as i32;
    let step_px = (width_px / count.max(1)).min(18);
    for (column, relic) in (0..).zip(character.different_relics()) {
        canvas.icon(relic.icon, middle.offset((2 * column + 1 - count) * step_px / 2, 0));
    }
    if count == 0 {
        canvas.icon(sprite!("ui/divider"), middle);
    }
    let words = format!("Level {} · {}", character.level, character.weapon.name());
    BODY.centred(canvas, &BODY.fitted(&words, width_px), middle.offset(0, 11), ink::TEXT);
}

fn prompts(climb: &ClimbScreen, history: &History) -> Prompts<Next> {
    let split = climb.rival.as_ref().and_then(|rival| rival.split(climb.run()));
    let prompts =
        split.iter().fold(Prompts::default(), |prompts, split| prompts.note(&split.describe()));
    match history.entries().iter().rfind(|it| it.number.is_some()) {
        Some(entry) if entry.has_replay && climb.stakes == Stakes::Real => prompts.button(
            Control::Advance,
            "Watch the replay",
            Next::History(Deed::Watch(entry.id)),
        ),
        _ => prompts,
    }
}

fn choices(stakes: Stakes) -> [(&'static str, Next); 2] {
    match stakes {
        Stakes::Real => [("Climb again", Next::Depart(None)), ("To town", Next::Town)],
        Stakes::Practice => [("Practise again", Next::Practise), ("Title screen", Next::Title)],
        Stakes::Demo => [("Watch another", Next::Watch), ("Title screen", Next::Title)],
    }
}

fn panel(screen: Rect) -> Rect {
    Rect::around(screen.centre().offset(0, -1), 352, 212)
}

fn first_row(screen: Rect) -> Rect {
    Rect::around(screen.centre().offset(0, 69), 116, Menu::ROW_PX)
}
