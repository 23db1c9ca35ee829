//! The program on a pseudo-terminal of 80 x 24.

use anyhow::Result;
use expectrl::session::OsSession;
use expectrl::{Expect, Session};
use std::path::Path;
use std::process::Command;
use std::time::Instant;

/// A session, and when its program was started.
pub struct Terminal(OsSession, pub Instant);

impl Terminal {
    /// Starts the program, and waits for its first prompt.
    pub fn start(program: &Path, home: &Path, options: &str) -> Result<Self> {
        let mut command = Command::new(program);
        command.args(options.split_whitespace()).env("MINELINE_HOME", home).env("TERM", "xterm");
        let mut session = Session::spawn(command)?;
        let started = Instant::now();
        session.set_expect_timeout(None);
        session.get_process_mut().set_window_size(80, 24)?;
        let mut terminal = Self(session, started);
        terminal.until_prompt()?;
        Ok(terminal)
    }

    /// The prompt turns bracketed paste on.
    fn until_prompt(&mut self) -> Result<String> {
        Ok(String::from_utf8_lossy(self.0.expect("\x1b[?2004h")?.before()).into_owned())
    }

    /// Types a line, and gives all that is printed before the next prompt.
    pub fn ask(&mut self, line: &str) -> Result<String> {
        self.0.send(format!("{line}\r"))?;
        self.until_prompt()
    }

    /// Presses keys, and waits until `text` is written.
    pub fn press(&mut self, keys: &str, text: &str) -> Result<()> {
        self.0.send(keys)?;
        self.0.expect(text)?;
        Ok(())
    }

    pub fn quit(mut self) -> Result<()> {
        self.0.send("quit\r")?;
        self.0.expect(expectrl::Eof)?;
        Ok(())
    }
}
