//! Legends that the player gives, and those that a refusal offers.

use super::{output, read_with};
use crate::support::Conversation;
use mineline::formats::{self, GridKind};
use serde_json::json;

#[test]
fn a_legend_overrules_the_table_and_a_refusal_offers_one() {
    for (options, text) in [("--json", ".*c/..."), ("--json --lang zh", "aba/aaa")] {
        let mut game = Conversation::new(options);
        let refusal = game.ask(&format!("board {text}"));
        let offered = refusal["message"].as_str().unwrap().lines().nth(1).unwrap();
        game.ok(offered.trim());
        assert_eq!(game.ok("peek")["layout"], json!([".*.", "..."]), "{offered}");
    }
    let mut game = Conversation::new("--json");
    game.write_file("grid", "*.\n**");
    game.ok("load mine=. safe=* grid");
    assert_eq!(game.ok("peek")["layout"], json!([".*", ".."]));
    assert_eq!(game.ok("board covered=space blank=. 1 /11/..")["board"], json!(["1#", "11", ".."]));
    assert_eq!(game.ask("board mine=# safe=# #.")["ok"], false);
}

#[test]
fn letters_that_the_legend_names_are_no_column_labels() {
    let args = ["--quiet", "-e", "board mine=a safe=bc abc/bab", "-e", "export -"];
    assert_eq!(output(&[], &args), "*..\n.*.\n");
}

#[test]
fn a_legend_may_have_commas_and_quotes() {
    for legend in ["雷=.，安全=#", "mine=., safe=#", "mine=\".\" safe=\"#\"", "mine=.,x;safe=#"]
    {
        let load = format!("load {legend} a.txt");
        let args = ["--quiet", "-e", &load, "-e", "export -"];
        assert_eq!(output(&[("a.txt", "#..\n..#")], &args), ".**\n**.\n", "{legend}");
    }
}

#[test]
fn the_first_legend_offered_gives_the_likeliest_board() {
    for text in ["1*1\n121", "{F, T, F},\n{F, F, F}", "1,M,1\n1,1,5", ".*.\n..c", "oxo\nooz"] {
        let legends = formats::read(text.as_bytes(), 0).unwrap_err().legends;
        let board = read_with(text, GridKind::Layout, &legends[0]);
        assert_eq!(board.as_deref(), Ok(".*./..."), "{text}");
    }
}
