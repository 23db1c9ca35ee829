//! Army chess over many games, and its computer player. The rules have scripts of their own.

use crate::support::seeded;
use mineline::army::{
    self, Deal, Game, Kind, Level, Piece, Players, SIZE, Side, Square, State, Turn,
};
use mineline::formats::{self, Document};
use mineline::history::Rewind;
use mineline::random::Random;
use proptest::prelude::*;

fn from_file(text: &str) -> Game {
    let Ok(Document::Deal(deal, _)) = formats::read(text.as_bytes(), 0) else { panic!("{text}") };
    Game::new(deal)
}

fn visible(game: &Game) -> String {
    let board: Vec<Square> = SIZE.cells().filter_map(|cell| game.square(cell)).collect();
    format!(
        "{board:?} {:?} {:?} {:?} {:?}",
        game.unseen(),
        game.gone(),
        game.state(),
        game.legal_turns()
    )
}

fn random_turn(game: &Game, random: &mut Random) -> Option<Turn> {
    let turns = game.legal_turns();
    // Sacrifices are made rare, or every game would be over before it began.
    std::iter::repeat_with(|| random.pick(&turns))
        .take(4)
        .min_by_key(|turn| matches!(turn, Some(Turn::Sacrifice(_))))?
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn random_games_end_account_for_every_piece_and_can_be_undone(seed in any::<u64>()) {
let mut game = Game::new(Deal::shuffled(seed));
let mut random = Random::new(seed);
let mut earlier = Vec::new();
        while let Some(turn) = random_turn(&game, &mut random) {
            earlier.push((game.checkpoint(), visible(&game)));
            game.play(turn).unwrap();
            let face_up = SIZE.cells().filter(|&cell| matches!(game.square(cell), Some(Square::Up(_)))).count();
            let face_down = SIZE.cells().filter(|&cell| game.square(cell) == Some(Square::FaceDown)).count();
            prop_assert_eq!((face_down, face_up + face_down + game.gone().len()), (game.unseen().len(), 36));
            prop_assert!(earlier.len() <= 72 * 60);
        }
        prop_assert_ne!(game.state(), State::Playing);
        earlier.push((game.checkpoint(), visible(&game)));
        game.play(Turn::Restart).unwrap();
        prop_assert_eq!(&visible(&game), &earlier[0].1);
        for (checkpoint, seen) in earlier.into_iter().rev() {
            game.rewind(checkpoint);
            prop_assert_eq!(visible(&game), seen);
        }
    }

    #[test]
    fn just_the_listed_turns_are_legal(seed in any::<u64>(), length in 0..150) {
let mut game = Game::new(Deal::shuffled(seed));
let mut random = Random::new(seed);
        for _ in 0..length {
            random_turn(&game, &mut random).map(|turn| game.play(turn));
        }
        let moves = SIZE.cells().flat_map(|from| SIZE.cells().map(move |to| Turn::Move(from, to)));
        let legal = game.legal_turns();
        for turn in moves.chain(SIZE.cells().flat_map(|cell| [Turn::Flip(cell), Turn::Sacrifice(cell)])) {
            let checkpoint = game.checkpoint();
            prop_assert_eq!(game.play(turn).is_ok(), legal.contains(&turn), "{}", turn);
            game.rewind(checkpoint);
        }
    }
}

#[test]
fn change_cards_give_the_boss_two_times_in_a_hundred_and_the_other_ranks_alike() {
    let mut counts = [0; 12];
    for deal in (0..22_500).map(Deal::shuffled) {
        deal.squares()
            .iter()
            .filter_map(|placed| placed.unwrap().result)
            .for_each(|rank| counts[usize::from(rank)] += 1);
    }
    // Of 90,000 cards, 1,800 and 9,800 are expected, with standard deviations of 42 and 93.
    assert!((1650..1950).contains(&counts[11]) && counts[0] + counts[10] == 0, "{counts:?}");
    assert!(counts[1..=9].iter().all(|count| (9450..10_150).contains(count)), "{counts:?}");
}

#[test]
fn shuffling_the_secrets_never_changes_the_computers_turn() {
    for seed in 0..24 {
        let mut game = Game::new(Deal::shuffled(seed));
        let mut random = Random::new(seed);
        for _ in 0..2 * seed {
            game.play(random_turn(&game, &mut random).unwrap()).unwrap();
        }
        let mut squares = *game.answer().squares();
        let places: Vec<usize> = (0..36)
            .filter(|&place| squares[place].is_some_and(|placed| placed.face_down))
            .collect();
        let mut secrets: Vec<_> = places.iter().map(|&place| squares[place]).collect();
        random.shuffle(&mut secrets);
        places.iter().zip(secrets).for_each(|(&place, secret)| squares[place] = secret);
        squares.iter_mut().flatten().for_each(|placed| placed.result = None);
        let twins = [game.answer(), Deal::arranged(squares, game.turn(), !seed)];
        assert_ne!(twins[0], twins[1]);
        let views = twins.map(|deal| Game::new(deal).view());
        for level in [Level::Easy, Level::Normal] {
            assert_eq!(army::choose(&views[0], level, 1), army::choose(&views[1], level, 1));
        }
    }
}

