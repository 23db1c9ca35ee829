//! What turns a board into a lesson, a drill or a daily board.

use crate::console::game::{GameFacts, Start};
use crate::console::game_command::Clause;
use crate::console::reply::{Field, Part, Reply};
use crate::console::words::Problem;
use crate::store::ProgressLog;
use mineline::Cell;
use mineline::history::History;
use mineline::mines::{Action, Game, State};

/// A board that the program sets. The program makes its first step, which the player cannot undo.
pub trait Exercise: Send {
    /// The command that starts it in every release, if there is one.
    fn command(&self) -> Option<String> {
        None
    }
    /// The fields that it adds to every JSON reply.
    fn json_fields(&self) -> Vec<Field>;
    fn introduce(&self, reply: &mut Reply);
    /// Called at the prompt whenever the game is about to be shown as the current one.
    fn record_showing(
        &self,
        _: &History<Game>,
        _: &GameFacts,
        _: &mut ProgressLog<'_>,
        _: &mut Reply,
    ) {
    }
    /// Called after every change, to log how the player did and to comment on it.
    fn record_progress(
        &self,
        history: &History<Game>,
        facts: &GameFacts,
        progress: &mut ProgressLog<'_>,
        reply: &mut Reply,
    );
}

/// A lesson or a drill: an exercise that has a task, and judges the player's moves.
pub trait Practice: Exercise {
    /// The value of `game` in JSON.
    fn json_name(&self) -> &'static str;
    /// Whether the task is still open, done or failed.
    fn state(&self, game: &Game) -> State;
    /// Refuses a line that cannot be an answer to the task, whatever its cells are.
    fn check_line(&self, _: &[Clause], _: &Game) -> Result<(), Problem> {
        Ok(())
    }
    /// Looks at a move before it is played. If it returns a comment, the whole line is taken back
    /// and the comment is shown.
    fn judge(&mut self, game: &Game, action: Action, cell: Cell) -> Option<Vec<Part>>;
    /// Writes the task under the board.
    fn write_task(&self, game: &Game, reply: &mut Reply);
    /// The lesson or drill that comes after this one.
    fn next_exercise(&self) -> Start;
    /// False if its words speak of covered cells as `#`, so that the setting `letters` must leave them so.
    fn allows_letters_on_cells(&self) -> bool {
        true
    }
    /// Whether its board shows column letters, whatever the settings are.
    fn has_letters(&self) -> bool {
        false
    }
}
