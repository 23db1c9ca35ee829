//! A text with its wrappings taken off, so that a cell is one character and a row is one line.
//! The wrappings are colours, chat markup, brackets, lists and column letters.

use super::symbols::{self, Meaning};
use super::text::{Text, cell_chars, tokens};
use super::titles::is_rule;
use super::{Fault, FileError};
use crate::grid::Size;

/// No board takes more lines, even with blank ones between its rows.
const MOST_LINES: usize = 5 * Size::MAX_SIDE;

#[rustfmt::skip]
const CHAT_NAMES: [(&str, &str); 17] = [
    (":zero:", "0"), (":one:", "1"), (":two:", "2"), (":three:", "3"), (":four:", "4"),
    (":five:", "5"), (":six:", "6"), (":seven:", "7"), (":eight:", "8"),
    (":bomb:", "💣"), (":boom:", "💥"), (":triangular_flag_on_post:", "🚩"),
    (":white_large_square:", "⬜"), (":black_large_square:", "⬛"), (":blue_square:", "🟦"),
    (">!", "|"), ("!<", "|"),
];

#[derive(Clone)]
pub(super) struct SheetLine {
    /// In the file, from 1.
    pub(super) number: usize,
    /// With its spaces, which may be cells.
    pub(super) text: String,
}

impl SheetLine {
    pub(super) fn fault(&self, fault: impl Into<Fault>) -> FileError {
        FileError { line: Some(self.number), fault: fault.into() }
    }

    pub(super) fn with(&self, text: String) -> Self {
        Self { number: self.number, text }
    }

    pub(super) fn width(&self) -> usize {
        cell_chars(&self.text).count()
    }

    pub(super) fn is_blank(&self) -> bool {
        cell_chars(&self.text).next().is_none()
    }

    pub(super) fn is_row(&self) -> bool {
        symbols::is_row(&self.text)
    }
}

/// The lines of `text` without their wrappings, or none if there are too many for one board.
pub(super) fn lines(text: &Text) -> Result<Vec<SheetLine>, FileError> {
    if text.whole().split('\n').nth(MOST_LINES).is_some() {
        return Ok(Vec::new());
    }
    let mut plain = without_colours(text.whole()).replace(['\u{FE0E}', '\u{FE0F}', '\u{20E3}'], "");
    for (name, symbol) in CHAT_NAMES {
        if plain.contains(name) {
            plain = plain.replace(name, symbol);
        }
    }
    if let Some(start) = list_start(&plain) {
        return list_rows(&plain, start);
    }
    let plain = without_fences(&plain);
    let unbracketed = |(number, line): (usize, &str)| {
        // mineline's preview marks the row that is being typed, as in `>3`.
        let is_marked = |rest: &&str| rest.starts_with(|c: char| c.is_ascii_digit());
        let line = line.trim_start().strip_prefix('>').filter(is_marked).unwrap_or(line);
        SheetLine { number, text: line.replace(['(', ')', '[', ']', '{', '}', '\''], "|") }
    };
    let mut lines: Vec<SheetLine> = (1..).zip(plain.split('\n')).map(unbracketed).collect();
    number_the_letters(&mut lines);
    Ok(lines)
}

fn without_colours(text: &str) -> String {
    let mut pieces = text.split("\x1b[");
    let first = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(first, |plain, piece| {
        let rest = piece.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';');
        plain + rest.strip_prefix('m').unwrap_or(rest)
    })
}

/// Takes off a box around the grid, and writes a 0 for a space that has a fence on each side.
fn without_fences(text: &str) -> String {
    let is_fenced = |line: &str| {
        line.ends_with('|') && line.chars().enumerate().all(|(at, c)| (c == '|') == (at % 2 == 0))
    };
    let are_cells_fenced =
        text.lines().filter(|it| it.contains('|')).all(|it| is_fenced(it.trim()));
    let is_boxed = text.lines().any(|line| line.starts_with("+-"));
    let unfenced = |line: &str| match line.strip_prefix('|').and_then(|it| it.strip_suffix('|')) {
        _ if are_cells_fenced && line.contains('|') => line.trim().replace(' ', "0"),
        Some(inside) if is_boxed && !inside.contains('|') => inside.to_owned(),
        _ => line.replace("[ ]", "[0]"),
    };
    text.split('\n').map(unfenced).collect::<Vec<_>>().join("\n")
}

