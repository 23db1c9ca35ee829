//! What is known about each cell, kept up to date by the two cheap rules: one number alone, and
//! two numbers that overlap. Each fact costs time in proportion to its neighbourhood only.

use super::clue::{Clue, Total, patch};
use crate::bits::bits;
use crate::grid::{Grid, Size, Spot};
use crate::mines::{Position, Sight};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Border,
    Unknown,
    Mine,
    Open,
    /// Proven safe, but not open yet.
    Safe,
}

#[derive(Clone, Copy, Debug)]
struct Entry {
    status: Status,
    /// The cell's number, if it is open, less the known mines around it.
    need: i8,
    /// The unknown neighbours, as in [`Clue`], and how many they are.
    unknown: u8,
    free: i8,
}

impl Entry {
    /// Whether this is a number that settles all its cells by itself, or cannot be met.
    #[inline]
    fn is_decisive(self) -> bool {
        (self.status == Status::Open)
            & ((self.need <= 0) | (self.need >= self.free))
            & ((self.need | self.free) != 0)
    }
}

/// The facts contradict each other.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Clash;

#[derive(Clone, Debug)]
pub(crate) struct Knowledge {
    entries: Grid<Entry>,
    /// The unknown neighbours that each number had when it was last compared with those nearby.
    compared: Grid<u8>,
    /// Holds every open cell with an unknown neighbour, and some that have lost theirs.
    fringe: Vec<Spot>,
    decisive: Vec<Spot>,
    /// Proven cells that have not been handed out by [`Self::next_safe`].
    safe: Vec<Spot>,
    /// The cells settled under the current [`Self::suppose`].
    supposed: Option<Vec<Spot>>,
    total: Total,
}

/// 1 for a covered cell, and 0 for any other.
fn covered(sight: Sight) -> u8 {
    u8::from(sight == Sight::COVERED)
}

fn open(sight: Sight) -> u8 {
    u8::from(sight.number().is_some())
}

impl Knowledge {
    /// The position, with nothing deduced yet.
    pub(super) fn raw(position: &Position) -> Self {
        Self::with_mines(position, Grid::filled(position.size(), 0), None)
    }

    /// The position, with the mines around each number that needs all its cells. They are most
    /// of the mines that are ever found, and all at once they cost far less than one by one.
    /// Of `spare`, only the memory is used.
    pub(super) fn new(position: &Position, spare: Option<Self>) -> Self {
        let sights = position.sights();
        let room = sights.sum_around(|sight, _| covered(sight));
        let needs_all = room.with(sights, |room, sight| u8::from(sight == Sight::of(room)));
        let near = needs_all.sum_around(|needs_all, _| needs_all);
        let mines = near.with(sights, |near, sight| near.min(covered(sight)));
        Self::with_mines(position, mines, spare.map(|spare| spare.entries))
    }

    /// `mines` is 1 for each known mine and 0 elsewhere.
    fn with_mines(position: &Position, mines: Grid<u8>, spare: Option<Grid<Entry>>) -> Self {
        let sights = position.sights();
        let unknown = sights.zip(&mines, |sight, mine| covered(sight) - mine);
        let masks =
            unknown.sum_around(|unknown, direction| unknown.wrapping_neg() & 1 << direction);
        let free = unknown.sum_around(|unknown, _| unknown);
        let needs = mines
            .sum_around(|mine, _| mine)
            .with(sights, |found, sight| sight.number().unwrap_or(0).min(9).wrapping_sub(found));
        let all_mines = position.capped_total() as isize;
        let total =
            Total { cells: unknown.count_ones(), mines: all_mines - mines.count_ones() as isize };
        // Arithmetic in place of branches, which a board in play makes unpredictable. The match
        // costs nothing, as it follows the order of `Status`.
        let kinds = mines.with(sights, |mine, sight| covered(sight) + mine + 3 * open(sight));
        let entries =
            Grid::merge([&kinds, &needs, &masks, &free], spare, |[kind, need, unknown, free]| {
                let status = match kind & 3 {
                    0 => Status::Border,
                    1 => Status::Unknown,
                    2 => Status::Mine,
                    _ => Status::Open,
                };
                Entry { status, need: need as i8, unknown, free: free as i8 }
            });
        let unfinished =
            needs.with(&free, |need, free| need | free).with(sights, |left, it| left.min(open(it)));
        let mut knowledge = Self {
            entries,
            // Clearing a grid that is done with costs less than allocating another.
            compared: unknown.with(sights, |_, _| 0),
            fringe: Vec::with_capacity(128),
            decisive: Vec::with_capacity(128),
            safe: Vec::with_capacity(32),
            supposed: None,
            total,
        };
        unfinished.each_one(|spot| knowledge.enlist(spot));
        knowledge
    }

