//! The numbers that decide a guess. `examples/learn` makes the weights, and compares strategies.

use super::features::{Feature, Feature::*, Features};

/// How to guess.
#[derive(Clone, Copy, Debug)]
pub struct Strategy {
    /// What each feature adds to a score, which is in proportion to the chance to win.
    pub weights: Features,
    /// The most layouts that are searched exactly.
    pub max_layouts: u16,
    /// How many of the best cells get a deeper look.
    pub finalists: usize,
    /// How far a finalist's first score may be behind the best.
    pub final_gap: f64,
    /// The deeper look goes on from a position that is at least this likely.
    pub min_chance: f64,
}

impl Strategy {
    /// The coach's own.
    pub const COACH: Self = Self {
        weights: Features::of(&Self::LEARNED),
        max_layouts: 10_000,
        finalists: 4,
        final_gap: 0.02,
        min_chance: 0.1,
    };

    /// As `cargo run --release --example learn -- weights` prints them, with their 95% intervals.
    pub const LEARNED: [(Feature, f64); Features::COUNT] = [
        (Survival, 0.8921),          // +- 0.0227
        (Stuck, -0.0207),            // +- 0.0102
        (NextGuess, -0.4174),        // +- 0.0855
        (SpareRisk, -0.5151),        // +- 0.0976
        (GuessAfterOne, -0.1350),    // +- 0.0559
        (NoZero, -0.0178),           // +- 0.0090
        (StallRisk, -0.5485),        // +- 0.1729
        (FrontierVariance, -0.0521), // +- 0.0072
        (MinesToSea, 0.0236),        // +- 0.0126
        (LookedPastGuess, 0.0200),   // +- 0.0048
        (FlipSettled, 0.5923),       // +- 0.0280
        (FlipAverted, 0.6100),       // +- 0.0425
        (InPocket, 0.0051),          // +- 0.0046
        (AtSea, -0.0052),            // +- 0.0014
        (InCorner, 0.0051),          // +- 0.0013
        (RiskByMines, 0.0115),       // +- 0.0028
    ];
}