/// Turns a header of column letters into numbers, and a cell that shows its letter into `#`.
fn number_the_letters(lines: &mut [SheetLine]) {
    let mut letters: Vec<String> = Vec::new();
    for line in lines {
        let is_letter = |token: &str| matches!(token.as_bytes(), [b'a'..=b'z' | b'A'..=b'Z']);
        let starts = tokens(&line.text).take(2).map(str::to_ascii_lowercase).eq(["a", "b"]);
        if starts && tokens(&line.text).all(is_letter) && line.width() <= 2 * 26 {
            letters = tokens(&line.text).map(str::to_owned).collect();
            line.text = (1..=letters.len()).map(|col| format!("{col} ")).collect();
        } else if !letters.is_empty() && tokens(&line.text).count() > letters.len() {
            let cells = tokens(&line.text).enumerate().map(|(col, token)| {
                let is_own = col > 0 && letters.get(col - 1).is_some_and(|it| it == token);
                if is_own { "#" } else { token }
            });
            line.text = cells.collect::<Vec<_>>().join(" ");
        }
    }
}

/// Where a list of lists starts, or a list of rows in quotes.
fn list_start(text: &str) -> Option<usize> {
    let holds_rows = |&(at, _): &(usize, &str)| {
        let mut inside = text[at + 1..].trim_start().chars();
        match inside.next() {
            Some('[' | '{') => true,
            Some(quote @ ('"' | '\'')) => inside.nth(1).is_some_and(|second| second != quote),
            _ => false,
        }
    };
    let (at, _) = text.match_indices(['[', '{']).filter(holds_rows).find(|&(at, _)| {
        // The first key of a JSON object looks like a quoted row, but is not one.
        !text[at..].starts_with("{\"") && !text[at..].starts_with("{\n")
            || text[at + 1..].trim_start().starts_with('{')
    })?;
    // A title may have such brackets too.
    let first = text[at..].trim_start_matches(['[', '{', '"', '\'', ' ', '\n']);
    first.starts_with(|c| symbols::is_cell(c) || c == 't' || c == 'T').then_some(at)
}

fn list_rows(text: &str, start: usize) -> Result<Vec<SheetLine>, FileError> {
    let mut number = 1 + text[..start].matches('\n').count();
    let mut rows = Vec::new();
    let mut depth = 0;
    let mut row_start = start;
    let mut is_quoted = false;
    for (at, c) in text[start..].char_indices().map(|(at, c)| (start + at, c)) {
        match (c, depth) {
            ('\n', _) => number += 1,
            ('[' | '{', _) => (depth, row_start) = (depth + 1, at + 1),
            ('"' | '\'', 1) if !is_quoted => (is_quoted, row_start) = (true, at + 1),
            ('"' | '\'', 1) => {
                rows.push(SheetLine { number, text: text[row_start..at].to_owned() });
                is_quoted = false;
            }
            (']' | '}', 1) if list_start(&text[at..]).is_none() => {
                // The lines around the list may give its size or its total.
                let first = 1 + text[..start].matches('\n').count();
                let lines = (1..).zip(text.split('\n'));
                let around = lines.filter(|line| !(first..=number).contains(&line.0));
                rows.extend(
                    around.map(|(number, text)| SheetLine { number, text: text.to_owned() }),
                );
                rows.sort_by_key(|line| line.number);
                return Ok(rows);
            }
            (']' | '}', 2) => {
                rows.push(SheetLine {
                    number,
                    text: text[row_start..at].split(',').map(item).collect(),
                });
                depth = 1;
            }
            (']' | '}', _) => {
                return Err(FileError { line: Some(number), fault: Fault::TwoBoards });
            }
            _ => {}
        }
        if rows.len() > Size::MAX_SIDE {
            return Err(FileError { line: Some(number), fault: Fault::TooBig });
        }
    }
    Err(FileError { line: Some(number), fault: Fault::OpenList })
}

/// An item of a list as a cell, with a separator after it.
fn item(item: &str) -> String {
    let inside = item.trim().trim_matches(['"', '\'']);
    match inside.to_ascii_lowercase().as_str() {
        "true" | "-1" | "9" => "*|".to_owned(),
        "false" | " " => ".|".to_owned(),
        "" if item.contains(['"', '\'']) => ".|".to_owned(),
        _ => inside.replace(['\n', ' '], "|") + "|",
    }
}

/// Whether the grid could be understood in another way: one gap divides its rows into two equal
/// halves, or its first row could be a line that states its size.
pub(super) fn invites_doubt(lines: &[SheetLine]) -> bool {
    let is_cells = |line: &SheetLine| line.is_row() && !is_rule(line.text.trim());
    let runs: Vec<&[SheetLine]> =
        lines.split(|it| !is_cells(it)).filter(|it| !it.is_empty()).collect();
    match runs[..] {
        [upper, lower] => upper.len() > 1 && upper.len() == lower.len(),
        [[first, rest @ ..]] => Stated::spaced(&first.text).is_some_and(|size| {
            size.cols == first.width() && (size.rows..=size.rows + 1).contains(&rest.len())
        }),
        _ => false,
    }
}

