//! What the shared code asks of a game, beyond what it asks of any [`Board`], and how one is started.

use super::board::Board;
use super::change::CommandResult;
use super::context::{Context, HelpCost};
use super::walk::Moment;
use crate::console::game_command::GameCommand;
use crate::console::reply::Reply;
use crate::console::settings::Settings;
use crate::console::sources::FileFinder;
use crate::console::words::{Problem, Words};
use crate::save::AnyHistory;
use crate::save::{Header, Metadata, Origin, Stage};
use crate::store::{ProgressLog, Store};
use mineline::Cell;
use std::time::Duration;

/// The steps of a game, for `undo`, `redo`, `restart` and looking back.
pub trait Steps {
    fn history(&self) -> &dyn AnyHistory;
    fn history_mut(&mut self) -> &mut dyn AnyHistory;
    /// How many steps at the start the player cannot undo, such as the one that sets up a lesson.
    fn fixed_steps(&self) -> usize;
    fn stage(&self) -> Stage;
    /// The cell that the board shows in brackets.
    fn last_move_cell(&self) -> Option<Cell> {
        self.history().last()?.last_cell
    }
    fn restart(&mut self, cx: &mut Context<'_>) -> CommandResult;
    /// A copy whose steps can be undone, to look at an earlier position.
    fn copy(&self) -> Box<dyn Playable>;
    /// The position at a moment, without its steps. Only a game that offers walks needs it.
    fn copy_at(&self, _: Moment) -> Option<Box<dyn Playable>> {
        None
    }
    /// Tells a screen reader what is now on the cells that a stop of a walk changed.
    fn tell_changes(&self, _: &[Cell], _: &mut Reply) {}
    /// What each move so far did, for `replay`.
    fn move_effects(&self) -> Vec<Option<Words>>;
}

/// How a game is written as a save, a journal or a script.
pub trait Saving {
    /// Whether the prompt keeps a journal of it for `resume`. Lessons and drills have none.
    fn has_journal(&self) -> bool {
        true
    }
    /// The lines of a save that come before the seed.
    fn heading(&self) -> String;
    /// All that a save needs before the moves.
    fn header(&self) -> Header;
    /// The game, if it is Minesweeper.
    fn as_mines(&self) -> Option<&mineline::mines::Game> {
        None
    }
    /// Whether the hidden part of the board is decided. It may be only after the first move.
    fn is_dealt(&self) -> bool {
        true
    }
    /// Script lines that play the game so far, whatever options the script is run with.
    fn script_moves(&self, metadata: &Metadata) -> Result<Vec<String>, Problem>;
    /// `expect` lines to add to those that check the board and the state.
    fn script_checks(&self) -> Vec<String> {
        Vec::new()
    }
}

/// What a game adds to the player's records, and what follows it.
pub trait Results {
    fn help_cost(&self) -> HelpCost {
        HelpCost::Free
    }
    /// Records the first ending of a game without help, and returns its place in the best times.
    fn record_ending(&self, _: &GameFacts, _: &mut Store) -> Option<usize> {
        None
    }
    /// Records that the game with this id took help, which ends a streak.
    fn record_help(&self, _id: u64, _: &mut Store) {}
    /// Called at the prompt when the game has been started, loaded or resumed, before it is shown.
    fn record_showing(&self, _: &GameFacts, _: &mut ProgressLog<'_>, _: &mut Reply) {}
    /// Called after every change, to log what the player has learnt and to comment on it.
    fn record_progress(&self, _: &GameFacts, _: &mut ProgressLog<'_>, _: &mut Reply) {}
    /// The lesson or drill that Enter and `next` start, now that this one has ended.
    fn next_exercise(&self) -> Option<Start> {
        None
    }
    /// What Enter starts at the prompt once this game has ended, unless an exercise comes next.
    fn next_game(&self) -> NextGame;
    /// Whether the game has ended on a board whose glyphs a legend explains.
    fn has_legend(&self) -> bool {
        false
    }
    /// The name of a tip that suits the way in which the game has ended. Each is given only once.
    fn ending_tip(&self, _: &Settings) -> Option<&'static str> {
        None
    }
    /// What a bare `new` starts after this game. `None` means the default game.
    fn again(&self, _chosen_seed: Option<u64>) -> Option<Start> {
        None
    }
    /// Called when this becomes the current game, to note in the settings what a later `new` starts.
    fn update_defaults(&self, _has_seed: bool, _: &mut Settings) {}
}

/// The game that an ending leads on to.
pub struct NextGame {
    /// The last line of the ending, which says what Enter starts.
    pub offer: Words,
    pub start: Start,
}

/// A game of any type, as the console sees it.
pub trait Playable: Board + Steps + Saving + Results {}

impl<T: Board + Steps + Saving + Results> Playable for T {}

/// A board whose hidden part is not decided. It can be asked about, and a move makes it a game.
pub trait LoadedPosition: Board {
    fn position(&self) -> &mineline::mines::Position;
    /// Whether `command` is a move, which needs the game from [`Self::play_on`].
    fn is_move(&self, command: &GameCommand) -> bool;
    /// A game that starts from this position, under the rules in `settings`.
    fn play_on(&self, settings: &Settings) -> Result<(Box<dyn Playable>, Metadata), Problem>;
}

/// What the session knows about its game and the game itself does not.
#[derive(Clone, Copy)]
pub struct GameFacts {
    pub id: u64,
    /// Whether the game has just ended, and had not ended before an `undo` or a `restart`.
    pub is_first_ending: bool,
    pub had_help: bool,
    /// Whether it was ever paused or resumed.
    pub was_interrupted: bool,
    pub clock: Duration,
    pub idle_clicks: u32,
    /// The day on which it ended, if the ending is being stored late, as after a kill.
    pub ended_on: Option<chrono::NaiveDate>,
}

/// What a [`Start`] makes. The variant decides how it is introduced and whether it is assisted.
pub enum NewGame {
    /// A game that was dealt from a seed.
    Dealt(Box<dyn Playable>),
    /// A game from a save, a layout or a code.
    Loaded(Box<dyn Playable>, Metadata),
    /// A lesson, a drill or a daily board.
    Exercise(Box<dyn Playable>, Origin),
    /// A position to ask about, or to play on from.
    Position(Box<dyn LoadedPosition>),
}

/// All that making a game may use.
pub struct StartContext<'a> {
    pub seed: u64,
    pub settings: &'a Settings,
    pub is_script: bool,
    pub progress: ProgressLog<'a>,
    pub finder: &'a FileFinder,
    /// For what is said before the game is introduced.
    pub reply: &'a mut Reply,
}

type Make = dyn FnOnce(StartContext<'_>) -> Result<NewGame, Problem>;
type Check = dyn FnOnce(StartContext<'_>) -> Result<(), Problem>;

/// A request to start a game. Parsing a line only builds the request, so that parsing is quick
/// and changes nothing.
pub struct Start {
    pub chosen_seed: Option<u64>,
    /// Whether the board comes from the player, and so may be a copy of one of their games.
    pub is_loaded: bool,
    pub make: Box<Make>,
    /// For the preview: fails as `make` would, but quickly. Without it, the preview expects success.
    pub check: Option<Box<Check>>,
}

impl Start {
    /// `make` is given the game's seed: the chosen one, or else the run's next.
    pub fn new(
        chosen_seed: Option<u64>,
        make: impl FnOnce(StartContext<'_>) -> Result<NewGame, Problem> + 'static,
    ) -> Self {
        Self { chosen_seed, is_loaded: false, make: Box::new(make), check: None }
    }

    /// As [`Self::new`], for a game that is so quick to make that the preview can try it.
    pub fn quick(
        chosen_seed: Option<u64>,
        make: impl FnOnce(StartContext<'_>) -> Result<NewGame, Problem> + Clone + 'static,
    ) -> Self {
        Self::new(chosen_seed, make.clone()).with_check(move |cx| make(cx).map(drop))
    }

    pub fn loaded(self) -> Self {
        Self { is_loaded: true, ..self }
    }

    pub fn with_check(
        self,
        check: impl FnOnce(StartContext<'_>) -> Result<(), Problem> + 'static,
    ) -> Self {
        Self { check: Some(Box::new(check)), ..self }
    }
}
