//! Names that stand for a stream, which is written in place and never replaced as a file is.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(not(unix), allow(dead_code, reason = "only Unix has names for the others"))]
pub enum Stream {
    Stdout,
    Stderr,
    Pipe,
    /// A character device, or an open file that is named by its descriptor. A disk is not one.
    Device,
}

impl Stream {
    /// The stream that `path` names, or `None` for an ordinary file.
    pub fn named(path: &Path) -> Option<Self> {
        if is_standard(path) { Some(Self::Stdout) } else { Self::behind(path) }
    }

    #[cfg(unix)]
    fn behind(path: &Path) -> Option<Self> {
        use std::os::fd::{AsFd, BorrowedFd};
        use std::os::unix::fs::{FileTypeExt, MetadataExt};
        let target = path.metadata().ok()?;
        let is_target = |stream: BorrowedFd<'_>| {
            let open = stream.try_clone_to_owned().and_then(|it| File::from(it).metadata());
            open.is_ok_and(|open| open.dev() == target.dev() && open.ino() == target.ino())
        };
        let is_descriptor = path.starts_with("/dev/fd") || path.starts_with("/proc/self/fd");
        if is_target(io::stdout().as_fd()) {
            Some(Self::Stdout)
        } else if is_target(io::stderr().as_fd()) {
            Some(Self::Stderr)
        } else if target.file_type().is_fifo() {
            Some(Self::Pipe)
        } else if target.file_type().is_char_device() || (is_descriptor && target.is_file()) {
            Some(Self::Device)
        } else {
            None
        }
    }

    #[cfg(not(unix))]
    fn behind(_: &Path) -> Option<Self> {
        None
    }
}

/// Whether `path` is `-`, which stands for standard input or output.
pub fn is_standard(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// Writes to a pipe or a device. For a pipe, this waits until there is a reader.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    File::options().append(true).open(path)?.write_all(bytes)
}
