//! Comparing one state with many rivals at once, to find the few that might dominate it.
//!
//! Each rival has one byte, its *lane*, in a row of words. No byte ever overflows, so subtracting
//! two words subtracts eight lanes.

use crate::bits::bits;

const WORDS: usize = 4;
pub(super) const LANES: usize = 8 * WORDS;

/// A 1 in each byte.
const ONES: u64 = u64::MAX / 255;

/// The cost in a lane that has no rival, or one too costly to matter. A lane starts at 128, and
/// loses this, at most 64 for savings and 1 for a fork. So it never borrows from the next lane.
const NO_RIVAL: u64 = 63;

type Row = [u64; WORDS];

/// What a block knows of a state.
#[derive(Clone, Copy)]
pub(super) struct Summary {
    /// The cost above the lowest in its layer.
    pub(super) cost: u32,
    pub(super) savings: u64,
    /// The ports that two of its chains reach, so that a chord there would join them. A rival
    /// that lacks any of these forks loses at least a click.
    pub(super) forks: u64,
}

pub(super) struct Block {
    costs: Row,
    /// For each saving, 1 for each rival that lacks it.
    lacks_saving: [Row; 64],
    lacks_fork: [Row; 64],
}

impl Block {
    pub(super) const NEW: Self =
        Self { costs: [0; WORDS], lacks_saving: [[0; WORDS]; 64], lacks_fork: [[0; WORDS]; 64] };

    /// Empties the block, for states that have no savings or forks but these.
    pub(super) fn clear(&mut self, savings: u64, forks: u64) {
        self.costs = [NO_RIVAL * ONES; WORDS];
        for saving in bits(savings) {
            self.lacks_saving[saving] = [ONES; WORDS];
        }
        for fork in bits(forks) {
            self.lacks_fork[fork] = [ONES; WORDS];
        }
    }

    /// Puts a rival in an empty lane.
    pub(super) fn set(&mut self, lane: usize, rival: Summary) {
        let word = lane % WORDS;
        let one = 1 << shift(lane);
        self.costs[word] -= NO_RIVAL.saturating_sub(rival.cost.into()) * one;
        for saving in bits(rival.savings) {
            self.lacks_saving[saving][word] -= one;
        }
        for fork in bits(rival.forks) {
            self.lacks_fork[fork][word] -= one;
        }
    }

    /// The lanes of the rivals that might dominate `state`, the last first, and the lead that each
    /// has left after paying a click for each saving that it lacks.
    #[inline]
    pub(super) fn leads(&self, state: Summary) -> impl Iterator<Item = (usize, u32)> {
        // A byte keeps its top bit for as long as its rival is not behind.
        let start = (0x80 + u64::from(state.cost).min(NO_RIVAL - 1)) * ONES;
        let mut leads = self.costs.map(|costs| start - costs);
        for saving in bits(state.savings) {
            leads = std::array::from_fn(|word| leads[word] - self.lacks_saving[saving][word]);
        }
        let mut lacks_a_fork = [0; WORDS];
        for fork in bits(state.forks) {
            lacks_a_fork =
                std::array::from_fn(|word| lacks_a_fork[word] | self.lacks_fork[fork][word]);
        }
        let mut not_behind = 0;
        for word in 0..WORDS {
            not_behind |= ((leads[word] - lacks_a_fork[word]) >> 7 & ONES) << word;
        }
        std::iter::from_fn(move || {
            let bit = not_behind.checked_ilog2()? as usize;
            not_behind ^= 1 << bit;
            let lane = bit / 8 * WORDS + bit % 8;
            Some((lane, (leads[lane % WORDS] >> shift(lane)) as u32 & 0x7f))
        })
    }
}

/// Where a lane's byte is in its word. Lanes are dealt to the words in turn.
fn shift(lane: usize) -> usize {
    lane / WORDS * 8
}
