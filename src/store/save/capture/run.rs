//! A run, and the floor that it is on.

use ron::value::RawValue;
use serde::Serialize;

use super::{bag, id, ids, places};
use crate::{
    base::Point,
    campaign::Run,
    content::{Part, PartKind},
    dungeon::Route,
    sim::{
        Ailments, Ambush, Armour, Character, Enemy, EnemyState, Item, Loot, Machine, Player, Prop,
        PropKind, Rings, Team, Weapon,
    },
    store::{RULES_HASH, save::v2},
};

pub fn run(run: &Run) -> v2::Run {
    let (world, tally) = (run.world(), run.tally());
    let level = world.level();
    let [explored, foreseen] = [level.explored(), level.foreseen()].map(|cells| {
        cells.iter().filter(|&(_, &is_in)| is_in).map(|(cell, _)| cell.into()).collect()
    });
    let trodden = level.trodden().iter().map(|it| v2::Trodden {
        at: it.at.into(),
        is_ledge: it.is_ledge,
        since: it.since,
    });
    let mut enemies = Vec::from_iter(world.enemies().all());
    enemies.sort_by_key(|enemy| enemy.serial);
    let pickups =
        world.pickups().iter().map(|it| v2::Pickup { loot: loot(it.loot), at: point(it.at) });
    let finds = world.finds().iter().map(|it| v2::Find {
        item: item(&it.item),
        place: it.place.into(),
        price: it.price,
        owner: it.owner.map(|id| id.0),
    });
    let nodes = run.chosen_route().map_or(&[][..], |(route, _)| &route.nodes);
    v2::Run {
        tally: v2::Tally { ticks: tally.ticks, kills: tally.kills, gathered: bag(&tally.gathered) },
        route: run.chosen_route().map(|(chosen, here)| (route(chosen), *here)),
        turning_nodes: (0..nodes.len()).filter(|&node| nodes[node].is_turning).collect(),
        storming: run.storming().map(Into::into),
        seed: level.seed.to_string(),
        depth: level.depth,
        kind: level.kind.into(),
        theme: level.theme.name.clone(),
        terrain: level.terrain().glyphs().lines(),
        machines: level.machines().iter().map(machine).collect(),
        drum: level.rings().map(drum),
        start: level.start.into(),
        exit: level.exit.into(),
        torches: places(&level.torches),
        reachable: places(&level.reachable),
        explored,
        foreseen,
        fights: places(level.fights()),
        trodden: trodden.collect(),
        tick: world.tick(),
        is_disturbed: world.enemies().is_disturbed(),
        has_left: world.has_left(),
        heroes: world.players_here_or_away().iter().map(hero).collect(),
        foes: enemies.into_iter().map(foe).collect(),
        props: world.props().iter().filter_map(prop).collect(),
        events: world.props().iter().filter_map(event).collect(),
        pickups: pickups.collect(),
        finds: finds.collect(),
        snapshot: Some(v2::Snapshot { rules: RULES_HASH, state: raw(&world.snapshot()) }),
    }
}

fn route(Route { nodes, edges }: &Route) -> v2::Route {
    let nodes = nodes.iter().map(|node| v2::Node {
        leg: node.leg,
        span: node.span,
        place: node.place,
        biome: node.biome.clone(),
        kind: node.kind.into(),
        rule: node.rule.map(id),
    });
    v2::Route { nodes: nodes.collect(), edges: edges.clone() }
}

fn drum(Rings { drum, setting, stands }: &Rings) -> v2::Drum {
    let letters = |room| drum.openings(room).iter().map(|way| v2::OPENING_LETTERS[way as usize]);
    let rings = drum.rings.iter().map(|it| v2::Ring {
        row: it.row,
        stops: it.stops.clone(),
        rests_at: setting.stop(it.row),
    });
    let winches = drum.winches.iter().zip(stands).map(|(winch, stand)| v2::Winch {
        room: winch.room.into(),
        ring: winch.ring,
        place: stand.place.into(),
        is_lit: stand.is_lit,
    });
    v2::Drum {
        rooms: drum.rooms().iter().map(|room| (room.into(), letters(room).collect())).collect(),
        rings: rings.collect(),
        winches: winches.collect(),
        vault: drum.vault.map(Into::into),
    }
}

fn machine(machine: &Machine) -> v2::Machine {
    let part = |(part, form, _): (&Part, u8, _)| v2::Part {
        kind: match part.kind {
            PartKind::Swap { once } => v2::PartKind::Swap { once, rows: part.drawn[0].lines() },
            PartKind::Wheel { toward } => v2::PartKind::Wheel { toward: toward.into() },
            PartKind::Chance => v2::PartKind::Chance,
            PartKind::Brittle => v2::PartKind::Brittle,
            PartKind::Ambush => v2::PartKind::Ambush,
        },
        first: part.area.first.into(),
        last: part.area.last.into(),
        levers: places(&part.levers),
        form,
    };
    v2::Machine {
        corner: machine.corner.into(),
        rows: machine.room.glyphs().lines(),
        parts: machine.parts().map(part).collect(),
        ambush: match machine.ambush {
            Ambush::Spent => v2::Ambush::Spent,
            Ambush::Set(ref wave) => v2::Ambush::Set(wave.iter().map(foe).collect()),
            Ambush::Sprung { since, last_blood } => v2::Ambush::Sprung { since, last_blood },
        },
    }
}

