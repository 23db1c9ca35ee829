//! Draws a layout uniformly from those that fit a position.

use super::budget::Budget;
use super::clash::Impossible;
use super::clue::Total;
use super::count::Counter;
use super::count_error::CountError;
use super::deduce::Solver;
use super::frontier::SEA;
use super::knowledge::Status;
use crate::grid::Spot;
use crate::mines::{Layout, Position};
use crate::random::Random;

/// A layout that fits the numbers and the total of `position`. Each such layout is as likely.
///
/// A seed gives the same layout on every machine, but a later release may draw another.
///
/// ```
/// use mineline::{Cell, Size, mines::Position, solver};
///
/// let centre = Cell::new(5, 5);
/// let position = Position::new(Size::new(9, 9)?, 10, |cell| (cell == centre).then_some(3));
/// let layout = solver::sample(&position, 1)?;
/// assert_eq!(layout.number(centre), Some(3));
/// assert_eq!(layout.mine_count(), 10);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn sample(position: &Position, seed: u64) -> Result<Layout, CountError> {
    let Solver { knowledge, counter, .. } = Solver::counted(position, &mut { Budget::POSITION })?;
    let size = position.size();
    if position.total() == Some(size.area()) {
        // A layout needs a safe cell.
        let most = size.area() - 1;
        return Err(CountError::Impossible(Impossible::Total { fewest: 0, most }));
    }
    let mut random = Random::new(seed);
    let mut draw = Draw::new(&counter, knowledge.total(), &mut random);
    let mut layout = Layout::empty(size);
    for spot in size.spots() {
        let status = knowledge.status(spot);
        if status == Status::Mine || status == Status::Unknown && draw.is_mine(spot, &mut random) {
            layout.add_mine(spot);
        }
    }
    Ok(layout)
}

/// A layout that is being drawn. The mines of each group are decided first, and then its cells
/// one by one.
pub(super) struct Draw<'a> {
    counter: &'a Counter,
    /// By group: its undecided cells, and the mines among them.
    cells: Vec<usize>,
    mines: Vec<usize>,
}

impl<'a> Draw<'a> {
    /// `counter` has just counted exactly, with `total`.
    pub(super) fn new(counter: &'a Counter, total: Total, random: &mut Random) -> Self {
        let groups = &counter.frontier().groups;
        let mut cells: Vec<usize> = groups.iter().map(|group| group.size.into()).collect();
        cells[SEA] = counter.sea(total);
        let mut mines = counter.draw_groups(total, random);
        mines[SEA] = total.mines as usize - mines.iter().sum::<usize>();
        Self { counter, cells, mines }
    }

    /// Decides an unknown cell. Each may be asked for once.
    pub(super) fn is_mine(&mut self, spot: Spot, random: &mut Random) -> bool {
        let group = self.counter.frontier().group_of(spot);
        let is_mine = random.below(self.cells[group]) < self.mines[group];
        self.cells[group] -= 1;
        self.mines[group] -= usize::from(is_mine);
        is_mine
    }
}
