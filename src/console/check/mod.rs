//! `--check`: runs another Minesweeper for the library's checker, and prints its report.

mod process;
mod report;
mod terminal;
mod words;

use super::files::check_printed;
use super::interrupt;
use super::words::{Say, UserText, Voice};
use anyhow::{Result, anyhow};
use mineline::check::{Checker, Controls, Template};
use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};
use terminal::Terminal;
use words::CheckNote;

/// Without `--games`, a check ends at this many distinct boards. A fault that shows on one board
/// in 20 is then found 99 times in 100.
const ENOUGH_BOARDS: usize = 100;
/// It also ends after this time, which leaves room for a hang within ten seconds.
const ENOUGH_TIME: Duration = Duration::from_secs(5);
/// A slow program is stopped even in the middle of a game.
const MOST_TIME: Duration = Duration::from_secs(8);
/// These games teach the checker how the program asks and ends, which the trials need to know.
const GAMES_BEFORE_TRIALS: usize = 6;

/// The options of `--check`.
pub struct CheckOptions {
    /// The program and its arguments.
    pub command: Vec<OsString>,
    pub start: Vec<String>,
    pub open: Option<String>,
    pub flag: Option<String>,
    pub mines: Option<String>,
    pub games: Option<usize>,
}

impl CheckOptions {
    fn controls(&self) -> Result<Controls, CheckNote> {
        let template = |text: &String| {
            Template::new(text).ok_or_else(|| CheckNote::BadTemplate { text: UserText::path(text) })
        };
        let count = |text: &String| {
            text.parse().map_err(|_| CheckNote::BadMines { text: UserText::word(text) })
        };
        Ok(Controls {
            start: self.start.clone(),
            open: self.open.as_ref().map(template).transpose()?.unwrap_or_default(),
            flag: self.flag.as_ref().map(template).transpose()?,
            mines: self.mines.as_ref().map(count).transpose()?,
        })
    }
}

/// Checks the program, and returns whether nothing was found.
pub fn run(options: &CheckOptions, seed: u64, is_json: bool, voice: Voice) -> Result<bool> {
    let complain = |words: &dyn Say| anyhow!(words.say(voice));
    let controls = options.controls().map_err(|note| complain(&note))?;
    if options.command.is_empty() {
        return Err(complain(&CheckNote::NoProgram));
    }
    catch_signals()?;
    let started = Instant::now();
    let deadline = options.games.is_none().then_some(started + MOST_TIME);
    let terminal = Terminal::new(&options.command, deadline).map_err(|note| complain(&note))?;
    let result = Checker::new(terminal, controls, seed).and_then(|mut checker| {
        play(&mut checker, options.games, started, voice);
        checker.report()
    });
    if interrupt::is_requested() {
        return Err(complain(&CheckNote::Interrupted));
    }
    let report = result.map_err(|why| anyhow!(report::why_unplayable(&why, voice)))?;
    let text = if is_json { report::json(&report, voice) } else { report::text(&report, voice) };
    check_printed(io::stdout().write_all(text.as_bytes()), voice)?;
    Ok(report.findings.is_empty())
}

fn play(checker: &mut Checker<Terminal>, games: Option<usize>, started: Instant, voice: Voice) {
    let show = |line: &str| io::stderr().is_terminal().then(|| write!(io::stderr(), "\r{line}"));
    let mut has_run_trials = false;
    loop {
        let is_done = checker.is_stuck()
            || interrupt::is_requested()
            || match games {
                Some(games) => checker.games() >= games,
                None => {
                    checker.boards() >= ENOUGH_BOARDS
                        || checker.games() > 0 && started.elapsed() >= ENOUGH_TIME
                }
            };
        show(&CheckNote::Progress { games: checker.games(), boards: checker.boards() }.say(voice));
        if !has_run_trials && (is_done || checker.games() >= GAMES_BEFORE_TRIALS) {
            has_run_trials = checker.run_trials();
        }
        if is_done {
            break;
        }
        checker.play_game();
    }
    show(&format!("{:60}\r", ""));
}

/// A signal must not end mineline before it has stopped the program.
#[cfg(unix)]
fn catch_signals() -> Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    std::thread::spawn(move || signals.forever().for_each(|_| _ = interrupt::request()));
    Ok(())
}

#[cfg(windows)]
fn catch_signals() -> Result<()> {
    Ok(ctrlc::set_handler(|| _ = interrupt::request())?)
}
