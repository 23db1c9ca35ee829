//! The player's data: unfinished games, records, settings and the prompt's history.
//!
//! Nothing here fails the caller. What goes wrong is kept as a [`StoreWarning`] to be told, and the
//! game plays on.

pub mod clock;
pub mod files;
mod folder;
mod games;
mod lists;
mod progress;
mod records;
#[cfg(test)]
mod tests;

pub use folder::{Store, StoreWarning};
pub use games::{Journal, StoredGame, Unavailable};
pub use progress::{ProgressEntry, ProgressLog};
pub use records::{BoardResults, GameResult, Record};
