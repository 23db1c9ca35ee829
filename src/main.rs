//! The `mineline` program: its options and its exit status. The rest is in these folders.
//!
//! | In `src` | Job |
//! | --- | --- |
//! | `console/input/` | Lines, keys and clicks come in: the prompt, the mouse screen and scripts |
//! | `console/shell/` | Checks and applies lines. `OnShow` says what the player has in front of them |
//! | `console/session/` | The current game with its clock. `Current` is Minesweeper, army chess or a position |
//! | `console/mines/`, `console/army/`, `console/game/` | Each game at the console, and what both use |
//! | `console/learn/`, `console/daily/` | Lessons and drills; the daily board |
//! | `console/check/` | Running that other program, and the report on it |
//! | `console/reply.rs`, `console/render/` | An answer as data; as text or JSON |
//! | `console/words/` | Shared messages. Each is declared in both languages, or it does not compile |
//! | `save/`, `store/` | The format of a saved game; the player's data |

mod console;
mod save;
mod store;

use std::io::Write;
use std::process::ExitCode;

fn main() -> ExitCode {
    // A write past the limit on file size is then an error to report, like one to a full disk.
    #[cfg(unix)]
    drop(signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Default::default()));

    match console::run_program(&console::Options::read()) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::from(1),
        Err(error) => {
            drop(writeln!(std::io::stderr(), "mineline: {error:#}"));
            ExitCode::from(2)
        }
    }
}
