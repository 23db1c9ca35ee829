//! Draws the mines of a game anew, so that some cells are all safe or not all safe.
//!
//! Each method needs an exact count of the position with all that it proves settled, and a layout
//! that fits. The caller asks either for all the cells to be safe, or for one to be a mine. If the
//! old layout was uniform among those where that is false, the new one is uniform among the rest.

use super::budget::Budget;
use super::count::Counter;
use super::deduce::Solver;
use super::knowledge::{Knowledge, Status};
use super::sample::Draw;
use super::sweep::Failure;
use super::weight::draw_by_weight;
use crate::grid::Spot;
use crate::mines::Layout;
use crate::random::Random;

/// The mines that move, each from a spot to a spot. No spot is named twice.
pub(crate) type Shifts = Vec<(Spot, Spot)>;

impl Solver {
    /// The way from `layout` to one in which all of `spots` are safe. None is a proven mine.
    pub(crate) fn redraw_safe(
        &mut self,
        layout: &Layout,
        spots: &[Spot],
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<Shifts, Failure> {
        self.redraw(layout, spots, false, random, budget)
    }

    /// The way from `layout`, in which all of `spots` are safe, to one with a mine among them.
    /// They are in reading order.
    pub(crate) fn redraw_with_mine(
        &mut self,
        layout: &Layout,
        spots: &[Spot],
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<Shifts, Failure> {
        let risks: Vec<f64> = spots.iter().map(|&spot| self.chance(spot).unwrap_or(0.0)).collect();
        if risks.iter().all(|&risk| risk == 0.0) {
            return Err(Failure::NoSolution);
        }
        // Choosing a cell by its risk, and then a layout with a mine there, reaches each layout
        // once for every mine that it has among the cells. So only its first mine counts.
        loop {
            let chosen = draw_by_weight(spots.len(), random, |index| risks[index]);
            let shifts = self.redraw(layout, &[spots[chosen]], true, random, budget)?;
            if shifts.iter().all(|(_, to)| spots[..chosen].binary_search(to).is_err()) {
                return Ok(shifts);
            }
        }
    }

    fn redraw(
        &mut self,
        layout: &Layout,
        spots: &[Spot],
        are_mines: bool,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<Shifts, Failure> {
        let Self { knowledge, counter, .. } = self;
        knowledge.suppose(None, |knowledge| {
            for &spot in spots {
                knowledge.settle(spot, are_mines);
            }
            knowledge.propagate().map_err(|_| Failure::NoSolution)?;
            counter.count(knowledge.clues(), knowledge.total(), budget)?;
            Ok(draw_shifts(knowledge, counter, layout, random))
        })
    }
}

/// Draws the cells that touch a number anew. The sea is already uniform for the mines that it has,
/// so it only gives or takes the difference, at random cells.
fn draw_shifts(
    knowledge: &Knowledge,
    counter: &Counter,
    layout: &Layout,
    random: &mut Random,
) -> Shifts {
    let mut emptied = Vec::new();
    let mut filled = Vec::new();
    let mut decide = |spot: Spot, is_mine: bool| match (layout.mine_at(spot), is_mine) {
        (true, false) => emptied.push(spot),
        (false, true) => filled.push(spot),
        _ => {}
    };
    for &spot in knowledge.supposed() {
        decide(spot, knowledge.status(spot) == Status::Mine);
    }
    let mut draw = Draw::new(counter, knowledge.total(), random);
    for &spot in &counter.frontier().cells {
        decide(spot, draw.is_mine(spot, random));
    }

    let difference = emptied.len().abs_diff(filled.len());
    if difference > 0 {
        let sea_gives = emptied.len() < filled.len();
        let can_change =
            |&spot: &Spot| counter.is_at_sea(spot) && layout.mine_at(spot) == sea_gives;
        let mut sea: Vec<Spot> = knowledge.unknown_spots().filter(can_change).collect();
        let shorter = if sea_gives { &mut emptied } else { &mut filled };
        for _ in 0..difference.min(sea.len()) {
            shorter.push(sea.swap_remove(random.below(sea.len())));
        }
    }
    emptied.into_iter().zip(filled).collect()
}
