//! Where a board is loaded from: a file that a command names, or text in the command itself.

use super::reply::Reply;
use super::words::{
    LegendCommand, Lines, Localized, Problem, Reading, Refusal, Taken, UserText, Words,
};
use crate::store::{files, streams};
use mineline::Cell;
use mineline::formats::{self, Fault, FileError, GridKind, Legend, ParsedFile, links};
use mineline::mines::Position;
use std::collections::BTreeSet;
use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};

/// The largest file that is read, or saved.
pub const MAX_FILE_BYTES: usize = 64 << 20;

/// The longest line of a script.
pub const MAX_LINE_BYTES: usize = 64 << 10;

/// A loaded position, with the flags that somebody put on it.
#[derive(Clone, Debug)]
pub struct FlaggedPosition {
    pub position: Position,
    pub flags: BTreeSet<Cell>,
}

/// How the file that a line names is found.
#[derive(Clone, Default)]
pub struct FileFinder {
    pub script_folder: Option<PathBuf>,
    /// Whether a file beside the script wins over one in the current folder.
    pub prefers_script_folder: bool,
    /// Whether a named pipe may be read. At the prompt it may not, as it could block for ever.
    pub takes_pipes: bool,
    /// Whether `-` may be read. It may not when the commands come from standard input.
    pub takes_stdin: bool,
}

impl FileFinder {
    pub fn locate(&self, path: &Path) -> PathBuf {
        let beside = self.script_folder.as_ref().map(|folder| folder.join(path));
        let beside =
            beside.filter(|it| it.exists() && (self.prefers_script_folder || !path.exists()));
        beside.unwrap_or_else(|| path.to_owned())
    }

    fn read(&self, path: &Path) -> std::io::Result<Vec<u8>> {
        if streams::is_standard(path) {
            let mut bytes = Vec::new();
            std::io::stdin().take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
            return Ok(bytes);
        }
        let read = if self.takes_pipes { files::read_start_or_pipe } else { files::read_start };
        read(&self.locate(path), MAX_FILE_BYTES + 1)
    }
}

#[derive(Clone)]
pub enum Source {
    File(PathBuf),
    Text(String),
}

impl Source {
    /// Reads the source, and adds to `reply` how it was interpreted.
    pub fn read(
        &self,
        finder: &FileFinder,
        seed: u64,
        wanted: GridKind,
        legend: &Legend,
        reply: &mut Reply,
    ) -> Result<ParsedFile, Problem> {
        let reading = match self {
            Self::Text(text) => formats::read_as(text.as_bytes(), seed, wanted, legend),
            Self::File(path) if streams::is_standard(path) && !finder.takes_stdin => {
                return Err(Refusal::StdinInUse.into());
            }
            Self::File(path) => {
                let file = UserText::path(path);
                match finder.read(path) {
                    Ok(bytes) if bytes.len() > MAX_FILE_BYTES => {
                        return Err(Refusal::FileTooBig { file }.into());
                    }
                    Ok(bytes) => formats::read_as(&bytes, seed, wanted, legend)
                        .map_err(|error| binary_replay_error(path).unwrap_or(error)),
                    Err(cause) => {
                        let is_absent = matches!(
                            cause.kind(),
                            ErrorKind::NotFound | ErrorKind::InvalidFilename
                        );
                        match read_link(path) {
                            Some(reading) if is_absent => reading,
                            _ => return Err(Refusal::CannotRead { file, cause }.into()),
                        }
                    }
                }
            }
        };
        let file = reading.map_err(|error| self.refusal_with_legends(error, wanted))?;
        if let Some(reading) = Reading::of(&file.warnings) {
            reply.remark("reading", reading);
        }
        Ok(file)
    }

    pub fn name(&self) -> Taken {
        match self {
            Self::File(path) => Taken::File { file: UserText::path(path) },
            Self::Text(_) => Taken::Text,
        }
    }

    /// As [`Self::refusal`], with a command to type for each legend that `error` offers.
    fn refusal_with_legends(&self, error: FileError, wanted: GridKind) -> Problem {
        if error.legends.is_empty() {
            return self.refusal(error);
        }
        let verb = match (self, wanted) {
            (_, GridKind::Position) => Localized("analyze", "分析"),
            (Self::File(_), GridKind::Layout) => Localized("load", "载入"),
            (Self::Text(_), GridKind::Layout) => Localized("board", "摆盘"),
        };
        let source = || match (self, wanted) {
            (Self::File(path), _) => UserText::path(path),
            (Self::Text(text), GridKind::Layout) => UserText::path(text.replace('\n', "/")),
            // The position is pasted again after the command.
            (Self::Text(_), GridKind::Position) => UserText::word(""),
        };
        let command = |legend: &Legend| -> Words {
            Box::new(LegendCommand { verb, legend: legend.clone(), source: source() })
        };
        let commands = Lines(error.legends.iter().map(command).collect());
        Refusal::NeedsLegend { file: self.name(), error: Box::new(error), commands }.into()
    }

    pub fn refusal(&self, error: FileError) -> Problem {
        let file = self.name();
        let error = Box::new(error);
        Problem::from(match error.fault {
            Fault::TooBig => Refusal::BoardInFileTooBig { file, error },
            _ => Refusal::BadFile { file, error },
        })
    }
}

/// Reads `path` as another program's link or board code, if it looks like one.
fn read_link(path: &Path) -> Option<Result<ParsedFile, FileError>> {
    let name = path.to_str()?;
    let board =
        links::read(name).filter(|board| board.is_ok() || name.contains(['=', ':', '#']))?;
    Some(board.map(ParsedFile::from).map_err(FileError::from))
}

/// The error for a binary replay. Some have no signature, so they are known by their extension.
fn binary_replay_error(path: &Path) -> Option<FileError> {
    let extension = path.extension()?;
    let format =
        ["AVF", "RMV", "MVF", "EVF"].into_iter().find(|it| extension.eq_ignore_ascii_case(it))?;
    Some(Fault::BinaryReplay(format).into())
}
