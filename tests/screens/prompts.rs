//! Each prompt does what it says, by the key that it shows or by a click, however the keys are bound.

use std::collections::BTreeSet;

use rand::{RngExt, seq::IndexedRandom};
use twisted_tower::{
    Seed,
    campaign::island::Island,
    content::{Id, Recipe},
    input::{Bindings, Button, Control, ShownPrompt},
    sim::Character,
};

use super::tour::*;

/// All but the first put a control on a key that some menu has a use for.
const SETTINGS: [&str; 5] = [
    "()",
    r#"(bindings: {Inventory: ["Q", "PadLeftTrigger"], Play(Drink): ["I", "PadLeftTrigger2"]})"#,
    r#"(bindings: {Inventory: ["E", "PadRightTrigger"], Play(Interact): ["I", "PadLeftTrigger2"]})"#,
    r#"(bindings: {Map: ["E", "PadSouth"], Play(Interact): ["M", "PadRightTrigger"], Play(Jump): ["Space", "PadSelect"]})"#,
    r#"(bindings: {Inventory: ["Space", "PadEast"], Play(Jump): ["Z", "PadSouth"], Play(Roll): ["I", "PadLeftTrigger2"]})"#,
];

/// The ledger before a prompt is answered, and after.
struct Change {
    from: Ledger,
    to: Ledger,
    /// Less its first word.
    object: String,
    next_prompts: Vec<String>,
}

impl Change {
    fn spends_nothing(&self) -> bool {
        let Ledger { screen, place, .. } = self.from;
        Ledger { screen, place, ..self.to.clone() } == self.from
    }

    fn only_opens(&self, screen: &str) -> bool {
        self.to.screen == screen && self.spends_nothing()
    }

    fn only_asks(&self, words: &str) -> bool {
        self.only_opens(self.from.screen)
            && self.next_prompts.iter().any(|it| it.starts_with(words))
    }

    fn island<T>(&self, read: impl Fn(&Island) -> T) -> [T; 2] {
        [&self.from, &self.to].map(|it| read(it.island.as_ref().unwrap()))
    }

    fn hero<T>(&self, read: impl Fn(&Character) -> T) -> [T; 2] {
        [&self.from, &self.to].map(|it| read(it.hero.as_ref().unwrap()))
    }
}

fn rose_by(by: i32, [from, to]: [usize; 2]) -> bool {
    to as i32 - from as i32 == by
}

type Promise = fn(&Change) -> bool;

