//! The folder that holds the data, its lock, and the warnings about it.

use super::unwritten::Unwritten;
use etcetera::BaseStrategy;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

/// Something about the player's data that the player should be told.
#[derive(Debug)]
pub enum StoreWarning {
    /// The folder cannot be read or written.
    Unwritable(PathBuf, io::Error),
    /// A file was damaged, and now has this name.
    SetAside(PathBuf),
    /// A file is from a newer release, and is left alone.
    Newer(PathBuf, u64),
}

#[derive(Debug, Default)]
pub struct Store {
    /// `None` on a system without a home folder.
    folder: Option<PathBuf>,
    pub(super) warnings: Vec<StoreWarning>,
    /// Which warnings have been given already, so that each is given once.
    warned_unwritable: bool,
    warned_newer: Vec<PathBuf>,
    failures: usize,
    pub(super) backlog: Vec<Unwritten>,
    /// The games that this copy of the program has open. Lock files cannot show that on a file
    /// system without locks.
    pub(super) open_here: Vec<u64>,
    /// The last line that was typed at the prompt.
    pub(super) last_typed: String,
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

    /// How often a file could not be used, because of an error or a newer format. Work that leaves
    /// this count as it was has been stored.
    pub fn failures(&self) -> usize {
        self.failures
    }

    pub(super) fn path(&self, name: &str) -> io::Result<PathBuf> {
        Ok(self.folder.as_ref().ok_or(io::ErrorKind::NotFound)?.join(name))
    }

    /// Runs `work` under the folder's lock. It must be short, because other copies of the program
    /// wait for it. If the lock cannot be taken, `work` still runs, so that a read-only folder can
    /// be read. An error becomes a warning, and gives `None`.
    pub(super) fn exclusively<T>(
        &mut self,
        work: impl FnOnce(&mut Self) -> io::Result<T>,
    ) -> Option<T> {
        let lock = self
            .path("games")
            .and_then(|games| super::files::create_private_folder(&games))
            .and_then(|()| open_lock(&self.path("lock")?).inspect(|lock| drop(lock.lock())));
        let result = work(self);
        let _held_until_here = self.ok_or_warn(lock);
        self.ok_or_warn(result)
    }

    /// Turns an error into a warning. Only the first error of a run is reported.
    pub(super) fn ok_or_warn<T>(&mut self, result: io::Result<T>) -> Option<T> {
        match result {
            Ok(value) => Some(value),
            Err(error) => {
                self.failures += 1;
                if !self.warned_unwritable {
                    self.warned_unwritable = true;
                    let folder = self.folder.clone().unwrap_or_default();
                    self.warnings.push(StoreWarning::Unwritable(folder, error));
                }
                None
            }
        }
    }

    pub(super) fn warn_of_newer(&mut self, path: &Path, version: u64) {
        self.failures += 1;
        if !self.warned_newer.iter().any(|warned| warned == path) {
            self.warned_newer.push(path.to_owned());
            self.warnings.push(StoreWarning::Newer(path.to_owned(), version));
        }
    }

    /// Renames a damaged file, so that it is kept but no longer read.
    pub(super) fn set_aside(&mut self, path: &Path) -> io::Result<()> {
        let aside = damaged_name(path)?;
        fs::rename(path, &aside)?;
        self.warnings.push(StoreWarning::SetAside(aside));
        Ok(())
    }
}

/// A free name for a damaged file: `NAME.damaged-N`.
pub(super) fn damaged_name(path: &Path) -> io::Result<PathBuf> {
    let mut names = (1..).map(|number: u32| path.with_extension(format!("damaged-{number}")));
    Ok(names.find(|name| !name.exists()).ok_or(io::ErrorKind::AlreadyExists)?)
}

/// Each lock is an empty file of its own, because replacing a data file would lose a lock on it.
pub(super) fn open_lock(path: &Path) -> io::Result<File> {
    File::options().write(true).create(true).truncate(false).open(path)
}
