//! The header of a saved game of Minesweeper, and restoring the game.

use super::metadata::{Metadata, Origin};
use super::reader::Save;
use super::setup::{read_board, read_rules, write_board, write_rules};
use super::writer::Header;
use mineline::Cell;
use mineline::formats::{Fault, FileError, write_layout};
use mineline::history::History;
use mineline::mines::{First, Game, Layout, Setup};

pub fn game_lines(setup: Setup) -> String {
    format!("mines {}\nrules {}\n", write_board(setup), write_rules(setup.rules()))
}

/// The setup in the words of game lines that have no seed line.
pub fn read_game_lines(words: &[&str]) -> Option<Setup> {
    let ["mines", rows, cols, mines, "rules", rules @ ..] = words else { return None };
    Some(read_board(&[rows, cols, mines])?.with_rules(read_rules(rules)?))
}

pub fn header(game: &Game) -> Header {
    let layout_lines =
        game.first_layout().map_or(String::new(), |layout| layout_lines(game, &layout));
    Header { game_lines: game_lines(game.setup()), layout_lines }
}

/// The line `layout`, and then the rows: `*` is a mine, `.` a safe cell, and `o` one that is open
/// at the start.
fn layout_lines(game: &Game, layout: &Layout) -> String {
    let first = game.first_cell().map_or(String::new(), |cell| format!(" {cell}"));
    let mut rows = write_layout(layout).into_bytes();
    let row_bytes = game.size().cols() + 1;
    for cell in game.open_at_start() {
        rows[(cell.row() - 1) * row_bytes + cell.col() - 1] = b'o';
    }
    format!("layout{first}\n{}", String::from_utf8_lossy(&rows))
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
        let symbol = |c| matches!(c, '*' | '.' | 'o').then_some(c as u8);
        let rows = text.grid(&mut reader.lines, (size.rows(), size.cols()), symbol)?;
        let cells_with = |symbol| {
            let symbols = size.cells().zip(rows.iter().flatten());
            symbols.filter(move |&(_, &found)| found == symbol).map(|(cell, _)| cell)
        };
        let layout =
            Layout::new(size, cells_with(b'*')).map_err(|error| text.fault(next, error))?;
        let open: Vec<Cell> = cells_with(b'o').collect();
        let miscount = Fault::MineCount { stated: setup.mines(), found: layout.mine_count() };
        let laid = match first_cell {
            _ if !open.is_empty() && layout.mine_count() == setup.mines() => {
                Game::with_open_cells(layout, &open, rules).map(|started| game = started)
            }
            Some(first) => game.lay_for(layout, first),
            None => game.lay(layout),
        };
        laid.map_err(|_| text.fault(next, miscount))?;
    }
    reader.replay(game, origin)
}
