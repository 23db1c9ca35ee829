//! Boards in ms_toollib's form, and games to measure on.

use anyhow::Result;
use mineline::mines::{Action, Game, Layout, Move, Position, Setup};
use mineline::{Cell, Size, deal};

pub const COVERED: i32 = 10;
pub const KNOWN_MINE: i32 = 11;

pub fn board(size: Size, value: impl Fn(Cell) -> i32) -> Vec<Vec<i32>> {
    (1..=size.rows())
        .map(|row| (1..=size.cols()).map(|col| value(Cell::new(row, col))).collect())
        .collect()
}

pub fn layout(layout: &Layout) -> Vec<Vec<i32>> {
    board(layout.size(), |cell| layout.number(cell).map_or(-1, i32::from))
}

pub fn position(position: &Position) -> Vec<Vec<i32>> {
    board(position.size(), |cell| position.number(cell).map_or(COVERED, i32::from))
}

pub fn setup(rows: usize, cols: usize, mines: usize) -> Result<Setup> {
    Ok(Setup::new(Size::new(rows, cols)?, mines)?)
}

pub fn middle(size: Size) -> Cell {
    Cell::new(size.rows().div_ceil(2), size.cols().div_ceil(2))
}

/// A game with its mines laid for `first`, which is not open yet.
pub fn laid(setup: Setup, seed: u64, first: Cell) -> Result<Game> {
    let mut game = Game::new(setup);
    game.lay(deal::deal(setup, seed, first)?)?;
    Ok(game)
}

pub fn begun(setup: Setup, seed: u64, first: Cell) -> Result<Game> {
    let mut game = laid(setup, seed, first)?;
    game.play(Move::At(Action::Open, first))?;
    Ok(game)
}