    /// Becomes a copy of `other` without allocating again.
    pub(crate) fn reset_to(&mut self, other: &Self) {
        self.entries.copy_from(&other.entries);
        self.compared.copy_from(&other.compared);
        self.fringe.clone_from(&other.fringe);
        self.decisive.clone_from(&other.decisive);
        self.safe.clone_from(&other.safe);
        self.total = other.total;
    }

    pub(crate) fn size(&self) -> Size {
        self.entries.size()
    }

    pub(super) fn total(&self) -> Total {
        self.total
    }

    pub(crate) fn unknown_cells(&self) -> usize {
        self.total.cells
    }

    pub(crate) fn unknown_mines(&self) -> usize {
        self.total.mines.max(0) as usize
    }

    #[inline]
    pub(crate) fn status(&self, spot: Spot) -> Status {
        self.entries[spot].status
    }

    /// A value for each cell, by its status.
    pub(super) fn map<T>(&self, value: impl Fn(Status) -> T) -> Grid<T> {
        self.entries.map(|entry| value(entry.status))
    }

    pub(crate) fn unknown_spots(&self) -> impl Iterator<Item = Spot> {
        self.size().spots().filter(|&spot| self.status(spot) == Status::Unknown)
    }

    /// The constraint of an open cell. For any other, the need is that of a 0.
    #[inline]
    pub(crate) fn clue(&self, spot: Spot) -> Clue {
        let Entry { need, unknown, .. } = self.entries[spot];
        Clue { spot, unknown, need }
    }

    /// The numbers that still touch unknown cells.
    pub(crate) fn clues(&self) -> impl Iterator<Item = Clue> {
        self.fringe.iter().map(|&spot| self.clue(spot)).filter(|clue| clue.unknown != 0)
    }

    /// Drops the finished numbers and sorts the rest, so that what is computed from
    /// [`Self::clues`] does not depend on the order in which cells were opened.
    pub(crate) fn tidy(&mut self) {
        debug_assert!(self.supposed.is_none());
        self.fringe.retain(|&spot| self.entries[spot].unknown != 0);
        self.fringe.sort_unstable();
        self.safe.retain(|&spot| self.entries[spot].status == Status::Safe);
    }

    /// Takes in the number of a cell that was opened.
    #[inline]
    pub(crate) fn reveal(&mut self, spot: Spot, number: u8) {
        self.settle(spot, false);
        let entry = &mut self.entries[spot];
        if entry.status == Status::Safe {
            entry.status = Status::Open;
            entry.need += number as i8;
            self.enlist(spot);
        }
    }

    #[inline]
    fn enlist(&mut self, spot: Spot) {
        let entry = self.entries[spot];
        if entry.is_decisive() {
            self.decisive.push(spot);
        } else if entry.unknown != 0 {
            self.fringe.push(spot);
        }
    }

    /// For the generator: a mine was put on an unknown cell, or taken off it, and the numbers
    /// around it changed.
    pub(crate) fn renumber_around(&mut self, spot: Spot, added: bool) {
        for near in self.size().around(spot) {
            let entry = &mut self.entries[near];
            if entry.status == Status::Open {
                entry.need += if added { 1 } else { -1 };
                self.compared[near] = 0;
                self.decisive.push(near);
            }
        }
    }

    /// Records that a cell is a mine or is safe, unless it is known already.
    #[inline]
    pub(crate) fn settle(&mut self, spot: Spot, mine: bool) {
        if self.status(spot) != Status::Unknown {
            return;
        }
        self.entries[spot].status = if mine { Status::Mine } else { Status::Safe };
        self.total.cells -= 1;
        self.total.mines -= isize::from(mine);
        if !mine {
            self.safe.push(spot);
        }
        if let Some(supposed) = &mut self.supposed {
            supposed.push(spot);
        }
        for (direction, near) in self.size().around(spot).into_iter().enumerate() {
            let entry = &mut self.entries[near];
            entry.unknown &= !(0x80 >> direction);
            entry.free -= 1;
            entry.need -= i8::from(mine);
            if entry.is_decisive() {
                self.decisive.push(near);
            }
        }
    }

    /// Applies the rule of one number until it gives no more.
    pub(crate) fn propagate(&mut self) -> Result<(), Clash> {
        while let Some(spot) = self.decisive.pop() {
            let Entry { need, free, .. } = self.entries[spot];
            if need < 0 || need > free {
                self.decisive.clear();
                return Err(Clash);
            }
            if need == 0 || need == free {
                for cell in self.clue(spot).cells(self.size()) {
                    self.settle(cell, need > 0);
                }
            }
        }
        Ok(())
    }

