//! Tells the lines of the grid from the text around them. A line that could be a row is kept as
//! one, or is the cause of a refusal.

use super::labels::{column_labels, first_label};
use super::line::Line;
use crate::formats::text::{is_garbled, stray_char, tokens};
use crate::formats::{Fault, FileError, Legend, symbols};
use std::collections::{BTreeMap, BTreeSet};

/// A text in three parts.
#[derive(Clone, Copy)]
pub(super) struct Block<'a> {
    pub(super) above: &'a [Line],
    /// The rows, with whatever labels, rules, blank lines and lines of numbers are among them.
    pub(super) grid: &'a [Line],
    pub(super) below: &'a [Line],
}

/// Text divides the lines into runs, and the largest run, without titles at its ends, is the grid.
pub(super) fn find<'a>(lines: &'a [Line], legend: &Legend) -> Result<Block<'a>, FileError> {
    let is_filled = |line: &&Line| !line.is_blank() && !line.is_drawn();
    // `雷 2` states a total, unless other rows have its shape.
    let is_total = |line: &Line| {
        let is_alike = |other: &&Line| other.is_separated() && other.width() == line.width();
        line.total().is_some()
            && !(line.is_separated() && lines.iter().filter(is_alike).nth(1).is_some())
    };
    let is_text = |line: &Line| has_words(line, legend) || is_total(line);
    let weight = |run: &&[Line]| {
        let filled: usize = run.iter().filter(is_filled).map(Line::width).sum();
        (filled, run.iter().map(Line::width).sum::<usize>())
    };
    let Some(run) = lines.split(is_text).max_by_key(weight).filter(|run| weight(run).1 > 0) else {
        return Err(match lines.iter().rfind(|line| !line.is_blank()) {
            Some(line) if line.text.contains(is_garbled) => line.fault(Fault::Encoding),
            Some(line) => line.fault(Fault::NoBoard),
            None => Fault::NoBoard.into(),
        });
    };
    let mut lines_with = BTreeMap::<char, usize>::new();
    for c in run.iter().flat_map(kinds) {
        *lines_with.entry(c).or_default() += 1;
    }
    let is_cell = |c: char| {
        c.is_ascii_digit()
            || "*.".contains(c)
            || legend.meaning(c).is_some()
            || lines_with.get(&c) > Some(&1)
    };
    let filled: Vec<&Line> = run.iter().filter(is_filled).collect();
    let mut rows = &filled[..];
    let typical = *rows.get(rows.len() / 2).unwrap_or(&&run[0]);
    let is_title = |line: &Line, next: &Line, third: Option<&&Line>| {
        let gap = |a: &Line, b: &Line| {
            let between = a.number.min(b.number)..a.number.max(b.number);
            run.iter().filter(|it| between.contains(&it.number) && it.text.is_empty()).count()
        };
        let is_apart = third.is_some_and(|third| gap(line, next) > gap(next, third));
        let is_foreign = |c: &char| !is_cell(*c) && !symbols::is_known(*c);
        let words = tokens(&line.text).filter(|token| symbols::of_token(token).is_none());
        let letters = words.flat_map(str::chars).filter(|&c| c.is_alphabetic() && !is_cell(c));
        let letters: BTreeSet<char> = letters.collect();
        let is_alike = tokens(&line.text).count() == tokens(&next.text).count()
            && line.width().abs_diff(next.width()) <= 1;
        let foreign = letters.iter().filter(|c| is_foreign(c)).count();
        let is_word = letters.len() > 2
            || foreign > 1
            || letters.len() == 2 && (foreign == 1 && !line.symbols().any(is_cell) || !is_alike);
        let is_word = is_word && !line.symbols().all(symbols::is_known);
        let is_unlike = (is_word || !is_alike) && !is_like_row(line, typical, is_cell);
        let has_digit = |line: &Line| line.text.contains(|c: char| c.is_ascii_digit());
        let is_numbered = has_digit(line)
            && !has_digit(next)
            && next.text.contains('.')
            && !line.symbols().all(is_cell)
            && !is_alike
            && line.crossed_numbers().is_none();
        let has_label = |line: &Line| first_label(&line.text).is_some();
        (is_word || is_numbered || line.symbols().any(|c| is_foreign(&c)))
            && column_labels(line).is_none()
            && (line.only_symbol().is_none() || line.width() == 1)
            && !(is_alike && has_label(line) && has_label(next))
            && (is_apart && !(is_alike && line.is_separated()) || is_unlike)
    };
    let index = |line: &Line| lines.iter().position(|it| std::ptr::eq(it, line)).unwrap_or(0);
    let (mut start, mut end) = (index(&run[0]), index(&run[0]) + run.len());
    while let [first, second, rest @ ..] = rows
        && is_title(first, second, rest.first())
    {
        (start, rows) = (index(first) + 1, &rows[1..]);
    }
    while let [rest @ .., second, last] = rows
        && is_title(last, second, rest.last())
    {
        (end, rows) = (index(last), &rows[..rows.len() - 1]);
    }
    let block = Block { above: &lines[..start], grid: &lines[start..end], below: &lines[end..] };
    let typical = rows.get(rows.len() / 2).unwrap_or(&typical);
    let is_cell = |c| is_cell(c) || rows.iter().take(50).any(|row| row.text.contains(c));
    let step = rows.get(1).map_or(1, |second| second.number - rows[0].number);
    let is_near = |line: &Line| rows.iter().any(|row| row.number.abs_diff(line.number) <= step);
    for lines in [Vec::from_iter(block.above.iter().rev()), Vec::from_iter(block.below)] {
        let lines: Vec<&Line> = lines.into_iter().filter(is_filled).collect();
        check_outside(&lines, typical, lines.first().is_some_and(|it| is_near(it)), &is_cell)?;
    }
    Ok(block)
}

