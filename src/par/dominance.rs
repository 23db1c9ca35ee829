//! Dropping the states that another state always does as well as.
//!
//! A rival *dominates* a state if its lead in cost covers all that the state could still gain on
//! it: a click for each saving that the rival lacks, and what the state's chains could join.

use super::block::{Block, LANES, Summary};
use super::layer::{Layer, State};
use crate::solver::Budget;

/// The steps that are charged for ranking a state, and for comparing it with a block
/// of rivals and with one rival's chains.
const STEPS_FOR_A_STATE: usize = 20;
const STEPS_FOR_A_BLOCK: usize = 10;
const STEPS_FOR_CHAINS: usize = 8;

/// The states of a layer that are kept so far. Its lists are reused from layer to layer.
#[derive(Default)]
pub(super) struct Rivals {
    states: Vec<State>,
    blocks: Vec<Block>,
    summaries: Vec<Summary>,
    /// A sorting key for each state of the layer, with the state's index in its low half.
    ranking: Vec<u64>,
}

impl Rivals {
    /// Drops the dominated states of `layer`. Returns false if the budget is spent and others had
    /// to go too, to leave only `beam`.
    pub(super) fn thin(&mut self, layer: &mut Layer, beam: usize, budget: &mut Budget) -> bool {
        layer.sort_chains();
        self.rank(layer);
        let all_savings = self.summaries.iter().fold(0, |mask, summary| mask | summary.savings);
        let all_forks = self.summaries.iter().fold(0, |mask, summary| mask | summary.forks);
        self.states.clear();

        let mut is_whole = true;
        for &key in &self.ranking {
            let index = key as u32 as usize;
            let state = layer.states[index];
            let summary = self.summaries[index];
            if self.dominate(layer, &state, summary, budget) {
                continue;
            }
            if budget.is_spent() && self.states.len() >= beam {
                is_whole = false;
                break;
            }
            let block = self.states.len() / LANES;
            let lane = self.states.len() % LANES;
            if block == self.blocks.len() {
                self.blocks.push(Block::NEW);
            }
            if lane == 0 {
                self.blocks[block].clear(all_savings, all_forks);
            }
            self.blocks[block].set(lane, summary);
            self.states.push(state);
        }
        std::mem::swap(&mut layer.states, &mut self.states);
        is_whole
    }

    /// Sums up the states, and sorts them by their cost less half their savings, and then by their
    /// chains. That puts a rival before the states that it dominates, and the most promising first.
    fn rank(&mut self, layer: &Layer) {
        let lowest = layer.states.iter().map(|state| state.cost).min().unwrap_or(0);
        let shared_savings = layer.states.iter().fold(u64::MAX, |mask, state| mask & state.savings);
        self.summaries.clear();
        self.ranking.clear();
        for (state, index) in layer.states.iter().zip(0..) {
            let chains = layer.chains(state);
            let mut reached = 0;
            let mut forks = 0;
            for chain in chains {
                forks |= reached & chain;
                reached |= chain;
            }
            let cost = state.cost.abs_diff(lowest);
            self.summaries.push(Summary { cost, savings: state.savings & !shared_savings, forks });

            let outlook = u64::from(2 * cost + state.savings.count_zeros());
            let reach = chains.len() as u64 + u64::from(reached.count_ones() + forks.count_ones());
            self.ranking.push(outlook << 48 | (0xffff - reach) << 32 | index);
        }
        self.ranking.sort_unstable();
    }

    /// Whether any rival dominates `state`. The latest are the most like it, and are tried first.
    fn dominate(
        &self,
        layer: &Layer,
        state: &State,
        summary: Summary,
        budget: &mut Budget,
    ) -> bool {
        budget.spend(STEPS_FOR_A_STATE);
        for (block, rivals) in self.blocks.iter().zip(self.states.chunks(LANES)).rev() {
            budget.spend(STEPS_FOR_A_BLOCK);
            for (lane, lead) in block.leads(summary) {
                budget.spend(STEPS_FOR_CHAINS);
                if covers_chains(layer.chains(&rivals[lane]), layer.chains(state), lead) {
                    return true;
                }
            }
        }
        false
    }
}

/// Whether a lead of so many clicks covers all that `chains` could gain on `rival_chains`.
///
/// Each chain is matched with rival chains that reach all its ports. Having them in several pieces
/// never hurts the rival, which has paid to start each. Needing one piece twice costs it a click.
/// A port that no rival chain reaches is a lone cell that the rival has yet to open, and that
/// saving serves as one more piece.
fn covers_chains(rival_chains: &[u64], chains: &[u64], lead: u32) -> bool {
    if rival_chains.len() > 64 {
        return false;
    }
    let mut loss = 0;
    let mut used_pieces = 0_u64;
    let mut used_cells = 0;
    for &chain in chains {
        let is_free = |piece: usize| used_pieces >> piece & 1 == 0;
        let whole = (0..rival_chains.len())
            .find(|&piece| chain & !rival_chains[piece] == 0 && is_free(piece));
        if let Some(piece) = whole {
            used_pieces |= 1 << piece;
            continue;
        }
        let mut unmatched = chain;
        let used_before = used_pieces;
        for (piece, &ports) in rival_chains.iter().enumerate() {
            if used_before >> piece & 1 == 0 && unmatched & ports != 0 {
                used_pieces |= 1 << piece;
                unmatched &= !ports;
            }
        }
        for &ports in rival_chains {
            if unmatched & ports != 0 {
                loss += 1;
                unmatched &= !ports;
            }
        }
        loss += (unmatched & used_cells).count_ones();
        used_cells |= unmatched;
        if loss > lead {
            return false;
        }
    }
    true
}
