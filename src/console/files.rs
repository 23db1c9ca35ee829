//! The files that a player names: reading any, and writing saves and exports.

use super::reply::Outcome;
use super::words::{Problem, Refusal, Typed};
use crate::store::files;
use mineline::formats::{self, Document, Fault, FileError, save};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

/// The largest file that is read, or saved.
const MOST_BYTES: usize = 64 << 20;

/// A file to write.
pub struct Output {
    pub path: PathBuf,
    pub overwrite: bool,
}

pub fn read_bytes(path: &Path) -> Result<Vec<u8>, Refusal> {
    match files::read_start(path, MOST_BYTES + 1) {
        Ok(bytes) if bytes.len() <= MOST_BYTES => Ok(bytes),
        Ok(_) => Err(Refusal::FileTooBig { file: Typed::path(path) }),
        Err(cause) => Err(Refusal::CannotRead { file: Typed::path(path), cause }),
    }
}

pub fn read(path: &Path, seed: u64) -> Result<Document, Problem> {
    formats::read(&read_bytes(path)?, seed).map_err(|error| refusal(path, error))
}

pub fn refusal(path: &Path, error: FileError) -> Problem {
    let file = Typed::path(path);
    Problem::from(match error.fault {
        Fault::TooBig => Refusal::BoardInFileTooBig { file, error },
        _ => Refusal::BadFile { file, error },
    })
}

/// Writes a save, which may replace an earlier one.
pub fn save(Output { path, overwrite }: &Output, text: &str) -> Result<(), Refusal> {
    /// Enough of a file to hold its first line, in any encoding.
    const START: usize = 256;
    let file = Typed::path(path);
    match files::read_start(path, START) {
        _ if text.len() > MOST_BYTES => Err(Refusal::SaveTooBig),
        Ok(start) if !overwrite && !save::is_replaceable(&start) => Err(Refusal::NotASave { file }),
        Err(cause) if !overwrite && cause.kind() != ErrorKind::NotFound => {
            Err(Refusal::CannotWrite { file, cause })
        }
        _ => files::replace(path, text.as_bytes())
            .map_err(|cause| Refusal::CannotWrite { file, cause }),
    }
}

/// Writes a file that replaces none, unless it is told to.
pub fn export(Output { path, overwrite }: &Output, bytes: &[u8]) -> Outcome {
    let (write, file) =
        (if *overwrite { files::replace } else { files::create }, Typed::path(path));
    Ok(write(path, bytes).map_err(|cause| match cause.kind() {
        ErrorKind::AlreadyExists => Refusal::FileExists { file },
        _ => Refusal::CannotWrite { file, cause },
    })?)
}
