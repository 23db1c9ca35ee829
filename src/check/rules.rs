//! The rules of Minesweeper, as tests of one board or of two in a row.

use super::board::{Board, MINE};
use super::finding::Fault;
use crate::Cell;
use crate::solver::{Impossible, odds};
use std::collections::BTreeSet;

/// A fault, and the board that shows it.
pub(super) struct Evidence {
    pub(super) fault: Fault,
    pub(super) board: Board,
    pub(super) marked: Vec<Cell>,
}

impl Evidence {
    pub(super) fn new(fault: Fault, board: &Board, marked: Vec<Cell>) -> Self {
        Self { fault, board: board.clone(), marked }
    }

    /// Evidence only if there are cells to mark.
    pub(super) fn of_any(fault: Fault, board: &Board, marked: Vec<Cell>) -> Option<Self> {
        (!marked.is_empty()).then(|| Self::new(fault, board, marked))
    }
}

/// What the numbers prove. The total of mines is not used, because the program may have it wrong.
#[derive(Default)]
pub(super) struct Proven {
    pub(super) safe: Vec<Cell>,
    pub(super) mines: Vec<Cell>,
}

impl Proven {
    pub(super) fn by(board: &Board) -> Self {
        let Ok(odds) = odds(&board.position(None)) else { return Self::default() };
        let with = |wanted| odds.cells().filter(|it| it.1 == wanted).map(|it| it.0).collect();
        Self { safe: with(0.0), mines: with(1.0) }
    }

    /// The safe cells that opening `cell` cannot open, however far it floods.
    pub(super) fn safe_beyond(&self, cell: Cell, board: &Board) -> Vec<Cell> {
        let may_be_blank = |cell| {
            board.number(cell).is_none_or(|number| number == 0)
                && !board.size.neighbours(cell).chain([cell]).any(|it| self.mines.contains(&it))
        };
        let reached = flood(cell, board, may_be_blank);
        self.safe.iter().copied().filter(|cell| !reached.contains(cell)).collect()
    }
}

/// `start`, and the neighbours of every blank that it leads to.
fn flood(start: Cell, board: &Board, is_blank: impl Fn(Cell) -> bool) -> BTreeSet<Cell> {
    let mut reached = BTreeSet::from([start]);
    let mut pending = vec![start];
    while let Some(cell) = pending.pop() {
        if is_blank(cell) {
            pending.extend(board.size.neighbours(cell).filter(|&next| reached.insert(next)));
        }
    }
    reached
}

/// Whether a board could be the last of a game, with all its safe cells shown.
pub(super) fn looks_finished(board: &Board) -> bool {
    let mines = Proven::by(board).mines;
    let is_enclosed = |cell| !board.size.neighbours(cell).any(|it| board.is_open(it));
    !mines.is_empty()
        && board.covered_cells().into_iter().all(|it| mines.contains(&it) || is_enclosed(it))
}

/// Whether some layout fits the numbers, and has the `total`.
pub(super) fn numbers(board: &Board, total: Option<usize>) -> Option<Evidence> {
    match odds(&board.position(None)).and_then(|_| odds(&board.position(total))) {
        Ok(_) => None,
        Err(Impossible::Numbers(cells)) => {
            Some(Evidence::new(Fault::ImpossibleNumbers, board, cells))
        }
        Err(Impossible::Total { fewest, most }) => {
            Some(Evidence::new(Fault::WrongTotal { fewest, most }, board, Vec::new()))
        }
    }
}

/// The open cells of `before` that are different in `after`.
pub(super) fn changed_numbers(before: &Board, after: &Board) -> Vec<Cell> {
    before.differences(after).into_iter().filter(|&cell| before.is_open(cell)).collect()
}

pub(super) fn newly_open(before: &Board, after: &Board) -> Vec<Cell> {
    after.open_cells().into_iter().filter(|&cell| !before.is_open(cell)).collect()
}

/// Whether naming `cell` opened the right cells. Opening it alone is always right, since many
/// programs never flood. The first move may open any others by design.
pub(super) fn opening(before: &Board, cell: Cell, after: &Board) -> Option<Evidence> {
    let opened = newly_open(before, after);
    if opened == [cell] || looks_finished(after) {
        return None;
    } else if !after.is_open(cell) {
        return Evidence::of_any(Fault::OtherCellOpened(cell), after, opened);
    } else if before.open_cells().is_empty() {
        return None;
    }
    let is_blank = |cell| after.number(cell) == Some(0);
    let due = flood(cell, after, |cell| is_blank(cell) && opened.contains(&cell));
    let missed = due.into_iter().filter(|&cell| !after.is_open(cell)).collect();
    let allowed = flood(cell, after, is_blank);
    let extra = opened.into_iter().filter(|cell| !allowed.contains(cell)).collect();
    Evidence::of_any(Fault::FloodStopped, after, missed)
        .or_else(|| Evidence::of_any(Fault::FloodLeaked, after, extra))
}

/// Whether the mines on a game's last screen fit its numbers and the `total`. Which symbol is a mine
/// is not known, so there is a fault only if it shows under each of the `readings`.
pub(super) fn shown_mines(
    board: &Board,
    readings: &[Vec<Cell>],
    total: Option<usize>,
) -> Option<Evidence> {
    let fault_of = |mines: &Vec<Cell>| {
        let count =
            |cell| board.size.neighbours(cell).filter(|it| mines.contains(it)).count() as u8;
        let mut wrong = board.open_cells();
        wrong.retain(|&cell| board.number(cell) != Some(count(cell)));
        let shown = board.with(MINE, mines);
        let fault = Fault::WrongTotal { fewest: mines.len(), most: mines.len() };
        Evidence::of_any(Fault::MinesDisagree, &shown, wrong).or_else(|| {
            total
                .filter(|&total| total != mines.len())
                .map(|_| Evidence::new(fault, &shown, Vec::new()))
        })
    };
    let faults: Vec<Evidence> = readings.iter().map(fault_of).collect::<Option<_>>()?;
    // The likeliest reading is the one that is least wrong.
    faults.into_iter().min_by_key(|evidence| evidence.marked.len())
}
