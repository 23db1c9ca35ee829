//! Separates the grid of a layout from the titles above it. A damaged row must not be skipped as
//! a title.

use super::numbering::Header;
use super::text::{Text, cell_chars, is_garbled, stray_char, tokens};
use super::{Fault, FileError};
use crate::grid::Size;

/// The most lines that a grid may have: its rows, and four of column numbers above and below.
const MOST_LINES: usize = Size::MAX_SIDE + 8;

fn is_cell(c: char) -> bool {
    matches!(c, '*' | '.' | '0'..='9')
}

fn width_of(line: &str) -> usize {
    cell_chars(line).count()
}

fn is_made_of(line: &str, chars: &str) -> bool {
    cell_chars(line).all(|c| chars.contains(c))
}

fn is_row(line: &str) -> bool {
    cell_chars(line).all(is_cell)
}

/// A line such as `+---+` or `---- Mines ----`, which programs print around a board, or the
/// fence of a Markdown block.
pub(super) fn is_rule(line: &str) -> bool {
    is_made_of(line, "-=+_`") && line.len() > 1
        || ["---", "==="].iter().any(|dashes| line.starts_with(dashes) && line.ends_with(dashes))
}

fn is_banner(line: &str) -> bool {
    is_made_of(line, "*") && width_of(line) > 2
}

/// Whether the line is only digits, such as a date or a size, and is not a row of 0 and 1.
fn is_figure(line: &str) -> bool {
    is_made_of(line, "0123456789") && !(is_made_of(line, "01") && width_of(line) > 2)
}

/// A capital O counts, as it is typed for a zero.
fn is_mostly_cells(line: &str) -> bool {
    2 * cell_chars(line).filter(|&c| is_cell(c) || c == 'O').count() > width_of(line)
}

/// Whether a whole row stands in `line`, beside a remark perhaps.
fn holds_row(line: &str, width: usize) -> bool {
    let chars: String = cell_chars(line).collect();
    let has_run = |of: &str| {
        chars.split(|c| !of.contains(c)).any(|run| run.len() == width && !is_made_of(run, "*"))
    };
    width > 2 && (has_run("*.") || has_run("01"))
}

/// Whether `line` has a field for each cell and most are cells, like a spreadsheet's row with an
/// error in it.
fn has_fields_of_row(line: &str, width: usize) -> bool {
    let cells = tokens(line).filter(|field| field.len() == 1 && is_row(field)).count();
    tokens(line).count() == width && 2 * cells > width
}

fn stray(text: &Text, line: &str) -> FileError {
    text.fault(line, cell_chars(line).find(|&c| !is_cell(c)).map_or(Fault::DamagedRow, stray_char))
}

/// The fault of the first bad line in the grid that holds the bad `line`.
fn first_stray(text: &Text, line: &str) -> FileError {
    let is_in_grid = |it: &&str| {
        is_rule(it)
            || it.contains(is_garbled)
            || is_mostly_cells(it) && width_of(it) + 2 >= width_of(line)
    };
    let above = text.lines().rev().skip_while(|it| it.as_ptr() >= line.as_ptr());
    let bad = above.take_while(is_in_grid).filter(|it| !is_row(it) && !is_rule(it));
    stray(text, bad.last().unwrap_or(line))
}

/// The lines of the grid, with its column and row numbers.
pub(super) fn grid_lines(text: &Text) -> Result<Vec<&str>, FileError> {
    let mut unruled = text.lines().rev().filter(|line| !is_rule(line));
    let last = unruled.next().ok_or(Fault::NoBoard)?;
    if !is_row(last) {
        let has_rows = is_mostly_cells(last) || last.contains(is_garbled) || unruled.any(is_row);
        return Err(if has_rows {
            first_stray(text, last)
        } else {
            text.fault(last, Fault::NoBoard)
        });
    }
    let width = width_of(last);
    // Just as many dashes as cells may be a row with dashes for its safe cells.
    let is_kept = |line: &&str| !is_rule(line) || is_made_of(line, "-") && width_of(line) == width;
    let mut above = text.lines().rev().filter(is_kept).peekable();
    let mut lines: Vec<&str> =
        std::iter::from_fn(|| above.next_if(|line| is_row(line))).take(MOST_LINES + 1).collect();
    lines.reverse();
    if lines.len() > MOST_LINES {
        return Err(text.fault(last, Fault::TooBig));
    }
    let Some(&first) = lines.first() else { return Err(stray(text, above.next().unwrap_or(last))) };

    let is_about_as_wide = |line: &str| width_of(line).abs_diff(width) <= (width / 4).max(2);
    let starts_with_title = |lines: &&[&str]| {
        (is_figure(lines[0]) || is_banner(lines[0]))
            && !is_about_as_wide(lines[0])
            && Header::find(lines).is_none_or(|header| header.last < 2)
    };
    let titles = (0..lines.len()).map(|skip| &lines[skip..]).take_while(starts_with_title).count();

    // More blank lines than between the rows set a title apart.
    let gap = |upper: &str, lower: &str| text.line_number(lower) - text.line_number(upper);
    let is_damaged = |line: &str| {
        (is_about_as_wide(line) && is_mostly_cells(line)
            || holds_row(line, width)
            || has_fields_of_row(line, width))
            && gap(line, first) <= lines.get(1).map_or(1, |second| gap(first, second))
    };
    if let Some(damaged) = above.peek().filter(|line| titles == 0 && is_damaged(line)) {
        return Err(first_stray(text, damaged));
    }
    // If there is a row further up, the lines that looked like titles are in the middle of a grid,
    // or between two boards.
    let mut below = first;
    for line in above {
        let is_another_board = line.contains('*') && line.contains('.');
        let fits = width_of(line) == width && (!is_banner(line) || is_about_as_wide(below));
        if is_row(line) && (fits || is_another_board) {
            return Err(first_stray(text, below));
        }
        below = line;
    }
    Ok(lines.split_off(titles))
}
