//! How a position looks, without trying any cell: its features, and the cells to try next.

use super::count::Counter;
use super::features::{Feature::*, Features};
use super::frontier::SEA;
use super::knowledge::{Knowledge, Status};
use crate::grid::Spot;

/// A cell this risky is rarely the next guess, so it is not looked at.
const RISKY: f64 = 0.35;

/// The risk that stands in for a guess where there is none below [`RISKY`].
const COIN_FLIP: f64 = 0.5;

/// The more neighbours are in doubt, the less a number tells. Each is as bad as this much risk.
const RISK_A_NEIGHBOUR: f64 = 0.015;

/// A guess's neighbours count for no more than this, beyond the least risk.
const MAX_FOR_NEIGHBOURS: f64 = 0.08;

/// More safe cells than this change nothing that matters.
const MAX_SAFE_CELLS: usize = 12;

/// With more safe cells than this, play is so likely to go on that none is tried.
const FEW_SAFE_CELLS: usize = 3;

/// The measures of a position that count only by how they change.
#[derive(Clone, Copy, Debug)]
pub(super) struct Baseline {
    sea_risk: f64,
    frontier_variance: f64,
}

impl Baseline {
    /// Of the position that `counter` has just counted.
    pub(super) fn of(knowledge: &Knowledge, counter: &Counter) -> Self {
        let doubt = |&spot: &Spot| {
            let risk = counter.chance(spot);
            let neighbours = knowledge.clue(spot).unknown;
            risk * (1.0 - risk) / f64::from(1 + neighbours.count_ones())
        };
        let frontier_variance = counter.frontier().cells.iter().map(doubt).sum();
        Self { sea_risk: counter.group_chance(SEA), frontier_variance }
    }
}

/// What a lookahead would try next.
#[derive(Clone, Copy, Debug)]
pub(super) enum Next {
    Nothing,
    Safe(Spot),
    Guesses([Option<Spot>; 2]),
}

/// The features of the position that `counter` has just counted.
pub(super) fn outlook(
    knowledge: &Knowledge,
    counter: &Counter,
    baseline: Baseline,
) -> (Features, Next) {
    let mut features = Features::of(&[(Survival, 1.0)]);
    let now = Baseline::of(knowledge, counter);
    let sea = counter.sea(knowledge.total());
    features[FrontierVariance] = now.frontier_variance - baseline.frontier_variance;
    features[MinesToSea] = (now.sea_risk - baseline.sea_risk) * sea as f64;
    if knowledge.unknown_cells() == 0 || sea > 0 && now.sea_risk == 0.0 {
        return (features, Next::Nothing);
    }
    let safe = SafeCells::of(knowledge, counter);
    let Guesses { risks, best } = Guesses::of(knowledge, counter, safe.count < 2);
    let next_guess = best[0].0.min(risks[0] + MAX_FOR_NEIGHBOURS);
    match safe.count {
        0 => {
            features[Stuck] = 1.0;
            features[NextGuess] = next_guess;
            features[SpareRisk] = (risks[1] + risks[2]) / 2.0;
            return (features, Next::Guesses(best.map(|(_, spot)| spot)));
        }
        1 => features[GuessAfterOne] = next_guess,
        _ => {}
    }
    features[NoZero] = safe.no_zero;
    features[StallRisk] = safe.stall * risks[0];
    match safe.plainest {
        Some((_, spot)) if safe.count <= FEW_SAFE_CELLS => (features, Next::Safe(spot)),
        _ => (features, Next::Nothing),
    }
}

/// The safe cells whose numbers are not known already.
struct SafeCells {
    count: usize,
    no_zero: f64,
    stall: f64,
    /// The one with the fewest neighbours in doubt, after that count.
    plainest: Option<(usize, Spot)>,
}

