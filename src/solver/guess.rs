//! Chooses a cell when none is safe.
//!
//! An area with few layouts is searched exactly. Otherwise a coin flip that cannot be avoided is
//! taken at once. Otherwise the safer cells are compared by what they would lead to.

use super::areas::Searches;
use super::budget::Budget;
use super::candidates::Candidate;
use super::deduce::Solver;
use super::endgame::Solution;
use super::knowledge::Knowledge;
use super::lookahead::{Lookahead, TIE};
use super::outlook::{Baseline, corners_at_sea};
use super::strategy::Strategy;
use super::twins::Flips;
use super::weight::Wide;
use crate::grid::{Cell, Spot};

const FLIPS: Budget = Budget::new(10_000_000);
const LOOKAHEAD: Budget = Budget::new(30_000_000);

/// How the next guess is to be found.
pub(super) enum Plan {
    Open(Spot),
    /// The first part that could be searched, and the searches as they stood after it.
    Follow(Solution, Searches),
    Compare(Vec<Candidate>, Wide),
}

impl Solver {
    /// The best cell to open, given that none is known to be safe. `None` if only mines are left.
    pub(crate) fn guess(&mut self, budget: &mut Budget) -> Option<Cell> {
        let layouts = self.weigh(budget).ok()?;
        let plan = self.plan(layouts, Strategy::COACH.max_layouts)?;
        self.carry_out(plan, &Strategy::COACH)
    }

    /// After [`Self::weigh`], which gave `layouts`. The position's count stands afterwards, unless
    /// the plan is to open one cell.
    pub(super) fn plan(&mut self, mut layouts: Option<Wide>, max_layouts: u16) -> Option<Plan> {
        // Every later count is smaller without the certain cells, and the choice then depends
        // only on the position, not on what earlier moves happened to settle.
        if self.settle_certain_cells() && layouts.is_some() {
            layouts = self.weigh(&mut { Budget::POSITION }).ok()?;
        }
        if let Some(safe) = self.knowledge.safe_spots().next() {
            return Some(Plan::Open(safe));
        }
        let Some(layouts) = layouts else {
            let risk = |&spot: &Spot| self.counter.chance(spot);
            let safest = self.knowledge.unknown_spots().min_by(|a, b| risk(a).total_cmp(&risk(b)));
            return safest.map(Plan::Open);
        };
        let areas = self.areas();
        let mut searches = Searches::new(self, &areas, layouts, max_layouts);
        if let Some(solution) = searches.next_solution(self) {
            return Some(Plan::Follow(solution, searches));
        }
        Some(match self.flips(layouts, &mut { FLIPS }) {
            Flips::Unavoidable(spot) => Plan::Open(spot),
            Flips::Credits(credits) => {
                self.weigh(&mut { Budget::POSITION }).ok()?;
                Plan::Compare(self.candidates(&credits, &areas), layouts)
            }
        })
    }

    pub(super) fn carry_out(&mut self, plan: Plan, strategy: &Strategy) -> Option<Cell> {
        let spot = match plan {
            Plan::Open(spot) => spot,
            Plan::Follow(solution, _) => solution.best,
            Plan::Compare(candidates, layouts) => {
                self.most_promising(&candidates, layouts, strategy).or(candidates.first())?.spot
            }
        };
        Some(self.knowledge.size().cell(spot))
    }

    /// Glances at every candidate, and studies the few that look best.
    fn most_promising<'a>(
        &mut self,
        candidates: &'a [Candidate],
        layouts: Wide,
        strategy: &Strategy,
    ) -> Option<&'a Candidate> {
        let corners: Vec<Spot> = corners_at_sea(&self.knowledge, &self.counter).collect();
        let (knowledge, mut lookahead) = self.lookahead(layouts, strategy);
        let mut finalists = lookahead.rank(knowledge, candidates, strategy.final_gap);
        finalists.truncate(strategy.finalists);
        let mut best = *finalists.first()?;
        let mut best_score = f64::MIN;
        // A deep look is unfair to the last corner: only its rivals can use it as their next guess.
        if finalists.len() == 1 || corners == [best.spot] {
            return Some(best);
        }
        for finalist in finalists {
            let score = lookahead.study(knowledge, finalist).weighted(&strategy.weights);
            if score > best_score + TIE && !lookahead.budget.is_spent() {
                best = finalist;
                best_score = score;
            }
        }
        Some(best)
    }

    /// A lookahead from the position that was counted last.
    pub(super) fn lookahead<'a>(
        &'a mut self,
        layouts: Wide,
        strategy: &'a Strategy,
    ) -> (&'a mut Knowledge, Lookahead<'a>) {
        let Self { knowledge, counter, .. } = self;
        let baseline = Baseline::of(knowledge, counter);
        (knowledge, Lookahead { counter, strategy, layouts, baseline, budget: LOOKAHEAD })
    }
}
