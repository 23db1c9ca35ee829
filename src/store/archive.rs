//! Finished games, kept so that the player can look at them again. They are in the folder `past`:
//!
//! - `ID.past` is `mineline past 1`, [a line about the game](super::past_game), and then its whole
//!   save. It is never changed. A game's first ending has the game's ID. Its later endings, after
//!   an `undo` or a `restart`, get the IDs `!ID`, `!ID - 1`, `!ID - 2` and so on.
//! - `index` is `mineline past-index 2`, those lines with the latest first, and then `end`. It is a
//!   cache that listing the games brings up to date. Version 1 had the same lines, but its release
//!   took it to be complete.
//! - `serial` is `mineline past-serial 1` and the latest game's serial number, so that a game can be
//!   added without listing the others. It is a cache too.

use super::files;
use super::folder::Store;
use super::format::Format;
use super::past_game::PastGame;
use crate::save::Save;
use mineline::formats::Fault;
use std::collections::HashMap;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

const FOLDER: &str = "past";
const INDEX_FILE: &str = "past/index";
const SERIAL_FILE: &str = "past/serial";
const GAME: Format = Format { kind: "past", version: 1 };
const INDEX: Format = Format { kind: "past-index", version: 2 };
const SERIAL: Format = Format { kind: "past-serial", version: 1 };
const INDEX_LAST_LINE: &str = "end\n";

/// The first two lines of a game's file are shorter than this.
const HEAD_BYTES: usize = 512;

fn parse_index(text: &str) -> Result<Vec<PastGame>, Fault> {
    let lines = INDEX.body(text)?;
    let lines = lines.strip_suffix(INDEX_LAST_LINE).ok_or(Fault::Truncated)?;
    lines.lines().map(|line| PastGame::parse(line).ok_or(Fault::Edited)).collect()
}

fn parse_head(bytes: &[u8]) -> Result<PastGame, Fault> {
    let text = String::from_utf8_lossy(&bytes[..bytes.len().min(HEAD_BYTES)]);
    let (line, _) = GAME.body(&text)?.split_once('\n').ok_or(Fault::Truncated)?;
    PastGame::parse(line.trim_end()).ok_or(Fault::Edited)
}

fn file_name(id: u64) -> String {
    format!("{id:016x}.past")
}

impl Store {
    fn past_path(&self, id: u64) -> io::Result<PathBuf> {
        Ok(self.path(FOLDER)?.join(file_name(id)))
    }

    /// The finished games, the latest first. `resume past 1` opens the first.
    pub fn past_games(&mut self) -> Vec<PastGame> {
        if !self.path(FOLDER).is_ok_and(|folder| folder.is_dir()) {
            return Vec::new();
        }
        self.exclusively(Self::read_archive).unwrap_or_default()
    }

    /// Lists the games, and reads the files of those that the index lacks. The folder's lock must
    /// be held.
    fn read_archive(&mut self) -> io::Result<Vec<PastGame>> {
        let index_path = self.path(INDEX_FILE)?;
        let old_index = files::read_text(&index_path).unwrap_or_default();
        let indexed = parse_index(&old_index);
        let mut by_name: HashMap<String, &PastGame> =
            indexed.iter().flatten().map(|game| (file_name(game.id), game)).collect();
        let mut games = Vec::new();
        for entry in fs::read_dir(self.path(FOLDER)?)? {
            let entry = entry?;
            match entry.file_name().to_str().and_then(|name| by_name.remove(name)) {
                Some(game) => games.push(game.clone()),
                None => games.extend(self.read_head(&entry.path())?),
            }
        }
        games.sort_by_key(|game| std::cmp::Reverse((game.serial, game.id)));

        // The games can be listed without the caches, as in a folder that is read-only.
        if let Err(Fault::NewerVersion(version)) = indexed {
            self.warn_of_newer(&index_path, version);
        } else if !old_index.starts_with(&INDEX.first_line()) || indexed.as_ref() != Ok(&games) {
            let mut text = INDEX.first_line();
            text.extend(games.iter().map(PastGame::line));
            text += INDEX_LAST_LINE;
            drop(files::replace(&index_path, text.as_bytes()));
            drop(self.write_serial(games.first().map_or(0, |latest| latest.serial)));
        }
        Ok(games)
    }

    /// What a file in the folder says of its game. `None` if it is not a game that can be read.
    fn read_head(&mut self, path: &Path) -> io::Result<Option<PastGame>> {
        if path.extension().is_none_or(|extension| extension != "past") || !path.is_file() {
            return Ok(None);
        }
        match parse_head(&files::read_start(path, HEAD_BYTES)?) {
            Ok(game) if self.past_path(game.id)? == path => return Ok(Some(game)),
            Err(Fault::NewerVersion(version)) => self.warn_of_newer(path, version),
            _ => self.set_aside(path)?,
        }
        Ok(None)
    }

    fn latest_serial(&mut self) -> io::Result<u64> {
        let text = files::read_text(&self.path(SERIAL_FILE)?).unwrap_or_default();
        match SERIAL.body(&text).ok().and_then(|it| it.strip_suffix('\n')?.parse().ok()) {
            Some(serial) => Ok(serial),
            None => Ok(self.read_archive()?.first().map_or(0, |latest| latest.serial)),
        }
    }

    fn write_serial(&self, serial: u64) -> io::Result<()> {
        fs::write(self.path(SERIAL_FILE)?, format!("{}{serial}\n", SERIAL.first_line()))
    }

    /// Keeps a game that has ended, unless that ending is kept already.
    pub fn archive(&mut self, mut game: PastGame, is_first_ending: bool, save: &str) {
        self.exclusively(|store| {
            files::create_private_folder(&store.path(FOLDER)?)?;
            let first = store.read_head(&store.past_path(game.id)?)?;
            if first.is_some_and(|first| is_first_ending || first.ends_as(&game)) {
                return Ok(());
            }
            if !is_first_ending {
                game.id = !game.id;
            }
            while let path = store.past_path(game.id)?
                && path.exists()
            {
                if store.read_head(&path)?.is_some_and(|kept| kept.ends_as(&game)) {
                    return Ok(());
                }
                game.id = game.id.wrapping_sub(1);
            }
            game.serial = store.latest_serial()?.saturating_add(1);
            game.bytes = save.len() as u64;
            store.write_serial(game.serial)?;
            let text = format!("{}{}{save}", GAME.first_line(), game.line());
            files::replace_without_tidying(&store.past_path(game.id)?, text.as_bytes())
        });
    }

    /// Reads a finished game and replays it with `restore`. `None` if it is damaged or gone.
    pub fn open_past<T>(
        &mut self,
        id: u64,
        restore: impl FnOnce(&Save) -> Result<T, Fault>,
    ) -> Option<T> {
        let path = self.past_path(id).ok()?;
        let bytes = match files::read_start(&path, usize::MAX) {
            Err(error) if error.kind() == ErrorKind::NotFound => return None,
            bytes => self.ok_or_warn(bytes)?,
        };
        let save = parse_head(&bytes).and_then(|_| Save::read(&bytes).map_err(|it| it.fault));
        save.and_then(|save| restore(&save)).map_err(|fault| self.refuse_past(&path, fault)).ok()
    }

    fn refuse_past(&mut self, path: &Path, fault: Fault) {
        if let Fault::NewerVersion(version) = fault {
            return self.warn_of_newer(path, version);
        }
        self.exclusively(|store| store.set_aside(path));
    }
}
