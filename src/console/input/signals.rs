//! Signals on Unix. The terminal is restored before a signal ends or suspends the program.

use super::terminal::{RedrawCause, hide_mouse_screen, modes, show_mouse_screen};
use super::terminal_ui::SharedUi;
use crate::console::interrupt;
use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::execute;
use nix::sys::termios::{SetArg, Termios, tcgetattr, tcsetattr};
use nix::unistd::{Pid, getpgrp, getsid};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
use signal_hook::low_level::emulate_default_handler;
use std::fs::File;
use std::io;
use std::os::fd::AsFd;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

struct Watcher {
    ui: SharedUi,
    /// A handle of its own, since the main thread may be holding the lock on stdout.
    out: File,
    /// The terminal's settings when the program started.
    original_mode: Termios,
    was_continued: Arc<AtomicBool>,
}

pub(super) fn watch(ui: SharedUi) -> io::Result<()> {
    let out = File::from(io::stdout().as_fd().try_clone_to_owned()?);
    let mut watcher =
        Watcher { ui, out, original_mode: tcgetattr(io::stdin())?, was_continued: Arc::default() };
    signal_hook::flag::register(SIGCONT, watcher.was_continued.clone())?;
    let watched = [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT];
    let mut signals = signal_hook::iterator::Signals::new(watched)?;
    let handle = move || signals.forever().for_each(|signal| watcher.handle(signal));
    std::thread::Builder::new().spawn(handle).map(drop)
}

/// Whether the program was started by a shell that can resume it after Ctrl-Z.
fn has_job_control() -> bool {
    getsid(None) != Ok(getpgrp())
}

/// Suspends the program. In raw mode Ctrl-Z is only a key, so the signal has to be sent here.
pub(super) fn suspend() {
    if has_job_control() {
        let _ = nix::sys::signal::kill(Pid::from_raw(0), nix::sys::signal::SIGTSTP);
    }
}

impl Watcher {
    fn handle(&mut self, signal: i32) {
        match signal {
            SIGCONT => self.take_terminal(),
            SIGTSTP => self.stop(),
            SIGINT if survives_interrupt() => {}
            _ => {
                self.give_terminal_back();
                drop(emulate_default_handler(signal));
            }
        }
    }

    fn stop(&mut self) {
        self.was_continued.store(false, Ordering::SeqCst);
        if !modes().has_mouse {
            if !has_job_control() {
                return;
            }
            // The line editor sends this signal itself, and then turns raw mode on again. Wait for
            // that, or it would undo the restoring below.
            std::thread::sleep(Duration::from_millis(50));
        }
        // The lock is held through the suspension, so that nothing reads the clock meanwhile. A
        // running command does not give the lock up, but it has read the clock at its start.
        let shared = self.ui.clone();
        let mut ui = (0..20).find_map(|_| {
            std::thread::sleep(Duration::from_millis(2));
            shared.try_lock()
        });
        if let Some(session) = ui.as_mut().and_then(|ui| ui.shell.session.as_mut()) {
            session.read_clock();
        }
        self.give_terminal_back();
        // If the user's shell had already taken the terminal back, restoring it has suspended the
        // program once. Do not suspend it a second time.
        if !self.was_continued.load(Ordering::SeqCst) {
            drop(emulate_default_handler(SIGTSTP));
        }
        modes().was_suspended = true;
        if let Some(ui) = &mut ui {
            ui.leave_out_suspension();
        }
    }

    fn give_terminal_back(&mut self) {
        let modes = modes();
        if modes.has_mouse {
            hide_mouse_screen(&mut self.out);
        } else if modes.raw.is_some() {
            drop(execute!(self.out, DisableBracketedPaste));
        }
        let _ = tcsetattr(&self.out, SetArg::TCSANOW, &self.original_mode);
    }

    fn take_terminal(&mut self) {
        let mut modes = modes();
        if let Some(raw) = &modes.raw {
            let _ = tcsetattr(&self.out, SetArg::TCSANOW, raw);
            if modes.has_mouse {
                drop(show_mouse_screen(&mut self.out));
            } else {
                drop(execute!(self.out, EnableBracketedPaste));
            }
        }
        modes.redraw_cause = Some(RedrawCause::Continued);
    }
}

/// Handles SIGINT, and returns whether the program goes on. The first one during a command asks
/// that command to stop, and a second ends the program.
fn survives_interrupt() -> bool {
    let mut modes = modes();
    match (modes.is_waiting, modes.has_mouse) {
        // The mouse screen gets Ctrl-C as a key, so there the signal was sent on purpose.
        (true, true) => false,
        (true, false) => {
            modes.redraw_cause = modes.raw.is_none().then_some(RedrawCause::Interrupted);
            true
        }
        (false, _) => interrupt::request(),
    }
}
