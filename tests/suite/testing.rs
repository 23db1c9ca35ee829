//! Scripts as tests: `--test`, `expect error`, and the scripts that games make of themselves.

use crate::support::{Conversation, Run, in_project, mineline, run_command};
use mineline::random::Random;
use std::fs;
use std::path::Path;

fn run_in(folder: &Path, options: &str, input: &str) -> Run {
    let mut command = mineline(options);
    command.current_dir(folder);
    run_command(command, input.as_bytes())
}

#[test]
fn the_projects_own_checks_and_examples_pass() {
    let run = run_in(&in_project(""), "--test tests/checks examples", "");
    assert_eq!(run.status, 0, "{}", run.output);
}

#[test]
fn the_report_and_the_status_tell_what_failed() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir_all(folder.path().join("suite/empty")).unwrap();
    for (name, content) in [
        ("mines", "..*"),
        ("suite/mines", "*.."),
        ("suite/a.txt", "load mines\nopen 1 3\nexpect won"),
        ("suite/b # TODO.txt", "open 3 4\n\nexpect 1 2 2\nexpect won"),
        ("suite/c.txt", "open 3 4"),
    ] {
        fs::write(folder.path().join(name), content).unwrap();
    }
    let test = |options| run_in(folder.path(), options, "");
    let report = "1..3
ok 1 - suite/a.txt
not ok 2 - suite/b \\# TODO.txt
#   suite/b # TODO.txt, line 3: expect 1 2 2
#   Expected 2 at (1,2), but found: number 1.
not ok 3 - suite/c.txt
#   It has no \"expect\", so it checks nothing.
# 1 of 3 passed
";
    if cfg!(unix) {
        assert_eq!(test("--test suite").output, report);
    }
    let statuses =
        ["--test suite/a.txt", "--test suite", "--test suite/empty", "--test suite gone", "a b"];
    assert_eq!(statuses.map(|options| test(options).status), [0, 1, 2, 2, 2]);
    // Without --test, the working folder comes first, and the script's own after it.
    assert_eq!(test("suite/a.txt").status, 1);
    fs::remove_file(folder.path().join("mines")).unwrap();
    assert_eq!(test("suite/a.txt").status, 0);
}

#[test]
fn a_line_that_was_to_be_rejected_fails_the_check_and_stands() {
    let mut game = Conversation::new("--json");
    game.ok("board ..*/...");
    let accepted = game.ask("expect error flagged flag 1 3");
    assert_eq!((&accepted["error"], &accepted["flags"]), (&"expect-failed".into(), &1.into()));
    assert_eq!(game.ask("expect error off-board open 1 3")["error"], "expect-failed");
    assert_eq!(game.ask("expect error flaged open 1 3")["error"], "bad-arguments");
    assert_eq!(game.ask(&"expect error flagged ".repeat(3000))["ok"], false);
}

#[cfg(unix)]
#[test]
fn a_board_can_come_through_a_pipe() {
    for options in ["--load /dev/stdin -e peek", "-e load/dev/stdin -e peek"] {
        let run = crate::support::run(&format!("--json {options}"), "..*\n");
        assert!(run.output.contains(r#""layout":["..*"]"#), "{}", run.output);
    }
}

#[test]
fn the_script_of_any_game_passes_and_fails_without_its_last_move() {
    let starts = [
        "new 5 6 4",
        "new 5 6 4 auto-chord win flags",
        "new 5 6 4 first any",
        "army easy blue",
        "army two",
    ];
    for (start, seed) in starts.iter().cycle().zip(0..30) {
        let mut game = Conversation::new(&format!("--json --seed {seed}"));
        let mut random = Random::new(seed);
        game.ok(start);
        for _ in 0..random.below(25) {
            let verbs = [
                "open",
                "flag",
                "flag",
                "mark",
                "unflag",
                "chord",
                "undo #",
                "restart #",
                "draw #",
                "accept #",
            ];
            let verb = verbs[random.below(verbs.len())];
            game.ask(&format!("{verb} {} {}", 1 + random.below(5), 1 + random.below(6)));
        }
        game.ok("script made.txt");
        assert_eq!(game.ask("script made.txt")["error"], "file-exists");
        let test =
            || run_in(game.folder.path(), "--test made.txt --seed 99 --auto-chord --win flags", "");
        let script = String::from_utf8(game.read_file("made.txt")).unwrap();
        assert_eq!(test().status, 0, "{script}");
        let mut lines: Vec<&str> = script.lines().collect();
        let last = lines.iter().position(|line| line.starts_with("expect")).unwrap() - 1;
        if ["open", "flag", "flip"].iter().any(|verb| lines[last].starts_with(verb)) {
            lines.remove(last);
            game.write_file("made.txt", lines.join("\n"));
            assert_eq!(test().status, 1, "{script}");
        }
    }
}

#[test]
fn a_check_after_quit_fails_the_test() {
    for (ending, status) in [("# done", 0), ("expect ready", 1)] {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("test.txt");
        std::fs::write(&path, format!("board ..*\nexpect ready\nquit\n{ending}")).unwrap();
        let mut command = mineline("--test");
        command.arg(path);
        assert_eq!(run_command(command, b"").status, status);
    }
}
