//! What could not be written, as on a full disk. It is kept in memory, and tried again after each
//! line that the player types.

use super::folder::Store;
use super::format::List;
use super::journal::Journal;
use super::unwritten::Unwritten;
use crate::save::Summary;

impl Store {
    /// Writes all that is waiting, if there is now room for it.
    pub fn write_backlog(&mut self) {
        for unwritten in std::mem::take(&mut self.backlog) {
            self.write_or_keep(unwritten);
        }
    }

    pub(super) fn write_or_keep(&mut self, unwritten: Unwritten) {
        match unwritten {
            Unwritten::Lines(list, new) => {
                // A list's entries must reach its file in order, so those that wait go first.
                let mut lines: Vec<String> =
                    self.unwritten_lines(list).map(str::to_owned).collect();
                lines.extend(new);
                self.backlog.retain(|waiting| waiting.lines_of(list).is_empty());
                if self.exclusively(|store| store.write_entries(list, &lines)) != Some(true) {
                    self.backlog.push(Unwritten::Lines(list, lines));
                }
            }
            Unwritten::Game { mut journal, text, summary } => {
                if !journal.can_append() {
                    self.rewrite(&mut journal, &text);
                }
                if journal.can_append() {
                    self.close(journal, Some(summary));
                } else {
                    self.backlog.push(Unwritten::Game { journal, text, summary });
                }
            }
        }
    }

    /// Closes and keeps a game, now or once there is room. `text` is all that its journal should
    /// hold.
    pub fn keep(&mut self, journal: Journal, text: String, summary: Summary) {
        self.write_or_keep(Unwritten::Game { journal, text, summary });
    }

    pub(super) fn unwritten_lines(&self, list: List) -> impl Iterator<Item = &str> {
        self.backlog.iter().flat_map(move |waiting| waiting.lines_of(list)).map(String::as_str)
    }

    pub(super) fn is_unwritten(&self, id: u64) -> bool {
        self.backlog
            .iter()
            .any(|waiting| matches!(waiting, Unwritten::Game { journal, .. } if journal.id == id))
    }
}
