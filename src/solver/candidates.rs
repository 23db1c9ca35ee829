//! The cells that are worth a closer look as guesses.

use super::areas::Area;
use super::deduce::Solver;
use super::features::{Feature::*, Features};
use super::twins::Credit;
use crate::grid::{Grid, Spot};

/// Candidates are at least this share as safe as the safest cell, with the credit for coin flips.
const LEAST_SAFETY: f64 = 0.85;

/// How many cells that touch no number are candidates.
const SEA_CANDIDATES: usize = 10;

/// An area with fewer cells is a pocket.
const POCKET_CELLS: usize = 24;

#[derive(Clone, Copy, Debug)]
pub(super) struct Candidate {
    pub(super) spot: Spot,
    pub(super) safety: f64,
    /// Those of the cell itself.
    pub(super) features: Features,
}

impl Solver {
    /// By the last count: the safest first, and among equals the likeliest zero.
    pub(super) fn candidates(&self, credits: &Grid<Credit>, areas: &[Area]) -> Vec<Candidate> {
        let size = self.knowledge.size();
        let mut is_in_pocket = Grid::filled(size, false);
        let pockets = areas.iter().filter(|area| area.cells.len() < POCKET_CELLS);
        pockets.flat_map(|area| &area.cells).for_each(|&spot| is_in_pocket[spot] = true);
        let candidate = |spot: Spot| {
            let risk = self.counter.chance(spot);
            let features = Features::of(&[
                (FlipSettled, credits[spot].settled),
                (FlipAverted, credits[spot].averted),
                (InPocket, is_in_pocket[spot].into()),
                (AtSea, self.counter.is_at_sea(spot).into()),
                (InCorner, size.corners().contains(&spot).into()),
                (RiskByMines, risk * f64::from(-self.knowledge.clue(spot).need)),
            ]);
            Candidate { spot, safety: 1.0 - risk, features }
        };
        self.safer_spots(credits).into_iter().map(candidate).collect()
    }

    fn safer_spots(&self, credits: &Grid<Credit>) -> Vec<Spot> {
        let knowledge = &self.knowledge;
        let size = self.knowledge.size();
        let safety = |spot| 1.0 - self.counter.chance(spot);
        let merit = |spot| safety(spot) + credits[spot].settled + credits[spot].averted;
        let least = LEAST_SAFETY * knowledge.unknown_spots().map(merit).fold(0.0, f64::max);
        let mut frontier = Vec::new();
        let mut sea = Vec::new();
        // Cells with nothing known around them differ only in how many neighbours they have.
        let mut open_sea: Option<(f64, Spot)> = None;
        for spot in knowledge.unknown_spots().filter(|&spot| merit(spot) >= least) {
            let clue = knowledge.clue(spot);
            let clear: f64 = clue.cells(size).map(safety).product();
            if !self.counter.is_at_sea(spot) {
                frontier.push((clear, spot));
            } else if clue.need != 0 || !clue.cells(size).all(|near| self.counter.is_at_sea(near)) {
                sea.push((clear, spot));
            } else if open_sea.is_none_or(|(best, _)| clear > best) {
                open_sea = Some((clear, spot));
            }
        }
        sea.extend(open_sea);
        sea.sort_by(|a, b| b.0.total_cmp(&a.0));
        frontier.extend(sea.into_iter().take(SEA_CANDIDATES));
        frontier.sort_by(|a, b| merit(b.1).total_cmp(&merit(a.1)).then(b.0.total_cmp(&a.0)));
        frontier.into_iter().map(|(_, spot)| spot).collect()
    }
}
