//! No-guess boards can be won by logic, and are honest boards.

use crate::brute_force::{self, bit};
use crate::support::{begun, open, seeded, setup};
use mineline::deal::{DealError, deal};
use mineline::mines::{First, Game, Layout, State, Win};
use mineline::{Cell, coach};
use proptest::prelude::*;
use std::collections::BTreeMap;

fn brute_force_wins(layout: Layout, first: Cell) -> bool {
    let mut game = Game::with_layout(layout, Win::Open);
    open(&mut game, first);
    while !game.state().is_over() {
        let position = game.position();
        let maybe_mines =
            brute_force::layouts(&position).into_iter().fold(0, |all, mines| all | mines);
        let is_safe =
            |&cell: &Cell| position.is_covered(cell) && maybe_mines & bit(&position, cell) == 0;
        let Some(safe) = position.size().cells().find(is_safe) else { return false };
        open(&mut game, safe);
    }
    game.state() == State::Won
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn auto_wins_at_any_size_density_and_first_cell(
        (rows, cols, percent) in (5..45_usize, 5..45_usize, 0..42_usize),
        (seed, row, col, is_opening) in (any::<u64>(), 0..45_usize, 0..45_usize, any::<bool>()),
    ) {
let mines = rows * cols * percent / 100;
let first = Cell::new(1 + row % rows, 1 + col % cols);
        let setup = setup(rows, cols, mines, if is_opening { First::Opening } else { First::Safe }, true);
        let mut game = begun(setup, seed, first);
        prop_assert_eq!(game.layout().unwrap().mines().count(), mines);
        prop_assert_eq!(&deal(setup, seed, first).unwrap(), game.layout().unwrap());
        coach::auto(&mut game);
        prop_assert_eq!(game.state(), State::Won);
    }
}

#[test]
fn brute_force_wins_small_boards_too() {
    let mut found = 0;
    for seed in 0..240 {
        let (rows, cols) = [(4, 4), (3, 6), (4, 5), (1, 12)][seed % 4];
        let first = Cell::new(1 + seed / 4 % rows, 1 + seed / 16 % cols);
        if let Ok(layout) =
            deal(setup(rows, cols, 1 + seed % 5, First::Opening, true), seed as u64, first)
        {
            assert!(brute_force_wins(layout, first), "seed {seed}");
            found += 1;
        }
    }
    assert!(found > 220, "{found}");
}

/// Small boards are drawn by the same method as the standard levels, and here all can be listed.
#[test]
fn drawn_boards_are_uniform_among_the_winnable_ones() {
    let first = Cell::new(1, 1);
    let key = |layout: &Layout| layout.mines().collect::<Vec<_>>();
    let ordinary =
        (0..3000).map(|seed| deal(setup(3, 4, 3, First::Opening, false), seed, first).unwrap());
    let all: BTreeMap<_, _> = ordinary.map(|layout| (key(&layout), layout)).collect();
    assert_eq!(all.len(), 56);
    let mut counts: BTreeMap<_, _> = all
        .into_iter()
        .filter(|(_, layout)| brute_force_wins(layout.clone(), first))
        .map(|(key, _)| (key, 0))
        .collect();
    for seed in 0..400 * counts.len() as u64 {
        *counts
            .get_mut(&key(&deal(setup(3, 4, 3, First::Opening, true), seed, first).unwrap()))
            .unwrap() += 1;
    }
    assert!(
        counts.len() < 56 && counts.values().all(|count| (320..480).contains(count)),
        "{counts:?}"
    );
}

#[test]
fn repaired_boards_are_as_hard_as_the_floors() {
    for (mines, floor) in [(130, 200), (170, 205), (200, 150)] {
        let bbbv = |seed| {
            deal(setup(16, 30, mines, First::Opening, true), seed, Cell::new(8, 15)).unwrap().bbbv()
        };
        assert!((0..200).map(bbbv).sum::<usize>() >= 200 * floor, "{mines} mines");
    }
}

#[test]
fn where_no_board_exists_none_is_dealt() {
    for (rows, cols, mines) in [(2, 2, 1), (5, 5, 20), (2, 9, 3)] {
        let first = Cell::new(rows / 2 + 1, cols / 2 + 1);
        assert_eq!(
            deal(setup(rows, cols, mines, First::Opening, true), 1, first),
            Err(DealError::NoBoardFound)
        );
    }
}
