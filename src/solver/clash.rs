//! Finds a few clues that cannot all hold. That names the fault in an impossible position, and,
//! with one cell assumed wrongly, it is a proof about that cell.

use super::budget::Budget;
use super::clue::Clue;
use super::count::Counter;
use super::knowledge::{Knowledge, Status};
use super::sweep::Failure;
use crate::grid::Cell;
use crate::mines::Position;
use std::fmt;

/// Why no layout fits a position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Impossible {
    /// The numbers on these cells cannot all be right.
    Numbers(Vec<Cell>),
    /// The numbers do not agree with the total of mines. If they were too hard to count in full,
    /// their true range may be narrower than the one given.
    #[non_exhaustive]
    Total {
        /// The fewest mines that they allow.
        fewest: usize,
        /// The most mines that they allow.
        most: usize,
    },
}

impl fmt::Display for Impossible {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Numbers(cells) => {
                let names: Vec<String> = cells.iter().map(|cell| cell.in_brackets()).collect();
                let noun = if cells.len() == 1 { "number" } else { "numbers" };
                write!(f, "no layout of mines fits the {noun} at {}", names.join(", "))
            }
            Self::Total { fewest, most } if fewest == most => {
                write!(f, "the total of mines does not fit the numbers, which need {most}")
            }
            Self::Total { fewest, most } => write!(
                f,
                "the total of mines does not fit the numbers, which need {fewest} to {most}"
            ),
        }
    }
}

impl std::error::Error for Impossible {}

/// The cause of a clash that counting has found in `position`.
pub(super) fn diagnose(position: &Position) -> Impossible {
    let size = position.size();
    let knowledge = Knowledge::raw(position);
    let open = size.spots().filter(|&spot| knowledge.status(spot) == Status::Open);
    let mut clues: Vec<Clue> = open.map(|spot| knowledge.clue(spot)).collect();
    clues.retain(|clue| clue.unknown != 0 || clue.need != 0);
    let mut counter = Counter::new(size);
    let mut budget = Budget::POSITION;

    let mut reduced = knowledge.clone();
    if reduced.propagate().is_ok()
        && counter.survey(reduced.clues(), &mut budget) != Err(Failure::NoSolution)
    {
        let known = position.capped_total() as isize - reduced.total().mines;
        let (fewest, most) = counter.frontier_mines();
        let most = most + counter.sea(reduced.total());
        return Impossible::Total { fewest: known as usize + fewest, most: known as usize + most };
    }
    shrink(&mut clues, &mut budget, |clues, budget| {
        counter.survey(clues.iter().copied(), budget) == Err(Failure::NoSolution)
    });
    Impossible::Numbers(clues.iter().map(|clue| size.cell(clue.spot)).collect())
}

/// Drops items for as long as `holds` stays true of the rest: by halves at first, then one by
/// one, so that in the end each is needed. Later items go first. It stops early with `budget`.
pub(super) fn shrink<T: Copy>(
    items: &mut Vec<T>,
    budget: &mut Budget,
    mut holds: impl FnMut(&[T], &mut Budget) -> bool,
) {
    let mut run = items.len();
    while run > 0 {
        let mut end = items.len();
        while end > 0 && budget.spend(items.len()) {
            let start = end.saturating_sub(run);
            let rest = [&items[..start], &items[end..]].concat();
            if holds(&rest, budget) {
                *items = rest;
            }
            end = start;
        }
        run = if run == 1 { 0 } else { run.div_ceil(2) };
    }
}
