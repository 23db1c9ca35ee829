//! Why a question that needs an exact count has no answer.

use super::budget::Budget;
use super::clash::{Impossible, diagnose};
use super::deduce::Solver;
use crate::mines::Position;

/// Why the layouts that fit a position cannot be counted exactly.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CountError {
    /// No layout fits it.
    #[error("{0}")]
    Impossible(Impossible),
    /// Its total of mines is not known.
    #[error("the position has no total of mines")]
    NoTotal,
    /// It is too hard to count within the solver's budget.
    #[error("the position is too hard to count exactly")]
    OverBudget,
}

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
