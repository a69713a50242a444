//! The prompt for what the hero is standing by.

use crate::{
    base::{Px, Rect, TilePos},
    content::{DEPTHS, Favour, RULES, Tile},
    dungeon::FloorKind,
    input::{Control, Controls},
    motion::{Action, Stance},
    render::{Canvas, Color, ink, text::BODY},
    sim::{Cue, EQUIP_HOLD_TICKS, Find, Offer, PropKind, Stage, Tempering, Usable, Viewpoint},
    ui::{Card, Prompts},
};

const TOO_SOON: &str = "Wait until it turns gold";
const HOLD_BAR_PX: i32 = 60;
const CARD_WIDTH_PX: i32 = 250;

pub(super) fn draw_offer(
    canvas: &mut Canvas,
    world: Viewpoint,
    controls: &Controls,
    corner: Px,
    has_room_for_card: bool,
) {
    draw_hub_prompt(canvas, world, controls, corner);
    let Some(usable) = world.usable().filter(|&it| !is_beside_the_point(world, it)) else { return };
    let is_untimely = is_untimely(world, usable);
    let prompts = if is_untimely {
        Prompts::default().note(TOO_SOON)
    } else {
        world.offers().into_iter().fold(Prompts::<()>::default(), |prompts, offer| {
            prompts.keys(&[Control::Play(Action::Interact)], &words(world, offer))
        })
    };
    let top_middle = match usable {
        // In a fight, a card would hide too much.
        Usable::Find(index) if world.is_calm() && has_room_for_card => {
            let item = &world.finds()[index].item;
            let card = Card::of(item, world.hero.character.worn_in_place_of(item).as_ref());
            let top = Px::from(world.hero.body.feet).y - corner.y - 52 - card.height(CARD_WIDTH_PX);
            let at = Px::new((canvas.area().w - CARD_WIDTH_PX) / 2, top.max(2));
            let area = card.draw(canvas, at, CARD_WIDTH_PX);
            Px::new(area.centre().x, area.bottom() + 3)
        }
        _ => {
            let (place, height_px) = place_and_height_px(world, usable);
            let over = (Px::from(place.floor()) - corner).offset(0, -height_px);
            let words = if is_untimely { TOO_SOON } else { &words(world, Offer::Use(usable)) };
            let margin = BODY.width(words) / 2 + 12;
            Px::new(over.x.min(canvas.area().w - margin).max(margin), over.y)
        }
    };
    prompts.draw(canvas, controls, top_middle);
    let raising =
        (world.hero.raising > 0).then_some((world.hero.raising, RULES.pair.raising_ticks));
    if let Some((ticks, needed)) =
        world.hero.reaching.map(|it| (it.1, EQUIP_HOLD_TICKS)).or(raising)
    {
        let bar = Rect::around(top_middle.offset(0, 17), HOLD_BAR_PX, 3);
        canvas.fill(bar.inset(-1), Color::of(ink::BLACK));
        canvas.fill(Rect { w: bar.w * ticks as i32 / needed as i32, ..bar }, Color::of(ink::GOLD));
    }
}

/// In a guardian's fight: the exit, a lever that has done its work, and one while another is to be pulled.
fn is_beside_the_point(world: Viewpoint, usable: Usable) -> bool {
    world.bout().filter(|bout| bout.is_on()).is_some_and(|bout| match usable {
        Usable::Exit => true,
        Usable::Lever(at) => {
            let is_for_another = |cue: &Cue| !cue.levers.contains(&at);
            bout.pace.stage == Stage::Downed || bout.cue.as_ref().is_some_and(is_for_another)
        }
        _ => false,
    })
}

/// A pull now would spoil the machine that brings a guardian down.
fn is_untimely(world: Viewpoint, usable: Usable) -> bool {
    let Usable::Lever(at) = usable else { return false };
    let bout = world.bout().filter(|bout| bout.pace.stage != Stage::Slain && !bout.is_open());
    bout.and_then(|bout| bout.works(world.level())).is_some_and(|works| works.levers.contains(&at))
}

