//! Writes and opens unfinished games. Each is a journal, `ID.game`, in one of the
//! [two folders](super::game_list). A journal is a save whose first line is `mineline journal N`,
//! and which has no `end` line. It grows by a line for each move.
//!
//! The copy of the program that has a game open holds a lock on the empty file `games/ID.lock`.

use super::files::{self, remove};
use super::folder::{Store, open_lock};
use super::game_index;
use super::journal::Journal;
use super::stored_game::StoredGame;
use crate::save::{self, Save, Summary, Tag};
use mineline::formats::Fault;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

pub(super) const RECENT: &str = "games";
pub(super) const LEFT: &str = "left";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unavailable {
    OpenElsewhere,
    Gone,
}

/// Takes a lock, or gives `None` if a running copy holds it. On a file system without locks it
/// always succeeds.
pub(super) fn try_lock(path: &Path) -> io::Result<Option<File>> {
    let lock = open_lock(path)?;
    match lock.try_lock() {
        Err(TryLockError::WouldBlock) => Ok(None),
        _ => Ok(Some(lock)),
    }
}

impl Store {
    pub(super) fn game_path(&self, folder: &str, id: u64, extension: &str) -> io::Result<PathBuf> {
        Ok(self.path(folder)?.join(format!("{id:016x}.{extension}")))
    }

    /// Where a game's journal is, or where a new one goes.
    pub(super) fn journal_path(&self, id: u64) -> io::Result<PathBuf> {
        let left = self.game_path(LEFT, id, "game")?;
        if left.exists() { Ok(left) } else { self.game_path(RECENT, id, "game") }
    }

    /// Adds lines to a journal. They are on the disk when this returns.
    pub fn append(&mut self, journal: &mut Journal, lines: &str) {
        let Some(mut file) = journal.file.take() else { return };
        let written = files::append(&mut file, lines);
        journal.file = self.ok_or_warn(written).map(|()| file);
        journal.is_behind = journal.file.is_none();
    }

    /// Creates a journal, or replaces all of its text.
    pub fn rewrite(&mut self, journal: &mut Journal, text: &str) {
        let id = journal.id;
        if !journal.is_stored() {
            self.open_here.push(id);
            journal.lock =
                self.exclusively(|store| try_lock(&store.game_path(RECENT, id, "lock")?)).flatten();
        }
        let written = self.journal_path(id).and_then(|path| {
            files::replace(&path, text.as_bytes())?;
            files::open_to_append(&path, text.len())
        });
        journal.file = self.ok_or_warn(written);
        journal.is_behind = journal.file.is_none();
    }

    /// Closes and unlocks a game. An unfinished game has a summary and is kept; any other is removed.
    pub fn close(&mut self, journal: Journal, summary: Option<Summary>) {
        let Journal { id, lock: Some(_held_until_the_end), file, .. } = journal else { return };
        self.open_here.retain(|&open| open != id);
        self.exclusively(|store| {
            match (summary, file) {
                (None, _) => remove(&store.journal_path(id)?)?,
                (Some(summary), Some(file)) => {
                    let index = store.path(RECENT)?.join("index");
                    game_index::add(&index, id, file.metadata()?.len(), &summary)?
                }
                (Some(_), None) => {}
            }
            remove(&store.game_path(RECENT, id, "lock")?)
        });
    }

    /// Summarises a journal from its text, without playing its moves.
    pub(super) fn read_summary(&mut self, path: &Path, is_open: bool) -> Option<Summary> {
        let bytes = files::read_start(path, usize::MAX);
        Summary::skim(&self.ok_or_warn(bytes)?)
            .map_err(|fault| self.handle_unreadable(path, fault, is_open))
            .ok()
    }

    /// Sets a damaged journal aside, unless a running copy has it open and may be writing it.
    fn handle_unreadable(&mut self, path: &Path, fault: Fault, is_open: bool) {
        match fault {
            Fault::NewerVersion(version) => self.warn_of_newer(path, version),
            _ if is_open => {}
            _ => drop(self.exclusively(|store| store.set_aside(path))),
        }
    }

    /// Reads a stored game, without locking or changing it.
    pub fn read_game(&self, id: u64) -> Option<Save> {
        let bytes = files::read_start(&self.journal_path(id).ok()?, usize::MAX).ok()?;
        Save::journal(&bytes).ok().map(|(save, _)| save)
    }

    /// Locks a stored game and replays it with `restore`. That can be slow, so the folder's lock is
    /// not held meanwhile. If the folder cannot be written, the game opens but is not stored again.
    pub fn reopen<T>(
        &mut self,
        id: u64,
        restore: impl FnOnce(&Save) -> Result<T, Fault>,
    ) -> Result<(Journal, T), Unavailable> {
        let lock = match self.exclusively(|store| try_lock(&store.game_path(RECENT, id, "lock")?)) {
            Some(None) => return Err(Unavailable::OpenElsewhere),
            lock => lock.flatten(),
        };
        self.exclusively(|store| match store.game_path(LEFT, id, "game")? {
            left if left.exists() => fs::rename(left, store.game_path(RECENT, id, "game")?),
            _ => Ok(()),
        });
        let path = self.journal_path(id).map_err(|_| Unavailable::Gone)?;
        let bytes = files::read_start(&path, usize::MAX).map_err(|_| Unavailable::Gone)?;
        let read = Save::journal(&bytes).map_err(|error| error.fault);
        let restored = read.and_then(|(save, valid_length)| Ok((restore(&save)?, valid_length)));
        let (game, valid_length) = restored.map_err(|fault| {
            self.handle_unreadable(&path, fault, false);
            Unavailable::Gone
        })?;
        let file = self.ok_or_warn(files::open_to_append(&path, valid_length));
        self.open_here.push(id);
        Ok((Journal { id, lock, file, is_behind: false }, game))
    }

    /// Tags a stored game as assisted without playing it. It keeps its place in the list.
    pub fn tag_assisted(&mut self, game: &StoredGame) {
        let Ok((mut journal, ())) = self.reopen(game.id, |_| Ok(())) else { return };
        self.append(&mut journal, &save::tag_line(game.summary.clock, Tag::Assisted));
        if let Some(file) = &journal.file {
            drop(file.set_modified(game.played));
        }
        self.close(journal, Some(Summary { counts: false, ..game.summary.clone() }));
    }

    /// Removes the journal of a finished game, unless another copy has opened it since it was listed.
    pub(super) fn remove_game(&mut self, id: u64) {
        self.exclusively(|store| {
            let lock = store.game_path(RECENT, id, "lock")?;
            let Some(_held_until_the_end) = try_lock(&lock)? else { return Ok(()) };
            remove(&store.journal_path(id)?).and_then(|()| remove(&lock))
        });
    }

    /// Removes the temporary files and the locks that killed copies of the program left behind.
    pub fn tidy(&mut self) {
        self.exclusively(|store| {
            files::remove_leftovers(&store.path(".")?);
            files::remove_leftovers(&store.path(RECENT)?);
            store.journals(RECENT)
        });
    }
}
