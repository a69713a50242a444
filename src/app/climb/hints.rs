//! Hints over the hero's head. Each comes once, when it first matters.

use std::collections::BTreeSet;

use crate::{
    base::{Area, Px, Ticks},
    content::{Burden, FoundMove, RULES, Stat, Tile, Trait},
    input::{Control, Controls},
    motion::Action::{self, *},
    render::Canvas,
    sim::{Enemy, EnemyState, PlayerId, Prop, PropKind, Viewpoint},
    ui::Prompts,
};

const LINE_PX: i32 = 15;
const SHOWN_TICKS: Ticks = 200;
/// One that is cut short before this comes again. After it, one ends with its cause.
const SEEN_TICKS: Ticks = 110;
/// The moves are there from the start, but are taught a few at a time.
const FIRST_SPELL_DEPTH: u32 = 2;
const FIRST_BOUNCE_DEPTH: u32 = 2;
const FIRST_SPECIAL_DEPTH: u32 = 5;

struct Hint {
    /// What a save knows it by.
    id: &'static str,
    keys: &'static [Control],
    text: &'static str,
    matters: fn(Viewpoint) -> bool,
}

const fn key(action: Action) -> Control {
    Control::Play(action)
}

fn has_near(world: Viewpoint, tiles: i32, is_so: fn(&Enemy) -> bool) -> bool {
    world
        .enemies()
        .hostile()
        .any(|enemy| is_so(enemy) && enemy.feet.feet_tile().steps_to(world.hero.tile()) <= tiles)
}

fn knows(world: Viewpoint, found: FoundMove) -> bool {
    world.is_calm() && world.hero.character.moves.contains(&found)
}

/// The first of `HINTS` are for a fight, and wait for neither the banner nor the others.
const FIGHT_HINTS: usize = 5;
const ATTACK_HINT: usize = 1;

/// It keeps off the hub, and off the prompt that follows.
const HUB_HINT: &str = "hub";

/// The more urgent come first.
const HINTS: [Hint; 21] = [
    Hint {
        id: "flask",
        keys: &[key(Drink)],
        text: "Drink from your flask",
        matters: |w| {
            let character = &w.hero.character;
            character.hp * 2 < character.stat(Stat::MaxHp)
                && character.draughts > 0
                && !character.difficulty.has(Burden::NoFlask)
        },
    },
    Hint {
        id: "attack",
        keys: &[key(Attack)],
        text: "Attack",
        matters: |w| has_near(w, 8, Enemy::is_fighting) || has_near(w, 5, |_| true),
    },
    Hint {
        id: "roll",
        keys: &[key(Roll)],
        text: "Roll through a blow, as late as you dare",
        matters: |w| has_near(w, 5, |enemy| enemy.state == EnemyState::WindingUp),
    },
    Hint {
        id: "spell",
        keys: &[key(FirstSpell)],
        text: "Hold for lightning",
        matters: |w| {
            w.level().depth >= FIRST_SPELL_DEPTH
                && w.hero.character.spells[0] == Some(RULES.first_spell)
                && has_near(w, 8, Enemy::is_fighting)
        },
    },
    Hint {
        id: "shell",
        keys: &[key(Down), key(Attack)],
        text: "From a jump, strike down on its shell",
        matters: |w| has_near(w, 6, |foe| foe.kind.is(Trait::Shelled) && foe.is_fighting()),
    },
    Hint {
        id: "air_dash",
        keys: &[key(Roll)],
        text: "In the air, to dash",
        matters: |w| knows(w, FoundMove::AirDash),
    },
    Hint {
        id: "second_jump",
        keys: &[key(Jump)],
        text: "Again, in the air",
        matters: |w| knows(w, FoundMove::SecondJump),
    },
    Hint {
        id: "wall_jump",
        keys: &[key(Jump)],
        text: "In the air, against a wall",
        matters: |w| knows(w, FoundMove::WallJump),
    },
    Hint {
        id: "slam",
        keys: &[key(Down), key(Attack)],
        text: "Hold in the air, to slam",
        matters: |w| knows(w, FoundMove::Slam),
    },
    Hint {
        id: "swim",
        keys: &[key(Jump)],
        text: "Hold to swim up",
        matters: |w| w.terrain().tile(w.hero.tile()) == Tile::Water,
    },
    Hint {
        id: "spring",
        keys: &[key(Jump)],
        text: "Hold to spring high",
        matters: |w| w.terrain().tile(w.hero.tile().below()) == Tile::Spring,
    },
    Hint {
        id: "ladder",
        keys: &[key(Up)],
        text: "Climb, even from a jump",
        matters: |w| (-1..=1).any(|dx| w.terrain().is_climbable(w.hero.tile().offset(dx, -1))),
    },
    Hint {
        id: "drop",
        keys: &[key(Down), key(Jump)],
        text: "Drop through",
        matters: |w| w.is_calm() && w.terrain().tile(w.hero.tile().below()) == Tile::Platform,
    },
    Hint {
        id: HUB_HINT,
        keys: &[key(Up)],
        text: "Jump, and hold to catch the hub",
        matters: is_by_hub,
    },
    Hint {
        id: "strike_up",
        keys: &[key(Up), key(Attack)],
        text: "Strike upward",
        matters: |w| {
            let over = Area::between(w.hero.tile().offset(-2, -4), w.hero.tile().offset(2, -2));
            w.enemies()
                .hostile()
                .any(|foe| foe.is_fighting() && over.contains(foe.feet.feet_tile()))
        },
    },
    Hint {
        id: "bounce",
        keys: &[key(Down), key(Attack)],
        text: "In the air, bounce off foes and spikes",
        matters: |w| {
            let near = Area::between(w.hero.tile().offset(-3, 0), w.hero.tile().offset(3, 2));
            w.level().depth >= FIRST_BOUNCE_DEPTH
                && near.tiles().any(|at| w.terrain().tile(at) == Tile::Spikes)
        },
    },
    Hint {
        id: "special",
        keys: &[key(Attack)],
        text: "Hold, then let go for a special",
        matters: |w| {
            w.level().depth >= FIRST_SPECIAL_DEPTH
                && w.is_calm()
                && has_near(w, 12, Enemy::is_exposed)
                || has_near(w, 4, |foe| foe.blocking > 0 && foe.kind.is(Trait::Shielded))
        },
    },
    Hint {
        id: "pack",
        keys: &[Control::Inventory],
        text: "See what you carry",
        matters: |w| w.is_calm() && !w.hero.character.pack.is_empty(),
    },
    Hint {
        id: "gather",
        keys: &[key(Attack)],
        text: "Strike it for resources",
        matters: is_by_node,
    },
    Hint {
        id: "map",
        keys: &[Control::Map],
        text: "Open the map",
        matters: |w| {
            w.is_calm() && w.level().explored().iter().filter(|(_, seen)| **seen).count() > 3
        },
    },
    Hint {
        id: "look",
        keys: &[key(Down)],
        text: "Hold to look below",
        matters: |w| {
            w.is_calm()
                && w.terrain().ground_below(w.hero.tile().offset(w.hero.body.facing.sign(), 0)).y
                    > w.hero.tile().y + 5
        },
    },
];

