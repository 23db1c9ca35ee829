//! The shortest proofs that the rules of one and two numbers can give, with any chains that are
//! offered.
//!
//! Steps are taken cheapest first, where a step costs its own length plus that of the steps it
//! rests on. So the first proof of any cell is its simplest, and the first safe cell is the hint.

use super::proof::{Bound, Link, Number, ProofStep, Reason};
use crate::grid::{Cell, Grid};
use crate::mines::Position;
use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

pub(super) const ONE_NUMBER_COST: u64 = 2;
const TWO_NUMBERS_COST: u64 = 5;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Task {
    /// Take the step with this index among the offers.
    Take(usize),
    /// Compare this number with those nearby. Put off, because simpler steps mostly suffice.
    Compare(Cell),
}

#[derive(Clone)]
pub(super) struct Lemmas<'a> {
    position: &'a Position,
    uses_pairs: bool,
    /// Each step that was found possible, with its cost.
    offers: Vec<(ProofStep, u64)>,
    /// The offer that settled each cell.
    settled_by: Grid<Option<u32>>,
    tasks: BinaryHeap<Reverse<(u64, Task)>>,
}

impl<'a> Lemmas<'a> {
    pub(super) fn new(position: &'a Position, uses_pairs: bool) -> Self {
        let settled_by = Grid::filled(position.size(), None);
        let mut lemmas =
            Self { position, uses_pairs, offers: Vec::new(), settled_by, tasks: BinaryHeap::new() };
        for cell in position.size().cells() {
            lemmas.consider(cell, 0);
        }
        lemmas
    }

    /// Takes steps until one settles a cell that `is_goal` accepts, given whether it is a mine.
    pub(super) fn prove(&mut self, is_goal: impl Fn(Cell, bool) -> bool) -> Option<Cell> {
        let size = self.position.size();
        while let Some(Reverse((cost, task))) = self.tasks.pop() {
            let index = match task {
                Task::Take(index) => index,
                Task::Compare(cell) => {
                    self.compare_with_others(cell);
                    continue;
                }
            };
            let (step, _) = &self.offers[index];
            let mine = step.mine;
            let fresh: Vec<Cell> =
                step.cells.iter().copied().filter(|&cell| self.fact(cell).is_none()).collect();
            for &cell in &fresh {
                self.settled_by[size.spot(cell)] = Some(index as u32);
            }
            if let Some(&goal) = fresh.iter().find(|&&cell| is_goal(cell, mine)) {
                return Some(goal);
            }
            let touched: BTreeSet<Cell> =
                fresh.iter().flat_map(|&cell| size.neighbours(cell)).collect();
            touched.into_iter().for_each(|cell| self.consider(cell, cost));
        }
        None
    }

    fn offer_of(&self, cell: Cell) -> Option<usize> {
        self.settled_by.get(cell)?.map(|index| index as usize)
    }

    /// Whether `cell` is a mine, if that is settled.
    pub(super) fn fact(&self, cell: Cell) -> Option<bool> {
        self.offer_of(cell).map(|index| self.offers[index].0.mine)
    }

    /// What it costs to prove all of `cells`.
    pub(super) fn cost(&self, cells: impl Iterator<Item = Cell>) -> u64 {
        let offers: BTreeSet<usize> = cells.filter_map(|cell| self.offer_of(cell)).collect();
        offers.into_iter().fold(0, |sum, index| sum.saturating_add(self.offers[index].1))
    }

    /// The steps that prove `cells`, each after those that it rests on.
    pub(super) fn steps_for(&self, cells: impl Iterator<Item = Cell>) -> Vec<ProofStep> {
        let mut needed = BTreeSet::new();
        let mut pending: Vec<Cell> = cells.collect();
        while let Some(cell) = pending.pop() {
            if let Some(index) = self.offer_of(cell).filter(|&index| needed.insert(index)) {
                pending.extend(self.offers[index].0.given.iter().map(|&(cell, _)| cell));
            }
        }
        needed.into_iter().map(|index| self.offers[index].0.clone()).collect()
    }

    pub(super) fn number(&self, cell: Cell) -> Option<Number> {
        self.position.number(cell).map(|value| Number { cell, value })
    }

    pub(super) fn covered_around(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.position.size().neighbours(cell).filter(|&near| self.position.is_covered(near))
    }

