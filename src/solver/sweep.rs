//! All solutions of a frontier, as paths through a small graph.
//!
//! The sweep decides one group after another. Partial solutions that leave the same needs on the
//! unfinished clues have the same future, so they share a node. That keeps long frontiers cheap
//! where listing the solutions would explode.

use super::budget::Budget;
use super::frontier::Frontier;
use crate::random::scramble;
use std::ops::Range;

/// The need of each unfinished clue, four bits to a slot.
type Needs = u128;
const SLOTS: u32 = Needs::BITS / 4;

/// What an edge and a table entry cost in steps. They bound memory as well as time.
const EDGE_STEPS: usize = 24;
const ENTRY_STEPS: usize = 16;

/// A set of partial solutions, with a table entry for each number of mines that they may hold.
#[derive(Clone, Copy, Debug)]
pub(super) struct Node {
    pub(super) fewest: u32,
    pub(super) most: u32,
    pub(super) table: u32,
}

impl Node {
    pub(super) fn len(self) -> usize {
        (self.most - self.fewest + 1) as usize
    }

    pub(super) fn entries(self) -> Range<usize> {
        self.table as usize..self.table as usize + self.len()
    }
}

/// Puts `mines` mines into `group`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Edge {
    pub(super) from: u32,
    pub(super) to: u32,
    pub(super) group: u32,
    pub(super) mines: u8,
    pub(super) group_size: u8,
}

/// The first and the last node of a component.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ends {
    pub(super) source: Node,
    pub(super) sink: Node,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Failure {
    NoSolution,
    OverBudget,
}

/// A clue's part in the sweep.
#[derive(Clone, Copy, Default, Debug)]
struct Progress {
    shift: u8,
    /// Its cells that are still undecided; 0 until it is started, and once it is finished.
    room: u8,
}

/// What deciding one group does to the needs.
#[derive(Default)]
struct Layer {
    /// The needs of the clues that start here.
    fresh: Needs,
    /// A 1 in the slot of each of the group's clues.
    ones: Needs,
    clues: [Progress; 8],
    clue_count: usize,
}

#[derive(Debug, Default)]
pub(super) struct Sweep {
    pub(super) nodes: Vec<Node>,
    pub(super) edges: Vec<Edge>,
    pub(super) components: Vec<Ends>,
    pub(super) table_len: usize,
    progress: Vec<Progress>,
    current: Vec<Needs>,
    next: NeedsSet,
}

impl Sweep {
    pub(super) fn clear(&mut self, frontier: &Frontier) {
        self.nodes.clear();
        self.edges.clear();
        self.components.clear();
        self.nodes.reserve(256);
        self.edges.reserve(256);
        self.components.reserve(16);
        self.current.reserve(NeedsSet::SCANNED);
        self.next.items.reserve(NeedsSet::SCANNED);
        self.table_len = 0;
        self.progress.clear();
        self.progress.resize(frontier.constraints.len(), Progress::default());
    }

    /// The fewest and the most mines that the components in the graph can hold.
    pub(super) fn mines(&self) -> (usize, usize) {
        self.components.iter().fold((0, 0), |(fewest, most), component| {
            (fewest + component.sink.fewest as usize, most + component.sink.most as usize)
        })
    }

    /// Adds a component to the graph, or leaves the graph as it was.
    pub(super) fn add(
        &mut self,
        frontier: &Frontier,
        groups: &[u32],
        budget: &mut Budget,
    ) -> Result<(), Failure> {
        let nodes = self.nodes.len();
        let edges = self.edges.len();
        let table_len = self.table_len;
        let result = self.try_add(frontier, groups, budget);
        if result.is_err() {
            self.nodes.truncate(nodes);
            self.edges.truncate(edges);
            self.table_len = table_len;
        }
        result
    }

    fn try_add(
        &mut self,
        frontier: &Frontier,
        groups: &[u32],
        budget: &mut Budget,
    ) -> Result<(), Failure> {
        let source = Node { fewest: 0, most: 0, table: self.table_len as u32 };
        self.nodes.push(source);
        self.table_len += 1;
        self.current.clear();
        self.current.push(0);
        let mut slots_in_use = 0;
        for &group in groups {
            let layer = self.plan(frontier, group, &mut slots_in_use)?;
            self.extend(&layer, group, frontier.groups[group as usize].size, budget)?;
        }
        self.components.push(Ends { source, sink: self.nodes[self.nodes.len() - 1] });
        Ok(())
    }

