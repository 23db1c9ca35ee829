//! The table of commands, with a file for each heading of `help all`. A command is a row and a
//! handler, which reads the words after the name and returns a plan or a refusal.

mod army;
mod clauses;
mod coach;
mod files;
mod game;
mod help;
mod learn;
mod listen;
mod other;
mod play;
mod scripts;
mod see;
mod slips;

pub(super) use army::answer_players;
pub(super) use files::load_source;
pub(super) use game::start_mines;
pub(super) use other::set_to;
pub(super) use play::bare_cells;

use super::request::{Command, GameKind};
use crate::console::args::{is_blank, near_names};
use crate::console::session::Current;
use crate::console::settings::screen;
use crate::console::words::{HelpNote, vocabulary};
use mineline::formats::text::fold;

static GROUPS: [(HelpNote, &[Command]); 10] = [
    (HelpNote::Army, army::COMMANDS),
    (HelpNote::Play, play::COMMANDS),
    (HelpNote::Game, game::COMMANDS),
    (HelpNote::See, see::COMMANDS),
    (HelpNote::Coach, coach::COMMANDS),
    (HelpNote::Learn, learn::COMMANDS),
    (HelpNote::Listen, listen::COMMANDS),
    (HelpNote::Files, files::COMMANDS),
    (HelpNote::Scripts, scripts::COMMANDS),
    (HelpNote::Other, other::COMMANDS),
];

pub fn all() -> impl Iterator<Item = &'static Command> {
    GROUPS.iter().flat_map(|(_, commands)| *commands)
}

/// The command with this name or alias, in either language.
pub fn find(name: &str) -> Option<&'static Command> {
    all().find(|command| command.is_named(name))
}

/// Whether `game` has the command. With no game, that is Minesweeper, which a move would start.
pub(super) fn suits(command: &Command, game: Option<&Current>) -> bool {
    let kind = if let Some(Current::Army(_)) = game { GameKind::Army } else { GameKind::Mines };
    command.only_in.is_none_or(|only| only == kind)
}

/// The command whose name starts `line`, and the rest of the line. A Chinese name needs no space
/// after it, so the longest one wins.
pub(super) fn split_name(line: &str) -> Option<(&'static Command, &str)> {
    let lowercase = |c| fold(c).to_ascii_lowercase();
    let word: String =
        line.chars().map(lowercase).take_while(|&c| matches!(c, 'a'..='z' | '!')).collect();
    let after = |count| &line[line.char_indices().nth(count).map_or(line.len(), |(at, _)| at)..];
    if !word.is_empty() {
        let rest = after(word.len());
        // The setting `no-guess` only starts as the command `no` does.
        return Some((find(&word).filter(|_| word != "no" || !rest.starts_with('-'))?, rest));
    } else if line.starts_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let names = all().flat_map(|command| {
        command.chinese.iter().chain(command.names).map(move |name| (command, name))
    });
    let starts =
        |name: &str| line.chars().map(lowercase).take(name.chars().count()).eq(name.chars());
    let (command, name) =
        names.filter(|(_, name)| starts(name)).max_by_key(|(_, name)| name.len())?;
    Some((command, after(name.chars().count())))
}

/// The command that is surely the first word of a line from a file. A shorter name, such as `f`,
/// could be a cell.
pub(super) fn starts_line(line: &str) -> Option<&'static Command> {
    let line = line.trim_start_matches(|c| matches!(fold(c), ' ' | '"'));
    // Most lines of a board fail this test, which is far quicker than looking for every name.
    line.chars().next().filter(|c| c.is_alphabetic())?;
    let (command, rest) = split_name(line)?;
    let is_whole_word =
        rest.chars().next().is_none_or(|c| matches!(fold(c), ' ' | ',' | ';' | '"' | '0'..='9'));
    (is_whole_word && line.len() - rest.len() >= 3).then_some(command)
}

/// Whether a text has an `expect`, or starts with a command after any comments and numbers.
pub fn is_script(text: &str) -> bool {
    let is_numbers =
        |line: &str| line.chars().all(|c| matches!(fold(c), ' ' | ',' | ';' | '0'..='9'));
    let first = text.lines().find(|line| !is_blank(line) && !is_numbers(line));
    // A file for `load` may start with either of these.
    first.and_then(starts_line).is_some_and(|it| !it.is_named("army") && !it.is_named("code"))
        || has_expect(text)
}

fn has_expect(text: &str) -> bool {
    text.lines().filter_map(starts_line).any(|command| command.is_named("expect"))
}

/// The names of which `word` could be a misspelling, the closest first, each with its command.
pub(super) fn resembling(word: &str) -> Vec<(&'static str, &'static Command)> {
    let letters = word.split(|c: char| c.is_ascii_digit()).next().unwrap_or_default();
    let names = all().flat_map(|command| command.names.iter().chain(command.chinese));
    let near = near_names(letters, names.copied());
    near.into_iter().filter_map(|name| Some((name, find(name)?))).collect()
}

/// The words that may follow `before` on a line.
pub fn completions(before: &[&str]) -> Vec<&'static str> {
    let names = || all().map(|command| command.names[0]);
    let Some((first, rest)) = before.split_first() else {
        return names().chain(all().map(|command| command.chinese[0])).collect();
    };
    let Some(command) = find(first) else { return Vec::new() };
    let rest: Vec<&str> = rest.iter().map(|word| vocabulary::english(word)).collect();
    let words: Vec<&str> = match (command.names[0], &rest[..]) {
        ("help", []) => {
            names().chain(help::guides().map(|&(topic, _)| topic)).chain(["all"]).collect()
        }
        ("set", []) => screen::completions(None),
        ("set", [name]) | ("new", [.., name @ ("first" | "win" | "guesses")]) => {
            screen::completions(Some(name))
        }
        _ => command.keywords.split_whitespace().collect(),
    };
    let in_chinese = |word| match (vocabulary::spellings(word), find(word)) {
        (_, Some(topic)) if command.is_named("help") => topic.chinese[0],
        (spellings, _) => spellings.first().unwrap_or(&word),
    };
    if first.is_ascii() { words } else { words.into_iter().map(in_chinese).collect() }
}
