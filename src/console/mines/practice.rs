//! What turns a board into a lesson or a drill.

use super::clause::Clause;
use crate::console::game::GameFacts;
use crate::console::reply::{Field, Outcome, Part, Reply};
use crate::store::ProgressEntry;
use mineline::Cell;
use mineline::coach::Skill;
use mineline::mines::{Action, Game, Grade, State};

/// Which lesson or drill to start.
#[derive(Clone)]
pub enum Exercise {
    /// Without a number, the one after the lesson that was finished last.
    Lesson(Option<usize>),
    Drill(Topic),
    /// The player's own mistakes in turn, going on from this one.
    Mistake {
        after: Option<String>,
    },
}

/// What a drill is about.
#[derive(Clone, Copy)]
pub enum Topic {
    /// The grade that the player's results have led to.
    OwnGrade,
    Grade(Grade),
    Skill(Skill),
    /// The best guess, where no cell is safe.
    Guess,
}

/// A lesson or a drill, which has a task and judges the player's moves.
pub trait Practice: Send {
    /// The value of `game` in JSON, and the fields that it adds to every reply.
    fn json(&self) -> (&'static str, Vec<Field>);
    fn introduce(&self, reply: &mut Reply);
    /// Whether the task is still open, done or failed.
    fn state(&self, game: &Game) -> State;
    /// Refuses a line that cannot be an answer to the task, whatever its cells are.
    fn check_line(&self, _: &[Clause], _: &Game) -> Outcome {
        Ok(())
    }
    /// Looks at a move before it is played. If it returns a comment, the whole line is taken back
    /// and the comment is shown.
    fn judge(&mut self, game: &Game, action: Action, cell: Cell) -> Option<Vec<Part>>;
    /// Writes the task under the board.
    fn write_task(&self, game: &Game, reply: &mut Reply);
    /// Whether it is timed from when it is shown until it is done.
    fn is_timed(&self) -> bool {
        false
    }
    /// What its ending adds to the player's progress.
    fn progress(&self, facts: &GameFacts) -> Option<ProgressEntry>;
    fn next(&self) -> Exercise;
    /// Whether covered cells show column letters. `None` leaves that to the setting.
    fn has_letters(&self) -> Option<bool> {
        None
    }
}
