//! The history of any game, for code that does not care which game it is.

use mineline::Cell;
use mineline::history::{Author, History, Rewind};
use mineline::notation::Notation;
use std::time::Duration;

/// A step, with its moves as commands.
pub struct StepText<'a> {
    /// The moves that a player may see, and how many they are.
    pub commands: Box<dyn Iterator<Item = String> + 'a>,
    pub count: Box<dyn Fn() -> usize + 'a>,
    /// The same with the hidden moves, as a save has them.
    pub stored_commands: Box<dyn Iterator<Item = String> + 'a>,
    pub time: Duration,
    pub author: Author,
    pub is_restart: bool,
    pub last_cell: Option<Cell>,
}

/// A [`History`] without its type.
pub trait AnyHistory {
    /// How many steps led to the current game.
    fn done(&self) -> usize;
    /// How many moves those steps hold, apart from hidden ones.
    fn move_count(&self) -> usize;
    /// A step, from 0. Those from [`Self::done`] on are what `redo` would play.
    fn step_text(&self, index: usize) -> Option<StepText<'_>>;
    /// The cells that so many of the last steps changed, taken together.
    fn changed(&self, steps: usize) -> Vec<Cell>;
    fn undo(&mut self) -> bool;
    fn redo(&mut self) -> bool;

    /// The step that `undo` would take back.
    fn last(&self) -> Option<StepText<'_>> {
        self.step_text(self.done().checked_sub(1)?)
    }
}

impl<G: Rewind> AnyHistory for History<G> {
    fn done(&self) -> usize {
        self.steps().len()
    }

    fn move_count(&self) -> usize {
        self.moves().iter().filter(|mv| !mv.is_hidden()).count()
    }

    fn step_text(&self, index: usize) -> Option<StepText<'_>> {
        let step = self.step(index)?;
        let shown = move || step.moves.iter().filter(|mv| !mv.is_hidden());
        Some(StepText {
            commands: Box::new(shown().map(ToString::to_string)),
            count: Box::new(move || shown().count()),
            stored_commands: Box::new(step.moves.iter().map(ToString::to_string)),
            time: step.time,
            author: step.author,
            is_restart: step.moves.first() == Some(&G::Move::RESTART),
            last_cell: step.moves.last().and_then(|mv| mv.cell()),
        })
    }

    fn changed(&self, steps: usize) -> Vec<Cell> {
        self.changed_by(steps)
    }

    fn undo(&mut self) -> bool {
        History::undo(self)
    }

    fn redo(&mut self) -> bool {
        History::redo(self)
    }
}
