//! The second stage: tells the lines of the grid from the titles, rules and remarks around them.
//! A line beside the grid that could be a row is kept as one, or is the cause of a refusal.

use super::line::Line;
use crate::formats::symbols::{self, Meaning};
use crate::formats::text::{is_garbled, tokens};
use crate::formats::{Fault, FileError, Legend};
use crate::grid::Size;
use std::collections::{BTreeMap, BTreeSet};

/// The lines of one grid, and what the text says about it.
pub(super) struct Block {
    /// The rows, with any lines of numbers above them and any blank lines among and around them.
    pub(super) lines: Vec<Line>,
    pub(super) header: Option<PositionHeader>,
    /// The number in a line such as `Mines 10`, and the number of that line.
    pub(super) total: Option<(usize, usize)>,
    /// The numbers of the lines that were left out, apart from a frame.
    pub(super) skipped: Vec<usize>,
    /// The fault of the first text below the grid, which only a position may have.
    pub(super) text_below: Option<FileError>,
}

/// `WIDTHxHEIGHTxMINES`.
#[derive(Clone, Copy)]
pub(super) struct PositionHeader {
    pub(super) size: Size,
    pub(super) mines: usize,
    line: usize,
}

/// Finds the grid. Text divides the lines into runs, and the likeliest run, without the titles at
/// its ends, is the rows. The lines above and below are then checked for a row that was missed.
pub(super) fn block(lines: &[Line], legend: &Legend) -> Result<Block, FileError> {
    let filled: Vec<&Line> = lines.iter().filter(|line| !line.is_blank()).collect();
    // mineline prints this note under a board that is too large for the screen.
    let is_note =
        |line: &&&Line| ["view ROW", "view 行", "视野 行"].iter().any(|it| line.text.contains(it));
    if let Some(note) = filled.iter().find(is_note) {
        return Err(note.fault(Fault::PartOfBoard));
    }
    let header = position_header(&filled)?;
    let known = KnownSymbols { legend, has_header: header.is_some() };
    let is_header = |line: &Line| header.is_some_and(|header| header.line == line.number);
    let (rules, content): (Vec<&Line>, Vec<&Line>) = filled
        .iter()
        .partition(|line| line.is_rule() && !line.cells().all(|c| known.is_in_legend(c)));
    let is_text = |line: &Line| is_header(line) || line.total().is_some() || known.is_prose(line);
    let runs: Vec<&[&Line]> =
        content.split(|line| is_text(line)).filter(|run| !run.is_empty()).collect();

    let Some(run) = main_run(&runs, header, known) else {
        return grid_of_dashes(lines, &filled, header);
    };
    // Rows of dashes count towards the shape that tells a title from a row.
    let mut with_dashes = run.to_vec();
    Shape::of(run, known).add_rules_that_may_be_rows(&mut with_dashes, &rules, &content);
    let mut rows = Shape::of(&with_dashes, known).without_titles(run, &rules, header).to_vec();
    Shape::of(&rows, known).add_rules_that_may_be_rows(&mut rows, &rules, &content);
    let shape = Shape::of(&rows, known);
    let top = rows[0].number;
    let bottom = rows[rows.len() - 1].number;
    let outside = |line: &&Line| !is_header(line) && !(top..=bottom).contains(&line.number);
    let (above, below): (Vec<&Line>, Vec<&Line>) =
        content.iter().copied().filter(outside).partition(|line| line.number < top);
    let upwards: Vec<&Line> = above.iter().rev().copied().collect();
    shape.check_beyond(&upwards, &rows, header.is_some())?;
    let is_complete = header.is_some_and(|header| header.size.rows() == rows.len());
    shape.check_beyond(&below, &rows, is_complete)?;

    // What is left over gives the total of mines, or is reported as skipped.
    let others = || above.iter().chain(&below);
    let total =
        others().find_map(|line| Some((line.total()?, line.number))).filter(|_| header.is_none());
    let is_row = |line: &Line| rows.binary_search_by_key(&line.number, |row| row.number).is_ok();
    let reported_rules =
        rules.iter().filter(|rule| !is_row(rule) && shape.is_worth_reporting(rule));
    let mut skipped: Vec<usize> = others().chain(reported_rules).map(|line| line.number).collect();
    skipped.retain(|&number| total.is_none_or(|(_, line)| line != number));
    // Blank lines beside the rows are kept, since they may be rows of spaces.
    let start = filled.iter().rfind(|line| line.number < top).map_or(0, |line| line.number);
    let end =
        filled.iter().find(|line| line.number > bottom).map_or(usize::MAX, |line| line.number);
    let is_inside =
        |line: &&Line| is_row(line) || line.is_blank() && (start..end).contains(&line.number);
    Ok(Block {
        lines: lines.iter().filter(is_inside).cloned().collect(),
        header,
        total,
        skipped,
        text_below: below.first().map(|line| line.stray(|c| shape.has(c))),
    })
}

