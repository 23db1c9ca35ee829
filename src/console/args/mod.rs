//! What the rest of a line is read with, after its command.

mod cells;
mod chinese;
mod words;

pub use words::{Args, folded, nearest, once, path};