/// Any change to the search or the evaluation shows here. Update it when the change is meant.
#[test]
fn the_search_visits_the_pinned_number_of_nodes() {
    let searched = |rows: &str, nodes| {
        let decision =
            army::decide(&from_file(&format!("army red\n{rows}")).view(), nodes, 0).unwrap();
        format!("{} scores {} after {} nodes", decision.turn, decision.score, decision.nodes)
    };
    let middle = "R7 . [B3] [R9] . M\n. B5 [C] . R1 .\n[BB] . . B8 . [R2]\n. RB . . [B10] .\nC . [M] . . B1\nRF . R4 . . BF";
    assert_eq!(
        searched(middle, Level::Normal.nodes()),
        "move 4 2 4 3 scores -469 after 20000 nodes"
    );
    // This search ends by itself, when it has found the win.
    let ending = "R5 . . . . .\n. . . . . .\n. . M . . .\n. . . B2 . .\n. . . . . .\n. . . . . R6";
    assert_eq!(
        searched(ending, Level::Hard.nodes()),
        "move 6 6 6 5 scores 19983 after 28322 nodes"
    );
}

#[test]
fn the_computer_finishes_won_games_against_its_own_best_defence() {
    for (rows, level) in [
        (
            "R5 . . . . .\n. . . . . .\n. . M . . .\n. . . B2 . .\n. . . . . .\n. . . . . R6",
            Level::Normal,
        ),
        (
            "R9 . . . . B3\n. . . . . .\n. . RF . . .\n. . . . . .\nB4 . . . . .\n. . R8 . . R7",
            Level::Normal,
        ),
        (
            "R1 . . . . M\n. . . . . .\n. . . . . .\n. . . . . .\n. . BF . . .\nR9 . . . . B5",
            Level::Normal,
        ),
        (
            "R5 . . . . .\n. . . . . .\n. . . . . .\n. . . B2 . .\n. . . . . .\nR7 . . . . R6",
            Level::Easy,
        ),
    ] {
        let mut game = from_file(&format!("army red\n{rows}"));
        while let Some(turn) = army::choose(&game.view(), level, 0) {
            game.play(turn).unwrap();
        }
        assert_eq!(game.state(), State::RedWon, "{rows}");
    }
}

#[test]
fn a_deal_has_the_full_set_and_is_frozen() {
    let game = Game::new(Deal::shuffled(1));
    let count =
        |is: &dyn Fn(Piece) -> bool| game.unseen().into_iter().filter(|&piece| is(piece)).count();
    assert_eq!(
        [
            count(&|piece| piece.side() == Some(Side::Red)),
            count(&|piece| piece.kind() == Kind::Mine)
        ],
        [14, 4]
    );
    assert_eq!(
        formats::write_deal(game.deal(), Players::Two)
            .trim_start_matches("army red two\n")
            .trim_end(),
        include_str!("../fixtures/golden-deal.txt").trim_end()
    );
}

fn deal_of(first_line: &str, pieces: &[(usize, &str)]) -> Game {
    let token = |at: usize| pieces.iter().find(|it| it.0 == at).map_or(".", |it| it.1);
    let row = |row: usize| (0..6).map(|col| token(6 * row + col)).collect::<Vec<_>>().join(" ");
    from_file(&format!("{first_line}\n{}", (0..6).map(row).collect::<Vec<_>>().join("\n")))
}

#[test]
fn every_turn_keeps_to_its_budget_on_a_board_of_nothing_but_captures() {
    for (red, blue) in [("R11*", "B11*"), ("R5", "B5"), ("R9+", "B9+"), ("RB", "B11*")] {
        let piece = |at: usize| (at, if (at + at / 6).is_multiple_of(2) { red } else { blue });
        let game = deal_of("army red", &(0..36).map(piece).collect::<Vec<_>>());
        for (&level, most) in Level::ALL.iter().zip([2_000, 20_000, 400_000]) {
            for seed in 0..if level == Level::Easy { 8 } else { 1 } {
                let decision = army::decide(&game.view(), level.nodes(), seed).unwrap();
                assert!(decision.nodes <= most && game.legal_turns().contains(&decision.turn));
            }
        }
    }
}

