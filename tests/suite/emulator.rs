//! The program on a pseudo-terminal, with an emulated screen.
//!
//! A test can read the screen as a player sees it (`rows`, `has`, `press`, `enter`), or the output
//! in the order in which it came (`until`, `ask`), which suits a screen that scrolls.

use crate::support::mineline;
use expectrl::process::unix::{Signal, WaitStatus};
use expectrl::session::OsSession;
use expectrl::{Expect, Session};
use nix::sys::termios::{LocalFlags, tcgetattr};
use std::io::ErrorKind;
use std::process::Command;
use std::sync::Arc;
use std::time::{Duration, Instant};
use tempfile::TempDir;

/// The line editor turns bracketed paste on when it starts to read a line, and off when it has one.
const PROMPT_BEGINS: &str = "\x1b[?2004h";
const PROMPT_ENDS: &str = "\x1b[?2004l";
const DRAWING_ENDS: &str = "\x1b[?2026l";
/// The cursor is put back after the clock's row is drawn.
const TICK_ENDS: &str = "\x1b8";

/// Only a test that is failing waits this long.
const TIMEOUT: Duration = Duration::from_secs(30);

/// What one attempt to read the program's output found.
#[derive(PartialEq)]
enum Output {
    More,
    NothingYet,
    Ended,
}

pub struct Emulator {
    session: OsSession,
    parser: vt100::Parser,
    /// Everything that the program has written.
    pub bytes: Vec<u8>,
    /// How many of the bytes `until` has returned.
    consumed: usize,
    /// The data folder, which is also the working folder.
    pub home: Arc<TempDir>,
}

impl Emulator {
    /// Starts the program without colour, and waits for its prompt.
    pub fn start(options: &str) -> Self {
        Self::run(mineline(options), tempfile::tempdir().unwrap(), &[])
    }

    /// Starts the program on a screen that scrolls, with a data folder that other runs may share.
    pub fn scrolling(home: &Arc<TempDir>, options: &str) -> Self {
        let command = mineline(&format!("--screen scroll {options}"));
        let mut emulator = Self::run(command, home.clone(), &[]);
        emulator.until_prompt();
        emulator
    }

