//! What the shell knows of a kind of game before there is one in play.

use super::command::CommandSpec;
use super::game::Playable;
use super::words::{Localized, Words};
use crate::save::{Metadata, Save};
use crate::store::Store;
use mineline::formats::FileError;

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
    pub is_cell_word: fn(&str) -> bool,
    /// The name of the game with this heading. `has_seed` is false for one on a loaded board.
    pub title: fn(heading: &[&str], has_seed: bool) -> Option<Words>,
    /// Records that the player left the game with this heading for another, which ends a streak.
    pub record_abandoned: fn(heading: &[&str], id: u64, &mut Store),
    pub restore: fn(&Save) -> Restored,
}
