//! A position with its mines as one line of text, as lessons and stored mistakes have it.

use super::tiles::is_open;
use mineline::history::{Author, History};
use mineline::mines::{Action, Game, Layout, Move, Win};
use mineline::{Cell, Size};

/// A position with its mines, as [`board_from_text`] reads it. Flags are left out, but the
/// safe cell on which the player put a `wrong_flag` is written `X`.
pub fn board_to_text(game: &Game, wrong_flag: Option<Cell>) -> String {
    let sign = |cell| match game.layout().is_some_and(|layout| layout.is_mine(cell)) {
        true => '*',
        false if is_open(game, cell) => '.',
        false if wrong_flag == Some(cell) => 'X',
        false => '#',
    };
    let row = |row| (1..=game.size().cols()).map(|col| sign(Cell::new(row, col))).collect();
    (1..=game.size().rows()).map(row).collect::<Vec<String>>().join("/")
}

/// Builds a game from rows separated by slashes. `*` is a covered mine, `F` a flagged one, `#` or `X`
/// a covered safe cell, and anything else is open.
pub fn board_from_text(rows: &str) -> Option<History<Game>> {
    let rows: Vec<&[u8]> = rows.split('/').map(str::as_bytes).collect();
    let size = Size::new(rows.len(), rows[0].len()).ok()?;
    if rows.iter().any(|row| row.len() != size.cols()) {
        return None;
    }
    let with = |signs: &[u8]| -> Vec<Cell> {
        size.cells().filter(|cell| signs.contains(&rows[cell.row() - 1][cell.col() - 1])).collect()
    };
    let layout = Layout::new(size, with(b"*F")).ok()?;
    let open = with(b".012345678");
    // A flood would open the covered safe cells next to an open zero, so they are flagged while
    // the other cells are opened.
    let mut flood_stops = with(b"#X");
    let is_open_zero = |near| layout.number(near) == Some(0) && open.binary_search(&near).is_ok();
    flood_stops.retain(|&cell| size.neighbours(cell).any(is_open_zero));
    let mut history = History::new(Game::with_layout(layout, Win::Open));
    let plan = [
        (Action::Flag, with(b"F")),
        (Action::Flag, flood_stops.clone()),
        (Action::Open, open),
        (Action::Unflag, flood_stops),
    ];
    let mut step = history.begin_step(Default::default(), Author::Machine);
    for (action, cells) in plan {
        for cell in cells {
            if !is_open(step.game(), cell) {
                step.play(Move::At(action, cell)).ok()?;
            }
        }
    }
    step.commit();
    Some(history)
}

/// The cell that such rows have an `X` on, if any.
pub fn wrong_flag_in_text(rows: &str) -> Option<Cell> {
    (1..).zip(rows.split('/')).find_map(|(row, text)| Some(Cell::new(row, text.find('X')? + 1)))
}
