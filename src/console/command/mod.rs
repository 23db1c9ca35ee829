//! From a line of text to a command. Nothing here knows about the game in play.

mod args;
mod grammar;
mod line;
mod spelling;
mod table;

pub use args::{Args, path};
pub use grammar::{army_game, board, setting};
pub use line::{Line, is_blank, parse};
pub use table::{Entry, Group, TABLE, completions, find};

use super::settings::Setting;
use mineline::Cell;
use mineline::army::{Players, Turn};
use mineline::coach::Reach;
use mineline::mines::{Action, Setup};
use std::path::PathBuf;

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    New(NewGame),
    Army(Players, Option<u64>),
    Load(PathBuf),
    PlayCode(String),
    Resume(usize),
    Analyze(PathBuf),
    Games,
    Best,
    Menu,
    Help(Option<String>),
    Set(Option<Setting>),
    Quit,
    Save(Output),
    Export(Output),
    Expect(Expectation),
    Pause,
    /// One that plays or shows the current game, and so leaves the menu for it.
    InGame(GameCommand),
}

#[derive(Clone, Debug, PartialEq)]
pub enum GameCommand {
    At(Action, Vec<Cell>),
    Turn(Turn),
    Accept,
    Moves(Option<Cell>),
    Show { all: bool },
    View(Cell),
    Peek,
    Restart,
    Undo,
    Redo,
    Replay,
    Code,
    Stats,
    Nudge,
    Hint,
    Why(Cell),
    Odds(Option<Cell>),
    Auto(Reach),
    Review,
    Look(Cell),
    Row(usize),
    Col(usize),
    Frontier,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct NewGame {
    /// The size and mines. Its rules mean nothing.
    pub board: Option<Setup>,
    pub seed: Option<u64>,
    pub rules: Vec<Setting>,
}

/// A file to write.
#[derive(Clone, Debug, PartialEq)]
pub struct Output {
    pub path: PathBuf,
    pub overwrite: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Expectation {
    State(&'static str),
    /// A cell, and the word or token for what is on it.
    Cell(Cell, String),
}

impl Command {
    /// A game on `board`, under the rules that are set.
    pub fn new_game(board: Setup) -> Self {
        Self::New(NewGame { board: Some(board), ..NewGame::default() })
    }
}
