//! What opening a cell would lead to: the features of each position that may follow, weighted by
//! its chance. A deep look goes on through the likelier positions, by their safe cells and by one
//! more guess.

use super::budget::Budget;
use super::candidates::Candidate;
use super::count::Counter;
use super::features::{Feature, Features};
use super::knowledge::Knowledge;
use super::outlook::{Baseline, Next, outlook};
use super::strategy::Strategy;
use super::sweep::Failure;
use super::weight::{Weight, Wide};
use crate::grid::Spot;

/// Numbers that are together less likely than this are not counted out.
const NEGLIGIBLE: f64 = 0.003;

/// How much of a position's worth is taken from what follows it. Both views are rough, and their
/// errors partly cancel.
const TRUST: f64 = 0.75;

/// Scores closer than this are of cells that are alike, and rounding must not settle their tie.
pub(super) const TIE: f64 = 1e-12;

/// How far to look on from the positions that a cell leads to.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Depth {
    Nowhere,
    SafeCells,
    OneGuess,
}

pub(super) struct Lookahead<'a> {
    pub(super) counter: &'a mut Counter,
    pub(super) strategy: &'a Strategy,
    /// Of the position in which the guess is made.
    pub(super) layouts: Wide,
    pub(super) baseline: Baseline,
    /// Once it is spent, no result means anything.
    pub(super) budget: Budget,
}

impl Lookahead<'_> {
    /// The candidates whose scores at a glance are within `gap` of the best, the best first.
    pub(super) fn rank<'c>(
        &mut self,
        knowledge: &mut Knowledge,
        candidates: &'c [Candidate],
        gap: f64,
    ) -> Vec<&'c Candidate> {
        let mut ranked = Vec::<(f64, &Candidate)>::new();
        let mut floor = f64::MIN;
        for candidate in candidates {
            let features = self.glance(knowledge, candidate, floor);
            if self.budget.is_spent() {
                break;
            }
            if let Some(score) = features.map(|it| it.weighted(&self.strategy.weights)) {
                let place = ranked.partition_point(|&(other, _)| other + TIE >= score);
                ranked.insert(place, (score, candidate));
                floor = floor.max(score - gap);
            }
        }
        ranked.into_iter().filter(|&(score, _)| score >= floor).map(|(_, it)| it).collect()
    }

    /// The candidate's features, by the positions just after it. `None` if it can show only one
    /// number, and so tells nothing, or if its score looks unable to reach `floor`.
    fn glance(
        &mut self,
        knowledge: &mut Knowledge,
        candidate: &Candidate,
        floor: f64,
    ) -> Option<Features> {
        let Candidate { spot, safety, features } = *candidate;
        let (features, numbers) =
            self.open(knowledge, spot, safety, features, Depth::Nowhere, floor)?;
        (numbers > 1).then_some(features)
    }

    /// The candidate's features, by a deep look.
    pub(super) fn study(&mut self, knowledge: &mut Knowledge, candidate: &Candidate) -> Features {
        let Candidate { spot, safety, features } = *candidate;
        let found = self.open(knowledge, spot, safety, features, Depth::OneGuess, f64::MIN);
        found.map_or(features, |(features, _)| features)
    }

    /// Adds to `sum` what follows from opening `spot`, which is reached and survived with `chance`.
    /// Also tells how many numbers it may show.
    fn open(
        &mut self,
        knowledge: &mut Knowledge,
        spot: Spot,
        chance: f64,
        mut sum: Features,
        depth: Depth,
        floor: f64,
    ) -> Option<(Features, usize)> {
        let clue = knowledge.clue(spot);
        let weights = &self.strategy.weights;
        let known_mines = clue.need.unsigned_abs();
        let mut uncounted = chance;
        let mut last = Features::default();
        let mut numbers = 0;
        for number in known_mines..=known_mines + clue.unknown.count_ones() as u8 {
            if sum.weighted(weights) + uncounted * weights[Feature::Survival] < floor {
                return None;
            }
            let found = knowledge.suppose(Some((spot, number)), |it| self.assess(it, depth));
            if let Some((chance, features)) = found {
                sum.add(chance, &features);
                uncounted -= chance;
                last = features;
                numbers += 1;
                if uncounted < NEGLIGIBLE {
                    break;
                }
            }
        }
        sum.add(uncounted.max(0.0), &last);
        Some((sum, numbers + usize::from(uncounted > 1e-9)))
    }

    /// The chance to come to this position, and its features. `None` if it cannot arise.
    fn assess(&mut self, knowledge: &mut Knowledge, depth: Depth) -> Option<(f64, Features)> {
        knowledge.propagate().ok()?;
        let fitting = self.counter.count(knowledge.clues(), knowledge.total(), &mut self.budget);
        if fitting.is_err_and(|failure| failure == Failure::OverBudget) {
            self.budget = Budget::new(0);
        }
        let chance = fitting.ok()?.over(self.layouts);
        let (features, next) = outlook(knowledge, self.counter, self.baseline);
        let onward = match next {
            _ if depth == Depth::Nowhere || chance < self.strategy.min_chance => None,
            Next::Safe(spot) => self
                .open(knowledge, spot, chance, Features::default(), depth, f64::MIN)
                .map(|(sum, _)| sum),
            Next::Guesses(spots) if depth == Depth::OneGuess => {
                self.guess(knowledge, spots, chance)
            }
            _ => None,
        };
        let Some(onward) = onward else { return Some((chance, features)) };
        let mut blend = Features::default();
        blend.add(1.0 - TRUST, &features);
        blend.add(TRUST / chance, &onward);
        Some((chance, blend))
    }

    /// What follows from the better of `spots`, in a position that was just counted.
    fn guess(
        &mut self,
        knowledge: &mut Knowledge,
        spots: [Option<Spot>; 2],
        chance: f64,
    ) -> Option<Features> {
        let guesses = spots.map(|spot| spot.map(|spot| (spot, 1.0 - self.counter.chance(spot))));
        let mark = Features::of(&[(Feature::LookedPastGuess, chance)]);
        let mut best = None;
        let mut floor = f64::MIN;
        for (spot, safety) in guesses.into_iter().flatten() {
            let found = self.open(knowledge, spot, chance * safety, mark, Depth::SafeCells, floor);
            if let Some((sum, _)) = found
                && sum.weighted(&self.strategy.weights) > floor
            {
                best = Some(sum);
                floor = sum.weighted(&self.strategy.weights);
            }
        }
        best
    }
}
