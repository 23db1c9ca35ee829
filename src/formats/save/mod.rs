//! Saves, and the journals of unfinished games. Both are a header and then one event to a line.
//!
//! A save is written whole and ends with a checksum. A journal grows a line at a time, so it has
//! no end marker, and its own first line keeps a truncated save from passing for one. Only the
//! header differs between games: a heading, the seed, and then the layout or the deal.
#![allow(missing_docs, reason = "it serves the program alone")]

pub mod army;
mod events;
mod file_type;
mod metadata;
pub mod mines;
mod reader;
mod summary;
mod writer;

pub use metadata::{DailySeed, Metadata, Origin, Tag};
pub use reader::{Reader, Save};
pub use summary::{Stage, Summary};
pub use writer::{Header, tag_line, write, write_journal, write_unsaved};
