//! A solver for small boards that lists every layout. It shares no code with the real one.

use mineline::Cell;
use mineline::mines::Position;

/// A layout: one bit for each cell, in reading order.
pub type Mines = u32;

pub fn bit(position: &Position, cell: Cell) -> Mines {
    1 << ((cell.row() - 1) * position.size().cols() + cell.col() - 1)
}

pub fn around(position: &Position, cell: Cell) -> Mines {
    let touches = |near: &Cell| {
        *near != cell && near.row().abs_diff(cell.row()) < 2 && near.col().abs_diff(cell.col()) < 2
    };
    position.size().cells().filter(touches).map(|near| bit(position, near)).sum()
}

/// The layouts that fit the numbers on `numbers`, and the total if `uses_total`.
pub fn fitting(position: &Position, numbers: &[Cell], uses_total: bool) -> Vec<Mines> {
    let covered: Mines = position
        .size()
        .cells()
        .filter(|&cell| position.is_covered(cell))
        .map(|cell| bit(position, cell))
        .sum();
    let rules: Vec<(Mines, u32)> = numbers
        .iter()
        .map(|&cell| (around(position, cell), position.number(cell).unwrap().into()))
        .collect();
    let subsets = std::iter::successors(Some(covered), |&mines| {
        mines.checked_sub(1).map(|fewer| fewer & covered)
    });
    subsets
        .filter(|mines| !uses_total || mines.count_ones() as usize == position.total().unwrap())
        .filter(|mines| {
            rules.iter().all(|&(around, number)| (mines & around).count_ones() == number)
        })
        .collect()
}

pub fn layouts(position: &Position) -> Vec<Mines> {
    let open: Vec<Cell> =
        position.size().cells().filter(|&cell| !position.is_covered(cell)).collect();
    fitting(position, &open, true)
}

/// How many of `layouts` the best play wins, given the cells that are still `covered`.
pub fn wins(position: &Position, layouts: &[Mines], covered: &[Cell]) -> usize {
    match layouts.len() {
        count @ (0 | 1) => count,
        _ => covered
            .iter()
            .map(|&cell| wins_after(position, layouts, covered, cell))
            .max()
            .unwrap_or(0),
    }
}

pub fn wins_after(position: &Position, layouts: &[Mines], covered: &[Cell], cell: Cell) -> usize {
    let rest: Vec<Cell> = covered.iter().copied().filter(|&other| other != cell).collect();
    let own = bit(position, cell);
    let around = around(position, cell);
    let showing = |number| -> Vec<Mines> {
        layouts
            .iter()
            .copied()
            .filter(|mines| mines & own == 0 && (mines & around).count_ones() == number)
            .collect()
    };
    (0..=8).map(|number| wins(position, &showing(number), &rest)).sum()
}
