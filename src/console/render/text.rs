//! A reply as text.

use super::board::board;
use super::links;
use super::style::Style;
use crate::console::probe::is_dumb_terminal;
use crate::console::reply::{Part, Reply};
use crate::console::words::Note;

/// The whole of a reply.
pub fn text(reply: &Reply, style: Style) -> String {
    reply.parts.iter().map(|part| part_text(part, style)).collect()
}

/// What `--quiet` prints of a reply.
pub fn quiet_text(reply: &Reply, style: Style) -> String {
    let is_wanted = |part: &&Part| match part {
        Part::Seed(_) => true,
        Part::Aside(_) => false,
        _ => reply.is_asked,
    };
    reply.parts.iter().filter(is_wanted).map(|part| part_text(part, style)).collect()
}

pub fn part_text(part: &Part, style: Style) -> String {
    match part {
        Part::Words(words)
        | Part::Status(words)
        | Part::Aside(words)
        | Part::Remark(_, words)
        | Part::Step(words, _) => style.words(words),
        Part::Choices(words) | Part::NextGame(words) => {
            style.words(&links::shown(&words.say(style.voice)))
        }
        Part::Board(view) | Part::Grid(view) => board(view, style),
        &Part::Seed(seed) => style.words(&Note::Seed { seed }),
        Part::Unwrapped(line) => format!("{line}\n"),
        Part::Clear if !style.is_terminal || style.reader => String::new(),
        Part::Clear if is_dumb_terminal() => "\n".repeat(style.screen.height),
        Part::Clear => "\x1b[H\x1b[2J".to_owned(),
        Part::Field(_) | Part::RowsToExpect(_) => String::new(),
    }
}
