//! A `.mine` file that holds the whole board: a position whose hidden mines are marked.

use super::cut::Cut;
use crate::grid::Cell;
use crate::mines::{Game, Layout};

/// The symbols for a mine that the player has not found.
pub(super) const HIDDEN_MINES: &str = "m?";

/// The mines and the open cells, if `cut` marks all of its `total` mines and its numbers agree.
pub(super) fn read(cut: &Cut, total: usize) -> Option<(Layout, Vec<Cell>)> {
    let has_any = |symbols: &str| symbols.chars().any(|c| cut.has(c));
    if !has_any(HIDDEN_MINES) || !has_any("Hh") || !cut.has_only("012345678.HhIOm?MF") {
        return None;
    }
    let cells_with = |symbols: &'static str| {
        cut.size.cells().filter(move |&cell| symbols.contains(cut.at(cell)))
    };
    let layout = Layout::new(cut.size, cells_with("m?MF")).ok()?;
    let open: Vec<Cell> = cells_with("012345678.").collect();
    let agrees =
        |&cell: &Cell| layout.number(cell).map(u32::from) == cut.at(cell).to_digit(9).or(Some(0));
    (layout.mine_count() == total && open.iter().all(agrees)).then_some((layout, open))
}

/// The start of a game as such a file: its open numbers, `m` for a mine and `H` for any other
/// cell. `None` until the mines are laid.
pub fn write(game: &Game) -> Option<String> {
    let layout = game.layout()?;
    let size = layout.size();
    let mut file = format!("{}x{}x{}\n", size.cols(), size.rows(), layout.mine_count());
    for cell in size.cells() {
        file.push(match layout.number(cell) {
            None => 'm',
            Some(number) if game.open_at_start().binary_search(&cell).is_ok() => {
                char::from(b'0' + number)
            }
            Some(_) => 'H',
        });
        if cell.col() == size.cols() {
            file.push('\n');
        }
    }
    Some(file)
}
