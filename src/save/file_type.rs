//! What tells a save from a journal: the first line, and a save's checksum.

use mineline::formats::Fault;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct FileType {
    name: &'static str,
    /// The version that is written. Every version up to it is read.
    version: u64,
}

pub(super) const SAVE: FileType = FileType { name: "save", version: 3 };
pub(super) const JOURNAL: FileType = FileType { name: "journal", version: 4 };

impl FileType {
    pub(super) fn first_line(self) -> String {
        format!("mineline {} {}\n", self.name, self.version)
    }

    pub(super) fn is_named_by(self, line: &str) -> bool {
        line.split_ascii_whitespace().take(2).eq(["mineline", self.name])
    }

    /// Checks that this release can read a file with this first line.
    pub(super) fn check(self, line: &str) -> Result<(), Fault> {
        let version = line.split_ascii_whitespace().nth(2).and_then(|word| word.parse().ok());
        let version = if self.is_named_by(line) { version } else { None };
        match version {
            Some(newer) if newer > self.version => Err(Fault::NewerVersion(newer)),
            Some(1..) => Ok(()),
            _ => Err(Fault::Expected("mineline save VERSION")),
        }
    }
}

/// Spacing and line ends do not count, so that a save survives an editor or an e-mail.
pub(super) fn end_line<'a>(body: impl Iterator<Item = &'a str>) -> String {
    let words = body.flat_map(str::split_ascii_whitespace);
    let bytes = words.flat_map(|word| word.bytes().chain([b' ']));
    format!("end {:08x}\n", mineline::formats::checksum(bytes))
}

/// A journal without its last line if that has no line end, as after an interrupted write.
pub(super) fn whole_lines(bytes: &[u8]) -> &[u8] {
    &bytes[..bytes.iter().rposition(|&byte| byte == b'\n').map_or(0, |last| last + 1)]
}