    /// Runs any command that shows a prompt. `environment` adds to the defaults, or overrides them.
    pub fn run(
        mut command: Command,
        home: impl Into<Arc<TempDir>>,
        environment: &[(&str, &str)],
    ) -> Self {
        let home = home.into();
        command.env_clear().env("MINELINE_HOME", home.path()).current_dir(home.path());
        command.envs([("TERM", "xterm"), ("PS1", "> sh "), ("NO_COLOR", "1")]);
        command.envs(environment.iter().copied());
        let session = Session::spawn(command).unwrap();
        let parser = vt100::Parser::new(24, 80, 500);
        let mut emulator = Self { session, parser, bytes: Vec::new(), consumed: 0, home };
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

    /// Reads once, and fails the test if it has been waiting for `what` too long since `start`.
    #[track_caller]
    fn read(&mut self, what: &str, start: Instant) -> Output {
        assert!(start.elapsed() < TIMEOUT, "waiting for {what:?}:\n{}", self.rows().join("\n"));
        let mut chunk = [0; 1 << 14];
        match self.session.try_read(&mut chunk) {
            Ok(length @ 1..) => {
                self.parser.process(&chunk[..length]);
                self.bytes.extend(&chunk[..length]);
                Output::More
            }
            Err(error) if error.kind() == ErrorKind::WouldBlock => Output::NothingYet,
            _ => Output::Ended,
        }
    }

    /// Reads until the output pauses with the screen as `is_done` wants it.
    #[track_caller]
    pub fn wait(&mut self, what: &str, is_done: impl Fn(&Self) -> bool) {
        let start = Instant::now();
        loop {
            if self.read(what, start) != Output::More {
                if is_done(self) {
                    return;
                }
                let_the_program_run();
            }
        }
    }

    /// Presses keys, and waits for nothing.
    pub fn send(&mut self, keys: impl AsRef<[u8]>) {
        self.session.send(keys.as_ref()).unwrap();
    }

    /// Presses keys, and waits until `text` is on the screen.
    #[track_caller]
    pub fn press(&mut self, keys: &str, text: &str) {
        self.send(keys);
        self.wait(text, |it| it.has(text));
    }

    /// Types a line at the prompt, and waits until the next one is drawn.
    #[track_caller]
    pub fn enter(&mut self, line: &str) {
        let before = self.bytes.len();
        self.send(format!("{line}\r"));
        self.wait("the next prompt", |it| {
            let Some(start) = find(&it.bytes[before..], PROMPT_BEGINS) else { return false };
            // The clock may tick after the prompt is drawn.
            let prompt = &it.bytes[before + start..];
            find(prompt, DRAWING_ENDS).is_some()
                && [DRAWING_ENDS, TICK_ENDS].iter().any(|end| prompt.ends_with(end.as_bytes()))
        });
    }

    /// The output since the last call, up to and including `text`, without carriage returns.
    #[track_caller]
    pub fn until(&mut self, text: &str) -> String {
        let start = Instant::now();
        loop {
            let unread = &self.bytes[self.consumed..];
            if let Some(place) = find(unread, text) {
                self.consumed += place + text.len();
                return String::from_utf8_lossy(&unread[..place]).replace('\r', "") + text;
            }
            if self.read(text, start) != Output::More {
                let_the_program_run();
            }
        }
    }

    /// The output before the next prompt, at which the terminal is in raw mode.
    #[track_caller]
    pub fn until_prompt(&mut self) -> String {
        self.until(PROMPT_BEGINS).replace(PROMPT_BEGINS, "")
    }

    /// Types a line at the prompt, and gives its answer.
    #[track_caller]
    pub fn ask(&mut self, line: &str) -> String {
        self.send(format!("{line}\r"));
        self.until(PROMPT_ENDS);
        let answer = self.until_prompt();
        answer.split_once('\n').map_or(String::new(), |(_, answer)| answer.to_owned())
    }

    /// The rest of the output, and the exit status unless a signal ended the program.
    #[track_caller]
    pub fn until_end(&mut self) -> (String, Option<i32>) {
        let start = Instant::now();
        loop {
            match self.read("the end", start) {
                Output::More => {}
                Output::NothingYet => let_the_program_run(),
                Output::Ended => break,
            }
        }
        let rest = String::from_utf8_lossy(&self.bytes[self.consumed..]).into_owned();
        match self.session.get_process().wait().unwrap() {
            WaitStatus::Exited(_, status) => (rest, Some(status)),
            _ => (rest, None),
        }
    }

    pub fn resize(&mut self, width: u16, height: u16) {
        self.parser.screen_mut().set_size(height, width);
        self.session.get_process_mut().set_window_size(width, height).unwrap();
    }

    pub fn signal(&mut self, signal: Signal) {
        self.session.get_process_mut().kill(signal).unwrap();
    }

    /// Presses Ctrl-C again and again, but only while the terminal makes a signal of it.
    #[track_caller]
    pub fn interrupt_until_it_ends(&mut self) {
        let start = Instant::now();
        while !self.has_ended() {
            if self.read("the end", start) != Output::More {
                if self.flags().contains(LocalFlags::ISIG) {
                    drop(self.session.send("\x03"));
                }
                let_the_program_run();
            }
        }
        self.wait("the last of the output", |_| true);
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

    /// Whether the terminal edits lines and sends signals again, as a shell expects.
    pub fn is_restored(&self) -> bool {
        self.flags().contains(LocalFlags::ICANON | LocalFlags::ISIG)
    }
}

fn find(bytes: &[u8], text: &str) -> Option<usize> {
    bytes.windows(text.len()).position(|window| window == text.as_bytes())
}

/// The pause between two looks at the output. No test depends on its length.
fn let_the_program_run() {
    std::thread::sleep(Duration::from_millis(1));
}
