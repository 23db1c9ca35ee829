//! What the shell knows of a kind of game before there is one in play.

use super::command::Entry;
use super::game::{Game, Title};
use super::words::Both;
use mineline::formats::FileError;
use mineline::formats::save::{Logbook, Save};

pub type Restored = Result<(Box<dyn Game>, Logbook), FileError>;

pub struct Kind {
    /// The first word of its heading in a save.
    pub keyword: &'static str,
    pub commands: &'static [&'static [Entry]],
    /// Its topics of `help`.
    pub guides: &'static [(&'static str, Both)],
    /// Whether `expect` takes this word for a state.
    pub is_state: fn(&str) -> bool,
    /// Whether `expect` takes this word for what is on a cell.
    pub is_sight: fn(&str) -> bool,
    /// The game of this heading, which has a seed or was given.
    pub title: fn(heading: &[&str], has_seed: bool) -> Option<Title>,
    pub restore: fn(&Save) -> Restored,
}
