//! `replay par`: one best way to win the board, a click at a time.

use super::game::Minesweeper;
use super::par::par_in_words;
use super::stop::Stop;
use super::words::{MinesNote, MinesRefusal};
use crate::console::reply::{Field, Reply};
use crate::console::view::Highlight;
use crate::console::words::{Cells, CommandText, Note, Problem, Words};
use mineline::history::Rewind;
use mineline::mines::{Game, Layout, Move, Win};
use mineline::notation::Notation;
use mineline::par::Par;
use std::sync::Arc;

/// The first stop is the covered board, and each click has one after it.
pub struct ParWalk {
    layout: Layout,
    par: Arc<Par>,
}

impl ParWalk {
    /// Also writes the whole win into `reply`, for a script.
    pub fn of(game: &Minesweeper, reply: &mut Reply) -> Result<Self, Problem> {
        let par = game.par().ok_or(MinesRefusal::NotFinished)?;
        let layout = game.history.game().layout().ok_or(MinesRefusal::NotFinished)?.clone();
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
        Ok(Self { layout, par })
    }

    pub(super) fn count(&self) -> usize {
        self.par.clicks() + 1
    }

    pub(super) fn stop(&self, number: usize, reply: &Reply) -> Stop {
        let click = number - 1;
        let clicks = self.par.clicks();
        let played = &self.par.moves()[..click];
        let (earlier, last) = played.split_at(click.saturating_sub(1));
        let mut game = Game::with_layout(self.layout.clone(), Win::Open);
        play_all(&mut game, earlier);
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
            game,
            changed,
            highlight: Highlight { marked, ..Highlight::default() },
            parts: told.parts,
        }
    }
}

fn play_all(game: &mut Game, moves: &[Move]) {
    for &mv in moves {
        game.play(mv).expect("the moves of par are legal on its layout");
    }
}
