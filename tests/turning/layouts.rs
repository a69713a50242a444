//! The rules of a turning layout, by a plain search over every state that uses none of the generator's code.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use rayon::prelude::*;
use twisted_tower::{
    Floor,
    base::{Direction, Openings, TilePos},
    content::Theme,
    dungeon::{FeatureKind, FloorSpec, Library},
};

use super::cases;

/// A column and a row, as the floor begins.
type Room = (i32, i32);
/// Where the hero is, and how far right each row has gone.
type State = (Room, [i32; 7]);

#[derive(Clone)]
struct Puzzle {
    flags: BTreeMap<Room, Openings>,
    stops: BTreeMap<i32, Vec<i32>>,
    /// With the row that each turns.
    winches: BTreeMap<Room, i32>,
    waystones: Vec<Room>,
    start: Room,
    seal: Option<Room>,
    exit: Room,
    vault: Option<Room>,
    most_turns: usize,
}

impl Puzzle {
    fn of(seed: u64) -> Puzzle {
        let (depth, theme) = (1 + seed as u32 % 12, &Theme::all()[seed as usize / 12 % 6]);
        let floor =
            Floor::build_as(FloorSpec::TURNING, Library::built_in(), &seed.into(), depth, theme)
                .unwrap();
        let ((width, height), drum) = (theme.kit.size(), floor.drum().unwrap());
        let room = |[x, y]: [i32; 2]| (x / width, y / height);
        let holding = |kind| {
            let features = floor.features().iter().filter(move |it| it.kind == kind);
            features.map(move |it| room(it.at.pair()))
        };
        let winch =
            |index| (holding(FeatureKind::Winch(index)).next().unwrap(), drum.winches[index].ring);
        Puzzle {
            flags: floor
                .rooms()
                .iter()
                .map(|it| (it.cell.into(), it.section().openings()))
                .collect(),
            stops: drum.rings.iter().map(|ring| (ring.row, ring.stops.clone())).collect(),
            winches: (0..drum.winches.len()).map(winch).collect(),
            waystones: holding(FeatureKind::Waystone).collect(),
            start: room(floor.start()),
            seal: holding(FeatureKind::Seal).next(),
            exit: room(floor.exit()),
            vault: drum.vault.map(Into::into),
            most_turns: if depth < 8 { 1 } else { 2 },
        }
    }

    fn through(&self, ((x, y), moved): State, way: Direction) -> Option<State> {
        let next = TilePos::new((x + moved[y as usize]) % 6, y).step(way);
        let far = ((next.x + 6 - moved.get(next.y as usize)?) % 6, next.y);
        let meets = self.flags[&(x, y)].has(way) && self.flags.get(&far)?.has(way.opposite());
        (meets && (0..6).contains(&next.x)).then_some((far, moved))
    }

    fn turns(&self, (room, moved): State) -> Vec<State> {
        let Some(&row) = self.winches.get(&room) else { return Vec::new() };
        let stops = &self.stops[&row];
        let now = stops.iter().position(|&stop| stop == moved[row as usize]).unwrap();
        let to = |index: usize| {
            let mut moved = moved;
            moved[row as usize] = stops[index % stops.len()];
            (room, moved)
        };
        vec![to(now + 1), to(now + stops.len() - 1)]
    }

    /// The fewest turns to each state that walking and winches lead to.
    fn search(&self, from: State) -> BTreeMap<State, usize> {
        let (mut fewest, mut queue) = (BTreeMap::new(), VecDeque::from([(from, 0)]));
        while let Some((state, turns)) = queue.pop_front() {
            if *fewest.entry(state).or_insert(usize::MAX) > turns {
                fewest.insert(state, turns);
                let walks = Direction::ALL.into_iter().filter_map(|way| self.through(state, way));
                walks.for_each(|next| queue.push_front((next, turns)));
                queue.extend(self.turns(state).into_iter().map(|next| (next, turns + 1)));
            }
        }
        fewest
    }

    /// It takes every waystone and winch to be lit.
    fn leads_everywhere_from_every_state(&self) -> bool {
        let (mut to_try, mut tried) = (vec![(self.start, [0; 7])], BTreeSet::new());
        while let Some(from) = to_try.pop() {
            if tried.contains(&from) {
                continue;
            }
            let states = BTreeSet::from_iter(self.search(from).into_keys());
            let rooms = BTreeSet::from_iter(states.iter().map(|(room, _)| room));
            // A search from any of these would find the same, if each step can be undone.
            let can_be_undone = |&state: &State| {
                let walks_back = |way: Direction| {
                    self.through(state, way)
                        .is_none_or(|next| self.through(next, way.opposite()) == Some(state))
                };
                Direction::ALL.into_iter().all(walks_back)
                    && self.turns(state).into_iter().all(|next| self.turns(next).contains(&state))
            };
            if rooms.len() != self.flags.len() || !states.iter().all(can_be_undone) {
                return false;
            }
            for moved in BTreeSet::from_iter(states.iter().map(|&(_, moved)| moved)) {
                let places = self.waystones.iter().chain(self.winches.keys()).chain([&self.start]);
                to_try.extend(places.map(|&room| (room, moved)));
            }
            tried.extend(states);
        }
        true
    }

