//! A cell's risk from the numbers near it alone, at a cost that does not grow with the board.

use super::budget::Budget;
use super::clue::{Clue, Total};
use super::deduce::Solver;
use super::knowledge::Status;
use super::tables::uncertain;
use crate::grid::Spot;

const MAX_CLUES: usize = 12;

/// The rest of the board is stood in for by this many cells, as thick with mines as it is.
const STAND_IN_CELLS: usize = 200;

impl Solver {
    /// It is 0 or 1 only where that is proven, and otherwise an estimate.
    pub(crate) fn risk_nearby(&mut self, spot: Spot) -> Option<f64> {
        self.knowledge.propagate().ok()?;
        match self.knowledge.status(spot) {
            Status::Safe => return Some(0.0),
            Status::Mine => return Some(1.0),
            _ => {}
        }
        let clues = self.clues_near(spot);
        let Total { cells, mines } = self.knowledge.total();
        let density = mines as f64 / cells as f64;
        let budget = &mut { Budget::POSITION };
        if clues.is_empty() || self.counter.survey(clues.into_iter(), budget).is_err() {
            return Some(uncertain(density));
        }
        self.counter.weigh_apart();
        let apart = self.counter.chance(spot);
        if apart == 0.0 || apart == 1.0 {
            return Some(apart);
        }
        let cells = cells.min(self.counter.frontier().cells.len() + STAND_IN_CELLS);
        let total = Total { cells, mines: (density * cells as f64).round() as isize };
        let is_weighed = self.counter.weigh_together(total, budget).is_ok();
        Some(uncertain(if is_weighed { self.counter.chance(spot) } else { apart }))
    }

    /// The numbers that touch `spot`, then those that share a cell with them, and so on.
    fn clues_near(&self, spot: Spot) -> Vec<Clue> {
        let size = self.knowledge.size();
        let mut clues = Vec::<Clue>::new();
        let mut next = 0;
        let mut cells = vec![spot];
        while clues.len() < MAX_CLUES
            && let Some(&cell) = cells.get(next)
        {
            for near in size.around(cell) {
                if self.knowledge.status(near) == Status::Open
                    && clues.iter().all(|it| it.spot != near)
                {
                    clues.push(self.knowledge.clue(near));
                    cells.extend(self.knowledge.clue(near).cells(size));
                }
            }
            next += 1;
        }
        clues
    }
}
