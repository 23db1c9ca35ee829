//! The player's data: unfinished and finished games, records, progress, settings and typed lines.
//!
//! The store returns no I/O errors. It collects each failure as a [`StoreWarning`] for the shell to
//! show, and the game goes on.

mod archive;
pub mod clock;
pub mod files;
mod folder;
mod games;
mod journal;
mod lists;
mod past_game;
mod progress;
mod records;
pub mod streams;
#[cfg(test)]
mod tests;
pub mod tries;
mod try_ending;

pub use folder::{Store, StoreWarning};
pub use games::{StoredGame, Unavailable};
pub use journal::Journal;
pub use past_game::PastGame;
pub use progress::{ArmyResult, ProgressEntry, ProgressLog};
pub use records::{BoardResults, GameResult, Record};
pub use try_ending::{TryEnding, TryResult};
