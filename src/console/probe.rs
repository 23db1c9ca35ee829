//! Finds out what the terminal can do.

use super::view::Screen;
use std::io::{self, IsTerminal};
use std::sync::OnceLock;

static IS_DUMB: OnceLock<bool> = OnceLock::new();

/// Call this once, before anything is printed.
pub fn probe_terminal() {
    IS_DUMB.get_or_init(|| lacks_escapes() || !io::stdout().is_terminal());
}

/// The terminal's size now.
pub fn screen() -> Screen {
    Screen::of_terminal(crossterm::terminal::size().ok())
}

/// Whether the output must have no escape sequences: it is a file, a pipe, or a terminal without them.
pub fn is_dumb_terminal() -> bool {
    IS_DUMB.get() == Some(&true)
}

/// Whether the terminal says that it understands no escape sequences. The line editor has the same list.
fn lacks_escapes() -> bool {
    // A Windows console understands them only once it is told to, which this call does. The line
    // editor tells it too, but only for as long as it is reading.
    #[cfg(windows)]
    if !crossterm::ansi_support::supports_ansi() || lacks_console() {
        return true;
    }
    let term = std::env::var_os("TERM").unwrap_or_default();
    ["dumb", "cons25", "emacs"].iter().any(|dumb| term.eq_ignore_ascii_case(dumb))
}

/// Whether the terminal is on Windows but is no console, like Git Bash without a pseudo-console.
/// The line editor cannot edit there.
pub fn lacks_console() -> bool {
    #[cfg(windows)]
    {
        use crossterm_winapi::{ConsoleMode, Handle};
        Handle::input_handle().and_then(|input| ConsoleMode::from(input).mode()).is_err()
    }
    #[cfg(not(windows))]
    false
}
