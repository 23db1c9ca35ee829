//! Where lines come from: a script, the prompt, or the mouse screen.

mod clicks;
mod completion;
mod interactive;
mod mouse;
mod prompt;
pub mod script;
mod terminal;

pub use interactive::play;
