//! Every row of the tables can be met in play.

use std::collections::BTreeSet;

use twisted_tower::{
    Floor,
    base::Side,
    campaign::sources_of,
    content::*,
    dungeon::{FeatureKind, FloorKind, Library},
    motion::Action::Interact,
    sim::{Enemy, Event, Item, Loot, PropKind},
};

use super::scene::Scene;

fn ids<T: Row>() -> BTreeSet<&'static str> {
    Id::<T>::all().map(Id::as_str).collect()
}

fn all_effects() -> impl Iterator<Item = &'static Effect> {
    let attacks = EnemyKind::rows().iter().flat_map(|kind| &kind.attacks);
    let blows = attacks.flat_map(|attack| &attack.steps).flat_map(|step| match step {
        AttackStep::Strike { effects, .. } => &effects[..],
        _ => &[],
    });
    let bonuses = Bonus::rows().iter().flat_map(|bonus| match &bonus.gives {
        Gift::On { effects, .. } => &effects[..],
        Gift::Stat(..) => &[],
    });
    let rules = burdens().flat_map(|burden| match burden {
        Burden::OnDeath(effects) | Burden::Every(_, effects) => &effects[..],
        _ => &[],
    });
    let spells = Spell::rows().iter().flat_map(|spell| &spell.effects);
    let potions = Potion::rows().iter().flat_map(|potion| &potion.effects);
    let ends = StrikeKind::rows().iter().flat_map(|it| it.on_end.iter().chain(&it.if_lit));
    let deaths = EnemyKind::rows().iter().flat_map(|kind| &kind.on_death);
    let affixes = Affix::rows().iter().flat_map(|affix| &affix.effects);
    let relics = Relic::rows().iter().flat_map(|relic| &relic.effects);
    let reactions = Reaction::rows().iter().flat_map(|reaction| &reaction.effects);
    let guardians = EnemyKind::rows().iter().flat_map(|kind| &kind.guardian);
    blows
        .chain(guardians.flat_map(|it| it.ploy.iter().chain(&it.backfire)))
        .chain(relics)
        .chain(reactions)
        .chain(bonuses)
        .chain(rules)
        .chain(spells)
        .chain(potions)
        .chain(&RULES.slam)
        .chain(ends)
        .chain(deaths)
        .chain(affixes)
}

fn choices() -> impl Iterator<Item = &'static Choice> {
    Encounter::rows().iter().flat_map(|it| &it.choices)
}

fn burdens() -> impl Iterator<Item = &'static Burden> {
    TwistedRule::rows().iter().flat_map(|rule| &rule.burdens)
}

#[test]
fn chests_hold_every_class_bonus_rarity_armour_potion_and_spell() {
    let mut scene = Scene::hall();
    let mut found: [BTreeSet<&str>; 6] = Default::default();
    let [classes, bonuses, rarities, armour, potions, spells] = &mut found;
    spells.insert(RULES.first_spell.as_str());
    for _ in 0..1500 {
        let start = scene.world.level().start;
        scene.world.add_prop(PropKind::Chest { is_secret: false }, start);
        match &scene.tap(Interact, 1).world.finds()[0].item {
            Item::Weapon(weapon) => {
                classes.insert(weapon.class.as_str());
                rarities.insert(weapon.rarity.as_str());
                bonuses.extend(weapon.bonuses.iter().map(|bonus| bonus.as_str()));
                assert!(weapon.class.is_melee || weapon.bonuses.iter().all(|it| !it.melee_only));
            }
            Item::Armour(it) => _ = armour.insert(it.kind.as_str()),
            Item::Potion(it) => _ = potions.insert(it.as_str()),
            Item::Tome(it) => _ = spells.insert(it.as_str()),
        }
        scene.world.clear_spoils();
    }
    let all = [
        ids::<WeaponClass>(),
        ids::<Bonus>(),
        ids::<Rarity>(),
        ids::<ArmourKind>(),
        ids::<Potion>(),
        ids::<Spell>(),
    ];
    assert_eq!(found, all);
}

#[test]
fn every_enemy_and_node_stands_on_some_floor_or_is_called_to_one() {
    let (mut enemies, mut nodes) = (BTreeSet::new(), BTreeSet::new());
    for (theme, depth) in Theme::all().iter().flat_map(|it| DEPTHS.map(move |depth| (it, depth))) {
        let is_lair =
            guardian_at(depth, theme).is_some_and(|it| it.home_theme().name == theme.name);
        let kind = if is_lair { FloorKind::Guardian } else { FloorKind::Floor };
        let floor = Floor::build_as(kind, Library::built_in(), &1.into(), depth, theme).unwrap();
        for feature in floor.features() {
            match feature.kind {
                FeatureKind::Enemy(spawn) => _ = enemies.insert(spawn.kind.as_str()),
                FeatureKind::Node(node) => _ = nodes.insert(node.as_str()),
                _ => {}
            }
        }
    }
    enemies.extend(all_effects().filter_map(|effect| match effect {
        Effect::Summon(kind, _) => Some(kind.as_str()),
        _ => None,
    }));
    enemies.extend(choices().flat_map(|it| &it.costs).filter_map(|cost| match cost {
        Cost::Fight(Foes::Named(kind, _)) => Some(kind.as_str()),
        _ => None,
    }));
    enemies.extend(burdens().filter_map(|burden| match burden {
        Burden::Pursuer(kind) => Some(kind.as_str()),
        _ => None,
    }));
    assert_eq!((enemies, nodes), (ids::<EnemyKind>(), ids::<NodeKind>()));
}

#[test]
fn every_strike_is_launched_by_something() {
    let swings = WeaponClass::rows().iter().flat_map(WeaponClass::swings);
    let launched = all_effects()
        .chain(swings.clone().flat_map(|swing| &swing.also))
        .filter_map(|it| Some(it.launched()?.0));
    let used = swings.map(|swing| swing.strike).chain(launched).map(Id::as_str);
    assert_eq!(BTreeSet::from_iter(used), ids::<StrikeKind>());
}

#[test]
fn every_resource_has_a_source_and_every_enemy_drops_what_it_lists() {
    assert!(Id::all().all(|resource| !sources_of(resource).is_empty()));
    for kind in Id::<EnemyKind>::all() {
        let mut scene = Scene::hall();
        for _ in 0..150 {
            let mut slain =
                Enemy::new(kind, scene.world.level().start.floor(), Side::Left, 1, false);
            slain.hp = 0;
            scene.world.add_enemy(slain);
            scene.wait(1).world.clear_spoils();
        }
        let dropped = scene.events.iter().filter_map(|event| match event {
            Event::Dropped(Loot::Resource(resource)) => Some(resource.as_str()),
            _ => None,
        });
        let listed = kind.drops.iter().map(|(resource, _)| resource.as_str());
        assert_eq!(BTreeSet::from_iter(dropped), BTreeSet::from_iter(listed), "{kind:?}");
    }
}
