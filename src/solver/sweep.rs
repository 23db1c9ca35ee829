//! All solutions of a frontier, as paths through a small graph.
//!
//! The sweep decides one group after another. Partial solutions that leave the same needs on the
//! unfinished clues have the same future, so they share a node. That keeps long frontiers cheap
//! where listing the solutions would explode.

use super::budget::Budget;
use super::frontier::Frontier;
use super::slots::Slots;
use crate::random::scramble;
use std::ops::Range;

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

/// What deciding one group does to the needs.
struct Layer<S> {
    /// The needs of the clues that start here.
    fresh: S,
    /// A 1 in the slot of each of the group's clues.
    ones: S,
    /// The cells of each clue that are still undecided afterwards. A slot with none is vacant.
    rooms: S,
}

/// What a sweep works with while it adds a component.
#[derive(Debug, Default)]
struct Workspace<S> {
    /// For each clue, a 1 in its slot; 0 until it is started.
    slots: Vec<S>,
    /// The needs of the unfinished clues, for each node of the last layer and of the new one.
    current: Vec<S>,
    next: NeedsSet<S>,
}

impl<S: Slots> Workspace<S> {
    fn clear(&mut self, frontier: &Frontier) {
        self.slots.clear();
        self.slots.resize(frontier.constraints.len(), S::ZERO);
        self.current.reserve(SCANNED);
        self.next.items.reserve(SCANNED);
    }

    /// The layer of `group`, given the `rooms` that the layer before it left.
    fn plan(&mut self, frontier: &Frontier, group: u32, rooms: S) -> Result<Layer<S>, Failure> {
        let group = &frontier.groups[group as usize];
        let mut layer = Layer { fresh: S::ZERO, ones: S::ZERO, rooms };
        for index in group.clues.iter() {
            let slot = &mut self.slots[index];
            if *slot == S::ZERO {
                let clue = frontier.constraints[index].clue;
                *slot = layer.rooms.first_vacant().ok_or(Failure::OverBudget)?;
                layer.rooms = layer.rooms + slot.times(clue.unknown.count_ones() as u8);
                layer.fresh = layer.fresh + slot.times(clue.need as u8);
            }
            layer.ones = layer.ones + *slot;
        }
        layer.rooms = layer.rooms - layer.ones.times(group.size);
        Ok(layer)
    }
}

#[derive(Debug, Default)]
pub(super) struct Sweep {
    pub(super) nodes: Vec<Node>,
    pub(super) edges: Vec<Edge>,
    pub(super) components: Vec<Ends>,
    pub(super) table_len: usize,
    short: Workspace<u64>,
    long: Workspace<u128>,
}

fn fits_short_slots(frontier: &Frontier) -> bool {
    frontier.most_started <= u64::COUNT
}

impl Sweep {
    pub(super) fn clear(&mut self, frontier: &Frontier) {
        self.nodes.clear();
        self.edges.clear();
        self.components.clear();
        self.nodes.reserve(256);
        self.edges.reserve(256);
        self.components.reserve(16);
        self.table_len = 0;
        if fits_short_slots(frontier) {
            self.short.clear(frontier);
        } else {
            self.long.clear(frontier);
        }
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
        let result;
        if fits_short_slots(frontier) {
            let mut work = std::mem::take(&mut self.short);
            result = self.try_add(&mut work, frontier, groups, budget);
            self.short = work;
        } else {
            let mut work = std::mem::take(&mut self.long);
            result = self.try_add(&mut work, frontier, groups, budget);
            self.long = work;
        }
        if result.is_err() {
            self.nodes.truncate(nodes);
            self.edges.truncate(edges);
            self.table_len = table_len;
        }
        result
    }

    fn try_add<S: Slots>(
        &mut self,
        work: &mut Workspace<S>,
        frontier: &Frontier,
        groups: &[u32],
        budget: &mut Budget,
    ) -> Result<(), Failure> {
        let source = Node { fewest: 0, most: 0, table: self.table_len as u32 };
        self.nodes.push(source);
        self.table_len += 1;
        work.current.clear();
        work.current.push(S::ZERO);
        let mut rooms = S::ZERO;
        for &group in groups {
            let layer = work.plan(frontier, group, rooms)?;
            rooms = layer.rooms;
            self.extend(work, &layer, group, frontier.groups[group as usize].size, budget)?;
        }
        self.components.push(Ends { source, sink: self.nodes[self.nodes.len() - 1] });
        Ok(())
    }

    fn extend<S: Slots>(
        &mut self,
        work: &mut Workspace<S>,
        layer: &Layer<S>,
        group: u32,
        group_size: u8,
        budget: &mut Budget,
    ) -> Result<(), Failure> {
        let first_new = self.nodes.len();
        let first_edge = self.edges.len();
        let first_old = first_new - work.current.len();
        let mut steps = 0;
        work.next.clear(work.current.len() * usize::from(group_size + 1));
        for (from, &needs) in (first_old..).zip(&work.current) {
            let needs = needs + layer.fresh;
            let origin = self.nodes[from];
            for mines in 0..group_size + 1 {
                let left = needs.wrapping_sub(layer.ones.times(mines));
                if !left.is_within(layer.rooms) {
                    continue;
                }
                let to = first_new + work.next.place(left);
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
        std::mem::swap(&mut work.current, &mut work.next.items);
        if work.current.is_empty() {
            Err(Failure::NoSolution)
        } else if budget.spend(steps + EDGE_STEPS * (self.edges.len() - first_edge)) {
            Ok(())
        } else {
            Err(Failure::OverBudget)
        }
    }
}

/// Up to this many needs, a [`NeedsSet`] has no index.
const SCANNED: usize = 24;

/// The distinct needs of one layer, in the order that they came.
#[derive(Debug, Default)]
struct NeedsSet<S> {
    items: Vec<S>,
    /// An open-addressed index into `items`. Most layers are so small that scanning is faster.
    buckets: Vec<u32>,
}

impl<S: Slots> NeedsSet<S> {
    const VACANT: u32 = u32::MAX;

    fn clear(&mut self, most_items: usize) {
        self.items.clear();
        self.buckets.clear();
        if most_items > SCANNED {
            self.buckets.resize((most_items + most_items / 4).next_power_of_two(), Self::VACANT);
        }
    }

    /// Where `needs` is, after adding it if it is new.
    #[inline]
    fn place(&mut self, needs: S) -> usize {
        if self.buckets.is_empty() {
            if let Some(place) = self.items.iter().position(|&item| item == needs) {
                return place;
            }
        } else {
            let mask = self.buckets.len() - 1;
            let bits: u128 = needs.into();
            let mut bucket = scramble(bits as u64 ^ scramble((bits >> 64) as u64)) as usize & mask;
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
