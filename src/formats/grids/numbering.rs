//! The column and row numbers that may stand around a grid.

use crate::formats::symbols::EMPTY_FIELD;
use crate::formats::text::{cell_chars, tokens};

/// Column numbers: on one line, or stacked a digit a line as wide boards print them.
#[derive(Clone, Copy)]
pub(super) struct Header {
    pub(super) lines: usize,
    /// The highest number.
    pub(super) last: usize,
    /// Whether it starts with 0, which heads either the row numbers or the first column.
    pub(super) has_zero: bool,
}

impl Header {
    /// The header that `lines` start with.
    pub(super) fn find(lines: &[&str]) -> Option<Self> {
        (2..=4)
            .rev()
            .find_map(|count| Self::stacked(lines.get(..count)?))
            .or_else(|| Self::plain(lines.first()?))
            .or_else(|| Self::run(lines.first()?))
    }

    /// The last digit of each number with nothing between them, set in to clear the row numbers.
    fn run(line: &str) -> Option<Self> {
        let has_zero = cell_chars(line).next()? == '0';
        let count = cell_chars(line).count();
        let digits = "0123456789".chars().cycle().skip(usize::from(!has_zero)).take(count);
        let is_header = count > 2 && line.starts_with([' ', '|']) && cell_chars(line).eq(digits);
        is_header.then(|| Self { lines: 1, last: count - usize::from(has_zero), has_zero })
    }

    fn plain(line: &str) -> Option<Self> {
        let line = line.trim_start_matches([' ', '|', EMPTY_FIELD]);
        let has_zero = tokens(line).next()?.parse() == Ok(0);
        let mut last = 0;
        for token in tokens(line).skip(has_zero.into()) {
            last += 1;
            if token.parse() != Ok(last) {
                return None;
            }
        }
        (last > 0).then_some(Self { lines: 1, last, has_zero })
    }

    fn stacked(lines: &[&str]) -> Option<Self> {
        let last = tokens(lines.last()?).count();
        let matches = lines.iter().rev().zip([1, 10, 100, 1000]).all(|(line, unit)| {
            let digits = (unit..=last).map(|col| Ok(col / unit % 10));
            tokens(line).map(str::parse).eq(digits)
        });
        matches.then_some(Self { lines: lines.len(), last, has_zero: false })
    }

    /// The places in `lines` of those below the header, and above its repetition if there is one.
    pub(super) fn body(self, lines: &[&str]) -> std::ops::Range<usize> {
        let (header, body) = lines.split_at(self.lines);
        let rows = body.len().saturating_sub(self.lines);
        let is_repeated =
            rows > 0 && header.iter().zip(&body[rows..]).all(|(a, b)| tokens(a).eq(tokens(b)));
        self.lines..if is_repeated { lines.len() - self.lines } else { lines.len() }
    }
}

/// The rest of `line` if it starts with the row number `row`.
pub(super) fn after_label(line: &str, row: usize) -> Option<&str> {
    let label = tokens(line).next().filter(|label| label.parse() == Ok(row))?;
    Some(line.split_once(label)?.1).filter(|rest| !rest.is_empty())
}

/// The rest of `line` if it ends with the row number `row`.
pub(super) fn before_label(line: &str, row: usize) -> Option<&str> {
    let label = tokens(line).next_back().filter(|label| label.parse() == Ok(row))?;
    Some(line.rsplit_once(label)?.0)
}
