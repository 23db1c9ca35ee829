//! Writing the files that a player names: saves, exports and scripts.

use super::reply::{Field, OutputMode, Part, Reply};
use super::sources::MAX_FILE_BYTES;
use super::words::{Refusal, Report, Say, UserText, Voice};
use crate::save::Save;
use crate::store::files;
use crate::store::streams::{self, Stream};
use anyhow::anyhow;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

/// A file to write.
#[derive(Clone, PartialEq, Eq)]
pub struct Output {
    pub path: PathBuf,
    pub overwrite: bool,
}

/// What a file holds, which decides what it may replace.
#[derive(Clone, Copy)]
pub enum Kind<'a> {
    /// A save, and the checksums of the saves that this game has had.
    Save(&'a Save, &'a [u32]),
    Export,
    Script,
}

impl Kind<'_> {
    fn name_taken(self, file: UserText) -> Refusal {
        match self {
            Self::Save(..) => Refusal::NotThisGamesSave { file },
            Self::Export => Refusal::FileExists { file },
            Self::Script => Refusal::NameTaken { file },
        }
    }

    /// Only a save replaces anything unasked, and only an earlier save of its own game. After an
    /// `undo` their moves differ, so that one is known by its checksum.
    fn may_replace(self, path: &Path) -> bool {
        let Self::Save(new, own_saves) = self else { return false };
        let bytes = files::read_start(path, MAX_FILE_BYTES).unwrap_or_default();
        Save::read(&bytes).is_ok_and(|old| old.leads_to(new) || own_saves.contains(&old.checksum()))
    }
}

impl Output {
    pub fn is_stream(&self) -> bool {
        Stream::named(&self.path).is_some()
    }

    /// Fails if these bytes may not go to this name. It opens no pipe or device.
    pub fn check(&self, kind: Kind<'_>, bytes: &[u8], mode: OutputMode) -> Result<(), Refusal> {
        if matches!(kind, Kind::Save(..)) && bytes.len() > MAX_FILE_BYTES {
            return Err(Refusal::SaveTooBig);
        }
        let file = UserText::path(&self.path);
        match Stream::named(&self.path) {
            Some(Stream::Pipe) if mode.is_terminal() => Err(Refusal::PipeAtPrompt { file }),
            Some(_) => Ok(()),
            None if self.path.is_dir() => {
                Err(Refusal::CannotWrite { file, cause: ErrorKind::IsADirectory.into() })
            }
            None if self.overwrite => Ok(()),
            None if self.path.exists() && !kind.may_replace(&self.path) => {
                Err(kind.name_taken(file))
            }
            None => Ok(()),
        }
    }

    /// Writes `bytes` that have been checked, and says `done`. For standard output, the reply holds the bytes instead, so
    /// that they keep their place among the other replies.
    pub fn write(
        &self,
        kind: Kind<'_>,
        bytes: &[u8],
        done: impl Say + 'static,
        reply: &mut Reply,
    ) -> Result<(), Refusal> {
        let file = UserText::path(&self.path);
        match Stream::named(&self.path) {
            None => self.write_file(kind, bytes)?,
            Some(Stream::Stdout) => return put_in_reply(bytes, reply),
            Some(Stream::Stderr) => io::stderr()
                .write_all(bytes)
                .map_err(|cause| Refusal::CannotStream { file, cause })?,
            Some(Stream::Pipe | Stream::Device) => streams::write(&self.path, bytes)
                .map_err(|cause| Refusal::CannotStream { file, cause })?,
        }
        reply.say(done);
        Ok(())
    }

    fn write_file(&self, kind: Kind<'_>, bytes: &[u8]) -> Result<(), Refusal> {
        let may_replace = self.overwrite || matches!(kind, Kind::Save(..));
        let write = if may_replace { files::replace } else { files::create };
        let file = UserText::path(&self.path);
        write(&self.path, bytes).map_err(|cause| match cause.kind() {
            ErrorKind::AlreadyExists if !may_replace => kind.name_taken(file),
            _ => Refusal::CannotWrite { file, cause },
        })
    }
}

fn put_in_reply(bytes: &[u8], reply: &mut Reply) -> Result<(), Refusal> {
    let text = str::from_utf8(bytes).map_err(|_| Refusal::BinaryOutput)?;
    if text.contains(|c: char| c.is_control() && c != '\n') {
        return Err(Refusal::BinaryOutput);
    }
    reply.field(|| Field::new("output", text));
    reply.is_asked = true;
    reply.has_file = true;
    reply.push(Part::Unwrapped(text.strip_suffix('\n').unwrap_or(text).to_owned()));
    Ok(())
}

/// The result of writing to standard output, in which a closed pipe is no error.
pub fn check_printed(printed: io::Result<()>, voice: Voice) -> anyhow::Result<()> {
    match printed {
        Err(cause) if cause.kind() != ErrorKind::BrokenPipe => {
            Err(anyhow!(Report::CannotPrint { cause }.say(voice)))
        }
        _ => Ok(()),
    }
}
