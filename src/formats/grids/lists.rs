//! A nested list, as programs print one, becomes a line for each row.

use super::line::Line;
use crate::formats::{Fault, FileError};
use crate::grid::Size;

/// Room for the longest row with each of its items on an indented line.
const MAX_ROW_BYTES: usize = 64 * Size::MAX_SIDE;

/// Where a list of lists starts, or a list of rows in quotes.
pub(super) fn start_of(text: &str) -> Option<usize> {
    let holds_rows = |&(at, bracket): &(usize, &str)| {
        let mut inside = text[at + 1..].trim_start().chars();
        match (inside.next(), inside.next(), inside.next()) {
            // A title may be in double brackets, but it starts with a word.
            (Some('[' | '{'), Some(first), Some(second)) => {
                !(first.is_alphabetic() && second.is_alphabetic()) || "TtFf".contains(first)
            }
            (Some(quote @ ('"' | '\'')), Some(first), Some(second)) => {
                bracket == "[" && first != quote && second != quote
            }
            _ => false,
        }
    };
    text.match_indices(['[', '{']).find(holds_rows).map(|(at, _)| at)
}

/// The lines of `text`, with the rows of the list at `start` in place of the lines that it spans.
pub(super) fn lines(text: &str, start: usize) -> Result<Vec<Line>, FileError> {
    let first = 1 + text[..start].matches('\n').count();
    let (mut number, mut depth, mut row_start, mut is_quoted) = (first, 0, start, false);
    let mut rows = Vec::new();
    for (at, c) in text[start..].char_indices().map(|(at, c)| (start + at, c)) {
        match (c, depth) {
            ('\n', _) => number += 1,
            ('[' | '{', _) => (depth, row_start) = (depth + 1, at + 1),
            ('"' | '\'', 1) if !is_quoted => (is_quoted, row_start) = (true, at + 1),
            ('"' | '\'', 1) => {
                rows.push(Line::new(number, &format!("|{}|", &text[row_start..at])));
                is_quoted = false;
            }
            (']' | '}', 2) => {
                let items = text[row_start..at].trim().trim_end_matches(',').replace('\n', " ");
                rows.push(Line::new(number, &format!("|{}|", items.replace(',', "|"))));
                depth = 1;
            }
            (']' | '}', 1) if start_of(&text[at..]).is_none() => {
                if text[..start].contains("coord") {
                    return Err(Fault::Coordinates.on_line(number));
                }
                let lines = (1..).zip(text.split('\n')).take(number + Size::MAX_SIDE);
                let around = lines.filter(|line| !(first..=number).contains(&line.0));
                let around = around.filter(|line| !matches!(line.1.trim(), "{" | "}"));
                rows.extend(around.map(|(number, text)| Line::new(number, text)));
                rows.sort_by_key(|line| line.number);
                return Ok(rows);
            }
            (']' | '}', _) => return Err(Fault::TwoBoards.on_line(number)),
            _ => {}
        }
        if rows.len() > Size::MAX_SIDE || at + 1 - row_start > MAX_ROW_BYTES || depth > 9 {
            return Err(Fault::TooBig.on_line(number));
        }
    }
    Err(Fault::OpenList.on_line(number))
}
