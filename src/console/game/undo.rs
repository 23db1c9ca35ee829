//! The commands that work on a game's steps: `undo`, `redo`, `restart` and `replay`.

use super::change::{Change, ChangeKind, CommandResult};
use super::context::Context;
use super::playable::Playable;
use crate::console::reply::Reply;
use crate::console::words::{CommandText, List, Note, Refusal, Stopwatch};
use crate::save::StepText;

pub(super) fn restart(game: &mut dyn Playable, cx: &mut Context<'_>) -> CommandResult {
    let change = game.restart(cx)?;
    cx.take_help(Note::Assisted);
    cx.metadata.clock = Default::default();
    cx.metadata.set_idle_clicks(0);
    Ok(change.map(|change| Change { kind: ChangeKind::Restart, ..change }))
}

/// The first few moves of a step, and a count of the rest, since a step may hold millions.
pub(super) fn first_moves(step: StepText<'_>) -> List<CommandText> {
    const NAMED: usize = 4;
    let count = (step.count)();
    let named = if count > NAMED + 1 { NAMED } else { count };
    List::of(step.commands.take(named).map(CommandText)).and_more(count - named)
}

/// The moves of the step that `undo` would take back.
pub(super) fn moves_to_undo(game: &dyn Playable) -> Result<List<CommandText>, Refusal> {
    match game.history().last() {
        Some(step) if game.history().done() > game.fixed_steps() => Ok(first_moves(step)),
        _ => Err(Refusal::NothingToUndo),
    }
}

/// The moves of the step that `redo` would play.
pub(super) fn moves_to_redo(game: &dyn Playable) -> Result<List<CommandText>, Refusal> {
    let step = game.history().step_text(game.history().done());
    step.map(first_moves).ok_or(Refusal::NothingToRedo)
}

pub(super) fn undo(game: &mut dyn Playable, most: usize, cx: &mut Context<'_>) -> CommandResult {
    let moves = moves_to_undo(game)?;
    let steps = most.min(game.history().done() - game.fixed_steps());
    let change = Change::new(ChangeKind::Back, game.history().changed(steps));
    cx.take_help(Note::Assisted);
    for _ in 0..steps {
        cx.metadata.undo(game.history_mut());
    }
    let note = if steps == 1 { Note::Undone { moves } } else { Note::UndoneSteps { steps } };
    Ok(Some(change.saying(note)))
}

pub(super) fn redo(game: &mut dyn Playable, most: usize, cx: &mut Context<'_>) -> CommandResult {
    let moves = moves_to_redo(game)?;
    let mut steps = 0;
    while steps < most && cx.metadata.redo(game.history_mut()) {
        steps += 1;
    }
    let change = Change::new(ChangeKind::Forward { steps }, game.history().changed(steps));
    match steps {
        0 => Err(Refusal::NothingToRedo.into()),
        1 => Ok(Some(change.saying(Note::Redone { moves }))),
        _ => Ok(Some(change.saying(Note::RedoneSteps { steps }))),
    }
}

/// Lists the moves so far, each with the number that `replay N` takes for its step.
pub(super) fn list_moves(game: &dyn Playable, reply: &mut Reply) {
    let history = game.history();
    let mut effects = game.move_effects().into_iter();
    for index in 0..history.done() {
        let Some(step) = history.step_text(index) else { break };
        let number = (index + 1).saturating_sub(game.fixed_steps());
        for (command, effect) in step.commands.zip(&mut effects) {
            let time =
                reply.mode.is_terminal().then(|| Box::new(Note::At { time: Stopwatch(step.time) }));
            reply.answer(Note::Replayed { number, time, command: CommandText(command), effect });
        }
    }
    if history.done() == 0 {
        reply.answer(Note::NoMoves);
    } else {
        reply.choose_with("replay");
    }
}
