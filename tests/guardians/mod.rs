//! The six guardians, fought by inputs alone.
//!
//! `FIGHTS=N cargo test timely_levers -- --nocapture` prints how long each takes, over N seeds for each class.

mod attacks;
mod fights;
mod ideas;
mod saves;

use twisted_tower::{
    Floor, Section,
    campaign::practice_hero,
    content::{EnemyKind, Id, WeaponClass},
    dungeon::{FloorKind, Library},
    sim::{Character, World},
};

type Kind = Id<EnemyKind>;

fn guardians() -> Vec<Kind> {
    Id::<EnemyKind>::all().filter(|kind| kind.is_guardian()).collect()
}

fn named(id: &str) -> Kind {
    Id::find(id).unwrap()
}

/// With what a climber typically has by then.
fn hero_for(kind: Kind, class: Id<WeaponClass>) -> Character {
    let mut hero = practice_hero(kind.first_depth);
    hero.weapon.class = class;
    hero.weapon.bonuses.retain(|bonus| class.is_melee || !bonus.melee_only);
    hero
}

fn floor(kind: Kind, library: &Library, seed: u64) -> Floor {
    Floor::build_as(FloorKind::Guardian, library, &seed.into(), kind.first_depth, kind.home_theme())
        .unwrap()
}

/// Its own.
fn arena(kind: Kind) -> World {
    World::new(floor(kind, Library::built_in(), 1), [hero_for(kind, Id::first())])
}

fn library_of(file: &str) -> Library {
    let mut library = Library::default();
    library.add(Section::read(file).unwrap());
    library
}
