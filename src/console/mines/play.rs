//! The moves.

use super::progress::Progress;
use super::words::{CoachNote, MinesNote, MinesRefusal};
use crate::console::midend::{Change, Context, Played, Way};
use crate::console::reply::Outcome;
use crate::console::words::{Cells, List, Note, Problem, Refusal, Words};
use mineline::coach::{self, Auto, Reach};
use mineline::history::{Author, History, Recorder};
use mineline::mines::{Action, Game, Move, MoveError, State, Tile, Win};
use mineline::{Cell, deal};

/// How many cells a message names.
pub(super) const LISTED: usize = 6;

fn problem(error: MoveError, game: &Game) -> Problem {
    Problem::from(match error {
        MoveError::OffBoard(cell) => return Problem::off_board(cell, game.size()),
        MoveError::GameOver => return Refusal::GameOver.into(),
        MoveError::Flagged(cell) => MinesRefusal::Flagged { cell, typed: cell.to_string() },
        MoveError::NotOpen(cell) => MinesRefusal::ChordOnCovered { cell },
        MoveError::FlagsDiffer(cell) => {
            let number = game.layout().and_then(|layout| layout.number(cell)).unwrap_or_default();
            MinesRefusal::FlagsDiffer { cell, number, flags: game.flags_around(cell) }
        }
        MoveError::NoFlagsLeft => MinesRefusal::NoFlagsLeft { flags: game.setup().mines() },
        MoveError::TooManyRestarts => MinesRefusal::TooManyRestarts,
        _ => MinesRefusal::NotLaid,
    })
}

/// Lays the mines for `first`, unless they are laid.
fn lay_mines(history: &mut History<Game>, first: Cell, cx: &Context<'_>) -> Outcome {
    if history.game().layout().is_some() {
        return Ok(());
    }
    let (setup, seed) = (history.game().setup(), cx.log.origin.seed().unwrap_or_default());
    let mut progress = Progress::new(cx.reply.settings);
    let layout = deal::deal_with_progress(setup, seed, first, &mut |used| progress.show(used));
    let layout = layout.map_err(|_| MinesRefusal::NoBoardFound { cell: first })?;
    history.lay_for(layout, first).map_err(|error| problem(error, history.game()))
}

