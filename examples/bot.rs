//! A bot that plays Expert through the library: `cargo run --release --example bot -- [GAMES]`.
//!
//! It opens whatever is proven safe, and asks for a hint only when it has to guess.

use mineline::mines::{Action, Game, Level, Move, State};
use mineline::{Cell, deal::deal, solver};

fn play(seed: u64) -> anyhow::Result<State> {
    let setup = Level::Expert.setup();
    let first = Cell::new(4, 4);
    let mut game = Game::new(setup);
    game.lay(deal(setup, seed, first)?)?;
    game.play(Move::At(Action::Open, first))?;
    while !game.state().is_over() {
        // A position is all that a player sees, so the bot cannot cheat.
        let position = game.position();
        let mut cells: Vec<Cell> = solver::odds(&position)?.safe_cells().collect();
        if cells.is_empty() {
            cells.extend(solver::hint(&position)?.map(|hint| hint.cell()));
        }
        for cell in cells {
            // A flood may win the game before the list runs out.
            if !game.state().is_over() {
                game.play(Move::At(Action::Open, cell))?;
            }
        }
    }
    Ok(game.state())
}

fn main() -> anyhow::Result<()> {
    let games = std::env::args().nth(1).map_or(Ok(100), |count| count.parse())?;
    let mut wins = 0;
    for seed in 0..games {
        wins += u64::from(play(seed)? == State::Won);
    }
    println!("Won {wins} of {games} Expert games.");
    Ok(())
}
