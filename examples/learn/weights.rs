//! Learns the weights from self-play. At each guess, several cells are each played to the end on
//! the same layout. The same number of games gives the same weights on any machine.

use crate::fit::Fit;
use crate::play::Play;
use crate::trials::{in_parallel, kind};
use anyhow::Result;
use mineline::random::Random;
use mineline::solver::{Advice, Feature, Features, Strategy};

/// Where learning starts: survive this guess and the next.
const FIRST_WEIGHTS: Features = Features::of(&[
    (Feature::Survival, 1.0),
    (Feature::NextGuess, -0.5),
    (Feature::SpareRisk, -0.5),
    (Feature::FlipSettled, 1.0),
]);

/// The twentieths of the games after which the weights are fitted, and then used to play on.
const ROUNDS: [usize; 3] = [1, 5, 20];

/// The games take these kinds in turn.
const MIX: [&str; 6] = ["classic", "classic", "classic", "modern", "intermediate", "beginner"];

/// The cells that are tried: the best few, and one more from those within the gap.
const BEST: usize = 4;
const GAP: f64 = 0.04;

/// The games in one piece of work.
const BATCH: usize = 100;

/// The weights, and the half widths of their intervals.
pub fn learn(games: usize, threads: usize) -> Result<(Features, Features)> {
    let mut fit = Fit::default();
    let mut weights = FIRST_WEIGHTS;
    let mut done = 0;
    for twentieths in ROUNDS {
        // Games are played out by a quick strategy, as more results are worth more than better ones.
        // Only the cells that are tried get a deep look.
        let strategy =
            Strategy { weights, max_layouts: 400, finalists: 1, final_gap: 0.0, min_chance: 0.04 };
        let batch = |place: usize| -> Result<Fit> {
            let mut fit = Fit::default();
            let first = (done + place) * BATCH;
            (first..first + BATCH).try_for_each(|game| study(game, strategy, &mut fit))?;
            Ok(fit)
        };
        let batches = (games * twentieths / 20).div_ceil(BATCH);
        for part in in_parallel(batches - done, threads, batch) {
            fit.merge(&part?);
        }
        weights = fit.weights(&FIRST_WEIGHTS).0;
        done = batches;
        eprintln!("{} games, {} positions", done * BATCH, fit.positions);
    }
    Ok(fit.weights(&FIRST_WEIGHTS))
}

/// Plays one game, and tries other cells at each of its guesses.
fn study(game: usize, strategy: Strategy, fit: &mut Fit) -> Result<()> {
    let mut play = Play::new(kind(MIX[game % MIX.len()])?, game, strategy)?;
    let mut random = Random::new(game as u64);
    // The first guess comes from a handful of positions, which would drown out the others.
    let mut is_wanted = random.below(10) == 0 || play.open_safe_cells();
    loop {
        play.open_safe_cells();
        if std::mem::replace(&mut is_wanted, true) {
            try_options(&mut play, &strategy, &mut random, fit);
        }
        match play.solver.advise(&strategy) {
            Some(Advice::Guess(cell, _)) if play.open(cell) => {}
            Some(Advice::Searched(cells, _)) => play.clear(cells),
            _ => return Ok(()),
        }
    }
}

fn try_options(play: &mut Play, strategy: &Strategy, random: &mut Random, fit: &mut Fit) {
    let options = play.solver.options(strategy, GAP, |count| match count {
        0 | 1 => Vec::new(),
        2..=BEST => (0..count).collect(),
        _ => (0..BEST).chain([BEST + random.below(count - BEST)]).collect(),
    });
    let bookmark = play.bookmark();
    let stake = play.stake();
    let mut guesses = Vec::new();
    for (cell, risk, features) in options {
        // A score is a share of the stake.
        let mut staked = Features::default();
        staked.add(stake, &features);
        guesses.push((staked, play.result_of(cell, risk)));
        play.go_back(&bookmark);
    }
    if !guesses.is_empty() {
        fit.add(&guesses);
    }
}
