//! The commands that work on a game's steps: `undo`, `redo`, `restart` and `replay`.

use super::current::Current;
use crate::console::game::{Change, ChangeKind, CommandResult, Context};
use crate::console::mines::play;
use crate::console::reply::Reply;
use crate::console::words::{CommandText, List, Note, Refusal, Stopwatch};
use crate::save::StepText;
use mineline::army::Turn;

pub fn restart(game: &mut Current, cx: &mut Context<'_>) -> CommandResult {
    let change = match game {
        Current::Army(army) => army.play_turn(Turn::Restart, cx)?,
        _ => play::restart(&mut game.mines_mut()?.history, cx)?,
    };
    cx.metadata.clock = Default::default();
    cx.metadata.set_idle_clicks(0);
    Ok(change.map(|change| Change { kind: ChangeKind::Restart, ..change }))
}

/// The first few moves of a step, and a count of the rest, since a step may hold millions.
pub fn first_moves(step: StepText<'_>) -> List<CommandText> {
    const NAMED: usize = 4;
    let count = (step.count)();
    let named = if count > NAMED + 1 { NAMED } else { count };
    List::of(step.commands.take(named).map(CommandText)).and_more(count - named)
}

/// The moves of the step that `undo` would take back.
pub fn moves_to_undo(game: &Current) -> Result<List<CommandText>, Refusal> {
    let step = game.history().and_then(|history| history.last()).filter(|_| game.steps() > 0);
    step.map(first_moves).ok_or(Refusal::NothingToUndo)
}

/// The moves of the step that `redo` would play.
pub fn moves_to_redo(game: &Current) -> Result<List<CommandText>, Refusal> {
    let step = game.history().and_then(|history| history.step_text(history.done()));
    step.map(first_moves).ok_or(Refusal::NothingToRedo)
}

pub fn undo(game: &mut Current, most: usize, cx: &mut Context<'_>) -> CommandResult {
    let moves = moves_to_undo(game)?;
    let steps = most.min(game.steps());
    let history = game.history_mut().ok_or(Refusal::NothingToUndo)?;
    let change = Change::new(ChangeKind::Back, history.changed(steps));
    for _ in 0..steps {
        cx.metadata.undo(history);
    }
    let note = if steps == 1 { Note::Undone { moves } } else { Note::UndoneSteps { steps } };
    Ok(Some(change.saying(note)))
}

pub fn redo(game: &mut Current, most: usize, cx: &mut Context<'_>) -> CommandResult {
    let moves = moves_to_redo(game)?;
    let history = game.history_mut().ok_or(Refusal::NothingToRedo)?;
    let mut steps = 0;
    while steps < most && cx.metadata.redo(history) {
        steps += 1;
    }
    let change = Change::new(ChangeKind::Forward { steps }, history.changed(steps));
    match steps {
        0 => Err(Refusal::NothingToRedo.into()),
        1 => Ok(Some(change.saying(Note::Redone { moves }))),
        _ => Ok(Some(change.saying(Note::RedoneSteps { steps }))),
    }
}

/// Lists the moves so far, each with the number that `replay N` takes for its step.
pub fn list_moves(game: &Current, reply: &mut Reply) {
    let Some(history) = game.history().filter(|history| history.done() > 0) else {
        return reply.answer(Note::NoMoves);
    };
    let mut effects = match game {
        Current::Mines(mines) => play::effects(&mines.history),
        Current::Army(army) => army.move_effects(),
        Current::Position(_) => Vec::new(),
    }
    .into_iter();
    for index in 0..history.done() {
        let Some(step) = history.step_text(index) else { break };
        let number = (index + 1).saturating_sub(game.fixed_steps());
        for (command, effect) in step.commands.zip(&mut effects) {
            let time =
                reply.mode.is_terminal().then(|| Box::new(Note::At { time: Stopwatch(step.time) }));
            reply.answer(Note::Replayed { number, time, command: CommandText(command), effect });
        }
    }
    reply.choose_with("replay");
}
