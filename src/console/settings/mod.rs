//! The settings: what they are, and how the player sees and changes them.

pub mod screen;
mod table;

pub use table::{Choices, Color, Setting, Settings};
