//! A shop's recipes, with what each needs and what the player holds.

use crate::{
    app::menus::{MenuInput, MenuView, Next, Overlay, speech::draw_face},
    base::{Px, Rect, Ticks},
    campaign::{Availability, Profile, sources_of},
    content::{Id, Recipe, Reward, Shop, sound, sprite},
    input::Control,
    render::{
        Canvas, Color, Paint, ink,
        text::{BODY, HEADING},
    },
    sim::{Armour, Item, Weapon},
    ui::{Card, Choices, Menu, Prompts, widgets},
};

const ROW_PX: i32 = 18;
const NEED_PX: i32 = 14;

pub(in crate::app) struct ShopScreen {
    shop: Shop,
    recipes: Vec<Id<Recipe>>,
    menu: Menu,
    /// The row that has been picked once. Nothing is spent until it is picked again.
    asked_for: Option<usize>,
    age: Ticks,
}

enum Deed {
    Ask,
    Make,
    Refuse,
    Leave,
}

impl ShopScreen {
    pub fn new(shop: Shop) -> ShopScreen {
        ShopScreen {
            shop,
            recipes: Id::<Recipe>::all().filter(|recipe| recipe.shop == shop).collect(),
            menu: Menu::default(),
            asked_for: None,
            age: 0,
        }
    }

    fn prompts(&self, Profile { town, bag, .. }: &Profile) -> Prompts<Deed> {
        let (recipe, prompts) = (self.recipes[self.menu.chosen], Prompts::default());
        if town.availability(recipe, bag) != Availability::Ready {
            prompts.also(Control::Confirm, Deed::Refuse)
        } else if self.asked_for.is_some() {
            prompts.pick(&format!("Yes: {}", recipe.name), "Click it again to pay", Deed::Make)
        } else {
            let verb = if self.shop == Shop::Trader { "Trade" } else { "Make it" };
            prompts.pick(verb, "Click what you want", Deed::Ask)
        }
        .button(Control::Back, "Leave", Deed::Leave)
    }
}

