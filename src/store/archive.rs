//! Finished games, kept so that the player can look at them again. Each is a file that holds a
//! line about the game and then its save.
//!
//! An index repeats those lines, so that a list reads one file. It is removed before the games
//! change and written after, so an index that exists is true, and a kill leaves none.

use super::files;
use super::folder::{Store, StoreWarning};
use super::past_game::PastGame;
use mineline::formats::Fault;
use mineline::formats::save::Save;
use std::collections::BTreeSet;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

const FOLDER: &str = "past";
const INDEX: &str = "past/index";
const VERSION: u64 = 1;
const INDEX_LAST_LINE: &str = "end\n";

/// How many games are kept, apart from those in the best times.
const LATEST_GAMES: usize = 200;
const MOST_BYTES: u64 = 64 << 20;
const MOST_BYTES_OF_A_GAME: usize = 4 << 20;
/// The first two lines of a game's file are shorter than this.
const HEAD_BYTES: usize = 512;

/// What follows the first line of a file, which must be `mineline KIND VERSION`.
fn after_first_line<'a>(text: &'a str, kind: &str) -> Result<&'a str, Fault> {
    let (first, rest) = text.split_once('\n').ok_or(Fault::Truncated)?;
    let version = first.trim_end().strip_prefix(&format!("mineline {kind} "));
    match version.and_then(|version| version.parse().ok()) {
        Some(VERSION) => Ok(rest),
        Some(newer) if newer > VERSION => Err(Fault::NewerVersion(newer)),
        _ => Err(Fault::Edited),
    }
}

fn parse_index(text: &str) -> Result<Vec<PastGame>, Fault> {
    let lines = after_first_line(text, "past-index")?;
    let lines = lines.strip_suffix(INDEX_LAST_LINE).ok_or(Fault::Truncated)?;
    lines.lines().map(|line| PastGame::parse(line).ok_or(Fault::Edited)).collect()
}

fn parse_head(bytes: &[u8]) -> Result<PastGame, Fault> {
    let text = String::from_utf8_lossy(&bytes[..bytes.len().min(HEAD_BYTES)]);
    let (line, _) = after_first_line(&text, "past")?.split_once('\n').ok_or(Fault::Truncated)?;
    PastGame::parse(line.trim_end()).ok_or(Fault::Edited)
}

/// The ids of the games that are past the limits. `games` has the latest first.
fn surplus(games: &[PastGame], best: &BTreeSet<u64>) -> BTreeSet<u64> {
    let older = games.iter().skip(LATEST_GAMES).map(|game| game.id);
    let mut surplus: BTreeSet<u64> = older.filter(|id| !best.contains(id)).collect();
    let mut kept: Vec<&PastGame> = games.iter().filter(|it| !surplus.contains(&it.id)).collect();
    // The room goes to the latest game, then to the best times, and then to the rest.
    if let Some(others) = kept.get_mut(1..) {
        others.sort_by_key(|game| !best.contains(&game.id));
    }
    let mut bytes = 0_u64;
    for game in kept {
        bytes = bytes.saturating_add(game.bytes);
        if bytes > MOST_BYTES {
            surplus.insert(game.id);
        }
    }
    surplus
}

impl Store {
    fn past_path(&self, id: u64) -> io::Result<PathBuf> {
        Ok(self.path(FOLDER)?.join(format!("{id:016x}.past")))
    }

    /// The finished games, the latest first. `resume past 1` opens the first.
    pub fn past_games(&mut self) -> Vec<PastGame> {
        if !self.path(FOLDER).is_ok_and(|folder| folder.is_dir()) {
            return Vec::new();
        }
        self.exclusively(Self::read_archive).flatten().unwrap_or_default()
    }

    /// `None` if the archive is a newer release's. The folder's lock must be held.
    fn read_archive(&mut self) -> io::Result<Option<Vec<PastGame>>> {
        let path = self.path(INDEX)?;
        let bytes = files::read_start(&path, usize::MAX).unwrap_or_default();
        match parse_index(&String::from_utf8_lossy(&bytes)) {
            Ok(games) => Ok(Some(games)),
            Err(Fault::NewerVersion(version)) => {
                self.warn_of_newer(&path, version);
                Ok(None)
            }
            Err(_) => {
                let games = self.read_heads()?;
                // The games can be listed without an index, as in a folder that is read-only.
                drop(self.write_index(&games));
                Ok(Some(games))
            }
        }
    }

