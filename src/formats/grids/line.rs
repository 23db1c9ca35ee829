//! A line of text, and what can be told of it by itself.

use crate::formats::text::{cell_chars, tokens};
use crate::formats::{Fault, FileError};

/// What rules are drawn with. All line drawing that is not upright has become `═`.
pub(super) const STROKES: &str = "-=+_:~—―‾¯═";

#[derive(Clone)]
pub(super) struct Line {
    /// In the file, from 1.
    pub(super) number: usize,
    pub(super) text: String,
    /// Whether it is known to be a row, however much it looks like a rule.
    pub(super) is_row: bool,
}

impl Line {
    pub(super) fn new(number: usize, text: &str) -> Self {
        Self { number, text: text.to_owned(), is_row: false }
    }

    pub(super) fn fault(&self, fault: impl Into<Fault>) -> FileError {
        fault.into().on_line(self.number)
    }

    /// Its characters without the separators.
    pub(super) fn symbols(&self) -> impl Iterator<Item = char> {
        cell_chars(&self.text)
    }

    pub(super) fn width(&self) -> usize {
        self.symbols().count()
    }

    pub(super) fn is_blank(&self) -> bool {
        self.symbols().next().is_none()
    }

    /// Whether it has several symbols, with separators between all of them.
    pub(super) fn is_separated(&self) -> bool {
        tokens(&self.text).all(|token| token.chars().count() == 1) && self.width() > 1
    }

    /// The symbol that it repeats, if it has no other.
    pub(super) fn only_symbol(&self) -> Option<char> {
        self.symbols().next().filter(|&first| self.symbols().all(|c| c == first))
    }

    /// Whether it could be a drawn rule such as `+---+`.
    pub(super) fn is_drawn(&self) -> bool {
        !self.is_row
            && !self.is_blank()
            && self.symbols().all(|c| STROKES.contains(c))
            && (self.only_symbol().is_some() || !self.is_separated())
    }

    /// Whether it is neither blank nor drawn.
    pub(super) fn is_filled(&self) -> bool {
        !self.is_blank() && !self.is_drawn()
    }

    /// Its numbers, if it has nothing else.
    pub(super) fn numbers(&self) -> Option<Vec<usize>> {
        tokens(&self.text).map(number).collect()
    }

    /// The numbers of a line such as `9x9x10`.
    pub(super) fn crossed_numbers(&self) -> Option<Vec<usize>> {
        let joined: String = self.symbols().take(30).collect();
        joined
            .split(['x', 'X'])
            .map(number)
            .collect::<Option<_>>()
            .filter(|it: &Vec<_>| it.len() > 1)
    }

    /// The total in `Mines 10`, as the status line starts, or in `10 mines`.
    pub(super) fn total(&self) -> Option<usize> {
        let start: String = self.text.trim_start().chars().take(100).collect();
        let plain = start.replace([':', '='], " ").to_lowercase();
        let is_name = |word| matches!(word, "mines" | "mine" | "雷数");
        match tokens(&plain).take(4).collect::<Vec<_>>()[..] {
            [_, _, "left" | "remaining", ..] => None,
            ["雷", total] | ["雷", total, "旗", _] => number(total),
            ["total", name, total, ..] | [name, total, ..] if is_name(name) => number(total),
            [total, name] if is_name(name) => number(total),
            _ => None,
        }
    }
}

pub(super) fn number(digits: &str) -> Option<usize> {
    digits.parse().ok().filter(|_| !digits.starts_with('+'))
}
