//! Least squares: the weights that best explain which of a position's guesses did better.

use mineline::solver::Features;
use std::array::from_fn;

/// The first guess at the weights counts as this many positions, which steadies a small fit.
const PRIOR_POSITIONS: f64 = 50.0;

/// The sums that the normal equations need.
#[derive(Clone, Default)]
pub struct Fit {
    products: [Features; Features::COUNT],
    moments: Features,
    squares: f64,
    comparisons: usize,
    pub positions: usize,
}

impl Fit {
    /// Takes in the guesses of one position, each with its result. Only their differences count,
    /// so the luck that they share does not.
    pub fn add(&mut self, guesses: &[(Features, f64)]) {
        let mut mean = Features::default();
        guesses.iter().for_each(|(features, _)| mean.add(1.0 / guesses.len() as f64, features));
        let mean_result = guesses.iter().map(|(_, it)| it).sum::<f64>() / guesses.len() as f64;
        for &(mut features, result) in guesses {
            self.squares += (result - mean_result) * (result - mean_result);
            features.add(-1.0, &mean);
            self.moments.add(result, &features);
            for (row, value) in self.products.iter_mut().zip(features.0) {
                row.add(value, &features);
            }
        }
        self.comparisons += guesses.len() - 1;
        self.positions += 1;
    }

    pub fn merge(&mut self, other: &Self) {
        self.products.iter_mut().zip(&other.products).for_each(|(row, more)| row.add(1.0, more));
        self.moments.add(1.0, &other.moments);
        self.squares += other.squares;
        self.comparisons += other.comparisons;
        self.positions += other.positions;
    }

    /// The best weights to four decimals, and roughly the half widths of their 95% intervals.
    pub fn weights(&self, prior: &Features) -> (Features, Features) {
        let Self { mut products, mut moments, .. } = self.clone();
        for (at, row) in products.iter_mut().enumerate() {
            let pull = row.0[at] * PRIOR_POSITIONS / self.positions.max(1) as f64 + 1e-9;
            row.0[at] += pull;
            moments.0[at] += pull * prior.0[at];
        }
        let inverse = inverted(products);
        let noise = self.squares / self.comparisons.max(1) as f64;
        let weight = |at: usize| (inverse[at].weighted(&moments) * 1e4).round() / 1e4;
        let margin = |at: usize| 1.96 * (noise * inverse[at].0[at]).sqrt();
        (Features(from_fn(weight)), Features(from_fn(margin)))
    }
}

/// By Gauss-Jordan elimination. The matrix is positive definite, so no pivot is 0.
fn inverted(mut rows: [Features; Features::COUNT]) -> [Features; Features::COUNT] {
    let mut inverse: [Features; Features::COUNT] =
        from_fn(|row| Features(from_fn(|col| f64::from(row == col))));
    for pivot in 0..Features::COUNT {
        let row = rows[pivot];
        let inverse_row = inverse[pivot];
        for other in 0..Features::COUNT {
            let factor = (f64::from(other == pivot) - rows[other].0[pivot]) / row.0[pivot];
            rows[other].add(factor, &row);
            inverse[other].add(factor, &inverse_row);
        }
    }
    inverse
}
