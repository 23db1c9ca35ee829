//! Parses a line into what it asks for. Parsing changes nothing, so the preview does it at every key.

use super::menu;
use super::table::{NAMES, entries, find};
use crate::console::args::{Args, ParsePurpose, folded, near_names};
use crate::console::command::{Command, CommandSpec, LineAction, Parsed, Question};
use crate::console::game::Board;
use crate::console::registry;
use crate::console::settings::Settings;
use crate::console::view::TypedCells;
use crate::console::words::{CELL_USAGE, Problem, Refusal, TypedCell, UserText};
use mineline::Size;
use mineline::formats::text::fold;

/// What the meaning of a line depends on.
pub(super) struct Situation<'a> {
    pub(super) board: Option<&'a dyn Board>,
    pub(super) question: Option<&'static Question>,
    /// Whether a lone number is a menu choice.
    pub(super) has_menu: bool,
    pub(super) settings: &'a Settings,
    pub(super) purpose: ParsePurpose,
}

pub(super) struct ParsedLine {
    pub(super) action: Result<LineAction, Problem>,
    /// The command that the line names, if it names one.
    pub(super) entry: Option<&'static CommandSpec>,
    /// Whether it was meant to start a game.
    pub(super) is_start: bool,
    pub(super) typed_cells: TypedCells,
}

impl ParsedLine {
    /// A line that names no command and no cell.
    pub(super) fn of(action: Result<LineAction, Problem>) -> Self {
        Self { action, entry: None, is_start: false, typed_cells: TypedCells::default() }
    }
}

/// Whether a line is nothing but spaces and a comment.
pub fn is_blank(line: &str) -> bool {
    line.chars().map(fold).find(|&c| c != ' ').is_none_or(|c| c == '#')
}

pub(super) fn parse_line(line: &str, at: &Situation<'_>) -> ParsedLine {
    if let Some(choice) = menu::by_name(line) {
        return ParsedLine::of(Ok(choice));
    }
    let size = at.board.map_or(at.settings.again.size(), |board| board.size());
    let unnamed = || {
        Args::new(line, at.question.map_or(CELL_USAGE, |it| it.usage))
            .on_board(size)
            .among(&NAMES)
            .for_purpose(at.purpose)
    };
    let answer = |question: &Question, args: &mut Args<'_>| {
        (question.read)(args, at.settings).and_then(|command| args.finish(LineAction::Run(command)))
    };
    let named = split_name(line.trim_start_matches(|c| fold(c) == ' '));
    // The setting `no-guess` only starts as the command `no` does.
    if let Some((entry, rest)) = named
        && !(entry.is_named("no") && rest.starts_with('-'))
    {
        let mut args = Args::new(rest, entry.usage)
            .knowing(entry.extras.keywords)
            .on_board(size)
            .among(&NAMES)
            .for_purpose(at.purpose);
        let command = parse_named(entry, rest, &mut args, at.board);
        let is_start = entry.extras.starts_game && !matches!(command, Ok(Command::InGame(_)));
        // An answer may start as a command does, like `auto-chord on`.
        let action = command.map(LineAction::Run).or_else(|problem| {
            at.question.and_then(|it| answer(it, &mut unnamed()).ok()).ok_or(problem)
        });
        return ParsedLine { action, entry: Some(entry), is_start, typed_cells: args.typed_cells };
    }
    let mut args = unnamed();
    let word = args.peek().unwrap_or_default().trim_start_matches('-');
    let is_numeric = word.starts_with(|c: char| c.is_ascii_digit());
    let mut is_start = false;
    let action = if args.is_garbled() {
        Err(Refusal::BadEncoding.into())
    } else if args.words_left() == 1 && args.take("0") {
        Ok(LineAction::Run(Command::Quit))
    } else if let Some(question) = at.question {
        is_start = question.starts_game;
        answer(question, &mut args)
    } else if is_numeric {
        parse_numbers(&mut args, size, at)
    } else {
        let word = first_word(line);
        // A typo in a command that starts a game must not leave a script playing another board.
        is_start = resembling(&word).first().is_some_and(|(_, meant)| meant.extras.starts_game);
        Err(Refusal::Unknown { word: UserText::word(&word) }.into())
    };
    ParsedLine { action, entry: None, is_start, typed_cells: args.typed_cells }
}

