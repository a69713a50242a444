//! The player's profile and settings, and keeping them stored. What cannot be stored is tried again.

use std::time::Duration;

use super::menus::{Next, Overlay, Question};
use crate::{
    campaign::Profile,
    input::Layout,
    store::{Opened, PlayerFiles, Settings, encode_save},
};

const RETRY_EVERY: Duration = Duration::from_secs(3);

pub(super) struct Autosave {
    pub profile: Profile,
    pub settings: Settings,
    pub is_practice: bool,
    pub files: PlayerFiles,
    /// As they were read, or last written.
    stored_settings: Settings,
    layout: Layout,
    /// The profile as it was read while the files could not be written, to tell later who has played on.
    began_as: String,
    /// Until it is answered, a save would write over it.
    offer: Option<Offer>,
    /// Why the last try to save failed.
    fault: Option<String>,
    since_last_try: Duration,
    /// What the player has yet to be shown.
    pub news: Vec<Box<dyn Overlay>>,
}

/// A profile to take in place of the one in play.
enum Offer {
    Backup(Profile),
    /// What another copy of the game saved, while this one could not.
    Save(Profile),
}

impl Autosave {
    /// In practice the settings are read, and nothing is written.
    pub fn new(mut files: PlayerFiles, is_practice: bool) -> Autosave {
        let mut opened = if is_practice { Opened::default() } else { files.open() };
        let (settings, complaint) = files.load_settings();
        opened.messages.extend(complaint);
        let mut autosave = Autosave {
            profile: Profile::default(),
            stored_settings: settings.clone(),
            settings,
            is_practice,
            files,
            layout: Layout::default(),
            began_as: String::new(),
            offer: None,
            fault: None,
            since_last_try: Duration::ZERO,
            news: Vec::new(),
        };
        autosave.take_up(opened);
        autosave
    }

    /// After an import, or practice.
    pub fn start_over(&mut self) {
        let layout = self.layout.clone();
        *self = Autosave::new(std::mem::take(&mut self.files), false);
        self.fit_keys_to(&layout);
    }

    fn take_up(&mut self, Opened { profile, has_save, backup, mut messages, fault }: Opened) {
        if fault.is_some() {
            self.began_as = encode_save(&profile);
        }
        messages.splice(..0, fault.as_deref().map(not_saving));
        (self.profile, self.fault) = (profile, fault);
        if let Some(backup) = backup {
            let (its, without) = match has_save {
                true => ("Its", "Go on without it"),
                false => ("The last save cannot be used, but its", "Start afresh"),
            };
            messages.push(format!("{its} backup is good ({}).", summary(&backup)));
            let answers =
                vec![("Use the backup", Next::Restore(true)), (without, Next::Restore(false))];
            self.news.push(Question::ask(&messages.join("\n"), answers));
            self.offer = Some(Offer::Backup(backup));
        } else if !messages.is_empty() {
            self.news.push(Question::tell(&messages.join("\n")));
        }
    }

    pub fn fit_keys_to(&mut self, layout: &Layout) {
        self.layout = layout.clone();
        self.settings.place_keys(layout);
        self.stored_settings.place_keys(layout);
    }

    pub fn has_offer(&self) -> bool {
        self.offer.is_some()
    }

    /// Why nothing is being saved, for as long as that lasts.
    pub fn fault(&self) -> Option<&str> {
        self.fault.as_deref()
    }

    /// The one that is turned down is kept as a copy. Returns whether a game in play was replaced.
    pub fn answer_offer(&mut self, takes_it: bool) -> bool {
        let replaces_play = takes_it && matches!(self.offer, Some(Offer::Save(_)));
        match self.offer.take() {
            Some(Offer::Backup(backup)) if takes_it => self.profile = backup,
            Some(Offer::Backup(backup)) => self.files.keep_backup(&backup),
            Some(Offer::Save(mut other)) => {
                if takes_it {
                    std::mem::swap(&mut self.profile, &mut other);
                }
                self.files.keep_save(&other);
            }
            None => {}
        }
        self.save();
        replaces_play
    }

