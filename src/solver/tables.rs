//! Counts the paths of a [`Sweep`], by their number of mines, and weighs them by the total.
//!
//! A pass forward gives the ways to reach each node. The components are then multiplied pairwise
//! up a tree, whose root is weighed by the ways to put the other mines into the sea. A pass back
//! gives the ways to go on from each node, and an edge's share is the product of the two.
//!
//! The same tables give a uniform draw: go back from the root, and take each step by its count.

use super::budget::Budget;
use super::frontier::SEA;
use super::sweep::{Edge, Failure, Node, Sweep};
use super::weight::{Weight, Wide, draw_by_weight};
use crate::random::Random;

/// `CHOOSE[n][k]`, for the cells of a group.
const CHOOSE: [[f64; 9]; 9] = {
    let mut table = [[0.0; 9]; 9];
    let mut n = 0;
    while n < 9 {
        table[n][0] = 1.0;
        let mut k = 1;
        while k <= n {
            table[n][k] = table[n - 1][k - 1] + table[n - 1][k];
            k += 1;
        }
        n += 1;
    }
    table
};

#[derive(Debug)]
pub(super) struct Tables<W> {
    /// By [`Node::entries`]: the ways to reach a node, and to go on from it.
    before: Vec<W>,
    after: Vec<W>,
    /// The components' last nodes and then their products: nodes `2n` and `2n + 1` make the `n`th.
    tree: Vec<Node>,
    /// For each group, the weight of a cell being a mine and of it being safe.
    shares: Vec<(W, W)>,
}

impl<W: Weight> Tables<W> {
    pub(super) fn new() -> Self {
        Self { before: Vec::new(), after: Vec::new(), tree: Vec::new(), shares: Vec::new() }
    }

    fn forward(&mut self, sweep: &Sweep, groups: usize) {
        self.shares.clear();
        self.shares.resize(groups, (W::ZERO, W::ZERO));
        self.before.clear();
        self.before.reserve(sweep.table_len + 128);
        self.before.resize(sweep.table_len, W::ZERO);
        for component in &sweep.components {
            self.before[component.source.table as usize] = W::of(1.0);
        }
        for edge in &sweep.edges {
            let (from, to, ways) = Self::span(sweep, edge);
            let (earlier, later) = self.before.split_at_mut(to);
            for (target, &source) in later.iter_mut().zip(&earlier[from.entries()]) {
                *target += source * ways;
            }
        }
    }

    /// An edge's first node, the entry that the first of that node's entries leads to, and the
    /// ways to place the edge's mines.
    #[inline]
    fn span(sweep: &Sweep, edge: &Edge) -> (Node, usize, W) {
        let from = sweep.nodes[edge.from as usize];
        let to = sweep.nodes[edge.to as usize];
        let entry = to.table + from.fewest + u32::from(edge.mines) - to.fewest;
        (from, entry as usize, W::of(CHOOSE[usize::from(edge.group_size)][usize::from(edge.mines)]))
    }

    fn backward(&mut self, sweep: &Sweep, chances: &mut [f64]) {
        for edge in sweep.edges.iter().rev() {
            let (from, to, ways) = Self::span(sweep, edge);
            let (earlier, later) = self.after.split_at_mut(to);
            let mut paths = W::ZERO;
            let reached = &self.before[from.entries()];
            for ((target, &onward), &reached) in
                earlier[from.entries()].iter_mut().zip(&*later).zip(reached)
            {
                *target += onward * ways;
                paths += onward * ways * reached;
            }
            let (mine, safe) = &mut self.shares[edge.group as usize];
            *mine += paths * W::of(edge.mines.into());
            *safe += paths * W::of((edge.group_size - edge.mines).into());
        }
        for (chance, &(mine, safe)) in chances.iter_mut().zip(&self.shares) {
            *chance = match (mine.is_zero(), safe.is_zero()) {
                (true, true) => continue,
                (true, false) => 0.0,
                (false, true) => 1.0,
                (false, false) => uncertain(mine.over(mine + safe)),
            };
        }
    }

    /// Weighs each component alone. Every mine multiplies a solution's weight by `mine_weight`.
    pub(super) fn weigh_apart(&mut self, sweep: &Sweep, mine_weight: f64, chances: &mut [f64]) {
        self.forward(sweep, chances.len());
        self.after.clear();
        self.after.resize(self.before.len(), W::ZERO);
        for component in &sweep.components {
            let mut weight = W::of(1.0);
            for entry in &mut self.after[component.sink.entries()] {
                *entry = weight;
                weight = weight * W::of(mine_weight);
            }
        }
        self.backward(sweep, chances);
    }

    /// Gives each group's exact chance when `mines` lie in the frontier and `sea` other cells,
    /// and returns the number of layouts.
    pub(super) fn weigh_together(
        &mut self,
        sweep: &Sweep,
        sea: usize,
        mines: usize,
        chances: &mut [f64],
        budget: &mut Budget,
    ) -> Result<Wide, Failure> {
        self.forward(sweep, chances.len());
        let root = self.multiply_up(sweep, budget)?;
        self.after.clear();
        self.after.resize(self.before.len(), W::ZERO);
        let layouts = self.weigh_root(root, sea, mines);
        budget.spend(sea / 8);
        if layouts.is_zero() {
            return Err(Failure::NoSolution);
        }
        self.divide_down();
        self.backward(sweep, chances);
        Ok(layouts.wide())
    }

    /// After weighing: the numbers of mines with which `node` can be reached, ascending.
    pub(super) fn mine_counts(&self, node: Node) -> Vec<usize> {
        let ways = (node.fewest as usize..).zip(&self.before[node.entries()]);
        ways.filter(|(_, ways)| !ways.is_zero()).map(|(mines, _)| mines).collect()
    }

