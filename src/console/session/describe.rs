//! The board in words: `look`, `row`, `col`, `frontier`, and what `--reader` says of a move.

use super::{Outcome, Session, Sitting};
use crate::console::words::{Clauses, List, Problem, Seen, Spoken};
use mineline::Cell;
use mineline::mines::Tile;

/// A move that changes more cells than this is summed up.
const FEW_CELLS: usize = 12;

/// The most cells that one clause names, and the most numbers that `frontier` tells.
const CLAUSE_CELLS: usize = 24;
const FRONTIER_NUMBERS: usize = 300;

/// A clause for each kind of thing on `cells`, the numbers first and in order.
fn grouped(sitting: &Sitting, cells: impl IntoIterator<Item = Cell>) -> Clauses {
    let mut groups: Vec<(Seen, Vec<Cell>)> = Vec::new();
    for (cell, seen) in cells.into_iter().filter_map(|cell| Some((cell, sitting.seen(cell).ok()?)))
    {
        match groups.iter_mut().find(|group| group.0 == seen) {
            Some((_, cells)) => cells.push(cell),
            None => groups.push((seen, vec![cell])),
        }
    }
    groups.sort_by_key(
        |&(seen, _)| if let Seen::Tile(Tile::Open(number)) = seen { number } else { u8::MAX },
    );
    let clause = |(seen, mut cells): (Seen, Vec<Cell>)| {
        cells.sort_unstable();
        Spoken::Group { seen, cells: List::up_to(cells, CLAUSE_CELLS) }
    };
    groups.into_iter().map(clause).collect()
}

/// A clause for each run of like cells along a row or column.
fn runs(sitting: &Sitting, cells: impl Iterator<Item = Cell>) -> Result<Clauses, Problem> {
    let seen: Vec<Seen> = cells.map(|cell| sitting.seen(cell)).collect::<Result<_, _>>()?;
    let mut to = 0;
    let clause = |run: &[Seen]| {
        let (from, seen) = (to + 1, run[0]);
        to += run.len();
        if from == to { Spoken::One { place: from, seen } } else { Spoken::Run { from, to, seen } }
    };
    Ok(seen.chunk_by(PartialEq::eq).map(clause).collect())
}

impl Session {
    pub(super) fn look(&mut self, cell: Cell) -> Outcome {
        let sitting = self.current()?;
        let seen = sitting.seen(cell)?;
        // In army chess only the four squares a step away matter.
        let matters =
            |near: &Cell| !self.is_army() || near.row() == cell.row() || near.col() == cell.col();
        let neighbours: Vec<Cell> = sitting.size().neighbours(cell).filter(matters).collect();
        let around = (!neighbours.is_empty())
            .then(|| Spoken::Around { groups: grouped(sitting, neighbours) });
        self.reply.answer(Spoken::Is { cell, seen });
        around.into_iter().for_each(|around| self.reply.answer(around));
        Ok(())
    }

    pub(super) fn tell_row(&mut self, row: usize) -> Outcome {
        let (sitting, size) = (self.current()?, self.current()?.size());
        let runs = runs(sitting, (1..=size.cols()).map(|col| Cell::new(row, col)));
        let runs = runs.map_err(|_| Problem::NoSuchRow { row, rows: size.rows() })?;
        self.reply.answer(Spoken::Row { row, runs });
        Ok(())
    }

    pub(super) fn tell_column(&mut self, col: usize) -> Outcome {
        let (sitting, size) = (self.current()?, self.current()?.size());
        let runs = runs(sitting, (1..=size.rows()).map(|row| Cell::new(row, col)));
        let runs = runs.map_err(|_| Problem::NoSuchColumn { col, cols: size.cols() })?;
        self.reply.answer(Spoken::Column { col, runs });
        Ok(())
    }

    /// A number whose covered neighbours are just its flags is finished, and is left out.
    pub(super) fn frontier(&mut self) -> Outcome {
        let (sitting, game) = (self.current()?, self.mines_game()?);
        let covered = |cell: Cell| {
            game.size()
                .neighbours(cell)
                .filter(|&near| !matches!(game.tile(near), Some(Tile::Open(_))))
        };
        let unfinished = |cell| {
            let Some(tile @ Tile::Open(number)) = game.tile(cell) else { return None };
            let is_finished =
                [covered(cell).count(), game.flags_around(cell)] == [usize::from(number); 2];
            (!is_finished).then_some((cell, tile))
        };
        let mut numbers: Vec<(Cell, Tile)> = game.size().cells().filter_map(unfinished).collect();
        let (focus, more) = (
            sitting.focus().unwrap_or(Cell::new(1, 1)),
            numbers.len().saturating_sub(FRONTIER_NUMBERS),
        );
        numbers.sort_by_key(|(cell, _)| {
            cell.row().abs_diff(focus.row()).max(cell.col().abs_diff(focus.col()))
        });
        numbers.truncate(FRONTIER_NUMBERS);
        numbers.sort_by_key(|&(cell, _)| cell);
        let line = |&(cell, tile): &(Cell, Tile)| Spoken::Touches {
            cell,
            seen: Seen::Tile(tile),
            groups: grouped(sitting, covered(cell)),
        };
        let mut lines: Vec<Spoken> = numbers.iter().map(line).collect();
        lines.extend(numbers.is_empty().then_some(Spoken::NoFrontier));
        lines.extend((more > 0).then_some(Spoken::MoreFrontier { more }));
        lines.into_iter().for_each(|line| self.reply.answer(line));
        Ok(())
    }

    /// What a move did to the board. Flags and endings have words of their own.
    pub(super) fn tell_changes(&mut self, changed: &[Cell]) -> Outcome {
        let (sitting, game) = (self.current()?, self.mines_game()?);
        let is_marker = |&cell: &Cell| matches!(game.tile(cell), Some(Tile::Flag | Tile::Mark));
        if game.state().is_over() || changed.iter().all(is_marker) {
            return Ok(());
        }
        if changed.len() <= FEW_CELLS {
            self.reply.say(Spoken::Now { groups: grouped(sitting, changed.iter().copied()) });
            return Ok(());
        }
        let span = |side: fn(Cell) -> usize| {
            changed.iter().fold((usize::MAX, 0), |(low, high), &cell| {
                (low.min(side(cell)), high.max(side(cell)))
            })
        };
        let ((top, bottom), (left, right)) = (span(Cell::row), span(Cell::col));
        let is_open = |cell| matches!(game.tile(cell), Some(Tile::Open(_)));
        let is_rim = |&cell: &Cell| is_open(cell) && !game.size().neighbours(cell).all(is_open);
        let rim: Vec<Cell> = changed.iter().copied().filter(is_rim).collect();
        let rim = (!rim.is_empty()).then(|| Spoken::Rim { groups: grouped(sitting, rim) });
        self.reply.say(Spoken::Extent { top, bottom, left, right });
        rim.into_iter().for_each(|rim| self.reply.say(rim));
        Ok(())
    }
}