/// The different symbols of a line.
fn kinds(line: &Line) -> BTreeSet<char> {
    let mut kinds = BTreeSet::new();
    for c in line.symbols() {
        kinds.insert(c);
    }
    kinds
}

/// Whether `line` has more kinds of letter than a row has.
pub(super) fn has_words(line: &Line, legend: &Legend) -> bool {
    let is_word =
        |token: &&str| token.chars().nth(1).is_some() && symbols::of_token(token).is_none();
    let words = tokens(&line.text).filter(is_word).flat_map(str::chars);
    let letters: BTreeSet<char> = words.filter(|c| c.is_alphabetic()).take(200).collect();
    let unknown = letters.iter().filter(|&&c| !symbols::is_known(c) && legend.meaning(c).is_none());
    let unknown = unknown.filter(|&&c| !"IO".contains(c)).count();
    let is_caption = unknown > 0 && line.text.trim_end().ends_with(':');
    is_caption
        || unknown > 2
        || unknown == 2 && (letters.len() > 3 || letters.iter().all(|c| !c.is_ascii()))
}

/// Whether `line` is like `row`, but for a slip in it or a remark beside it.
fn is_like_row(line: &Line, row: &Line, is_cell: impl Fn(char) -> bool) -> bool {
    let width = row.width();
    let is_cells =
        |token: &str, count| token.chars().count() == count && token.chars().all(&is_cell);
    if row.is_separated() {
        let cells = |count| tokens(&line.text).take(count).filter(|it| is_cells(it, 1)).count();
        return tokens(&line.text).count().abs_diff(width) <= 1
            && 2 * cells(width + 1) > width.max(2)
            || width > 2 && cells(width) == width;
    }
    let cells = line.symbols().filter(|&c| is_cell(c)).count();
    let is_mixed = |token: &str| token.chars().any(|c| !c.is_ascii_digit() && c != '*');
    line.width().abs_diff(width) <= 1 && 3 * cells > 2 * line.width()
        || width > 2 && tokens(&line.text).take(1).any(|it| is_cells(it, width) && is_mixed(it))
}

/// Checks that no row and no other board is among `lines`, which lead away from the grid.
/// `is_near` says that the first stands where another row would.
fn check_outside(
    lines: &[&Line],
    row: &Line,
    is_near: bool,
    is_cell: &dyn Fn(char) -> bool,
) -> Result<(), FileError> {
    let is_cells = |line: &Line| {
        line.symbols().all(|c| is_cell(c) || symbols::is_known(c))
            && (line.width() == row.width() || !line.symbols().all(|c| c.is_ascii_digit()))
    };
    let is_board =
        |pair: &&[&Line]| pair[0].width() == pair[1].width() && pair.iter().all(|it| is_cells(it));
    if let Some(pair) = lines.windows(2).find(is_board) {
        return Err(Fault::TwoBoards.on_line(pair[0].number.min(pair[1].number).max(row.number)));
    }
    let is_row =
        |line: &&Line| line.width() == row.width() && is_cells(line) && line.total().is_none();
    match lines.first() {
        Some(near)
            if lines.iter().any(is_row)
                || is_near && near.total().is_none() && is_like_row(near, row, is_cell) =>
        {
            Err(near
                .fault(near.symbols().find(|&c| !is_cell(c)).map_or(Fault::DamagedRow, stray_char)))
        }
        _ => Ok(()),
    }
}
