//! Boards on the lines below a command, `--update`, and scripts from spreadsheets.

use crate::support::{Conversation, Run, assert_has, mineline, run, run_command};
use std::fs;

const START: &str = "board\n....\n...*\n....\n\nopen 1 1\n";
const ROWS: &str = "..1#\n..1#\n..1#";

/// Runs mineline in a folder with one file, and returns what the file holds afterwards.
fn run_with(options: &str, name: &str, content: impl AsRef<[u8]>) -> (Run, Vec<u8>) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), content).unwrap();
    let mut command = mineline(options);
    command.current_dir(&folder);
    (run_command(command, b""), fs::read(folder.path().join(name)).unwrap())
}

#[test]
fn a_block_gets_one_reply_in_json() {
    let run = run("--json", format!("{START}expect board\n{ROWS}"));
    assert_eq!((run.output.lines().count(), run.status), (3, 0), "{}", run.output);
}

#[test]
fn a_comment_may_follow_the_command_of_a_block() {
    let script =
        format!("{}expect board # a 3 x 4 opening\n{ROWS}", START.replacen('\n', " # 雷区\n", 1));
    let one_row = "board .*.\nopen 1 3\nexpect board # # 1 # one row".to_owned();
    for script in [script, one_row] {
        let run = run("--json", script);
        assert_eq!((run.output.lines().count(), run.status), (3, 0), "{}", run.output);
    }
}

#[test]
fn what_mineline_prints_can_be_expected() {
    for (options, lines) in [
        ("", "open 3 4\nflag 2 1\nmark 9 9"),
        ("--lang zh", "open 3 4\nopen 2 1"),
        ("--style fast", "open 3 4"),
        ("", "new expert\nopen 9 9"),
        ("", "army two\nflip 1 1\nflip 2 2"),
    ] {
        let options = format!("--seed 1 --quiet {options}");
        let printed = run(&options, lines).output;
        let status = |more| run(&options, format!("{lines}\n{more}\nexpect board\n{printed}"));
        assert_eq!(status("").status, 0, "{}", status("").output);
        assert_eq!(status("undo").status, 1, "{printed}");
    }
}

#[test]
fn a_command_right_below_the_rows_is_not_skipped() {
    for script in
        ["board\n..*\nopen 1 1".into(), format!("{START}expect board\n{ROWS}\nexpect won")]
    {
        assert_has(&run("--quiet", script).output, "Put an empty line");
    }
}

#[test]
fn an_update_changes_only_the_rows_in_any_encoding() {
    let script = |first: &str, second: &str| {
        format!("# 这是一个测试脚本\n{START}expect board\n{first}\n\nexpect board{second}")
    };
    let before = script("  _.2#\n  ..1#", "");
    let after = script("  _.1#\n  ..1#\n  ..1#", &format!("\n{ROWS}"));
    let encodings: [fn(&str) -> Vec<u8>; 5] = [
        |text| text.into(),
        |text| format!("\u{feff}{}", text.replace('\n', "\r\n")).into(),
        |text| encoding_rs::GBK.encode(text).0.into(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    for encode in encodings {
        let (run, written) = run_with("--test --update a.txt", "a.txt", encode(&before));
        assert_eq!((run.status, &written), (0, &encode(&after)), "{}", run.output);
        assert_has(&run.output, "a.txt, line 8: updated");
        assert_has(&run.output, "Boards updated: 2");
        assert_eq!(run_with("--test a.txt", "a.txt", written).0.status, 0);
    }
}

#[test]
fn an_update_stops_at_any_other_failure() {
    for rest in [
        "expect won\nexpect board".to_owned(),
        "expect board ..2#/..1#/..1#".to_owned(),
        format!("expect board\n{ROWS}\n1 4"),
        format!("expect board\n{ROWS}\n# Now the flag"),
    ] {
        let script = format!("{START}{rest}\n");
        let (run, written) = run_with("--test --update a.txt", "a.txt", &script);
        assert_eq!((run.status, written), (1, script.into_bytes()), "{}", run.output);
    }
}

#[test]
fn a_script_from_a_spreadsheet_passes() {
    let sheet = "board,,,\n.,.,.,.\n.,.,.,*\n.,.,.,.\n,,,\nopen,1,1,\n\"flag 2 4\",,,\n,,,\n\
        expect board,,,\n.,.,1,#\n.,.,1,F\n.,.,1,#\n,,,\n\"open 1 4, 3 4\",,,\nexpect,won,,\n";
    for sheet in [sheet.to_owned(), sheet.replace(',', ";").replace('\n', "\r\n")] {
        let (run, _) = run_with("--test .", "moves.csv", sheet);
        assert_has(&run.output, "1 of 1 passed");
    }
}

#[test]
fn a_file_in_the_wrong_place_gets_one_message() {
    let mut game = Conversation::new("--json --seed 1");
    game.ok("open 3 4");
    game.ok("save game");
    for content in [game.read_file("game"), "....\n...*\n....\n".into()] {
        let (run, _) = run_with("given", "given", content);
        assert_eq!((run.output.lines().count(), run.status), (1, 2), "{}", run.output);
        assert_has(&run.output, "mineline --load given");
    }
    for script in ["open 3 4\nflag 2 1\n".into(), format!("{START}expect playing\n")] {
        game.write_file("moves", script);
        assert_has(&game.ask("load moves")["message"].to_string(), "moves is a script");
    }
}