impl SafeCells {
    fn of(knowledge: &Knowledge, counter: &Counter) -> Self {
        let mut safe = Self { count: 0, no_zero: 1.0, stall: 1.0, plainest: None };
        let counted = counter.frontier().cells.iter().filter(|&&spot| counter.chance(spot) == 0.0);
        for spot in knowledge.safe_spots().chain(counted.copied()).take(MAX_SAFE_CELLS) {
            let (neighbours, clear) = in_doubt(spot, knowledge, counter)
                .fold((0, 1.0), |(count, clear), near| {
                    (count + 1, clear * (1.0 - counter.chance(near)))
                });
            let is_counted = knowledge.status(spot) == Status::Unknown;
            if neighbours == 0 || is_counted && is_dead(spot, knowledge, counter) {
                continue;
            }
            safe.count += 1;
            safe.no_zero *= 1.0 - clear;
            // A square root is exact on every machine, unlike a logarithm.
            safe.stall *= 1.0 - 1.0 / (neighbours as f64).sqrt();
            safe.plainest = safe.plainest.into_iter().chain([(neighbours, spot)]).min();
        }
        safe
    }
}

/// The guesses that would tell something.
struct Guesses {
    /// The least risks, in order.
    risks: [f64; 3],
    /// The best by their risk and their neighbours, after that figure.
    best: [(f64, Option<Spot>); 2],
}

impl Guesses {
    /// Unless `in_full`, only the least risk is found.
    fn of(knowledge: &Knowledge, counter: &Counter, in_full: bool) -> Self {
        let mut risks = [COIN_FLIP; 3];
        let mut best = [(f64::INFINITY, None); 2];
        for _ in 0..counter.sea(knowledge.total()).min(risks.len()) {
            keep_least(&mut risks, counter.group_chance(SEA));
        }
        let corner = corners_at_sea(knowledge, counter).next();
        for spot in counter.frontier().cells.iter().copied().chain(corner) {
            let risk = counter.chance(spot);
            let bar = if in_full { risks[2].max(best[1].0) } else { risks[0] };
            if risk == 0.0 || risk >= bar.min(RISKY) || is_dead(spot, knowledge, counter) {
                continue;
            }
            if Some(spot) != corner {
                keep_least(&mut risks, risk);
            }
            let neighbours = in_doubt(spot, knowledge, counter).count();
            keep_least(&mut best, (risk + RISK_A_NEIGHBOUR * neighbours as f64, Some(spot)));
        }
        Self { risks, best }
    }
}

/// The unknown corners that touch no number. They are the best guesses at sea.
pub(super) fn corners_at_sea(
    knowledge: &Knowledge,
    counter: &Counter,
) -> impl Iterator<Item = Spot> {
    knowledge
        .size()
        .corners()
        .into_iter()
        .filter(|&spot| knowledge.status(spot) == Status::Unknown && counter.is_at_sea(spot))
}

/// Puts `item` in its place among the sorted `least`, and drops the greatest.
fn keep_least<T: PartialOrd>(least: &mut [T], mut item: T) {
    for kept in least {
        if item < *kept {
            std::mem::swap(kept, &mut item);
        }
    }
}

/// The neighbours of `spot` that may or may not be mines.
fn in_doubt(spot: Spot, knowledge: &Knowledge, counter: &Counter) -> impl Iterator<Item = Spot> {
    let neighbours = knowledge.clue(spot).cells(knowledge.size());
    neighbours.filter(|&near| counter.chance(near) > 0.0 && counter.chance(near) < 1.0)
}

/// Whether the number on `spot` is plainly known already: no neighbour is in doubt, or those in
/// doubt are just the other cells of one clue.
fn is_dead(spot: Spot, knowledge: &Knowledge, counter: &Counter) -> bool {
    let frontier = counter.frontier();
    let neighbours = || in_doubt(spot, knowledge, counter);
    let is_same_as = |index: usize| {
        let cells = in_doubt(frontier.constraints[index].clue.spot, knowledge, counter);
        cells.filter(|&cell| cell != spot).eq(neighbours())
    };
    neighbours().next().is_none()
        || frontier.groups[frontier.group_of(spot)].clues.iter().any(is_same_as)
}