impl Overlay for ShopScreen {
    fn update(&mut self, MenuInput { controls, profile, screen, ticks, .. }: MenuInput) -> Next {
        self.age = self.age.saturating_add(ticks);
        let is_clicked =
            self.menu.follow(controls, Choices::column(first_row(screen), self.recipes.len()));
        self.asked_for.take_if(|row| *row != self.menu.chosen);
        match self.prompts(profile).answer(controls, is_clicked) {
            Some(Deed::Ask) => {
                self.asked_for = Some(self.menu.chosen);
                Next::Page
            }
            Some(Deed::Make)
                if profile.town.craft(self.recipes[self.menu.chosen], &mut profile.bag) =>
            {
                Next::Changed(sound!("craft"))
            }
            Some(Deed::Make | Deed::Refuse) => Next::Refused,
            Some(Deed::Leave) => Next::Close,
            None => Next::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, MenuView { controls, profile, .. }: MenuView) {
        widgets::veil(canvas, 0.6);
        let (panel, town) = (panel(canvas.area()), &profile.town);
        widgets::frame(canvas, sprite!("ui/panel_wood"), panel);
        let end = HEADING.draw(
            canvas,
            &format!("{:?}", self.shop),
            panel.corner().offset(14, 10),
            ink::BRIGHT,
        );
        BODY.draw(canvas, &format!("Tier {} of 3", town.tier(self.shop)), end.offset(8, 3), '7');
        let (keeper, face) = (self.shop.keeper(), panel.corner().offset(190, 12));
        let words = profile.chronicle.remark(keeper, profile.records.climbs);
        draw_face(canvas, keeper.face, face, &words, self.age);
        BODY.paragraph(canvas, &words, face.offset(46, 0), panel.w - 246, 'f');
        for (row, &recipe) in self.recipes.iter().enumerate() {
            let (area, state) =
                (Menu::row(first_row(canvas.area()), row), town.availability(recipe, &profile.bag));
            if row == self.menu.chosen {
                widgets::frame(canvas, sprite!("ui/highlight"), area);
            }
            let paint = if state == Availability::NeedsTier {
                Paint::flat(Color::of('4'))
            } else {
                Paint::PLAIN
            };
            canvas.draw(recipe.gives.icon(), 0, area.corner().offset(12, 9), paint);
            let (mark, color) = match state {
                Availability::Ready if self.asked_for == Some(row) => {
                    ("Pay?".to_owned(), ink::GOLD)
                }
                Availability::Ready => ("Ready".to_owned(), 'w'),
                Availability::Made => ("Made".to_owned(), ink::QUIET),
                Availability::NeedsTier => (format!("Tier {}", recipe.tier), ink::QUIET),
                Availability::NeedsMore | Availability::NeedsRune => (String::new(), ink::TEXT),
            };
            BODY.draw(canvas, &recipe.name, area.corner().offset(24, 4), color);
            BODY.right_aligned(canvas, &mark, Px::new(area.right() - 6, area.y + 4), color);
        }
        let next_tier = town.tier(self.shop) + 1;
        if self.recipes.iter().any(|recipe| recipe.tier == next_tier) {
            let lacking = town.to_make_for(self.shop, next_tier);
            let words = format!("Make {lacking} more to reach tier {next_tier}");
            BODY.draw(canvas, &words, Px::new(panel.x + 14, panel.bottom() - 21), '7');
        }
        let recipe = self.recipes[self.menu.chosen];
        draw_page(
            canvas,
            recipe,
            profile,
            Rect::new(panel.x + 186, panel.y + 56, panel.w - 196, panel.h - 66),
        );
        let purse = Px::new(panel.x, canvas.area().h - 15);
        canvas.icon(sprite!("ui/gold"), purse);
        BODY.draw(canvas, &town.gold.to_string(), purse.offset(12, 0), ink::TEXT);
        self.prompts(profile).draw_footer(canvas, controls);
    }
}

fn draw_page(
    canvas: &mut Canvas,
    recipe: Id<Recipe>,
    Profile { town, bag, .. }: &Profile,
    page: Rect,
) {
    widgets::frame(canvas, sprite!("ui/panel_plain"), page);
    let inner = page.inset(6);
    let mut at = BODY.paragraph(canvas, &recipe.name, inner.corner(), inner.w, ink::BRIGHT);
    at = BODY.paragraph(
        canvas,
        &format!("{}.", recipe.gives.describe()),
        at.offset(0, 2),
        inner.w,
        '7',
    );
    if let Some(item) = item_of(recipe.gives) {
        at = BODY.paragraph(canvas, &Card::of(&item, None).text(), at, inner.w, 'E');
    }
    for rune in
        town.runes.iter().filter(|_| matches!(recipe.gives, Reward::Rune | Reward::NewRunes))
    {
        at = BODY.paragraph(canvas, &format!("Now: {}", rune.description()), at, inner.w, 'J');
    }
    at.y += 2;
    if town.availability(recipe, bag) == Availability::Made {
        BODY.draw(canvas, "You have made this.", at, ink::QUIET);
        return;
    }
    BODY.right_aligned(canvas, "Held / needed", Px::new(inner.right(), at.y), ink::QUIET);
    let needs = recipe.needs.iter().map(|&(resource, count)| {
        (resource.icon, resource.row().name.as_str(), bag.count(resource), count)
    });
    for (row, (icon, name, held, needed)) in (0..).zip(needs.chain((recipe.gold > 0).then_some((
        sprite!("pickup/coin"),
        "Gold",
        town.gold,
        recipe.gold,
    )))) {
        let y = at.y + 13 + row * NEED_PX;
        canvas.icon(icon, Px::new(inner.x + 8, y + 4));
        BODY.draw(canvas, name, Px::new(inner.x + 20, y), ink::TEXT);
        BODY.right_aligned(
            canvas,
            &format!("{held} / {needed}"),
            Px::new(inner.right(), y),
            if held < needed { 'r' } else { 'w' },
        );
    }
    let remark = match town.availability(recipe, bag) {
        Availability::Ready | Availability::Made => "You have all that it needs.".to_owned(),
        Availability::NeedsTier => format!(
            "First make {} more lasting things here.",
            town.to_make_for(recipe.shop, recipe.tier)
        ),
        Availability::NeedsRune => "First make a rune socket.".to_owned(),
        Availability::NeedsMore => {
            let lacking = recipe.needs.iter().find(|&&(it, count)| bag.count(it) < count);
            lacking.map_or("Bring more gold from the tower.".to_owned(), |&(it, _)| {
                format!("{} is from: {}", it.name, sources_of(it).join(", "))
            })
        }
    };
    BODY.draw(
        canvas,
        &BODY.fitted(&remark, inner.w),
        Px::new(inner.x, inner.bottom() - 9),
        ink::QUIET,
    );
}

fn item_of(reward: Reward) -> Option<Item> {
    match reward {
        Reward::Weapon(class) => Some(Item::Weapon(Weapon::plain(class, 1))),
        Reward::Spell(spell) => Some(Item::Tome(spell)),
        Reward::Armour(kind) => Some(Item::Armour(Armour { kind, rarity: Id::first(), level: 1 })),
        Reward::Potion(potion) => Some(Item::Potion(potion)),
        _ => None,
    }
}

fn panel(screen: Rect) -> Rect {
    Rect::around(screen.centre().offset(0, -9), 420, 218)
}

fn first_row(screen: Rect) -> Rect {
    Rect::at(panel(screen).corner().offset(10, 29), 170, ROW_PX)
}
