//! Comparing one state's cost and savings with those of many rivals at once.
//!
//! Each rival has one byte, its *lane*, in a row of words. No byte ever passes 255, so adding two
//! words adds eight lanes.

use crate::bits::bits;

const WORDS: usize = 4;
pub(super) const LANES: usize = 8 * WORDS;

/// A 1 in each byte.
const ONES: u64 = u64::MAX / 255;

/// The cost in a lane that has no rival, or one too costly to matter. With 64 savings added, it
/// still leaves the top bit of its byte clear.
const NO_RIVAL: u64 = 63;

type Row = [u64; WORDS];

pub(super) struct Block {
    costs: Row,
    /// For each saving, 1 for each rival that lacks it.
    lacks: [Row; 64],
}

impl Block {
    pub(super) const EMPTY: Self = Self { costs: [0; WORDS], lacks: [[0; WORDS]; 64] };

    /// Puts a rival in the next lane. Lane 0 starts the block afresh. Only the savings in
    /// `differing` may be asked about later.
    pub(super) fn set(&mut self, lane: usize, cost: u32, savings: u64, differing: u64) {
        if lane == 0 {
            self.costs = [NO_RIVAL * ONES; WORDS];
            for saving in bits(differing) {
                self.lacks[saving] = [0; WORDS];
            }
        }
        let word = lane % WORDS;
        let one = 1 << shift(lane);
        self.costs[word] -= NO_RIVAL.saturating_sub(cost.into()) * one;
        for saving in bits(differing & !savings) {
            self.lacks[saving][word] |= one;
        }
    }

    /// The lanes of the rivals that cost no more than `cost` after paying a click for each of
    /// `savings` that they lack, and the lead that each has left.
    #[inline]
    pub(super) fn leads(&self, cost: u32, savings: u64) -> impl Iterator<Item = (usize, u32)> {
        // A byte keeps its top bit for as long as its rival is not behind.
        let start = (0x80 + u64::from(cost).min(NO_RIVAL - 1)) * ONES;
        let mut leads = self.costs.map(|costs| start - costs);
        for saving in bits(savings) {
            for (leads, lacks) in leads.iter_mut().zip(self.lacks[saving]) {
                *leads -= lacks;
            }
        }
        let ahead = (0..WORDS).fold(0, |mask, word| mask | (leads[word] >> 7 & ONES) << word);
        bits(ahead).map(move |bit| {
            let lane = bit / 8 * WORDS + bit % 8;
            (lane, (leads[lane % WORDS] >> shift(lane)) as u32 & 0x7f)
        })
    }
}

/// Where a lane's byte is in its word. Lanes are dealt to the words in turn.
fn shift(lane: usize) -> usize {
    lane / WORDS * 8
}
