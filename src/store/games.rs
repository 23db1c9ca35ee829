//! Unfinished games. Each is a journal that grows by a line for each move, and a lock that the
//! copy of the program playing it holds.

use super::{Store, Trouble, files, open_lock};
use mineline::formats::save::{self, Event};
use mineline::formats::{Fault, Play, Playthrough};
use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

const MOST_GAMES: usize = 20;
const EXTENSION: &str = "game";

/// The stored side of the game in play. Its file is made when there is something to keep.
#[derive(Debug)]
pub struct Journal {
    id: u64,
    lock: Option<File>,
    /// `None` until the first write and after a failed one: the next write is then a whole one.
    file: Option<File>,
    /// The mines belong to the start of the file, so laying them takes a whole write too.
    has_start: bool,
}

impl Journal {
    pub fn new(id: u64) -> Self {
        Self { id, lock: None, file: None, has_start: false }
    }

    pub fn id(&self) -> u64 {
        self.id
    }
}

#[derive(Debug)]
pub struct StoredGame {
    pub id: u64,
    pub game: Playthrough,
    pub played: SystemTime,
    /// Whether a running copy, which may be this one, has it open.
    pub is_open: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unavailable {
    OpenElsewhere,
    Gone,
}

fn has_start(game: &Playthrough) -> bool {
    match &game.play {
        Play::Mines(history) => history.game().layout().is_some(),
        Play::Army(..) => true,
    }
}

impl Store {
    fn journal_path(&self, id: u64) -> io::Result<PathBuf> {
        Ok(self.path("games")?.join(format!("{id:016x}.{EXTENSION}")))
    }

    /// The game's lock, unless a running copy holds it.
    fn try_lock(&self, id: u64) -> io::Result<Option<File>> {
        let lock = open_lock(&self.journal_path(id)?.with_extension("lock"))?;
        match lock.try_lock() {
            Ok(()) => Ok(Some(lock)),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(error),
        }
    }

    /// Stores `event`, which has just happened to `game`, before it returns.
    pub fn keep(&mut self, journal: &mut Journal, game: &Playthrough, event: Event) {
        if journal.lock.is_none()
            && (game.play.move_count() == 0 || game.play.is_over() && event != Event::Step)
        {
            return;
        }
        if let Some(mut file) = journal.file.take().filter(|_| journal.has_start == has_start(game))
        {
            let written = file
                .write_all(save::write_event(game, event).as_bytes())
                .and_then(|()| file.sync_data());
            journal.file = self.checked(written).map(|()| file);
            return;
        }
        self.exclusively(|store| {
            let (path, is_new) = (store.journal_path(journal.id)?, journal.lock.is_none());
            if is_new {
                journal.lock = store.try_lock(journal.id)?;
            }
            let text = save::write_journal(game);
            files::replace(&path, text.as_bytes())?;
            journal.file = Some(files::open_at(&path, text.len())?);
            journal.has_start = has_start(game);
            if is_new && !game.play.is_over() { store.make_room() } else { Ok(()) }
        });
    }

    /// Lets go of a game: one that has ended is removed, and any other keeps its clock.
    /// Says whether the game is there to be resumed.
    pub fn close(&mut self, mut journal: Journal, game: &Playthrough) -> bool {
        if !game.play.is_over() {
            self.keep(&mut journal, game, Event::Clock);
        } else if journal.lock.is_some() {
            self.forget(journal.id);
        }
        journal.file.is_some() && !game.play.is_over()
    }

    pub fn forget(&mut self, id: u64) {
        self.exclusively(|store| store.remove(id));
    }

    fn remove(&self, id: u64) -> io::Result<()> {
        let path = self.journal_path(id)?;
        for path in [path.clone(), path.with_extension("lock")] {
            fs::remove_file(path).or_else(|error| {
                if error.kind() == io::ErrorKind::NotFound { Ok(()) } else { Err(error) }
            })?;
        }
        Ok(())
    }

    fn ids(&self) -> io::Result<Vec<u64>> {
        let id = |path: &Path| {
            path.extension().filter(|&extension| extension == EXTENSION)?;
            u64::from_str_radix(path.file_stem()?.to_str()?, 16).ok()
        };
        Ok(fs::read_dir(self.path("games")?)?
            .flatten()
            .filter_map(|entry| id(&entry.path()))
            .collect())
    }

    /// The stored games, the latest played first. A copy that was killed may have left one that
    /// has ended.
    pub fn games(&mut self) -> Vec<StoredGame> {
        self.exclusively(Self::read_games).unwrap_or_default()
    }

    fn read_games(&mut self) -> io::Result<Vec<StoredGame>> {
        let mut games = Vec::new();
        for id in self.ids()? {
            let is_open = self.try_lock(id).is_ok_and(|lock| lock.is_none());
            let read = self.read_game(id, is_open);
            games.extend(self.checked(read).flatten().map(|(stored, _)| stored));
        }
        games.sort_by_key(|stored| std::cmp::Reverse((stored.played, stored.id)));
        Ok(games)
    }

    fn read_game(&mut self, id: u64, is_open: bool) -> io::Result<Option<(StoredGame, usize)>> {
        let path = self.journal_path(id)?;
        let played = fs::metadata(&path)?.modified()?;
        match save::read_journal(&files::read_start(&path, usize::MAX)?)
            .map_err(|error| error.fault)
        {
            Ok((game, whole)) => {
                return Ok(Some((StoredGame { id, game, played, is_open }, whole)));
            }
            Err(Fault::NewerVersion(version)) => self.found_newer(&path, version),
            Err(_) if is_open => {}
            Err(_) => self.set_aside(&path).and_then(|()| self.remove(id))?,
        }
        Ok(None)
    }

    /// Takes up a stored game. In a folder that cannot be written, it is played without storing.
    pub fn resume(&mut self, id: u64) -> Result<(Journal, Playthrough), Unavailable> {
        let resumed = self.exclusively(|store| {
            let path = store.journal_path(id)?;
            if !path.exists() {
                return Ok(Err(Unavailable::Gone));
            }
            let lock = match store.try_lock(id) {
                Ok(None) => return Ok(Err(Unavailable::OpenElsewhere)),
                lock => store.checked(lock).flatten(),
            };
            let Some((stored, whole)) = store.read_game(id, false)? else {
                return Ok(Err(Unavailable::Gone));
            };
            let file = store.checked(files::open_at(&path, whole));
            Ok(Ok((Journal { id, lock, file, has_start: has_start(&stored.game) }, stored.game)))
        });
        resumed.unwrap_or(Err(Unavailable::Gone))
    }

    /// Past the limit, drops the games with the fewest moves, the longest unplayed first.
    fn make_room(&mut self) -> io::Result<()> {
        if self.ids()?.len() <= MOST_GAMES {
            return Ok(());
        }
        let mut games = self.read_games()?;
        games.retain(|stored| !stored.game.play.is_over());
        let excess = games.len().saturating_sub(MOST_GAMES);
        games.retain(|stored| !stored.is_open);
        games.sort_by_key(|stored| (stored.game.play.move_count(), stored.played));
        for stored in games.into_iter().take(excess) {
            self.remove(stored.id)?;
            self.troubles.push(Trouble::Dropped(Box::new(stored)));
        }
        Ok(())
    }
}
