//! Which footing leads to which, by moves and pulls, over all the states of a room.
//!
//! A link is looked for only when a question turns on it.

use std::{cell::OnceCell, collections::VecDeque};

use rustc_hash::FxHashMap;

use super::{
    Aim, Effort, Envelope, Footing, Footings, Grip, JumpKey, Place, Span, Stage, Wanted,
    leads::{Try, leads},
    memo::{Memo, TerrainId},
    states::Arisen,
};
use crate::{
    base::{Grid, TilePos},
    content::Terrain,
};

/// A footing in one state.
pub(super) type Node = usize;
/// By node.
pub(super) type Nodes = Vec<bool>;

#[derive(Clone, Debug)]
pub(super) struct Ways {
    pub memo: Memo,
    /// No search goes beyond it, even for a lead.
    pub most: Effort,
    /// One for each state.
    scenes: Vec<Scene>,
    /// By node, as the next three are.
    homes: Vec<(usize, Span)>,
    onward: Vec<Vec<Node>>,
    backward: Vec<Vec<Node>>,
    /// Leads that have not been tried, each with the node that it begins on.
    pub leads_into: Vec<Vec<(Node, [Option<Try>; 3])>>,
    /// They are links too.
    pulls: Vec<(Node, TilePos, Node)>,
}

#[derive(Clone, Debug)]
struct Scene {
    terrain: TerrainId,
    footings: Footings,
    first_node: Node,
    /// For each grip, a bit for each effort that has been spent.
    spent: Grid<[u8; 2]>,
    envelope: OnceCell<Envelope>,
    /// By the first and last place that they are from. Only ever looked up.
    ranges: FxHashMap<(Place, Place), Vec<Node>>,
}

impl Ways {
    pub fn new(states: &[Arisen], memo: Memo) -> Ways {
        let mut ways = Ways {
            memo,
            most: Effort::Thorough,
            scenes: Vec::new(),
            homes: Vec::new(),
            onward: Vec::new(),
            backward: Vec::new(),
            leads_into: Vec::new(),
            pulls: Vec::new(),
        };
        states.iter().for_each(|state| ways.add_scene(state));
        ways.onward.resize(ways.len(), Vec::new());
        ways.backward.resize(ways.len(), Vec::new());
        for (scene, state) in states.iter().enumerate() {
            for &(lever, next) in &state.pulls {
                let at = Stage::onto(lever);
                let grip =
                    if state.terrain.is_standing_place(at) { Grip::Stand } else { Grip::Hang };
                let [from, to] =
                    [scene, next].map(|scene| ways.node(scene, Place { tile: at, grip }));
                if let Some((from, to)) = from.zip(to) {
                    ways.link(from, to);
                    ways.pulls.push((from, lever, to));
                }
            }
        }
        ways
    }

    fn add_scene(&mut self, Arisen { terrain, open_space, .. }: &Arisen) {
        let (footings, first_node) = (Footings::of(terrain), self.len());
        self.homes.extend(footings.spans().map(|(_, span)| (self.scenes.len(), span)));
        self.leads_into.resize(self.len(), Vec::new());
        for lead in leads(terrain, &footings, |place| open_space[place.tile].is_some()) {
            let [from, to] = [lead.from, lead.to].map(|it| first_node + usize::from(it));
            self.leads_into[to].push((from, lead.tries));
        }
        self.scenes.push(Scene {
            terrain: self.memo.add(terrain.clone()),
            footings,
            first_node,
            spent: Grid::filled(terrain.width(), terrain.height(), [0; 2]),
            envelope: OnceCell::new(),
            ranges: FxHashMap::default(),
        });
    }

    pub fn len(&self) -> usize {
        self.homes.len()
    }

    pub fn terrain(&self, scene: usize) -> &Terrain {
        self.memo.terrain(self.scenes[scene].terrain)
    }

    /// `None` if that state has no such place.
    pub fn node(&self, scene: usize, place: Place) -> Option<Node> {
        self.scenes[scene].node(place)
    }

    /// In each state that has it.
    pub fn nodes_of(&self, place: Place) -> Vec<Node> {
        self.scenes.iter().filter_map(|scene| scene.node(place)).collect()
    }

    pub fn nodes_in(&self, scene: usize) -> std::ops::Range<Node> {
        self.scenes[scene].first_node
            ..self.scenes.get(scene + 1).map_or(self.len(), |it| it.first_node)
    }

    pub fn span(&self, node: Node) -> Span {
        self.homes[node].1
    }

    pub fn scene_of(&self, node: Node) -> usize {
        self.homes[node].0
    }

    pub fn links_from(&self, node: Node) -> &[Node] {
        &self.onward[node]
    }

    pub fn links_into(&self, node: Node) -> &[Node] {
        &self.backward[node]
    }

    fn link(&mut self, from: Node, to: Node) {
        if from != to && !self.onward[from].contains(&to) {
            self.onward[from].push(to);
            self.backward[to].push(from);
        }
    }

