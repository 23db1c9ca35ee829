//! The main loop at a terminal, which switches between the prompt and the mouse screen.

use super::terminal::{self, RedrawCause};
use super::terminal_ui::{SharedUi, TerminalUi};
use super::{mouse, prompt};
use crate::console::busy_line;
use crate::console::reply::Reply;
use crate::console::shell::Shell;
use std::io::{self, IsTerminal};
use std::time::Duration;

/// Plays until the player quits or the terminal goes away. The game is stored either way.
pub fn play_at_terminal(shell: Shell, opening: Reply) -> anyhow::Result<()> {
    terminal::restore_on_panic();
    let ui = SharedUi::new(TerminalUi::new(shell, opening));
    // A failure here is ignored: the game still plays, though a signal that ends it would leave the
    // terminal in raw mode.
    #[cfg(unix)]
    drop(super::signals::watch(ui.clone()));
    #[cfg(windows)]
    drop(terminal::watch_interrupts());
    let watched = ui.clone();
    drop(std::thread::Builder::new().spawn(move || watch_screen(&watched)));
    let mut outcome = Ok(());
    while outcome.is_ok() && !ui.lock().shell.has_quit() {
        let wants_mouse = ui.lock().wants_mouse();
        outcome = if wants_mouse { mouse::run_mouse_screen(&ui) } else { prompt::run_prompt(&ui) };
    }
    let mut ui = ui.lock();
    if !ui.shell.has_quit() {
        ui.quit();
    }
    outcome.and(ui.show_answer().map_err(Into::into))
}

/// Redraws the screen and its clock while the main thread waits for a key, and quits if the terminal closes. It
/// has to poll: the line editor does not report a resize, and the mouse screen's reader would go on
/// reading a closed terminal for ever.
fn watch_screen(ui: &SharedUi) {
    loop {
        std::thread::sleep(Duration::from_millis(50));
        busy_line::show(None);
        // The main thread holds the lock while it runs a command.
        let Some(mut ui) = ui.try_lock() else { continue };
        ui.leave_out_suspension();
        if !io::stdin().is_terminal() {
            ui.quit();
            std::process::exit(0);
        }
        if terminal::is_waiting() {
            drop(match terminal::take_redraw_cause() {
                Some(RedrawCause::Interrupted) => ui.prompt_again(),
                Some(RedrawCause::Continued) => ui.redraw(true),
                Some(RedrawCause::Overdrawn) => ui.redraw(false),
                None => ui.redraw_if_resized().and_then(|()| ui.tick()),
            });
        }
    }
}
