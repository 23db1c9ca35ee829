//! Minesweeper with an exact solver and a no-guess generator, and flip army chess.
//!
//! The library does no I/O and reads no clock. Cells are row, then column, from 1. Its errors print
//! as English sentences, and a program in another language can match on them instead.
//!
//! The default feature `cli` builds the `mineline` program, with its options and its terminal
//! crates. For the library alone, depend on it with `default-features = false`.
//!
//! | Module | What it is for |
//! | --- | --- |
//! | [`mines`] | The rules and the game |
//! | [`deal`] | Layouts from a seed, ordinary, no-guess or daily, and their grades |
//! | [`solver`] | Odds, proofs step by step, and guesses, from what a player sees |
//! | [`coach`] | Playing a game with the solver, and reviewing a player's moves |
//! | [`par`](mod@par) | The fewest clicks that win a board |
//! | [`army`] | Army chess and its computer player |
//! | [`history`] | Undo and redo in either game, and the cells that a move changed |
//! | [`formats`] | Reading and writing board files and codes |
//! | [`check`] | Judging another Minesweeper by what it prints |
//! | [`notation`] | Moves as the commands that make them |
//! | [`random`] | Seeded random numbers that never change |
//!
//! ```
//! use mineline::mines::{Action, First, Game, Level, Move, Rules, State, Win};
//! use mineline::{Cell, coach, deal::deal};
//!
//! let no_guess = Rules::new(First::Opening, Win::Open, true)?;
//! let setup = Level::Expert.setup().with_rules(no_guess);
//! let first = Cell::new(4, 4);
//! let mut game = Game::new(setup);
//! game.lay(deal(setup, 1, first)?)?;
//! game.play(Move::At(Action::Open, first))?;
//! coach::auto(&mut game);
//! assert_eq!(game.state(), State::Won);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The `mineline` program, its benchmark and its learner use only what is documented here. It keeps
//! working in later releases, unless the changelog gives an upgrade step.
#![deny(missing_docs)]

#[macro_use]
mod macros;

pub mod army;
pub mod check;
pub mod coach;
pub mod deal;
pub mod formats;
pub mod history;
pub mod mines;
pub mod notation;
pub mod par;
pub mod random;
pub mod solver;

mod bits;
mod grid;

pub use grid::{Cell, Size, SizeError};
pub use notation::ParseMoveError;
pub use par::par;
