//! Odds, proofs and guesses, against brute force and against ms_toollib.

use crate::brute_force::{self, bit};
use crate::support::{begun, open, seeded, setup};
use mineline::mines::{Action, First, Game, Layout, Level, Move, Position, State, Win};
use mineline::random::Random;
use mineline::solver::{self, Impossible};
use mineline::{Cell, Size, coach, deal::deal};
use proptest::prelude::*;

/// A true position with some of its safe cells open.
pub fn scattered(
    rows: usize,
    cols: usize,
    mines: usize,
    open_percent: usize,
    seed: u64,
) -> (Layout, Position) {
    let layout = deal(setup(rows, cols, mines, First::Any, false), seed, Cell::new(1, 1)).unwrap();
    let mut random = Random::new(!seed);
    let position = Position::new(layout.size(), mines, |cell| {
        layout.number(cell).filter(|_| random.below(100) < open_percent)
    });
    (layout, position)
}

pub fn small_positions() -> impl Strategy<Value = Position> {
    (1..5_usize, 2..6_usize, 0..50_usize, 20..70_usize, any::<u64>()).prop_map(
        |(rows, cols, percent, open, seed)| {
            scattered(rows, cols, rows * cols * percent / 100, open, seed).1
        },
    )
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn odds_equal_brute_force_and_are_certain_only_when_it_is(position in small_positions()) {
        let (odds, layouts) = (solver::odds(&position).unwrap(), brute_force::layouts(&position));
        prop_assert!(odds.is_exact());
        for cell in position.size().cells() {
            let share = layouts.iter().filter(|&mines| mines & bit(&position, cell) != 0).count() as f64 / layouts.len() as f64;
            prop_assert_eq!(odds.chance(cell).is_some(), position.is_covered(cell));
            if let Some(chance) = odds.chance(cell) {
                prop_assert!((chance - share).abs() < 1e-9, "{cell}: {chance} for {share}");
                prop_assert_eq!((chance == 0.0, chance == 1.0), (share == 0.0, share == 1.0));
            }
        }
    }

    #[test]
    fn the_numbers_of_a_proof_prove_it_alone(position in small_positions()) {
        let odds = solver::odds(&position).unwrap();
        let hint = solver::hint(&position).unwrap();
        let hinted = hint.as_ref().and_then(|hint| Some((hint.cell(), hint.proof()?.clone())));
        prop_assert_eq!(hinted.is_some(), odds.safe_cells().next().is_some());
        let certain = odds.cells().filter(|&(_, chance)| chance == 0.0 || chance == 1.0);
        let proofs = certain.map(|(cell, _)| (cell, solver::prove(&position, &odds, cell).unwrap()));
        for (cell, proof) in proofs.chain(hinted) {
            let is_mine = odds.chance(cell) == Some(1.0);
            let fitting = brute_force::fitting(&position, proof.because(), proof.uses_total());
            prop_assert!(fitting.iter().all(|mines| (mines & bit(&position, cell) != 0) == is_mine), "{cell}: {proof:?}");
            prop_assert!(proof.steps().last().unwrap().cells.contains(&cell));
            for (place, step) in proof.steps().iter().enumerate() {
                prop_assert!(step.cells.iter().all(|&cell| odds.chance(cell) == Some(f64::from(u8::from(step.mine)))));
                let is_proven = |&(cell, mine): &(Cell, bool)| proof.steps()[..place].iter().any(|earlier| earlier.mine == mine && earlier.cells.contains(&cell));
                prop_assert!(step.given.iter().all(is_proven), "{proof:?}");
            }
        }
    }

    #[test]
    fn a_position_is_refused_just_when_no_layout_fits(position in small_positions(), seed in any::<u64>()) {
        let mut random = Random::new(seed);
        let mines = (position.mines() + random.below(3)).saturating_sub(1);
        let edited = Position::new(position.size(), mines, |cell| position.number(cell).map(|number| number ^ u8::from(random.below(8) == 0)));
        let outcome = solver::odds(&edited);
        prop_assert_eq!(outcome.is_err(), brute_force::layouts(&edited).is_empty());
        if let Err(Impossible::Numbers(cells)) = outcome {
            prop_assert!(brute_force::fitting(&edited, &cells, false).is_empty());
            for left_out in 0..cells.len() {
                let rest = [&cells[..left_out], &cells[left_out + 1..]].concat();
                prop_assert!(!brute_force::fitting(&edited, &rest, false).is_empty());
            }
        }
    }
}

#[test]
fn the_endgame_guess_wins_as_often_as_any() {
    let mut searched = 0;
    for seed in 0..1500 {
        let position = scattered(3, 3, 2 + seed as usize % 2, 35, seed).1;
        let covered: Vec<Cell> =
            position.size().cells().filter(|&cell| position.is_covered(cell)).collect();
        let Some(hint) = solver::hint(&position)
            .unwrap()
            .filter(|hint| hint.proof().is_none() && covered.len() < 8)
        else {
            continue;
        };
        let layouts = brute_force::layouts(&position);
        let best = brute_force::wins(&position, &layouts, &covered);
        assert_eq!(
            brute_force::wins_after(&position, &layouts, &covered, hint.cell()),
            best,
            "seed {seed}"
        );
        if let Some(chance) = hint.win_chance() {
            assert_eq!(chance, best as f64 / layouts.len() as f64, "seed {seed}");
            searched += 1;
        }
    }
    assert!(searched > 100, "{searched}");
}