/// A line that states the size of the grid under it.
#[derive(Clone, Copy)]
pub(super) struct Stated {
    pub(super) rows: usize,
    pub(super) cols: usize,
    pub(super) mines: Option<usize>,
}

impl Stated {
    /// `WIDTHxHEIGHTxMINES`.
    pub(super) fn crossed(line: &str) -> Option<Self> {
        if !line.contains(['x', 'X']) {
            return None;
        }
        let joined: String = cell_chars(line).take(100).collect();
        let [cols, rows, mines] = numbers(joined.split(['x', 'X']))?[..] else { return None };
        Some(Self { rows, cols, mines: Some(mines) })
    }

    /// `ROWS COLS`, perhaps with the mines.
    pub(super) fn spaced(line: &str) -> Option<Self> {
        let numbers = numbers(tokens(line)).filter(|it| (2..=3).contains(&it.len()))?;
        let size = Size::new(numbers[0], numbers[1]).ok()?;
        Some(Self { rows: size.rows(), cols: size.cols(), mines: numbers.get(2).copied() })
    }
}

/// The first few `words`, if they are all numbers.
fn numbers<'a>(words: impl Iterator<Item = &'a str>) -> Option<Vec<usize>> {
    let number = |digits: &str| {
        let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        is_number.then(|| digits.parse().unwrap_or(usize::MAX))
    };
    words.take(4).map(number).collect()
}

/// The ways to take the spaces in a grid as cells.
pub(super) struct Spaces {
    /// Rows of equal length: with the spaces at their ends, and then without.
    pub(super) grids: Vec<Vec<SheetLine>>,
    /// Whether ignoring the spaces would lose cells. It is false where they only indent the grid.
    pub(super) are_inside: bool,
}

impl Spaces {
    /// `None` if `lines` have another sign for a blank, or spaces between all their cells.
    pub(super) fn of(lines: &[SheetLine], stated: Option<Stated>) -> Option<Self> {
        let length = |line: &SheetLine| line.text.chars().count();
        let first = lines.iter().position(SheetLine::is_row)?;
        let last = lines.iter().rposition(SheetLine::is_row)?;
        let filled = || lines[first..=last].iter().filter(|line| !line.is_blank());
        let is_other_sign =
            |c| c == '0' || c != ' ' && symbols::in_layout(c) == Some(Meaning::Safe);
        let has_only_cells =
            |line: &SheetLine| line.text.chars().all(|c| symbols::is_cell(c) && !is_other_sign(c));
        let longest = filled().map(length).max()?;
        let cols = stated.map_or(longest, |stated| stated.cols.max(longest));
        if cols > Size::MAX_SIDE || !lines[first..=last].iter().all(has_only_cells) {
            return None;
        }
        let is_blank_row = |line: &&SheetLine| line.text.trim().is_empty() && length(line) == cols;
        let top = first - lines[..first].iter().rev().take_while(is_blank_row).count();
        let rows = &lines[top..=last + lines[last + 1..].iter().take_while(is_blank_row).count()];
        let has_blank_row = rows.iter().any(|line| is_blank_row(&line));
        let has_gap = filled().any(|line| line.text.trim().contains(' '));
        let is_spread = |line: &SheetLine| {
            tokens(&line.text).count() == line.width() && line.width() == lines[first].width()
        };
        if has_gap && !has_blank_row && stated.is_none() && filled().all(is_spread) {
            return None;
        }
        // Editors drop the spaces at a line's end. Padding needs numbers or a size to confirm it.
        let may_pad = stated.is_some()
            || rows.iter().all(|line| length(line) == cols)
            || filled().any(|line| line.text.contains(|c: char| c.is_ascii_digit()));
        let padded = may_pad
            .then(|| rows.iter().map(|line| line.with(format!("{:cols$}", line.text))).collect());
        let trimmed: Vec<SheetLine> =
            filled().map(|line| line.with(line.text.trim().to_owned())).collect();
        let is_even = has_gap && trimmed.iter().all(|line| length(line) == length(&trimmed[0]));
        let grids = padded.into_iter().chain(is_even.then_some(trimmed)).collect();
        Some(Self { grids, are_inside: has_gap || has_blank_row })
    }
}
