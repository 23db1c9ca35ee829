//! `--check`, on correct programs and on one with each fault planted in turn.

use crate::support::{PROGRAM, Run, assert_has, example, mineline, run_command};
use serde_json::Value;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::thread;

static FAULTY: LazyLock<PathBuf> = LazyLock::new(|| example("faulty"));

fn check(options: &[&str], program: &Path, arguments: &[&str]) -> Run {
    let home = tempfile::tempdir().unwrap();
    let mut command = mineline("--check");
    command.args(options).arg("--").arg(program).args(arguments).env("MINELINE_HOME", home.path());
    run_command(command, b"")
}

/// The kinds that are found, and the whole report.
fn findings(open: &str, flag: &str, program: &Path, arguments: &[&str]) -> (Vec<String>, Value) {
    let options =
        ["--json", "--start=1", "--mines=10", "--games=15", "--open", open, "--flag", flag];
    let run = check(&options, program, arguments);
    let report: Value = serde_json::from_str(&run.output).expect(&run.output);
    let kind = |finding: &Value| finding["kind"].as_str().unwrap().to_owned();
    let kinds: Vec<String> = report["findings"].as_array().unwrap().iter().map(kind).collect();
    assert_eq!(run.status, i32::from(!kinds.is_empty()));
    (kinds, report)
}

/// Most of a check's time is spent waiting, so these run side by side.
fn assert_finds(cases: &[(&str, &[&str])]) {
    thread::scope(|scope| {
        for &(faults, expected) in cases {
            scope.spawn(move || {
                let arguments: Vec<&str> = faults.split(' ').collect();
                let (kinds, report) = findings("{row} {col}", "{row} {col} f", &FAULTY, &arguments);
                assert_eq!(kinds, expected, "{faults}: {report}");
            });
        }
    });
}

#[test]
fn the_classic_example_and_mineline_are_clean() {
    for (program, arguments) in [(example("classic"), &[][..]), (PROGRAM.into(), &["--seed=1"])] {
        let (kinds, report) = findings("open {row} {col}", "flag {row} {col}", &program, arguments);
        assert!(kinds.is_empty(), "{report}");
        assert_eq!(report["checked"].as_array().unwrap().len(), 10, "{report}");
    }
}

#[test]
fn no_choice_of_design_is_a_finding() {
    assert_finds(
        &[
            "plain",
            "bars",
            "tight",
            "no-flood",
            "wins-by-flags",
            "pauses-on-repeats",
            "restarts-itself",
        ]
        .map(|it| (it, &[][..])),
    );
}

#[test]
fn a_board_without_a_header_does_not_run_into_the_prompts_above_it() {
    let arguments = ["tight", "asks-twice"];
    let (kinds, report) = findings(r"{row}\n{col}", r"{row}\n{col} f", &FAULTY, &arguments);
    assert!(kinds.is_empty(), "{report}");
    assert_eq!(report["checked"].as_array().unwrap().len(), 10, "{report}");
}

#[test]
fn a_program_whose_games_do_not_start_is_not_called_clean() {
    let folder = tempfile::tempdir().unwrap();
    let mark = folder.path().join("has-run");
    let only_once = r#"mkdir "$0" && printf '###\n###\n###\n' && read move"#;
    let run = check(&["--games=2"], Path::new("sh"), &["-c", only_once, mark.to_str().unwrap()]);
    assert_eq!(run.status, 2, "{}", run.output);
}

#[test]
fn each_broken_rule_is_found_and_nothing_else() {
    assert_finds(&[
        ("misses-a-neighbour", &["wrong-number"]),
        ("swaps-row-and-column", &["wrong-cell"]),
        ("floods-four-ways", &["flood"]),
        ("flood-wraps bars", &["flood"]),
        ("repeats-count", &["early-end"]),
        ("wins-one-early no-flood", &["early-end"]),
        ("repeats-count restarts-itself", &["early-end"]),
        ("never-wins", &["no-win"]),
        ("mines-overlap", &["mine-count"]),
    ]);
}

#[test]
fn each_other_fault_is_found_and_nothing_else() {
    assert_finds(&[
        ("flags-next-row", &["flag"]),
        ("flags-open-cells", &["flag"]),
        ("crashes", &["crash"]),
        ("hangs", &["hang"]),
        ("loops-on-bad-input", &["bad-input"]),
    ]);
}

#[test]
fn a_report_has_the_moves_the_board_and_the_cause_in_either_language() {
    for (lang, parts) in
        [("en", [" times)", "Usual cause", "Not checked"]), ("zh", [" 次）", "常见原因", "未检查"])]
    {
        let run = check(&["--start=1", "--games=2", "--lang", lang], &FAULTY, &["repeats-count"]);
        parts.iter().chain(&["early-end", "["]).for_each(|part| assert_has(&run.output, part));
        assert!(!run.output.contains('\x1b'));
    }
}

#[test]
fn a_program_that_cannot_be_played_is_not_accused() {
    for (options, program, advice) in [
        (&["--start=1", "--open={row};{col}"][..], FAULTY.as_path(), "--open"),
        (&["--start=1", "--open={row0} {col0}"], &FAULTY, "labelled 1"),
        (&["--open={row}"], &FAULTY, "is no move"),
        (&[], &FAULTY, "| 1 plays"),
        (&[], Path::new("./no-such-program"), "cannot run"),
    ] {
        let run = check(options, program, &[]);
        assert_eq!(run.status, 2, "{}", run.output);
        assert_has(&run.output, advice);
    }
    assert_has(&check(&["--start=1"], &FAULTY, &["hides-blanks"]).output, "looks like a covered");
}

#[test]
#[cfg(target_os = "linux")]
fn no_child_is_left_behind_by_endless_output_or_by_ctrl_c() {
    use std::process::{Command, Stdio};
    use std::{fs, time::Duration};
    for (work, is_interrupted) in [(r"yes $(printf '\033[5m')x", false), ("sleep 60", true)] {
        let folder = tempfile::tempdir().unwrap();
        let script = format!("trap '' HUP INT TERM; sleep 60 & echo $! > new; mv new id; {work}");
        let mut command = mineline("--check -- sh -c");
        let checker =
            command.arg(script).current_dir(&folder).stderr(Stdio::piped()).spawn().unwrap();
        let id = loop {
            match fs::read_to_string(folder.path().join("id")) {
                Ok(id) => break id,
                Err(_) => thread::sleep(Duration::from_millis(10)),
            }
        };
        if is_interrupted {
            let script = format!("kill -INT {}", checker.id());
            assert!(Command::new("sh").args(["-c", &script]).status().unwrap().success());
        }
        let output = checker.wait_with_output().unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert!(!output.stderr.contains(&0x1b));
        // The system may take a moment to remove a process, and may leave it as a zombie.
        let is_gone = || {
            thread::sleep(Duration::from_millis(50));
            let state = fs::read_to_string(format!("/proc/{}/stat", id.trim()));
            state.map_or(true, |state| state.contains(") Z"))
        };
        assert!((0..100).any(|_| is_gone()));
    }
}
