//! Undo and redo for either game: a game as its start plus a list of moves.
//!
//! ```
//! use mineline::mines::{Action, Game, Level, Move};
//! use mineline::{Cell, history::History};
//!
//! let mut history = History::new(Game::new(Level::Beginner.setup()));
//! history.play(Move::At(Action::Flag, Cell::new(3, 4)))?;
//! assert_eq!(history.changed(), [Cell::new(3, 4)]);
//! assert!(history.undo() && history.game().flags() == 0);
//! # Ok::<(), mineline::mines::MoveError>(())
//! ```

use crate::grid::Cell;
use crate::notation::Notation;
use std::time::Duration;

/// A game that can go back without a copy of its board. Only this crate's games implement it.
pub trait Rewind {
    /// What a player can do.
    type Move: Notation;
    /// Why a move is refused.
    type Error;

    /// Plays a move, or refuses it and changes nothing.
    fn apply(&mut self, mv: Self::Move, author: Author) -> Result<(), Self::Error>;
    /// The length of the log. A move that changes nothing leaves it as it is.
    fn checkpoint(&self) -> usize;
    /// Takes back all that happened since `checkpoint`.
    fn rewind(&mut self, checkpoint: usize);
    /// The cells that look different from how they did at `checkpoint`, each once.
    fn changed_since(&self, checkpoint: usize) -> Vec<Cell>;
}

/// Who chose the moves of a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Author {
    /// A person, or a script in a person's place.
    Player,
    /// The coach on `auto`, or a computer opponent that moves first.
    Machine,
}

/// The moves of one line, which `undo` takes back together.
#[derive(Clone, Copy, Debug)]
pub struct Step<'a, M> {
    /// The moves, in the order played.
    pub moves: &'a [M],
    /// The game's clock when they were played.
    pub time: Duration,
    /// Who chose them.
    pub author: Author,
    /// The game's checkpoint from before them.
    pub checkpoint: usize,
}

#[derive(Clone, Debug)]
struct Entry {
    moves_end: usize,
    checkpoint: usize,
    millis: u32,
    author: Author,
}

/// A game and the steps that led to it, followed by those that were undone.
#[derive(Clone, Debug)]
pub struct History<G: Rewind> {
    game: G,
    moves: Vec<G::Move>,
    entries: Vec<Entry>,
    done: usize,
}

/// A step whose moves are still being played. [`Self::commit`] adds it to the history. Dropping it
/// without that takes its moves back, so an early return leaves the game as it was.
pub struct PendingStep<'a, G: Rewind> {
    history: &'a mut History<G>,
    time: Duration,
    author: Author,
    /// The game's checkpoint and the length of the list of moves when the step began.
    checkpoint: usize,
    moves_before: usize,
    is_committed: bool,
}

impl<G: Rewind> PendingStep<'_, G> {
    /// The game with the step's moves so far.
    pub fn game(&self) -> &G {
        &self.history.game
    }

    pub(crate) fn author(&self) -> Author {
        self.author
    }

    /// As [`History::game_mut`].
    pub(crate) fn game_mut(&mut self) -> &mut G {
        &mut self.history.game
    }

    /// Plays a move as part of the step.
    pub fn play(&mut self, mv: G::Move) -> Result<(), G::Error> {
        self.history.game.apply(mv, self.author)?;
        self.history.moves.push(mv);
        Ok(())
    }

    /// Adds the step to the history in place of any undone steps, and returns true. If its moves
    /// changed nothing, it adds no step, keeps the undone ones and returns false.
    pub fn commit(mut self) -> bool {
        let history = &mut *self.history;
        if history.game.checkpoint() == self.checkpoint {
            return false;
        }
        history.moves.drain(history.moves_start(history.done)..self.moves_before);
        history.entries.truncate(history.done);
        history.close_step(self.time, self.author, self.checkpoint);
        history.done += 1;
        self.is_committed = true;
        true
    }
}

impl<G: Rewind> Drop for PendingStep<'_, G> {
    fn drop(&mut self) {
        if !self.is_committed {
            self.history.game.rewind(self.checkpoint);
            self.history.moves.truncate(self.moves_before);
        }
    }
}

