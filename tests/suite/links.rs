//! Boards that come as a code, a link or a replay.

use crate::support::{Conversation, assert_has, seeded, setup};
use mineline::formats::{Fault, links};
use mineline::mines::{First, Layout};
use mineline::{Cell, Size, deal::deal};
use proptest::prelude::*;

#[test]
fn a_code_loads_from_a_file() {
    let mut program = Conversation::new("--json --seed 1");
    program.ok("open 3 4");
    let board = program.ok("show")["board"].clone();
    let line = program.ok("code")["code"].as_str().unwrap().to_owned();
    let bare = line.strip_prefix("code ").unwrap();
    for text in [line.clone(), bare.to_uppercase(), format!("Try this one:\r\n{line}\r\n")] {
        program.write_file("shared", &text);
        assert_eq!(program.ok("load shared")["board"], board, "{text}");
    }
    for (text, cause) in [
        (line[..line.len() - 1].to_owned(), "damaged or incomplete"),
        (format!("{line}\n{line}"), "two boards"),
        (line.replace("code 1", "code 2"), "newer mineline"),
    ] {
        program.write_file("shared", text);
        assert_has(program.ask("load shared")["message"].as_str().unwrap(), cause);
    }
}

#[test]
fn the_reply_says_when_a_replays_moves_are_skipped() {
    let mut program = Conversation::new("--json");
    for (events, has_moves) in
        [("", false), ("Events:\n", false), ("Events:\n0 lc 1 1", true), ("0.00 lc 1 1", true)]
    {
        program.write_file("replay", format!("Width: 3\nHeight: 2\nBoard:\n00*\n000\n{events}"));
        let reply = program.ok("load replay");
        assert_eq!(reply["reading"].to_string().contains("moves were skipped"), has_moves);
    }
}

#[test]
fn a_ptt_link_pads_its_sides_only_as_far_as_it_must() {
    for (rows, cols, start) in
        [(100, 9, "?b=009100&"), (9, 100, "?b=100009&"), (10, 9, "?b=910&"), (3, 9, "?b=93&")]
    {
        let layout = Layout::new(Size::new(rows, cols).unwrap(), []).unwrap();
        assert_has(&links::write_ptt(&layout), start);
    }
}

#[test]
fn a_tatham_id_may_have_a_square_size() {
    for rest in [":0,0,u0021", "n2:0,0,u0021", ":u0021", "n2#123", ":r2,u,abcd", ":0,0,u002"] {
        let oblong = links::read(&format!("4x4{rest}")).unwrap();
        assert_eq!(links::read(&format!("4{rest}")), Some(oblong), "{rest}");
    }
    for row in ["1: 0,0,1", "4: M 0 0 0 1", "1#3#", "2: 0,m,1"] {
        assert_eq!(links::read(row), None, "{row}");
    }
}

#[test]
fn the_ending_of_a_tatham_id_is_named_as_the_cause() {
    for id in ["4x4:0,0,u0021+3", "4:0,0,u0021+3"] {
        assert_eq!(links::read(id), Some(Err(Fault::TathamOption("+3".into()))));
        let refusal = Conversation::new("--json").ask(&format!("code {id}"));
        assert_has(
            refusal["message"].as_str().unwrap(),
            "\"+3\" in this Tatham ID is not supported",
        );
    }
}

#[test]
fn a_masked_tatham_id_is_unmasked() {
    let (mines, first) = links::read("5x5:2,2,me26e220").unwrap().unwrap();
    assert_eq!(links::write_tatham(&mines, first), "5x5:2,2,u0840080");
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn layouts_survive_the_links((rows, cols, seed) in (1..120_usize, 1..120_usize, any::<u64>())) {
        let first = Cell::new(rows, 1);
        let dealt = deal(setup(rows, cols, rows * cols / 3, First::Safe, false), seed, first).unwrap();
        let tatham = links::read(&links::write_tatham(&dealt, Some(first)));
        prop_assert_eq!(tatham, Some(Ok((dealt.clone(), Some(first)))));
        prop_assert_eq!(links::read(&links::write_ptt(&dealt)), Some(Ok((dealt, None))));
    }
}
