//! The cost of moves, floods, scripts, undo and saves.
//!
//! These show that the cost of a move does not grow with the board or the game. Each time is the
//! least of several runs.

use crate::measure::{best_of, peak_memory, program, timed};
use crate::peer::{self, laid, setup};
use crate::save::{self, Metadata, Save};
use anyhow::{Result, bail, ensure};
use mineline::formats::{self, Document};
use mineline::history::History;
use mineline::mines::{Action, Game, Level, Move, State};
use mineline::{Cell, deal};
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

/// Flags and unflags 81 cells that are spread evenly over the board, again and again.
fn flag_moves(side: usize) -> impl Iterator<Item = Move> {
    let cell =
        move |number: usize| Cell::new(1 + number / 9 * (side / 9), 1 + number % 9 * (side / 9));
    (0..81)
        .map(cell)
        .flat_map(|cell| [Action::Flag, Action::Unflag].map(|action| Move::At(action, cell)))
        .cycle()
}

fn flagged_game(side: usize, moves: usize) -> Result<History<Game>> {
    let mut history = History::new(laid(setup(side, side, 10)?, 1, Cell::new(1, 1))?);
    flag_moves(side).take(moves).try_for_each(|mv| history.play(mv))?;
    Ok(history)
}

pub fn board() -> Result<()> {
    const MOVES: usize = 1_000_000;
    let flagging = |side| {
        best_of(5, || {
            let mut history = flagged_game(side, 0)?;
            let (played, seconds) =
                timed(|| flag_moves(side).take(MOVES).try_for_each(|mv| history.play(mv)));
            Ok(played.map(|()| seconds * 1e9 / MOVES as f64)?)
        })
    };
    let small = flagging(9)?;
    let large = flagging(2000)?;
    println!("flag: {small:.0} ns on 9 x 9, {large:.0} ns on 2000 x 2000: {:.2}x", large / small);

    let flood = |side| {
        best_of(9, || {
            let mut game = laid(setup(side, side, 1)?, 1, Cell::new(1, 1))?;
            let (played, seconds) = timed(|| game.play(Move::At(Action::Open, Cell::new(1, 1))));
            ensure!(played.is_ok() && game.state() == State::Won);
            Ok(seconds * 1e3)
        })
    };
    let small = flood(632)?;
    let large = flood(2000)?;
    println!(
        "flood: {small:.1} ms on 632 x 632, {large:.1} ms on 2000 x 2000: {:.1}x for 10x the cells",
        large / small
    );
    println!("flood: peak memory {}", peak_memory("new 2000 2000 1\nopen 1 1\nexpect won")?);

    for percent in [1, 50, 99] {
        let laying = |side: usize| {
            let setup = setup(side, side, side * side * percent / 100)?;
            best_of(5, || {
                Ok(timed(|| deal::deal(setup, 1, Cell::new(1, 1))).1 * 1e9 / setup.mines() as f64)
            })
        };
        println!(
            "laying {percent}% mines: {:.0} ns a mine on 632 x 632, {:.0} ns on 2000 x 2000",
            laying(632)?,
            laying(2000)?
        );
    }
    script(MOVES)
}

fn script(moves: usize) -> Result<()> {
    let file = tempfile::NamedTempFile::new()?;
    std::fs::write(
        &file,
        flag_moves(9).take(moves).map(|mv| format!("{mv}\n")).collect::<String>(),
    )?;
    let program = program()?;
    let playing = best_of(3, || {
        let (status, seconds) = timed(|| {
            Command::new(&program).arg("--quiet").arg(file.path()).stdout(Stdio::null()).status()
        });
        ensure!(status?.success());
        Ok(seconds)
    })?;
    let counting = best_of(3, || {
        let reader = BufReader::new(file.reopen()?);
        Ok(timed(|| reader.lines().count()).1)
    })?;
    let rate = |seconds: f64| moves as f64 / seconds / 1e6;
    println!(
        "script: {:.2} million moves a second; a line count does {:.1} million: {:.0}x the time",
        rate(playing),
        rate(counting),
        playing / counting
    );
    Ok(())
}

fn saved(history: &History<Game>) -> String {
    save::write(&save::mines::header(history.game()), history, &Metadata::default())
}

/// In milliseconds.
fn load_time(text: &str) -> Result<f64> {
    best_of(9, || {
        let (read, seconds) = timed(|| match formats::read(text.as_bytes(), 0)? {
            Document::Save(text) => Ok(save::mines::restore(&Save::checked(text)?)?),
            _ => bail!("no save"),
        });
        read.map(|_| seconds * 1e3)
    })
}

pub fn history() -> Result<()> {
    const MOVES: usize = 10_000;
    let storing = |side, earlier_moves| {
        let mut history = flagged_game(side, earlier_moves)?;
        let mut log = Metadata::default();
        best_of(5, || {
            let (played, seconds) = timed(|| {
                flag_moves(side).step_by(2).take(MOVES).try_for_each(|mv| {
                    history.play(mv)?;
                    log.add_last_step(&history);
                    ensure!(save::write_unsaved(&history, &log).contains("flag") && history.undo());
                    log.mark_saved();
                    Ok(())
                })
            });
            played.map(|()| seconds * 1e9 / MOVES as f64)
        })
    };
    let small = storing(9, 10)?;
    let large = storing(2000, 1_000_000)?;
    println!(
        "play, journal line and undo: {small:.0} ns on 9 x 9 after 10 moves, {large:.0} ns on 2000 x 2000 after a million: {:.2}x",
        large / small
    );

    let loading = |moves| load_time(&saved(&flagged_game(30, moves)?));
    let short = loading(10_000)?;
    let long = loading(100_000)?;
    println!(
        "load: {short:.1} ms for 10,000 moves, {long:.1} ms for 100,000: {:.1}x",
        long / short
    );

    let mut history = flagged_game(2000, 0)?;
    let untouched = load_time(&saved(&history))?;
    for mv in flag_moves(2000).step_by(2).take(1000) {
        history.play(mv).and_then(|()| history.play(Move::Restart))?;
    }
    let restarted = load_time(&saved(&history))?;
    println!(
        "load: {untouched:.0} ms for 2000 x 2000, {restarted:.0} ms after 1,000 restarts: {:.2}x",
        restarted / untouched
    );

    let layouts: Vec<_> = (0..20_000)
        .map(|seed| deal::deal(Level::Expert.setup(), seed, Cell::new(4, 4)))
        .collect::<Result<_, _>>()?;
    let boards: Vec<_> = layouts.iter().map(peer::layout).collect();
    let (ours, our_time) = timed(|| layouts.iter().map(|layout| layout.bbbv()).collect::<Vec<_>>());
    let (theirs, their_time) =
        timed(|| boards.iter().map(ms_toollib::cal_bbbv).collect::<Vec<_>>());
    ensure!(ours == theirs, "3BV differs from ms_toollib's");
    println!(
        "3BV: {:.1} us an Expert board, {:.1}x as fast as cal_bbbv, and equal on all {}",
        our_time * 1e6 / ours.len() as f64,
        their_time / our_time,
        ours.len()
    );
    Ok(())
}
