//! The fight with a guardian: its entrance, its phases, and what a pull of a lever does to it.
//!
//! Its attacks are those of any enemy. Its idea is a module here, which takes hold of it now and
//! then, and lays it open to a pull. In an arena that lacks the part for that, it only fights.

mod antlers;
mod fight;
mod hourglass;
mod reel;
mod sluice;
mod tail;
mod throne;
mod works;

use serde::{Deserialize, Serialize};

use self::fight::{Fight, Pull, Scheme};
use super::{Enemies, EnemyState, Event, Level, Player, PlayerId, Team, World};
use crate::{
    base::{Ticks, TilePos},
    content::{Burden, DEPTHS, EnemyKind, GuardianKind, Id, Idea, guardian_at},
    dungeon::FloorKind,
};

pub use self::{
    antlers::Antlers,
    fight::Pace,
    hourglass::Hourglass,
    reel::Reel,
    sluice::Sluice,
    tail::Tail,
    throne::{Crown, Throne},
    works::Works,
};

/// Its health allows for its falls, so in an arena where it cannot be brought down it has less.
const PARTLESS_HP_PERCENT: i32 = 60;
const LAST_BLOW_FREEZE_TICKS: Ticks = 24;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Bout {
    pub kind: Id<EnemyKind>,
    pub pace: Pace,
    /// With the index of the part that it needs, if the arena has one.
    ploy: Option<(Ploy, usize)>,
    pub cue: Option<Cue>,
    /// A pull that has yet to bear on the guardian.
    pull: Option<Pull>,
    /// Where the guardian began.
    pub lair: TilePos,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stage {
    Dormant,
    Entering,
    Fighting,
    Roaring,
    Downed,
    Slain,
}

/// An idea, and how far it has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ploy {
    Throne(Throne),
    Antlers(Antlers),
    Reel(Reel),
    Hourglass(Hourglass),
    Sluice(Sluice),
    Tail(Tail),
}

/// The levers that will bring the guardian down. Players are shown it, and the pilot reads no more.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cue {
    pub levers: Vec<TilePos>,
    /// Otherwise the moment is only drawing near.
    pub is_now: bool,
}

impl Ploy {
    fn of(idea: Idea) -> Ploy {
        match idea {
            Idea::Throne => Ploy::Throne(Throne::Afoot),
            Idea::Antlers => Ploy::Antlers(Antlers::Roaming),
            Idea::Reel => Ploy::Reel(Reel::Waddling),
            Idea::Hourglass => Ploy::Hourglass(Hourglass::Prowling),
            Idea::Sluice => Ploy::Sluice(Sluice::Lurking),
            Idea::Tail => Ploy::Tail(Tail::Winding),
        }
    }

    fn scheme(&mut self) -> &mut dyn Scheme {
        match self {
            Ploy::Throne(it) => it,
            Ploy::Antlers(it) => it,
            Ploy::Reel(it) => it,
            Ploy::Hourglass(it) => it,
            Ploy::Sluice(it) => it,
            Ploy::Tail(it) => it,
        }
    }
}

impl Bout {
    pub const ENTRANCE_TICKS: Ticks = 90;
    pub const ROAR_TICKS: Ticks = 56;
    pub const DEATH_TICKS: Ticks = 130;

    /// An arena keeps its bout when the guardian is gone, since its fittings stay.
    pub(super) fn of(level: &Level, enemies: &Enemies) -> Option<Bout> {
        let guardian = enemies.all().find(|enemy| enemy.kind.is_guardian());
        let keeper = || guardian_at(level.depth, level.theme);
        let kind = guardian
            .map(|it| it.kind)
            .or_else(keeper)
            .filter(|_| level.kind == FloorKind::Guardian)?;
        let lair_of_room =
            || level.machine_of(level.start).and_then(|it| Some(it.corner + it.room.lair()?));
        let lair = guardian.map(|it| it.home).or_else(lair_of_room).unwrap_or(level.start);
        let idea = kind.row().guardian.as_ref()?.idea;
        let stage = match guardian {
            None => Stage::Slain,
            Some(_) if enemies.is_disturbed() => Stage::Fighting,
            Some(_) => Stage::Dormant,
        };
        Some(Bout {
            kind,
            pace: Pace::at(stage),
            ploy: Works::find(level, idea, lair).map(|part| (Ploy::of(idea), part)),
            cue: None,
            pull: None,
            lair,
        })
    }

