//! Play at a terminal, which the prompt and the mouse screen take turns at.

use super::terminal::{self, Upset};
use super::terminal_ui::{Player, Shared};
use super::{mouse, prompt};
use crate::console::busy_line;
use crate::console::reply::Reply;
use crate::console::shell::Shell;
use std::io::{self, IsTerminal};
use std::time::Duration;

/// Plays until the player quits or the terminal goes away. The game is stored either way.
pub fn play(shell: Shell, opening: Reply) -> anyhow::Result<()> {
    terminal::guard();
    // Without these the game still plays; only a kill would leave the terminal raw.
    #[cfg(unix)]
    drop(super::signals::watch());
    #[cfg(windows)]
    drop(terminal::watch_interrupts());
    let player = Shared::new(Player::new(shell, opening));
    let watched = player.clone();
    drop(std::thread::Builder::new().spawn(move || watch(&watched)));
    let mut outcome = Ok(());
    while outcome.is_ok() && !player.lock().shell.has_quit() {
        let wants_mouse = player.lock().wants_mouse();
        outcome = if wants_mouse { mouse::run(&player) } else { prompt::run(&player) };
    }
    let mut player = player.lock();
    if !player.shell.has_quit() {
        player.quit();
    }
    outcome.and(player.present().map_err(Into::into))
}

/// Looks after the screen while the main thread waits for a key. The line editor tells nobody of a
/// new size, and the mouse screen's reader would go on reading a closed terminal for ever.
fn watch(player: &Shared) {
    loop {
        std::thread::sleep(Duration::from_millis(50));
        busy_line::show(None);
        // The main thread holds the player while it works.
        let Some(mut player) = player.try_lock() else { continue };
        if !io::stdin().is_terminal() {
            player.quit();
            std::process::exit(0);
        }
        if terminal::is_waiting() {
            drop(match terminal::take_upset() {
                Some(Upset::Interrupted) => player.prompt_again(),
                Some(Upset::Continued) => player.redraw(true),
                Some(Upset::Overdrawn) => player.redraw(false),
                None => player.redraw_if_resized(),
            });
        }
    }
}
