//! The ways to start a game: `new`, the menu, a layout and a code.

use super::description::{Description, read_board, read_description};
use super::game::Minesweeper;
use super::words::{CUSTOM_USAGE, MinesNote, MinesRefusal};
use crate::console::args::Args;
use crate::console::command::{Command, Parsed, Question};
use crate::console::game::{NewGame, Start, StartContext};
use crate::console::settings::Settings;
use crate::console::words::Problem;
use crate::save::{Metadata, Origin};
use mineline::formats::{Fault, code, links};
use mineline::history::History;
use mineline::mines::{Action, First, Game, Guesses, Layout, Level, Move, Setup};
use mineline::{Cell, Size, deal};

pub static CUSTOM: Question = Question {
    ask: |reply| reply.say(MinesNote::AskCustom),
    usage: CUSTOM_USAGE,
    read: |args, _| read_board(args).map(on_board),
    starts_game: true,
};

/// Deals a game on `board`, or else on the last board played. `rules` override the default rules.
fn dealt(description: Description) -> Start {
    let chosen = description.seed;
    let setup_under = move |settings: &Settings| {
        let board = description.board;
        description
            .applied_to(board.map_or(settings.again, |board| board.with_rules(settings.rules)))
    };
    let check = setup_under.clone();
    let start = Start::new(chosen, move |StartContext { seed, settings, .. }| {
        let setup = setup_under(settings)?;
        let mut game = Game::new(setup);
        if setup.rules().first() == First::Any {
            let layout = deal::deal(setup, seed, Cell::new(1, 1)).ok();
            layout.and_then(|layout| game.lay(layout).ok()).ok_or(MinesRefusal::NotLaid)?;
        }
        Ok(NewGame::Dealt(Minesweeper::ordinary(History::new(game))))
    });
    start.with_check(move |cx| check(cx.settings).map(drop))
}

/// Deals a game with the board and rules of the last one.
pub fn default_game(chosen_seed: Option<u64>) -> Start {
    let mut description = Description::default();
    description.seed = chosen_seed;
    dealt(description)
}

/// Deals a game of this size and number of mines, under the default rules.
pub(super) fn with_board(board: Setup) -> Start {
    let mut description = Description::default();
    description.board = Some(board);
    dealt(description)
}

/// The command that starts a game of this size and number of mines.
pub fn on_board(board: Setup) -> Command {
    Command::Start(with_board(board))
}

/// The command that starts the level with this index in [`Level::ALL`].
pub fn level(place: usize) -> Command {
    on_board(Level::ALL[place].setup())
}

/// A game on `layout`, with `first` open unless that would lose it.
pub fn given(layout: Layout, first: Option<Cell>, settings: &Settings) -> NewGame {
    let first = first.filter(|&cell| layout.number(cell).is_some());
    let mut history = History::new(Game::with_layout_under(layout, settings.rules));
    if let Some(cell) = first {
        let opened = history.play(Move::At(Action::Open, cell));
        debug_assert!(opened.is_ok(), "a safe cell of a covered board can be opened");
    }
    NewGame::Loaded(Minesweeper::ordinary(history), Metadata::new(Origin::Given))
}

/// A game on `layout` that starts with exactly the cells `open`.
pub fn given_with_open(
    layout: Layout,
    open: &[Cell],
    settings: &Settings,
) -> Result<NewGame, Problem> {
    // These mines are given, so they never move.
    let rules = settings.rules.with_guesses(Guesses::Luck);
    let game = Game::with_open_cells(layout, open, rules).map_err(|_| MinesRefusal::NotLaid)?;
    Ok(NewGame::Loaded(Minesweeper::ordinary(History::new(game)), Metadata::new(Origin::Given)))
}

pub(super) fn from_code(code: &str) -> Parsed {
    let (layout, first) = match (links::read(code), code::read(code).map_err(|error| error.fault)) {
        (_, Ok((layout, first))) => (layout, Some(first)),
        (_, Err(Fault::NewerVersion(version))) => {
            return Err(MinesRefusal::NewerCode { version }.into());
        }
        _ if code.starts_with("1-") => return Err(MinesRefusal::DamagedCode.into()),
        (Some(board), _) => board.map_err(|fault| MinesRefusal::BadLink { error: fault.into() })?,
        _ => return Err(MinesRefusal::NotACode.into()),
    };
    Ok(Command::Start(
        Start::new(None, move |StartContext { settings, .. }| Ok(given(layout, first, settings)))
            .loaded(),
    ))
}

/// A layout from rows of `*` and `.`, with slashes between them.
fn layout_from_rows(text: &str) -> Option<Layout> {
    let rows: Vec<&[u8]> = text.split('/').map(str::as_bytes).collect();
    let size = Size::new(rows.len(), rows[0].len()).ok()?;
    let is_row = |row: &&[u8]| row.len() == size.cols() && row.iter().all(|c| b"*.".contains(c));
    if !rows.iter().all(is_row) {
        return None;
    }
    let mines = size.cells().filter(|cell| rows[cell.row() - 1][cell.col() - 1] == b'*');
    Layout::new(size, mines).ok()
}

/// The words after `dealt`. Unlike a game from `board`, this one keeps the rules by which its mines
/// were laid, so the coach knows that its first cell was protected.
pub(super) fn read_dealt(args: &mut Args<'_>) -> Parsed {
    let layout = layout_from_rows(&args.required_word()?).ok_or(MinesRefusal::BadDealt)?;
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
    Ok(Command::Start(
        Start::quick(None, move |StartContext { settings, .. }| {
            let setup = description.applied_to(board.with_rules(settings.rules))?;
            // These mines are given, so they never move.
            let mut game = Game::new(setup.with_rules(setup.rules().with_guesses(Guesses::Luck)));
            let laid = match first {
                Some(cell) => game.lay_for(layout.clone(), cell),
                None => game.lay(layout.clone()),
            };
            laid.map_err(|_| MinesRefusal::BadDealt)?;
            Ok(NewGame::Loaded(
                Minesweeper::ordinary(History::new(game)),
                Metadata::new(Origin::Given),
            ))
        })
        .loaded(),
    ))
}

/// The words after `new`.
pub fn read_new(args: &mut Args<'_>) -> Parsed {
    // People type `play again` and `new game`.
    if !args.take("again") {
        args.take("game");
    }
    let description = read_description(args)?;
    let is_bare = description.board.is_none() && !description.names_rules();
    Ok(if is_bare { Command::Again(description.seed) } else { Command::Start(dealt(description)) })
}
