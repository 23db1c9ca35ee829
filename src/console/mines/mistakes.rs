//! The mistakes that `review` shows on the board, each with a safe cell and its proof.

use super::proof::proof_parts;
use super::stop::Stop;
use super::words::CoachNote;
use crate::console::reply::Part;
use crate::console::view::Highlight;
use mineline::Cell;
use mineline::coach::{Choice, Judgement, Review, WrongFlag};
use mineline::history::Rewind;
use mineline::mines::Game;
use mineline::solver::{self, Proof};

#[derive(Clone, Copy)]
enum Mistake {
    Guess(Judgement),
    Flag(WrongFlag),
}

impl Mistake {
    fn checkpoint(&self) -> usize {
        match self {
            Self::Guess(guess) => guess.checkpoint,
            Self::Flag(flag) => flag.checkpoint,
        }
    }
}

pub struct Mistakes {
    game: Game,
    /// In the order in which they were made.
    mistakes: Vec<Mistake>,
}

impl Mistakes {
    /// The needless guesses and wrong flags in the `review` of `game`, if it has any.
    pub(super) fn of(review: &Review, game: &Game) -> Option<Self> {
        let is_needless = |it: &&Judgement| it.choice.is_needless() && it.flag.is_none();
        let guesses = review.judgements.iter().filter(is_needless).copied().map(Mistake::Guess);
        let flags = review.wrong_flags.iter().copied().map(Mistake::Flag);
        let mut mistakes: Vec<_> = guesses.chain(flags).collect();
        mistakes.sort_by_key(Mistake::checkpoint);
        (!mistakes.is_empty()).then(|| Self { game: game.clone(), mistakes })
    }

    pub(super) fn count(&self) -> usize {
        self.mistakes.len()
    }

    pub(super) fn stop(&self, number: usize) -> Stop {
        let mut mistake = self.mistakes[number - 1];
        let mut game = self.game.clone();
        game.rewind(mistake.checkpoint());
        let (chosen, choice) = match &mut mistake {
            Mistake::Guess(guess) => (guess.cell, &mut guess.choice),
            Mistake::Flag(flag) => (flag.cell, &mut flag.choice),
        };
        let mut lit = vec![chosen];
        let mut reasons = Vec::new();
        if let Choice::Needless(safe) = choice {
            if let Some(cell) = game.promised_start() {
                reasons.push(Part::Words(Box::new(CoachNote::StartIsSafe { cell })));
                *safe = cell;
            } else if let Some((cell, proof)) = proven_cell(&game, chosen, *safe) {
                reasons = proof_parts(&proof, Some(&game));
                *safe = cell;
            }
            lit = vec![*safe];
        } else if *choice == Choice::ProvenMine
            && let Some(proof) = proof_of(&game, chosen)
        {
            reasons = proof_parts(&proof, None);
        }
        let judgement = match mistake {
            Mistake::Guess(guess) => CoachNote::judged(guess),
            Mistake::Flag(flag) => CoachNote::judged_flag(flag),
        };
        let heading = CoachNote::Mistake { number, count: self.count() };
        let mut parts = vec![Part::Words(Box::new(heading)), Part::Words(Box::new(judgement))];
        parts.extend(reasons);
        Stop {
            game,
            changed: Vec::new(),
            highlight: Highlight { marked: Some(chosen), lit, ..Highlight::default() },
            parts,
        }
    }
}

/// The cell that `hint` gives, with its proof. If the `chosen` cell is itself the `safe` one, as
/// under a flag that was provably wrong, that is the cell to prove.
fn proven_cell(game: &Game, chosen: Cell, safe: Cell) -> Option<(Cell, Proof)> {
    if chosen == safe {
        return Some((safe, proof_of(game, safe)?));
    }
    let hint = solver::hint(&game.position()).ok()??;
    Some((hint.cell(), hint.proof()?.clone()))
}

fn proof_of(game: &Game, cell: Cell) -> Option<Proof> {
    let position = game.position();
    solver::prove(&position, &solver::odds(&position).ok()?, cell)
}
