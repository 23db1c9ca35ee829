//! Finds safe cells by the least reasoning that gives any.

use super::budget::Budget;
use super::deduce::Solver;
use crate::grid::Cell;
use crate::mines::{Grade, Position};

/// The least grade that proves some cell of `position` safe, if any does.
pub fn grade(position: &Position) -> Option<Grade> {
    Solver::new(position).reason_up_to(Grade::Total, &mut { Budget::POSITION })
}

/// The position's grade, and the cells that it proves safe first, in reading order.
pub(crate) fn graded_cells(position: &Position) -> Option<(Grade, Vec<Cell>)> {
    let mut solver = Solver::new(position);
    let grade = solver.reason_up_to(Grade::Total, &mut { Budget::POSITION })?;
    let mut cells: Vec<Cell> =
        solver.knowledge.safe_spots().map(|it| position.size().cell(it)).collect();
    cells.sort_unstable();
    Some((grade, cells))
}

impl Solver {
    /// Reasons until some cell is safe, and gives the grade that it took.
    pub(crate) fn reason_up_to(&mut self, most: Grade, budget: &mut Budget) -> Option<Grade> {
        if self.has_safe_by_one_number()? {
            return Some(Grade::One);
        }
        while most >= Grade::Two && self.knowledge.compare_pairs() {
            if self.has_safe_by_one_number()? {
                return Some(Grade::Two);
            }
        }
        if most < Grade::All {
            return None;
        }
        let survey = self.settle_apart(budget)?;
        if self.has_safe_by_one_number()? {
            return Some(Grade::All);
        }
        if most == Grade::Total && survey.may_need_total {
            self.settle_together(survey.total, budget);
        }
        self.knowledge.safe_spots().next().map(|_| Grade::Total)
    }

    /// `None` if the numbers clash.
    fn has_safe_by_one_number(&mut self) -> Option<bool> {
        let knowledge = &mut self.knowledge;
        knowledge.propagate().ok()?;
        if knowledge.safe_spots().next().is_none() && knowledge.total().mines == 0 {
            knowledge.size().spots().for_each(|spot| knowledge.settle(spot, false));
        }
        Some(knowledge.safe_spots().next().is_some())
    }
}
