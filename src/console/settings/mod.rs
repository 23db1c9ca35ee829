//! The settings: what they are, and how the player sees and changes them.

pub mod screen;
mod setting;

pub use super::setting_table::{Color, DEFINITIONS, Definition, Settings};
pub use setting::Setting;