fn is_by_hub(world: Viewpoint) -> bool {
    let near = Area::between(world.hero.tile().offset(-3, -4), world.hero.tile().offset(3, 0));
    near.tiles().any(|at| world.terrain().tile(at) == Tile::Hub)
}

fn is_by_node(world: Viewpoint) -> bool {
    let is_node = |prop: &&Prop| matches!(prop.kind, PropKind::Node(_)) && prop.used_at.is_none();
    world.props().iter().filter(is_node).any(|prop| prop.place.steps_to(world.hero.tile()) <= 2)
}

#[derive(Default)]
pub struct Hints {
    /// Its index, and its age.
    showing: Option<(usize, Ticks)>,
}

impl Hints {
    pub fn tick(&mut self, world: Viewpoint, has_banner: bool, shown: &mut BTreeSet<String>) {
        let lasts = |&(hint, age): &(usize, Ticks)| {
            age < SEEN_TICKS || age < SHOWN_TICKS && (HINTS[hint].matters)(world)
        };
        self.showing = self.showing.filter(lasts).map(|(hint, age)| (hint, age + 1));
        self.showing.take_if(|(hint, _)| HINTS[*hint].id == HUB_HINT && world.usable().is_some());
        let may_begin = match self.showing {
            _ if world.outcome().is_some() => 0,
            // A fight may be over before another hint is, and so the one to attack cuts in.
            Some((hint, _)) if hint < FIGHT_HINTS => hint.min(ATTACK_HINT + 1),
            None if !has_banner => HINTS.len(),
            _ => FIGHT_HINTS,
        };
        let is_due = |hint: &Hint| !shown.contains(hint.id) && (hint.matters)(world);
        if let Some(due) = HINTS[..may_begin].iter().position(is_due) {
            if let Some((cut_short, ..SEEN_TICKS)) = self.showing.replace((due, 0)) {
                shown.remove(HINTS[cut_short].id);
            }
            shown.insert(HINTS[due].id.to_owned());
        }
    }

    /// Each player has a line, with their own keys.
    pub fn draw(&self, canvas: &mut Canvas, players: &[&Controls], hero: Px) {
        let Some((hint, _)) = self.showing else { return };
        let Hint { id, keys, text, .. } = HINTS[hint];
        let (above_px, count) = (LINE_PX * (players.len() as i32 - 1), players.len());
        let top = hero.offset(0, if id == HUB_HINT { 12 } else { -58 - above_px });
        for (player, controls) in PlayerId::BOTH.into_iter().zip(players) {
            let prompts = match count {
                1 => Prompts::default(),
                _ => Prompts::<()>::default().note(player.number()),
            };
            let at = top.offset(0, LINE_PX * i32::from(player.0));
            prompts.keys(keys, text).draw(canvas, controls, at);
        }
    }
}