    pub fn table(&self) -> &'static GuardianKind {
        self.kind.row().guardian.as_ref().expect("a bout is a guardian's")
    }

    pub fn ploy(&self) -> Option<Ploy> {
        self.ploy.map(|(ploy, _)| ploy)
    }

    pub fn works(&self, level: &Level) -> Option<Works> {
        Works::of(level, self.lair, self.ploy?.1)
    }

    /// From the guardian's entrance to its death.
    pub fn is_on(&self) -> bool {
        !matches!(self.pace.stage, Stage::Dormant | Stage::Slain)
    }

    /// A pull would now be timely.
    pub fn is_open(&self) -> bool {
        self.cue.as_ref().is_some_and(|cue| cue.is_now)
    }

    fn go_through_stages(fight: &mut Fight) {
        let Pace { stage, in_stage, .. } = fight.pace;
        let is_wrathful =
            fight.combat.players[PlayerId::FIRST].character.difficulty.has(Burden::Wrath);
        let guardian = fight.guardian();
        let is_provoked = !guardian.is_enraged
            && (is_wrathful || guardian.has_health_at_most(GuardianKind::SECOND_PHASE_PERCENT));
        match stage {
            Stage::Dormant if fight.combat.enemies.is_disturbed() => fight.roar(Stage::Entering),
            Stage::Fighting if is_provoked && fight.is_free() => {
                fight.guardian_mut().is_enraged = true;
                fight.roar(Stage::Roaring);
            }
            Stage::Entering if in_stage >= Bout::ENTRANCE_TICKS => fight.rise(),
            Stage::Roaring if in_stage >= Bout::ROAR_TICKS => fight.resume(),
            Stage::Downed if in_stage >= fight.table.downed_ticks => fight.rise(),
            _ => {}
        }
    }

    /// A pull is judged by the cue that was showing as it was made.
    fn go_on_with_ploy(&mut self, fight: &mut Fight, works: &Works) {
        let was_open = self.is_open();
        let Some((ploy, _)) = &mut self.ploy else { return };
        let before = *ploy;
        if let Some(rested_for) = fight.note_pull(works) {
            self.pull = Some(Pull { is_timely: was_open, rested_for });
            match self.cue.take() {
                Some(Cue { is_now: true, .. }) => fight.brace(),
                // One who is only a little early loses the chance, and no more.
                None if fight.pace.stage == Stage::Fighting => fight.backfire(),
                _ => {}
            }
        }
        if let Some(pull) = self.pull.take_if(|_| fight.pace.since_pull >= fight.table.lag_ticks) {
            ploy.scheme().answer_pull(fight, works, pull);
        } else if self.pull.is_some() {
            return;
        }
        let hero = fight.hero();
        fight.guardian_mut().pass_over_bait(hero);
        fight.guardian_mut().exposure_percent = match fight.pace.stage {
            Stage::Downed => fight.table.downed_percent,
            _ => ploy.scheme().exposure_percent().unwrap_or(fight.table.guard_percent),
        };
        fight.pace.in_ploy = if *ploy == before { fight.pace.in_ploy + 1 } else { 0 };
        let before = *ploy;
        self.cue = ploy.scheme().tick(fight, works).filter(|_| fight.pace.stage == Stage::Fighting);
        fight.pace.in_ploy *= Ticks::from(*ploy == before);
        if !was_open && self.is_open() {
            fight.combat.events.push(Event::Opened);
        }
    }
}

impl World {
    /// With whichever guardian is on the floor.
    pub fn begin_bout(&mut self) {
        self.bout = Bout::of(&self.level, &self.enemies);
        if self.bout.as_ref().is_some_and(|bout| bout.ploy.is_none()) {
            for guardian in self.enemies.iter_mut().filter(|it| it.kind.is_guardian()) {
                guardian.max_hp = guardian.max_hp * PARTLESS_HP_PERCENT / 100;
                guardian.hp = guardian.max_hp;
            }
        }
    }

    pub(super) fn direct_guardian(&mut self) {
        let living = self.enemies.guardian().filter(|it| it.hp > 0).map(|it| it.serial);
        let Some(mut bout) = self.bout.take() else { return };
        bout.pace.count(bout.is_on());
        if let Some(serial) = living {
            let works = bout.works(&self.level);
            let mut fight =
                Fight { combat: self.combat(), serial, table: bout.table(), pace: bout.pace };
            Bout::go_through_stages(&mut fight);
            match works {
                Some(works) => bout.go_on_with_ploy(&mut fight, &works),
                None => fight.tire(),
            }
            bout.pace = fight.pace;
        }
        self.bout = Some(bout);
    }

    /// All that the guardian has called up or let fly ends with it.
    pub(super) fn end_bout(&mut self) {
        if self.level.depth < *DEPTHS.end() {
            for Player { character, .. } in self.players.iter_mut() {
                character.rare_finds += 1;
                character.find_move_if_due(self.level.depth);
            }
        }
        let Some(bout) = &mut self.bout else { return };
        bout.pace.begin(Stage::Slain);
        bout.cue = None;
        let servants = self
            .enemies
            .iter_mut()
            .filter(|it| it.team == Team::Tower && it.state != EnemyState::Gone);
        servants.for_each(|servant| servant.hp = servant.hp.min(0));
        self.strikes.call_off_hostile();
        self.enemies.stay_loud_until(self.clock.tick + Bout::DEATH_TICKS / 2);
        self.clock.freeze = LAST_BLOW_FREEZE_TICKS;
    }
}
