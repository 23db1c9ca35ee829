//! Judges one opened cell after another.

use super::game_solver::GameSolver;
use crate::grid::Cell;
use crate::history::Rewind;
use crate::mines::Game;

/// What kind of choice it was to open a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Choice {
    /// The first cell, which the rules protect.
    Protected,
    /// It was provably safe.
    Proven,
    /// It was a [guess that no waiting could avoid](crate::solver::is_forced_guess), as when no
    /// cell was provably safe.
    Forced,
    /// It was not provably safe, and need not have been risked. This other cell was provably safe.
    Needless(Cell),
    /// It was provably a mine. The player had to guess, but any other cell would have been better.
    ProvenMine,
}

impl Choice {
    /// Whether the cell need not have been risked.
    pub fn is_needless(self) -> bool {
        matches!(self, Self::Needless(_) | Self::ProvenMine)
    }
}

/// The judgement of one opened cell.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Judgement {
    /// The step of the history that opened it, from 1. A step is what one `undo` takes back.
    pub step: usize,
    /// The cell.
    pub cell: Cell,
    /// What kind of choice it was.
    pub choice: Choice,
    /// Its chance of being a mine, from 0 to 1.
    pub risk: f64,
    /// The least such chance that any cell had.
    pub least_risk: f64,
    /// Whether the position could be counted in full. If not, the risks are estimates, and a safe
    /// cell may have been missed.
    pub exact: bool,
    /// The wrong flag that made a chord or auto-chord open the cell; the first, if there were
    /// several. The player chose that flag and not this cell, so count the mistake once, from
    /// [`Review::wrong_flags`](super::Review::wrong_flags).
    pub flag: Option<Cell>,
    /// Where the game stood just before, which may be in the middle of the step.
    pub checkpoint: usize,
}

/// Counting a whole position for every cell would take quadratic time. So a game starts with this
/// many steps to spend on it, and each cell adds some. Without them, a cell is judged by the
/// numbers near it, which proves what it can and estimates the rest.
const FIRST_CREDIT: isize = 20_000_000;
const CREDIT_A_CELL: isize = 2_000;

/// Finding a cell's area may search the whole board, which is charged a step for so many cells.
const CELLS_A_STEP: usize = 8;

pub(super) struct Judge {
    pub(super) game_solver: GameSolver,
    credit: isize,
}

impl Judge {
    pub(super) fn new(game: &Game) -> Self {
        Self { game_solver: GameSolver::new(game), credit: FIRST_CREDIT }
    }

    /// `was_spared` says that the rules kept the cell free of mines.
    pub(super) fn judge(
        &mut self,
        game: &Game,
        step: usize,
        cell: Cell,
        was_spared: bool,
    ) -> Option<Judgement> {
        let checkpoint = game.checkpoint();
        let safe = |choice| Judgement {
            step,
            cell,
            choice,
            risk: 0.0,
            least_risk: 0.0,
            exact: true,
            flag: None,
            checkpoint,
        };
        if was_spared || game.promised_start() == Some(cell) {
            return Some(safe(Choice::Protected));
        }
        self.game_solver.catch_up(game);
        self.credit += CREDIT_A_CELL;
        let size = game.size();
        let mut budget = self.game_solver.budget();
        let solver = &mut self.game_solver.solver;
        let steps = budget.left();
        let is_whole = self.credit > 0;
        let (risk, mut exact) = match is_whole {
            true => solver.risk(size.spot(cell), &mut budget)?,
            false => solver.risk_nearby(size.spot(cell)).map(|risk| (risk, false))?,
        };
        self.credit -= (steps - budget.left()) as isize;
        if risk == 0.0 {
            return Some(safe(Choice::Proven));
        }
        let distance =
            |to: &Cell| (to.row().abs_diff(cell.row()) + to.col().abs_diff(cell.col()), *to);
        let nearest =
            solver.knowledge.latest_safe_spots().map(|it| size.cell(it)).min_by_key(distance);
        let safe_cell = nearest.or(game.promised_start());
        let least_risk = match safe_cell {
            Some(_) => 0.0,
            None if is_whole => solver.least_risk().min(risk),
            None => risk,
        };
        let mut choice = match safe_cell {
            Some(other) => Choice::Needless(other),
            None if risk == 1.0 => Choice::ProvenMine,
            None => Choice::Forced,
        };
        // A guess in a closed area is forced although a cell elsewhere is safe. The numbers do not
        // show the start of a no-guess board, from which every area can be solved.
        if nearest.is_some() && exact && game.promised_start().is_none() {
            let steps = budget.left();
            match solver.are_forced(&[size.spot(cell)], &mut budget) {
                Some(true) => choice = Choice::Forced,
                Some(false) => {}
                None => exact = false,
            }
            self.credit -= (steps - budget.left() + size.area() / CELLS_A_STEP) as isize;
        }
        Some(Judgement { step, cell, choice, risk, least_risk, exact, flag: None, checkpoint })
    }
}
