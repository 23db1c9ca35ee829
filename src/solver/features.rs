//! What is measured about a guess. Its score is the sum of each measure times a learned weight.

use std::ops::{Index, IndexMut};

/// One measure of a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feature {
    // Of a position that the guess leads to. These are weighted by its chance.
    /// 1 wherever the guess is survived.
    Survival,
    /// No safe cell is left that can tell anything.
    Stuck,
    /// When stuck: the best next guess's risk, with a little more for each neighbour in doubt.
    NextGuess,
    /// When stuck: the mean of the second and third least risks.
    SpareRisk,
    /// As `NextGuess`, when one safe cell is left.
    GuessAfterOne,
    /// When not stuck: the chance that every safe cell finds a mine among its neighbours in doubt.
    NoZero,
    /// When not stuck: how likely the safe cells look to lead nowhere, times the least risk.
    StallRisk,
    /// The change in this sum over the covered cells that touch a number: p(1 - p) for a cell whose
    /// chance of a mine is p, divided by one more than its count of unknown neighbours.
    FrontierVariance,
    /// How many more mines are expected in the cells that touch no number.
    MinesToSea,
    /// The lookahead went on through a second guess.
    LookedPastGuess,

    // Of the guessed cell itself.
    /// The credit for coin flips that opening it would settle.
    FlipSettled,
    /// The credit for coin flips that it would wall in, if it were a mine.
    FlipAverted,
    /// Its area is small.
    InPocket,
    /// It touches no number.
    AtSea,
    /// It is a corner of the board.
    InCorner,
    /// Its risk, times the known mines around it.
    RiskByMines,
}

/// A number for each [`Feature`]: the measures of a guess, or their weights.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Features(pub [f64; Self::COUNT]);

impl Features {
    /// How many features there are.
    pub const COUNT: usize = Feature::RiskByMines as usize + 1;

    /// The given values, and 0 for the other features.
    pub const fn of(mut values: &[(Feature, f64)]) -> Self {
        let mut all = [0.0; Self::COUNT];
        while let [(feature, value), rest @ ..] = values {
            all[*feature as usize] = *value;
            values = rest;
        }
        Self(all)
    }

    /// The score of these measures.
    pub fn weighted(&self, weights: &Self) -> f64 {
        self.0.iter().zip(&weights.0).map(|(value, weight)| value * weight).sum()
    }

    /// Adds `share` times `other`.
    pub fn add(&mut self, share: f64, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(sum, value)| *sum += share * value);
    }
}

impl Index<Feature> for Features {
    type Output = f64;

    fn index(&self, feature: Feature) -> &f64 {
        &self.0[feature as usize]
    }
}

impl IndexMut<Feature> for Features {
    fn index_mut(&mut self, feature: Feature) -> &mut f64 {
        &mut self.0[feature as usize]
    }
}
