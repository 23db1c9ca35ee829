//! Par: against a search of every way to click, and replayed under the rules.

use mineline::mines::{Game, Layout, Level, State, Win};
use mineline::par::Par;
use mineline::random::Random;
use mineline::{Cell, Size, deal, par};
use std::collections::HashSet;

fn random_layout(rows: usize, cols: usize, mines: usize, seed: u64) -> Layout {
    let size = Size::new(rows, cols).unwrap();
    let mut cells: Vec<Cell> = size.cells().collect();
    Random::new(seed).shuffle(&mut cells);
    Layout::new(size, cells.into_iter().take(mines)).unwrap()
}

fn layout_where(rows: usize, cols: usize, is_mine: impl Fn(usize, usize) -> bool) -> Layout {
    let size = Size::new(rows, cols).unwrap();
    Layout::new(size, size.cells().filter(|cell| is_mine(cell.row(), cell.col()))).unwrap()
}

/// The layout's par, once its moves have won a game. A move after the end would be refused.
fn replayed(layout: &Layout) -> Par {
    let best = par(layout);
    let mut game = Game::with_layout(layout.clone(), Win::Open);
    for &mv in best.moves() {
        game.play(mv).unwrap_or_else(|error| panic!("{mv}: {error}"));
    }
    assert_eq!(game.state(), State::Won);
    assert_eq!(best.clicks(), best.moves().len());
    assert!(best.clicks() <= layout.bbbv());
    best
}

/// The fewest clicks, by a breadth-first search that knows nothing of chains. A position has a bit
/// for each cell that is open or flagged. Flags go only on mines, since others never help.
fn fewest_clicks(layout: &Layout) -> usize {
    let size = layout.size();
    let cells: Vec<Cell> = size.cells().collect();
    let bit = |cell: Cell| 1_u32 << ((cell.row() - 1) * size.cols() + cell.col() - 1);
    let around: Vec<u32> = cells.iter().map(|&cell| size.neighbours(cell).map(bit).sum()).collect();
    let mines: u32 = layout.mines().map(bit).sum();
    let safe = cells.iter().map(|&cell| bit(cell)).sum::<u32>() & !mines;
    let zeros: Vec<usize> =
        (0..cells.len()).filter(|&at| layout.number(cells[at]) == Some(0)).collect();
    let flooded = |mut done: u32| loop {
        let open_zeros = zeros.iter().filter(|&&zero| done >> zero & 1 == 1);
        let wider = open_zeros.fold(done, |wider, &zero| wider | around[zero]);
        if wider == done {
            return done;
        }
        done = wider;
    };

    let mut seen = HashSet::from([0]);
    let mut positions = vec![0_u32];
    let mut clicks = 0;
    while positions.iter().all(|done| done & safe != safe) {
        clicks += 1;
        for done in std::mem::take(&mut positions) {
            for (at, &near) in around.iter().enumerate() {
                let can_chord = (done & safe) >> at & 1 == 1 && near & mines & !done == 0;
                let next = flooded(done | if can_chord { near } else { 1 << at });
                if seen.insert(next) {
                    positions.push(next);
                }
            }
        }
    }
    clicks
}

#[test]
fn par_is_the_fewest_clicks_on_small_boards() {
    let mut boards_with_chords = 0;
    for (rows, cols) in [(1, 12), (2, 8), (3, 5), (4, 4), (3, 6), (4, 5)] {
        for seed in 0..25 {
            let layout = random_layout(rows, cols, 1 + seed as usize % 5, seed);
            let best = replayed(&layout);
            assert!(best.is_exact());
            assert_eq!(best.clicks(), fewest_clicks(&layout), "{rows} x {cols}, seed {seed}");
            boards_with_chords += usize::from(best.clicks() < layout.bbbv());
        }
    }
    assert!(boards_with_chords > 30, "{boards_with_chords}");
}

/// A mirrored or turned board is swept in another order, and other candidates are dropped from it.
#[test]
fn the_three_levels_are_exact_whichever_way_the_board_lies() {
    for (level, boards) in [(Level::Beginner, 100), (Level::Intermediate, 30), (Level::Expert, 8)] {
        for seed in 0..boards {
            let layout = deal::deal(level.setup(), seed, Cell::new(4, 4)).unwrap();
            let size = layout.size();
            let turned = layout_where(size.cols(), size.rows(), |row, col| {
                layout.is_mine(Cell::new(size.rows() + 1 - col, row))
            });
            let answers = [&layout, &turned].map(replayed);
            assert!(answers.iter().all(Par::is_exact), "{level:?}, seed {seed}");
            assert_eq!(answers[0].clicks(), answers[1].clicks(), "{level:?}, seed {seed}");
        }
    }
}

#[test]
fn boards_with_nothing_to_chord_are_exact() {
    for (layout, clicks) in [
        (layout_where(1, 1, |_, _| false), 1),
        (layout_where(300, 300, |_, _| false), 1),
        (layout_where(300, 300, |row, col| (row, col) != (7, 7)), 1),
        (layout_where(1, 2000, |_, col| col % 2 == 0), 1000),
    ] {
        let best = replayed(&layout);
        assert_eq!((best.clicks(), best.is_exact()), (clicks, true));
    }
}

#[test]
fn long_boards_and_sparse_ones_are_exact() {
    for (rows, cols, mines) in [(2000, 3, 1200), (4, 2000, 1600), (200, 200, 1200)] {
        assert!(replayed(&random_layout(rows, cols, mines, 1)).is_exact(), "{rows} x {cols}");
    }
}

#[test]
fn boards_past_the_budget_get_an_estimate_that_wins() {
    let lattice = layout_where(24, 30, |row, col| row % 3 == 2 && col % 3 == 2);
    let too_wide = random_layout(100, 100, 2000, 1);
    let too_large = random_layout(300, 300, 18_000, 1);
    for layout in [lattice, too_wide, too_large] {
        let best = replayed(&layout);
        assert!(!best.is_exact());
        assert!(best.clicks() < layout.bbbv() * 4 / 5, "{} of {}", best.clicks(), layout.bbbv());
    }
}
