//! `script` gives back the game that it came from.

use crate::support::{Conversation, run, seeded};
use mineline::random::Random;
use proptest::prelude::*;
use serde_json::{Value, json};

const STARTS: &[&str] = &[
    "new 5 6 5",
    "new 5 6 7 first safe",
    "new 5 6 4 first any",
    "new 2 2 1 first safe",
    "new 6 6 6 no-guess",
    "new 6 6 6 grade 2",
    "board ..*.../....../*...*./....../.*....",
    "new 5 6 5\nopen 3 3\ncode",
    "daily 2025-03-04",
    "board 6x3x3/F1H###/11H###/00H###\nmark 3 6",
    "board 5x4x5/HHHHH/H2FHH/HHH1H/HHHHH\nauto",
    "new 3 3 2 first safe",
];
const OPTIONS: &[&str] = &[
    "",
    "--auto-chord --win flags --no-guess",
    "--first any --level expert --guesses cruel",
    "--style fast --lang zh --guesses fair",
    "--style cursor --reader --letters",
];

fn pick<'a>(random: &mut Random, choices: &[&'a str]) -> &'a str {
    choices[random.below(choices.len())]
}

/// Flags often go on mines and opens on safe cells, so that games last and some are won.
fn random_line(game: &mut Conversation, random: &mut Random) -> String {
    if random.below(4) == 0 {
        return pick(random, &["auto", "auto", "auto all", "undo", "undo", "redo", "restart"])
            .into();
    }
    let seen = game.ask("peek");
    let side = |name: &str| seen[name].as_u64().unwrap() as usize;
    let mut clauses = Vec::new();
    for _ in 0..=random.below(4) {
        let row = random.below(side("rows"));
        let col = random.below(side("cols"));
        let is_mine = seen["layout"][row].as_str().is_some_and(|row| row.as_bytes()[col] == b'*');
        let verb = match random.below(3) {
            0 => pick(random, &["open", "flag", "flag", "mark", "unflag", "chord"]),
            _ if is_mine => "flag",
            _ => "open",
        };
        clauses.push(format!("{verb} {} {}", row + 1, col + 1));
    }
    clauses.join(" ")
}

/// All that must come back. A board that is written out always counts as assisted.
fn facts(game: &mut Conversation) -> Value {
    game.ok("set lang en");
    game.ok("set letters off");
    game.ok("set reader off");
    let shown = game.ok("show");
    // The first help of a game adds a note to its reply.
    game.ask("peek");
    let review = game.ok("review");
    let mut stats = game.ask("stats")["stats"].take();
    if let Some(stats) = stats.as_object_mut() {
        stats.remove("assisted");
    }
    json!({
        "board": shown["board"], "state": shown["state"], "stats": stats,
        "review": review["review"], "coach": review["coach"], "review in words": review["text"],
        "steps": game.ok("replay")["text"], "script": game.ok("script")["script"],
    })
}

fn play_script(script: &str, options: &str) -> Conversation {
    let mut copy = Conversation::new(&format!("--json --seed 77 {options}"));
    assert!(script.lines().all(|line| line.len() <= 100 || line.starts_with("new")), "{script}");
    // A command may take several lines, so the replies are read up to that of a last command.
    copy.send(&format!("{script}\n\nend-of-script"));
    loop {
        let reply: Value = serde_json::from_str(&copy.read_line()).unwrap();
        if reply["message"].as_str().is_some_and(|said| said.contains("end-of-script")) {
            break;
        }
        assert_eq!(reply["ok"], true, "{reply}\nwith {options} in\n{script}");
    }
    copy
}

/// Whether the rule for guesses has moved a mine, which only a save tells.
fn has_moved_mines(game: &mut Conversation) -> bool {
    game.ok("save game");
    String::from_utf8(game.read_file("game")).unwrap().contains(" shift ")
}

/// A game whose mines were moved gives back its board, but not every step that led there.
fn assert_comes_back(game: &mut Conversation, options: &str) {
    let has_same_steps = !has_moved_mines(game);
    let original = facts(game);
    let script = original["script"].as_str().unwrap();
    let copy = facts(&mut play_script(script, options));
    for (name, fact) in original.as_object().unwrap() {
        if has_same_steps || ["board", "state", "script"].contains(&name.as_str()) {
            assert_eq!(&copy[name], fact, "{name} with {options}:\n{script}");
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..seeded(300) })]

    #[test]
    fn a_script_gives_back_its_game(seed: u64) {
        let random = &mut Random::new(seed);
        let win = pick(random, &["open", "flags"]);
        let auto_chord = pick(random, &["", "--auto-chord"]);
        let guesses = pick(random, &["luck", "fair", "cruel"]);
        let rules = format!("--win {win} {auto_chord} --guesses {guesses}");
        let mut game = Conversation::new(&format!("--json --seed {seed} {rules}"));
        for line in pick(random, STARTS).lines() {
            if let Some(code) = game.ok(line)["code"].as_str() {
                game.ok(code);
            }
        }
        for _ in 0..random.below(14) {
            let line = random_line(&mut game, random);
            game.ask(&line);
        }
        assert_comes_back(&mut game, pick(random, OPTIONS));
    }
}

