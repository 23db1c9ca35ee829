//! The player's data: unfinished games, records, settings and the prompt's history.
//!
//! Nothing here fails the caller. What goes wrong is kept as a [`Trouble`] to be told, and the
//! game plays on.

pub mod files;
mod games;
mod lists;
mod records;

pub use games::{Journal, StoredGame, Unavailable};
pub use records::{Outcome, Record};

use etcetera::BaseStrategy;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

/// Something about the player's data that the player should hear.
#[derive(Debug)]
pub enum Trouble {
    /// The folder cannot be read or written.
    Unwritable(PathBuf, io::Error),
    /// A file was damaged, and now has this name.
    SetAside(PathBuf),
    /// A file is from a newer release, and is left alone.
    Newer(PathBuf, u64),
    /// A game was dropped to make room.
    Dropped(Box<StoredGame>),
}

#[derive(Debug)]
pub struct Store {
    /// `None` on a system without a home folder.
    folder: Option<PathBuf>,
    troubles: Vec<Trouble>,
    /// What has been complained of already, so that it is told once.
    told_unwritable: bool,
    told_newer: Vec<PathBuf>,
}

impl Store {
    /// The store in `MINELINE_HOME`, or else in the platform's data folder.
    pub fn open() -> Self {
        let chosen = std::env::var_os("MINELINE_HOME").filter(|home| !home.is_empty());
        let native = || etcetera::base_strategy::choose_native_strategy().ok();
        Self::at(chosen.map(PathBuf::from).or_else(|| Some(native()?.data_dir().join("mineline"))))
    }

    fn at(folder: Option<PathBuf>) -> Self {
        Self { folder, troubles: Vec::new(), told_unwritable: false, told_newer: Vec::new() }
    }

    pub fn take_troubles(&mut self) -> Vec<Trouble> {
        std::mem::take(&mut self.troubles)
    }

    fn path(&self, name: &str) -> io::Result<PathBuf> {
        Ok(self.folder.as_ref().ok_or(io::ErrorKind::NotFound)?.join(name))
    }

    /// Runs `work` while no other copy of the program does. A folder that takes no lock can
    /// still be read, so `work` runs then too, and its writes fail by themselves.
    fn exclusively<T>(&mut self, work: impl FnOnce(&mut Self) -> io::Result<T>) -> Option<T> {
        let lock = self.path("games").and_then(fs::create_dir_all).and_then(|()| {
            let lock = open_lock(&self.path("lock")?)?;
            lock.lock().map(|()| lock)
        });
        let result = work(self);
        let _held_until_here = self.checked(lock);
        self.checked(result)
    }

    fn checked<T>(&mut self, result: io::Result<T>) -> Option<T> {
        let tell = |error| {
            if !std::mem::replace(&mut self.told_unwritable, true) {
                self.troubles
                    .push(Trouble::Unwritable(self.folder.clone().unwrap_or_default(), error));
            }
        };
        result.map_err(tell).ok()
    }

    fn found_newer(&mut self, path: &Path, version: u64) {
        if !self.told_newer.iter().any(|told| told == path) {
            self.told_newer.push(path.to_owned());
            self.troubles.push(Trouble::Newer(path.to_owned(), version));
        }
    }

    fn set_aside(&mut self, path: &Path) -> io::Result<()> {
        let mut names = (1..).map(|number: u32| path.with_extension(format!("damaged-{number}")));
        let aside = names.find(|name| !name.exists()).ok_or(io::ErrorKind::AlreadyExists)?;
        fs::rename(path, &aside)?;
        self.troubles.push(Trouble::SetAside(aside));
        Ok(())
    }
}

/// A lock does not follow a rename, so each lock is an empty file of its own.
fn open_lock(path: &Path) -> io::Result<File> {
    File::options().write(true).create(true).truncate(false).open(path)
}
