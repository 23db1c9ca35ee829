//! Positions as people post them, and as mineline prints them.

use super::read;
use crate::support::{Conversation, run};
use mineline::formats::{Fault, GridKind};
use serde_json::json;

#[test]
fn a_position_reads_the_same_in_every_spelling() {
    for text in [
        "4x3x2\n##10\n##21\n####",
        "4x3x2\nhI1.\nOh21\nhhhh\nMade by some program\n",
        "4x3x2\n..10\n..21\n....",
        "Mines: 2\nxx1_\nxx21\nxxxx",
        "? ? 1 0\n? ? 2 1\n? ? ? ?\n2 mines",
        "--1.\n--21\n----\nMines 2",
        "4x3x2\n##1\n##21\n####",
        "HH1 \nHH21\nHHHH\n雷 2",
        "🟦🟦1️⃣⬜\n🟦🟦2️⃣1️⃣\n🟦🟦🟦🟦\nMines 2",
        "3 4 2\n##1.\n##21\n####",
        "[[\"#\",\"#\",1,0],[\"#\",\"#\",2,1],[\"#\",\"#\",\"#\",\"#\"]]\nMines 2",
    ] {
        assert_eq!(
            read(text, GridKind::Position).as_deref(),
            Ok("##10/##21/#### Some(2)"),
            "{text}"
        );
    }
    for (text, expected) in [
        ("*1.\n11.", Err(Fault::CoveredOrBlank('*'))),
        ("F1.\n11.", Err(Fault::CoveredOrBlank('.'))),
        ("##1\n##Z\n###", Err(Fault::UnexpectedChar('Z'))),
        ("##1\n#1", Err(Fault::RowLength { expected: 3, found: 2 })),
        ("##\n11\nAnd\n#1\n11", Err(Fault::TwoBoards)),
        ("1x2x1\n11211", Ok("1#2#1/11211 None")),
        ("M#\n11", Ok("F#/11 None")),
    ] {
        assert_eq!(read(text, GridKind::Position), expected.map(String::from), "{text}");
    }
}

#[test]
fn an_edge_row_of_a_position_is_kept() {
    for text in [
        "////\n1111\n....",
        "BBBB\n1111\n####",
        "       \n1 1 1 1\n- - - -",
        "0000\n1111\n----",
        "  1 2 3 4\nA 0 0 0 0\nB 1 1 1 1\nC _ _ _ _",
        "   1234\n1:     \n2: 1111\n3: ....",
        "|0|0|0|0|\n|1|1|1|1|\n| | | | |",
        "0 1 2 3 4\n1 0 0 0 0\n2 1 1 1 1\n3 * * * *",
    ] {
        assert_eq!(read(text, GridKind::Position).as_deref(), Ok("0000/1111/#### None"), "{text}");
    }
    assert_eq!(read("0000\n1111\n****", GridKind::Layout).as_deref(), Ok("0000/1111/#### None"));
    assert_eq!(
        read("#.\n..\nMines 1", GridKind::Layout),
        read("#0\n00\nMines 1", GridKind::Position)
    );
}

#[test]
fn every_form_of_the_printed_board_is_read_back() {
    for board in ["beginner", "expert", "12 105 150", "2 3 1"] {
        for options in ["", "--letters", "--color always --lang zh"] {
            let lines = format!("new {board}\nopen 1 1\nflag 2 3\nshow all\n");
            let printed = run(&format!("--seed 3 {options}"), &lines).output;
            let mut game = Conversation::new("--seed 3 --json");
            let shown = lines.lines().map(|line| game.ask(line)).last().unwrap();
            game.write_file("shown", printed.split_once("> show all").unwrap().1);
            let loaded = game.ok("load shown");
            assert_eq!(
                (&loaded["board"], &loaded["mines"]),
                (&shown["board"], &shown["mines"]),
                "{printed}"
            );
        }
    }
    let window = run("--seed 1", "new 100 100 2000\nopen 1 1\n").output;
    let window = window.split_once("> open 1 1").unwrap().1;
    assert_eq!(read(window, GridKind::Position), Err(Fault::PartOfBoard));
}

#[test]
fn a_position_in_view_answers_the_coach_and_takes_no_move() {
    let mut game = Conversation::new("--json");
    let loaded = game.ok("board #F###/1211#");
    assert_eq!((&loaded["game"], &loaded["mines"]), (&json!("position"), &json!(null)));
    assert!(loaded["warning"].as_str().unwrap().contains("(1,2)"));
    assert_eq!(game.ok("why 1 3")["why"]["kind"], "mine");
    assert_eq!(
        (&game.ok("hint")["hint"]["kind"], &game.ok("odds")["exact"]),
        (&json!("safe"), &json!(false))
    );
    for line in ["open 1 2", "auto", "peek", "save x", "script", "restart"] {
        assert_eq!(game.ask(line)["error"], "illegal-move", "{line}");
    }
}

#[test]
fn a_whole_board_is_played_from_its_open_cells_and_scripted() {
    let mut game = Conversation::new("--json");
    let loaded = game.ok("board 4x2x2/01mH/01HM");
    assert_eq!((&loaded["game"], &loaded["board"]), (&json!("mines"), &json!([".1##", ".1##"])));
    assert!(game.ok("script").to_string().contains(r"board\n4x2x2\n01mH\n01Hm"));
    assert_eq!(game.ok("board 3x1x1/HmH")["game"], "mines");
    assert_eq!(game.ok("board 4x2x2/01mH/01HH")["game"], "position");
    assert_eq!(read("4x2x2\n01mH\n01H?", GridKind::Position).as_deref(), Ok("01##/01## Some(2)"));
}

#[test]
fn a_frame_is_not_taken_for_cells() {
    for text in [
        "> ###\n> 121\n> ...",
        "|?|?|?|\n|-|-|-|\n|1|2|1|\n|0|0|0|",
        "[[-1 -1 -1]\n [ 1  2  1]\n [ 0  0  0]]",
        "#####\n#~~~#\n#121#\n#   #\n#####",
        "    0 1 2\n3 | # # # | 3\n2 | 1 2 1 | 2\n1 | . . . | 1",
        "  |   |   |   |\n1 | ? | ? | ? |\n  |   |   |   |\n2 | 1 | 2 | 1 |\n3 |   |   |   |",
    ] {
        assert_eq!(read(text, GridKind::Position).as_deref(), Ok("###/121/000 None"), "{text}");
    }
}

#[test]
fn stars_that_do_not_check_as_a_layout_may_be_flags() {
    assert_eq!(read("*2.\n12.\n01.", GridKind::Layout).as_deref(), Ok("F2#/12#/01# None"));
    assert_eq!(read("|旗|?|\n|1|1|", GridKind::Position).as_deref(), Ok("F#/11 None"));
}