    /// Applies the rule of two numbers to those that changed since the last call, and says
    /// whether it settled anything.
    pub(crate) fn compare_pairs(&mut self) -> bool {
        let before = self.total.cells;
        self.fringe.retain(|&spot| self.entries[spot].unknown != 0);
        for index in 0..self.fringe.len() {
            let clue = self.clue(self.fringe[index]);
            if self.compared[clue.spot] != clue.unknown && !self.compare_with_others(clue) {
                self.compared[clue.spot] = clue.unknown;
            }
        }
        self.total.cells < before
    }

    /// If one number needs as many more mines than another as it has cells of its own, those are
    /// all mines, and the other's own cells are all safe.
    fn compare_with_others(&mut self, clue: Clue) -> bool {
        let size = self.size();
        let cells = patch::spread(clue.unknown, patch::CENTRE);
        let mut met = 1 << patch::CENTRE;
        for outward in bits(clue.unknown.into()) {
            let shared = size.around(clue.spot)[outward];
            for (onward, other) in size.around(shared).into_iter().enumerate() {
                let at = patch::CENTRE + patch::step(outward) + patch::step(onward);
                if self.status(other) != Status::Open || met >> at & 1 == 1 {
                    continue;
                }
                met |= 1_u64 << at;
                let other = self.clue(other);
                let other_cells = patch::spread(other.unknown, at);
                let own = cells & !other_cells;
                let others_own = other_cells & !cells;
                let excess = i32::from(clue.need - other.need);
                let own_are_mines = excess == own.count_ones() as i32;
                if own | others_own != 0
                    && (own_are_mines || -excess == others_own.count_ones() as i32)
                {
                    self.settle_patch(clue.spot, patch::CENTRE, own, own_are_mines);
                    self.settle_patch(other.spot, at, others_own, !own_are_mines);
                    return true;
                }
            }
        }
        false
    }

    fn settle_patch(&mut self, spot: Spot, at: isize, cells: u64, mine: bool) {
        for (direction, near) in self.size().around(spot).into_iter().enumerate() {
            if cells >> (at + patch::step(direction)) & 1 == 1 {
                self.settle(near, mine);
            }
        }
    }

    /// A cell that is proven safe and not open. Each is handed out once.
    #[inline]
    pub(crate) fn next_safe(&mut self) -> Option<Spot> {
        std::iter::from_fn(|| self.safe.pop())
            .find(|&spot| self.entries[spot].status == Status::Safe)
    }

    /// The cells that [`Self::next_safe`] would hand out.
    pub(crate) fn safe_spots(&self) -> impl Iterator<Item = Spot> {
        self.safe.iter().rev().copied().filter(|&spot| self.status(spot) == Status::Safe)
    }

    /// Some of those, the latest found first, at a cost that does not grow with the board.
    pub(crate) fn latest_safe_spots(&mut self) -> impl Iterator<Item = Spot> {
        while self.safe.pop_if(|spot| self.entries[*spot].status != Status::Safe).is_some() {}
        self.safe.iter().rev().take(256).copied().filter(|&spot| self.status(spot) == Status::Safe)
    }

    /// The cells that have been settled under the current [`Self::suppose`].
    pub(super) fn supposed(&self) -> &[Spot] {
        self.supposed.as_deref().unwrap_or_default()
    }

    /// Runs `explore`, which may settle, reveal and propagate, and then takes all that back.
    /// The only cell that it may reveal is `opened`, which is unknown or safe.
    pub(super) fn suppose<T>(
        &mut self,
        opened: Option<(Spot, u8)>,
        explore: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let outer = self.supposed.replace(Vec::with_capacity(32));
        let fringe = self.fringe.len();
        let safe = self.safe.len();
        let total = self.total;
        let status = opened.map(|(spot, _)| self.status(spot));
        if let Some((spot, number)) = opened {
            self.reveal(spot, number);
        }
        let result = explore(self);
        if let Some(((spot, number), status)) = opened.zip(status) {
            self.entries[spot].status = status;
            self.entries[spot].need -= number as i8;
        }
        for spot in std::mem::replace(&mut self.supposed, outer).unwrap_or_default() {
            let was = std::mem::replace(&mut self.entries[spot].status, Status::Unknown);
            for (direction, near) in self.size().around(spot).into_iter().enumerate() {
                let entry = &mut self.entries[near];
                entry.unknown |= 0x80 >> direction;
                entry.free += 1;
                entry.need += i8::from(was == Status::Mine);
            }
        }
        self.fringe.truncate(fringe);
        self.safe.truncate(safe);
        self.decisive.clear();
        self.total = total;
        result
    }
}
