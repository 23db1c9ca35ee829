//! What the rule for guesses made of the moves of one line.

use super::words::MinesNote;
use crate::console::reply::{Field, Reply};
use mineline::coach::{Guess, Ruling};

#[derive(Default)]
pub(super) struct Rulings {
    /// Needless if any move was, and otherwise forced if any move was.
    guess: Option<Guess>,
    is_past_budget: bool,
}

impl Rulings {
    pub(super) fn add(&mut self, ruling: &Ruling) {
        if self.guess != Some(Guess::Needless) {
            self.guess = ruling.guess.or(self.guess);
        }
        self.is_past_budget |= ruling.is_past_budget;
    }

    /// The kind of guess is not put into words. "Needless" would tell that some cell is safe.
    pub(super) fn write(&self, reply: &mut Reply) {
        if let Some(guess) = self.guess {
            reply.field(|| Field::new("guess", guess.name()));
        }
        if self.is_past_budget {
            reply.remark("warning", MinesNote::TookItsLuck);
        }
    }
}
