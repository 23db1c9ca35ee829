//! Patterns, looking back, `review`, lessons, drills and the daily board, in JSON.

use crate::support::{Conversation, assert_has, in_project, run};
use serde_json::{Value, json};

fn after(lines: &str) -> Conversation {
    let mut game = Conversation::new("--json --seed 1");
    for line in lines.split('/') {
        game.ok(line);
    }
    game
}

fn open_hint(game: &mut Conversation) -> Value {
    let cell = game.ok("hint")["hint"]["cell"].clone();
    game.ok(&format!("open {} {}", cell[0], cell[1]))
}

fn text(reply: &Value) -> &str {
    reply["text"].as_str().unwrap()
}

#[test]
fn a_proof_leans_on_a_right_flag_and_never_on_a_wrong_one() {
    let bare = after("3d").ok("why 1 1");
    let flagged = after("3d/f2a").ok("why 1 1");
    assert_eq!(
        bare["why"],
        json!({"kind": "safe", "risk": 0.0, "because": [[1, 2], [3, 1]], "uses_total": false})
    );
    assert_eq!(bare["why"], flagged["why"]);
    assert!(text(&bare).contains("(3,1)") && !text(&flagged).contains("(3,1)"));
    assert!(text(&flagged).contains("leans on your flag at (2,1)"));
    assert_eq!(text(&after("3d/f1a").ok("why 1 1")), text(&bare));
    assert_eq!(after("3d").ok("why 9 1")["why"]["kind"], "unknown");
}

#[test]
fn nudge_names_the_pattern_and_the_area_but_not_the_cell() {
    for (lesson, pattern) in [(4, "1-1"), (5, "1-2"), (6, "1-2-1"), (7, "1-2-2-1")] {
        let nudge = after(&format!("learn {lesson}")).ok("nudge");
        let said = text(&nudge);
        assert!(
            nudge["safe"] == true && said.contains(&format!("the {pattern} pattern, in rows")),
            "{said}"
        );
        assert!(!said.contains('('), "{said}");
    }
    assert!(text(&after("set lang zh/learn 8").ok("nudge")).contains("减去已知雷后的 1-1 定式"));
    assert_eq!(after("learn 10").ok("nudge")["safe"], false);
}

#[test]
fn after_a_loss_the_coach_speaks_of_the_position_before_the_fatal_cell() {
    let mut lost = after("3d/open 1 1, 2 1, 7 4");
    let mut before = after("3d/1a");
    for (line, field) in [("hint", "hint"), ("why 2 1", "why"), ("odds", "odds"), ("nudge", "safe")]
    {
        let reply = lost.ok(line);
        assert_eq!((&reply[field], &reply["state"]), (&before.ok(line)[field], &json!("lost")));
        assert_eq!(reply["board"], before.ok("show")["board"]);
    }
}

#[test]
fn looking_back_shows_each_step_and_never_changes_the_game() {
    for lines in ["new/3d/f2a o1a/7d", "army easy blue/6 6/1 1/3 3"] {
        let mut game = Conversation::new("--json --seed 1");
        let boards: Vec<Value> =
            lines.split('/').map(|line| (game.ok(line), game.ok("show")).1).collect();
        for (line, step) in
            [("replay 1", 1), ("next", 2), ("back 9", 0), ("next 9", 3), ("back", 2)]
        {
            let reply = game.ok(line);
            assert_eq!((&reply["step"], &reply["steps"]), (&json!(step), &json!(3)), "{line}");
            assert_eq!(reply["board"], boards[step]["board"], "{line}");
        }
        assert_eq!(game.ask("replay 4")["error"], "bad-arguments");
        assert_eq!(game.ask("undo")["error"], "illegal-move");
        assert_eq!(game.ok("back")["step"], 2);
        assert_eq!(game.ok("show"), boards[3]);
    }
    let mut game = after("3d/1a/replay 1");
    assert!(text(&game.ok("look 1 1")).starts_with("(1,1): covered"));
    assert_eq!(game.ok("hint")["hint"]["cell"], json!([1, 1]));
}

#[test]
fn the_coach_is_help_in_the_past_only_before_the_end() {
    for (lines, is_assisted) in
        [("back/hint/show/u2b o2b", true), ("back/show/u2b o2b/back/hint", false)]
    {
        let mut game = Conversation::new("--json");
        for line in format!("new 2 2 0/f2b/1a/{lines}").split('/') {
            game.ok(line);
        }
        assert_eq!(game.ok("stats")["stats"]["assisted"], is_assisted, "{lines}");
    }
}

#[test]
fn review_is_a_summary_with_every_cell_in_its_json() {
    let review = after("3d/3d/f9a/1a/o 9 9, 2 1").ok("review");
    let kinds: Vec<String> = review["review"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| format!("{} {}", it["step"], it["kind"]))
        .collect();
    assert_eq!(kinds, ["1 \"safe\"", "3 \"safe\"", "4 \"needless\"", "4 \"needless\""]);
    assert!(
        text(&review).contains("Wasted clicks: 2 (changed nothing: 1;")
            && text(&review).contains("replay 3")
    );
}

