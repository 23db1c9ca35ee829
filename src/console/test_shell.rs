//! The program as a player meets it at the prompt, for tests that need a store but no terminal.

use super::options::Options;
use super::render::{self, Style};
use super::reply::{OutputMode, Reply};
use super::run::start_shell_with;
use super::shell::Shell;
use super::view::Screen;
use super::words::Lang;
use crate::store::Store;
use std::path::Path;

/// One run of the program on a scrolling screen of 80 x 24, without colour.
///
/// Dropping it without [`Self::quit`] leaves the data folder as a kill would. Time passes only by
/// [`crate::store::clock::advance`]. Several can share a folder if they take turns on one thread;
/// copies that write at the same moment need real processes.
pub struct TestShell {
    pub(super) shell: Shell,
    /// What was shown before the first prompt.
    pub greeting: String,
    /// The lines of earlier runs that the arrow keys would recall, the oldest first.
    pub recalled_lines: Vec<String>,
}

impl TestShell {
    /// Starts with these command-line options, and with the player's data in `home`.
    pub fn start(home: &Path, options: &str) -> Self {
        let command_line = format!("mineline --screen scroll --color never {options}");
        let options = Options::from_line(&command_line);
        let mode = OutputMode::Terminal(Screen { width: 80, height: 24 });
        let store = Store::at(home.to_owned());
        let (mut shell, opening) =
            start_shell_with(&options, mode, None, Some(store), Lang::En).unwrap();
        let recalled_lines = shell.store.get_mut().as_mut().unwrap().typed_lines();
        let greeting = text_of(&shell, &opening);
        Self { shell, greeting, recalled_lines }
    }

    /// Types a line, and gives the answer or the error as the screen would show it.
    pub fn ask(&mut self, line: &str) -> String {
        self.shell.store.get_mut().as_mut().unwrap().add_typed_line(line);
        match self.shell.answer(line) {
            Some(Ok(reply)) => text_of(&self.shell, &reply),
            Some(Err(problem)) => style(&self.shell, None).words(&problem.words),
            None => String::new(),
        }
    }

    /// Types the lines in turn, and joins their answers.
    pub fn ask_all(&mut self, lines: &[&str]) -> String {
        lines.iter().map(|line| self.ask(line)).collect()
    }

    pub fn quit(mut self) {
        self.ask("quit");
        assert!(self.shell.has_quit());
    }
}

fn style(shell: &Shell, reply: Option<&Reply>) -> Style {
    Style::new(shell.settings, shell.mode, shell.voice(reply))
}

/// A line that stopped part of the way has both an answer and an error.
fn text_of(shell: &Shell, reply: &Reply) -> String {
    let style = style(shell, Some(reply));
    let mut text = render::text(reply, style);
    if let Some(problem) = &reply.stopped {
        text += &style.words(&problem.words);
    }
    text
}
