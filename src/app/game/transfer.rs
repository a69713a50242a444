//! Exports and imports from within the game.

use super::Game;
use crate::{
    app::{
        Wanted,
        menus::{Next, Question},
        settings::{Transfer, TransferScreen},
    },
    store::{EXPORT_ENDING, Export, ExportFault, Imported},
};

impl Game {
    pub(super) fn transfer(&mut self, transfer: Transfer) {
        match transfer {
            _ if self.autosave.is_practice => self
                .tell("This is practice, which has no profile. Go to the title screen for that."),
            Transfer::Open => {
                self.act(Next::open(TransferScreen::new(self.autosave.files.has_kept_export())))
            }
            Transfer::Export => self.export().unwrap_or_else(|why| {
                self.tell(&format!("Your profile cannot be exported: {why}."))
            }),
            Transfer::Choose => self.wanted = Some(Wanted::File),
            Transfer::Import(export) => {
                // What is kept of the old profile is then all of it.
                self.save_and_wait();
                match self.autosave.files.begin_import(export) {
                    Ok(import) => self.import = Some(import),
                    Err(why) => self.refuse_import(&why),
                }
            }
            Transfer::GoBack => self
                .autosave
                .files
                .kept_export()
                .into_iter()
                .for_each(|kept| self.offer_import(kept, true)),
        }
    }

    fn export(&mut self) -> Result<(), ExportFault> {
        self.save();
        let export =
            self.autosave.files.export_in_play(&self.autosave.profile, &self.autosave.settings)?;
        let then = format!("It holds {}.", export.describe()?);
        self.hand_out(("Twisted Tower", EXPORT_ENDING), &export.encode()?, &then);
        Ok(())
    }

    /// `is_undoing` if it is the one that the last import replaced.
    pub(super) fn offer_import(&mut self, export: Result<Export, ExportFault>, is_undoing: bool) {
        let (which, deed) = if is_undoing {
            ("The profile from before the last import", "Go back to it")
        } else {
            ("That profile", "Import it")
        };
        match export.and_then(|export| Ok((export.describe()?, export))) {
            Ok((held, export)) => {
                let text = format!(
                    "{which} holds {held}.\n\nIt would take the place of yours, of which a copy is kept."
                );
                let answers = vec![
                    ("Leave it", Next::Close),
                    (deed, Next::Transfer(Transfer::Import(export))),
                ];
                self.autosave.news.push(Question::ask(&text, answers));
            }
            Err(why) => self.refuse_import(&why),
        }
    }

    /// Returns whether one is still being written, which in a browser takes some frames.
    pub(super) fn go_on_importing(&mut self) -> bool {
        match self.import.take().map(|import| self.autosave.files.finish_import(import)) {
            None => {}
            Some(Err(waiting)) => self.import = Some(waiting),
            Some(Ok(Err(why))) => self.refuse_import(&why),
            Some(Ok(Ok(imported))) => self.take_up_import(imported),
        }
        self.import.is_some()
    }

    fn take_up_import(&mut self, Imported { brought, kept }: Imported) {
        self.autosave.start_over();
        self.sections.change().read_own();
        self.begin_anew();
        let kept = kept.map(|(path, bytes)| {
            // A browser's storage is nowhere that a person can look.
            let is_handed_out = cfg!(target_family = "wasm")
                && self
                    .autosave
                    .files
                    .download(("Twisted Tower before import", EXPORT_ENDING), &bytes)
                    .is_ok();
            let place = if is_handed_out {
                "in this browser, and among your downloads.".to_owned()
            } else {
                format!("as {path}")
            };
            format!("\n\nThe old profile is kept {place}\nSettings can undo the import.")
        });
        self.tell(&format!("Imported {brought}.{}", kept.unwrap_or_default()));
    }

    fn refuse_import(&mut self, why: &dyn std::fmt::Display) {
        self.tell(&format!("That cannot be imported: {why}.\nYour profile is as it was."));
    }
}
