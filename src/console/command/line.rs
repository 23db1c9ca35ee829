//! Finds the command that a line starts with.

use super::Command;
use super::args::{Args, normalized};
use super::spelling::nearest;
use super::table::{Entry, TABLE};
use crate::console::words::{Both, Problem, Typed};
use mineline::formats::text::fold;

pub enum Line<'a> {
    /// A line that starts with a command's name, and what its arguments make of it.
    Command(&'static Entry, Result<Command, Problem>),
    /// One that does not: numbers, the answer to a question, or a mistake.
    Bare(Args<'a>),
}

/// Whether a line is nothing but spaces and a comment.
pub fn is_blank(line: &str) -> bool {
    line.chars().map(fold).find(|&c| c != ' ').is_none_or(|c| c == '#')
}

pub fn parse(line: &str) -> Line<'_> {
    let line = line.trim_start_matches(|c| fold(c) == ' ');
    let Some((entry, rest)) = split_name(line) else {
        return Line::Bare(Args::new(line, Both("ROW COL", "行 列")));
    };
    let mut args = Args::new(rest, entry.usage).knowing(entry.keywords);
    let was_garbled = args.is_garbled();
    let command = (entry.parse)(&mut args).and_then(|command| args.finish(command));
    let hides_garbage = matches!(command, Ok(Command::Help(_) | Command::PlayCode(_)));
    // `#` makes a comment only after a space, so here it is part of the name or a stray word.
    let is_glued = rest.starts_with(|c| fold(c) == '#');
    Line::Command(
        entry,
        match command {
            _ if was_garbled && (command.is_err() || hides_garbage) => Err(Problem::BadEncoding),
            _ if is_glued => Err(args.unexpected("#")),
            command => command,
        },
    )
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
        return Some((
            TABLE.iter().find(|entry| entry.names.iter().any(|name| same(word, name)))?,
            rest,
        ));
    }
    if line.starts_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let starts = |entry: &'static Entry, name: &str| {
        let end = line.char_indices().nth(name.chars().count()).map_or(line.len(), |(end, _)| end);
        same(&line[..end], name).then(|| (entry, &line[end..]))
    };
    let matches = TABLE.iter().flat_map(|entry| {
        entry.chinese.iter().chain(entry.names).filter_map(move |name| starts(entry, name))
    });
    matches.min_by_key(|(_, rest)| rest.len())
}

impl Line<'_> {
    /// The problem with a bare line that is no number and no answer.
    pub fn unknown(line: &str) -> Problem {
        let normal = normalized(line);
        let word = normal.split_whitespace().next().unwrap_or_default();
        let letters = word.split(|c: char| c.is_ascii_digit()).next().unwrap_or_default();
        let names = TABLE.iter().flat_map(|entry| entry.names.iter().chain(entry.chinese));
        match nearest(letters, names.copied()) {
            Some(nearest) => Problem::Misspelt { word: Typed::word(word), nearest },
            None => Problem::Unknown { word: Typed::word(word) },
        }
    }
}
