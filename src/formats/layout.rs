//! Writes a layout as rows of `*` and `.`.

use super::Fault;
use crate::grid::{Cell, Size};
use crate::mines::Layout;

/// The layout as a file of `*` and `.`.
pub fn write(layout: &Layout) -> String {
    let size = layout.size();
    let glyph = |row, col| if layout.is_mine(Cell::new(row, col)) { '*' } else { '.' };
    let line = |row| (1..=size.cols()).map(|col| glyph(row, col)).collect::<String>() + "\n";
    (1..=size.rows()).map(line).collect()
}

/// The layout whose rows tell for each cell whether it is a mine.
pub(super) fn from_rows(size: Size, rows: &[Vec<bool>]) -> Result<Layout, Fault> {
    Ok(Layout::new(size, size.cells().filter(|cell| rows[cell.row() - 1][cell.col() - 1]))?)
}
