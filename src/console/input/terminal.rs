//! Leaves the terminal as it was found, however the program ends.

use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};
use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};

static MOUSE_IS_ON: AtomicBool = AtomicBool::new(false);
static WAS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// The alternate screen, in raw mode and reporting clicks, until this is dropped.
pub(super) struct MouseScreen(());

impl MouseScreen {
    pub(super) fn enter() -> io::Result<Self> {
        MOUSE_IS_ON.store(true, Ordering::SeqCst);
        let screen = Self(());
        terminal::enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture)?;
        // Older Windows consoles refuse this, and a paste then arrives as keys.
        drop(execute!(io::stdout(), EnableBracketedPaste));
        Ok(screen)
    }

    /// Stops the reports, so that what is still queued can be read to its end.
    pub(super) fn stop_reports(&self) -> io::Result<()> {
        execute!(io::stdout(), DisableMouseCapture)
    }
}

impl Drop for MouseScreen {
    fn drop(&mut self) {
        leave_mouse_screen(&mut io::stdout());
    }
}

fn leave_mouse_screen(out: &mut impl Write) {
    if MOUSE_IS_ON.swap(false, Ordering::SeqCst) {
        drop(execute!(out, DisableMouseCapture, LeaveAlternateScreen, cursor::Show));
        drop(execute!(out, DisableBracketedPaste));
        drop(terminal::disable_raw_mode());
    }
}

/// Restores the terminal before a panic's message is printed, and before a signal ends the program.
pub(super) fn guard() {
    let print_panic = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        leave_mouse_screen(&mut io::stdout());
        print_panic(panic);
    }));
    // Without this the game still plays; only a kill would leave the terminal raw.
    #[cfg(unix)]
    drop(watch_signals());
}

/// A Ctrl-C that falls between two prompts is passed over. Only a second one during the same
/// command ends the program.
pub(super) fn forget_interrupts() {
    WAS_INTERRUPTED.store(false, Ordering::SeqCst);
}

#[cfg(unix)]
fn watch_signals() -> io::Result<()> {
    use nix::sys::termios::{SetArg, tcgetattr, tcsetattr};
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
    use std::os::fd::AsFd;

    let found = tcgetattr(io::stdin())?;
    // A handle of its own, since the main thread may be holding the lock on stdout.
    let mut out = std::fs::File::from(io::stdout().as_fd().try_clone_to_owned()?);
    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGTERM])?;
    std::thread::Builder::new().spawn(move || {
        for signal in signals.forever() {
            // The mouse screen gets Ctrl-C as a key, so there the signal was sent on purpose.
            let may_pass = signal == SIGINT && !MOUSE_IS_ON.load(Ordering::SeqCst);
            if may_pass && !WAS_INTERRUPTED.swap(true, Ordering::SeqCst) {
                continue;
            }
            leave_mouse_screen(&mut out);
            drop(execute!(out, DisableBracketedPaste));
            let _ = tcsetattr(&out, SetArg::TCSANOW, &found);
            drop(signal_hook::low_level::emulate_default_handler(signal));
        }
    })?;
    Ok(())
}

#[cfg(all(test, unix))]
mod tests {
    use expectrl::{Eof, Expect, Session};
    use std::process::Command;

    /// The test runs itself again on a pseudo-terminal, and panics there.
    #[test]
    fn a_panic_leaves_the_mouse_screen_before_its_message() {
        if std::env::var_os("MINELINE_TEST_PANICS").is_some() {
            super::guard();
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
