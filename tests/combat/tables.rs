//! The tables hang together.

use twisted_tower::{campaign::sources_of, content::*, render::Color};

#[test]
fn there_is_as_much_as_the_game_promises() {
    let spells = |is_offensive| {
        Spell::rows().iter().filter(|spell| spell.is_offensive == is_offensive).count()
    };
    let fighting =
        Bonus::rows().iter().filter(|bonus| matches!(bonus.gives, Gift::On { .. })).count();
    assert!(WeaponClass::rows().len() == 6 && Bonus::rows().len() >= 24 && fighting >= 12);
    assert!(
        spells(true) >= 7
            && spells(false) >= 5
            && EnemyKind::rows().len() >= 24
            && Resource::rows().len() >= 16
    );
}

#[test]
fn a_row_that_names_what_does_not_exist_is_refused() {
    let error = |text| ron::from_str::<Effect>(text).unwrap_err().to_string();
    assert!(error(r#"Launch("banana")"#).contains(r#"there is no "banana" in tables/strikes.ron"#));
    assert!(error("Teleport(3)").contains("Teleport"));
    assert!(ron::from_str::<Drops>(r#"[("cheese", 5)]"#).is_err());
}

#[test]
fn every_table_loads_and_uses_the_palette() {
    let glows = StrikeKind::rows()
        .iter()
        .filter_map(|strike| strike.glow)
        .chain(Spell::rows().iter().map(|spell| spell.glow));
    let letters = (glows.map(|glow| glow.color))
        .chain(Ailment::rows().iter().map(|row| row.color))
        .chain(Boon::rows().iter().map(|row| row.color))
        .chain(Rarity::rows().iter().map(|row| row.color));
    assert!(letters.map(Color::of).all(|color| color.0[3] == 255));
    assert!(!ArmourKind::rows().is_empty() && Perk::rows().len() >= 3);

    let themes = EnemyKind::rows()
        .iter()
        .flat_map(|row| &row.themes)
        .chain(NodeKind::rows().iter().flat_map(|row| &row.themes));
    assert!(themes.into_iter().all(|theme| Theme::named(theme).is_some()));
}

#[test]
fn every_enemy_has_its_animations_and_fits_a_standing_place() {
    for kind in EnemyKind::rows() {
        assert!(kind.sprites.hidden.is_some() || !kind.is(Trait::Lurking), "{}", kind.id);
        assert!(kind.sprites.block.is_some() || !kind.is(Trait::Shielded), "{}", kind.id);
        assert!(kind.is_guardian() || kind.size_px.0 <= 16 && kind.size_px.1 <= 32, "{}", kind.id);
    }
}

#[test]
fn every_description_has_its_numbers_and_every_resource_a_source() {
    let bonuses = Bonus::rows().iter().map(Bonus::description);
    let spells =
        Spell::rows().iter().map(|spell| Effect::describe(&spell.effects, &spell.description));
    let potions =
        Potion::rows().iter().map(|potion| Effect::describe(&potion.effects, &potion.description));
    for text in bonuses.clone().chain(spells).chain(potions) {
        assert!(!text.contains('{'), "{text}");
    }
    assert!(bonuses.into_iter().all(|text| text.contains(|letter: char| letter.is_ascii_digit())));
    assert!(Id::all().all(|resource| !sources_of(resource).is_empty()));
}
