//! Format 1, which the first release wrote, and its migration. It is only ever read.

use std::collections::BTreeSet;

use ron::value::RawValue;
use serde::{Deserialize, de::IgnoredAny};

use super::{shared::*, text::is_whole, v2};

pub const VERSION: u64 = 1;

#[derive(Deserialize)]
struct File<'text> {
    checksum: u64,
    #[serde(borrow)]
    profile: &'text RawValue,
}

#[derive(Deserialize)]
struct Profile<'text> {
    bag: Bag,
    town: Town,
    records: Records,
    hints_shown: BTreeSet<String>,
    graves: Vec<Grave>,
    run: Option<Run>,
    #[serde(borrow, default, deserialize_with = "present")]
    island: Option<&'text RawValue>,
    #[serde(default)]
    storm: Option<Run>,
}

fn present<'de, D: serde::Deserializer<'de>>(from: D) -> Result<Option<&'de RawValue>, D::Error> {
    Deserialize::deserialize(from).map(Some)
}

/// Until the first visit, format 1 holds an island of seed 0 that only counts turns.
#[derive(Deserialize)]
struct Visit {
    is_discovered: bool,
    turns_left: u32,
}

#[derive(Deserialize)]
struct Run {
    world: World,
    tally: Tally,
    #[serde(default)]
    route: Option<(Route, usize)>,
    #[serde(default)]
    camp: Option<Place>,
}

#[derive(Deserialize)]
struct World {
    seed: String,
    depth: u32,
    #[serde(default = "ordinary")]
    kind: FloorKind,
    theme: String,
    terrain: Vec<String>,
    start: Place,
    exit: Place,
    torches: Vec<Place>,
    reachable: Vec<Place>,
    hero: Hero,
    character: Character,
    horde: Horde,
    props: Vec<Prop>,
    pickups: Vec<Pickup>,
    finds: Vec<Find>,
    #[serde(default)]
    trodden: Vec<Trodden>,
    explored: Grid<bool>,
    fights: Vec<Place>,
    tick: u32,
    /// A run that ends in death is never saved, so any outcome is leaving.
    outcome: Option<IgnoredAny>,
    is_disturbed: bool,
}

fn ordinary() -> FloorKind {
    FloorKind::Floor
}

#[derive(Deserialize)]
struct Hero {
    body: Body,
    safe_ground: Place,
    ailments: Ailments,
    spiked: u32,
    cooldowns: [u32; 2],
}

#[derive(Deserialize)]
struct Ailments(Vec<Ailment>);

#[derive(Deserialize)]
struct Horde {
    awake: Vec<Enemy>,
    asleep: Grid<Vec<Enemy>>,
}

#[derive(Deserialize)]
struct Enemy {
    serial: u32,
    kind: String,
    is_elite: bool,
    feet: Point,
    facing: Side,
    hp: i32,
    max_hp: i32,
    mind: Mind,
    ailments: Ailments,
    post: Option<Place>,
    home: Place,
    power: i32,
}

#[derive(Deserialize)]
enum Mind {
    Hidden,
    Resting,
    Roaming,
    Chasing,
    WindingUp,
    Attacking,
    Recovering,
    Staggered,
}

/// `None` if it is damaged. It has one checksum, so that is all or nothing.
pub fn read(text: &str) -> Option<v2::Save> {
    let file: File = ron::from_str(text).ok()?;
    let whole = Some(file.profile).filter(|profile| is_whole(profile.get_ron(), file.checksum))?;
    let Profile { bag, town, records, hints_shown, graves, run, island, storm } =
        whole.into_rust().ok()?;
    Some(v2::Save {
        recording: None,
        town: Some(v2::Home {
            bag,
            town,
            records,
            hints_shown,
            graves,
            hero: None,
            chronicle: Default::default(),
        }),
        island: island.map(migrate_island).transpose().ok()?,
        climb: run.map(migrate_run),
        storm: storm.map(migrate_run),
    })
}

fn migrate_island(island: &RawValue) -> ron::error::SpannedResult<v2::IslandPart> {
    Ok(match island.into_rust()? {
        Visit { is_discovered: true, .. } => v2::IslandPart::Visited(island.into_rust()?),
        Visit { turns_left, .. } => v2::IslandPart::Unvisited { turns_left },
    })
}

fn migrate_run(Run { world, tally, route, camp }: Run) -> v2::Run {
    let World { hero, horde: Horde { awake: mut enemies, asleep }, explored, .. } = world;
    enemies.extend(asleep.items.into_iter().flatten());
    enemies.sort_by_key(|enemy| enemy.serial);
    let cells = (0..explored.height).flat_map(|row| (0..explored.width).map(move |x| (x, row)));
    let hero = v2::Hero {
        body: hero.body,
        safe_ground: hero.safe_ground,
        is_spiked: hero.spiked > 0,
        cooldowns: hero.cooldowns,
        ailments: hero.ailments.0,
        character: world.character,
        relics: Vec::new(),
        moves: Vec::new(),
        move_finds: 0,
        rare_finds: 0,
        kind: None,
        favours: Vec::new(),
        is_away: false,
    };
    v2::Run {
        tally,
        route,
        turning_nodes: Vec::new(),
        storming: camp,
        seed: world.seed,
        depth: world.depth,
        kind: world.kind,
        theme: world.theme,
        terrain: world.terrain,
        machines: Vec::new(),
        drum: None,
        start: world.start,
        exit: world.exit,
        torches: world.torches,
        reachable: world.reachable,
        explored: cells
            .zip(explored.items)
            .filter_map(|(cell, seen)| seen.then_some(cell))
            .collect(),
        foreseen: Vec::new(),
        fights: world.fights,
        trodden: world.trodden,
        tick: world.tick,
        is_disturbed: world.is_disturbed,
        has_left: world.outcome.is_some(),
        heroes: vec![hero],
        foes: enemies.into_iter().map(migrate_enemy).collect(),
        props: world.props,
        events: Vec::new(),
        pickups: world.pickups,
        finds: world.finds,
        snapshot: None,
    }
}

fn migrate_enemy(enemy: Enemy) -> v2::Foe {
    let Enemy {
        kind, is_elite, feet, facing, hp, max_hp, mind, ailments, post, home, power, ..
    } = enemy;
    let mood = match mind {
        Mind::Hidden => v2::Mood::Hidden,
        Mind::Resting | Mind::Roaming => v2::Mood::Calm,
        _ => v2::Mood::Fighting,
    };
    v2::Foe {
        kind,
        is_elite,
        affix: None,
        stolen: 0,
        is_ally: false,
        feet,
        facing,
        hp,
        max_hp,
        power,
        mood,
        home,
        post,
        stake: None,
        ailments: ailments.0,
    }
}
