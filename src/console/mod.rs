//! The front end. A line goes one way: input, command, shell, session, reply, renderer.

#[macro_use]
mod words;
#[macro_use]
mod command;

mod args;
mod army;
mod best;
mod busy_line;
mod files;
mod game;
mod game_command;
mod game_type;
mod input;
mod interrupt;
mod language;
mod learn;
mod locale;
mod mines;
mod options;
mod probe;
mod registry;
mod render;
mod reply;
mod run;
mod setting_table;
mod settings;
mod shell;
mod sources;
#[cfg(test)]
mod test_shell;
#[cfg(test)]
mod tests;
mod view;

pub use options::Options;
pub use run::run_program;
#[cfg(test)]
pub use test_shell::TestShell;