fn parse_named(
    entry: &CommandSpec,
    rest: &str,
    args: &mut Args<'_>,
    board: Option<&dyn Board>,
) -> Parsed {
    let was_garbled = args.is_garbled();
    let command = match board.and_then(|board| board.parse_alias(entry.names[0], args)) {
        Some(alias) => alias.map(Command::InGame),
        None => (entry.parse)(args),
    };
    let command = command.and_then(|command| args.finish(command));
    // A file name may be followed by a garbled comment, and `Args::file` has seen to that.
    if was_garbled && (command.is_err() || !entry.takes_file()) {
        Err(Refusal::BadEncoding.into())
    } else if rest.starts_with(|c| fold(c) == '#') {
        // `#` makes a comment only after a space, so here it is part of the name or a stray word.
        Err(args.unexpected("#"))
    } else {
        command
    }
}

/// A move, or a lone number.
fn parse_numbers(
    args: &mut Args<'_>,
    size: Size,
    at: &Situation<'_>,
) -> Result<LineAction, Problem> {
    if args.words_left() > 1 || args.is_at_letters() {
        let command = match at.board {
            Some(board) => board.parse_numbers(args),
            None => registry::read_numbers(args),
        };
        return Ok(LineAction::Run(Command::InGame(command?)));
    }
    let word = UserText::word(args.peek().unwrap_or_default());
    let number = args.number()?;
    if at.has_menu {
        return Ok(menu::choice(number, word)?);
    }
    let cell = args.run_together(number);
    args.typed_cells.row = Some(number).filter(|&row| cell.is_none() || row <= size.rows());
    Err(Problem::from(match cell {
        Some(cell) => Refusal::RunTogether { number, cell: TypedCell(cell) },
        None if (1..=menu::LAST).contains(&number) => {
            Refusal::LoneChoice { word, example: TypedCell::example(3) }
        }
        None => Refusal::LoneNumber { example: TypedCell::example(3) },
    }))
}

fn is_name_char(c: char) -> bool {
    matches!(fold(c), 'a'..='z' | 'A'..='Z' | '!')
}

/// The entry whose name starts `line`, and the rest of the line. A Chinese name needs no space
/// after it, so the longest one wins.
fn split_name(line: &str) -> Option<(&'static CommandSpec, &str)> {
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
    let starts = |entry: &'static CommandSpec, name: &str| {
        let end = line.char_indices().nth(name.chars().count()).map_or(line.len(), |(end, _)| end);
        same(&line[..end], name).then(|| (entry, &line[end..]))
    };
    let matches = entries().flat_map(|entry| {
        entry
            .chinese
            .iter()
            .chain(entry.names)
            .chain(&entry.extras.misread_gbk)
            .filter_map(move |name| starts(entry, name))
    });
    matches.min_by_key(|(_, rest)| rest.len())
}

pub(super) fn first_word(line: &str) -> String {
    folded(line).split_whitespace().next().unwrap_or_default().to_ascii_lowercase()
}

/// The names of which `word` could be a misspelling, the closest first, each with its command.
pub(super) fn resembling(word: &str) -> Vec<(&'static str, &'static CommandSpec)> {
    let letters = word.split(|c: char| c.is_ascii_digit()).next().unwrap_or_default();
    let names = entries().flat_map(|entry| entry.names.iter().chain(entry.chinese));
    let near = near_names(letters, names.copied());
    near.into_iter().filter_map(|name| Some((name, find(name)?))).collect()
}
