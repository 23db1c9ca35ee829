//! Takes the markup off a text: colours, chat markup, quote marks, lists and brackets.

use super::line::Line;
use super::lists;
use crate::formats::text::{Text, tokens};
use crate::formats::{Fault, FileError, Legend};
use crate::grid::Size;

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
        let is_number = |rest: &&str| rest.starts_with(|c: char| c.is_ascii_digit());
        let label = ["Row ", "row "].iter().find_map(|word| text.strip_prefix(word));
        line.text = label.filter(is_number).unwrap_or(text).chars().map(plain_char).collect();
    }
    let has_box = lines.iter().any(|line| line.text.trim_end().ends_with('|'));
    for line in &mut lines {
        let is_named = line.symbols().all(|c| legend.meaning(c).is_some());
        line.is_row =
            is_named && line.only_symbol().is_none() && (!has_box || line.text.contains('|'));
    }
    number_the_columns(&mut lines);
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
fn number_the_columns(lines: &mut [Line]) {
    let is_header = |line: &Line| {
        let alphabet = |skipped| ('a'..='z').filter(move |&c| c != skipped);
        let letters = || line.symbols().map(|c| c.to_ascii_lowercase());
        letters().nth(if line.text.starts_with(char::is_alphabetic) { 2 } else { 1 }).is_some()
            && line.symbols().all(|c| c.is_ascii_alphabetic())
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