/// By how a prompt begins. An order of the island's may be refused, and then spends nothing.
const PROMISES: &[(&str, Promise)] = &[
    ("Close", |it| it.to.screen != it.from.screen && it.spends_nothing()),
    ("Back", |it| it.to.screen != it.from.screen && it.spends_nothing() || it.only_asks("Town")),
    ("Leave the demo", |it| it.to.screen == "Title" && it.to.town == it.from.town),
    ("Leave", |it| it.only_opens("Town") || it.only_asks("Town")),
    ("Town", |it| it.only_opens("Town")),
    ("Menu", |it| it.only_opens("Pause")),
    ("Resource Bag", |it| it.only_opens("Bag")),
    ("Open", |it| it.only_opens("Bag")),
    ("Island:", |it| it.only_opens("Island")),
    ("Enter the tower", |it| it.only_opens("Departure")),
    ("Go on with your", |it| it.to.screen == "Pause" && it.to.hero.is_some()),
    ("Smith", |it| it.only_opens("Shop")),
    ("Trader", |it| it.only_opens("Shop")),
    ("Alchemist", |it| it.only_opens("Shop")),
    ("Scribe", |it| it.only_opens("Shop")),
    ("Lookout", |it| it.only_opens("Island")),
    ("Read the book", |it| it.only_opens("Book")),
    ("Turn the leaf", |it| it.only_opens("Book")),
    ("Filter", |it| it.only_opens("Book")),
    ("Watch or race", |it| it.only_opens("Question")),
    ("Watch the replay", |it| it.only_opens("Replay")),
    ("Add a second player", |it| it.only_opens("Join")),
    ("Join", |it| it.to.partner.is_some() && it.to.screen != "Join"),
    ("Go on alone", |it| it.to.partner.is_none() && it.to.screen != "Join"),
    ("The second player leaves", |it| it.from.partner.is_some() && it.only_opens("Question")),
    ("Player 1", |it| it.only_asks("Player 2")),
    ("Player 2", |it| it.only_asks("Player 1")),
    ("Pause", |it| it.only_asks("Play") || it.only_asks("Again")),
    ("Play", |it| it.only_asks("Pause") || it.only_asks("Again")),
    ("Again", |it| it.only_opens("Replay")),
    ("Race", |it| it.only_opens("Question")),
    ("Talk", |it| it.only_opens("Speech")),
    ("Make it", |it| it.only_asks("Yes:")),
    ("Trade", |it| it.only_asks("Yes:")),
    ("Yes:", |it| {
        let recipe = Id::<Recipe>::all().find(|recipe| recipe.name == it.object).unwrap();
        let (mut town, mut bag) = (it.from.town.clone(), it.from.bag.clone());
        town.craft(recipe, &mut bag) && (&town, &bag) == (&it.to.town, &it.to.bag)
    }),
    ("Begin", |it| it.to.screen == "Climb" || it.only_opens("Question")),
    ("Next", |it| it.to.screen == "Departure" && it.to.bag == it.from.bag),
    ("See the packs", |it| it.only_opens("Packs")),
    ("Browse", |it| ["Packs", "Book"].into_iter().any(|screen| it.only_opens(screen))),
    ("Type a seed", |it| it.only_asks("Done")),
    ("Done", |it| it.only_asks("Begin")),
    ("Switch", |it| it.to.settings != it.from.settings && it.to.screen == "Settings"),
    ("Choose which", |it| it.only_opens("Transfer")),
    ("Change keys", |it| it.only_opens("Rebinding")),
    ("Change", |it| it.only_asks("Cancel")),
    ("Cancel", |it| it.only_asks("Back")),
    ("Reset", |it| it.only_asks("Yes, reset")),
    ("Yes, reset", |it| it.to.settings.bindings == Bindings::default()),
    ("Choose tile", |it| it.only_asks("Back")),
    ("Build:", |it| {
        let built = it
            .island(|island| island.buildings.iter().filter(|b| b.kind.name == it.object).count());
        rose_by(1, built) || it.spends_nothing()
    }),
    ("Pull down", |it| rose_by(-1, it.island(|island| island.buildings.len()))),
    ("Repair", |it| {
        rose_by(-1, it.island(|it| it.buildings.iter().flat_map(|it| it.falls_in).count()))
    }),
    ("Hold a feast", |it| rose_by(4, it.island(|island| island.stock.prayer as usize))),
    ("Storm it", |it| it.to.screen == "Climb" || it.spends_nothing()),
    ("Rescue here", |it| {
        rose_by(1, it.island(|island| island.buildings.len())) || it.spends_nothing()
    }),
    ("Another first", |it| {
        let [from, to] = it.island(|island| island.adrift.clone());
        from.len() == to.len() && to[0] == from[1]
    }),
    ("Let it go", |it| it.only_opens("Question")),
    ("End turn", |it| rose_by(1, it.island(|island| island.turn as usize))),
    ("Gifts", |it| it.only_opens("Gifts")),
    ("Drink", |it| {
        rose_by(-1, it.hero(|hero| hero.pack.len()))
            && !rose_by(0, it.hero(|hero| hero.hp as usize))
    }),
    ("Equip", |it| rose_by(0, it.hero(|hero| hero.pack.len())) && it.to.hero != it.from.hero),
    ("Learn", |it| it.only_opens("Question")),
    ("Drop", |it| {
        rose_by(-1, it.hero(|hero| hero.pack.len())) && rose_by(0, it.hero(|hero| hero.hp as usize))
    }),
    ("Take", |it| {
        let [before, after] = it.hero(|hero| {
            let names = hero
                .perks
                .iter()
                .map(|it| it.name.clone())
                .chain(hero.relics.iter().map(|it| it.name.clone()));
            Vec::from_iter(names)
        });
        let count = |names: &[String]| names.iter().filter(|name| **name == it.object).count();
        count(&after) == count(&before) + 1
    }),
    ("Relics", |it| it.only_opens("Relics")),
    ("Waystones", |it| it.only_opens("Map") && it.next_prompts.len() == 5),
    ("Travel", |it| it.only_opens("Climb") || it.only_opens("LevelUp")),
    ("Climb to the", |it| {
        let [from, to] = [&it.from, &it.to].map(|ledger| ledger.floor.clone().unwrap());
        to.1 == from.1 + 1 && it.object.ends_with(&to.2)
    }),
    ("Go on", |it| {
        let next =
            if it.from.screen == "Speech" { ["Town", "Climb"] } else { ["Epilogue", "Summary"] };
        next.into_iter().any(|screen| it.only_opens(screen))
    }),
    ("Skip", |it| it.only_opens("Summary")),
];
/// The tour need not meet these.
const RARE: [&str; 7] =
    ["Again", "Relics", "Repair", "Storm it", "Hold a feast", "Pull down", "Yes, reset"];

