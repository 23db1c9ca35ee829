//! How many games `auto all` wins.
//!
//! It plays one game on each seed from 0 up, so the wins are the same on any machine and any number
//! of cores. The published Expert rates are those of David Hill's solver, the classic one over ten
//! million games. The others are those of PSEQ-D256, by Tu and others.

use crate::measure::{in_parallel, mean_and_margin, timed};
use crate::peer::begun;
use crate::trials::{KINDS, kind};
use anyhow::Result;
use mineline::coach;
use mineline::mines::State;

/// The games have the seeds from 0. The guesses were tuned on those from 1,000,000,000.
pub fn run(games: usize, threads: usize, only: Option<&str>) -> Result<()> {
    for kind in only.map(kind).transpose()?.map_or(KINDS.to_vec(), |kind| vec![kind]) {
        let (name, setup) = (kind.name, kind.setup()?);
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
