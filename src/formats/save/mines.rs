//! The header of a saved game of Minesweeper, and restoring the game.

use super::metadata::{Metadata, Origin};
use super::reader::Save;
use super::writer::Header;
use crate::formats::setup::{read_board, read_rules, version_for, write_board, write_rules};
use crate::formats::{Fault, FileError, layout};
use crate::grid::Cell;
use crate::history::History;
use crate::mines::{First, Game, Setup};

pub fn heading(setup: Setup) -> String {
    format!("mines {}\nrules {}\n", write_board(setup), write_rules(setup.rules()))
}

/// The setup in the words of a heading that has no seed line.
pub fn read_heading(words: &[&str]) -> Option<Setup> {
    let ["mines", rows, cols, mines, "rules", rules @ ..] = words else { return None };
    Some(read_board(&[rows, cols, mines])?.with_rules(read_rules(rules)?))
}

pub fn header(game: &Game) -> Header {
    let first = game.first_cell().map_or(String::new(), |cell| format!(" {cell}"));
    let layout_lines =
        game.layout().map(|mines| format!("layout{first}\n{}", layout::write(mines)));
    let version = version_for(game.setup().rules());
    let heading = heading(game.setup());
    Header { version, heading, layout_lines: layout_lines.unwrap_or_default() }
}

pub fn restore(save: &Save) -> Result<(History<Game>, Metadata), FileError> {
    let mut reader = save.reader();
    let setup = reader.line("mines ROWS COLS MINES", read_board)?;
    let rules = reader.line("rules FIRST WIN ordinary|no-guess", read_rules)?;
    let size = setup.size();
    let origin = reader.origin()?;
    let text = reader.text;
    let mut game = Game::new(setup.with_rules(rules));
    let next = reader.lines.peek().copied().unwrap_or_default();
    if next.starts_with("layout") || origin == Origin::Given || rules.first() == First::Any {
        let first_cell = reader.line("layout [ROW COL]", |words| match words {
            [] => Some(None),
            [row, col] => {
                let cell = Cell::new(row.parse().ok()?, col.parse().ok()?);
                size.contains(cell).then_some(Some(cell))
            }
            _ => None,
        })?;
        let is_mine = |c| matches!(c, '*' | '.').then_some(c == '*');
        let rows = text.grid(&mut reader.lines, (size.rows(), size.cols()), is_mine)?;
        let layout = layout::from_rows(size, &rows).map_err(|fault| text.fault(next, fault))?;
        let miscount = Fault::MineCount { stated: setup.mines(), found: layout.mine_count() };
        let laid = match first_cell {
            Some(first) => game.lay_for(layout, first),
            None => game.lay(layout),
        };
        laid.map_err(|_| text.fault(next, miscount))?;
    }
    reader.replay(game, origin)
}
