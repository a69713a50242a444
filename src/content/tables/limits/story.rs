//! The limits of events, townsfolk and heroes.

use super::{Check, Checked, drops, each, effects::described, in_range, require, some};
use crate::content::{
    Choice, Cost, DEPTHS, Encounter, EnemyKind, Foes, Folk, Gain, Haunt, Hero, Id, Occasion, Shop,
    StoryLine,
};

/// As many as fit on the screen.
const MOST_CHOICES: usize = 2;
const MOST_LETTERS: usize = 150;
const STREET_PX: std::ops::RangeInclusive<i32> = 16..=896;

fn brief(text: &str) -> Checked {
    in_range("the length of a line", text.chars().count(), 1..=MOST_LETTERS)
}

impl Check for Encounter {
    fn check(&self) -> Checked {
        within!(DEPTHS => self.first_depth);
        within!(1..=1000 => self.weight);
        in_range("the number of choices", self.choices.len(), 1..=MOST_CHOICES)?;
        require(
            Id::<EnemyKind>::find(&self.id).is_none(),
            "an enemy has this id, and `spawns` names both",
        )?;
        brief(&self.text)?;
        each(&self.choices)
    }
}

impl Check for Choice {
    fn check(&self) -> Checked {
        some("costs", &self.costs)?;
        some("gains", &self.gains)?;
        // A relic that is given up leaves its own pick owed, which one of these must stand for.
        let has_pick =
            self.fight().is_none() && self.gains.iter().any(|gain| matches!(gain, Gain::Pick));
        let takes_relic = self.costs.iter().any(|cost| matches!(cost, Cost::Relic));
        require(has_pick || !takes_relic, "one that costs a `Relic` must give a `Pick` at once")
    }
}

impl Check for Cost {
    fn check(&self) -> Checked {
        match *self {
            Cost::Gold(gold) => in_range("Gold", gold, 5..=10_000),
            Cost::Health(percent) => in_range("Health", percent, 1..=90),
            Cost::Lasting(stat, amount) => (stat, amount).check(),
            Cost::Curse(boon) => require(
                boon.harm_percent > 0 && boon.counts_kills,
                "a `Curse` needs a boon with `harm_percent` and `counts_kills`",
            ),
            Cost::Fight(Foes::Named(kind, _)) | Cost::Wakes(Foes::Named(kind, _))
                if kind.is_guardian() =>
            {
                Err("a guardian fits only its arena".to_owned())
            }
            Cost::Fight(foes) | Cost::Wakes(foes) => {
                in_range("the number of foes", foes.count(), 1..=6)
            }
            Cost::Draught | Cost::Relic | Cost::Armour => Ok(()),
        }
    }
}

impl Check for Gain {
    fn check(&self) -> Checked {
        match self {
            Gain::Gold(gold) => in_range("Gold", *gold, 5..=10_000),
            Gain::Resources(resources) => drops(resources),
            Gain::Cast(words, effects) => described(effects, words),
            Gain::Tempering(floors) => in_range("Tempering", *floors, 1..=4),
            Gain::Maybe(percent, gain) => in_range("Maybe", *percent, 1..=99).and(gain.check()),
            _ => Ok(()),
        }
    }
}

impl Check for Folk {
    fn check(&self) -> Checked {
        match self.haunt {
            Haunt::Keeps(_) => {}
            Haunt::Stands(x) => in_range("Stands", x, STREET_PX)?,
            Haunt::Walks(left, right, ticks) => {
                within!(STREET_PX => left);
                within!(left + 1..=*STREET_PX.end() => right);
                within!(1..=60 => ticks);
            }
        }
        for (occasion, line) in &self.lines {
            brief(line)?;
            let has_killer =
                matches!(occasion, Occasion::FellToGuardian | Occasion::FellBy(_) | Occasion::Fell);
            let line = if has_killer { line.replace("{killer}", "") } else { line.clone() };
            let line = if *occasion == Occasion::Any { line } else { line.replace("{floor}", "") };
            require(
                !line.contains('{'),
                format!("{occasion:?} cannot fill the blank in {line:?}"),
            )?;
        }
        self.freed.iter().try_for_each(|(words, _)| brief(words))?;
        require(
            self.lines.iter().any(|(it, _)| *it == Occasion::Any),
            "`lines` needs one for `Any`",
        )
    }

    fn check_together(folk: &[Folk]) -> Checked {
        let is_kept =
            |shop| folk.iter().any(|it| it.haunt == Haunt::Keeps(shop) && it.freed.is_none());
        require(Shop::ALL.into_iter().all(is_kept), "each shop needs a keeper who is no prisoner")
    }
}

impl Check for StoryLine {
    fn check(&self) -> Checked {
        brief(&self.text)
    }
}

impl Check for Hero {
    fn check(&self) -> Checked {
        self.rules.iter().try_for_each(|(_, effects, words)| described(effects, words))?;
        self.sprite_with_no_twin()
            .map_or(Ok(()), |it| Err(format!("{:?} has no twin of {it:?}", self.sprites)))
    }
}