    pub(super) fn numbers_around(&self, cell: Cell) -> impl Iterator<Item = Number> {
        self.position.size().neighbours(cell).filter_map(|near| self.number(near))
    }

    /// The number on `cell`, if it touches a cell that is not settled.
    fn unfinished_number(&self, cell: Cell) -> Option<Number> {
        let number = self.number(cell)?;
        let is_unfinished = self.covered_around(cell).any(|near| self.fact(near).is_none());
        is_unfinished.then_some(number)
    }

    fn consider(&mut self, cell: Cell, cost_so_far: u64) {
        let Some(number) = self.unfinished_number(cell) else { return };
        let covered: Vec<Cell> = self.covered_around(cell).collect();
        let (mines, not_mines) = self.split(&covered, true);
        let (safe, not_safe) = self.split(&covered, false);
        if mines.len() == number.value.into() {
            self.offer(Reason::One(number), not_mines, false, mines);
        } else if not_safe.len() == number.value.into() {
            self.offer(Reason::One(number), not_safe, true, safe);
        }
        if self.uses_pairs {
            let cost = cost_so_far.saturating_add(TWO_NUMBERS_COST);
            self.tasks.push(Reverse((cost, Task::Compare(cell))));
        }
    }

    /// Those of `cells` that are settled as `mine`, and the others.
    fn split(&self, cells: &[Cell], mine: bool) -> (Vec<Cell>, Vec<Cell>) {
        cells.iter().partition(|&&cell| self.fact(cell) == Some(mine))
    }

    fn compare_with_others(&mut self, cell: Cell) {
        let Some(number) = self.unfinished_number(cell) else { return };
        let size = self.position.size();
        let nearby: BTreeSet<Cell> =
            self.covered_around(cell).flat_map(|near| size.neighbours(near)).collect();
        for other in nearby.into_iter().filter(|&other| other != cell) {
            if let Some(other) = self.number(other) {
                self.compare(number, other);
                self.compare(other, number);
            }
        }
    }

    /// The shared cells count alike for both numbers, so nothing need be known about them.
    fn compare(&mut self, needy: Number, tight: Number) {
        let shared_and_own = |of: Number, other: Number| -> (Vec<Cell>, Vec<Cell>) {
            let touches = |near: &Cell| {
                near.row().abs_diff(other.cell.row()) <= 1
                    && near.col().abs_diff(other.cell.col()) <= 1
            };
            self.covered_around(of.cell).partition(touches)
        };
        let (shared, own) = shared_and_own(needy, tight);
        let (mut given, own_mines) = self.split(&own, false);
        let (known_mines, safe) = self.split(&shared_and_own(tight, needy).1, true);
        let mines = usize::from(needy.value).saturating_sub(own_mines.len());
        if mines > 0 && mines + known_mines.len() == tight.value.into() {
            given.extend(known_mines);
            let reason = Reason::Two { needy, tight, shared, mines };
            self.offer(reason.clone(), safe, false, given.clone());
            self.offer(reason, own_mines, true, given);
        }
    }

    pub(super) fn offer_chain(&mut self, links: Vec<Link>) {
        let given: BTreeSet<Cell> = links.iter().flat_map(|it| &it.given).map(|it| it.0).collect();
        if let Some(Link { cells, bound, .. }) = links.last().cloned() {
            let mine = bound != Bound::AtMost(0);
            self.offer(Reason::Chain(links), cells, mine, given.into_iter().collect());
        }
    }

    fn offer(&mut self, reason: Reason, cells: Vec<Cell>, mine: bool, given: Vec<Cell>) {
        if cells.iter().all(|&cell| self.fact(cell).is_some()) {
            return;
        }
        let own = match &reason {
            Reason::One(_) => ONE_NUMBER_COST,
            Reason::Chain(links) => ONE_NUMBER_COST * links.len() as u64,
            _ => TWO_NUMBERS_COST,
        };
        let cost = own.saturating_add(self.cost(given.iter().copied()));
        let given = given.into_iter().map(|cell| (cell, self.fact(cell) == Some(true))).collect();
        self.tasks.push(Reverse((cost, Task::Take(self.offers.len()))));
        self.offers.push((ProofStep { cells, mine, given, reason, pattern: None }, cost));
    }
}
