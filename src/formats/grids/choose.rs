//! Chooses among the readings that check, by the rules in `docs/files.md`.

use super::cut::{Grid, Spaces};
use super::meanings::{Fit, Reading, Symbols};
use crate::formats::Meaning::{Blank, Covered, Flag, Mine, Safe};
use crate::formats::symbols::is_known;
use crate::formats::{Fault, FileError, GridKind, Legend, ParsedFile, Warning};
use std::cmp::Reverse;

pub(super) type Checked<'a> = (Reading<'a>, ParsedFile);

/// The kinds that a grid may be, the preferred one first.
pub(super) fn kinds(wanted: GridKind, legend: &Legend) -> &'static [GridKind] {
    match wanted {
        _ if legend.has(Covered) || legend.has(Flag) => &[GridKind::Position],
        _ if legend.has(Mine) || legend.has(Safe) => &[GridKind::Layout],
        GridKind::Layout => &[GridKind::Layout, GridKind::Position],
        GridKind::Position => &[GridKind::Position, GridKind::Layout],
    }
}

/// The best readings that check. There are several if no rule chooses between them.
pub(super) fn best<'a>(
    grids: &'a [Grid],
    wanted: GridKind,
    legend: &'a Legend,
) -> Vec<Checked<'a>> {
    let kinds = kinds(wanted, legend);
    let of_grid = |grid| {
        let symbols = Symbols { grid, legend };
        let mut found = kinds.iter().map(|&kind| {
            let mut readings = symbols.readings(kind);
            // The kind that was not asked for needs symbols that speak for it.
            let is_allowed = |reading: &Reading<'_>| match kind {
                _ if kind == kinds[0] => true,
                GridKind::Position => !is_faulty_layout(symbols, reading),
                GridKind::Layout => {
                    !symbols.has_numbers() || symbols.grid.counts.keys().all(|&c| is_known(c))
                }
            };
            readings.retain(|it| it.fit < Fit::Slip && is_allowed(it));
            readings.sort_by_key(rank);
            let mut checked = readings.chunk_by(|a, b| rank(a) == rank(b)).map(|equals| {
                Vec::from_iter(equals.iter().filter_map(|it| Some((it.clone(), it.check().ok()?))))
            });
            checked.find(|it| !it.is_empty())
        });
        found.find_map(|it| it).unwrap_or_default()
    };
    let mut found: Vec<Checked<'a>> = grids.iter().flat_map(of_grid).collect();
    let least = found.iter().map(|it| rank(&it.0)).min();
    found.retain(|it| Some(rank(&it.0)) == least);
    // Two ways to strip the frame may leave the same cells.
    found.dedup_by(|(a, _), (b, _)| {
        let size = a.grid.size;
        a.signs == b.signs
            && size == b.grid.size
            && size.cells().all(|it| a.grid.at(it) == b.grid.at(it))
    });
    found
}

/// The reading with the lowest rank is the best. A doubtful column counts for nothing, so a grid
/// that checks with it and without it is refused.
pub(super) fn rank(reading: &Reading<'_>) -> (usize, Reverse<usize>, Fit) {
    let Grid { size, has_doubtful_column, .. } = *reading.grid;
    let sure_cells = size.rows() * (size.cols() - usize::from(has_doubtful_column));
    (reading.oddities, Reverse(sure_cells), reading.fit)
}

/// Whether a grid that shows mines but does not check as a layout is a layout with a mistake in
/// it, although `reading` takes it for a position. Only its symbols can show that it is not.
fn is_faulty_layout(symbols: Symbols<'_>, reading: &Reading<'_>) -> bool {
    let means = |meaning| reading.signs.iter().any(|it| it.1 == meaning);
    let has_own_cover = means(Covered)
        && (symbols.grid.has_any("0") || means(Blank) && symbols.grid.spaces != Spaces::Cells);
    let is_position = match reading.meaning('*') {
        Some(Covered) => symbols.grid.has_only("*012345678 "),
        _ => has_own_cover || symbols.has_position_sign(),
    };
    symbols.shows_mine() && !is_position
}

/// Why `found` gives no board, although its readings check.
pub(super) fn objection(found: &[Checked<'_>], legend: &Legend) -> Option<FileError> {
    let [(first, _), others @ ..] = found else { return None };
    let grid = first.grid;
    if let Some((second, _)) = others.first() {
        let differs = |it: &&(char, _)| second.meaning(it.0).is_some_and(|other| other != it.1);
        return Some(match first.signs.iter().find(differs) {
            Some(&(c, Mine | Safe)) => grid.fault_at(c, Fault::MineOrSafe(c)),
            Some(&(c, _)) => grid.fault_at(c, Fault::CoveredOrBlank(c)),
            None => grid.fault(1, Fault::Ambiguous),
        });
    }
    if grid.spaces == Spaces::EmptyCells && legend.meaning(' ').is_none() {
        return Some(grid.fault_at(' ', Fault::EmptyCell));
    }
    let below = grid.facts.text_below.filter(|_| first.kind == GridKind::Layout);
    below.map(|line| Fault::TextBelow.on_line(line))
}

/// `file`, with warnings that tell what `reading` decided and left out.
pub(super) fn with_warnings(
    reading: &Reading<'_>,
    file: ParsedFile,
    grids: &[Grid],
    legend: &Legend,
) -> ParsedFile {
    let Grid { size, spaces, facts, .. } = reading.grid;
    let is_plain = |sign: &(char, _)| {
        let is_usual = matches!(
            sign,
            ('*' | '1', Mine)
                | ('.' | '0', Safe)
                | ('.', Blank)
                | ('#' | 'H' | '?', Covered)
                | ('F', Flag)
        );
        is_usual || legend.meaning(sign.0).is_some()
    };
    let mut warnings: Vec<Warning> = reading
        .signs
        .iter()
        .filter(|it| !is_plain(it))
        .map(|&(c, it)| Warning::InferredSymbol(c, it))
        .collect();
    let has_rival =
        facts.parts < 2 && facts.sizes.is_empty() && grids.iter().any(|it| it.size != *size);
    if !warnings.is_empty() || has_rival || reading.grid.has_uneven_gaps() {
        warnings.insert(0, Warning::InferredSize(*size));
    }
    if *spaces == Spaces::EmptyColumns {
        warnings.push(Warning::SkippedEmptyColumn);
    }
    if reading.kind == GridKind::Position && !facts.announces_position {
        warnings.extend(facts.total.map(Warning::InferredTotal));
    }
    let mut skipped = facts.skipped.clone();
    skipped.sort_unstable();
    warnings.extend(skipped.into_iter().map(Warning::SkippedLine));
    ParsedFile { warnings, ..file }
}
