//! How many Expert games `auto all` wins.

use crate::measure::{in_parallel, mean_and_margin, timed};
use crate::peer::begun;
use anyhow::Result;
use mineline::mines::{First, Level, Rules, State, Win};
use mineline::{Cell, coach};

/// The games have the seeds from 0. The guesses were tuned on those from 1,000,000,000.
pub fn run(games: usize, threads: usize) -> Result<()> {
    for (name, rule, first) in
        [("classic", First::Safe, Cell::new(1, 1)), ("modern", First::Opening, Cell::new(4, 4))]
    {
        let setup = Level::Expert.setup().with_rules(Rules::new(rule, Win::Open, false)?);
        let play = |seed: usize| -> Result<f64> {
            let mut game = begun(setup, seed as u64, first)?;
            coach::auto_all(&mut game);
            Ok(f64::from(u8::from(game.state() == State::Won)))
        };
        let results = in_parallel(games, threads, |seed| timed(|| play(seed)));
        let seconds: f64 = results.iter().map(|(_, seconds)| seconds).sum();
        let wins: Vec<f64> = results.into_iter().map(|(win, _)| win).collect::<Result<_>>()?;
        let (rate, margin) = mean_and_margin(&wins);
        let (rate, margin, speed) = (100.0 * rate, 100.0 * margin, games as f64 / seconds);
        println!(
            "{name} Expert: {rate:.2}% +- {margin:.2} of {games} games, {speed:.0} games a second on one core"
        );
    }
    Ok(())
}