/// With no other rows, lines of `-` or `_` are the grid.
fn grid_of_dashes(
    lines: &[Line],
    filled: &[&Line],
    header: Option<PositionHeader>,
) -> Result<Block, FileError> {
    let last = filled.last().ok_or(Fault::NoBoard)?;
    let Some(header) = header else {
        let is_garbled = last.text.contains(is_garbled);
        return Err(last.fault(if is_garbled { Fault::Encoding } else { Fault::NoBoard }));
    };
    let rows: Vec<Line> = lines.iter().filter(|line| line.number > header.line).cloned().collect();
    if last.number == header.line {
        return Err(last.fault(Fault::RowCount { expected: header.size.rows(), found: 0 }));
    }
    Ok(Block {
        lines: rows,
        header: Some(header),
        total: None,
        skipped: Vec::new(),
        text_below: None,
    })
}

/// The one line of the form `WIDTHxHEIGHTxMINES` that is not a row. A second means two boards.
fn position_header(lines: &[&Line]) -> Result<Option<PositionHeader>, FileError> {
    let mut found: Option<PositionHeader> = None;
    for (at, line) in lines.iter().enumerate() {
        let Some([cols, rows, mines]) = line.crossed_numbers() else { continue };
        // `1x2x1` may be a row among others.
        let is_alike = |other: &&Line| {
            other.width() == line.width()
                && other.length() != cols
                && other.cells().all(symbols::is_known)
        };
        let is_among_rows = lines[..at].last().into_iter().chain(lines.get(at + 1)).any(is_alike);
        let is_lone_row = lines.len() == 1 && cols.max(rows).max(mines) <= 2;
        match found {
            Some(header) if header.size.cols() == line.width() || is_among_rows => {}
            Some(_) => return Err(line.fault(Fault::TwoBoards)),
            None if is_lone_row || is_among_rows && cols != line.width() => {}
            None => {
                let size = Size::new(rows, cols).map_err(|error| line.fault(error))?;
                found = Some(PositionHeader { size, mines, line: line.number });
            }
        }
    }
    Ok(found)
}

/// The run that the header announces, or else the one with the most rows.
fn main_run<'a>(
    runs: &[&'a [&'a Line]],
    header: Option<PositionHeader>,
    known: KnownSymbols,
) -> Option<&'a [&'a Line]> {
    if let Some(header) = header {
        return runs.iter().copied().find(|run| run[0].number > header.line);
    }
    let weight = |run: &&[&Line]| {
        let is_even = run.len() > 1 && run.iter().all(|line| line.width() == run[0].width());
        let rows = run.iter().filter(|line| is_even || line.cells().any(|c| known.has(c))).count();
        let signs: usize = run
            .iter()
            .map(|line| line.cells().filter(|&c| known.has(c) && !c.is_ascii_digit()).count())
            .sum();
        (rows, signs)
    };
    runs.iter().copied().max_by_key(weight).filter(|run| weight(run).0 > 0)
}

