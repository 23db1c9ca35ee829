//! What is said about Minesweeper.

mod chain;
mod coach;
mod facts;
mod guides;
mod notes;
mod problems;
mod proof;

pub use coach::CoachNote;
pub use guides::{GUIDES, POSITION_BASICS, basics};
pub use notes::{BEST_USAGE, CUSTOM_USAGE, MinesNote, SetupName, SetupWords, Word};
pub use problems::MinesRefusal;
pub use proof::{Numbered, ProofLine};