#[test]
fn every_prompt_does_what_it_says() {
    let mut met = BTreeSet::new();
    let unmet = |met: &BTreeSet<&str>| {
        Vec::from_iter(
            PROMISES.iter().map(|it| it.0).filter(|it| !met.contains(it) && !RARE.contains(it)),
        )
    };
    for seed in 0..400 {
        if seed >= 60 && unmet(&met).is_empty() {
            break;
        }
        let mut tourist = Tourist::new(SETTINGS[seed as usize % SETTINGS.len()], seed);
        let mut random = Seed::from(seed).stream(0, "prompts");
        tourist.begin_somewhere(seed);
        for step in 0..50 {
            tourist.wander(&mut random);
            let screen = tourist.game.screen_name();
            if tourist.game.is_closed() {
                break;
            }
            // In play, prompts are hints, and what the hero stands by: see `offers.rs`.
            let answers = |it: &&ShownPrompt| {
                it.on_click.is_some() || it.buttons.len() == 1 && screen != "Climb"
            };
            let mut offered = Vec::from_iter(tourist.prompts.iter().filter(answers).cloned());
            // Its one prompt would bring a second player into every tour, and hide its menu.
            offered.retain(|_| screen != "Pause" || seed % 13 == 4);
            let leaves =
                |it: &ShownPrompt| offered.last().is_some_and(|last| last.words == it.words);
            let Ok(prompt) =
                offered.choose_weighted(&mut random, |it| if leaves(it) { 1 } else { 3 })
            else {
                let controls = [Control::Inventory, Control::Map, Control::Pause];
                let control = if screen == "Climb" {
                    *controls.choose(&mut random).unwrap()
                } else {
                    Control::Confirm
                };
                tourist.press(tourist.bindings().buttons(control)[0]);
                continue;
            };
            let is_clicked =
                prompt.on_click.is_some() && (prompt.buttons.is_empty() || random.random());
            if is_clicked {
                // The way there crosses other choices, and the row may shift as the mouse takes over.
                for aside in [1, 0] {
                    let now = tourist
                        .prompts
                        .iter()
                        .find(|it| it.words == prompt.words)
                        .unwrap_or(prompt);
                    tourist.mouse = now.area.centre().offset(aside, random.random_range(-2..=2));
                    tourist.wait(1);
                }
            }
            let from = tourist.ledger();
            tourist.press(if is_clicked { Button::MouseLeft } else { prompt.buttons[0] });
            let next_prompts = tourist.prompts.iter().map(|it| it.words.clone()).collect();
            let object = prompt.words.split_once(' ').unwrap_or_default().1.to_owned();
            let change = Change { from, to: tourist.ledger(), object, next_prompts };
            let promise = PROMISES.iter().find(|(words, _)| prompt.words.starts_with(words));
            let (words, is_kept) = promise.unwrap_or_else(|| panic!("{prompt:?} has no promise"));
            assert!(
                is_kept(&change),
                "seed {seed}, step {step}: {prompt:?} on {screen}, clicked: {is_clicked}, led to {} {:?}",
                change.to.screen,
                change.next_prompts
            );
            met.insert(*words);
        }
    }
    assert_eq!(unmet(&met), [""; 0]);
}
