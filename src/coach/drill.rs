//! Positions to practise on.

use crate::deal::deal;
use crate::grid::{Cell, Size};
use crate::mines::{Action, Game, Grade, Move, Setup};
use crate::random::Random;
use crate::solver::graded_cells;

/// As thick with mines as Expert, and small enough to take in at a glance.
const SIZE: Size = Size::fixed(9, 9);
const MINES: usize = 16;

/// A game that has been played by logic as far as a position of exactly this grade.
pub fn drill(grade: Grade, seed: u64) -> Game {
    let mut random = Random::new(seed);
    loop {
        let found = positions(grade, &mut random).unwrap_or_default();
        if !found.is_empty() {
            return found[random.below(found.len())].clone();
        }
    }
}

/// Plays one board for as long as logic goes, and gives the positions of that grade on the way.
fn positions(wanted: Grade, random: &mut Random) -> Option<Vec<Game>> {
    let setup = Setup::new(SIZE, MINES).ok()?;
    let mut cells = vec![Cell::new(2 + random.below(7), 2 + random.below(7))];
    let mut game = Game::new(setup);
    let mut found = Vec::new();
    game.lay(deal(setup, random.bits(), cells[0]).ok()?).ok()?;
    loop {
        cells.iter().for_each(|&cell| _ = game.play(Move::At(Action::Open, cell)));
        let Some((grade, safe)) = graded_cells(&game.position()) else { return Some(found) };
        if grade == wanted {
            found.push(game.clone());
        }
        cells = safe;
    }
}
