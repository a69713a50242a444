//! What a player does in one tick, whether that player is a person, the pilot or a test.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Action {
    // Settings hold these names.
    Left,
    Right,
    Up,
    Down,
    Jump,
    Roll,
    Attack,
    FirstSpell,
    SecondSpell,
    Drink,
    Interact,
}

impl Action {
    /// By slot.
    pub const SPELLS: [Action; 2] = [Action::FirstSpell, Action::SecondSpell];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Actions(u16);

impl Actions {
    pub const NONE: Actions = Actions(0);

    pub const fn has(self, action: Action) -> bool {
        self.0 & 1 << action as u16 != 0
    }

    pub const fn with_if(self, action: Action, wanted: bool) -> Actions {
        Actions(self.0 | (wanted as u16) << action as u16)
    }

    pub const fn union(self, other: Actions) -> Actions {
        Actions(self.0 | other.0)
    }

    pub const fn without(self, other: Actions) -> Actions {
        Actions(self.0 & !other.0)
    }
}

impl FromIterator<Action> for Actions {
    fn from_iter<I: IntoIterator<Item = Action>>(actions: I) -> Actions {
        actions.into_iter().fold(Actions::NONE, |all, action| all.with_if(action, true))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Input {
    pub held: Actions,
    /// Went down since the last tick.
    pub pressed: Actions,
}

impl Input {
    pub const NONE: Input = Input { held: Actions::NONE, pressed: Actions::NONE };

    /// Holds the directions with these signs. Y grows downward.
    pub const fn toward(x: i32, y: i32) -> Input {
        let held = Actions::NONE
            .with_if(Action::Left, x < 0)
            .with_if(Action::Right, x > 0)
            .with_if(Action::Up, y < 0)
            .with_if(Action::Down, y > 0);
        Input { held, pressed: Actions::NONE }
    }

    pub const fn holding(self, action: Action) -> Input {
        Input { held: self.held.with_if(action, true), ..self }
    }

    pub const fn pressing(self, action: Action) -> Input {
        Input { pressed: self.pressed.with_if(action, true), ..self.holding(action) }
    }

    /// The input that follows this one when exactly `held` is down.
    pub const fn then(self, held: Actions) -> Input {
        Input { held, pressed: held.without(self.held) }
    }

    pub const fn x(self) -> i32 {
        self.held.has(Action::Right) as i32 - self.held.has(Action::Left) as i32
    }

    pub const fn y(self) -> i32 {
        self.held.has(Action::Down) as i32 - self.held.has(Action::Up) as i32
    }
}
