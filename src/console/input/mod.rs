//! Where lines come from: a script, the prompt, or the mouse screen.

mod completion;
mod mouse;
mod player;
mod prompt;
pub mod script;
mod terminal;

use super::reply::Reply;
use super::shell::Shell;
use player::Player;

/// Plays until the player quits or the terminal goes away. The game is stored either way.
pub fn play(shell: Shell, opening: Reply) -> anyhow::Result<()> {
    terminal::guard();
    let mut player = Player { shell, answer: Some(Ok(opening)), waiting: Default::default() };
    let mut outcome = Ok(());
    while outcome.is_ok() && !player.shell.has_quit() {
        let history = player.shell.store.iter_mut().flat_map(|store| store.history()).collect();
        outcome = match player.wants_mouse() {
            true => mouse::run(&mut player),
            false => prompt::run(&mut player, history),
        };
    }
    if !player.shell.has_quit() {
        player.quit();
    }
    outcome.and(player.print_answer().map_err(Into::into))
}
