//! Where lines come from: a script, the prompt, or the mouse screen.

mod canvas;
mod completion;
mod editing;
mod mouse;
mod player;
mod prompt;
mod scene;
pub mod script;
#[cfg(unix)]
mod signals;
mod terminal;
pub mod testing;
mod turns;

pub use turns::play;
