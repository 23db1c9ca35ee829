//! Tries the ways to read a text as a layout, and keeps one that fits.
//!
//! Each way respells the text in `*` and `.` for the plain reader. A reading fits if the grid's own
//! numbers and header agree with it.

use super::layout::{self, Plain};
use super::sheet::{SheetLine, Spaces, Stated};
use super::symbols::{self, Meaning};
use super::text::{Text, cell_chars, tokens};
use super::titles::is_rule;
use super::{Fault, FileError};

pub(super) struct FoundLayout {
    pub(super) plain: Plain,
    /// What the symbols were taken for, if the text had to be respelled.
    pub(super) respelled: Option<Vec<(char, Meaning)>>,
}

type Tried = Result<FoundLayout, FileError>;

/// Gives a reading that fits. Failing that, it gives one in which only digits are wrong, and
/// failing that, the likeliest error.
pub(super) fn read(text: &Text, lines: &[SheetLine]) -> Tried {
    let as_written = layout::read(text)
        .and_then(|plain| checked(plain, lines, None))
        .map(|plain| FoundLayout { plain, respelled: None });
    let fits = |tried: &Tried| tried.as_ref().is_ok_and(|found| found.plain.misfit.is_none());
    let (stated, bodies) = bodies(lines);
    // The plain reader skips a space between two bars, although it is a blank cell.
    let cells = |text: &str| text.matches('0').count();
    let has_fenced_blank = text.whole().contains("| |") || text.whole().contains("[ ]");
    if has_fenced_blank
        && lines.iter().map(|it| cells(&it.text)).sum::<usize>() > cells(text.whole())
        && let Some(tried) = respell(&bodies[0], false, stated).filter(fits)
    {
        return tried;
    }
    let spaces = Spaces::of(&bodies[0], stated).filter(|it| it.are_inside || !fits(&as_written));
    let are_inside = spaces.as_ref().is_some_and(|spaces| spaces.are_inside);
    let grids = spaces.into_iter().flat_map(|spaces| spaces.grids);
    let mut tried: Vec<Tried> = grids.filter_map(|grid| respell(&grid, true, stated)).collect();
    tried.retain(|it| fits(it) || are_inside && it.is_ok() && as_written.is_ok());
    if fits(&as_written) && !tried.iter().any(fits) {
        return as_written;
    }
    tried.extend(bodies.iter().filter_map(|body| respell(body, false, stated)));
    // With nothing to respell, the text has been read already.
    let has_cells = |it: &Tried| !it.as_ref().is_err_and(|error| error.fault == Fault::NoBoard);
    tried.retain(has_cells);
    let place = if stated.is_some() || are_inside {
        tried.len()
    } else {
        usize::from(as_written.is_err()).min(tried.len())
    };
    tried.insert(place, as_written);
    let best = tried
        .iter()
        .position(fits)
        .or(tried.iter().position(Result::is_ok).filter(|&it| stated.is_none() || it < place));
    tried.swap_remove(best.unwrap_or(0)).map_err(|error| match boards(lines).get(1) {
        Some(second) => second[0].fault(Fault::TwoBoards),
        None => error,
    })
}

/// The size that a header states, and the lines below it. A last line `0 0` may end the input or
/// be a row, so the lines are then given twice: without it, and with it.
fn bodies(lines: &[SheetLine]) -> (Option<Stated>, Vec<Vec<SheetLine>>) {
    let header = lines.iter().position(SheetLine::is_row).and_then(|at| {
        let line = &lines[at];
        let next = lines[at + 1..].iter().find(|line| !line.text.is_empty())?;
        let is_as_wide = |it: &Stated| [next.width(), next.text.chars().count()].contains(&it.cols);
        // A row would have a number for each cell, and column numbers would count up.
        let is_size = |it: &Stated| {
            let is_other =
                tokens(&line.text).count() == next.width() || (it.rows, it.cols) == (1, 2);
            is_as_wide(it) || !is_other
        };
        let stated = Stated::spaced(&line.text).filter(is_size);
        Some((at, stated.or(Stated::crossed(&line.text).filter(is_as_wide))?))
    });
    let Some((at, stated)) = header else { return (None, vec![lines.to_vec()]) };
    let body = &lines[at + 1..];
    let last = body.iter().rposition(|line| !line.is_blank());
    let end = last.filter(|&last| tokens(&body[last].text).eq(["0", "0"]));
    (Some(stated), end.into_iter().chain([body.len()]).map(|end| body[..end].to_vec()).collect())
}