/// The symbols that have a meaning before the grid is looked at.
#[derive(Clone, Copy)]
struct KnownSymbols<'a> {
    legend: &'a Legend,
    has_header: bool,
}

impl KnownSymbols<'_> {
    fn is_in_legend(self, c: char) -> bool {
        self.legend.meaning(c).is_some()
    }

    fn has(self, c: char) -> bool {
        symbols::is_known(c) || self.is_in_legend(c) || self.has_header && matches!(c, 'I' | 'O')
    }

    /// A row has few kinds of letter, and repeats them.
    fn is_prose(self, line: &Line) -> bool {
        let letters: Vec<char> =
            line.cells().filter(|&c| c.is_alphabetic() && !self.has(c)).collect();
        let kinds = letters.iter().collect::<BTreeSet<_>>().len();
        kinds > 2 || kinds == 2 && letters.len() == 2 && line.width() < 6
    }
}

/// What the rows of a grid have in common, to judge other lines by.
struct Shape<'a> {
    known: KnownSymbols<'a>,
    /// The most common width.
    width: usize,
    /// The greatest length, with spaces.
    length: usize,
    is_spread: bool,
    /// How many rows have each symbol.
    rows_with: BTreeMap<char, usize>,
}

impl<'a> Shape<'a> {
    fn of(rows: &[&Line], known: KnownSymbols<'a>) -> Self {
        let mut widths = BTreeMap::<usize, (usize, usize)>::new();
        let mut rows_with = BTreeMap::new();
        for row in rows {
            let mut symbols = Vec::new();
            for c in row.cells() {
                if !symbols.contains(&c) {
                    symbols.push(c);
                    *rows_with.entry(c).or_default() += 1;
                }
            }
            // A row of known symbols counts double, and the lowest row settles a tie.
            let votes = widths.entry(row.width()).or_default();
            *votes = (votes.0 + 1 + usize::from(symbols.iter().all(|&c| known.has(c))), row.number);
        }
        let width = widths.iter().max_by_key(|entry| entry.1).map_or(0, |entry| *entry.0);
        let typical = || rows.iter().filter(|row| row.width() == width);
        Self {
            known,
            width,
            length: typical().map(|row| row.length()).max().unwrap_or(0),
            is_spread: width > 1 && typical().all(|row| row.is_spread()),
            rows_with,
        }
    }

    /// Whether `c` could be a cell of these rows: they have it, or any grid may.
    fn has(&self, c: char) -> bool {
        c.is_ascii_digit() || matches!(c, '*' | '.') || self.rows_with.contains_key(&c)
    }

    /// Whether the rows already have a symbol for a mine and one for a safe cell, or are 0 and 1.
    /// A line of other symbols is then unlikely to be one more row.
    fn is_clearly_layout(&self) -> bool {
        let has = |c| self.rows_with.contains_key(&c);
        let is_binary = has('0') && has('1') && !('2'..='8').any(has) && !has('.');
        is_binary || self.shows_mines_and_safe_cells()
    }

    fn shows_mines_and_safe_cells(&self) -> bool {
        let any = |meaning| {
            self.rows_with
                .keys()
                .any(|&c| !"-_".contains(c) && symbols::in_layout(c) == Some(meaning))
        };
        let has = |c| self.rows_with.contains_key(&c);
        let is_covered = self.rows_with.keys().any(|&c| "Hh?Ff".contains(c));
        !is_covered && any(Meaning::Mine) && (any(Meaning::Safe) || has('0'))
    }

