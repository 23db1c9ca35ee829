//! Grades against brute force, and the boards that are dealt by them.

use crate::brute_force::{self, Mines, bit};
use crate::solver::{scattered, small_positions};
use crate::support::{seeded, setup};
use mineline::mines::{First, Grade, Layout, Level, Position};
use mineline::{Cell, coach, deal, solver};
use proptest::prelude::*;

/// The cells that reasoning of `grade` proves safe, as the manual words the grades.
fn safe_by(position: &Position, grade: Grade) -> Vec<Cell> {
    let (covered, open): (Vec<Cell>, Vec<Cell>) =
        position.size().cells().partition(|&it| position.is_covered(it));
    let together: Vec<Vec<Cell>> = match grade {
        Grade::One => open.iter().map(|&cell| vec![cell]).collect(),
        Grade::Two => open
            .iter()
            .flat_map(|&a| open.iter().filter(move |&&b| a <= b).map(move |&b| vec![a, b]))
            .collect(),
        _ => vec![open],
    };
    let fitting: Vec<Vec<Mines>> = together
        .iter()
        .map(|it| brute_force::fitting(position, it, grade == Grade::Total))
        .collect();
    let mut mines = 0;
    let mut may_be_mines = Mines::MAX;
    loop {
        let before = (mines, may_be_mines);
        for layouts in &fitting {
            let left = layouts
                .iter()
                .filter(|&&layout| layout & before.0 == before.0 && layout & !before.1 == 0);
            mines |= left.clone().fold(Mines::MAX, |all, layout| all & layout);
            may_be_mines &= left.fold(0, |any, layout| any | layout);
        }
        if mines.count_ones() as usize == position.total().unwrap() {
            may_be_mines = mines;
        }
        if (mines, may_be_mines) == before {
            return covered
                .into_iter()
                .filter(|&cell| may_be_mines & bit(position, cell) == 0)
                .collect();
        }
    }
}

fn is_won_by(layout: &Layout, first: Cell, grade: Grade) -> bool {
    let mut open = Vec::new();
    let mut safe = vec![first];
    while !safe.is_empty() {
        open.append(&mut safe);
        let number = |cell| if open.contains(&cell) { layout.number(cell) } else { None };
        safe = safe_by(&Position::new(layout.size(), layout.mine_count(), number), grade);
    }
    open.len() + layout.mine_count() == layout.size().area()
}

fn assert_graded_as_by_brute_force(position: &Position) -> Option<Grade> {
    let least = Grade::ALL.iter().copied().find(|&grade| !safe_by(position, grade).is_empty());
    let hint = solver::hint(position).unwrap();
    assert_eq!(
        (solver::grade(position), hint.as_ref().and_then(|it| it.grade())),
        (least, least),
        "{position:?}"
    );
    if let Some((hint, grade)) = hint.zip(least) {
        assert!(safe_by(position, grade).contains(&hint.cell()), "{position:?}");
    }
    least
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_positions_grade_and_its_hint_are_as_by_brute_force(position in small_positions()) {
        assert_graded_as_by_brute_force(&position);
    }
}

/// Random positions are seldom of grade 3, so here there are some of each.
#[test]
fn positions_and_boards_of_every_grade_are_as_by_brute_force() {
    let mut positions = [0; 4];
    let mut boards = [0; 4];
    for seed in 0..60_000_u64 {
        let (rows, cols) = [(4, 5), (3, 7), (4, 6)][seed as usize % 3];
        let mines = 4 + seed as usize % 4;
        let first = Cell::new(1 + seed as usize % 2, 3);
        let board = setup(rows, cols, mines, First::Opening, false);
        let layout = deal::deal(board, seed, first).unwrap();
        let (_, position) = scattered(4, 5, mines, 40, seed);
        if let Some(grade) = solver::grade(&position).filter(|it| positions[it.number() - 1] < 10) {
            assert_graded_as_by_brute_force(&position);
            positions[grade.number() - 1] += 1;
        }
        if let Some(grade) = deal::grade(&layout, first).filter(|it| boards[it.number() - 1] < 2) {
            let least = Grade::ALL.iter().copied().find(|&it| is_won_by(&layout, first, it));
            assert_eq!(least, Some(grade), "seed {seed}");
            boards[grade.number() - 1] += 1;
        }
    }
    assert_eq!((positions, boards), ([10; 4], [2; 4]));
}

#[test]
fn graded_boards_and_drills_have_exactly_their_grade() {
    let boards = Level::ALL.iter().map(|level| level.setup());
    for board in boards.chain([setup(12, 20, 45, First::Safe, false)]) {
        for (&grade, seed) in Grade::ALL.iter().cycle().zip(0..8) {
            let graded = board.with_rules(board.rules().with_grade(Some(grade)).unwrap());
            let layout = deal::deal(graded, seed, Cell::new(5, 5)).unwrap();
            assert_eq!(deal::grade(&layout, Cell::new(5, 5)), Some(grade));
            assert_eq!(solver::grade(&coach::drill(grade, seed).position()), Some(grade));
        }
    }
}

/// A date's board is the same in every release.
#[test]
fn the_daily_boards_are_frozen() {
    let seeds = [20240229, 20260101, 20261225]
        .map(|date| deal::DailyLevel::Intermediate.board(date).unwrap().0);
    assert_eq!(seeds, [2024022900000, 2026010100000, 2026122500001]);
    for seed in seeds {
        let grade = |seed| {
            let layout = deal::deal(Level::Intermediate.setup(), seed, Cell::new(8, 8)).unwrap();
            deal::grade(&layout, Cell::new(8, 8))
        };
        assert!(grade(seed) >= Some(Grade::Two));
        assert!((seed / 100_000 * 100_000..seed).all(|earlier| grade(earlier) < Some(Grade::Two)));
    }
}
