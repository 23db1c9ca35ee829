//! `replay par`: one best way to win the board, a click at a time.

use super::par::par_in_words;
use super::played::Played;
use super::words::{MinesNote, MinesRefusal};
use crate::console::game::{Context, Moment, Stop, Stops};
use crate::console::reply::{Field, Outcome, Reply};
use crate::console::view::Highlight;
use crate::console::words::{Cells, CommandText, Note, Words};
use mineline::history::Rewind;
use mineline::mines::{Game, Layout, Move, Win};
use mineline::notation::Notation;
use mineline::par::Par;
use std::sync::Arc;

/// The first stop is the covered board, and each click has one after it.
struct ParWalk {
    layout: Layout,
    par: Arc<Par>,
}

pub(super) fn replay_par(game: &Played<'_>, cx: &mut Context<'_>) -> Outcome {
    let par = game.par().ok_or(MinesRefusal::NotFinished)?;
    let layout = game.history.game().layout().ok_or(MinesRefusal::NotFinished)?.clone();
    let reply = &mut *cx.reply;
    reply.is_asked = true;
    let commands = || par.moves().iter().map(Move::to_string);
    reply.field(|| Field::new("moves", commands().collect::<Vec<_>>()));
    reply.field(|| Field::new("par", par.clicks()));
    reply.field(|| Field::new("par_exact", par.is_exact()));
    // A script cannot know how often to say `next`, so it gets the whole list too.
    if reply.shows_text() && !reply.mode.is_terminal() {
        for (number, command) in (1..).zip(commands().map(CommandText)) {
            reply.say(Note::Replayed { number, time: None, command, effect: None });
        }
    }
    cx.offered_walk = Some(Box::new(ParWalk { layout, par }));
    Ok(())
}

/// A fresh game on `layout`, after the first `moves` of its par.
pub(super) fn game_after(layout: &Layout, moves: &[Move]) -> Game {
    let mut game = Game::with_layout(layout.clone(), Win::Open);
    play_all(&mut game, moves);
    game
}

fn play_all(game: &mut Game, moves: &[Move]) {
    for &mv in moves {
        game.play(mv).expect("the moves of par are legal on its layout");
    }
}

impl Stops for ParWalk {
    fn count(&self) -> usize {
        self.par.clicks() + 1
    }

    fn begins_at_once(&self) -> bool {
        true
    }

    fn stop(&self, number: usize, reply: &Reply) -> Stop {
        let click = number - 1;
        let clicks = self.par.clicks();
        let played = &self.par.moves()[..click];
        let (earlier, last) = played.split_at(click.saturating_sub(1));
        let mut game = game_after(&self.layout, earlier);
        let checkpoint = game.checkpoint();
        let left_before = game.safe_cells_left();
        play_all(&mut game, last);
        let opened = left_before - game.safe_cells_left();
        let changed = game.changed_since(checkpoint);

        let mut told = Reply::new(reply.mode, reply.settings);
        told.field(|| Field::new("step", click));
        told.field(|| Field::new("steps", clicks));
        if let Some(mv) = played.last() {
            let command = CommandText(mv.to_string());
            let effect =
                (opened > 0).then(|| Box::new(MinesNote::Effect { cells: Cells(opened) }) as Words);
            told.say(MinesNote::ParClick { click, clicks, command, effect });
        } else {
            told.say(MinesNote::ParStart { par: par_in_words(&self.par) });
        }
        let marked = played.last().and_then(|mv| mv.cell());
        Stop {
            moment: Moment::Par(click),
            changed,
            highlight: Highlight { marked, ..Highlight::default() },
            parts: told.parts,
        }
    }

    fn offer(&self, number: usize) -> Note {
        Note::EnterForClick { click: number - 1, clicks: self.par.clicks() }
    }
}
