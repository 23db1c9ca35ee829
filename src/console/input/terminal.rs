//! The terminal's modes. They are restored however the program ends or is suspended.

use crate::console::busy_line;
use crate::console::settings::Settings;
use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};
use std::io::{self, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// Why the screen has to be drawn again.
#[cfg_attr(not(unix), allow(dead_code, reason = "most come from signals"))]
pub(super) enum RedrawCause {
    /// Ctrl-C on a terminal that has no line editor.
    Interrupted,
    /// The program was suspended with Ctrl-Z, and has been resumed.
    Continued,
    /// An input line of several rows has been drawn over the screen.
    Overdrawn,
}

pub(super) struct Modes {
    pub(super) has_mouse: bool,
    /// Whether the program is waiting for the player, and not working on a line.
    pub(super) is_waiting: bool,
    /// Whether the program has been suspended, and the clock has yet to leave that time out.
    pub(super) was_suspended: bool,
    pub(super) redraw_cause: Option<RedrawCause>,
    /// The raw-mode settings to restore after a suspension, or `None` outside raw mode.
    #[cfg(unix)]
    pub(super) raw: Option<nix::sys::termios::Termios>,
}

pub(super) fn modes() -> MutexGuard<'static, Modes> {
    static MODES: Mutex<Modes> = Mutex::new(Modes {
        has_mouse: false,
        is_waiting: false,
        was_suspended: false,
        redraw_cause: None,
        #[cfg(unix)]
        raw: None,
    });
    MODES.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Makes Ctrl-C stop the running command, and a second one end the program. For Unix, see `signals`.
#[cfg(windows)]
pub(super) fn watch_interrupts() -> Result<(), ctrlc::Error> {
    ctrlc::set_handler(|| {
        if !is_waiting() && !crate::console::interrupt::request() {
            leave_mouse_screen();
            std::process::exit(130);
        }
    })
}

pub(super) fn is_waiting() -> bool {
    modes().is_waiting
}

pub(super) fn take_redraw_cause() -> Option<RedrawCause> {
    modes().redraw_cause.take()
}

/// Records whether the terminal is in raw mode, so that the mode can be restored after a
/// suspension.
pub(super) fn record_raw_mode(is_raw: bool) {
    #[cfg(unix)]
    {
        modes().raw = if is_raw { nix::sys::termios::tcgetattr(io::stdin()).ok() } else { None };
    }
    #[cfg(not(unix))]
    let _ = is_raw;
}

/// Runs `wait`, which blocks on a key. Meanwhile another thread may redraw the screen.
pub(super) fn while_waiting<T>(wait: impl FnOnce() -> T) -> T {
    modes().is_waiting = true;
    let result = wait();
    modes().is_waiting = false;
    result
}

/// Runs one command. Meanwhile Ctrl-C and Ctrl-Z are signals, on the mouse screen too.
pub(super) fn while_working<T>(settings: Settings, work: impl FnOnce() -> T) -> T {
    set_signal_keys(true);
    let result = busy_line::during(settings, work);
    set_signal_keys(false);
    result
}

/// Sets whether Ctrl-C and Ctrl-Z send signals in raw mode, or arrive as keys.
fn set_signal_keys(_are_on: bool) {
    #[cfg(unix)]
    if let Some(mut raw) = modes().raw.clone() {
        use nix::sys::termios::{LocalFlags, SetArg, tcsetattr};
        raw.local_flags.set(LocalFlags::ISIG, _are_on);
        let _ = tcsetattr(io::stdin(), SetArg::TCSANOW, &raw);
    }
}

/// The alternate screen, in raw mode and reporting clicks, until this is dropped.
pub(super) struct MouseScreen(());

impl MouseScreen {
    pub(super) fn enter() -> io::Result<Self> {
        modes().has_mouse = true;
        let screen = Self(());
        terminal::enable_raw_mode()?;
        record_raw_mode(true);
        show_mouse_screen(&mut io::stdout()).map(|()| screen)
    }

    /// Stops mouse reports, so that the queue of events can be read until it is empty.
    pub(super) fn stop_reports(&self) -> io::Result<()> {
        execute!(io::stdout(), DisableMouseCapture)
    }
}

impl Drop for MouseScreen {
    fn drop(&mut self) {
        leave_mouse_screen();
    }
}

pub(super) fn show_mouse_screen(out: &mut impl Write) -> io::Result<()> {
    execute!(out, EnterAlternateScreen, EnableMouseCapture)?;
    // Older Windows consoles refuse this, and a paste then arrives as keys.
    drop(execute!(out, EnableBracketedPaste));
    Ok(())
}

pub(super) fn hide_mouse_screen(out: &mut impl Write) {
    drop(execute!(out, DisableMouseCapture, LeaveAlternateScreen, cursor::Show));
    drop(execute!(out, DisableBracketedPaste));
}

fn leave_mouse_screen() {
    let had_mouse = std::mem::take(&mut modes().has_mouse);
    if had_mouse {
        record_raw_mode(false);
        hide_mouse_screen(&mut io::stdout());
        drop(terminal::disable_raw_mode());
    }
}

/// Makes a panic restore the terminal before its message is printed.
pub(super) fn restore_on_panic() {
    let print_panic = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        leave_mouse_screen();
        print_panic(panic);
    }));
}

#[cfg(all(test, unix))]
mod tests {
    use expectrl::{Eof, Expect, Session};
    use std::process::Command;

    /// The test runs itself again on a pseudo-terminal, and panics there.
    #[test]
    fn a_panic_leaves_the_mouse_screen_before_its_message() {
        if std::env::var_os("MINELINE_TEST_PANICS").is_some() {
            super::restore_on_panic();
            let _screen = super::MouseScreen::enter().unwrap();
            panic!("on purpose");
        }
        let mut command = Command::new(std::env::current_exe().unwrap());
        command
            .args(["a_panic_leaves_the_mouse_screen", "--nocapture"])
            .env("MINELINE_TEST_PANICS", "1");
        let output = Session::spawn(command).unwrap().expect(Eof).unwrap();
        let output = String::from_utf8_lossy(output.as_bytes());
        // The terminal turns a line end into CR LF only once it is out of raw mode.
        let places = ["\x1b[?1000h", "\x1b[?1000l", "\x1b[?1049l", "on purpose\r\n"]
            .map(|part| output.find(part));
        assert!(places[0].is_some() && places.is_sorted(), "{output:?}");
    }
}
