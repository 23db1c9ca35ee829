//! The solver as `examples/learn` drives it. Like any player, it is told only the numbers that it
//! opens.

use super::budget::Budget;
use super::candidates::Candidate;
use super::deduce::Solver;
use super::features::Features;
use super::guess::Plan;
use super::knowledge::Knowledge;
use super::strategy::Strategy;
use crate::grid::Cell;
use crate::mines::Position;

/// A solver that can guess by any strategy, and go back to try another cell.
#[derive(Debug)]
pub struct TrainingSolver(Solver);

/// What a [`TrainingSolver`] knew at one time.
#[derive(Debug)]
pub struct Bookmark(Knowledge);

/// What to do when no cell is safe.
#[derive(Clone, Debug)]
pub enum Advice {
    /// Open this cell, which has this risk.
    Guess(Cell, f64),
    /// These cells are a game of their own, which perfect play wins with this chance.
    Searched(Vec<Cell>, f64),
}

impl TrainingSolver {
    /// Starts from `position`.
    pub fn new(position: &Position) -> Self {
        Self(Solver::new(position))
    }

    /// Notes all that it knows.
    pub fn bookmark(&self) -> Bookmark {
        Bookmark(self.0.knowledge.clone())
    }

    /// Forgets all that it has been told since `bookmark`.
    pub fn go_back(&mut self, bookmark: &Bookmark) {
        self.0.knowledge.reset_to(&bookmark.0);
    }

    /// How many cells are neither open nor proven.
    pub fn unknown_cells(&self) -> usize {
        self.0.knowledge.unknown_cells()
    }

    /// Takes in the number of an opened cell.
    pub fn reveal(&mut self, cell: Cell, number: u8) {
        self.0.knowledge.reveal(self.0.knowledge.size().spot(cell), number);
    }

    /// A provably safe cell. Each is handed out once.
    pub fn next_safe(&mut self) -> Option<Cell> {
        let spot = self.0.next_safe(&mut { Budget::POSITION })?;
        Some(self.0.knowledge.size().cell(spot))
    }

    /// `None` if only mines are left.
    pub fn advise(&mut self, strategy: &Strategy) -> Option<Advice> {
        let layouts = self.0.weigh(&mut { Budget::POSITION }).ok()?;
        let odds = self.0.odds(layouts.is_some());
        match self.0.plan(layouts, strategy.max_layouts)? {
            Plan::Follow(solution, _) => {
                let cells = solution.cells.iter().map(|&spot| odds.size().cell(spot)).collect();
                Some(Advice::Searched(cells, solution.wins as f64 / solution.layouts as f64))
            }
            plan => {
                let cell = self.0.carry_out(plan, strategy)?;
                Some(Advice::Guess(cell, odds.chance(cell)?))
            }
        }
    }

    /// Where the guess is chosen by its score: some cells with their risks and, by a deep look,
    /// their features. `pick` is told how many cells are within `gap` of the best, and gives the
    /// places of those that it wants.
    pub fn options(
        &mut self,
        strategy: &Strategy,
        gap: f64,
        pick: impl FnOnce(usize) -> Vec<usize>,
    ) -> Vec<(Cell, f64, Features)> {
        let layouts = self.0.weigh(&mut { Budget::POSITION }).ok().flatten();
        let Some(Plan::Compare(candidates, layouts)) = self.0.plan(layouts, strategy.max_layouts)
        else {
            return Vec::new();
        };
        let (knowledge, mut lookahead) = self.0.lookahead(layouts, strategy);
        let ranked = lookahead.rank(knowledge, &candidates, gap);
        let option = |it: &Candidate| {
            (knowledge.size().cell(it.spot), 1.0 - it.safety, lookahead.study(knowledge, it))
        };
        pick(ranked.len()).into_iter().map(|place| ranked[place]).map(option).collect()
    }
}
