//! Learns the coach's weights, and compares strategies: `cargo run --release --example learn`.

mod fit;
mod play;
#[path = "../bench/trials.rs"]
mod trials;
mod weights;

use anyhow::{Context, Result, bail};
use mineline::solver::Strategy;
use play::Play;
use trials::{Kind, in_parallel, mean_and_margin, timed};

const USAGE: &str = "\
usage: learn weights [GAMES]               print the table for src/solver/strategy.rs
       learn compare KIND GAMES CHANGES... play the coach and its changed forms on the same seeds
  KIND is a kind of game in examples/bench/trials.rs, such as classic or modern.
  CHANGES is NAME=VALUE,... for weights or fields of the strategy: finalists=1,InPocket=0";

/// The coach's weights come from this many games.
const LEARNING_GAMES: usize = 600_000;

/// Strategies are compared on games that the weights were not learned from.
const FIRST_COMPARED: usize = 100_000_000;

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    let threads = std::thread::available_parallelism().map_or(1, usize::from);
    let count = |text: &str| text.parse().ok().filter(|&games| games > 1).context(USAGE);
    match arguments[..] {
        ["weights"] => print_weights(LEARNING_GAMES, threads),
        ["weights", games] => print_weights(count(games)?, threads),
        ["compare", kind, games, ref changes @ ..] => {
            compare(trials::kind(kind)?, count(games)?, changes, threads)
        }
        _ => bail!(USAGE),
    }
}

fn print_weights(games: usize, threads: usize) -> Result<()> {
    let (weights, margins) = weights::learn(games, threads)?;
    for (feature, _) in Strategy::LEARNED {
        println!("({feature:?}, {:.4}), // +- {:.4}", weights[feature], margins[feature]);
    }
    Ok(())
}

fn changed(changes: &str) -> Result<Strategy> {
    let mut strategy = Strategy::COACH;
    for change in changes.split(',') {
        let (name, value) = change.split_once('=').context(USAGE)?;
        let bad_value = || format!("{name} cannot be {value}");
        match name {
            "max_layouts" => strategy.max_layouts = value.parse().with_context(bad_value)?,
            "finalists" => strategy.finalists = value.parse().with_context(bad_value)?,
            "final_gap" => strategy.final_gap = value.parse().with_context(bad_value)?,
            "min_chance" => strategy.min_chance = value.parse().with_context(bad_value)?,
            _ => {
                let mut features = Strategy::LEARNED.into_iter().map(|(feature, _)| feature);
                let feature = features.find(|feature| format!("{feature:?}") == name);
                let feature = feature.with_context(|| format!("nothing is called {name}"))?;
                strategy.weights[feature] = value.parse().with_context(bad_value)?;
            }
        }
    }
    Ok(strategy)
}

fn compare(kind: Kind, games: usize, changes: &[&str], threads: usize) -> Result<()> {
    let strategies: Vec<Strategy> = changes.iter().map(|it| changed(it)).collect::<Result<_>>()?;
    let percentages = |strategy: Strategy| -> Result<(Vec<f64>, f64)> {
        let play = |game| Ok(100.0 * Play::new(kind, FIRST_COMPARED + game, strategy)?.result());
        let results = in_parallel(games, threads, |game| timed(|| play(game)));
        let speed = games as f64 / results.iter().map(|(_, seconds)| seconds).sum::<f64>();
        Ok((results.into_iter().map(|(result, _)| result).collect::<Result<_>>()?, speed))
    };
    let (coach, speed) = percentages(Strategy::COACH)?;
    let (rate, margin) = mean_and_margin(&coach);
    println!("the coach: {rate:.3}% +- {margin:.3}, {speed:.0} games a second");
    for (name, strategy) in changes.iter().zip(strategies) {
        let (results, speed) = percentages(strategy)?;
        let gains: Vec<f64> = results.iter().zip(&coach).map(|(own, coach)| own - coach).collect();
        let (gain, margin) = mean_and_margin(&gains);
        println!("{name}: {gain:+.3} +- {margin:.3} points, {speed:.0} games a second");
    }
    Ok(())
}
