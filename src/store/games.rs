//! Unfinished games. Each is a journal that grows by a line for each move, and a lock that the
//! copy of the program playing it holds. An index keeps their summaries, so that listing the
//! games does not have to read the journals.

use super::files::{self, remove};
use super::folder::{Store, StoreWarning, open_lock};
use super::journal::{Journal, UnwrittenEnding};
use mineline::formats::Fault;
use mineline::formats::save::{self, Save, Stage, Summary, Tag};
use std::collections::BTreeMap;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

const MOST_GAMES: usize = 20;
const INDEX: &str = "games/index";
const INDEX_FIRST_LINE: &str = "mineline index 1\n";

/// By game id: the journal's length when it was summarised, and the summary. A journal of another
/// length has changed since.
type Index = BTreeMap<u64, (u64, Summary)>;

#[derive(Debug)]
pub struct StoredGame {
    pub id: u64,
    pub summary: Summary,
    pub played: SystemTime,
    pub bytes: u64,
    /// Whether a running copy, which may be this one, has it open.
    pub is_open: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unavailable {
    OpenElsewhere,
    Gone,
}

/// Takes a lock, or gives `None` if a running copy holds it. On a file system without locks it
/// always succeeds.
fn try_lock(path: &Path) -> io::Result<Option<File>> {
    let lock = open_lock(path)?;
    match lock.try_lock() {
        Err(TryLockError::WouldBlock) => Ok(None),
        _ => Ok(Some(lock)),
    }
}

impl Store {
    fn game_path(&self, id: u64, extension: &str) -> io::Result<PathBuf> {
        Ok(self.path("games")?.join(format!("{id:016x}.{extension}")))
    }

    /// Adds lines to a journal. They are on the disk when this returns.
    pub fn append(&mut self, journal: &mut Journal, lines: &str) {
        let Some(mut file) = journal.file.take() else { return };
        let written = files::append(&mut file, lines);
        journal.file = self.ok_or_warn(written).map(|()| file);
    }

    /// Creates a journal, or replaces all of its text.
    pub fn rewrite(&mut self, journal: &mut Journal, text: &str) {
        let is_new = !journal.is_stored();
        self.write_whole(journal, text);
        if is_new && journal.can_append() {
            self.make_room();
        }
    }

    /// As [`Self::rewrite`], but no other game is dropped to make room.
    pub fn write_whole(&mut self, journal: &mut Journal, text: &str) {
        let id = journal.id;
        if !journal.is_stored() {
            self.open_here.push(id);
            journal.lock =
                self.exclusively(|store| try_lock(&store.game_path(id, "lock")?)).flatten();
        }
        let written = self.game_path(id, "game").and_then(|path| {
            files::replace(&path, text.as_bytes())?;
            files::open_to_append(&path, text.len())
        });
        journal.file = self.ok_or_warn(written);
    }

    /// Closes and keeps the journal of a game whose ending has not been stored, so that it can be
    /// later. `text` is all that the journal should hold. If that cannot be written either, it is
    /// tried again whenever the games are listed or one is closed.
    pub fn keep_for_later(&mut self, mut journal: Journal, text: String, summary: Summary) {
        if !journal.can_append() {
            self.write_whole(&mut journal, &text);
        }
        if journal.can_append() {
            self.release(journal, Some(summary));
        } else {
            self.unwritten.push(UnwrittenEnding { journal, text, summary });
        }
    }

    fn write_unwritten(&mut self) {
        for UnwrittenEnding { journal, text, summary } in std::mem::take(&mut self.unwritten) {
            self.keep_for_later(journal, text, summary);
        }
    }

    /// Closes and unlocks a game. An unfinished game has a summary and is kept; any other is removed.
    pub fn close(&mut self, journal: Journal, summary: Option<Summary>) {
        self.release(journal, summary);
        self.write_unwritten();
    }

