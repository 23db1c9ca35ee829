//! Making a step, and the moves that name no cell.

use super::clause::problem;
use super::game::Minesweeper;
use super::rulings::Rulings;
use super::words::{CoachNote, MinesNote, MinesRefusal};
use crate::console::busy_line;
use crate::console::game::{Change, ChangeKind, CommandResult, Context};
use crate::console::interrupt::{self, InterruptNote, InterruptRefusal};
use crate::console::reply::Outcome;
use crate::console::settings::Settings;
use crate::console::words::{Cells, List, Problem, Refusal, Words};
use mineline::Cell;
use mineline::coach::{self, Auto, AutoLimit, Referee};
use mineline::deal::{self, DealError};
use mineline::history::{Author, History, PendingStep, Rewind};
use mineline::mines::{Action, Game, Move, State};
use mineline::notation::Notation;
use std::ops::ControlFlow;

/// How many cells a message names.
pub(super) const LISTED: usize = 6;

/// Lays the mines for `first`, unless they are laid.
pub(super) fn lay_mines(
    step: &mut PendingStep<'_, Game>,
    first: Cell,
    seed: u64,
    settings: Settings,
) -> Outcome {
    if step.game().layout().is_some() {
        return Ok(());
    }
    let setup = step.game().setup();
    let show = &mut |used| {
        busy_line::show(Some(used));
        if interrupt::is_requested() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    let layout = busy_line::during(settings, || deal::deal_until_stopped(setup, seed, first, show));
    let layout = layout.map_err(|error| match error {
        DealError::Stopped => Problem::from(InterruptRefusal::SearchStopped),
        _ => MinesRefusal::NoBoardFound { cell: first }.into(),
    })?;
    step.lay_for(layout, first).map_err(|error| problem(error, step.game()))
}

/// What a step changed. `is_new_step` is false if its moves changed nothing, so that none was added.
pub(super) fn finish_step(
    history: &History<Game>,
    is_new_step: bool,
    cx: &mut Context<'_>,
) -> Change {
    if !is_new_step {
        return Change::new(ChangeKind::Forward { steps: 0 }, Vec::new());
    }
    cx.metadata.add_last_step(history);
    Change::new(ChangeKind::Forward { steps: 1 }, history.changed())
}

pub(super) fn opened_note(game: &Game, left_before: usize) -> MinesNote {
    let left = game.safe_cells_left();
    let cells = Cells(left_before - left);
    if left == 1 { MinesNote::OpenedButOne { cells } } else { MinesNote::Opened { cells, left } }
}

impl Minesweeper {
    pub fn check_in_play(&self) -> Outcome {
        if self.state().is_over() { Err(Refusal::GameOver.into()) } else { Ok(()) }
    }

    /// Refuses `auto` and `restart` in a lesson or a drill.
    pub fn check_not_practice(&self) -> Outcome {
        if self.practice().is_some() { Err(MinesRefusal::NotHere.into()) } else { Ok(()) }
    }
}

pub fn restart(history: &mut History<Game>, cx: &mut Context<'_>) -> CommandResult {
    let mut step = history.begin_step(cx.metadata.clock, Author::Player);
    step.play(Move::Restart).map_err(|error| problem(error, step.game()))?;
    let is_new_step = step.commit();
    let change = finish_step(history, is_new_step, cx);
    Ok(Some(change.saying(MinesNote::Restarted)))
}

pub fn auto(mines: &mut Minesweeper, reach: AutoLimit, cx: &mut Context<'_>) -> CommandResult {
    let Minesweeper { history, referee, .. } = mines;
    let game = history.game();
    let start = game.layout().is_none().then(|| coach::start_cell(game.setup()));
    let left_before = game.safe_cells_left();
    let mut lifted = Vec::new();
    let mut rulings = Rulings::default();

    let seed = cx.metadata.origin.seed().unwrap_or_default();
    let referee = referee.get_or_insert_with(|| Referee::new(seed));
    let settings = cx.reply.settings;
    let mut step = history.begin_step(cx.metadata.clock, Author::Machine);
    if let Some(cell) = start {
        lay_mines(&mut step, cell, seed, settings)?;
    }
    let mut auto = Auto::new(step.game(), reach).starting_at(start);
    let mut is_stopped = false;
    while !is_stopped && let Some(mv) = auto.next_move(step.game()) {
        if let Move::At(Action::Unflag, cell) = mv {
            lifted.push(cell);
        }
        let ruling = referee.play_in(&mut step, mv).map_err(|error| problem(error, step.game()))?;
        rulings.add(&ruling);
        is_stopped = interrupt::is_requested();
    }
    rulings.write(cx.reply);
    let guesses = auto.guesses();
    let is_new_step = step.commit();
    let mut change = finish_step(history, is_new_step, cx);
    if guesses > 0 {
        cx.reply.say(CoachNote::Guessed { guesses });
    } else if !lifted.is_empty() {
        cx.reply.say(CoachNote::Lifted { cells: List::up_to(lifted, LISTED) });
    }
    if !history.game().state().is_over() {
        if !change.cells.is_empty() {
            change = change.saying(opened_note(history.game(), left_before));
        }
        change = if is_stopped {
            change.saying(InterruptNote::AutoStopped)
        } else {
            change.saying(CoachNote::Stuck)
        };
    }
    Ok(Some(change))
}

/// Plays the moves again from the start, and tells what each did.
pub fn effects(history: &History<Game>) -> Vec<Option<Words>> {
    let mut game = history.start();
    let mut effect = |(author, mv): (Author, Move)| -> Option<Words> {
        let left_before = game.safe_cells_left();
        game.apply(mv, author).ok()?;
        match left_before.saturating_sub(game.safe_cells_left()) {
            _ if game.state() == State::Lost => Some(Box::new(MinesNote::HitsMine)),
            0 => None,
            opened => Some(Box::new(MinesNote::Effect { cells: Cells(opened) })),
        }
    };
    let moves =
        history.steps().flat_map(|step| step.moves.iter().map(move |&mv| (step.author, mv)));
    let effects = moves.map(|(author, mv)| (mv, effect((author, mv))));
    effects.filter(|(mv, _)| !mv.is_hidden()).map(|(_, effect)| effect).collect()
}
