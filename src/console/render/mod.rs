//! Turns replies into text or JSON. Nothing here knows a game.

mod board;
pub mod json;
pub mod links;
mod paint;
mod style;
mod text;
mod wrap;

pub use board::board;
pub use style::Style;
pub use text::{part_text, quiet_text, text};
pub use wrap::wrap;
