//! Boards that logic alone can win from the first cell.
//!
//! Where it is quick, layouts are drawn until the complete solver wins one, which is uniform among
//! the winnable ones. Denser and larger boards are repaired instead.

use super::ordinary::Field;
use super::repair;
use super::search::Search;
use crate::grid::Cell;
use crate::mines::{First, Grade, Layout, Setup};

pub(super) fn deal(setup: Setup, first: Cell, search: &mut Search<'_>) -> Option<Layout> {
    let size = setup.size();
    let mines = setup.mines();
    // Logic can go on from a first cell that is no zero only where the total settles the rest of
    // the board, so elsewhere `first safe` has the same winnable layouts as `first opening`.
    let opening = Field::new(size, mines, First::Opening, first);
    let draws = draws_worth_trying(setup);
    let by_rule = Field::new(size, mines, setup.rules().first(), first);
    let field = if mines <= 8 || size.area() - mines <= 8 { &by_rule } else { &opening };
    let Some(grade) = setup.rules().grade() else {
        return search.draw(field, draws).or_else(|| repair::repair(search, &opening));
    };
    // Repairs reach boards that draws do not, but never need grade 3. So the two take turns.
    loop {
        for _ in 0..draws.max(20) {
            let layout = field.scatter(&mut search.random);
            if search.grade(&layout, grade)? == Some(grade) {
                return Some(layout);
            }
        }
        if grade != Grade::All {
            let layout = repair::repair(search, &opening)?;
            if search.grade(&layout, grade)? == Some(grade) {
                return Some(layout);
            }
        }
    }
}

/// About one Expert layout in ten is winnable, and one in thousands at 130 mines.
fn draws_worth_trying(setup: Setup) -> usize {
    let area = setup.size().area();
    let mines = setup.mines();
    match area {
        _ if setup.level().is_some() => usize::MAX,
        0..=50 => 2_000,
        51..=600 if mines * 100 <= area * 22 => 200,
        _ if mines <= 8 => 20,
        _ => 0,
    }
}
