//! Exact counting over any list of clues: the engine behind odds, proofs and guesses.

use super::bounds::mine_bounds;
use super::budget::Budget;
use super::clue::{Clue, Total};
use super::estimate::estimate;
use super::frontier::{Frontier, SEA};
use super::sweep::{Failure, Sweep};
use super::tables::Tables;
use super::weight::{NARROW_CELLS, Wide};
use crate::grid::{Size, Spot};
use crate::random::Random;

/// The steps charged for putting one clue into the frontier.
const CLUE_STEPS: usize = 40;

/// Without a total, each cell is taken to be a mine with this chance, about that of Expert.
const ASSUMED_DENSITY: f64 = 0.2;

/// Keeps its buffers from one count to the next, since a guess makes hundreds.
#[derive(Debug)]
pub(super) struct Counter {
    frontier: Frontier,
    sweep: Sweep,
    narrow: Tables<f64>,
    wide: Tables<Wide>,
    /// By group. Exactly 0 or 1 only when that is proven.
    chances: Vec<f64>,
}

impl Counter {
    pub(super) fn new(size: Size) -> Self {
        Self {
            frontier: Frontier::new(size),
            sweep: Sweep::default(),
            narrow: Tables::new(),
            wide: Tables::new(),
            chances: Vec::new(),
        }
    }

    pub(super) fn frontier(&self) -> &Frontier {
        &self.frontier
    }

    /// The chance that an unknown cell is a mine, by the last count.
    #[inline]
    pub(super) fn chance(&self, spot: Spot) -> f64 {
        self.chances[self.frontier.group_of(spot)]
    }

    /// Whether `spot` touched no clue in the last survey.
    #[inline]
    pub(super) fn is_at_sea(&self, spot: Spot) -> bool {
        self.frontier.group_of(spot) == SEA
    }

    pub(super) fn group_chance(&self, group: usize) -> f64 {
        self.chances[group]
    }

    /// Counts the layouts that fit `clues` and `total`, and finds every cell's chance.
    pub(super) fn count(
        &mut self,
        clues: impl Iterator<Item = Clue>,
        total: Total,
        budget: &mut Budget,
    ) -> Result<Wide, Failure> {
        self.survey(clues, budget)?;
        self.weigh_together(total, budget)
    }

    /// Finds the solutions of each component. Over budget, it keeps those that it could finish.
    pub(super) fn survey(
        &mut self,
        clues: impl Iterator<Item = Clue>,
        budget: &mut Budget,
    ) -> Result<(), Failure> {
        self.frontier.build(clues);
        self.sweep.clear(&self.frontier);
        self.chances.clear();
        self.chances.resize(self.frontier.groups.len(), 0.5);
        budget.spend(CLUE_STEPS * (self.frontier.constraints.len() + 1));
        let fits = |clue: Clue| (0..=clue.unknown.count_ones() as i8).contains(&clue.need);
        if !self.frontier.constraints.iter().all(|constraint| fits(constraint.clue)) {
            return Err(Failure::NoSolution);
        }
        let mut outcome = Ok(());
        for groups in self.frontier.components() {
            match budget.on_half(|half| self.sweep.add(&self.frontier, groups, half)) {
                Ok(()) => {}
                Err(Failure::NoSolution) => return Err(Failure::NoSolution),
                Err(Failure::OverBudget) => outcome = Err(Failure::OverBudget),
            }
        }
        outcome
    }

    /// After a survey: finds the cells that their own component settles, whatever the total.
    pub(super) fn weigh_apart(&mut self) {
        if self.frontier.cells.len() <= NARROW_CELLS {
            self.narrow.weigh_apart(&self.sweep, 1.0, &mut self.chances);
        } else {
            self.wide.weigh_apart(&self.sweep, 1.0, &mut self.chances);
        }
    }

    /// After a complete survey: finds every cell's exact chance and the number of layouts.
    pub(super) fn weigh_together(
        &mut self,
        total: Total,
        budget: &mut Budget,
    ) -> Result<Wide, Failure> {
        let mines = usize::try_from(total.mines).map_err(|_| Failure::NoSolution)?;
        let sea = self.sea(total);
        if total.cells <= NARROW_CELLS {
            self.narrow.weigh_together(&self.sweep, sea, mines, &mut self.chances, budget)
        } else {
            self.wide.weigh_together(&self.sweep, sea, mines, &mut self.chances, budget)
        }
    }

    /// After a count that ran over budget: keeps what is proven, and estimates the rest.
    pub(super) fn estimate(&mut self, total: Total) {
        self.weigh_apart();
        estimate(&self.frontier, self.sea(total), Some(total.mines as f64), &mut self.chances);
    }

    /// After a survey: finds every cell's chance if each is a mine with [`ASSUMED_DENSITY`]. The
    /// components are then independent. Those that the survey left unfinished keep that density.
    pub(super) fn weigh_by_density(&mut self) {
        self.chances.fill(ASSUMED_DENSITY);
        // The weight of a long component's mines would underflow an `f64`.
        let mine_weight = ASSUMED_DENSITY / (1.0 - ASSUMED_DENSITY);
        self.wide.weigh_apart(&self.sweep, mine_weight, &mut self.chances);
    }

    /// After [`Self::weigh_by_density`]: estimates the components that were left unfinished.
    pub(super) fn estimate_without_total(&mut self) {
        estimate(&self.frontier, 0, None, &mut self.chances);
    }

    pub(super) fn sea(&self, total: Total) -> usize {
        total.cells - self.frontier.cells.len()
    }

    /// After a survey: the fewest and the most mines that the frontier can hold. If the survey
    /// was not complete, they may be out of its reach.
    pub(super) fn frontier_mines(&self) -> (usize, usize) {
        mine_bounds(&self.frontier, &self.sweep)
    }

    /// After a complete survey: for each group, whether its component always holds as many mines.
    pub(super) fn fixed_mines(&self) -> Vec<bool> {
        let mut fixed = vec![false; self.chances.len()];
        for (groups, ends) in self.frontier.components().zip(&self.sweep.components) {
            groups.iter().for_each(|&group| fixed[group as usize] = ends.sink.len() == 1);
        }
        fixed
    }

    /// After a count with `total`: the numbers of mines that a component's own clues allow,
    /// ascending.
    pub(super) fn mine_counts(&self, component: usize, total: Total) -> Vec<usize> {
        let sink = self.sweep.components[component].sink;
        if total.cells <= NARROW_CELLS {
            self.narrow.mine_counts(sink)
        } else {
            self.wide.mine_counts(sink)
        }
    }

    /// After a count with `total`: the mines of each group but the sea, in a random layout.
    pub(super) fn draw_groups(&self, total: Total, random: &mut Random) -> Vec<usize> {
        if total.cells <= NARROW_CELLS {
            self.narrow.draw_groups(&self.sweep, random)
        } else {
            self.wide.draw_groups(&self.sweep, random)
        }
    }

    /// After a complete survey: whether the total is sure to rule nothing out. That is so when
    /// the sea can make up for the swing of any one component, in both directions.
    pub(super) fn total_is_slack(&self, total: Total) -> bool {
        let swings = self.sweep.components.iter().map(|component| component.sink.len() - 1);
        let swing = swings.max().unwrap_or(0).max(1);
        let (fewest, most) = self.sweep.mines();
        let sea = self.sea(total);
        let mines = total.mines.max(0) as usize;
        sea >= swing && mines >= fewest + swing && mines + swing <= most + sea
    }
}
