//! The handle on a journal that this copy of the program has open.

use std::fs::File;
use std::time::SystemTime;

/// The open file and the lock of the game in play. Neither exists until the first write.
#[derive(Debug, Default)]
pub struct Journal {
    pub id: u64,
    pub(super) lock: Option<File>,
    /// `None` until the first write and after a failed one: the next write must be a rewrite.
    pub(super) file: Option<File>,
    pub(super) is_behind: bool,
}

impl Journal {
    pub fn new(id: u64) -> Self {
        Self { id, ..Self::default() }
    }

    /// Whether the game has been stored, and so is locked.
    pub fn is_stored(&self) -> bool {
        self.lock.is_some()
    }

    /// Whether `Store::append` can be used. If not, the journal needs `Store::rewrite`.
    pub fn can_append(&self) -> bool {
        self.file.is_some()
    }

    /// Whether the last write failed, so that the file lacks some of the game.
    pub fn is_behind(&self) -> bool {
        self.is_behind
    }

    /// When the journal last changed, or the present time if it could not be written.
    pub fn last_written(&self) -> SystemTime {
        let modified = self.file.as_ref().and_then(|file| file.metadata().ok()?.modified().ok());
        modified.unwrap_or_else(SystemTime::now)
    }
}
