//! Dropping the candidates that some best solution does without.
//!
//! Each rule bounds the clicks that any solution could lose by giving up the chord, and drops the
//! candidate if that is no more than it is sure to save.

use super::candidates::Candidate;
use super::few::Few;
use crate::grid::{Grid, Size, Spot};

/// A drop can allow others, but few are left to find after this many passes.
const MAX_PASSES: usize = 4;

/// A candidate's mines and lone cells, with a bit for each place in a tile of 8 x 8 cells. Only
/// candidates that share a mine are compared, and no two cells around those get the same bit.
#[derive(Clone, Copy)]
struct Masks {
    mines: u64,
    lone_cells: u64,
}

impl Masks {
    fn new(size: Size, candidate: &Candidate) -> Self {
        let mask = |spots: &[Spot]| {
            let cells = spots.iter().map(|&spot| size.cell(spot));
            cells.map(|cell| 1 << (cell.row() % 8 * 8 + cell.col() % 8)).sum()
        };
        Self { mines: mask(&candidate.mines), lone_cells: mask(&candidate.lone_cells) }
    }
}

struct Shortlist<'a> {
    size: Size,
    candidates: &'a [Candidate],
    masks: Vec<Masks>,
    /// The index of each candidate that is not dropped.
    kept_at: Grid<Option<u16>>,
}

/// The indexes of the candidates that are kept, in order.
pub(super) fn shortlist(size: Size, candidates: &[Candidate]) -> Vec<usize> {
    let masks = candidates.iter().map(|candidate| Masks::new(size, candidate)).collect();
    let mut list = Shortlist { size, candidates, masks, kept_at: Grid::filled(size, None) };
    for (index, candidate) in candidates.iter().enumerate() {
        list.kept_at[candidate.spot] = Some(index as u16);
    }
    let mut kept: Vec<usize> = (0..candidates.len()).collect();
    for _ in 0..MAX_PASSES {
        let before = kept.len();
        kept.retain(|&index| {
            let is_needless = list.is_needless(index);
            if is_needless {
                list.kept_at[candidates[index].spot] = None;
            }
            !is_needless
        });
        if kept.len() == before {
            break;
        }
    }
    kept
}

impl Shortlist<'_> {
    fn is_needless(&self, index: usize) -> bool {
        let candidate = &self.candidates[index];
        // The flags that no other chord could need are saved with the chord.
        let is_its_own = |&&mine: &&Spot| self.kept_around(mine).all(|other| other == index);
        let own_flags = candidate.mines.iter().filter(is_its_own).count();
        // So are its own click, and the one that starts its chain.
        if self.clicks_to_replace(candidate) <= own_flags + 2 {
            return true;
        }
        let can_stand_in = |rival| rival != index && self.can_stand_in(rival, index, own_flags);
        candidate.mines.iter().any(|&mine| self.kept_around(mine).any(can_stand_in))
    }

    /// The most plain clicks that it could take to open all that the chord does: one for each lone
    /// cell, and one for each piece that its chain falls into.
    fn clicks_to_replace(&self, candidate: &Candidate) -> usize {
        let mut linked_openings = Few::default();
        for link in self.rim_links(candidate) {
            if !linked_openings.contains(&link.openings[0]) {
                linked_openings.push(link.openings[0]);
            }
        }
        // A chord on a link would open the candidate itself.
        let opened_by_a_link = usize::from(candidate.is_lone() && !linked_openings.is_empty());
        candidate.lone_cells.len() + candidate.openings.len() + linked_openings.len()
            - opened_by_a_link
    }

    /// Whether chording `rival` in the place of `index` never loses more than `allowance`.
    #[inline]
    fn can_stand_in(&self, rival: usize, index: usize, allowance: usize) -> bool {
        let extra_flags = self.masks[rival].mines & !self.masks[index].mines;
        let missed_cells = self.masks[index].lone_cells & !self.masks[rival].lone_cells;
        let lost = (extra_flags | missed_cells).count_ones() as usize;
        lost <= allowance
            && lost + self.pieces_cut_off(&self.candidates[rival], &self.candidates[index])
                <= allowance
    }

    /// The openings and rim links that `candidate` would join to its chain, and `rival` would not.
    fn pieces_cut_off(&self, rival: &Candidate, candidate: &Candidate) -> usize {
        let openings =
            candidate.openings.iter().filter(|opening| !rival.openings.contains(opening));
        let links = self.rim_links(candidate).filter(|link| {
            !link.shares_an_opening(rival) && !self.size.around(rival.spot).contains(&link.spot)
        });
        openings.count() + links.count()
    }

    fn kept_around(&self, spot: Spot) -> impl Iterator<Item = usize> {
        self.size.around(spot).into_iter().filter_map(|near| self.kept_at[near].map(usize::from))
    }

    /// The kept links that border an opening. The others are counted among the lone cells.
    fn rim_links(&self, candidate: &Candidate) -> impl Iterator<Item = &Candidate> {
        let links = candidate.links.iter().map(|&link| &self.candidates[link]);
        links.filter(|link| !link.is_lone() && self.kept_at[link.spot].is_some())
    }
}