    fn release(&mut self, journal: Journal, summary: Option<Summary>) {
        let Journal { id, lock: Some(_held_until_the_end), file } = journal else { return };
        self.open_here.retain(|&open| open != id);
        self.exclusively(|store| {
            match (summary, file) {
                (None, _) => remove(&store.game_path(id, "game")?)?,
                (Some(summary), Some(file)) => {
                    store.add_to_index([(id, (file.metadata()?.len(), summary))])?
                }
                (Some(_), None) => {}
            }
            remove(&store.game_path(id, "lock")?)
        });
    }

    /// The index is only a cache, so lines that cannot be read are skipped.
    fn index(&self) -> Index {
        let text = self.path(INDEX).and_then(fs::read_to_string).unwrap_or_default();
        let entry = |line: &str| {
            let (id, rest) = line.strip_suffix('\n')?.split_once(' ')?;
            let (bytes, summary) = rest.split_once(' ')?;
            let id = u64::from_str_radix(id, 16).ok()?;
            Some((id, (bytes.parse().ok()?, Summary::from_line(summary)?)))
        };
        let lines = text.strip_prefix(INDEX_FIRST_LINE).unwrap_or_default();
        lines.split_inclusive('\n').filter_map(entry).collect()
    }

    fn add_to_index(&self, entries: impl Into<Index>) -> io::Result<()> {
        let mut index = self.index();
        let mut text = INDEX_FIRST_LINE.to_owned();
        index.append(&mut entries.into());
        for (id, (bytes, summary)) in index {
            if self.game_path(id, "game")?.exists() {
                text += &format!("{id:016x} {bytes} {}\n", summary.line());
            }
        }
        fs::write(self.path(INDEX)?, text)
    }

    /// The journals' ids, each with whether it is open. Locks that nobody holds are removed.
    fn journals(&self) -> io::Result<Vec<(u64, bool)>> {
        let mut ids = Vec::new();
        let mut held = self.open_here.clone();
        for entry in fs::read_dir(self.path("games")?)?.flatten() {
            let name = entry.file_name().into_string().unwrap_or_default();
            let (id, extension) = name.split_once('.').unwrap_or_default();
            match (u64::from_str_radix(id, 16), extension) {
                (Ok(id), "game") => ids.push(id),
                (Ok(id), "lock") => match try_lock(&entry.path()) {
                    Ok(None) => held.push(id),
                    _ => drop(remove(&entry.path())),
                },
                _ => {}
            }
        }
        Ok(ids.into_iter().map(|id| (id, held.contains(&id))).collect())
    }

    /// The stored games, the latest played first. One that is over and not open still waits for
    /// its ending to be stored.
    pub fn games(&mut self) -> Vec<StoredGame> {
        self.write_unwritten();
        let listed = self.exclusively(|store| Ok((store.journals()?, store.index())));
        let (journals, mut index) = listed.unwrap_or_default();
        let mut games = Vec::new();
        let mut new_entries = Index::new();
        for (id, is_open) in journals {
            if self.unwritten.iter().any(|ending| ending.journal.id == id) {
                continue;
            }
            let Ok(path) = self.game_path(id, "game") else { continue };
            // Another copy may have removed it since.
            let Ok(file) = fs::metadata(&path) else { continue };
            let bytes = file.len();
            let played = file.modified().unwrap_or(SystemTime::UNIX_EPOCH);
            let summary = match index.remove(&id) {
                Some((length, summary)) if length == bytes => summary,
                _ => {
                    let Some(summary) = self.read_summary(&path, is_open) else { continue };
                    if !is_open {
                        // Its text shows an ending only by the tag that says that it was stored.
                        if summary.stage == Some(Stage::Over) {
                            self.remove_game(id);
                            continue;
                        }
                        new_entries.insert(id, (bytes, summary.clone()));
                    }
                    summary
                }
            };
            games.push(StoredGame { id, summary, played, bytes, is_open });
        }
        if !new_entries.is_empty() {
            self.exclusively(|store| store.add_to_index(new_entries));
        }
        games.sort_by_key(|stored| std::cmp::Reverse((stored.played, stored.id)));
        self.correct_future_dates(&mut games);
        games
    }

