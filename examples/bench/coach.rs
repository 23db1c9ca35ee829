//! The waits for graded boards, drills and `review`.
//!
//! Each board and drill starts in the middle, and its grade is then checked.

use crate::measure::{best_of, timed};
use crate::peer::{laid, setup};
use anyhow::{Result, ensure};
use mineline::history::History;
use mineline::mines::{Action, Grade, Level, Move};
use mineline::random::Random;
use mineline::{Cell, coach, deal};

const BOARDS: u64 = 200;

pub fn run() -> Result<()> {
    for &grade in Grade::ALL {
        let mut waits = Vec::new();
        for level in Level::ALL {
            let board = level.setup();
            let size = level.setup().size();
            let board = board.with_rules(board.rules().with_grade(Some(grade))?);
            let first = Cell::new(size.rows().div_ceil(2), size.cols().div_ceil(2));
            let deal_all = || {
                (0..BOARDS)
                    .map(|seed| deal::deal(board, seed, first))
                    .collect::<Result<Vec<_>, _>>()
            };
            let (layouts, seconds) = timed(deal_all);
            ensure!(layouts?.iter().all(|layout| deal::grade(layout, first) == Some(grade)));
            waits.push(format!("{} {:.2} ms", level.name(), seconds * 1e3 / BOARDS as f64));
        }
        let (_, seconds) =
            timed(|| (0..BOARDS).map(|seed| coach::drill(grade, seed)).collect::<Vec<_>>());
        println!(
            "grade {}: {}, a drill {:.2} ms",
            grade.name(),
            waits.join(", "),
            seconds * 1e3 / BOARDS as f64
        );
    }
    let small = reviewing(63, 3_000)?;
    let large = reviewing(200, 32_000)?;
    println!("review: {:.1}x the time for 10.7x the opens", large / small);
    Ok(())
}

/// The seconds that `review` takes for safe cells that were opened in a random order.
fn reviewing(side: usize, opens: usize) -> Result<f64> {
    let mut history = History::new(laid(setup(side, side, side * side / 5)?, 1, Cell::new(1, 1))?);
    let mut cells: Vec<Cell> = history.game().size().cells().collect();
    cells.retain(|&cell| history.game().layout().is_some_and(|layout| !layout.is_mine(cell)));
    Random::new(1).shuffle(&mut cells);
    for cell in cells.into_iter().take(opens) {
        if !history.game().state().is_over() {
            history.play(Move::At(Action::Open, cell))?;
        }
    }
    let judgements = coach::review(&history).judgements;
    let seconds = best_of(3, || Ok(timed(|| coach::review(&history)).1))?;
    let estimated = judgements.iter().filter(|judgement| !judgement.exact).count();
    println!(
        "review: {seconds:.2} s for {opens} scattered opens on {side} x {side}; {estimated} of {} cells have an estimated risk",
        judgements.len()
    );
    Ok(seconds)
}