fn hero(hero: &Player) -> v2::Hero {
    let body = &hero.body;
    v2::Hero {
        body: v2::Body {
            feet: point(body.feet),
            velocity: point(body.velocity),
            stance: body.stance.into(),
            facing: body.facing.into(),
        },
        safe_ground: hero.safe_ground.into(),
        is_spiked: hero.spiked > 0,
        cooldowns: hero.character.spells.map(|spell| spell.map_or(0, |it| hero.cooldowns.of(it))),
        ailments: ailments(&hero.ailments),
        character: character(&hero.character),
        relics: ids(&hero.character.relics),
        moves: hero.character.moves.iter().map(|it| it.id().to_owned()).collect(),
        move_finds: hero.character.move_finds,
        rare_finds: hero.character.rare_finds,
        kind: Some(id(hero.character.hero)),
        favours: hero.character.favours.iter().map(raw).collect(),
        is_away: hero.character.is_away,
    }
}

fn character(character: &Character) -> v2::Character {
    let Character { hp, mp, exp, level, gold, draughts, difficulty, .. } = *character;
    v2::Character {
        hp,
        mp,
        exp,
        level,
        gold,
        draughts,
        perks: ids(&character.perks),
        crafted: ids(&character.crafted),
        weapon: weapon(&character.weapon),
        armour: character.armour.as_ref().map(armour),
        spells: character.spells.map(|spell| spell.map(id)),
        pack: character.pack.iter().map(item).collect(),
        boons: character.boons.iter().map(|&(boon, left)| (id(boon), left)).collect(),
        difficulty: v2::Difficulty { tiers: difficulty.tiers, rule: difficulty.rule.map(id) },
        gifts: character.gifts.iter().map(|(stat, amount)| (raw(stat), *amount)).collect(),
    }
}

fn foe(enemy: &Enemy) -> v2::Foe {
    v2::Foe {
        kind: id(enemy.kind),
        is_elite: enemy.is_elite(),
        affix: enemy.affix.map(id),
        stolen: enemy.stolen,
        is_ally: enemy.team == Team::Heroes,
        feet: point(enemy.feet),
        facing: enemy.facing.into(),
        hp: enemy.hp,
        max_hp: enemy.max_hp,
        power: enemy.power,
        mood: match enemy.state {
            EnemyState::Hidden => v2::Mood::Hidden,
            _ if enemy.is_fighting() => v2::Mood::Fighting,
            _ => v2::Mood::Calm,
        },
        home: enemy.home.into(),
        post: enemy.post.map(Into::into),
        stake: enemy.stake.map(|stake| (id(stake.encounter), stake.choice)),
        ailments: ailments(&enemy.ailments),
    }
}

fn ailments(ailments: &Ailments) -> Vec<v2::Ailment> {
    let cases = ailments.cases().iter();
    cases
        .map(|case| v2::Ailment { kind: id(case.kind), power: case.power, left: case.left })
        .collect()
}

fn event(&Prop { kind, place, used_at, .. }: &Prop) -> Option<v2::Event> {
    let PropKind::Encounter(encounter) = kind else { return None };
    Some(v2::Event { kind: id(encounter), place: place.into(), used_at })
}

fn prop(&Prop { kind, place, blows, used_at }: &Prop) -> Option<v2::Prop> {
    let kind = match kind {
        PropKind::Chest { is_secret } => v2::PropKind::Chest { is_secret },
        PropKind::Node(node) => v2::PropKind::Node(id(node)),
        PropKind::Pot => v2::PropKind::Pot,
        PropKind::Waystone => v2::PropKind::Waystone,
        PropKind::Seal => v2::PropKind::Seal,
        PropKind::Campfire => v2::PropKind::Campfire,
        PropKind::Shrine => v2::PropKind::Shrine,
        PropKind::Merchant => v2::PropKind::Merchant,
        PropKind::Pedestal => v2::PropKind::Pedestal,
        PropKind::Encounter(_) => return None,
    };
    Some(v2::Prop { kind, place: place.into(), blows, used_at })
}

fn loot(loot: Loot) -> v2::Loot {
    match loot {
        Loot::Gold(amount) => v2::Loot::Gold(amount),
        Loot::Exp(amount) => v2::Loot::Exp(amount),
        Loot::Mana(amount) => v2::Loot::Mana(amount),
        Loot::Resource(resource) => v2::Loot::Resource(id(resource)),
    }
}

fn item(item: &Item) -> v2::Item {
    match item {
        Item::Weapon(own) => v2::Item::Weapon(weapon(own)),
        Item::Armour(own) => v2::Item::Armour(armour(own)),
        Item::Potion(potion) => v2::Item::Potion(id(*potion)),
        Item::Tome(spell) => v2::Item::Tome(id(*spell)),
    }
}

fn weapon(weapon: &Weapon) -> v2::Weapon {
    v2::Weapon {
        class: id(weapon.class),
        rarity: id(weapon.rarity),
        level: weapon.level,
        element: weapon.element.as_ref().map(raw),
        bonuses: ids(&weapon.bonuses),
    }
}

fn armour(armour: &Armour) -> v2::Armour {
    v2::Armour { kind: id(armour.kind), rarity: id(armour.rarity), level: armour.level }
}

fn point(point: Point) -> v2::Point {
    v2::Point { x: point.x.0, y: point.y.0 }
}

fn raw(value: &impl Serialize) -> Box<RawValue> {
    RawValue::from_rust(value).expect("it is plain data")
}
