//! What 20,000 finished and 1,000 unfinished games cost at the prompt.

use crate::measure::{median_of, program, timed};
use crate::terminal::Terminal;
use anyhow::{Context, Result, ensure};
use chrono::{Days, Local};
use std::fs;
use std::path::Path;

const RUNS: usize = 25;
/// The sample is 20 finished games and an unfinished one.
const COPIES: u64 = 1000;
const WIN: [&str; 2] = ["new 2 2 0", "open 1 1"];

pub fn run() -> Result<()> {
    let program = program()?;
    let start = |home: &Path| Terminal::start(&program, home, "--lang en");

    let sample = tempfile::tempdir()?;
    play_sample(start(sample.path())?)?;
    let full = tempfile::tempdir()?;
    multiply(sample.path(), full.path())?;
    // This also makes the caches, which a player's folder gains as it grows.
    let mut terminal = start(full.path())?;
    for (line, expected) in [("games past", "There are 20000."), ("games", "There are 1000.")] {
        let list = terminal.ask(line)?;
        ensure!(list.contains(expected), "{list}");
    }
    finish(terminal)?;
    start(full.path())?.quit()?;

    let none = tempfile::tempdir()?;
    compare("start-up", none.path(), full.path(), |home| {
        let terminal = start(home)?;
        let seconds = terminal.1.elapsed().as_secs_f64();
        terminal.quit().map(|()| seconds)
    })?;
    for (what, before, line, expected) in [
        ("a new game", &[][..], "new expert", "99 mines."),
        (
            "a new game in place of a begun one",
            &["new expert", "open 8 8"],
            "new expert",
            "99 mines.",
        ),
        ("the first move", &["new expert"], "flag 1 1", "Flags 1"),
        ("a move", &["new expert", "flag 1 1"], "flag 1 2", "Flags 2"),
        ("the move that ends a game", &["new 2 2 0", "flag 2 2"], "unflag 2 2 open 1 1", "You win"),
    ] {
        compare(what, none.path(), full.path(), |home| {
            if home == none.path() {
                for folder in ["games", "left", "past"] {
                    drop(fs::remove_dir_all(home.join(folder)));
                }
            }
            let mut terminal = start(home)?;
            for line in before {
                terminal.ask(line)?;
            }
            let (answer, seconds) = timed(|| terminal.ask(line));
            let answer = answer?;
            ensure!(answer.contains(expected), "{answer}");
            finish(terminal).map(|()| seconds)
        })?;
    }
    Ok(())
}

/// Plays a last game to its end, so that the next run has no game to turn from.
fn finish(mut terminal: Terminal) -> Result<()> {
    WIN.iter().try_for_each(|line| terminal.ask(line).map(drop))?;
    terminal.quit()
}

/// Leaves one game, loses ten Expert games by careless moves, and wins ten games on five boards.
fn play_sample(mut terminal: Terminal) -> Result<()> {
    for line in ["new expert", "open 8 8", "flag 1 1"] {
        terminal.ask(line)?;
    }
    for game in 0..10 {
        terminal.ask("new expert")?;
        terminal.ask("open 8 8")?;
        for cell in 0.. {
            let answer = terminal.ask(&format!("open {} {}", 1 + cell / 30, 1 + cell % 30))?;
            if answer.contains("You lose") {
                break;
            }
            ensure!(cell < 480, "{answer}");
        }
        terminal.ask(&format!("new 2 {} 0", 2 + game % 5))?;
        terminal.ask("open 1 1")?;
    }
    terminal.quit()
}

/// Fills `to` with copies of the sample's games under other ids, and a year of daily boards.
fn multiply(sample: &Path, to: &Path) -> Result<()> {
    for name in ["records", "progress"] {
        let text = fs::read_to_string(sample.join(name))?;
        let (first_line, entries) = text.split_once('\n').context("an empty list")?;
        let mut text = format!("{first_line}\n");
        text.extend((0..COPIES).map(|copy| with_other_ids(entries, copy)));
        if name == "progress" {
            ensure!(entries.contains("mistake "), "the sample has no mistakes");
            for day in 1..=365 {
                let date = (Local::now().date_naive() - Days::new(day)).format("%Y%m%d");
                text += &format!("daily {day:016x} begun {date}\n");
                text += &format!("daily {day:016x} ended 90000 alone plain\n");
            }
        }
        fs::write(to.join(name), text)?;
    }
    for folder in ["left", "past"] {
        fs::create_dir(to.join(folder))?;
        for entry in fs::read_dir(sample.join(folder))? {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy().into_owned();
            let text = fs::read_to_string(entry.path())?;
            // The caches have no id in their names, so all their copies would be one file.
            for copy in (0..COPIES).filter(|_| name.contains('.')) {
                let path = to.join(folder).join(with_other_ids(&name, copy));
                fs::write(path, with_other_ids(&text, copy))?;
            }
        }
    }
    for name in ["tips", "history"] {
        fs::copy(sample.join(name), to.join(name))?;
    }
    Ok(())
}

/// Changes each word of 16 hexadecimal digits, in a different way for each copy.
fn with_other_ids(text: &str, copy: u64) -> String {
    let changed = |word: &str| {
        let (digits, separator) = word.split_at_checked(16).filter(|_| word.len() == 17)?;
        let id = u64::from_str_radix(digits, 16).ok()?;
        Some(format!("{:016x}{separator}", id ^ (copy << 32)))
    };
    let words = text.split_inclusive([' ', '\n', '.']);
    words.map(|word| changed(word).unwrap_or_else(|| word.to_owned())).collect()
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
        "{what}: {without:.2} ms with no game, {with:.2} ms with 20,000 finished and 1,000 unfinished: {:.2}x",
        with / without
    );
    Ok(())
}
