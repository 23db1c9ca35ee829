//! Lists the unfinished games.
//!
//! A game's journal is in the folder `games` until the player turns to another game, and then in
//! `left` until it is resumed. So `games` stays small however many games there are, and neither
//! starting the program nor starting a game has to look through `left`.
//!
//! Each of the two has an [index](super::game_index), named `index`. `left/first` is an index of
//! one game: the first of `left` in the order of the list.

use super::files::{self, remove};
use super::folder::Store;
use super::game_index;
use super::games::{LEFT, RECENT, try_lock};
use super::stored_game::StoredGame;
use crate::save::Stage;
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io;
use std::time::{Duration, SystemTime};

const FIRST_LEFT: &str = "left/first";

impl Store {
    /// All the stored games, in [order](StoredGame::order). One that is over and not open still
    /// waits for its ending to be stored.
    pub fn games(&mut self) -> Vec<StoredGame> {
        let mut games = self.recent_games();
        let mut left = self.games_in(LEFT);
        // Another copy may have moved a game in between.
        left.retain(|game| games.iter().all(|recent| recent.id != game.id));
        games.append(&mut left);
        games.sort_by_key(StoredGame::order);
        games
    }

    /// As [`Self::games`], without those that were left.
    pub fn recent_games(&mut self) -> Vec<StoredGame> {
        self.write_backlog();
        self.games_in(RECENT)
    }

    /// The first of the games that were left.
    pub fn first_left_game(&mut self) -> Option<StoredGame> {
        self.cached_first_left().or_else(|| {
            let first = self.games_in(LEFT).into_iter().next()?;
            self.exclusively(|store| {
                drop(game_index::write(&store.path(FIRST_LEFT)?, [&first]));
                Ok(())
            });
            Some(first)
        })
    }

    fn cached_first_left(&self) -> Option<StoredGame> {
        let (id, (bytes, summary)) = game_index::read(&self.path(FIRST_LEFT).ok()?).pop()?;
        let file = self.game_path(LEFT, id, "game").and_then(fs::metadata).ok()?;
        let played = file.modified().ok().filter(|&played| played <= SystemTime::now())?;
        let game = StoredGame { id, summary, played, bytes, is_open: false, is_left: true };
        (file.len() == bytes).then_some(game)
    }

    /// False for data from release 0.1, which kept no mark of the games that the player turned from.
    pub fn marks_left_games(&self) -> bool {
        self.path(LEFT).is_ok_and(|folder| folder.is_dir())
    }

    /// Notes that the player has turned from this game to another, unless another copy has opened
    /// it since it was listed.
    pub fn mark_left(&mut self, game: &StoredGame) {
        self.exclusively(|store| {
            let lock = store.game_path(RECENT, game.id, "lock")?;
            let Some(_held_until_the_end) = try_lock(&lock)? else { return Ok(()) };
            let path = store.game_path(RECENT, game.id, "game")?;
            if fs::metadata(&path).is_ok_and(|file| file.len() == game.bytes) {
                let first = store.cached_first_left();
                let first_path = store.path(FIRST_LEFT)?;
                // It is written again last, so that a kill cannot leave one that is out of date.
                remove(&first_path)?;
                files::create_private_folder(&store.path(LEFT)?)?;
                fs::rename(path, store.game_path(LEFT, game.id, "game")?)?;
                let index = store.path(LEFT)?.join("index");
                game_index::add(&index, game.id, game.bytes, &game.summary)?;
                if let Some(first) = &first {
                    let first = std::cmp::min_by_key(first, game, |game| game.order());
                    game_index::write(&first_path, [first])?;
                }
            }
            remove(&lock)
        });
    }

    /// The ids of a folder's journals, each with whether it is open. Locks that nobody holds are
    /// removed.
    pub(super) fn journals(&self, folder: &str) -> io::Result<Vec<(u64, bool)>> {
        let entries = match fs::read_dir(self.path(folder)?) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries?,
        };
        let mut ids = Vec::new();
        let mut held = self.open_here.clone();
        for entry in entries.flatten() {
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

    fn games_in(&mut self, folder: &str) -> Vec<StoredGame> {
        let Ok(index_path) = self.path(folder).map(|it| it.join("index")) else {
            return Vec::new();
        };
        let listed =
            self.exclusively(|store| Ok((store.journals(folder)?, game_index::read(&index_path))));
        let (journals, index) = listed.unwrap_or_default();
        let mut is_index_stale = index.len() > 2 * journals.len();
        let mut index = BTreeMap::from_iter(index);
        let mut games = Vec::new();
        for (id, is_open) in journals {
            if self.is_unwritten(id) {
                continue;
            }
            let Ok(path) = self.game_path(folder, id, "game") else { continue };
            // Another copy may have removed it since.
            let Ok(file) = fs::metadata(&path) else { continue };
            let bytes = file.len();
            let played = file.modified().unwrap_or(SystemTime::UNIX_EPOCH);
            let summary = match index.remove(&id) {
                Some((length, summary)) if length == bytes => summary,
                _ => {
                    let Some(summary) = self.read_summary(&path, is_open) else { continue };
                    // A skimmed journal is over only if it ends with the tag `recorded`, so the
                    // archive has the game, and the journal is no longer needed.
                    if !is_open && summary.stage == Some(Stage::Over) {
                        self.remove_game(id);
                        continue;
                    }
                    is_index_stale |= !is_open;
                    summary
                }
            };
            games.push(StoredGame { id, summary, played, bytes, is_open, is_left: folder == LEFT });
        }
        if is_index_stale {
            let closed = games.iter().filter(|game| !game.is_open);
            self.exclusively(|_| game_index::write(&index_path, closed));
        }
        self.correct_future_dates(&mut games);
        games.sort_by_key(StoredGame::order);
        games
    }

    /// A game dated in the future, as after the clock was set back, would always be listed first.
    /// Such games are dated a few seconds ago instead, in the same order.
    fn correct_future_dates(&self, games: &mut [StoredGame]) {
        const SECOND: Duration = Duration::from_secs(1);
        games.sort_by_key(|stored| Reverse(stored.played));
        let mut date = SystemTime::now();
        let future = games.partition_point(|stored| stored.played > date + SECOND);
        for stored in &mut games[..future] {
            date -= SECOND;
            stored.played = date;
            let path = self.journal_path(stored.id);
            drop(path.and_then(|path| File::options().write(true).open(path)?.set_modified(date)));
        }
    }
}
