//! The tables hang together.

use twisted_tower::content::*;

#[test]
fn the_built_in_tables_load() {
    assert_eq!(load_tables().map_err(|error| error.to_string()), Ok(()));
}

/// What loading says once the first `from` in a table has become `to`.
fn refusal<T: Row>(from: &str, to: &str) -> String {
    let text = asset_text(T::table().file);
    assert!(text.contains(from), "{from}");
    T::table().try_text(&text.replacen(from, to, 1)).unwrap_err().to_string()
}

fn assert_says(message: String, words: &[&str]) {
    assert!(words.iter().all(|word| message.contains(word)), "{message}");
}

#[test]
fn a_refusal_names_the_file_the_line_the_entry_and_the_cause() {
    let text = asset_text("tables/spells.ron");
    let line = 1 + text.lines().position(|line| line.contains(r#"Launch("fireball")"#)).unwrap();
    assert_eq!(
        refusal::<Spell>(r#"Launch("fireball")"#, r#"Launch("banana")"#),
        format!(
            r#"assets/tables/spells.ron:{line}: "fireball": there is no "banana" in tables/strikes.ron"#
        )
    );
    assert_eq!(
        refusal::<Ailment>("pulse_ticks: 60", "pulse_ticks: 0"),
        r#"assets/tables/ailments.ron:3: "poison": `pulse_ticks` is 0, and must be from 1 to 360"#
    );
}

#[test]
fn a_missing_or_repeated_id_is_refused() {
    assert_says(refusal::<Spell>("spell/quake", "spell/quack"), &["\"quake\"", "spell/quack"]);
    assert_says(
        refusal::<StrikeKind>(r#"sound: "stab""#, r#"sound: "stub""#),
        &["\"stab\"", "stub"],
    );
    assert_says(
        refusal::<EnemyKind>("ghoul_hide", "cheese"),
        &["\"ghoul\"", "cheese", "resources.ron"],
    );
    assert_says(refusal::<EnemyKind>("\"desert\"", "\"dessert\""), &["\"rattler\"", "dessert"]);
    assert_says(
        refusal::<EnemyKind>("sprites: \"bat\"", "sprites: \"bot\""),
        &["\"bat\"", "bot/idle"],
    );
    assert_says(refusal::<Boon>("color: 'E'", "color: '?'"), &["\"ward\"", "'?'", "palette"]);
    assert_says(
        refusal::<Perk>("id: \"might\"", "id: \"grit\""),
        &["\"grit\"", "an earlier entry"],
    );
    assert_says(refusal::<Perk>("id: \"might\",", ""), &["\"Might\"", "needs an `id`"]);
    assert_says(refusal::<Perk>("gives:", "gifts:"), &["\"vigour\"", "gifts"]);
}

#[test]
fn a_value_that_would_break_play_is_refused() {
    assert_says(
        refusal::<Bonus>("chance_percent: 100", "chance_percent: 101"),
        &["bonuses.ron", "`chance_percent` is 101"],
    );
    assert_says(
        refusal::<Spell>("cooldown: 6", "cooldown: 0"),
        &["\"thunderstream\"", "`cooldown` is 0"],
    );
    assert_says(
        refusal::<Spell>("{damage}% spell", "{dmg}% spell"),
        &["\"thunderstream\"", "{dmg}"],
    );
    assert_says(
        refusal::<WeaponClass>("windup: 2,", "windup: 0,"),
        &["\"dagger\"", "`windup` is 0"],
    );
    assert_says(
        refusal::<Boon>("(AttackSpeed, 45)", "(AttackSpeed, -100)"),
        &["\"frenzy\"", "`AttackSpeed` is -100"],
    );
    assert_says(refusal::<TwistedRule>("Every(300", "Every(0"), &["\"brimstone\"", "`Every` is 0"]);
    assert_says(
        refusal::<StrikeKind>(
            r#"[Launch("explosion")]"#,
            r#"[Volley("star", 12), Volley("fireball", 12), Volley("meteor", 12), Line("cut", 12)]"#,
        ),
        &["\"fireball\"", "over 64 strikes"],
    );
    assert_says(refusal::<EnemyKind>("hp: 30", "hp: 0"), &["\"rattler\"", "`hp` is 0"]);
    assert_says(
        refusal::<EnemyKind>("size_px: (12, 24)", "size_px: (17, 24)"),
        &["\"rattler\"", "standing place"],
    );
    assert_says(refusal::<EnemyKind>("Leap(1180)", "Leap(0)"), &["\"ghoul\"", "`Leap` is 0"]);
    assert_says(refusal::<EnemyKind>("WindUp(28), ", ""), &["\"rattler\"", "begin with a WindUp"]);
    assert_says(refusal::<EnemyKind>("WindUp(28)", "WindUp(3)"), &["\"rattler\"", "`WindUp` is 3"]);
    assert_says(refusal::<EnemyKind>("[Climbs]", "[Lurking]"), &["\"rattler\"", "`hidden`"]);
    assert_says(
        refusal::<EnemyKind>(r#""stag", themes: ["forest"]"#, r#""stag", themes: ["swamp"]"#),
        &["leg 4 has two guardians in one theme"],
    );
    assert_says(refusal::<EnemyKind>("is_bait: true, ", ""), &["\"stag\"", "`is_bait`"]);
    assert_says(
        refusal::<Encounter>("Health(35)", "Health(100)"),
        &["\"cursed_chest\"", "`Health` is 100"],
    );
    assert_says(
        refusal::<Folk>("Bring me ore", "{killer}"),
        &["\"smith\"", "cannot fill the blank"],
    );
    assert_says(
        refusal::<Hero>(r#"sprites: "automaton""#, r#"sprites: "king""#),
        &["\"automaton\"", "no twin"],
    );
    assert_says(
        Potion::table().try_text("[]").unwrap_err().to_string(),
        &["potions.ron", "at least one"],
    );
}

#[test]
fn the_rules_of_the_tower_and_the_island_are_checked_too() {
    let rules =
        asset_text("tables/rules.ron").replace("item_drop_percent: 5", "item_drop_percent: 101");
    assert_says(
        RULES.try_text(&rules).unwrap_err().to_string(),
        &["rules.ron", "`item_drop_percent` is 101"],
    );
    let island = asset_text("tables/island.ron").replace("twist_every: 12", "twist_every: 0");
    assert_says(
        ISLAND.try_text(&island).unwrap_err().to_string(),
        &["island.ron", "`twist_every` is 0"],
    );
}

#[test]
fn a_colour_that_is_not_in_the_palette_is_refused_in_each_table_that_has_colours() {
    fn with_bad_colour<T: Row>() -> String {
        let text = asset_text(T::table().file);
        let first = &text[text.find("color: '").unwrap()..][.."color: 'E'".len()];
        refusal::<T>(first, "color: '?'")
    }
    let refusals = [
        with_bad_colour::<StrikeKind>(),
        with_bad_colour::<Spell>(),
        with_bad_colour::<Ailment>(),
        with_bad_colour::<Boon>(),
        with_bad_colour::<Rarity>(),
    ];
    refusals.into_iter().for_each(|message| assert_says(message, &["'?'", "palette"]));
}

#[test]
fn a_bonus_tells_its_own_chance_and_amount_and_the_damage_of_what_it_launches() {
    for bonus in Bonus::rows() {
        let text = bonus.description();
        let told =
            Vec::from_iter(text.split(|it: char| !it.is_ascii_digit()).flat_map(str::parse::<i32>));
        let owed = match &bonus.gives {
            Gift::Stat(_, amount) => vec![*amount],
            Gift::On { chance_percent, effects, .. } => {
                let damage = effects.iter().filter_map(|effect| match effect {
                    Effect::Launch(it) | Effect::BothWays(it) | Effect::Volley(it, _) => {
                        Some(it.damage_percent).filter(|&damage| damage > 0)
                    }
                    _ => None,
                });
                damage.chain(Some(*chance_percent as i32).filter(|&it| it < 100)).collect()
            }
        };
        let is_whole = !told.is_empty() && !text.contains('{');
        assert!(is_whole && owed.iter().all(|it| told.contains(it)), "{text}: {owed:?}");
    }
}
