//! The folder that holds the data, its lock, and what has gone wrong in it.

use etcetera::BaseStrategy;
use mineline::formats::save::Summary;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

/// Something about the player's data that the player should hear.
#[derive(Debug)]
pub enum StoreWarning {
    /// The folder cannot be read or written.
    Unwritable(PathBuf, io::Error),
    /// A file was damaged, and now has this name.
    SetAside(PathBuf),
    /// A file is from a newer release, and is left alone.
    Newer(PathBuf, u64),
    /// A game was dropped to make room.
    Dropped(Summary),
}

#[derive(Debug, Default)]
pub struct Store {
    /// `None` on a system without a home folder.
    folder: Option<PathBuf>,
    pub(super) warnings: Vec<StoreWarning>,
    /// What has been complained of already, so that it is told once.
    told_unwritable: bool,
    told_newer: Vec<PathBuf>,
    /// The games that this copy has open, which no lock shows where there are no locks.
    pub(super) open_here: Vec<u64>,
    /// The history's last line; `None` if the history is not read yet, or is not ours to add to.
    pub(super) last_typed: Option<String>,
}

impl Store {
    /// The store in `MINELINE_HOME`, or else in the platform's data folder.
    pub fn open() -> Self {
        if let Some(home) = std::env::var_os("MINELINE_HOME")
            && !home.is_empty()
        {
            return Self::at(home.into());
        }
        match etcetera::base_strategy::choose_native_strategy() {
            Ok(platform) => Self::at(platform.data_dir().join("mineline")),
            Err(_) => Self::default(),
        }
    }

    /// The store in this folder, which is created when it is first needed.
    pub fn at(folder: PathBuf) -> Self {
        Self { folder: Some(folder), ..Self::default() }
    }

    pub fn take_warnings(&mut self) -> Vec<StoreWarning> {
        std::mem::take(&mut self.warnings)
    }

    pub(super) fn path(&self, name: &str) -> io::Result<PathBuf> {
        Ok(self.folder.as_ref().ok_or(io::ErrorKind::NotFound)?.join(name))
    }

    /// Runs `work`, which must be short, while no other copy of the program does. Where no lock
    /// can be had it runs all the same, and writes that cannot be made fail by themselves.
    pub(super) fn exclusively<T>(
        &mut self,
        work: impl FnOnce(&mut Self) -> io::Result<T>,
    ) -> Option<T> {
        let lock = self
            .path("games")
            .and_then(fs::create_dir_all)
            .and_then(|()| open_lock(&self.path("lock")?).inspect(|lock| drop(lock.lock())));
        let result = work(self);
        let _held_until_here = self.checked(lock);
        self.checked(result)
    }

    pub(super) fn checked<T>(&mut self, result: io::Result<T>) -> Option<T> {
        let tell = |error| {
            if !std::mem::replace(&mut self.told_unwritable, true) {
                self.warnings
                    .push(StoreWarning::Unwritable(self.folder.clone().unwrap_or_default(), error));
            }
        };
        result.map_err(tell).ok()
    }

    pub(super) fn found_newer(&mut self, path: &Path, version: u64) {
        if !self.told_newer.iter().any(|told| told == path) {
            self.told_newer.push(path.to_owned());
            self.warnings.push(StoreWarning::Newer(path.to_owned(), version));
        }
    }

    pub(super) fn set_aside(&mut self, path: &Path) -> io::Result<()> {
        let mut names = (1..).map(|number: u32| path.with_extension(format!("damaged-{number}")));
        let aside = names.find(|name| !name.exists()).ok_or(io::ErrorKind::AlreadyExists)?;
        fs::rename(path, &aside)?;
        self.warnings.push(StoreWarning::SetAside(aside));
        Ok(())
    }
}

/// A lock does not follow a rename, so each lock is an empty file of its own.
pub(super) fn open_lock(path: &Path) -> io::Result<File> {
    File::options().write(true).create(true).truncate(false).open(path)
}