/// Far more cells than the credit for whole counts allows, so most are judged by their neighbours.
#[test]
fn a_review_of_scattered_guesses_fits_the_screen_and_calls_no_guess_safe() {
    let mut game = after("new 100 100 2500 first any");
    let layout = game.ok("peek")["layout"].clone();
    let is_safe =
        |&(row, col): &(usize, usize)| layout[row].as_str().unwrap().as_bytes()[col] == b'.';
    for (row, col) in (0..10_000)
        .map(|it| it * 7919 % 10_000)
        .map(|it| (it / 100, it % 100))
        .filter(is_safe)
        .take(4000)
    {
        game.ok(&format!("open {} {}", row + 1, col + 1));
    }
    let review = game.ok("review");
    assert!(text(&review).lines().count() < 20);
    let cells = review["review"].as_array().unwrap();
    for judged in cells.iter().filter(|it| it["kind"] == "safe").step_by(100) {
        game.ok(&format!("replay {}", judged["step"].as_u64().unwrap() - 1));
        assert_eq!(
            game.ok(&format!("why {} {}", judged["cell"][0], judged["cell"][1]))["why"]["kind"],
            "safe"
        );
    }
}

#[test]
fn every_lesson_can_be_finished_and_a_mistake_is_taken_back() {
    let mut game = after("learn");
    let before = game.ok("show")["board"].clone();
    for (line, why) in [("1 3", "is a mine"), ("f 1 4", "is safe"), ("f1c o1d f2d", "is safe")] {
        assert!(text(&game.ok(line)).contains(why), "{line}");
        assert_eq!(game.ok("show")["board"], before);
    }
    let lessons = game.ok("show")["lessons"].as_u64().unwrap();
    for number in 1..=lessons {
        assert_eq!(game.ok("learn")["lesson"], number);
        let is_guess = game.ok("nudge")["safe"] == false;
        let mut finishes =
            |_| if is_guess { game.ok("1 4") } else { open_hint(&mut game) }["state"] == "won";
        assert!((0..10).any(&mut finishes), "lesson {number}");
    }
}

/// A cell of the drill in view whose chance of a mine is zero, or is not.
fn answer(game: &mut Conversation, seed: usize, rightly: bool) -> Value {
    let drill = game.ok(&format!("drill seed {seed}"));
    let odds = after(&format!("drill {} seed {seed}", drill["grade"])).ok("odds")["odds"].clone();
    let fits = |&(row, col): &(usize, usize)| {
        odds[row][col].as_f64().is_some_and(|it| (it == 0.0) == rightly)
    };
    let (row, col) = (0..81).map(|it| (it / 9, it % 9)).find(fits).unwrap();
    game.ok(&format!("open {} {}", row + 1, col + 1))
}

#[test]
fn a_drills_grade_rises_and_falls_with_the_answers() {
    let mut game = Conversation::new("--json");
    let mut grades = Vec::new();
    for (seed, rightly) in
        [true, true, true, true, true, true, false, false, false, true].into_iter().enumerate()
    {
        let reply = answer(&mut game, seed, rightly);
        assert_eq!(
            (&reply["game"], &reply["state"]),
            (&json!("drill"), &json!(if rightly { "won" } else { "lost" }))
        );
        assert!(text(&reply).contains(" 1. "), "{reply}");
        grades.push(reply["grade"].as_u64().unwrap());
    }
    assert_eq!(grades, [1, 1, 1, 2, 2, 2, 3, 2, 1, 1]);
    assert_eq!(game.ask("open 1 1")["error"], "game-over");
    assert_eq!(game.ok("next")["state"], "playing");
}

#[test]
fn a_needless_guess_comes_back_until_it_is_answered_rightly() {
    let mut game = after("3d/9a");
    assert_eq!(game.ask("drill mistakes")["error"], "no-game");
    game.ok("auto");
    for (line, state) in [("9a", "lost"), ("1a", "won")] {
        assert_eq!(game.ok("drill mistakes")["board"], after("3d").ok("show")["board"]);
        assert_eq!(game.ok(line)["state"], state);
    }
    assert_eq!(game.ask("drill mistakes")["error"], "no-game");
}

#[test]
fn a_script_names_its_daily_and_the_coach_wins_it() {
    let mut game = Conversation::new("--json --win flags --auto-chord");
    for line in ["daily", "daily 2026-02-30", "daily 26-1-1", "daily soon"] {
        assert_eq!(game.ask(line)["error"], "bad-arguments", "{line}");
    }
    let start = game.ok("daily 2999-01-01");
    assert_eq!((&start["state"], &start["daily"]), (&json!("playing"), &json!("2999-01-01")));
    assert_eq!(game.ask("undo")["error"], "nothing-to-undo");
    game.ok("save x");
    assert_eq!(game.ok("load x")["daily"], "2999-01-01");
    assert_eq!(game.ok("auto")["share"], "mineline daily 2999-01-01: won, with help, auto-chord");
}

