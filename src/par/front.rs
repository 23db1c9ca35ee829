//! What a sweep must remember between the nodes that it has decided and those that it has not.
//!
//! Each mine and lone cell that is touched from both sides has a bit in a state's *savings*. The
//! bit is set if a later chord would save a click there: the mine is flagged already, or the cell
//! is still covered. Each opening that is touched from both sides, and each undecided node that is
//! linked to a decided one, is a *port*. A *chain* is a run of chords that one open starts. It is
//! stored as the set of ports that it reaches.

use super::region::{Feature, Region};
use crate::bits::bits;

/// How deciding one node changes a state, as masks of savings and of ports.
#[derive(Default)]
pub(super) struct Step {
    /// The lone cells that no earlier node touched.
    pub(super) new_lone_cells: u64,
    pub(super) mines: u64,
    pub(super) lone_cells: u64,
    /// The savings that later nodes touch.
    pub(super) kept_savings: u64,
    /// Pairs of savings that the same later nodes touch, so that only their sum matters. Moving a
    /// set bit to the first of each pair, in order, makes states with the same sums equal.
    pub(super) twins: Vec<(u64, u64)>,

    /// Each of these ports starts as a chain of its own, since an opening must be opened anyway.
    pub(super) new_openings: u64,
    /// An opening's port, and a new port on its rim, which the opening's chain therefore reaches.
    pub(super) new_rim_ports: Vec<(u64, u64)>,
    /// The node's chord joins the chains that reach any of these ports.
    pub(super) joined_ports: u64,
    /// The ports of the later nodes that are linked to this one.
    pub(super) linked_ports: u64,
    pub(super) kept_ports: u64,
}

/// Gives out the bits of a word.
#[derive(Default)]
struct Slots {
    used: u64,
}

impl Slots {
    fn take(&mut self) -> Option<u64> {
        let bit = 1_u64.checked_shl(self.used.trailing_ones())?;
        self.used |= bit;
        Some(bit)
    }
}

struct Front<'a> {
    region: &'a Region,
    savings: Slots,
    ports: Slots,
    /// The saving or port of each group, or 0 before it has one.
    group_bits: Vec<u64>,
    node_ports: Vec<u64>,
    /// The group of each saving that is in use.
    group_of_saving: [usize; 64],
    /// The members of each group that are not decided.
    undecided: Vec<&'a [usize]>,
}

/// The step for each node of the region, unless the front gets too wide for a word.
pub(super) fn steps(region: &Region) -> Option<Vec<Step>> {
    let mut front = Front {
        region,
        savings: Slots::default(),
        ports: Slots::default(),
        group_bits: vec![0; region.groups.len()],
        node_ports: vec![0; region.nodes.len()],
        group_of_saving: [0; 64],
        undecided: region.groups.iter().map(|group| group.members.as_slice()).collect(),
    };
    (0..region.nodes.len()).map(|node| front.pass(node)).collect()
}

impl Front<'_> {
    fn pass(&mut self, node: usize) -> Option<Step> {
        let region = self.region;
        let mut step = Step { joined_ports: self.node_ports[node], ..Step::default() };
        for &link in region.nodes[node].links.iter().filter(|&&link| link > node) {
            step.linked_ports |= self.node_port(link, &mut step)?;
        }
        for &group in region.nodes[node].groups.iter() {
            let bit = self.group_bit(group, &mut step)?;
            match region.groups[group].feature {
                Feature::Mine(_) => step.mines |= bit,
                Feature::LoneCell(_) => step.lone_cells |= bit,
                Feature::Opening(_) => step.joined_ports |= bit,
            }
        }

        // Bits are given back last, so that none has two meanings within a step.
        self.ports.used &= !self.node_ports[node];
        for &group in region.nodes[node].groups.iter() {
            self.undecided[group] = &self.undecided[group][1..];
            if self.undecided[group].is_empty() {
                match region.groups[group].feature {
                    Feature::Opening(_) => self.ports.used &= !self.group_bits[group],
                    _ => self.savings.used &= !self.group_bits[group],
                }
            }
        }
        step.kept_savings = self.savings.used;
        step.kept_ports = self.ports.used;
        step.twins = self.twins(step.mines | step.lone_cells);
        Some(step)
    }

    fn node_port(&mut self, node: usize, step: &mut Step) -> Option<u64> {
        if self.node_ports[node] == 0 {
            self.node_ports[node] = self.ports.take()?;
            for &group in self.region.nodes[node].groups.iter() {
                if let Feature::Opening(_) = self.region.groups[group].feature {
                    let opening = self.group_bit(group, step)?;
                    step.new_rim_ports.push((opening, self.node_ports[node]));
                }
            }
        }
        Some(self.node_ports[node])
    }

    fn group_bit(&mut self, group: usize, step: &mut Step) -> Option<u64> {
        if self.group_bits[group] == 0 {
            let feature = self.region.groups[group].feature;
            let bit;
            if let Feature::Opening(_) = feature {
                bit = self.ports.take()?;
                step.new_openings |= bit;
            } else {
                bit = self.savings.take()?;
                self.group_of_saving[bit.trailing_zeros() as usize] = group;
            }
            if let Feature::LoneCell(_) = feature {
                step.new_lone_cells |= bit;
            }
            self.group_bits[group] = bit;
        }
        Some(self.group_bits[group])
    }

    /// Every pair within each set of twins that has a saving in `touched`.
    fn twins(&self, touched: u64) -> Vec<(u64, u64)> {
        let undecided = |saving: usize| self.undecided[self.group_of_saving[saving]];
        // The saving of a lone cell that is an undecided node keeps its own bit: when states are
        // compared, it makes up for a chain that does not reach the node.
        let can_move = |saving: usize| {
            let feature = self.region.groups[self.group_of_saving[saving]].feature;
            undecided(saving)
                .iter()
                .all(|&node| feature != Feature::LoneCell(self.region.nodes[node].spot))
        };
        let mut pairs = Vec::new();
        let mut left = self.savings.used;
        for saving in bits(touched & left) {
            let nodes = undecided(saving);
            // Comparing the next node first is much quicker, and nearly always settles it.
            let is_twin = |&other: &usize| {
                undecided(other)[0] == nodes[0] && undecided(other) == nodes && can_move(other)
            };
            let twins = bits(left).filter(is_twin).fold(0, |mask, twin| mask | 1 << twin);
            left &= !twins;
            for first in bits(twins) {
                pairs.extend(
                    bits(twins)
                        .filter(|&second| second > first)
                        .map(|second| (1 << first, 1 << second)),
                );
            }
        }
        pairs
    }
}