    /// Whether `line` is like a row with a slip in it, or with a remark beside it.
    fn could_be_row(&self, line: &Line, is_cell: impl Fn(char) -> bool) -> bool {
        // A capital O is typed for a zero.
        let cells = line.cells().filter(|&c| is_cell(c) || c == 'O').count();
        let is_mostly_cells = 2 * cells > line.width() || line.repeats_one_symbol();
        let is_sized = line.is_about_as_wide_as(self.width) || line.length() == self.length;
        let is_row = |run: &str| run.chars().count() == self.width && run.chars().all(&is_cell);
        let joined: String = line.cells().collect();
        let is_sign = |c: char| is_cell(c) && !('2'..='9').contains(&c);
        let is_mixed = |run: &&str| !run.chars().all(|c| c == '*');
        // A whole row stands somewhere in the line, as in `..*. <- here`.
        let holds_row = self.width > 2
            && (joined.split(|c| !is_sign(c)).filter(is_mixed).any(is_row)
                && !self.shares_no_symbol_with(line)
                || self.width > 3 && tokens(&line.text).next().is_some_and(is_row));
        // The line has a field for each column, and most of them are cells.
        let fields = || tokens(&line.text);
        let cell_fields =
            fields().filter(|field| field.chars().count() == 1 && field.chars().all(&is_cell));
        let has_fields = fields().count() == self.width && 2 * cell_fields.count() > self.width;
        is_sized && is_mostly_cells || holds_row || has_fields
    }

    /// Whether `line` has none of the rows' symbols. Then `101` in `Game 101` is not taken for a row.
    fn shares_no_symbol_with(&self, line: &Line) -> bool {
        !line.cells().any(|c| self.rows_with.contains_key(&c))
    }

