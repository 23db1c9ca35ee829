//! Lays the mines for a first cell.
#![doc = include_str!("method.md")]

mod daily;
mod no_guess;
mod ordinary;
mod repair;
mod search;

use crate::grid::Cell;
use crate::mines::{Grade, Layout, Setup};
use crate::random::Random;
use ordinary::Field;
use search::Search;
use std::ops::ControlFlow;

pub use daily::{DAILY_SEEDS, DailyLevel};

/// Why no layout was dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DealError {
    /// The first cell is not on the board.
    #[error("the first cell is off the board")]
    OffBoard,
    /// No no-guess board was found within the budget. There may be none.
    #[error("no no-guess board was found for this size and number of mines")]
    NoBoardFound,
    /// The caller stopped the search for a no-guess board.
    #[error("the search for a no-guess board was stopped")]
    Stopped,
}

/// The layout that `setup` and `seed` give when `first` is the first cell opened.
///
/// An ordinary layout is uniform among those that the `first` rule allows, and is the same on
/// every platform and in every release. A no-guess layout is the same within one release.
pub fn deal(setup: Setup, seed: u64, first: Cell) -> Result<Layout, DealError> {
    deal_with_progress(setup, seed, first, &mut |_| {})
}

/// As [`deal`]. A search for a no-guess board often tells `progress` what share of its budget,
/// from 0 to 1, it has used.
pub fn deal_with_progress(
    setup: Setup,
    seed: u64,
    first: Cell,
    progress: &mut dyn FnMut(f64),
) -> Result<Layout, DealError> {
    deal_until_stopped(setup, seed, first, &mut |used| {
        progress(used);
        ControlFlow::Continue(())
    })
}

/// As [`deal_with_progress`], but `progress` can stop the search by answering `Break`.
pub fn deal_until_stopped(
    setup: Setup,
    seed: u64,
    first: Cell,
    progress: &mut dyn FnMut(f64) -> ControlFlow<()>,
) -> Result<Layout, DealError> {
    if !setup.size().contains(first) {
        return Err(DealError::OffBoard);
    }
    let mut random = Random::new(seed);
    if setup.rules().no_guess() {
        let mut search = Search::new(setup, first, random, progress);
        let layout = no_guess::deal(setup, first, &mut search);
        return layout.ok_or(if search.is_stopped {
            DealError::Stopped
        } else {
            DealError::NoBoardFound
        });
    }
    Ok(Field::new(setup.size(), setup.mines(), setup.rules().first(), first).scatter(&mut random))
}

/// The least grade that wins `layout` from `first`, if logic alone wins it.
pub fn grade(layout: &Layout, first: Cell) -> Option<Grade> {
    layout.number(first)?;
    let setup = Setup::new(layout.size(), layout.mine_count()).ok()?;
    Search::new(setup, first, Random::new(0), &mut |_| ControlFlow::Continue(()))
        .grade(layout, Grade::Total)?
}