/// Hints keep out of a guardian's fight, so this one is given here.
fn draw_hub_prompt(canvas: &mut Canvas, world: Viewpoint, controls: &Controls, corner: Px) {
    let cued =
        world.bout().iter().flat_map(|bout| &bout.cue).flat_map(|cue| &cue.levers).next().copied();
    let hub = cued.filter(|&at| world.terrain().tile(at) == Tile::Hub && world.hero.tile() != at);
    if let Some(hub) = hub {
        let under = Px::from(hub.floor()).offset(0, 22) - corner;
        Prompts::legend(&[Control::Play(Action::Up)], "Jump, and hold to grab")
            .draw(canvas, controls, under);
    }
}

fn place_and_height_px(world: Viewpoint, usable: Usable) -> (TilePos, i32) {
    match usable {
        // Underneath, where it hides nothing of the fight.
        Usable::Lever(at) if world.enemies().guardian().is_some() => {
            (at, if world.hero.body.stance == Stance::Ladder { -22 } else { -5 })
        }
        Usable::Exit => (world.level().exit, 72),
        Usable::Partner => (world.hero.tile(), 62),
        Usable::Find(index) => (world.finds()[index].place, 46),
        Usable::Lever(at) => (at, if world.hero.body.stance == Stance::Ladder { 56 } else { 46 }),
        Usable::Merchant(index) => (world.props()[index].place, 56),
        Usable::Winch(index) => (world.level().winches()[index].place, 62),
        Usable::Prop(index) => {
            let prop = world.props()[index];
            let height_px = match prop.kind {
                PropKind::Shrine => 60,
                PropKind::Seal | PropKind::Campfire | PropKind::Encounter(_) => 54,
                _ => 46,
            };
            (prop.place, height_px)
        }
    }
}

fn words(world: Viewpoint, offer: Offer) -> String {
    match offer {
        Offer::Use(Usable::Exit) if world.is_exit_barred() => "Barred",
        Offer::Use(Usable::Exit) if world.level().kind == FloorKind::Storm => "Raze the camp",
        Offer::Use(Usable::Exit) if world.level().depth == *DEPTHS.end() => "Step onto the summit",
        Offer::Use(Usable::Exit) => "Climb on",
        Offer::Use(Usable::Lever(_)) if world.hero.body.stance == Stance::Ladder => "Turn",
        Offer::Use(Usable::Lever(_)) => "Pull",
        Offer::Use(Usable::Partner) => "Hold to raise, with half your health",
        Offer::Use(Usable::Winch(_)) => "Turn the tower",
        Offer::Use(Usable::Merchant(_)) => {
            let character = &world.hero.character;
            let Some(Tempering { weapon, price }) = character.tempering(world.level().depth) else {
                return String::new();
            };
            let [now, then] = [&character.weapon, &weapon].map(|it| it.damage());
            return format!("Temper your weapon for {price} gold: damage {now} → {then}");
        }
        Offer::Use(Usable::Prop(index)) => match world.props()[index].kind {
            PropKind::Seal if world.enemies().guards_left() > 0 => "Guarded",
            PropKind::Seal => "Break the seal",
            PropKind::Encounter(_) => "Look closer",
            PropKind::Campfire if world.hero.character.has(Favour::Provisions) => {
                "Heal and fill the flask"
            }
            PropKind::Shrine if world.hero.character.has(Favour::Provisions) => "Gain a level",
            PropKind::Campfire => "Heal and fill the flask, but give up the shrine's level",
            PropKind::Shrine => "Gain a level, but give up resting at the fire",
            _ => "Open",
        },
        Offer::Use(Usable::Find(index)) => match &world.finds()[index] {
            Find { item, .. } if !world.hero.character.has_room_for(item) => "Pack is full",
            Find { price: 0, .. } => "Take",
            Find { price, .. } => return format!("Buy for {price} gold"),
        },
        Offer::Equip(index) => match world.finds()[index].price {
            0 => "Hold to equip",
            price => return format!("Hold to buy for {price} and equip"),
        },
    }
    .to_owned()
}
