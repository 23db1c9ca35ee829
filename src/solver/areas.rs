//! Splits the unknown cells into areas that no number, open or still covered, can join.
//!
//! An area whose count of mines is known is closed: nothing elsewhere can help with it, and it can
//! help nothing else. It is a small game of its own, which may as well be played at once.

use super::budget::Budget;
use super::deduce::Solver;
use super::endgame::{self, Solution};
use super::knowledge::Status;
use super::weight::{Weight, Wide};
use crate::grid::{Grid, Spot};

/// The most layouts that are searched for a player who waits for one answer.
pub(super) const DEEP: u16 = 50_000;

/// The searches of one position may take this many steps for each layout that they allow. At
/// [`DEEP`] that is about a second.
const STEPS_PER_LAYOUT: usize = 10_000;

#[derive(Clone, Debug)]
pub(super) struct Area {
    pub(super) cells: Vec<Spot>,
    /// Its mines, if each of its components always holds as many. That misses an area which only
    /// the total closes, but is quick to tell for all areas at once.
    mines: Option<usize>,
}

/// The exact search of each closed area and then of all the rest, which goes only as far as it
/// is asked to.
pub(super) struct Searches {
    /// The parts that are still to be searched. The rest comes last, as its mines and layouts are
    /// what the closed areas leave.
    parts: std::vec::IntoIter<Area>,
    /// The layouts and the mines of those parts together.
    layouts: f64,
    mines: usize,
    max_layouts: usize,
    budget: Budget,
    /// The cell whose chance to win is wanted, beside that of the best.
    asked: Option<Spot>,
    /// The solution of each part so far; `None` where the search gave up.
    results: Vec<Option<Solution>>,
}

impl Searches {
    pub(super) fn new(solver: &Solver, areas: &[Area], layouts: Wide, max_layouts: u16) -> Self {
        let mut parts: Vec<Area> =
            areas.iter().filter(|area| area.mines.is_some()).cloned().collect();
        let unclosed = areas.iter().filter(|area| area.mines.is_none());
        let rest: Vec<Spot> = unclosed.flat_map(|area| &area.cells).copied().collect();
        if !rest.is_empty() {
            parts.push(Area { cells: rest, mines: None });
        }
        Self {
            parts: parts.into_iter(),
            layouts: f64::from_wide(layouts),
            mines: solver.knowledge.unknown_mines(),
            max_layouts: max_layouts.into(),
            budget: Budget::new(STEPS_PER_LAYOUT * usize::from(max_layouts)),
            asked: None,
            results: Vec::new(),
        }
    }

    /// The exact play of the next part where the search can find it.
    pub(super) fn next_solution(&mut self, solver: &Solver) -> Option<Solution> {
        while let Some(part) = self.parts.next() {
            if let Some(solution) = self.search(solver, part) {
                self.results.push(Some(solution.clone()));
                return Some(solution);
            }
            self.results.push(None);
        }
        None
    }

    /// The solutions of all the parts, if the whole position can be searched. A cell can be
    /// `asked` about only if no part has been searched yet.
    pub(super) fn all(mut self, solver: &Solver, asked: Option<Spot>) -> Option<Vec<Solution>> {
        self.asked = asked;
        let mut solutions: Vec<_> = self.results.drain(..).collect::<Option<_>>()?;
        if self.parts.as_slice().iter().any(|part| part.cells.len() > endgame::MAX_CELLS) {
            return None;
        }
        while let Some(part) = self.parts.next() {
            solutions.push(self.search(solver, part)?);
        }
        Some(solutions)
    }

    fn search(&mut self, solver: &Solver, Area { mut cells, mines }: Area) -> Option<Solution> {
        self.mines -= mines.unwrap_or(0);
        // The rest is costly to list, but its layouts are known once the others' are.
        if mines.is_none() && self.layouts.round() > self.max_layouts as f64 {
            return None;
        }
        let mines = mines.unwrap_or(self.mines);
        cells.sort_by_key(|&spot| solver.counter.is_at_sea(spot));
        let solution = endgame::solve(
            &solver.knowledge,
            cells,
            mines,
            self.max_layouts,
            self.asked,
            &mut self.budget,
        )?;
        self.layouts /= solution.layouts as f64;
        Some(solution)
    }
}

/// The chance to win every part, where each wins so many of its layouts.
pub(super) fn win_chance(parts: &[Solution], wins_of: fn(&Solution) -> usize) -> f64 {
    let mut chance = 1.0;
    let mut wins = 1.0;
    let mut all = 1.0;
    for part in parts {
        wins *= wins_of(part) as f64;
        all *= part.layouts as f64;
        // Dividing rounds, so it waits until the counts would be rounded anyway.
        if all > 1e15 {
            chance = chance * wins / all;
            wins = 1.0;
            all = 1.0;
        }
    }
    (chance * wins / all).max(f64::MIN_POSITIVE)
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
