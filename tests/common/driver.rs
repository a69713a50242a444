//! Working the whole game by its buttons.

use std::{path::Path, time::Duration};

use twisted_tower::{
    app::{Game, Host, Launch},
    base::{Px, Side},
    content::Id,
    dungeon::Library,
    input::{Button, Devices},
    render::Canvas,
    sim::{Enemy, World},
    store::PlayerFiles,
};

pub const FRAME: Duration = Duration::from_nanos(16_666_667);

/// As `twisted-tower` starts, or `twisted-tower play --seed`, with its files in `home`.
/// Unlike the game, it waits for each save, so that a test can look at the files.
pub fn start(home: &Path, seed: Option<&str>) -> Game {
    start_on(PlayerFiles::at(home), seed)
}

pub fn start_on(files: PlayerFiles, seed: Option<&str>) -> Game {
    let launch = Launch {
        library: Library::built_in().clone(),
        seed: seed.map(Into::into),
        ..Launch::default()
    };
    let mut game = Game::new(launch, Host { files, entropy: 1 });
    game.today = 20_000;
    game
}

/// The floor that is being played, to set a scene on.
pub fn stage(game: &mut Game) -> &mut World {
    game.run().unwrap().stage()
}

pub fn frame(game: &mut Game, devices: Devices, elapsed: Duration) -> Canvas {
    let mut canvas = Canvas::new(Px::new(427, 240));
    canvas.words = Some(Vec::new());
    game.frame(devices, elapsed, &mut canvas);
    canvas
}

pub fn named(buttons: &[&str]) -> Vec<Button> {
    buttons.iter().map(|name| Button::find(name).expect(name)).collect()
}

/// Waits, as a careful player would, until a new screen will heed the button.
pub fn settle(game: &mut Game, button: Button, mouse: Px) {
    while game.ignores(button) {
        frame(game, Devices { mouse, ..Devices::default() }, FRAME);
    }
}

/// Presses each of the buttons, which spaces divide, in a frame of its own and with care.
pub fn tap(game: &mut Game, buttons: &str) {
    for button in buttons.split(' ') {
        settle(game, named(&[button])[0], Px::ZERO);
        frame(game, Devices { pressed: named(&[button]), ..Devices::default() }, FRAME);
    }
}

pub fn point(game: &mut Game, mouse: Px) -> Canvas {
    frame(game, Devices { mouse, ..Devices::default() }, FRAME)
}

pub fn click(game: &mut Game, mouse: Px) {
    point(game, mouse);
    settle(game, Button::MouseLeft, mouse);
    frame(game, Devices { mouse, pressed: vec![Button::MouseLeft], ..Devices::default() }, FRAME);
}

/// All the text on the screen, with a space between its lines.
pub fn words(game: &mut Game) -> String {
    frame(game, Devices::default(), Duration::ZERO).words.unwrap().join(" ")
}

pub fn hold(game: &mut Game, buttons: &[&str], frames: u32) {
    for _ in 0..frames {
        frame(game, Devices { down: named(buttons), ..Devices::default() }, FRAME);
    }
}

/// Whether a climb is being played, with no menu over it.
pub fn is_running(game: &mut Game) -> bool {
    let before = game.world().map(|world| world.tick());
    hold(game, &[], 10);
    before.is_some() && game.world().map(|world| world.tick()) > before
}

/// A weak foe, where the first hero stands.
pub fn add_rattler(world: &mut World) {
    let feet = world.first_player().body.feet;
    world.add_enemy(Enemy::new(Id::find("rattler").unwrap(), feet, Side::Left, 1, false));
}
