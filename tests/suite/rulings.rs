//! Forced guesses, rulings and uniform draws, against brute force.

use crate::brute_force::{self, Mines, around, bit};
use crate::solver::scattered;
use crate::support::setup;
use mineline::coach::{self, Auto, AutoLimit, Guess, Referee, Ruling};
use mineline::history::{Author, Rewind};
use mineline::mines::{
    Action, First, Game, Guesses, Layout, Level, Move, Position, Rules, Setup, State, Tile, Win,
};
use mineline::random::Random;
use mineline::solver::{self, CountError};
use mineline::{Cell, Size, deal::deal};
use std::collections::BTreeMap;

/// Rows in which `*` is a mine, `#` a covered safe cell, and `.` an open one.
fn drawn(rows: &[&str]) -> (Layout, Position) {
    let size = Size::new(rows.len(), rows[0].len()).unwrap();
    let sign = |cell: Cell| rows[cell.row() - 1].as_bytes()[cell.col() - 1];
    let layout = Layout::new(size, size.cells().filter(|&cell| sign(cell) == b'*')).unwrap();
    let number = |cell| if sign(cell) == b'.' { layout.number(cell) } else { None };
    let position = Position::new(size, layout.mine_count(), number);
    (layout, position)
}

fn under(guesses: Guesses) -> Rules {
    Rules::default().with_guesses(guesses)
}

fn game_at(layout: &Layout, position: &Position, rules: Rules) -> Game {
    let open: Vec<Cell> = layout.size().cells().filter(|&it| !position.is_covered(it)).collect();
    Game::with_open_cells(layout.clone(), &open, rules).unwrap()
}

fn laid(setup: Setup, guesses: Guesses, seed: u64, first: Cell) -> Game {
    let setup = setup.with_rules(setup.rules().with_guesses(guesses));
    let mut game = Game::new(setup);
    game.lay_for(deal(setup, seed, first).unwrap(), first).unwrap();
    game
}

fn opening(cell: Cell) -> Move {
    Move::At(Action::Open, cell)
}

fn bits(position: &Position, cells: impl IntoIterator<Item = Cell>) -> Mines {
    cells.into_iter().map(|cell| bit(position, cell)).sum()
}

fn layout_of(position: &Position, mines: Mines) -> Layout {
    let cells = position.size().cells().filter(|&cell| mines & bit(position, cell) != 0);
    Layout::new(position.size(), cells).unwrap()
}

fn covered(position: &Position) -> Vec<Cell> {
    position.size().cells().filter(|&cell| position.is_covered(cell)).collect()
}

/// The rule, word for word, over a list of all the layouts.
struct Model<'a> {
    position: &'a Position,
    layouts: Vec<Mines>,
    safe: Mines,
    proven_mines: Mines,
}

impl<'a> Model<'a> {
    fn new(position: &'a Position) -> Self {
        let layouts = brute_force::layouts(position);
        let safe = layouts.iter().fold(bits(position, covered(position)), |safe, it| safe & !it);
        let proven_mines = layouts.iter().fold(!0, |proven, mines| proven & mines);
        Self { position, layouts, safe, proven_mines }
    }

    fn area(&self, cell: Cell) -> Mines {
        let position = self.position;
        let candidates = bits(position, covered(position)) & !self.proven_mines;
        let mut area = bit(position, cell);
        loop {
            let before = area;
            for cell in position.size().cells() {
                let is_its_number =
                    !position.is_covered(cell) && around(position, cell) & area != 0;
                if is_its_number || area & bit(position, cell) != 0 {
                    area |= around(position, cell) & candidates;
                }
            }
            if area == before {
                return area;
            }
        }
    }

    fn is_forced(&self, cell: Cell) -> bool {
        if bit(self.position, cell) & (self.safe | self.proven_mines) != 0 {
            return false;
        }
        let area = self.area(cell);
        let mines_in = |mines: &Mines| (mines & area).count_ones();
        let is_closed = self.layouts.iter().all(|it| mines_in(it) == mines_in(&self.layouts[0]));
        self.safe == 0 || is_closed && area & self.safe == 0
    }

