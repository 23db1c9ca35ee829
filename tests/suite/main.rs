//! All integration tests, in one program so that they are linked once.
//!
//! For example, `rules.rs` and `solver.rs` compare with brute force, `prompt.rs` and `mouse.rs` drive
//! the program on an emulated terminal, `imports.rs` refuses import cycles, and `docs.rs` runs the
//! manual's transcripts.

mod army;
mod blocks;
mod brute_force;
mod chains;
#[cfg(unix)]
mod check;
mod chinese;
mod classic;
mod cli;
#[cfg(unix)]
mod daily;
#[cfg(unix)]
mod docs;
#[cfg(unix)]
mod emulator;
#[cfg(unix)]
mod endings;
mod fair;
mod formats;
mod grades;
mod grids;
mod guess_coach;
mod imports;
mod json;
mod keys;
mod learning;
mod library;
mod links;
#[cfg(unix)]
mod mouse;
mod no_guess;
mod par;
mod par_replies;
mod play_on;
#[cfg(unix)]
mod prompt;
mod reader;
mod round_trip;
mod rules;
mod rulings;
#[cfg(unix)]
mod screen;
mod scripts;
#[cfg(unix)]
mod signals;
mod solver;
#[cfg(unix)]
mod still;
#[cfg(unix)]
mod store;
#[cfg(unix)]
mod styles;
mod support;
mod testing;
mod understanding;
#[cfg(unix)]
mod unix;
mod wrong_flags;
