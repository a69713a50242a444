//! The controls of play, with a column of keys for each player.

use crate::{
    base::Px,
    input::{Control, Controls},
    motion::Action,
    render::{
        Canvas, Color, ink,
        text::{BODY, TINY},
    },
    sim::PlayerId,
    ui::widgets,
};

const ROW_PX: i32 = 15;
const COLUMN_PX: i32 = 42;
pub(super) const HEIGHT_PX: i32 = CONTROLS.len() as i32 * ROW_PX;

const CONTROLS: [(&[Control], &str); 11] = [
    (&Control::SIDEWAYS, "Run"),
    (&Control::UPRIGHT, "Climb, look"),
    (&[Control::Play(Action::Jump)], "Jump"),
    (&[Control::Play(Action::Down), Control::Play(Action::Jump)], "Drop through"),
    (&[Control::Play(Action::Roll)], "Roll"),
    (&[Control::Play(Action::Interact)], "Use"),
    (&[Control::Play(Action::Attack)], "Attack"),
    (&[Control::Play(Action::FirstSpell), Control::Play(Action::SecondSpell)], "Spells"),
    (&[Control::Play(Action::Drink)], "Drink the flask"),
    (&[Control::Inventory], "Inventory"),
    (&[Control::Map], "Map"),
];

/// With one player, the keys end at `corner`, and what they do begins there.
pub(super) fn draw(
    canvas: &mut Canvas,
    corner: Px,
    players: &[Controls],
    has_flask: bool,
    is_in_town: bool,
) {
    let others = players.len() as i32 - 1;
    let corner = corner.offset(17 * others, 0);
    let column_end = |id: PlayerId| corner.offset(COLUMN_PX * (i32::from(id.0) - others), 0);
    for id in PlayerId::BOTH.into_iter().filter(|_| others > 0) {
        let color = Color::of(ink::PLAYERS[id.index()]);
        TINY.outlined(canvas, id.number(), column_end(id).offset(-7, -8), color);
    }
    let in_use = CONTROLS
        .into_iter()
        .filter(|(keys, _)| has_flask || keys != &[Control::Play(Action::Drink)]);
    for (row, (keys, verb)) in (0..).zip(in_use) {
        let verb = match keys {
            [Control::Inventory] if is_in_town => "Resource Bag",
            [Control::Map] if is_in_town => "Island",
            _ => verb,
        };
        // A button for a finger has its own name on it.
        let is_said = players.iter().all(|player| player.label(keys[0]) == verb);
        BODY.draw(canvas, if is_said { "" } else { verb }, corner.offset(4, row * ROW_PX + 2), '7');
        for (id, player) in PlayerId::BOTH.into_iter().zip(players) {
            let mut at = column_end(id).offset(0, row * ROW_PX);
            for label in keys.iter().rev().map(|&key| player.label(key)) {
                at.x -= widgets::key_width(&label) + 1;
                widgets::key(canvas, &label, at);
            }
        }
    }
}