    /// The kind of guess that it is to open `cells` together.
    fn guess(&self, cells: &[Cell]) -> Option<Guess> {
        let mut risked = cells.to_vec();
        risked.retain(|&cell| bit(self.position, cell) & self.safe == 0);
        let all = bits(self.position, cells.iter().copied());
        let can_be_safe = self.layouts.iter().any(|mines| mines & all == 0);
        if risked.is_empty() {
            None
        } else if can_be_safe && risked.iter().all(|&cell| self.is_forced(cell)) {
            Some(Guess::Forced)
        } else {
            Some(Guess::Needless)
        }
    }
}

/// Narrow and dense boards, which often fall into several areas.
fn small_case(seed: u64) -> (Layout, Position) {
    let (rows, cols) = [(1, 14), (2, 8), (2, 9), (3, 6), (4, 4)][seed as usize % 5];
    scattered(rows, cols, 3 + seed as usize / 5 % 5, 45 + seed as usize % 31, seed)
}

#[test]
fn a_guess_is_forced_just_when_brute_force_says_so() {
    let mut forced_beside_safe_cells = 0;
    for seed in 0..4000 {
        let position = small_case(seed).1;
        let model = Model::new(&position);
        for cell in position.size().cells() {
            let expected = position.is_covered(cell) && model.is_forced(cell);
            assert_eq!(solver::is_forced_guess(&position, cell), Ok(expected), "{seed}: {cell}");
            forced_beside_safe_cells += usize::from(expected && model.safe != 0);
        }
    }
    assert!(forced_beside_safe_cells > 300, "{forced_beside_safe_cells}");
}

/// Plays `mv`, which opens `cells`, and checks all that the rule says of it.
fn check_ruling(model: &Model, mut game: Game, mv: Move, cells: &[Cell], seed: u64) -> Ruling {
    let position = model.position;
    let before = bits(position, game.layout().unwrap().mines());
    let opened = bits(position, cells.iter().copied());
    let ruling = Referee::new(seed).play(&mut game, mv).unwrap();
    let after = bits(position, game.layout().unwrap().mines());
    assert_eq!(ruling.guess, model.guess(cells), "{seed}: {mv}");
    assert!(!ruling.is_past_budget);
    let must_lose = match (ruling.guess, game.setup().rules().guesses()) {
        (Some(Guess::Needless), Guesses::Cruel) => true,
        (Some(Guess::Needless), _) => before & opened != 0,
        _ => false,
    };
    assert_eq!(game.state() == State::Lost, must_lose, "{seed}: {mv}");
    assert!(model.layouts.contains(&after), "{seed}: {mv}");
    assert_eq!(after == before, must_lose == (before & opened != 0), "{seed}: {mv}");
    ruling
}

/// Flags random neighbours of `number` until it can be chorded, and gives the others.
fn flag_around(game: &mut Game, number: Cell, random: &mut Random) -> Vec<Cell> {
    let position = game.position();
    let mut cells: Vec<Cell> = game.size().neighbours(number).collect();
    cells.retain(|&cell| position.is_covered(cell));
    random.shuffle(&mut cells);
    for cell in cells.drain(..usize::from(position.number(number).unwrap())) {
        game.play(Move::At(Action::Flag, cell)).unwrap();
    }
    cells
}

#[test]
fn cells_and_chords_are_ruled_as_by_brute_force() {
    let mut moved = BTreeMap::new();
    for seed in 0..1200 {
        let (layout, position) = small_case(seed);
        let model = Model::new(&position);
        let mut random = Random::new(seed);
        for guesses in [Guesses::Fair, Guesses::Cruel] {
            let start = game_at(&layout, &position, under(guesses));
            if start.state().is_over() {
                continue;
            }
            for cell in position.size().cells() {
                let mut game = start.clone();
                let (action, cells) = if position.is_covered(cell) {
                    (Action::Open, vec![cell])
                } else {
                    (Action::Chord, flag_around(&mut game, cell, &mut random))
                };
                let ruling = check_ruling(&model, game, Move::At(action, cell), &cells, seed);
                if !ruling.shifts.is_empty() {
                    *moved.entry((action, ruling.guess)).or_insert(0) += 1;
                }
            }
        }
    }
    assert!(moved.len() == 4 && moved.values().all(|&count| count > 100), "{moved:?}");
}

