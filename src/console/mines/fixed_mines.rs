//! A game whose mines were moved, played again on the mines as they last stood. That layout fits
//! every number that has been shown since the last restart, so a script needs no other.

use super::tiles::is_open;
use mineline::Cell;
use mineline::history::{Author, History, Rewind};
use mineline::mines::{Action, First, Game, Guesses, Layout, Move, MoveError, Tile};
use std::time::Duration;

/// A move, with the number of its step and who chose it.
#[derive(Clone, Copy)]
struct Played {
    step: usize,
    author: Author,
    mv: Move,
}

/// A history that reaches the same board as `history`, with no mine moved and no restart.
pub(super) fn with_fixed_mines(history: &History<Game>) -> Result<History<Game>, MoveError> {
    let game = history.game();
    let layout = game.layout().ok_or(MoveError::NotLaid)?;
    let mut moves = Vec::new();
    for (number, step) in history.steps().enumerate() {
        moves.extend(step.moves.iter().map(|&mv| Played { step: number, author: step.author, mv }));
    }
    let attempt = &moves[moves.len() - history.attempt().len()..];
    let start = start_on(layout, game, game.open_at_start())?;
    if let Ok(fixed) = replay(History::new(start), attempt) {
        return Ok(fixed);
    }

    // Under `win flags`, flags that were wrong when they were put can be right for the last layout,
    // and would win too soon. Then the game begins from the board on which mines last moved.
    let last_shift = moves.iter().rposition(|it| matches!(it.mv, Move::ShiftMine(..)));
    let (earlier, later) = moves.split_at(last_shift.unwrap_or(0));
    let mut then = history.start();
    for played in earlier {
        then.apply(played.mv, played.author)?;
    }
    let copy = copy_of_board(&then, layout, &[])?;
    if !copy.game().state().is_over() {
        return replay(copy, later);
    }

    // The mines moved under the flags, so the last move won. What it opened has to come before them.
    let is_new = |&cell: &Cell| is_open(game, cell) && !is_open(&then, cell);
    let opened: Vec<Cell> = game.size().cells().filter(is_new).collect();
    copy_of_board(&then, layout, &opened)
}

/// A game on `layout` with the cells `open`, under the rules of `game` but for the rule for guesses.
fn start_on(layout: &Layout, game: &Game, open: &[Cell]) -> Result<Game, MoveError> {
    let rules = game.setup().rules().with_guesses(Guesses::Luck);
    if !open.is_empty() || rules.first() == First::Any {
        return Game::with_open_cells(layout.clone(), open, rules);
    }
    let mut start = Game::new(game.setup().with_rules(rules));
    // After `undo` or `restart`, a mine can move to the cell that was protected.
    match game.first_cell().filter(|&cell| !layout.is_mine(cell)) {
        Some(cell) => start.lay_for(layout.clone(), cell)?,
        None => start.lay(layout.clone())?,
    }
    Ok(start)
}

/// A game on `layout` that starts with the open cells of `game`. Its first step puts the marks of
/// `game`, opens the cells `more`, and then puts the flags.
fn copy_of_board(game: &Game, layout: &Layout, more: &[Cell]) -> Result<History<Game>, MoveError> {
    let cells_with = |tile| game.size().cells().filter(move |&cell| game.tile(cell) == Some(tile));
    let marks = cells_with(Tile::Mark).map(|cell| Move::At(Action::Mark, cell));
    let opens = more.iter().map(|&cell| Move::At(Action::Open, cell));
    let flags = cells_with(Tile::Flag).map(|cell| Move::At(Action::Flag, cell));

    let open: Vec<Cell> = game.size().cells().filter(|&cell| is_open(game, cell)).collect();
    let mut history = History::new(start_on(layout, game, &open)?);
    let mut step = history.begin_step(Duration::ZERO, Author::Machine);
    for mv in marks.chain(opens).chain(flags) {
        if !step.game().state().is_over() {
            step.play(mv)?;
        }
    }
    step.commit();
    Ok(history)
}

/// Adds the moves to `history` in their steps, without those that move a mine.
fn replay(mut history: History<Game>, moves: &[Played]) -> Result<History<Game>, MoveError> {
    for moves in moves.chunk_by(|a, b| a.step == b.step) {
        let mut step = history.begin_step(Duration::ZERO, moves[0].author);
        for played in moves.iter().filter(|it| !matches!(it.mv, Move::ShiftMine(..))) {
            step.play(played.mv)?;
        }
        step.commit();
    }
    Ok(history)
}
