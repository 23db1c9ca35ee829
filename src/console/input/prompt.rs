//! The prompt: line editing, history and completion by rustyline.

use super::completion::Completion;
use super::interactive::Player;
use crate::console::render::Screen;
use crate::console::reply::Reply;
use crate::console::words::{Note, Problem, printable};
use rustyline::error::ReadlineError;
use rustyline::history::MemHistory;
use rustyline::{CompletionType, Config, Editor};
use std::io::{self, ErrorKind, Write};

const PROMPT: &str = "> ";

/// Runs until the player quits or turns the mouse on.
pub(super) fn run(player: &mut Player) -> anyhow::Result<()> {
    let config =
        Config::builder().completion_type(CompletionType::List).max_history_size(1000)?.build();
    let mut editor = Editor::with_history(config, MemHistory::new())?;
    editor.set_helper(Some(Completion));
    for line in player.session.store().map(|store| store.history()).unwrap_or_default() {
        editor.add_history_entry(line)?;
    }
    while !player.session.has_quit() && !player.wants_mouse() {
        player.print_answer(Screen::of_terminal(editor.dimensions()))?;
        let mut needs_echo = true;
        if player.waiting.is_empty() {
            match editor.readline(PROMPT) {
                Ok(text) => player.enqueue(&text),
                Err(ReadlineError::Interrupted) => {
                    player.answer = Some(Ok(Reply::saying(Note::HowToQuit)))
                }
                Err(ReadlineError::Io(error)) if error.kind() == ErrorKind::InvalidData => {
                    writeln!(io::stdout())?;
                    player.answer = Some(Err(Problem::BadEncoding));
                }
                Err(ReadlineError::Signal(_)) => {}
                Err(ReadlineError::Eof) => player.quit(),
                Err(error) => return Err(error.into()),
            }
            needs_echo = player.waiting.len() > 1;
        }
        let Some(line) = player.waiting.pop_front() else { continue };
        let shown = printable(&line);
        if needs_echo {
            writeln!(io::stdout(), "{PROMPT}{shown}")?;
        }
        player.remember(&line);
        editor.add_history_entry(shown)?;
        player.run_line(&line);
    }
    Ok(())
}
