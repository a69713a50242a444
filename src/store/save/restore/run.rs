//! A run, and the floor that it is on.

use super::{
    bag,
    character::{character, item},
    places,
};
use crate::{
    base::{Area, Direction, Grid, Openings, Point, Sub, TilePos},
    campaign::{Run, Tally},
    content::{FoundMove, Kit, Part, PartKind, Terrain, Theme},
    dungeon::{COLUMNS, Drum, Node, ROWS, Ring, Route, Setting, Winch},
    motion::Body,
    sim::{
        Ailments, Ambush, Case, Enemy, EnemyState, Find, LevelPlan, Loot, Machine, Pickup, Player,
        PlayerId, Prop, PropKind, Rings, SavedFloor, Stake, Team, Trodden, WinchStand, World,
    },
    store::{
        RULES_HASH,
        save::{Missing, v2},
    },
};

/// `None` if no theme has rooms of its floor's size any more.
pub fn run(saved: v2::Run, missing: &Missing) -> Option<Run> {
    let terrain = Terrain::from_rows(&saved.terrain);
    let theme = missing.noted(&saved.theme, Theme::named(&saved.theme));
    let trodden = |v2::Trodden { at, is_ledge, since }| Trodden { at: at.into(), is_ledge, since };
    let pickup = |it: v2::Pickup| {
        Some(Pickup {
            loot: loot(it.loot, missing)?,
            at: point(it.at),
            velocity: Point::ZERO,
            age: 0,
        })
    };
    let find = |it: v2::Find| {
        let lying = Find::lying(item(it.item, missing)?, it.place.into(), it.price);
        Some(Find { owner: it.owner.map(PlayerId), ..lying })
    };
    let plan = LevelPlan {
        seed: saved.seed.as_str().into(),
        depth: saved.depth,
        kind: saved.kind.into(),
        theme: theme.or_else(|| Theme::all().iter().find(|theme| fits(theme, &terrain)))?,
        start: saved.start.into(),
        exit: saved.exit.into(),
        torches: places(saved.torches),
        reachable: places(saved.reachable),
    };
    let machines =
        saved.machines.into_iter().map(|it| machine(it, plan.theme.kit, missing)).collect();
    let events = saved.events.into_iter().filter_map(|v2::Event { kind, place, used_at }| {
        Some(Prop {
            kind: PropKind::Encounter(missing.find(&kind)?),
            place: place.into(),
            blows: 0,
            used_at,
        })
    });
    let mut world = World::resume(SavedFloor {
        machines,
        rings: saved.drum.map(rings),
        plan,
        terrain,
        explored: places(saved.explored),
        foreseen: places(saved.foreseen),
        fights: places(saved.fights),
        trodden: saved.trodden.into_iter().map(trodden).collect(),
        tick: saved.tick,
        is_disturbed: saved.is_disturbed,
        has_left: saved.has_left,
        players: saved.heroes.into_iter().map(|it| hero(it, missing)).collect(),
        enemies: saved.foes.into_iter().filter_map(|it| enemy(it, missing)).collect(),
        props: saved.props.into_iter().filter_map(|it| prop(it, missing)).chain(events).collect(),
        pickups: saved.pickups.into_iter().filter_map(pickup).collect(),
        finds: saved.finds.into_iter().filter_map(find).collect(),
    });
    let own_snapshot = saved.snapshot.filter(|snapshot| snapshot.rules == RULES_HASH);
    if let Some(snapshot) = own_snapshot.and_then(|snapshot| snapshot.state.into_rust().ok()) {
        world = world.with_snapshot(snapshot);
    }
    let v2::Tally { ticks, kills, gathered } = saved.tally;
    Some(Run::resume(
        world,
        Tally { ticks, kills, gathered: bag(gathered, missing) },
        saved.route.map(|(own, here)| (route(own, &saved.turning_nodes, missing), here)),
        saved.storming.map(Into::into),
    ))
}

/// Whether the terrain is a whole number of the theme's cells, and no more than a floor has.
fn fits(theme: &Theme, terrain: &Terrain) -> bool {
    let (width, height) = theme.kit.size();
    [(terrain.width(), width, COLUMNS), (terrain.height(), height, ROWS)]
        .iter()
        .all(|(length, cell, most)| length % cell == 0 && length / cell <= *most)
}

fn rings(v2::Drum { rooms, rings, winches, vault }: v2::Drum) -> Rings {
    let mut cells = Grid::filled(COLUMNS, ROWS, Openings::NONE);
    for (room, letters) in rooms {
        let opens = |way: &Direction| letters.contains(v2::OPENING_LETTERS[*way as usize]);
        cells[TilePos::from(room)] = Direction::ALL.into_iter().filter(opens).collect();
    }
    let setting = rings.iter().fold(Setting::default(), |all, it| all.with(it.row, it.rests_at));
    let mut drum = Drum::of(&cells);
    drum.rings = rings.into_iter().map(|it| Ring { row: it.row, stops: it.stops }).collect();
    drum.winches = winches.iter().map(|it| Winch { room: it.room.into(), ring: it.ring }).collect();
    drum.vault = vault.map(Into::into);
    let stands = winches.iter().map(|it| WinchStand { place: it.place.into(), is_lit: it.is_lit });
    Rings { drum, setting, stands: stands.collect() }
}

