//! Minesweeper and flip army chess.
#![deny(missing_docs)]

#[macro_use]
mod macros;

pub mod army;
pub mod coach;
pub mod deal;
pub mod mines;
pub mod solver;

#[doc(hidden)]
pub mod history;
#[doc(hidden)]
pub mod random;

mod bits;
mod grid;

pub use grid::{Cell, Size, SizeError};
