//! The pack and what is worn, with a find compared against what it would replace.

use super::{ClimbScreen, relics::RelicsScreen};
use crate::{
    app::menus::{BagScreen, MenuInput, MenuView, Next, Overlay, Question},
    base::{Px, Rect},
    campaign::Bag,
    content::{Id, Perk, RULES, Spell, SpriteId, Stat, sprite},
    input::Control,
    motion::Action,
    render::{
        Canvas, Color, Paint, ink,
        text::{BODY, HEADING},
    },
    sim::{Character, Command, Item, Viewpoint},
    ui::{Card, Choices, Menu, Prompts, widgets},
};

const COLUMNS: usize = 5;
/// The first row holds weapon, armour, two spells and the bag. The pack follows.
const BAG_SLOT: usize = 4;
/// What each of the slots before the bag is for.
const WORN: [(SpriteId, &str, &str); BAG_SLOT] = [
    (sprite!("icon/sword"), "Weapon", "Chests and elites drop weapons."),
    (sprite!("icon/mail"), "Armour", "Chests and elites drop armour."),
    (sprite!("icon/tome"), "First spell", "Spells are learned from tomes."),
    (sprite!("icon/tome"), "Second spell", "Spells are learned from tomes."),
];
const CARD_WIDTH_PX: i32 = 276;
const PERKS_HEIGHT_PX: i32 = 96;
const SPELL_KEYS: [Control; 2] =
    [Control::Play(Action::FirstSpell), Control::Play(Action::SecondSpell)];

pub(in crate::app) struct Inventory {
    menu: Menu,
}

impl Inventory {
    /// Open at the newest find or, with none, at the weapon.
    pub fn new(character: &Character) -> Inventory {
        let chosen = character.pack.len().checked_sub(1).map_or(0, |last| COLUMNS + last);
        Inventory { menu: Menu { chosen } }
    }

    fn prompts(&self, world: Viewpoint, bag: &Bag) -> Prompts<Next> {
        let (character, mut prompts) = (&world.hero.character, Prompts::default());
        let index = self.menu.chosen.checked_sub(COLUMNS);
        if self.menu.chosen == BAG_SLOT {
            prompts = prompts.pick("Open", "Click it to open", Next::open(BagScreen::new(bag)));
        } else if let Some((index, item)) = index.and_then(|it| Some((it, character.pack.get(it)?)))
        {
            let use_it = Next::command(world, Command::Use { index, spell_slot: 1 });
            prompts = match item {
                _ if !character.has_use_for(item) => prompts.note("You have no need of it now"),
                Item::Tome(spell) => prompts.pick(
                    "Learn",
                    "Click it to learn",
                    ask_which_spell(world, index, *spell),
                ),
                Item::Potion(_) => prompts.pick("Drink", "Click it to drink", use_it),
                Item::Weapon(_) | Item::Armour(_) => {
                    prompts.pick("Equip", "Click it to equip", use_it)
                }
            };
            // Between floors there is no ground to take it back from.
            if !world.has_left() {
                prompts = prompts.on_choice(
                    Control::Discard,
                    "Drop",
                    Next::command(world, Command::Drop { index }),
                );
            }
        }
        if !character.relics.is_empty() {
            prompts =
                prompts.button(Control::Advance, "Relics", Next::open(RelicsScreen::default()));
        }
        if let Some(partner) = world.partner() {
            prompts = prompts.button(
                Control::Map,
                &format!("Player {}", partner.id.0 + 1),
                Next::Focus(partner.id),
            );
        }
        prompts.also(Control::Inventory, Next::Close).button(Control::Back, "Close", Next::Close)
    }
}

fn ask_which_spell(world: Viewpoint, index: usize, spell: Id<Spell>) -> Next {
    let words = world.hero.character.spells.map(|known| match known {
        Some(known) => format!("In place of {}", known.name),
        None => "On the free key".to_owned(),
    });
    let learn = |spell_slot: usize| {
        (words[spell_slot].as_str(), Next::command(world, Command::Use { index, spell_slot }))
    };
    let text = format!("Learn {}?\nA spell that it replaces becomes a tome again.", spell.name);
    Next::Open(Question::ask(&text, vec![learn(1), learn(0), ("Not now", Next::Close)]))
}

impl Overlay for Inventory {
    fn update(&mut self, MenuInput { controls, profile, climb, screen, .. }: MenuInput) -> Next {
        let Some(world) = climb.map(ClimbScreen::world) else { return Next::Close };
        let is_clicked = self.menu.follow(controls, slots(screen));
        self.prompts(world, &profile.bag).answer(controls, is_clicked).unwrap_or(Next::Stay)
    }

