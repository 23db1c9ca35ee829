//! Odds, proofs and guesses, against brute force and against ms_toollib.

use crate::brute_force::{self, bit};
use crate::support::{Conversation, assert_has, begun, open, run, seeded, setup};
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
        let number = layout.number(cell)?;
        if random.below(100) < open_percent { Some(number) } else { None }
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
let odds = solver::odds(&position).unwrap();
let layouts = brute_force::layouts(&position);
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
    fn odds_without_a_total_equal_brute_force_at_one_mine_in_five(position in small_positions()) {
        let position = Position::without_total(position.size(), |cell| position.number(cell));
        let odds = solver::odds(&position).unwrap();
        prop_assert!(!odds.is_estimated());
        let open: Vec<Cell> = position.size().cells().filter(|&cell| !position.is_covered(cell)).collect();
        let layouts = brute_force::fitting(&position, &open, false);
        // A mine is a quarter as likely as a safe cell.
        let weight = |mines: &u32| 0.25_f64.powi(mines.count_ones() as i32);
        let all: f64 = layouts.iter().map(weight).sum();
        for (cell, chance) in odds.cells() {
            let own = bit(&position, cell);
            let share = layouts.iter().filter(|&mines| mines & own != 0).map(weight).sum::<f64>() / all;
            prop_assert!((chance - share).abs() < 1e-9, "{cell}: {chance} for {share}");
            prop_assert_eq!((chance == 0.0, chance == 1.0), (share == 0.0, share == 1.0));
        }
        if let Some(hint) = solver::hint(&position).unwrap() {
            prop_assert!(odds.cells().all(|(_, chance)| hint.risk() < chance + 1e-9));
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
        let mines = (position.total().unwrap() + random.below(3)).saturating_sub(1);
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
    for seed in 0..4500 {
        // The long boards often fall into areas that are searched apart.
        let (rows, cols, open_percent) =
            [(3, 3, 35), (2, 7, 75), (1, 12, 65)][seed as usize / 1500];
        let position =
            scattered(rows, cols, 2 + seed as usize % 2 + cols / 7, open_percent, seed).1;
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
        assert_eq!(hint.win_chance(), Some(best as f64 / layouts.len() as f64), "seed {seed}");
        for cell in covered.iter().copied().filter(|&cell| hint.odds().chance(cell) != Some(1.0)) {
            let value = solver::guess_value(&position, cell).unwrap();
            let wins_after = |cell| brute_force::wins_after(&position, &layouts, &covered, cell);
            assert_eq!(
                value.win_chance,
                wins_after(cell) as f64 / layouts.len() as f64,
                "seed {seed}"
            );
            assert_eq!(
                (Some(value.best_win_chance), wins_after(value.best)),
                (hint.win_chance(), best)
            );
        }
        searched += 1;
    }
    assert!(searched > 400, "{searched}");
}

/// The published optimum for this board.
#[test]
fn four_mines_in_an_empty_four_by_four_are_searched_exactly() {
    let position = Position::new(Size::new(4, 4).unwrap(), 4, |_| None);
    let hint = solver::hint(&position).unwrap().unwrap();
    assert_eq!(hint.win_chance(), Some(961.0 / 1820.0));
    let is_at_edge = |place| place == 1 || place == 4;
    assert_ne!(is_at_edge(hint.cell().row()), is_at_edge(hint.cell().col()));
}

/// How many layouts `auto all` wins, of all those that spare `first`, and how many there are.
fn wins_of_all_layouts(side: usize, mines: u32, first: Cell) -> (usize, usize) {
    let size = Size::new(side, side).unwrap();
    let others: Vec<Cell> = size.cells().filter(|&cell| cell != first).collect();
    let is_won = |set: u32| {
        let mines = (0..).zip(&others).filter(|(bit, _)| set >> bit & 1 == 1).map(|(_, &it)| it);
        let mut game = Game::with_layout(Layout::new(size, mines).unwrap(), Win::Open);
        open(&mut game, first);
        coach::auto_all(&mut game);
        game.state() == State::Won
    };
    let sets = (0..1_u32 << others.len()).filter(|set| set.count_ones() == mines);
    sets.fold((0, 0), |(wins, all), set| (wins + usize::from(is_won(set)), all + 1))
}

#[test]
fn small_boards_are_won_as_often_as_is_possible() {
    assert_eq!(wins_of_all_layouts(4, 4, Cell::new(1, 2)), (961, 1365));
    assert_eq!(wins_of_all_layouts(5, 3, Cell::new(1, 1)), (1798, 2024));
}

#[test]
fn the_chance_to_win_is_told_where_only_the_parts_are_small_enough_to_search() {
    // Twelve coin flips side by side make 4,096 layouts, and each is won half the time.
    let size = Size::new(2, 36).unwrap();
    let number = |cell: Cell| (cell.col() % 3 != 2).then_some(1);
    let hint = solver::hint(&Position::new(size, 12, number)).unwrap().unwrap();
    assert_eq!(hint.win_chance(), Some(1.0 / 4096.0));
}

#[test]
fn a_guess_that_cannot_be_avoided_says_why_it_goes_before_a_safer_one() {
    // A coin flip on the left, and on the right far too many layouts to search.
    let row = format!("1H3H{}", "H".repeat(40));
    let output = run("--quiet", format!("board 44x2x9/{row}/{row}\nhint")).output;
    assert!(output.contains("nothing elsewhere can settle"), "{output}");
}

fn assert_agrees_with_peer(position: &Position) {
    let size = position.size();
    let value = |row, col| position.number(Cell::new(row, col)).map_or(10, i32::from);
    let board: Vec<Vec<i32>> = (1..=size.rows())
        .map(|row| (1..=size.cols()).map(|col| value(row, col)).collect())
        .collect();
    let (theirs, _) =
        ms_toollib::cal_probability_onboard(&board, position.total().unwrap() as f64).unwrap();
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
        if on_lattice(cell) { layout.number(cell) } else { None }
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

#[test]
fn past_the_budget_a_total_that_is_far_off_is_refused() {
    for seed in 0..3 {
        let layout = deal(setup(80, 80, 2400, First::Any, false), seed, Cell::new(1, 1)).unwrap();
        let on_lattice = |cell: Cell| cell.row() % 2 == 1 && cell.col() % 2 == 1;
        let odds = |mines| {
            let number = |cell| if on_lattice(cell) { layout.number(cell) } else { None };
            solver::odds(&Position::new(layout.size(), mines, number))
        };
        assert!(!odds(2400).unwrap().is_exact());
        for mines in [1, 800, 4800] {
            let Err(Impossible::Total { fewest, most, .. }) = odds(mines) else {
                panic!("{mines}")
            };
            assert!((fewest..=most).contains(&2400) && !(fewest..=most).contains(&mines));
        }
    }
}

#[test]
fn an_estimate_is_never_worded_as_if_it_were_sure() {
    let lattice = |mines| {
        let rows = ["1H".repeat(11), "H".repeat(22)].join("\n") + "\n";
        format!("22x22x{mines}\n{}", rows.repeat(11))
    };
    let mut game = Conversation::new("--json");
    game.write_file("few.mine", lattice(1));
    assert_eq!(game.ask("analyze few.mine")["error"], "impossible-position");
    game.write_file("enough.mine", lattice(70));
    game.ok("load enough.mine");
    assert_eq!(game.ok("hint")["hint"]["exact"], false);
    assert_eq!(game.ok("why 2 2")["why"]["exact"], false);
    assert_eq!(game.ok("nudge")["exact"], false);
    for (question, wording) in
        [("hint", "% (estimated)"), ("why 2 2", "% (estimated)"), ("odds", "Safest, by estimate")]
    {
        let script = format!("board {}\n{question}", lattice(70).replace('\n', "/"));
        let output = run("--quiet", script).output;
        assert!(output.contains(wording), "{output}");
    }
}

/// Any change to the guesses shows here. Whether it is for the better takes far more games: see
/// `examples/learn`.
#[test]
fn auto_all_wins_just_these_many_games_of_fixed_seeds() {
    let wins = |rule, first, games| {
        let is_won = |&seed: &u64| {
            let mut game = begun(setup(16, 30, 99, rule, false), seed, first);
            coach::auto_all(&mut game);
            assert!(game.state().is_over());
            game.state() == State::Won
        };
        (0..games).filter(is_won).count()
    };
    let classic = wins(First::Safe, Cell::new(1, 1), 1000);
    assert_eq!((classic, wins(First::Opening, Cell::new(4, 4), 500)), (377, 253));
}

#[test]
fn odds_without_a_total_say_what_they_assume() {
    let text = run("", "board ##32/####/1#3#\nwhy 1 2\nhint\nodds\n").output;
    assert_has(&text, "at (1,2) is 23.8% (at one mine in five cells).");
    assert_has(&text, "with a risk of 4.8% (at one mine in five cells).");
    assert_has(&text, "each cell is a mine one time in");
    assert!(!text.contains("estimate"), "{text}");

    let mut program = Conversation::new("--json");
    program.ok("board ##32/####/1#3#");
    let reply = program.ok("odds");
    for (row, col, parts) in [(1, 2, 5.0), (2, 1, 1.0), (3, 4, 1.0)] {
        let chance = reply["odds"][row - 1][col - 1].as_f64().unwrap();
        assert!((chance - parts / 21.0).abs() < 1e-12, "{reply}");
    }
    // The total would change these chances, and may prove a cell safe.
    assert_eq!(reply["exact"], false);
}

#[test]
fn narrow_odds_keep_the_open_numbers_and_give_risks_as_letters() {
    let text = run("", "new expert seed 1\n8 8\nodds\n").output;
    let (board, odds) = text.split_once("> odds").unwrap();
    let cells_of = |text: &str, row: usize| {
        let line = text.lines().rfind(|line| line.starts_with(&format!("{row:3}"))).unwrap();
        line.chars().skip(4).step_by(2).take(30).collect::<String>()
    };
    for row in 1..=16 {
        for (tile, glyph) in cells_of(board, row).chars().zip(cells_of(odds, row).chars()) {
            assert!(if tile == '#' { !glyph.is_ascii_digit() } else { glyph == tile }, "{odds}");
        }
    }
    assert_has(&cells_of(odds, 6), "#DDDDDD#");
    assert_has(&cells_of(odds, 14), "#E+EE*E#");
}

#[test]
fn the_hint_is_never_faulted_though_it_may_be_much_riskier_than_the_safest_cell() {
    let mut bold_hints = 0;
    for seed in 0..3000 {
        let position = scattered(2, 9, 6, 50, seed).1;
        let Some(hint) = solver::hint(&position).unwrap().filter(|hint| hint.risk() > 0.0) else {
            continue;
        };
        assert_eq!(solver::much_safer_guess(&position, hint.cell(), hint.risk()), None, "{seed}");
        bold_hints += usize::from(hint.odds().cells().any(|(_, risk)| risk < hint.risk() - 0.1));
    }
    assert!(bold_hints > 0);
}

proptest! {
    #![proptest_config(seeded(300))]

    /// A cell is certain without a total just when it is the same under every total that fits.
    #[test]
    fn without_a_total_the_numbers_alone_prove(position in small_positions()) {
        let size: Size = position.size();
        let number = |cell| position.number(cell);
        let totals: Vec<_> = (0..=size.area()).filter_map(|mines| solver::odds(&Position::new(size, mines, number)).ok()).collect();
        let unknown = Position::without_total(size, number);
        let odds = solver::odds(&unknown).unwrap();
        for ((cell, chance), certain) in odds.cells().flat_map(|it| [(it, 0.0), (it, 1.0)]) {
            prop_assert_eq!(chance == certain, totals.iter().all(|odds| odds.chance(cell) == Some(certain)));
            prop_assert!(solver::prove(&unknown, &odds, cell).is_none_or(|proof| !proof.uses_total()));
        }
        let hint = solver::hint(&unknown).unwrap();
        prop_assert_eq!(hint.is_some_and(|hint| hint.proof().is_some()), odds.safe_cells().count() > 0);
    }
}
