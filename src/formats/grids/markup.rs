//! Takes the markup off a text: colours, chat markup, quote marks, lists and brackets.

use super::block::has_words;
use super::labels::column_labels;
use super::line::Line;
use super::lists;
use crate::formats::text::{Text, tokens};
use crate::formats::{Fault, FileError, Legend};
use crate::grid::Size;
use std::collections::BTreeSet;

/// No board takes more lines, even with rules and spacers between its rows.
pub(super) const MAX_LINES: usize = 5 * Size::MAX_SIDE;

#[rustfmt::skip]
const REPLACEMENTS: [(&str, &str); 24] = [
    (":zero:", "0"), (":one:", "1"), (":two:", "2"), (":three:", "3"), (":four:", "4"),
    (":five:", "5"), (":six:", "6"), (":seven:", "7"), (":eight:", "8"),
    (":bomb:", "💣"), (":boom:", "💥"), (":triangular_flag_on_post:", "🚩"),
    (":white_large_square:", "⬜"), (":black_large_square:", "⬛"), (":blue_square:", "🟦"),
    (">!", " "), ("!<", " "), ("||", " "), ("][", "|"), ("] [", "|"),
    ("\u{FE0E}", ""), ("\u{FE0F}", ""), ("\u{20E3}", ""), ("`", ""),
];

pub(super) fn lines(text: &Text, legend: &Legend) -> Result<Vec<Line>, FileError> {
    let mut plain = without_colours(text.whole());
    for (markup, replacement) in REPLACEMENTS {
        if plain.contains(markup) {
            plain = plain.replace(markup, replacement);
        }
    }
    let mut lines = match lists::start_of(&plain) {
        Some(start) => lists::lines(&plain, start)?,
        None => {
            let lines = (1..).zip(plain.trim_end_matches('\n').split('\n')).take(MAX_LINES + 1);
            lines.map(|(number, text)| Line::new(number, text)).collect()
        }
    };
    if let Some(line) = lines.get(MAX_LINES) {
        return Err(line.fault(Fault::TooBig));
    }
    for line in &mut lines {
        let mut text = &line.text[..];
        while let Some(quoted) = text.trim_start().strip_prefix('>')
            && legend.meaning('>').is_none()
        {
            text = quoted.strip_prefix(' ').unwrap_or(quoted);
        }
        // Spaces after a bar may be a cell, but not those after a bracket.
        if text.trim_end().ends_with([']', '}']) {
            text = text.trim_end();
        }
        let is_number = |rest: &&str| rest.starts_with(|c: char| c.is_ascii_digit());
        let label = ["Row ", "row "].iter().find_map(|word| text.strip_prefix(word));
        line.text = label.filter(is_number).unwrap_or(text).chars().map(plain_char).collect();
    }
    number_the_columns(&mut lines, legend);
    mark_rows_of_strokes(&mut lines, legend);
    Ok(lines)
}

/// A line such as `+--+` is a row, and no rule, if the legend names its symbols. So it is if there
/// are more such lines, all different, than other rows, because a table repeats its rules.
fn mark_rows_of_strokes(lines: &mut [Line], legend: &Legend) {
    let has_box = lines.iter().any(|line| line.text.trim_end().ends_with('|'));
    let could_be_row =
        |line: &Line| line.only_symbol().is_none() && (!has_box || line.text.contains('|'));
    let patterns = lines.iter().filter(|line| line.is_drawn() && could_be_row(line));
    let patterns: BTreeSet<&str> = patterns.map(|line| line.text.trim()).collect();
    let is_other_row = |line: &&Line| {
        line.is_filled() && !has_words(line, legend) && column_labels(line).is_none()
    };
    let are_strokes_cells = patterns.len() > lines.iter().filter(is_other_row).count();
    for line in lines {
        let is_named = line.symbols().all(|c| legend.meaning(c).is_some());
        line.is_row = (are_strokes_cells || is_named) && could_be_row(line);
    }
}

fn without_colours(text: &str) -> String {
    let mut pieces = text.split("\x1b[");
    let first = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(first, |plain, piece| {
        let rest = piece.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';');
        plain + rest.strip_prefix('m').unwrap_or(rest)
    })
}

fn plain_char(c: char) -> char {
    match c {
        '(' | ')' | '"' | '\'' => ' ',
        '[' | ']' | '{' | '}' | '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' => {
            '|'
        }
        '\u{2500}'..='\u{257F}' => '═',
        _ => c,
    }
}

/// Turns column letters into numbers. With `letters` on, mineline prints some covered cells as the
/// letter of their column, and those become `#`.
fn number_the_columns(lines: &mut [Line], legend: &Legend) {
    let is_header = |line: &Line| {
        let alphabet = |skipped| ('a'..='z').filter(move |&c| c != skipped);
        let letters = || line.symbols().map(|c| c.to_ascii_lowercase());
        letters().nth(if line.text.starts_with(char::is_alphabetic) { 2 } else { 1 }).is_some()
            && line.symbols().all(|c| c.is_ascii_alphabetic())
            && line.symbols().any(|c| legend.meaning(c).is_none())
            && [' ', 'l'].iter().any(|&it| letters().zip(alphabet(it)).all(|(a, b)| a == b))
    };
    let Some(header) = lines.iter().find(|line| is_header(line)).cloned() else { return };
    let letters: Vec<String> = header.symbols().map(String::from).collect();
    let is_own =
        |at: usize, token: &str| at > 0 && letters.get(at - 1).is_some_and(|it| it == token);
    let is_row = |line: &Line| {
        line.text.trim_start().starts_with(char::is_numeric) && line.width() > letters.len()
    };
    let is_ours = lines.iter().filter(|line| is_row(line)).all(|line| {
        let is_letter = |token: &str| token != "F" && letters.iter().any(|it| it == token);
        tokens(&line.text).enumerate().all(|(at, token)| !is_letter(token) || is_own(at, token))
    });
    for line in lines {
        let cells: Vec<(usize, &str)> = tokens(&line.text).enumerate().collect();
        if line.symbols().eq(header.symbols()) {
            line.text = (1..=letters.len()).map(|col| format!(" {col}")).collect();
        } else if is_ours
            && letters[0] == "a"
            && is_row(line)
            && cells.iter().any(|&(at, it)| is_own(at, it))
        {
            let cells =
                cells.iter().map(|&(at, token)| if is_own(at, token) { "#" } else { token });
            line.text = cells.collect::<Vec<_>>().join(" ");
        }
    }
}