#[test]
fn flags_on_every_mine_before_the_first_open_do_not_win_early() {
    let mut game = Conversation::new("--json");
    for line in ["new 1 2 1 first safe win flags", "flag 1 2", "open 1 1"] {
        game.ok(line);
    }
    assert_comes_back(&mut game, "");
}

#[test]
fn flags_that_are_right_only_after_the_mines_have_moved_do_not_win_early() {
    for moves in ["flag 1 3, 1 4|unflag 1 3, 1 4|open 1 1|open 1 6", "flag 1 3, 1 4|open 1 1"] {
        let mut moved_under_flags = 0;
        for seed in 0..20 {
            let mut game =
                Conversation::new(&format!("--json --seed {seed} --win flags --guesses fair"));
            game.ok("board 6x1x2/H1HH1H");
            for line in moves.split('|') {
                game.ask(line);
            }
            if has_moved_mines(&mut game) && game.ok("peek")["layout"] == json!(["..**.."]) {
                moved_under_flags += 1;
            }
            assert_comes_back(&mut game, "");
        }
        assert!(moved_under_flags > 0);
    }
}

#[test]
fn a_large_board_and_a_long_step_come_back_as_they_were() {
    let mut game = Conversation::new("--json --seed 1");
    for line in ["new 400 400 30000", "open 9 9", "mark 301-400 301-400", "script! long.txt"] {
        game.ok(line);
    }
    let script = String::from_utf8(game.read_file("long.txt")).unwrap();
    let mut moves = script.lines().filter(|line| line.contains(' '));
    assert!(moves.all(|line| line.len() <= 100));
    assert_eq!(run("--quiet", script + "undo\nexpect 301 301 #").status, 0);
}

#[test]
fn a_script_of_army_chess_gives_back_its_position() {
    for (start, seed) in ["army two", "army easy", "army easy blue"].iter().cycle().zip(0..15) {
        let random = &mut Random::new(seed);
        let mut game = Conversation::new(&format!("--json --seed {seed}"));
        game.ok(start);
        for _ in 0..random.below(30) {
            let listed = game.ask("moves");
            let line = match listed["moves"].as_array() {
                Some(turns) if !turns.is_empty() && random.below(6) > 0 => {
                    turns[random.below(turns.len())].as_str().unwrap()
                }
                _ => pick(random, &["undo", "restart", "draw", "accept", "resign"]),
            };
            game.ask(line);
        }
        let original = game.ok("script");
        let script = original["script"].as_str().unwrap();
        let copy = play_script(script, pick(random, OPTIONS)).ok("script");
        for field in ["board", "unseen", "state", "turn", "script"] {
            assert_eq!(copy[field], original[field], "{script}");
        }
    }
}

#[test]
fn review_has_the_coachs_guesses_as_it_would_have_a_players() {
    let review_after = |line| {
        let mut game = Conversation::new("--json");
        game.ok("board .*..*");
        game.ok(line);
        game.ok("review")
    };
    let coach = review_after("auto open 1 1, 1 3");
    let player = review_after("open 1 1, 1 3");
    assert_eq!(coach["coach"].as_array().unwrap().len(), 2);
    assert_eq!(coach["coach"], player["review"]);
    assert_eq!(coach["review"], json!([]));
    assert_eq!(player["coach"], json!([]));
    assert!(review_after("auto all")["text"].as_str().unwrap().starts_with("The coach opened"));
}

#[test]
fn a_needless_guess_names_a_safe_cell() {
    let mut game = Conversation::new("--json");
    for line in ["board .*...", "open 1 1", "open 1 2"] {
        game.ok(line);
    }
    let guess = &game.ok("review")["review"][1];
    assert_eq!(guess["kind"], "needless");
    assert!(guess["safe"][1].as_u64().unwrap() >= 3);
}

#[test]
fn review_says_what_a_guess_in_the_endgame_cost() {
    // The middle tells nothing. An end shows where the mine is, unless it is the mine.
    let mut game = Conversation::new("--json");
    game.ok("board *..");
    game.ok("open 1 2");
    let review = game.ok("review");
    let guess = &review["review"][0];
    assert_eq!(
        (&guess["win_chance"], &guess["best_win_chance"]),
        (&json!(1.0 / 3.0), &json!(2.0 / 3.0))
    );
    assert_ne!(guess["best"], json!([1, 2]));
    assert!(review["text"].as_str().unwrap().contains("it wins 33"), "{review}");
}

#[test]
fn review_values_more_guesses_than_its_summary_lists() {
    let mut game = Conversation::new("--json");
    game.ok("new 2 16 14 first safe seed 4");
    for cell in "1a 1b 2b 1c 1d 2e 2f 1h 2h 1i 1j 1k 2k 2m 2o 1p 2p 1q".split(' ') {
        game.ok(cell);
    }
    let review = game.ok("review");
    let valued = review["review"].as_array().unwrap().iter().filter(|it| it["best"].is_array());
    assert!(valued.count() > 8, "{review}");
}
