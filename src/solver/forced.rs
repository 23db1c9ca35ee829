//! Whether a guess is forced.

use super::budget::Budget;
use super::count_error::CountError;
use super::deduce::Solver;
use super::frontier::SEA;
use super::knowledge::Status;
use crate::grid::{Cell, Grid, Spot};
use crate::mines::Position;

/// The steps charged for each cell of an area.
const CELL_STEPS: usize = 8;

/// Whether opening `cell` is a guess that no waiting can avoid.
///
/// A *guess* opens a cell that is a mine in some of the layouts that fit, and safe in others. It is
/// *forced* if no cell on the board is provably safe, or if it lies in a closed area that has no
/// provably safe cell.
///
/// Take the covered cells that are not proven mines, and link two of them if they are neighbours or
/// touch the same open number. An *area* is a connected set of them. It is *closed* if it holds the
/// same number of mines in every layout that fits, so that nothing outside can tell about it.
///
/// ```
/// use mineline::{Cell, Size, mines::Position, solver};
///
/// // One row with one mine: `# 1 # #`. The last cell is safe, and would tell where the mine is.
/// let row = |cols| Size::new(1, cols).unwrap();
/// let number = |cell: Cell| (cell.col() == 2).then_some(1);
/// assert!(!solver::is_forced_guess(&Position::new(row(4), 1, number), Cell::new(1, 1))?);
/// assert!(solver::is_forced_guess(&Position::new(row(3), 1, number), Cell::new(1, 1))?);
/// # Ok::<(), solver::CountError>(())
/// ```
pub fn is_forced_guess(position: &Position, cell: Cell) -> Result<bool, CountError> {
    let mut budget = Budget::POSITION;
    let mut solver = Solver::counted(position, &mut budget)?;
    if !position.is_covered(cell) {
        return Ok(false);
    }
    solver.settle_certain_cells();
    solver.are_forced(&[position.size().spot(cell)], &mut budget).ok_or(CountError::OverBudget)
}

impl Solver {
    /// Whether each of `spots` is a [forced guess](is_forced_guess); `None` past the budget.
    ///
    /// All that can be proven must be settled, as it is after [`Self::risk`] has given an exact
    /// chance other than 0. The chances of the last count stay as they are.
    pub(crate) fn are_forced(&mut self, spots: &[Spot], budget: &mut Budget) -> Option<bool> {
        if spots.iter().any(|&spot| self.knowledge.status(spot) != Status::Unknown) {
            return Some(false);
        }
        if self.knowledge.latest_safe_spots().next().is_none() {
            return Some(true);
        }
        let mut seen = Grid::filled(self.knowledge.size(), false);
        let mut areas = Vec::new();
        for &spot in spots {
            if !seen[spot] {
                let Some(area) = self.flood(spot, &mut seen) else { return Some(false) };
                budget.spend(CELL_STEPS * area.len());
                areas.push(area);
            }
        }
        // Without the cells that were settled since the last count, each component is in one area.
        self.weigh(budget).ok()??;
        for area in areas {
            if !self.is_closed(&area, budget)? {
                return Some(false);
            }
        }
        Some(true)
    }

    /// Whether `area` holds as many mines in every layout. Its components may each vary while
    /// their sum does not, and the total may rule out all sums but one, so every sum is tried.
    pub(super) fn is_closed(&self, area: &[Spot], budget: &mut Budget) -> Option<bool> {
        let total = self.knowledge.total();
        let frontier = self.counter.frontier();
        let sea = self.counter.sea(total);
        let own_sea = area.iter().filter(|&&spot| self.counter.is_at_sea(spot)).count();
        // Cells that touch no number are interchangeable. If the area has only some of them, a
        // mine can move between those inside it and those outside.
        if 0 < own_sea && own_sea < sea {
            return Some(false);
        }
        let mut is_inside = vec![false; frontier.groups.len()];
        for &spot in area {
            is_inside[frontier.group_of(spot)] = true;
        }

        // The area and the rest of the board share the total, so either shows whether it varies.
        let mut without_sea = vec![0];
        let mut with_sea = vec![0];
        for (component, groups) in frontier.components().enumerate() {
            let is_with_sea = is_inside[groups[0] as usize] == is_inside[SEA];
            let side = if is_with_sea { &mut with_sea } else { &mut without_sea };
            let counts = self.counter.mine_counts(component, total);
            if !budget.spend(side.len() * counts.len()) {
                return None;
            }
            *side = sums(side, &counts);
        }
        let fits = |&&mines: &&usize| {
            let Some(rest) = self.knowledge.unknown_mines().checked_sub(mines) else {
                return false;
            };
            let too_few = with_sea.partition_point(|&others| others + sea < rest);
            with_sea.get(too_few).is_some_and(|&others| others <= rest)
        };
        Some(without_sea.iter().filter(fits).count() == 1)
    }
}

/// Every sum of one number from each list. All three lists are ascending, and none is empty.
fn sums(left: &[usize], right: &[usize]) -> Vec<usize> {
    let least = left[0] + right[0];
    let most = left[left.len() - 1] + right[right.len() - 1];
    let mut is_sum = vec![false; most - least + 1];
    for a in left {
        for b in right {
            is_sum[a + b - least] = true;
        }
    }
    (least..=most).filter(|sum| is_sum[sum - least]).collect()
}
