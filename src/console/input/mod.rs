//! Where lines come from: a script, the prompt, or the mouse screen.

mod buttons;
mod canvas;
mod completion;
mod cursor;
mod editing;
mod ending;
mod enter_guard;
mod event_loop;
mod key_state;
mod keys;
mod mouse;
mod prompt;
mod scene;
pub mod script;
mod script_lines;
mod sheet;
#[cfg(unix)]
mod signals;
mod terminal;
mod terminal_ui;
pub mod testing;
mod update;

pub use event_loop::play_at_terminal;
