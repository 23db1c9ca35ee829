//! What resuming a large game costs.

use crate::measure::{median_of, program};
use crate::terminal::Terminal;
use anyhow::{Result, ensure};
use std::path::Path;

const HUGE: [&str; 2] = ["new 2000 2000 5% seed 1", "o 9 9"];

pub fn run() -> Result<()> {
    let program = program()?;
    let play = |home: &Path, lines: &[&str]| {
        let mut terminal = Terminal::start(&program, home, "--lang en")?;
        lines.iter().try_for_each(|line| terminal.ask(line).map(drop))?;
        terminal.quit()
    };
    // From the start of the program until the last line is answered as `expected`.
    let time = |home: &Path, lines: &[&str], expected: &str| {
        let mut terminal = Terminal::start(&program, home, "--lang en")?;
        let answers: String = lines.iter().map(|line| terminal.ask(line)).collect::<Result<_>>()?;
        let millis = terminal.1.elapsed().as_secs_f64() * 1e3;
        ensure!(answers.contains(expected), "{answers}");
        terminal.quit().map(|()| millis)
    };

    let resuming = |pairs: usize| {
        let home = tempfile::tempdir()?;
        play(home.path(), &[&HUGE[..], &["undo", "redo"].repeat(pairs)].concat())?;
        median_of(5, || time(home.path(), &["resume"], "Resumed"))
    };
    let plain = resuming(0)?;
    let retraced = resuming(30)?;
    println!(
        "resume: {plain:.0} ms on 2000 x 2000, {retraced:.0} ms after 30 pairs of undo and redo: {:.2}x",
        retraced / plain
    );
    Ok(())
}
