//! The front end. A line goes one way: input, command, shell, mid-end, reply, renderer.

#[macro_use]
mod words;
#[macro_use]
mod command;

mod args;
mod army;
mod files;
mod games;
mod input;
mod kind;
mod learn;
mod locale;
mod midend;
mod mines;
mod options;
mod progress;
mod render;
mod reply;
mod run;
mod settings;
mod shell;
mod sources;
mod view;

pub use options::Options;
pub use run::run;
