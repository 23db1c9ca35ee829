//! The front end. A line goes one way: input, shell, session, game, reply, renderer.

#[macro_use]
mod words;

mod args;
mod army;
mod best;
mod busy_line;
mod check;
mod daily;
mod files;
mod game;
mod input;
mod interrupt;
mod language;
mod learn;
mod locale;
mod mines;
mod options;
mod probe;
mod render;
mod reply;
mod results;
mod run;
mod session;
mod setting_table;
mod settings;
mod shell;
mod sources;
#[cfg(test)]
mod test_shell;
#[cfg(test)]
mod tests;
mod view;
mod weak_spots;

pub use options::Options;
pub use run::run_program;
#[cfg(test)]
pub use test_shell::TestShell;
