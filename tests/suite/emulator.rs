//! The program on an emulated terminal, whose screen can be read.

use crate::support::mineline;
use expectrl::process::unix::Signal;
use expectrl::session::OsSession;
use expectrl::{Expect, Session};
use nix::sys::termios::{LocalFlags, tcgetattr};
use std::process::Command;
use std::time::{Duration, Instant};
use tempfile::TempDir;

pub struct Emulator {
    session: OsSession,
    parser: vt100::Parser,
    /// Everything that the program has written.
    pub bytes: Vec<u8>,
    pub home: TempDir,
}

impl Emulator {
    /// Starts the program without colour, and waits for its prompt.
    pub fn start(options: &str) -> Self {
        Self::run(mineline(options), tempfile::tempdir().unwrap(), ("NO_COLOR", "1"))
    }

    pub fn run(mut command: Command, home: TempDir, (name, value): (&str, &str)) -> Self {
        command.env_clear().env("MINELINE_HOME", home.path()).current_dir(&home);
        command.envs([("TERM", "xterm"), ("PS1", "> sh "), (name, value)]);
        let session = Session::spawn(command).unwrap();
        let mut emulator =
            Self { session, parser: vt100::Parser::new(24, 80, 500), bytes: Vec::new(), home };
        emulator.resize(80, 24);
        emulator.wait("a prompt", |it| it.input().starts_with('>'));
        emulator
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub fn rows(&self) -> Vec<String> {
        let rows = self.screen().rows(0, self.screen().size().1);
        rows.map(|row| row.trim_end().to_owned()).collect()
    }

    /// The row that the cursor is on.
    pub fn input(&self) -> String {
        self.rows().swap_remove(self.screen().cursor_position().0.into())
    }

    pub fn has(&self, text: &str) -> bool {
        self.rows().iter().any(|row| row.contains(text))
    }

    /// The lines that have scrolled off the top.
    pub fn scrollback(&mut self) -> Vec<String> {
        self.parser.screen_mut().set_scrollback(usize::MAX);
        let top_row = |back| {
            self.parser.screen_mut().set_scrollback(back);
            self.parser.screen().rows(0, 80).next().unwrap()
        };
        let lines = (0..=500).rev().map(top_row).collect::<Vec<_>>();
        self.parser.screen_mut().set_scrollback(usize::MAX);
        let length = self.screen().scrollback();
        self.parser.screen_mut().set_scrollback(0);
        lines[500 - length..500].to_vec()
    }

    /// Reads until the screen is as `is_done` wants it.
    #[track_caller]
    pub fn wait(&mut self, what: &str, is_done: impl Fn(&Self) -> bool) {
        let (start, mut chunk) = (Instant::now(), [0; 1 << 14]);
        loop {
            match self.session.try_read(&mut chunk) {
                Ok(length @ 1..) => {
                    self.parser.process(&chunk[..length]);
                    self.bytes.extend(&chunk[..length]);
                }
                _ if is_done(self) => return,
                _ => std::thread::sleep(Duration::from_millis(1)),
            }
            assert!(
                start.elapsed().as_secs() < 30,
                "waiting for {what}:\n{}",
                self.rows().join("\n")
            );
        }
    }

    /// Presses keys, and waits until `text` is on the screen.
    #[track_caller]
    pub fn press(&mut self, keys: &str, text: &str) {
        self.session.send(keys).unwrap();
        self.wait(text, |it| it.has(text));
    }

    /// Types a line at the prompt, and waits for the next one.
    #[track_caller]
    pub fn enter(&mut self, line: &str) {
        let prompts =
            |it: &Self| it.bytes.windows(8).filter(|bytes| bytes == b"\x1b[?2004h").count();
        let before = prompts(self);
        self.session.send(format!("{line}\r")).unwrap();
        self.wait("the next prompt", |it| {
            prompts(it) > before && it.bytes.ends_with(b"\x1b[?2026l")
        });
    }

    pub fn resize(&mut self, width: u16, height: u16) {
        self.parser.screen_mut().set_size(height, width);
        self.session.get_process_mut().set_window_size(width, height).unwrap();
    }

    pub fn signal(&mut self, signal: Signal) {
        self.session.get_process_mut().kill(signal).unwrap();
    }

    /// Presses Ctrl-C, but only while the terminal makes a signal of it.
    pub fn interrupt_if_it_would_signal(&mut self) {
        if self.flags().contains(LocalFlags::ISIG) {
            drop(self.session.send("\x03"));
        }
    }

    pub fn has_ended(&self) -> bool {
        !self.session.get_process().is_alive().unwrap()
    }

    fn flags(&self) -> LocalFlags {
        tcgetattr(self.session.get_process().get_raw_handle().unwrap()).unwrap().local_flags
    }

    pub fn is_raw(&self) -> bool {
        !self.flags().contains(LocalFlags::ICANON)
    }
}
