//! Candidates and what they share, split into regions that can be solved apart.

use super::candidates::Candidate;
use super::few::Few;
use crate::grid::Spot;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Feature {
    Mine(Spot),
    LoneCell(Spot),
    Opening(u32),
}

/// A feature of the board, and the nodes that touch it, in order.
pub(super) struct Group {
    pub(super) feature: Feature,
    pub(super) members: Vec<usize>,
}

/// A candidate within a region.
pub(super) struct Node {
    /// Its index among all the board's candidates.
    pub(super) candidate: usize,
    pub(super) spot: Spot,
    pub(super) groups: Few<usize>,
    pub(super) links: Few<usize>,
}

pub(super) struct Region {
    pub(super) nodes: Vec<Node>,
    pub(super) groups: Vec<Group>,
}

impl Region {
    /// The region of the candidates with these indexes, which become its nodes in that order.
    pub(super) fn new(candidates: &[Candidate], indexes: &[usize]) -> Self {
        let mut node_of: Vec<(usize, usize)> = indexes.iter().copied().zip(0..).collect();
        node_of.sort_unstable();
        let find_node = |link: &usize| {
            let place = node_of.binary_search_by_key(link, |&(index, _)| index).ok()?;
            Some(node_of[place].1)
        };

        let mut nodes = Vec::with_capacity(indexes.len());
        let mut touches = Vec::new();
        for (node, &index) in indexes.iter().enumerate() {
            let Candidate { spot, mines, lone_cells, openings, links } = &candidates[index];
            touches.extend(mines.iter().map(|&mine| (Feature::Mine(mine), node)));
            touches.extend(lone_cells.iter().map(|&cell| (Feature::LoneCell(cell), node)));
            touches.extend(openings.iter().map(|&opening| (Feature::Opening(opening), node)));
            let links = links.iter().filter_map(find_node).collect();
            nodes.push(Node { candidate: index, spot: *spot, groups: Few::default(), links });
        }
        touches.sort_unstable();

        let mut groups = Vec::new();
        for same_feature in touches.chunk_by(|a, b| a.0 == b.0) {
            let members: Vec<usize> = same_feature.iter().map(|&(_, node)| node).collect();
            for &member in &members {
                nodes[member].groups.push(groups.len());
            }
            groups.push(Group { feature: same_feature[0].0, members });
        }
        Self { nodes, groups }
    }

    /// The candidates of each part that can be solved alone, the smallest part first.
    ///
    /// Parts may share one opening, since no loop of chains can then run through two of them. The
    /// longest rim is chosen, as it would tie the most together.
    pub(super) fn parts(&self) -> Vec<Vec<usize>> {
        let mut is_followed = vec![false; self.groups.len()];
        let is_opening = |&group: &usize| matches!(self.groups[group].feature, Feature::Opening(_));
        let openings = (0..self.groups.len()).filter(is_opening);
        if let Some(shared) = openings.max_by_key(|&group| self.groups[group].members.len()) {
            is_followed[shared] = true;
        }

        let mut is_seen = vec![false; self.nodes.len()];
        let mut parts = Vec::new();
        for start in 0..self.nodes.len() {
            let mut part = Vec::new();
            let mut waiting = vec![start];
            while let Some(node) = waiting.pop() {
                if std::mem::replace(&mut is_seen[node], true) {
                    continue;
                }
                part.push(self.nodes[node].candidate);
                waiting.extend(self.nodes[node].links.iter());
                for &group in self.nodes[node].groups.iter() {
                    if !std::mem::replace(&mut is_followed[group], true) {
                        waiting.extend(&self.groups[group].members);
                    }
                }
            }
            if !part.is_empty() {
                parts.push(part);
            }
        }
        parts.sort_by_key(Vec::len);
        parts
    }
}
