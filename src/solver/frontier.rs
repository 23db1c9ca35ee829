//! The shape of a counting problem: the cells that touch clues, merged into groups that touch the
//! same clues, split into independent components, each in an order that is cheap to sweep.

use super::clue::Clue;
use crate::grid::{Grid, Size, Spot};

/// Up to eight indices: a cell has no more clues, and a clue no more cells.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct SmallList {
    items: [u32; 8],
    len: u8,
}

impl SmallList {
    #[inline]
    fn push(&mut self, item: usize) {
        self.items[usize::from(self.len & 7)] = item as u32;
        self.len += 1;
    }

    #[inline]
    pub(super) fn iter(&self) -> impl Iterator<Item = usize> {
        self.items[..self.len.into()].iter().map(|&item| item as usize)
    }
}

/// Cells that touch exactly the same clues, and so are interchangeable.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Group {
    pub(super) clues: SmallList,
    pub(super) size: u8,
    ordered: bool,
    /// The group that the latest split of this one made.
    split_into: u32,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Constraint {
    pub(super) clue: Clue,
    pub(super) groups: SmallList,
    /// Its groups that have no place in the order yet.
    waiting: u8,
}

/// The group of the cells that touch no clue.
pub(super) const SEA: usize = 0;

#[derive(Debug)]
pub(super) struct Frontier {
    group_of: Grid<u32>,
    pub(super) cells: Vec<Spot>,
    /// Indexed by [`Self::group_of`]. Some are left empty by later splits.
    pub(super) groups: Vec<Group>,
    pub(super) constraints: Vec<Constraint>,
    /// The groups, component after component.
    order: Vec<u32>,
    component_ends: Vec<usize>,
    started: Vec<usize>,
    /// A sweep in this order never has more clues than this started and not finished.
    pub(super) most_started: usize,
}

impl Frontier {
    pub(super) fn new(size: Size) -> Self {
        Self {
            group_of: Grid::filled(size, SEA as u32),
            cells: Vec::with_capacity(128),
            groups: Vec::with_capacity(128),
            constraints: Vec::with_capacity(64),
            order: Vec::with_capacity(64),
            component_ends: Vec::with_capacity(16),
            started: Vec::with_capacity(16),
            most_started: 0,
        }
    }

    pub(super) fn size(&self) -> Size {
        self.group_of.size()
    }

    #[inline]
    pub(super) fn group_of(&self, spot: Spot) -> usize {
        self.group_of[spot] as usize
    }

    /// The groups of each component, in the order to sweep them.
    pub(super) fn components(&self) -> impl Iterator<Item = &[u32]> {
        let mut start = 0;
        self.component_ends
            .iter()
            .map(move |&end| &self.order[std::mem::replace(&mut start, end)..end])
    }

    pub(super) fn build(&mut self, clues: impl Iterator<Item = Clue>) {
        for spot in self.cells.drain(..) {
            self.group_of[spot] = SEA as u32;
        }
        self.constraints.clear();
        self.groups.clear();
        self.groups.push(Group::default());
        clues.for_each(|clue| self.split_by(clue));
        for (index, group) in self.groups.iter().enumerate().filter(|(_, group)| group.size > 0) {
            for constraint in group.clues.iter() {
                self.constraints[constraint].groups.push(index);
                self.constraints[constraint].waiting += 1;
            }
        }
        self.order.clear();
        self.component_ends.clear();
        self.most_started = 0;
        for start in 0..self.constraints.len() {
            if self.constraints[start].waiting > 0 {
                self.order_component(start);
            }
        }
    }

    /// Moves the cells of `clue` out of their groups, into new ones that touch it too.
    fn split_by(&mut self, clue: Clue) {
        let first_new = self.groups.len();
        for spot in clue.cells(self.group_of.size()) {
            let old = self.group_of(spot);
            let mut new = self.groups[old].split_into as usize;
            if new < first_new {
                new = self.groups.len();
                self.groups.push(Group { clues: self.groups[old].clues, ..Group::default() });
                self.groups[new].clues.push(self.constraints.len());
                self.groups[old].split_into = new as u32;
            }
            match old {
                SEA => self.cells.push(spot),
                _ => self.groups[old].size -= 1,
            }
            self.groups[new].size += 1;
            self.group_of[spot] = new as u32;
        }
        self.constraints.push(Constraint { clue, groups: SmallList::default(), waiting: 0 });
    }

    /// Drops the finished clues from those started lately, and gives the one nearest to done.
    fn nearest_to_done(&mut self) -> Option<usize> {
        /// Past this many started clues no order can be swept, so stop looking for a good one.
        const LOOK_BACK: usize = 64;
        let mut nearest = None;
        while nearest.is_none() && !self.started.is_empty() {
            let mut least = u8::MAX;
            let first_recent = self.started.len().saturating_sub(LOOK_BACK);
            let mut kept = first_recent;
            for place in first_recent..self.started.len() {
                let clue = self.started[place];
                let waiting = self.constraints[clue].waiting;
                self.started[kept] = clue;
                kept += usize::from(waiting > 0);
                if (1..least).contains(&waiting) {
                    least = waiting;
                    nearest = Some(clue);
                }
            }
            self.started.truncate(kept);
        }
        nearest
    }

    /// A sweep's cost grows with the clues that it has started and not finished. So always finish
    /// the one that is nearest to done.
    fn order_component(&mut self, start: usize) {
        self.started.push(start);
        while let Some(next) = self.nearest_to_done() {
            let groups = self.constraints[next].groups;
            for index in groups.iter() {
                let group = &mut self.groups[index];
                if std::mem::replace(&mut group.ordered, true) {
                    continue;
                }
                self.order.push(index as u32);
                for touched in group.clues.iter() {
                    let constraint = &mut self.constraints[touched];
                    if constraint.waiting == constraint.groups.len && touched != next {
                        self.started.push(touched);
                    }
                    constraint.waiting -= 1;
                }
            }
            self.most_started = self.most_started.max(self.started.len());
        }
        self.component_ends.push(self.order.len());
    }
}
