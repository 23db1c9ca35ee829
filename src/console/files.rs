//! Writing the files that a player names: saves, exports and scripts.

use super::reply::Outcome;
use super::sources::MOST_BYTES;
use super::words::{Refusal, UserText};
use crate::store::files;
use mineline::formats::save;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

/// A file to write.
pub struct Output {
    pub path: PathBuf,
    pub overwrite: bool,
}

/// Writes a save, which may replace an earlier one.
pub fn save(Output { path, overwrite }: &Output, text: &str) -> Result<(), Refusal> {
    /// Enough of a file to hold its first line, in any encoding.
    const START: usize = 256;
    let file = UserText::path(path);
    if text.len() > MOST_BYTES {
        return Err(Refusal::SaveTooBig);
    }
    match files::read_start(path, START) {
        Ok(start) if !overwrite && !save::is_replaceable(&start) => Err(Refusal::NotASave { file }),
        Err(cause) if !overwrite && cause.kind() != ErrorKind::NotFound => {
            Err(Refusal::CannotWrite { file, cause })
        }
        _ => files::replace(path, text.as_bytes())
            .map_err(|cause| Refusal::CannotWrite { file, cause }),
    }
}

/// Writes an export. An existing file is replaced only with `overwrite`.
pub fn export(Output { path, overwrite }: &Output, bytes: &[u8]) -> Outcome {
    let write = if *overwrite { files::replace } else { files::create };
    let file = UserText::path(path);
    Ok(write(path, bytes).map_err(|cause| match cause.kind() {
        ErrorKind::AlreadyExists => Refusal::FileExists { file },
        _ => Refusal::CannotWrite { file, cause },
    })?)
}

/// Writes a new file, and fails if the name is taken.
pub fn create(path: &Path, bytes: &[u8]) -> Result<(), Refusal> {
    files::create(path, bytes).map_err(|cause| match cause.kind() {
        ErrorKind::AlreadyExists => Refusal::NameTaken { file: UserText::path(path) },
        _ => Refusal::CannotWrite { file: UserText::path(path), cause },
    })
}
