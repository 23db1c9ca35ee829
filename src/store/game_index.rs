//! Indexes of unfinished games: caches of their summaries, so that a list reads no journal.
//!
//! After `mineline index 1`, each line is `ID JOURNAL-BYTES` and then [`Summary::line`]. It holds
//! only while the journal has that length. A later line for a game overrules an earlier one, and a
//! line that cannot be read is skipped.

use super::files;
use super::format::Format;
use super::stored_game::StoredGame;
use crate::save::Summary;
use std::fs;
use std::io;
use std::path::Path;

const INDEX: Format = Format { kind: "index", version: 1 };

/// Each line's game id, with the journal's length and its summary.
pub(super) fn read(path: &Path) -> Vec<(u64, (u64, Summary))> {
    let text = files::read_text(path).unwrap_or_default();
    let entry = |line: &str| {
        let (id, rest) = line.strip_suffix('\n')?.split_once(' ')?;
        let (bytes, summary) = rest.split_once(' ')?;
        let id = u64::from_str_radix(id, 16).ok()?;
        Some((id, (bytes.parse().ok()?, Summary::from_line(summary)?)))
    };
    INDEX.body(&text).unwrap_or_default().split_inclusive('\n').filter_map(entry).collect()
}

pub(super) fn write<'a>(
    path: &Path,
    games: impl IntoIterator<Item = &'a StoredGame>,
) -> io::Result<()> {
    let mut text = INDEX.first_line();
    text.extend(games.into_iter().map(|game| line(game.id, game.bytes, &game.summary)));
    fs::write(path, text)
}

pub(super) fn add(path: &Path, id: u64, bytes: u64, summary: &Summary) -> io::Result<()> {
    let line = line(id, bytes, summary);
    match files::open_lines(path, &INDEX.first_line()) {
        Some(mut file) => files::append_or_undo(&mut file, &line, false),
        None => fs::write(path, INDEX.first_line() + &line),
    }
}

fn line(id: u64, bytes: u64, summary: &Summary) -> String {
    format!("{id:016x} {bytes} {}\n", summary.line())
}
