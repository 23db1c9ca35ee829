//! What the list of unfinished games says of each.

use crate::save::Summary;
use std::cmp::Reverse;
use std::time::SystemTime;

#[derive(Debug)]
pub struct StoredGame {
    pub id: u64,
    pub summary: Summary,
    pub played: SystemTime,
    pub bytes: u64,
    /// Whether a running copy, which may be this one, has it open.
    pub is_open: bool,
    /// Whether the player has turned to another game since playing this one.
    pub is_left: bool,
}

impl StoredGame {
    /// The order of the list: the latest played first, but games with only a first move last.
    pub fn order(&self) -> impl Ord + use<> {
        (self.summary.moves <= 1, Reverse((self.played, self.id)))
    }
}
