//! Minesweeper.
#![deny(missing_docs)]

#[macro_use]
mod macros;

mod grid;
#[doc(hidden)]
pub mod history;
pub mod mines;
#[doc(hidden)]
pub mod random;

pub use grid::{Cell, Size, SizeError};
