//! The last stage: chooses among the cuts, and between a layout and a position.

use super::cut::{Cut, Cuts, Margins, Spaces};
use super::locate::Block;
use super::meanings::{Assignment, LayoutReading, PositionReading, Symbols};
use super::whole_board;
use crate::formats::document::{Document, GridKind, ParsedFile};
use crate::formats::legend::as_typed;
use crate::formats::{Fault, FileError, Legend, Meaning, Warning};
use crate::grid::Cell;

pub(super) struct Choice {
    pub(super) file: ParsedFile,
    /// Whether it agrees with all of its numbers.
    pub(super) fits: bool,
}

pub(super) struct Chooser<'a> {
    pub(super) block: &'a Block,
    pub(super) cuts: &'a Cuts,
    pub(super) legend: &'a Legend,
}

/// A reading with the cut that it was made from, or the reason why there is none.
type Tried<'a, Reading> = Result<(&'a Cut, Reading), FileError>;

impl<'a> Chooser<'a> {
    /// The kind that fits, and the `wanted` one if both do.
    pub(super) fn choose(&self, wanted: GridKind) -> Result<Choice, FileError> {
        if let Some(choice) = self.whole_board(wanted) {
            return Ok(choice);
        }
        let names_position = self.legend.has(Meaning::Covered) || self.legend.has(Meaning::Flag);
        let names_layout = self.legend.has(Meaning::Mine) || self.legend.has(Meaning::Safe);
        if names_position {
            return self.position(false).map(|found| self.position_file(found));
        }
        let layout = self.layout();
        let layout_fits = layout.as_ref().is_ok_and(|(_, reading)| reading.wrong_digits.is_empty());
        let wants_position = wanted == GridKind::Position;
        if names_layout || layout_fits && !wants_position {
            return self.layout_file(layout?);
        }
        let shows =
            |symbols: &[char]| self.block.lines.iter().any(|line| line.text.contains(symbols));
        // A grid that shows a mine is more likely a damaged layout than a position.
        let shows_mine = shows(&['*', '💣', '💥']);
        let position = self.position(!layout_fits);
        if let Ok((cut, reading)) = &position {
            let symbols = self.symbols(cut);
            let has_numbers = symbols.has_numbers();
            let has_header = self.block.header.is_some() && (has_numbers || !shows_mine);
            let has_position_evidence = has_header || symbols.has_position_sign();
            let has_covering_stars = reading.inferred.contains(&('*', Meaning::Covered));
            let is_plain_layout =
                layout.as_ref().is_ok_and(|(_, reading)| reading.inferred.is_empty());
            // Three cases: the layout that was asked for has only usual symbols, and yields just to
            // `*` as covered cells; the position fits; or it does not, but is still plainly a
            // position, so that the player is told of its contradiction.
            let is_position = if !wants_position && is_plain_layout {
                reading.fits && has_covering_stars
            } else if reading.fits {
                has_position_evidence
                    || has_numbers && (wants_position || !shows_mine || has_covering_stars)
            } else {
                has_position_evidence && layout.is_err() && !shows_mine
                    || wants_position && !layout_fits && has_numbers
            };
            if is_position {
                return position.map(|found| self.position_file(found));
            }
        }
        // No position was chosen. If there is no layout either, blame the kind that it looks like.
        match (position, layout) {
            (Err(error), _) if wants_position && !layout_fits => Err(error),
            (_, Ok(found)) => self.layout_file(found),
            (Err(error), Err(other))
                if other.legends.is_empty()
                    && (shows(&['#', 'H', 'h', '?', 'F', 'f'])
                        || !shows_mine && !error.legends.is_empty()) =>
            {
                Err(error)
            }
            (_, Err(error)) => Err(error),
        }
    }

