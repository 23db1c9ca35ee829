//! What the coach says of forced and needless guesses, and of luck.

use crate::support::{Conversation, assert_has, run};
use mineline::coach::{self, Choice, Guess, Referee};
use mineline::history::{Author, History};
use mineline::mines::{Action, Game, Guesses, Move, Rules, Setup, Tile};
use mineline::{Cell, Size, deal};
use serde_json::Value;
use std::time::Duration;

/// After these moves, one of (1,1) and (1,3) is a mine, and the total proves the last two safe.
const POCKET: &str = "board *..*.*..\n1 5\n1 2\n";
const POCKET_POSITION: &str = "8x1x3\nH1HH2HHH\n";

fn last_reply(options: &str, lines: &str) -> Value {
    let output = run(&format!("--json {options}"), lines).output;
    serde_json::from_str(output.lines().last().unwrap()).unwrap()
}

#[track_caller]
fn assert_luck(lines: &str, expected: f64) {
    let review = last_reply("", &format!("{lines}review\n"));
    let stats = &last_reply("", &format!("{lines}stats\n"))["stats"];
    assert!((review["luck"].as_f64().unwrap() - expected).abs() < 1e-9, "{review}");
    assert_eq!((&stats["luck"], &stats["luck_exact"]), (&review["luck"], &Value::Bool(true)));
}

#[test]
fn a_guess_in_a_closed_area_is_forced_though_a_cell_elsewhere_is_safe() {
    let text = run("", format!("{POCKET}1 1\nreview\ndrill mistakes\n")).output;
    assert_has(&text, "Bad luck: it was a forced guess, with a risk of 50%.");
    assert_has(&text, "(1,1) forced guess, risk 50%; no safe cell could help there");
    assert_has(&text, "No needless guess is waiting");
}

#[test]
fn a_proven_mine_is_needless_though_no_cell_is_safe() {
    let lines = "board *.*.*\n1 2\n1 1\nreview\n";
    assert_eq!(last_reply("", lines)["review"][1]["kind"], "needless");
    let text = run("", lines).output;
    assert_has(&text, "Avoidable: you had to guess, but that cell was provably a mine.");
    assert_has(&text, "Forced guesses: 1. Needless guesses: 1.");
    assert!(!text.contains("drill mistakes"), "{text}");
}

#[test]
fn luck_is_the_chance_that_every_guess_is_safe() {
    assert_luck(&format!("{POCKET}1 1\n"), 5.0 / 8.0 * 4.0 / 5.0 / 2.0);
    // The coach's guess counts, and so does a mine that was certain.
    assert_luck(&format!("{POCKET}auto all\n"), 0.25);
    assert_luck("board *.*.*\n1 2\n1 1\n", 0.0);
    // The chord is safe in one layout of three, though each of its two cells is safe in two.
    assert_luck("board *./..\n2 2\nf 1 1\nc 2 2\n", 0.75 / 3.0);
    // The cell that a daily board starts with is no guess.
    assert_luck("daily 2020-01-01\nauto\n", 1.0);
    assert_has(&run("", format!("{POCKET}1 1\nstats\n")).output, "by luck alone: 25%.");
}

#[test]
fn the_coach_says_what_the_rule_would_make_of_a_guess() {
    let needless = [("luck", Value::Null), ("fair", "luck".into()), ("cruel", "loses".into())];
    for (rule, ruling) in needless {
        let mut game = Conversation::new(&format!("--json --guesses {rule}"));
        game.write_file("open.mine", "4x1x1\nH1HH\n");
        game.ok("load open.mine");
        assert_eq!(game.ok("why 1 1")["why"]["ruling"], ruling, "{rule}");
        assert_eq!(game.ok("why 1 4")["why"]["ruling"], Value::Null);

        game.write_file("pocket.mine", POCKET_POSITION);
        game.ok("load pocket.mine");
        assert_eq!(game.ok("why 1 1")["why"]["ruling"] == "safe", rule != "luck");

        game.write_file("coin.mine", "3x1x1\nH1H\n");
        game.ok("load coin.mine");
        let hint = game.ok("hint")["hint"].clone();
        assert_eq!(hint["win_chance"], if rule == "luck" { 0.5 } else { 1.0 });
        assert_eq!(hint["ruling"] == "safe", rule != "luck");
        let nudge = game.ok("nudge");
        assert_eq!(nudge["text"].as_str().unwrap().contains("cannot lose"), rule != "luck");
    }
}

