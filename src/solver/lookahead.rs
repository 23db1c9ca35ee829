//! What opening a cell would lead to: for each number that it could show, how safe the next move is.

use super::budget::Budget;
use super::count::Counter;
use super::deduce::Solver;
use super::frontier::SEA;
use super::knowledge::Knowledge;
use super::weight::{Weight, Wide};
use crate::grid::Spot;

/// The worth of a position with 1, 2, ... telling safe cells. One with none is worth the safety
/// of its next guess, and more of them are likelier to set off a chain.
const PROGRESS: [f64; 5] = [1.01, 1.02, 1.025, 1.025, 1.04];
const MOST_WORTH: f64 = PROGRESS[PROGRESS.len() - 1];

/// The weight of the second safest guess beside the safest.
const SECOND_BEST: f64 = 0.15;

/// Numbers that are together less likely than this are not counted out.
const NEGLIGIBLE: f64 = 0.003;

/// A guess that tells nothing is put behind any that does.
const DEAD_END: f64 = 0.5;

impl Solver {
    /// The chance to survive `spot`, weighted by the worth of what follows. It may be 0 for any
    /// cell that cannot beat `floor`.
    pub(super) fn look_ahead(
        &mut self,
        spot: Spot,
        safety: f64,
        layouts: Wide,
        floor: f64,
        budget: &mut Budget,
    ) -> f64 {
        let clue = self.knowledge.clue(spot);
        let known_mines = clue.need.unsigned_abs();
        let (mut score, mut uncounted, mut last_worth, mut numbers) = (0.0, safety, 1.0, 0);
        for number in known_mines..=known_mines + clue.unknown.count_ones() as u8 {
            if score + uncounted * MOST_WORTH <= floor {
                return 0.0;
            }
            let outcome = self.knowledge.suppose(Some((spot, number)), |knowledge| {
                knowledge.propagate().ok()?;
                let fitting =
                    self.counter.count(knowledge.clues(), knowledge.total(), budget).ok()?;
                Some((fitting.over(layouts), worth(knowledge, &self.counter)))
            });
            if let Some((chance, worth)) = outcome {
                (score, uncounted) = (score + chance * worth, uncounted - chance);
                (last_worth, numbers) = (worth, numbers + 1);
            }
            if uncounted < NEGLIGIBLE {
                break;
            }
        }
        if numbers == 1 && uncounted < 1e-9 {
            score * DEAD_END
        } else {
            score + uncounted.max(0.0) * last_worth
        }
    }
}

/// The worth of the position that `counter` has just counted.
fn worth(knowledge: &Knowledge, counter: &Counter) -> f64 {
    /// A cell this risky is rarely the next guess, so it is not worth the test for being dead.
    const RISKY: f64 = 0.3;
    if knowledge.unknown_cells() == 0 {
        return MOST_WORTH;
    }
    let mut safe_cells =
        knowledge.safe_spots().filter(|&spot| knowledge.clue(spot).unknown != 0).count();
    let (mut best, mut second) = (0.0_f64, 0.0_f64);
    let frontier = counter.frontier().cells.iter().map(|&spot| (spot, counter.chance(spot)));
    let telling =
        frontier.filter(|&(spot, chance)| chance >= RISKY || !is_dead(spot, knowledge, counter));
    let at_sea =
        std::iter::repeat_n(counter.group_chance(SEA), counter.sea(knowledge.total()).min(3));
    for chance in telling.map(|(_, chance)| chance).chain(at_sea) {
        safe_cells += usize::from(chance == 0.0);
        (best, second) = (best.max(1.0 - chance), second.max(best.min(1.0 - chance)));
    }
    match safe_cells.min(PROGRESS.len()).checked_sub(1) {
        Some(place) => PROGRESS[place],
        None => best * (1.0 - SECOND_BEST) + second * SECOND_BEST,
    }
}

/// Whether the number on `spot` is plainly known already: no neighbour is in doubt, or those in
/// doubt are just the other cells of one clue.
fn is_dead(spot: Spot, knowledge: &Knowledge, counter: &Counter) -> bool {
    let (size, frontier) = (knowledge.size(), counter.frontier());
    let in_doubt =
        |&near: &Spot| near != spot && counter.chance(near) > 0.0 && counter.chance(near) < 1.0;
    let neighbours = || knowledge.clue(spot).cells(size).filter(in_doubt);
    let is_same_as = |index: usize| {
        frontier.constraints[index].clue.cells(size).filter(in_doubt).eq(neighbours())
    };
    neighbours().next().is_none()
        || frontier.groups[frontier.group_of(spot)].clues.iter().any(is_same_as)
}