/// The cells that auto-chord would open next.
fn next_round(game: &Game) -> Vec<Cell> {
    let size = game.size();
    let has_its_flags = |near| game.tile(near) == Some(Tile::Open(game.flags_around(near) as u8));
    let opens = |&cell: &Cell| {
        game.tile(cell) == Some(Tile::Covered) && size.neighbours(cell).any(has_its_flags)
    };
    size.cells().filter(opens).collect()
}

#[test]
fn each_round_of_auto_chord_is_ruled_as_a_whole() {
    let mut later_guesses = 0;
    for seed in 0..1500 {
        let mut random = Random::new(seed);
        let setup = setup(3, 5, 4, First::Any, false);
        let rules = under(Guesses::Cruel).with_auto_chord(true);
        let size = setup.size();
        let layout = deal(setup, seed, Cell::new(1, 1)).unwrap();
        let mut game = Game::with_open_cells(layout, &[], rules).unwrap();
        let mut cells: Vec<Cell> = size.cells().collect();
        random.shuffle(&mut cells);
        let flags: Vec<Move> = cells[1..6].iter().map(|&it| Move::At(Action::Flag, it)).collect();
        let mut referee = Referee::new(seed);
        for &flag in &flags {
            referee.play(&mut game, flag).unwrap();
        }
        let ruling = referee.play(&mut game, opening(cells[0])).unwrap();

        // The same by hand, on the last layout. Under this rule, only a needless round has a mine.
        let mut by_hand = Game::with_layout(game.layout().unwrap().clone(), Win::Open);
        for &flag in &flags {
            by_hand.play(flag).unwrap();
        }
        let mut round = vec![cells[0]];
        let mut guesses = Vec::new();
        while !round.is_empty() && !by_hand.state().is_over() {
            let guess = Model::new(&by_hand.position()).guess(&round);
            let has_mine = round.iter().any(|&cell| by_hand.layout().unwrap().is_mine(cell));
            assert_eq!(has_mine, guess == Some(Guess::Needless), "{seed}");
            guesses.extend(guess);
            for cell in round {
                if !by_hand.state().is_over() {
                    by_hand.play(opening(cell)).unwrap();
                }
            }
            round = next_round(&by_hand);
        }
        assert_eq!(game.state(), by_hand.state(), "{seed}");
        assert_eq!(ruling.guess, guesses.iter().max().copied(), "{seed}");
        later_guesses += guesses.len() - 1;
    }
    assert!(later_guesses > 300, "{later_guesses}");
}

/// What opening a cell is under `cruel`, checked on every layout that fits.
fn guess_at(rows: &[&str], row: usize, col: usize) -> Option<Guess> {
    let position = drawn(rows).1;
    let model = Model::new(&position);
    let cell = Cell::new(row, col);
    for (seed, &mines) in (0..).zip(&model.layouts) {
        let game = game_at(&layout_of(&position, mines), &position, under(Guesses::Cruel));
        check_ruling(&model, game, opening(cell), &[cell], seed);
    }
    model.guess(&[cell])
}

#[test]
fn a_walled_off_coin_flip_is_forced_though_a_safe_cell_lies_elsewhere() {
    let rows = ["*.*..#", "#.*..#"];
    assert_eq!(guess_at(&rows, 1, 6), None);
    assert_eq!(guess_at(&rows, 1, 1), Some(Guess::Forced));
}

#[test]
fn an_area_may_be_closed_by_the_total_alone() {
    assert_eq!(guess_at(&["#..*.*#*##"], 1, 8), Some(Guess::Forced));
    // The numbers on the left would allow other counts of mines, but the total does not.
    assert_eq!(guess_at(&["**#**..#", "#..#*..#", "#.***..#"], 1, 1), Some(Guess::Forced));
    // Here the mines may lie on either side of the wall.
    assert_eq!(guess_at(&["#*.*#*#..#..*#"], 1, 6), Some(Guess::Needless));
}

#[test]
fn the_total_proves_inner_cells_safe() {
    let rows = ["*.###", "#####"];
    assert_eq!(guess_at(&rows, 1, 5), None);
    assert_eq!(guess_at(&rows, 2, 1), Some(Guess::Needless));
}

#[test]
fn an_inner_guess_may_be_forced() {
    assert_eq!(guess_at(&["*.###", "####*"], 1, 5), Some(Guess::Forced));
}

