//! A row of the table of commands, and what its handler is given.

use super::Shell;
use super::plan::PlanResult;
use crate::console::args::Args;
use crate::console::reply::Reply;
use crate::console::words::Localized;

/// From this one row come parsing, aliases, `help`, the man page and Tab completion.
pub struct Command {
    /// The name, and then its aliases.
    pub names: &'static [&'static str],
    pub chinese: &'static [&'static str],
    pub usage: Localized,
    pub about: Localized,
    pub(super) handler: fn(&mut Request<'_>) -> PlanResult,
    pub takes: Takes,
    /// The words that may follow the name, for Tab and for a misspelling.
    pub(super) keywords: &'static str,
    /// The one game that has this command, if the other has not.
    pub(super) only_in: Option<GameKind>,
    /// Whether the command is there to start a game.
    pub(super) starts_game: bool,
}

/// What follows a command's name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Takes {
    Cells,
    File,
    Other,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum GameKind {
    Mines,
    Army,
}

impl Command {
    /// The fields that a row need not give.
    pub(super) const DEFAULTS: Self = Self {
        names: &[],
        chinese: &[],
        usage: Localized("", ""),
        about: Localized("", ""),
        handler: |request| Err(request.args.unexpected("")),
        takes: Takes::Other,
        keywords: "",
        only_in: None,
        starts_game: false,
    };

    pub(super) fn is_named(&self, name: &str) -> bool {
        self.names.contains(&name) || self.chinese.contains(&name)
    }
}

/// A line that is being checked.
pub(super) struct Request<'a> {
    pub(super) shell: &'a Shell,
    pub(super) args: Args<'a>,
    /// The start of the answer. It is shown only if the plan is carried out.
    pub(super) reply: Reply,
    /// Whether the line was meant to start a game.
    pub(super) starts_game: bool,
    pub(super) rows: Rows<'a>,
    /// How many `expect error` the line is inside.
    pub(super) depth: usize,
}

/// The rows below a line.
#[derive(Clone, Copy)]
pub(super) enum Rows<'a> {
    /// They have not been read, and nobody has asked for them.
    Unread,
    /// The line's handler has asked for them, so it will be checked again once they are read.
    Wanted,
    Read(&'a str),
}

/// Declares rows: `[NAMES] [CHINESE NAMES] { OTHER FIELDS } => HANDLER`, and then the usage and the
/// help, each in both languages.
macro_rules! commands {
    ($($names:tt $chinese:tt $({ $($field:ident: $value:expr),+ })? => $handler:expr,
        $usage_en:literal, $usage_zh:literal, $about_en:literal, $about_zh:literal;)+) => {
        pub(super) static COMMANDS: &[$crate::console::shell::request::Command] = {
            #[allow(unused_imports, reason = "they are there for the rows that need them")]
            use $crate::console::shell::request::{Command, GameKind::*, Takes::*};
            use $crate::console::words::Localized;
            &[$(Command {
                names: &$names,
                chinese: &$chinese,
                usage: Localized($usage_en, $usage_zh),
                about: Localized($about_en, $about_zh),
                handler: $handler,
                $($($field: $value,)+)?
                ..Command::DEFAULTS
            }),+]
        };
    };
}

/// Tells `# a remark` from the row `# 1 . # a remark`. Spaced cells are single symbols, so a word
/// that comes before any second `#` is no cell.
pub(super) fn is_comment(text: &str) -> bool {
    let Some(rest) = text.trim_start().strip_prefix("# ") else { return false };
    let is_word = |word: &str| word.chars().filter(|c| c.is_alphabetic()).count() > 1;
    rest.split(['#', '/']).take(1).flat_map(|it| it.split([' ', ',', ';'])).any(is_word)
}
