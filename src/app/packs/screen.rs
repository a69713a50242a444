//! The list of packs: which are on, who made them, and what was left out of each.

use std::path::PathBuf;

use super::{Deed, Wanted, in_one_line, report::Report};
use crate::{
    app::menus::{MenuInput, MenuView, Next, Overlay, Question},
    base::{Px, Rect},
    content::sprite,
    input::Control,
    render::{
        Canvas, ink,
        text::{BODY, HEADING},
    },
    store::{Collection, Pack},
    ui::{Choices, Menu, Prompts, widgets},
};

const PANEL: Px = Px::new(412, 212);
const LIST_PX: i32 = 150;
const NAME_PX: i32 = LIST_PX - 38;
const ROWS_SHOWN: usize = 10;
const PASTE: &str = if cfg!(target_os = "macos") { "Cmd+V" } else { "Ctrl+V" };

#[derive(Clone, Copy)]
enum Row<'a> {
    Pack(usize, &'a Pack),
    OwnRooms,
    Add(Wanted),
}

enum Answer {
    NextLeftOut,
    Then(Next),
}

pub(in crate::app) struct PacksScreen {
    menu: Menu,
    /// The first row that is shown.
    top: usize,
    /// On the chosen row, which is known by its pack's path, once all of it is proved.
    report: Option<(Option<PathBuf>, Report)>,
    left_out_shown: usize,
}

impl PacksScreen {
    pub fn at(pack: usize) -> PacksScreen {
        PacksScreen { menu: Menu { chosen: pack }, top: 0, report: None, left_out_shown: 0 }
    }

    fn chosen<'a>(&self, collection: &'a Collection) -> Row<'a> {
        let rows = rows(collection);
        rows[self.menu.chosen.min(rows.len() - 1)]
    }

    fn report_on(&self, row: Row) -> Option<&Report> {
        let known = self.report.as_ref().filter(|_| !matches!(row, Row::Add(_)));
        known.filter(|(path, _)| path.as_ref() == row.path()).map(|(_, report)| report)
    }

    fn prompts(&self, collection: &Collection) -> Prompts<Answer> {
        let (row, share) = (self.chosen(collection), |deed| Answer::Then(Next::Share(deed)));
        let mut prompts = match row {
            Row::Pack(number, pack) => Prompts::default().pick(
                if pack.is_on { "Turn off" } else { "Turn on" },
                "Click to turn on or off",
                share(Deed::Turn(number, !pack.is_on)),
            ),
            Row::OwnRooms => Prompts::default(),
            Row::Add(wanted) => Prompts::default().pick_at_a_tap(
                "Browse",
                "Click to browse",
                share(Deed::Choose(wanted)),
            ),
        };
        if self.report_on(row).is_some_and(|report| report.left_out.len() > 1) {
            prompts = prompts.on_choice(Control::Advance, "Next left out", Answer::NextLeftOut);
        }
        if let Row::Pack(_, pack) = row
            && collection.can_remove(pack)
        {
            let text = format!("Delete the game's copy of {}?", in_one_line(&pack.name()));
            let answers = vec![
                ("Keep it", Next::Close),
                ("Delete it", Next::Share(Deed::Remove(pack.path.clone()))),
            ];
            prompts = prompts.on_choice(
                Control::Discard,
                "Delete",
                Answer::Then(Next::Open(Question::ask(&text, answers))),
            );
        }
        if rows(collection).len() > ROWS_SHOWN {
            prompts = prompts.keys(&Control::MENU_UPRIGHT, "");
        }
        prompts.button(Control::Back, "Back", Answer::Then(Next::Close))
    }

    /// Each with its colour.
    fn paragraphs(&self, collection: &Collection) -> Vec<(String, char)> {
        let row = self.chosen(collection);
        let use_made = match row {
            Row::Add(_) => return help(collection),
            Row::Pack(_, pack) if pack.is_on => "Its rooms come first, in any tower but today's.",
            Row::Pack(..) => "It is off.",
            Row::OwnRooms => "They are mixed in with the game's.",
        };
        let Some(report) = self.report_on(row) else {
            return vec![(format!("Proving: {} to go", row.unproved(collection)), ink::QUIET)];
        };
        // The list has room only for the start of a long name.
        let name = format!("{:.130}", row.pack().map(Pack::name).unwrap_or_default());
        let is_cut = BODY.width(&name) > NAME_PX;
        let mut paragraphs = Vec::from_iter(is_cut.then_some((name, ink::BRIGHT)));
        paragraphs.push((report.credit(), ink::TEXT));
        paragraphs.extend((report.used > 0).then(|| (use_made.to_owned(), ink::QUIET)));
        if let Some((file, why)) = report.left_out.get(self.left_out_shown) {
            let (number, count) = (self.left_out_shown + 1, report.left_out.len());
            paragraphs.extend([
                (format!("{count} {}left out.", if report.used > 0 { "more " } else { "" }), 'r'),
                (format!("{number}. {file}"), ink::TEXT),
                (why.clone(), '7'),
            ]);
        }
        paragraphs
    }
}

