//! Seeded wandering through every screen, with a game that has something to spend on each.

use rand::{RngExt, seq::IndexedRandom};
use twisted_tower::{
    app::{Game, Host, Launch},
    base::{Px, Stream, TilePos},
    campaign::{
        Bag, Town,
        island::{Building, Island},
    },
    content::{Id, Stock},
    dungeon::Library,
    input::{Bindings, Button, Devices, ShownPrompt},
    sim::{Character, Item, Weapon},
    store::{Memory, PlayerFiles, Settings, Storage},
};

use crate::common::driver::*;

/// Three ticks, to get round quickly.
pub const FRAMES_PER_SECOND: u32 = 20;

pub struct Tourist {
    pub game: Game,
    pub mouse: Px,
    pub prompts: Vec<ShownPrompt>,
    pub lines: Vec<String>,
}

/// All that can be chosen or spent.
#[derive(Clone, Debug, PartialEq)]
pub struct Ledger {
    pub screen: &'static str,
    pub town: Town,
    pub bag: Bag,
    pub island: Option<Island>,
    pub settings: Settings,
    pub hero: Option<Character>,
    pub partner: Option<Character>,
    /// The seed, the depth and the biome.
    pub floor: Option<(String, u32, String)>,
    pub place: Option<TilePos>,
}

impl Tourist {
    pub fn new(settings: &str, entropy: u64) -> Tourist {
        let files = Memory::default();
        files.write("settings.ron", settings.as_bytes()).unwrap();
        let launch = Launch { library: Library::built_in().clone(), ..Launch::default() };
        let mut game = Game::new(launch, Host { files: PlayerFiles::on(files), entropy });
        let profile = game.profile();
        profile.town.gold = 5000;
        Id::all().for_each(|resource| profile.bag.add(resource, 40));
        let island = profile.visit_island(&entropy.into());
        (island.turns_left, island.stock) = (500, Stock { food: 500, stone: 500, prayer: 500 });
        let mut tourist = Tourist { game, mouse: Px::ZERO, prompts: Vec::new(), lines: Vec::new() };
        tourist.wait(1);
        tourist
    }

    pub fn frame(&mut self, down: &[Button], pressed: &[Button]) {
        let (down, pressed) = (down.to_vec(), pressed.to_vec());
        let devices = Devices { down, pressed, mouse: self.mouse, ..Devices::default() };
        let canvas = frame(&mut self.game, devices, FRAME * 3);
        (self.prompts, self.lines) = (canvas.prompts, canvas.words.unwrap());
    }

    pub fn press(&mut self, button: Button) {
        self.frame(&[button], &[button]);
    }

    pub fn wait(&mut self, frames: u32) {
        (0..frames).for_each(|_| self.frame(&[], &[]));
    }

    /// For longer than a double tap, and then for as long as a screen that has come since takes.
    pub fn settle(&mut self) {
        self.wait(7);
        while named(&["Enter", "Space", "MouseLeft"]).into_iter().any(|it| self.game.ignores(it)) {
            self.wait(1);
        }
    }

    pub fn bindings(&self) -> Bindings {
        self.game.settings().bindings.clone()
    }

    pub fn ledger(&mut self) -> Ledger {
        let (screen, settings) = (self.game.screen_name(), self.game.settings().clone());
        let world = self.game.world();
        let hero = world.map(|world| world.first_player().character.clone());
        let partner = world.and_then(|world| Some(world.players().get(1)?.character.clone()));
        let place = world.map(|world| world.first_player().tile());
        let floor = world
            .map(|it| it.level())
            .map(|it| (it.seed.to_string(), it.depth, it.theme.name.clone()));
        let profile = self.game.profile();
        let (town, bag, island) =
            (profile.town.clone(), profile.bag.clone(), profile.island.clone());
        Ledger { screen, town, bag, island, settings, hero, partner, floor, place }
    }

    /// Some begin on a screen that is far from the title.
    pub fn begin_somewhere(&mut self, seed: u64) {
        if seed.is_multiple_of(11) {
            tap(&mut self.game, "Up Up Up Enter Up Up Enter Up");
        } else if seed % 11 <= 2 {
            let dropped = vec!["tests/formats/replay-v1.replay".into()];
            frame(&mut self.game, Devices { dropped, ..Devices::default() }, FRAME);
        }
        if seed % 11 == 2 {
            tap(&mut self.game, "Escape Down Enter");
            hold(&mut self.game, &["Left"], 28);
            tap(&mut self.game, "Enter");
        }
        self.wait(1);
    }

    /// Moves about the screen and, now and then, brings on what chance alone would seldom reach.
    pub fn wander(&mut self, random: &mut Stream) {
        match self.game.screen_name() {
            "Climb" if self.game.world().is_some_and(|world| world.outcome().is_none()) => {
                self.stage_climb(random)
            }
            "Town" if random.random_ratio(2, 3) => {
                let way = *[Button::Left, Button::Right].choose(random).unwrap();
                (0..random.random_range(0..60)).for_each(|_| self.frame(&[way], &[]));
            }
            "Island" if random.random_ratio(1, 8) => {
                let island = self.game.profile().island.as_mut().unwrap();
                let kinds = Id::all().take(2);
                island.adrift = kinds.map(|kind| Building::new(kind, island.land.town)).collect();
            }
            _ => {}
        }
        let arrows = [Button::Up, Button::Down, Button::Left, Button::Right, Button::PadDown];
        let steps = if self.game.screen_name() == "Climb" { 0 } else { random.random_range(0..4) };
        let arrow = *arrows.choose(random).unwrap();
        (0..steps).for_each(|_| self.press(arrow));
        if random.random_ratio(1, 3) {
            self.mouse = Px::new(random.random_range(20..330), random.random_range(30..200));
        }
        self.settle();
    }

    fn stage_climb(&mut self, random: &mut Stream) {
        let world = stage(&mut self.game);
        let hero = &mut world.first_player_mut().character;
        hero.hp = 20;
        hero.pack = vec![
            Item::Weapon(Weapon::plain(Id::find("hammer").unwrap(), 3)),
            Item::Tome(Id::find("fireball").unwrap()),
            Item::Potion(Id::find("health").unwrap()),
            Item::Potion(Id::find("health").unwrap()),
        ];
        hero.pack.rotate_left(random.random_range(0..4));
        match random.random_range(0..12) {
            0 | 1 => hero.level += 1,
            2 | 3 => world.leave(),
            4 | 5 => {
                world.level_mut().depth = 12;
                world.leave();
            }
            _ => return,
        }
        self.wait(2 * FRAMES_PER_SECOND);
    }
}
