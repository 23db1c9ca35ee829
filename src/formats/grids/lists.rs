//! Part of unwrapping: a nested list, as programs print one, becomes a line for each row.

use super::line::{Line, MAX_LINES};
use crate::formats::text::tokens;
use crate::formats::{Fault, FileError, symbols};
use crate::grid::Size;

/// Room for the longest row with each of its items on an indented line.
const MAX_ROW_BYTES: usize = 64 * Size::MAX_SIDE;

/// Where a list of lists starts, or a list of rows in quotes.
pub(super) fn start_of(text: &str) -> Option<usize> {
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
    first.starts_with(|c| symbols::is_known(c) || c == 't' || c == 'T').then_some(at)
}

pub(super) fn rows(text: &str, start: usize) -> Result<Vec<Line>, FileError> {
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
                rows.push(Line::new(number, &text[row_start..at]));
                is_quoted = false;
            }
            (']' | '}', 1) if start_of(&text[at..]).is_none() => {
                if text[..start].contains("coord") && rows.iter().all(is_pair) {
                    return Err(Fault::Coordinates.on_line(number));
                }
                // The lines around the list may give its size or its total.
                let first = 1 + text[..start].matches('\n').count();
                let lines = (1..).zip(text.split('\n'));
                let around = lines.filter(|line| !(first..=number).contains(&line.0));
                rows.extend(around.take(MAX_LINES).map(|(number, text)| Line::new(number, text)));
                rows.sort_by_key(|line| line.number);
                return Ok(rows);
            }
            (']' | '}', 2) => {
                let items: String = text[row_start..at].split(',').map(item).collect();
                rows.push(Line::new(number, &items));
                depth = 1;
            }
            (']' | '}', _) => {
                return Err(Fault::TwoBoards.on_line(number));
            }
            _ => {}
        }
        if rows.len() > Size::MAX_SIDE || at + 1 - row_start > MAX_ROW_BYTES {
            return Err(Fault::TooBig.on_line(number));
        }
    }
    Err(Fault::OpenList.on_line(number))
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

fn is_pair(row: &Line) -> bool {
    tokens(&row.text).count() == 2
}
