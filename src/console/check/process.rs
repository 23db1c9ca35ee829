//! One run of the program, which never outlives its value.

use mineline::check::State;
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

pub(super) const SCREEN: PtySize =
    PtySize { rows: 160, cols: 200, pixel_width: 0, pixel_height: 0 };
/// The longest wait for output before the caller can look at anything else.
const TICK: Duration = Duration::from_millis(10);
const MAX_MEMORY_KIB: u64 = 1 << 20;

pub(super) struct Process {
    child: Box<dyn Child + Send + Sync>,
    input: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    is_killed: bool,
    /// Dropping it would hang up the terminal.
    _master: Box<dyn MasterPty + Send>,
}

impl Process {
    pub(super) fn spawn(command: &CommandBuilder) -> anyhow::Result<Self> {
        let pty = native_pty_system().openpty(SCREEN)?;
        let mut reader = pty.master.try_clone_reader()?;
        let input = pty.master.take_writer()?;
        let child = pty.slave.spawn_command(command.clone())?;
        // The channel is bounded, so a program that floods its output has to wait.
        let (sender, output) = mpsc::sync_channel(16);
        thread::spawn(move || {
            let mut buffer = [0; 16 << 10];
            while let Ok(length @ 1..) = reader.read(&mut buffer)
                && sender.send(buffer[..length].to_vec()).is_ok()
            {}
        });
        Ok(Self { child, input, output, is_killed: false, _master: pty.master })
    }

    /// A write fails only if the program has ended, which [`Self::status`] tells.
    pub(super) fn write(&mut self, text: &str) {
        drop(self.input.write_all(text.as_bytes()).and_then(|()| self.input.flush()));
    }

    /// Adds what the program has printed to `bytes`, and returns whether there was anything.
    pub(super) fn receive(&mut self, bytes: &mut Vec<u8>) -> bool {
        let first = match self.output.recv_timeout(TICK) {
            Ok(first) => first,
            Err(RecvTimeoutError::Timeout) => return false,
            Err(RecvTimeoutError::Disconnected) => {
                thread::sleep(TICK / 20);
                return false;
            }
        };
        // The Windows console asks where the cursor is, and waits for the answer.
        if first.windows(4).any(|bytes| bytes == b"\x1b[6n") {
            self.write("\x1b[1;1R");
        }
        bytes.extend(first);
        bytes.extend(self.output.try_iter().take(16).flatten());
        true
    }

    /// How the program ended, if it has.
    pub(super) fn status(&mut self) -> Option<State> {
        /// Windows reports a crash by a status from here on.
        const FIRST_EXCEPTION: u32 = 0xC000_0000;
        let status = self.child.try_wait().ok()??;
        Some(match status.exit_code() {
            _ if self.is_killed => State::Endless,
            _ if status.signal().is_some() => State::Crashed,
            FIRST_EXCEPTION..0xD000_0000 => State::Crashed,
            code => State::Exited(code),
        })
    }

    /// Whether the program has taken too much memory. Only Linux tells.
    pub(super) fn is_too_large(&self) -> bool {
        let kib = || {
            let status =
                std::fs::read_to_string(format!("/proc/{}/status", self.child.process_id()?));
            status.ok()?.split_once("VmRSS:")?.1.split_whitespace().next()?.parse::<u64>().ok()
        };
        kib().is_some_and(|kib| kib > MAX_MEMORY_KIB)
    }

    /// Ends the program and all that it has started, by a signal that cannot be ignored.
    pub(super) fn kill(&mut self) {
        if std::mem::replace(&mut self.is_killed, true) {
            return;
        }
        #[cfg(unix)]
        if let Some(id) = self.child.process_id() {
            use nix::{sys::signal, unistd::Pid};
            _ = signal::killpg(Pid::from_raw(id as i32), signal::SIGKILL);
        }
        // On Windows, the rest end when their console closes.
        #[cfg(windows)]
        drop(self.child.kill());
        drop(self.child.wait());
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}
