//! The prompt: line editing, history and completion by rustyline.

use super::canvas::print;
use super::editing::{Hooks, Progress};
use super::terminal;
use super::terminal_ui::{PROMPT, Shared};
use crate::console::words::{Note, Refusal, printable};
use rustyline::error::ReadlineError;
use rustyline::history::MemHistory;
use rustyline::{ColorMode, CompletionType, Config, Editor};
use std::io::ErrorKind;

/// Runs until the player quits or turns the mouse on.
pub(super) fn run(shared: &Shared) -> anyhow::Result<()> {
    // The hooks decide for themselves what to colour, and are not called unless the editor may.
    let config =
        Config::builder().completion_type(CompletionType::List).color_mode(ColorMode::Forced);
    let config = config.max_history_size(1000)?.build();
    let history = MemHistory::with_config(&config);
    let mut editor = Editor::with_history(config, history)?;
    for line in &shared.lock().history {
        editor.add_history_entry(line)?;
    }
    loop {
        let mut player = shared.lock();
        if player.shell.has_quit() || player.wants_mouse() {
            return Ok(player.leave_board()?);
        }
        player.present()?;
        let is_pasted = !player.waiting.is_empty();
        if !is_pasted {
            drop(player);
            editor.set_helper(Some(Hooks {
                player: shared.clone(),
                progress: Progress::Starting.into(),
            }));
            let read = terminal::waiting(|| editor.readline(PROMPT));
            terminal::note_raw(false);
            player = shared.lock();
            match read {
                Ok(text) => player.enqueue(&text),
                Err(ReadlineError::Interrupted) => player.tell(Note::HowToQuit),
                Err(ReadlineError::Io(error)) if error.kind() == ErrorKind::InvalidData => {
                    player.take_answer(None, Err(Refusal::BadEncoding.into()))
                }
                Err(ReadlineError::Signal(_)) => {}
                Err(ReadlineError::Eof) => player.quit(),
                Err(error) => return Err(error.into()),
            }
        }
        let Some(line) = player.waiting.pop_front() else { continue };
        let shown = printable(&line);
        if (is_pasted || !player.waiting.is_empty()) && player.canvas.is_none() {
            print(&format!("{PROMPT}{shown}\n"))?;
        }
        player.remember(&line);
        editor.add_history_entry(shown)?;
        player.run_line(&line, is_pasted);
    }
}
