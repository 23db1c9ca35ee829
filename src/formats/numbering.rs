//! The column and row numbers that may stand around a layout.

use super::text::tokens;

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
    }

    fn plain(line: &str) -> Option<Self> {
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

    /// The rows of `lines`: those below the header, and above its repetition if there is one.
    pub(super) fn body<'a, 'b>(self, lines: &'a [&'b str]) -> &'a [&'b str] {
        let (header, body) = lines.split_at(self.lines);
        let rows = body.len().saturating_sub(self.lines);
        let is_repeated =
            rows > 0 && header.iter().zip(&body[rows..]).all(|(a, b)| tokens(a).eq(tokens(b)));
        if is_repeated { &body[..rows] } else { body }
    }
}

/// The rest of `line` if it starts with the row number `row`.
pub(super) fn after_label(line: &str, row: usize) -> Option<&str> {
    let label = tokens(line).next().filter(|label| label.parse() == Ok(row))?;
    Some(line.split_once(label)?.1).filter(|rest| tokens(rest).next().is_some())
}

/// The rest of `line` if it ends with the row number `row`.
pub(super) fn before_label(line: &str, row: usize) -> Option<&str> {
    let label = tokens(line).next_back().filter(|label| label.parse() == Ok(row))?;
    Some(line.rsplit_once(label)?.0)
}
