//! Splits the unknown cells into areas that no number, open or still covered, can join.
//!
//! An area whose count of mines is known is closed: nothing elsewhere can help with it, and it can
//! help nothing else. It is a small game of its own, which may as well be played at once.

use super::budget::Budget;
use super::deduce::Solver;
use super::endgame::{self, Solution};
use super::knowledge::Status;
use super::strategy::Strategy;
use super::weight::{Weight, Wide};
use crate::grid::{Grid, Spot};

/// For all the exact searches of one position.
const SEARCHES: Budget = Budget::new(3_000_000);

#[derive(Debug)]
pub(super) struct Area {
    pub(super) cells: Vec<Spot>,
    /// Its mines, if each of its components always holds as many. That misses an area which only
    /// the total closes, but is quick to tell for all areas at once.
    mines: Option<usize>,
}

impl Solver {
    /// The areas by the last count, smallest first, when no cell is safe.
    pub(super) fn areas(&self) -> Vec<Area> {
        let mut seen = Grid::filled(self.knowledge.size(), false);
        let fixed_mines = self.counter.fixed_mines();
        let mut areas = Vec::new();
        for start in self.knowledge.unknown_spots() {
            if !seen[start]
                && let Some(cells) = self.flood(start, &mut seen)
            {
                let groups = cells.iter().map(|&spot| self.counter.frontier().group_of(spot));
                let is_closed = groups.clone().all(|group| fixed_mines[group]);
                let expected = || groups.map(|group| self.counter.group_chance(group)).sum::<f64>();
                let mines = is_closed.then(|| expected().round() as usize);
                areas.push(Area { cells, mines });
            }
        }
        areas.sort_by_key(|area| area.cells.len());
        areas
    }

    /// The exact play of each closed area and then of all the rest, where the search can find it.
    pub(super) fn searches(
        &self,
        areas: &[Area],
        layouts: Wide,
        strategy: &Strategy,
    ) -> impl Iterator<Item = Option<Solution>> {
        let unclosed = areas.iter().filter(|area| area.mines.is_none());
        let rest: Vec<Spot> = unclosed.flat_map(|area| &area.cells).copied().collect();
        let closed = areas.iter().filter_map(|area| Some((area.cells.clone(), area.mines?)));
        let mut layouts = f64::from_wide(layouts);
        let mut mines = self.knowledge.unknown_mines();
        let mut budget = SEARCHES;
        let most_layouts = usize::from(strategy.most_layouts);
        let parts = closed.map(|(cells, mines)| (cells, Some(mines)));
        parts.chain((!rest.is_empty()).then_some((rest, None))).map(move |(mut cells, closed)| {
            mines -= closed.unwrap_or(0);
            // The rest is costly to list, but its layouts are known once the others' are.
            let own_mines = closed.or((layouts.round() <= most_layouts as f64).then_some(mines))?;
            cells.sort_by_key(|&spot| self.counter.is_at_sea(spot));
            let solution =
                endgame::solve(&self.knowledge, cells, own_mines, most_layouts, &mut budget)?;
            layouts /= solution.layouts as f64;
            Some(solution)
        })
    }

    /// The chance to win with perfect play, if the whole position can be searched.
    pub(super) fn win_chance(&self, layouts: Wide, strategy: &Strategy) -> Option<f64> {
        let areas = self.areas();
        let mut chance = 1.0;
        let mut wins = 1.0;
        let mut all = 1.0;
        for part in self.searches(&areas, layouts, strategy) {
            let part = part?;
            wins *= part.wins as f64;
            all *= part.layouts as f64;
            // Dividing rounds, so it waits until the counts would be rounded anyway.
            if all > 1e15 {
                chance = chance * wins / all;
                wins = 1.0;
                all = 1.0;
            }
        }
        Some((chance * wins / all).max(f64::MIN_POSITIVE))
    }

    /// The unknown cells that touch `start` or share a number with it, and so on. `None` if that
    /// leads to a safe cell.
    pub(super) fn flood(&self, start: Spot, seen: &mut Grid<bool>) -> Option<Vec<Spot>> {
        let knowledge = &self.knowledge;
        let size = self.knowledge.size();
        let mut reached = vec![start];
        let mut next = 0;
        seen[start] = true;
        while let Some(&spot) = reached.get(next) {
            let is_number = knowledge.status(spot) == Status::Open;
            for near in size.around(spot) {
                let status = knowledge.status(near);
                if status == Status::Safe {
                    return None;
                }
                if (status == Status::Unknown || status == Status::Open && !is_number)
                    && !seen[near]
                {
                    seen[near] = true;
                    reached.push(near);
                }
            }
            next += 1;
        }
        reached.retain(|&spot| knowledge.status(spot) == Status::Unknown);
        Some(reached)
    }
}
