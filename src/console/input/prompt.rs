//! The prompt: line editing, history and completion by rustyline.

use super::completion::Completion;
use super::player::Player;
use crate::console::words::{Note, Refusal, printable};
use rustyline::error::ReadlineError;
use rustyline::history::MemHistory;
use rustyline::{CompletionType, Config, Editor};
use std::io::{self, ErrorKind, Write};

const PROMPT: &str = "> ";

/// Runs until the player quits or turns the mouse on.
pub(super) fn run(player: &mut Player, history: Vec<String>) -> anyhow::Result<()> {
    let config =
        Config::builder().completion_type(CompletionType::List).max_history_size(1000)?.build();
    let mut editor = Editor::with_history(config, MemHistory::new())?;
    editor.set_helper(Some(Completion));
    for line in history {
        editor.add_history_entry(line)?;
    }
    while !player.shell.has_quit() && !player.wants_mouse() {
        player.print_answer()?;
        let mut needs_echo = true;
        if player.waiting.is_empty() {
            match editor.readline(PROMPT) {
                Ok(text) => player.enqueue(&text),
                Err(ReadlineError::Interrupted) => {
                    write!(io::stdout(), "{}", player.style().words(&Note::HowToQuit))?
                }
                Err(ReadlineError::Io(error)) if error.kind() == ErrorKind::InvalidData => {
                    writeln!(io::stdout())?;
                    player.answer = Some(Err(Refusal::BadEncoding.into()));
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
