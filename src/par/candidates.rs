//! The numbers that may be worth a chord, and what each one touches.

use super::few::Few;
use crate::grid::{Grid, Spot};
use crate::mines::Layout;

/// A board with more numbers than this is not searched.
const MAX_NUMBERS: usize = 50_000;

/// A number that may be chorded.
pub(super) struct Candidate {
    pub(super) spot: Spot,
    /// The mines that its chord needs flagged.
    pub(super) mines: Few<Spot>,
    /// The lone cells that are open after its chord. A lone cell is a number that borders no
    /// opening, and the candidate is in the list if it is one.
    pub(super) lone_cells: Few<Spot>,
    /// The openings that it borders, numbered from 1.
    pub(super) openings: Few<u32>,
    /// Its neighbouring candidates, except those that border the same opening as it does.
    pub(super) links: Few<usize>,
}

impl Candidate {
    pub(super) fn is_lone(&self) -> bool {
        self.openings.is_empty()
    }

    pub(super) fn shares_an_opening(&self, other: &Self) -> bool {
        self.openings.iter().any(|opening| other.openings.contains(opening))
    }
}

/// Every number of the board in reading order, unless there are too many to search.
pub(super) fn find(layout: &Layout) -> Option<Vec<Candidate>> {
    let size = layout.size();
    let is_number = |&spot: &Spot| !layout.mine_at(spot) && layout.number_at(spot) > 0;
    let spots: Vec<Spot> = size.spots().filter(is_number).take(MAX_NUMBERS + 1).collect();
    if spots.len() > MAX_NUMBERS {
        return None;
    }

    let opening_at = number_openings(layout);
    let mut index_at = Grid::filled(size, None);
    let mut candidates = Vec::with_capacity(spots.len());
    for (index, &spot) in spots.iter().enumerate() {
        index_at[spot] = Some(index as u16);
        let mut mines = Few::default();
        let mut openings = Few::default();
        for near in size.around(spot) {
            if layout.mine_at(near) {
                mines.push(near);
            } else if opening_at[near] > 0 && !openings.contains(&opening_at[near]) {
                openings.push(opening_at[near]);
            }
        }
        candidates.push(Candidate {
            spot,
            mines,
            openings,
            lone_cells: Few::default(),
            links: Few::default(),
        });
    }

    for (index, &spot) in spots.iter().enumerate() {
        if candidates[index].is_lone() {
            candidates[index].lone_cells.push(spot);
        }
        for near in size.around(spot) {
            let Some(other) = index_at[near].map(usize::from) else { continue };
            if candidates[other].is_lone() {
                candidates[index].lone_cells.push(near);
            }
            if !candidates[index].shares_an_opening(&candidates[other]) {
                candidates[index].links.push(other);
            }
        }
    }
    Some(candidates)
}

/// The opening of each zero, from 1, and 0 for any other cell.
fn number_openings(layout: &Layout) -> Grid<u32> {
    let size = layout.size();
    let mut is_new_zero = Grid::filled(size, false);
    size.spots()
        .for_each(|spot| is_new_zero[spot] = !layout.mine_at(spot) && layout.number_at(spot) == 0);
    let mut opening_at = Grid::filled(size, 0);
    let mut openings = 0;
    let mut zeros = Vec::new();
    size.spots().for_each(|start| {
        if !std::mem::take(&mut is_new_zero[start]) {
            return;
        }
        openings += 1;
        zeros.push(start);
        while let Some(zero) = zeros.pop() {
            opening_at[zero] = openings;
            for near in size.around(zero) {
                if std::mem::take(&mut is_new_zero[near]) {
                    zeros.push(near);
                }
            }
        }
    });
    opening_at
}
