//! Finds the cause when no reading checks, and the legends under which one would.

use super::choose::{kinds, rank};
use super::cut::{Grid, Spaces};
use super::line::{Line, number};
use super::meanings::{Fit, Reading, Symbols};
use crate::formats::symbols::{in_layout, is_known};
use crate::formats::text::{is_garbled, stray_char, tokens};
use crate::formats::{Fault, FileError, GridKind, Legend, Meaning};

/// The grids that the writer may have meant, the likeliest first.
pub(super) fn likely(grids: &[Grid]) -> Vec<&Grid> {
    let is_likely = |grid: &&Grid| match grid.spaces {
        Spaces::Separators | Spaces::EmptyColumns | Spaces::BetweenBars => true,
        Spaces::Cells => !grid.has_any(".0") && grid.counts[&' '] > grid.size.rows(),
        Spaces::EmptyCells => false,
    };
    let key = |grid: &&Grid| (grid.spaces != Spaces::Cells, grid.facts.parts, grid.size.area());
    let mut likely: Vec<&Grid> = grids.iter().filter(is_likely).collect();
    likely.sort_by_key(key);
    likely.reverse();
    likely
}

/// The plainest reading of a grid of known symbols, although it does not check.
pub(super) fn plainest(symbols: Symbols<'_>, wanted: GridKind) -> Option<Reading<'_>> {
    let is_position =
        symbols.has_position_sign() || wanted == GridKind::Position && symbols.has_numbers();
    let kind =
        kinds(if is_position { GridKind::Position } else { GridKind::Layout }, symbols.legend)[0];
    let is_sure = |&(c, _): &(char, Meaning)| is_known(c) || symbols.legend.meaning(c).is_some();
    let mut readings = symbols.readings(kind);
    readings.retain(|it| it.fit < Fit::Slip && it.signs.iter().all(is_sure));
    readings.into_iter().min_by_key(rank)
}

/// Blames the symbol that is most likely a slip.
pub(super) fn stray(Symbols { grid, legend }: Symbols<'_>) -> FileError {
    let signs = grid.counts.keys().copied().filter(|c| !('0'..='8').contains(c));
    let likelihood =
        |&c: &char| (legend.meaning(c).is_some(), is_known(c), "*.".contains(c), grid.counts[&c]);
    let has_no_mine =
        grid.counts.keys().all(|&c| c.is_ascii_digit() || in_layout(c) == Some(Meaning::Safe));
    match (signs.min_by_key(likelihood), grid.counts.keys().rfind(|c| c.is_ascii_digit())) {
        (_, Some(&digit)) if has_no_mine && digit > '0' => {
            grid.fault_at(digit, Fault::NumbersWithoutMines)
        }
        (Some(' '), _) => grid.fault_at(' ', Fault::EmptyCell),
        (Some(c), _) if grid.counts.len() == 2 && !is_garbled(c) && !c.is_control() => {
            grid.fault_at(c, Fault::MineOrSafe(c))
        }
        (Some(c), _) => grid.fault_at(c, stray_char(c)),
        (None, _) => grid.fault(1, Fault::NoBoard),
    }
}

/// Legends for the readings of a grid that check, the likeliest first.
pub(super) fn legends(symbols: Symbols<'_>, wanted: GridKind) -> impl Iterator<Item = Legend> {
    let kinds = kinds(wanted, symbols.legend).iter();
    let mut readings: Vec<Reading<'_>> = kinds.flat_map(|&kind| symbols.readings(kind)).collect();
    readings.sort_by_key(|reading| {
        let is_unusual = |&&(c, it): &&(char, Meaning)| {
            let is_hidden = matches!(it, Meaning::Mine | Meaning::Flag);
            in_layout(c).is_some_and(|usual| (usual == Meaning::Mine) != is_hidden)
        };
        let is_flat =
            reading.signs.len() > 1 && reading.signs.iter().all(|it| it.1 == reading.signs[0].1);
        let unusual = reading.signs.iter().filter(is_unusual).count();
        (
            reading.fit == Fit::Slip,
            reading.kind != wanted,
            is_flat,
            unusual,
            reading.mines_and_flags(),
        )
    });
    readings.into_iter().filter(|it| it.check().is_ok()).map(|it| it.legend())
}

/// The legend that loads a layout in spite of its wrong digits, by calling them safe cells.
pub(super) fn without_wrong_digits(reading: &Reading<'_>) -> Legend {
    let mut legend = reading.legend();
    for cell in reading.wrong_numbers() {
        legend.add(reading.grid.at(cell), Meaning::Safe);
    }
    legend
}

/// The refusal of a list of pairs of numbers, perhaps below a line or two of other numbers.
pub(super) fn coordinates(lines: &[Line]) -> Option<FileError> {
    let is_numbers = |line: &&Line| tokens(&line.text).all(|it| number(it).is_some());
    let filled: Vec<&Line> = lines.iter().filter(|line| !line.is_blank()).collect();
    let count = |line: &Line| tokens(&line.text).count();
    let is_pair = |line: &&Line| {
        count(line) == 2 || filled.len() == 1 && count(line) % 2 == 0 && line.text.contains(',')
    };
    let start = filled.iter().rposition(|line| !is_pair(line)).map_or(0, |last| last + 1);
    let is_list = start <= 2
        && filled.iter().all(is_numbers)
        && filled.iter().map(|line| count(line)).sum::<usize>() >= 4
        && filled[start..].iter().any(|line| line.symbols().any(|c| c > '1'));
    is_list.then(|| filled[start].fault(Fault::Coordinates))
}

/// The refusal of two even grids with a blank line, a name or a size between them.
pub(super) fn second_board(lines: &[Line]) -> Option<FileError> {
    let shape = |line: &Line| (line.width(), line.is_separated());
    let runs: Vec<&[Line]> = lines.chunk_by(|a, b| shape(a) == shape(b)).collect();
    let is_board = |run: &[Line]| {
        run.len() > 1
            && !run[0].is_blank()
            && !run[0].is_drawn()
            && run.iter().any(|it| it.numbers().is_none())
    };
    let is_divider = |run: &[Line]| {
        run[0].width() <= 1
            || run[0].numbers().is_some_and(|it| it.len() == 2)
            || run[0].crossed_numbers().is_some()
    };
    let first = runs.iter().position(|run| is_board(run))?;
    let second =
        runs[first + 1..].iter().position(|run| !is_divider(run)).filter(|&gap| gap > 0)?;
    let second = runs[first + 1 + second];
    is_board(second).then(|| second[0].fault(Fault::TwoBoards))
}
