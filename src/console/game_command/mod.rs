//! The commands that a game carries out, as plain data.

mod army;
mod common;
mod mines;
mod scope;

pub use army::ArmyCommand;
pub use common::{Expectation, GameCommand, OwnCommand, Seek};
pub use mines::{Clause, CodeForm, MinesCommand, Region, Slip, Target};
pub use scope::Scope;
