//! How close the player has come to par on each board.

use crate::store::{BoardResults, ProgressEntry};
use std::collections::HashMap;

/// The clicks over par of each win that has them, by the game's id.
pub(super) struct OverPar(HashMap<u64, usize>);

impl OverPar {
    pub(super) fn read(entries: &[ProgressEntry]) -> Self {
        let over_par = |entry: &ProgressEntry| match *entry {
            ProgressEntry::OverPar { id, clicks } => Some((id, clicks)),
            _ => None,
        };
        Self(entries.iter().filter_map(over_par).collect())
    }

    /// Those of the win that has the best time.
    pub(super) fn of_best_time(&self, results: &BoardResults) -> Option<usize> {
        self.0.get(&results.best.first()?.id).copied()
    }

    pub(super) fn lowest(&self, results: &BoardResults) -> Option<usize> {
        results.ended.iter().filter_map(|game| self.0.get(&game.id)).min().copied()
    }
}
