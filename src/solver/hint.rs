//! The best move in a position.

use super::areas::{DEEP, win_chance};
use super::budget::Budget;
use super::clash::{Impossible, diagnose};
use super::deduce::Solver;
use super::explain::simplest_safe;
use super::guess::Plan;
use super::odds::Odds;
use super::proof::Proof;
use super::strategy::Strategy;
use super::weight::Weight;
use crate::grid::Cell;
use crate::mines::{Grade, Position};

/// The cell to open next: a safe one with its proof, or else the best guess.
#[derive(Clone, Debug)]
pub struct Hint {
    cell: Cell,
    proof: Option<Proof>,
    grade: Option<Grade>,
    layouts: Option<f64>,
    win_chance: Option<f64>,
    is_unavoidable: bool,
    odds: Odds,
}

/// The safe cell of the position's grade with the simplest proof. If none is safe, the guess most
/// likely to win the game, which is not always the safest. `None` when only mines are left.
///
/// Near the end it searches far deeper than `auto` does, which may take about a second.
pub fn hint(position: &Position) -> Result<Option<Hint>, Impossible> {
    let mut solver = Solver::new(position);
    let layouts = solver.weigh(&mut { Budget::POSITION }).map_err(|_| diagnose(position))?;
    let odds = solver.odds(layouts.is_some());
    let count = layouts.map(|layouts| f64::from_wide(layouts).round());
    if let Some((cell, proof, grade)) = simplest_safe(position, &odds) {
        return Ok(Some(Hint {
            cell,
            proof: Some(proof),
            grade: Some(grade),
            layouts: count,
            win_chance: None,
            is_unavoidable: false,
            odds,
        }));
    }
    let strategy = &Strategy::COACH;
    let Some(plan) = solver.plan(layouts, DEEP) else { return Ok(None) };
    let is_unavoidable = match &plan {
        Plan::Open(_) => odds.is_exact(),
        Plan::Follow(area, _) => {
            let least = solver.least_risk();
            area.cells.iter().all(|&spot| solver.counter.chance(spot) > least)
        }
        Plan::Compare(..) => false,
    };
    let (guess, win_chance) = match plan {
        Plan::Follow(area, searches) => {
            let chance = searches.all(&solver, None).map(|parts| win_chance(&parts, |it| it.wins));
            (Some(position.size().cell(area.best)), chance)
        }
        plan => (solver.carry_out(plan, strategy), None),
    };
    Ok(guess.map(|cell| Hint {
        cell,
        proof: None,
        grade: None,
        layouts: count,
        win_chance,
        is_unavoidable,
        odds,
    }))
}

/// The safe cell that [`hint`] gives, if there is one and `budget` is enough to count the position.
pub(crate) fn easiest_safe(position: &Position, budget: &mut Budget) -> Option<Cell> {
    let mut solver = Solver::new(position);
    solver.weigh(budget).ok()??;
    simplest_safe(position, &solver.odds(true)).map(|(cell, ..)| cell)
}

impl Hint {
    /// The cell to open.
    pub fn cell(&self) -> Cell {
        self.cell
    }

    /// The chance that it is a mine.
    pub fn risk(&self) -> f64 {
        self.odds.chance(self.cell).unwrap_or_default()
    }

    /// Why it is safe. `None` for a guess.
    pub fn proof(&self) -> Option<&Proof> {
        self.proof.as_ref()
    }

    /// The position's [grade](super::grade), which is enough to prove the cell. `None` for a guess.
    pub fn grade(&self) -> Option<Grade> {
        self.grade
    }

    /// How many layouts fit the position, if the odds are exact. A large count is rounded.
    pub fn layouts(&self) -> Option<f64> {
        self.layouts
    }

    /// For a guess with so few layouts left that all were searched: the chance to win from here.
    pub fn win_chance(&self) -> Option<f64> {
        self.win_chance
    }

    /// Whether it is a guess that no safer cell could ever help with.
    pub fn is_unavoidable(&self) -> bool {
        self.is_unavoidable
    }

    /// The odds of the whole position, which were counted on the way.
    pub fn odds(&self) -> &Odds {
        &self.odds
    }
}
