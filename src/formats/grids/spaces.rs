//! Part of cutting: the ways to take the spaces in a grid as cells.

use super::line::Line;
use crate::formats::symbols::{self, Meaning};
use crate::formats::text::is_separator;
use crate::grid::Size;

pub(super) struct SpacedRows {
    /// Rows of equal length, with one character for each cell.
    pub(super) rows: Vec<Line>,
    /// Whether ignoring the spaces would lose cells. It is false where they may only indent the grid.
    pub(super) is_likely: bool,
}

/// The ways to read `lines` with spaces as cells. There are none if the spaces can only be separators.
///
/// `cols` is the width, if the text gives it. A space that is in the legend is always a cell.
pub(super) fn cuts(
    lines: &[Line],
    cols: Option<usize>,
    is_space_in_legend: bool,
) -> Vec<SpacedRows> {
    let lines = without_box(lines);
    let filled = || lines.iter().filter(|line| !line.is_blank());
    let has = |test: fn(char) -> bool| filled().any(|line| line.text.contains(test));
    let Some(first) = filled().next() else { return Vec::new() };
    // A grid with commas or bars, or with 0 for its blanks, has no need of spaces as cells.
    if has(|c| c != ' ' && is_separator(c)) || !is_space_in_legend && has(|c| c == '0') {
        return Vec::new();
    }
    let has_equal_widths = filled().all(|line| line.width() == first.width());
    let has_numbers = has(|c| c.is_ascii_digit());
    let has_safe_symbol = has(|c| c != ' ' && symbols::in_layout(c) == Some(Meaning::Safe));
    let indent = |line: &Line| line.text.len() - line.text.trim_start().len();
    let common_indent = filled().map(indent).min().unwrap_or(0);
    let has_gap = filled().any(|line| line.text.trim().contains(' '));
    // In `1 1   #` the cells are two characters apart, and the third one is a space.
    let is_on_every_other = has_gap
        && filled()
            .all(|line| line.text.chars().skip(common_indent + 1).step_by(2).all(|c| c == ' '));
    let step = if is_on_every_other && (has_numbers || has_safe_symbol) { 2 } else { 1 };

    let longest = filled().map(Line::length).max().unwrap_or(0);
    let length = if step == 1 { longest.max(cols.unwrap_or(0)) } else { longest };
    let rows = with_blank_rows(&lines, length);
    let has_blank_row = rows.iter().any(|line| line.is_blank() && line.length() == length);
    let has_equal_lengths = rows.iter().all(|line| line.length() == length);
    // Every row has as many symbols, with spaces between them: the spaces look like separators.
    let is_separated = has_gap
        && has_equal_widths
        && filled().all(|line| {
            line.is_spread() && indent(line) == common_indent || step == 1 && line.is_spread()
        });
    // With cells two characters apart, an extra indent or three spaces leave room for a cell.
    let has_missing_cell =
        filled().any(|line| indent(line) > common_indent || line.text.trim().contains("   "));
    // An indent that all the rows share does not show that a short one ends in blanks.
    let has_edge_space = filled()
        .any(|line| indent(line) > common_indent || line.text.ends_with(' '))
        || has_equal_lengths && common_indent > 0;
    let is_likely = is_space_in_legend
        || has_blank_row && (!has_safe_symbol || has_numbers)
        || match step {
            1 => has_gap && !is_separated && !(has_safe_symbol && has_equal_widths),
            _ => has_missing_cell || has_equal_lengths && !has_equal_widths,
        };
    // A cut that is only possible is used just when it fits the numbers.
    let is_possible = match step {
        1 if has_safe_symbol => has_equal_lengths && !has_equal_widths,
        1 if is_separated => cols.is_some() || !has_numbers && !is_on_every_other,
        // A row that is short by mistake must be refused, not padded with blanks.
        1 => {
            cols.is_some()
                || has_edge_space
                || has_numbers
                    && has(|c| symbols::in_layout(c) == Some(Meaning::Mine))
                    && !has(|c| "#Hh?Ff".contains(c))
        }
        _ => cols.is_some(),
    };
    if !is_likely && !is_possible || length > step * (Size::MAX_SIDE + 1) {
        return Vec::new();
    }

    let mut cuts = Vec::new();
    // Adds the cut that skips `skip` characters of each row and takes `count` cells, padding with spaces.
    let mut add = |rows: &[Line], skip: usize, count: usize| {
        let cells = |line: &Line| {
            let padded = line.text.chars().chain(std::iter::repeat(' '));
            Line::new(line.number, &padded.skip(skip).step_by(step).take(count).collect::<String>())
        };
        cuts.push(SpacedRows { rows: rows.iter().map(cells).collect(), is_likely });
    };
    let longest_trimmed =
        filled().map(|line| line.text.trim_end().chars().count()).max().unwrap_or(0);
    // Short rows are padded because editors drop the spaces at a line's end. If this position has
    // kept some, a row that is still short is damaged.
    let keeps_end_spaces = filled().any(|line| line.text.ends_with(' '));
    if step == 1
        && keeps_end_spaces
        && !has_equal_lengths
        && has(|c| "#Hh?".contains(c))
        && filled().any(|line| line.length() < longest_trimmed)
    {
        return Vec::new();
    }
    // First take the indent as cells. Padding needs numbers, a size or a legend to confirm it.
    if cols.is_some() || has_equal_lengths || has_numbers || is_space_in_legend {
        let skip = common_indent % step;
        let count = (length - skip).div_ceil(step);
        add(rows, skip, count.max(cols.unwrap_or(0)));
    }
    // Then take the indent as a margin, and leave it out.
    let trimmed = (longest_trimmed - common_indent).div_ceil(step);
    match cols {
        Some(cols) if trimmed <= cols => {
            // The cells end where the lines do, or else start at the first symbol.
            let skip = longest.saturating_sub(cols * step - (step - 1)).min(common_indent);
            add(rows, skip + (common_indent - skip) % step, cols);
        }
        None if has_gap
            && !has_blank_row
            && (has_numbers
                || filled()
                    .all(|line| line.text.trim_end().chars().count() == longest_trimmed)) =>
        {
            add(&filled().cloned().collect::<Vec<_>>(), common_indent, trimmed);
        }
        _ => {}
    }
    cuts
}

/// The lines without a bar that all of them have at their start or at their end.
fn without_box(lines: &[Line]) -> Vec<Line> {
    let marked = || lines.iter().map(|line| line.text.trim()).filter(|text| !text.is_empty());
    let has_left = marked().all(|text| text.starts_with('|'));
    let has_right = marked().all(|text| text.ends_with('|'));
    let inside = |line: &Line| {
        let mut text = line.text.as_str();
        if has_left {
            text = text.split_once('|').map_or(text, |(_, rest)| rest);
        }
        if has_right {
            text = text.rsplit_once('|').map_or(text, |(rest, _)| rest);
        }
        Line::new(line.number, text)
    };
    lines.iter().map(inside).collect()
}

/// The filled lines and those between them, with the full rows of spaces above and below.
fn with_blank_rows(lines: &[Line], length: usize) -> &[Line] {
    let first = lines.iter().position(|line| !line.is_blank()).unwrap_or(0);
    let end = lines.iter().rposition(|line| !line.is_blank()).map_or(0, |last| last + 1);
    let is_blank_row = |line: &&Line| line.text.trim().is_empty() && line.length() == length;
    let above = lines[..first].iter().rev().take_while(is_blank_row).count();
    let below = lines[end..].iter().take_while(is_blank_row).count();
    &lines[first - above..end + below]
}
