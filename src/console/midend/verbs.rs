//! The commands that every game has.

use super::describe;
use super::game::{Change, Context, Expectation, Game, GameCommand, Played, Way};
use crate::console::files;
use crate::console::reply::{Medium, Outcome, Part, Reply};
use crate::console::view::Frame;
use crate::console::words::{List, Note, Refusal, Stopwatch, Typed};
use mineline::formats::save::{self, Stage};
use mineline::timeline::Spelled;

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

pub(super) fn run(game: &mut dyn Game, command: GameCommand, cx: &mut Context<'_>) -> Played {
    match command {
        GameCommand::Own(command) => return game.run(&*command, cx),
        GameCommand::Restart => return restart(game, cx),
        GameCommand::Undo => return undo(game, cx),
        GameCommand::Redo => return redo(game, cx),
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
        GameCommand::Replay => replay(game, cx.reply),
        GameCommand::Look(cell) => describe::look(game, cell, cx.reply)?,
        GameCommand::Row(row) => describe::row(game, row, cx.reply)?,
        GameCommand::Col(col) => describe::column(game, col, cx.reply)?,
        GameCommand::Expect(expectation) => expect(game, expectation, cx.reply)?,
        GameCommand::Save(output) => {
            files::save(&output, &save::write(&start_of(game), game.timeline(), cx.log))?;
            cx.reply.say(Note::Saved { file: Typed::path(&output.path) });
            if game.ranked().is_some() {
                cx.take_help_unless(game.stage() == Stage::Over, Note::GivesAway);
            }
        }
    }
    Ok(None)
}

pub(super) fn start_of(game: &dyn Game) -> save::Start {
    save::Start { heading: game.heading(), secrets: game.secrets() }
}

/// The board, how the game stands, and at its end what can come next.
pub(super) fn show(game: &dyn Game, showing: Showing, cx: &mut Context<'_>) {
    board(game, showing, cx);
    game.tell_standing(None, cx);
    offer_next(game, cx.reply);
}

pub(super) fn offer_next(game: &dyn Game, reply: &mut Reply) {
    if game.stage() == Stage::Over {
        reply.say(Note::WhatNext);
    }
}

pub(super) fn board(game: &dyn Game, showing: Showing, cx: &mut Context<'_>) {
    let Context { focus, reply, .. } = cx;
    let is_asked = matches!(showing, Showing::Asked | Showing::Whole);
    reply.is_asked |= is_asked;
    reply.has_data = true;
    if reply.medium == Medium::Json && (showing != Showing::Changed || reply.is_new_game) {
        game.add_board(reply);
    }
    if reply.is_read() && (is_asked || !reply.settings.reader) {
        let (screen, view) =
            (reply.medium.screen(), |frame| game.view(frame, focus.marked, &reply.settings));
        let part = match showing {
            Showing::Whole => Part::Grid(view(Frame::whole(game.size(), game.pitches(), screen))),
            _ => Part::Board(view(game.window(focus.centre, screen))),
        };
        reply.push(part);
    }
}

fn take_help(game: &dyn Game, cx: &mut Context<'_>) {
    if game.ranked().is_some() {
        cx.take_help(Note::Assisted);
    }
}

fn restart(game: &mut dyn Game, cx: &mut Context<'_>) -> Played {
    take_help(game, cx);
    let change = game.restart(cx)?;
    cx.log.clock = Default::default();
    cx.log.set_idle_clicks(0);
    Ok(change.map(|change| Change { way: Way::Restart, ..change }))
}

fn first_moves(step: Spelled<'_>) -> List<String> {
    const NAMED: usize = 4;
    let more = step.commands.len().saturating_sub(NAMED);
    List::of(step.commands.take(NAMED)).and_more(more)
}

fn undo(game: &mut dyn Game, cx: &mut Context<'_>) -> Played {
    let step = game.timeline().last().filter(|_| game.timeline().done() > game.fixed_steps());
    let note = Note::Undone { moves: first_moves(step.ok_or(Refusal::NothingToUndo)?) };
    let cells = game.timeline().changed();
    take_help(game, cx);
    cx.log.undo(game.timeline_mut());
    Ok(Some(Change { way: Way::Back, cells, words: vec![Box::new(note)] }))
}

fn redo(game: &mut dyn Game, cx: &mut Context<'_>) -> Played {
    let is_redone = cx.log.redo(game.timeline_mut());
    let step = game.timeline().last().filter(|_| is_redone).ok_or(Refusal::NothingToRedo)?;
    let note = Note::Redone { moves: first_moves(step) };
    let cells = game.timeline().changed();
    Ok(Some(Change { way: Way::Forward, cells, words: vec![Box::new(note)] }))
}

fn replay(game: &dyn Game, reply: &mut Reply) {
    let (timeline, is_timed) = (game.timeline(), reply.medium.is_terminal());
    let steps = (0..timeline.done()).filter_map(|index| timeline.spelled(index));
    let moves = steps.flat_map(|step| step.commands.map(move |command| (step.time, command)));
    for (number, ((time, command), effect)) in (1..).zip(moves.zip(game.effects())) {
        let time = is_timed.then(|| Box::new(Note::At { time: Stopwatch(time) }));
        reply.answer(Note::Replayed { number, time, command, effect });
    }
    if timeline.done() == 0 {
        reply.answer(Note::NoMoves);
    }
}

fn expect(game: &dyn Game, expectation: Expectation, reply: &mut Reply) -> Outcome {
    match expectation {
        Expectation::State(expected) if expected != game.state() => {
            Err(Refusal::WrongState { expected, found: game.state() }.into())
        }
        Expectation::Cell(cell, word) if !game.is_called(cell, &word) => {
            let found = describe::seen(game, cell, reply.settings.lang)?;
            Err(Refusal::WrongTile { cell, expected: Typed::word(&word), found }.into())
        }
        Expectation::State(_) | Expectation::Cell(..) => {
            reply.say(Note::AsExpected);
            Ok(())
        }
    }
}