fn machine(saved: v2::Machine, kit: Kit, missing: &Missing) -> Machine {
    let part = |saved: &v2::Part| {
        let (kind, drawn) = match &saved.kind {
            v2::PartKind::Swap { once, rows } => {
                (PartKind::Swap { once: *once }, vec![Grid::of_lines(rows, '#')])
            }
            v2::PartKind::Wheel { toward } => {
                (PartKind::Wheel { toward: (*toward).into() }, Vec::new())
            }
            v2::PartKind::Chance => (PartKind::Chance, Vec::new()),
            v2::PartKind::Brittle => (PartKind::Brittle, Vec::new()),
            v2::PartKind::Ambush => (PartKind::Ambush, Vec::new()),
        };
        let area = Area::between(saved.first.into(), saved.last.into());
        Part { kind, area, drawn, levers: places(saved.levers.clone()) }
    };
    let (glyphs, parts) =
        (Grid::of_lines(&saved.rows, '#'), saved.parts.iter().map(part).collect());
    let state = saved.parts.iter().map(|part| part.form).collect();
    let mut machine = Machine::new(saved.corner.into(), kit, glyphs, parts, state);
    machine.ambush = match saved.ambush {
        v2::Ambush::Spent => Ambush::Spent,
        v2::Ambush::Set(wave) => {
            Ambush::Set(wave.into_iter().filter_map(|it| enemy(it, missing)).collect())
        }
        v2::Ambush::Sprung { since, last_blood } => Ambush::Sprung { since, last_blood },
    };
    machine
}

fn route(saved: v2::Route, turning: &[usize], missing: &Missing) -> Route {
    let node = |(index, v2::Node { leg, span, place, biome, kind, rule })| Node {
        leg,
        span,
        place,
        biome,
        kind: kind.into(),
        is_turning: turning.contains(&index),
        rule: missing.find_any(&rule),
    };
    Route { nodes: saved.nodes.into_iter().enumerate().map(node).collect(), edges: saved.edges }
}

fn hero(saved: v2::Hero, missing: &Missing) -> Player {
    let mut hero = Player::new(character(saved.character, missing), saved.safe_ground.into());
    hero.character.relics = missing.find_each(&saved.relics);
    hero.character.hero = missing.find_any(&saved.kind).unwrap_or(hero.character.hero);
    hero.character.favours = saved.favours.iter().filter_map(|it| missing.keyword(it)).collect();
    (hero.character.rare_finds, hero.character.is_away) = (saved.rare_finds, saved.is_away);
    let found =
        |id: &String| missing.noted(id, FoundMove::ALL.into_iter().find(|it| it.id() == id));
    hero.character.moves = saved.moves.iter().filter_map(found).collect();
    hero.character.move_finds = saved.move_finds;
    if !saved.is_spiked {
        hero.body = Body::at_rest(point(saved.body.feet), saved.body.stance.into());
        (hero.body.velocity, hero.body.facing) =
            (point(saved.body.velocity), saved.body.facing.into());
    }
    for (spell, left) in hero.character.spells.into_iter().zip(saved.cooldowns) {
        spell.into_iter().for_each(|spell| hero.cooldowns.begin(spell, left));
    }
    hero.ailments = ailments(saved.ailments, missing);
    hero
}

fn enemy(saved: v2::Foe, missing: &Missing) -> Option<Enemy> {
    let mut enemy = Enemy::new(
        missing.find(&saved.kind)?,
        point(saved.feet),
        saved.facing.into(),
        1,
        saved.is_elite,
    );
    (enemy.hp, enemy.max_hp, enemy.power) = (saved.hp, saved.max_hp, saved.power);
    (enemy.home, enemy.post) = (saved.home.into(), saved.post.map(Into::into));
    (enemy.affix, enemy.stolen) = (missing.find_any(&saved.affix), saved.stolen);
    let stake =
        saved.stake.and_then(|(id, choice)| Some(Stake { encounter: missing.find(&id)?, choice }));
    enemy.stake = stake.filter(|stake| stake.choice < stake.encounter.choices.len());
    enemy.team = if saved.is_ally { Team::Heroes } else { Team::Tower };
    enemy.ailments = ailments(saved.ailments, missing);
    enemy.state = match saved.mood {
        v2::Mood::Hidden => EnemyState::Hidden,
        v2::Mood::Calm => EnemyState::Resting,
        v2::Mood::Fighting => EnemyState::Chasing,
    };
    Some(enemy)
}

fn ailments(saved: Vec<v2::Ailment>, missing: &Missing) -> Ailments {
    let case =
        |v2::Ailment { kind, power, left }| Some(Case { kind: missing.find(&kind)?, power, left });
    saved.into_iter().filter_map(case).collect()
}

fn prop(saved: v2::Prop, missing: &Missing) -> Option<Prop> {
    let kind = match saved.kind {
        v2::PropKind::Chest { is_secret } => PropKind::Chest { is_secret },
        v2::PropKind::Node(id) => PropKind::Node(missing.find(&id)?),
        v2::PropKind::Pot => PropKind::Pot,
        v2::PropKind::Waystone => PropKind::Waystone,
        v2::PropKind::Seal => PropKind::Seal,
        v2::PropKind::Campfire => PropKind::Campfire,
        v2::PropKind::Shrine => PropKind::Shrine,
        v2::PropKind::Merchant => PropKind::Merchant,
        v2::PropKind::Pedestal => PropKind::Pedestal,
    };
    Some(Prop { kind, place: saved.place.into(), blows: saved.blows, used_at: saved.used_at })
}

fn loot(saved: v2::Loot, missing: &Missing) -> Option<Loot> {
    Some(match saved {
        v2::Loot::Gold(amount) => Loot::Gold(amount),
        v2::Loot::Exp(amount) => Loot::Exp(amount),
        v2::Loot::Mana(amount) => Loot::Mana(amount),
        v2::Loot::Resource(id) => Loot::Resource(missing.find(&id)?),
    })
}

fn point(saved: v2::Point) -> Point {
    Point::new(Sub(saved.x), Sub(saved.y))
}
