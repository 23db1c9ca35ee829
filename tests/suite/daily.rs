//! The Expert daily board, whose boards are the same in every release.

use mineline::Cell;
use mineline::deal::{self, DailyLevel};
use mineline::mines::{Grade, Level};

fn seed(date: u32) -> u64 {
    DailyLevel::Expert.board(date).unwrap().0
}

#[test]
fn the_expert_daily_boards_are_frozen() {
    let seeds = [20240229, 20260101, 20261225].map(seed);
    assert_eq!(seeds, [2024022900006, 2026010100008, 2026122500000]);
    let places: Vec<u64> = (20270101..=20270114).map(|date| seed(date) % 100_000).collect();
    assert_eq!(places, [22, 5, 2, 2, 0, 12, 4, 0, 5, 5, 10, 5, 2, 14]);

    let (_, layout) = DailyLevel::Expert.board(20260101).unwrap();
    let top_row: Vec<usize> = (1..=30).filter(|&col| layout.is_mine(Cell::new(1, col))).collect();
    assert_eq!(top_row, [6, 20, 21, 23]);
}

#[test]
fn an_expert_daily_board_is_the_dates_first_of_grade_2_or_more() {
    let start = Cell::new(8, 15);
    let grade = |seed| deal::grade(&deal::deal(Level::Expert.setup(), seed, start).unwrap(), start);
    let chosen = seed(20260101);
    assert!(grade(chosen) >= Some(Grade::Two));
    assert!((2026010100000..chosen).all(|earlier| grade(earlier) < Some(Grade::Two)));
}
