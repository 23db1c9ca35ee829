//! The first line of each stored file: `mineline KIND VERSION`.
//!
//! Every version up to the current one is read, and the current one is written.

use mineline::formats::Fault;

/// A kind of file, and its current version.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Format {
    pub(super) kind: &'static str,
    pub(super) version: u64,
}

impl Format {
    pub(super) fn first_line(self) -> String {
        format!("mineline {} {}\n", self.kind, self.version)
    }

    /// Checks the first line of a file, and gives what follows it.
    pub(super) fn body(self, text: &str) -> Result<&str, Fault> {
        let text = text.trim_start();
        let (first, body) = text.split_once('\n').unwrap_or((text, ""));
        let version = first.trim_end().strip_prefix(&format!("mineline {} ", self.kind));
        match version.and_then(|version| version.parse().ok()) {
            Some(newer) if newer > self.version => Err(Fault::NewerVersion(newer)),
            Some(1..) => Ok(body),
            _ => Err(Fault::Edited),
        }
    }
}

/// The format of a [list](super::lists).
#[derive(Clone, Copy, Debug)]
pub(super) struct List {
    pub(super) format: Format,
    /// A line that fails this test makes the file a damaged one.
    pub(super) is_entry: fn(&str) -> bool,
}