impl<'a> Row<'a> {
    fn pack(self) -> Option<&'a Pack> {
        if let Row::Pack(_, pack) = self { Some(pack) } else { None }
    }

    fn path(self) -> Option<&'a PathBuf> {
        self.pack().map(|pack| &pack.path)
    }

    fn unproved(self, collection: &Collection) -> usize {
        if let Row::Pack(_, pack) = self {
            pack.rooms.unproved()
        } else {
            collection.count_loose().1
        }
    }

    fn name_and_value(self) -> (String, String) {
        let (name, value) = match self {
            Row::Pack(_, pack) => {
                (in_one_line(&pack.name()), if pack.is_on { "On" } else { "Off" })
            }
            Row::OwnRooms => ("Your own rooms".to_owned(), " "),
            Row::Add(Wanted::File) => ("Add a zip or a room".to_owned(), "+"),
            Row::Add(Wanted::Folder) => ("Add a folder".to_owned(), "+"),
        };
        (name, value.to_owned())
    }
}

impl Overlay for PacksScreen {
    fn update(&mut self, MenuInput { controls, collection, screen, .. }: MenuInput) -> Next {
        let (count, list) = (rows(collection).len(), list(screen));
        let first = Rect { y: list.y - self.top as i32 * Menu::ROW_PX, h: Menu::ROW_PX, ..list };
        // Rows that are scrolled away still lie above and below the list, and must not be pointed at.
        let is_clicked = (controls.mouse().is_none_or(|mouse| list.contains(mouse))
            || controls.menu_step().y != 0)
            && self.menu.follow(controls, Choices::column(first, count));
        let scrolled = self.menu.chosen.saturating_add_signed(-controls.devices().wheel as isize);
        self.menu.chosen = scrolled.min(count - 1);
        self.top =
            self.top.clamp((self.menu.chosen + 1).saturating_sub(ROWS_SHOWN), self.menu.chosen);
        let row = self.chosen(collection);
        if self.report_on(row).is_none() && row.unproved(collection) == 0 {
            let report = match row {
                Row::Pack(_, pack) => Some(Report::of(pack.rooms.checked())),
                Row::OwnRooms => Some(Report::of(collection.loose())),
                Row::Add(_) => None,
            };
            (self.report, self.left_out_shown) = (report.map(|it| (row.path().cloned(), it)), 0);
        }
        let step = match self.prompts(collection).answer(controls, is_clicked) {
            Some(Answer::Then(next)) => return next,
            Some(Answer::NextLeftOut) => 1,
            None => controls.menu_step().x,
        };
        let left_out = self.report_on(row).map_or(1, |report| report.left_out.len().max(1));
        self.left_out_shown =
            (self.left_out_shown as i32 + step).rem_euclid(left_out as i32) as usize;
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, MenuView { controls, collection, tick, .. }: MenuView) {
        let (panel, list, rows) = (panel(canvas.area()), list(canvas.area()), rows(collection));
        widgets::veil(canvas, 0.7);
        widgets::frame(canvas, sprite!("ui/panel_stone"), panel);
        HEADING.centred(
            canvas,
            "Packs of rooms",
            Px::new(panel.centre().x, panel.y + 9),
            ink::BRIGHT,
        );
        let shown = Vec::from_iter(rows.iter().skip(self.top).take(ROWS_SHOWN).map(|row| {
            let (name, value) = row.name_and_value();
            (BODY.fitted(&name, NAME_PX), value)
        }));
        let shown =
            Vec::from_iter(shown.iter().map(|(name, value)| (name.as_str(), value.clone())));
        let menu = Menu { chosen: self.menu.chosen.saturating_sub(self.top) };
        menu.draw_values(canvas, Rect { h: Menu::ROW_PX, ..list }, &shown, tick);
        if self.top > 0 {
            BODY.draw(canvas, "↑", list.corner().offset(8, -12), ink::QUIET);
        }
        if rows.len() > self.top + ROWS_SHOWN {
            BODY.centred(canvas, "↓", Px::new(list.x + 11, list.bottom()), ink::QUIET);
        }
        let (mut at, width) = (Px::new(list.right() + 10, list.y + 3), PANEL.x - LIST_PX - 40);
        for (words, color) in self.paragraphs(collection) {
            for line in BODY.wrapped(&words, width) {
                if at.y + BODY.line_px < panel.bottom() - 6 {
                    BODY.draw(canvas, &line, at, color);
                }
                at.y += BODY.line_px;
            }
            at.y += 4;
        }
        self.prompts(collection).draw_footer(canvas, controls);
    }
}

fn rows(collection: &Collection) -> Vec<Row<'_>> {
    let packs = collection.packs().iter().enumerate().map(|(number, pack)| Row::Pack(number, pack));
    let own = (collection.count_loose().0 > 0).then_some(Row::OwnRooms);
    packs.chain(own).chain([Wanted::File, Wanted::Folder].map(Row::Add)).collect()
}

fn help(collection: &Collection) -> Vec<(String, char)> {
    let mut paragraphs = vec![
        ("A pack is a zip or a folder of rooms, made in the section editor. While it is on, the tower is built of them wherever they fit.".to_owned(), ink::TEXT),
        (format!("You can also drop a zip on the game, or paste one room's share code with {PASTE}."), '7'),
    ];
    if let Some(folder) = collection.folder().filter(|_| !cfg!(target_family = "wasm")) {
        // With spaces to wrap at.
        let folder = folder.display().to_string().replace(['/', '\\'], " / ");
        paragraphs.push((format!("Packs are kept in {folder}"), ink::QUIET));
    }
    paragraphs
}

fn panel(screen: Rect) -> Rect {
    Rect::around(screen.centre().offset(0, -10), PANEL.x, PANEL.y)
}

fn list(screen: Rect) -> Rect {
    Rect::at(panel(screen).corner().offset(16, 30), LIST_PX, ROWS_SHOWN as i32 * Menu::ROW_PX)
}
