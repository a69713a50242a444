//! The ways up the tower: twelve legs, each split into partitions that hold one node.

use std::ops::{Range, RangeInclusive};

use rand::{
    RngExt,
    seq::{IndexedRandom, IteratorRandom, SliceRandom},
};

use super::{FloorKind, FloorSpec};
use crate::{
    base::{Seed, Stream},
    content::{CAMP_DEPTHS, DEPTHS, EnemyKind, Id, Theme, TwistedRule, guardian_at, guardians_of},
};

/// The width of the tower, and the height of a leg, in the units of spans and places.
pub const ROUTE_UNIT: i32 = 1000;
/// A node keeps this close to the middle of its band, so that no edges cross.
const RISE_SPREAD: i32 = 90;
/// Every way up meets a turning floor in each of these.
const TURNING_LEGS: [RangeInclusive<u32>; 3] = [2..=3, 5..=7, 9..=11];
const TWISTED_PERCENT: u32 = 35;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    /// By leg, and then from left to right. A node's index is its id.
    pub nodes: Vec<Node>,
    pub edges: Vec<(usize, usize)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Node {
    pub leg: u32,
    /// Its partition.
    pub span: (i32, i32),
    /// Across the tower, and up from its foot.
    pub place: (i32, i32),
    pub biome: String,
    pub kind: FloorKind,
    pub is_turning: bool,
    pub rule: Option<Id<TwistedRule>>,
}

impl Node {
    pub fn spec(&self) -> FloorSpec {
        let favours_moving_rooms = self.rule.is_some_and(|rule| rule.needs_levers());
        FloorSpec { kind: self.kind, is_turning: self.is_turning, favours_moving_rooms }
    }

    pub fn theme(&self) -> &'static Theme {
        // A saved route may be from when a guardian lived elsewhere, and has no arena there now.
        self.guardian().map_or(self.named_theme(), |guardian| guardian.home_theme())
    }

    pub fn guardian(&self) -> Option<Id<EnemyKind>> {
        guardian_at(self.leg, self.named_theme()).filter(|_| self.kind == FloorKind::Guardian)
    }

    fn named_theme(&self) -> &'static Theme {
        Theme::named(&self.biome).unwrap_or(Theme::first())
    }

    pub fn overlap(&self, other: &Node) -> i32 {
        (self.span.1.min(other.span.1) - self.span.0.max(other.span.0)).max(0)
    }

    /// 50%, plus the overlap's share of the narrower partition. With no overlap, none.
    pub fn join_percent(&self, other: &Node) -> i32 {
        let narrower = (self.span.1 - self.span.0).min(other.span.1 - other.span.0);
        if self.overlap(other) == 0 {
            0
        } else {
            (50 + 100 * self.overlap(other) / narrower).min(100)
        }
    }
}

impl Route {
    pub fn of(seed: &Seed) -> Route {
        let mut random = seed.stream(0, "route");
        let patches = patches(&mut random);
        let mut route = Route { nodes: Vec::new(), edges: Vec::new() };
        for leg in DEPTHS {
            let guardian = guardians_of(leg).choose(&mut seed.stream(leg, "guardian"));
            let lair = guardian.map(|guardian| guardian.home_theme());
            let is_gate = lair.is_some();
            for span in partitions(
                if leg == 1 || is_gate { 1 } else { random.random_range(2..=4) },
                &mut random,
            ) {
                let quarter = (span.1 - span.0) / 4;
                let across =
                    (span.0 + span.1) / 2 + random.random_range(-quarter.min(80)..=quarter.min(80));
                let place = (
                    across,
                    leg as i32 * ROUTE_UNIT - ROUTE_UNIT / 2
                        + random.random_range(-RISE_SPREAD..=RISE_SPREAD),
                );
                let distance = |&&((x, y), _): &&((i32, i32), &Theme)| {
                    5 * (x - place.0).abs() + (y - place.1).abs()
                };
                let biome = patches
                    .iter()
                    .min_by_key(distance)
                    .filter(|_| leg > 1)
                    .map_or(Theme::first(), |patch| patch.1);
                let kind = match random.random_range(0..100) {
                    _ if is_gate => FloorKind::Guardian,
                    0..28 if leg > 1 => FloorKind::Hollow,
                    28..42 if leg > 2 => FloorKind::Den,
                    _ => FloorKind::Floor,
                };
                route.nodes.push(Node {
                    leg,
                    span,
                    place,
                    biome: lair.unwrap_or(biome).name.clone(),
                    kind,
                    is_turning: false,
                    rule: None,
                });
            }
            route.join(leg, &mut random);
        }
        route.add_camps(&mut random);
        TURNING_LEGS.into_iter().for_each(|legs| route.add_turning(legs, &mut random));
        route.add_rules(&mut random);
        route
    }