#[test]
fn a_proven_mine_loses_though_nothing_is_safe() {
    assert_eq!(guess_at(&[".**#"], 1, 2), Some(Guess::Needless));
    assert_eq!(guess_at(&[".**#"], 1, 3), Some(Guess::Forced));
}

#[test]
fn a_second_try_after_an_undo_is_punished_with_the_same_total() {
    let (layout, position) = drawn(&["*.###", "#####"]);
    let mut game = game_at(&layout, &position, under(Guesses::Cruel));
    let mut referee = Referee::new(1);
    let start = game.checkpoint();
    for cell in [Cell::new(2, 1), Cell::new(2, 2), Cell::new(2, 1)] {
        referee.play(&mut game, opening(cell)).unwrap();
        assert_eq!(game.state(), State::Lost);
        assert_eq!(game.layout().unwrap().mines().collect::<Vec<_>>(), [cell]);
        game.rewind(start);
        assert_eq!(game.layout(), Some(&layout));
    }
}

#[test]
fn a_forced_guess_is_safe_even_if_the_new_mines_lie_under_all_the_flags() {
    let (layout, position) = drawn(&["*.#"]);
    let mut game = game_at(&layout, &position, under(Guesses::Fair).with_win(Win::Flags));
    let mut referee = Referee::new(1);
    referee.play(&mut game, Move::At(Action::Flag, Cell::new(1, 3))).unwrap();
    referee.play(&mut game, opening(Cell::new(1, 1))).unwrap();
    assert_eq!(game.state(), State::Won);
}

/// A chi-squared test of `draws` against `layouts`, with room for five standard deviations.
#[track_caller]
fn assert_uniform(layouts: &[Mines], draws: impl Iterator<Item = Mines>) {
    let mut counts: BTreeMap<Mines, f64> = layouts.iter().map(|&mines| (mines, 0.0)).collect();
    for mines in draws {
        *counts.get_mut(&mines).expect("a layout that does not fit") += 1.0;
    }
    let expected = counts.values().sum::<f64>() / layouts.len() as f64;
    let chi_squared: f64 = counts.values().map(|it| (it - expected).powi(2) / expected).sum();
    let freedom = layouts.len() as f64 - 1.0;
    assert!(freedom >= 5.0 && expected >= 50.0, "{freedom} {expected}");
    assert!(chi_squared < freedom + 5.0 * (2.0 * freedom).sqrt(), "{chi_squared} for {freedom}");
}

/// Each has cells that touch no number, and numbers that allow several counts of mines.
const OPEN_ENDED: [&[&str]; 3] =
    [&["#.*.##*", "######*"], &["*.#.*#*.#.*#*#"], &["*.##", "##*#", "##.#", "*###"]];

#[test]
fn sample_is_uniform_over_all_layouts() {
    for rows in OPEN_ENDED.into_iter().chain([&["**#", "###"][..], &["*.#*.#*.#*.#"]]) {
        let position = drawn(rows).1;
        let layouts = brute_force::layouts(&position);
        let draw = |seed| bits(&position, solver::sample(&position, seed).unwrap().mines());
        assert_uniform(&layouts, (0..100 * layouts.len() as u64).map(draw));
    }
}

/// A layout agrees with the ruling if `cells` are all safe, or not all safe for a needless guess.
/// Those are kept, so this plays `moves` on each of the others, equally often. The layouts that
/// come of it must be uniform among those that agree.
#[track_caller]
fn assert_uniform_after(rows: &[&str], moves: &[&str], cells: &[Cell], guess: Guess) {
    let position = drawn(rows).1;
    let layouts = brute_force::layouts(&position);
    let opened = bits(&position, cells.iter().copied());
    let (agreeing, others): (Vec<Mines>, Vec<Mines>) =
        layouts.iter().partition(|&mines| (mines & opened == 0) == (guess == Guess::Forced));
    let draws = (80 * agreeing.len()).next_multiple_of(others.len());
    let play = |(seed, &mines): (u64, &Mines)| {
        let mut game = game_at(&layout_of(&position, mines), &position, under(Guesses::Cruel));
        let mut referee = Referee::new(seed);
        let rulings = moves.iter().map(|mv| referee.play(&mut game, mv.parse().unwrap()).unwrap());
        assert_eq!(rulings.last().unwrap().guess, Some(guess));
        bits(&position, game.layout().unwrap().mines())
    };
    assert_uniform(&agreeing, (0..draws as u64).zip(others.iter().cycle()).map(play));
}