    /// Lists the games from their own files.
    fn read_heads(&mut self) -> io::Result<Vec<PastGame>> {
        let mut games = Vec::new();
        for entry in fs::read_dir(self.path(FOLDER)?)? {
            let path = entry?.path();
            if path.extension().is_none_or(|extension| extension != "past") || !path.is_file() {
                continue;
            }
            match parse_head(&files::read_start(&path, HEAD_BYTES)?) {
                Ok(game) if self.past_path(game.id)? == path => games.push(game),
                Err(Fault::NewerVersion(version)) => self.warn_of_newer(&path, version),
                _ => self.set_aside(&path)?,
            }
        }
        games.sort_by_key(|game| std::cmp::Reverse((game.serial, game.id)));
        Ok(games)
    }

    fn write_index(&self, games: &[PastGame]) -> io::Result<()> {
        let mut text = format!("mineline past-index {VERSION}\n");
        text.extend(games.iter().map(PastGame::line));
        text += INDEX_LAST_LINE;
        files::replace(&self.path(INDEX)?, text.as_bytes())
    }

    /// Keeps a game that has ended, unless that ending is kept already.
    ///
    /// The records describe a game's first ending, so nothing replaces that. If the game ends again
    /// after an `undo` or a `restart`, the latest such ending is kept beside it, under another id.
    pub fn archive(&mut self, mut game: PastGame, is_first_ending: bool, save: &str) {
        if save.len() > MOST_BYTES_OF_A_GAME {
            return self.warnings.push(StoreWarning::TooLargeToKeep);
        }
        self.exclusively(|store| {
            files::create_private_folder(&store.path(FOLDER)?)?;
            let Some(mut games) = store.read_archive()? else { return Ok(()) };
            let first = games.iter().find(|kept| kept.id == game.id);
            if first.is_some_and(|first| is_first_ending || first.ends_as(&game)) {
                return Ok(());
            }
            if !is_first_ending {
                game.id = !game.id;
            }
            game.serial = games.first().map_or(1, |latest| latest.serial.saturating_add(1));
            game.bytes = save.len() as u64;

            files::remove(&store.path(INDEX)?)?;
            let text = format!("mineline past {VERSION}\n{}{save}", game.line());
            files::replace(&store.past_path(game.id)?, text.as_bytes())?;
            games.retain(|kept| kept.id != game.id);
            games.insert(0, game);
            store.remove_surplus(&mut games)?;
            store.write_index(&games)
        });
    }

    fn remove_surplus(&mut self, games: &mut Vec<PastGame>) -> io::Result<()> {
        if surplus(games, &BTreeSet::new()).is_empty() {
            return Ok(());
        }
        let Some(best) = self.ids_in_best_times()? else { return Ok(()) };
        let surplus = surplus(games, &best);
        games.retain(|game| !surplus.contains(&game.id));
        surplus.into_iter().try_for_each(|id| files::remove(&self.past_path(id)?))
    }

    /// Reads a finished game and replays it with `restore`. `None` if it is damaged or gone.
    pub fn open_past<T>(
        &mut self,
        id: u64,
        restore: impl FnOnce(&Save) -> Result<T, Fault>,
    ) -> Option<T> {
        let path = self.past_path(id).ok()?;
        let bytes = match files::read_start(&path, HEAD_BYTES + MOST_BYTES_OF_A_GAME) {
            Err(error) if error.kind() == ErrorKind::NotFound => {
                self.exclusively(|store| files::remove(&store.path(INDEX)?));
                return None;
            }
            bytes => self.ok_or_warn(bytes)?,
        };
        let save = parse_head(&bytes).and_then(|_| Save::read(&bytes).map_err(|it| it.fault));
        save.and_then(|save| restore(&save)).map_err(|fault| self.refuse_past(&path, fault)).ok()
    }

    fn refuse_past(&mut self, path: &Path, fault: Fault) {
        if let Fault::NewerVersion(version) = fault {
            return self.warn_of_newer(path, version);
        }
        self.exclusively(|store| {
            files::remove(&store.path(INDEX)?)?;
            store.set_aside(path)
        });
    }
}
