//! Par in endings, `stats`, `review` and `replay par`.

use crate::support::{Conversation, run};

const RING: &str = "board .../.*./...";
const OPEN_ALL: &str = "open 1 1, 1 2, 1 3, 2 1, 2 3, 3 1, 3 2, 3 3";

fn output(options: &str, lines: &[&str]) -> String {
    run(options, lines.join("\n")).output
}

#[test]
fn the_moves_of_par_win_the_mines_as_they_lie_at_the_end() {
    for rules in ["", "fair", "auto-chord win flags"] {
        let mut game = Conversation::new("--json --seed 5");
        game.ok(&format!("new intermediate {rules}"));
        game.ok("open 1 1");
        assert_eq!(game.ask("replay par")["error"], "not-finished");
        game.ok("auto all");
        let ending = game.ok("show");
        let stats = game.ok("stats")["stats"].clone();
        let moves: Vec<String> =
            serde_json::from_value(game.ok("replay par")["moves"].clone()).unwrap();
        assert!(stats["par"] == moves.len() && stats["par_exact"] == true, "{stats}");
        assert_eq!(game.ok("next 2")["step"], 2);
        assert_eq!(game.ok("show"), ending);

        let rows: Vec<String> = serde_json::from_value(game.ok("peek")["layout"].clone()).unwrap();
        let mut fresh = Conversation::new("--json");
        fresh.ok(&format!("board {}", rows.join("/")));
        let replies: Vec<_> = moves.iter().map(|command| fresh.ok(command)).collect();
        assert_eq!(replies.last().unwrap()["state"], "won");
        assert_eq!(fresh.ok("stats")["stats"]["clicks"], stats["par"]);
    }
}

#[test]
fn a_quiet_script_gets_par_only_if_it_asks() {
    let ending = output("--quiet", &[RING, OPEN_ALL]);
    assert!(ending.contains("Clicks 8") && !ending.contains("par"), "{ending}");
    assert!(output("--quiet", &[RING, "open 2 2", "stats"]).contains("1 click, par 5"));
}

#[test]
fn rules_that_can_beat_par_leave_it_out() {
    for (rule, has_efficiency) in [("auto-chord", false), ("win flags", true)] {
        let said = output("", &[&format!("new 2 2 0 {rule}"), "open 1 1", "stats"]);
        assert!(said.contains("Clicks 1") && !said.contains(", par"), "{said}");
        assert_eq!(said.contains("Efficiency"), has_efficiency, "{said}");
    }
}

#[test]
fn review_says_where_a_win_lost_clicks() {
    let said = output("", &[RING, OPEN_ALL, "review"]);
    assert!(said.contains("around (1,1): you took 8, and \"replay par\" takes 5."), "{said}");
    assert!(!output("", &["new 2 2 0", "open 1 1", "review"]).contains("were lost"));
}

#[test]
fn a_game_that_starts_with_open_cells_has_neither_par_nor_efficiency() {
    let said = output("", &["set guesses fair", "board ##/11/Mines 1", "open 1 1", "stats"]);
    assert!(said.contains("You win!\n3BV 3  Clicks 1\n"), "{said}");
    assert!(!said.contains(", par") && !said.contains("Efficiency"), "{said}");
}

#[test]
fn the_par_of_a_board_too_large_to_search_is_an_upper_bound() {
    let lines = ["new 100 100 2000 seed 1", "open 50 50", "auto all", "stats"];
    assert!(output("--quiet", &lines).contains(", par at most "));
    let mut game = Conversation::new("--json");
    let stats = lines.map(|line| game.ok(line))[3]["stats"].take();
    assert_eq!(stats["par_exact"], false);
    assert!(stats["par"].as_u64().unwrap() <= stats["3bv"].as_u64().unwrap(), "{stats}");
}
