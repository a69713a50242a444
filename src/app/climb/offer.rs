//! The prompt for what the hero is standing by.

use crate::{
    base::Px,
    dungeon::FloorKind,
    input::{Control, Controls},
    motion::Action,
    render::{Canvas, text::BODY},
    sim::{Item, Prop, PropKind, Usable, Viewpoint},
    ui::{
        Card,
        widgets::{self, Prompt},
    },
};

const CARD_WIDTH_PX: i32 = 250;
const USE: [Control; 1] = [Control::Play(Action::Interact)];

pub(super) fn draw_offer(
    canvas: &mut Canvas,
    world: Viewpoint,
    controls: &Controls,
    usable: Usable,
    corner: Px,
) {
    let (place, rise_px, verb) = match usable {
        Usable::Exit if world.is_exit_barred() => (world.level().exit, 72, "Barred"),
        Usable::Exit if world.level().kind == FloorKind::Storm => {
            (world.level().exit, 72, "Raze the camp")
        }
        Usable::Exit => (world.level().exit, 72, "Climb on"),
        Usable::Prop(index) => {
            let Prop { kind, place, .. } = world.props()[index];
            match kind {
                PropKind::Seal if world.enemies().guards_left() > 0 => (place, 54, "Guarded"),
                PropKind::Seal => (place, 54, "Break the seal"),
                PropKind::Campfire => {
                    (place, 54, "Heal and fill the flask, but give up the shrine's level")
                }
                PropKind::Shrine => (place, 60, "Gain a level, but give up resting at the fire"),
                _ => (place, 46, "Open"),
            }
        }
        // In a fight, a card would hide too much.
        Usable::Find(index) if !world.is_calm() => (world.finds()[index].place, 46, "Take"),
        Usable::Find(index) => {
            let item = &world.finds()[index].item;
            let worn = world.hero.character.worn_in_place_of(item);
            let card = Card::of(item, worn.as_ref());
            let top =
                (Px::from(world.hero.body.feet).y - corner.y - 52 - card.height(CARD_WIDTH_PX))
                    .max(2);
            let area = card.draw(
                canvas,
                Px::new((canvas.area().w - CARD_WIDTH_PX) / 2, top),
                CARD_WIDTH_PX,
            );
            let (take, equip) = match world.finds()[index].price {
                0 => ("Take".to_owned(), "Equip"),
                price => (format!("Buy for {price} gold"), "Buy and equip"),
            };
            let choices: [Prompt; 2] = [(&USE, &take), (&[Control::Play(Action::Up)], equip)];
            let shown = if worn.is_some()
                || matches!(item, Item::Tome(_)) && world.hero.character.spells[1].is_some()
            {
                2
            } else {
                1
            };
            return widgets::prompts(
                canvas,
                controls,
                &choices[..shown],
                Px::new(area.centre().x, area.bottom() + 3),
            );
        }
    };
    let (over, margin) =
        ((Px::from(place.floor()) - corner).offset(0, -rise_px), BODY.width(verb) / 2 + 12);
    widgets::prompts(
        canvas,
        controls,
        &[(&USE, verb)],
        Px::new(over.x.min(canvas.area().w - margin).max(margin), over.y),
    );
}
