//! Play at a terminal, which the prompt and the mouse screen hand back and forth.

use super::{mouse, prompt, terminal};
use crate::console::command::Command;
use crate::console::render::{self, Screen, Style};
use crate::console::reply::Reply;
use crate::console::session::Session;
use crate::console::words::Problem;
use mineline::formats::text::MOST_LINE_BYTES;
use std::collections::VecDeque;
use std::io::{self, Write};

/// What the two inputs share.
pub(super) struct Player {
    pub(super) session: Session,
    /// The answer that has not been shown yet.
    pub(super) answer: Option<Result<Reply, Problem>>,
    /// Lines that were pasted or typed ahead.
    pub(super) waiting: VecDeque<String>,
}

impl Player {
    /// Whether the mouse screen is to be used. It is no use without a grid or escape sequences.
    pub(super) fn wants_mouse(&self) -> bool {
        let settings = self.session.settings;
        settings.mouse
            && !settings.reader
            && !render::is_dumb_terminal()
            && !self.session.has_quit()
    }

    /// A paste arrives as one text with line ends in it.
    pub(super) fn enqueue(&mut self, text: &str) {
        let lines = text.split(['\r', '\n']).filter(|line| !line.is_empty() || text.is_empty());
        self.waiting.extend(lines.map(str::to_owned));
    }

    pub(super) fn run_line(&mut self, line: &str) {
        terminal::forget_interrupts();
        self.answer = if line.len() > MOST_LINE_BYTES {
            Some(Err(Problem::LineTooLong))
        } else {
            self.session.answer(line)
        };
    }

    /// Keeps a typed line for later runs.
    pub(super) fn remember(&mut self, line: &str) {
        if let Some(store) = self.session.store().filter(|_| line.len() <= MOST_LINE_BYTES) {
            store.add_to_history(line);
        }
    }

    pub(super) fn quit(&mut self) {
        self.answer = Some(self.session.run(Command::Quit));
    }

    /// Prints the answer, if there is one, below what the terminal shows already.
    pub(super) fn print_answer(&mut self, screen: Screen) -> io::Result<()> {
        let style = Style::for_terminal(self.session.settings, screen);
        let text = match self.answer.take() {
            Some(Ok(reply)) => render::text(&reply, self.session.sitting(), style),
            Some(Err(problem)) => style.words(&problem),
            None => return Ok(()),
        };
        let mut out = io::stdout().lock();
        out.write_all(text.as_bytes()).and_then(|()| out.flush())
    }
}

/// Plays until the player quits or the terminal goes away. The game is stored either way.
pub fn play(session: Session, opening: Reply) -> anyhow::Result<()> {
    terminal::guard();
    let mut player = Player { session, answer: Some(Ok(opening)), waiting: VecDeque::new() };
    let mut outcome = Ok(());
    while outcome.is_ok() && !player.session.has_quit() {
        outcome =
            if player.wants_mouse() { mouse::run(&mut player) } else { prompt::run(&mut player) };
    }
    if !player.session.has_quit() {
        player.quit();
    }
    outcome.and(player.print_answer(Screen::of_terminal(None)).map_err(Into::into))
}
