//! Cuts the text of an `expect board` into rows of cells. The board's size is known, so that says
//! what is a cell and what is a label.

use crate::console::words::letters;
use mineline::Size;

/// The rows on the line itself, with `/` between them and perhaps a comment after them.
pub fn on_one_line(text: &str, size: Size) -> Vec<Vec<&str>> {
    let rows = without_comment(text, size).trim().trim_end_matches('/').split('/');
    rows.map(|row| cells(row, size)).collect()
}

/// The rows below the line: bare, or as mineline prints them.
pub fn below(text: &str, size: Size) -> Vec<Vec<&str>> {
    printed(text, size).unwrap_or_else(|| text.lines().map(|row| cells(row, size)).collect())
}

/// Brackets stand in the spaces between the cells, and a spreadsheet puts commas there.
fn words(line: &str) -> Vec<&str> {
    line.split([' ', ',', ';', '(', ')', '[', ']']).filter(|word| !word.is_empty()).collect()
}

/// A row's words if it has one for each column, and otherwise its characters.
fn cells(row: &str, size: Size) -> Vec<&str> {
    let words = words(row);
    if words.len() == size.cols() {
        return words;
    }
    words.into_iter().flat_map(|word| word.split_inclusive(|_| true)).collect()
}

/// The cells, if each row stands after its number. The column headers and the sentences around the
/// board are left out. Any other line may be a mistake, so then it is no printed board.
fn printed(text: &str, size: Size) -> Option<Vec<Vec<&str>>> {
    let mut rows: Vec<Vec<&str>> = Vec::new();
    let mut headers: Vec<Vec<&str>> = Vec::new();
    for line in text.lines() {
        let words = words(line);
        let number = (rows.len() + 1).to_string();
        let is_sentence =
            words.iter().any(|word| word.len() >= 3 && word.chars().all(char::is_alphabetic));
        match words.split_first() {
            // A wide board has the row's number on the right too.
            Some((first, rest))
                if *first == number
                    && (rest.len() == size.cols()
                        || rest.get(size.cols()..) == Some(&[*first])) =>
            {
                rows.push(rest[..size.cols()].to_vec())
            }
            _ if is_sentence || headers.contains(&words) => {}
            _ if rows.is_empty() && words.concat().chars().all(|c| c.is_ascii_alphanumeric()) => {
                headers.push(words)
            }
            _ => return None,
        }
    }
    // With the setting `letters`, a covered cell may show its column's letter.
    if headers.iter().any(|header| header.first() == Some(&"a")) {
        for (col, cell) in rows.iter_mut().flat_map(|row| (1..).zip(row)) {
            if cell.parse().ok() == letters::of_column(col) {
                *cell = "#";
            }
        }
    }
    (rows.len() == size.rows()).then_some(rows)
}

/// `#` is a covered cell too, so it starts a comment only after the board's last cell.
fn without_comment(text: &str, size: Size) -> &str {
    let last_row = text.splitn(size.rows(), '/').last().unwrap_or_default();
    let is_whole = |row: &str| match words(row.trim_end_matches([' ', '/']))[..] {
        [run] if run.chars().all(|c| "#.?*@_FX012345678".contains(c)) => run.len() == size.cols(),
        ref cells => cells.len() == size.cols(),
    };
    let mut hashes = last_row.match_indices(" #").map(|(at, _)| at).take(size.cols() + 1);
    let row_length = hashes.find(|&at| is_whole(&last_row[..at])).unwrap_or(last_row.len());
    &text[..text.len() - last_row.len() + row_length]
}