    fn symbols(&self, cut: &'a Cut) -> Symbols<'a> {
        Symbols { cut, block: self.block, legend: self.legend }
    }

    /// Why there is no reading, given what was wrong with the likeliest cut.
    fn fault(&self, of_cut: Option<FileError>) -> FileError {
        let faults = [self.cuts.numbering_fault.clone(), self.cuts.fault.clone(), of_cut];
        faults.into_iter().flatten().next().unwrap_or(Fault::NoBoard.into())
    }

    /// Whether there is no doubt about what the spaces in `cut` are. Only then are numbers that do
    /// not fit blamed on the file, and not on the cut.
    fn has_certain_shape(&self, cut: &Cut) -> bool {
        let has_likely_spaces =
            |other: &Cut| other.spaces == Spaces::LikelyCells && other.margins == cut.margins;
        match cut.spaces {
            Spaces::Separators => {
                cut.heading.sides.is_some()
                    || !self.cuts.cuts.iter().any(has_likely_spaces)
                    || self.cuts.fault.is_none()
            }
            Spaces::LikelyCells => self.cuts.fault.is_none(),
            Spaces::PossibleCells => false,
        }
    }

    /// The best reading as a layout. It is refused if the digits at the edges could be either cells
    /// or row and column numbers.
    fn layout(&self) -> Tried<'a, LayoutReading> {
        let mut readings = Vec::new();
        let mut faults = Vec::new();
        for cut in &self.cuts.cuts {
            match self.symbols(cut).as_layout() {
                Ok(reading) if reading.wrong_digits.is_empty() || self.has_certain_shape(cut) => {
                    readings.push((cut, reading))
                }
                Ok(_) => {}
                Err(fault) => faults.push((cut, fault)),
            }
        }
        let find = |margins: Margins, must_fit: bool| {
            readings.iter().position(|(cut, reading)| {
                cut.margins == margins && (!must_fit || reading.wrong_digits.is_empty())
            })
        };
        let best = |margins| find(margins, true).or(find(margins, false));
        let ambiguous = |at: usize| Err(readings[at].0.fault(Fault::Ambiguous));
        // In order: a cut that fits with no numbers taken off, and then the best cuts with row and
        // column numbers taken off, with one of the two, and with neither.
        let chosen = match (
            find(Margins::None, true),
            best(Margins::Both),
            best(Margins::RowsOrColumns),
            best(Margins::None),
        ) {
            (Some(plain), Some(_), ..) if readings[plain].0.heading.sides.is_none() => {
                return ambiguous(plain);
            }
            (Some(at), ..) | (None, Some(at), ..) => at,
            (None, None, Some(_), Some(plain)) => return ambiguous(plain),
            (None, None, Some(at), None)
                if self.cuts.numbering_fault.is_none()
                    || readings[at].1.wrong_digits.is_empty() =>
            {
                at
            }
            (None, None, None, Some(plain))
                if self.cuts.numbering_fault.is_none() && !self.has_cut_numbered_both_ways() =>
            {
                let (cut, reading) = &readings[plain];
                if let Some(fault) = &self.cuts.size_fault {
                    return Err(fault.clone());
                }
                if has_doubtful_digits(cut, &reading.wrong_digits) {
                    return ambiguous(plain);
                }
                plain
            }
            _ => {
                faults.sort_by_key(|(cut, _)| {
                    (
                        cut.margins != Margins::Both,
                        cut.heading.sides.is_none(),
                        cut.spaces != Spaces::Separators,
                    )
                });
                return Err(self.fault(faults.into_iter().next().map(|(_, fault)| fault)));
            }
        };
        Ok(readings.swap_remove(chosen))
    }

    /// Whether the grid can be cut with both row numbers and column numbers around it.
    fn has_cut_numbered_both_ways(&self) -> bool {
        self.cuts.cuts.iter().any(|cut| cut.margins == Margins::Both)
    }