/// Rewrites the symbols as `*` and `.`, and reads the result. `None` if the grid has two symbols
/// for a mine or for a safe cell, since one of them is probably a typing mistake.
fn respell(lines: &[SheetLine], has_spaces: bool, stated: Option<Stated>) -> Option<Tried> {
    let rows =
        || lines.iter().filter(|line| line.is_row()).filter(|line| !is_rule(line.text.trim()));
    let signs = symbols::signs(
        rows().flat_map(|line| cell_chars(&line.text)).chain(has_spaces.then_some(' ')),
    );
    let signs = signs.into_iter().map(|sign| Some((sign, symbols::in_layout(sign)?)));
    let mut signs: Vec<(char, Meaning)> = signs.collect::<Option<_>>()?;
    let count =
        |meaning| signs.iter().filter(|it| it.1 == meaning && !"@💥".contains(it.0)).count();
    if count(Meaning::Mine) > 1 || count(Meaning::Safe) > 1 {
        return None;
    }
    let has_numbers = rows().any(|line| line.text.contains(|c: char| c.is_ascii_digit()));
    let step_text = |c: char| match signs.iter().find(|it| it.0 == c) {
        Some((_, Meaning::Mine)) => '*',
        // A space becomes 0 and not `.`, so that it is checked against the mines.
        Some((' ', _)) if has_numbers => '0',
        Some(_) => '.',
        None => c,
    };
    let spell = |line: &SheetLine| match has_spaces || line.is_row() {
        true => line.with(line.text.chars().map(step_text).collect()),
        false => line.clone(),
    };
    let lines: Vec<SheetLine> = lines.iter().map(spell).collect();
    let text = Text::of_lines(lines.iter().map(|line| line.text.as_str()));
    let in_file = |number: usize| lines.get(number - 1).map_or(number, |line| line.number);
    let plain = layout::read(&text)
        .map(|plain| Plain { top: in_file(plain.top), ..plain })
        .map_err(|error| FileError { line: error.line.map(in_file), ..error });
    signs.retain(|&(sign, _)| sign != '*' && sign != '.');
    let plain = plain.and_then(|plain| checked(plain, &lines, stated));
    Some(plain.map(|plain| FoundLayout { plain, respelled: Some(signs) }))
}

/// Checks a layout against what stands above it, and against the size that was `stated` further up.
fn checked(plain: Plain, lines: &[SheetLine], stated: Option<Stated>) -> Result<Plain, FileError> {
    let above = &lines[..lines.partition_point(|line| line.number < plain.top)];
    let fault = |fault| Err(FileError { line: Some(plain.top), fault });
    if !boards(above).is_empty() {
        return fault(Fault::TwoBoards);
    }
    let title = above.iter().rfind(|line| !line.is_blank());
    // Such a line is no title, but a row in symbols that the others do not have.
    let is_lost_row = |line: &&SheetLine| {
        line.number + 1 == plain.top
            && line.width() == plain.layout.size().cols()
            && cell_chars(&line.text).all(|c| symbols::is_cell(c) || c > '\u{FFFF}')
            && !line.text.chars().all(|c| c.is_ascii_digit() || " #*-".contains(c))
            && Stated::crossed(&line.text).is_none()
    };
    if let Some(line) = title.filter(is_lost_row) {
        return Err(line.fault(Fault::DamagedRow));
    }
    let stated = stated.or_else(|| Stated::crossed(&title?.text).or(Stated::spaced(&title?.text)));
    let Some(Stated { rows, cols, mines }) = stated else { return Ok(plain) };
    let size = plain.layout.size();
    let found = plain.layout.mine_count();
    let sides = (size.rows(), size.cols());
    // Some headers give the columns first, and some a square's side and its mines.
    let is_side_and_mines = mines.is_none() && (sides, found) == ((rows, rows), cols);
    match mines {
        _ if ![(rows, cols), (cols, rows)].contains(&sides) && !is_side_and_mines => {
            fault(Fault::WrongHeader { stated: (rows, cols), found: sides })
        }
        Some(stated) if stated != found => fault(Fault::MineCount { stated, found }),
        _ => Ok(plain),
    }
}

/// The runs of two or more rows that could each be a board.
fn boards(lines: &[SheetLine]) -> Vec<&[SheetLine]> {
    let is_mine = |c| symbols::in_layout(c) == Some(Meaning::Mine);
    let has_both =
        |line: &SheetLine| line.text.contains(is_mine) && !cell_chars(&line.text).all(is_mine);
    let is_binary = |line: &SheetLine| cell_chars(&line.text).all(|c| c == '0' || c == '1');
    let is_size =
        |line: &SheetLine| Stated::crossed(&line.text).or(Stated::spaced(&line.text)).is_some();
    // A line as wide as the row above it belongs to that grid, even if it is damaged.
    let runs = lines.chunk_by(|upper, lower| {
        !lower.is_blank() && upper.width() == lower.width()
            || upper.is_row()
                && lower.is_row()
                && !is_size(upper)
                && !is_size(lower)
                && !tokens(&lower.text).eq(["0", "0"])
    });
    let is_board = |run: &&[SheetLine]| {
        run.len() > 1
            && run.iter().all(|line| line.is_row() && line.width() == run[0].width())
            && (run.iter().any(has_both) || run.iter().all(is_binary))
    };
    runs.filter(is_board).collect()
}
