//! What the game does with a pack, a room, a replay or a profile that it is handed.

use std::{
    fmt::Display,
    io,
    path::{Path, PathBuf},
    rc::Rc,
};

use super::Game;
use crate::{
    app::{
        Playtest,
        menus::{Next, Question},
        packs::{Deed, PacksScreen, SharedRoom, in_one_line},
    },
    base::Seed,
    content::{DEPTHS, Section, Theme, share_code},
    input::Devices,
    store::{Export, files, is_replay, read_room, replay_bytes},
};

impl Game {
    /// A code counts on any screen, and is not typed into a field.
    pub(super) fn take_what_is_shared(&mut self, devices: &mut Devices) {
        let known = self.autosave.news.len();
        if share_code::is_in(&devices.typed) {
            let file = share_code::decode(&std::mem::take(&mut devices.typed));
            self.offer_room(file.map_err(|why| why.to_string()));
        }
        let is_pack =
            |path: &PathBuf| files::ends_in(path, "zip") || files::is_folder(path).unwrap_or(false);
        let is_importing = self.screen_name() == "Transfer";
        let is_export = |path: &mut PathBuf| is_importing || Export::is_at(path);
        if let Some(path) = devices.dropped.extract_if(.., is_export).last() {
            self.offer_import(Export::read(&path), false);
        }
        for path in devices.dropped.extract_if(.., |path| is_replay(path)) {
            if let Err(why) = replay_bytes(&path).and_then(|file| self.receive(file)) {
                self.refuse(&path, &why);
            }
        }
        let (packs, others): (Vec<_>, Vec<_>) = devices.dropped.drain(..).partition(is_pack);
        packs.into_iter().for_each(|path| self.install(path));
        match &others[..] {
            [] => {}
            [room] if ["ron", "txt"].iter().any(|it| files::ends_in(room, it)) => self.offer_room(read_room(room)),
            _ => self.tell("The game takes a zip or a folder of rooms, one room's .ron file, a .txt with its share code, a replay, or an exported profile."),
        }
        // What has come would wait unseen behind it.
        self.trial.take_if(|_| self.autosave.news.len() > known);
    }

    fn install(&mut self, path: PathBuf) {
        match self.sections.change().install(&path) {
            Ok((number, kept)) => {
                self.overlays.pop_if(|overlay| overlay.name() == "PacksScreen");
                self.autosave.news.push(Box::new(PacksScreen::at(number)));
                self.tell_if_failed(
                    "The pack is on until the game is closed, but could not be kept",
                    kept,
                );
            }
            Err(why) => self.refuse(&path, &why),
        }
    }

    fn refuse(&mut self, path: &Path, why: &dyn Display) {
        let name = in_one_line(&path.file_name().unwrap_or_default().to_string_lossy());
        self.tell(&format!("{name} cannot be used: {why}."));
    }

    fn offer_room(&mut self, file: Result<Vec<u8>, String>) {
        match file
            .map_err(|why| format!("That room cannot be opened: {why}."))
            .and_then(SharedRoom::proved)
        {
            Ok(room) => self.autosave.news.push(Rc::new(room).offer()),
            Err(why) => self.tell(&why),
        }
    }

    pub(super) fn obey(&mut self, deed: Deed) {
        match deed {
            Deed::Open => {
                self.sections.change().look_for_packs();
                self.act(Next::open(PacksScreen::at(0)));
            }
            Deed::Turn(number, is_on) => {
                let stored = self.sections.change().turn(number, is_on);
                self.tell_if_failed("That holds until the game is closed, but could not be kept", stored);
            }
            Deed::Remove(path) => {
                let removed = self.sections.change().remove(&path);
                self.tell_if_failed("The pack could not be deleted", removed);
            }
            Deed::Choose(wanted) => self.wanted = Some(wanted),
            Deed::Play(room) => {
                // The tab may be closed from there.
                self.save();
                self.begin_trial(&room.section, None, None);
                self.overlays.push(room.offer());
            }
            Deed::Keep(room) => match self.sections.change().keep_room(room.section.name(), &room.file) {
                Ok(()) => self.tell("It is now among your own rooms, which may turn up in any tower but today's. The editor lists it too."),
                Err(why) => self.tell(&format!("The room could not be kept: {why}.")),
            },
        }
    }

    /// For the command line, which has nothing to keep.
    pub(super) fn play_alone(
        &mut self,
        section: Section,
        theme: Option<&'static Theme>,
        seed: Option<Seed>,
    ) {
        self.begin_trial(&section, theme, seed);
        self.overlays.push(Rc::new(SharedRoom { section, file: Vec::new() }).offer());
    }

    fn begin_trial(
        &mut self,
        section: &Section,
        theme: Option<&'static Theme>,
        seed: Option<Seed>,
    ) {
        let suits = |theme: &&Theme| DEPTHS.into_iter().any(|depth| section.suits(theme, depth));
        let theme = theme
            .filter(|theme| theme.kit == section.kit)
            .or_else(|| Theme::all().iter().find(suits));
        let seed = seed.unwrap_or_else(|| self.fresh_seed());
        let trial = Playtest::alone(section, theme.unwrap_or(Theme::for_kit(section.kit)), &seed);
        self.trial = Some(trial.in_game(&self.autosave.settings, &self.controls));
    }

    pub(super) fn tell(&mut self, text: &str) {
        self.autosave.news.push(Question::tell(text));
    }

    fn tell_if_failed(&mut self, what: &str, result: io::Result<()>) {
        result.unwrap_or_else(|why| self.tell(&format!("{what}: {why}.")));
    }
}
