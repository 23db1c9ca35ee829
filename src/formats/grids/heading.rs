//! Part of cutting: the lines of numbers above a grid, which may give its size or its total.

use super::line::Line;
use crate::formats::Fault;
use crate::grid::Size;

/// What the lines above the first row say.
#[derive(Clone, Default)]
pub(super) struct Heading {
    /// Rows and columns, though some programs give the columns first.
    pub(super) sides: Option<(usize, usize)>,
    pub(super) mines: Option<usize>,
    /// A number by itself, which is the side of a square or the total of mines.
    pub(super) lone: Option<usize>,
    /// The lines that say nothing, such as a date. Only a layout may have them.
    pub(super) titles: Vec<usize>,
}

impl Heading {
    /// What `lines` say, if they can all stand above a grid whose rows are about `width` wide.
    pub(super) fn of(lines: &[&Line], width: usize) -> Option<Self> {
        let numbers = |line: &Line| {
            let has_leading_zero = line.cells().next() == Some('0');
            line.numbers().filter(|_| !has_leading_zero && !line.has_margin).unwrap_or_default()
        };
        let mut upwards = lines.iter().rev().map(|line| numbers(line));
        let last = upwards.next().unwrap_or_default();
        let before = upwards.next().unwrap_or_default();
        let is_no_row = lines.last().is_some_and(|line| line.width() != width);
        let mut heading = Self::default();
        let used = match (&before[..], &last[..]) {
            (_, &[rows, cols, ref mines @ ..]) if Size::new(rows, cols).is_ok() => {
                heading.sides = Some((rows, cols));
                heading.mines = mines.first().copied();
                1
            }
            (&[rows, cols], &[mines]) if is_no_row => {
                heading.sides = Some((rows, cols));
                heading.mines = Some(mines);
                2
            }
            (&[side], &[mines]) if is_no_row && side == width => {
                heading.sides = Some((side, side));
                heading.mines = Some(mines);
                2
            }
            (_, &[number]) if is_no_row => {
                heading.lone = Some(number);
                1
            }
            _ => 0,
        };
        for line in &lines[..lines.len() - used] {
            let is_count_of_cases = heading.sides.is_some() && numbers(line).len() == 1;
            if !is_count_of_cases && !is_title(line, width) {
                return None;
            }
            heading.titles.push(line.number);
        }
        Some(heading)
    }

    /// Checks the sides against a grid of this size. Some headings give a square's side and then
    /// its mines, and for those the result is that total.
    pub(super) fn check_size(&self, size: Size) -> Result<Option<usize>, Fault> {
        let found = (size.rows(), size.cols());
        match self.sides {
            Some((rows, cols)) if found != (rows, cols) && found != (cols, rows) => {
                if found == (rows, rows) && self.mines.is_none() {
                    return Ok(Some(cols));
                }
                Err(Fault::WrongHeader { stated: (rows, cols), found })
            }
            _ => Ok(None),
        }
    }
}

/// A figure such as a date, or a banner of stars, that is far from a row's width.
pub(super) fn is_title(line: &Line, width: usize) -> bool {
    let is_long = line.width() > 2;
    let is_binary_row = is_long && line.cells().all(|c| c == '0' || c == '1');
    let is_figure = line.cells().all(|c| c.is_ascii_digit()) && !is_binary_row;
    let is_banner = is_long && line.cells().all(|c| c == '*');
    (is_figure || is_banner) && !line.is_about_as_wide_as(width)
}
