//! Whether a footing leads to a goal. Likely moves are tried first, and the slow searches only
//! where they could change the answer.

use std::collections::VecDeque;

use super::{
    Effort, Place,
    ways::{Node, Nodes, Ways, flood},
};
use crate::content::Tile;

/// One place, in whichever state. It keeps what it has learnt, so ask it about many footings.
pub(super) struct Goal {
    nodes: Vec<Node>,
    /// Those that are known to lead here.
    arrives: Nodes,
    /// For each node, the next on its likeliest way here. Empty once that has proved wrong.
    next: Vec<Option<Node>>,
}

impl Goal {
    pub fn new(ways: &Ways, place: Place) -> Goal {
        Goal::of_nodes(ways, ways.nodes_of(place))
    }

    pub fn of_nodes(ways: &Ways, nodes: Vec<Node>) -> Goal {
        let mut arrives = vec![false; ways.len()];
        ways.mark_known_to(&nodes, &mut arrives);
        Goal { nodes, arrives, next: Vec::new() }
    }

    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    /// `false` only if no search of up to this effort, from any place on the way, would find a move.
    pub fn is_reached(&mut self, ways: &mut Ways, from: Node, most: Effort) -> bool {
        while !self.arrives[from] {
            if self.next.is_empty() {
                self.plan(ways);
            }
            if self.next[from].is_some() {
                self.follow_plan(ways, from);
            } else if self.search_for_way_on(ways, from, most) {
                self.next.clear();
            } else {
                return false;
            }
        }
        true
    }

    /// The least doubtful way from each node, by links and leads.
    fn plan(&mut self, ways: &Ways) {
        let mut doubts = vec![u32::MAX; ways.len()];
        self.next = vec![None; ways.len()];
        self.nodes.iter().for_each(|&node| doubts[node] = 0);
        let mut queue = VecDeque::from(self.nodes.clone());
        while let Some(to) = queue.pop_front() {
            let links = ways.links_into(to).iter().map(|&from| (from, 0));
            let leads = ways.leads_into[to]
                .iter()
                .map(|&(from, tries)| (from, tries[0].map_or(0, |it| it.doubt)));
            for (from, doubt) in links.chain(leads) {
                if doubts[to] + u32::from(doubt) < doubts[from] {
                    (doubts[from], self.next[from]) = (doubts[to] + u32::from(doubt), Some(to));
                    if doubt == 0 { queue.push_front(from) } else { queue.push_back(from) }
                }
            }
        }
    }

    fn follow_plan(&mut self, ways: &mut Ways, mut node: Node) {
        loop {
            if ways.links_from(node).iter().any(|&to| self.arrives[to]) {
                return ways.mark_known_to(&[node], &mut self.arrives);
            }
            match self.next[node] {
                Some(to) if ways.links_from(node).contains(&to) || ways.try_lead(node, to) => {
                    node = to
                }
                _ => return self.next.clear(),
            }
        }
    }

    /// Looks for a move out of all that `from` is known to lead to, onto a footing that might lead here.
    fn search_for_way_on(&self, ways: &mut Ways, from: Node, most: Effort) -> bool {
        let known = ways.known_from(from);
        // The search for another goal may have found the way since this one was planned.
        if known.iter().zip(&self.arrives).any(|(&is_known, &arrives)| is_known && arrives) {
            return true;
        }
        let might_arrive = self.might_arrive(ways, from);
        let is_news = |node: Node| might_arrive[node] && !known[node];
        let mut places = Vec::new();
        for node in (0..ways.len()).filter(|&node| known[node] && might_arrive[node]) {
            let span = ways.span(node);
            let mut news = ways.range(node, span.first(), span.last()).to_vec();
            news.retain(|&other| is_news(other));
            for place in span.places() {
                let gap =
                    |&other: &Node| ways.span(other).tiles.nearest(place.tile).steps_to(place.tile);
                // Most ways on begin at the end of a ledge, or near where they lead.
                let is_end = [span.first(), span.last()].contains(&place);
                places.extend(
                    news.iter()
                        .map(gap)
                        .min()
                        .map(|gap| (gap - 2 * i32::from(is_end), node, place)),
                );
            }
        }
        places.sort_unstable();
        for effort in Effort::ALL.into_iter().filter(|&effort| effort <= most) {
            for &(_, node, place) in &places {
                let is_dry =
                    || ways.terrain(ways.scene_of(node)).count(|tile| tile == Tile::Water) == 0;
                if effort == Effort::Swims && is_dry()
                    || !ways.range(node, place, place).iter().any(|&it| is_news(it))
                {
                    continue;
                }
                ways.search(node, place, effort, &is_news);
                if ways.links_from(node).iter().any(|&to| is_news(to)) {
                    return true;
                }
            }
        }
        false
    }

    /// Those that might be reached from `from` and lead here, by the envelope.
    fn might_arrive(&self, ways: &mut Ways, from: Node) -> Nodes {
        let mut backward = vec![Vec::new(); ways.len()];
        let (mut found, mut seen, mut ends) = (vec![from], vec![false; ways.len()], Vec::new());
        while let Some(node) = found.pop() {
            if std::mem::replace(&mut seen[node], true) {
                continue;
            } else if self.arrives[node] {
                ends.push(node);
                continue;
            }
            let (span, first) = (ways.span(node), found.len());
            found.extend(ways.range(node, span.first(), span.last()));
            found.extend(ways.links_from(node));
            found[first..].iter().for_each(|&to| backward[to].push(node));
        }
        let mut might_arrive = vec![false; ways.len()];
        flood(&backward, &ends, &mut might_arrive);
        might_arrive
    }
}
