//! What a full archive of finished games costs at the prompt.

use crate::measure::{median_of, program, timed};
use crate::terminal::Terminal;
use anyhow::{Result, ensure};
use std::fs;
use std::path::Path;

const RUNS: usize = 25;

pub fn run() -> Result<()> {
    let program = program()?;
    let start = |home: &Path| Terminal::start(&program, home, "--lang en");

    // Ten best times on each of five boards, and then 200 Expert games.
    let full = tempfile::tempdir()?;
    let mut terminal = start(full.path())?;
    for game in 0..50 {
        terminal.ask(&format!("new 2 {} 0", 2 + game % 5))?;
        terminal.ask("open 1 1")?;
    }
    for seed in 0..200 {
        terminal.ask(&format!("new expert seed {seed}"))?;
        terminal.ask("auto all")?;
    }
    let list = terminal.ask("games past")?;
    ensure!(list.contains("There are 250."), "{list}");
    terminal.quit()?;

    // The same results and settings, so that the archive is the only difference.
    let none = tempfile::tempdir()?;
    for entry in fs::read_dir(full.path())? {
        let entry = entry?;
        if entry.file_type()?.is_file() {
            fs::copy(entry.path(), none.path().join(entry.file_name()))?;
        }
    }

    let start_up = |home: &Path| {
        let terminal = start(home)?;
        let seconds = terminal.1.elapsed().as_secs_f64();
        terminal.quit().map(|()| seconds)
    };
    compare("start-up", none.path(), full.path(), start_up)?;
    // The move that ends a game comes last, as it starts an archive where there was none.
    for (what, before, line, expected) in [
        ("a move", &["new expert", "flag 1 1"][..], "flag 1 2", "Flags 2"),
        ("best", &[], "best", "Won 10 of 10"),
        ("best for one board", &[], "best 2 6 0", "2 x 6"),
        ("the move that ends a game", &["new 2 2 0", "flag 2 2"], "unflag 2 2 open 1 1", "You win"),
    ] {
        compare(what, none.path(), full.path(), |home| {
            if home == none.path() {
                drop(fs::remove_dir_all(home.join("past")));
            }
            drop(fs::remove_dir_all(home.join("games")));
            let mut terminal = start(home)?;
            for line in before {
                terminal.ask(line)?;
            }
            let (answer, seconds) = timed(|| terminal.ask(line));
            let answer = answer?;
            ensure!(answer.contains(expected), "{answer}");
            terminal.quit().map(|()| seconds)
        })?;
    }
    Ok(())
}

fn compare(
    what: &str,
    none: &Path,
    full: &Path,
    seconds: impl Fn(&Path) -> Result<f64>,
) -> Result<()> {
    let without = 1e3 * median_of(RUNS, || seconds(none))?;
    let with = 1e3 * median_of(RUNS, || seconds(full))?;
    println!(
        "{what}: {without:.2} ms with no finished game, {with:.2} ms with 250: {:.2}x",
        with / without
    );
    Ok(())
}
