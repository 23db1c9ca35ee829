//! Positions to practise on.

use super::skill::Skill;
use crate::deal::deal;
use crate::grid::{Cell, Size};
use crate::mines::{Action, Game, Grade, Move, Position, Setup};
use crate::random::Random;
use crate::solver::{graded_cells, guess_value, odds};

/// As thick with mines as Expert, and small enough to take in at a glance.
const SIZE: Size = Size::fixed(9, 9);
const MINES: usize = 16;

/// A game that has been played by logic as far as a position of exactly this grade.
pub fn drill(grade: Grade, seed: u64) -> Game {
    find(seed, Some(grade), |_| true)
}

/// As [`drill`], for a position whose easiest step takes this skill.
pub fn skill_drill(skill: Skill, seed: u64) -> Game {
    find(seed, Some(skill.grade()), |position| Skill::of(position) == Some(skill))
}

/// A position with no safe cell, in which every guess has an exact [value](guess_value), and some
/// guess is clearly worse than the best.
pub fn guess_drill(seed: u64) -> Game {
    /// With more cells in doubt, nobody could work the answer out.
    const MOST_IN_DOUBT: usize = 12;
    const CLEAR_GAP: f64 = 0.1;
    find(seed, None, |position| {
        let Ok(odds) = odds(position) else { return false };
        let in_doubt: Vec<Cell> = odds.cells().filter(|it| it.1 < 1.0).map(|it| it.0).collect();
        let gap =
            |&cell: &Cell| guess_value(position, cell).map(|it| it.best_win_chance - it.win_chance);
        in_doubt.len() <= MOST_IN_DOUBT
            && in_doubt.iter().filter_map(gap).any(|gap| gap >= CLEAR_GAP)
    })
}

/// Without a `grade`, the position has no safe cell.
fn find(seed: u64, grade: Option<Grade>, suits: impl Fn(&Position) -> bool) -> Game {
    let mut random = Random::new(seed);
    loop {
        let mut found = positions(grade, &mut random).unwrap_or_default();
        found.retain(|game| suits(&game.position()));
        if !found.is_empty() {
            return found[random.below(found.len())].clone();
        }
    }
}

/// Plays one board for as long as logic goes, and gives the positions of that grade on the way.
fn positions(wanted: Option<Grade>, random: &mut Random) -> Option<Vec<Game>> {
    let setup = Setup::new(SIZE, MINES).ok()?;
    let mut cells = vec![Cell::new(2 + random.below(7), 2 + random.below(7))];
    let mut game = Game::new(setup);
    let mut found = Vec::new();
    game.lay(deal(setup, random.bits(), cells[0]).ok()?).ok()?;
    loop {
        cells.iter().for_each(|&cell| _ = game.play(Move::At(Action::Open, cell)));
        let graded = graded_cells(&game.position());
        if graded.as_ref().map(|(grade, _)| *grade) == wanted {
            found.push(game.clone());
        }
        let Some((_, safe)) = graded else { return Some(found) };
        cells = safe;
    }
}