#[test]
fn the_layout_is_uniform_after_a_forced_guess() {
    for (rows, row, col) in [(0, 1, 3), (0, 2, 7), (1, 1, 3), (1, 1, 6), (2, 2, 2), (2, 4, 1)] {
        let cell = Cell::new(row, col);
        assert_uniform_after(OPEN_ENDED[rows], &[&format!("open {cell}")], &[cell], Guess::Forced);
    }
    let chorded = [Cell::new(1, 3), Cell::new(2, 1), Cell::new(2, 2), Cell::new(2, 3)];
    let rows = ["*.##*#*", "####.##"];
    let moves = ["flag 1 1", "chord 1 2"];
    assert_uniform_after(&rows, &moves, &chorded, Guess::Forced);
}

#[test]
fn the_layout_is_uniform_after_a_punishment() {
    let rows = ["*.*##*#.", "########"];
    for cell in [Cell::new(2, 2), Cell::new(1, 5)] {
        assert_uniform_after(&rows, &[&format!("open {cell}")], &[cell], Guess::Needless);
    }
    let chorded = [Cell::new(2, 1), Cell::new(2, 2), Cell::new(2, 3)];
    // Layouts with one mine under the chord and with two must come equally often.
    assert_uniform_after(&rows, &["flag 1 1", "flag 1 3", "chord 1 2"], &chorded, Guess::Needless);
}

#[test]
fn samples_of_a_large_position_follow_its_odds() {
    let position = scattered(36, 36, 260, 4, 1).1;
    let layouts: Vec<Layout> = (0..300).map(|it| solver::sample(&position, it).unwrap()).collect();
    for layout in &layouts {
        assert_eq!(layout.mine_count(), 260);
        let fits = |cell| position.is_covered(cell) || position.number(cell) == layout.number(cell);
        assert!(position.size().cells().all(fits));
    }
    for (cell, chance) in solver::odds(&position).unwrap().cells() {
        let share = layouts.iter().filter(|layout| layout.is_mine(cell)).count() as f64 / 300.0;
        let deviation = (chance * (1.0 - chance) / 300.0).sqrt();
        assert!((share - chance).abs() <= 5.0 * deviation, "{cell}: {share} for {chance}");
    }
}

/// Numbers that stand apart all over the board, which are past the budget.
fn lattice() -> (Layout, Position) {
    let size = Size::new(81, 81).unwrap();
    let is_number = |cell: Cell| cell.row().is_multiple_of(2) && cell.col().is_multiple_of(2);
    let mut random = Random::new(1);
    let mines = size.cells().filter(|&cell| !is_number(cell) && random.below(2) == 0);
    let layout = Layout::new(size, mines).unwrap();
    let number = |cell| if is_number(cell) { layout.number(cell) } else { None };
    let position = Position::new(size, layout.mine_count(), number);
    (layout, position)
}

#[test]
fn sample_says_why_it_cannot_draw() {
    let size = Size::new(1, 3).unwrap();
    let refusal = |position: Position| solver::sample(&position, 1).unwrap_err();
    assert_eq!(refusal(Position::without_total(size, |_| None)), CountError::NoTotal);
    assert!(matches!(refusal(Position::new(size, 1, |_| Some(1))), CountError::Impossible(_)));
    assert!(matches!(refusal(Position::new(size, 3, |_| None)), CountError::Impossible(_)));
}

#[test]
fn past_the_budget_a_guess_takes_its_luck() {
    let (layout, position) = lattice();
    assert_eq!(solver::sample(&position, 1), Err(CountError::OverBudget));
    let cell = covered(&position).into_iter().find(|&cell| !layout.is_mine(cell)).unwrap();
    let mut game = game_at(&layout, &position, under(Guesses::Cruel));
    let ruling = Referee::new(1).play(&mut game, opening(cell)).unwrap();
    assert!(ruling.is_past_budget && ruling.guess.is_none());
    assert_eq!(game.layout(), Some(&layout));
}

#[test]
fn a_guess_far_from_any_number_moves_one_mine() {
    let mut game =
        laid(setup(300, 300, 20_000, First::Any, false), Guesses::Fair, 1, Cell::new(1, 1));
    let mine = game.layout().unwrap().mines().next().unwrap();
    let ruling = Referee::new(1).play(&mut game, opening(mine)).unwrap();
    assert_eq!(ruling.shifts.len(), 1);
    assert_eq!(game.state(), State::Playing);
}

