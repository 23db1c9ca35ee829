//! A proof, a step at a time, each with what it picks out on the board.

use super::visible_board::VisibleBoard;
use super::words::{CoachNote, Numbered, ProofLine};
use crate::console::reply::Part;
use crate::console::view::Highlight;
use crate::console::words::{List, Words};
use mineline::Cell;
use mineline::mines::{Game, Grade};
use mineline::solver::{self, Hint, Link, Proof, ProofStep, Reason};

/// A proof with more steps shows only its last ones.
const MOST_STEPS: usize = 30;

/// Mines that are flagged in `game` are not proven again.
pub fn proof_parts(proof: &Proof, game: Option<&dyn VisibleBoard>) -> Vec<Part> {
    let (steps, flags) = proof.leaning_on(|cell| game.is_some_and(|it| it.is_flagged(cell)));
    let mut lines = Vec::new();
    for step in steps {
        lines.extend(step_parts(step, lines.len() + 1));
    }
    let skipped = lines.len().saturating_sub(MOST_STEPS);
    let mut parts = Vec::new();
    match flags[..] {
        [] => {}
        [cell] => parts.push(Part::Words(Box::new(CoachNote::LeansOnFlag { cell }))),
        _ => parts.push(Part::Words(Box::new(CoachNote::LeansOnFlags {
            cells: List::up_to(flags, 8).with_and(),
        }))),
    }
    if skipped > 0 {
        parts.push(Part::Words(Box::new(ProofLine::Skipped { steps: skipped })));
    }
    parts.extend(lines.into_iter().skip(skipped));
    parts
}

/// A step with this number, or a chain's links with the numbers from there on.
fn step_parts(step: &ProofStep, first: usize) -> Vec<Part> {
    let part = |place: usize, numbers: Vec<Cell>, cells: &[Cell], marked: Option<Cell>| {
        let others = cells.iter().copied().filter(|&cell| Some(cell) != marked);
        let lit = numbers.into_iter().chain(others).collect();
        let words = Box::new(Numbered { step: step.clone(), first, place });
        Part::Step(words, Highlight { marked, lit, ..Highlight::default() })
    };
    let settled = step.cells.first().copied();
    let Reason::Chain(links) = &step.reason else {
        return vec![part(0, step.numbers(), &step.cells, settled)];
    };
    let link_part = |(place, link): (usize, &Link)| {
        let is_last = place + 1 == links.len();
        part(place, vec![link.number.cell], &link.cells, settled.filter(|_| is_last))
    };
    links.iter().enumerate().map(link_part).collect()
}

/// The numbers in the steps that [`proof_parts`] tells.
pub(super) fn numbers_in_proof(proof: &Proof, game: &dyn VisibleBoard) -> Vec<Cell> {
    let (steps, _) = proof.leaning_on(|cell| game.is_flagged(cell));
    steps.iter().flat_map(|step| step.numbers()).collect()
}

/// A safe cell of the game's position and its proof, if there is one.
pub fn safe_cell_parts(game: &Game) -> Vec<Part> {
    let Ok(Some(hint)) = solver::hint(&game.position()) else { return Vec::new() };
    let Some(proof) = hint.proof() else { return Vec::new() };
    let heading = Part::Words(Box::new(CoachNote::IsSafe { cell: hint.cell() }));
    [heading].into_iter().chain(proof_parts(proof, Some(game))).collect()
}

/// The reasoning that a hint needs: its pattern, or else its grade in words.
pub(super) fn reasoning(hint: &Hint) -> Words {
    match (hint.proof().and_then(|proof| proof.key_step()?.pattern), hint.grade()) {
        (Some(pattern), _) => Box::new(pattern),
        (_, Some(Grade::One)) => Box::new(CoachNote::OneNumber),
        (_, Some(Grade::Two)) => Box::new(CoachNote::TwoNumbers),
        (_, Some(_)) => Box::new(CoachNote::ManyNumbers),
        (_, None) => Box::new(CoachNote::AGuess),
    }
}
