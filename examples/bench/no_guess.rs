//! The no-guess generator beside ms_toollib's and Simon Tatham's.
//!
//! Each time is the mean for a board on one core, and `auto` then checks every board. This
//! generator and ms_toollib's start from a cell in the middle, and Tatham's from a random cell. His
//! makes few of the dense or large boards, so those ratios are rough. ms_toollib is built with its
//! `js` feature, whose slow random source counts in its time.

use crate::measure::{peak_memory, timed};
use crate::peer::{middle, setup};
use anyhow::{Result, ensure};
use mineline::mines::{Action, First, Game, Move, Rules, Setup, State, Win};
use mineline::{coach, deal};
use std::process::{Command, Stdio};

/// Rows, columns and mines; then how many boards this generator makes, and Tatham's.
const CASES: [(usize, usize, usize, u64, usize); 6] = [
    (16, 30, 99, 2000, 500),
    (16, 30, 130, 2000, 300),
    (16, 30, 170, 2000, 60),
    (16, 30, 200, 2000, 8),
    (100, 100, 2000, 100, 20),
    (1000, 1000, 150_000, 3, 1),
];

/// The mean seconds for a board, without the time to start the program; `None` if it is missing.
fn tatham(setup: Setup, boards: usize) -> Option<f64> {
    let seconds = |boards: usize, board: String| {
        ["sgt-mines", "/usr/games/sgt-mines"].into_iter().find_map(|program| {
            let mut command = Command::new(program);
            command.args(["--generate", &boards.to_string(), &board]).stdout(Stdio::null());
            let (status, seconds) = timed(|| command.status());
            status.is_ok_and(|status| status.success()).then_some(seconds)
        })
    };
    let board = format!("{}x{}n{}", setup.size().cols(), setup.size().rows(), setup.mines());
    let start_up = seconds(1, "9x9n1".to_owned())?;
    Some((seconds(boards, board)? - start_up) / boards as f64)
}

/// The mean seconds for a board from ms_toollib, which draws layouts until its solver wins one.
fn rejecting_peer(setup: Setup) -> f64 {
    const BOARDS: usize = 500;
    let size = setup.size();
    let first = middle(setup.size());
    let board = || {
        ms_toollib::laymine_solvable(
            size.rows(),
            size.cols(),
            setup.mines(),
            first.row() - 1,
            first.col() - 1,
            1_000_000,
        )
    };
    timed(|| (0..BOARDS).filter(|_| board().1).count()).1 / BOARDS as f64
}

pub fn run() -> Result<()> {
    for (rows, cols, mines, boards, peer_boards) in CASES {
        let setup =
            setup(rows, cols, mines)?.with_rules(Rules::new(First::Opening, Win::Open, true)?);
        let first = middle(setup.size());
        let mut seconds = 0.0;
        let mut bbbv = 0;
        for seed in 0..boards {
            let (layout, time) = timed(|| deal::deal(setup, seed, first));
            let layout = layout?;
            seconds += time / boards as f64;
            bbbv += layout.bbbv();
            let mut game = Game::with_layout(layout, Win::Open);
            game.play(Move::At(Action::Open, first))?;
            coach::auto(&mut game);
            ensure!(game.state() == State::Won, "seed {seed} needs a guess");
        }
        print!(
            "no-guess {rows} x {cols} / {mines}: {:.2} ms, mean 3BV {:.1}",
            seconds * 1e3,
            bbbv as f64 / boards as f64
        );
        if setup.level().is_some() {
            print!(", {:.1}x as fast as ms_toollib's", rejecting_peer(setup) / seconds);
        }
        match tatham(setup, peer_boards) {
            Some(theirs) => println!(", {:.1}x as fast as Tatham's", theirs / seconds),
            None => println!("; Tatham's is skipped, as sgt-mines is not installed"),
        }
    }
    println!(
        "no-guess: peak memory {}",
        peak_memory("new 1000 1000 150000 no-guess\nopen 500 500")?
    );
    Ok(())
}