#[test]
fn the_first_cell_is_no_guess_until_a_restart() {
    let first = Cell::new(3, 3);
    let mut game = laid(Level::Beginner.setup(), Guesses::Cruel, 1, first);
    let mut referee = Referee::new(1);
    assert_eq!(referee.play(&mut game, opening(first)), Ok(Ruling::default()));
    referee.play(&mut game, Move::Restart).unwrap();
    assert_eq!(referee.play(&mut game, opening(first)).unwrap().guess, Some(Guess::Forced));
}

#[test]
fn on_a_no_guess_board_mines_move_only_to_punish_and_never_to_the_start() {
    let first = Cell::new(3, 3);
    let mut punished = 0;
    for seed in 0..10 {
        let start = laid(setup(9, 9, 10, First::Opening, true), Guesses::Cruel, seed, first);
        let layout = start.layout().unwrap();
        for cell in start.size().cells() {
            let mut game = start.clone();
            let mut referee = Referee::new(seed);
            let ruling = referee.play(&mut game, opening(cell)).unwrap();
            assert_eq!(ruling.guess.is_none(), cell == first);
            assert_eq!(game.layout(), Some(layout));
            if game.state() == State::Playing && game.promised_start().is_some() {
                let beside = Cell::new(3, 4);
                let ruling = referee.play(&mut game, opening(beside)).unwrap();
                assert!(!game.layout().unwrap().is_mine(first));
                assert!(ruling.shifts.is_empty() || game.state() == State::Lost);
                punished += usize::from(!ruling.shifts.is_empty());
            }
        }
    }
    assert!(punished > 20, "{punished}");
}

#[test]
fn auto_all_always_wins() {
    for seed in 0..20 {
        let setup = Level::Expert.setup();
        let first = coach::start_cell(setup);
        let mut game = laid(setup, [Guesses::Fair, Guesses::Cruel][seed as usize % 2], seed, first);
        let mut referee = Referee::new(seed);
        referee.play(&mut game, opening(first)).unwrap();
        referee.auto_all(&mut game);
        assert_eq!(game.state(), State::Won, "{seed}");
    }
}

/// The larger board is one on which the referee looks for proofs nearby first.
#[test]
fn a_ruling_does_not_depend_on_what_the_referee_has_seen() {
    let mut redraws = 0;
    for seed in 0..8 {
        let (side, mines) = [(8, 14), (33, 250)][seed as usize / 4];
        let setup = setup(side, side, mines, First::Any, false);
        let setup = setup.with_rules(setup.rules().with_auto_chord(seed % 2 == 0));
        let mut game = laid(setup, Guesses::Cruel, seed, Cell::new(1, 1));
        let cells: Vec<Cell> = game.size().cells().collect();
        let mut referee = Referee::new(seed);
        let mut random = Random::new(seed);
        let mut checkpoints = Vec::new();
        for _ in 0..250 {
            if game.state().is_over() || random.below(12) == 0 {
                game.rewind(checkpoints.pop().unwrap_or(0));
            }
            let anywhere = random.pick(&cells).unwrap();
            let mv = match random.below(60) {
                0 => Move::Restart,
                1..10 => Move::At(Action::Flag, anywhere),
                10..25 => opening(anywhere),
                _ => {
                    Auto::new(&game, AutoLimit::Safe).next_move(&game).unwrap_or(opening(anywhere))
                }
            };
            let before = (game.checkpoint(), game.layout().cloned(), game.position());
            let afresh = Referee::new(seed).rule(&mut game.clone(), mv, Author::Player);
            if random.below(8) == 0 {
                assert_eq!(referee.rule(&mut game, mv, Author::Player), afresh, "{seed}: {mv}");
                assert_eq!((game.checkpoint(), game.layout().cloned(), game.position()), before);
            } else if let Ok(ruling) = referee.play(&mut game, mv) {
                assert_eq!(ruling, afresh, "{seed}: {mv}");
                checkpoints.push(before.0);
                redraws += usize::from(!ruling.shifts.is_empty());
            }
        }
    }
    assert!(redraws > 100, "{redraws}");
}
