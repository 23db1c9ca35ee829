//! The program on a real pseudo-terminal.

use crate::support::mineline;
use expectrl::process::unix::{Signal, WaitStatus};
use expectrl::session::OsSession;
use expectrl::{Eof, Expect, Session};
use nix::sys::termios::{LocalFlags, tcgetattr};
use std::path::Path;
use std::time::Duration;

pub struct Terminal(OsSession);

impl Terminal {
    pub fn start(home: &Path, options: &str) -> Self {
        Self::start_with(home, options, &[])
    }

    pub fn start_with(home: &Path, options: &str, environment: &[(&str, &str)]) -> Self {
        let mut command = mineline(&format!("--screen scroll {options}"));
        command
            .env_clear()
            .env("MINELINE_HOME", home)
            .envs([("TERM", "xterm"), ("NO_COLOR", "1")])
            .envs(environment.to_vec());
        let mut session = Session::spawn(command).unwrap();
        session.set_expect_timeout(Some(Duration::from_secs(30)));
        session.get_process_mut().set_window_size(80, 24).unwrap();
        Self(session)
    }

    pub fn press(&mut self, keys: impl AsRef<[u8]>) {
        self.0.send(keys.as_ref()).unwrap();
    }

    /// What is printed up to and including `text`.
    #[track_caller]
    pub fn until(&mut self, text: &str) -> String {
        let found =
            self.0.expect(text).unwrap_or_else(|error| panic!("waiting for {text:?}: {error}"));
        String::from_utf8_lossy(found.before()).replace('\r', "") + text
    }

    /// What is printed before the next prompt, at which the terminal is in raw mode.
    #[track_caller]
    pub fn until_prompt(&mut self) -> String {
        const BRACKETED_PASTE_ON: &str = "\x1b[?2004h";
        self.until(BRACKETED_PASTE_ON).replace(BRACKETED_PASTE_ON, "")
    }

    /// Types a line at the prompt, and gives its answer.
    #[track_caller]
    pub fn ask(&mut self, line: &str) -> String {
        self.press(format!("{line}\r"));
        self.until("\x1b[?2004l");
        let answer = self.until_prompt();
        answer.split_once('\n').map_or(String::new(), |(_, answer)| answer.to_owned())
    }

    /// Starts the program and waits for its first prompt.
    pub fn at_prompt(home: &Path, options: &str) -> Self {
        let mut terminal = Self::start(home, options);
        terminal.until_prompt();
        terminal
    }

    pub fn resize(&mut self, width: u16, height: u16) {
        self.0.get_process_mut().set_window_size(width, height).unwrap();
    }

    pub fn signal(&mut self, signal: Signal) {
        self.0.get_process_mut().kill(signal).unwrap();
    }

    pub fn is_raw(&self) -> bool {
        let flags = tcgetattr(self.0.get_process().get_raw_handle().unwrap()).unwrap().local_flags;
        !flags.contains(LocalFlags::ICANON | LocalFlags::ISIG)
    }

    /// The rest of the output, and the exit status unless a signal ended the program.
    pub fn until_end(&mut self) -> (String, Option<i32>) {
        let rest = String::from_utf8_lossy(self.0.expect(Eof).unwrap().as_bytes()).into_owned();
        let status = self.0.get_process().wait().unwrap();
        (rest, if let WaitStatus::Exited(_, status) = status { Some(status) } else { None })
    }

    pub fn quit(mut self) {
        self.press("quit\r");
        assert_eq!(self.until_end().1, Some(0));
    }
}

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "no {part:?} in:\n{text}");
}
