//! What a guess in the endgame is worth, beside the best one.

use super::areas::{DEEP, Searches, win_chance};
use super::budget::Budget;
use super::deduce::Solver;
use crate::grid::Cell;
use crate::mines::Position;

/// The exact chances to win after a guess, if all later play is perfect.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct GuessValue {
    /// The chance with this guess.
    pub win_chance: f64,
    /// The chance with the best guess.
    pub best_win_chance: f64,
    /// The best guess. It is this one if none is better.
    pub best: Cell,
}

/// The value of guessing `cell`, by the search that [`hint`](super::hint) makes. `None` if some cell
/// is safe, if `cell` is no guess, or if too many layouts are left to search them all.
pub fn guess_value(position: &Position, cell: Cell) -> Option<GuessValue> {
    let budget = &mut { Budget::POSITION };
    let mut solver = Solver::counted(position, budget).ok()?;
    solver.settle_certain_cells();
    let layouts = solver.weigh(budget).ok()??;
    if solver.knowledge.safe_spots().next().is_some() || !position.is_covered(cell) {
        return None;
    }
    let spot = position.size().spot(cell);
    let searches = Searches::new(&solver, &solver.areas(), layouts, DEEP);
    let parts = searches.all(&solver, Some(spot))?;
    let own = parts.iter().find(|part| part.cells.contains(&spot))?;
    Some(GuessValue {
        win_chance: win_chance(&parts, |part| part.asked_wins),
        best_win_chance: win_chance(&parts, |part| part.wins),
        best: if own.asked_wins == own.wins { cell } else { position.size().cell(own.best) },
    })
}
