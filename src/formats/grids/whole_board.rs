//! A `.mine` file that holds the whole board: a position whose hidden mines are marked.

use super::choose::with_warnings;
use super::cut::Grid;
use super::meanings::{Fit, Reading};
use crate::formats::{GridKind, Legend, Meaning, ParsedFile};
use crate::mines::Game;

/// The board, if `grid` marks all of its mines and its numbers agree.
pub(super) fn read(grid: &Grid, kind: GridKind) -> Option<ParsedFile> {
    if !(grid.facts.has_header
        && grid.has_any("m?")
        && grid.has_any("Hh")
        && grid.has_only("012345678.HhIOm?MF"))
    {
        return None;
    }
    let reading = |kind| {
        let meaning = |c| match (c, kind) {
            ('.', _) => Meaning::Blank,
            ('m' | '?' | 'M' | 'F', GridKind::Layout) => Meaning::Mine,
            (_, GridKind::Layout) => Meaning::Safe,
            ('M' | 'F', _) => Meaning::Flag,
            _ => Meaning::Covered,
        };
        let signs = grid.counts.keys().filter(|c| !c.is_ascii_digit()).map(|&c| (c, meaning(c)));
        Reading { grid, kind, signs: signs.collect(), fit: Fit::Usual, oddities: 0 }
    };
    let mut file = reading(GridKind::Layout).check().ok()?;
    file.open = grid.size.cells().filter(|&cell| "012345678.".contains(grid.at(cell))).collect();
    let mut reading = reading(kind);
    if kind == GridKind::Position {
        file = reading.position();
    }
    reading.signs.retain(|it| it.1 != Meaning::Safe);
    Some(with_warnings(&reading, file, &[], &Legend::default()))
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
