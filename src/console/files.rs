//! Writing the files that a player names: saves, exports and scripts.

use super::reply::Outcome;
use super::sources::MOST_BYTES;
use super::words::{Refusal, UserText};
use crate::store::files;
use mineline::formats::save;
use std::io::ErrorKind;
use std::path::PathBuf;

/// A file to write.
#[derive(Clone, PartialEq, Eq)]
pub struct Output {
    pub path: PathBuf,
    pub overwrite: bool,
}

/// Writes a save, which may replace an earlier one.
pub fn save(output: &Output, text: &str) -> Result<(), Refusal> {
    if text.len() > MOST_BYTES {
        return Err(Refusal::SaveTooBig);
    }
    check_save(output)?;
    files::replace(&output.path, text.as_bytes())
        .map_err(|cause| Refusal::CannotWrite { file: UserText::path(&output.path), cause })
}

/// Fails if a save would replace a file that is not a save.
pub fn check_save(Output { path, overwrite }: &Output) -> Result<(), Refusal> {
    /// Enough of a file to hold its first line, in any encoding.
    const START: usize = 256;
    let file = UserText::path(path);
    match files::read_start(path, START) {
        _ if *overwrite => Ok(()),
        Ok(start) if !save::is_replaceable(&start) => Err(Refusal::NotASave { file }),
        Err(cause) if cause.kind() != ErrorKind::NotFound => {
            Err(Refusal::CannotWrite { file, cause })
        }
        _ => Ok(()),
    }
}

/// Fails if [`export`] would find the name taken.
pub fn check_export(Output { path, overwrite }: &Output) -> Result<(), Refusal> {
    if path.exists() && !overwrite {
        Err(Refusal::FileExists { file: UserText::path(path) })
    } else {
        Ok(())
    }
}

/// Fails if [`write_script`] would find the name taken.
pub fn check_script(Output { path, overwrite }: &Output) -> Result<(), Refusal> {
    if path.exists() && !overwrite {
        Err(Refusal::NameTaken { file: UserText::path(path) })
    } else {
        Ok(())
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

/// Writes a script. An existing file is replaced only with `overwrite`.
pub fn write_script(Output { path, overwrite }: &Output, bytes: &[u8]) -> Result<(), Refusal> {
    let write = if *overwrite { files::replace } else { files::create };
    write(path, bytes).map_err(|cause| match cause.kind() {
        ErrorKind::AlreadyExists => Refusal::NameTaken { file: UserText::path(path) },
        _ => Refusal::CannotWrite { file: UserText::path(path), cause },
    })
}