    fn add_camps(&mut self, random: &mut Stream) {
        for legs in CAMP_DEPTHS {
            let camp = self.nodes.iter_mut().filter(|node| legs.contains(&node.leg)).choose(random);
            camp.into_iter().for_each(|node| node.kind = FloorKind::Camp);
        }
    }

    fn add_turning(&mut self, legs: RangeInclusive<u32>, random: &mut Stream) {
        while let Some(way) = self.way_with_no_turning(&legs) {
            let appeal = |&node: &usize| match self.nodes[node].kind {
                FloorKind::Floor => 20,
                FloorKind::Camp => 0,
                _ => 1u32,
            };
            let Ok(&node) = way.choose_weighted(random, appeal) else { return };
            let node = &mut self.nodes[node];
            node.is_turning = true;
            if node.kind == FloorKind::Hollow {
                node.kind = FloorKind::Floor;
            }
        }
    }

    /// Through all of these legs.
    fn way_with_no_turning(&self, legs: &RangeInclusive<u32>) -> Option<Vec<usize>> {
        let mut ways = Vec::from_iter(self.leg(*legs.start()).map(|node| vec![node]));
        while let Some(way) = ways.pop() {
            let last = *way.last()?;
            if self.nodes[last].is_turning {
                continue;
            } else if self.nodes[last].leg == *legs.end() {
                return Some(way);
            }
            ways.extend(self.onward(last).into_iter().map(|next| [&way[..], &[next]].concat()));
        }
        None
    }

    /// Dealt like cards, so that a tower seldom shows a rule twice.
    fn add_rules(&mut self, random: &mut Stream) {
        let mut deck = Vec::from_iter(Id::<TwistedRule>::all());
        deck.shuffle(random);
        for node in &mut self.nodes {
            // A player's first turning floor is enough to learn.
            let is_lesson = node.is_turning && TURNING_LEGS[0].contains(&node.leg);
            let may_twist = node.leg > 1
                && !is_lesson
                && matches!(node.kind, FloorKind::Floor | FloorKind::Hollow);
            let suits =
                |rule: &Id<TwistedRule>| node.kind == FloorKind::Floor || !rule.needs_rooms();
            if may_twist
                && random.random_ratio(TWISTED_PERCENT, 100)
                && let Some(card) = deck.iter().position(suits)
            {
                node.rule = Some(deck[card]);
                deck[card..].rotate_left(1);
            }
        }
    }

    pub fn leg(&self, leg: u32) -> Range<usize> {
        self.nodes.partition_point(|node| node.leg < leg)
            ..self.nodes.partition_point(|node| node.leg <= leg)
    }

    /// From left to right.
    pub fn onward(&self, from: usize) -> Vec<usize> {
        self.leg(self.nodes[from].leg + 1).filter(|&to| self.edges.contains(&(from, to))).collect()
    }

    /// Joins a leg to the one below it.
    fn join(&mut self, leg: u32, random: &mut Stream) {
        let (below, above, first) = (self.leg(leg - 1), self.leg(leg), self.edges.len());
        let pairs = || below.clone().flat_map(|from| above.clone().map(move |to| (from, to)));
        let nodes = &self.nodes;
        self.edges.extend(pairs().filter(|&(from, to)| {
            random.random_range(0..100) < nodes[from].join_percent(&nodes[to])
        }));
        for node in below.clone().chain(above.clone()) {
            let touches = |&(from, to): &(usize, usize)| from == node || to == node;
            if !self.edges[first..].iter().any(touches) {
                self.edges.extend(
                    pairs()
                        .filter(touches)
                        .max_by_key(|&(from, to)| nodes[from].overlap(&nodes[to])),
                );
            }
        }
    }
}

/// Two patches for each biome, spread up the tower in shuffled order.
fn patches(random: &mut Stream) -> Vec<((i32, i32), &'static Theme)> {
    let mut themes: Vec<&Theme> = Theme::all().iter().chain(Theme::all()).collect();
    themes.shuffle(random);
    let step = (*DEPTHS.end() as i32 - 1) * ROUTE_UNIT / themes.len() as i32;
    (0..)
        .zip(themes)
        .map(|(index, theme)| {
            ((random.random_range(0..ROUTE_UNIT), ROUTE_UNIT + index * step + step / 2), theme)
        })
        .collect()
}

fn partitions(count: usize, random: &mut Stream) -> Vec<(i32, i32)> {
    let shares: Vec<i32> = (0..count).map(|_| random.random_range(10..=22)).collect();
    let edge = |index: usize| {
        ROUTE_UNIT * shares[..index].iter().sum::<i32>() / shares.iter().sum::<i32>()
    };
    (0..count).map(|index| (edge(index), edge(index + 1))).collect()
}
