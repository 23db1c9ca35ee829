//! How many games `auto all` wins.
//!
//! It plays one game on each seed from 0 up, so the wins are the same on any machine and any number
//! of cores. The published Expert rates are those of David Hill's solver, the classic one over ten
//! million games. The other two are those of PSEQ-D256, by Tu and others.

use crate::measure::{in_parallel, mean_and_margin, timed};
use crate::peer::begun;
use crate::trials::KINDS;
use anyhow::{Result, ensure};
use mineline::coach;
use mineline::mines::{Rules, State, Win};

/// The games have the seeds from 0. The guesses were tuned on those from 1,000,000,000.
pub fn run(games: usize, threads: usize, only: Option<&str>) -> Result<()> {
    let kinds: Vec<_> =
        KINDS.iter().filter(|(name, _)| only.is_none_or(|it| it == *name)).collect();
    ensure!(!kinds.is_empty(), "the kinds are {}", KINDS.map(|(name, _)| name).join(", "));
    for &(name, (level, first)) in kinds {
        let setup = level.setup().with_rules(Rules::new(first, Win::Open, false)?);
        let play = |seed: usize| -> Result<f64> {
            let mut game = begun(setup, seed as u64, coach::start_cell(setup))?;
            coach::auto_all(&mut game);
            Ok(f64::from(u8::from(game.state() == State::Won)))
        };
        let results = in_parallel(games, threads, |seed| timed(|| play(seed)));
        let seconds: f64 = results.iter().map(|(_, seconds)| seconds).sum();
        let wins: Vec<f64> = results.into_iter().map(|(win, _)| win).collect::<Result<_>>()?;
        let (rate, margin) = mean_and_margin(&wins);
        let rate = 100.0 * rate;
        let margin = 100.0 * margin;
        let speed = games as f64 / seconds;
        println!(
            "{name}: {rate:.3}% +- {margin:.3} of {games} games, {speed:.0} games a second on one core"
        );
    }
    Ok(())
}
