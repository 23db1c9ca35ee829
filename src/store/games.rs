//! Unfinished games. Each is a journal that grows by a line for each move, and a lock that the
//! copy of the program playing it holds. An index keeps their summaries, so a list reads none.

use super::files;
use super::folder::{Store, StoreWarning, open_lock};
use mineline::formats::Fault;
use mineline::formats::save::{Save, Stage, Summary};
use std::collections::BTreeMap;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

const MOST_GAMES: usize = 20;
const INDEX: &str = "games/index";
const INDEX_FIRST_LINE: &str = "mineline index 1\n";

/// Each game's summary, with the length that its journal had then.
type Index = BTreeMap<u64, (u64, Summary)>;

/// The stored side of the game in play. Its file is made when there is something to keep.
#[derive(Debug, Default)]
pub struct Journal {
    pub id: u64,
    lock: Option<File>,
    /// `None` until the first write and after a failed one: the next write must be a whole one.
    file: Option<File>,
}

impl Journal {
    pub fn new(id: u64) -> Self {
        Self { id, ..Self::default() }
    }

    pub fn is_begun(&self) -> bool {
        self.lock.is_some()
    }

    pub fn takes_lines(&self) -> bool {
        self.file.is_some()
    }
}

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

/// The lock, unless a running copy holds it. Where the file system has no locks, nobody does.
fn try_lock(path: &Path) -> io::Result<Option<File>> {
    let lock = open_lock(path)?;
    Ok((!matches!(lock.try_lock(), Err(TryLockError::WouldBlock))).then_some(lock))
}

fn remove(path: &Path) -> io::Result<()> {
    match fs::remove_file(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        outcome => outcome,
    }
}

impl Store {
    fn game_path(&self, id: u64, extension: &str) -> io::Result<PathBuf> {
        Ok(self.path("games")?.join(format!("{id:016x}.{extension}")))
    }

    /// Adds lines to a journal before it returns.
    pub fn append(&mut self, journal: &mut Journal, lines: &str) {
        let Some(mut file) = journal.file.take() else { return };
        let written = file.write_all(lines.as_bytes()).and_then(|()| file.sync_data());
        journal.file = self.checked(written).map(|()| file);
    }

    /// Writes a journal whole.
    pub fn rewrite(&mut self, journal: &mut Journal, text: &str) {
        let id = journal.id;
        let is_new = !journal.is_begun();
        if is_new {
            self.open_here.push(id);
            journal.lock =
                self.exclusively(|store| try_lock(&store.game_path(id, "lock")?)).flatten();
        }
        let written = self.game_path(id, "game").and_then(|path| {
            files::replace(&path, text.as_bytes())?;
            files::open_at(&path, text.len())
        });
        journal.file = self.checked(written);
        if is_new && journal.takes_lines() {
            self.make_room();
        }
    }

    /// Lets go of a game. With a summary it is kept, and without one it is removed.
    pub fn close(&mut self, journal: Journal, summary: Option<Summary>) {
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

    /// The index only saves time, so whatever cannot be read of it is simply missing.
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

    /// The journals' numbers, each with whether it is open. Locks that nobody holds are removed.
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

    /// The stored games, the latest played first.
    pub fn games(&mut self) -> Vec<StoredGame> {
        let listed = self.exclusively(|store| Ok((store.journals()?, store.index())));
        let (journals, mut index) = listed.unwrap_or_default();
        let mut games = Vec::new();
        let mut skimmed = Index::new();
        for (id, is_open) in journals {
            let Ok(path) = self.game_path(id, "game") else { continue };
            // Another copy may have removed it since.
            let Ok(file) = fs::metadata(&path) else { continue };
            let bytes = file.len();
            let played = file.modified().unwrap_or(SystemTime::UNIX_EPOCH);
            let summary = match index.remove(&id) {
                Some((length, summary)) if length == bytes => summary,
                _ => {
                    let Some(summary) = self.skim(&path, is_open) else { continue };
                    skimmed.extend((!is_open).then(|| (id, (bytes, summary.clone()))));
                    summary
                }
            };
            if summary.stage == Some(Stage::Over) && !is_open {
                self.forget(id);
            } else {
                games.push(StoredGame { id, summary, played, bytes, is_open });
            }
        }
        if !skimmed.is_empty() {
            self.exclusively(|store| store.add_to_index(skimmed));
        }
        games.sort_by_key(|stored| std::cmp::Reverse((stored.played, stored.id)));
        self.date_back(&mut games);
        games
    }

    fn skim(&mut self, path: &Path, is_open: bool) -> Option<Summary> {
        let bytes = files::read_start(path, usize::MAX);
        Summary::skim(&self.checked(bytes)?).map_err(|fault| self.refuse(path, fault, is_open)).ok()
    }

    fn refuse(&mut self, path: &Path, fault: Fault, is_open: bool) {
        match fault {
            Fault::NewerVersion(version) => self.found_newer(path, version),
            _ if is_open => {}
            _ => drop(self.exclusively(|store| store.set_aside(path))),
        }
    }

    /// Gives games that are dated in the future a date just past, and keeps their order.
    fn date_back(&self, games: &mut [StoredGame]) {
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

    /// Takes up a stored game, which `restore` plays again while no other copy has to wait.
    /// In a folder that cannot be written, it is played without storing.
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
        let restored = read.and_then(|(save, whole)| Ok((restore(&save)?, whole)));
        let (game, whole) = restored.map_err(|fault| {
            self.refuse(&path, fault, false);
            Unavailable::Gone
        })?;
        let file = self.checked(files::open_at(&path, whole));
        self.open_here.push(id);
        Ok((Journal { id, lock, file }, game))
    }

    /// Past the limit, drops the games with the fewest moves, the longest unplayed first.
    fn make_room(&mut self) {
        if self.exclusively(|store| store.journals()).is_none_or(|ids| ids.len() <= MOST_GAMES) {
            return;
        }
        let mut games = self.games();
        let excess = games.len().saturating_sub(MOST_GAMES);
        games.retain(|stored| !stored.is_open);
        games.sort_by_key(|stored| (stored.summary.moves, stored.played));
        for StoredGame { id, summary, .. } in games.into_iter().take(excess) {
            if self.forget(id) {
                self.warnings.push(StoreWarning::Dropped(summary));
            }
        }
    }

    /// Removes a game, unless another copy has taken it up since it was listed.
    fn forget(&mut self, id: u64) -> bool {
        let is_removed = self.exclusively(|store| {
            let lock = store.game_path(id, "lock")?;
            let Some(_held_until_the_end) = try_lock(&lock)? else { return Ok(false) };
            remove(&store.game_path(id, "game")?).and_then(|()| remove(&lock)).map(|()| true)
        });
        is_removed.unwrap_or(false)
    }

    /// Removes what copies that were killed have left behind.
    pub fn tidy(&mut self) {
        self.exclusively(|store| {
            files::remove_leftovers(&store.path(".")?);
            files::remove_leftovers(&store.path("games")?);
            store.journals()
        });
    }
}
