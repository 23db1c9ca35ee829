//! How many Expert endgames `hint` solves exactly, by the number of layouts that are left.
//!
//! The coach plays the seeds from 0. Every position in which it has to guess is an endgame, if few
//! enough layouts fit it. It is solved if the hint knows the chance to win.

use crate::measure::timed;
use crate::peer::begun;
use anyhow::Result;
use mineline::mines::{Action, Level, Move};
use mineline::{coach, solver};

/// The most layouts in each class of endgames.
const CLASSES: [usize; 6] = [500, 2_000, 5_000, 10_000, 20_000, 50_000];

pub fn run(games: usize) -> Result<()> {
    let setup = Level::Expert.setup();
    let mut classes = CLASSES.map(|_| Vec::new());
    for seed in 0..games as u64 {
        let mut game = begun(setup, seed, coach::start_cell(setup))?;
        coach::auto(&mut game);
        while !game.state().is_over() {
            let (hint, seconds) = timed(|| solver::hint(&game.position()));
            let Some(hint) = hint? else { break };
            let fits = |&most: &usize| hint.layouts().is_some_and(|count| count <= most as f64);
            if let Some(class) = CLASSES.iter().position(fits) {
                classes[class].push((hint.win_chance().is_some(), seconds));
            }
            game.play(Move::At(Action::Open, hint.cell()))?;
            coach::auto(&mut game);
        }
    }
    for (most, endgames) in CLASSES.iter().zip(classes) {
        let count = endgames.len();
        let solved = endgames.iter().filter(|(is_solved, _)| *is_solved).count();
        let share = 100.0 * solved as f64 / count as f64;
        let longest = endgames.iter().map(|&(_, seconds)| seconds).fold(0.0, f64::max);
        println!(
            "up to {most} layouts: {solved} of {count} solved, {share:.1}%; the longest wait {longest:.2} s"
        );
    }
    Ok(())
}
