//! A line of an unwrapped text, and what can be told of it by itself.

use crate::formats::text::{cell_chars, stray_char, tokens};
use crate::formats::{Fault, FileError};
use crate::grid::Size;

/// No board takes more lines, even with rules between its rows.
pub(super) const MAX_LINES: usize = 5 * Size::MAX_SIDE;

#[derive(Clone)]
pub(super) struct Line {
    /// In the file, from 1.
    pub(super) number: usize,
    /// With its spaces, which may be cells.
    pub(super) text: String,
    /// Whether it had a row label or column letters, so that its first number is not a cell.
    pub(super) has_margin: bool,
}

impl Line {
    pub(super) fn new(number: usize, text: &str) -> Self {
        Self { number, text: text.to_owned(), has_margin: false }
    }

    pub(super) fn fault(&self, fault: impl Into<Fault>) -> FileError {
        fault.into().on_line(self.number)
    }

    /// Blames the first character that `is_cell` does not take, or else the whole line.
    pub(super) fn stray(&self, is_cell: impl Fn(char) -> bool) -> FileError {
        self.fault(self.cells().find(|&c| !is_cell(c)).map_or(Fault::DamagedRow, stray_char))
    }

    /// Its characters without the separators.
    pub(super) fn cells(&self) -> impl Iterator<Item = char> {
        cell_chars(&self.text)
    }

    pub(super) fn width(&self) -> usize {
        self.cells().count()
    }

    /// Its width if spaces are cells.
    pub(super) fn length(&self) -> usize {
        self.text.chars().count()
    }

    pub(super) fn is_blank(&self) -> bool {
        self.cells().next().is_none()
    }

    pub(super) fn is_about_as_wide_as(&self, width: usize) -> bool {
        self.width().abs_diff(width) <= (width / 4).max(2)
    }

    /// Whether each cell has a separator on both sides.
    pub(super) fn is_spread(&self) -> bool {
        tokens(&self.text).count() == self.width()
    }

    /// Whether it is a spreadsheet's row that starts or ends with an empty field.
    pub(super) fn has_empty_edge_field(&self) -> bool {
        let fields: Vec<&str> = self.text.split([',', ';']).collect();
        let is_empty = |field: &str| tokens(field).next().is_none();
        // A bar stands for a bracket here, and a comma after a bracket only ends a row of a list.
        fields.len() > self.width()
            && !self.text.contains('|')
            && (is_empty(fields[0]) || is_empty(fields[fields.len() - 1]))
    }

    /// Whether it is like `2024-12-25`.
    pub(super) fn is_date(&self) -> bool {
        let parts: Vec<&str> = self.text.trim().splitn(4, ['-', '/']).collect();
        parts.iter().map(|part| part.len()).eq([4, 2, 2]) && numbers(parts.into_iter()).is_some()
    }

    pub(super) fn repeats_one_symbol(&self) -> bool {
        let first = self.cells().next();
        self.cells().all(|c| Some(c) == first) && self.width() > 1
    }

    /// A line such as `+---+` or `---- Mines ----`, which programs print around a board, or the
    /// fence of a Markdown block.
    pub(super) fn is_rule(&self) -> bool {
        let text = self.text.trim();
        let is_drawn = self.cells().all(|c| "-=+_`—―‾¯".contains(c)) && !self.is_blank();
        let is_heading = text.contains(|c: char| c.is_alphabetic() && !"xXMmFfHh".contains(c))
            && ["---", "==="].iter().any(|end| text.starts_with(end) && text.ends_with(end));
        is_drawn && text.chars().count() > 1 || is_heading
    }

    /// Its numbers, if it has one to three and nothing else.
    pub(super) fn numbers(&self) -> Option<Vec<usize>> {
        numbers(tokens(&self.text))
    }

    /// The numbers of `WIDTHxHEIGHTxMINES`.
    pub(super) fn crossed_numbers(&self) -> Option<[usize; 3]> {
        let joined: String = self.cells().take(100).collect();
        numbers(joined.split(['x', 'X']))?.try_into().ok()
    }

    /// The total in `Mines 10`, as the status line starts, or in `10 mines`.
    pub(super) fn total(&self) -> Option<usize> {
        let start: String = self.text.trim_start().chars().take(100).collect();
        let plain = start.replace([':', '='], " ").to_lowercase();
        let is_name = |word| matches!(word, "mines" | "mine" | "雷" | "雷数");
        let is_cell = |word: &str| word.chars().all(|c| c.is_ascii_digit() || ".雷".contains(c));
        match tokens(&plain).take(3).collect::<Vec<_>>()[..] {
            [_, _, "left" | "remaining"] => None,
            ["雷", _, third] if is_cell(third) => None,
            [name, number, ..] if is_name(name) => number.parse().ok(),
            ["total", name, number] if is_name(name) => number.parse().ok(),
            [number, name] if is_name(name) => number.parse().ok(),
            _ => None,
        }
    }
}

fn numbers<'a>(words: impl Iterator<Item = &'a str>) -> Option<Vec<usize>> {
    let number = |digits: &str| {
        let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        is_number.then(|| digits.parse().unwrap_or(usize::MAX))
    };
    let numbers: Vec<usize> = words.take(4).map(number).collect::<Option<_>>()?;
    (1..=3).contains(&numbers.len()).then_some(numbers)
}