/// For two red hunters and one blue prey, with Blue to move: how many turns Blue can last.
fn turns_to_last() -> Vec<[[u8; 36]; 36]> {
    let steps = |at: usize| {
        (0..36_usize).filter(move |to| (to / 6).abs_diff(at / 6) + (to % 6).abs_diff(at % 6) == 1)
    };
    let steps: Vec<Vec<usize>> = (0..36).map(|at| steps(at).collect()).collect();
    let mut lasts = vec![[[99_u8; 36]; 36]; 36];
    for _ in 0..15 {
        for (a, b, prey) in (0..36 * 36 * 36).map(|it| (it / 1296, it / 36 % 36, it % 36)) {
            let hunted = |prey: usize| {
                let moves =
                    steps[a].iter().map(|&a| (a, b)).chain(steps[b].iter().map(|&b| (a, b)));
                let left = |(a, b): (usize, usize)| {
                    if a == prey || b == prey { 0 } else { lasts[a][b][prey] }
                };
                moves.filter(|(a, b)| a != b).map(left).min().unwrap_or(99)
            };
            let flights = steps[prey].iter().filter(|&&to| to != a && to != b);
            lasts[a][b][prey] = flights.map(|&to| (2 + hunted(to)).min(99)).max().unwrap_or(1);
        }
    }
    lasts
}

#[test]
fn two_hunters_catch_a_perfect_runner_and_never_offer_it_a_draw() {
    let lasts = turns_to_last();
    let mut random = Random::new(1);
    let index = |cell: mineline::Cell| 6 * (cell.row() - 1) + cell.col() - 1;
    for round in 0..40 {
        let mut squares: Vec<usize> = (0..36).collect();
        random.shuffle(&mut squares);
        let mut game =
            deal_of("army red", &[(squares[0], "R5"), (squares[1], "R6"), (squares[2], "B2")]);
        let level = if round % 2 == 0 { Level::Normal } else { Level::Easy };
        while let Some(turn) = army::choose(&game.view(), level, round) {
            game.play(turn).unwrap();
            if game.state() != State::Playing {
                break;
            }
            assert!(!army::accepts_draw(&game.view(), level));
            let is_red = |&cell: &_| matches!(game.square(cell), Some(Square::Up(it)) if it.side() == Some(Side::Red));
            let red: Vec<usize> = SIZE.cells().filter(is_red).map(index).collect();
            let lasting = |turn: &Turn| {
                let mut next = game.clone();
                let (&Turn::Move(_, to), Ok(())) = (turn, next.play(*turn)) else { return 0 };
                let left = |turn| match turn {
                    Turn::Move(_, target) if target == to => 1,
                    Turn::Move(from, target) => {
                        1 + lasts[red[0] + red[1] - index(from)][index(target)][index(to)]
                    }
                    _ => 99,
                };
                next.legal_turns().into_iter().map(left).min().unwrap_or(99)
            };
            game.play(game.legal_turns().into_iter().max_by_key(lasting).unwrap()).unwrap();
        }
        assert!(level == Level::Easy || game.state() == State::RedWon, "{:?}", &squares[..3]);
    }
}

#[test]
fn a_dead_game_is_offered_as_a_draw_from_its_twentieth_quiet_turn() {
    // A wall of mines keeps Red's two from the one, so its lead is worth nothing.
    let wall = (0..6).map(|row| (6 * row + 3, "M"));
    let pieces: Vec<_> = wall.chain([(0, "R9"), (30, "R8"), (5, "B2")]).collect();
    let mut game = deal_of("army blue", &pieces);
    for quiet in (2..=22).step_by(2) {
        for _ in 0..2 {
            game.play(army::choose(&game.view(), Level::Normal, 0).unwrap()).unwrap();
        }
        assert_eq!(army::offers_draw(&game.view(), Level::Normal), quiet >= 20, "{quiet}");
        assert_eq!(army::accepts_draw(&game.view(), Level::Normal), quiet >= 20, "{quiet}");
    }
}

#[test]
fn the_easy_level_does_not_shuffle_to_and_fro() {
    for seed in 0..60 {
        let mut game = Game::new(Deal::shuffled(seed));
        let mut random = Random::new(seed);
        let mut last = None;
        let mut shuffles = 0;
        while let Some(turn) = army::choose(&game.view(), Level::Easy, seed) {
            let is_back =
                matches!(turn, Turn::Move(from, to) if last == Some(Turn::Move(to, from)));
            let moves =
                game.legal_turns().iter().filter(|it| !matches!(it, Turn::Sacrifice(_))).count();
            (last, shuffles) = (Some(turn), if is_back && moves > 2 { shuffles + 1 } else { 0 });
            assert!(shuffles < 6, "seed {seed}");
            game.play(turn).unwrap();
            random_turn(&game, &mut random).map(|turn| game.play(turn));
        }
    }
}
