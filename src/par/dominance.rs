//! Dropping the states that another state always does as well as.
//!
//! A rival *dominates* a state if its lead in cost covers all that the state could still gain on
//! it: a click for each saving that the rival lacks, and what the state's chains could join.

use super::block::{Block, LANES};
use super::sweep::{Layer, State};
use crate::solver::Budget;

/// The steps that are charged for making and ranking a state, and for comparing it with a block
/// of rivals and with one rival's chains.
const STEPS_FOR_A_STATE: usize = 30;
const STEPS_FOR_A_BLOCK: usize = 5;
const STEPS_FOR_CHAINS: usize = 8;

/// The states of a layer that are kept so far.
#[derive(Default)]
pub(super) struct Rivals {
    states: Vec<State>,
    blocks: Vec<Block>,
    ranking: Vec<u64>,
}

impl Rivals {
    /// Drops the dominated states of `layer`. Returns false if the budget is spent and others had
    /// to go too, to leave only `beam`.
    pub(super) fn thin(&mut self, layer: &mut Layer, beam: usize, budget: &mut Budget) -> bool {
        let lowest = layer.states.iter().map(|state| state.cost).min().unwrap_or(0);
        let in_some = layer.states.iter().fold(0, |mask, state| mask | state.savings);
        let in_all = layer.states.iter().fold(u64::MAX, |mask, state| mask & state.savings);
        let differing = in_some & !in_all;
        self.rank(layer, lowest);
        self.states.clear();

        let mut is_whole = true;
        for place in 0..self.ranking.len() {
            let state = layer.states[self.ranking[place] as u32 as usize];
            let cost = state.cost.abs_diff(lowest);
            if self.dominate(layer, &state, cost, differing, budget) {
                continue;
            }
            if budget.is_spent() && self.states.len() >= beam {
                is_whole = false;
                break;
            }
            self.add(state, cost, differing);
        }
        std::mem::swap(&mut layer.states, &mut self.states);
        is_whole
    }

    /// Sorts the states by their cost less half their savings, and then by their chains. That puts
    /// a rival before the states that it dominates, and the most promising states first.
    fn rank(&mut self, layer: &Layer, lowest: i32) {
        self.ranking.clear();
        self.ranking.extend(layer.states.iter().zip(0..).map(|(state, index)| {
            let promise = 2 * (state.cost - lowest) as u64 + u64::from(state.savings.count_zeros());
            let chains = layer.chains(state);
            let reach: u64 = chains.iter().map(|chain| u64::from(chain.count_ones())).sum();
            promise << 48 | (0xffff - (chains.len() as u64 + reach)) << 32 | index
        }));
        self.ranking.sort_unstable();
    }

    fn add(&mut self, state: State, cost: u32, differing: u64) {
        let index = self.states.len() / LANES;
        let lane = self.states.len() % LANES;
        if index == self.blocks.len() {
            self.blocks.push(Block::EMPTY);
        }
        self.blocks[index].set(lane, cost, state.savings, differing);
        self.states.push(state);
    }

    fn dominate(
        &self,
        layer: &Layer,
        state: &State,
        cost: u32,
        differing: u64,
        budget: &mut Budget,
    ) -> bool {
        budget.spend(STEPS_FOR_A_STATE);
        for (block, rivals) in self.blocks.iter().zip(self.states.chunks(LANES)) {
            budget.spend(STEPS_FOR_A_BLOCK);
            let leads = block.leads(cost, state.savings & differing);
            for (lane, lead) in leads {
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
