//! Par: how often it is exact, its time against ms_toollib's estimate, and its longest waits.

use crate::measure::timed;
use crate::peer::{self, middle, setup};
use anyhow::{Result, ensure};
use mineline::mines::{Layout, Level, Setup};
use mineline::{Size, deal, par};

const BOARDS: u64 = 10_000;
const BOARDS_WITH_THE_PEER: u64 = 1000;
const PEER_RUNS: usize = 100;

pub fn run() -> Result<()> {
    for level in [Level::Beginner, Level::Intermediate, Level::Expert] {
        exactness(level)?;
    }
    against_the_peer()?;
    large()
}

fn dealt(setup: Setup, seed: u64) -> Result<Layout> {
    Ok(deal::deal(setup, seed, middle(setup.size()))?)
}

fn exactness(level: Level) -> Result<()> {
    let mut exact = 0;
    let mut total = 0.0;
    let mut longest = 0.0;
    for seed in 0..BOARDS {
        let layout = dealt(level.setup(), seed)?;
        let (best, seconds) = timed(|| par(&layout));
        exact += u64::from(best.is_exact());
        total += seconds;
        longest = seconds.max(longest);
    }
    println!(
        "par: {level:?} is exact on {exact} of {BOARDS} boards, in {:.2} ms a board and {:.0} ms at most",
        total * 1e3 / BOARDS as f64,
        longest * 1e3
    );
    Ok(())
}

/// The two take turns on each board, so that a busy moment slows both.
fn against_the_peer() -> Result<()> {
    let mut our_time = 0.0;
    let mut their_time = 0.0;
    let mut excess = 0;
    for seed in 0..BOARDS_WITH_THE_PEER {
        let layout = dealt(Level::Expert.setup(), seed)?;
        let board = peer::layout(&layout);
        let (best, seconds) = timed(|| par(&layout));
        our_time += seconds;
        let (estimate, seconds) = timed(|| ms_toollib::cal_rzini(&board, PEER_RUNS));
        their_time += seconds;
        ensure!(best.clicks() <= estimate, "cal_rzini beats par on seed {seed}");
        excess += estimate - best.clicks();
    }
    let boards = BOARDS_WITH_THE_PEER as f64;
    println!(
        "par: {:.2} ms an Expert board, {:.1}x as fast as cal_rzini with {PEER_RUNS} runs, which is {:.2} clicks higher",
        our_time * 1e3 / boards,
        their_time / our_time,
        excess as f64 / boards
    );
    Ok(())
}

fn large() -> Result<()> {
    for (rows, cols, mines) in [
        (50, 50, 500),
        (16, 2000, 6600),
        (300, 300, 45_000),
        (2000, 2000, 6000),
        (2000, 2000, 400_000),
        (2000, 2000, 800_000),
        (2000, 2000, 3_960_000),
    ] {
        report(&format!("{rows} x {cols} / {mines}"), &dealt(setup(rows, cols, mines)?, 1)?);
    }
    for side in [30, 2000] {
        let size = Size::new(side, side)?;
        let mines = size.cells().filter(|cell| cell.row() % 3 == 2 && cell.col() % 3 == 2);
        report(&format!("a {side} x {side} lattice"), &Layout::new(size, mines)?);
    }
    Ok(())
}

fn report(name: &str, layout: &Layout) {
    let (best, seconds) = timed(|| par(layout));
    println!(
        "par: {:.0} ms on {name}: {} {}, with a 3BV of {}",
        seconds * 1e3,
        if best.is_exact() { "exactly" } else { "at most" },
        best.clicks(),
        layout.bbbv()
    );
}