    fn draw(
        &self,
        canvas: &mut Canvas,
        MenuView { controls, seats, profile, climb, .. }: MenuView,
    ) {
        let Some(world) = climb.map(ClimbScreen::world) else { return };
        let (character, bag) = (&world.hero.character, &profile.bag);
        widgets::veil(canvas, 0.7);
        let (panel, slots) = (panel(canvas.area()), slots(canvas.area()));
        widgets::frame(canvas, sprite!("ui/panel"), panel);
        let heading = world
            .partner()
            .map_or("Inventory", |_| ["Player 1", "Player 2"][world.hero.id.index()]);
        HEADING.centred(canvas, heading, Px::new(panel.centre().x, panel.y + 8), ink::BRIGHT);
        for slot in 0..slots.count {
            let icon = match item_in(character, slot) {
                Some(Item::Tome(spell)) if slot < COLUMNS => Some(spell.icon),
                item => item
                    .map(|item| item.icon())
                    .or((slot == BAG_SLOT).then_some(sprite!("icon/bag"))),
            };
            widgets::slot(canvas, slots.area(slot), slot == self.menu.chosen, icon);
            if let Some((outline, ..)) = WORN.get(slot).filter(|_| icon.is_none()) {
                canvas.draw(*outline, 0, slots.area(slot).centre(), Paint::flat(Color::of('3')));
            }
            if let Some(&key) = slot.checked_sub(2).and_then(|spell| SPELL_KEYS.get(spell)) {
                let own = seats
                    .filter(|_| world.partner().is_some())
                    .map(|it| &it.controls[world.hero.id.index()]);
                let label = BODY.fitted(&own.unwrap_or(controls).label(key), 20);
                BODY.outlined(
                    canvas,
                    &label,
                    slots.area(slot).corner().offset(17, 13),
                    Color::of(ink::TEXT),
                );
            }
        }
        draw_stats(
            canvas,
            character,
            Rect::new(panel.x + 11, slots.area(slots.count - 1).bottom() + 4, panel.w - 22, 0),
        );

        let corner = Px::new(panel.right() + 2, panel.y);
        let item = item_in(character, self.menu.chosen);

        let is_comparing = self.menu.chosen >= COLUMNS
            && item.as_ref().is_some_and(|item| character.worn_in_place_of(item).is_some());
        if !is_comparing {
            draw_perks(
                canvas,
                character,
                Rect::new(
                    corner.x,
                    panel.bottom() - PERKS_HEIGHT_PX,
                    CARD_WIDTH_PX,
                    PERKS_HEIGHT_PX,
                ),
            );
        }
        if self.menu.chosen == BAG_SLOT {
            let held = format!(
                "{} resources",
                bag.contents().map(|(_, count)| u64::from(count)).sum::<u64>()
            );
            let text = "Crafting materials. They take no room in the pack, and stay with you when you fall.";
            Card::new(sprite!("icon/bag"), "Resource Bag", &held, text).draw(
                canvas,
                corner,
                CARD_WIDTH_PX,
            );
        } else if let Some(item) = item.as_ref().filter(|_| self.menu.chosen < COLUMNS) {
            Card::of(item, None).noted("In use").draw(canvas, corner, CARD_WIDTH_PX);
        } else if let Some(&(icon, name, text)) = WORN.get(self.menu.chosen) {
            Card::new(icon, name, "Empty", text).draw(canvas, corner, CARD_WIDTH_PX);
        } else if let Some(item) = &item {
            let worn = character.worn_in_place_of(item);
            let above = Card::of(item, worn.as_ref()).draw(canvas, corner, CARD_WIDTH_PX);
            if let Some(worn) = &worn {
                Card::of(worn, None).noted("In use").draw(
                    canvas,
                    Px::new(corner.x, above.bottom() + 2),
                    CARD_WIDTH_PX,
                );
            }
        } else {
            Card::new(
                sprite!("icon/bag"),
                "An empty slot",
                "Pack",
                "What you take and do not equip waits here.",
            )
            .draw(canvas, corner, CARD_WIDTH_PX);
        }
        self.prompts(world, bag).draw_footer(canvas, controls);
    }
}

fn item_in(character: &Character, slot: usize) -> Option<Item> {
    match slot {
        0 => Some(Item::Weapon(character.weapon.clone())),
        1 => character.armour.clone().map(Item::Armour),
        2 | 3 => character.spells[slot - 2].map(Item::Tome),
        BAG_SLOT => None,
        _ => character.pack.get(slot - COLUMNS).cloned(),
    }
}

fn draw_stats(canvas: &mut Canvas, character: &Character, area: Rect) {
    let rows = [
        ("Health", format!("{}/{}", character.hp, character.stat(Stat::MaxHp))),
        ("Mana", format!("{}/{}", character.mp, character.stat(Stat::MaxMp))),
        ("Your blows deal", character.weapon_power().to_string()),
        ("Your spells deal", character.spell_power().to_string()),
        ("Critical chance", format!("{}%", character.stat(Stat::CritChance))),
        ("Harm blocked", format!("{}%", character.armour_percent())),
        ("Next level", format!("{}/{}", character.exp, character.exp_needed())),
    ];
    widgets::table(canvas, area, &rows);
}

/// Every perk, in two columns, with how often it has been chosen.
fn draw_perks(canvas: &mut Canvas, character: &Character, area: Rect) {
    widgets::frame(canvas, sprite!("ui/panel_plain"), area);
    let heading = format!("Level {} · Perks", character.level);
    BODY.draw(canvas, &heading, area.corner().offset(7, 6), ink::QUIET);
    for (number, perk) in (0..).zip(Id::<Perk>::all()) {
        let at = area.corner().offset(15 + number % 2 * area.w / 2, 28 + number / 2 * 18);
        let (paint, label, color) =
            match character.perks.iter().filter(|&&held| held == perk).count() {
                0 => (Paint::flat(Color::of('3')), perk.name.clone(), ink::FAINT),
                times => (Paint::PLAIN, format!("{} ×{times}", perk.name), ink::TEXT),
            };
        canvas.draw(perk.icon, 0, at, paint);
        BODY.draw(canvas, &label, at.offset(13, -5), color);
    }
}

fn panel(screen: Rect) -> Rect {
    Rect::at(screen.centre().offset(-209, -117), 140, 216)
}

fn slots(screen: Rect) -> Choices {
    Choices::slots(panel(screen).corner().offset(11, 25), COLUMNS + RULES.pack_slots, COLUMNS, 5)
}
