//! What the shell knows of a kind of game before there is one in play.

use super::command::CommandSpec;
use super::game::{Playable, Title};
use super::words::Localized;
use mineline::formats::FileError;
use mineline::formats::save::{Metadata, Save};

pub type Restored = Result<(Box<dyn Playable>, Metadata), FileError>;

pub struct GameType {
    /// The first word of its heading in a save.
    pub keyword: &'static str,
    pub commands: &'static [&'static [CommandSpec]],
    /// Its topics of `help`.
    pub guides: &'static [(&'static str, Localized)],
    /// Whether `expect` takes this word for a state.
    pub is_state: fn(&str) -> bool,
    /// Whether `expect` takes this word for what is on a cell.
    pub is_sight: fn(&str) -> bool,
    /// The game of this heading, which has a seed or was given.
    pub title: fn(heading: &[&str], has_seed: bool) -> Option<Title>,
    pub restore: fn(&Save) -> Restored,
}