/// Makes one step of the moves that `play` makes.
fn step(
    history: &mut History<Game>,
    author: Author,
    cx: &mut Context<'_>,
    play: impl FnOnce(&mut Recorder<'_, Game>) -> Result<(), MoveError>,
) -> Result<Change, Problem> {
    let is_step = cx.log.play(history, author, play).map_err(|e| problem(e, history.game()))?;
    let cells = if is_step { history.changed() } else { Vec::new() };
    Ok(Change { way: Way::Forward, cells, words: Vec::new() })
}

/// Whether every flag is placed just to see if that wins. With nothing open it is a blind try,
/// and otherwise a game that goes on tells, at no risk, that a flag is wrong.
fn is_trying_flags(game: &Game) -> bool {
    let (setup, is_laid) = (game.setup(), game.layout().is_some());
    let is_blind = game.safe_cells_left() + setup.mines() == setup.size().area();
    let has_all_flags = game.flags() == setup.mines() && game.flags() > 0;
    let tells = game.state() == State::Playing || is_blind && game.state() != State::Lost;
    setup.rules().win() == Win::Flags && is_laid && has_all_flags && tells
}

pub(super) fn at(
    history: &mut History<Game>,
    action: Action,
    cells: &[Cell],
    cx: &mut Context<'_>,
) -> Played {
    let game = history.game();
    game.check(action, cells).map_err(|error| problem(error, game))?;
    let left_before = game.safe_cells_left();
    if action == Action::Open {
        lay_mines(history, cells[0], cx)?;
    }
    let mut change = step(history, Author::Player, cx, |step| {
        for &cell in cells {
            if !step.game().state().is_over() {
                step.play(Move::At(action, cell))?;
            }
        }
        Ok(())
    })?;
    let game = history.game();
    if is_trying_flags(game) {
        cx.take_help(MinesNote::TriedFlags);
    }
    if change.cells.is_empty() {
        cx.log.set_idle_clicks(cx.log.idle_clicks().saturating_add(cells.len() as u32));
        change.way = Way::Idle(cells[cells.len() - 1]);
    }
    if cx.reply.is_read() && !game.state().is_over() {
        let listed = List::up_to(change.cells.iter().copied(), LISTED);
        change.words.push(Box::new(match action {
            _ if change.cells.is_empty() => idle_note(action, cells[0], game),
            Action::Flag => MinesNote::Flagged { cells: listed },
            Action::Mark => MinesNote::Marked { cells: listed },
            Action::Unflag => MinesNote::Cleared { cells: listed },
            _ => opened_note(game, left_before),
        }));
    }
    Ok(Some(change))
}

fn opened_note(game: &Game, left_before: usize) -> MinesNote {
    let left = game.safe_cells_left();
    let cells = Cells(left_before - left);
    if left == 1 { MinesNote::OpenedButOne { cells } } else { MinesNote::Opened { cells, left } }
}

fn idle_note(action: Action, cell: Cell, game: &Game) -> MinesNote {
    match (action, game.tile(cell)) {
        (Action::Chord, _) => MinesNote::NothingToChord { cell },
        (_, Some(Tile::Open(_))) => MinesNote::AlreadyOpen { cell },
        (_, Some(Tile::Flag)) => MinesNote::AlreadyFlagged { cell },
        (_, Some(Tile::Mark)) => MinesNote::AlreadyMarked { cell },
        _ => MinesNote::AlreadyBare { cell },
    }
}

pub(super) fn restart(history: &mut History<Game>, cx: &mut Context<'_>) -> Played {
    let change = step(history, Author::Player, cx, |step| step.play(Move::Restart))?;
    Ok(Some(Change { words: vec![Box::new(MinesNote::Restarted)], ..change }))
}

pub(super) fn auto(history: &mut History<Game>, reach: Reach, cx: &mut Context<'_>) -> Played {
    let game = history.game();
    if game.state().is_over() {
        return Err(Refusal::GameOver.into());
    }
    let start = game.layout().is_none().then(|| coach::start_cell(game.setup()));
    let left_before = game.safe_cells_left();
    if let Some(cell) = start {
        lay_mines(history, cell, cx)?;
    }
    cx.take_help(Note::Assisted);
    let (mut lifted, mut guesses) = (Vec::new(), 0);
    let mut change = step(history, Author::Machine, cx, |step| {
        let mut auto = Auto::new(step.game(), reach).starting_at(start);
        while let Some(mv) = auto.next_move(step.game()) {
            if let Move::At(Action::Unflag, cell) = mv {
                lifted.push(cell);
            }
            step.play(mv)?;
        }
        guesses = auto.guesses();
        Ok(())
    })?;
    if guesses > 0 {
        cx.reply.say(CoachNote::Guessed { guesses });
    } else if !lifted.is_empty() {
        cx.reply.say(CoachNote::Lifted { cells: List::up_to(lifted, LISTED) });
    }
    if !history.game().state().is_over() {
        if !change.cells.is_empty() {
            change.words.push(Box::new(opened_note(history.game(), left_before)));
        }
        change.words.push(Box::new(CoachNote::Stuck));
    }
    Ok(Some(change))
}

/// Plays the moves again from the start, and tells what each did.
pub(super) fn effects(history: &History<Game>) -> Vec<Option<Words>> {
    let mut game = history.start();
    let effect = |&mv: &Move| -> Option<Words> {
        let left_before = game.safe_cells_left();
        game.play(mv).ok()?;
        match left_before.saturating_sub(game.safe_cells_left()) {
            _ if game.state() == State::Lost => Some(Box::new(MinesNote::HitsMine)),
            0 => None,
            opened => Some(Box::new(MinesNote::Effect { cells: Cells(opened) })),
        }
    };
    history.moves().iter().map(effect).collect()
}
