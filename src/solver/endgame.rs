//! Perfect play once few layouts remain: the guess that wins the most of them.

use super::budget::Budget;
use super::knowledge::{Knowledge, Status};
use super::lookalikes::in_classes;
use super::search::Search;
use crate::bits::first_bits;
use crate::grid::Spot;

/// A layout is one bit for each unknown cell.
pub(super) const MAX_CELLS: usize = 64;

/// The best play among some cells.
#[derive(Clone, Debug)]
pub(super) struct Solution {
    pub(super) cells: Vec<Spot>,
    pub(super) best: Spot,
    pub(super) wins: usize,
    /// The wins if play begins with the cell that was asked about. If that is elsewhere, `wins`.
    pub(super) asked_wins: usize,
    pub(super) layouts: usize,
}

/// The best play among `cells`, which hold `mines` and share no number with any other unknown
/// cell. `None` if they have more than `max_layouts`, or if `budget` runs out.
pub(super) fn solve(
    knowledge: &Knowledge,
    cells: Vec<Spot>,
    mines: usize,
    max_layouts: usize,
    asked: Option<Spot>,
    budget: &mut Budget,
) -> Option<Solution> {
    if !(1..=MAX_CELLS).contains(&cells.len()) {
        return None;
    }
    let size = knowledge.size();
    let mask_around = |spot: Spot| -> u64 {
        let around = knowledge.clue(spot).cells(size);
        around
            .filter_map(|near| cells.iter().position(|&cell| cell == near))
            .map(|bit| 1 << bit)
            .sum()
    };
    let mut numbers: Vec<Spot> = cells.iter().flat_map(|&cell| size.around(cell)).collect();
    numbers.retain(|&spot| knowledge.status(spot) == Status::Open);
    numbers.sort_unstable();
    numbers.dedup();
    let mut rules: Vec<(u64, u32)> =
        numbers.into_iter().map(|it| (mask_around(it), knowledge.clue(it).need as u32)).collect();
    rules.push((first_bits(cells.len()), mines as u32));
    let rules_of =
        |bit: usize| rules.iter().copied().filter(|(mask, _)| mask >> bit & 1 == 1).collect();
    let mut layouts = Vec::new();
    let rules: Vec<Vec<_>> = (0..cells.len()).map(rules_of).collect();
    let keep = &mut |layout| (layouts.len() < max_layouts).then(|| layouts.push(layout));
    list_layouts(&rules, 0, 0, keep, budget)?;

    let around: Vec<u64> = cells.iter().map(|&cell| mask_around(cell)).collect();
    let mut search = Search::new(in_classes(&layouts, &around, budget)?, &around, budget);
    // Of guesses that win as often, a player would rather take the safest.
    let mut by_risk: Vec<usize> = (0..cells.len()).collect();
    by_risk.sort_by_cached_key(|bit| layouts.iter().filter(|&mines| mines >> bit & 1 == 1).count());
    let (wins, best) = search.best(&by_risk)?;
    let asked_wins = match cells.iter().position(|&cell| Some(cell) == asked) {
        Some(bit) if bit != best => search.wins_after(bit, 0)?,
        _ => wins,
    };
    let best = cells[best];
    Some(Solution { cells, best, wins, asked_wins, layouts: layouts.len() })
}

/// Decides cell `bit` and all later ones. `rules[bit]` holds the masks and needs that cover it.
fn list_layouts(
    rules: &[Vec<(u64, u32)>],
    bit: usize,
    layout: u64,
    keep: &mut impl FnMut(u64) -> Option<()>,
    budget: &mut Budget,
) -> Option<()> {
    let Some(own_rules) = rules.get(bit) else { return keep(layout) };
    if !budget.spend(8) {
        return None;
    }
    for layout in [layout, layout | 1 << bit] {
        let can_hold = |&(mask, need): &(u64, u32)| {
            let placed = (layout & mask).count_ones();
            placed <= need && need <= placed + (mask >> bit >> 1).count_ones()
        };
        if own_rules.iter().all(can_hold) {
            list_layouts(rules, bit + 1, layout, keep, budget)?;
        }
    }
    Some(())
}