    fn plan(
        &mut self,
        frontier: &Frontier,
        group: u32,
        in_use: &mut u32,
    ) -> Result<Layer, Failure> {
        let group = &frontier.groups[group as usize];
        let mut layer = Layer::default();
        let mut finished = 0;
        for index in group.clues.iter() {
            let progress = &mut self.progress[index];
            if progress.room == 0 {
                let clue = frontier.constraints[index].clue;
                let slot = in_use.trailing_ones();
                if slot >= SLOTS {
                    return Err(Failure::OverBudget);
                }
                *in_use |= 1 << slot;
                *progress =
                    Progress { shift: 4 * slot as u8, room: clue.unknown.count_ones() as u8 };
                layer.fresh |= (clue.need as Needs) << progress.shift;
            }
            progress.room -= group.size;
            finished |= u32::from(progress.room == 0) << (progress.shift / 4);
            layer.ones |= 1 << progress.shift;
            layer.clues[layer.clue_count] = *progress;
            layer.clue_count += 1;
        }
        *in_use &= !finished;
        Ok(layer)
    }

    fn extend(
        &mut self,
        layer: &Layer,
        group: u32,
        group_size: u8,
        budget: &mut Budget,
    ) -> Result<(), Failure> {
        let first_new = self.nodes.len();
        let first_edge = self.edges.len();
        let first_old = first_new - self.current.len();
        let mut steps = 0;
        self.next.clear(self.current.len() * usize::from(group_size + 1));
        for (from, &needs) in (first_old..).zip(&self.current) {
            let needs = needs | layer.fresh;
            let mut fewest = 0;
            let mut most = group_size;
            for clue in &layer.clues[..layer.clue_count] {
                let need = (needs >> clue.shift) as u8 & 15;
                fewest = fewest.max(need.saturating_sub(clue.room));
                most = most.min(need);
            }
            let origin = self.nodes[from];
            for mines in fewest..most + 1 {
                let to = first_new + self.next.place(needs - layer.ones * Needs::from(mines));
                let low = origin.fewest + u32::from(mines);
                let high = origin.most + u32::from(mines);
                match self.nodes.get_mut(to) {
                    Some(node) => {
                        node.fewest = node.fewest.min(low);
                        node.most = node.most.max(high);
                    }
                    None => self.nodes.push(Node { fewest: low, most: high, table: 0 }),
                }
                self.edges.push(Edge {
                    from: from as u32,
                    to: to as u32,
                    group,
                    mines,
                    group_size,
                });
                steps += origin.len();
            }
        }
        for node in &mut self.nodes[first_new..] {
            node.table = self.table_len as u32;
            self.table_len += node.len();
            steps += ENTRY_STEPS * node.len();
        }
        std::mem::swap(&mut self.current, &mut self.next.items);
        if self.current.is_empty() {
            Err(Failure::NoSolution)
        } else if budget.spend(steps + EDGE_STEPS * (self.edges.len() - first_edge)) {
            Ok(())
        } else {
            Err(Failure::OverBudget)
        }
    }
}

/// The distinct needs of one layer, in the order that they came.
#[derive(Debug, Default)]
struct NeedsSet {
    items: Vec<Needs>,
    /// An open-addressed index into `items`. Most layers are so small that scanning is faster.
    buckets: Vec<u32>,
}

impl NeedsSet {
    const SCANNED: usize = 24;
    const VACANT: u32 = u32::MAX;

    fn clear(&mut self, most_items: usize) {
        self.items.clear();
        self.buckets.clear();
        if most_items > Self::SCANNED {
            self.buckets.resize((most_items + most_items / 4).next_power_of_two(), Self::VACANT);
        }
    }

    /// Where `needs` is, after adding it if it is new.
    #[inline]
    fn place(&mut self, needs: Needs) -> usize {
        if self.buckets.is_empty() {
            if let Some(place) = self.items.iter().position(|&item| item == needs) {
                return place;
            }
        } else {
            let mask = self.buckets.len() - 1;
            let mut bucket =
                scramble(needs as u64 ^ scramble((needs >> 64) as u64)) as usize & mask;
            while self.buckets[bucket] != Self::VACANT {
                if self.items[self.buckets[bucket] as usize] == needs {
                    return self.buckets[bucket] as usize;
                }
                bucket = (bucket + 1) & mask;
            }
            self.buckets[bucket] = self.items.len() as u32;
        }
        self.items.push(needs);
        self.items.len() - 1
    }
}
