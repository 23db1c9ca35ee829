//! Chooses a cell when none is safe.
//!
//! With few layouts left, the endgame is searched exactly. Otherwise a coin flip that cannot be
//! avoided is taken at once. Otherwise the safer cells are compared by what they would lead to.

use super::budget::Budget;
use super::deduce::Solver;
use super::endgame;
use super::frontier::SEA;
use super::odds::Odds;
use super::weight::{Weight, Wide};
use crate::grid::{Cell, Spot};

/// The most layouts for which the endgame is searched, and the steps that it may take.
const ENDGAME_LAYOUTS: f64 = 2000.0;
const ENDGAME: Budget = Budget::new(3_000_000);

const LOOKAHEAD: Budget = Budget::new(40_000_000);

/// Candidates are at least this share as safe as the safest cell.
const LEAST_SAFETY: f64 = 0.85;

/// How many cells that touch no number are candidates.
const SEA_CANDIDATES: usize = 10;

/// How much of a cell's risk from coin flips is forgiven, and how likely one must be to count.
const TWIN_CREDIT: f64 = 0.8;
const LEAST_TWIN_CHANCE: f64 = 0.01;

/// A cell to open.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Guess {
    pub(crate) cell: Cell,
    /// The chance to win with perfect play, where the endgame was searched.
    pub(super) win_chance: Option<f64>,
}

impl Solver {
    /// The best cell to open, given that none is known to be safe. `None` if only mines are left.
    pub(crate) fn guess(&mut self, budget: &mut Budget) -> Option<Guess> {
        let layouts = self.weigh(budget).ok()?;
        self.guess_after_weighing(layouts)
    }

    pub(super) fn guess_after_weighing(&mut self, mut layouts: Option<Wide>) -> Option<Guess> {
        // Every later count is smaller without the certain cells, and the choice then depends
        // only on the position, not on what earlier moves happened to settle.
        if self.settle_certain_cells() && layouts.is_some() {
            layouts = self.weigh(&mut { Budget::POSITION }).ok()?;
        }
        let size = self.knowledge.size();
        let plain = |spot| Guess { cell: size.cell(spot), win_chance: None };
        if let Some(safe) = self.knowledge.safe_spots().next() {
            return Some(plain(safe));
        }
        let candidates = self.candidates();
        let safest = *candidates.first()?;
        let Some(layouts) = layouts else { return Some(plain(safest)) };
        if let Some((spot, win_chance)) = self.search_endgame(layouts) {
            return Some(Guess { win_chance: Some(win_chance), ..plain(spot) });
        }
        let (odds, budget) = (self.odds(true), &mut { LOOKAHEAD });
        let chosen = self.unavoidable_flip(&odds, layouts, budget);
        Some(plain(
            chosen
                .or_else(|| self.most_promising(&candidates, &odds, layouts, budget))
                .unwrap_or(safest),
        ))
    }

    fn is_at_sea(&self, spot: Spot) -> bool {
        self.counter.frontier().group_of(spot) == SEA
    }

    /// The cells worth a closer look: the safest first, and among equals the likeliest zero.
    fn candidates(&self) -> Vec<Spot> {
        let (knowledge, size) = (&self.knowledge, self.knowledge.size());
        let safety = |spot| 1.0 - self.counter.chance(spot);
        let least = LEAST_SAFETY * knowledge.unknown_spots().map(safety).fold(0.0, f64::max);
        let (mut frontier, mut sea) = (Vec::new(), Vec::new());
        // Cells with nothing known around them differ only in how many neighbours they have.
        let mut open_sea: Option<(f64, Spot)> = None;
        for spot in knowledge.unknown_spots().filter(|&spot| safety(spot) >= least) {
            let clue = knowledge.clue(spot);
            let clear: f64 = clue.cells(size).map(safety).product();
            if !self.is_at_sea(spot) {
                frontier.push((clear, spot));
            } else if clue.need != 0 || !clue.cells(size).all(|near| self.is_at_sea(near)) {
                sea.push((clear, spot));
            } else if open_sea.is_none_or(|(best, _)| clear > best) {
                open_sea = Some((clear, spot));
            }
        }
        sea.extend(open_sea);
        sea.sort_by(|a, b| b.0.total_cmp(&a.0));
        frontier.extend(sea.into_iter().take(SEA_CANDIDATES));
        frontier.sort_by(|a, b| safety(b.1).total_cmp(&safety(a.1)).then(b.0.total_cmp(&a.0)));
        frontier.into_iter().map(|(_, spot)| spot).collect()
    }

    fn search_endgame(&self, layouts: Wide) -> Option<(Spot, f64)> {
        if self.knowledge.unknown_cells() > endgame::MOST_CELLS
            || f64::from_wide(layouts) > ENDGAME_LAYOUTS
        {
            return None;
        }
        let mut cells: Vec<Spot> = self.knowledge.unknown_spots().collect();
        cells.sort_by_key(|&spot| self.is_at_sea(spot));
        endgame::solve(&self.knowledge, &cells, &mut { ENDGAME })
    }

    /// A cell that is a mine only as one side of a coin flip. Opening it now costs nothing that
    /// waiting would save, and its number may help elsewhere.
    fn unavoidable_flip(
        &mut self,
        odds: &Odds,
        layouts: Wide,
        budget: &mut Budget,
    ) -> Option<Spot> {
        let frontier = self.counter.frontier().cells.clone();
        frontier.into_iter().find(|&spot| {
            let cell = odds.size().cell(spot);
            let all_its_risk = odds.chance(cell).unwrap_or(1.0) * (1.0 - 1e-9);
            !budget.is_spent()
                && self.twin_shares(cell, odds, layouts, 1.0, budget).largest >= all_its_risk
        })
    }

    fn most_promising(
        &mut self,
        candidates: &[Spot],
        odds: &Odds,
        layouts: Wide,
        budget: &mut Budget,
    ) -> Option<Spot> {
        let (mut best_score, mut best) = (0.0, None);
        for &spot in candidates {
            let cell = odds.size().cell(spot);
            let safety = 1.0 - odds.chance(cell)?;
            let twins = self.twin_shares(cell, odds, layouts, LEAST_TWIN_CHANCE, budget);
            let credit = 1.0 + TWIN_CREDIT * twins.sum / safety;
            let score =
                credit * self.look_ahead(spot, safety, layouts, best_score / credit, budget);
            if budget.is_spent() {
                break;
            }
            // Rounding must not settle a tie between cells that are alike.
            if score > best_score * (1.0 + 1e-12) {
                (best_score, best) = (score, Some(spot));
            }
        }
        best
    }
}
