//! The commands that every game has.

use super::change::{Change, ChangeKind, CommandResult};
use super::context::Context;
use super::traits::Playable;
use super::{checks, describe};
use crate::console::files;
use crate::console::game_command::GameCommand;
use crate::console::reply::{OutputMode, Part, Reply};
use crate::console::view::Frame;
use crate::console::words::{
    CommandText, List, Note, Problem, Refusal, Stopwatch, UserText, Words,
};
use mineline::any_history::StepText;
use mineline::formats::save::{self, Stage};

/// Why the board is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Showing {
    /// A game was started, loaded or restarted.
    Fresh,
    /// A move changed it.
    Changed,
    Asked,
    /// It was asked for without a window.
    Whole,
}

pub(super) fn run(
    game: &mut dyn Playable,
    command: GameCommand,
    cx: &mut Context<'_>,
) -> CommandResult {
    match command {
        GameCommand::Own(command) => return game.run(&command, cx),
        GameCommand::Restart => return restart(game, cx),
        GameCommand::Undo(steps) => return undo(game, steps, cx),
        GameCommand::Redo(steps) => return redo(game, steps, cx),
        GameCommand::Show { all } => {
            show(game, if all { Showing::Whole } else { Showing::Asked }, cx)
        }
        GameCommand::View(cell) => {
            game.check(cell)?;
            cx.focus.centre = Some(cell);
            match cx.reply.settings.reader {
                true => describe::look(game, cell, cx.reply)?,
                false => show(game, Showing::Asked, cx),
            }
        }
        GameCommand::Peek => game.peek(cx)?,
        GameCommand::Hint => game.hint(cx)?,
        GameCommand::Replay | GameCommand::Seek(_) => replay(game, cx.reply),
        GameCommand::Look(cell) => describe::look(game, cell, cx.reply)?,
        GameCommand::Row(row) => describe::row(game, row, cx.reply)?,
        GameCommand::Col(col) => describe::column(game, col, cx.reply)?,
        GameCommand::Expect(expectation) => checks::expect(game, expectation, cx.reply)?,
        GameCommand::Script(path) => {
            checks::script(game, path.as_deref(), cx.reply)?;
            cx.take_help_before_the_end(Note::GivesAway);
        }
        GameCommand::Save(output) => {
            let start = game.start().ok_or(Refusal::NothingToWrite)?;
            files::save(&output, &save::write(&start, game.history(), cx.metadata))?;
            cx.reply.say(Note::Saved { file: UserText::path(&output.path) });
            cx.take_help_before_the_end(Note::GivesAway);
        }
    }
    Ok(None)
}

/// The board, how the game stands, and at its end what can come next.
pub(super) fn show(game: &dyn Playable, showing: Showing, cx: &mut Context<'_>) {
    board(game, showing, cx);
    game.write_status(None, cx);
    offer_next(game, cx.reply);
}

pub(super) fn offer_next(game: &dyn Playable, reply: &mut Reply) {
    if game.next_exercise().is_some() {
        reply.say(Note::NextOne);
    } else if game.stage() == Stage::Over {
        reply.offer(Note::WhatNext);
    }
}

pub(super) fn board(game: &dyn Playable, showing: Showing, cx: &mut Context<'_>) {
    let Context { focus, reply, .. } = cx;
    let is_asked = matches!(showing, Showing::Asked | Showing::Whole);
    reply.is_asked |= is_asked;
    reply.has_data = true;
    if reply.mode == OutputMode::Json && (showing != Showing::Changed || reply.is_new_game) {
        game.add_board(reply);
    }
    if reply.is_read() && (is_asked || !reply.settings.reader) {
        let screen = reply.mode.screen();
        let view = |frame| game.view(frame, focus.marked, &reply.settings);
        let part = match showing {
            Showing::Whole => {
                Part::Grid(view(Frame::whole(game.grid_spec(&reply.settings), screen)))
            }
            _ => Part::Board(view(game.window(focus.centre, screen, &reply.settings))),
        };
        reply.push(part);
    }
}