    /// Summarises a journal from its text, without playing its moves.
    fn read_summary(&mut self, path: &Path, is_open: bool) -> Option<Summary> {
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

    /// A game dated in the future, as after the clock was set back, would always be listed first.
    /// Such games are dated a few seconds ago instead, in the same order.
    fn correct_future_dates(&self, games: &mut [StoredGame]) {
        const SECOND: Duration = Duration::from_secs(1);
        let mut date = SystemTime::now();
        let future = games.partition_point(|stored| stored.played > date + SECOND);
        for stored in &mut games[..future] {
            date -= SECOND;
            stored.played = date;
            let path = self.game_path(stored.id, "game");
            drop(path.and_then(|path| File::options().write(true).open(path)?.set_modified(date)));
        }
        games.sort_by_key(|stored| std::cmp::Reverse(stored.played));
    }

    /// Locks a stored game and replays it with `restore`. That can be slow, so the folder's lock is
    /// not held meanwhile. If the folder cannot be written, the game opens but is not stored again.
    pub fn reopen<T>(
        &mut self,
        id: u64,
        restore: impl FnOnce(&Save) -> Result<T, Fault>,
    ) -> Result<(Journal, T), Unavailable> {
        let lock = match self.exclusively(|store| try_lock(&store.game_path(id, "lock")?)) {
            Some(None) => return Err(Unavailable::OpenElsewhere),
            lock => lock.flatten(),
        };
        let path = self.game_path(id, "game").map_err(|_| Unavailable::Gone)?;
        let bytes = files::read_start(&path, usize::MAX).map_err(|_| Unavailable::Gone)?;
        let read = Save::journal(&bytes).map_err(|error| error.fault);
        let restored = read.and_then(|(save, valid_length)| Ok((restore(&save)?, valid_length)));
        let (game, valid_length) = restored.map_err(|fault| {
            self.handle_unreadable(&path, fault, false);
            Unavailable::Gone
        })?;
        let file = self.ok_or_warn(files::open_to_append(&path, valid_length));
        self.open_here.push(id);
        Ok((Journal { id, lock, file }, game))
    }

    /// Reads a stored game's journal, and neither locks nor changes it.
    pub fn read_game(&self, id: u64) -> Option<Save> {
        let bytes = files::read_start(&self.game_path(id, "game").ok()?, usize::MAX).ok()?;
        Some(Save::journal(&bytes).ok()?.0)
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

    /// Past the limit, drops the games with the fewest moves, the longest unplayed first.
    fn make_room(&mut self) {
        if self.exclusively(|store| store.journals()).is_none_or(|ids| ids.len() <= MOST_GAMES) {
            return;
        }
        let mut games = self.games();
        // A game that has ended, or may have, stays until its ending is stored.
        games.retain(|stored| match stored.summary.stage {
            Some(stage) => stage != Stage::Over,
            None => stored.is_open,
        });
        let excess = games.len().saturating_sub(MOST_GAMES);
        // A daily board cannot be tried again, so a try that can still count is never dropped.
        let tries = self.open_tries();
        games.retain(|stored| !stored.is_open && !tries.contains(&stored.id));
        games.sort_by_key(|stored| (stored.summary.moves, stored.played));
        for StoredGame { id, summary, .. } in games.into_iter().take(excess) {
            if self.remove_game(id) {
                self.warnings.push(StoreWarning::Dropped(summary));
            }
        }
    }

    /// Removes a game, unless another copy has opened it since it was listed.
    fn remove_game(&mut self, id: u64) -> bool {
        let is_removed = self.exclusively(|store| {
            let lock = store.game_path(id, "lock")?;
            let Some(_held_until_the_end) = try_lock(&lock)? else { return Ok(false) };
            remove(&store.game_path(id, "game")?).and_then(|()| remove(&lock)).map(|()| true)
        });
        is_removed.unwrap_or(false)
    }

    /// Removes the temporary files and the locks that killed copies of the program left behind.
    pub fn tidy(&mut self) {
        self.exclusively(|store| {
            files::remove_leftovers(&store.path(".")?);
            files::remove_leftovers(&store.path("games")?);
            store.journals()
        });
    }
}
