//! Saves, and the journals of unfinished games. Both are text: how the game started, and then
//! what happened to it.
//!
//! ```text
//! mineline save 3
//! mines 3 6 3
//! rules opening open ordinary
//! seed 1
//! layout 1 1
//! ...*..
//! ......
//! .*..*.
//! 0.000 open 1 1
//! 0.000 flag 1 6, flag 3 6
//! 0.000 undo
//! 0.000 assisted
//! 0.000 clock
//! end CHECKSUM
//! ```
//!
//! The first line gives the kind of file and its version. Earlier versions only lack some of the
//! words below, so one reader serves them all.
//!
//! # The start
//!
//! Minesweeper has these lines:
//!
//! - `mines ROWS COLS MINES`
//! - `rules FIRST WIN ordinary|no-guess [grade-N] [auto-chord] [fair|cruel]`
//! - `seed N|daily-N|daily-expert-N|none`
//! - Once the mines are laid, `layout [ROW COL]` and the rows. The cell is the one that the mines
//!   were laid around. `*` is a mine, `.` is safe, and `o` is safe and open from the start.
//!
//! Army chess has `army SIDE two` or `army SIDE LEVEL PLAYERS-SIDE`, then `seed N|none`, and then
//! the six rows of a deal file.
//!
//! # The events
//!
//! Each later line is the game's clock in seconds, and then one of these:
//!
//! | Event | Meaning |
//! | --- | --- |
//! | Moves, separated by commas | One step for `undo`. `auto:` before them says that the coach or the computer chose them |
//! | `shift ROW COL ROW COL`, as one of those moves | The rule `guesses` moved a mine from the first cell to the second. `layout` shows the mines before any shift |
//! | `undo`, `redo` | The command of that name |
//! | `assisted`, `interrupted`, `recorded` | The game got this [`Tag`] |
//! | `idle N` | N clicks since the last restart changed nothing. They count against efficiency |
//! | `saved CHECKSUM` | Only in a journal: the game wrote that save or was loaded from it, and so may replace it |
//! | `clock` | Nothing but the time changed |
//!
//! Loading plays the moves again under the rules. An undone move is checked when it is redone.
//!
//! # The end
//!
//! A save is written whole. Its last line is `end` and, in hex, the 32-bit FNV-1a of every word
//! before it, each with one space after it. So an editor may change the spacing and the line
//! ends, but a save that is cut short or edited is refused.
//!
//! A journal grows a line at a time, so it has no such line. It starts with `mineline journal`,
//! which keeps a save that was cut short from passing for one.

mod any_history;
pub mod army;
mod events;
mod file_type;
mod metadata;
pub mod mines;
mod reader;
pub mod setup;
mod summary;
#[cfg(test)]
mod tests;
mod writer;

pub use any_history::{AnyHistory, StepText};
pub use metadata::{DailySeed, Metadata, Origin, Tag};
pub use reader::Save;
pub use summary::{Stage, Summary};
pub use writer::{Header, tag_line, write, write_journal, write_unsaved};