    /// `may_cover_with_stars` lets `*` be a covered cell, as it is in the tutorials' printouts.
    fn position(&self, may_cover_with_stars: bool) -> Tried<'a, PositionReading> {
        let header = self.block.header;
        let is_numbered_both_ways = header.is_none()
            && (self.has_cut_numbered_both_ways()
                || self.cuts.numbering_fault.is_some() && self.has_long_first_line());
        let is_allowed = |cut: &&Cut| {
            let is_long_enough = cut.margins != Margins::RowsOrColumns
                || cut.size.rows().max(cut.size.cols()) > 2
                || self.cuts.fault.is_some();
            cut.heading.titles.is_empty()
                && header.is_none_or(|header| header.size == cut.size)
                && (!is_numbered_both_ways || cut.margins == Margins::Both)
                && is_long_enough
        };
        let mut cuts: Vec<&Cut> = self.cuts.cuts.iter().filter(is_allowed).collect();
        cuts.sort_by_key(|cut| {
            (cut.heading.sides.is_none(), header.is_some() && cut.spaces != Spaces::Separators)
        });
        let mut contradictory = None;
        let mut fault = None;
        for cut in cuts {
            let symbols = self.symbols(cut);
            let are_stars_covers =
                may_cover_with_stars && symbols.has_numbers() && cut.has_only("*012345678 ␣");
            match symbols.as_position(if are_stars_covers { "*" } else { "" }) {
                Ok(reading) if reading.fits => return Ok((cut, reading)),
                Ok(reading) if self.has_certain_shape(cut) && cut.heading.lone.is_none() => {
                    contradictory = contradictory.or(Some((cut, reading)))
                }
                Ok(_) => {}
                Err(error) if matches!(error.fault, Fault::CoveredOrBlank(_)) => return Err(error),
                Err(error) => fault = fault.or(Some(error)),
            }
        }
        if let (Some(header), Some(cut), None) = (header, self.cuts.cuts.first(), &fault)
            && header.size != cut.size
        {
            fault =
                Some(cut.fault(Fault::RowLength {
                    expected: header.size.cols(),
                    found: cut.size.cols(),
                }));
        }
        let damaged = self.cuts.cuts.first().map(|cut| cut.fault(Fault::DamagedRow));
        contradictory.ok_or_else(|| self.fault(fault.or(damaged)))
    }

    /// A row of cells may count up to 3 by chance, but a longer count is column numbers.
    fn has_long_first_line(&self) -> bool {
        self.block.lines.iter().find(|line| !line.is_blank()).is_some_and(|line| line.width() > 3)
    }

    /// The reading of a `.mine` file that marks its hidden mines, if it is one.
    fn whole_board(&self, wanted: GridKind) -> Option<Choice> {
        let header = self.block.header.filter(|_| *self.legend == Legend::default())?;
        let cut = self.cuts.cuts.iter().find(|cut| cut.size == header.size)?;
        let (layout, open) = whole_board::read(cut, header.mines)?;
        if wanted == GridKind::Position {
            let reading = self.symbols(cut).as_position(whole_board::HIDDEN_MINES).ok()?;
            return Some(self.position_file((cut, reading)));
        }
        let marks = cut.counts.keys().filter(|&&c| "m?MF".contains(c));
        let warnings =
            self.warnings(cut, &marks.map(|&c| (c, Meaning::Mine)).collect(), Vec::new());
        Some(Choice {
            file: ParsedFile { open, warnings, ..Document::Layout(layout).into() },
            fits: true,
        })
    }

    fn layout_file(&self, (cut, reading): (&Cut, LayoutReading)) -> Result<Choice, FileError> {
        if let Some(fault) = &self.block.text_below {
            return Err(fault.clone());
        }
        let mines = reading.layout.mine_count();
        let mut unused = cut.heading.titles.clone();
        unused.extend(self.block.total.filter(|&(total, _)| total != mines).map(|(_, line)| line));
        if cut.heading.lone.is_some_and(|number| {
            number != mines && (number, number) != (cut.size.rows(), cut.size.cols())
        }) {
            unused.extend(cut.lone_as_title);
        }
        let mut warnings = self.warnings(cut, &reading.inferred, unused);
        warnings.extend(reading.wrong_digits.first().copied().map(Warning::WrongDigit));
        let file = ParsedFile { warnings, ..Document::Layout(reading.layout).into() };
        Ok(Choice { file, fits: reading.wrong_digits.is_empty() })
    }

    fn position_file(&self, (cut, reading): (&Cut, PositionReading)) -> Choice {
        let mut warnings = self.warnings(cut, &reading.inferred, Vec::new());
        if self.block.header.is_none() && self.block.total.is_none() {
            warnings.extend(reading.position.total().map(Warning::InferredTotal));
        }
        Choice {
            file: ParsedFile {
                flags: reading.flags,
                warnings,
                ..Document::Position(reading.position).into()
            },
            fits: reading.fits,
        }
    }

    fn warnings(&self, cut: &Cut, inferred: &Assignment, mut skipped: Vec<usize>) -> Vec<Warning> {
        let mut warnings = Vec::new();
        let could_have_heading = self.cuts.cuts.iter().any(|other| other.heading.sides.is_some());
        if cut.has_inferred_size() || could_have_heading || !inferred.is_empty() {
            warnings.push(Warning::InferredSize(cut.size));
        }
        warnings.extend(
            inferred
                .iter()
                .map(|&(sign, meaning)| Warning::InferredSymbol(as_typed(sign), meaning)),
        );
        if cut.skips_empty_column {
            warnings.push(Warning::SkippedEmptyColumn);
        }
        skipped.extend(&self.block.skipped);
        skipped.sort_unstable();
        warnings.extend(skipped.into_iter().map(Warning::SkippedLine));
        warnings
    }
}

/// Whether the wrong digits of a layout look like numbering, or like mines written as 1.
fn has_doubtful_digits(cut: &Cut, wrong_digits: &[Cell]) -> bool {
    let is_numbering = |is_on_edge: &dyn Fn(Cell) -> bool| {
        let edge: Vec<char> =
            cut.size.cells().filter(|&cell| is_on_edge(cell)).map(|cell| cut.at(cell)).collect();
        edge.iter().all(char::is_ascii_digit) && edge.iter().any(|&c| c != edge[0])
    };
    let mut rows = vec![1, cut.size.rows()];
    rows.retain(|&row| is_numbering(&|cell| cell.row() == row));
    let mut cols = vec![1, cut.size.cols()];
    cols.retain(|&col| is_numbering(&|cell| cell.col() == col));
    let mut wrong = wrong_digits.iter().filter(|&&cell| cut.at(cell) != '0').peekable();
    let is_nearly_binary = cut.has('0') && cut.has('1') && cut.has_only("01*");
    is_nearly_binary
        || wrong.peek().is_some()
            && wrong.all(|cell| rows.contains(&cell.row()) || cols.contains(&cell.col()))
}
