//! The first stage: takes the wrappings off a text, so that a cell is one character and a row is
//! one line. They are colours, chat markup, lists, brackets, line drawing and lettered margins.

use super::line::{Line, MAX_LINES};
use super::lists;
use super::numbering::Header;
use crate::formats::symbols::EMPTY_FIELD;
use crate::formats::text::{Text, cell_chars, tokens};
use crate::formats::{Fault, FileError};
use crate::grid::Size;
use std::collections::BTreeSet;

/// The longest line of a grid is that of its column numbers, with up to four digits each.
const MAX_LINE_CELLS: usize = 4 * Size::MAX_SIDE;

#[rustfmt::skip]
const CHAT_NAMES: [(&str, &str); 17] = [
    (":zero:", "0"), (":one:", "1"), (":two:", "2"), (":three:", "3"), (":four:", "4"),
    (":five:", "5"), (":six:", "6"), (":seven:", "7"), (":eight:", "8"),
    (":bomb:", "💣"), (":boom:", "💥"), (":triangular_flag_on_post:", "🚩"),
    (":white_large_square:", "⬜"), (":black_large_square:", "⬛"), (":blue_square:", "🟦"),
    (">!", "|"), ("!<", "|"),
];

pub(super) fn lines(text: &Text) -> Result<Vec<Line>, FileError> {
    let mut plain = without_colours(text.whole());
    plain.retain(|c| !matches!(c, '\u{FE0E}' | '\u{FE0F}' | '\u{20E3}'));
    for (name, symbol) in CHAT_NAMES {
        if plain.contains(name) {
            plain = plain.replace(name, symbol);
        }
    }
    if let Some(start) = lists::start_of(&plain) {
        return lists::rows(&plain, start);
    }
    let mut lines = within_limits(&plain)?;
    redraw_markdown_rules(&mut lines);
    star_the_minus_ones(&mut lines);
    fill_empty_fields(&mut lines);
    for line in &mut lines {
        // mineline's preview marks the row that is being typed, as in `>3`.
        let is_marked = |rest: &&str| rest.starts_with(|c: char| c.is_ascii_digit());
        let text = line.text.trim_start().strip_prefix('>').filter(is_marked).unwrap_or(&line.text);
        line.text = text
            .replace("[ ]", &format!("[{EMPTY_FIELD}]"))
            .replace(['(', ')', '[', ']', '{', '}', '\''], "|");
    }
    number_the_columns(&mut lines);
    number_the_rows(&mut lines);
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

/// The lines of `text` with their line drawing in ASCII, unless they are too many or too long.
fn within_limits(text: &str) -> Result<Vec<Line>, FileError> {
    let mut lines = Vec::new();
    let mut filled = 0;
    let mut blank_in_a_row = 0;
    for (number, mut text) in (1..).zip(text.split('\n')) {
        if cell_chars(text).next().is_none() {
            blank_in_a_row += 1;
            if blank_in_a_row > Size::MAX_SIDE {
                continue;
            }
        } else {
            blank_in_a_row = 0;
            filled += 1;
        }
        if filled > MAX_LINES || lines.len() > 10 * MAX_LINES {
            return Err(Fault::TooBig.on_line(number));
        }
        if text.len() > MAX_LINE_CELLS && cell_chars(text).nth(MAX_LINE_CELLS).is_some() {
            // Prose has more kinds of character than a grid has, and its start will do.
            let (end, _) = text.char_indices().nth(MAX_LINE_CELLS).unwrap_or_default();
            text = &text[..end];
            if text.chars().collect::<BTreeSet<char>>().len() < 20 {
                return Err(Fault::TooBig.on_line(number));
            }
        }
        lines.push(Line::new(number, &text.chars().map(plain_stroke).collect::<String>()));
    }
    Ok(lines)
}

/// Upright line drawing becomes `|`, and all other line drawing `=`.
fn plain_stroke(c: char) -> char {
    match c {
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' => '|',
        '\u{2500}'..='\u{257F}' => '=',
        _ => c,
    }
}

/// Turns the line under the head of a Markdown table, such as `|:-:|:-:|`, into a plain rule.
fn redraw_markdown_rules(lines: &mut [Line]) {
    for at in 1..lines.len() {
        let text = &lines[at].text;
        let is_dashes =
            |field: &str| field.contains('-') && field.trim_matches(':').chars().all(|c| c == '-');
        if !text.contains('|') || !tokens(text).all(is_dashes) {
            continue;
        }
        // `|-|-|-|` may be a row of cells, unless it is the first line under column numbers and
        // the first row number follows.
        let is_under_numbers = Header::find(&[&lines[at - 1].text])
            .is_some_and(|header| header.last > 2)
            && lines[..at - 1].last().is_none_or(|line| !line.text.contains('|'))
            && lines.get(at + 1).is_some_and(|line| tokens(&line.text).next() == Some("1"));
        if text.contains(':') || is_under_numbers {
            lines[at].text = text.replace([':', '-'], "==");
        }
    }
}

/// Programs that keep a board as numbers print -1 for a mine or a covered cell. `*` can be either.
fn star_the_minus_ones(lines: &mut [Line]) {
    let is_number = |token: &str| token == "-1" || token.parse::<u8>().is_ok() && token.len() == 1;
    for line in lines {
        if tokens(&line.text).count() > 1 && tokens(&line.text).all(is_number) {
            line.text = line.text.replace("-1", "*");
        }
    }
}

/// Turns a wall of `#` around a layout of `*` and `.` into a box, so that it is not read as cells.
pub(super) fn redraw_wall(lines: &mut [Line]) {
    let is_wall = |line: &Line| line.width() > 2 && line.cells().all(|c| c == '#');
    let Some(top) = lines.iter().position(is_wall) else { return };
    let bottom = lines.iter().rposition(is_wall).unwrap_or(top);
    let rows = lines.get(top + 1..bottom).unwrap_or_default();
    let is_walled_in = |line: &Line| {
        let cells: String = line.cells().collect();
        let inside = cells.strip_prefix('#').and_then(|rest| rest.strip_suffix('#'));
        line.width() == lines[top].width()
            && inside.is_some_and(|inside| inside.chars().all(|c| "*.".contains(c)))
    };
    let has = |symbol: char| rows.iter().any(|line| line.text.contains(symbol));
    if !(rows.iter().all(is_walled_in) && has('*') && has('.')) {
        return;
    }
    for line in &mut lines[top..=bottom] {
        line.text = line.text.replace('#', if is_wall(line) { "=" } else { "|" });
    }
}

/// Where each cell has a bar on both sides, a field of spaces is a cell too.
fn fill_empty_fields(lines: &mut [Line]) {
    fn inner_fields(text: &str) -> Vec<&str> {
        let mut fields: Vec<&str> = text.split('|').skip(1).collect();
        fields.pop();
        fields
    }
    let is_fenced = |line: &Line| inner_fields(&line.text).len() > 1 && !line.is_rule();
    let is_one_cell = |field: &&str| {
        !field.is_empty()
            && (field.trim().chars().count() < 2 || field.trim().parse::<u16>().is_ok())
    };
    let mut fenced = lines.iter().filter(|line| is_fenced(line));
    if !fenced.all(|line| inner_fields(&line.text).iter().all(is_one_cell)) {
        return;
    }
    for line in lines {
        let mut fields: Vec<String> = line.text.split('|').map(str::to_owned).collect();
        let last = fields.len() - 1;
        if last < 3 {
            continue;
        }
        for field in &mut fields[1..last] {
            if !field.is_empty() && field.trim().is_empty() {
                *field = EMPTY_FIELD.to_string();
            }
        }
        line.text = fields.join("|");
    }
}

/// Turns a header of column letters into numbers, and a cell that shows its letter into `#`.
fn number_the_columns(lines: &mut [Line]) {
    let mut letters: Vec<String> = Vec::new();
    for line in lines {
        let header = || cell_chars(&line.text).skip_while(|&c| c == EMPTY_FIELD);
        let count = header().count();
        let lowercase = || header().map(|c| c.to_ascii_lowercase());
        let is_run = lowercase().eq(('a'..='z').take(count));
        let is_spread = line.is_spread()
            && header().all(|c| c.is_ascii_alphabetic())
            && lowercase().take(3).eq(('a'..='c').take(count));
        if (2..=2 * 26).contains(&count) && (is_run || is_spread) {
            letters = header().map(String::from).collect();
            line.text = (1..=count).map(|col| format!("{col} ")).collect();
            line.has_margin = true;
        } else if !letters.is_empty() && tokens(&line.text).count() > letters.len() {
            let is_own = |col: usize, token: &str| {
                col > 0 && letters.get(col - 1).is_some_and(|letter| letter == token)
            };
            let cells = tokens(&line.text).enumerate();
            if cells.clone().any(|(col, token)| is_own(col, token)) {
                let cells = cells.map(|(col, token)| if is_own(col, token) { "#" } else { token });
                line.text = cells.collect::<Vec<_>>().join(" ");
            }
        }
    }
}

/// Turns row labels that cannot be cells, such as `A` or `1:`, into plain row numbers.
fn number_the_rows(lines: &mut [Line]) {
    let mut rows: Vec<&mut Line> =
        lines.iter_mut().filter(|line| !line.is_blank() && !line.is_rule()).collect();
    let mut top = 0;
    while top < rows.len() {
        let rest_of = |(index, line): (usize, &&mut Line)| {
            let (place, rest) = split_label(&line.text)?;
            let (first, _) = split_label(&rows[top].text)?;
            (first <= 1 && place == first + index).then(|| format!("{place}|{rest}"))
        };
        let numbered: Vec<String> = rows[top..].iter().enumerate().map_while(rest_of).collect();
        let count = numbered.len();
        if count > 1 {
            for (line, text) in rows[top..].iter_mut().zip(numbered) {
                line.text = text;
                line.has_margin = true;
            }
        }
        top += count.max(1);
    }
}

/// The row that a label such as `B` or `2:` names, and the rest of the line.
fn split_label(text: &str) -> Option<(usize, &str)> {
    let text = text.trim_start_matches([' ', '|']);
    let end = text.find([' ', ':', '|', ',', ';'])?;
    let (label, rest) = text.split_at(end);
    let place = match label.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => {
            usize::from(letter.to_ascii_lowercase() - b'a') + 1
        }
        _ if rest.starts_with(':') => label.parse().ok()?,
        _ => return None,
    };
    Some((place, &rest[1..]))
}