#[test]
fn a_layout_keeps_its_mines_so_the_coach_promises_nothing() {
    let text = run("--guesses fair", format!("{POCKET}auto\nhint\nwhy 1 1\nodds\nnudge\n")).output;
    assert_has(&text, "you win 50% of the time");
    assert!(!text.contains("cannot lose"), "{text}");
}

#[test]
fn the_review_agrees_with_each_ruling_of_games_whose_mines_moved() {
    let rules = Rules::default().with_guesses(Guesses::Fair);
    let setup = Setup::new(Size::new(3, 9).unwrap(), 8).unwrap().with_rules(rules);
    let mut shifts = 0;
    let mut in_closed_areas = 0;
    for seed in 0..300 {
        let mut history = History::new(Game::new(setup));
        history.lay(deal::deal(setup, seed, Cell::new(1, 1)).unwrap()).unwrap();
        let mut referee = Referee::new(seed);
        let mut rulings = Vec::new();
        for cell in setup.size().cells() {
            let game = history.game();
            let odds = mineline::solver::odds(&game.position()).unwrap();
            if game.tile(cell) != Some(Tile::Covered) || odds.chance(cell) == Some(1.0) {
                continue;
            }
            let mut step = history.begin_step(Duration::ZERO, Author::Player);
            let ruling = referee.play_in(&mut step, Move::At(Action::Open, cell)).unwrap();
            step.commit();
            shifts += ruling.shifts.len();
            rulings.push(ruling.guess);
            if history.game().state().is_over() {
                break;
            }
        }
        let review = coach::review(&history);
        let as_ruling = |choice: Choice| match choice {
            Choice::Forced => Some(Guess::Forced),
            _ => choice.is_needless().then_some(Guess::Needless),
        };
        let judged: Vec<_> = review.judgements.iter().map(|it| as_ruling(it.choice)).collect();
        assert_eq!(judged, rulings, "seed {seed}");
        assert_eq!(review.idle_moves, 0);
        let forced = review.judgements.iter().filter(|it| it.choice == Choice::Forced);
        in_closed_areas += forced.filter(|it| it.least_risk == 0.0).count();
    }
    assert!(shifts > 0 && in_closed_areas > 0, "{shifts} shifts, {in_closed_areas} closed areas");
}

#[test]
fn the_verdict_under_cruel_names_the_safe_cell_and_no_risk() {
    let mut game = Conversation::new("--json");
    game.ok("new intermediate cruel seed 1");
    game.ok("8 8");
    let safe = game.ok("hint")["hint"]["cell"].clone();
    let odds = game.ok("odds")["odds"].clone();
    let layout = game.ok("peek")["layout"].clone();
    let is_unproven_mine = |cell: &Cell| {
        let row = layout[cell.row() - 1].as_str().unwrap();
        row.as_bytes()[cell.col() - 1] == b'*' && odds[cell.row() - 1][cell.col() - 1] != 1.0
    };
    let mine = Size::new(16, 16).unwrap().cells().find(is_unproven_mine).unwrap();
    let text = run("", format!("new intermediate cruel seed 1\n8 8\nopen {mine}\nwhy\n")).output;
    assert_has(&text, &format!("({},{}) was provably safe. Under \"cruel\"", safe[0], safe[1]));
    assert_has(&text, "under \"cruel\" this guess always loses");
}

#[test]
fn a_much_riskier_guess_than_the_best_is_not_bad_luck() {
    let start = "board ***../*.*../....*\n2 2\n";
    let text = run("", format!("{start}1 1\nreview\n")).output;
    assert_has(&text, "Risky: you had to guess, but that cell had 62.5%, and (1,4) only 16.7%.");
    assert_has(&text, "Safe cells opened: 0.");
    assert!(!text.contains("Bad luck"), "{text}");
    assert_has(&run("", format!("{start}3 5\n")).output, "Bad luck");
}
