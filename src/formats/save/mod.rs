//! Saves, and the journals of unfinished games. Both are a start and then one event to a line.
//!
//! A save is written whole and ends with a checksum. A journal grows a line at a time, so it has
//! no end marker, and its own first line keeps a truncated save from passing for one.

mod notation;
mod reader;
mod writer;

pub use notation::Notation;
pub use reader::{is_replaceable, read_journal};
pub(super) use reader::{read, resembles};
pub use writer::{Event, write, write_event, write_journal};

const VERSION: u64 = 1;
const SAVE: &str = "save";
const JOURNAL: &str = "journal";

/// Spacing and line ends do not count, so that a save survives an editor or an e-mail.
fn checksum<'a>(lines: impl Iterator<Item = &'a str>) -> u32 {
    let words = lines.flat_map(str::split_ascii_whitespace);
    super::checksum(words.flat_map(|word| word.bytes().chain([b' '])))
}
