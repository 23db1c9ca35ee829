//! The prompt: line editing, history and completion by rustyline.

use super::canvas::print;
use super::editing::{Hooks, LineState};
use super::key_state::KeyState;
use super::keys::{ESCAPE_WAIT_MILLIS, KeyHandler};
use super::terminal;
use super::terminal_ui::{PROMPT, SharedUi};
use crate::console::probe::lacks_console;
use crate::console::words::{Note, Refusal, printable};
use rustyline::error::ReadlineError;
use rustyline::history::MemHistory;
use rustyline::{ColorMode, CompletionType, Config, Editor, Event, EventHandler};
use std::io::{self, ErrorKind, IsTerminal, Write};

/// Runs until the player quits or turns the mouse on.
pub(super) fn run_prompt(shared: &SharedUi) -> anyhow::Result<()> {
    // rustyline calls the hooks only when colour is on, so it is forced. They decide for themselves
    // what to colour.
    let config =
        Config::builder().completion_type(CompletionType::List).color_mode(ColorMode::Forced);
    let config = config.keyseq_timeout(Some(ESCAPE_WAIT_MILLIS)).max_history_size(1000)?.build();
    let history = MemHistory::with_config(&config);
    let mut editor = Editor::with_history(config, history)?;
    editor
        .bind_sequence(Event::Any, EventHandler::Conditional(Box::new(KeyHandler(shared.clone()))));
    for line in &shared.lock().history {
        editor.add_history_entry(line)?;
    }
    loop {
        let mut ui = shared.lock();
        if ui.shell.has_quit() || ui.wants_mouse() {
            return Ok(ui.leave_still_screen()?);
        }
        ui.show_answer()?;
        let is_pasted = !ui.queued_lines.is_empty();
        if !is_pasted {
            ui.keys = KeyState::default();
            drop(ui);
            editor.set_helper(Some(Hooks {
                ui: shared.clone(),
                line_state: LineState::Starting.into(),
            }));
            let read = if io::stdout().is_terminal() {
                // Without a console the editor only reads the line, and shows no prompt for it.
                let prompt = if lacks_console() { print(PROMPT).map(|()| "")? } else { PROMPT };
                terminal::while_waiting(|| editor.readline(prompt))
            } else {
                read_line_for_log()
            };
            terminal::record_raw_mode(false);
            ui = shared.lock();
            match read {
                Ok(text) => ui.enqueue(&text),
                Err(ReadlineError::Interrupted) => {
                    ui.shell.drop_unfinished();
                    ui.show_note(Note::HowToQuit)
                }
                Err(ReadlineError::Io(error)) if error.kind() == ErrorKind::InvalidData => {
                    ui.set_answer(None, Err(Refusal::BadEncoding.into()))
                }
                Err(ReadlineError::Signal(_)) => {}
                Err(ReadlineError::Eof) => ui.quit(),
                Err(ReadlineError::Io(error)) => return Err(error.into()),
                Err(error) => return Err(error.into()),
            }
        }
        let Some(line) = ui.queued_lines.pop_front() else { continue };
        let shown = printable(&line);
        if (is_pasted || !ui.queued_lines.is_empty()) && ui.canvas.is_none() {
            print(&format!("{PROMPT}{shown}\n"))?;
        }
        ui.add_to_history(&line);
        editor.add_history_entry(shown)?;
        ui.run_line(&line, is_pasted);
    }
}

/// Reads a line while the output is a pipe or a file, which the editor would fill with escape
/// sequences. The prompt goes the same way as the answers, so that `tee` shows it after them, and
/// the line follows it there to complete the log.
fn read_line_for_log() -> rustyline::Result<String> {
    print(PROMPT)?;
    // No program shows what goes to a file.
    if std::fs::metadata("/dev/stdout").is_ok_and(|output| output.is_file()) {
        drop(write!(io::stderr(), "{PROMPT}"));
    }
    let mut line = String::new();
    let read = terminal::while_waiting(|| io::stdin().read_line(&mut line));
    let line = line.trim_end_matches(['\r', '\n']);
    print(&format!("{}\n", printable(line)))?;
    if read? == 0 { Err(ReadlineError::Eof) } else { Ok(line.to_owned()) }
}
