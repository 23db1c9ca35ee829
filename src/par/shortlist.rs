//! Dropping the candidates that some best solution does without.
//!
//! Each rule bounds the clicks that any solution could lose by giving up the chord, and drops the
//! candidate if that is no more than it is sure to save.

use super::candidates::Candidate;
use crate::grid::{Grid, Size, Spot};

/// A drop can allow others, but few are left to find after this many passes.
const MOST_PASSES: usize = 4;

struct Shortlist<'a> {
    size: Size,
    candidates: &'a [Candidate],
    /// The index of each candidate that is not dropped.
    kept_at: Grid<Option<u16>>,
}

/// The indexes of the candidates that are kept, in order.
pub(super) fn shortlist(size: Size, candidates: &[Candidate]) -> Vec<usize> {
    let mut list = Shortlist { size, candidates, kept_at: Grid::filled(size, None) };
    for (index, candidate) in candidates.iter().enumerate() {
        list.kept_at[candidate.spot] = Some(index as u16);
    }
    let mut kept: Vec<usize> = (0..candidates.len()).collect();
    for _ in 0..MOST_PASSES {
        let before = kept.len();
        kept.retain(|&index| {
            let is_needless = list.is_needless(&candidates[index]);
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
    fn is_needless(&self, candidate: &Candidate) -> bool {
        let rivals_at =
            |&mine: &Spot| self.kept_around(mine).filter(|rival| rival.spot != candidate.spot);
        let own_flags =
            candidate.mines.iter().filter(|mine| rivals_at(mine).next().is_none()).count();
        // Without the chord, its own click is saved, and so is the one that starts its chain.
        if self.clicks_to_replace(candidate) <= 2 + own_flags {
            return true;
        }
        candidate
            .mines
            .iter()
            .flat_map(rivals_at)
            .any(|rival| self.can_stand_in(rival, candidate, own_flags))
    }

    /// The most plain clicks that it could take to open all that the chord does: one for each lone
    /// cell, and one for each piece that its chain falls into.
    fn clicks_to_replace(&self, candidate: &Candidate) -> usize {
        let mut linked_openings = Vec::new();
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

    /// Whether chording `rival` in the place of `candidate` never loses more than `allowance`.
    fn can_stand_in(&self, rival: &Candidate, candidate: &Candidate, allowance: usize) -> bool {
        let lost = missing(&candidate.lone_cells, &rival.lone_cells)
            + missing(&candidate.openings, &rival.openings)
            + missing(&rival.mines, &candidate.mines);
        let is_cut_off = |link: &&Candidate| {
            !link.shares_an_opening(rival) && !self.size.around(rival.spot).contains(&link.spot)
        };
        lost <= allowance
            && lost + self.rim_links(candidate).filter(is_cut_off).count() <= allowance
    }

    fn kept_around(&self, spot: Spot) -> impl Iterator<Item = &Candidate> {
        let indexes = self.size.around(spot).into_iter().filter_map(|near| self.kept_at[near]);
        indexes.map(|index| &self.candidates[usize::from(index)])
    }

    /// The kept links that border an opening. The others are counted among the lone cells.
    fn rim_links(&self, candidate: &Candidate) -> impl Iterator<Item = &Candidate> {
        let links = candidate.links.iter().map(|&link| &self.candidates[link]);
        links.filter(|link| !link.is_lone() && self.kept_at[link.spot].is_some())
    }
}

/// How many of `wanted` are not in `given`.
fn missing<T: PartialEq>(wanted: &[T], given: &[T]) -> usize {
    wanted.iter().filter(|item| !given.contains(item)).count()
}
