//! Whether a forced guess took much more risk than it had to.

use super::budget::Budget;
use super::deduce::Solver;
use super::hint::hint;
use crate::grid::{Cell, Grid};
use crate::mines::Position;

/// A guess is much riskier than another if its chance of losing is higher by this much.
const MUCH: f64 = 0.1;

/// Risks that differ by less than this differ only by rounding.
const ROUNDING: f64 = 1e-9;

/// The safest cell and its risk, if a forced guess about `cell` that took `risk` was much riskier.
///
/// A closed area has to be guessed sooner or later, so a guess there is compared only with the
/// area's own cells. The [`hint`] may take more risk for a better chance to win, so a guess with
/// just its risk is never faulted. That covers the other half of a coin flip too.
pub fn much_safer_guess(position: &Position, cell: Cell, risk: f64) -> Option<(Cell, f64)> {
    let size = position.size();
    let budget = &mut { Budget::POSITION };
    let mut solver = Solver::counted(position, budget).ok()?;
    // Without the certain cells, each component is in one area.
    solver.settle_certain_cells();
    solver.weigh(budget).ok()??;
    let spot = position.is_covered(cell).then(|| size.spot(cell))?;
    let area = solver.flood(spot, &mut Grid::filled(size, false))?;
    let rivals = match solver.is_closed(&area, budget)? {
        true => area,
        false => solver.knowledge.unknown_spots().collect(),
    };
    let risks = rivals.into_iter().map(|spot| (size.cell(spot), solver.counter.chance(spot)));
    let (safest, least) = risks.min_by(|a, b| a.1.total_cmp(&b.1).then(a.0.cmp(&b.0)))?;
    if risk - least < MUCH - ROUNDING {
        return None;
    }
    let advised = hint(position).ok()??.risk();
    ((risk - advised).abs() > ROUNDING).then_some((safest, least))
}
