//! The board in words: `look`, `row` and `col`.

use super::board::{Board, CellDescription};
use crate::console::reply::{Outcome, Reply};
use crate::console::words::{Clauses, Column, Lang, List, Problem, Refusal, Spoken, Words};
use mineline::Cell;

/// The most cells that one clause names.
const CLAUSE_CELLS: usize = 24;

pub fn seen(board: &dyn Board, cell: Cell, lang: Lang) -> Result<String, Problem> {
    Ok(board
        .describe(cell, lang.into())
        .ok_or_else(|| Problem::off_board(cell, board.size()))?
        .words)
}

/// A clause for each kind of thing on `cells`.
pub fn grouped(board: &dyn Board, cells: impl IntoIterator<Item = Cell>, lang: Lang) -> Clauses {
    let mut groups: Vec<(CellDescription, Vec<Cell>)> = Vec::new();
    for cell in cells {
        let Some(seen) = board.describe(cell, lang.into()) else { continue };
        match groups.iter_mut().find(|group| group.0 == seen) {
            Some((_, cells)) => cells.push(cell),
            None => groups.push((seen, vec![cell])),
        }
    }
    groups.sort_by_key(|(seen, _)| seen.order);
    let clause = |(seen, mut cells): (CellDescription, Vec<Cell>)| {
        cells.sort_unstable();
        Spoken::Group { seen: seen.words, cells: List::up_to(cells, CLAUSE_CELLS) }
    };
    groups.into_iter().map(clause).collect()
}

/// A clause for each run of like cells along a row or column, if that is on the board.
/// `name` names a place along it.
fn runs(
    board: &dyn Board,
    cells: impl Iterator<Item = Cell>,
    name: fn(usize) -> Words,
    lang: Lang,
) -> Option<Clauses> {
    let seen: Vec<CellDescription> =
        cells.map(|cell| board.describe(cell, lang.into())).collect::<Option<_>>()?;
    let mut to = 0;
    let clause = |run: &[CellDescription]| {
        let from = to + 1;
        let seen = run[0].words.clone();
        to += run.len();
        if from == to {
            Spoken::One { place: name(from), seen }
        } else {
            Spoken::Run { from: name(from), to: name(to), seen }
        }
    };
    Some(seen.chunk_by(PartialEq::eq).map(clause).collect())
}

/// Describes `cell` and the cells `around` it.
pub fn look(board: &dyn Board, cell: Cell, around: Vec<Cell>, reply: &mut Reply) -> Outcome {
    let lang = reply.settings.lang;
    reply.answer(Spoken::Is { cell, seen: seen(board, cell, lang)? });
    if !around.is_empty() {
        reply.answer(Spoken::Around { groups: grouped(board, around, lang) });
    }
    Ok(())
}

pub fn row(board: &dyn Board, row: usize, reply: &mut Reply) -> Outcome {
    let rows = board.size().rows();
    let cols = board.size().cols();
    let cells = (1..=cols).map(|col| Cell::new(row, col));
    let runs = runs(board, cells, |col| Box::new(Column(col)), reply.settings.lang);
    reply.answer(Spoken::Row { row, runs: runs.ok_or(Refusal::NoSuchRow { row, rows })? });
    Ok(())
}

pub fn column(board: &dyn Board, col: usize, reply: &mut Reply) -> Outcome {
    let rows = board.size().rows();
    let cols = board.size().cols();
    let cells = (1..=rows).map(|row| Cell::new(row, col));
    let runs = runs(board, cells, |row| Box::new(row), reply.settings.lang);
    let col = Column(col);
    reply.answer(Spoken::Column {
        col,
        runs: runs.ok_or(Refusal::NoSuchColumn { col, first: Column(1), last: Column(cols) })?,
    });
    Ok(())
}
