//! Scripts as tests: `expect`, and the script that a game makes of itself.

use super::current::Current;
use crate::console::game::{Board, describe};
use crate::console::mines::{script, tiles};
use crate::console::reply::Outcome;
use crate::console::settings::Settings;
use crate::console::words::{Lang, List, Note, Problem, Refusal, Term, UserText, vocabulary::Word};
use crate::save::Metadata;
use mineline::Cell;

pub fn expect_state(game: &Current, expected: String) -> Outcome {
    let found = game.state_name();
    if expected == found {
        return Ok(());
    }
    Err(Refusal::WrongState { expected: Word(expected), found: Term(found) }.into())
}

pub fn expect_cell(game: &Current, cell: Cell, word: String, lang: Lang) -> Outcome {
    let found = describe::seen(game.board(), cell, lang)?;
    if matches(game, cell, &word) {
        return Ok(());
    }
    Err(Refusal::WrongTile { cell, expected: Word(word), found }.into())
}

pub fn expect_flags(game: &Current, expected: usize) -> Outcome {
    let found = game.visible().map_err(|_| Refusal::NoFlagsHere)?.flag_count();
    if expected == found { Ok(()) } else { Err(Refusal::WrongFlags { expected, found }.into()) }
}

/// Whether `expect` takes `word` for what is on `cell`.
fn is_called(game: &Current, cell: Cell, word: &str) -> bool {
    match game {
        Current::Army(army) => army.matches_word(cell, word),
        _ => game.visible().is_ok_and(|visible| tiles::is_called(visible.tile_on(cell), word)),
    }
}

/// What is on a cell as `expect board` writes it, which no setting changes.
fn token(game: &Current, cell: Cell) -> String {
    let mut text = String::new();
    match game {
        Current::Army(army) => drop(army.glyph(cell, &Settings::new(Lang::En), &mut text)),
        _ => text.extend(game.visible().map(|visible| visible.tile_on(cell).glyph())),
    }
    text
}

/// A cell of an `expect board` matches if it is `_`, or a word or the glyph for what is there.
fn matches(game: &Current, cell: Cell, expected: &str) -> bool {
    expected == "_"
        || expected.eq_ignore_ascii_case(&token(game, cell))
        || is_called(game, cell, expected)
}

pub fn expect_board(game: &Current, rows: &[Vec<&str>]) -> Result<(), Refusal> {
    const NAMED: usize = 12;
    let size = game.board().size();
    if rows.len() != size.rows() {
        return Err(Refusal::WrongRows { expected: rows.len(), found: size.rows() });
    }
    if let Some((row, cells)) = (1..).zip(rows).find(|(_, cells)| cells.len() != size.cols()) {
        return Err(Refusal::WrongColumns { row, expected: cells.len(), found: size.cols() });
    }
    let mut pairs: Vec<(Cell, &&str)> = size.cells().zip(rows.iter().flatten()).collect();
    pairs.retain(|&(cell, expected)| !matches(game, cell, expected));
    let differs = |(cell, expected): (Cell, &&str)| Note::Differs {
        cell,
        expected: UserText::word(expected),
        found: token(game, cell),
    };
    match pairs.len() {
        0 => Ok(()),
        count => {
            let cells = List::up_to(pairs.into_iter().map(differs), NAMED);
            Err(Refusal::WrongBoard { count, cells })
        }
    }
}

/// The rows that make an `expect board` hold. Each `_` in the `old` ones stays.
pub fn rows_to_expect(game: &Current, old: &[Vec<&str>]) -> Vec<String> {
    let size = game.board().size();
    let row = |row: usize| {
        let old = old.get(row - 1).filter(|cells| cells.len() == size.cols());
        let cell = |col: usize| match old {
            Some(cells) if cells[col - 1] == "_" => "_".to_owned(),
            _ => token(game, Cell::new(row, col)),
        };
        let cells: Vec<String> = (1..=size.cols()).map(cell).collect();
        cells.join(if game.army().is_ok() { " " } else { "" })
    };
    (1..=size.rows()).map(row).collect()
}

/// A script that plays the game so far, and checks where that leads.
pub fn script(game: &Current, metadata: &Metadata) -> Result<String, Problem> {
    let mut lines = match game {
        Current::Army(army) => army.script_moves(),
        _ if !game.has_journal() => return Err(Refusal::NothingToWrite.into()),
        _ => script::moves(game.mines()?, metadata)?,
    };
    lines.push(format!("expect board\n{}\n", rows_to_expect(game, &[]).join("\n")));
    lines.extend(game.visible().map(|visible| format!("expect flags {}", visible.flag_count())));
    lines.push(format!("expect {}", game.state_name()));
    Ok(lines.join("\n"))
}
