//! Taking or skipping each node of a region in turn, keeping the states that could still be best.

use super::dominance::Rivals;
use super::front::Step;
use super::layer::Layer;
use crate::solver::Budget;

/// Thinning costs more than making states, so it waits until there are this many for each 100
/// that it last left.
const THIN_AT_PERCENT: usize = 230;

/// The steps that are charged for making a state.
const STEPS_FOR_A_STATE: usize = 8;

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
    let mut layer = Layer::first();
    let mut next = Layer::default();
    let mut rivals = Rivals::default();
    let mut trail = Vec::new();
    let mut is_exact = true;
    let mut after_thinning = 1;
    for (node, step) in (0..).zip(steps) {
        next.fill(&layer, step);
        budget.spend(next.states.len() * STEPS_FOR_A_STATE);
        if next.states.len() * 100 > after_thinning * THIN_AT_PERCENT {
            is_exact &= rivals.thin(&mut next, beam, budget);
            after_thinning = next.states.len();
        }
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
