//! Approximate chances, for positions past the budget of exact counting.
//!
//! Each clue in turn scales the odds of its cells towards the mines that it needs, and the total
//! does the same for all cells (iterative proportional fitting).

use super::frontier::{Frontier, SEA};
use super::tables::uncertain;

/// Rounds times clues, so that the largest board takes no longer than a moment.
const MAX_FITTINGS: usize = 4_000_000;

/// Replaces every chance that is not exactly 0 or 1.
pub(super) fn estimate(frontier: &Frontier, sea: usize, mines: Option<f64>, chances: &mut [f64]) {
    let cells = |group: usize| match group {
        SEA => sea as f64,
        _ => f64::from(frontier.groups[group].size),
    };
    let all: Vec<usize> = (0..chances.len()).filter(|&group| cells(group) > 0.0).collect();
    let rounds = (MAX_FITTINGS / (frontier.constraints.len() + 1)).clamp(3, 60);
    for _ in 0..rounds {
        if let Some(mines) = mines {
            fit(|| all.iter().copied(), cells, mines, chances);
        }
        for constraint in &frontier.constraints {
            fit(|| constraint.groups.iter(), cells, constraint.clue.need.into(), chances);
        }
    }
}

fn fit<I: Iterator<Item = usize>>(
    groups: impl Fn() -> I,
    cells: impl Fn(usize) -> f64,
    mut need: f64,
    chances: &mut [f64],
) {
    let is_open_question = |chance: f64| chance > 0.0 && chance < 1.0;
    let mut room = 0.0;
    let mut expected = 0.0;
    for group in groups() {
        if is_open_question(chances[group]) {
            room += cells(group);
            expected += cells(group) * chances[group];
        } else {
            need -= cells(group) * chances[group];
        }
    }
    if room == 0.0 {
        return;
    }
    let odds = |mines: f64| {
        let density = (mines / room).clamp(1e-6, 1.0 - 1e-6);
        density / (1.0 - density)
    };
    let factor = odds(need) / odds(expected);
    for group in groups() {
        let chance = chances[group];
        if is_open_question(chance) {
            chances[group] = uncertain(chance * factor / (chance * factor + 1.0 - chance));
        }
    }
}
