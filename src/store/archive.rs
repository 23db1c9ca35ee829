//! Finished games, kept so that the player can look at them again.

use super::folder::Store;
use std::fs;

const INDEX: &str = "past/index";
const INDEX_FIRST_LINE: &str = "mineline past-index 1\n";

/// What the list of finished games says of each.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PastGame {
    /// The id that the game's record and progress entries have.
    pub id: u64,
}

impl PastGame {
    fn parse(line: &str) -> Option<Self> {
        let (id, _) = line.split_once(' ')?;
        Some(Self { id: u64::from_str_radix(id, 16).ok()? })
    }
}

impl Store {
    /// The finished games, the latest first. `resume past 1` opens the first.
    pub fn past_games(&mut self) -> Vec<PastGame> {
        let text = self.path(INDEX).and_then(fs::read_to_string).unwrap_or_default();
        let lines = text.strip_prefix(INDEX_FIRST_LINE).unwrap_or_default();
        lines.lines().filter_map(PastGame::parse).collect()
    }
}
