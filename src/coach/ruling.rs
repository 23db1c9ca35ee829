//! The rule about [`Guesses`], for cells that open together.

use crate::grid::{Cell, Spot};
use crate::mines::{Game, Guesses};
use crate::random::{Random, scramble};
use crate::solver::{Budget, Failure, Shifts, Solver, Status};

named_enum! {
    /// What kind of guess a move was.
    pub enum Guess {
        /// Each cell that it risked was a [forced guess](crate::solver::is_forced_guess).
        Forced = "forced",
        /// It took a risk that could have been avoided, or it was sure to hit a mine.
        Needless = "needless",
    }
}

/// What a [`Referee`](super::Referee) makes of a move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ruling {
    /// `None` if no guess was ruled on, as when the move was provably safe.
    pub guess: Option<Guess>,
    /// Whether the position was too hard to count, so that the move took its luck.
    pub is_past_budget: bool,
    /// The mines to move before the move is played, each from a cell to a cell.
    pub shifts: Vec<(Cell, Cell)>,
}

/// Rules on `spots`, which are covered and in reading order.
///
/// The position is solved from scratch, so that a resumed game goes as it would have gone without
/// the break. That solver is left in `solver`, since it knows all that can be proven.
pub(super) fn rule_round(game: &Game, spots: &[Spot], seed: u64, solver: &mut Solver) -> Ruling {
    *solver = Solver::new(&game.position());
    let size = game.size();
    match decide(game, spots, seed, solver) {
        Ok((guess, shifts)) => Ruling {
            guess,
            is_past_budget: false,
            shifts: shifts.into_iter().map(|(from, to)| (size.cell(from), size.cell(to))).collect(),
        },
        // No layout has all the cells safe, or no layout has a mine there and spares the start.
        Err(Failure::NoSolution) => Ruling { guess: Some(Guess::Needless), ..Ruling::default() },
        Err(Failure::OverBudget) => Ruling { is_past_budget: true, ..Ruling::default() },
    }
}

fn decide(
    game: &Game,
    spots: &[Spot],
    seed: u64,
    solver: &mut Solver,
) -> Result<(Option<Guess>, Shifts), Failure> {
    let budget = &mut { Budget::POSITION };
    let counted = solver.settle_all(budget);
    let mut risked = spots.to_vec();
    risked.retain(|&spot| solver.knowledge.status(spot) != Status::Safe);
    let Some(layout) = game.layout() else { return Ok((None, Vec::new())) };
    if risked.is_empty() {
        return Ok((None, Vec::new()));
    }
    if risked.iter().any(|&spot| solver.knowledge.status(spot) == Status::Mine) {
        return Ok((Some(Guess::Needless), Vec::new()));
    }
    counted?;

    let rules = game.setup().rules();
    let hits_mine = risked.iter().any(|&spot| layout.mine_at(spot));
    let random = &mut stream(game, &risked, seed);
    let promised_start = game.promised_start().filter(|&start| !layout.is_mine(start));
    if solver.are_forced(&risked, budget).ok_or(Failure::OverBudget)? {
        // The named start was on offer, but the numbers do not show it, so nothing is punished.
        let guess = if promised_start.is_some() { Guess::Needless } else { Guess::Forced };
        if !hits_mine || rules.no_guess() {
            return Ok((Some(guess), Vec::new()));
        }
        return Ok((Some(guess), solver.redraw_safe(layout, &risked, random, budget)?));
    }
    if hits_mine || rules.guesses() != Guesses::Cruel {
        return Ok((Some(Guess::Needless), Vec::new()));
    }
    let shifts = match promised_start {
        None => solver.redraw_with_mine(layout, &risked, random, budget)?,
        Some(start) => {
            // A solver of its own, as the one that is kept may know only what the numbers prove.
            let mut sparing = Solver::new(&game.position());
            sparing.knowledge.settle(game.size().spot(start), false);
            sparing.settle_all(budget)?;
            sparing.redraw_with_mine(layout, &risked, random, budget)?
        }
    };
    Ok((Some(Guess::Needless), shifts))
}

/// Random numbers of their own for each ruling of a game, and apart from those that dealt it.
fn stream(game: &Game, spots: &[Spot], seed: u64) -> Random {
    let mut mixed = scramble(scramble(seed) ^ game.safe_cells_left() as u64);
    for cell in spots.iter().map(|&spot| game.size().cell(spot)) {
        mixed = scramble(mixed ^ (cell.row() << 16 | cell.col()) as u64);
    }
    Random::new(mixed)
}
