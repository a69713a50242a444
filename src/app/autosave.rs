//! The player's profile and settings, and keeping them on disk.

use super::menus::{Next, Overlay, Question};
use crate::{
    campaign::Profile,
    store::{Opened, PlayerFiles, Settings},
};

pub(super) struct Autosave {
    pub profile: Profile,
    pub settings: Settings,
    pub is_practice: bool,
    files: PlayerFiles,
    written_settings: Settings,
    /// Until the offer of a backup is answered, a save would write over it.
    is_offering_backup: bool,
    is_failing: bool,
    /// What the player has yet to be shown.
    pub news: Vec<Box<dyn Overlay>>,
}

impl Autosave {
    /// In practice the settings are read, and nothing is written.
    pub fn new(mut files: PlayerFiles, is_practice: bool) -> Autosave {
        let Opened { profile, has_save, backup, mut messages } =
            if is_practice { Opened::default() } else { files.open() };
        let (settings, complaint) = files.load_settings();
        let is_offering_backup = backup.is_some();
        messages.extend(complaint);
        let news = match backup {
            Some(backup) => {
                let what = format!(
                    "{} backup is good (climbs: {}, gold: {}).",
                    if has_save { "Its" } else { "The last save cannot be used, but its" },
                    backup.records.climbs,
                    backup.town.gold
                );
                let answers = vec![
                    ("Use the backup", Next::Restore(Some(Box::new(backup)))),
                    (
                        if has_save { "Go on without it" } else { "Start afresh" },
                        Next::Restore(None),
                    ),
                ];
                Some(Question::ask(&[messages, vec![what]].concat().join("\n"), answers))
            }
            None => (!messages.is_empty()).then(|| Question::tell(&messages.join("\n"))),
        };
        let (written_settings, news) = (settings.clone(), Vec::from_iter(news));
        Autosave {
            profile,
            settings,
            is_practice,
            files,
            written_settings,
            is_offering_backup,
            is_failing: false,
            news,
        }
    }

    pub fn is_offering_backup(&self) -> bool {
        self.is_offering_backup
    }

    pub fn restore(&mut self, backup: Option<Box<Profile>>) {
        match backup {
            Some(backup) => self.profile = *backup,
            None => {
                if let Err(why) = self.files.decline_backup() {
                    self.files = PlayerFiles::default();
                    self.news.push(Question::tell(&format!(
                        "The backup could not be set aside, so nothing will be saved: {why}."
                    )));
                }
            }
        }
        self.is_offering_backup = false;
        self.save();
    }

    /// Returns whether all is safely written.
    pub fn save(&mut self) -> bool {
        let result = if self.is_offering_backup { Ok(()) } else { self.files.save(&self.profile) };
        self.report(result, "The game could not be saved")
    }

    pub fn save_settings(&mut self) {
        if self.settings != self.written_settings {
            self.written_settings = self.settings.clone();
            let result = self.files.save_settings(&self.settings);
            self.report(result, "The settings could not be saved");
        }
    }

    /// Says so once, and not again until a save has worked.
    fn report(&mut self, result: std::io::Result<()>, what: &str) -> bool {
        let was_failing = std::mem::replace(&mut self.is_failing, result.is_err());
        if let Err(why) = result.as_ref().map_err(ToString::to_string)
            && !was_failing
        {
            self.news.push(Question::tell(&format!(
                "{what}: {why}.\nWhat was saved before is still there."
            )));
        }
        result.is_ok()
    }
}
