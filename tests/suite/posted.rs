//! Boards with something around them: a code, a comment, a wall, a table or a spare comma.

use crate::readings::read;
use mineline::formats::{self, Fault, GridKind, Warning};
use std::process::Command;

const CODE: &str = "code 1-9x9-3-4-0j0100000h0a100m0-8db84d";

fn warnings(text: &str) -> Vec<Warning> {
    formats::read_with_warnings(text.as_bytes(), 0).unwrap().1
}

/// What the program prints when it runs with `args` in a new folder that has these files.
fn output(files: &[(&str, &str)], args: &[&str]) -> String {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    let mut program = Command::new(env!("CARGO_BIN_EXE_mineline"));
    program.current_dir(&folder).env("MINELINE_HOME", folder.path().join("home")).args(args);
    String::from_utf8(program.output().unwrap().stdout).unwrap()
}

#[test]
fn load_takes_a_code_and_analyze_the_board_beside_it() {
    let printed = output(&[], &["--quiet", "--seed", "1", "-e", "open 3 4", "-e", "code"]);
    let layout = read(CODE, GridKind::Layout).unwrap();
    assert_eq!(read(&printed, GridKind::Layout), Ok(layout));
    assert_eq!(warnings(&printed), [Warning::SkippedAllButLine(2)]);
    assert!(read(&printed, GridKind::Position).unwrap().starts_with("#10002#20/"));
    let damaged = printed.replace("8db84d", "8db84e");
    assert_eq!(read(&damaged, GridKind::Layout), Err(Fault::DamagedLink("mineline")));
}

#[test]
fn a_comment_may_follow_a_code_or_a_link() {
    for line in [CODE, &CODE[5..], "?b=43&m=500", "4x3n2:u280"] {
        let plain = read(line, GridKind::Layout).unwrap();
        assert_eq!(read(&format!("{line} # a hard one"), GridKind::Layout), Ok(plain), "{line}");
    }
}

#[test]
fn an_empty_column_at_the_edge_is_named() {
    for text in ["*,.,\n.,.,", ",*,.\n,.,.", "1;0;\n0;0;", "\"*\",\".\",\"\"\n\".\",\".\",\"\""] {
        assert_eq!(read(text, GridKind::Layout).as_deref(), Ok("*./.."), "{text}");
        assert!(warnings(text).contains(&Warning::SkippedEmptyColumn), "{text}");
    }
    for text in ["*,.\n.,.", "[1,0],\n[0,0],", "\"*.\",\n\"..\","] {
        assert!(!warnings(text).contains(&Warning::SkippedEmptyColumn), "{text}");
    }
}

#[test]
fn walls_tables_and_minus_ones_are_unwrapped() {
    for text in [
        "#####\n#.*.#\n#...#\n#####",
        "# # # # #\n# . * . #\n# . . . #\n# # # # #",
        "1 -1 1\n1 1 1",
        " 1 -1  1\n 1  1  1",
        "1,-1,1\n1,1,1",
        "| | 1 | 2 | 3 |\n|:-:|:-:|:-:|:-:|\n| 1 | . | * | . |\n| 2 | . | . | . |",
    ] {
        assert_eq!(read(text, GridKind::Layout).as_deref(), Ok(".*./..."), "{text}");
    }
    for text in ["-1 -1 -1\n1 1 1\n0 0 0", "| |1|2|3|\n|-|-|-|-|\n|1|?|?|?|\n|2|1|1|1|\n|3| | | |"]
    {
        assert_eq!(read(text, GridKind::Position).as_deref(), Ok("###/111/000 None"), "{text}");
    }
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
fn a_folder_of_tests_may_hold_codes_and_commented_layouts() {
    let unchecked = format!("{CODE}\nopen 1 1");
    let files = [
        ("a.txt", CODE),
        ("b.txt", "# expect a win here\n*..\n..."),
        ("c.txt", &unchecked),
        ("d.txt", "expect won # not so\n*..\n..."),
    ];
    let report = output(&files, &["--test", "."]);
    for line in ["\nok 1 - ./a.txt # SKIP", "\nok 2 - ./b.txt # SKIP", "\nnot ok 3", "\nnot ok 4"] {
        assert!(report.contains(line), "{report}");
    }
}