fn restart(game: &mut dyn Playable, cx: &mut Context<'_>) -> CommandResult {
    let change = game.restart(cx)?;
    cx.take_help(Note::Assisted);
    cx.metadata.clock = Default::default();
    cx.metadata.set_idle_clicks(0);
    Ok(change.map(|change| Change { kind: ChangeKind::Restart, ..change }))
}

pub(super) fn first_moves(step: StepText<'_>) -> List<CommandText> {
    const NAMED: usize = 4;
    // A step may hold millions, so the rest are counted without being spelled.
    let count = step.commands.len();
    let named = if count > NAMED + 1 { NAMED } else { count };
    List::of(step.commands.take(named).map(CommandText)).and_more(count - named)
}

/// The moves of the step that `undo` takes back first.
fn to_undo(game: &dyn Playable) -> Result<List<CommandText>, Refusal> {
    let step = game.history().last().filter(|_| game.history().done() > game.fixed_steps());
    step.map(first_moves).ok_or(Refusal::NothingToUndo)
}

fn to_redo(game: &dyn Playable) -> Result<List<CommandText>, Refusal> {
    game.history().step_text(game.history().done()).map(first_moves).ok_or(Refusal::NothingToRedo)
}

fn undo(game: &mut dyn Playable, most: usize, cx: &mut Context<'_>) -> CommandResult {
    let moves = to_undo(game)?;
    let steps = most.min(game.history().done() - game.fixed_steps());
    let change = Change::new(ChangeKind::Back, game.history().changed(steps));
    cx.take_help(Note::Assisted);
    (0..steps).for_each(|_| cx.metadata.undo(game.history_mut()));
    Ok(Some(change.saying(if steps == 1 {
        Note::Undone { moves }
    } else {
        Note::UndoneSteps { steps }
    })))
}

fn redo(game: &mut dyn Playable, most: usize, cx: &mut Context<'_>) -> CommandResult {
    let moves = to_redo(game)?;
    let steps = (0..most).take_while(|_| cx.metadata.redo(game.history_mut())).count();
    let change = Change::new(ChangeKind::Forward { steps }, game.history().changed(steps));
    match steps {
        0 => Err(Refusal::NothingToRedo.into()),
        1 => Ok(Some(change.saying(Note::Redone { moves }))),
        _ => Ok(Some(change.saying(Note::RedoneSteps { steps }))),
    }
}

/// What a command would do, where more can be said than its help says, or why it would be refused.
pub(super) fn preview(
    game: &mut dyn Playable,
    command: &GameCommand,
) -> Result<Option<Words>, Problem> {
    Ok(match *command {
        GameCommand::Own(ref command) => game.preview(command)?,
        GameCommand::Undo(1) => Some(Box::new(Note::WillUndo { moves: to_undo(game)? })),
        GameCommand::Redo(1) => Some(Box::new(Note::WillRedo { moves: to_redo(game)? })),
        GameCommand::Undo(steps) => {
            to_undo(game).map(|_| Some(Box::new(Note::WillUndoSteps { steps }) as Words))?
        }
        GameCommand::Redo(steps) => {
            to_redo(game).map(|_| Some(Box::new(Note::WillRedoSteps { steps }) as Words))?
        }
        GameCommand::View(cell) | GameCommand::Look(cell) => game.check(cell).map(|()| None)?,
        _ => None,
    })
}

fn replay(game: &dyn Playable, reply: &mut Reply) {
    let history = game.history();
    let is_timed = reply.mode.is_terminal();
    // Each move has the number that `replay N` knows its step by.
    let moves = (0..history.done()).filter_map(|index| {
        let step = history.step_text(index)?;
        let number = (index + 1).saturating_sub(game.fixed_steps());
        Some(step.commands.map(move |command| (number, step.time, CommandText(command))))
    });
    for ((number, time, command), effect) in moves.flatten().zip(game.effects()) {
        let time = is_timed.then(|| Box::new(Note::At { time: Stopwatch(time) }));
        reply.answer(Note::Replayed { number, time, command, effect });
    }
    if history.done() == 0 {
        reply.answer(Note::NoMoves);
    }
}
