//! Why a question that needs an exact count has no answer.

use super::budget::Budget;
use super::clash::{Impossible, diagnose};
use super::deduce::Solver;
use crate::mines::Position;
use std::fmt;

/// Why the layouts that fit a position cannot be counted exactly.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CountError {
    /// No layout fits it.
    Impossible(Impossible),
    /// Its total of mines is not known.
    NoTotal,
    /// It is too hard to count within the solver's budget.
    OverBudget,
}

impl fmt::Display for CountError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Impossible(why) => why.fmt(f),
            Self::NoTotal => f.write_str("the position has no total of mines"),
            Self::OverBudget => f.write_str("the position is too hard to count exactly"),
        }
    }
}

impl std::error::Error for CountError {}

impl Solver {
    /// A solver that has just counted `position` exactly.
    pub(super) fn counted(position: &Position, budget: &mut Budget) -> Result<Self, CountError> {
        if position.total().is_none() {
            return Err(CountError::NoTotal);
        }
        let mut solver = Self::new(position);
        match solver.weigh(budget) {
            Ok(Some(_)) => Ok(solver),
            Ok(None) => Err(CountError::OverBudget),
            Err(_) => Err(CountError::Impossible(diagnose(position))),
        }
    }
}