    fn broken_rule(&self) -> Option<&'static str> {
        let rises = |stops: &Vec<i32>| {
            stops.len() > 1
                && stops[0] == 0
                && stops.is_sorted_by(|a, b| a < b)
                && stops[stops.len() - 1] < 6
        };
        let keeps_doors = self.flags.iter().all(|(&(x, y), flags)| {
            let is_whole = |&stop: &i32| {
                let mut sideways =
                    [Direction::Left, Direction::Right].into_iter().filter(|&way| flags.has(way));
                sideways.all(|way| self.through(((x, y), [stop; 7]), way).is_some())
            };
            self.stops.get(&y).unwrap_or(&vec![0]).iter().all(is_whole)
        });
        let from_start = self.search((self.start, [0; 7]));
        let turns_to_exit = from_start
            .iter()
            .filter(|((room, _), _)| *room == self.exit)
            .map(|(_, &turns)| turns)
            .min();
        let by_the_seal = |seal: Room| {
            let at_seal = from_start.iter().filter(|((room, _), _)| *room == seal);
            at_seal.into_iter().any(|(&state, before)| {
                let onward = self.search(state).into_iter();
                onward.into_iter().any(|((room, _), after)| {
                    room == self.exit && before + after <= self.most_turns
                })
            })
        };
        let is_hidden = |vault: Room| {
            let in_vault = || from_start.keys().filter(|(room, _)| *room == vault);
            let stops_of =
                |row: &i32| BTreeSet::from_iter(in_vault().map(|(_, moved)| moved[*row as usize]));
            self.stops.keys().map(stops_of).any(|stops| stops.len() == 1 && !stops.contains(&0))
        };
        let rules = [
            (self.stops.values().all(rises), "stops"),
            (keeps_doors, "a stop parts two rooms"),
            (
                turns_to_exit.is_some_and(|turns| (1..=self.most_turns).contains(&turns)),
                "turns to the exit",
            ),
            (
                self.seal.is_none_or(|it| self.winches.contains_key(&it) && by_the_seal(it)),
                "the seal",
            ),
            (self.leads_everywhere_from_every_state(), "a trap"),
            (self.vault.is_none_or(is_hidden), "the vault"),
        ];
        rules.into_iter().find(|(holds, _)| !holds).map(|(_, rule)| rule)
    }
}

#[test]
fn thousands_of_layouts_meet_every_rule() {
    let broken = |seed| Some((seed, Puzzle::of(seed).broken_rule()?));
    assert_eq!(cases(3000).into_par_iter().filter_map(broken).collect::<Vec<_>>(), []);
}

#[test]
fn the_search_notices_each_kind_of_damage() {
    let finds = |rule: &str, damage: fn(&mut Puzzle)| {
        (0..120).any(|seed| {
            let mut puzzle = Puzzle::of(seed);
            damage(&mut puzzle);
            puzzle.broken_rule() == Some(rule)
        })
    };
    assert!(finds("a stop parts two rooms", |it| it
        .stops
        .values_mut()
        .for_each(|it| *it = vec![0, 1, 2, 3, 4, 5])));
    assert!(finds("turns to the exit", |it| it.exit = it.start));
    assert!(finds("turns to the exit", |it| it.winches.clear()));
    assert!(finds("the seal", |it| it.seal = Some(it.exit)));
    assert!(finds("a trap", |it| it.waystones.push(it.exit)));
    assert!(finds("the vault", |it| it.vault = Some(it.start)));
}

#[test]
fn many_have_a_vault_and_the_deep_ones_two_rings() {
    let puzzles = Vec::from_iter((0..600).map(Puzzle::of));
    let vaults = puzzles.iter().filter(|it| it.vault.is_some()).count();
    assert!(vaults > 240, "{vaults} of 600");
    assert!(puzzles.iter().all(|it| it.stops.len() == it.most_turns));
}

#[test]
fn a_room_that_is_unsound_with_up_shut_is_kept_off_them() {
    let sections = crate::common::built_in_sections();
    let is_unfit = |name: &str| name.len().is_multiple_of(3);
    let (mut library, mut none_fit) = (Library::default(), Library::default());
    for section in sections {
        none_fit.add_proved(section.clone(), false);
        let fits = !is_unfit(section.name());
        library.add_proved(section, fits);
    }
    let build =
        |spec, library, seed: u64| Floor::build_as(spec, library, &seed.into(), 5, Theme::first());
    let has_unfit = |floor: Floor| floor.rooms().iter().any(|it| is_unfit(it.section().name()));
    assert!(!(0..40).any(|seed| has_unfit(build(FloorSpec::TURNING, &library, seed).unwrap())));
    assert!(has_unfit(build(FloorSpec::default(), &library, 0).unwrap()));
    let refusal = build(FloorSpec::TURNING, &none_fit, 0).unwrap_err().to_string();
    assert!(refusal.contains("fit for floors that turn"), "{refusal}");
}
