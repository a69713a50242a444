//! Exporting the player's profile, and importing one.

use crate::{
    app::menus::{MenuInput, MenuView, Next, Overlay, Question},
    render::Canvas,
    store::Export,
};

pub(in crate::app) enum Transfer {
    Open,
    Export,
    /// Opens the system's dialog.
    Choose,
    Import(Export),
    /// Imports the profile that the last import replaced.
    GoBack,
}

/// It stays up while a file is chosen, so that the file is known to be meant for it.
pub(in crate::app) struct TransferScreen {
    can_go_back: bool,
    question: Question,
}

impl TransferScreen {
    pub fn new(can_go_back: bool) -> TransferScreen {
        let mut answers = vec![
            ("Export to a file", Next::Transfer(Transfer::Export)),
            ("Import a file", Next::Transfer(Transfer::Choose)),
        ];
        answers.extend(
            can_go_back.then_some(("Undo the last import", Next::Transfer(Transfer::GoBack))),
        );
        answers.push(("Back", Next::Close));
        let text = "Your save, settings, past climbs and own rooms go in one file, to take to another computer, browser or phone. Packs do not.\n\n\
            To import one, choose it here or drop it on the game.";
        TransferScreen { can_go_back, question: Question::new(text, answers) }
    }
}

impl Overlay for TransferScreen {
    fn update(&mut self, input: MenuInput) -> Next {
        let next = self.question.update(input);
        // A question gives each of its answers only once.
        if !matches!(next, Next::Stay) {
            let menu = self.question.menu.clone();
            *self = TransferScreen::new(self.can_go_back);
            self.question.menu = menu;
        }
        next
    }

    fn draw(&self, canvas: &mut Canvas, view: MenuView) {
        self.question.draw(canvas, view);
    }
}
