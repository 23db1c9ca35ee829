//! Makes a game: from a seed, a layout, a code or the line `dealt`.

use super::description::{Description, read_description};
use super::game::Minesweeper;
use super::words::{MinesRefusal, SetupName};
use crate::console::args::Args;
use crate::console::settings::Settings;
use crate::console::words::{Problem, Words};
use mineline::formats::{Fault, code, links};
use mineline::history::History;
use mineline::mines::{Action, First, Game, Guesses, Layout, Move, Setup};
use mineline::{Cell, Size, deal};

pub fn seeded(setup: Setup, seed: u64) -> Result<Minesweeper, Problem> {
    let mut game = Game::new(setup);
    if setup.rules().first() == First::Any {
        let layout = deal::deal(setup, seed, Cell::new(1, 1)).ok();
        layout.and_then(|layout| game.lay(layout).ok()).ok_or(MinesRefusal::NotLaid)?;
    }
    Ok(Minesweeper::ordinary(History::new(game)))
}

/// A game on `layout`, with `first` open unless that would lose it.
pub fn given(layout: Layout, first: Option<Cell>, settings: &Settings) -> Minesweeper {
    let first = first.filter(|&cell| layout.number(cell).is_some());
    let mut history = History::new(Game::with_layout_under(layout, settings.rules));
    if let Some(cell) = first {
        let opened = history.play(Move::At(Action::Open, cell));
        debug_assert!(opened.is_ok(), "a safe cell of a covered board can be opened");
    }
    Minesweeper::ordinary(history)
}

/// A game on `layout` that starts with exactly the cells `open`.
pub fn given_with_open(
    layout: Layout,
    open: &[Cell],
    settings: &Settings,
) -> Result<Minesweeper, Problem> {
    // These mines are given, so they never move.
    let rules = settings.rules.with_guesses(Guesses::Luck);
    let game = Game::with_open_cells(layout, open, rules).map_err(|_| MinesRefusal::NotLaid)?;
    Ok(Minesweeper::ordinary(History::new(game)))
}

pub fn from_code(code: &str, settings: &Settings) -> Result<Minesweeper, Problem> {
    let (layout, first) = match (links::read(code), code::read(code).map_err(|error| error.fault)) {
        (_, Ok((layout, first))) => (layout, Some(first)),
        (_, Err(Fault::NewerVersion(version))) => {
            return Err(MinesRefusal::NewerCode { version }.into());
        }
        _ if code.starts_with("1-") => return Err(MinesRefusal::DamagedCode.into()),
        (Some(board), _) => board.map_err(|fault| MinesRefusal::BadLink { error: fault.into() })?,
        _ => return Err(MinesRefusal::NotACode.into()),
    };
    Ok(given(layout, first, settings))
}

/// A layout from rows of `*` and `.`.
fn layout_from_rows(text: &str) -> Option<Layout> {
    let rows: Vec<&[u8]> = text.lines().map(|row| row.trim().as_bytes()).collect();
    let size = Size::new(rows.len(), rows.first()?.len()).ok()?;
    let is_row = |row: &&[u8]| row.len() == size.cols() && row.iter().all(|c| b"*.".contains(c));
    if !rows.iter().all(is_row) {
        return None;
    }
    let mines = size.cells().filter(|cell| rows[cell.row() - 1][cell.col() - 1] == b'*');
    Layout::new(size, mines).ok()
}

/// The rows of `dealt`, and its other words. Unlike a game from `board`, this one keeps the rules by which its mines
/// were laid, so the coach knows that its first cell was protected.
pub fn read_dealt(
    rows: &str,
    args: &mut Args<'_>,
    settings: &Settings,
) -> Result<Minesweeper, Problem> {
    let layout = layout_from_rows(rows).ok_or(MinesRefusal::BadDealt)?;
    let board =
        Setup::new(layout.size(), layout.mine_count()).map_err(|_| MinesRefusal::BadDealt)?;
    let mut first = None;
    if args.peek().is_some_and(|word| word.starts_with(|c: char| c.is_ascii_digit())) {
        let cell = Cell::new(args.number()?, args.number()?);
        Problem::unless_on_board(cell, layout.size())?;
        if layout.is_mine(cell) {
            return Err(MinesRefusal::DealtForMine { cell }.into());
        }
        first = Some(cell);
    }
    let description @ Description { board: None, seed: None, .. } = read_description(args)? else {
        return Err(MinesRefusal::BadDealt.into());
    };
    let setup = description.applied_to(board.with_rules(settings.rules))?;
    // These mines are given, so they never move.
    let mut game = Game::new(setup.with_rules(setup.rules().with_guesses(Guesses::Luck)));
    let laid = match first {
        Some(cell) => game.lay_for(layout, cell),
        None => game.lay(layout),
    };
    laid.map_err(|_| MinesRefusal::BadDealt)?;
    Ok(Minesweeper::ordinary(History::new(game)))
}

/// The name of a stored game. `has_seed` is false for one on a loaded board.
pub fn title(setup: Setup, has_seed: bool) -> Words {
    if has_seed {
        return Box::new(SetupName(setup));
    }
    // A loaded layout is stored as `first any`. The player did not choose that, so it is not named.
    let rules = setup.rules().with_first(First::Opening).unwrap_or(setup.rules());
    Box::new(SetupName(setup.with_rules(rules)))
}
