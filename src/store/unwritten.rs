//! One item of the [backlog](super::backlog).

use super::format::List;
use super::journal::Journal;
use crate::save::Summary;

#[derive(Debug)]
pub(super) enum Unwritten {
    /// Entries to add to a list.
    Lines(List, Vec<String>),
    /// A game that is no longer in play, and all that its journal should hold.
    Game { journal: Journal, text: String, summary: Summary },
}

impl Unwritten {
    pub(super) fn lines_of(&self, wanted: List) -> &[String] {
        match self {
            Self::Lines(list, lines) if list.format == wanted.format => lines,
            _ => &[],
        }
    }
}
