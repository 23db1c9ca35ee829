//! Proofs that carry "at least" and "at most" from one number to the next.
//!
//! "At most one mine in these three cells" says the same as "at least two of them are safe". So
//! every bound here is a [`Share`]: at least so many of some cells are of one kind. There is then
//! only one rule. A number adds up shares of one kind on separate parts of its cells. What they
//! take from it, the rest of its cells cannot have, which gives a share of the other kind there.
//!
//! Shares are taken cheapest first, as the lemmas are, so the first chain to a cell is the shortest.

use super::lemmas::{Lemmas, ONE_NUMBER_COST};
use super::proof::{Bound, Link, Number};
use crate::bits::bits;
use crate::grid::Cell;
use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

/// A chain is looked for among this many numbers, which is more than any Expert position needs.
const MAX_NUMBERS: usize = 100;

/// A number with its covered cells. A set of those is a mask of their places in `cells`.
struct Node {
    number: Number,
    cells: Vec<Cell>,
    /// The shares that it has taken.
    taken: Vec<usize>,
}

impl Node {
    fn cells_in(&self, mask: u64) -> Vec<Cell> {
        bits(mask).map(|place| self.cells[place]).collect()
    }

    fn mask_of(&self, cells: &[Cell]) -> u64 {
        (0..self.cells.len()).filter(|&it| cells.contains(&self.cells[it])).map(|it| 1 << it).sum()
    }

    /// How many of its cells are mines, or are safe.
    fn count(&self, mine: bool) -> usize {
        let mines = usize::from(self.number.value);
        if mine { mines } else { self.cells.len().saturating_sub(mines) }
    }
}

/// At least `count` of some cells around a number are mines, or are safe.
#[derive(Clone, Copy)]
struct Share {
    node: usize,
    mask: u64,
    mine: bool,
    count: usize,
    source: Source,
    cost: u64,
}

/// Why a share holds. The indexes are those of earlier shares.
#[derive(Clone, Copy)]
enum Source {
    /// It has no cells. A chain starts from this.
    Nothing,
    /// A lemma settled its one cell.
    Lemma,
    /// It adds up two shares of the same number.
    Sum(usize, usize),
    /// It is what this share of another number leaves.
    Link(usize),
}

struct Search<'a> {
    lemmas: &'a Lemmas<'a>,
    nodes: Vec<Node>,
    shares: Vec<Share>,
    queue: BinaryHeap<Reverse<(u64, usize)>>,
}

/// The chains among the numbers nearest to `near` that settle some new cell.
pub(super) fn chains(lemmas: &Lemmas<'_>, near: &[Cell]) -> Vec<Vec<Link>> {
    let nodes = nearest_numbers(lemmas, near);
    let mut search = Search { lemmas, nodes, shares: Vec::new(), queue: BinaryHeap::new() };
    (0..search.nodes.len()).for_each(|node| search.start_from(node));
    let mut chains = Vec::new();
    while let Some(Reverse((_, index))) = search.queue.pop() {
        if search.take(index) {
            chains.extend(search.pass_on(index));
        }
    }
    chains
}

/// Spreads from number to number through the cells that are not settled.
fn nearest_numbers(lemmas: &Lemmas<'_>, near: &[Cell]) -> Vec<Node> {
    let mut nodes: Vec<Node> = Vec::new();
    let mut reached = near.to_vec();
    let mut seen = BTreeSet::new();
    let mut next = 0;
    while let Some(&cell) = reached.get(next).filter(|_| nodes.len() < MAX_NUMBERS) {
        for number in lemmas.numbers_around(cell).filter(|number| seen.insert(number.cell)) {
            let cells: Vec<Cell> = lemmas.covered_around(number.cell).collect();
            reached.extend(cells.iter().filter(|&&cell| lemmas.fact(cell).is_none()));
            nodes.push(Node { number, cells, taken: Vec::new() });
        }
        next += 1;
    }
    nodes.sort_by_key(|node| node.number.cell);
    nodes
}

/// Every mask whose bits are all in `mask`.
fn subsets(mask: u64) -> impl Iterator<Item = u64> {
    std::iter::successors(Some(mask), move |subset| Some(subset.checked_sub(1)? & mask))
}