fn assert_agrees_with_peer(position: &Position) {
    let size = position.size();
    let value = |row, col| position.number(Cell::new(row, col)).map_or(10, i32::from);
    let board: Vec<Vec<i32>> = (1..=size.rows())
        .map(|row| (1..=size.cols()).map(|col| value(row, col)).collect())
        .collect();
    let (theirs, _) = ms_toollib::cal_probability_onboard(&board, position.mines() as f64).unwrap();
    for (cell, chance) in solver::odds(position).unwrap().cells() {
        assert!((chance - theirs[cell.row() - 1][cell.col() - 1]).abs() < 1e-9, "{cell}: {chance}");
    }
}

/// The second board has too many unknown cells for plain floating point.
#[test]
fn odds_agree_with_ms_toollib_on_positions_from_play() {
    let mut compared = 0;
    for (setup, games) in
        [(Level::Expert.setup(), 40), (setup(45, 45, 430, First::Opening, false), 4)]
    {
        for seed in 0..games {
            let mut game = begun(setup, seed, Cell::new(4, 4));
            for _ in 0..6 {
                if !game.state().is_over() {
                    assert_agrees_with_peer(&game.position());
                    coach::auto(&mut game);
                    compared += 1;
                }
                if !game.state().is_over() {
                    assert_agrees_with_peer(&game.position());
                    let guess = solver::hint(&game.position()).unwrap().unwrap().cell();
                    open(&mut game, guess);
                }
            }
        }
    }
    assert!(compared > 100, "{compared}");
}

#[test]
fn auto_stops_only_when_nothing_is_safe_and_lifts_wrong_flags() {
    for seed in 0..200 {
        let mut game = begun(Level::Expert.setup(), seed, Cell::new(4, 4));
        let mut flagged = game.clone();
        for cell in game.size().cells().step_by(7) {
            flagged.play(Move::At(Action::Flag, cell)).unwrap();
        }
        coach::auto(&mut game);
        coach::auto(&mut flagged);
        assert_ne!(game.state(), State::Lost);
        assert_eq!(solver::odds(&game.position()).unwrap().safe_cells().count(), 0);
        assert_eq!(flagged.position(), game.position());
    }
}

#[test]
fn layouts_that_look_alike_get_the_same_advice() {
    let size = Size::new(4, 6).unwrap();
    let games = [[(1, 3), (3, 3), (4, 6)], [(1, 3), (3, 3), (1, 5)]].map(|mines| {
        let mut game = Game::with_layout(
            Layout::new(size, mines.map(|(row, col)| Cell::new(row, col))).unwrap(),
            Win::Open,
        );
        open(&mut game, Cell::new(1, 1));
        game
    });
    assert_ne!(games[0].layout(), games[1].layout());
    let advice =
        games.map(|game| format!("{:?}", solver::hint(&game.position()).unwrap().unwrap()));
    assert_eq!(advice[0], advice[1]);
}

#[test]
fn past_the_budget_the_answer_is_marked_and_nothing_unproven_is_certain() {
    let layout = deal(setup(200, 200, 12_000, First::Any, false), 1, Cell::new(1, 1)).unwrap();
    let on_lattice = |cell: Cell| cell.row().is_multiple_of(2) && cell.col().is_multiple_of(2);
    let position = Position::new(layout.size(), 12_000, |cell| {
        layout.number(cell).filter(|_| on_lattice(cell))
    });
    let hint = solver::hint(&position).unwrap().unwrap();
    assert!(!hint.odds().is_exact() && hint.proof().is_some());
    for (cell, chance) in hint.odds().cells() {
        assert!(
            (0.0..=1.0).contains(&chance) && chance != f64::from(u8::from(!layout.is_mine(cell))),
            "{cell}"
        );
    }
    let expected_mines: f64 = hint.odds().cells().map(|(_, chance)| chance).sum();
    assert!((expected_mines - 12_000.0).abs() < 120.0, "{expected_mines}");
}

/// Far from its true 41%, the coach would have lost one of its ideas: the safest cell alone wins 36%.
#[test]
fn auto_all_wins_about_two_classic_expert_games_in_five() {
    let is_won = |&seed: &u64| {
        let mut game = begun(setup(16, 30, 99, First::Safe, false), seed, Cell::new(1, 1));
        coach::auto_all(&mut game);
        assert!(game.state().is_over());
        game.state() == State::Won
    };
    let wins = (0..2000).filter(is_won).count();
    assert!((760..880).contains(&wins), "{wins}");
}
