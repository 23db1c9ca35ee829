//! The player's data: unfinished and finished games, records, progress, settings and typed lines.
//!
//! The store returns no I/O errors. It collects each failure as a [`StoreWarning`] for the shell to
//! show, and the game goes on. Nothing that the player made is ever removed to make room.
//!
//! Each module describes the format of its files. IDs in them are 16 hexadecimal digits.

mod archive;
mod backlog;
pub mod clock;
mod excerpt;
pub mod files;
mod folder;
mod format;
mod game_index;
mod game_list;
mod games;
mod journal;
mod lists;
mod past_game;
mod progress;
mod records;
mod stored_game;
pub mod streams;
mod studies;
#[cfg(test)]
mod tests;
pub mod tries;
mod try_ending;
mod unwritten;

pub use folder::{Store, StoreWarning};
pub use games::Unavailable;
pub use journal::Journal;
pub use past_game::PastGame;
pub use progress::{ArmyResult, ProgressEntry, ProgressLog};
pub use records::{BoardResults, GameResult, Record};
pub use stored_game::StoredGame;
pub use studies::{Tally, Totals};
pub use try_ending::{TryEnding, TryResult};