impl<G: Rewind> History<G> {
    /// A history that starts from `game`.
    pub fn new(game: G) -> Self {
        Self { game, moves: Vec::new(), entries: Vec::new(), done: 0 }
    }

    /// The current game.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// For laying the mines at the first `open`. That is no move, and `undo` does not take it back.
    pub(crate) fn game_mut(&mut self) -> &mut G {
        &mut self.game
    }

    /// Plays a move as a step of its own. A move that changes nothing makes no step.
    pub fn play(&mut self, mv: G::Move) -> Result<(), G::Error> {
        let mut step = self.begin_step(Duration::ZERO, Author::Player);
        step.play(mv)?;
        step.commit();
        Ok(())
    }

    /// The cells that the last step changed, each once. They are the ones that `undo` would change.
    pub fn changed(&self) -> Vec<Cell> {
        self.changed_by(1)
    }

    /// The cells that so many of the last steps changed, taken together.
    pub fn changed_by(&self, last_steps: usize) -> Vec<Cell> {
        let first = self.entries[..self.done].get(self.done.saturating_sub(last_steps));
        first.map_or(Vec::new(), |step| self.game.changed_since(step.checkpoint))
    }

    /// Begins a step of one or more moves. `time` is the game's clock.
    pub fn begin_step(&mut self, time: Duration, author: Author) -> PendingStep<'_, G> {
        PendingStep {
            time,
            author,
            checkpoint: self.game.checkpoint(),
            moves_before: self.moves.len(),
            is_committed: false,
            history: self,
        }
    }

    /// Adds an undone step without playing it, so that undone steps do not slow down loading a save.
    /// Its moves are checked when [`Self::redo`] reaches it.
    pub fn add_undone(&mut self, time: Duration, author: Author, moves: &[G::Move]) {
        self.moves.extend(moves);
        self.close_step(time, author, 0);
    }

    fn close_step(&mut self, time: Duration, author: Author, checkpoint: usize) {
        let millis = u32::try_from(time.as_millis()).unwrap_or(u32::MAX);
        self.entries.push(Entry { moves_end: self.moves.len(), checkpoint, millis, author });
    }

    /// Takes back the last step, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        let Some(last) = self.done.checked_sub(1) else { return false };
        self.game.rewind(self.entries[last].checkpoint);
        self.done = last;
        true
    }

    /// Plays the step that was undone last, and says whether there was one.
    pub fn redo(&mut self) -> bool {
        let start = self.moves_start(self.done);
        let checkpoint = self.game.checkpoint();
        let Some(entry) = self.entries.get_mut(self.done) else { return false };
        entry.checkpoint = checkpoint;
        // Only a step from a damaged file can be refused.
        if !self.moves[start..entry.moves_end]
            .iter()
            .all(|&mv| self.game.apply(mv, entry.author).is_ok())
        {
            self.game.rewind(checkpoint);
            return false;
        }
        self.done += 1;
        true
    }

    /// The steps that led to the current game.
    pub fn steps(&self) -> impl DoubleEndedIterator<Item = Step<'_, G::Move>> + ExactSizeIterator {
        (0..self.done).map(|index| self.step_at(index))
    }

    /// A step, from 0. Those after the last of [`Self::steps`] are what `redo` would play.
    pub fn step(&self, index: usize) -> Option<Step<'_, G::Move>> {
        (index < self.entries.len()).then(|| self.step_at(index))
    }

    /// The moves of all the steps that led to the current game.
    pub fn moves(&self) -> &[G::Move] {
        &self.moves[..self.moves_start(self.done)]
    }

    /// A copy of the game as it was before its first step.
    pub fn start(&self) -> G
    where
        G: Clone,
    {
        let mut game = self.game.clone();
        if let Some(first) = self.steps().next() {
            game.rewind(first.checkpoint);
        }
        game
    }

    fn moves_start(&self, index: usize) -> usize {
        index.checked_sub(1).map_or(0, |previous| self.entries[previous].moves_end)
    }

    fn step_at(&self, index: usize) -> Step<'_, G::Move> {
        let entry = &self.entries[index];
        Step {
            moves: &self.moves[self.moves_start(index)..entry.moves_end],
            time: Duration::from_millis(entry.millis.into()),
            author: entry.author,
            checkpoint: entry.checkpoint,
        }
    }
}