#[test]
fn a_script_plays_an_expert_daily_and_loads_its_save_of_version_3() {
    let mut game = Conversation::new("--json");
    for line in ["daily expert", "daily expert expert 2026-01-01", "daily 2026-01-01 2026-01-02"] {
        assert_eq!(game.ask(line)["error"], "bad-arguments", "{line}");
    }
    assert_eq!(game.ok("daily 2026-01-01 expert")["seed"], "2026010100008");
    let fixture = in_project("tests/fixtures/v3/daily-expert.save");
    let loaded = game.ok(&format!("load {}", fixture.display()));
    assert_eq!(
        (&loaded["daily"], &loaded["daily_level"]),
        (&json!("2026-01-01"), &json!("expert"))
    );
    game.ok("unflag 1 1");
    assert_eq!(game.ok("auto")["share"], "mineline daily expert 2026-01-01: won, with help");
}

#[test]
fn a_nudges_area_holds_the_safe_cell() {
    let mut game = Conversation::new("--json");
    for seed in 0..40 {
        game.ok(&format!("drill 4 seed {seed}"));
        let nudge = game.ok("nudge");
        let hint = game.ok("hint");
        let words = text(&nudge).split(|c: char| !c.is_ascii_digit());
        let numbers: Vec<u64> = words.filter_map(|word| word.parse().ok()).collect();
        let [row, col] = [0, 1].map(|side| hint["hint"]["cell"][side].as_u64().unwrap());
        if let [.., top, bottom, left, right] = numbers[..] {
            assert!((top..=bottom).contains(&row) && (left..=right).contains(&col), "seed {seed}");
        } else {
            assert!(!text(&nudge).contains("rows"));
        }
    }
}

#[test]
fn a_review_with_nothing_to_tell_is_no_help() {
    assert_eq!(text(&after("daily 2026-01-01").ok("review")), "You have not opened a cell yet.");
}

#[test]
fn learn_all_lists_every_lesson_by_its_title() {
    for (options, colon, stop) in
        [("--lang en", ": ", ". This board"), ("--lang zh", "：", "。这个棋盘")]
    {
        let list = run(options, "learn all\n").output;
        let count = Conversation::new("--json").ok("learn 1")["lessons"].as_u64().unwrap();
        assert_eq!(
            list.lines().filter(|line| line.starts_with("  ")).count() as u64,
            count,
            "{list}"
        );
        for number in 1..=count {
            let lesson = run(options, format!("learn {number}\n")).output;
            let title = lesson.split_once(colon).unwrap().1.split_once(stop).unwrap().0;
            assert_has(&list, &format!("{number:4}  {title}\n"));
        }
    }
}

#[test]
fn a_newcomer_is_told_what_the_symbols_mean() {
    for (options, line) in [("", "new"), ("", "help"), ("--letters", "new"), ("--letters", "help")]
    {
        let text = run(options, format!("{line}\n")).output;
        assert_has(&text, "# is covered, . has no mine around it, and ( ) marks your last move.");
    }
    assert!(!run("--reader", "new\n").output.contains("# is covered"));
    assert_has(&run("", "new\nmark 1 1\n").output, "For a mine, use \"flag\".");
    assert_has(&run("", "menu\n13\n").output, "Wins show no par");
}

#[test]
fn a_pattern_drill_has_that_pattern_as_its_hint() {
    let mut game = Conversation::new("--json --seed 1");
    for pattern in ["1-1", "1-2", "1-2-1", "1-2-2-1"] {
        assert_eq!(game.ok(&format!("drill {pattern}"))["pattern"], pattern);
        let [row, col] = [0, 1].map(|side| game.ok("hint")["hint"]["cell"][side].clone());
        let answer = game.ok(&format!("open {row} {col}"));
        assert!(
            answer["text"].as_str().unwrap().contains(&format!(" {pattern} pattern")),
            "{answer}"
        );
        assert_eq!(game.ok("next")["pattern"], pattern);
    }
    for (pattern, grade) in [("chain", 3), ("数雷", 4)] {
        assert_eq!(game.ok(&format!("drill {pattern}"))["grade"], grade);
    }
}

#[test]
fn a_guess_drill_is_won_by_the_best_guess_only() {
    let mut game = Conversation::new("--json");
    for seed in 1..=5 {
        let start = format!("drill guess seed {seed}");
        game.ok(&start);
        let hint = game.ok("hint")["hint"].take();
        assert_eq!(hint["kind"], "guess");
        assert_eq!(
            game.ok(&format!("open {} {}", hint["cell"][0], hint["cell"][1]))["state"],
            "won"
        );
        let is_worse = |cell: usize| {
            game.ok(&start);
            let answer = game.ask(&format!("open {} {}", cell / 9 + 1, cell % 9 + 1));
            answer["state"] == "lost" && answer["text"].as_str().unwrap().contains(" wins ")
        };
        assert!((0..81).any(is_worse));
    }
}
