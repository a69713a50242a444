//! `twisted-tower codex`: lists the game's content, from the tables that the game plays by.

use std::io::Write;

use serde_json::{Value, json};

use super::{CliError, Outcome};
use crate::{
    campaign::sources_of,
    content::{
        Affix, ArmourKind, Bonus, Effect, Element, Encounter, EnemyKind, FoundMove, Hero, Id, Perk,
        Potion, Reaction, Recipe, Relic, Resource, Row, Spell, Stat, TwistedRule, WeaponClass,
    },
};

#[derive(clap::Args)]
pub struct Codex {
    /// Print it as JSON
    #[arg(long)]
    json: bool,
}

struct Entry {
    id: &'static str,
    name: String,
    description: String,
}

impl Codex {
    pub(super) fn run(&self, out: &mut impl Write) -> Result<Outcome, CliError> {
        if self.json {
            let entry = |entry: &Entry| json!({"id": entry.id, "name": entry.name, "description": entry.description});
            let lists = chapters()
                .into_iter()
                .map(|(title, entries)| (title, Value::from_iter(entries.iter().map(entry))));
            writeln!(out, "{}", Value::from_iter(lists))?;
            return Ok(Outcome::Fine);
        }
        for (title, entries) in chapters().into_iter().filter(|(_, entries)| !entries.is_empty()) {
            writeln!(out, "{} ({})", title.to_uppercase(), entries.len())?;
            for Entry { name, description, .. } in entries {
                writeln!(out, "  {name:<21} {description}")?;
            }
            writeln!(out)?;
        }
        Ok(Outcome::Fine)
    }
}

fn chapters() -> Vec<(&'static str, Vec<Entry>)> {
    let element = |element: Option<Element>| {
        element.map_or(String::new(), |element| format!(", {element:?}"))
    };
    let stats = |gives: &[(Stat, i32)]| Stat::describe_all(gives.iter().copied());
    let creatures = listed::<EnemyKind>(|it| {
        (
            it.name.clone(),
            format!(
                "{} HP, {} damage{}. {}",
                it.hp,
                it.damage,
                element(it.element),
                it.description
            ),
        )
    });
    let (guardians, enemies) = creatures
        .into_iter()
        .partition(|entry| Id::<EnemyKind>::find(entry.id).is_some_and(|kind| kind.is_guardian()));
    vec![
        (
            "weapons",
            listed::<WeaponClass>(|it| {
                (
                    it.name.clone(),
                    format!(
                        "{} damage. {} Held: {}",
                        it.damage, it.description, it.special_description
                    ),
                )
            }),
        ),
        ("bonuses", listed::<Bonus>(|it| (it.name.clone(), it.description()))),
        (
            "spells",
            listed::<Spell>(|it| {
                (
                    it.name.clone(),
                    format!(
                        "{} MP{}. {}",
                        it.mp,
                        element(it.element),
                        Effect::describe(&it.effects, &it.description)
                    ),
                )
            }),
        ),
        ("armour", listed::<ArmourKind>(|it| (it.name.clone(), stats(&it.gives)))),
        (
            "potions",
            listed::<Potion>(|it| {
                (it.name.clone(), Effect::describe(&it.effects, &it.description))
            }),
        ),
        (
            "relics",
            listed::<Relic>(|it| {
                let curse = it.curse().map_or(String::new(), |curse| format!(" {curse}."));
                let great = if it.is_great { " A great relic." } else { "" };
                (it.name.clone(), format!("{:?} {}.{curse}{great}", it.families, it.describe(None)))
            }),
        ),
        (
            "reactions",
            listed::<Reaction>(|it| {
                (it.name.clone(), Effect::describe(&it.effects, &it.description))
            }),
        ),
        (
            "moves",
            Vec::from(FoundMove::ALL.map(|it| Entry {
                id: it.id(),
                name: it.name().to_owned(),
                description: format!("{}.", it.description()),
            })),
        ),
        ("perks", listed::<Perk>(|it| (it.name.clone(), stats(&it.gives)))),
        (
            "rules",
            listed::<TwistedRule>(|it| {
                (it.name.clone(), format!("{} {}.", it.description, it.reward()))
            }),
        ),
        ("enemies", enemies),
        (
            "affixes",
            listed::<Affix>(|it| (it.name.clone(), Effect::describe(&it.effects, &it.description))),
        ),
        ("guardians", guardians),
        (
            "events",
            listed::<Encounter>(|it| {
                (
                    it.name.clone(),
                    Vec::from_iter(it.choices.iter().map(|it| it.describe(1))).join(" "),
                )
            }),
        ),
        ("heroes", listed::<Hero>(|it| (it.name.clone(), it.describe()))),
        (
            "resources",
            listed::<Resource>(|it| {
                let (rarity, sources) = (&it.rarity.name, sources_of(it).join(", "));
                (it.name.clone(), format!("{rarity}{}. From: {sources}.", element(it.element)))
            }),
        ),
        (
            "recipes",
            listed::<Recipe>(|it| {
                let needs =
                    it.needs.iter().map(|(resource, count)| format!("{count} {}", resource.name));
                let needs =
                    Vec::from_iter(needs.chain((it.gold > 0).then(|| format!("{} gold", it.gold))))
                        .join(", ");
                (
                    it.name.clone(),
                    format!(
                        "{:?}, tier {}. {}. Needs {needs}.",
                        it.shop,
                        it.tier,
                        it.gives.describe()
                    ),
                )
            }),
        ),
    ]
}

fn listed<T: Row>(words: impl Fn(Id<T>) -> (String, String)) -> Vec<Entry> {
    let entry = |id: Id<T>| {
        let (name, description) = words(id);
        Entry { id: id.as_str(), name, description }
    };
    Id::all().map(entry).collect()
}
