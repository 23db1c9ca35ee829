//! Parses the arguments that follow a command's name.

mod cells;
mod chinese;
mod legend;
mod words;

pub use words::{Args, ParsePurpose, folded, is_blank, near_names, once, path};
