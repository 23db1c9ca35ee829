//! A proof, a step at a time, each with what it picks out on the board.

use super::words::{Numbered, ProofLine};
use crate::console::reply::{Part, Reply};
use crate::console::view::Light;
use mineline::Cell;
use mineline::solver::{Proof, Reason, TrialEvent, TrialLine};

/// A proof with more steps shows only its last ones.
const MOST_STEPS: usize = 30;

pub(super) fn tell_proof(proof: &Proof, reply: &mut Reply) {
    let skipped = proof.steps().len().saturating_sub(MOST_STEPS);
    if skipped > 0 {
        reply.answer(ProofLine::Skipped { steps: skipped });
    }
    for (number, step) in (1..).zip(proof.steps()).skip(skipped) {
        let lit = numbers(&step.reason).into_iter().chain(step.cells.iter().skip(1).copied());
        let light =
            Light { marked: step.cells.first().copied(), lit: lit.collect(), ..Light::default() };
        reply.push(Part::Step(Box::new(Numbered(number, step.clone())), light));
    }
}

/// The numbers that a step speaks of.
fn numbers(reason: &Reason) -> Vec<Cell> {
    let of_line = |line: &TrialLine| match line.event {
        TrialEvent::Forces(number, ..) | TrialEvent::Breaks(number, _) => Some(number.cell),
        TrialEvent::Suppose(..) => None,
    };
    match reason {
        Reason::One(number) => vec![number.cell],
        Reason::Two { needy, tight, .. } => vec![needy.cell, tight.cell],
        Reason::Trial(lines) => lines.iter().filter_map(of_line).collect(),
        Reason::Cases(numbers) | Reason::Total { numbers, .. } => {
            numbers.iter().map(|number| number.cell).collect()
        }
    }
}
