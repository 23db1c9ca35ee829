//! The states of a sweep, and how deciding one more node changes them.

use super::front::Step;
use crate::bits::bits;

/// One way to decide the nodes so far.
#[derive(Clone, Copy)]
pub(super) struct State {
    /// The clicks, less the 3BV, if no later node is chorded.
    pub(super) cost: i32,
    pub(super) savings: u64,
    /// Where its chains are in the layer.
    chains: (u32, u32),
    /// Its last chord in the sweep's trail, leaving out one that was made in this step.
    pub(super) last_chord: Option<u32>,
    pub(super) has_just_chorded: bool,
}

/// The states after some step.
#[derive(Default)]
pub(super) struct Layer {
    pub(super) states: Vec<State>,
    /// The chains of all the states. Those of one state are together.
    chains: Vec<u64>,
}

impl Layer {
    /// The layer before any node is decided.
    pub(super) fn first() -> Self {
        let start = State {
            cost: 0,
            savings: 0,
            chains: (0, 0),
            last_chord: None,
            has_just_chorded: false,
        };
        Self { states: vec![start], chains: Vec::new() }
    }

    pub(super) fn chains(&self, state: &State) -> &[u64] {
        &self.chains[state.chains.0 as usize..state.chains.1 as usize]
    }

    /// Puts each state's greatest chain first, so that equal chains are matched with each other.
    pub(super) fn sort_chains(&mut self) {
        for &State { chains: (start, end), .. } in &self.states {
            self.chains[start as usize..end as usize].sort_unstable_by(|a, b| b.cmp(a));
        }
    }

    /// Makes this the layer after `step`, with up to two states for each of the layer before.
    pub(super) fn fill(&mut self, before: &Self, step: &Step) {
        self.states.clear();
        self.chains.clear();
        let has_new_ports = step.new_openings != 0 || !step.new_rim_ports.is_empty();
        let mut widened = Vec::new();
        for state in &before.states {
            let mut chains = before.chains(state);
            if has_new_ports {
                add_new_ports(chains, step, &mut widened);
                chains = &widened;
            }
            let savings = state.savings | step.new_lone_cells;
            let skipping = State { savings, has_just_chorded: false, ..*state };
            self.push(skipping, chains.iter().copied(), step);
            self.push_chord(skipping, chains, step);
        }
    }

    /// Adds the state that chords the node, unless the one that skips it is sure to do as well.
    #[inline]
    fn push_chord(&mut self, skipping: State, chains: &[u64], step: &Step) {
        let is_joined = |chain: u64| chain & step.joined_ports != 0;
        let new_flags = step.mines & !skipping.savings;
        let opened_cells = step.lone_cells & skipping.savings;
        // The chord costs a click, and one more to start its chain, less one for each that it joins.
        let mut clicks = 2 + new_flags.count_ones() as i32 - opened_cells.count_ones() as i32;
        let mut joined = 0;
        for &chain in chains {
            if is_joined(chain) {
                joined |= chain;
                clicks -= 1;
            }
        }

        // This is the test of dominance, which is far cheaper here than among all the states.
        let new_ports = step.linked_ports & !joined;
        let chains_met = chains.iter().filter(|&chain| chain & new_ports != 0).count();
        let later_gain = (new_flags & step.kept_savings).count_ones() as i32 + chains_met as i32;
        if clicks >= later_gain {
            return;
        }

        let savings = (skipping.savings | step.mines) & !step.lone_cells;
        let state =
            State { cost: skipping.cost + clicks, savings, has_just_chorded: true, ..skipping };
        let others = chains.iter().copied().filter(|&chain| !is_joined(chain));
        self.push(state, others.chain([joined | step.linked_ports]), step);
    }

    /// Adds a state, without what no later node touches.
    #[inline]
    fn push(&mut self, mut state: State, chains: impl Iterator<Item = u64>, step: &Step) {
        state.savings &= step.kept_savings;
        for &(first, second) in &step.twins {
            if state.savings & (first | second) == second {
                state.savings ^= first | second;
            }
        }
        let start = self.chains.len() as u32;
        let kept = chains.map(|chain| chain & step.kept_ports).filter(|&chain| chain != 0);
        kept.for_each(|chain| self.chains.push(chain));
        state.chains = (start, self.chains.len() as u32);
        self.states.push(state);
    }
}

/// Fills `widened` with `chains` and the openings that the step meets, each reaching its own rim.
fn add_new_ports(chains: &[u64], step: &Step, widened: &mut Vec<u64>) {
    widened.clear();
    widened.extend_from_slice(chains);
    widened.extend(bits(step.new_openings).map(|port| 1 << port));
    for &(opening, rim_port) in &step.new_rim_ports {
        for chain in widened.iter_mut().filter(|chain| **chain & opening != 0) {
            *chain |= rim_port;
        }
    }
}
