//! The weapon, the spells and the flask, as the screen shows them in play.

use crate::{
    base::{Px, Rect},
    content::{Burden, SpriteId, sprite},
    input::{Control, Controls},
    motion::Action,
    render::{
        Canvas, Color, ink,
        text::{BODY, TINY},
    },
    sim::Viewpoint,
};

const ICON_PX: i32 = 18;

pub(super) struct Hand {
    icon: SpriteId,
    /// A spell's cost or the flask's draughts, with its colour.
    number: Option<(i32, char)>,
    /// From the top, for as long as it cannot be used.
    shaded_px: i32,
}

impl Hand {
    /// All four, with their margins.
    pub const ROW_PX: i32 = 102;

    pub fn all(world: Viewpoint) -> [(Action, Option<Hand>); 4] {
        let character = &world.hero.character;
        let spell = |slot: usize| {
            let spell = character.spells[slot]?;
            let shaded_px = if character.mp < spell.mp || character.difficulty.has(Burden::NoSpells)
            {
                ICON_PX
            } else if spell.is_sustained {
                0
            } else {
                (ICON_PX * world.hero.cooldowns.of(spell) as i32 / spell.cooldown as i32)
                    .min(ICON_PX)
            };
            Some(Hand { icon: spell.icon, number: Some((spell.mp, 'E')), shaded_px })
        };
        let is_dry = character.draughts == 0 || character.difficulty.has(Burden::NoFlask);
        let flask = Hand {
            icon: sprite!("icon/flask"),
            number: Some((character.draughts, ink::TEXT)),
            shaded_px: ICON_PX * i32::from(is_dry),
        };
        [
            (
                Action::Attack,
                Some(Hand { icon: character.weapon.class.icon, number: None, shaded_px: 0 }),
            ),
            (Action::FirstSpell, spell(0)),
            (Action::SecondSpell, spell(1)),
            (Action::Drink, character.hero.has_flask.then_some(flask)),
        ]
    }

    pub fn draw(&self, canvas: &mut Canvas, middle: Px) {
        canvas.icon(self.icon, middle);
        let shade = Rect { h: self.shaded_px, ..Rect::around(middle, ICON_PX, ICON_PX) };
        canvas.fill(shade, Color::of(ink::BLACK).faded(0.7));
        if let Some((number, color)) = self.number {
            TINY.outlined(canvas, &number.to_string(), middle.offset(6, 4), Color::of(color));
        }
    }
}

/// In a row, each under its key.
pub(super) fn draw_hands(canvas: &mut Canvas, world: Viewpoint, controls: &Controls) {
    for (column, (action, held)) in (0..).zip(Hand::all(world)) {
        let slot = Rect::new(4 + column * 24, canvas.area().h - 26, 22, 22);
        canvas.icon(sprite!("ui/slot"), slot.corner());
        let Some(hand) = held else { continue };
        hand.draw(canvas, slot.centre());
        let key = BODY.fitted(&controls.label(Control::Play(action)), 23);
        BODY.outlined(canvas, &key, slot.corner().offset(11, -9), Color::of('7'));
    }
}
