//! What the prompt and the mouse screen share, as they hand play back and forth.

use super::terminal;
use crate::console::command::Command;
use crate::console::render::{self, Style};
use crate::console::reply::{Medium, Reply};
use crate::console::shell::Shell;
use crate::console::view::Screen;
use crate::console::words::{Problem, Refusal};
use mineline::formats::text::MOST_LINE_BYTES;
use std::collections::VecDeque;
use std::io::{self, Write};

pub(super) struct Player {
    pub(super) shell: Shell,
    /// The answer that has not been shown yet.
    pub(super) answer: Option<Result<Reply, Problem>>,
    /// Lines that were pasted or typed ahead.
    pub(super) waiting: VecDeque<String>,
}

impl Player {
    /// Whether the mouse screen is to be used. It is no use without a grid or escape sequences.
    pub(super) fn wants_mouse(&self) -> bool {
        let settings = self.shell.settings;
        settings.mouse && !settings.reader && !render::is_dumb_terminal() && !self.shell.has_quit()
    }

    /// How text is to look on the screen, whose size may have changed.
    pub(super) fn style(&mut self) -> Style {
        self.shell.medium = Medium::Terminal(Screen::of_terminal(crossterm::terminal::size().ok()));
        Style::new(self.shell.settings, self.shell.medium)
    }

    /// A paste arrives as one text with line ends in it.
    pub(super) fn enqueue(&mut self, text: &str) {
        let lines = text.split(['\r', '\n']).filter(|line| !line.is_empty() || text.is_empty());
        self.waiting.extend(lines.map(str::to_owned));
    }

    pub(super) fn run_line(&mut self, line: &str) {
        terminal::forget_interrupts();
        self.style();
        self.answer = if line.len() > MOST_LINE_BYTES {
            Some(Err(Refusal::LineTooLong.into()))
        } else {
            self.shell.answer(line)
        };
    }

    /// Keeps a typed line for later runs.
    pub(super) fn remember(&mut self, line: &str) {
        if let Some(store) = self.shell.store.as_mut().filter(|_| line.len() <= MOST_LINE_BYTES) {
            store.add_to_history(line);
        }
    }

    pub(super) fn quit(&mut self) {
        self.answer = Some(self.shell.run(Command::Quit));
    }

    /// Prints the answer, if there is one, below what the terminal shows already.
    pub(super) fn print_answer(&mut self) -> io::Result<()> {
        let style = self.style();
        let text = match self.answer.take() {
            Some(Ok(reply)) => render::text(&reply, style),
            Some(Err(problem)) => style.words(&problem.words),
            None => return Ok(()),
        };
        let mut out = io::stdout().lock();
        out.write_all(text.as_bytes()).and_then(|()| out.flush())
    }
}
