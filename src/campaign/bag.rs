//! The Resource Bag.

use std::collections::BTreeMap;

use crate::{
    content::{BuildingKind, Drops, EnemyKind, Id, NodeKind, RULES, Recipe, Resource, Row, Theme},
    sim::{Event, Loot, World},
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bag(BTreeMap<Id<Resource>, u32>);

impl Bag {
    pub fn add(&mut self, resource: Id<Resource>, amount: u32) {
        let count = self.0.entry(resource).or_default();
        *count = count.saturating_add(amount);
    }

    /// Takes in what was picked up in the last tick.
    pub fn gather(&mut self, world: &World) {
        for event in world.events() {
            if let Event::Gained(Loot::Resource(resource)) = *event {
                self.add(resource, 1);
            }
        }
    }

    pub(super) fn spend(&mut self, resource: Id<Resource>, amount: u32) {
        self.0.entry(resource).and_modify(|count| *count -= amount);
        self.0.retain(|_, count| *count > 0);
    }

    pub fn count(&self, resource: Id<Resource>) -> u32 {
        self.0.get(&resource).copied().unwrap_or(0)
    }

    pub fn contents(&self) -> impl Iterator<Item = (Id<Resource>, u32)> {
        self.0.iter().map(|(&resource, &count)| (resource, count)).filter(|&(_, count)| count > 0)
    }
}

/// The names of all that drops a resource.
pub fn sources_of(resource: Id<Resource>) -> Vec<&'static str> {
    let nodes = NodeKind::rows().iter().map(|node| (node.name.as_str(), &node.drops));
    let enemies = EnemyKind::rows().iter().map(|enemy| (enemy.name.as_str(), &enemy.drops));
    let others =
        [("Chests", &RULES.chest_drops), ("Pots", &RULES.pot_drops), ("Seals", &RULES.seal_drops)];
    let drops_it =
        |(_, drops): &(&str, &Drops)| drops.iter().any(|&(dropped, _)| dropped == resource);
    nodes.chain(enemies).chain(others).filter(drops_it).map(|(name, _)| name).collect()
}

/// The names of the biomes where a resource can be had.
pub fn biomes_of(resource: Id<Resource>) -> Vec<&'static str> {
    let drops_it = |drops: &Drops| drops.iter().any(|&(dropped, _)| dropped == resource);
    let is_anywhere =
        [&RULES.chest_drops, &RULES.pot_drops, &RULES.seal_drops].into_iter().any(drops_it);
    let nodes = NodeKind::rows().iter().map(|node| (&node.themes, &node.drops));
    let enemies = EnemyKind::rows().iter().map(|enemy| (&enemy.themes, &enemy.drops));
    let homes =
        nodes.chain(enemies).filter(|(_, drops)| drops_it(drops)).flat_map(|(themes, _)| themes);
    let biomes = Theme::all().iter().map(|theme| theme.name.as_str());
    biomes.filter(|&biome| is_anywhere || homes.clone().any(|home| home == biome)).collect()
}

/// The names of all that a resource goes into, in the town and on the island.
pub fn uses_of(resource: Id<Resource>) -> Vec<&'static str> {
    let recipes = Recipe::rows().iter().map(|recipe| (recipe.name.as_str(), &recipe.needs));
    let buildings = BuildingKind::rows().iter().map(|kind| (kind.name.as_str(), &kind.needs));
    let uses = recipes.chain(buildings);
    uses.filter(|(_, needs)| needs.iter().any(|need| need.0 == resource))
        .map(|(name, _)| name)
        .collect()
}