impl Search<'_> {
    fn offer(&mut self, share: Share) {
        self.queue.push(Reverse((share.cost, self.shares.len())));
        self.shares.push(share);
    }

    fn start_from(&mut self, node: usize) {
        for mine in [true, false] {
            self.offer(Share { node, mask: 0, mine, count: 0, source: Source::Nothing, cost: 0 });
        }
        for (place, cell) in self.nodes[node].cells.clone().into_iter().enumerate() {
            if let Some(mine) = self.lemmas.fact(cell) {
                let cost = self.lemmas.cost([cell].into_iter());
                self.offer(Share {
                    node,
                    mask: 1 << place,
                    mine,
                    count: 1,
                    source: Source::Lemma,
                    cost,
                });
            }
        }
    }

    /// Gives a share to its number and offers its sums, unless the number knows as much already.
    fn take(&mut self, index: usize) -> bool {
        let new = self.shares[index];
        let taken = self.nodes[new.node].taken.iter().map(|&it| (it, self.shares[it]));
        let alike: Vec<(usize, Share)> = taken.filter(|(_, old)| old.mine == new.mine).collect();
        if alike.iter().any(|(_, old)| old.mask & !new.mask == 0 && old.count >= new.count) {
            return false;
        }
        for (other, old) in alike {
            if old.count > 0 && old.mask & new.mask == 0 {
                self.offer(Share {
                    mask: old.mask | new.mask,
                    count: old.count + new.count,
                    source: Source::Sum(other, index),
                    cost: old.cost.saturating_add(new.cost),
                    ..new
                });
            }
        }
        self.nodes[new.node].taken.push(index);
        true
    }

    /// Offers the other numbers what a share leaves. If that settles a new cell, gives the chain.
    fn pass_on(&mut self, index: usize) -> Option<Vec<Link>> {
        let share = self.shares[index];
        let own = &self.nodes[share.node];
        let rest = own.cells_in(!share.mask & ((1 << own.cells.len()) - 1));
        let left = own.count(share.mine).checked_sub(share.count)?;
        if left == 0 {
            let fresh: Vec<Cell> =
                rest.into_iter().filter(|&cell| self.lemmas.fact(cell).is_none()).collect();
            let mut chain = Vec::new();
            return (!fresh.is_empty()).then(|| {
                self.write_link(index, fresh, &mut chain);
                chain
            });
        }
        for node in (0..self.nodes.len()).filter(|&node| node != share.node) {
            // Each part of the common cells gets its own share, so that sums need never overlap.
            let common = self.nodes[node].mask_of(&rest);
            for mask in subsets(common).filter(|mask| mask.count_ones() as usize > left) {
                self.offer(Share {
                    node,
                    mask,
                    mine: !share.mine,
                    count: mask.count_ones() as usize - left,
                    source: Source::Link(index),
                    cost: share.cost.saturating_add(ONE_NUMBER_COST),
                });
            }
        }
        None
    }

    /// Adds what a share leaves for `cells` to `chain`, after the links that it rests on, and
    /// returns its place there.
    fn write_link(&self, index: usize, cells: Vec<Cell>, chain: &mut Vec<Link>) -> usize {
        let share = self.shares[index];
        let node = &self.nodes[share.node];
        let left = node.count(share.mine) - share.count;
        let bound =
            if share.mine { Bound::AtMost(left) } else { Bound::AtLeast(cells.len() - left) };
        let mut link =
            Link { number: node.number, cells, bound, after: Vec::new(), given: Vec::new() };
        let mut parts = vec![share];
        while let Some(part) = parts.pop() {
            let cells = node.cells_in(part.mask);
            match part.source {
                Source::Nothing => {}
                Source::Lemma => link.given.push((cells[0], part.mine)),
                Source::Sum(first, second) => {
                    parts.extend([self.shares[second], self.shares[first]]);
                }
                Source::Link(from) => link.after.push(self.write_link(from, cells, chain)),
            }
        }
        link.after.sort_unstable();
        link.given.sort_unstable();
        chain.iter().position(|earlier| *earlier == link).unwrap_or_else(|| {
            chain.push(link);
            chain.len() - 1
        })
    }
}
