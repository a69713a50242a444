//! Checks a finished floor against the rules, from its flags and tiles alone.

use super::{
    Drum, Floor, FloorKind, Layout, Ring,
    cave::{OPEN_PERCENT, open_percent},
    layout::{MIN_EXIT_DISTANCE, MIN_FORKS, MIN_SPARE_DEAD_ENDS},
};
use crate::{base::Direction, content::Tile};

impl Floor {
    /// The first rule of connectivity or shape that this floor breaks.
    #[doc(hidden)]
    pub fn broken_rule(&self) -> Option<&'static str> {
        let Floor { terrain, start, exit, .. } = self;
        let is_open = || OPEN_PERCENT.contains(&open_percent(terrain));
        let mut loosest = terrain.clone();
        for room in &self.rooms {
            room.section().moving_tiles().for_each(|at| loosest[room.corner + at] = Tile::Air);
        }
        let is_joined = || self.drum().is_some() || loosest.open_space([*start])[*exit].is_some();
        let rules = [
            (self.kind != FloorKind::Hollow || is_open(), "it is too cramped or too open"),
            (terrain.is_standing_place(*start), "the start is no standing place"),
            (terrain.is_standing_place(*exit), "the exit is no standing place"),
            (is_joined(), "rock parts the start from the exit"),
        ];
        self.broken_rule_of_layout().or(first_broken(&rules))
    }

    fn broken_rule_of_layout(&self) -> Option<&'static str> {
        let (layout, rooms) = (self.layout.as_ref()?, &self.rooms);
        let distances = layout.distances(layout.start);
        let has_opposites = layout.carved().all(|(cell, openings)| {
            let answers = |way: Direction| {
                layout.cells.get(cell.step(way)).is_some_and(|far| far.has(way.opposite()))
            };
            openings.iter().all(answers)
        });
        let matches =
            layout.carved().eq(rooms.iter().map(|room| (room.cell, room.section().openings)));
        let joins = match &layout.drum {
            Some(drum) => self.broken_rule_of_drum(layout, drum),
            None => first_broken(&[
                (has_opposites, "a flag has no opposite"),
                (layout.carved().all(|(cell, _)| distances[cell].is_some()), "a cell is cut off"),
                (distances[layout.exit] >= Some(MIN_EXIT_DISTANCE), "the exit is too near"),
            ]),
        };
        let rules = [
            (matches, "a section does not match its cell"),
            (layout.forks() >= MIN_FORKS, "too few forks"),
            (layout.dead_ends().count() >= MIN_SPARE_DEAD_ENDS, "too few dead ends"),
            (layout.exit.y <= layout.start.y, "the exit is below the start"),
        ];
        joins.or(first_broken(&rules))
    }

    fn broken_rule_of_drum(&self, layout: &Layout, drum: &Drum) -> Option<&'static str> {
        let may_rest = |ring: &Ring| ring.stops.iter().all(|&stop| drum.may_rest(ring.row, stop));
        let turns = layout.turns_to_exit().unwrap_or(0);
        first_broken(&[
            (drum.rings.iter().all(may_rest), "a stop parts two rooms"),
            (drum.never_traps(layout.start), "a turn or a journey by map can cut a room off"),
            ((1..=drum.rings.len()).contains(&turns), "the exit takes no turn, or too many"),
        ])
    }
}

fn first_broken(rules: &[(bool, &'static str)]) -> Option<&'static str> {
    rules.iter().find(|(holds, _)| !holds).map(|&(_, rule)| rule)
}

#[cfg(test)]
mod tests {
    use crate::{
        base::{Openings, TilePos},
        content::Tile,
        dungeon::{Floor, Layout},
    };

    #[test]
    fn damage_to_a_floor_is_noticed() {
        let after = |damage: fn(&mut Floor)| {
            let mut floor = Floor::build(7, 3).unwrap();
            damage(&mut floor);
            floor.broken_rule()
        };
        assert_eq!(after(|_| {}), None);
        fn layout(floor: &mut Floor) -> &mut Layout {
            floor.layout.as_mut().unwrap()
        }
        assert_eq!(
            after(|f| {
                let exit = layout(f).exit;
                layout(f).cells[exit] = Openings::NONE
            }),
            Some("a flag has no opposite")
        );
        assert_eq!(after(|f| f.rooms.swap(0, 1)), Some("a section does not match its cell"));
        assert_eq!(after(|f| layout(f).exit = layout(f).start), Some("the exit is too near"));
        let wall_in = |floor: &mut Floor| {
            for (x, y) in [(-1, 0), (1, 0), (0, -2), (0, 1)] {
                floor.terrain[floor.exit + TilePos::new(x, y)] = Tile::Solid;
            }
        };
        assert_eq!(after(wall_in), Some("rock parts the start from the exit"));
    }
}
