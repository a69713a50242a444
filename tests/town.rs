//! Crafting, and what it does for a climb.

use twisted_tower::{
    base::Px,
    campaign::{Availability, Bag, Town, uses_of},
    content::{Id, Recipe, Resource, Row, Shop, Stat},
    input::Devices,
};

use crate::common::driver::*;

fn rich() -> (Town, Bag) {
    let (mut town, mut bag) = (Town::default(), Bag::default());
    town.gold = 100_000;
    Id::<Resource>::all().for_each(|resource| bag.add(resource, 100));
    (town, bag)
}

fn recipe(id: &str) -> Id<Recipe> {
    Id::find(id).unwrap()
}

#[test]
fn recipes_fill_every_shop_and_tier_and_use_every_resource() {
    let recipes = Recipe::rows();
    assert!(
        recipes.len() >= 24
            && recipes.iter().filter(|recipe| recipe.gives.lasts()).count() * 2 > recipes.len()
    );
    assert!(Shop::ALL.iter().all(|&shop| (1..=3).all(|tier| recipes.iter().any(|it| (
        it.shop, it.tier
    ) == (
        shop, tier
    )))));
    assert!(Id::<Resource>::all().all(|resource| !uses_of(resource).is_empty()));
}

#[test]
fn everything_can_be_made_in_order_and_the_shops_grow() {
    let (mut town, mut bag) = rich();
    assert_eq!(town.availability(recipe("elixir"), &bag), Availability::NeedsTier);
    for recipe in Id::<Recipe>::all() {
        assert!(town.craft(recipe, &mut bag), "{recipe:?}");
        assert_eq!(town.craft(recipe, &mut bag), !recipe.gives.lasts(), "{recipe:?}");
    }
    assert_eq!(Shop::ALL.map(|shop| town.tier(shop)), [3; 4]);
    let hero = town.outfit(1);
    assert_eq!(
        (hero.hp, hero.draughts, hero.pack.len(), hero.weapon.bonuses.len()),
        (120, 4, 3, 2)
    );
    assert_eq!(
        (town.weapons().len(), town.spells().len(), hero.spells[1]),
        (6, 6, Id::find("fireball"))
    );
    assert!(hero.stat(Stat::Armour) >= 18);
    assert!(
        town.craft(recipe("reroll"), &mut bag)
            && town.runes.iter().all(|rune| !hero.weapon.bonuses.contains(rune))
    );
}

#[test]
fn a_recipe_takes_exactly_its_price_or_nothing() {
    let (mut town, mut bag, dust) =
        (Town::default(), Bag::default(), Id::find("grave_dust").unwrap());
    bag.add(dust, 4);
    bag.add(Id::find("rusted_scrap").unwrap(), 1);
    town.gold = 19;
    assert!(!town.craft(recipe("whetstone"), &mut bag) && bag.count(dust) == 4);
    town.gold = 25;
    assert!(town.craft(recipe("whetstone"), &mut bag));
    assert_eq!((town.gold, Vec::from_iter(bag.contents())), (5, vec![(dust, 1)]));
}

#[test]
fn a_player_walks_to_the_smith_forges_a_dagger_and_climbs_with_it() {
    let home = tempfile::tempdir().unwrap();
    let mut game = start(home.path(), None);
    (game.profile().town, game.profile().bag) = rich();
    tap(&mut game, "Down Enter");
    hold(&mut game, &["Left"], 55);
    tap(&mut game, "E Enter Enter Escape");
    hold(&mut game, &["Right"], 58);
    tap(&mut game, "E Left Enter");
    assert_eq!(game.world().unwrap().first_player().character.weapon.class.as_str(), "dagger");
}

#[test]
fn a_click_beside_a_door_walks_there_and_a_click_on_it_goes_in() {
    for (beside_px, goes_in) in [(40, false), (10, true)] {
        let home = tempfile::tempdir().unwrap();
        let mut game = start(home.path(), None);
        tap(&mut game, "Down Enter");
        let mouse = Px::new(427 / 2 + beside_px, 150);
        frame(
            &mut game,
            Devices { mouse, pressed: named(&["MouseLeft"]), ..Devices::default() },
            FRAME,
        );
        hold(&mut game, &[], 30);
        // The first Enter sets out if the door is open, and otherwise only opens it.
        tap(&mut game, "Enter");
        assert_eq!(is_running(&mut game), goes_in);
    }
}
