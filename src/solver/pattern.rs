//! The names that players have for steps of a proof.

use super::knowledge::{Knowledge, Status};
use super::proof::{Number, Pattern, PatternShape, ProofStep, Reason};
use crate::grid::Cell;
use crate::mines::Position;

/// Gives each step its pattern, if it has one.
pub(super) fn name_steps(steps: &mut [ProofStep], position: &Position) {
    let mut knowledge = None;
    for index in 0..steps.len() {
        steps[index].pattern = match steps[index].reason {
            Reason::Total { .. } => {
                Some(Pattern { shape: PatternShape::Counting, is_reduced: false })
            }
            Reason::Two { needy, tight, .. } => {
                let plain = knowledge.get_or_insert_with(|| {
                    let mut knowledge = Knowledge::new(position, None);
                    let _ = knowledge.propagate();
                    knowledge
                });
                StepInPosition { position, plain, earlier: &steps[..index], step: &steps[index] }
                    .name(needy, tight)
            }
            _ => None,
        };
    }
}

/// A step, as a player sees the board who has marked the plain mines.
struct StepInPosition<'a> {
    position: &'a Position,
    /// What the rule of one number gives.
    plain: &'a Knowledge,
    earlier: &'a [ProofStep],
    step: &'a ProofStep,
}

impl StepInPosition<'_> {
    fn is_known_mine(&self, cell: Cell) -> bool {
        let is_plain = self.plain.status(self.position.size().spot(cell)) == Status::Mine;
        let is_earlier = self.earlier.iter().any(|step| step.mine && step.cells.contains(&cell));
        is_earlier || is_plain && !self.step.cells.contains(&cell)
    }

    /// The number on `cell` less its known mines, and whether it has any.
    fn reduced(&self, cell: Cell) -> Option<(usize, bool)> {
        let known =
            self.position.size().neighbours(cell).filter(|&it| self.is_known_mine(it)).count();
        Some((usize::from(self.position.number(cell)?).checked_sub(known)?, known > 0))
    }

    /// Whether the cells in doubt around `cell` are just three in a line, on one side of it.
    fn side_of_wall(&self, cell: Cell, is_across: bool) -> Option<usize> {
        let around = self.position.size().neighbours(cell);
        let in_doubt =
            around.filter(|&near| self.position.is_covered(near) && !self.is_known_mine(near));
        match in_doubt
            .map(|near| if is_across { near.row() } else { near.col() })
            .collect::<Vec<_>>()[..]
        {
            [a, b, c] if a == b && b == c => Some(a),
            _ => None,
        }
    }

    fn name(&self, needy: Number, tight: Number) -> Option<Pattern> {
        let two = needy.cell;
        let one = tight.cell;
        let down = two.row() as isize - one.row() as isize;
        let right = two.col() as isize - one.col() as isize;
        let along = |steps: isize| self.position.size().shifted(one, steps * down, steps * right);
        let wall = |steps| self.side_of_wall(along(steps)?, down == 0);
        let is_wall = down.abs() + right.abs() == 1 && wall(1).is_some();
        let line: Vec<(usize, bool)> =
            (0..4).map_while(|steps| self.reduced(along(steps)?)).collect();
        let (shape, length) = match line[..] {
            [(1, _), (2, _), (1, _), ..] if is_wall => (PatternShape::OneTwoOne, 3),
            [(1, _), (2, _), (2, _), (1, _)] if is_wall && wall(1) == wall(2) => {
                (PatternShape::OneTwoTwoOne, 4)
            }
            [(1, _), (2, _), ..] => (PatternShape::OneTwo, 2),
            [(1, _), (1, _), ..] => (PatternShape::OneOne, 2),
            _ => return None,
        };
        Some(Pattern {
            shape,
            is_reduced: line[..length].iter().any(|&(_, is_reduced)| is_reduced),
        })
    }
}
