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
    let run = Run::largest(lines, legend)?;
    let filled: Vec<&Line> = run.lines.iter().filter(|line| line.is_filled()).collect();
    let mut rows = &filled[..];
    let index = |line: &Line| lines.iter().position(|it| std::ptr::eq(it, line)).unwrap_or(0);
    let mut start = index(&run.lines[0]);
    let mut end = start + run.lines.len();
    while let [first, second, rest @ ..] = rows
        && run.is_title(first, second, rest.first().copied())
    {
        (start, rows) = (index(first) + 1, &rows[1..]);
    }
    while let [rest @ .., second, last] = rows
        && run.is_title(last, second, rest.last().copied())
    {
        (end, rows) = (index(last), &rows[..rows.len() - 1]);
    }
    let block = Block { above: &lines[..start], grid: &lines[start..end], below: &lines[end..] };

    let typical = rows.get(rows.len() / 2).unwrap_or(&run.typical);
    let is_cell = |c| run.is_cell(c) || rows.iter().take(50).any(|row| row.text.contains(c));
    let step = rows.get(1).map_or(1, |second| second.number - rows[0].number);
    let is_near = |line: &Line| rows.iter().any(|row| row.number.abs_diff(line.number) <= step);
    for lines in [Vec::from_iter(block.above.iter().rev()), Vec::from_iter(block.below)] {
        let lines: Vec<&Line> = lines.into_iter().filter(|line| line.is_filled()).collect();
        check_outside(&lines, typical, lines.first().is_some_and(|it| is_near(it)), &is_cell)?;
    }
    Ok(block)
}

/// Lines with no sentence among them. Those at its ends may still be short titles, such as `Map 2`.
struct Run<'a> {
    lines: &'a [Line],
    /// The middle line, which is the surest to be a row.
    typical: &'a Line,
    /// For each symbol, the number of lines that have it.
    lines_with: BTreeMap<char, usize>,
    legend: &'a Legend,
}

impl<'a> Run<'a> {
    fn largest(all: &'a [Line], legend: &'a Legend) -> Result<Self, FileError> {
        // `雷 2` states a total, unless other rows have its shape.
        let is_total = |line: &Line| {
            let is_alike = |other: &&Line| other.is_separated() && other.width() == line.width();
            line.total().is_some()
                && !(line.is_separated() && all.iter().filter(is_alike).nth(1).is_some())
        };
        let is_text = |line: &Line| has_words(line, legend) || is_total(line);
        let weight = |run: &&[Line]| {
            let filled: usize = run.iter().filter(|line| line.is_filled()).map(Line::width).sum();
            (filled, run.iter().map(Line::width).sum::<usize>())
        };
        let Some(lines) = all.split(is_text).max_by_key(weight).filter(|run| weight(run).1 > 0)
        else {
            return Err(match all.iter().rfind(|line| !line.is_blank()) {
                Some(line) if line.text.contains(is_garbled) => line.fault(Fault::Encoding),
                Some(line) => line.fault(Fault::NoBoard),
                None => Fault::NoBoard.into(),
            });
        };
        let mut lines_with = BTreeMap::new();
        for c in lines.iter().flat_map(kinds) {
            *lines_with.entry(c).or_default() += 1;
        }
        let filled: Vec<&Line> = lines.iter().filter(|line| line.is_filled()).collect();
        let typical = filled.get(filled.len() / 2).copied().unwrap_or(&lines[0]);
        Ok(Self { lines, typical, lines_with, legend })
    }

    /// Whether this text uses `c` for a cell, as far as can be told before it is read.
    fn is_cell(&self, c: char) -> bool {
        c.is_ascii_digit()
            || "*.".contains(c)
            || self.legend.meaning(c).is_some()
            || self.lines_with.get(&c) > Some(&1)
    }

    /// Whether `c` is a cell neither here nor in the table of symbols.
    fn is_foreign(&self, c: char) -> bool {
        !self.is_cell(c) && !symbols::is_known(c)
    }

    /// Whether `line`, at one end of the run, is a title. `next` and `third` follow it inwards.
    ///
    /// A title has both symbols that no row has and a shape or place that no row has. One of the
    /// two is not enough, as a damaged row has that too.
    fn is_title(&self, line: &Line, next: &Line, third: Option<&Line>) -> bool {
        let is_like_next = tokens(&line.text).count() == tokens(&next.text).count()
            && line.width().abs_diff(next.width()) <= 1;
        let labels = first_label(&line.text).zip(first_label(&next.text));
        let is_labelled = labels
            .is_some_and(|(a, b)| is_like_next || line.is_separated() && a.0.abs_diff(b.0) == 1);
        let is_part_of_grid = column_labels(line).is_some()
            || line.only_symbol().is_some() && line.width() > 1
            || is_labelled;

        let is_word = self.is_word(line, is_like_next);
        let has_odd_symbols = is_word
            || !is_like_next && self.is_numbered_name(line, next)
            || line.symbols().any(|c| self.is_foreign(c));

        let stands_apart = third.is_some_and(|third| self.gap(line, next) > self.gap(next, third))
            && !(is_like_next && line.is_separated());
        let has_odd_shape =
            (is_word || !is_like_next) && !is_like_row(line, self.typical, |c| self.is_cell(c));

        !is_part_of_grid && has_odd_symbols && (stands_apart || has_odd_shape)
    }

    /// Whether `line` has more letters that no row has than a slip would explain.
    fn is_word(&self, line: &Line, is_like_next: bool) -> bool {
        let words = tokens(&line.text).filter(|token| symbols::of_token(token).is_none());
        let letters = words.flat_map(str::chars).filter(|&c| c.is_alphabetic() && !self.is_cell(c));
        let letters: BTreeSet<char> = letters.collect();
        let foreign = letters.iter().filter(|&&c| self.is_foreign(c)).count();
        let has_cell = line.symbols().any(|c| self.is_cell(c));
        let has_enough = match letters.len() {
            0 | 1 => false,
            2 => foreign == 2 || foreign == 1 && !has_cell || !is_like_next,
            _ => true,
        };
        has_enough && !line.symbols().all(symbols::is_known)
    }

    /// Whether `line` is a name such as `#3`, beside a row of dots that has no numbers.
    fn is_numbered_name(&self, line: &Line, next: &Line) -> bool {
        let has_digit = |line: &Line| line.text.contains(|c: char| c.is_ascii_digit());
        has_digit(line)
            && !has_digit(next)
            && next.text.contains('.')
            && !line.symbols().all(|c| self.is_cell(c))
            && line.crossed_numbers().is_none()
    }

    /// The number of empty lines between `a` and `b`.
    fn gap(&self, a: &Line, b: &Line) -> usize {
        let between = a.number.min(b.number)..a.number.max(b.number);
        self.lines.iter().filter(|it| between.contains(&it.number) && it.text.is_empty()).count()
    }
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
        // Spaced symbols are a title only if most are no cells, as in `M I N E S`.
        let known = line.symbols().filter(|&c| is_cell(c) || symbols::is_known(c)).count();
        let is_spaced_row = line.is_separated() && 2 * known >= line.width();
        return tokens(&line.text).count().abs_diff(width) <= 1
            && (is_spaced_row || 2 * cells(width + 1) > width.max(2))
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