    /// Runs one level of the search from a place of a node, unless that has been done. The slow levels
    /// stop at the first link to a node that is `enough`.
    pub fn search(
        &mut self,
        node: Node,
        place: Place,
        effort: Effort,
        enough: &dyn Fn(Node) -> bool,
    ) {
        let (scene, bit) = (&mut self.scenes[self.homes[node].0], 1 << effort as u8);
        if scene.spent[place.tile][place.grip as usize] & bit != 0 {
            return;
        }
        let is_enough = |end| effort > Effort::Hops && scene.node(end).is_some_and(enough);
        let aims = (effort == Effort::Thorough)
            .then(|| scene.aims(self.memo.terrain(scene.terrain), enough));
        let wanted = Wanted { is_enough: &is_enough, aims: aims.as_ref() };
        let (ends, is_whole) =
            self.memo.ends((scene.terrain, &scene.footings), place, effort, wanted);
        scene.spent[place.tile][place.grip as usize] |= if is_whole { bit } else { 0 };
        for end in ends {
            self.node(self.scene_of(node), end).into_iter().for_each(|to| self.link(node, to));
        }
    }

    /// Returns whether it gave the link that it promised. Either way, it is a lead no more.
    pub fn try_lead(&mut self, from: Node, to: Node) -> bool {
        let lead = self.leads_into[to].iter().position(|&(own, _)| own == from);
        let tries = lead.map(|index| self.leads_into[to].swap_remove(index).1);
        for Try { place, effort, .. } in tries.into_iter().flatten().flatten() {
            if !self.onward[from].contains(&to) {
                self.search(from, place, effort.min(self.most), &|_| false);
            }
        }
        self.onward[from].contains(&to)
    }

    /// So that the links tell of the whole state, and not only of what was asked.
    pub fn try_every_lead(&mut self, scene: usize) {
        for to in self.nodes_in(scene) {
            while let Some(&(from, _)) = self.leads_into[to].last() {
                self.try_lead(from, to);
            }
        }
    }

    /// All on which a move might end that begins from `first` to `last` of a node.
    pub fn range(&mut self, node: Node, first: Place, last: Place) -> &[Node] {
        let scene = &mut self.scenes[self.homes[node].0];
        if !scene.ranges.contains_key(&(first, last)) {
            let terrain = self.memo.terrain(scene.terrain);
            let range = scene.envelope(terrain).range(terrain, &scene.footings, first, last);
            let nodes = range.into_iter().map(|footing| scene.first_node + usize::from(footing));
            scene.ranges.insert((first, last), nodes.collect());
        }
        &scene.ranges[&(first, last)]
    }

    /// Those that the links found so far lead to from `from`.
    pub fn known_from(&self, from: Node) -> Nodes {
        let mut marked = vec![false; self.len()];
        flood(&self.onward, &[from], &mut marked);
        marked
    }

    /// Adds to `marked` those from which the links found so far lead to one of `to`.
    pub fn mark_known_to(&self, to: &[Node], marked: &mut Nodes) {
        flood(&self.backward, to, marked);
    }

    /// Of a way by the links found so far that has the fewest pulls. `Some(None)` if it has none.
    pub fn first_pull(&self, from: Node, goals: &[Node]) -> Option<Option<TilePos>> {
        let (mut queue, mut seen) = (VecDeque::from([(from, None)]), vec![false; self.len()]);
        while let Some((node, first)) = queue.pop_front() {
            if goals.contains(&node) {
                return Some(first);
            } else if !std::mem::replace(&mut seen[node], true) {
                let moves = self.onward[node]
                    .iter()
                    .filter(|&&to| self.scene_of(to) == self.scene_of(node));
                moves.for_each(|&to| queue.push_front((to, first)));
                let pulls = self.pulls.iter().filter(|&&(own, ..)| own == node);
                queue.extend(pulls.map(|&(_, lever, to)| (to, first.or(Some(lever)))));
            }
        }
        None
    }
}

impl Scene {
    fn envelope(&self, terrain: &Terrain) -> &Envelope {
        self.envelope.get_or_init(|| Envelope::of(terrain, &self.footings))
    }

    fn aims(&self, terrain: &Terrain, wanted: &dyn Fn(Node) -> bool) -> [Vec<Aim>; 2] {
        let is_wanted = |footing: Footing| wanted(self.first_node + usize::from(footing));
        [JumpKey::LetGo, JumpKey::Held].map(|key| {
            let spans = self.footings.spans().filter(|&(footing, _)| is_wanted(footing));
            spans
                .map(|(_, span)| Aim::at_footing(span))
                .chain(self.envelope(terrain).relays(terrain, key, is_wanted))
                .collect()
        })
    }

    fn node(&self, place: Place) -> Option<Node> {
        Some(self.first_node + usize::from(self.footings.number(place)?))
    }
}

pub(super) fn flood(links: &[Vec<Node>], from: &[Node], marked: &mut Nodes) {
    let mut found = from.to_vec();
    while let Some(node) = found.pop() {
        if !std::mem::replace(&mut marked[node], true) {
            found.extend(links[node].iter().filter(|&&next| !marked[next]));
        }
    }
}
