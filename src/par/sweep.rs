//! Taking or skipping each node of a region in turn, keeping the states that could still be best.

use super::dominance::Rivals;
use super::front::Step;
use crate::bits::bits;
use crate::solver::Budget;

/// One way to decide the nodes so far.
#[derive(Clone, Copy)]
pub(super) struct State {
    /// The clicks, less the 3BV, if no later node is chorded.
    pub(super) cost: i32,
    pub(super) savings: u64,
    /// Where its chains are in the layer.
    chains: (u32, u32),
    /// Its last chord in the sweep's trail, leaving out one that was made in this step.
    last_chord: Option<u32>,
    has_just_chorded: bool,
}

/// The states after some step.
#[derive(Default)]
pub(super) struct Layer {
    pub(super) states: Vec<State>,
    /// The chains of all the states. Those of one state are together, the greatest mask first.
    chains: Vec<u64>,
}

/// A chorded node, and the chord before it in the same solution.
struct Chord {
    node: u32,
    previous: Option<u32>,
}

pub(super) struct Solution {
    pub(super) chorded_nodes: Vec<usize>,
    pub(super) is_exact: bool,
}

/// The best nodes to chord. Once the budget is spent, only the `beam` most promising states of
/// each layer go on.
pub(super) fn sweep(steps: &[Step], beam: usize, budget: &mut Budget) -> Solution {
    let start =
        State { cost: 0, savings: 0, chains: (0, 0), last_chord: None, has_just_chorded: false };
    let mut layer = Layer { states: vec![start], chains: Vec::new() };
    let mut next = Layer::default();
    let mut rivals = Rivals::default();
    let mut trail = Vec::new();
    let mut is_exact = true;
    for (node, step) in (0..).zip(steps) {
        next.fill(&layer, step);
        is_exact &= rivals.thin(&mut next, beam, budget);
        for state in next.states.iter_mut().filter(|state| state.has_just_chorded) {
            trail.push(Chord { node, previous: state.last_chord });
            state.last_chord = Some(trail.len() as u32 - 1);
        }
        std::mem::swap(&mut layer, &mut next);
    }

    let best = layer.states.iter().min_by_key(|state| state.cost).filter(|state| state.cost < 0);
    let last_chord = best.and_then(|state| state.last_chord);
    let chords = std::iter::successors(last_chord, |&chord| trail[chord as usize].previous);
    Solution {
        chorded_nodes: chords.map(|chord| trail[chord as usize].node as usize).collect(),
        is_exact,
    }
}

impl Layer {
    pub(super) fn chains(&self, state: &State) -> &[u64] {
        &self.chains[state.chains.0 as usize..state.chains.1 as usize]
    }

    /// Makes this the layer after `step`, with two states for each of the layer before.
    fn fill(&mut self, before: &Self, step: &Step) {
        self.states.clear();
        self.chains.clear();
        let mut chains = Vec::new();
        let flags = step.mines.count_ones() as i32;
        for state in &before.states {
            chains.clear();
            chains.extend_from_slice(before.chains(state));
            chains.extend(bits(step.new_openings).map(|port| 1 << port));
            for &(opening, rim_port) in &step.new_rim_ports {
                for chain in chains.iter_mut().filter(|chain| **chain & opening != 0) {
                    *chain |= rim_port;
                }
            }
            let savings = state.savings | step.new_lone_cells;
            self.push(State { savings, has_just_chorded: false, ..*state }, &chains, step);

            // The chord costs a click, and one more to start its chain, less one for each chain
            // that it joins.
            let mut cost = state.cost + 2 + flags;
            cost -= (savings & (step.mines | step.lone_cells)).count_ones() as i32;
            let mut joined = step.linked_ports;
            chains.retain(|&chain| {
                let is_joined = chain & step.joined_ports != 0;
                if is_joined {
                    joined |= chain;
                    cost -= 1;
                }
                !is_joined
            });
            chains.push(joined);
            let savings = (savings | step.mines) & !step.lone_cells;
            self.push(State { cost, savings, has_just_chorded: true, ..*state }, &chains, step);
        }
    }

    /// Adds a state, without what no later node touches.
    #[inline]
    fn push(&mut self, mut state: State, chains: &[u64], step: &Step) {
        state.savings &= step.kept_savings;
        for &(first, second) in &step.twins {
            if state.savings & (first | second) == second {
                state.savings ^= first | second;
            }
        }
        let start = self.chains.len();
        self.chains
            .extend(chains.iter().map(|chain| chain & step.kept_ports).filter(|&chain| chain != 0));
        self.chains[start..].sort_unstable_by(|a, b| b.cmp(a));
        state.chains = (start as u32, self.chains.len() as u32);
        self.states.push(state);
    }
}
