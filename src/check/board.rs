//! A board as the program printed it, and what its symbols mean.

use crate::mines::Position;
use crate::{Cell, Size};
use std::collections::BTreeSet;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Board {
    pub(super) size: Size,
    /// In reading order.
    pub(super) symbols: Vec<char>,
}

impl Board {
    pub(super) fn at(&self, cell: Cell) -> char {
        self.symbols[(cell.row() - 1) * self.size.cols() + cell.col() - 1]
    }

    pub(super) fn cells_with(&self, is_wanted: impl Fn(char) -> bool) -> Vec<Cell> {
        self.size.cells().filter(|&cell| is_wanted(self.at(cell))).collect()
    }

    pub(super) fn distinct_symbols(&self) -> BTreeSet<char> {
        self.symbols.iter().copied().collect()
    }

    pub(super) fn differences(&self, other: &Self) -> Vec<Cell> {
        self.size.cells().filter(|&cell| self.at(cell) != other.at(cell)).collect()
    }

    pub(super) fn rows(&self) -> Vec<String> {
        self.symbols.chunks(self.size.cols()).map(String::from_iter).collect()
    }

    // The methods below are for a board in mineline's symbols.

    pub(super) fn covered(size: Size) -> Self {
        Self { size, symbols: vec![COVERED; size.area()] }
    }

    pub(super) fn number(&self, cell: Cell) -> Option<u8> {
        match self.at(cell) {
            BLANK => Some(0),
            symbol => symbol.to_digit(10).map(|digit| digit as u8),
        }
    }

    pub(super) fn is_open(&self, cell: Cell) -> bool {
        self.number(cell).is_some()
    }

    pub(super) fn open_cells(&self) -> Vec<Cell> {
        self.size.cells().filter(|&cell| self.is_open(cell)).collect()
    }

    pub(super) fn covered_cells(&self) -> Vec<Cell> {
        self.size.cells().filter(|&cell| !self.is_open(cell)).collect()
    }

    pub(super) fn position(&self, total: Option<usize>) -> Position {
        match total {
            Some(total) => Position::new(self.size, total, |cell| self.number(cell)),
            None => Position::without_total(self.size, |cell| self.number(cell)),
        }
    }

    /// The same board with `symbol` on these cells.
    pub(super) fn with(&self, symbol: char, cells: &[Cell]) -> Self {
        let symbol_on = |cell| if cells.contains(&cell) { symbol } else { self.at(cell) };
        Self { size: self.size, symbols: self.size.cells().map(symbol_on).collect() }
    }
}

pub(super) const COVERED: char = '#';
pub(super) const BLANK: char = '.';
pub(super) const FLAG: char = 'F';
pub(super) const MINE: char = '*';

/// The program's symbols, as far as they have been learnt. A digit is always a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Symbols {
    pub(super) covered: char,
    pub(super) blank: Option<char>,
    pub(super) flag: Option<char>,
}

impl Symbols {
    fn meaning(self, symbol: char) -> Option<char> {
        match symbol {
            _ if symbol == self.covered => Some(COVERED),
            _ if symbol == '0' || Some(symbol) == self.blank => Some(BLANK),
            _ if Some(symbol) == self.flag => Some(FLAG),
            '1'..='8' => Some(symbol),
            _ => None,
        }
    }

    /// The board in mineline's symbols, if all of its own are known.
    pub(super) fn translate(self, board: &Board) -> Option<Board> {
        let symbols = board.symbols.iter().map(|&symbol| self.meaning(symbol));
        Some(Board { size: board.size, symbols: symbols.collect::<Option<_>>()? })
    }

    pub(super) fn unknown_in(self, board: &Board) -> Vec<char> {
        board.distinct_symbols().into_iter().filter(|&it| self.meaning(it).is_none()).collect()
    }

    /// Whether a board could be one of a game in play. Many programs also print a map of the mines
    /// in two symbols, of which the rarer may be the one for a covered cell.
    pub(super) fn could_be_in_play(self, board: &Board) -> bool {
        let covered = board.cells_with(|symbol| symbol == self.covered).len();
        covered > 0 && (board.distinct_symbols().len() > 2 || 2 * covered > board.size.area())
    }
}