    /// It waits for the disk only while that is at fault, to learn whether it still is.
    pub fn save(&mut self) {
        self.save_by(if self.fault.is_some() { PlayerFiles::save } else { PlayerFiles::save_soon });
    }

    /// Returns whether all that has been played is safely written.
    pub fn save_and_wait(&mut self) -> bool {
        self.save_by(PlayerFiles::save)
    }

    fn save_by(&mut self, write: fn(&mut PlayerFiles, &Profile) -> std::io::Result<()>) -> bool {
        match &self.offer {
            _ if self.is_practice => true,
            Some(offer) => matches!(offer, Offer::Backup(_)),
            None if !self.files.is_open() => self.is_as_it_began(),
            None => {
                let saved = self.write_settings();
                let saved = write(&mut self.files, &self.profile).and(saved);
                self.report(saved.err().map(|why| why.to_string()));
                self.fault.is_none()
            }
        }
    }

    /// Once a frame.
    pub fn hear_of_last_save(&mut self) {
        if let Some(why) = self.files.late_fault() {
            self.report(Some(why.to_string()));
        }
    }

    pub fn save_settings(&mut self) {
        if self.files.is_open()
            && self.fault.is_none()
            && let Err(why) = self.write_settings()
        {
            self.report(Some(why.to_string()));
        }
    }

    fn write_settings(&mut self) -> std::io::Result<()> {
        if self.settings != self.stored_settings {
            self.files.save_settings(&self.settings)?;
            self.stored_settings = self.settings.clone();
        }
        Ok(())
    }

    fn report(&mut self, fault: Option<String>) {
        if let (None, Some(why)) = (&self.fault, &fault) {
            self.news.push(Question::tell(&not_saving(why)));
        }
        self.fault = fault;
    }

    pub fn is_retry_due(&mut self, elapsed: Duration) -> bool {
        self.since_last_try += elapsed;
        let is_due =
            self.fault.is_some() && self.offer.is_none() && self.since_last_try >= RETRY_EVERY;
        if is_due || self.fault.is_none() {
            self.since_last_try = Duration::ZERO;
        }
        is_due
    }

    /// Returns whether a newer save has replaced the profile, of which nothing had been played.
    pub fn retry(&mut self) -> bool {
        if self.files.is_open() {
            self.save();
            return false;
        }
        let Some(mut opened) = self.files.reopen() else { return false };
        let (mut settings, complaint) = self.files.load_settings();
        opened.messages.extend(complaint);
        settings.place_keys(&self.layout);
        if self.settings == self.stored_settings {
            self.settings = settings.clone();
        }
        self.stored_settings = settings;
        let theirs = opened.backup.as_ref().or(opened.has_save.then_some(&opened.profile));
        let theirs = theirs.filter(|&theirs| encode_save(theirs) != self.began_as).cloned();
        if theirs.is_some() && self.is_as_it_began() {
            opened
                .messages
                .insert(0, "The game is saving again, and has loaded the last save.".to_owned());
            self.take_up(opened);
            return true;
        }
        self.news.extend(opened.messages.iter().map(|message| Question::tell(message)));
        if let Some(theirs) = theirs {
            let text = format!(
                "The game can save again, but there is another save ({}). This game has {}.\n\
                 The one that you leave is kept as a copy.",
                summary(&theirs),
                summary(&self.profile)
            );
            let answers = vec![
                ("Use the other save", Next::Restore(true)),
                ("Go on with this game", Next::Restore(false)),
            ];
            self.news.push(Question::ask(&text, answers));
            self.offer = Some(Offer::Save(theirs));
        }
        self.save();
        false
    }

    fn is_as_it_began(&self) -> bool {
        encode_save(&self.profile) == self.began_as
    }
}

fn not_saving(why: &str) -> String {
    format!(
        "The game is not saving: {why}.\nWhat was saved before is still there, and it saves again as soon as it can."
    )
}

fn summary(profile: &Profile) -> String {
    format!("climbs: {}, gold: {}", profile.records.climbs, profile.town.gold)
}
