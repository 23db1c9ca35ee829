//! The program among other Unix tools: streams, redirections, TAP, and the pages that it prints.

use crate::support::{PROGRAM, assert_has, run, run_command};
use std::process::Command;
use unicode_width::UnicodeWidthStr;

/// What a shell script prints in an empty folder, where `m` is the program.
fn sh(script: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let mut command = Command::new("sh");
    command.arg("-c").arg(format!("m() {{ \"$PROGRAM\" \"$@\"; }}\n{script}"));
    command.env("PROGRAM", PROGRAM).env("LC_ALL", "C").current_dir(&folder);
    run_command(command, b"").output
}

#[test]
fn a_dash_is_standard_input_or_output() {
    let game = "m --quiet --seed 1 -e 'open 3 4' 2> /dev/null";
    for verb in ["export", "save", "script"] {
        let both = format!("{game} -e '{verb} a' -e '{verb} -' > b; cmp a b; ls");
        assert_eq!(sh(&both), "a\nb\n", "{verb}");
    }
    assert_eq!(sh("echo '..*' | m --quiet --load - -e 'export -' 2> /dev/null"), "..*\n");
    assert_has(&run("--load -", "..*").output, "the commands come from there");
    assert_has(&run("--json", "load -\n..*").output, r#""error":"bad-file""#);
}

#[test]
fn output_that_is_named_as_a_file_keeps_its_order_and_its_form() {
    let lines = "-e 'board ..*' -e 'export! /dev/stdout' -e 'expect ready'";
    let log = sh(&format!("echo before > log; m {lines} >> log; cat log"));
    assert!(log.starts_with("before\n"), "{log}");
    assert_has(&log, "> export! /dev/stdout\n..*\n> expect ready\n");
    let json = sh(&format!("m --json {lines}"));
    let replies: Vec<serde_json::Value> = json.lines().map(|it| it.parse().unwrap()).collect();
    assert_eq!(replies.len(), 3);
    assert_eq!(replies[1]["output"], "..*\n");
}

#[test]
fn a_pipe_or_a_device_is_written_in_place() {
    let game = "m --strict -e 'board ..*' > log";
    let piped = format!(
        "mkfifo p; write() {{ {game} -e 'export p' || : > p; }}; write & cat p; wait; test -p p && echo kept"
    );
    assert_eq!(sh(&piped), "..*\nkept\n");
    assert_eq!(sh(&format!("{game} -e 'save /dev/null'; echo $?")), "0\n");
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_named_as_the_cause() {
    for options in ["--help", "--version", "--man", "--completions bash", "--test t", "t"] {
        let said = sh(&format!("echo 'help' > t; m {options} > /dev/full; echo $?"));
        assert_eq!(said, "mineline: cannot write the output: the disk is full.\n2\n", "{options}");
    }
    assert_has(&sh("m -e 'board ..*' -e 'export /dev/full'"), "/dev/full: the disk is full.");
}

#[test]
fn tests_keep_their_status_when_nobody_reads_the_report() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = crate::support::mineline("--test");
    let done = command.arg(crate::support::in_project("examples")).stdout(writer).output().unwrap();
    assert_eq!((done.status.code(), done.stderr), (Some(0), Vec::new()));
}

#[test]
fn a_board_under_a_folder_of_tests_is_skipped() {
    let board = r"mkdir t; printf '..*\n...\n' > t/b.txt";
    let report =
        sh(&format!(r"{board}; printf 'load b.txt\nexpect ready' > t/a.txt; m --test t; echo $?"));
    assert_has(&report, "ok 2 - t/b.txt # SKIP it is a board, not a script\n# 1 of 1 passed\n0\n");
    assert_has(&sh(&format!("{board}; m --test t/b.txt")), "not ok 1");
    assert_has(&sh(&format!("{board}; m --test t")), "no script was found");
    assert_has(&sh(r"mkdir t; printf 'expect won\n..*\n...\n' > t/a.txt; m --test t"), "not ok 1");
}

#[test]
fn an_error_names_its_source_when_there_are_two() {
    let errors = sh("echo oops > s; m -e oops s 2>&1 > /dev/null | cut -d: -f1");
    assert_eq!(errors, "-e, line 1\ns, line 1\n");
    assert_has(&sh("echo oops > s; m --json -e new s"), r#""line":1,"source":"s""#);
}

#[test]
fn the_help_fits_80_columns_and_has_three_examples() {
    for lang in ["en", "zh"] {
        let help = run(&format!("--lang {lang} --help"), "").output;
        assert!(help.lines().all(|line| line.width() <= 80), "{help}");
        assert_eq!(help.matches("\n  mineline ").count(), 3, "{help}");
    }
}

#[test]
fn the_man_page_and_the_completions_have_the_options() {
    assert_has(&run("--man", "").output, r"\-\-auto\-chord");
    for shell in ["bash", "zsh", "fish", "elvish", "powershell"] {
        assert_has(&run(&format!("--completions {shell}"), "").output, "auto-chord");
    }
}

#[test]
fn the_man_page_has_the_commands_the_files_and_the_environment() {
    let page = run("--man", "").output;
    for (title, terms) in [
        ("COMMANDS", &["open", "flip", "learn", "quit"][..]),
        ("FILES", &["~/.local/share/mineline"]),
        ("ENVIRONMENT", &["MINELINE_HOME", "NO_COLOR"]),
    ] {
        let section = page.split("\n.SH ").find(|section| section.starts_with(title)).unwrap();
        for term in terms {
            assert_has(section, &format!(".TP\n\\fB{term}"));
        }
    }
}

/// Writes the file `b`, whose covered cells are a sign to be inferred and whose flag is wrong.
const DOUBTFUL_BOARD: &str = r"printf 'xFxx\n1211\n' > b";

#[test]
fn quiet_gives_warnings_and_the_reading_on_stderr() {
    for start in ["--load b -e show", "-e 'load b'", "-e 'board xFxx/1211'"] {
        let errors = sh(&format!("{DOUBTFUL_BOARD}; m --quiet {start} 2>&1 > /dev/null"));
        assert_has(&errors, "Read as");
        assert_has(&errors, "(1,2)");
        let output = sh(&format!("{DOUBTFUL_BOARD}; m --quiet {start} 2> /dev/null"));
        assert!(!output.contains("Read as") && !output.contains("(1,2)"), "{output}");
    }
}

#[test]
fn json_gives_the_warning_and_the_reading_of_load_on_its_first_reply() {
    let json = |rest: &str| sh(&format!("{DOUBTFUL_BOARD}; m --json --load b {rest}"));
    for lines in ["-e show -e show", "-e oops -e show"] {
        let replies: Vec<serde_json::Value> =
            json(lines).lines().map(|it| it.parse().unwrap()).collect();
        assert_has(replies[0]["reading"].as_str().unwrap(), "Read as");
        assert_has(replies[0]["warning"].as_str().unwrap(), "(1,2)");
        assert!(replies[1]["reading"].is_null() && replies[1]["warning"].is_null());
    }
    // They go to stderr if there is no reply, or if it has such fields of its own.
    for lines in ["< /dev/null", "-e 'load b'"] {
        assert_has(&json(&format!("{lines} 2>&1 > /dev/null")), "(1,2)");
    }
}
