//! A game as its start plus a list of moves. Undo, redo, replay and saves of both games rest on it.

use std::time::Duration;

/// A game that logs what each move changes, and so can go back without a copy of its board.
pub trait Rewind {
    /// What a player can do.
    type Move: Copy;
    /// Why a move is refused.
    type Error;

    /// Plays a move, or refuses it and changes nothing.
    fn apply(&mut self, mv: Self::Move) -> Result<(), Self::Error>;
    /// The length of the log. A move that changes nothing leaves it as it is.
    fn checkpoint(&self) -> usize;
    /// Takes back all that happened since `checkpoint`.
    fn rewind(&mut self, checkpoint: usize);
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

/// A step in the making: see [`History::record`].
pub struct Recorder<'a, G: Rewind> {
    game: &'a mut G,
    moves: &'a mut Vec<G::Move>,
}

impl<G: Rewind> Recorder<'_, G> {
    /// The game with the step's moves so far.
    pub fn game(&self) -> &G {
        self.game
    }

    /// Plays a move as part of the step.
    pub fn play(&mut self, mv: G::Move) -> Result<(), G::Error> {
        self.game.apply(mv)?;
        self.moves.push(mv);
        Ok(())
    }
}

impl<G: Rewind> History<G> {
    /// A history that starts from `game`.
    pub fn new(game: G) -> Self {
        Self { game, moves: Vec::new(), entries: Vec::new(), done: 0 }
    }

    /// The game as it stands.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// For what belongs to the start but comes late: the mines, laid at the first `open`.
    pub(crate) fn game_mut(&mut self) -> &mut G {
        &mut self.game
    }

    /// Makes one step of the moves that `play` makes. If `play` fails, they are all taken back.
    /// Moves that change nothing make no step, and leave what can be redone.
    pub fn record<T, E>(
        &mut self,
        time: Duration,
        author: Author,
        play: impl FnOnce(&mut Recorder<'_, G>) -> Result<T, E>,
    ) -> Result<T, E> {
        let (checkpoint, undone_end) = (self.game.checkpoint(), self.moves.len());
        let result = play(&mut Recorder { game: &mut self.game, moves: &mut self.moves });
        if result.is_err() || self.game.checkpoint() == checkpoint {
            self.game.rewind(checkpoint);
            self.moves.truncate(undone_end);
            return result;
        }
        self.moves.drain(self.moves_start(self.done)..undone_end);
        self.entries.truncate(self.done);
        let millis = u32::try_from(time.as_millis()).unwrap_or(u32::MAX);
        self.entries.push(Entry { moves_end: self.moves.len(), checkpoint, millis, author });
        self.done += 1;
        result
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
        let Some(entry) = self.entries.get(self.done) else { return false };
        for &mv in &self.moves[self.moves_start(self.done)..entry.moves_end] {
            let replayed = self.game.apply(mv);
            debug_assert!(replayed.is_ok(), "these moves were legal in this very position");
        }
        self.done += 1;
        true
    }

    /// The steps that led to the game as it stands.
    pub fn steps(&self) -> impl DoubleEndedIterator<Item = Step<'_, G::Move>> + ExactSizeIterator {
        (0..self.done).map(|index| self.step(index))
    }

    /// The steps that `redo` would play, the next one first.
    pub fn undone(&self) -> impl ExactSizeIterator<Item = Step<'_, G::Move>> {
        (self.done..self.entries.len()).map(|index| self.step(index))
    }

    /// The moves of all the steps that led to the game as it stands.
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

    fn step(&self, index: usize) -> Step<'_, G::Move> {
        let entry = &self.entries[index];
        Step {
            moves: &self.moves[self.moves_start(index)..entry.moves_end],
            time: Duration::from_millis(entry.millis.into()),
            author: entry.author,
            checkpoint: entry.checkpoint,
        }
    }
}