    fn multiply_up(&mut self, sweep: &Sweep, budget: &mut Budget) -> Result<Node, Failure> {
        self.tree.clear();
        self.tree.reserve(2 * sweep.components.len());
        self.tree.extend(sweep.components.iter().map(|component| component.sink));
        if self.tree.is_empty() {
            self.tree.push(Node { fewest: 0, most: 0, table: self.before.len() as u32 });
            self.before.push(W::of(1.0));
        }
        let mut next = 0;
        while let [left, right, ..] = self.tree[next..] {
            if !budget.spend(3 * left.len() * right.len()) {
                return Err(Failure::OverBudget);
            }
            let table = self.before.len();
            let fewest = left.fewest + right.fewest;
            let most = left.most + right.most;
            let product = Node { fewest, most, table: table as u32 };
            self.before.resize(table + product.len(), W::ZERO);
            let (factors, sums) = self.before.split_at_mut(table);
            for (offset, &a) in factors[left.entries()].iter().enumerate() {
                for (sum, &b) in sums[offset..].iter_mut().zip(&factors[right.entries()]) {
                    *sum += a * b;
                }
            }
            self.tree.push(product);
            next += 2;
        }
        Ok(self.tree[next])
    }

    fn weigh_root(&mut self, root: Node, sea: usize, mines: usize) -> W {
        let mut layouts = W::ZERO;
        let Some(most_at_sea) = mines.checked_sub(root.fewest as usize) else { return layouts };
        let at_sea = mines.saturating_sub(root.most as usize)..most_at_sea.min(sea) + 1;
        if at_sea.is_empty() {
            return layouts;
        }
        let mut ways = W::from_wide(Wide::binomial(sea, at_sea.start));
        for count in at_sea {
            let entry = root.table as usize + most_at_sea - count;
            self.after[entry] = ways;
            let paths = self.before[entry] * ways;
            layouts += paths;
            self.shares[SEA].0 += paths * W::of(count as f64);
            self.shares[SEA].1 += paths * W::of((sea - count) as f64);
            ways = ways * W::of((sea - count) as f64 / (count + 1) as f64);
        }
        layouts
    }

    fn divide_down(&mut self) {
        let products = self.tree.len() / 2;
        for index in (0..products).rev() {
            let left = self.tree[2 * index];
            let right = self.tree[2 * index + 1];
            let product = self.tree[products + 1 + index];
            for (offset, a) in left.entries().enumerate() {
                for (sum, b) in (product.table as usize + offset..).zip(right.entries()) {
                    let onward = self.after[sum];
                    self.after[a] += onward * self.before[b];
                    self.after[b] += onward * self.before[a];
                }
            }
        }
    }

    /// After [`Self::weigh_together`]: the mines of each group but the sea, in a random layout.
    pub(super) fn draw_groups(&self, sweep: &Sweep, random: &mut Random) -> Vec<usize> {
        let by_component = self.draw_down_tree(random);
        let mut by_group = vec![0; self.shares.len()];
        let mut layers = sweep.edges.chunk_by(|a, b| a.group == b.group).rev();
        for (component, ends) in sweep.components.iter().enumerate().rev() {
            let mut node = ends.sink;
            let mut mines = by_component[component];
            while node.table != ends.source.table
                && let Some(layer) = layers.next()
            {
                let edge = layer[draw_by_weight(layer.len(), random, |index| {
                    let edge = &layer[index];
                    let (from, _, ways) = Self::span(sweep, edge);
                    let leads_here = sweep.nodes[edge.to as usize].table == node.table;
                    match mines.checked_sub(edge.mines.into()) {
                        Some(earlier) if leads_here => self.ways_to(from, earlier) * ways,
                        _ => W::ZERO,
                    }
                })];
                by_group[edge.group as usize] = edge.mines.into();
                mines -= u32::from(edge.mines);
                node = sweep.nodes[edge.from as usize];
            }
        }
        by_group
    }

    /// The mines of each node of the tree, in a random layout.
    fn draw_down_tree(&self, random: &mut Random) -> Vec<u32> {
        let mut mines = vec![0; self.tree.len()];
        let last = self.tree.len() - 1;
        let root = self.tree[last];
        let offset = draw_by_weight(root.len(), random, |offset| {
            let entry = root.table as usize + offset;
            self.before[entry] * self.after[entry]
        });
        mines[last] = root.fewest + offset as u32;

        let products = self.tree.len() / 2;
        for index in (0..products).rev() {
            let left = self.tree[2 * index];
            let right = self.tree[2 * index + 1];
            let both = mines[products + 1 + index];
            let offset = draw_by_weight(left.len(), random, |offset| {
                let own = left.fewest + offset as u32;
                match both.checked_sub(own) {
                    Some(rest) => self.ways_to(left, own) * self.ways_to(right, rest),
                    None => W::ZERO,
                }
            });
            mines[2 * index] = left.fewest + offset as u32;
            mines[2 * index + 1] = both - mines[2 * index];
        }
        mines
    }

    /// The ways to reach `node` with exactly `mines`.
    fn ways_to(&self, node: Node, mines: u32) -> W {
        if (node.fewest..=node.most).contains(&mines) {
            self.before[(node.table + mines - node.fewest) as usize]
        } else {
            W::ZERO
        }
    }
}

/// Keeps an unproven chance off 0 and 1, which always mean proof.
pub(super) fn uncertain(chance: f64) -> f64 {
    chance.clamp(f64::MIN_POSITIVE, 1.0 - f64::EPSILON)
}
