//! The benchmark: `cargo run --release --example bench -- [PART] [ARGUMENT]`.
//!
//! Times are set beside a peer's, or beside a smaller case's, from the same run, since they vary
//! by half from one run to the next. Run nothing else meanwhile.
//!
//! Memory is the peak resident size. The peers are ms_toollib, and Mines from Simon Tatham's
//! puzzles (Debian's `sgt-puzzles`), which is skipped where it is not installed.

#[cfg(unix)]
mod archive;
mod army;
mod board;
mod coach;
mod endgames;
mod fair;
mod keys;
mod measure;
mod no_guess;
mod odds;
mod opponents;
mod par;
mod peer;
#[allow(dead_code, unused_imports, reason = "only a part of the program's module is timed")]
#[path = "../../src/save/mod.rs"]
mod save;
#[cfg(unix)]
mod screen;
#[cfg(unix)]
mod store;
#[cfg(unix)]
mod terminal;
mod trials;
mod wins;

use anyhow::{Context, Result, bail};
use std::path::Path;

const USAGE: &str = "\
usage: bench [PART]       without a part: board, history, odds, large, auto and no-guess
  board                   moves, floods, laying mines and a streamed script
  history                 storing, undoing and loading, and 3BV against ms_toollib
  store                   resuming a large game (Unix)
  archive                 start-up, a move and an ending with 21,000 stored games (Unix)
  screen                  a key's preview and a move's redraw (Unix)
  keys                    the keys that a model player needs for Expert
  coach                   the waits for graded boards, drills and review
  odds [FOLDER]           Expert odds against ms_toollib, on FOLDER's .mine files if given
  large                   odds on 100 x 100 against ms_toollib, and a position past the budget
  auto                    auto on large boards
  par                     how often par is exact, against ms_toollib's estimate, and on large boards
  no-guess                the generator against ms_toollib's and Simon Tatham's
  endgames [GAMES]        the share of Expert endgames that hint solves, by size; 10000 games by default
  wins [GAMES] [THREADS] [KIND]
                          win rates; 100000 games of each kind on all cores by default
  fair [GAMES] [THREADS]  the cost of rulings, and wins under fair and cruel; 100000 games by default
  army [GAMES]            army chess matches without the hard level; 200 games by default
  hard [GAMES]            the hard level against the normal one; 100 games by default";

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let argument = |place: usize| arguments.get(place).map(String::as_str);
    let number = |place: usize, default: usize| match argument(place) {
        Some(text) => text.parse().ok().filter(|&number| number > 0).context(USAGE),
        None => Ok(default),
    };
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    match argument(0) {
        None => [
            board::board,
            board::history,
            || odds::expert(None),
            odds::large,
            odds::auto,
            no_guess::run,
        ]
        .iter()
        .try_for_each(|part| part()),
        Some("board") => board::board(),
        Some("history") => board::history(),
        #[cfg(unix)]
        Some("store") => store::run(),
        #[cfg(unix)]
        Some("archive") => archive::run(),
        #[cfg(unix)]
        Some("screen") => screen::run(),
        Some("keys") => keys::run(),
        Some("coach") => coach::run(),
        Some("odds") => odds::expert(argument(1).map(Path::new)),
        Some("large") => odds::large(),
        Some("auto") => odds::auto(),
        Some("par") => par::run(),
        Some("no-guess") => no_guess::run(),
        Some("endgames") => endgames::run(number(1, 10_000)?),
        Some("wins") => wins::run(number(1, 100_000)?, number(2, cores)?, argument(3)),
        Some("fair") => fair::run(number(1, 100_000)?, number(2, cores)?),
        Some("army") => army::matches(number(1, 200)?, cores),
        Some("hard") => army::hard(number(1, 100)?, cores),
        Some(_) => bail!(USAGE),
    }
}
