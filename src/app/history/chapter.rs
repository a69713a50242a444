//! The book's list of past climbs, newest first.

use super::{Deed, page};
use crate::{
    app::{
        menus::{MenuInput, MenuView, Next, Question},
        town::book_layout::{self, SHOWN_ROWS},
    },
    base::{Px, clock_time},
    campaign::replay::End,
    content::sprite,
    input::Control,
    render::{
        Canvas, ink,
        text::{BODY, TINY},
    },
    store::{History, HistoryEntry},
    ui::Prompts,
};

/// Before the climbs come the totals, and the way to open a file.
const HEAD_ROWS: usize = 2;

#[derive(Clone, Copy, Default, PartialEq)]
enum Filter {
    #[default]
    All,
    Won,
    Watchable,
    Marked,
}

enum Row<'a> {
    Totals,
    OpenFile,
    Climb(&'a HistoryEntry),
}

enum Answer {
    NextFilter,
    TurnLeaves(isize),
    Then(Next),
}

#[derive(Default)]
pub(in crate::app) struct ClimbsChapter {
    filter: Filter,
    /// Among all its rows. They are shown a leaf at a time.
    row: usize,
}

impl Filter {
    fn next(self) -> Filter {
        [Filter::Won, Filter::Watchable, Filter::Marked, Filter::All][self as usize]
    }

    fn name(self) -> &'static str {
        ["All climbs", "Climbs won", "Climbs with a replay", "Marked climbs"][self as usize]
    }

    fn of(self, history: &History) -> Vec<&HistoryEntry> {
        let passes = |entry: &&HistoryEntry| match self {
            Filter::All => true,
            Filter::Won => entry.climb.end == End::Won,
            Filter::Watchable => entry.has_replay,
            Filter::Marked => entry.is_marked,
        };
        history.entries().iter().rev().filter(passes).collect()
    }
}

fn row_at<'a>(row: usize, climbs: &[&'a HistoryEntry]) -> Row<'a> {
    match row.checked_sub(HEAD_ROWS).and_then(|index| climbs.get(index)) {
        Some(entry) => Row::Climb(entry),
        None if row == 1 => Row::OpenFile,
        None => Row::Totals,
    }
}

impl ClimbsChapter {
    fn prompts(&self, climbs: &[&HistoryEntry]) -> Prompts<Answer> {
        let mut prompts = Prompts::default().keys(&Control::MENU_SIDEWAYS, "Chapter");
        prompts = match row_at(self.row, climbs) {
            Row::Totals => prompts.pick("Filter", "Click it to filter", Answer::NextFilter),
            Row::OpenFile => prompts.pick_at_a_tap(
                "Browse",
                "Click to browse",
                Answer::Then(Next::History(Deed::Choose)),
            ),
            Row::Climb(entry) => prompts.pick(
                "Watch or race",
                "Click it to watch or race",
                Answer::Then(offer(entry)),
            ),
        };
        if climbs.len() + HEAD_ROWS > SHOWN_ROWS {
            prompts = prompts.button(Control::Discard, "Newer", Answer::TurnLeaves(-1));
            prompts = prompts.button(Control::Advance, "Older", Answer::TurnLeaves(1));
        }
        prompts.button(Control::Back, "Close", Answer::Then(Next::Close))
    }

    pub fn update(&mut self, MenuInput { controls, history, screen, .. }: MenuInput) -> Next {
        let climbs = self.filter.of(history);
        let count = climbs.len() + HEAD_ROWS;
        let is_clicked = book_layout::follow(&mut self.row, count, controls, screen);
        let leaves = match self.prompts(&climbs).answer(controls, is_clicked) {
            Some(Answer::Then(next)) => return next,
            Some(Answer::NextFilter) => {
                self.filter = self.filter.next();
                0
            }
            Some(Answer::TurnLeaves(leaves)) => leaves,
            None => -controls.devices().wheel as isize,
        };
        if leaves != 0 {
            let leaf = (self.row / SHOWN_ROWS) as isize + leaves;
            self.row = leaf.rem_euclid(count.div_ceil(SHOWN_ROWS) as isize) as usize * SHOWN_ROWS;
        }
        Next::Stay
    }

    pub fn draw(
        &self,
        canvas: &mut Canvas,
        MenuView { controls, history, profile, today, .. }: MenuView,
    ) {
        let climbs = self.filter.of(history);
        let count = climbs.len() + HEAD_ROWS;
        // The last of those that were listed may have just been unmarked.
        let chosen = self.row.min(count - 1);
        for (row, area) in book_layout::draw_rows(canvas, chosen, count) {
            let (left, right) = (area.corner().offset(8, 3), Px::new(area.right() - 6, area.y + 3));
            match row_at(row, &climbs) {
                Row::Totals => _ = BODY.draw(canvas, self.filter.name(), left, ink::BRIGHT),
                Row::OpenFile => _ = BODY.draw(canvas, "Open a replay's file", left, 'e'),
                Row::Climb(HistoryEntry { number, climb, is_marked, has_replay, .. }) => {
                    let color = if *has_replay { ink::TEXT } else { 'e' };
                    let name = number.map_or("File".to_owned(), |number| number.to_string());
                    BODY.draw(canvas, &BODY.fitted(&name, 32), left, 'e');
                    match climb.end {
                        End::Won => BODY.draw(canvas, "Won", left.offset(34, 0), ink::BRIGHT),
                        _ => BODY.draw(
                            canvas,
                            &BODY.fitted(&format!("Floor {}", climb.depth), 46),
                            left.offset(34, 0),
                            color,
                        ),
                    };
                    BODY.right_aligned(
                        canvas,
                        &clock_time(climb.ticks),
                        right.offset(-12, 0),
                        color,
                    );
                    if climb.partner.is_some() {
                        TINY.draw(canvas, "x2", left.offset(76, 3), ink::PLAYERS[1]);
                    }
                    if *is_marked {
                        canvas.icon(sprite!("ui/exp"), right.offset(-8, 0));
                    }
                }
            }
        }
        book_layout::draw_count(canvas, &format!("{} listed", climbs.len()), chosen, count);
        let area = book_layout::draw_page(canvas);
        match row_at(chosen, &climbs) {
            Row::Totals => page::draw_totals(
                canvas,
                area,
                &climbs,
                (self.filter == Filter::All).then_some((&profile.records, history)),
            ),
            Row::OpenFile => page::draw_help(canvas, area),
            Row::Climb(entry) => page::draw_climb(canvas, area, entry, today),
        }
        self.prompts(&climbs).draw_footer(canvas, controls);
    }
}

fn offer(&HistoryEntry { id, is_marked, has_replay, ref climb, .. }: &HistoryEntry) -> Next {
    let (deed, back) = (Next::History, ("Back", Next::Close));
    if !has_replay {
        let again = ("Climb its seed again", Next::Depart(Some(climb.seed.as_str().into())));
        return Next::Open(Question::ask("Its replay is no longer kept.", vec![back, again]));
    }
    let mark = if is_marked { "Unmark it" } else { "Mark it, to keep for good" };
    let answers = vec![
        ("Watch it", deed(Deed::Watch(id))),
        ("Race its ghost", deed(Deed::Race(id))),
        (mark, deed(Deed::Mark(id, !is_marked))),
        ("Save it as a file", deed(Deed::Download(id))),
        ("Verify it", deed(Deed::Verify(id))),
        back,
    ];
    Next::Open(Question::ask(
        &format!("{}, in {}.", page::ending(climb), clock_time(climb.ticks)),
        answers,
    ))
}
