//! All integration tests, in one program so that they are linked once.

mod army;
mod brute_force;
mod cli;
#[cfg(unix)]
mod docs;
mod formats;
mod imports;
mod json;
#[cfg(unix)]
mod mouse;
mod no_guess;
#[cfg(unix)]
mod prompt;
mod reader;
mod rules;
mod scripts;
mod solver;
#[cfg(unix)]
mod store;
mod support;
#[cfg(unix)]
mod terminal;
