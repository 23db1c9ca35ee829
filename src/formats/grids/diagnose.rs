//! Better causes for a text in which no grid fits.

use super::line::Line;
use crate::formats::text::tokens;
use crate::formats::{Fault, FileError, symbols};

/// The refusal of a list of pairs of numbers, perhaps below a line or two of other numbers.
pub(super) fn coordinates(lines: &[Line]) -> Option<FileError> {
    let is_number = |token: &str| token.parse::<usize>().is_ok();
    let is_pair = |text: &str| tokens(text).count() == 2 && tokens(text).all(is_number);
    let has_pairs = |line: &Line| {
        let mut groups = line.text.split('|').filter(|group| tokens(group).next().is_some());
        is_pair(&line.text) || groups.all(is_pair)
    };
    let filled: Vec<&Line> = lines.iter().filter(|line| !line.is_blank()).collect();
    let start = filled.iter().rposition(|line| !has_pairs(line)).map_or(0, |last| last + 1);
    let (above, pairs) = filled.split_at(start);
    let numbers = || pairs.iter().flat_map(|line| tokens(&line.text));
    let is_heading =
        |line: &&Line| line.numbers().is_some() || !line.cells().all(symbols::is_known);
    let is_list = above.len() <= 3
        && above.iter().all(is_heading)
        && numbers().count() + 2 * above.len() >= 4
        && numbers().any(|number| number != "0" && number != "1");
    is_list.then(|| pairs[0].fault(Fault::Coordinates))
}

/// The refusal of two even grids with a blank line, a name or a size between them.
pub(super) fn second_board(lines: &[Line]) -> Option<FileError> {
    let is_row = |line: &Line| !line.is_blank() && line.cells().all(symbols::is_known);
    let is_size = |line: &Line| line.numbers().is_some_and(|numbers| numbers.len() > 1);
    let runs = lines.chunk_by(|upper, lower| {
        !lower.is_blank() && upper.width() == lower.width()
            || [upper, lower].into_iter().all(|line| is_row(line) && !is_size(line))
    });
    let is_board = |run: &&[Line]| {
        run.len() > 1 && run.iter().all(|line| is_row(line) && line.width() == run[0].width())
    };
    runs.filter(is_board).nth(1).map(|second| second[0].fault(Fault::TwoBoards))
}
