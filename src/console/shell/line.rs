//! Finds the command that a line starts with.

use super::table::entries;
use crate::console::args::{Args, nearest, normalized};
use crate::console::command::{Command, Entry, Parsed};
use crate::console::midend::Game;
use crate::console::words::{Refusal, Typed};
use mineline::formats::text::fold;

/// Whether a line is nothing but spaces and a comment.
pub fn is_blank(line: &str) -> bool {
    line.chars().map(fold).find(|&c| c != ' ').is_none_or(|c| c == '#')
}

/// The entry that names a line's command, and what the rest of the line makes of it. `None` for
/// numbers, the answer to a question, or a mistake.
pub(super) fn parse(line: &str, game: Option<&dyn Game>) -> Option<(&'static Entry, Parsed)> {
    let (entry, rest) = split_name(line.trim_start_matches(|c| fold(c) == ' '))?;
    let mut args = Args::new(rest, entry.usage).knowing(entry.more.keywords);
    let was_garbled = args.is_garbled();
    let command = match game.and_then(|game| game.borrow(entry.names[0], &mut args)) {
        Some(borrowed) => borrowed.map(Command::InGame),
        None => (entry.parse)(&mut args),
    };
    let command = command.and_then(|command| args.finish(command));
    // A file name may be followed by a garbled comment, and `Args::file` has seen to that.
    let parsed = if was_garbled && (command.is_err() || !entry.takes_file()) {
        Err(Refusal::BadEncoding.into())
    } else if rest.starts_with(|c| fold(c) == '#') {
        // `#` makes a comment only after a space, so here it is part of the name or a stray word.
        Err(args.unexpected("#"))
    } else {
        command
    };
    Some((entry, parsed))
}

fn is_name_char(c: char) -> bool {
    matches!(fold(c), 'a'..='z' | 'A'..='Z' | '!')
}

/// The entry whose name starts `line`, and the rest of the line. A Chinese name needs no space
/// after it, so the longest one wins.
fn split_name(line: &str) -> Option<(&'static Entry, &str)> {
    let (word, rest) = line.split_at(line.find(|c| !is_name_char(c)).unwrap_or(line.len()));
    let same = |typed: &str, name: &str| {
        typed.chars().map(|c| fold(c).to_ascii_lowercase()).eq(name.chars())
    };
    if !word.is_empty() {
        let entry = entries().find(|entry| entry.names.iter().any(|name| same(word, name)))?;
        return Some((entry, rest));
    }
    if line.starts_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let starts = |entry: &'static Entry, name: &str| {
        let end = line.char_indices().nth(name.chars().count()).map_or(line.len(), |(end, _)| end);
        same(&line[..end], name).then(|| (entry, &line[end..]))
    };
    let matches = entries().flat_map(|entry| {
        entry.chinese.iter().chain(entry.names).filter_map(move |name| starts(entry, name))
    });
    matches.min_by_key(|(_, rest)| rest.len())
}

/// What is wrong with a line that is no command, no number and no answer.
pub(super) fn unknown(line: &str) -> Refusal {
    let normal = normalized(line);
    let word = normal.split_whitespace().next().unwrap_or_default();
    let letters = word.split(|c: char| c.is_ascii_digit()).next().unwrap_or_default();
    let names = entries().flat_map(|entry| entry.names.iter().chain(entry.chinese));
    match nearest(letters, names.copied()) {
        Some(nearest) => Refusal::Misspelt { word: Typed::word(word), nearest },
        None => Refusal::Unknown { word: Typed::word(word) },
    }
}
