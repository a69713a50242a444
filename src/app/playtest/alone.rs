//! A sound section as a floor by itself.

use rand::seq::IndexedRandom;

use super::Playtest;
use crate::{
    base::Seed,
    campaign::practice_hero,
    content::{EnemyKind, Id, Role, Section, Theme, threshold},
    dungeon::{Floor, FloorKind, Library},
    proof::reachable_places,
    sim::World,
};

impl Playtest {
    /// A room is entered by its first door, a camp is furnished, and an arena has its guardian.
    /// `theme` gives way to the guardian's own.
    pub fn alone(section: &Section, theme: &'static Theme, seed: &Seed) -> Playtest {
        let depth = *section.depths.start();
        let (floor, depth) =
            match guardian_for(section, theme).filter(|_| section.role == Role::Arena) {
                Some(guardian) => {
                    let home = Some(guardian.home_theme()).filter(|home| home.kit == section.kit);
                    let (theme, depth) = (home.unwrap_or(theme), guardian.first_depth);
                    (furnished(FloorKind::Guardian, section, (theme, depth), seed), depth)
                }
                None if section.role == Role::Camp => {
                    (furnished(FloorKind::Camp, section, (theme, depth), seed), depth)
                }
                None => (entered(section, (theme, depth), seed), depth),
            };
        let mut world = World::new(floor, [practice_hero(depth)]);
        world.disturb();
        Playtest::new(world, None)
    }
}

fn entered(section: &Section, (theme, depth): (&'static Theme, u32), seed: &Seed) -> Floor {
    let choices = section.choices();
    let room =
        section.chosen(choices.choose(&mut seed.stream(depth, "paste")).unwrap_or(&choices[0]));
    let door = room.openings.iter().next().map(|way| threshold(room.kit, way)).unwrap_or_default();
    let start = reachable_places(&room).into_iter().min_by_key(|at| at.steps_to(door));
    Floor::of_one(&room, theme, seed, depth, start.expect("a sound section has a place to stand"))
}

fn furnished(
    kind: FloorKind,
    section: &Section,
    (theme, depth): (&'static Theme, u32),
    seed: &Seed,
) -> Floor {
    let mut alone = Library::default();
    alone.add(Section { weight: 1, themes: Vec::new(), depths: depth..=depth, ..section.clone() });
    Floor::build_as(kind, &alone, seed, depth, theme)
        .expect("the section suits that theme and depth")
}

/// One that the game could put in this arena, and of this theme if there is a choice. An arena that
/// none can use is still worth a try.
fn guardian_for(section: &Section, theme: &Theme) -> Option<Id<EnemyKind>> {
    let users = Vec::from_iter(section.guardians());
    Id::<EnemyKind>::all().filter(|kind| kind.is_guardian()).min_by_key(|guardian| {
        let home = guardian.home_theme();
        (!users.contains(guardian), home.name != theme.name, home.kit != section.kit)
    })
}