    /// `run` without the lines at its ends that are no rows. Lines of numbers are left to the cut.
    fn without_titles<'r>(
        &self,
        mut run: &'r [&'r Line],
        rules: &[&Line],
        header: Option<PositionHeader>,
    ) -> &'r [&'r Line] {
        // A symbol is shared if another row has it too. The line itself is among those counted.
        let is_shared = |c: char| c.is_ascii_digit() || "*.".contains(c) || self.rows_with[&c] > 1;
        let is_title = |line: &Line, is_set_apart: bool| {
            let is_known = line.cells().all(|c| self.known.has(c)) && !line.is_date();
            if line.has_margin
                || line.cells().all(is_shared)
                || is_known && !self.is_clearly_layout()
            {
                return false;
            }
            let is_sized = line.width() == self.width
                || line.length() == self.length && line.is_spread() == self.is_spread;
            let is_own_letter =
                |&c: &char| c.is_alphabetic() && !self.known.has(c) && !is_shared(c);
            let has_word = line.cells().filter(is_own_letter).collect::<BTreeSet<_>>().len() > 1;
            is_set_apart && !is_known
                || (has_word || !is_sized) && !self.could_be_row(line, is_shared)
        };
        // Only blank lines set a title apart, since a rule may be a row.
        let place =
            |line: &Line| line.number - rules.partition_point(|rule| rule.number < line.number);
        let gap = |upper: &Line, lower: &Line| place(lower) - place(upper);
        while let [first, second, rest @ ..] = run
            && is_title(
                first,
                gap(first, second) > rest.first().map_or(1, |third| gap(second, third)),
            )
        {
            run = &run[1..];
        }
        while let [rest @ .., above, last] = run
            && is_title(last, gap(above, last) > rest.last().map_or(1, |third| gap(third, above)))
        {
            run = &run[..run.len() - 1];
        }
        if let Some(PositionHeader { size, .. }) = header
            && let Some((rows, [next, ..])) = run.split_at_checked(size.rows())
            && rows.iter().all(|row| row.width() == size.cols())
            && next.width() != size.cols()
        {
            return rows;
        }
        run
    }

    /// Whether the player should be told that `rule` was skipped: it has words, or looks like a row.
    fn is_worth_reporting(&self, rule: &Line) -> bool {
        let is_sized = rule.width() == self.width;
        rule.cells().any(char::is_alphanumeric)
            || rule.repeats_one_symbol() && (is_sized || rule.cells().all(|c| self.has(c)))
    }

    /// `-----` may be a rule or a row of cells. This adds to `rows` the rules among and beside them
    /// that are as wide as a row. One that is a cell too long or short is added too, to be refused.
    fn add_rules_that_may_be_rows<'r>(
        &self,
        rows: &mut Vec<&'r Line>,
        rules: &[&'r Line],
        content: &[&Line],
    ) {
        let top = rows[0].number;
        let bottom = rows[rows.len() - 1].number;
        let start = content.iter().rfind(|line| line.number < top).map_or(0, |line| line.number);
        let end =
            content.iter().find(|line| line.number > bottom).map_or(usize::MAX, |line| line.number);
        let has_gaps = rows.iter().any(|row| row.text.contains(' '));
        let is_row = |rule: &&&Line| {
            let used = rule.cells().filter(|c| self.rows_with.contains_key(c)).count();
            let has_row_symbols = used == rule.width() || used > 1 && used + 1 == rule.width();
            let is_spaced_alike = rule.is_spread() || !self.is_spread;
            let is_sized = rule.width() == self.width && (is_spaced_alike || has_row_symbols)
                || has_gaps && is_spaced_alike && rule.length() == self.length;

            // Above a layout that has its own symbol for a safe cell, dashes underline the title.
            let is_underline = rule.number < top && self.shows_mines_and_safe_cells();
            let may_be_cells = (rule.repeats_one_symbol() || rule.width() == 1)
                && rule.cells().all(|c| "-_+".contains(c))
                && (rule.is_spread() || !rule.text.trim().trim_matches('|').contains('|'))
                && !is_underline;
            let is_cells = has_row_symbols || may_be_cells && !self.shows_mines_and_safe_cells();
            let is_damaged = is_cells && is_spaced_alike && rule.width().abs_diff(self.width) == 1;
            (start..end).contains(&rule.number)
                && (is_sized && (has_row_symbols || may_be_cells) || is_damaged)
        };
        rows.extend(rules.iter().filter(is_row));
        rows.sort_by_key(|row| row.number);
    }

    /// Checks that no row and no other board is among `beyond`, which lead away from `rows`.
    /// `is_settled` says that a header shows where the grid ends on this side.
    fn check_beyond(
        &self,
        beyond: &[&Line],
        rows: &[&Line],
        is_settled: bool,
    ) -> Result<(), FileError> {
        let Some(&nearest) = beyond.first() else { return Ok(()) };
        let stray = || nearest.stray(|c| self.has(c));
        let gap = rows.iter().map(|row| row.number.abs_diff(nearest.number)).min();
        let usual_gap = rows.get(1).map_or(1, |second| second.number - rows[0].number);
        let is_row = nearest.total().is_none() && self.could_be_row(nearest, |c| self.has(c));
        if !is_settled && gap <= Some(usual_gap) && is_row {
            return Err(stray());
        }
        let is_cells = |line: &Line| line.cells().all(|c| self.known.has(c) || self.has(c));
        let is_figure = |line: &Line| line.cells().all(|c| c.is_ascii_digit());
        for pair in beyond.windows(2) {
            let is_board = pair[0].width() == pair[1].width()
                && pair.iter().all(|line| is_cells(line))
                && !pair.iter().all(|line| is_figure(line) && line.width() != self.width);
            if is_board {
                return Err(Fault::TwoBoards.on_line(pair[0].number.max(rows[0].number)));
            }
        }
        // A row further away, which some text has cut off from the others.
        let is_lost_row = |line: &&Line| {
            let is_banner =
                line.cells().all(|c| c == '*') && !nearest.is_about_as_wide_as(self.width);
            let is_layout = line.text.contains('*') && line.text.contains('.');
            let is_like_rows = line.width() == self.width && line.cells().all(|c| self.has(c));
            is_like_rows && !is_banner || is_layout && is_cells(line)
        };
        if !is_settled && beyond.iter().any(is_lost_row) {
            return Err(stray());
        }
        Ok(())
    }
}
