//! What the game does with a climb that is over: it enters it in the history, shows it, and races it.

use super::Game;
use crate::{
    app::{
        Wanted,
        climb::Rival,
        history::{Deed, ReplayScreen},
        menus::Next,
    },
    campaign::{
        Run,
        replay::{End, PastClimb, Replay},
    },
    content::sound,
    store::{REPLAY_ENDING, ReplayFault, decode_replay, encode_replay},
};

impl Game {
    /// Ends a run, whether it was won, lost or given up.
    pub(super) fn finish(&mut self, run: &Run) {
        self.autosave.profile.finish(run);
        if run.storming().is_none() && !self.autosave.is_practice {
            let (number, replay) =
                (self.autosave.profile.records.climbs, Replay::of(run).as_ref().map(encode_replay));
            self.autosave.files.history.add(
                PastClimb::of(run),
                Some(number),
                self.today,
                replay,
                None,
            );
        }
        self.save();
    }

    /// Enters a replay's file in the history, and shows it.
    pub(super) fn receive(&mut self, file: Vec<u8>) -> Result<(), ReplayFault> {
        let (replay, rival) = (decode_replay(&file)?, self.autosave.profile.rival);
        let id = self.autosave.files.history.add(
            replay.climb.clone(),
            None,
            self.today,
            Some(file),
            rival,
        );
        self.save();
        self.overlays.pop_if(|overlay| overlay.name() == "ReplayScreen");
        self.pause_if_playing();
        self.autosave.news.push(Box::new(ReplayScreen::new(id, replay)));
        Ok(())
    }

    pub(super) fn obey_history(&mut self, deed: Deed) {
        let done = match deed {
            Deed::Watch(id) => self
                .replay(id)
                .map(|replay| self.overlays.push(Box::new(ReplayScreen::new(id, replay)))),
            Deed::Race(_) if self.autosave.profile.in_progress().is_some() => {
                return self.ask_to_give_up(Next::History(deed));
            }
            Deed::Race(id) => self.race(id),
            Deed::Mark(id, is_marked) => {
                self.autosave.files.history.mark(id, is_marked);
                return self.act(Next::Changed(sound!("menu_pick")));
            }
            Deed::Download(id) => self.download(id),
            Deed::Verify(id) => self.replay(id).map(|replay| match replay.verify() {
                Ok(()) => {
                    self.tell("Verified: its inputs were played again, and ended as it says.")
                }
                Err(why) => self.tell(&format!("Not verified: {why}.")),
            }),
            Deed::Choose => return self.wanted = Some(Wanted::File),
        };
        done.unwrap_or_else(|why| self.tell(&format!("That replay cannot be used: {why}.")));
    }

    fn replay(&self, id: u32) -> Result<Replay, ReplayFault> {
        decode_replay(&self.autosave.files.replay(id).map_err(ReplayFault::Unreadable)?)
    }

    /// It is a climb like any other, with the player's own hero.
    fn race(&mut self, id: u32) -> Result<(), ReplayFault> {
        let replay = self.replay(id)?;
        let run = Run::recorded(
            replay.rooms_at(0),
            &replay.seed(),
            vec![self.autosave.profile.outfit(1)],
        );
        let run = run.map_err(|_| ReplayFault::Damaged)?;
        self.autosave.profile.rival = Some(id);
        self.set_out(run);
        Ok(())
    }

    /// With its replay gone, the climb goes on with no ghost.
    pub(super) fn rival_of(&self, run: &Run) -> Option<Rival> {
        let replay = self.replay(self.autosave.profile.rival?).ok()?;
        (run.storming().is_none() && replay.seed() == run.world().level().seed)
            .then(|| Rival(replay.into()))
    }

    fn download(&mut self, id: u32) -> Result<(), ReplayFault> {
        let bytes = self.autosave.files.replay(id).map_err(ReplayFault::Unreadable)?;
        let climb = decode_replay(&bytes)?.climb;
        let end =
            if climb.end == End::Won { "won".to_owned() } else { format!("floor {}", climb.depth) };
        self.hand_out(
            (&format!("Twisted Tower {:.40} {end}", climb.seed), REPLAY_ENDING),
            &bytes,
            "A friend can drop it on their game, to watch or race it.",
        );
        Ok(())
    }

    /// Writes a file for the player to take away, and says where it is.
    pub(super) fn hand_out(&mut self, name_and_ending: (&str, &str), bytes: &[u8], then: &str) {
        match self.autosave.files.download(name_and_ending, bytes) {
            Ok(path) if cfg!(target_family = "wasm") => self.tell(&format!(
                "It is among your downloads, as {}\n\n{then}",
                path.file_name().unwrap_or_default().display()
            )),
            Ok(path) => self.tell(&format!("It is saved as {}\n\n{then}", path.display())),
            Err(why) => self.tell(&format!("The file could not be written: {why}.")),
        }
    }
}
